"""A restored database does not know what was sent since its backup. Pipedrive does."""

from datetime import datetime
from html import unescape

from infinito.nurture.context import Context, Unit
from infinito.nurture.crm import consent_field, notes, polling
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.pauses import NEXT_TICK
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import checkpoints, content_uses, leads, pauses
from infinito.providers.errors import ProviderError
from infinito.providers.pipedrive import Pipedrive
from infinito.runtime import jobs
from infinito.runtime.problems import Conflict
from infinito.runtime.translatable import _


def pause_if_restored(unit: Unit, instance_id: str) -> None:
    """RDS restores into a new instance, so another id than last time means a restore."""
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
        job.progress = {"pages": job.progress.get("pages", 0) + 1}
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
    job.cursor["notes"] = page.next_cursor
    return page.next_cursor is None
