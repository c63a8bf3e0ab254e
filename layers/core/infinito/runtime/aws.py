"""AWS clients whose timeouts fit inside a Lambda's."""

from functools import cache
from typing import Any

import boto3
from botocore.config import Config


@cache
def aws_client(service: str, *, attempts: int = 3) -> Any:
    """Return a shared client. A call that must never be repeated asks for `attempts=1`."""
    retries = {"mode": "standard", "total_max_attempts": attempts}
    return boto3.client(service, config=Config(connect_timeout=3, read_timeout=10, retries=retries))
