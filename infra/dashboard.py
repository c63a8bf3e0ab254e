"""One page per service: its alarms, its work, and the resources under it."""

from collections.abc import Sequence

from aws_cdk import Aws
from aws_cdk import aws_cloudwatch as cloudwatch
from aws_cdk import aws_ssm as ssm
from constructs import Construct

from functions.manifest import Service
from infra.alarms import NAMESPACE, PERIOD, REPUTATION_RULES
from infra.compute import Compute, Surroundings
from infra.database import NAME_PARAMETER

_SERVICE_GRAPHS = {
    "nurture": {
        "Touches": ("SentToday", "DueNow"),
        "Behind": ("LateTouches", "OptOutsNotInCrm", "OptOutsHeld", "OverdueDecisions"),
        "Health": ("Heartbeat", "Faults", "PausedProviders", "AuditBreaches"),
    },
    "wallet": {
        "Age of the oldest unpublished fact": ("OutboxAgeSeconds",),
        "Health": ("Heartbeat", "PausedProviders", "AuditBreaches", "FailedJobs"),
    },
}


class Dashboard(Construct):
    def __init__(
        self,
        scope: Construct,
        *,
        service: Service,
        alarms: Sequence[cloudwatch.Alarm],
        computes: Sequence[Compute],
        surroundings: Surroundings,
    ) -> None:
        super().__init__(scope, "Dashboard")
        queues = {**surroundings.queues.by_name, "dead letters": surroundings.queues.dead_letters}
        database = ssm.StringParameter.value_for_string_parameter(self, NAME_PARAMETER)
        graphs = {
            title: [_metric(NAMESPACE, name, service=service) for name in names]
            for title, names in _SERVICE_GRAPHS[service].items()
        } | {
            "Lambda errors": [c.function.metric_errors(label=c.spec.name) for c in computes],
            "Lambdas throttled in the account": [_metric("AWS/Lambda", "Throttles", "Sum")],
            "Messages waiting": [
                queue.metric_approximate_number_of_messages_visible(label=name)
                for name, queue in queues.items()
            ],
            "API requests": [
                _metric("AWS/ApiGateway", name, "Sum", ApiId=surroundings.api.api_id)
                for name in ("Count", "4xx", "5xx")
            ],
            "E-mail reputation": [_metric("AWS/SES", rule.metric) for rule in REPUTATION_RULES],
            "Database load": [
                _metric("AWS/RDS", name, DBInstanceIdentifier=database)
                for name in ("CPUUtilization", "DatabaseConnections")
            ],
            "Free storage": [
                _metric("AWS/RDS", "FreeStorageSpace", "Minimum", DBInstanceIdentifier=database)
            ],
        }
        # A dashboard's name is global to the account, which may have an installation in each region.
        page = cloudwatch.Dashboard(self, "Page", dashboard_name=f"infinito-{service}-{Aws.REGION}")
        page.add_widgets(cloudwatch.AlarmStatusWidget(title="Alarms", alarms=alarms, width=24, height=3))
        page.add_widgets(
            *(cloudwatch.GraphWidget(title=title, left=left, width=8) for title, left in graphs.items())
        )


def _metric(namespace: str, name: str, statistic: str = "Maximum", **dimensions: str) -> cloudwatch.Metric:
    return cloudwatch.Metric(
        namespace=namespace, metric_name=name, dimensions_map=dimensions, statistic=statistic, period=PERIOD
    )
