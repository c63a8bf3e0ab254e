"""The pool's items and feeds, as an operator gives them and as the API shows them."""

import re
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator
from urllib3.util import parse_url

from infinito.nurture.rules.words import fold, one_line
from infinito.nurture.shapes import Input, Output
from infinito.runtime.translatable import Quantity, _

Status = Literal["pending", "draft", "active", "archived", "failed"]
ChosenStatus = Literal["draft", "active", "archived"]

MAX_TITLE, MAX_SUMMARY, MAX_URL, MAX_TAG, MAX_TAGS, MAX_TEXT = 300, 2000, 2000, 60, 30, 100_000

_BARE_HOST = re.compile(r"[\w-]+(?:\.[\w-]+)*\.[^\W\d_]{2,}(?:[/?#]|$)")


def web_url(text: str) -> str:
    """One spelling for each link. Its UTM tags go, because messages carry their own."""
    text = one_line(text)
    try:
        url = parse_url(f"https://{text}" if _BARE_HOST.match(text) else text)
    except ValueError:
        url = parse_url("")
    if url.scheme not in ("http", "https") or not re.fullmatch(r"[\w.-]+|\[.+\]", url.host or ""):
        raise ValueError(_("is not a web address such as https://example.com/artigo"))
    if url.auth:
        raise ValueError(_("holds a user name or password, which leads would see"))
    query = "&".join(part for part in (url.query or "").split("&") if not part.lower().startswith("utm_"))
    spelt = url._replace(query=query or None).url
    if len(spelt) > MAX_URL:
        raise ValueError(_("is longer than %(most)s characters", most=Quantity(MAX_URL)))
    return spelt


def distinct_tags(tags: Iterable[str]) -> list[str]:
    spellings: dict[str, str] = {}
    for tag in map(one_line, tags):
        spellings.setdefault(fold(tag), tag)
    return [tag for folded, tag in spellings.items() if folded]


Url = Annotated[str, Field(max_length=MAX_URL), AfterValidator(web_url)]
Title = Annotated[str, Field(max_length=MAX_TITLE), AfterValidator(one_line)]
Summary = Annotated[str, Field(max_length=MAX_SUMMARY), AfterValidator(one_line)]
Tags = Annotated[
    list[Annotated[str, Field(max_length=MAX_TAG)]], Field(max_length=MAX_TAGS), AfterValidator(distinct_tags)
]


class ContentChange(Input):
    """What is left out, or null, stays as it is."""

    title: Title | None = None
    url: Url | None = None
    summary: Summary | None = None
    tags: Tags | None = None
    status: ChosenStatus | None = None


class NewContent(ContentChange):
    """With a title and a summary it is ready at once. Otherwise it is `pending` until it is summarised."""

    text: Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(str.strip)] | None = None
    """The article itself, to summarise in place of the page at `url`."""

    @model_validator(mode="after")
    def _has_a_source(self) -> Self:
        if not self.url and not self.text:
            raise ValueError(_("give the item's url, or its text"))
        return self


class ContentItem(Output):
    id: int
    status: Status
    """Only `active` items are sent."""
    title: str
    url: str | None
    summary: str
    tags: list[str]
    created_at: datetime
    summarized_by: str | None
    """A model, or `page` for the article's own words. Null when a person wrote the summary."""
    error: str | None
    """Why the last try to summarise it failed."""
    feed_id: int | None
    sent: int
    """Messages that carried it."""
    replies: int
    """Of those, how many were answered."""


class ContentList(Output):
    items: list[ContentItem]
    """Newest first."""
    next: int | None
    """Pass it as `before` for the following page."""
    counts: dict[Status, int]
    """Of the whole pool."""


class LeadRunningOut(Output):
    person_id: int
    name: str
    cluster: int | None
    left: int
    """Active items that this lead has not had."""


class RunningOut(Output):
    active: int
    """Items in the pool that can be sent."""
    total: int
    """Leads in the cadence who have at most the given number of them left."""
    exhausted: int
    """Of those, how many have none."""
    leads: list[LeadRunningOut]
    """Fewest left first."""


class ImportedRow(Output):
    line: int
    url: str
    title: str
    outcome: Literal["added", "updated", "unchanged"]
    status: Status


class ImportReport(Output):
    dry_run: bool
    added: int
    updated: int
    unchanged: int
    to_summarize: int
    """Of those added, how many lack a title or a summary."""
    rows: list[ImportedRow]


class NewFeed(Input):
    url: Url


class Feed(Output):
    id: int
    url: str
    polled_at: datetime | None
    error: str | None
    """Why the last poll failed."""
    items: int
    """How many articles it has brought."""
