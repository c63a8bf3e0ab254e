"""When a sender may next send: caps, spacing, warm-up and pauses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from uuid import UUID
from zoneinfo import ZoneInfo

from infinito.wallet.rules.vocabulary import MessageChannel

ZONE = ZoneInfo("America/Sao_Paulo")
MORNING = time(8)  # a backlog held by the daily cap resumes then, not at midnight
PROBE_WAIT = timedelta(minutes=4)  # just under a tick
WARM_UP_STEP = 5
WARM_UP_DAYS_PER_STEP = 2
UNANSWERED_LIMIT = 5  # sends in a row with no answer, or tries of one send that was put off
BRIDGE_FAILURE_LIMIT = 3


@dataclass(frozen=True)
class Sender:
    id: UUID
    channel: MessageChannel
    name: str
    inbox_id: int | None
    template_name: str | None
    daily_cap: int
    spacing_seconds: int
    warm_up_from: date | None
    enabled: bool
    pause_reason: str | None
    resumed_at: datetime | None
    wait_until: datetime | None
    last_sent_at: datetime | None
    sent_that_day: int

    def cap_on(self, day: date) -> int:
        if self.warm_up_from is None:
            return self.daily_cap
        steps = 1 + max(0, (day - self.warm_up_from).days) // WARM_UP_DAYS_PER_STEP
        return min(self.daily_cap, WARM_UP_STEP * steps)

    def sent_on(self, day: date) -> int:
        return self.sent_that_day if self.last_sent_at and local_day(self.last_sent_at) == day else 0

    @property
    def available_at(self) -> datetime | None:
        waits = [self.wait_until] if self.wait_until else []
        if self.last_sent_at:
            day = local_day(self.last_sent_at)
            if self.spacing_seconds:
                waits.append(self.last_sent_at + timedelta(seconds=self.spacing_seconds))
            if self.sent_that_day >= self.cap_on(day):
                waits.append(datetime.combine(day + timedelta(days=1), MORNING, ZONE))
        return max(waits, default=None)

    def is_free(self, now: datetime) -> bool:
        return self.enabled and (self.available_at or now) <= now

    def after_claim(self, now: datetime) -> "Sender":
        """While it is paused, each send is a probe and the next one waits a tick."""
        now = max(now, self.last_sent_at or now)  # two workers' clocks may straddle midnight
        return replace(
            self,
            last_sent_at=now,
            sent_that_day=self.sent_on(local_day(now)) + 1,
            wait_until=now + PROBE_WAIT if self.pause_reason else None,
        )

    def refunded(self, claimed_at: datetime) -> "Sender":
        """Nothing left, so nothing counts against the cap."""
        return replace(self, sent_that_day=self.sent_that_day - bool(self.sent_on(local_day(claimed_at))))

    def throttled(self, until: datetime) -> "Sender":
        return replace(self, wait_until=max(until, self.wait_until or until))

    def paused(self, reason: str, now: datetime) -> "Sender":
        """Until a probe succeeds."""
        return replace(self.throttled(now + PROBE_WAIT), pause_reason=reason) if self.enabled else self

    def stopped(self, reason: str) -> "Sender":
        """Until an operator enables it: for faults that a provider's acceptance does not disprove."""
        return replace(self, enabled=False, pause_reason=reason)

    def recovered(self) -> "Sender":
        return (
            replace(self, pause_reason=None, wait_until=None) if self.enabled and self.pause_reason else self
        )

    def resumed(self, now: datetime) -> "Sender":
        """Past trouble no longer counts against it."""
        return replace(self, enabled=True, pause_reason=None, wait_until=None, resumed_at=now)


def is_streak(reasons: Sequence[str | None], reason: str, length: int) -> bool:
    """Whether the latest `length` sends all ended for this reason."""
    return list(reasons[:length]) == [reason] * length


def local_day(moment: datetime) -> date:
    return moment.astimezone(ZONE).date()


def choose(senders: Sequence[Sender], usual_id: UUID | None, now: datetime) -> Sender | None:
    """A lead keeps its number, even if it must wait, unless the number is out. Others get the idlest."""
    for sender in senders:
        if sender.id == usual_id and sender.enabled and not sender.pause_reason:
            return sender
    free = [sender for sender in senders if sender.is_free(now)]
    return min(free, key=lambda sender: sender.sent_on(local_day(now)), default=None)
