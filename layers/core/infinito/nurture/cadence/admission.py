"""Giving the leads on the waiting list the free slots, customers first."""

from infinito.nurture.context import Unit
from infinito.nurture.rules.capacity import free_slots
from infinito.nurture.rules.channel_gap import GIVES_WAY, PRECEDENCE, too_close
from infinito.nurture.store import checkpoints, job_list, senders, waiting_list, workload
from infinito.runtime import jobs
from infinito.sending.channels import Channel

# Each of these ends by admitting. Admitting half-way would favour whoever the job had met first.
ADMITTING_JOBS = ("ignition", "adoption", "rebooking")
ADOPTION_OWED = "adoption_owed"
REBOOKING_OWED = "rebooking_owed"


def admit_waiting(unit: Unit) -> dict[Channel, int]:
    """Fill the horizon's free slots from the waiting list, and return how many were given a touch."""
    waiting_list.lock(unit.tx)
    return {channel: _admit(unit, channel) for channel in PRECEDENCE}


def _admit(unit: Unit, channel: Channel) -> int:
    tx, calendar, admitted = unit.tx, unit.calendar, 0
    head = waiting_list.head(tx, channel, waiting_list.Place())
    if head is None:
        return 0
    first_day = calendar.first_bookable_day(unit.now)
    gap_days = unit.policy.cadence.channel_gap_days if channel is GIVES_WAY else 0
    loads = workload.day_loads(tx, channel, first_day)
    for day, count in free_slots(channel, first_day, loads, senders.pool(tx), unit.policy).items():
        if count and head:
            admitted += waiting_list.admit(
                tx,
                channel,
                day,
                start=head,
                count=count,
                too_close=too_close(day, gap_days, calendar),
                pilot_filter_id=unit.policy.rollout.pilot_filter_id,
                opening=calendar.opening(day),
                now=unit.now,
            )
            head = waiting_list.head(tx, channel, head)
    return admitted


def admit_unless_a_job_will(unit: Unit) -> None:
    """Admit, or start a job that is owed and must come first. This is how one that failed starts again."""
    if job_list.any_running(unit.tx, ADMITTING_JOBS):
        return
    if checkpoints.get(unit.tx, REBOOKING_OWED):
        jobs.start(unit.tx, "rebooking", {}, unit.now, unique_key="rebooking")
    elif checkpoints.get(unit.tx, ADOPTION_OWED):
        jobs.start(unit.tx, "adoption", {}, unit.now, unique_key="adoption")
    else:
        admit_waiting(unit)


def owe_adoption(unit: Unit) -> None:
    """Hold admission until the open activities have been read, or some leads would get a second one."""
    checkpoints.put(unit.tx, ADOPTION_OWED, True)
