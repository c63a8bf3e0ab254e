"""Importing a content file, all of it or none. A cell that the last import already gave undoes no edit."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import datetime

from infinito.files import BadRow, BadRows
from infinito.files.dates import DateOrder
from infinito.files.table import MOST_ERRORS
from infinito.nurture.content import items
from infinito.nurture.content.content_file import ContentRow, read_contents
from infinito.nurture.content.routine import QUEUE, due_hints
from infinito.nurture.content.shapes import ContentChange, FieldChange, ImportedRow, ImportReport
from infinito.nurture.context import Context
from infinito.nurture.store import contents
from infinito.nurture.store.contents import StoredContent
from infinito.runtime.problems import Invalid

_CELLS = ("title", "summary", "tags", "status", "send_from", "send_until", "clusters")


@dataclass(frozen=True, slots=True)
class _Plan:
    row: ContentRow
    before: StoredContent | None
    after: StoredContent
    kept: list[FieldChange] = field(default_factory=list)


def import_file(
    context: Context, data: bytes, operator: str, *, dry_run: bool = False, overwrite: bool = False
) -> ImportReport:
    """Add or update items from a file. With `overwrite`, it undoes the pool's edits and archivings."""
    order = DateOrder()
    rows = read_contents(data, order)
    with context.unit() as unit:
        contents.lock_urls(unit.tx)
        found = contents.lock_by_article(unit.tx, [row.url for row in rows])
        plans = _plans(rows, {url: copies[0] for url, copies in found.items()}, unit.now, overwrite=overwrite)
        report = _report(plans, order.remark(), dry_run=dry_run)
        if dry_run:
            return report
        contents.add_many(unit.tx, [plan.after for plan in plans if plan.before is None])
        for plan in plans:
            if plan.before not in (None, plan.after):
                contents.save(unit.tx, plan.after)
        if not (report.added or report.updated):
            return report
        unit.record_change(operator, "content.import", "pool", added=report.added, updated=report.updated)
        hints = due_hints(unit.tx, unit.now)
    context.queues.hint(QUEUE, hints)
    return report


def _plans(
    rows: list[ContentRow], known: dict[str, StoredContent], now: datetime, *, overwrite: bool
) -> list[_Plan]:
    plans: list[_Plan] = []
    errors: list[BadRow] = []
    for row in rows:
        try:
            if before := known.get(row.url):
                plans.append(_update(row, before, overwrite=overwrite))
            else:
                plans.append(_Plan(row, None, replace(items.created(row.content, now), imported=_cells(row))))
        except Invalid as error:
            errors += [row.row.error(column, message) for column, message in error.fields.items()]
    if errors:
        raise BadRows(errors[:MOST_ERRORS], more=len(errors) > MOST_ERRORS)
    return plans


def _update(row: ContentRow, item: StoredContent, *, overwrite: bool) -> _Plan:
    cells = _cells(row)
    held = {name: _spelt(getattr(item, name)) for name in cells}
    # A status must not cut an item's summarising short. It is the one that the item gets afterwards.
    status_waits = items.awaits_summary(item) and cells.get("status") in ("draft", "active")
    if status_waits:
        held["status"] = item.becomes
    differing = {name for name in cells if cells[name] != held[name]}
    stale = {name for name in differing if cells[name] == item.imported.get(name)}
    if item.status == "archived" and item.imported.get("status") != "archived":
        stale.add("status")  # a person archived it, and not the file
    kept = set() if overwrite else stale & differing
    given = {name: getattr(row.content, name) for name in differing - kept}
    after = replace(item, imported=item.imported | cells)
    if status_waits:
        after.becomes = given.pop("status", item.becomes)
    if given:
        after = items.edited(after, ContentChange(**given))
    left = [FieldChange(field=name, before=held[name], after=cells[name]) for name in sorted(kept)]
    return _Plan(row, item, after, left)


def _cells(row: ContentRow) -> dict[str, str]:
    """Return the cells that are filled."""
    return {name: _spelt(value) for name in _CELLS if (value := getattr(row.content, name)) is not None}


def _spelt(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value or "")


def _changes(plan: _Plan) -> list[FieldChange]:
    pairs = ((name, getattr(plan.before, name), getattr(plan.after, name)) for name in _CELLS if plan.before)
    return [
        FieldChange(field=name, before=_spelt(old), after=_spelt(new))
        for name, old, new in pairs
        if old != new
    ]


def _report(plans: list[_Plan], remark: str | None, *, dry_run: bool) -> ImportReport:
    shown = [
        ImportedRow(
            line=plan.row.row.line,
            url=plan.row.url,
            title=plan.after.title,
            outcome="added" if plan.before is None else "updated" if _changes(plan) else "unchanged",
            status=plan.after.status,
            changes=_changes(plan),
            kept=plan.kept,
        )
        for plan in plans
    ]
    outcomes = Counter(row.outcome for row in shown)
    return ImportReport(
        dry_run=dry_run,
        added=outcomes["added"],
        updated=outcomes["updated"],
        unchanged=outcomes["unchanged"],
        kept=sum(bool(row.kept) for row in shown),
        to_summarize=sum(row.outcome == "added" and row.status == "pending" for row in shown),
        rows=shown,
    ).model_copy(update={"remark": remark})  # validation would make it plain, and so untranslatable
