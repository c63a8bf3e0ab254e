"""How much went out on each day, how much is booked, and what each sender carries."""

from datetime import date, time, timedelta

from infinito.nurture.context import Context
from infinito.nurture.operating.status import moment_of
from infinito.nurture.shapes import Output
from infinito.nurture.store import loads, senders
from infinito.sending.channels import Channel

DAYS_EACH_WAY = 30
SENDER_DAYS = 14


class Day(Output):
    day: date
    sent: dict[Channel, int]
    booked: dict[Channel, int]


class SenderLoad(Output):
    leads: int
    """Whose conversation is with this number."""
    sent: dict[date, int]


def around_today(context: Context) -> list[Day]:
    with context.unit() as unit:
        days = [unit.today + timedelta(days=n) for n in range(-DAYS_EACH_WAY, DAYS_EACH_WAY + 1)]
        sent = loads.sent_by_day(unit.tx, unit.calendar.at(days[0], time.min))
        booked = loads.booked_by_day(unit.tx, moment_of(unit), unit.calendar.at(days[-1], time.max))
    return [
        Day(
            day=day,
            sent={channel: sent.get((day, channel), 0) for channel in Channel},
            booked={channel: booked.get((day, channel), 0) for channel in Channel},
        )
        for day in days
    ]


def of_senders(context: Context) -> dict[int, SenderLoad]:
    with context.unit() as unit:
        days = [unit.today - timedelta(days=n) for n in reversed(range(SENDER_DAYS))]
        sent = loads.sent_by_sender(unit.tx, unit.calendar.at(days[0], time.min))
        leads, pool = loads.leads_by_sender(unit.tx), senders.pool(unit.tx)
    return {
        sender.id: SenderLoad(
            leads=leads.get(sender.id, 0), sent={day: sent.get((sender.id, day), 0) for day in days}
        )
        for sender in pool
    }
