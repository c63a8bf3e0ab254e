"""The job that reads the replies which an earlier release stored, so that an old "quero sair" is honoured."""

from datetime import timedelta

from infinito.nurture.context import Context, Unit
from infinito.nurture.replies import deciding, effects, receiving
from infinito.nurture.replies.effects import Concerned
from infinito.nurture.rules.reply import Reply, to_suppress
from infinito.nurture.store import refreshes, replies, reply_chores, touches
from infinito.runtime import jobs
from infinito.sending.replies.reading import ENDS_MESSAGES, RETIRING, UNREAD, Intent, Reading

KIND = "rereading"
PAGE = 50


def start(unit: Unit) -> jobs.Job:
    return jobs.start(unit.tx, KIND, {}, unit.now, unique_key=KIND)


def step(context: Context, job: jobs.Job) -> None:
    """Read one page. A reply that has been read has an intent, so the job needs no cursor."""
    with context.database.transaction() as tx:
        reply_ids = replies.unread_ids(tx, limit=PAGE)
    for reply_id in reply_ids:
        with context.unit() as unit:
            if (found := deciding.locked(unit, reply_id)) and found[0].intent is None:
                _read(unit, *found)
                job.progress["read"] = job.progress.get("read", 0) + 1
    with context.unit() as unit:
        jobs.save(unit.tx, job, unit.now, done=len(reply_ids) < PAGE)


def _read(unit: Unit, reply: Reply, concerned: Concerned) -> None:
    tx, was = unit.tx, reply.nature
    touch = touches.find(tx, reply.touch_id) if reply.touch_id else None
    if touch and touch.address_hash not in concerned.addresses:
        touch = None  # the lead has another address since, which is the one that an opt-out must cover
    reply.address_hash = touch.address_hash if touch else None
    if was == "stop" or reply.text is None or replies.lifted_since(tx, reply):
        # Its effect stands already, its words are gone, or the person has since asked for our messages.
        reply.take(reply.reading, "rules", unit.now)
        reply.suppressed = to_suppress(reply, concerned.lead, every_channel=False)
        replies.save(tx, reply)
        return

    is_same_address = touch is not None or not reply.touch_id
    reply.take(_reading(unit, reply, is_same_address=is_same_address), "rules", unit.now)
    assert reply.person_id is not None
    if reply.needs_decision or reply.intent in ENDS_MESSAGES:
        unit.note(
            reply.person_id, "reply_decided", channel=reply.channel, intent=reply.intent, reader="rules"
        )
    effects.apply(unit, reply, concerned)
    is_current = reply.held_until is not None and reply.held_until > unit.today
    is_a_new_hold = is_current and (was == "automatic" or reply.intent is Intent.LATER)
    if is_a_new_hold or reply.needs_decision or reply.reading.retires_address:
        receiving.tell_owner(unit, reply)
    if reply.reading.wants_opinion:
        reply_chores.add(tx, reply.id, "opinion", unit.now)
    lead = concerned.lead
    if lead and lead.last_activity_on and lead.last_activity_on >= unit.calendar.today(reply.received_at):
        refreshes.add(tx, "activities", lead.person_id, unit.now)  # that may have been the reply's own task


def _reading(unit: Unit, reply: Reply, *, is_same_address: bool) -> Reading:
    reading = receiving.read(unit, reply.text or "", reply.received_at)
    if reading.retires_address and not is_same_address:  # the record has been mended
        reading = reading.without(RETIRING) if reading.intent is Intent.STOP else Reading(Intent.OTHER)
    arrived_on = unit.calendar.today(reply.received_at)
    if arrived_on + timedelta(days=unit.policy.cadence.reply_hold_days) > unit.today:
        return reading
    # Its owner has had the whole hold to read it, so only a sign stops the messages again.
    return reading.without(UNREAD)
