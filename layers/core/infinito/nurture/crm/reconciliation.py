"""A restored database does not know what was sent since its backup. Pipedrive does."""

from datetime import datetime
from html import unescape

from infinito.nurture.cadence import booking
from infinito.nurture.context import Context, Unit
from infinito.nurture.crm import consent_field, notes, polling
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.crm.following import Follower, every_activity
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.pauses import NEXT_TICK
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import State
from infinito.nurture.store import checkpoints, content_uses, enrolments, leads, pauses, touches
from infinito.providers.errors import ProviderError
from infinito.providers.pipedrive import Activity, Pipedrive
from infinito.runtime import jobs
from infinito.runtime.problems import Conflict
from infinito.runtime.translatable import _
from infinito.sending.channels import Channel


def pause_if_restored(unit: Unit, instance_id: str) -> None:
    """Pause everything if the instance's id has changed: RDS restores into a new instance."""
    known = checkpoints.get(unit.tx, "database_instance")
    checkpoints.put(unit.tx, "database_instance", instance_id)
    if known not in (None, instance_id):
        pauses.begin(unit.tx, "all", Reason.RESTORED, unit.now)
        if checkpoints.get(unit.tx, "restored") is None:
            checkpoints.put(
                unit.tx, "restored", (checkpoints.get(unit.tx, "poll") or {"since": unit.now})["since"]
            )


def start(unit: Unit) -> jobs.Job:
    since = checkpoints.get(unit.tx, "restored")
    if since is None:
        raise Conflict(_("The database has not been restored, so there is nothing to reconcile."))
    return jobs.start(unit.tx, "reconciliation", {"since": since}, unit.now, unique_key="reconciliation")


def step(context: Context, job: jobs.Job) -> None:
    """First a poll from the backup's time, then the content that our notes show. Then sending resumes."""
    policy = context.policy()
    try:
        with pipedrive(context, policy, Urgency.SEND) as crm:
            done = _advance(context, crm, policy, job)
    except ProviderError as error:
        raise jobs.JobPostponed(str(error), context.clock.now() + NEXT_TICK) from None
    with context.unit(policy) as unit:
        job.progress["pages"] = job.progress.get("pages", 0) + 1
        if done:
            pauses.end(unit.tx, "all", [Reason.RESTORED])
            checkpoints.clear(unit.tx, "restored")
        jobs.save(unit.tx, job, unit.now, done=done)


def _advance(context: Context, crm: Pipedrive, policy: Policy, job: jobs.Job) -> bool:
    if not job.cursor:
        consent_field.verify(context, crm, policy)
    if not job.cursor or polling.is_under_way(job.cursor):
        job.cursor = polling.follow_page(context, crm, policy, job.cursor or dict(job.params))
        return False
    since = datetime.fromisoformat(job.params["since"]) - polling.OVERLAP
    page = crm.activities(done=True, updated_since=since, cursor=job.cursor.get("notes"))
    for activity in page.items:
        if activity.person_id and notes.marked_id(activity.note):
            with context.database.transaction() as tx:
                if (lead := leads.lock(tx, activity.person_id)) and lead.status == "present":
                    content_uses.record_linked_in(tx, lead.person_id, unescape(activity.note))
            if _stop_if_next_was_deleted(context, crm, policy, activity):
                job.progress["stopped"] = job.progress.get("stopped", 0) + 1
    job.cursor["notes"] = page.next_cursor
    return page.next_cursor is None


def _stop_if_next_was_deleted(context: Context, crm: Pipedrive, policy: Policy, done: Activity) -> bool:
    """Stop the channel of a touch that the lost database closed, if no open activity follows it.

    That database booked the next one, and Pipedrive's lists leave out what has been deleted.
    """
    person_id, channel = done.person_id, policy.pipedrive.activity_types.channel_of(done.type)
    if person_id is None or channel is None:
        return False
    with context.unit(policy) as unit:
        restores = [pause for pause in pauses.in_force(unit.tx, unit.now) if pause.reason is Reason.RESTORED]
        is_from_lost_time = restores and done.updated_at <= restores[0].since
        if not is_from_lost_time or not _awaits_activity(unit, person_id, channel):
            return False
    Follower(context, crm, policy).activities(every_activity(crm, person_id, done=False), "found")
    with context.unit(policy) as unit:
        if (lead := _awaits_activity(unit, person_id, channel)) is None:
            return False
        if touch := touches.lock_open(unit.tx, person_id, channel):
            booking.close(unit, lead, touch, State.CANCELLED, Reason.ACTIVITY_DELETED)
        else:
            booking.stop(unit, lead, enrolments.of_lead(unit.tx, person_id)[channel], Reason.ACTIVITY_DELETED)
    return True


def _awaits_activity(unit: Unit, person_id: int, channel: Channel) -> Lead | None:
    """Lock and return the lead, if this channel would go on although it has no activity."""
    lead = leads.lock(unit.tx, person_id)
    if lead is None or lead.status != "present":
        return None
    if touch := touches.lock_open(unit.tx, person_id, channel):
        return lead if touch.is_changeable and touch.activity_id is None else None
    enrolment = enrolments.of_lead(unit.tx, person_id).get(channel)
    return lead if enrolment and enrolment.reason is Reason.WAITING_FOR_SLOT else None
