"""Turns an article into a pool item, and polls feeds."""

from dataclasses import dataclass
from typing import Any

from infinito.nurture.content.summarizing import summarize
from infinito.nurture.context import Context
from infinito.providers.articles.web import Web
from infinito.runtime.clock import Clock
from infinito.runtime.entry import Event, LambdaContext, entry_point
from infinito.runtime.queues import process_hints
from infinito.runtime.settings import Settings


def _poll(context: Context, web: Web, feed_id: int) -> None:
    from infinito.nurture.content.polling import poll  # a feed's parser is slow to load

    poll(context, web, feed_id)


WORK = {"content": summarize, "feed": _poll}


@dataclass
class Deps:
    context: Context
    web: Web


def wire(settings: Settings, clock: Clock) -> Deps:
    return Deps(Context.wire(settings, clock), Web())


def handle(event: Event, context: LambdaContext, deps: Deps) -> dict[str, Any]:
    def follow(hint: str) -> None:
        subject, _, subject_id = hint.partition(":")
        WORK[subject](deps.context, deps.web, int(subject_id))

    return process_hints(event, follow)


handler = entry_point(wire, handle)
