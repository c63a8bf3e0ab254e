"""Turning one pending item into a finished one, under a lease. It fills only what a person left empty."""

from dataclasses import replace
from datetime import datetime, timedelta
from uuid import uuid4

from infinito.nurture.content import digests, items
from infinito.nurture.content.digests import Digest
from infinito.nurture.context import Context, Unit
from infinito.nurture.rules.pauses import blocking
from infinito.nurture.rules.policy import Policy
from infinito.nurture.store import contents, counts, error_messages, pauses
from infinito.nurture.store.contents import StoredContent
from infinito.nurture.writing.model import counted_model
from infinito.providers.articles.pages import Article, article_in
from infinito.providers.articles.web import Web
from infinito.providers.errors import NotNow, ProviderError, Refused
from infinito.providers.llm import Llm
from infinito.runtime.translatable import _

MAX_ATTEMPTS = 3
LEASE = timedelta(minutes=4)
RETRY_AFTER = timedelta(minutes=15)


def summarize(context: Context, web: Web, content_id: int) -> None:
    llm = context.llm()
    with context.unit() as unit:
        policy, item = unit.policy, _lease(unit, content_id, has_model=llm is not None)
    if item is None:
        return
    outcome: Digest | ProviderError
    try:
        article = digests.pasted(item.article) if item.article else article_in(web.get(item.url or ""))
        outcome = _digest(context, None if item.summary else llm, policy, item, article)
    except ProviderError as error:
        outcome = error
    with context.unit() as unit:
        if isinstance(outcome, ProviderError):
            error_messages.keep(unit.tx, str(outcome))
        current = contents.lock(unit.tx, content_id)
        if current and current.lease_token == item.lease_token:
            contents.save(unit.tx, _settled(current, outcome, unit.now))


def _lease(unit: Unit, content_id: int, *, has_model: bool) -> StoredContent | None:
    item, now = contents.lock(unit.tx, content_id), unit.now
    if item is None or item.next_look_at is None or item.next_look_at > now:
        return None
    if item.attempts >= MAX_ATTEMPTS:
        contents.save(unit.tx, items.closed(item, "failed", _("Reading the article stopped its worker.")))
        return None
    if has_model and not item.summary and (wait := _model_wait(unit)):
        contents.save(unit.tx, replace(item, next_look_at=wait[0], error=wait[1], lease_token=None))
        return None
    item = replace(item, attempts=item.attempts + 1, lease_token=uuid4(), next_look_at=now + LEASE)
    contents.save(unit.tx, item)
    return item


def _model_wait(unit: Unit) -> tuple[datetime, str] | None:
    """Until when the model may not be asked, and why. Waiting uses no attempt."""
    if counts.of(unit.tx, unit.today, "model_usd") >= unit.policy.model.daily_cap_usd:
        tomorrow = unit.calendar.midnight_after(unit.now)
        return tomorrow, _("Waiting for tomorrow: model.daily_cap_usd is spent.")
    if blocking(pauses.in_force(unit.tx, unit.now), ["model"], unit.now):
        return unit.now + RETRY_AFTER, _("Waiting: the model is paused.")
    return None


def _digest(
    context: Context, llm: Llm | None, policy: Policy, item: StoredContent, article: Article
) -> Digest:
    plain = digests.own_words(article, policy.messages)
    if not (item.summary or plain.summary) or not (item.title or plain.title):
        raise Refused(_("The page has no text to summarise. Give the item a title and a summary."))
    if llm is None:
        return plain
    try:
        written = digests.by_model(article, counted_model(context, llm, policy), policy.messages)
    except ProviderError as error:
        if isinstance(error, Refused) or item.attempts == MAX_ATTEMPTS:
            return plain
        raise NotNow(f"{error}.") from None
    return written._replace(title=written.title or plain.title, tags=written.tags or plain.tags)


def _settled(item: StoredContent, outcome: Digest | ProviderError, now: datetime) -> StoredContent:
    if isinstance(outcome, NotNow) and item.attempts < MAX_ATTEMPTS:
        return replace(
            item, error=str(outcome), lease_token=None, next_look_at=now + RETRY_AFTER * item.attempts
        )
    if isinstance(outcome, ProviderError):
        return items.closed(item, "failed", str(outcome))
    filled = replace(
        item,
        title=item.title or outcome.title,
        summary=item.summary or outcome.summary,
        tags=item.tags or outcome.tags,
        summarized_by=None if item.summary else outcome.by,
    )
    if outcome.pitches and not (item.summary or item.pitches):
        filled.pitches, filled.pitches_by = [pitch._asdict() for pitch in outcome.pitches], outcome.by
    return items.completed(filled)
