"""Runs a service's migration Lambda during a deploy, before any other Lambda gets the new code."""

from collections.abc import Sequence

from aws_cdk import CfnResource, Duration, Stack, triggers
from constructs import Construct

from infra.compute import Compute

_PROVIDER_ID = "AWSCDK.TriggerCustomResourceProviderCustomResourceProvider"


class Migration(Construct):
    def __init__(self, scope: Construct, construct_id: str, *, runs: Compute, before: Sequence[Compute]):
        super().__init__(scope, construct_id)
        trigger = triggers.Trigger(
            self,
            "Trigger",
            handler=runs.function,
            # The CDK would give up after two minutes, whatever the function's own timeout.
            timeout=Duration.seconds(runs.spec.timeout_seconds + 60),
            execute_before=[compute.function for compute in before],
        )
        # The CDK would invoke the published version. On a rollback that is the old one, which Lambda has
        # made inactive by then, and the trigger does not retry. $LATEST has just been updated, so is active.
        resource = trigger.node.find_child("Default").node.default_child
        assert isinstance(resource, CfnResource)
        resource.add_property_override("HandlerArn", f"{runs.function.function_arn}:$LATEST")
        resource.add_property_override("RerunsWith", runs.function.current_version.function_arn)
        # The CDK's own Lambda behind the trigger would otherwise keep its logs for ever.
        provider = Stack.of(self).node.find_child(_PROVIDER_ID).node.find_child("Handler")
        assert isinstance(provider, CfnResource)
        provider.add_property_override("LoggingConfig.LogGroup", runs.log.log_group_name)
