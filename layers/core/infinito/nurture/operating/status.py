"""Is it working? The same figures and causes feed Today, the operator's status and the alarms."""

from dataclasses import asdict
from datetime import date, datetime

from infinito.nurture.context import Context, Unit
from infinito.nurture.feedback.reputation import recent_totals, window
from infinito.nurture.operating import pausing
from infinito.nurture.replies.listing import undecided
from infinito.nurture.rules.capacity import daily_cap
from infinito.nurture.rules.health import FAULTS, Cause, Health, Vitals, causes_of, health_of, judged_day
from infinito.nurture.rules.policy import Mode
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.shapes import Output
from infinito.nurture.store import checkpoints, counts, crm_spending, enrolments, pauses, senders, vitals


class ChannelStatus(Output):
    sent: int
    """Today, as Results counts them: with those whose outcome is unknown, and without those that failed."""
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

    since: date
    sends: int
    bounces: int
    complaints: int


class Status(Output):
    health: Health
    causes: list[Cause]
    """What needs a person, worst first. `page` is under /console, and `command` follows `infinito`."""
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
    newcomers_missing: int
    """People who have joined an ignited filter since, and are not enrolled."""
    drafts_in_review: int
    unknown_touches: int
    undecided_replies: int
    overdue_decisions: int
    """Those of them that have waited `replies.decision_days`."""
    stopped_senders: int
    """Paused by a fault, and waiting for an operator."""
    active_content: int
    opt_outs_not_in_crm: int
    opt_outs_held: int
    """From the unsigned link, past the day's limit. They wait for a decision."""
    opt_outs_unread: int
    """Of people whose address is still to be read. E-mail waits for that."""
    crm_writes_pending: int
    crm_writes_failing: int
    crm_write_error: str | None
    audit_breaches: int
    """As of the last daily audit."""


def status(context: Context) -> Status:
    with context.unit() as unit:
        tx, policy, today, found = unit.tx, unit.policy, unit.today, _vitals(unit)
        working = [sender for sender in senders.pool(tx) if not sender.paused_at]
        channels = {
            channel.value: ChannelStatus(
                **asdict(flow),
                cap=daily_cap(channel, today, working, policy),
                waiting=enrolments.count_waiting(tx, channel),
            )
            for channel, flow in found.flows.items()
        }
        causes, is_idle = causes_of(found, policy), not any(flow.due for flow in found.flows.values())
        sends, bounces, complaints = recent_totals(unit)
        figures = {
            "health": health_of(causes),
            "causes": causes,
            "mode": policy.cadence.mode,
            "is_set_up": policy.pipedrive.consent.key is not None,
            "idle_until": unit.calendar.next_opening(unit.now) if is_idle else None,
            "pauses": pausing.in_force(unit),
            "pipedrive_tokens": Spending(
                spent=crm_spending.tokens_on(tx, today), budget=policy.pipedrive.daily_tokens
            ),
            "model_usd": Spending(spent=counts.of(tx, today, "model_usd"), budget=policy.model.daily_cap_usd),
            "reputation": Reputation(
                since=window(unit)[0], sends=sends, bounces=bounces, complaints=complaints
            ),
        }
        return Status.model_validate(vars(found) | figures | dict(policy.rollout) | channels)


def metrics(unit: Unit) -> dict[str, float]:
    """Return what the alarms watch. What an operator chose, a pause or shadow mode, raises none."""
    found = _vitals(unit)
    flows, is_live = found.flows.values(), not unit.policy.rollout.shadow
    causes = causes_of(found, unit.policy)
    # A new stack is not set up yet, and the heartbeat has an alarm that works without the routines.
    faults = [c for c in causes if c.level in FAULTS and c.code not in ("not_set_up", "no_heartbeat")]
    return {
        "Faults": len(faults),
        "SentToday": sum(flow.sent for flow in flows),
        "DueNow": sum(flow.due for flow in flows),
        "SilentDay": int(any((cause.code, cause.level) == ("silent", "down") for cause in causes)),
        "LateTouches": is_live * sum(flow.late for flow in flows),
        "OptOutsNotInCrm": is_live * found.opt_outs_not_in_crm,
        "OptOutsHeld": found.opt_outs_held,
        "OverdueDecisions": found.overdue_decisions,
        "PausedProviders": found.stopped_senders
        + sum(pause.reason is not Reason.PAUSED_BY_OPERATOR for pause in found.pauses),
        "AuditBreaches": found.audit_breaches,
    }


def moment_of(unit: Unit) -> vitals.Moment:
    return vitals.Moment(
        now=unit.now,
        today=unit.today,
        midnight=unit.calendar.midnight_after(unit.now),
        late_since=unit.calendar.subtract_business_days(unit.today, unit.policy.touches.late_days),
        pilot=unit.policy.rollout.pilot_filter_id,
    )


def _vitals(unit: Unit) -> Vitals:
    tx, moment, day = unit.tx, moment_of(unit), judged_day(unit.calendar, unit.now)
    stored = checkpoints.everything(tx)
    return Vitals(
        now=unit.now,
        flows=vitals.flows(tx, moment, day, unit.calendar.opening(day)),
        pauses=pauses.in_force(tx, unit.now),
        last_heartbeat=datetime.fromisoformat(stored["heartbeat"]) if stored.get("heartbeat") else None,
        audit_breaches=stored.get("audit", {}).get("breaches", 0),
        **vitals.figures(tx, moment),
        **undecided(unit),
    )
