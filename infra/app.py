"""Puts the stacks of an installation together."""

from aws_cdk import App, CfnParameter, CfnRule, Fn, Stack, Validations
from cdk_nag import AwsSolutionsChecks

from infra.assets import Assets
from infra.data_stack import DataStack
from infra.installation import Installation
from infra.secrets_stack import SecretsStack
from infra.service_stack import ServiceStack
from infra.shared_stack import SharedStack

# Here and not in cdk.json, so that they hold however the app is started.
FEATURE_FLAGS = {
    # Without it, a migration, which changes only the layer, would not run.
    "@aws-cdk/aws-lambda:recognizeLayerVersion": True,
    "@aws-cdk/core:checkSecretUsage": True,
    "@aws-cdk/core:defaultCrossStackReferences": "strong",
    "@aws-cdk/core:validateAgainstDefaultRules": True,
}

EXAMPLE_CONTEXT = (
    "These templates have example addresses and cannot be deployed:"
    " set email_from and alarm_email in cdk.json."
)
NO_CA_BUNDLE = (
    "These templates lack the CA bundle of RDS and cannot be deployed:"
    " synthesize with AWS credentials, or set rds_ca_bundle."
)


def new_app(outdir: str | None = None) -> App:
    app = App(outdir=outdir, post_cli_context=FEATURE_FLAGS)
    Validations.of(app).add_plugins(AwsSolutionsChecks(app, verbose=True))
    return app


def add_stacks(app: App, installation: Installation, assets: Assets) -> str | None:
    """Returns why CloudFormation will refuse the templates, if it will."""
    data = DataStack(app, installation)
    shared = SharedStack(app, installation, data)
    stacks: list[Stack] = [data, shared]
    for service in installation.services:
        secrets = SecretsStack(app, service, data)
        stacks += [
            secrets,
            ServiceStack(
                app,
                service,
                installation=installation,
                assets=assets,
                data=data,
                shared=shared,
                secrets=secrets,
            ),
        ]
    blocker = EXAMPLE_CONTEXT if installation.is_example else None if assets.deployable else NO_CA_BUNDLE
    if blocker:
        for stack in stacks:
            _refuse_deploy(stack, blocker)
    return blocker


def _refuse_deploy(stack: Stack, reason: str) -> None:
    """CloudFormation checks rules before it touches a resource, and no parameter value satisfies this one."""
    deployable = CfnParameter(stack, "Deployable", default="no", allowed_values=["no"], description=reason)
    CfnRule(stack, "RefuseDeploy").add_assertion(
        Fn.condition_equals(deployable.value_as_string, "yes"), reason
    )
