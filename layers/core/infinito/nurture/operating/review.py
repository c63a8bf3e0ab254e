"""Touches that wait for a person: drafts to approve, and sends whose outcome is unknown."""

import hashlib
from datetime import date, datetime
from typing import Literal
from uuid import UUID

from pydantic import Field

from infinito.nurture.cadence import booking
from infinito.nurture.context import Context, Unit
from infinito.nurture.feedback import settling
from infinito.nurture.operating.lead_view import LeadSummary, TouchView
from infinito.nurture.rules.draft_sources import text_digest
from infinito.nurture.rules.gate import draft_expiry
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.review import caution_for
from infinito.nurture.rules.text_checks import STYLE_FAULTS, Fault, check_subject, check_text
from infinito.nurture.rules.touch import State, Touch
from infinito.nurture.rules.words import one_line
from infinito.nurture.shapes import Input, Output
from infinito.nurture.store import content_uses, drafts, leads, review_cards, touches, workload
from infinito.runtime.problems import Conflict, Invalid, NotFound
from infinito.runtime.translatable import _, joined
from infinito.sending.channels import CHANNELS


class Waiting(Output):
    touch: TouchView
    fingerprint: str
    """Of the text and its link. Give it with an approval, to approve only what was read."""
    lead: LeadSummary
    content_title: str | None
    expires_at: datetime | None
    """A draft that has not gone by then is written again."""
    caution: Reason | None
    """Why this draft needs a look of its own, even after a move: `name_warns` or `edit_replaced`."""
    held_until: date | None
    last_reply: str | None
    last_reply_at: datetime | None


class Edit(Input):
    """What is left out stays as it was drafted."""

    subject: str | None = Field(None, max_length=2000)
    body: str | None = Field(None, max_length=2000)
    fingerprint: str | None = Field(None, max_length=64)
    """As it was listed. If the draft has been written again since, the answer is 409."""


class ApprovedTouch(TouchView):
    warnings: list[str] = Field(default_factory=list)
    """What would have had a model's text refused, but is an operator's to decide."""


class Settlement(Input):
    outcome: Literal["sent", "failed"]


def waiting(context: Context, state: State, *, after: UUID | None = None, limit: int = 50) -> list[Waiting]:
    """Return the touches in a state, oldest first."""
    with context.unit() as unit:
        found = workload.in_state(unit.tx, state, after=after, limit=limit)
        people = leads.find_many(unit.tx, [touch.person_id for touch in found])
        titles = content_uses.titles(unit.tx, [touch.content_id for touch in found])
        cards = review_cards.of_leads(unit.tx, list(people), unit.today)
        replacing = drafts.replacing_an_edit(unit.tx, [touch.id for touch in found])

    def card(touch: Touch) -> Waiting:
        lead, is_edited = people[touch.person_id], touch.id in replacing
        return Waiting(
            touch=TouchView.model_validate(touch),
            fingerprint=fingerprint(touch),
            lead=LeadSummary.model_validate(lead),
            caution=caution_for(lead, replaces_edit=is_edited) if state is State.REVIEW else None,
            content_title=titles.get(touch.content_id),
            expires_at=draft_expiry(touch, unit.policy) if touch.is_open and touch.drafted_at else None,
            **cards[touch.person_id],
        )

    return [card(touch) for touch in found]


def fingerprint(touch: Touch | TouchView) -> str:
    """Return a digest of what the lead would read."""
    return hashlib.sha256(repr((touch.subject, touch.body, touch.link)).encode()).hexdigest()[:16]


def approve(context: Context, touch_id: UUID, edit: Edit, operator: str) -> ApprovedTouch:
    """Put a held draft back in line, with any edit. The gate still decides whether it is sent."""
    with context.unit() as unit:
        touch = _locked(unit, touch_id, State.REVIEW)[1]
        if edit.fingerprint not in (None, fingerprint(touch)):
            raise Conflict(_("The draft was written again after it was listed. Read it first."))
        warnings = _apply(unit, touch, edit)
        edited = warnings is not None
        drafts.approve(unit.tx, touch)
        touch.state, touch.reason = State.READY, Reason.APPROVED
        touch.next_look_at = max(unit.now, unit.calendar.opening(touch.due_date))
        touches.save_decision(unit.tx, touch, unit.now, by=operator, edited=edited or None)
        unit.record_change(operator, "touch.approve", touch_id, edited=edited)
    approved = ApprovedTouch.model_validate(touch)
    return approved.model_copy(update={"warnings": [_(fault.explanation) for fault in warnings or ()]})


def reject(context: Context, touch_id: UUID, operator: str) -> TouchView:
    with context.unit() as unit:
        lead, touch = _locked(unit, touch_id, State.REVIEW)
        booking.close(unit, lead, touch, State.SKIPPED, Reason.REJECTED_IN_REVIEW, by=operator)
        unit.record_change(operator, "touch.reject", touch_id)
    return TouchView.model_validate(touch)


def settle(context: Context, touch_id: UUID, settlement: Settlement, operator: str) -> TouchView:
    with context.unit() as unit:
        lead, touch = _locked(unit, touch_id, State.UNKNOWN)
        record = settling.confirm if settlement.outcome == "sent" else settling.refute
        record(unit, lead, touch, Reason.SETTLED_BY_OPERATOR, by=operator)
        unit.record_change(operator, "touch.settle", touch_id, outcome=settlement.outcome)
    return TouchView.model_validate(touch)


def _locked(unit: Unit, touch_id: UUID, expected: State) -> tuple[Lead, Touch]:
    locked = touches.lock_with_lead(unit.tx, touch_id)
    if locked is None:
        raise NotFound(_("No touch has this id."))
    if locked[1].state is not expected:
        raise Conflict(
            _("The touch's state is %(state)s, not %(expected)s.", state=locked[1].state, expected=expected)
        )
    return locked


def _apply(unit: Unit, touch: Touch, edit: Edit) -> list[Fault] | None:
    """Put the edit into the draft, and return its faults of style; None if it changes nothing."""
    limits = unit.policy.messages.limits
    if edit.subject and not CHANNELS[touch.channel].has_subject:
        raise Invalid.field("subject", _("a WhatsApp message has none"))
    body = touch.body if edit.body is None else one_line(edit.body)
    subject = touch.subject if edit.subject is None or touch.subject is None else one_line(edit.subject)
    if (subject, body) == (touch.subject, touch.body):
        return None
    faults = {"body": check_text(body or "", limits)}
    if subject is not None:
        faults["subject"] = check_subject(subject, limits)
    if body != touch.body:
        earlier = drafts.correspondence(unit.tx, touch, unit.today).text_digests
        if text_digest(body or "") in earlier:
            faults["body"].append(Fault.REPEATED)
    unsafe = {name: [fault for fault in found if fault not in STYLE_FAULTS] for name, found in faults.items()}
    if problems := {name: joined(_(f.explanation) for f in found) for name, found in unsafe.items() if found}:
        raise Invalid("; ".join(f"{name}: {problem}" for name, problem in problems.items()), fields=problems)
    touch.subject, touch.body, touch.writer = subject, body, "operator"
    return list(dict.fromkeys(fault for found in faults.values() for fault in found))
