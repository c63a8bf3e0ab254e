"""Housekeeping, every five minutes. A chore that fails does not keep the others from running.

Most ticks have little to do, so a chore that is seldom due imports its code when it runs.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from infinito.nurture.cadence.admission import admit_unless_a_job_will
from infinito.nurture.consent import queued, unsigned
from infinito.nurture.content.routine import due_hints
from infinito.nurture.context import Context, Unit
from infinito.nurture.crm.people import for_each_present, refresh_recency
from infinito.nurture.operating import call_mails, status
from infinito.nurture.outreach.warming import warmed_pool
from infinito.nurture.rules.clusters import active_since
from infinito.nurture.store import checkpoints, leads, reply_chores, workload
from infinito.runtime import jobs
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import emit_metrics, try_chore

DAILY = ("dormancy", "experiment", "admission", "pruning", "figures")  # in this order
AUDITED_DAYS = 7
AUDIT_AGAIN_AFTER = timedelta(hours=1)  # while it finds something, so that the alarm ends with its cause
DORMANCY_BATCH = 2000


def tick(context: Context, time_left: TimeLeft) -> None:
    with context.unit() as unit:
        tx, now, today = unit.tx, unit.now, unit.today.isoformat()
        stored, pending = checkpoints.everything(tx), workload.housekeeping(tx, now)
        for_replies = reply_chores.pending(tx, now)
        if for_replies["unread"]:
            _start_rereading(unit)
        job_ids, content_hints = jobs.due(tx, now), due_hints(tx, now)
    context.queues.hint("jobs", job_ids)
    context.queues.hint("summarize", content_hints)
    context.queues.hint("replies", ["chores"] * for_replies["chores"])

    results = []
    if pending["overdue"]:
        results.append(try_chore("recovery", lambda: _recover(context)))
    results.append(try_chore("queued opt-outs", lambda: queued.apply_all(context)))
    results.append(try_chore("unsigned opt-outs", lambda: unsigned.follow_up(context, time_left)))
    if due := [name for name in DAILY if stored.get(name) != today]:
        results += _do_daily(context, due, today, time_left)
    if _audit_is_due(stored.get("audit"), now, today):
        results.append(try_chore("audit", lambda: _audit(context)))
    if call_mails.is_due(unit, stored.get(call_mails.CHECKPOINT)):
        results.append(try_chore("call lists", lambda: call_mails.send(context)))
    if pending["evidence"]:
        results.append(try_chore("evidence", lambda: _look_for_evidence(context, time_left)))
    swept = stored.get("late_replies")
    if swept is None or now >= datetime.fromisoformat(swept["due_at"]):
        results.append(try_chore("late replies", lambda: _sweep_conversations(context, swept, time_left)))
    _report(context, healthy=all(results))


def _start_rereading(unit: Unit) -> None:
    from infinito.nurture.replies import rereading

    rereading.start(unit)


def _recover(context: Context) -> None:
    from infinito.nurture.outreach.recovery import recover

    recover(context)


def _look_for_evidence(context: Context, time_left: TimeLeft) -> None:
    from infinito.nurture.feedback.conversations import look_for_evidence

    look_for_evidence(context, time_left)


def _sweep_conversations(context: Context, checkpoint: dict[str, Any] | None, time_left: TimeLeft) -> None:
    from infinito.nurture.feedback.conversations import sweep

    sweep(context, checkpoint, time_left)


def _do_daily(context: Context, names: list[str], today: str, time_left: TimeLeft) -> list[bool]:
    from infinito.nurture.operating import daily_results, privacy

    chores: dict[str, Callable[[], None]] = {
        "dormancy": lambda: _cross_the_dormancy_line(context),
        "experiment": lambda: daily_results.end_experiment_if_due(context),
        "admission": lambda: _admit(context),
        "pruning": lambda: privacy.prune(context, time_left),
        "figures": lambda: daily_results.store_figures(context),
    }
    results = []
    for name in names:
        results.append(try_chore(name, chores[name]))
        _mark(context, name, today if results[-1] else None)
    return results


def _mark(context: Context, name: str, value: object) -> None:
    with context.database.transaction() as tx:
        checkpoints.put(tx, name, value)


def _cross_the_dormancy_line(context: Context) -> None:
    """Change the cluster of those whom time alone has made dormant, which nothing announces."""
    with context.unit() as unit:
        since = active_since(unit.today, unit.policy.cadence)
        person_ids = leads.ids_across_the_dormancy_line(unit.tx, since, limit=DORMANCY_BATCH)
    for_each_present(context, person_ids, refresh_recency)


def _admit(context: Context) -> None:
    with context.unit() as unit:
        warmed_pool(unit)  # on its own, since a sender's lock comes after the leads'
    with context.unit() as unit:
        admit_unless_a_job_will(unit)


def _audit_is_due(last: dict[str, Any] | None, now: datetime, today: str) -> bool:
    if last is None or last["day"] != today:
        return True
    return bool(last["breaches"]) and now >= datetime.fromisoformat(last["at"]) + AUDIT_AGAIN_AFTER


def _audit(context: Context) -> None:
    from infinito.nurture.operating.audit import audit

    with context.unit() as unit:
        breaches = len(audit(unit, days=AUDITED_DAYS).violations)
        checkpoints.put(unit.tx, "audit", {"day": unit.today, "at": unit.now, "breaches": breaches})


def _report(context: Context, *, healthy: bool) -> None:
    with context.unit() as unit:
        metrics = status.metrics(unit)
        if healthy:
            checkpoints.put(unit.tx, "heartbeat", unit.now)
    emit_metrics("nurture", metrics | {"Heartbeat": int(healthy)})
