"""The five-minute tick. Each chore finds its own work in Postgres, so ticks may be missed or overlap."""

from collections.abc import Callable
from functools import partial

from infinito.runtime import jobs
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import emit_metrics, log, try_chore
from infinito.sending.conversations import look_for_evidence
from infinito.wallet.audience.communities import expire_invites
from infinito.wallet.feedback import opt_out
from infinito.wallet.feedback.records import WalletFeedback
from infinito.wallet.outreach.publishing import PUBLICATION
from infinito.wallet.scoring import audit
from infinito.wallet.scoring.expiry import expire_deliveries
from infinito.wallet.scoring.relay import relay_facts
from infinito.wallet.scoring.rescoring import POINTS_CHANGE, RECOMPUTATION, THRESHOLD_CHANGE
from infinito.wallet.service import Wallet
from infinito.wallet.store import agenda, publications, send_queue

SWEEPS = (PUBLICATION, POINTS_CHANGE, THRESHOLD_CHANGE, RECOMPUTATION, audit.AUDIT)
CHORE_SECONDS = 45  # so that a backlog in one chore cannot starve the rest
RESERVE_SECONDS = 20

Chore = Callable[[Wallet, TimeLeft], object]


def tick(wallet: Wallet, time_left: TimeLeft) -> None:
    """Do the chores that are due. One that fails holds up no other, and withholds the heartbeat."""
    due = _agenda(wallet)
    for channel in due.channels_ready:
        wallet.wake_dispatch(channel)
    has_jobs = due.jobs_due or due.audit_due
    chores: list[tuple[str, bool, Chore]] = [
        ("queued opt-outs", True, lambda wallet, _: opt_out.apply_queued(wallet)),
        ("facts", due.facts_due, relay_facts),
        ("sends", due.sends_to_look_at, _look_at_sends),
        ("deliveries", due.deliveries_due, expire_deliveries),
        ("invites", due.invites_due, expire_invites),
        ("audit", due.audit_due, lambda wallet, _: audit.start_daily(wallet)),
        ("jobs", has_jobs, lambda wallet, _: run_jobs(wallet, time_left)),
        ("facts", has_jobs, relay_facts),
        ("tallies", due.tallies_to_fold, _fold_tallies),
    ]
    done = [
        try_chore(name, partial(chore, wallet, _share(time_left))) for name, is_due, chore in chores if is_due
    ]
    _report(wallet, _agenda(wallet) if len(done) > 1 else due, healthy=all(done))


def catch_up(wallet: Wallet, time_left: TimeLeft) -> None:
    """Do what the API has asked for between ticks."""
    relay_facts(wallet, _share(time_left))
    if run_jobs(wallet, time_left):
        relay_facts(wallet, _share(time_left))


def run_jobs(wallet: Wallet, time_left: TimeLeft) -> bool:
    """Run the jobs that are due, and return whether there were any."""
    with wallet.transaction() as tx:
        job_ids = jobs.due(tx, wallet.now())
    steps = {sweep.kind: partial(sweep.step, wallet) for sweep in SWEEPS}
    for job_id in job_ids:
        jobs.run(wallet.database, wallet.clock, job_id, steps, time_left)
    for channel in _agenda(wallet).channels_ready if job_ids else ():
        wallet.wake_dispatch(channel)
    return bool(job_ids)


def _agenda(wallet: Wallet) -> agenda.Agenda:
    with wallet.transaction() as tx:
        return agenda.read(tx, wallet.now())


def _share(time_left: TimeLeft) -> TimeLeft:
    ends_with = max(time_left() - CHORE_SECONDS, RESERVE_SECONDS)
    return lambda: time_left() - ends_with


def _look_at_sends(wallet: Wallet, time_left: TimeLeft) -> None:
    with wallet.transaction() as tx:
        lost = send_queue.give_up_on_lost_workers(tx, wallet.now())
    if lost:
        log.warning("sends became unknown when their worker was lost", extra={"count": lost})
    feedback = WalletFeedback(wallet)
    look_for_evidence(feedback, feedback.chatwoot, lambda: time_left() > 0)


def _fold_tallies(wallet: Wallet, time_left: TimeLeft) -> None:
    with wallet.transaction() as tx:
        publications.fold_tallies(tx)


def _report(wallet: Wallet, state: agenda.Agenda, *, healthy: bool) -> None:
    now = wallet.now()
    emit_metrics(
        "wallet",
        {
            "Heartbeat": int(healthy),
            "OutboxAgeSeconds": (now - (state.oldest_waiting_fact or now)).total_seconds(),
            "AuditBreaches": state.audit_breaches,
            "PausedProviders": state.paused_senders,
            "FailedJobs": state.failed_jobs,
        },
    )
