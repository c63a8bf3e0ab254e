"""Every Lambda with its routes, schedule, queues and grants. The CDK app and the sandbox both read this."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Service = Literal["nurture", "wallet"]
Secret = Literal["database", "admin_database", "providers", "signing", "first_keys"]

TIME_ZONE = "America/Sao_Paulo"
# A throttled invocation uses up a receive too, and a new account is throttled at 10 Lambdas.
MAX_RECEIVES = 10
# The event that keeps an idle Lambda active. `entry_point` answers it.
WAKE_UP = {"wake_up": True}


@dataclass(frozen=True)
class Schedule:
    """Every five minutes; with `business_hours`, only from 08:00 to 17:55, Monday to Friday."""

    business_hours: bool = False

    @property
    def cron(self) -> str:
        return "cron(0/5 8-17 ? * MON-FRI *)" if self.business_hours else "cron(0/5 * ? * * *)"


@dataclass(frozen=True)
class Queue:
    name: str
    service: Service
    batch_size: int = 1
    receives_ses_events: bool = False  # the events of its service's configuration set, as raw SNS messages

    @property
    def max_receives(self) -> int:
        """A complaint has no other copy, so SES's events outlast a database that is down for hours."""
        return 10 * MAX_RECEIVES if self.receives_ses_events else MAX_RECEIVES


@dataclass(frozen=True)
class Bucket:
    name: str
    service: Service
    keep_days: int | None = None  # without it, objects are kept for good


@dataclass(frozen=True)
class Function:
    name: str  # also the name of its module
    service: Service
    description: str
    timeout_seconds: int = 29
    memory_mb: int = 512
    routes: tuple[str, ...] = ()  # API Gateway route keys
    schedule: Schedule | None = None
    consumes: tuple[str, ...] = ()
    produces: tuple[str, ...] = ()
    secrets: tuple[Secret, ...] = ()  # besides its database's; `first_keys` is written, the others are read
    reads: tuple[str, ...] = ()  # buckets
    writes: tuple[str, ...] = ()
    empties: tuple[str, ...] = ()  # lists, reads and deletes
    uses_database: bool = True
    sends_email: bool = False
    publishes_facts: bool = False
    runs_on_deploy: bool = False

    @property
    def buckets(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.reads, *self.writes, *self.empties)))

    @property
    def all_secrets(self) -> tuple[Secret, ...]:
        return ("database", *self.secrets) if self.uses_database else self.secrets

    @property
    def visibility_seconds(self) -> int:
        """How long a message that this function failed on stays hidden; six timeouts, as AWS advises."""
        return 6 * self.timeout_seconds


@dataclass(frozen=True)
class Resources:
    """Where one service's infrastructure is."""

    secrets: Mapping[Secret, str]
    queue_urls: Mapping[str, str]
    public_url: str
    email_from: str
    ses_configuration_set: str
    event_bus: str | None = None
    database_root_cert: str | None = None
    database_instance_id: str | None = None
    buckets: Mapping[str, str] = field(default_factory=dict)
    has_own_domain: bool = False
    reply_domain: str | None = None


def settings_for(function: Function, resources: Resources) -> dict[str, str]:
    """Return the values of `Settings` that a function is given. In Lambda each is `INFINITO_<NAME>`."""
    buckets = {bucket: resources.buckets[bucket] for bucket in function.buckets}
    queue_urls = {queue: resources.queue_urls[queue] for queue in function.produces}
    values = {
        "service": function.service,
        **{f"{secret}_secret": resources.secrets[secret] for secret in function.all_secrets},
        "database_root_cert": resources.database_root_cert,
        "queue_urls": json.dumps(queue_urls) if queue_urls else None,
        "buckets": json.dumps(buckets) if buckets else None,
    }
    if function.runs_on_deploy:
        values["database_instance_id"] = resources.database_instance_id
    else:
        values["public_url"] = resources.public_url
        values["has_own_domain"] = json.dumps(resources.has_own_domain)
    if function.sends_email:
        values["email_from"] = resources.email_from
        values["reply_domain"] = resources.reply_domain if function.service == "nurture" else None
        values["ses_configuration_set"] = resources.ses_configuration_set
    if function.publishes_facts:
        values["event_bus"] = resources.event_bus
    return {name: value for name, value in values.items() if value is not None}


def _also_under_webhook(*routes: str) -> tuple[str, ...]:
    """n8n served these under `/webhook/`, and old links and Make scenarios still point there."""
    return (*routes, *(route.replace(" /", " /webhook/") for route in routes))


QUEUES = (
    Queue("jobs", "nurture"),
    Queue("compose", "nurture"),
    Queue("dispatch", "nurture"),
    Queue("summarize", "nurture"),
    Queue("refreshes", "nurture", batch_size=10),
    Queue("replies", "nurture", batch_size=10),
    Queue("received_mail", "nurture"),
    Queue("ses_events", "nurture", batch_size=10, receives_ses_events=True),
    Queue("clicks", "nurture", batch_size=10),
    Queue("wallet_send", "wallet"),
    Queue("wallet_routines", "wallet", batch_size=10),
    Queue("wallet_ses_events", "wallet", batch_size=10, receives_ses_events=True),
)

BUCKETS = (
    Bucket("mail", "nurture", keep_days=30),
    Bucket("links", "nurture"),
    Bucket("opt_outs", "nurture"),
    Bucket("wallet_opt_outs", "wallet"),
)

NURTURE = (
    Function(
        "ignition",
        "nurture",
        "Runs jobs: enrols people and spreads their first touches, rebooks, sweeps",
        timeout_seconds=600,
        consumes=("jobs",),
        secrets=("providers", "signing"),
    ),
    Function(
        "engine",
        "nurture",
        "Releases due touches",
        timeout_seconds=60,
        schedule=Schedule(business_hours=True),
        produces=("compose", "dispatch"),
    ),
    Function(
        "compose",
        "nurture",
        "Re-reads the person, chooses content, writes and checks the message",
        timeout_seconds=180,
        consumes=("compose",),
        produces=("dispatch",),
        secrets=("providers", "signing"),
    ),
    Function(
        "dispatch",
        "nurture",
        "Runs the gate, sends and advances the cadence",
        timeout_seconds=180,
        consumes=("dispatch",),
        produces=("replies",),
        reads=("links",),
        writes=("links",),
        empties=("opt_outs",),
        secrets=("providers", "signing"),
        sends_email=True,
    ),
    Function(
        "cadence",
        "nurture",
        "Advances the cadence on an outside callback",
        routes=_also_under_webhook("POST /nutricao-cadencia"),
    ),
    Function(
        "opt_out",
        "nurture",
        "Unsubscribe and preferences pages",
        # A route key cannot end in a slash, so a greedy variable takes the links that have gained one.
        routes=(
            *_also_under_webhook("ANY /unsubscribe", "ANY /unsubscribe/{rest+}"),
            "ANY /u",
            "ANY /u/{token+}",
        ),
        writes=("opt_outs",),
        secrets=("signing",),
    ),
    Function(
        "redirect",
        "nurture",
        "Sends a click on to its article, and queues it to be counted",
        routes=("GET /c/{token+}", "HEAD /c/{token+}"),
        produces=("clicks",),
        secrets=("signing",),
        reads=("links",),
        uses_database=False,
    ),
    Function("count_clicks", "nurture", "Classifies and stores clicks", consumes=("clicks",)),
    Function(
        "summarize",
        "nurture",
        "Turns an article into a pool item, and polls feeds",
        timeout_seconds=180,
        consumes=("summarize",),
        secrets=("providers",),
    ),
    Function(
        "crm_sync",
        "nurture",
        "Drains the CRM outbox and follows CRM changes",
        timeout_seconds=180,
        schedule=Schedule(),
        secrets=("providers", "signing"),
    ),
    Function(
        "routines",
        "nurture",
        "Recovers leases, resumes jobs, looks for evidence; daily: admits, audits, prunes",
        timeout_seconds=240,
        schedule=Schedule(),
        produces=("jobs", "summarize", "replies"),
        empties=("opt_outs",),
        secrets=("providers", "signing"),
        sends_email=True,
    ),
    Function(
        "feedback",
        "nurture",
        "Stores and applies SES, Chatwoot and Pipedrive events",
        routes=("POST /webhooks/pipedrive", "POST /webhooks/chatwoot"),
        consumes=("ses_events", "refreshes"),
        produces=("refreshes", "replies"),
        secrets=("providers", "signing"),
    ),
    Function(
        "replies",
        "nurture",
        "Reads received e-mail, tells owners of replies, and asks the model about the doubtful ones",
        timeout_seconds=180,
        consumes=("replies", "received_mail"),
        produces=("replies",),
        empties=("mail",),
        secrets=("providers", "signing"),
        sends_email=True,
    ),
    Function(
        "admin",
        "nurture",
        "The operator API and pages",
        memory_mb=1024,
        routes=("ANY /api/{proxy+}", "ANY /console", "ANY /console/{proxy+}"),
        produces=("jobs", "summarize", "replies"),
        secrets=("providers", "signing"),
    ),
    Function(
        "migrate",
        "nurture",
        "Applies migrations and issues the first keys",
        timeout_seconds=600,
        secrets=("admin_database", "first_keys"),
        runs_on_deploy=True,
    ),
)

WALLET = (
    Function(
        "wallet_api",
        "wallet",
        "The wallet API",
        routes=("ANY /wallet/v1/{proxy+}",),
        produces=("wallet_send", "wallet_routines"),
        secrets=("providers", "signing"),
    ),
    Function(
        "wallet_send",
        "wallet",
        "Sends content and invites",
        timeout_seconds=180,
        consumes=("wallet_send",),
        empties=("wallet_opt_outs",),
        secrets=("providers", "signing"),
        sends_email=True,
    ),
    Function(
        "wallet_routines",
        "wallet",
        "Relays facts, expires deliveries and invites, resumes jobs",
        timeout_seconds=240,
        schedule=Schedule(),
        consumes=("wallet_routines",),
        produces=("wallet_send",),
        empties=("wallet_opt_outs",),
        secrets=("providers", "signing"),
        publishes_facts=True,
    ),
    Function(
        "wallet_feedback",
        "wallet",
        "Applies SES and Chatwoot events",
        routes=("POST /wallet/webhooks/chatwoot",),
        consumes=("wallet_ses_events",),
        secrets=("providers", "signing"),
    ),
    Function(
        "wallet_opt_out",
        "wallet",
        "The unsubscribe page of the wallet",
        routes=("ANY /wallet/u", "ANY /wallet/u/{token+}"),
        writes=("wallet_opt_outs",),
        secrets=("signing",),
    ),
    Function(
        "wallet_migrate",
        "wallet",
        "Applies the migrations of the wallet and issues its admin key",
        timeout_seconds=600,
        secrets=("admin_database", "first_keys"),
        runs_on_deploy=True,
    ),
)

FUNCTIONS = (*NURTURE, *WALLET)
