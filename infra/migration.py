"""Runs a service's migration Lambda during a deploy, before any other Lambda gets the new code."""

from collections.abc import Sequence

from aws_cdk import CfnResource, Duration, Stack, triggers
from constructs import Construct

from infra.compute import Compute

_PROVIDER_ID = "AWSCDK.TriggerCustomResourceProviderCustomResourceProvider"


class Migration(Construct):
    def __init__(self, scope: Construct, construct_id: str, *, runs: Compute, before: Sequence[Compute]):
        super().__init__(scope, construct_id)
        triggers.Trigger(
            self,
            "Trigger",
            handler=runs.function,
            # The CDK would give up after two minutes, whatever the function's own timeout.
            timeout=Duration.seconds(runs.spec.timeout_seconds + 60),
            execute_before=[compute.function for compute in before],
        )
        # The CDK's own Lambda behind the trigger would otherwise keep its logs for ever.
        provider = Stack.of(self).node.find_child(_PROVIDER_ID).node.find_child("Handler")
        assert isinstance(provider, CfnResource)
        provider.add_property_override("LoggingConfig.LogGroup", runs.log.log_group_name)
