"""The AWS account that boto3 sees inside a sandbox: moto, with the busy calls answered from memory."""

import json
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any
from unittest.mock import patch

import boto3
from botocore.awsrequest import AWSResponse
from moto import mock_aws
from requests.adapters import HTTPAdapter

from infinito.runtime.aws import aws_client
from infinito_tools.sandbox.loopback import HOST
from infinito_tools.sandbox.recording import Recording

ACCOUNT_ID = "123456789012"
REGION = "sa-east-1"

Operation = Callable[[Mapping[str, Any]], dict[str, Any]]


class AwsRefusal(Exception):
    """Reaches the caller as a `ClientError` with this code."""


@contextmanager
def local_account(operations: Mapping[str, Operation], recording: Recording) -> Iterator[None]:
    """`operations` maps names such as "sqs.SendMessage" to what answers them. moto answers the rest."""

    def record(params: dict[str, Any], model: Any, context: dict[str, Any], **_: object) -> None:
        context["params"] = params
        recording.add_aws_call(model.service_model.service_name, model.name, params)

    def answer(model: Any, context: dict[str, Any], **_: object) -> tuple[Any, dict[str, Any]] | None:
        operation = operations.get(f"{model.service_model.service_name}.{model.name}")
        if operation is None:
            return None
        try:
            status, parsed = 200, operation(context["params"])
        except AwsRefusal as refusal:
            status, parsed = 400, {"Error": {"Code": str(refusal), "Message": str(refusal)}}
        return AWSResponse(None, status, {}, None), {**parsed, "ResponseMetadata": {"HTTPStatusCode": status}}

    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, _environment(), clear=True))
        send = HTTPAdapter.send
        stack.enter_context(mock_aws(config={"core": {"reset_boto3_session": False}}))
        # moto also intercepts `requests`, and would test each call to a stand-in against every AWS address.
        stack.enter_context(patch.object(HTTPAdapter, "send", send))
        stack.enter_context(patch.object(boto3, "DEFAULT_SESSION", _session()))
        for event, handler in (("before-parameter-build", record), ("before-call", answer)):
            _session().events.register(event, handler)
            stack.callback(_session().events.unregister, event, handler)
        # A client keeps the handlers that its session had when it was made.
        aws_client.cache_clear()
        stack.callback(aws_client.cache_clear)
        yield


def create_secret(name: str, value: Mapping[str, object]) -> str:
    return str(aws_client("secretsmanager").create_secret(Name=name, SecretString=json.dumps(value))["ARN"])


def read_secret(arn: str) -> dict[str, Any]:
    return dict(json.loads(aws_client("secretsmanager").get_secret_value(SecretId=arn)["SecretString"]))


@cache
def _session() -> Any:
    """Made after moto's import, which is what makes it mockable, and kept: loading AWS's models is slow."""
    return boto3.Session(region_name=REGION)


def _environment() -> dict[str, str]:
    """Nothing of the user's own AWS set-up, and no proxy between a handler and a stand-in."""
    unproxied = ",".join(filter(None, (os.environ.get("no_proxy"), os.environ.get("NO_PROXY"), HOST)))
    return {
        **{name: value for name, value in os.environ.items() if not name.startswith("AWS_")},
        "AWS_ACCESS_KEY_ID": "sandbox",
        "AWS_SECRET_ACCESS_KEY": "sandbox",
        "AWS_DEFAULT_REGION": REGION,
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "no_proxy": unproxied,
    }
