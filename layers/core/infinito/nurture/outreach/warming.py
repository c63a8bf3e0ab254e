"""Keeping each new number's warm-up at the days on which it has really sent."""

from infinito.nurture.context import Unit
from infinito.nurture.rules.senders import Sender, warm_up_of
from infinito.nurture.store import senders


def warmed_pool(unit: Unit) -> list[Sender]:
    """Return the pool, after storing the warm-up of any sender that has been idle."""
    pool, warm_up = senders.pool(unit.tx), warm_up_of(unit.policy.whatsapp, unit.calendar)
    for seen in pool:
        if seen.skip_idle_days(unit.today, warm_up) and (sender := senders.lock(unit.tx, seen.id)):
            sender.skip_idle_days(unit.today, warm_up)
            senders.save(unit.tx, sender)
    return pool
