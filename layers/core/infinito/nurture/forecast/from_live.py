"""The live base as it would stand under a policy: the one in force, or one that is being tried."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from infinito.nurture.cadence.rebooking import Plan
from infinito.nurture.forecast.base import Base, Roster, track_of
from infinito.nurture.forecast.snapshot import Snapshot
from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.clusters import cluster_of
from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.lead import Profile
from infinito.nurture.rules.placement import earliest_day
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.rebooking import Move
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.simulation import Cohort, Track
from infinito.runtime.database import Row
from infinito.sending.channels import Channel

# Any other reason keeps its lead out whatever their cluster.
_OPEN_TO_POLICY = (None, Reason.WAITING_FOR_SLOT, Reason.NO_CLUSTER)


@dataclass(frozen=True, eq=False, slots=True)
class _Group:
    row: Row
    cluster: int | None
    track: Track
    earliest: date | None


def base_under(
    policy: Policy,
    snapshot: Snapshot,
    senders: Sequence[Sender] | None = None,
    plans: Mapping[Channel, Plan] | None = None,
) -> Base:
    """Return the base, with other `senders` if given, and after the rebooking that `plans` hold."""
    base = Base(
        first_day=snapshot.first_day,
        senders=snapshot.senders if senders is None else senders,
        contents=snapshot.contents,
        contents_used=snapshot.contents_used,
        limited=snapshot.limited,
        measured_usd=snapshot.measured_usd,
        remarks=list(snapshot.remarks),
    )
    clusters: dict[int, int | None] = {}
    for channel, roster in base.rosters.items():
        groups = [_group(row, channel, snapshot.today, policy) for row in snapshot.groups[channel]]
        clusters.update((lead, group.cluster) for group in groups for lead in group.row["leads"])
        _fill(roster, groups, policy, plans[channel].moves if plans else {})
        loads = plans[channel].loads if plans else snapshot.loads[channel]
        roster.slots_taken = {day: load.slots_taken for day, load in loads.items()}
        roster.already_sent = int(snapshot.sent_on_first_day.get(channel, 0))
    base.clusters.update(clusters.values())
    return base


def _group(row: Row, channel: Channel, today: date, policy: Policy) -> _Group:
    profile = _profile(row)
    cluster = cluster_of(profile, today, policy.cadence)
    track = track_of(profile, cluster, channel, row["last_kind"], policy.cadence)
    last_turn_on = today if row["sending"] else row["last_turn_on"]
    earliest = earliest_day([last_turn_on], row["held_until"], track.interval, calendar_of(policy.calendar))
    return _Group(row, cluster, track.turned() if row["sending"] else track, earliest)


def _fill(roster: Roster, groups: list[_Group], policy: Policy, moves: Mapping[int, Move]) -> None:
    for group in groups:
        by_move = defaultdict[Move | None, list[int]](list)
        for lead in group.row["leads"]:
            by_move[moves.get(lead)].append(lead)
        for move, leads in by_move.items():
            _add(roster, group, leads, move, policy)


def _add(roster: Roster, group: _Group, leads: list[int], move: Move | None, policy: Policy) -> None:
    row, earliest = group.row, group.earliest or date.min
    is_dropped = policy.cadence.mode == "clusters" and group.cluster is None
    if move and move.placement:
        roster.book(group.cluster, Cohort(group.track, leads, move.placement.day))
    elif is_dropped and row["reason"] in _OPEN_TO_POLICY:
        roster.left_out[Reason.NO_CLUSTER] += len(leads)
    elif move or row["reason"] == Reason.WAITING_FOR_SLOT:
        roster.wait(group.cluster, Cohort(group.track, leads, earliest))
    elif row["reason"]:
        roster.left_out[Reason(row["reason"])] += len(leads)
    else:
        due = earliest if row["sending"] else max(row["due_date"], row["held_until"] or date.min)
        roster.book(group.cluster, Cohort(group.track, leads, due))


def _profile(row: Row) -> Profile:
    return Profile(
        person_id=row["leads"][0],
        consent=Consent(row["consent"]),
        email_frequency=row["frequency"],
        whatsapp_frequency=row["frequency"],
        junk=row["junk"],
        won_deals=row["won_deals"],
        open_deals=row["open_deals"],
        lost_deals=row["lost_deals"],
        last_activity_on=row["last_activity_on"],
    )
