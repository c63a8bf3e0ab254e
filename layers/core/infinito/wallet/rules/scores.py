"""How a ledger becomes a score. `replay` in schema.sql gives the same result for many leads at once."""

from collections.abc import Iterable
from itertools import accumulate
from typing import get_args

from infinito.wallet.rules.vocabulary import ConsumptionType


def running_scores(changes: Iterable[int]) -> list[int]:
    """Return the score before the first entry and after each. A penalty stops at zero, with no debt."""
    return list(accumulate(changes, lambda score, change: max(0, score + change), initial=0))


def furthest(recorded: ConsumptionType | None, reported: ConsumptionType) -> ConsumptionType:
    """Return the fuller of two consumptions, since reports arrive in any order."""
    return max(recorded or reported, reported, key=get_args(ConsumptionType).index)
