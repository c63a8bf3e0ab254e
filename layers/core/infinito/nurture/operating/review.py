"""Touches that wait for a person: drafts to approve, and sends whose outcome is unknown."""

from typing import Literal
from uuid import UUID

from pydantic import Field

from infinito.nurture.cadence import booking
from infinito.nurture.context import Context, Unit
from infinito.nurture.feedback import settling
from infinito.nurture.operating.lead_view import LeadSummary, TouchView
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.text_checks import check_subject, check_text
from infinito.nurture.rules.touch import State, Touch
from infinito.nurture.rules.words import one_line
from infinito.nurture.shapes import Input, Output
from infinito.nurture.store import changes, content_uses, leads, touches, workload
from infinito.runtime.problems import Conflict, Invalid, NotFound
from infinito.runtime.translatable import _, joined
from infinito.sending.channels import CHANNELS


class Waiting(Output):
    touch: TouchView
    lead: LeadSummary
    content_title: str | None


class Edit(Input):
    """What is left out stays as it was drafted."""

    subject: str | None = Field(None, max_length=2000)
    body: str | None = Field(None, max_length=2000)


class Settlement(Input):
    outcome: Literal["sent", "failed"]


def waiting(context: Context, state: State, *, after: UUID | None = None, limit: int = 50) -> list[Waiting]:
    """Oldest first."""
    with context.database.transaction() as tx:
        found = workload.in_state(tx, state, after=after, limit=limit)
        people = leads.find_many(tx, [touch.person_id for touch in found])
        titles = content_uses.titles(tx, [touch.content_id for touch in found])
    return [
        Waiting.model_validate(
            {"touch": touch, "lead": people[touch.person_id], "content_title": titles.get(touch.content_id)}
        )
        for touch in found
    ]


def approve(context: Context, touch_id: UUID, edit: Edit, operator: str) -> TouchView:
    """An approval is not a send: the draft goes back in line, and the gate still decides."""
    with context.unit() as unit:
        _, touch = _locked(unit, touch_id, State.REVIEW)
        edited = _apply(unit, touch, edit)
        touch.state, touch.reason = State.READY, Reason.APPROVED
        touch.next_look_at = max(unit.now, unit.calendar.opening(touch.due_date))
        touches.save_decision(unit.tx, touch, unit.now, by=operator, edited=edited or None)
        changes.record(unit.tx, unit.now, operator, "touch.approve", touch_id, edited=edited)
    return TouchView.model_validate(touch)


def reject(context: Context, touch_id: UUID, operator: str) -> TouchView:
    with context.unit() as unit:
        lead, touch = _locked(unit, touch_id, State.REVIEW)
        booking.close(unit, lead, touch, State.SKIPPED, Reason.REJECTED_IN_REVIEW, by=operator)
        changes.record(unit.tx, unit.now, operator, "touch.reject", touch_id)
    return TouchView.model_validate(touch)


def settle(context: Context, touch_id: UUID, settlement: Settlement, operator: str) -> TouchView:
    with context.unit() as unit:
        lead, touch = _locked(unit, touch_id, State.UNKNOWN)
        record = settling.confirm if settlement.outcome == "sent" else settling.refute
        record(unit, lead, touch, Reason.SETTLED_BY_OPERATOR, by=operator)
        changes.record(unit.tx, unit.now, operator, "touch.settle", touch_id, outcome=settlement.outcome)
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


def _apply(unit: Unit, touch: Touch, edit: Edit) -> bool:
    """Returns whether anything changed. A person's text passes the same checks as a model's."""
    messages = unit.policy.messages
    if edit.subject and not CHANNELS[touch.channel].has_subject:
        raise Invalid.field("subject", _("a WhatsApp message has none"))
    body = touch.body if edit.body is None else one_line(edit.body)
    subject = touch.subject if edit.subject is None or touch.subject is None else one_line(edit.subject)
    if (subject, body) == (touch.subject, touch.body):
        return False
    cues = [cue for question in messages.question_types.values() for cue in question.cues]
    faults = {
        "body": check_text(body or "", messages, cues=cues),
        "subject": [] if subject is None else check_subject(subject, messages),
    }
    if problems := {name: joined(_(f.explanation) for f in found) for name, found in faults.items() if found}:
        raise Invalid("; ".join(f"{name}: {problem}" for name, problem in problems.items()), fields=problems)
    touch.subject, touch.body, touch.writer = subject, body, "operator"
    return True
