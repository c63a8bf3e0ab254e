"""The pace that reaches everyone by a date."""

from datetime import date

from infinito.nurture.forecast.pace import patch_of, propose
from infinito.nurture.forecast.project import project
from infinito.nurture.rules.capacity import email_cap
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.simulation import Cohort
from infinito.sending.channels import Channel
from infinito_tools.forecast.from_people import base_of, warmed_up_senders
from tests.forecast.test_projection import MONDAY, people

MARCH = date(2027, 3, 31)


def base(count, policy, senders=None):
    return base_of(people(count), MONDAY, policy, senders or warmed_up_senders(2), contents=2)


def test_the_pace_reaches_everyone_once_what_is_missing_is_added_and_a_slower_one_does_not():
    pace = propose(base(3000, Policy()), Policy(), MARCH, emails_lately=0)
    paced = Policy().patched(patch_of(pace))
    added = [Sender(id=9, name="", warm_up_from=MONDAY)] * pace.numbers.missing

    def finishes(policy):
        made = project(base(3000, policy, warmed_up_senders(2) + added), policy, weeks=1)
        return [made.channels[channel].first_touches.date for channel in Channel]

    slower = {channel: int(pace.of(channel).per_day * 0.95) for channel in Channel}
    assert finishes(paced) == [pace.email.reached_on, pace.whatsapp.reached_on]
    assert max(finishes(paced)) <= MARCH < min(finishes(paced.patched({"ignition": {"per_day": slower}})))
    # 3,000 a month are 143 a day, and 165 with headroom. The first leads get three of each by then.
    assert (pace.numbers.needed, pace.numbers.missing, pace.items.needed, pace.items.missing) == (6, 4, 6, 4)
    assert (pace.tokens.needed > 2 * 143 * 12, pace.tokens.missing) == (True, 0)


def test_email_starts_from_what_it_has_been_sending_and_doubles_in_a_week():
    pace = propose(base(3000, Policy()), Policy(), MARCH, emails_lately=40)
    paced = Policy().patched(patch_of(pace))

    assert [email_cap(date(2027, 1, day), paced) for day in (1, 4, 5, 11, 18)] == [40, 40, 46, 80, 161]
    assert email_cap(MARCH, paced) == 500


def test_a_pace_that_already_suffices_is_left_alone():
    pace = propose(base(100, Policy()), Policy(), MARCH, emails_lately=0)

    assert Policy().patched(patch_of(pace)) == Policy()


def test_a_date_that_warming_up_rules_out_gives_the_soonest_one():
    both_in_a_day = Policy().patched({"cadence": {"channel_gap_days": 0}})
    unspaced, pace = (
        propose(base(3000, policy), policy, date(2027, 1, 8), emails_lately=0)
        for policy in (both_in_a_day, Policy())
    )

    assert unspaced.email.reached_on == date(2027, 2, 2)  # 24 a day, growing by 15%, make 3,000 on day 22
    assert pace.email.reached_on == date(2027, 2, 3)  # the last of them give way to their WhatsApp
    assert (pace.whatsapp.reached_on, pace.numbers.needed < 10) == (date(2027, 2, 2), True)


def test_a_lead_who_must_wait_past_the_date_does_not_slow_the_rest():
    waiting = base(600, Policy())
    track = waiting.rosters[Channel.WHATSAPP].start().waiting[0].track
    waiting.rosters[Channel.WHATSAPP].wait(1, Cohort(track, [9999], date(2027, 9, 1)))

    pace = propose(waiting, Policy(), MARCH, emails_lately=0).whatsapp

    assert (pace.per_day, pace.later, pace.reached_on <= MARCH) == (10, 1, True)
