"""Which message a deal is put down to, and when a rate says little."""

from datetime import date, timedelta

# A deal goes to the person's latest message of this long before it. That is an association, not a cause.
DEAL_WINDOW = timedelta(days=60)
# At a rate of 2%, this many messages get four answers, and chance alone often halves or doubles that.
SMALL_SAMPLE = 200


def first_live_day(today: date) -> date:
    """Return the first day whose messages a deal closed since yesterday could be put down to."""
    return today - DEAL_WINDOW - timedelta(days=2)
