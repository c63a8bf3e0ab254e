"""Is it working? The one answer that Today, the API, `infinito status` and the alarm give.

To add a cause, add its figure to `Vitals` and to `store.vitals.figures`, and a line to `_counted`.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Literal

from infinito.nurture.rules.calendar import Calendar
from infinito.nurture.rules.pauses import Pause
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.runtime.translatable import Quantity, _
from infinito.sending.channels import Channel

SILENT_AFTER = timedelta(hours=3)  # from the day's opening
HEARTBEAT_LATE_AFTER = timedelta(minutes=20)  # four missed ticks

Health = Literal["ok", "attention", "down"]
Level = Literal["down", "fault", "warning", "task"]
# Worst first. A warning is someone's choice or omission, and a task is ordinary work: neither alarms.
HEALTH_AT: dict[Level, Health] = {"down": "down", "fault": "attention", "warning": "attention", "task": "ok"}
FAULTS = ("down", "fault")

_SILENCES = {
    Channel.EMAIL: _("No e-mail is going out. Due: %(count)s."),
    Channel.WHATSAPP: _("No WhatsApp message is going out. Due: %(count)s."),
}


@dataclass(frozen=True, slots=True)
class Cause:
    level: Level
    code: str
    text: str
    page: str | None = None  # under /console
    command: str | None = None  # after `infinito`


@dataclass(frozen=True, slots=True)
class Flow:
    """One channel's touches."""

    sent: int = 0
    due: int = 0
    late: int = 0
    put_off: int = 0  # by a provider, again and again
    ripe: int = 0  # could have gone on the day that `judged_day` gives
    sent_since: bool = False  # that day began


@dataclass(frozen=True, kw_only=True)
class Vitals:
    """The figures by which health is judged."""

    now: datetime
    flows: Mapping[Channel, Flow] = field(default_factory=dict)
    pauses: Sequence[Pause] = ()
    last_heartbeat: datetime | None = None
    audit_breaches: int = 0
    opt_outs_not_in_crm: int = 0
    opt_outs_held: int = 0
    opt_outs_unread: int = 0
    stopped_senders: int = 0
    failed_jobs: int = 0
    newcomers_missing: int = 0
    drafts_in_review: int = 0
    unknown_touches: int = 0
    wordless_touches: int = 0
    undecided_replies: int = 0
    overdue_decisions: int = 0
    active_content: int = 0
    crm_writes_pending: int = 0
    crm_writes_failing: int = 0
    crm_write_error: str | None = None


def judged_day(calendar: Calendar, now: datetime) -> date:
    """Return the latest business day that has been open long enough for its silence to mean a fault."""
    today = calendar.today(now)
    is_judged = calendar.is_business_day(today) and now >= calendar.opening(today) + SILENT_AFTER
    return today if is_judged else calendar.subtract_business_days(today, 1)


def health_of(causes: Sequence[Cause]) -> Health:
    return HEALTH_AT[causes[0].level] if causes else "ok"


def causes_of(vitals: Vitals, policy: Policy) -> list[Cause]:
    """Return everything that needs a person, worst first."""
    found = [*_stoppages(vitals, policy), *_counted(vitals, policy), *_settings(vitals, policy)]
    return sorted(found, key=lambda cause: list(HEALTH_AT).index(cause.level))


def _stoppages(vitals: Vitals, policy: Policy) -> Iterator[Cause]:
    if vitals.last_heartbeat and (gap := vitals.now - vitals.last_heartbeat) > HEARTBEAT_LATE_AFTER:
        text = _(
            "The routines have not finished for %(minutes)s minutes. Tell whoever runs the AWS account.",
            minutes=Quantity(gap // timedelta(minutes=1)),
        )
        yield Cause("down", "no_heartbeat", text)
    chosen = {pause.subject for pause in vitals.pauses if pause.reason is Reason.PAUSED_BY_OPERATOR}
    for pause in vitals.pauses:
        level: Level = "down" if pause.subject == "all" else "fault"
        text = _("Paused (%(subject)s): %(why)s", subject=pause.subject, why=_(pause.reason.explanation))
        yield Cause("warning" if pause.reason is Reason.PAUSED_BY_OPERATOR else level, "paused", text)
    if not policy.messages.company:
        text = _("No company is set, so messages do not say who is writing.")
        yield Cause("task", "no_company", text, "/cadence/policy/voice", "setup --company NAME")
    if policy.rollout.shadow:
        return
    level = "fault" if any(flow.sent_since for flow in vitals.flows.values()) else "down"
    for channel, flow in vitals.flows.items():
        if flow.ripe and not flow.sent_since and not chosen & {"all", "pipedrive", "model", channel}:
            text = _(_SILENCES[channel], count=Quantity(flow.due))
            yield Cause(level, "silent", text, f"/leads?state=due&channel={channel}", "doctor")


def _counted(vitals: Vitals, policy: Policy) -> Iterator[Cause]:
    is_live, flows = not policy.rollout.shadow, vitals.flows.values()
    # A count, which makes it a cause unless it is 0, and then the cause's fields.
    table: list[tuple[int, Level, str, str, str | None, str | None]] = [
        (vitals.audit_breaches, "fault", "audit_breaches",
         _("Breaches found by the last audit: %(count)s."), "/audit?days=90", "audit"),
        (is_live * vitals.opt_outs_not_in_crm, "fault", "opt_outs_not_in_crm",
         _("Opt-outs that Pipedrive does not show yet: %(count)s. They are honoured here."),
         "/leads?state=opt_out_not_in_crm", "audit"),
        (vitals.opt_outs_held, "fault", "opt_outs_held",
         _("Opt-outs by the old link, past the day's limit, to confirm or undo: %(count)s."),
         "/opt-outs", "opt-outs"),
        (is_live * vitals.opt_outs_unread, "task", "opt_outs_unread",
         _("Opt-outs of people not read yet: %(count)s. E-mail waits for their addresses."),
         "/opt-outs", "opt-outs"),
        (vitals.crm_writes_failing, "fault", "crm_writes_failing",
         _("Writes to Pipedrive that keep failing: %(count)s (%(error)s)."),
         "/leads?state=crm_failing", None),
        (vitals.stopped_senders, "fault", "stopped_senders",
         _("Senders stopped by a fault: %(count)s."), "/senders", "senders"),
        (vitals.failed_jobs, "fault", "failed_jobs",
         _("Jobs that failed this week, and were not started again: %(count)s."),
         "/cadence/ignition", "jobs"),
        (is_live * sum(flow.late for flow in flows), "fault", "late",
         _("Late touches: %(count)s."), "/leads?state=late", "leads --state late"),
        (sum(flow.put_off for flow in flows), "fault", "put_off",
         _("Touches that a provider keeps putting off: %(count)s."), "/leads?state=put_off", "doctor"),
        (vitals.overdue_decisions, "warning", "overdue_decisions",
         _("Replies whose decision is overdue: %(count)s."), "/replies?show=undecided", "replies"),
        (vitals.undecided_replies, "task", "undecided_replies",
         _("Replies that need a decision: %(count)s."), "/replies?show=undecided", "replies"),
        (vitals.newcomers_missing, "warning", "newcomers_missing",
         _("People who joined after the ignition, and are not enrolled: %(count)s."),
         "/cadence/ignition#newcomers", "newcomers"),
        (vitals.wordless_touches, "warning", "wording_exhausted",
         _("Touches skipped this week because no template fits the voice and is new: %(count)s."),
         "/cadence/policy/voice", "evaluate messages"),
        (vitals.drafts_in_review, "task", "drafts_in_review",
         _("Drafts to review: %(count)s."), "/review", "review"),
        (vitals.unknown_touches, "task", "unknown_touches",
         _("Sends with an unknown outcome: %(count)s."), "/review/unknown", "review unknown"),
    ]  # fmt: skip
    for count, level, code, text, page, command in table:
        if count:
            said = _(text, count=Quantity(count), error=vitals.crm_write_error)
            yield Cause(level, code, said, page, command)


def _settings(vitals: Vitals, policy: Policy) -> Iterator[Cause]:
    if policy.pipedrive.consent.key is None:
        text = _("The consent field is not set, so nobody can be enrolled.")
        yield Cause("fault", "not_set_up", text, "/cadence/policy/pipedrive", "setup")
    if not vitals.active_content:
        level: Level = "warning" if any(flow.due for flow in vitals.flows.values()) else "task"
        text = _("The content pool is empty, so no nurture message can be written.")
        yield Cause(level, "empty_pool", text, "/content", "content add")
    if policy.rollout.shadow:
        text = _(Reason.SHADOW_MODE.explanation)
        yield Cause("task", "shadow_mode", text, "/review/shadow", "review shadow")
    if pilot := policy.rollout.pilot_filter_id:
        text = _("A pilot is running: only filter %(id)s gets messages.", id=pilot)
        yield Cause("task", "pilot", text, "/cadence/policy/oversight")
