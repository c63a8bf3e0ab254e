"""The pool's items and feeds, as an operator gives them and as the API shows them."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, model_validator
from urllib3.util import parse_url

from infinito.nurture.rules.content_links import without_tracking
from infinito.nurture.rules.policy import Cluster
from infinito.nurture.rules.words import fold, one_line
from infinito.nurture.shapes import Input, Output
from infinito.runtime.translatable import Quantity, _

Status = Literal["pending", "draft", "active", "archived", "failed"]
ChosenStatus = Literal["draft", "active", "archived"]

MAX_TITLE, MAX_SUMMARY, MAX_URL, MAX_TAG, MAX_TAGS, MAX_TEXT = 300, 2000, 2000, 60, 30, 100_000
MAX_PITCHES = 4

_BARE_HOST = re.compile(r"[\w-]+(?:\.[\w-]+)*\.[^\W\d_]{2,}(?:[/?#]|$)")


def web_url(text: str) -> str:
    """Return a link's one spelling. Its tracking tags go, because messages carry their own."""
    text = one_line(text)
    try:
        url = parse_url(f"https://{text}" if _BARE_HOST.match(text) else text)
        urlsplit(url.url)  # links are compared with this parser, which is stricter about an IPv6 address
    except ValueError:
        url = parse_url("")
    if url.scheme not in ("http", "https") or not re.fullmatch(r"[\w.-]+|\[.+\]", url.host or ""):
        raise ValueError(_("is not a web address such as https://example.com/artigo"))
    if url.auth:
        raise ValueError(_("holds a user name or password, which leads would see"))
    query = without_tracking(url.query or "")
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
Clusters = Annotated[list[Cluster], Field(max_length=6), AfterValidator(lambda given: sorted(set(given)))]


class NewPitch(Input):
    why: Annotated[str, Field(min_length=1, max_length=300)]
    """Completes "Separei um material…", as in "que mostra como curar a laje"."""
    question: Annotated[str, Field(min_length=1, max_length=200)]


class ShownPitch(Output):
    why: str
    question: str


class ContentChange(Input):
    """What is left out stays as it is. So does a null, except that it clears a date."""

    title: Title | None = None
    url: Url | None = None
    summary: Summary | None = None
    tags: Tags | None = None
    status: ChosenStatus | None = None
    send_from: date | None = None
    """The first day on which it may be sent."""
    send_until: date | None = None
    """The last one."""
    clusters: Clusters | None = None
    """Only leads of these clusters get it. Empty means all."""
    pitches: Annotated[list[NewPitch], Field(max_length=MAX_PITCHES)] | None = None
    """Empty means that they are made from the summary."""

    def given(self) -> dict[str, Any]:
        """Return the fields to set."""
        cleared = {name: None for name in ("send_from", "send_until") if name in self.model_fields_set}
        return cleared | self.model_dump(exclude_none=True)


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
    send_from: date | None
    send_until: date | None
    clusters: list[int]
    """Empty means all."""
    pitches: list[ShownPitch]
    pitches_by: str
    """`operator`, a model, or `summary` when they are made from the summary and follow it."""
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
    """Items that this lead could get today, and has not had."""


class RunningOut(Output):
    active: int
    """Items in the pool that can be sent today."""
    total: int
    """Leads in the cadence who have at most the given number of them left."""
    exhausted: int
    """Of those, how many have none."""
    leads: list[LeadRunningOut]
    """Fewest left first."""


class FieldChange(Output):
    field: str
    before: str
    after: str


class ImportedRow(Output):
    line: int
    url: str
    title: str
    outcome: Literal["added", "updated", "unchanged"]
    status: Status
    changes: list[FieldChange]
    """What the row changes in a known item."""
    kept: list[FieldChange]
    """What it would change with `overwrite`: an edit made in the pool, or an archived item's status."""


class ImportReport(Output):
    dry_run: bool
    added: int
    updated: int
    unchanged: int
    kept: int
    """Rows that differ from an edit made in the pool, which stays."""
    to_summarize: int
    """Of those added, how many lack a title or a summary."""
    rows: list[ImportedRow]
    remark: str | None = None
    """How dates that could be day first or month first were read."""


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
