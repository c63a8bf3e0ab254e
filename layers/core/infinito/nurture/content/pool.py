"""Adding, listing, editing and archiving the pool's items."""

from dataclasses import replace
from typing import get_args

from infinito.nurture.content import items
from infinito.nurture.content.routine import QUEUE, content_hint
from infinito.nurture.content.shapes import (
    ContentChange,
    ContentItem,
    ContentList,
    LeadRunningOut,
    NewContent,
    RunningOut,
    Status,
)
from infinito.nurture.context import Context, Unit
from infinito.nurture.rules.message_policy import MessagePolicy
from infinito.nurture.store import contents
from infinito.nurture.store.contents import StoredContent
from infinito.nurture.writing.pitches import pitches_of
from infinito.runtime.database import Row, Transaction
from infinito.runtime.problems import Conflict, NotFound
from infinito.runtime.translatable import _


def add(context: Context, new: NewContent, operator: str) -> ContentItem:
    with context.unit() as unit:
        item = items.pitched(items.created(new, unit.now), new.pitches, unit.policy.messages)
        _require_free(unit.tx, new.url)
        (content_id,) = contents.add_many(unit.tx, [item])
        unit.record_change(operator, "content.add", content_id)
        added = _shown(unit, content_id)
    if added.status == "pending":
        context.queues.hint(QUEUE, [content_hint(content_id)])
    return added


def edit(context: Context, content_id: int, change: ContentChange, operator: str) -> ContentItem:
    with context.unit() as unit:
        _require_free(unit.tx, change.url, content_id)
        before = _locked(unit.tx, content_id)
        after = items.pitched(items.edited(before, change), change.pitches, unit.policy.messages)
        if items.awaits_summary(after) and after.url != before.url:
            after = items.reopened(after, unit.now)  # which also takes it from a worker on the old page
        if after != before:
            contents.save(unit.tx, after)
            action = "content.archive" if after.status == "archived" != before.status else "content.edit"
            unit.record_change(operator, action, content_id, fields=sorted(change.given()))
        return _shown(unit, content_id)


def archive(context: Context, content_id: int, operator: str) -> ContentItem:
    """Take an item out of use. It is not deleted: what each lead has had must stay known."""
    return edit(context, content_id, ContentChange(status="archived"), operator)


def retry(context: Context, content_id: int, operator: str) -> ContentItem:
    """Summarise an item that still lacks its title or summary."""
    with context.unit() as unit:
        item = _locked(unit.tx, content_id)
        if items.is_complete(item):
            raise Conflict(_("This item already has a title and a summary."))
        if item.status in ("draft", "archived"):
            item = replace(item, becomes="draft")
        contents.save(unit.tx, items.reopened(item, unit.now))
        unit.record_change(operator, "content.retry", content_id)
        pending = _shown(unit, content_id)
    context.queues.hint(QUEUE, [content_hint(content_id)])
    return pending


def find(context: Context, content_id: int) -> ContentItem:
    with context.unit() as unit:
        return _shown(unit, content_id)


def listing(
    context: Context, *, status: Status | None = None, before: int | None = None, limit: int = 100
) -> ContentList:
    with context.unit() as unit:
        rows = contents.listing(unit.tx, status=status, before=before, limit=limit + 1)
        counts, policy = contents.counts(unit.tx), unit.policy.messages
    return ContentList(
        items=[_item(row, policy) for row in rows[:limit]],
        next=rows[limit - 1]["id"] if len(rows) > limit else None,
        counts={name: counts.get(name, 0) for name in get_args(Status)},
    )


def running_out(context: Context, *, within: int = 2, limit: int = 50) -> RunningOut:
    with context.unit() as unit:
        rows = contents.running_out(unit.tx, unit.today, within=within, limit=limit)
        active = contents.count_sendable(unit.tx, unit.today)
    return RunningOut(
        active=active,
        total=rows[0]["total"] if rows else 0,
        exhausted=rows[0]["exhausted"] if rows else 0,
        leads=[LeadRunningOut.model_validate(row) for row in rows],
    )


def _require_free(tx: Transaction, url: str | None, content_id: int | None = None) -> None:
    if url is None:
        return
    contents.lock_urls(tx)
    holders = contents.lock_by_article(tx, [url]).get(url, [])
    # An earlier release may have stored one article twice. Each copy can still be edited.
    is_one_of_them = any(item.id == content_id for item in holders)
    others = [item for item in holders if item.id != content_id and (item.url == url or not is_one_of_them)]
    if others:
        message = _("item %(id)s (%(status)s) already has it", id=others[0].id, status=others[0].status)
        raise Conflict(f"url: {message}", fields={"url": message})


def _locked(tx: Transaction, content_id: int) -> StoredContent:
    if item := contents.lock(tx, content_id):
        return item
    raise _unknown(content_id)


def _shown(unit: Unit, content_id: int) -> ContentItem:
    if rows := contents.listing(unit.tx, content_id=content_id):
        return _item(rows[0], unit.policy.messages)
    raise _unknown(content_id)


def _item(row: Row, policy: MessagePolicy) -> ContentItem:
    pitches = pitches_of(contents.content_of(row), policy)
    return ContentItem.model_validate(
        row | {"pitches": pitches, "pitches_by": row["pitches_by"] or "summary"}
    )


def _unknown(content_id: int) -> NotFound:
    return NotFound(_("No content has the id %(id)s.", id=content_id))
