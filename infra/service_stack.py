"""One service's Lambdas, queues, routes and alarms."""

from aws_cdk import CfnOutput, Duration, Stack
from aws_cdk import aws_events as events
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_ssm as ssm
from constructs import Construct

from functions.manifest import FUNCTIONS, Resources, Service
from infra.alarms import DEAD_LETTERS, NAMESPACE, SERVICE_RULES, Alarms
from infra.assets import CA_BUNDLE_IN_LAMBDA, Assets
from infra.buckets import Buckets
from infra.compute import RUNTIME, Compute, Surroundings
from infra.dashboard import Dashboard
from infra.data_stack import DataStack
from infra.database import RESOURCE_ID_PARAMETER
from infra.email import EmailEvents
from infra.installation import Installation
from infra.migration import Migration
from infra.queues import Queues
from infra.receiving import Receiving
from infra.secrets_stack import SecretsStack
from infra.shared_stack import SharedStack


class ServiceStack(Stack):
    def __init__(
        self,
        scope: Construct,
        service: Service,
        *,
        installation: Installation,
        assets: Assets,
        data: DataStack,
        shared: SharedStack,
        secrets: SecretsStack,
    ) -> None:
        super().__init__(scope, f"Infinito{service.title()}", description=f"infinito: the {service} service")
        functions = [function for function in FUNCTIONS if function.service == service]
        queues = Queues(self, "Queues", service=service)
        buckets = Buckets(self, "Buckets", service=service)
        email = EmailEvents(self, "Email", queues=queues)
        resources = Resources(
            secrets=secrets.arns,
            queue_urls={name: queue.queue_url for name, queue in queues.by_name.items()},
            buckets={name: bucket.bucket_name for name, bucket in buckets.by_name.items()},
            public_url=shared.ingress.url,
            has_own_domain=installation.domain_name is not None,
            reply_domain=installation.reply_domain,
            email_from=installation.email_from_of(service),
            ses_configuration_set=email.configuration_set.configuration_set_name,
            event_bus=self._event_bus(service) if any(f.publishes_facts for f in functions) else None,
            database_root_cert=CA_BUNDLE_IN_LAMBDA,
            database_instance_id=ssm.StringParameter.value_for_string_parameter(self, RESOURCE_ID_PARAMETER),
        )
        surroundings = Surroundings(
            installation=installation,
            network=data.network,
            api=shared.ingress.api,
            queues=queues,
            resources=resources,
            code=lambda_.Code.from_asset(str(assets.code)),
            layers=[
                self._layer(
                    "Vendor", lambda_.Code.from_asset(str(assets.vendor), asset_hash=assets.vendor.name)
                ),
                self._layer("Core", lambda_.Code.from_asset(str(assets.core))),
            ],
        )
        computes = [Compute(self, function, surroundings) for function in functions]
        (migrate,) = (compute for compute in computes if compute.spec.runs_on_deploy)
        Migration(self, "Migration", runs=migrate, before=[c for c in computes if c is not migrate])

        alarms = Alarms(
            self, prefix=f"infinito-{service}", topic=shared.alarm_topic, runbook_url=installation.runbook_url
        )
        for rule in SERVICE_RULES[service]:
            alarms.add(rule, NAMESPACE, service=service)
        alarms.add(DEAD_LETTERS, "AWS/SQS", QueueName=queues.dead_letters.queue_name)
        if installation.reply_domain and "mail" in buckets.by_name:
            Receiving(
                self,
                domain=installation.reply_domain,
                rule_set_name=installation.reply_rule_set,
                bucket=buckets.by_name["mail"],
                queues=queues,
                alarms=alarms,
            )
        Dashboard(self, service=service, alarms=alarms.all, computes=computes, surroundings=surroundings)

        outputs = {
            "ApiUrl": resources.public_url,
            "ProvidersSecretArn": secrets.arns["providers"],
            "FirstKeysSecretArn": secrets.arns["first_keys"],
            "DatabaseSecretArn": secrets.arns["database"],
            "EmailFrom": resources.email_from,
            "ConfigurationSetName": resources.ses_configuration_set,
            "MigrateFunctionName": migrate.function.function_name,
            "DeadLetterQueueUrl": queues.dead_letters.queue_url,
            "DeadLetterQueueArn": queues.dead_letters.queue_arn,
        }
        for name, value in outputs.items():
            CfnOutput(self, name, value=value)

    def _layer(self, name: str, code: lambda_.Code) -> lambda_.LayerVersion:
        return lambda_.LayerVersion(
            self,
            name,
            code=code,
            compatible_runtimes=[RUNTIME],
            compatible_architectures=[lambda_.Architecture.ARM_64],
        )

    def _event_bus(self, service: Service) -> str:
        bus = events.EventBus(self, "Facts", event_bus_name=f"infinito-{service}")
        # A bus drops what no rule matches. The archive lets a consumer that comes later replay it.
        bus.archive(
            "Archive", event_pattern=events.EventPattern(account=[self.account]), retention=Duration.days(90)
        )
        CfnOutput(self, "EventBusName", value=bus.event_bus_name)
        return bus.event_bus_name
