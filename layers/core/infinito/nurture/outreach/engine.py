"""Releasing the day's touches at an even pace. It reads and writes Postgres, and calls nothing outside."""

from collections.abc import Sequence

from infinito.nurture.context import Context, Unit
from infinito.nurture.feedback.reputation import guard_reputation
from infinito.nurture.outreach.warming import warmed_pool
from infinito.nurture.rules.capacity import daily_cap, release_count
from infinito.nurture.rules.pauses import Pause, blocking, probing
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.senders import cap_on
from infinito.nurture.rules.touch import State
from infinito.nurture.store import pauses, workload
from infinito.runtime.database import Row
from infinito.sending.channels import CHANNELS, Channel


def tick(context: Context) -> None:
    with context.unit() as unit:
        tx, now = unit.tx, unit.now
        # The engine's pause is not stored: it lasts exactly as long as nothing is due.
        earliest = workload.earliest_look(tx)
        if earliest is None or earliest > now or not unit.calendar.is_open(now):
            return
        workload.lock_release(tx)
        guard_reputation(unit)
        paused = pauses.in_force(tx, now)
        rollout = unit.policy.rollout
        this_tick = workload.Tick(unit.today, now, rollout.pilot_filter_id, rollout.shadow)
        for channel, day in workload.day_so_far(tx, this_tick).items():
            if not day["due"]:
                continue
            pause = blocking(paused, ("all", channel), now)
            obstacle = pause.reason if pause else _release(unit, this_tick, channel, day)
            if now >= unit.calendar.at(unit.today, unit.policy.calendar.release_until):
                workload.explain_unreleased(tx, this_tick, channel, obstacle)
        # Every released touch is hinted again at each tick, which is what makes a lost hint harmless.
        waiting = _worth_a_hint(unit, workload.unleased(tx, today=unit.today, now=now), paused)
    for queue, state in (("dispatch", State.READY), ("compose", State.SCHEDULED)):
        context.queues.hint(queue, [row["id"] for row in waiting if row["state"] == state])


def _release(unit: Unit, this_tick: workload.Tick, channel: Channel, day: Row) -> Reason:
    """Release this tick's share, and return what keeps back any touch that is left at the day's end."""
    policy, today = unit.policy, unit.today
    pool = warmed_pool(unit) if CHANNELS[channel].has_numbers else []
    working = [sender for sender in pool if not sender.paused_at]
    cap = daily_cap(channel, today, working, policy)
    claimed = sum(sender.sent(today) for sender in working) if pool else day["claimed"]
    used = claimed + day["in_hand"]
    if count := release_count(cap=cap, used=used, due=day["due"], now=unit.now, policy=policy):
        full = [s.id for s in working if s.sent(today) >= cap_on(s, today, policy.whatsapp, unit.calendar)]
        is_short = used + day["due"] > cap
        workload.release(
            unit.tx, this_tick, channel, count=count, customers_first=is_short, full_senders=full
        )
    if not CHANNELS[channel].has_numbers:
        return Reason.DAILY_CAP
    return Reason.SENDER_FULL if working else Reason.NO_SENDER


def _worth_a_hint(unit: Unit, waiting: list[Row], paused: Sequence[Pause]) -> list[Row]:
    """Return the waiting touches to queue: those that no pause blocks, and one probe for each provider."""
    chosen, probed = [], set[str]()
    for row in waiting:
        is_draft = row["state"] == State.READY
        subjects = ["all", row["channel"], *([] if is_draft else ["pipedrive", "model"])]
        probes = {subject for subject in subjects if probing(paused, [subject])}
        if (
            blocking(paused, subjects, unit.now)
            or probes & probed
            or (is_draft and unit.policy.rollout.shadow)
        ):
            continue
        probed |= probes
        chosen.append(row)
    return chosen
