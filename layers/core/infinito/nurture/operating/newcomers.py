"""Showing the ignited filters with who is missing from each, and choosing which to keep enrolling."""

from dataclasses import asdict
from datetime import datetime

from pydantic import StrictBool

from infinito.nurture.context import Context
from infinito.nurture.shapes import Input, Output
from infinito.nurture.store import newcomers
from infinito.runtime.database import Transaction
from infinito.runtime.problems import NotFound
from infinito.runtime.translatable import _

EXAMPLES = 100
_NOT_IGNITED = _("No ignition of this filter has finished.")


class IgnitedFilter(Output):
    filter_id: int
    """0 is the whole base."""
    keep: bool
    """Whether its newcomers are enrolled."""
    missing: int
    """People who have joined it, could get messages, and are not enrolled."""
    person_ids: list[int]
    """The first 100 of them."""
    ignited_at: datetime
    read_up_to: datetime
    error: str | None
    """Why Pipedrive refused the last read."""


class Keeping(Input):
    keep: StrictBool


def listing(context: Context) -> list[IgnitedFilter]:
    with context.database.transaction() as tx:
        return _views(tx)


def set_keep(context: Context, filter_id: int, keep: bool, operator: str) -> IgnitedFilter:
    """Turn `keep` on or off. Turning it on also enrols those who are missing, at the next sync."""
    with context.unit() as unit:
        if (ignited := newcomers.lock_filter(unit.tx, filter_id)) is None:
            raise NotFound(_NOT_IGNITED)
        if keep != ignited.keep:
            ignited.keep = keep
            if keep:
                ignited.reading = ignited.read_whole_at = None
                ignited.is_stirred, ignited.next_look_at = True, unit.now
            newcomers.save_filter(unit.tx, ignited)
            unit.record_change(operator, "ignition.keep", filter_id, keep=keep)
        return next(view for view in _views(unit.tx) if view.filter_id == filter_id)


def forget(context: Context, filter_id: int, operator: str) -> None:
    """Stop looking for a filter's newcomers. Its leads keep their cadences."""
    with context.unit() as unit:
        if not newcomers.forget_filter(unit.tx, filter_id):
            raise NotFound(_NOT_IGNITED)
        unit.record_change(operator, "ignition.forget", filter_id)


def _views(tx: Transaction) -> list[IgnitedFilter]:
    missing, views = newcomers.missing_by_filter(tx, examples=EXAMPLES), []
    for ignited in newcomers.filters(tx):
        count, person_ids = missing.get(ignited.filter_id, (0, []))
        views.append(IgnitedFilter(**asdict(ignited), missing=count, person_ids=person_ids))
    return views
