"""The daily token budget and the burst limit."""

from collections import Counter, deque
from datetime import UTC, datetime, timedelta

from infinito_tools.sandbox.stand_ins.pipedrive.answers import Rejected

BURST_WINDOW = timedelta(seconds=2)
ADVERTISED_BURST = 100


class Budget:
    def __init__(self) -> None:
        self.daily_tokens = 150_000  # the Premium plan with one seat
        self.burst_limit: int | None = None  # off: under a frozen clock the window would never pass
        self.by_day: Counter[str] = Counter()
        self.by_operation: Counter[str] = Counter()
        self._recent: deque[datetime] = deque()

    def charge(self, operation: str, tokens: int, now: datetime) -> None:
        if self.by_day[_day(now)] + tokens > self.daily_tokens:
            self.by_day[_day(now)] = max(self.by_day[_day(now)], self.daily_tokens)
            raise Rejected("daily request budget exceeded", 429)
        if self.burst_limit is not None:
            while self._recent and self._recent[0] <= now - BURST_WINDOW:
                self._recent.popleft()
            if len(self._recent) >= self.burst_limit:
                raise Rejected("request over limit", 429)
            self._recent.append(now)
        self.by_day[_day(now)] += tokens
        self.by_operation[operation] += tokens

    def headers(self, now: datetime) -> dict[str, str]:
        burst = self.burst_limit or ADVERTISED_BURST
        return {
            "x-ratelimit-limit": str(burst),
            "x-ratelimit-remaining": str(max(0, burst - max(1, len(self._recent)))),
            "x-ratelimit-reset": str(BURST_WINDOW.seconds),
            "x-daily-ratelimit-token-limit": str(self.daily_tokens),
            "x-daily-ratelimit-token-remaining": str(max(0, self.daily_tokens - self.by_day[_day(now)])),
        }


def _day(now: datetime) -> str:
    """Pipedrive does not say in which zone its day turns. Here it is UTC, which is not the policy's."""
    return now.astimezone(UTC).date().isoformat()
