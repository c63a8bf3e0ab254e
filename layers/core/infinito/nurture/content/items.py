"""What adding, editing and summarising do to one item. No I/O."""

from dataclasses import replace
from datetime import datetime
from urllib.parse import urlsplit

from infinito.nurture.content.shapes import ContentChange, NewContent
from infinito.nurture.store.contents import StoredContent
from infinito.providers.articles.guard import is_plainly_private
from infinito.runtime.problems import Invalid
from infinito.runtime.translatable import _


def created(new: NewContent, now: datetime) -> StoredContent:
    item = StoredContent(
        status="pending",
        title=new.title or "",
        url=new.url,
        summary=new.summary or "",
        tags=new.tags or [],
        created_at=now,
        article=new.text or None,
        becomes="draft" if new.status == "draft" else "active",
    )
    if new.status == "active" and not new.url:
        raise Invalid.field("url", _("an active item needs one, since messages link to it"))
    if new.status == "archived":
        return closed(item, "archived")
    return completed(item) if is_complete(item) else reopened(item, now)


def edited(item: StoredContent, change: ContentChange) -> StoredContent:
    after = replace(item, **change.model_dump(exclude_none=True, exclude={"status"}))
    if after.summary != item.summary:
        after.summarized_by = None
    awaits_summary = item.status in ("pending", "failed")
    if change.status is None and awaits_summary:
        return completed(after) if is_complete(after) else after
    status = change.status or item.status
    for name in ("title", "summary", "url") if status == "active" else ():
        if not getattr(after, name):
            raise Invalid.field(name, _("an active item needs one"))
    return closed(after, status)


def is_complete(item: StoredContent) -> bool:
    return bool(item.title and item.summary)


def completed(item: StoredContent) -> StoredContent:
    """A message links to its item, so one that came as bare text is a draft until it has a URL."""
    return closed(replace(item, article=None), item.becomes if item.url else "draft")


def closed(item: StoredContent, status: str, error: str | None = None) -> StoredContent:
    return replace(item, status=status, error=error, lease_token=None, next_look_at=None)


def reopened(item: StoredContent, now: datetime) -> StoredContent:
    if not item.article:
        require_public(item.url or "")
    return replace(item, status="pending", error=None, attempts=0, lease_token=None, next_look_at=now)


def require_public(url: str) -> None:
    if is_plainly_private(urlsplit(url).hostname or ""):
        raise Invalid.field("url", _("is not a public address, so it is not fetched"))
