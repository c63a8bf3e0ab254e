"""What every sender keeps to: a daily cap, a warm-up and a spacing. Each service adds its own pauses."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import takewhile
from typing import NamedTuple, TypeVar

DEFAULT_DAILY_CAP = 30
DEFAULT_SPACING_SECONDS = 120
UNANSWERED_LIMIT = 5  # sends in a row that got no answer


class WarmUp(NamedTuple):
    caps: Sequence[int]  # on each of the first days on which a new number sends
    days_from: Callable[[date], Iterable[date]]  # the days on which the service sends


@dataclass(kw_only=True, slots=True)
class PacedSender:
    """A sender whose messages are capped and spaced."""

    name: str
    inbox_id: int | None = None
    daily_cap: int = DEFAULT_DAILY_CAP
    spacing_seconds: int = DEFAULT_SPACING_SECONDS
    warm_up_from: date | None = None
    resumed_at: datetime | None = None  # trouble before then no longer counts against it
    last_sent_at: datetime | None = None
    sent_on: date | None = None
    sent_count: int = 0

    def sent(self, day: date) -> int:
        return self.sent_count if self.sent_on == day else 0

    def cap_on(self, day: date, warm_up: WarmUp) -> int:
        """Return the cap on a day, which is lower while the number warms up."""
        if self.warm_up_from is not None:
            for cap, ramp_day in zip(warm_up.caps, warm_up.days_from(self.warm_up_from), strict=False):
                if day <= ramp_day:
                    return min(cap, self.daily_cap)
        return self.daily_cap

    def skip_idle_days(self, today: date, warm_up: WarmUp) -> bool:
        """Move the warm-up's start past the days without a send, and return whether there were any."""
        if self.warm_up_from is None or self.sent_on == today:
            return False
        past = list(takewhile(lambda day: day < today, warm_up.days_from(self.warm_up_from)))
        used = sum(day <= (self.sent_on or date.min) for day in past)
        if used == len(past) or used >= len(warm_up.caps):
            return False
        self.warm_up_from = past[-used] if used else today
        self.sent_on, self.sent_count = past[-1], 0  # so that these days are skipped only once
        return True

    def free_at(self, now: datetime) -> datetime:
        """Return the first moment, from `now` on, at which its spacing allows a message."""
        if self.last_sent_at is None or not self.spacing_seconds:
            return now
        return max(now, self.last_sent_at + timedelta(seconds=self.spacing_seconds))


S = TypeVar("S", bound=PacedSender)


def best_able(senders: Iterable[S], cap_of: Callable[[S], int], today: date, now: datetime) -> S | None:
    """Return the sender for a lead who has none: one with room, free soonest, least loaded, longest idle."""

    def preference(sender: S) -> tuple[bool, datetime, float, float]:
        sent, cap = sender.sent(today), cap_of(sender)
        last_used = sender.last_sent_at.timestamp() if sender.last_sent_at else 0
        return sent >= cap, sender.free_at(now), sent / max(cap, 1), last_used

    return min(senders, key=preference, default=None)
