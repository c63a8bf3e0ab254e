"""From a released touch to a checked draft."""

from dataclasses import dataclass, replace
from functools import partial

from infinito.nurture.cadence import booking
from infinito.nurture.context import Context, Unit
from infinito.nurture.outreach import gating
from infinito.nurture.outreach.waiting import defer, wait
from infinito.nurture.rules.cadence import alternates
from infinito.nurture.rules.content import Content
from infinito.nurture.rules.gate import Facts, draft_expiry
from infinito.nurture.rules.pauses import NEXT_TICK, probing
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.review import needs_review
from infinito.nurture.rules.touch import Kind, State, Touch
from infinito.nurture.store import content_uses, counts, leads, pauses, touches
from infinito.nurture.writing.brief import Brief, brief_for
from infinito.nurture.writing.writer import Choice, Draft, Writer
from infinito.providers.errors import AccountFault, NotNow, ProviderError
from infinito.sending.links import with_utm


@dataclass(frozen=True, slots=True)
class _Assignment:
    touch: Touch
    policy: Policy
    brief: Brief
    contents: list[Content]
    is_probe: bool


def compose(context: Context, touch_id: str) -> None:
    claimed = gating.claim(context, touch_id, State.SCHEDULED)
    if claimed is None:
        return
    llm = context.llm()
    assignment = gating.through_gate(context, claimed, "compose", partial(_assign, has_model=llm is not None))
    if assignment is None:
        return
    touch, policy = assignment.touch, assignment.policy
    model_gave_up = llm is not None and touch.attempts >= policy.touches.max_attempts
    writer = Writer(None if model_gave_up else llm, policy, partial(_spend, context, touch))
    try:
        choice = None
        if touch.kind is Kind.NURTURE and (choice := _choose(context, writer, assignment)) is None:
            return
        draft = writer.write(assignment.brief, choice)
    except ProviderError as error:
        _model_failed(context, touch, error)
        return
    if model_gave_up:
        draft = replace(draft, fallback=Reason.MODEL_UNAVAILABLE)
    if _store(context, assignment, choice, draft) is State.READY:
        context.queues.hint("dispatch", [touch.id])


def _assign(unit: Unit, facts: Facts, *, has_model: bool) -> _Assignment | None:
    tx, lead, touch, policy = unit.tx, facts.lead, facts.touch, unit.policy
    booking.refresh_cluster(unit, lead)
    kind = touch.kind if alternates(lead, lead.cluster, policy.cadence) else Kind.NURTURE
    if (kind, lead.cluster, None) != (touch.kind, touch.cluster, touch.content_id):
        content_uses.free(tx, lead.person_id, touch.id)  # what an earlier attempt reserved
        touch.kind, touch.cluster, touch.content_id = kind, lead.cluster, None
        touches.save(tx, touch)

    contents = content_uses.unused_by(tx, lead) if kind is Kind.NURTURE else []
    if kind is Kind.NURTURE and not contents:
        booking.close(unit, lead, touch, State.SKIPPED, Reason.POOL_EXHAUSTED)
        return None
    if has_model and counts.of(tx, unit.today, "model_usd") >= policy.model.daily_cap_usd:
        pauses.begin(tx, "model", Reason.BUDGET_SPENT, unit.now, until=unit.calendar.midnight_after(unit.now))
        wait(unit, touch, Reason.BUDGET_SPENT, unit.now + NEXT_TICK)
        return None
    brief = brief_for(lead, touch, touches.recent_texts(tx, lead.person_id))
    return _Assignment(touch, policy, brief, contents, probing(facts.pauses, ["model"]))


def _choose(context: Context, writer: Writer, assignment: _Assignment) -> Choice | None:
    """Choose and reserve. When the lead's other channel has just taken the item, choose again."""
    contents = assignment.contents
    while True:
        choice = writer.choose(assignment.brief, contents)
        with context.unit(assignment.policy) as unit:
            if (locked := touches.lock_leased(unit.tx, assignment.touch)) is None:
                return None
            lead, touch = locked
            if content_uses.reserve(unit.tx, lead.person_id, choice.content.id, touch.id):
                touch.content_id = choice.content.id
                touches.save(unit.tx, touch)
                return choice
            if not (contents := content_uses.unused_by(unit.tx, lead)):
                booking.close(unit, lead, touch, State.SKIPPED, Reason.POOL_EXHAUSTED)
                return None


def _store(context: Context, assignment: _Assignment, choice: Choice | None, draft: Draft) -> State | None:
    with context.unit() as unit:
        if (locked := touches.lock_leased(unit.tx, assignment.touch)) is None:
            return None
        lead, touch = locked
        if choice and choice.lead_type not in (None, lead.lead_type):
            lead.lead_type = choice.lead_type
            leads.save(unit.tx, lead)
        touch.subject, touch.body, touch.link = draft.subject, draft.body, _link(unit.policy, touch, choice)
        touch.writer, touch.model, touch.prompt_version = draft.writer, draft.model, draft.prompt_version
        touch.drafted_at, touch.lease_token, touch.deferrals = unit.now, None, 0
        if needs_review(touch, unit.policy.review):
            touch.state, touch.reason = State.REVIEW, Reason.HELD_FOR_REVIEW
            touch.next_look_at = draft_expiry(touch, unit.policy)
        else:
            touch.state, touch.reason, touch.next_look_at = State.READY, Reason.DRAFTED, unit.now
        touches.save_decision(
            unit.tx,
            touch,
            unit.now,
            writer=draft.writer,
            fallback=draft.fallback,
            content_id=touch.content_id,
        )
        if assignment.is_probe:
            pauses.end_probed(unit.tx, "model")
        return touch.state


def _link(policy: Policy, touch: Touch, choice: Choice | None) -> str | None:
    if choice is None or not choice.content.url:
        return None
    messages = policy.messages
    return with_utm(
        choice.content.url, source=messages.utm_source, medium=touch.channel, campaign=messages.utm_campaign
    )


def _spend(context: Context, touch: Touch, usd: float) -> None:
    if usd:
        with context.unit() as unit:
            touches.add_cost(unit.tx, touch.id, usd)
            counts.add(unit.tx, unit.today, "model_usd", usd)


def _model_failed(context: Context, claimed: Touch, error: ProviderError) -> None:
    """Only a call that got no answer uses an attempt. With none left, the template writer takes over."""
    with context.unit() as unit:
        if locked := touches.lock_leased(unit.tx, claimed):
            touch = locked[1]
            touch.attempts += not isinstance(error, NotNow | AccountFault)
            retry_after = error.retry_after if isinstance(error, NotNow) else None
            defer(unit, touch, Reason.MODEL_UNAVAILABLE, cause=str(error), retry_after=retry_after)
        if isinstance(error, AccountFault):
            pauses.begin(unit.tx, "model", Reason.ACCOUNT_FAULT, unit.now, probe=True, detail=str(error))
