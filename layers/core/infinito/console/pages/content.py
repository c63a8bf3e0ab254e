"""The content pool: its items, files, feeds, and who is about to run out."""

import base64
import binascii
import re

from infinito.console import content_form
from infinito.console.forms import shaped
from infinito.console.request import HOME, Answer, PageRequest
from infinito.console.routing import Routes
from infinito.nurture.content import feeds, pool
from infinito.nurture.content.shapes import ContentChange, NewContent, NewFeed, Status
from infinito.nurture.shapes import Id
from infinito.runtime.problems import Invalid
from infinito.runtime.translatable import _

routes = Routes()

PAGE_SIZE = 25
RUNNING_OUT_WITHIN = 2
POOL = f"{HOME}/content"


@routes.page("/content")
def items(request: PageRequest) -> Answer:
    status, before = request.query_as("status", Status), request.query_number("before")
    found = pool.listing(request.nurture, status=status, before=before, limit=PAGE_SIZE)
    return request.page("content.html", pool=found, status=status)


@routes.page("/content/new", access="operator")
def new(request: PageRequest) -> Answer:
    return request.page("content_new.html")


@routes.action("/content/new", on=new)
def add(request: PageRequest) -> Answer:
    values = content_form.new_item(request.form)
    if not values.keys() & {"url", "text"}:
        raise Invalid.field("url", _("give the item's url, or its text"))
    added = pool.add(request.nurture, shaped(NewContent, values), request.operator)
    return request.go(f"{POOL}/items/{added.id}", request.say("The item is added."))


@routes.action("/content/import", on=new)
def import_file(request: PageRequest) -> Answer:
    """Check an upload, or import it when its report, which carries the file, is sent back."""
    from infinito.nurture.content import importing  # the spreadsheet readers are slow to import

    try:
        checked = base64.urlsafe_b64decode(request.form.text("checked").encode())
    except binascii.Error:
        checked = b""
    if not (data := checked or request.form.files.get("file")):
        raise Invalid.field("file", _("choose a CSV or XLSX file that is not empty"))
    report = importing.import_file(
        request.nurture,
        data,
        request.operator,
        dry_run=not checked,
        overwrite=bool(request.form.text("overwrite")),
    )
    if report.dry_run:
        return request.page(
            "content_import.html", report=report, checked=base64.urlsafe_b64encode(data).decode()
        )
    notice = request.say(
        "Imported: %(added)s new, %(updated)s updated.", added=report.added, updated=report.updated
    )
    return request.go(POOL, notice)


@routes.page("/content/items/<content_id>")
def item(request: PageRequest, content_id: Id) -> Answer:
    found = pool.find(request.nurture, content_id)
    return request.page("content_item.html", item=found, shown=content_form.shown(found))


@routes.action("/content/items/<content_id>", on=item)
def edit(request: PageRequest, content_id: Id) -> Answer:
    change = shaped(ContentChange, content_form.changes(request.form))
    pool.edit(request.nurture, content_id, change, request.operator)
    return request.go(request.here(), request.say("The item is saved."))


@routes.action("/content/items/<content_id>/retry", on=item)
def retry(request: PageRequest, content_id: Id) -> Answer:
    pool.retry(request.nurture, content_id, request.operator)
    return request.go(request.here(), request.say("The item will be summarised again."))


@routes.action("/content/drafts", on=items)
def decide_on_drafts(request: PageRequest) -> Answer:
    """Activate or archive the ticked items. One that is refused does not stop the rest."""
    change = shaped(ContentChange, {"status": request.form.text("status")})
    chosen = [int(text) for text in request.form.all("selected") if re.fullmatch("[0-9]{1,18}", text)]
    if not chosen:
        raise Invalid(_("Select at least one draft."))
    refusals: dict[str, str] = {}
    for content_id in chosen:
        try:
            pool.edit(request.nurture, content_id, change, request.operator)
        except Invalid:
            item = pool.find(request.nurture, content_id)
            refusals[item.title or f"#{item.id}"] = _("needs a link, a title and a summary to be active")
    notice = request.say("Items changed: %(count)s.", count=len(chosen) - len(refusals))
    if refusals:
        request.session.notice = notice
        raise Invalid("", fields=refusals)
    return request.go(request.here(), notice)


@routes.page("/content/running-out")
def running_out(request: PageRequest) -> Answer:
    page = request.query_number("page", 100_000) or 1
    found = pool.running_out(request.nurture, within=RUNNING_OUT_WITHIN, limit=page * PAGE_SIZE)
    del found.leads[: (page - 1) * PAGE_SIZE]
    following = page + 1 if page * PAGE_SIZE < found.total else None
    return request.page(
        "content_running_out.html", found=found, within=RUNNING_OUT_WITHIN, following=following
    )


@routes.page("/content/feeds")
def feed_list(request: PageRequest) -> Answer:
    return request.page("content_feeds.html", feeds=feeds.listing(request.nurture))


@routes.action("/content/feeds", on=feed_list)
def add_feed(request: PageRequest) -> Answer:
    feeds.add(request.nurture, shaped(NewFeed, request.form.values({"url": str})), request.operator)
    return request.go(request.here(), request.say("The feed is added."))


@routes.action("/content/feeds/<feed_id>/poll", on=feed_list)
def poll_feed(request: PageRequest, feed_id: Id) -> Answer:
    feeds.poll_now(request.nurture, feed_id, request.operator)
    return request.go(request.here(), request.say("The feed is being checked."))


@routes.action("/content/feeds/<feed_id>/remove", on=feed_list)
def remove_feed(request: PageRequest, feed_id: Id) -> Answer:
    feeds.remove(request.nurture, feed_id, request.operator)
    return request.go(request.here(), request.say("The feed is removed. Its items stay in the pool."))
