"""cdk-nag waivers, each written beside the resource that it concerns."""

from aws_cdk import Acknowledgment, Validations
from constructs import IConstruct


def waive(scope: IConstruct, rule: str, reason: str) -> None:
    Validations.of(scope).acknowledge(Acknowledgment(id=f"AwsSolutions-{rule}", reason=reason))
