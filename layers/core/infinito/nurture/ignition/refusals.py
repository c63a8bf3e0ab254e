"""Reading the whole base, once, for people who refuse. From then on the poll finds them.

They may share an address with a lead, so nobody is booked or adopted before this read has ended.
"""

from infinito.nurture.context import Context, Unit
from infinito.nurture.crm import people
from infinito.nurture.rules.policy import Policy
from infinito.nurture.store import checkpoints
from infinito.providers.pipedrive import Pipedrive


def are_read(context: Context) -> bool:
    with context.database.transaction() as tx:
        return checkpoints.get(tx, "refusals") is not None


def note_read(unit: Unit) -> None:
    checkpoints.put(unit.tx, "refusals", unit.now)


def read_page(context: Context, crm: Pipedrive, policy: Policy, cursor: str | None) -> str | None:
    """Store one page's people who refuse, and return the next page's cursor."""
    read_at = context.clock.now()
    page = crm.persons(cursor=cursor)
    people.absorb_changes(context, crm, policy, page.items, read_at)
    if page.next_cursor is None:
        with context.unit(policy) as unit:
            note_read(unit)
    return page.next_cursor
