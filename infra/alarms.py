"""Everything that would otherwise fail in silence. Each alarm has an entry of its name in the runbook."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from aws_cdk import Duration
from aws_cdk import aws_cloudwatch as cloudwatch
from aws_cdk import aws_cloudwatch_actions as actions
from aws_cdk import aws_sns as sns
from constructs import Construct

from functions.manifest import Service

NAMESPACE = "infinito"
PERIOD = Duration.minutes(5)


@dataclass(frozen=True)
class Rule:
    name: str
    meaning: str
    metric: str
    threshold: float = 1
    periods: int = 1
    statistic: Literal["Maximum", "Minimum", "Sum"] = "Maximum"
    below: bool = False
    # By default a gap in the data leaves the alarm as it is: a dead reporter must not read as a recovery.
    when_missing: cloudwatch.TreatMissingData = cloudwatch.TreatMissingData.IGNORE


_HEARTBEAT = Rule(
    "no-heartbeat",
    "The five-minute routines have not finished for 20 minutes.",
    "Heartbeat",
    periods=4,
    below=True,
    when_missing=cloudwatch.TreatMissingData.BREACHING,
)
_AUDIT = Rule("audit-breaches", "The audit found stored data that breaks a promise.", "AuditBreaches")
_PAUSES = Rule(
    "paused-providers", "A provider or sender has been paused for 15 minutes.", "PausedProviders", periods=3
)

SERVICE_RULES: Mapping[Service, tuple[Rule, ...]] = {
    "nurture": (
        _HEARTBEAT,
        Rule("unhealthy", "The status has shown a fault for 15 minutes.", "Faults", periods=3),
        Rule("silent-day", "Touches are due, and nothing was sent by late morning.", "SilentDay"),
        Rule("late-touches", "Touches are days past their date.", "LateTouches"),
        Rule("opt-outs-not-in-crm", "An opt-out has not reached Pipedrive in 15 minutes.", "OptOutsNotInCrm"),
        Rule("opt-outs-held", "The unsigned link has had more opt-outs than a day's limit.", "OptOutsHeld"),
        Rule("overdue-decisions", "A reply has waited days for a decision.", "OverdueDecisions"),
        _AUDIT,
        _PAUSES,
    ),
    "wallet": (
        _HEARTBEAT,
        Rule(
            "stuck-outbox", "A fact has waited 15 minutes to be published.", "OutboxAgeSeconds", threshold=900
        ),
        Rule("failed-jobs", "A job has given up in the last day, with leads left to handle.", "FailedJobs"),
        _AUDIT,
        _PAUSES,
    ),
}
DEAD_LETTERS = Rule("dead-letters", "A queue gave up on a message.", "ApproximateNumberOfMessagesVisible")
# SES reviews an account at 5% of bounces or 0.1% of complaints.
REPUTATION_RULES = (
    Rule("bounce-rate", "The account's bounce rate has reached 4%.", "Reputation.BounceRate", threshold=0.04),
    Rule(
        "complaint-rate",
        "The account's complaint rate has reached 0.08%.",
        "Reputation.ComplaintRate",
        threshold=0.0008,
    ),
)
# Storage grows by itself when a tenth is left, so this fires only if that has not worked.
DATABASE_STORAGE = Rule(
    "database-storage",
    "The database has less than 1.5 GB of free storage.",
    "FreeStorageSpace",
    threshold=1.5e9,
    statistic="Minimum",
    below=True,
)
API_ERRORS = Rule(
    "api-errors",
    "The API has answered with server errors for 10 minutes.",
    "5xx",
    periods=2,
    statistic="Sum",
    when_missing=cloudwatch.TreatMissingData.NOT_BREACHING,
)


class Alarms(Construct):
    def __init__(self, scope: Construct, *, prefix: str, topic: sns.ITopic, runbook_url: str) -> None:
        super().__init__(scope, "Alarms")
        self._prefix, self._topic, self._runbook_url = prefix, topic, runbook_url
        self.all: list[cloudwatch.Alarm] = []

    def add(self, rule: Rule, namespace: str, **dimensions: str) -> None:
        comparison = cloudwatch.ComparisonOperator
        alarm = cloudwatch.Alarm(
            self,
            rule.name,
            alarm_name=f"{self._prefix}-{rule.name}",
            alarm_description=f"{rule.meaning} What to do: {self._runbook_url}#{rule.name}",
            metric=cloudwatch.Metric(
                namespace=namespace,
                metric_name=rule.metric,
                dimensions_map=dimensions,
                statistic=rule.statistic,
                period=PERIOD,
            ),
            threshold=rule.threshold,
            comparison_operator=(
                comparison.LESS_THAN_THRESHOLD
                if rule.below
                else comparison.GREATER_THAN_OR_EQUAL_TO_THRESHOLD
            ),
            evaluation_periods=rule.periods,
            treat_missing_data=rule.when_missing,
        )
        alarm.add_alarm_action(actions.SnsAction(self._topic))
        alarm.add_ok_action(actions.SnsAction(self._topic))
        self.all.append(alarm)
