"""The content pool: its items, files, feeds, and who is about to run out."""

import base64
import binascii
from typing import Any, cast, get_args

from infinito.console import readers
from infinito.console.forms import shaped
from infinito.console.routing import Routes
from infinito.console.visit import HOME, Answer, Visit
from infinito.nurture.content import feeds, pool
from infinito.nurture.content.shapes import ContentChange, NewContent, NewFeed, Status
from infinito.nurture.shapes import Id
from infinito.runtime.problems import Invalid, NotFound
from infinito.runtime.translatable import _

routes = Routes()

PAGE_SIZE = 25
RUNNING_OUT_WITHIN = 2
POOL = f"{HOME}/content"
_FIELDS: dict[str, Any] = {"url": str, "title": str, "summary": str, "tags": readers.items, "status": str}
_EMPTY: dict[str, Any] = {"title": "", "summary": "", "tags": []}


@routes.page("/content")
def items(visit: Visit) -> Answer:
    status = visit.query.get("status")
    if status not in (None, *get_args(Status)):
        raise NotFound(_("There is no such page."))
    before = visit.query_number("before")
    found = pool.listing(visit.nurture, status=cast(Status | None, status), before=before, limit=PAGE_SIZE)
    return visit.page("content.html", pool=found, status=status)


@routes.page("/content/new", access="operator")
def new(visit: Visit) -> Answer:
    return visit.page("content_new.html")


@routes.action("/content/new", on=new)
def add(visit: Visit) -> Answer:
    values = visit.form.values(_FIELDS | {"text": str})
    if not values.keys() & {"url", "text"}:
        raise Invalid.field("url", _("give the item's url, or its text"))
    added = pool.add(visit.nurture, shaped(NewContent, values), visit.operator)
    return visit.go(f"{POOL}/items/{added.id}", visit.say("The item is added."))


@routes.action("/content/import", on=new)
def import_file(visit: Visit) -> Answer:
    """An upload is only checked. Its report carries the file, and sending that back imports it."""
    from infinito.nurture.content import importing  # the spreadsheet readers are slow to import

    try:
        checked = base64.urlsafe_b64decode(visit.form.text("checked").encode())
    except binascii.Error:
        checked = b""
    if not (data := checked or visit.form.files.get("file")):
        raise Invalid.field("file", _("choose a CSV or XLSX file that is not empty"))
    report = importing.import_file(visit.nurture, data, visit.operator, dry_run=not checked)
    if report.dry_run:
        return visit.page(
            "content_import.html", report=report, checked=base64.urlsafe_b64encode(data).decode()
        )
    notice = visit.say(
        "Imported: %(added)s new, %(updated)s updated.", added=report.added, updated=report.updated
    )
    return visit.go(POOL, notice)


@routes.page("/content/items/<content_id>")
def item(visit: Visit, content_id: Id) -> Answer:
    return visit.page("content_item.html", item=pool.find(visit.nurture, content_id))


@routes.action("/content/items/<content_id>", on=item)
def edit(visit: Visit, content_id: Id) -> Answer:
    emptied = {name: empty for name, empty in _EMPTY.items() if name in visit.form.typed}
    change = shaped(ContentChange, emptied | visit.form.values(_FIELDS))
    pool.edit(visit.nurture, content_id, change, visit.operator)
    return visit.go(visit.here(), visit.say("The item is saved."))


@routes.action("/content/items/<content_id>/retry", on=item)
def retry(visit: Visit, content_id: Id) -> Answer:
    pool.retry(visit.nurture, content_id, visit.operator)
    return visit.go(visit.here(), visit.say("The item will be summarised again."))


@routes.page("/content/running-out")
def running_out(visit: Visit) -> Answer:
    found = pool.running_out(visit.nurture, within=RUNNING_OUT_WITHIN)
    return visit.page("content_running_out.html", found=found, within=RUNNING_OUT_WITHIN)


@routes.page("/content/feeds")
def feed_list(visit: Visit) -> Answer:
    return visit.page("content_feeds.html", feeds=feeds.listing(visit.nurture))


@routes.action("/content/feeds", on=feed_list)
def add_feed(visit: Visit) -> Answer:
    feeds.add(visit.nurture, shaped(NewFeed, visit.form.values({"url": str})), visit.operator)
    return visit.go(visit.here(), visit.say("The feed is added."))


@routes.action("/content/feeds/<feed_id>/poll", on=feed_list)
def poll_feed(visit: Visit, feed_id: Id) -> Answer:
    feeds.poll_now(visit.nurture, feed_id, visit.operator)
    return visit.go(visit.here(), visit.say("The feed is being checked."))


@routes.action("/content/feeds/<feed_id>/remove", on=feed_list)
def remove_feed(visit: Visit, feed_id: Id) -> Answer:
    feeds.remove(visit.nurture, feed_id, visit.operator)
    return visit.go(visit.here(), visit.say("The feed is removed. Its items stay in the pool."))
