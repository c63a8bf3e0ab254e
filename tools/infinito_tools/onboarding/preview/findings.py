"""What a survey shows about the base. Nothing here reads or writes anything."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from pydantic import BaseModel

from infinito.nurture.forecast.project import CLUSTER_KEYS
from infinito.nurture.rules.clusters import cluster_of
from infinito.nurture.rules.policy import CadencePolicy
from infinito.sending.channels import Channel
from infinito_tools.onboarding.preview.survey import Survey

EXAMPLES = 10
PROBLEMS = {
    "unreachable": "No usable e-mail address or phone",
    "invalid_email": "An e-mail address that is not valid",
    "invalid_phone": "A phone number that is not valid",
    "duplicate_email": "The e-mail address of an earlier person",
    "duplicate_whatsapp": "The phone of an earlier person",
    "unknown_consent": "A consent option that is not known, so no consent",
    "unknown_frequency": "A frequency that is not known, so the default",
    "blank_name": "No name",
    "unreadable_record": "A record that could not be read",
}


class Problem(NamedTuple):
    person_id: int
    name: str
    problem: str
    same_as: int | None = None


class Clusters(BaseModel):
    ours: dict[str, int]
    pipedrive: dict[str, int]
    """By Pipedrive's own last activity, which counts the nurturing messages themselves."""
    differing: int


class People(BaseModel):
    count: int = 0
    person_ids: list[int] = []
    """The first few."""


class OpenActivities(BaseModel):
    open: int
    overdue: int
    duplicates: int


def clusters(found: Survey, today: date, cadence: CadencePolicy) -> Clusters:
    pairs = Counter[tuple[int | None, int | None]]()
    for lead in found.leads.values():
        theirs = replace(
            lead, last_activity_on=found.pipedrive_last_activity.get(lead.person_id), added_on=None
        )
        pairs[cluster_of(lead, today, cadence), cluster_of(theirs, today, cadence)] += 1

    def totals(side: int) -> dict[str, int]:
        return {
            key: sum(n for pair, n in pairs.items() if pair[side] == c) for c, key in CLUSTER_KEYS.items()
        }

    differing = sum(n for (our, their), n in pairs.items() if our != their)
    return Clusters(ours=totals(0), pipedrive=totals(1), differing=differing)


def problems(found: Survey) -> Iterator[Problem]:
    first_at: dict[str, int] = {}
    for person_id, lead in found.leads.items():
        if not (lead.email or lead.phone):
            yield Problem(person_id, lead.name, "unreachable")
        yield from (Problem(person_id, lead.name, oddity) for oddity in lead.oddities)
        for channel in Channel:
            address = lead.address(channel)
            if address and (first := first_at.setdefault(address, person_id)) != person_id:
                yield Problem(person_id, lead.name, f"duplicate_{channel}", first)
    yield from (Problem(person_id, "", "unreadable_record") for person_id in found.unreadable)


def people_by_problem(found: Survey) -> dict[str, People]:
    tally = {name: People() for name in PROBLEMS}
    for problem in problems(found):
        people = tally.setdefault(problem.problem, People())
        people.count += 1
        if people.count <= EXAMPLES:
            people.person_ids.append(problem.person_id)
    return tally


def open_activities(found: Survey, channel: Channel) -> OpenActivities:
    counts = [count for (_, own), count in found.open_activities.items() if own is channel]
    return OpenActivities(
        open=sum(counts), overdue=found.overdue[channel], duplicates=sum(counts) - len(counts)
    )
