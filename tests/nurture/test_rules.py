"""Properties of the pure rules."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.clusters import cluster_of
from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.lead import Profile
from infinito.nurture.rules.placement import Planner
from infinito.nurture.rules.policy import CalendarPolicy, Policy
from infinito.sending.channels import Channel

CALENDAR = calendar_of(CalendarPolicy())
days = st.dates(date(2024, 1, 1), date(2060, 1, 1))
channels = st.sampled_from(Channel)


def test_the_weekdays_off_in_2027():
    year = (date(2027, 1, 1) + timedelta(days=n) for n in range(365))
    off = [f"{day:%m-%d}" for day in year if day.weekday() < 5 and not CALENDAR.is_business_day(day)]

    assert off == ["01-01", "02-08", "02-09", "03-26", "04-21", "05-27", "09-07", "10-12", "11-02", "11-15"]
    assert not calendar_of(CalendarPolicy(state="SP")).is_business_day(date(2027, 7, 9))


@given(days, st.integers(1, 300))
def test_adding_business_days_passes_exactly_that_many(day, count):
    end = CALENDAR.add_business_days(day, count)
    between = [day + timedelta(days=n) for n in range(1, (end - day).days + 1)]

    assert CALENDAR.is_business_day(end)
    assert sum(map(CALENDAR.is_business_day, between)) == count
    assert CALENDAR.subtract_business_days(end, count) <= day


@given(days)
def test_rolling_finds_the_first_business_day(day):
    rolled = CALENDAR.roll(day)

    assert CALENDAR.is_open(CALENDAR.opening(day))
    assert CALENDAR.today(CALENDAR.opening(day)) == rolled >= day
    assert not any(CALENDAR.is_business_day(day + timedelta(days=n)) for n in range((rolled - day).days))


@given(st.sampled_from(Consent), st.lists(channels))
def test_opt_outs_commute_and_never_grant(consent, refused):
    def after(order):
        result = consent
        for channel in order:
            result = result.without(channel)
        return result

    assert after(refused) is after(sorted(set(refused)))
    assert all(after(refused).allows(c) == (consent.allows(c) and c not in refused) for c in Channel)


@pytest.mark.parametrize(("last_activity", "cluster"), [(date(2025, 1, 4), 2), (date(2025, 1, 3), 5)])
def test_two_years_to_the_day_is_still_active(last_activity, cluster):
    profile = Profile(person_id=1, won_deals=1, last_activity_on=last_activity, added_on=date(2026, 1, 1))

    assert cluster_of(profile, date(2027, 1, 4), Policy().cadence) == cluster


@given(st.integers(2, 6), st.integers(1, 4), st.lists(st.none() | st.integers(-60, 30), max_size=80))
def test_placing_keeps_to_the_cap_the_pace_and_each_earliest_day(cap, pace, offsets):
    policy = Policy().patched({"email": {"daily_cap": cap}, "ignition": {"per_day": {"email": pace}}})
    first_day = date(2027, 1, 4)
    planner = Planner(Channel.EMAIL, first_day, {}, [], policy)

    for offset in offsets:
        earliest = None if offset is None else CALENDAR.roll(first_day + timedelta(days=offset))
        if placement := planner.place(earliest):
            assert CALENDAR.is_business_day(placement.day)
            assert placement.day >= max(first_day, earliest or first_day)
    assert all(load.booked <= cap and load.slots_taken <= pace for load in planner.loads.values())
