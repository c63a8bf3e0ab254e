from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.people_file import HISTORIES
from infinito.nurture.forecast.demand import senders_for
from infinito.nurture.forecast.project import project
from infinito.nurture.forecast.summary import findings
from infinito.nurture.rules.cadence import Interval
from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.lead import Profile
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.projection import reach
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.simulation import Cohort, Start, Track
from infinito.sending.channels import Channel
from infinito_tools.forecast.from_people import base_of, warmed_up_senders

MONDAY = date(2027, 1, 4)
LONG_AGO = date(2020, 1, 1)
CLUSTERS = {"cadence": {"mode": "clusters"}}


def person(number, **fields):
    defaults = {"email": f"p{number}@example.com", "phone": f"+55319{number:08}", "last_activity_on": MONDAY}
    return Profile(person_id=number, **defaults | fields)


def people(count, **fields):
    return [person(number, **fields) for number in range(1, count + 1)]


def forecast(profiles, patch=None, *, senders=6, contents=None, weeks=52):
    policy = Policy().patched(patch or {})
    return project(base_of(profiles, MONDAY, policy, warmed_up_senders(senders), contents), policy, weeks)


def test_ten_numbers_by_the_calendar_day_are_fifteen_on_business_days():
    histories = [(deals, active) for count, deals, active in HISTORIES for _ in range(count)]
    base = [
        person(
            number,
            won_deals=won,
            open_deals=open_,
            lost_deals=lost,
            last_activity_on=MONDAY if active else LONG_AGO,
        )
        for number, ((won, open_, lost), active) in enumerate(histories, 1)
    ]
    made = forecast(base, CLUSTERS, weeks=1)
    assert made.people == 59_617
    assert made.channels["whatsapp"].per_calendar_day_by_cluster["1"] == 172
    assert (round(made.per_calendar_day["whatsapp"]), made.senders_needed_every_day) == (256, 10)
    assert (made.business_days, round(made.per_day["whatsapp"]), made.senders_needed) == (252, 371, 15)
    assert "256 messages and 10 senders, but messages go out on only 252 days" in findings(made)[0]


def test_who_is_left_out_and_why():
    base = [
        person(1),
        person(2, email="p1@example.com"),
        person(3, email=None),
        person(4, consent=Consent.WHATSAPP_ONLY),
        person(5, email="p4@example.com"),
        person(6, junk=True),
        person(7, last_activity_on=LONG_AGO),
    ]
    made = forecast(base, CLUSTERS)
    reasons = ("duplicate_address", "no_contact", "no_consent", "address_refused", "junk", "no_cluster")
    assert made.channels["email"].left_out == dict.fromkeys(reasons, 1)
    assert (made.channels["email"].leads, made.channels["whatsapp"].leads) == (1, 5)
    assert (made.clusters["1"], made.clusters["none"]) == (5, 2)


def test_first_touches_go_at_the_pace_and_repeats_follow_one_interval_later():
    made = forecast(people(100), weeks=6)
    assert [week.email.sent for week in made.weeks] == [100, 0, 0, 0, 96, 4]
    assert [week.whatsapp.sent for week in made.weeks] == [40, 40, 20, 0, 32, 24]  # Carnaval takes two days
    first = made.channels["whatsapp"].first_touches
    assert (first.date, first.binding) == (date(2027, 1, 20), "ignition.per_day.whatsapp")
    assert made.binds_first is None


def test_a_recurring_customer_alternates_every_18_days_and_a_cold_lead_never_does():
    weeks = forecast([person(1, won_deals=2)], CLUSTERS, weeks=9).weeks
    turns = [(n, week.whatsapp.reactivations) for n, week in enumerate(weeks) if week.whatsapp.sent]
    assert turns == [(0, 0), (2, 1), (5, 0), (8, 1)]
    assert not any(week.whatsapp.reactivations for week in forecast(people(1), CLUSTERS).weeks)


def test_repeats_that_fill_the_cap_mean_never():
    made = forecast(people(1000), {"ignition": {"per_day": {"whatsapp": 30}}}, senders=1)
    first = made.channels["whatsapp"].first_touches
    assert (first.date, first.binding, first.unreached) == (None, "senders", 1000 - 30 * 21)
    assert made.binds_first == "senders"


def test_the_two_channels_draw_on_one_pool():
    made = forecast(people(1), contents=3, weeks=10)
    assert (made.content.runs_out_on, made.content.items_needed) == (date(2027, 2, 3), 6)
    assert sum(week.email.sent + week.whatsapp.sent for week in made.weeks) == 3


@pytest.mark.parametrize(
    ("patch", "name"),
    [
        ({"pipedrive": {"daily_tokens": 1500}}, "pipedrive.daily_tokens"),
        ({"model": {"daily_cap_usd": 0.01}}, "model.daily_cap_usd"),
        ({"email": {"daily_cap": 10}}, "email.daily_cap"),
    ],
)
def test_the_cap_that_binds_first_is_named(patch, name):
    assert forecast(people(100), patch).binds_first == name


@pytest.mark.parametrize(
    ("count", "pace", "finish"),
    [
        (0, 24, (None, None)),
        (49, 24, (date(2027, 1, 6), "ignition.per_day.email")),
        (1001, 600, (date(2027, 1, 6), "email.daily_cap")),
        (1, 0, (None, "ignition.per_day.email")),
        (500 * 21 + 1, 500, (None, "email.daily_cap")),
    ],
)
def test_an_ignitions_finishing_date(count, pace, finish):
    policy = Policy().patched({"ignition": {"per_day": {"email": pace}}})
    start = Start([Cohort(Track(Interval(21, business=True), first=True), range(count))], [], {})
    reached = reach(MONDAY, {Channel.EMAIL: start}, [], policy)[Channel.EMAIL]
    assert (reached.date, reached.binding) == finish


@pytest.mark.parametrize(
    ("per_day", "official", "needed"), [(600, 1, 16), (600, 2, 17), (200, 1, 1), (300, 1, 5), (0, 1, 0)]
)
def test_official_numbers_count_for_metas_limit_between_them(per_day, official, needed):
    senders = [
        *warmed_up_senders(6),
        *[Sender(id=7, name="", transport="official", daily_cap=1000)] * official,
    ]
    assert senders_for(Fraction(per_day), senders, official_limit=250) == needed


@settings(max_examples=20)
@given(st.lists(st.integers(0, 2), max_size=60), st.integers(1, 8), st.integers(1, 30))
def test_no_week_passes_its_cap(wins, cap, pace):
    patch = {**CLUSTERS, "email": {"daily_cap": cap}, "ignition": {"per_day": {"email": pace}}}
    made = forecast([person(n, won_deals=won) for n, won in enumerate(wins, 1)], patch, weeks=12)
    assert all(week.email.sent <= week.email.cap <= 5 * cap for week in made.weeks)
    assert made.weeks[0].email.sent == min(len(wins), 5 * min(cap, pace))
