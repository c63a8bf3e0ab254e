"""Asking the model what a reply means, where the rules were in doubt."""

from datetime import date

from infinito.nurture.rules.contact_details import without_addresses
from infinito.nurture.store.replies import MAX_TEXT
from infinito.nurture.writing.model import Model, Prompt, turn
from infinito.sending.replies.dates import named_day
from infinito.sending.replies.opinion import with_opinion
from infinito.sending.replies.reading import Intent, Reading, is_garbled
from infinito.sending.replies.spelling import standardize

PROMPT = Prompt("read_reply.v1")
_INTENTS = [intent.value for intent in Intent if intent is not Intent.AWAY]


def second_opinion(model: Model, text: str, reading: Reading, today: date, *, seconds: float) -> Reading:
    """Return the reading with the model's opinion. An answer that is no intent changes nothing."""
    if len(text) >= MAX_TEXT or is_garbled(text):  # what was cut off or lost may ask us to stop
        return reading
    fields = {"intent": {"type": "string", "enum": [*_INTENTS, "unclear"]}}
    asked = turn("user", {"reply": without_addresses(text)})
    answer = model.ask("reply", PROMPT.text(), [asked], fields, seconds)
    if answer.data["intent"] not in _INTENTS:
        return reading
    return with_opinion(reading, Intent(answer.data["intent"]), named_day(standardize(text), today))
