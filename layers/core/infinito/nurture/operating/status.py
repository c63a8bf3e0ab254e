"""Is it working? The same figures feed the operator's status and the alarms."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from infinito.nurture.context import Context, Unit
from infinito.nurture.feedback.reputation import recent_totals
from infinito.nurture.operating import pausing
from infinito.nurture.rules.capacity import daily_cap
from infinito.nurture.rules.pauses import Pause
from infinito.nurture.rules.policy import Mode
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.shapes import Output
from infinito.nurture.store import checkpoints, counts, crm_spending, enrolments, senders, vitals, workload
from infinito.runtime.database import Row
from infinito.sending.channels import Channel

SILENT_AFTER = timedelta(hours=3)  # from the day's opening


class ChannelStatus(Output):
    sent: int
    """Today."""
    cap: int
    due: int
    late: int
    waiting: int
    """Leads on the waiting list."""


class Spending(Output):
    spent: float
    budget: float


class Reputation(Output):
    """Of the last 30 days, or since e-mail was last resumed."""

    sends: int
    bounces: int
    complaints: int


class Status(Output):
    now: datetime
    mode: Mode
    shadow: bool
    pilot_filter_id: int | None
    is_set_up: bool
    last_heartbeat: datetime | None
    idle_until: datetime | None
    """Set while nothing is due. Newly due work ends the wait."""
    email: ChannelStatus
    whatsapp: ChannelStatus
    pauses: list[pausing.PauseView]
    pipedrive_tokens: Spending
    model_usd: Spending
    reputation: Reputation
    drafts_in_review: int
    unknown_touches: int
    stopped_senders: int
    """Paused by a fault, and waiting for an operator."""
    active_content: int
    opt_outs_not_in_crm: int
    crm_writes_pending: int
    crm_writes_failing: int
    crm_write_error: str | None
    audit_breaches: int
    """As of the last daily audit."""


def status(context: Context) -> Status:
    with context.unit() as unit:
        tx, policy, today = unit.tx, unit.policy, unit.today
        working, stored = [s for s in senders.pool(tx) if not s.paused_at], checkpoints.everything(tx)
        channels = {
            channel.value: ChannelStatus(
                **row,
                cap=daily_cap(channel, today, working, policy),
                waiting=enrolments.count_waiting(tx, channel),
            )
            for channel, row in _by_channel(unit).items()
        }
        earliest = workload.earliest_look(tx)
        is_idle = earliest is None or earliest >= unit.calendar.midnight_after(unit.now)
        sends, bounces, complaints = recent_totals(unit)
        figures = {
            "now": unit.now,
            "mode": policy.cadence.mode,
            "is_set_up": policy.pipedrive.consent.key is not None,
            "last_heartbeat": stored.get("heartbeat"),
            "idle_until": unit.calendar.next_opening(unit.now) if is_idle else None,
            "pauses": pausing.in_force(unit),
            "pipedrive_tokens": Spending(
                spent=crm_spending.tokens_on(tx, today), budget=policy.pipedrive.daily_tokens
            ),
            "model_usd": Spending(spent=counts.of(tx, today, "model_usd"), budget=policy.model.daily_cap_usd),
            "reputation": Reputation(sends=sends, bounces=bounces, complaints=complaints),
            "audit_breaches": stored.get("audit", {}).get("breaches", 0),
        }
        return Status.model_validate(
            figures | dict(policy.rollout) | channels | vitals.troubles(tx, unit.now) | vitals.backlog(tx)
        )


def metrics(unit: Unit, paused: Sequence[Pause]) -> dict[str, float]:
    """What an operator chose, a pause or shadow mode, raises no alarm by itself."""
    channels, troubles = _by_channel(unit).values(), vitals.troubles(unit.tx, unit.now)
    sent, due, late, ripe = (sum(row[name] for row in channels) for name in ("sent", "due", "late", "ripe"))
    chosen = [pause for pause in paused if pause.reason is Reason.PAUSED_BY_OPERATOR]
    shadow = unit.policy.rollout.shadow
    should_send = (
        unit.calendar.is_business_day(unit.today)
        and unit.now >= unit.calendar.opening(unit.today) + SILENT_AFTER
        and not (shadow or chosen)
    )
    return {
        "SentToday": sent,
        "DueNow": due,
        "SilentDay": int(bool(should_send and ripe and not sent)),
        "LateTouches": 0 if shadow else late,
        "OptOutsNotInCrm": 0 if shadow else troubles["opt_outs_not_in_crm"],
        "PausedProviders": len(paused) - len(chosen) + troubles["stopped_senders"],
    }


def _by_channel(unit: Unit) -> dict[Channel, Row]:
    late_since = unit.calendar.subtract_business_days(unit.today, unit.policy.touches.late_days)
    pilot = unit.policy.rollout.pilot_filter_id
    return vitals.by_channel(unit.tx, now=unit.now, today=unit.today, late_since=late_since, pilot=pilot)
