"""A lead's records, arranged as a person reads them: what comes next, and what happened."""

from dataclasses import dataclass, field
from datetime import datetime

from infinito.nurture.operating.lead_view import Entry, LeadView, Reply, TouchView
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import OPEN, State
from infinito.sending.channels import Channel

CONSENT_EVENTS = ("opted_out", "suppressed", "lifted", "consent_changed", "consent_written")


@dataclass(frozen=True)
class Outlook:
    """What comes next on a channel: an open touch, a reason, or nothing if never enrolled."""

    channel: Channel
    touch: TouchView | None
    reason: Reason | None
    obstacles: list[Reason]  # what would keep the touch from going, were it due now


@dataclass
class Chapter:
    """A touch with the steps that it took, or one thing that happened to the lead."""

    entry: Entry
    touch: TouchView | None = None
    steps: list[Entry] = field(default_factory=list)
    reply: Reply | None = None

    @property
    def is_closed(self) -> bool:
        return self.entry.event not in OPEN

    @property
    def at(self) -> datetime:
        """When it happened. A send keeps its own time, whenever its outcome became known."""
        return (self.touch and self.touch.claimed_at) or self.entry.at

    @property
    def is_about_consent(self) -> bool:
        return self.entry.event in CONSENT_EVENTS


def awaits_decision(lead: LeadView) -> bool:
    return any(cadence.reason is Reason.AWAITING_DECISION for cadence in lead.cadences)


def outlooks(lead: LeadView) -> list[Outlook]:
    reasons = {cadence.channel: cadence.reason for cadence in lead.cadences}
    open_touches = {touch.channel: touch for touch in lead.touches if touch.state in OPEN}
    return [
        Outlook(channel, open_touches.get(channel), reasons.get(channel), _obstacles(lead, channel))
        for channel in Channel
    ]


def story(lead: LeadView) -> list[Chapter]:
    """Group a lead's timeline into chapters, newest first. A touch stands where it closed."""
    touches, replies = {touch.id: touch for touch in lead.touches}, list(lead.replies)
    chapters: dict[object, Chapter] = {}
    for place, entry in enumerate(lead.timeline):
        touch = touches.get(entry.touch_id) if entry.touch_id else None
        if touch and entry.event in tuple(State) and touch.id in chapters and chapters[touch.id].is_closed:
            chapters[touch.id].entry = entry  # settled later
            chapters[touch.id].steps.append(entry)
        elif touch and entry.event in tuple(State):
            steps = chapters.pop(touch.id).steps if touch.id in chapters else []
            chapters[touch.id] = Chapter(entry, touch, [*steps, entry])
        elif touch and entry.event == "delivery" and touch.id in chapters:
            chapters[touch.id].steps.append(entry)
        else:
            chapters[place] = Chapter(entry, reply=_take_reply(replies, entry))
    return list(reversed(chapters.values()))


def _take_reply(replies: list[Reply], entry: Entry) -> Reply | None:
    """Remove and return an event's reply, matched by what it answers, since pruning shifts places."""
    for reply in replies if entry.event == "replied" else ():
        is_same = entry.detail.get("reply_id", reply.id) == reply.id  # the first release kept no id
        if is_same and (reply.channel, reply.touch_id) == (entry.channel, entry.touch_id):
            replies.remove(reply)
            return reply
    return None


def _obstacles(lead: LeadView, channel: Channel) -> list[Reason]:
    paused = [pause.reason for pause in lead.pauses if pause.subject in ("all", channel)]
    is_held = bool(lead.held_until) or any(twin.held_until for twin in lead.twins)
    return [*paused, *[Reason.HELD] * is_held, *[Reason.OUTSIDE_PILOT] * lead.outside_pilot]
