"""The slowest pace that gives everyone a first touch by a date, and what it needs."""

import math
from collections.abc import Callable, Collection
from datetime import date, timedelta
from fractions import Fraction
from itertools import takewhile
from typing import Any

from infinito.nurture.forecast.base import Base
from infinito.nurture.forecast.demand import (
    HEADROOM,
    business_days_a_year,
    demand_of,
    model_usd,
    pipedrive_tokens,
    senders_for,
    with_added,
)
from infinito.nurture.forecast.shapes import ChannelPace, Need, Pace
from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.channel_gap import PRECEDENCE
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.simulation import Day, Pool, play
from infinito.sending.channels import Channel

UNLIMITED = 10_000_000
MOST_NUMBERS_ADDED = 1000
LONGEST_DELAY = timedelta(days=365)
PRECISION = 0.02


def propose(base: Base, policy: Policy, reach_by: date, *, emails_lately: int) -> Pace:
    """Work out the pace. It lowers no setting, and ramps e-mail up from `emails_lately` a day."""
    search = _Search(base, policy, reach_by, emails_lately)
    search.fit_whatsapp()
    search.fit_email()
    return search.result()


def patch_of(pace: Pace) -> dict[str, Any]:
    """Return the change of the policy that applies a pace."""
    patch: dict[str, Any] = {"ignition": {"per_day": {c.value: pace.of(c).per_day for c in Channel}}}
    patch["email"] = {"daily_cap": pace.email_daily_cap}
    if pace.ramp_up_start is not None:
        patch["email"] |= {"ramp_up_from": pace.first_day.isoformat(), "ramp_up_start": pace.ramp_up_start}
    return patch


class _Search:
    """Raises `policy` and `senders` a step at a time. WhatsApp comes first, since e-mail gives way to it."""

    def __init__(self, base: Base, policy: Policy, reach_by: date, emails_lately: int) -> None:
        self._emails_lately = emails_lately
        self._base, self._before, self._reach_by = base, policy, reach_by
        self._calendar = calendar_of(policy.calendar)
        self._first_day = self._calendar.roll(base.first_day)
        self._starts = base.starts()
        business_days = business_days_a_year(self._first_day, self._calendar)
        self._steady = {
            channel: demand_of(roster, business_days).total / business_days
            for channel, roster in base.rosters.items()
        }
        self._goals = self._possible()
        self._ramp_up_start: int | None = None
        self.policy, self.senders = policy, list(base.senders)

    def fit_whatsapp(self) -> None:
        """Add the fewest numbers, and set the slowest pace, that finish when e-mail can at the soonest."""
        channel, have = Channel.WHATSAPP, list(self._base.senders)
        fastest_email = _paced(_with_email(self._ramped(), daily_cap=UNLIMITED), Channel.EMAIL, UNLIMITED)
        email_deadline = self._deadline(Channel.EMAIL, fastest_email, have)
        needed = senders_for(self._steady[channel], have, self.policy.whatsapp.official_limit)

        def pool(added: int) -> list[Sender]:
            return with_added(have, added, self._first_day)

        fastest, most = _paced(self.policy, channel, UNLIMITED), pool(MOST_NUMBERS_ADDED)
        deadline = max(email_deadline, self._deadline(channel, fastest, most))
        self.senders = pool(
            _least(
                max(0, needed - len(have)),
                MOST_NUMBERS_ADDED,
                lambda added: self._is_done(channel, fastest, pool(added), deadline),
            )
        )
        self._slow_down(channel, deadline)

    def fit_email(self) -> None:
        """Set the lowest cap and the slowest pace that finish in time, with a ramp-up if either rises."""
        channel, cap = Channel.EMAIL, self.policy.email.daily_cap
        lowest_cap = max(cap, _with_headroom(self._steady[channel]))
        if lowest_cap == cap and self._is_done(channel, self.policy, self.senders, self._reach_by):
            return
        ramped = self._ramped()
        fastest = _paced(ramped, channel, UNLIMITED)
        deadline = self._deadline(channel, _with_email(fastest, daily_cap=UNLIMITED), self.senders)
        cap = _least(
            lowest_cap,
            UNLIMITED,
            lambda cap: self._is_done(channel, _with_email(fastest, daily_cap=cap), self.senders, deadline),
        )
        self.policy = _with_email(ramped, daily_cap=cap)
        self._ramp_up_start = ramped.email.ramp_up_start
        self._slow_down(channel, deadline)

    def result(self) -> Pace:
        policy, base = self.policy, self._base
        done_on = {c: self._done_on(c, policy, self.senders, self._reach_by + LONGEST_DELAY) for c in Channel}
        last_day = max([self._reach_by, *filter(None, done_on.values())])
        pool = Pool(None, base.contents_used, base.limited)
        every_day = play(self._first_day, self._starts, self.senders, policy, pool, until=last_day)
        loads = [_load(both.values()) for both in every_day]
        loads.append((math.ceil(sum(self._steady.values())), 0, 0))
        tokens = max(pipedrive_tokens(sent, first, policy.pipedrive) for sent, _, first in loads)
        usd = max(model_usd(sent, reactivations, base.measured_usd) for sent, reactivations, _ in loads)
        return Pace(
            reach_by=self._reach_by,
            first_day=self._first_day,
            **{channel.value: self._of_channel(channel, done_on[channel]) for channel in Channel},
            email_daily_cap=policy.email.daily_cap,
            ramp_up_start=self._ramp_up_start,
            numbers=_need(len(self.senders), len(base.senders)),
            tokens=_need(tokens, policy.pipedrive.daily_tokens),
            items=_need(pool.most_asked(), (base.contents or 0) + len(base.limited.items)),
            model_usd=_need(math.ceil(usd), math.floor(policy.model.daily_cap_usd)),
        )

    def _ramped(self) -> Policy:
        start = max(self._emails_lately, self.policy.email.ramp_up_start)
        return _with_email(self.policy, ramp_up_from=self._first_day, ramp_up_start=start)

    def _of_channel(self, channel: Channel, done_on: date | None) -> ChannelPace:
        return ChannelPace(
            per_day=self.policy.ignition.per_day.of(channel),
            per_day_before=self._before.ignition.per_day.of(channel),
            reached_on=done_on if self._goals[channel] else None,
            later=self._starts[channel].unreached - self._goals[channel],
        )

    def _possible(self) -> dict[Channel, int]:
        """Count the first touches that could go by the date with no limit at all. Holds keep the rest."""
        policy = _with_email(self._before, daily_cap=UNLIMITED, ramp_up_from=None)
        senders, goals = [Sender(id=0, name="", daily_cap=UNLIMITED)], {}
        for channel, start in self._starts.items():
            fastest = _paced(policy, channel, UNLIMITED)
            days = play(self._first_day, {channel: start}, senders, fastest, until=self._reach_by)
            goals[channel] = sum(today[channel].first_touches for today in days)
        return goals

    def _slow_down(self, channel: Channel, deadline: date) -> None:
        policy = self.policy
        now = policy.ignition.per_day.of(channel)
        days = sum(1 for _ in takewhile(deadline.__ge__, self._calendar.business_days(self._first_day)))
        booked = sum(len(cohort.leads) for cohort in self._starts[channel].booked if cohort.track.first)
        pace = _least(
            max(now, (self._goals[channel] - booked) // days),
            max(now, self._goals[channel]),
            lambda pace: self._is_done(channel, _paced(policy, channel, pace), self.senders, deadline),
        )
        self.policy = _paced(policy, channel, pace)

    def _deadline(self, channel: Channel, fastest: Policy, senders: list[Sender]) -> date:
        """Return the date that was asked for or, if warming up rules that out, the soonest after it."""
        soonest = self._done_on(channel, fastest, senders, self._reach_by + LONGEST_DELAY)
        return max(self._reach_by, soonest or self._reach_by)

    def _is_done(self, channel: Channel, policy: Policy, senders: list[Sender], deadline: date) -> bool:
        return self._done_on(channel, policy, senders, deadline) is not None

    def _done_on(self, channel: Channel, policy: Policy, senders: list[Sender], until: date) -> date | None:
        starts = {ahead: self._starts[ahead] for ahead in PRECEDENCE[: PRECEDENCE.index(channel) + 1]}
        left = self._goals[channel]
        for today in play(self._first_day, starts, senders, policy, until=until):
            left -= today[channel].first_touches
            if left <= 0:
                return today[channel].date
        return None


def _least(low: int, high: int, suffices: Callable[[int], bool]) -> int:
    """Return, within 2%, the least number from `low` on that suffices, or else `high`."""
    too_few, enough, step = low - 1, low, max(1, int(low * PRECISION))
    while enough < high and not suffices(enough):
        too_few, enough, step = enough, min(high, enough + step), 3 * step
    while enough - too_few > max(1, enough * PRECISION):
        middle = (too_few + enough) // 2
        too_few, enough = (too_few, middle) if suffices(middle) else (middle, enough)
    return enough


def _paced(policy: Policy, channel: Channel, pace: int) -> Policy:
    per_day = policy.ignition.per_day.model_copy(update={channel.value: pace})
    return policy.model_copy(update={"ignition": policy.ignition.model_copy(update={"per_day": per_day})})


def _with_email(policy: Policy, **fields: object) -> Policy:
    return policy.model_copy(update={"email": policy.email.model_copy(update=fields)})


def _load(days: Collection[Day]) -> tuple[int, int, int]:
    """Return one day's messages, reactivations and first touches, over both channels."""
    return (
        sum(day.sent for day in days),
        sum(day.reactivations for day in days),
        sum(day.first_touches for day in days),
    )


def _with_headroom(per_day: Fraction) -> int:
    return math.ceil(per_day * (1 + HEADROOM))


def _need(needed: int, have: int) -> Need:
    return Need(needed=needed, have=have, missing=max(0, needed - have))
