"""Giving the leads on the waiting list the free slots, customers first."""

from infinito.nurture.context import Unit
from infinito.nurture.rules.capacity import free_slots
from infinito.nurture.store import job_list, senders, waiting_list, workload
from infinito.sending.channels import Channel

# Each of these ends by admitting. Admitting half-way would favour whoever the job had met first.
_JOBS_THAT_ADMIT = ("ignition", "rebooking")


def admit_waiting(unit: Unit) -> dict[Channel, int]:
    """Fill the horizon's free slots from the waiting list, and return how many were given a touch."""
    waiting_list.lock(unit.tx)
    return {channel: _admit(unit, channel) for channel in Channel}


def _admit(unit: Unit, channel: Channel) -> int:
    tx, calendar, admitted = unit.tx, unit.calendar, 0
    head = waiting_list.head(tx, channel, waiting_list.Place())
    if head is None:
        return 0
    first_day = calendar.first_bookable_day(unit.now)
    loads = workload.day_loads(tx, channel, first_day)
    for day, count in free_slots(channel, first_day, loads, senders.pool(tx), unit.policy).items():
        if count and head:
            admitted += waiting_list.admit(
                tx,
                channel,
                day,
                start=head,
                count=count,
                pilot_filter_id=unit.policy.rollout.pilot_filter_id,
                opening=calendar.opening(day),
                now=unit.now,
            )
            head = waiting_list.head(tx, channel, head)
    return admitted


def admit_unless_a_job_will(unit: Unit) -> None:
    if not job_list.any_running(unit.tx, _JOBS_THAT_ADMIT):
        admit_waiting(unit)
