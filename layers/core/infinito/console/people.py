"""Names and links for people whom a record knows only by their ids."""

from collections.abc import Iterable
from dataclasses import dataclass

from infinito.nurture.context import Context
from infinito.nurture.crm.links import RecordLinks
from infinito.nurture.store import leads


@dataclass(frozen=True)
class Person:
    person_id: int
    name: str | None  # None unless they have a lead's page
    pipedrive_url: str | None


def find_people(context: Context, groups: Iterable[Iterable[int]]) -> dict[int, Person]:
    """Look up everyone in these groups of ids, with one statement."""
    ids = [person_id for group in groups for person_id in group]
    if not ids:
        return {}
    links = RecordLinks.of(context)
    with context.database.transaction() as tx:
        stored = leads.find_many(tx, ids)
    names = {id_: lead.name for id_, lead in stored.items() if lead.status not in ("erased", "unread")}
    return {id_: Person(id_, names.get(id_), links.to("person", id_)) for id_ in ids}
