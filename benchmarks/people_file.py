"""A made-up people file with the proportions of the base that `infinito` was sized for."""

import math
import random
from collections.abc import Iterator
from datetime import date, timedelta

from infinito.files import csv_lines

HEADINGS = ("id", "name", "email", "phone", "organization", "consent", "won", "open", "lost", "last_activity")
# How many people have each history: deals won, open and lost, and whether they are active.
HISTORIES = (
    (30_960, (0, 0, 1), True),
    (900, (1, 0, 0), True),
    (600, (1, 1, 0), True),
    (450, (3, 0, 1), True),
    (1_050, (1, 0, 0), False),
    (440, (2, 0, 0), False),
    (25_217, (0, 0, 0), False),
)
PEOPLE = sum(count for count, _, _ in HISTORIES)
FIRST_NAMES = ("Ana", "João", "Conceição", "André", "Márcia", "Luís")
SURNAMES = ("Araújo", "Gonçalves", "Lima", "Simões", "Teles")


def people_csv(today: date, times: float = 1) -> bytes:
    return "".join(csv_lines(HEADINGS, rows(today, round(PEOPLE * times)))).encode()


def rows(today: date, people: int) -> Iterator[tuple[object, ...]]:
    dice = random.Random(1)
    histories = [history[1:] for history in HISTORIES for _ in range(math.ceil(history[0] * people / PEOPLE))]
    dice.shuffle(histories)
    for person_id, (deals, active) in enumerate(histories[:people], 1):
        idle_days = dice.randrange(700) if active else dice.randrange(740, 3000)
        company, digits = dice.randrange(len(histories) // 10 + 1), f"{80_000_000 + person_id}"
        yield (
            person_id,
            f"{dice.choice(FIRST_NAMES)} {dice.choice(SURNAMES)}",
            f"pessoa{person_id}@obra{company}.example.com",
            f"(31) 9{digits[:4]}-{digits[4:]}",
            f"Construções {company}",
            dice.choice((None, 396)),
            *deals,
            today - timedelta(days=idle_days),
        )
