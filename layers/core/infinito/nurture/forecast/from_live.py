"""The live base as it would stand under a policy: the one in force, or one that is being tried."""

from collections import Counter, defaultdict
from copy import deepcopy
from dataclasses import dataclass
from datetime import date

from infinito.nurture.forecast.base import Base, Roster, track_of
from infinito.nurture.forecast.snapshot import Snapshot
from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.clusters import cluster_of, priority_of
from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.lead import Profile
from infinito.nurture.rules.placement import Placement, Planner, earliest_day
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.simulation import Cohort, Track
from infinito.runtime.database import Row
from infinito.sending.channels import Channel

# The reasons that a policy can end. Any other keeps its lead out under every policy.
_OPEN_TO_POLICY = (None, Reason.WAITING_FOR_SLOT, Reason.NO_CLUSTER)


@dataclass(frozen=True, eq=False, slots=True)
class _Group:
    row: Row
    cluster: int | None
    track: Track
    earliest: date | None


def base_under(policy: Policy, snapshot: Snapshot, sender_count: int | None = None) -> Base:
    base = Base(
        first_day=snapshot.first_day,
        senders=snapshot.senders if sender_count is None else _resized(snapshot, sender_count),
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
        planner = Planner(channel, base.first_day, deepcopy(snapshot.loads[channel]), base.senders, policy)
        _fill(roster, groups, planner, policy, snapshot)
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


def _fill(roster: Roster, groups: list[_Group], planner: Planner, policy: Policy, snapshot: Snapshot) -> None:
    rebooks = not policy.cadence.books_like(snapshot.policy.cadence)
    to_place, given_up = [], Counter[date]()
    for group in groups:
        row, earliest = group.row, group.earliest or date.min
        if row["reason"] not in _OPEN_TO_POLICY:
            roster.left_out[Reason(row["reason"])] += len(row["leads"])
        elif policy.cadence.mode == "clusters" and group.cluster is None:
            roster.left_out[Reason.NO_CLUSTER] += len(row["leads"])
            given_up[row["slot_on"]] += len(row["leads"])
        elif row["reason"] == Reason.WAITING_FOR_SLOT:
            roster.wait(group.cluster, Cohort(group.track, row["leads"], earliest))
        elif row["reason"] == Reason.NO_CLUSTER or (rebooks and row["movable"] and group.earliest):
            to_place.append(group)
        else:
            due = earliest if row["sending"] else max(row["due_date"], row["held_until"] or date.min)
            roster.book(group.cluster, Cohort(group.track, row["leads"], due))
    _rebook(roster, to_place, planner)
    roster.slots_taken = {day: load.slots_taken - given_up[day] for day, load in planner.loads.items()}


def _rebook(roster: Roster, groups: list[_Group], planner: Planner) -> None:
    """Move the touches as the rebooking job does: all are lifted, then placed, customers first."""
    turns = [(priority_of(group.cluster), lead, group) for group in groups for lead in group.row["leads"]]
    for _, _, group in turns:
        if group.row["due_date"]:
            planner.lift(group.row["due_date"])
    placed: dict[tuple[_Group, Placement | None], list[int]] = defaultdict(list)
    for _, lead, group in sorted(turns):
        due, earliest = group.row["due_date"], group.earliest
        placement = planner.move(earliest, due) if due and earliest else planner.place(earliest)
        placed[group, placement].append(lead)
    for (group, placement), leads in placed.items():
        if placement:
            roster.book(group.cluster, Cohort(group.track, leads, placement.day))
        else:
            roster.wait(group.cluster, Cohort(group.track, leads, group.earliest or date.min))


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


def _resized(snapshot: Snapshot, count: int) -> list[Sender]:
    """Return the pool cut or grown to `count` senders. Numbers that are added have to warm up first."""
    added = range(count - len(snapshot.senders))
    return [
        *snapshot.senders[:count],
        *(Sender(id=-number, name="New", warm_up_from=snapshot.first_day) for number in added),
    ]
