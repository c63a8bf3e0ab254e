"""The content pool and its feeds."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query

from infinito.nurture.api.common import Before, Items, Limit, PathId, Routes
from infinito.nurture.content import feeds, importing, pool
from infinito.nurture.content.shapes import (
    ContentChange,
    ContentItem,
    ContentList,
    Feed,
    ImportReport,
    NewContent,
    NewFeed,
    RunningOut,
    Status,
)
from infinito.runtime.http import body_bytes
from infinito.runtime.problems import UnsupportedMediaType

router = Routes()


@router.get("/content", summary="List the pool, with each item's use and replies")
def list_content(status: Status | None = None, before: Before = None, limit: Limit = 100) -> ContentList:
    return pool.listing(router.nurture, status=status, before=before, limit=limit)


@router.post("/content", summary="Add an item")
def add_content(body: NewContent) -> ContentItem:
    return pool.add(router.nurture, body, router.operator)


@router.post(
    "/content/import",
    summary="Import a content file",
    description="The body is the CSV or XLSX file itself, as application/octet-stream.",
)
def import_content(
    dry_run: bool = False,
    overwrite: Annotated[
        bool, Query(description="Undo edits made in the pool, and revive archived items.")
    ] = False,
) -> ImportReport:
    request = router.current_event
    is_form = request.headers.get("content-type", "").lower().startswith("multipart/")
    # API Gateway reads a text/* body as UTF-8, which ruins the accents of a file that Excel saved.
    is_mangled = not request.is_base64_encoded and "\N{REPLACEMENT CHARACTER}" in (request.body or "")
    if is_form or is_mangled:
        raise UnsupportedMediaType("Send the file itself as the body, as application/octet-stream.")
    return importing.import_file(
        router.nurture, body_bytes(request), router.operator, dry_run=dry_run, overwrite=overwrite
    )


@router.get("/content/running-out", summary="Leads who are about to run out of content")
def list_running_out(
    within: Annotated[int, Query(ge=0, le=1000, description="The most items that a lead has left.")] = 2,
    limit: Limit = 50,
) -> RunningOut:
    return pool.running_out(router.nurture, within=within, limit=limit)


@router.get("/content/<content_id>", summary="Read an item")
def read_content(content_id: PathId) -> ContentItem:
    return pool.find(router.nurture, content_id)


@router.patch("/content/<content_id>", summary="Edit an item, or change its status")
def edit_content(content_id: PathId, body: ContentChange) -> ContentItem:
    return pool.edit(router.nurture, content_id, body, router.operator)


@router.delete("/content/<content_id>", summary="Archive an item")
def archive_content(content_id: PathId) -> ContentItem:
    return pool.archive(router.nurture, content_id, router.operator)


@router.post("/content/<content_id>/retry", summary="Try again to summarise an item")
def retry_content(content_id: PathId) -> ContentItem:
    return pool.retry(router.nurture, content_id, router.operator)


@router.get("/feeds", summary="List the feeds")
def list_feeds() -> Items[Feed]:
    return Items(items=feeds.listing(router.nurture))


@router.post("/feeds", summary="Save a feed")
def add_feed(body: NewFeed) -> Feed:
    return feeds.add(router.nurture, body, router.operator)


@router.post("/feeds/<feed_id>/poll", summary="Poll a feed now")
def poll_feed(feed_id: PathId) -> Feed:
    return feeds.poll_now(router.nurture, feed_id, router.operator)


@router.delete("/feeds/<feed_id>", summary="Remove a feed")
def remove_feed(feed_id: PathId) -> Items[Feed]:
    feeds.remove(router.nurture, feed_id, router.operator)
    return list_feeds()
