"""The gate: the one decision, made before composing and again before sending, on whether a touch may go."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Literal, NamedTuple

from infinito.nurture.rules.cadence import alternates
from infinito.nurture.rules.calendar import Calendar, calendar_of
from infinito.nurture.rules.capacity import email_cap
from infinito.nurture.rules.channel_gap import GIVES_WAY, clear_day
from infinito.nurture.rules.clusters import cluster_of
from infinito.nurture.rules.draft_sources import DraftSources
from infinito.nurture.rules.eligibility import AddressFacts, stop_reason
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.pauses import NEXT_TICK, Pause, blocking
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.review import reason_for_review
from infinito.nurture.rules.senders import Sender, cap_on
from infinito.nurture.rules.touch import Kind, Touch
from infinito.sending.channels import CHANNELS

Stage = Literal["compose", "send"]


class Facts(NamedTuple):
    lead: Lead
    touch: Touch
    address: AddressFacts
    pauses: Sequence[Pause] = ()
    claimed_today: int = 0  # on the touch's channel
    sender: Sender | None = None
    official_sent: int = 0  # by all official senders, in the last 24 hours
    refresh_pending: bool = False  # a change was announced that we have not applied yet
    content_version: str | None = None  # None unless the touch has an item that the lead may get today
    sources: DraftSources = DraftSources()
    opt_out_unread: bool = False  # someone opted out by id, and their address is still to be read
    # On the other channel, of anyone who has this address: the last send, and the next that is booked.
    other_claimed_on: date | None = None
    other_due_on: date | None = None
    first_without_content: bool = False  # the lead has had no turn, and the pool has no active item


class Verdict(NamedTuple):
    action: Literal["go", "wait", "stop", "rewrite", "review"]
    reason: Reason
    until: datetime | None = None


def decide(facts: Facts, stage: Stage, now: datetime, policy: Policy) -> Verdict:
    lead, touch, calendar = facts.lead, facts.touch, calendar_of(policy.calendar)
    cluster = cluster_of(lead, calendar.today(now), policy.cadence)
    if reason := stop_reason(lead, cluster, touch.channel, facts.address, policy.cadence):
        return Verdict("stop", reason)
    if wait := _timing(facts, stage, now, policy, calendar) or _capacity(facts, stage, now, policy, calendar):
        return wait
    if stage == "send":
        unfit = touch.kind is Kind.REACTIVATION and not alternates(lead, cluster, policy.cadence)
        withdrawn = touch.content_id is not None and facts.content_version is None
        changed = facts.sources.have_changed(lead, touch, facts.content_version)
        if unfit or withdrawn or changed or now >= draft_expiry(touch, policy):
            return Verdict("rewrite", Reason.DRAFT_STALE)
        if reason := reason_for_review(lead, touch, facts.sources, policy.review):
            return Verdict("review", reason)
    return Verdict("go", Reason.GATE_PASSED)


def needs_reread(facts: Facts, now: datetime, policy: Policy) -> bool:
    """Return whether the person and the activity must be read again before the send is claimed."""
    read_at, oldest_read = facts.touch.crm_read_at, now - timedelta(minutes=policy.touches.crm_read_minutes)
    return facts.refresh_pending or read_at is None or read_at < oldest_read


def draft_expiry(touch: Touch, policy: Policy) -> datetime:
    assert touch.drafted_at is not None
    calendar = calendar_of(policy.calendar)
    last_good_day = calendar.add_business_days(calendar.today(touch.drafted_at), policy.touches.draft_days)
    return calendar.opening(last_good_day + timedelta(days=1))


def _timing(facts: Facts, stage: Stage, now: datetime, policy: Policy, calendar: Calendar) -> Verdict | None:
    lead, touch, today = facts.lead, facts.touch, calendar.today(now)
    if (held_until := facts.address.held_until) and today < held_until:
        return Verdict("wait", Reason.HELD, calendar.opening(max(held_until, touch.due_date)))
    if today < touch.due_date:
        return Verdict("wait", Reason.NOT_DUE, calendar.opening(touch.due_date))
    if policy.rollout.pilot_filter_id not in (None, lead.pilot_filter_id):
        return Verdict("wait", Reason.OUTSIDE_PILOT, now + NEXT_TICK)
    if policy.rollout.shadow and stage == "send":
        return Verdict("wait", Reason.SHADOW_MODE, now + NEXT_TICK)
    subjects = ("all", touch.channel) if stage == "send" else ("all", touch.channel, "pipedrive", "model")
    if pause := blocking(facts.pauses, subjects, now):
        return Verdict("wait", pause.reason, now + NEXT_TICK)
    if not calendar.is_open(now):
        return Verdict("wait", Reason.OUTSIDE_HOURS, calendar.next_opening(now))
    if facts.address.last_claimed_on == today:
        return Verdict("wait", Reason.ALREADY_SENT_TODAY, calendar.next_opening(now))
    booked = max(facts.other_due_on, today) if facts.other_due_on and touch.channel is GIVES_WAY else None
    day = clear_day(today, (facts.other_claimed_on, booked), policy.cadence.channel_gap_days, calendar)
    if day != today:
        return Verdict("wait", Reason.CHANNEL_GAP, calendar.opening(day))
    if facts.first_without_content and stage == "compose":
        return Verdict("wait", Reason.POOL_EMPTY, now + NEXT_TICK)
    if facts.opt_out_unread and stage == "send":
        return Verdict("wait", Reason.OPT_OUT_UNREAD, now + NEXT_TICK)
    return None


def _capacity(
    facts: Facts, stage: Stage, now: datetime, policy: Policy, calendar: Calendar
) -> Verdict | None:
    sender, today = facts.sender, calendar.today(now)
    if not CHANNELS[facts.touch.channel].has_numbers:
        full = facts.claimed_today >= email_cap(today, policy)
        return Verdict("wait", Reason.DAILY_CAP, calendar.next_opening(now)) if full else None
    if sender is None or sender.retired:
        return Verdict("wait", Reason.NO_SENDER, now + NEXT_TICK)
    if sender.paused_at:
        return Verdict("wait", Reason.SENDER_PAUSED, calendar.next_opening(now))
    if sender.sent(today) >= cap_on(sender, today, policy.whatsapp, calendar):
        return Verdict("wait", Reason.SENDER_FULL, calendar.next_opening(now))
    if sender.transport == "official" and facts.official_sent >= policy.whatsapp.official_limit:
        return Verdict("wait", Reason.OFFICIAL_LIMIT, now + NEXT_TICK)
    if stage == "send" and sender.free_at(now) > now:
        return Verdict("wait", Reason.SENDER_BUSY, sender.free_at(now))
    if stage == "send" and sender.transport == "make" and facts.touch.activity_id is None:
        return Verdict("wait", Reason.AWAITING_ACTIVITY, now + NEXT_TICK)
    return None
