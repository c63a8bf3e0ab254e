"""Log groups that expire."""

from aws_cdk import RemovalPolicy
from aws_cdk import aws_logs as logs
from constructs import Construct

from infra.sizes import Size

_RETENTION = {30: logs.RetentionDays.ONE_MONTH, 90: logs.RetentionDays.THREE_MONTHS}


def log_group(scope: Construct, construct_id: str, size: Size) -> logs.LogGroup:
    # Retained: after a rolled-back deploy, the logs are all that explains it.
    return logs.LogGroup(
        scope, construct_id, retention=_RETENTION[size.log_days], removal_policy=RemovalPolicy.RETAIN
    )
