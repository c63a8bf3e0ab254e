"""The live base as it would stand under a policy: the one in force, or one that is being tried."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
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
from infinito.nurture.rules.simulation import Cohort
from infinito.runtime.database import Row
from infinito.sending.channels import Channel

# Any other reason keeps its lead out whatever their cluster.
_OPEN_TO_POLICY = (None, Reason.WAITING_FOR_SLOT, Reason.NO_CLUSTER)


def base_under(
    policy: Policy,
    snapshot: Snapshot,
    senders: Sequence[Sender] | None = None,
    plans: Mapping[Channel, Plan] | None = None,
) -> Base:
    """Return the base, with other `senders` if given, and after the rebooking that `plans` hold."""
    base = replace(snapshot.empty_base)
    if senders is not None:
        base.senders = senders
    clusters: dict[int, int | None] = {}
    for channel, roster in base.rosters.items():
        moves = plans[channel].moves if plans else {}
        for group in snapshot.groups[channel]:
            cluster = _add(roster, channel, group, moves, snapshot.today, policy)
            clusters.update(dict.fromkeys(group["leads"], cluster))
        loads = plans[channel].loads if plans else snapshot.loads[channel]
        roster.slots_taken = {day: load.slots_taken for day, load in loads.items()}
        roster.already_sent = int(snapshot.sent_on_first_day.get(channel, 0))
    base.clusters.update(clusters.values())
    return base


def _add(
    roster: Roster, channel: Channel, row: Row, moves: Mapping[int, Move], today: date, policy: Policy
) -> int | None:
    """Put a group of leads who are alike on the roster, and return their cluster."""
    profile, calendar = _profile(row), calendar_of(policy.calendar)
    cluster = cluster_of(profile, today, policy.cadence)
    is_dropped = policy.cadence.mode == "clusters" and cluster is None
    track = track_of(profile, cluster, channel, row["last_kind"], policy.cadence)
    track, last_turn_on = (track.turned(), today) if row["sending"] else (track, row["last_turn_on"])
    earliest = earliest_day([last_turn_on], row["held_until"], track.interval, calendar) or date.min

    by_move = defaultdict[Move | None, list[int]](list)
    for lead in row["leads"]:
        by_move[moves.get(lead)].append(lead)
    for move, leads in by_move.items():
        if move and move.placement:
            roster.book(cluster, Cohort(track, leads, move.placement.day))
        elif is_dropped and row["reason"] in _OPEN_TO_POLICY:
            roster.left_out[Reason.NO_CLUSTER] += len(leads)
        elif move or row["reason"] == Reason.WAITING_FOR_SLOT:
            roster.wait(cluster, Cohort(track, leads, earliest))
        elif row["reason"]:
            roster.left_out[Reason(row["reason"])] += len(leads)
        else:
            due = earliest if row["sending"] else max(row["due_date"], row["held_until"] or date.min)
            roster.book(cluster, Cohort(track, leads, due))
    return cluster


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
