"""What a Lambda's role allows: exactly what its entry in the manifest asks for."""

from collections.abc import Iterator, Mapping

from aws_cdk import Stack
from aws_cdk import aws_iam as iam
from aws_cdk import aws_logs as logs
from constructs import Construct

from functions.manifest import Function, Resources
from infra.waivers import waive

_NETWORK_ACTIONS = [
    "ec2:AssignPrivateIpAddresses",
    "ec2:CreateNetworkInterface",
    "ec2:DeleteNetworkInterface",
    "ec2:DescribeNetworkInterfaces",
    "ec2:DescribeSubnets",
    "ec2:UnassignPrivateIpAddresses",
]
_CONSUMER_ACTIONS = ["sqs:DeleteMessage", "sqs:GetQueueAttributes", "sqs:ReceiveMessage"]
# The second is a precaution, in case SES checks our SendEmail calls as raw. It allows no other sender.
_SEND_ACTIONS = ["ses:SendEmail", "ses:SendRawEmail"]


def role_for(
    scope: Construct,
    function: Function,
    resources: Resources,
    queue_arns: Mapping[str, str],
    log: logs.LogGroup,
) -> iam.Role:
    statements = [
        _allow(["logs:CreateLogStream", "logs:PutLogEvents"], [log.log_group_arn]),
        # Lambda needs these to join the VPC. The condition matches only calls made by the function's code.
        _allow(_NETWORK_ACTIONS, ["*"]),
        iam.PolicyStatement(
            effect=iam.Effect.DENY,
            actions=_NETWORK_ACTIONS,
            resources=["*"],
            conditions={"Null": {"lambda:SourceFunctionArn": "false"}},
        ),
        *_grants(Stack.of(scope), function, resources, queue_arns),
        *_bucket_grants(function, resources),
    ]
    role = iam.Role(
        scope,
        "Role",
        assumed_by=iam.ServicePrincipal("lambda.amazonaws.com"),
        inline_policies={"manifest": iam.PolicyDocument(statements=statements)},
    )
    waive(role, "IAM5[Resource::*]", "Lambda's network interfaces cannot be named in advance.")
    for bucket in function.buckets:
        name = Stack.of(scope).resolve(resources.buckets[bucket])["Ref"]
        waive(role, f"IAM5[Resource::arn:aws:s3:::<{name}>/*]", "Objects cannot be named in advance.")
    if function.sends_email:
        waive(
            role,
            "IAM5[Resource::arn:aws:ses:<AWS::Region>:<AWS::AccountId>:identity/*]",
            "In its sandbox SES checks the recipient's identity too; a condition fixes the From domain.",
        )
    return role


def _grants(
    stack: Stack, function: Function, resources: Resources, queue_arns: Mapping[str, str]
) -> Iterator[iam.PolicyStatement]:
    read = [resources.secrets[name] for name in function.all_secrets if name != "first_keys"]
    yield _allow(["secretsmanager:GetSecretValue"], read)
    if "first_keys" in function.secrets:
        yield _allow(["secretsmanager:PutSecretValue"], [resources.secrets["first_keys"]])
    if function.produces:
        yield _allow(["sqs:SendMessage"], [queue_arns[name] for name in function.produces])
    if function.consumes:
        yield _allow(_CONSUMER_ACTIONS, [queue_arns[name] for name in function.consumes])
    if function.sends_email:
        yield iam.PolicyStatement(
            actions=_SEND_ACTIONS,
            resources=[_arn(stack, "ses", "identity", "*")],
            conditions={"StringLike": {"ses:FromAddress": _from_addresses(function, resources.email_from)}},
        )
        yield _allow(
            _SEND_ACTIONS, [_arn(stack, "ses", "configuration-set", resources.ses_configuration_set)]
        )
    if function.publishes_facts:
        yield _allow(["events:PutEvents"], [_arn(stack, "events", "event-bus", resources.event_bus)])


def _from_addresses(function: Function, email_from: str) -> list[str]:
    """Nurture may send as a lead's owner, who is anyone at the domain or below it."""
    domain = email_from.partition("@")[2].lower()
    return [email_from, f"*@{domain}", f"*@*.{domain}"] if function.service == "nurture" else [email_from]


def _bucket_grants(function: Function, resources: Resources) -> Iterator[iam.PolicyStatement]:
    arns = {bucket: f"arn:aws:s3:::{name}" for bucket, name in resources.buckets.items()}
    for bucket in function.empties:
        yield _allow(["s3:DeleteObject"], [f"{arns[bucket]}/*"])
    for bucket in (*function.reads, *function.empties):
        yield _allow(["s3:GetObject"], [f"{arns[bucket]}/*"])
        yield _allow(["s3:ListBucket"], [arns[bucket]])  # without it, a missing key reads as "access denied"
    for bucket in function.writes:
        yield _allow(["s3:PutObject"], [f"{arns[bucket]}/*"])


def _allow(actions: list[str], resources: list[str]) -> iam.PolicyStatement:
    return iam.PolicyStatement(actions=actions, resources=resources)


def _arn(stack: Stack, service: str, kind: str, name: str | None) -> str:
    return stack.format_arn(partition="aws", service=service, resource=kind, resource_name=name)
