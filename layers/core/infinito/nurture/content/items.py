"""What adding, editing and summarising do to one item. No I/O."""

from dataclasses import replace
from datetime import datetime
from urllib.parse import urlsplit

from infinito.nurture.content.shapes import ContentChange, NewContent, NewPitch
from infinito.nurture.rules.message_policy import MessagePolicy
from infinito.nurture.rules.text_checks import STYLE_FAULTS
from infinito.nurture.store.contents import StoredContent
from infinito.nurture.writing.pitches import faults_of, written_pitch
from infinito.providers.articles.guard import is_plainly_private
from infinito.runtime.problems import Invalid
from infinito.runtime.translatable import _, joined

BY_OPERATOR = "operator"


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
        send_from=new.send_from,
        send_until=new.send_until,
        clusters=new.clusters or [],
    )
    _require_dates_in_order(item)
    if new.status == "active" and not new.url:
        raise Invalid.field("url", _("an active item needs one, since messages link to it"))
    if new.status == "archived":
        return closed(item, "archived")
    return completed(item) if is_complete(item) else reopened(item, now)


def edited(item: StoredContent, change: ContentChange) -> StoredContent:
    given = {name: value for name, value in change.given().items() if name not in ("status", "pitches")}
    after = replace(item, **given)
    _require_dates_in_order(after)
    if after.summary != item.summary:
        after.summarized_by = None
        if after.pitches_by != BY_OPERATOR:  # the model's were about the earlier summary
            after.pitches, after.pitches_by = [], None
    is_kept_back = item.status == "pending" and change.status == "draft"
    if is_kept_back:  # its summarising goes on
        after.becomes = "draft"
    if is_kept_back or (change.status is None and awaits_summary(item)):
        return completed(after) if is_complete(after) else after
    status = change.status or item.status
    for name in ("title", "summary", "url") if status == "active" else ():
        if not getattr(after, name):
            raise Invalid.field(name, _("an active item needs one"))
    return closed(after, status)


def pitched(item: StoredContent, given: list[NewPitch] | None, policy: MessagePolicy) -> StoredContent:
    """Return the item with an operator's pitches, which must pass the checks that bind every writer."""
    if given is None:
        return item
    pitches = [written_pitch(pitch.why, pitch.question) for pitch in given]
    for place, pitch in enumerate(pitches):
        if faults := [fault for fault in faults_of(pitch, policy) if fault not in STYLE_FAULTS]:
            raise Invalid.field(f"pitches.{place}", joined(fault.explanation for fault in faults))
    return replace(
        item, pitches=[pitch._asdict() for pitch in pitches], pitches_by=BY_OPERATOR if pitches else None
    )


def _require_dates_in_order(item: StoredContent) -> None:
    if item.send_from and item.send_until and item.send_until < item.send_from:
        raise Invalid.field("send_until", _("is before the first day"))


def awaits_summary(item: StoredContent) -> bool:
    return item.status in ("pending", "failed")


def is_complete(item: StoredContent) -> bool:
    return bool(item.title and item.summary)


def completed(item: StoredContent) -> StoredContent:
    """Return the item with its wait ended. Bare text stays a draft until it has a URL to link to."""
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
