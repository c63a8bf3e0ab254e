"""Importing a content file, all of it or none. Known links are updated, so importing twice is safe."""

from collections import Counter
from datetime import datetime

from infinito.files import BadRow, BadRows
from infinito.files.table import MOST_ERRORS
from infinito.nurture.content import items
from infinito.nurture.content.content_file import ContentRow, read_contents
from infinito.nurture.content.routine import QUEUE, due_hints
from infinito.nurture.content.shapes import ContentChange, ImportedRow, ImportReport
from infinito.nurture.context import Context
from infinito.nurture.store import changes, contents
from infinito.nurture.store.contents import StoredContent
from infinito.runtime.problems import Invalid


def import_file(context: Context, data: bytes, operator: str, *, dry_run: bool = False) -> ImportReport:
    rows = read_contents(data)
    with context.unit() as unit:
        contents.lock_urls(unit.tx)
        known = contents.lock_by_url(unit.tx, [row.url for row in rows])
        planned = _plan(rows, known, unit.now)
        report = _report(rows, planned, known, dry_run=dry_run)
        if dry_run or not (report.added or report.updated):
            return report
        contents.add_many(unit.tx, [item for url, item in planned.items() if url not in known])
        for url, before in known.items():
            if planned[url] != before:
                contents.save(unit.tx, planned[url])
        changes.record(
            unit.tx, unit.now, operator, "content.import", "pool", added=report.added, updated=report.updated
        )
        hints = due_hints(unit.tx, unit.now)
    context.queues.hint(QUEUE, hints)
    return report


def _plan(rows: list[ContentRow], known: dict[str, StoredContent], now: datetime) -> dict[str, StoredContent]:
    planned: dict[str, StoredContent] = {}
    errors: list[BadRow] = []
    for row in rows:
        try:
            before = known.get(row.url)
            planned[row.url] = _updated(before, row) if before else items.created(row.content, now)
        except Invalid as error:
            errors += [row.row.error(column, message) for column, message in error.fields.items()]
    if errors:
        raise BadRows(errors[:MOST_ERRORS], more=len(errors) > MOST_ERRORS)
    return planned


def _updated(item: StoredContent, row: ContentRow) -> StoredContent:
    change = ContentChange(**row.content.model_dump(exclude={"text"}))
    # The row that made an item pending must not, when it comes again, cut its summarising short.
    if item.status in ("pending", "failed") and change.status == item.becomes:
        change = change.model_copy(update={"status": None})
    return items.edited(item, change)


def _report(
    rows: list[ContentRow],
    planned: dict[str, StoredContent],
    known: dict[str, StoredContent],
    *,
    dry_run: bool,
) -> ImportReport:
    shown = []
    for row in rows:
        before, after = known.get(row.url), planned[row.url]
        outcome = "added" if before is None else "unchanged" if after == before else "updated"
        shown.append(
            ImportedRow(
                line=row.row.line, url=row.url, title=after.title, outcome=outcome, status=after.status
            )
        )
    outcomes = Counter(row.outcome for row in shown)
    return ImportReport(
        dry_run=dry_run,
        added=outcomes["added"],
        updated=outcomes["updated"],
        unchanged=outcomes["unchanged"],
        to_summarize=sum(row.outcome == "added" and row.status == "pending" for row in shown),
        rows=shown,
    )
