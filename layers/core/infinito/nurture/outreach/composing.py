"""Takes a released touch to a checked draft."""

from typing import NamedTuple

from infinito.nurture.cadence import booking
from infinito.nurture.context import Context, Unit
from infinito.nurture.outreach import rereading
from infinito.nurture.outreach.gating import pass_gate
from infinito.nurture.outreach.waiting import defer, hold_for_review, wait
from infinito.nurture.rules.cadence import alternates
from infinito.nurture.rules.content import Content
from infinito.nurture.rules.draft_sources import DraftSources, lead_digest
from infinito.nurture.rules.gate import Facts
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.pauses import NEXT_TICK, probing
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.review import reason_for_review
from infinito.nurture.rules.touch import Kind, State, Touch
from infinito.nurture.store import content_uses, counts, drafts, leads, pauses, touches
from infinito.nurture.writing.brief import Brief, brief_for
from infinito.nurture.writing.writer import Choice, Draft, NothingNewToSay, Writer
from infinito.providers.errors import AccountFault, NotNow, ProviderError
from infinito.providers.llm import Llm
from infinito.sending.utm import with_utm


class _Assignment(NamedTuple):
    touch: Touch
    policy: Policy
    brief: Brief
    contents: list[Content]
    sources: DraftSources  # but for the item, which is still to be chosen
    is_probe: bool
    costs_usd: list[float]


def compose(context: Context, touch_id: str) -> None:
    """Lease the touch, read its person again, pass the gate, write, and store the draft.

    Nothing leaves here, so no commit waits for the disk: a draft that a crash takes is written again.
    """
    llm = context.llm()
    with context.unit(durable=False) as unit:
        locked = touches.lock_with_lead(unit.tx, touch_id)
        if locked is None or not locked[1].take_lease(State.SCHEDULED, unit.today, unit.now):
            return  # the hint is late or repeated
        lead, leased = locked
        leased.state, leased.reason = State.COMPOSING, Reason.RELEASED
        touches.save_decision(unit.tx, leased, unit.now)
        # One that was put off before may still have to wait, which is found out without spending tokens.
        if leased.crm_read_at and not pass_gate(unit, lead, leased, "compose"):
            return
        reread = rereading.plan(unit, lead, leased)

    if not rereading.fetch(context, reread):
        return

    with context.unit(durable=False) as unit:
        if (locked := touches.lock_leased(unit.tx, leased)) is None:
            return
        rereading.conclude(unit, reread, locked[1])
        facts = pass_gate(unit, *locked, "compose")
        if facts is None or (assignment := _assign(unit, facts, has_model=llm is not None)) is None:
            return

    written = _write(llm, assignment)

    with context.unit(assignment.policy, durable=False) as unit:
        locked = touches.lock_leased(unit.tx, leased)
        is_ready = locked is not None and _store(unit, *locked, assignment, written)
        _account_for_model(unit, assignment, written)
    if is_ready:
        context.queues.hint("dispatch", [leased.id])


def _assign(unit: Unit, facts: Facts, *, has_model: bool) -> _Assignment | None:
    """Gather what the writer needs, unless the pool or the model's budget has run out."""
    tx, lead, touch, policy = unit.tx, facts.lead, facts.touch, unit.policy
    booking.refresh_cluster(unit, lead)
    stored = (touch.kind, touch.cluster, touch.content_id)
    if touch.content_id:  # what an earlier attempt reserved
        content_uses.free(tx, lead.person_id, touch.id)
    touch.kind = touch.kind if alternates(lead, lead.cluster, policy.cadence) else Kind.NURTURE
    touch.cluster, touch.content_id = lead.cluster, None

    contents = content_uses.unused_by(tx, lead, unit.today) if touch.kind is Kind.NURTURE else []
    if touch.kind is Kind.NURTURE and not contents:
        booking.close(unit, lead, touch, State.SKIPPED, Reason.POOL_EXHAUSTED)
        return None
    if has_model and counts.of(tx, unit.today, "model_usd") >= policy.model.daily_cap_usd:
        pauses.begin(tx, "model", Reason.BUDGET_SPENT, unit.now, until=unit.calendar.midnight_after(unit.now))
        wait(unit, touch, Reason.BUDGET_SPENT, unit.now + NEXT_TICK)
        return None
    if (touch.kind, touch.cluster, touch.content_id) != stored:
        touches.save(tx, touch)
    past = drafts.correspondence(tx, touch, unit.today)
    brief = brief_for(lead, touch, past)
    sources = DraftSources(lead_digest=lead_digest(lead, touch), replaces_edit=past.replaces_edit)
    return _Assignment(
        touch, policy, brief, contents, sources, probing(facts.pauses, ["model"]), costs_usd=[]
    )


_Written = tuple[Choice | None, Draft] | ProviderError | NothingNewToSay


def _write(llm: Llm | None, assignment: _Assignment) -> _Written:
    """Choose an item and write. Once the model has used up the attempts, the templates do it."""
    touch, policy, brief = assignment.touch, assignment.policy, assignment.brief
    model_gave_up = llm is not None and touch.attempts >= policy.touches.max_attempts
    writer = Writer(None if model_gave_up else llm, policy, assignment.costs_usd.append)
    try:
        choice = writer.choose(brief, assignment.contents) if touch.kind is Kind.NURTURE else None
        draft = writer.write(brief, choice)
    except (ProviderError, NothingNewToSay) as error:
        return error
    return choice, draft._replace(fallback=Reason.MODEL_UNAVAILABLE) if model_gave_up else draft


def _store(unit: Unit, lead: Lead, touch: Touch, assignment: _Assignment, written: _Written) -> bool:
    """Store the draft, or put the touch off. Return whether it is ready to send."""
    touch.crm_read_at = assignment.touch.crm_read_at
    if isinstance(written, ProviderError):
        touch.attempts += not isinstance(written, NotNow | AccountFault)  # only a call that got no answer
        retry_after = written.retry_after if isinstance(written, NotNow) else None
        defer(unit, touch, Reason.MODEL_UNAVAILABLE, cause=str(written), retry_after=retry_after)
        return False
    if isinstance(written, NothingNewToSay):
        booking.close(unit, lead, touch, State.SKIPPED, Reason.WORDING_EXHAUSTED)
        return False
    choice, draft = written
    if choice:
        if not content_uses.reserve(unit.tx, lead.person_id, choice.content.id, touch.id):
            wait(unit, touch, Reason.DRAFT_STALE, unit.now)  # the lead's other channel has just taken it
            return False
        touch.content_id = choice.content.id
        if choice.lead_type not in (None, lead.lead_type):
            lead.lead_type = choice.lead_type
            leads.save(unit.tx, lead)
    touch.subject, touch.body, touch.link = draft.subject, draft.body, _link(unit.policy, touch, choice)
    touch.writer, touch.model, touch.prompt_version = draft.writer, draft.model, draft.prompt_version
    touch.drafted_at, touch.lease_token, touch.deferrals = unit.now, None, 0
    sources = assignment.sources._replace(content_version=choice.content.version if choice else None)
    drafts.record(unit.tx, touch, sources)
    detail = {"writer": draft.writer, "fallback": draft.fallback, "content_id": touch.content_id}
    if reason := reason_for_review(lead, touch, sources, unit.policy.review):
        hold_for_review(unit, touch, reason, **detail)
        return False
    touch.state, touch.reason, touch.next_look_at = State.READY, Reason.DRAFTED, unit.now
    touches.save_decision(unit.tx, touch, unit.now, **detail)
    return True


def _link(policy: Policy, touch: Touch, choice: Choice | None) -> str | None:
    if choice is None or not choice.content.url:
        return None
    messages = policy.messages
    return with_utm(
        choice.content.url, source=messages.utm_source, medium=touch.channel, campaign=messages.utm_campaign
    )


def _account_for_model(unit: Unit, assignment: _Assignment, written: _Written) -> None:
    """Record what the model cost and whether it works, even when the lease was lost."""
    if usd := sum(assignment.costs_usd):
        touches.add_cost(unit.tx, assignment.touch.id, usd)
        counts.add(unit.tx, unit.today, "model_usd", usd)
    if isinstance(written, AccountFault):
        pauses.begin(unit.tx, "model", Reason.ACCOUNT_FAULT, unit.now, probe=True, detail=str(written))
    elif assignment.is_probe and not isinstance(written, ProviderError):
        pauses.end_probed(unit.tx, "model")
