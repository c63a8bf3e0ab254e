"""The switch that stops sending: all of it, or one channel or provider."""

from datetime import datetime

from infinito.nurture.context import Context, Unit
from infinito.nurture.feedback import reputation
from infinito.nurture.rules.pauses import Subject
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.shapes import Input, Output
from infinito.nurture.store import pauses

# These end when their cause is mended, and not on anyone's word.
_NOT_BY_HAND = (Reason.RESTORED, Reason.CONSENT_FIELD_BROKEN)


class Switch(Input):
    subject: Subject = "all"


class PauseView(Output):
    subject: Subject
    reason: Reason
    explanation: str
    detail: str | None
    since: datetime
    until: datetime | None
    probes: bool
    """One call a tick is tried, and its success ends the pause."""


def in_force(unit: Unit) -> list[PauseView]:
    return [
        PauseView(**pause._asdict(), explanation=pause.reason.explanation, probes=pause.probe_at is not None)
        for pause in pauses.in_force(unit.tx, unit.now)
    ]


def pause(context: Context, subject: Subject, operator: str) -> list[PauseView]:
    """Pause sending. Opt-outs are still recorded, and still written to the CRM."""
    with context.unit() as unit:
        pauses.begin(unit.tx, subject, Reason.PAUSED_BY_OPERATOR, unit.now, detail=operator)
        unit.record_change(operator, "pause", subject)
        return in_force(unit)


def resume(context: Context, subject: Subject, operator: str) -> list[PauseView]:
    """End a subject's pauses, and return those that are still in force."""
    with context.unit() as unit:
        stored = {*Reason, *(pause.reason for pause in pauses.in_force(unit.tx, unit.now))}
        ended = pauses.end(unit.tx, subject, [reason for reason in stored if reason not in _NOT_BY_HAND])
        if {Reason.BOUNCE_RATE, Reason.COMPLAINT_RATE} & set(ended):
            reputation.start_afresh(unit)
        if ended:
            unit.record_change(operator, "resume", subject, ended=ended)
        return in_force(unit)
