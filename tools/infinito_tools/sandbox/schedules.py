"""When the manifest's schedules fire."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from functions.manifest import TIME_ZONE, Schedule

ZONE = ZoneInfo(TIME_ZONE)
TICK = timedelta(minutes=5)
YEARS = range(2000, 2100)  # for which Brazil's holidays are known


def ticks(after: datetime, until: datetime, step: timedelta = TICK) -> Iterator[datetime]:
    """The ticks in (after, until] that fall on each step, and the last one. The others are missed."""
    moment, latest = after, _tick_at(after)
    while moment < until:
        moment += min(max(step, TICK), until - moment)
        if _tick_at(moment) > latest:
            latest = _tick_at(moment)
            yield latest


def fires(schedule: Schedule, tick: datetime) -> bool:
    local = tick.astimezone(ZONE)
    return not schedule.business_hours or (local.weekday() < 5 and 8 <= local.hour <= 17)


def _tick_at(moment: datetime) -> datetime:
    return moment.replace(minute=moment.minute - moment.minute % 5, second=0, microsecond=0)
