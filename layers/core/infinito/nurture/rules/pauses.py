"""What is paused, and whether the time has come to try it again."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from infinito.nurture.rules.reasons import Reason

Subject = Literal["all", "email", "whatsapp", "pipedrive", "model"]

# Just under the five minutes between ticks, which do not start on the second.
NEXT_TICK = timedelta(minutes=4)


class Pause(NamedTuple):
    subject: Subject
    reason: Reason
    since: datetime
    until: datetime | None = None  # it ends by itself
    probe_at: datetime | None = None  # one call may be tried from then, and its success ends the pause
    detail: str | None = None

    def blocks(self, now: datetime) -> bool:
        return all(moment is None or now < moment for moment in (self.until, self.probe_at))


def blocking(pauses: Iterable[Pause], subjects: Iterable[str], now: datetime) -> Pause | None:
    subjects = set(subjects)
    return next((pause for pause in pauses if pause.subject in subjects and pause.blocks(now)), None)


def probing(pauses: Iterable[Pause], subjects: Iterable[str]) -> bool:
    subjects = set(subjects)
    return any(pause.subject in subjects and pause.probe_at is not None for pause in pauses)
