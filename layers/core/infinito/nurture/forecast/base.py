"""What a forecast starts from, whether that is a people file or the live base."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import chain, groupby

from infinito.nurture.rules.cadence import Interval, interval_of, next_kind
from infinito.nurture.rules.clusters import COLD, priority_of
from infinito.nurture.rules.lead import Profile
from infinito.nurture.rules.limited_items import LimitedItems
from infinito.nurture.rules.policy import CadencePolicy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.simulation import Cohort, Start, Track
from infinito.nurture.rules.touch import Kind
from infinito.sending.channels import Channel


def track_of(
    profile: Profile, cluster: int | None, channel: Channel, last_kind: str | None, cadence: CadencePolicy
) -> Track:
    kind = next_kind(profile, cluster, last_kind, cadence)
    return Track(
        interval=interval_of(profile, cluster, channel, cadence),
        customer=priority_of(cluster) < priority_of(COLD),
        kinds=(kind, next_kind(profile, cluster, kind, cadence)),
        first=last_kind is None,
    )


class Roster:
    """Who is in one channel's cadence, and who is not."""

    def __init__(self) -> None:
        self.left_out: Counter[Reason] = Counter()
        self.members: Counter[tuple[int | None, Interval, bool]] = Counter()  # the flag: kinds alternate
        self.slots_taken: Mapping[date, int] = {}
        self.already_sent = 0
        self._booked: list[Cohort] = []
        self._waiting: dict[int, list[Cohort]] = defaultdict(list)

    def book(self, cluster: int | None, cohort: Cohort) -> None:
        self._count(cluster, cohort)
        self._booked.append(cohort)

    def wait(self, cluster: int | None, cohort: Cohort) -> None:
        self._count(cluster, cohort)
        self._waiting[priority_of(cluster)].append(cohort)

    def start(self) -> Start:
        waiting = chain.from_iterable(_by_id(cohorts) for _, cohorts in sorted(self._waiting.items()))
        return Start(list(waiting), self._booked, self.slots_taken, self.already_sent)

    def _count(self, cluster: int | None, cohort: Cohort) -> None:
        self.members[cluster, cohort.track.interval, Kind.REACTIVATION in cohort.track.kinds] += len(
            cohort.leads
        )


def _by_id(cohorts: Sequence[Cohort]) -> list[Cohort]:
    """Return the same leads in the order of their ids, in as few cohorts as that allows."""
    numbers: dict[tuple[Track, date], int] = {}
    number_of: dict[int, int] = {}
    for track, leads, day in cohorts:
        number_of.update(dict.fromkeys(leads, numbers.setdefault((track, day), len(numbers))))
    shapes = list(numbers)
    runs = groupby(sorted(number_of), number_of.__getitem__)
    return [Cohort(shapes[number][0], list(leads), shapes[number][1]) for number, leads in runs]


@dataclass(kw_only=True, slots=True)
class Base:
    first_day: date
    senders: Sequence[Sender]
    contents: int | None  # None when the pool's size is not known
    contents_used: Mapping[int, int] = field(default_factory=dict)  # by lead
    limited: LimitedItems = field(default_factory=LimitedItems)  # which `contents` does not count
    measured_usd: Mapping[Kind, float] = field(default_factory=dict)  # the model's cost per message
    remarks: list[str] = field(default_factory=list)
    # Who is in it. A copy made with `replace` begins with nobody.
    clusters: Counter[int | None] = field(init=False, default_factory=Counter)
    rosters: Mapping[Channel, Roster] = field(
        init=False, default_factory=lambda: {channel: Roster() for channel in Channel}
    )

    def starts(self) -> dict[Channel, Start]:
        return {channel: roster.start() for channel, roster in self.rosters.items()}
