"""The control group's rules: who is in which arm, when it ends, and what the counts allow us to say."""

import hashlib
from calendar import monthrange
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import Literal, NamedTuple
from uuid import UUID

from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.statistics import VERDICT_EVIDENCE, Split, evidence, is_mismatched

Arm = Literal["control", "nurtured"]
Segment = Literal["customers", "cold"]
Verdict = Literal["too_early", "better", "worse", "inconclusive", "invalid"]

SEGMENTS: tuple[Segment, ...] = ("customers", "cold")
# Below this, a small control arm understates its own variance, and the interval flatters nurturing.
CONTROL_WINNERS_FOR_REVENUE = 50
DAYS_PER_YEAR = 365


class Experiment(NamedTuple):
    id: int
    share: float
    salt: UUID
    started_at: datetime
    ended_at: datetime | None
    report: dict[str, object] | None


def person_key(person_id: int) -> str:
    return f"person:{person_id}"


def personal_keys(lead: Lead) -> list[str]:
    """Return the keys of the person and of their addresses."""
    return [person_key(lead.person_id), *address_keys(lead.email_hash, lead.phone_hash)]


def address_keys(*address_hashes: str | None) -> list[str]:
    return [f"address:{known}" for known in address_hashes if known]


def keys_of(lead: Lead) -> list[str]:
    """Return everything that ties a lead to a unit, the closest tie first."""
    return [*personal_keys(lead), *([f"org:{lead.org_id}"] if lead.org_id else [])]


def draw_arm(experiment: Experiment, person_id: int) -> Arm:
    """Draw the arm of a new unit, given its lowest person id."""
    digest = hashlib.sha256(f"{experiment.salt}:{person_id}".encode()).digest()
    return "control" if int.from_bytes(digest[:8]) < experiment.share * 2**64 else "nurtured"


def months_after(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def verdict_of(units: Split, winners: Split, share: float, *, has_ended: bool) -> Verdict:
    if is_mismatched(units, share):
        return "invalid"
    if evidence(winners, share) >= VERDICT_EVIDENCE:
        return "better" if winners.control < share * sum(winners) else "worse"
    return "inconclusive" if has_ended else "too_early"


def expected_winners(entries: Mapping[date, float], yearly_rate: float, by: date) -> float:
    """Return how many units would have won by a day with no nurturing, given how many enter on each."""
    return sum(
        units * (1 - (1 - yearly_rate) ** ((by - day).days / DAYS_PER_YEAR))
        for day, units in entries.items()
        if day < by
    )


def admissions(
    waiting: Mapping[Segment, tuple[int, int]], per_day: int, days: Iterable[date]
) -> dict[Segment, dict[date, float]]:
    """Spread the waiting list over business days, customers first. `waiting` gives people and units."""
    left = {segment: people for segment, (people, _) in waiting.items()}
    entries: dict[Segment, dict[date, float]] = {segment: {} for segment in SEGMENTS}
    for day in days:
        slots = per_day
        for segment in SEGMENTS:
            if admitted := min(slots, left.get(segment, 0)):
                people, units = waiting[segment]
                entries[segment][day] = admitted * units / people
                left[segment], slots = left[segment] - admitted, slots - admitted
    return entries
