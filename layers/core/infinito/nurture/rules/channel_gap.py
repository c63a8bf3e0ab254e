"""One channel a day: the business days that must part a person's e-mail from their WhatsApp."""

from collections.abc import Iterable
from datetime import date

from infinito.nurture.rules.calendar import Calendar
from infinito.sending.channels import Channel

KEEPS_ITS_DAY, GIVES_WAY = Channel.WHATSAPP, Channel.EMAIL
# Whatever places both channels does so in this order.
PRECEDENCE = (KEEPS_ITS_DAY, GIVES_WAY)


def clear_day(day: date, taken: Iterable[date | None], gap_days: int, calendar: Calendar) -> date:
    """Return `day`, or the first after it, that is `gap_days` away from the days the other channel took."""
    if gap_days:
        for other in sorted(map(calendar.roll, filter(None, taken))):
            if other < calendar.add_business_days(calendar.roll(day), gap_days):
                after = calendar.add_business_days(other, gap_days)
                day = after if calendar.roll(day) < after else day
    return day


def too_close(day: date, gap_days: int, calendar: Calendar) -> tuple[date, date]:
    """Return the days strictly between which the other channel would clash with business day `day`."""
    if not gap_days:
        return day, day
    return calendar.subtract_business_days(day, gap_days), calendar.add_business_days(day, gap_days)
