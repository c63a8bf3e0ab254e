"""Reading a whole account through a client that cannot write, within a stated number of tokens."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from infinito.providers import values
from infinito.providers.pipedrive import Page
from infinito.providers.pipedrive.api import LIST_COST, PAGE_SIZE, PROVIDER
from infinito.providers.pipedrive.records import Record
from infinito.runtime.clock import Clock
from infinito_tools.cli.failures import Failure
from infinito_tools.onboarding.pipedrive_account import PipedriveAccount
from infinito_tools.onboarding.providers import patiently

LIMIT_WHEN_UNTOLD = 10_000
SHARE_OF_WHAT_IS_LEFT = 0.5  # n8n and the company's other integrations need the rest


@dataclass(frozen=True)
class Estimate:
    """Upper bounds. Pipedrive gives no counts, so they come from the lowest and the highest id."""

    people: int
    activities: int
    tokens: int
    tokens_left_today: int | None


class Reader(PipedriveAccount):
    def __init__(self, url: str, token: str, clock: Clock) -> None:
        super().__init__(url, token, spend=self._spend, read_only=True)
        self.clock = clock
        self.tokens_spent = 0
        self._limit = LIMIT_WHEN_UNTOLD

    def estimate(self, samples: int) -> Estimate:
        people, activities = (self._id_span(collection) for collection in ("persons", "activities"))
        pages = sum(max(1, math.ceil(count / PAGE_SIZE)) for count in (people, activities))
        tokens = self.tokens_spent + pages * LIST_COST + min(samples, LIST_COST)
        return Estimate(
            people, activities, tokens, self.daily_tokens.remaining if self.daily_tokens else None
        )

    def keep_within(self, estimate: Estimate, max_tokens: int | None) -> None:
        if max_tokens is not None:
            self._limit = max_tokens
            return
        if estimate.tokens_left_today is not None:
            self._limit = int(estimate.tokens_left_today * SHARE_OF_WHAT_IS_LEFT)
        if estimate.tokens > self._limit:
            raise Failure(
                f"That is more than the {self._limit:,} tokens that a preview takes unasked, since "
                "the company's "
                "other integrations share the budget. Allow it with --max-tokens."
            )

    def pages(self, read: Callable[..., Page[Record]]) -> Iterator[Page[Record]]:
        page = patiently(self.clock, read)
        yield page
        while page.next_cursor:
            page = patiently(self.clock, partial(read, cursor=page.next_cursor))
            yield page

    def _id_span(self, collection: str) -> int:
        ends = []
        for direction in ("asc", "desc"):
            query: dict[str, str | int] = {"limit": 1, "sort_by": "id", "sort_direction": direction}
            rows, _ = patiently(self.clock, partial(self._api.page, f"v2/{collection}", query))
            with values.readable_answer(PROVIDER):
                ends += [values.integer(values.mapping(row).get("id")) for row in rows]
        return max(ends) - min(ends) + 1 if ends else 0

    def _spend(self, tokens: int) -> None:
        if self.tokens_spent + tokens > self._limit:
            raise Failure(f"Stopped at the limit of {self._limit:,} tokens. Raise it with --max-tokens.")
        self.tokens_spent += tokens
