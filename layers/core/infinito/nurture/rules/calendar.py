"""Brazilian business days and hours, in the policy's time zone."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import islice
from zoneinfo import ZoneInfo

from dateutil.easter import easter
from holidays.countries.brazil import Brazil

from infinito.nurture.rules.policy import CalendarPolicy

ONE_DAY = timedelta(days=1)
# Carnaval Monday and Tuesday, and Corpus Christi: optional by law, but nobody is at work.
DAYS_FROM_EASTER = (-48, -47, 60)


class Calendar:
    def __init__(self, policy: CalendarPolicy) -> None:
        self._policy = policy
        self._zone = ZoneInfo(policy.time_zone)
        self._holidays_by_year: dict[int, frozenset[date]] = {}

    def today(self, now: datetime) -> date:
        return now.astimezone(self._zone).date()

    def at(self, day: date, hour: time) -> datetime:
        return datetime.combine(day, hour, self._zone)

    def is_business_day(self, day: date) -> bool:
        return day.weekday() < 5 and day not in self._holidays(day.year)

    def business_days(self, start: date) -> Iterator[date]:
        """Yield every business day from `start` on, without end."""
        day = start
        while True:
            if self.is_business_day(day):
                yield day
            day += ONE_DAY

    def roll(self, day: date) -> date:
        """Return the day itself, or the next business day."""
        return next(self.business_days(day))

    def add_business_days(self, day: date, count: int) -> date:
        """Return the `count`-th business day after `day`; `count` is 1 or more."""
        return next(islice(self.business_days(day + ONE_DAY), count - 1, None))

    def subtract_business_days(self, day: date, count: int) -> date:
        while count:
            day -= ONE_DAY
            count -= self.is_business_day(day)
        return day

    def opening(self, day: date) -> datetime:
        """Return when business opens on that day, or on the next business day."""
        return self.at(self.roll(day), self._policy.opens)

    def next_opening(self, now: datetime) -> datetime:
        opening = self.opening(self.today(now))
        return opening if opening > now else self.opening(self.today(now) + ONE_DAY)

    def midnight_after(self, now: datetime) -> datetime:
        return self.at(self.today(now) + ONE_DAY, time())

    def is_open(self, now: datetime) -> bool:
        local = now.astimezone(self._zone)
        return self.is_business_day(local.date()) and self._policy.opens <= local.time() < self._policy.closes

    def first_bookable_day(self, now: datetime) -> date:
        """Today, unless it is too late in the day to release anything more."""
        today = self.today(now)
        return self.roll(today if now < self.at(today, self._policy.release_until) else today + ONE_DAY)

    def _holidays(self, year: int) -> frozenset[date]:
        if year not in self._holidays_by_year:
            public = Brazil(years=year, subdiv=self._policy.state)
            customary = (easter(year) + timedelta(days=offset) for offset in DAYS_FROM_EASTER)
            self._holidays_by_year[year] = frozenset((*public, *customary, *self._policy.extra_holidays))
        return self._holidays_by_year[year]


@lru_cache(maxsize=8)
def calendar_of(policy: CalendarPolicy) -> Calendar:
    return Calendar(policy)
