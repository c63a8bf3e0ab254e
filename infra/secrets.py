"""Secrets that outlive their stack.

CloudFormation writes a secret's value again when the property that holds it changes, so those stay constant.
"""

from aws_cdk import RemovalPolicy, SecretValue, Stack
from aws_cdk import aws_secretsmanager as secretsmanager
from constructs import Construct

from infra.waivers import waive


def generated_secret(
    scope: Construct, construct_id: str, description: str, key: str, **fixed: str | int
) -> secretsmanager.Secret:
    """A JSON object with a random `key` beside the `fixed` fields."""
    generator = secretsmanager.SecretStringGenerator(
        secret_string_template=Stack.of(scope).to_json_string(fixed),
        generate_string_key=key,
        password_length=40,
        exclude_punctuation=True,
    )
    return _kept(
        secretsmanager.Secret(scope, construct_id, description=description, generate_secret_string=generator)
    )


def empty_secret(scope: Construct, construct_id: str, description: str) -> secretsmanager.Secret:
    """A JSON object that something else fills."""
    empty = SecretValue.unsafe_plain_text("{}")
    return _kept(
        secretsmanager.Secret(scope, construct_id, description=description, secret_string_value=empty)
    )


def _kept(secret: secretsmanager.Secret) -> secretsmanager.Secret:
    secret.apply_removal_policy(RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE)
    waive(secret, "SMG4", "The signing key must never change; the runbook says how the others are rotated.")
    return secret
