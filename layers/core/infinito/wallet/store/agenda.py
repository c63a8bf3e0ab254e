"""What the routines have to do, and how the service is faring."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.wallet.rules.vocabulary import MessageChannel
from infinito.wallet.store.lookup import found

FAILED_JOBS_COUNT_FOR = timedelta(days=1)


@dataclass(frozen=True)
class Agenda:
    facts_due: bool
    sends_to_look_at: bool
    deliveries_due: bool
    invites_due: bool
    audit_due: bool
    jobs_due: bool
    tallies_to_fold: bool
    channels_ready: list[MessageChannel]
    oldest_waiting_fact: datetime | None
    audit_breaches: int
    paused_senders: int
    failed_jobs: int


def read(tx: Transaction, now: datetime) -> Agenda:
    """Return what is due, by one statement of index probes, which is all that an idle tick costs."""
    row = tx.one(
        """
        SELECT
            (SELECT min(next_look_at) FROM facts WHERE relayed_at IS NULL) <= %(now)s IS TRUE AS facts_due,
            (SELECT min(next_look_at) FROM sends WHERE state <> 'queued') <= %(now)s IS TRUE
                AS sends_to_look_at,
            EXISTS (SELECT FROM next_expiries WHERE due_at <= %(now)s) AS deliveries_due,
            EXISTS (
                SELECT FROM communities c
                WHERE invite_lifetime_hours IS NOT NULL AND invite_lifetime_hours * interval '1 hour' + (
                    SELECT min(invited_at) FROM invites WHERE community_id = c.id AND state = 'pending'
                ) <= %(now)s
            ) AS invites_due,
            (SELECT next_audit_at <= %(now)s FROM installation) AS audit_due,
            EXISTS (SELECT FROM jobs WHERE state = 'running' AND next_look_at <= %(now)s) AS jobs_due,
            EXISTS (SELECT FROM tallies WHERE NOT folded) AS tallies_to_fold,
            array(
                SELECT DISTINCT channel FROM senders
                WHERE enabled AND coalesce(available_at <= %(now)s, true) AND (
                    SELECT true FROM sends
                    WHERE state = 'queued' AND channel = senders.channel AND next_look_at <= %(now)s
                    ORDER BY turn, number LIMIT 1
                )
            ) AS channels_ready,
            (SELECT min(qualified_at) FROM facts WHERE relayed_at IS NULL) AS oldest_waiting_fact,
            (SELECT count(*) FROM audit_breaches) AS audit_breaches,
            (SELECT count(pause_reason) FROM senders) AS paused_senders,
            (SELECT count(*) FROM jobs WHERE state = 'failed' AND finished_at >= %(since)s) AS failed_jobs
        """,
        now=now,
        since=now - FAILED_JOBS_COUNT_FOR,
    )
    return Agenda(**row)


def take_audit_turn(tx: Transaction, now: datetime, next_at: datetime) -> bool:
    return tx.changed(
        "UPDATE installation SET next_audit_at = %(next_at)s WHERE next_audit_at <= %(now)s",
        now=now,
        next_at=next_at,
    )


def replace_instance_id(tx: Transaction, instance_id: str) -> str | None:
    """Record which database server this is, and return the one recorded before."""
    before: str | None = tx.value("SELECT database_instance_id FROM installation FOR UPDATE")
    tx.run("UPDATE installation SET database_instance_id = %(instance_id)s", instance_id=instance_id)
    return before


def job(tx: Transaction, tenant_id: UUID, job_id: UUID) -> Row:
    row = tx.row(
        "SELECT * FROM jobs WHERE id = %(id)s AND (params ->> 'tenant_id')::uuid = %(tenant_id)s",
        id=job_id,
        tenant_id=tenant_id,
    )
    return found(row, "job")


def forget_jobs(tx: Transaction, *, finished_before: datetime) -> None:
    tx.run("DELETE FROM jobs WHERE finished_at < %(before)s", before=finished_before)
