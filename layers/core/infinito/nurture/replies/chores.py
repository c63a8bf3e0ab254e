"""What follows a reply outside its webhook: the notice to its owner, and the model's opinion."""

from datetime import timedelta

from infinito.nurture.context import Context
from infinito.nurture.replies import deciding, notices
from infinito.nurture.replies.opinion import second_opinion
from infinito.nurture.rules.pauses import blocking
from infinito.nurture.store import counts, pauses, received_mails, replies, reply_chores
from infinito.nurture.store.reply_chores import Chore
from infinito.nurture.writing.model import counted_model
from infinito.providers.errors import Refused
from infinito.runtime import buckets
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log_failure

MAILS_DELETED_AT_ONCE = 100
SECONDS_PER_OPINION = 60
SECONDS_PER_CHORE = SECONDS_PER_OPINION + 15
# The waits double from two minutes, so the last try comes after some eight hours. The task stands regardless.
MAX_ATTEMPTS = 9
PAUSED_MODEL_WAIT = timedelta(minutes=30)


def work(context: Context, time_left: TimeLeft) -> None:
    """Do every chore that is due. One that fails is tried again later, and stops no other."""
    while time_left() > SECONDS_PER_CHORE:
        with context.database.transaction() as tx:
            chore = reply_chores.lease_next(tx, context.clock.now())
        if chore is None:
            return
        try:
            is_over = chore.attempts > MAX_ATTEMPTS or _do(context, chore)
        except Exception as error:
            log_failure("reply chore failed", error, reply_id=chore.reply_id, chore=chore.kind)
            is_over = isinstance(error, Refused)
            with context.database.transaction() as tx:
                reply_chores.put_off(tx, chore, context.clock.now() + timedelta(minutes=2**chore.attempts))
        if is_over:
            with context.database.transaction() as tx:
                reply_chores.finish(tx, chore)


def _do(context: Context, chore: Chore) -> bool:
    """Return whether the chore is over."""
    if chore.kind == "opinion":
        return _ask_the_model(context, chore)
    notices.notify(context, chore.reply_id)
    return True


def _ask_the_model(context: Context, chore: Chore) -> bool:
    llm = context.llm()
    with context.unit() as unit:
        tx, policy, reply = unit.tx, unit.policy, replies.find(unit.tx, chore.reply_id)
        if llm is None or reply is None or not reply.text:
            return True
        if not (reply.needs_decision and reply.reading.wants_opinion):
            return True
        if counts.of(tx, unit.today, "model_usd") >= policy.model.daily_cap_usd:
            reply_chores.put_off(tx, chore, unit.calendar.midnight_after(unit.now))
            return False
        if blocking(pauses.in_force(tx, unit.now), ["model"], unit.now):
            reply_chores.put_off(tx, chore, unit.now + PAUSED_MODEL_WAIT)
            return False
        arrived_on = unit.calendar.today(reply.received_at)

    model = counted_model(context, llm, policy)
    reading = second_opinion(model, reply.text, reply.reading, arrived_on, seconds=SECONDS_PER_OPINION)
    if reading != reply.reading:
        with context.unit() as unit:
            found = deciding.locked(unit, reply.id)
            if found and found[0].read_by == "rules":  # a person may have decided meanwhile
                deciding.read_again(unit, *found, reading, "model")
    return True


def delete_spent_mail(context: Context) -> None:
    """Delete the raw mails whose reply is erased, that were no reply, or that are past their time."""
    with context.database.transaction() as tx:
        object_keys = received_mails.to_delete(tx, context.clock.now(), limit=MAILS_DELETED_AT_ONCE)
    for object_key in object_keys:
        buckets.remove(context.settings.buckets["mail"], object_key)
        with context.database.transaction() as tx:
            received_mails.forget(tx, object_key)
