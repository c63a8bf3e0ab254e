"""The live base as it would stand under a policy: the one in force, or one that is being tried."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from infinito.nurture.context import Unit
from infinito.nurture.forecast.base import Base, Roster, track_of
from infinito.nurture.rules.cadence import interval_of
from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.clusters import active_since, cluster_of
from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.lead import Profile
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.simulation import Cohort
from infinito.nurture.rules.touch import Kind
from infinito.nurture.store import contents, counts, forecast, pauses, senders, workload
from infinito.runtime.database import Row
from infinito.sending.channels import Channel

COST_WINDOW = timedelta(days=30)
# The reasons that a policy can end. Any other keeps its lead out under every policy.
_OPEN_TO_POLICY = (None, Reason.WAITING_FOR_SLOT, Reason.NO_CLUSTER)


@dataclass(frozen=True, slots=True)
class Snapshot:
    """One read of the database, from which the base under each policy is worked out."""

    policy: Policy
    today: date
    first_day: date
    groups: dict[Channel, list[Row]]
    slots_taken: dict[Channel, dict[date, int]]
    sent_on_first_day: dict[str, float]
    senders: list[Sender]
    contents: int
    contents_used: dict[int, int]
    measured_usd: dict[Kind, float]
    remarks: list[str]


def read_snapshot(unit: Unit, tried: Policy) -> Snapshot:
    tx, first_day = unit.tx, unit.calendar.first_bookable_day(unit.now)
    cut_offs = [active_since(unit.today, policy.cadence) for policy in (unit.policy, tried)]
    groups = {channel: forecast.groups(tx, channel, active_since=cut_offs) for channel in Channel}
    loads = {channel: workload.day_loads(tx, channel, first_day) for channel in Channel}
    pool = [sender for sender in senders.pool(tx) if not sender.retired]
    usd = forecast.model_usd_by_kind(tx, unit.now - COST_WINDOW)
    return Snapshot(
        policy=unit.policy,
        today=unit.today,
        first_day=first_day,
        groups=groups,
        slots_taken={c: {day: load.slots_taken for day, load in loads[c].items()} for c in Channel},
        sent_on_first_day=counts.since(tx, first_day),
        senders=pool,
        contents=contents.counts(tx).get("active", 0),
        contents_used=forecast.contents_used(tx),
        measured_usd={Kind(kind): cost for kind, cost in usd.items()},
        remarks=list(_remarks(unit, pool, is_empty=not any(groups.values()))),
    )


def _remarks(unit: Unit, pool: list[Sender], *, is_empty: bool) -> Iterator[str]:
    if is_empty:
        yield "Nobody is enrolled yet. An ignition's dry run shows what enrolling would do."
    if pauses.in_force(unit.tx, unit.now) or any(sender.paused_at for sender in pool):
        yield "Something is paused. The forecast takes it to be resumed."
    if unit.policy.rollout.shadow or unit.policy.rollout.pilot_filter_id:
        yield "Shadow mode or a pilot is on. The forecast is of sending to the whole base."


def base_under(policy: Policy, snapshot: Snapshot, sender_count: int | None = None) -> Base:
    base = Base(
        first_day=snapshot.first_day,
        senders=snapshot.senders if sender_count is None else _resized(snapshot, sender_count),
        contents=snapshot.contents,
        contents_used=snapshot.contents_used,
        measured_usd=snapshot.measured_usd,
        remarks=list(snapshot.remarks),
    )
    clusters: dict[int, int | None] = {}
    for channel, roster in base.rosters.items():
        roster.slots_taken = snapshot.slots_taken[channel]
        roster.already_sent = int(snapshot.sent_on_first_day.get(channel, 0))
        for group in snapshot.groups[channel]:
            cluster = cluster_of(_profile(group), snapshot.today, policy.cadence)
            clusters.update(dict.fromkeys(group["leads"], cluster))
            _place(roster, channel, group, cluster, policy, snapshot)
    base.clusters.update(clusters.values())
    return base


def _place(
    roster: Roster, channel: Channel, group: Row, cluster: int | None, policy: Policy, snapshot: Snapshot
) -> None:
    profile, leads, calendar = _profile(group), group["leads"], calendar_of(policy.calendar)
    if group["reason"] not in _OPEN_TO_POLICY:
        roster.left_out[Reason(group["reason"])] += len(leads)
        return
    if policy.cadence.mode == "clusters" and cluster is None:
        roster.left_out[Reason.NO_CLUSTER] += len(leads)
        return
    track = track_of(profile, cluster, channel, group["last_kind"], policy.cadence)
    in_force = snapshot.policy.cadence
    is_same = track.interval == interval_of(
        profile, cluster_of(profile, snapshot.today, in_force), channel, in_force
    )
    held_until, last_turn_on = group["held_until"] or date.min, group["last_turn_on"]
    if group["sending"]:
        roster.book(cluster, Cohort(track.turned(), leads, track.interval.after(snapshot.today, calendar)))
    elif group["due_date"] and (is_same or group["moved_by_hand"] or last_turn_on is None):
        roster.book(cluster, Cohort(track, leads, max(group["due_date"], held_until)))
    else:
        rested = track.interval.after(last_turn_on, calendar) if last_turn_on else date.min
        earliest = group["not_before"] if is_same and group["not_before"] else rested
        roster.wait(cluster, Cohort(track, leads, max(earliest, held_until)))


def _profile(group: Row) -> Profile:
    return Profile(
        person_id=group["leads"][0],
        consent=Consent(group["consent"]),
        email_frequency=group["frequency"],
        whatsapp_frequency=group["frequency"],
        junk=group["junk"],
        won_deals=group["won_deals"],
        open_deals=group["open_deals"],
        lost_deals=group["lost_deals"],
        last_activity_on=group["last_activity_on"],
    )


def _resized(snapshot: Snapshot, count: int) -> list[Sender]:
    """Numbers that are added have to warm up first."""
    added = range(count - len(snapshot.senders))
    return [
        *snapshot.senders[:count],
        *(Sender(id=-number, name="New", warm_up_from=snapshot.first_day) for number in added),
    ]
