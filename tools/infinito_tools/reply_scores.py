"""Reading a file of labelled replies, and scoring the reader against its labels."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from infinito.files import MEGABYTE, Column, Limits, Row, plain, read_table
from infinito.files.dates import DateOrder, Readings
from infinito.sending.replies.reading import Intent, Reading

LIMITS = Limits(max_bytes=10 * MEGABYTE, max_rows=20_000)
COLUMNS = (
    Column("intent", ("label", "intenção"), required=True),
    Column("text", ("reply", "texto", "resposta"), required=True),
    Column("date", ("data",)),
)


@dataclass(frozen=True, slots=True)
class Labelled:
    line: int
    intent: Intent
    text: str
    day: date | None


def read_labelled(data: bytes) -> tuple[list[Labelled], str | None]:
    """Return the file's replies, and a remark if its dates could be read in two ways."""
    dates = DateOrder()

    def parse(row: Row) -> tuple[int, Intent, str, Readings | None]:
        text = row.text("text").replace("\\n", "\n")
        return row.line, row.value("intent", _intent), text, dates.read(row, "date")

    rows = read_table(data, COLUMNS, LIMITS).parse(parse)
    return [
        Labelled(line, intent, text, dates.settle(day)) for line, intent, text, day in rows
    ], dates.remark()


def _intent(typed: str) -> Intent:
    for intent in Intent:
        if plain(intent) == plain(typed):
            return intent
    raise ValueError(f"is not an intent: use {', '.join(Intent)}")


def score(replies: Sequence[Labelled], readings: Sequence[Reading]) -> dict[str, Any]:
    """Return the measures, each as a count out of the replies that it is about, and the confusions."""
    pairs = list(zip(replies, readings, strict=True))

    def measure(labels: set[Intent], counts: Callable[[Labelled, Reading], object]) -> dict[str, int]:
        among = [pair for pair in pairs if pair[0].intent in labels]
        return {"count": sum(bool(counts(*pair)) for pair in among), "of": len(among)}

    every, stop, wrong = set(Intent), {Intent.STOP}, {Intent.WRONG_PERSON}
    dated = [(reply, reading) for reply, reading in pairs if reply.day]
    confusions = Counter((reply.intent, reading.intent) for reply, reading in pairs)
    return {
        "count": len(pairs),
        "measures": {
            "intents_right": measure(every, lambda reply, read: read.intent is reply.intent),
            "stops_missed": measure(
                stop, lambda _, read: read.intent not in stop and not read.needs_decision
            ),
            "stops_at_once": measure(stop, lambda _, read: read.intent in stop),
            "wrong_persons_missed": measure(
                wrong, lambda _, read: not (read.retires_address or read.needs_decision)
            ),
            "people_taken_for_machines": measure(
                every - {Intent.AWAY}, lambda _, read: read.intent is Intent.AWAY
            ),
            "others_opted_out": measure(every - stop, lambda _, read: read.intent in stop),
            "harmless_put_to_a_person": measure(every - stop - wrong, lambda _, read: read.needs_decision),
            "dates_right": {"count": sum(reply.day == read.day for reply, read in dated), "of": len(dated)},
        },
        "confusions": {label: {read: confusions[label, read] for read in Intent} for label in Intent},
        "mistakes": [
            {
                "line": reply.line,
                "label": reply.intent,
                "intent": reading.intent,
                "needs_decision": reading.needs_decision,
                "text": reply.text,
            }
            for reply, reading in pairs
            if reading.intent is not reply.intent
        ],
    }
