"""Giving the leads on the waiting list the free slots, customers first."""

from infinito.nurture.context import Unit
from infinito.nurture.rules.capacity import free_slots
from infinito.nurture.store import enrolments, job_list, senders, workload
from infinito.sending.channels import Channel

# Each of these ends by admitting. Admitting half-way would favour whoever the job had met first.
_JOBS_THAT_ADMIT = ("ignition", "rebooking")


def admit_waiting(unit: Unit) -> dict[Channel, int]:
    """Returns how many were given a touch."""
    tx, calendar = unit.tx, unit.calendar
    enrolments.lock_waiting_list(tx)
    first_day, pool = calendar.first_bookable_day(unit.now), senders.pool(tx)
    admitted = dict.fromkeys(Channel, 0)
    for channel in Channel:
        waiting = enrolments.count_waiting(tx, channel)
        if not waiting:
            continue
        slots = free_slots(channel, first_day, workload.day_loads(tx, channel, first_day), pool, unit.policy)
        for day, count in slots.items():
            if count and admitted[channel] < waiting:
                admitted[channel] += enrolments.admit(
                    tx,
                    channel,
                    day,
                    count=count,
                    pilot_filter_id=unit.policy.rollout.pilot_filter_id,
                    opening=calendar.opening(day),
                    now=unit.now,
                )
    return admitted


def admit_unless_a_job_will(unit: Unit) -> None:
    if not job_list.any_running(unit.tx, _JOBS_THAT_ADMIT):
        admit_waiting(unit)
