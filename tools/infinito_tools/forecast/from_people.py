"""The base that an ignition of these people would leave behind."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from infinito.nurture.forecast.base import Base, Roster, track_of
from infinito.nurture.rules.clusters import cluster_of
from infinito.nurture.rules.eligibility import AddressFacts, stop_reason
from infinito.nurture.rules.lead import Profile
from infinito.nurture.rules.policy import CadencePolicy, Policy
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.simulation import Cohort
from infinito.sending.channels import Channel

_FREE, _HELD, _REFUSED = AddressFacts(), AddressFacts(held_by_twin=True), AddressFacts(refused_by_twin=True)


def warmed_up_senders(count: int) -> list[Sender]:
    return [Sender(id=number, name=f"Sender {number}") for number in range(1, count + 1)]


def base_of(
    profiles: Sequence[Profile], today: date, policy: Policy, senders: Sequence[Sender], contents: int | None
) -> Base:
    """Put each person on each channel's waiting list, or leave them out with a reason.

    `profiles` come in the order in which ignition meets them: the first to have an address keeps it.
    """
    base = Base(first_day=today, senders=senders, contents=contents)
    clusters = [cluster_of(profile, today, policy.cadence) for profile in profiles]
    base.clusters.update(clusters)
    for channel, roster in base.rosters.items():
        _enrol(roster, channel, profiles, clusters, policy.cadence)
    return base


def _enrol(
    roster: Roster,
    channel: Channel,
    profiles: Sequence[Profile],
    clusters: Sequence[int | None],
    cadence: CadencePolicy,
) -> None:
    facts = {profile.address(channel): _REFUSED for profile in profiles if profile.consent.refuses(channel)}
    alike: dict[tuple[int | None, str | None, bool], list[Profile]] = defaultdict(list)
    for profile, cluster in zip(profiles, clusters, strict=True):
        address = profile.address(channel)
        if reason := stop_reason(profile, cluster, channel, facts.get(address, _FREE), cadence):
            roster.left_out[reason] += 1
        else:
            facts[address] = _HELD
            alike[cluster, profile.frequency(channel), profile.open_deals > 0].append(profile)
    for (cluster, *_), members in alike.items():
        track = track_of(members[0], cluster, channel, None, cadence)
        roster.wait(cluster, Cohort(track, [member.person_id for member in members]))
