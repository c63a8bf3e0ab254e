"""What an operator decides about opt-outs that came through the unsigned link."""

from datetime import datetime
from typing import Annotated

from pydantic import Field, StrictBool

from infinito.nurture.consent import unsigned
from infinito.nurture.context import Context
from infinito.nurture.shapes import Input, Output
from infinito.nurture.store import unsigned_opt_outs
from infinito.runtime.problems import Conflict, Invalid, NotFound
from infinito.runtime.translatable import _

CallerId = Annotated[str, Field(pattern=r"^[0-9a-f]{12}$")]


class Caller(Output):
    caller: str
    """Stands for one IP address, which is not kept."""
    first_at: datetime
    last_at: datetime
    held: int
    """E-mail is stopped, and Pipedrive has not been told."""
    applied: int
    """Ordinary opt-outs by now, written to Pipedrive."""
    applies_at: datetime | None
    """When the first held one is applied, unless someone decides before."""
    first_person_ids: list[int]


class Confirmation(Input):
    caller: CallerId | None = None
    """None means every caller."""


class Confirmed(Output):
    confirmed: int


class Undoing(Input):
    caller: CallerId
    dry_run: StrictBool = False
    requests: int | None = Field(None, ge=0)
    """The dry run's `requests`. The real one needs it, and is refused if it has changed."""


class Undone(Caller):
    dry_run: bool
    requests: int


def callers(context: Context, *, limit: int = 50) -> list[Caller]:
    with context.database.transaction() as tx:
        return [Caller(**row) for row in unsigned_opt_outs.by_caller(tx, limit=limit)]


def confirm(context: Context, wanted: Confirmation, operator: str) -> Confirmed:
    """Apply held requests. Those past the first batch follow at the next ticks."""
    with context.unit() as unit:
        if count := unsigned_opt_outs.confirm(unit.tx, wanted.caller, unit.now):
            unit.record_change(operator, "opt_outs.confirm", wanted.caller or "all", requests=count)
    unsigned.follow_up_batch(context)
    return Confirmed(confirmed=count)


def undo(context: Context, wanted: Undoing, operator: str) -> Undone:
    """Take back one caller's requests, held or applied. Those past the first batch follow by the tick."""
    with context.unit() as unit:
        found = unsigned_opt_outs.by_caller(unit.tx, caller=wanted.caller, limit=1)
        if not found:
            raise NotFound(_("This caller has no request that can be undone."))
        preview = Undone(**found[0], dry_run=wanted.dry_run, requests=found[0]["held"] + found[0]["applied"])
        if wanted.dry_run:
            return preview
        if wanted.requests is None:
            raise Invalid.field("requests", _("must be the number that the dry run gave"))
        if unsigned_opt_outs.mark_for_undoing(unit.tx, wanted.caller, operator) != wanted.requests:
            raise Conflict(_("This caller's requests have changed since the preview. Look again."))
        unit.record_change(operator, "opt_outs.undo", wanted.caller, requests=wanted.requests)
    unsigned.follow_up_batch(context)
    return preview
