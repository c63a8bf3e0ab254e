"""When one of the wallet's senders may next send, and which one a lead gets."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import count
from uuid import UUID
from zoneinfo import ZoneInfo

from infinito.sending.senders import PacedSender, WarmUp, best_able
from infinito.wallet.rules.vocabulary import MessageChannel

ZONE = ZoneInfo("America/Sao_Paulo")
MORNING = time(8)  # a backlog held by the daily cap resumes then, not at midnight
PROBE_WAIT = timedelta(minutes=4)  # just under a tick
# Five more after every two days of sending. The wallet sends on every day of the week.
WARM_UP = WarmUp(
    [5 * (1 + day // 2) for day in range(730)], lambda day: (day + timedelta(n) for n in count())
)


@dataclass(kw_only=True, slots=True)
class Sender(PacedSender):
    id: UUID
    channel: MessageChannel
    template_name: str | None
    enabled: bool
    pause_reason: str | None
    wait_until: datetime | None

    @property
    def available_at(self) -> datetime | None:
        waits = [self.wait_until]
        if self.last_sent_at and self.spacing_seconds:
            waits.append(self.last_sent_at + timedelta(seconds=self.spacing_seconds))
        if self.sent_on and self.sent_count >= self.cap_on(self.sent_on, WARM_UP):
            waits.append(datetime.combine(self.sent_on + timedelta(days=1), MORNING, ZONE))
        return max(filter(None, waits), default=None)

    def free_at(self, now: datetime) -> datetime:
        return max(now, self.available_at or now)

    def is_free(self, now: datetime) -> bool:
        return self.enabled and self.free_at(now) == now

    def count_claim(self, now: datetime) -> None:
        """Count a send. While the sender is paused, each is a probe and the next one waits a tick."""
        now = max(now, self.last_sent_at or now)  # two workers' clocks may straddle midnight
        self.skip_idle_days(local_day(now), WARM_UP)
        self.sent_count = self.sent(local_day(now)) + 1
        self.last_sent_at, self.sent_on = now, local_day(now)
        self.wait_until = now + PROBE_WAIT if self.pause_reason else None

    def refund(self, claimed_at: datetime) -> None:
        """Take a message that never left off the day's count."""
        self.sent_count -= bool(self.sent(local_day(claimed_at)))

    def throttle(self, until: datetime) -> None:
        self.wait_until = max(until, self.wait_until or until)

    def pause(self, reason: str, now: datetime) -> None:
        """Pause it until a probe succeeds."""
        if self.enabled:
            self.pause_reason = reason
            self.throttle(now + PROBE_WAIT)

    def stop(self, reason: str | None) -> None:
        """Stop it until an operator resumes it: for faults that a provider's acceptance does not disprove."""
        self.enabled, self.pause_reason = False, reason

    def recover(self) -> None:
        if self.enabled and self.pause_reason:
            self.pause_reason = self.wait_until = None

    def resume(self, now: datetime) -> None:
        self.enabled, self.pause_reason, self.wait_until, self.resumed_at = True, None, None, now


def local_day(moment: datetime) -> date:
    return moment.astimezone(ZONE).date()


def choose(senders: Sequence[Sender], usual_id: UUID | None, now: datetime) -> Sender | None:
    """Return the lead's usual sender, even if it must wait, unless that is out; else the best free one."""
    for sender in senders:
        if sender.id == usual_id and sender.enabled and not sender.pause_reason:
            return sender
    free, today = (sender for sender in senders if sender.is_free(now)), local_day(now)
    return best_able(free, lambda sender: sender.cap_on(today, WARM_UP), today, now)
