"""What a second reader may change: a model little, and a person anything."""

from datetime import date

from infinito.sending.replies.reading import DOUBTS, ENDS_MESSAGES, Finding, Intent, Reading


def with_opinion(reading: Reading, intent: Intent, day: date | None) -> Reading:
    """Return the reading after a model has given its intent.

    It settles what no rule knew, and may confirm a sign but never clear one. It cannot answer `away`.
    """
    if not reading.wants_opinion or intent is Intent.AWAY:
        return reading
    if intent is Intent.STOP:
        kept = reading.findings - {Finding.MAY_BE_STOP, Finding.UNKNOWN_WORDS}
        return Reading(intent, None, kept | {Finding.BEYOND_STOP_WORD})
    if intent is Intent.WRONG_PERSON:
        # It is not asked why, so the other channel waits as it does for someone who has left.
        kept = reading.findings - {Finding.MAY_BE_WRONG_PERSON, Finding.UNKNOWN_WORDS}
        return Reading(intent, None, kept if Finding.WRONG_NUMBER in kept else kept | {Finding.GONE})
    if reading.suspect or reading.intent in ENDS_MESSAGES:
        return reading
    return Reading(intent, day if intent is Intent.LATER else None)


def as_decided(reading: Reading, intent: Intent, day: date | None) -> Reading:
    """Return the reading after a person has given its intent. Findings stay only if they confirm it."""
    day = (day or reading.day) if intent in (Intent.LATER, Intent.AWAY) else None
    if intent is not reading.intent:
        return Reading(intent, day)
    return reading._replace(day=day, findings=reading.findings - DOUBTS)
