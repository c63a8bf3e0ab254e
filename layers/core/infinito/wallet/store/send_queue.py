"""Sends as work: leased, claimed, put back, and recovered."""

from datetime import datetime, timedelta
from uuid import UUID, uuid4

from infinito.runtime.database import Row, Transaction
from infinito.sending.channels import CHANNELS
from infinito.wallet.rules.gate import Candidate
from infinito.wallet.rules.vocabulary import MessageChannel

LEASE = timedelta(minutes=4)  # longer than an invocation


def lease(tx: Transaction, channel: MessageChannel, now: datetime) -> Row | None:
    """Lease the next send, if a sender is free. A lease that was never given back counts as a crash."""
    return tx.row(
        """
        UPDATE sends SET lease_token = %(token)s, next_look_at = %(until)s,
            crashes = crashes + (lease_token IS NOT NULL)::integer
        WHERE id = (
            SELECT id FROM sends
            WHERE state = 'queued' AND channel = %(channel)s AND next_look_at <= %(now)s AND EXISTS (
                SELECT FROM senders
                WHERE channel = %(channel)s AND enabled AND coalesce(available_at <= %(now)s, true)
            )
            ORDER BY turn, number LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
        )
        RETURNING *
        """,
        channel=channel,
        token=uuid4(),
        now=now,
        until=now + LEASE,
    )


def address(tx: Transaction, send: Row) -> str | None:
    contact = tx.row(
        "SELECT * FROM contacts WHERE (tenant_id, lead_id) = (%(tenant_id)s, %(lead_id)s)", **send
    )
    return contact[CHANNELS[send["channel"]].address_field] if contact else None


def circumstances(tx: Transaction, send_id: UUID) -> Row:
    return tx.one(
        """
        SELECT to_jsonb(t) AS tenant, l.identity_ref, l.state AS lead_state, c.name, c.email, c.phone,
            s.publication_id IS NOT NULL AND EXISTS (
                SELECT FROM sends other
                WHERE (other.tenant_id, other.lead_id, other.content_id)
                        = (s.tenant_id, s.lead_id, s.content_id)
                    AND other.state IN ('sending', 'sent', 'unknown')
            ) OR EXISTS (
                SELECT FROM deliveries d
                WHERE (d.tenant_id, d.lead_id, d.content_id) = (s.tenant_id, s.lead_id, s.content_id)
                    AND d.consumed_at IS NOT NULL
                    -- A single resend is asked for, so only a consumption of its own earlier try stops it.
                    AND (s.publication_id IS NOT NULL
                        OR s.provider_id IS NOT NULL AND d.consumed_at >= s.requested_at)
            ) AS repeats,
            s.publication_id IS NOT NULL AND NOT EXISTS (
                SELECT FROM publications p JOIN invites i USING (tenant_id, community_id)
                WHERE (p.tenant_id, p.id) = (s.tenant_id, s.publication_id)
                    AND i.lead_id = s.lead_id AND i.state = 'joined'
            ) AS has_left
        FROM sends s
        JOIN tenants t ON t.id = s.tenant_id
        JOIN leads l ON (l.tenant_id, l.id) = (s.tenant_id, s.lead_id)
        JOIN contacts c ON (c.tenant_id, c.lead_id) = (s.tenant_id, s.lead_id)
        WHERE s.id = %(id)s
        """,
        id=send_id,
    )


def usual_sender(tx: Transaction, send: Row) -> UUID | None:
    sender_id: UUID | None = tx.value(
        """
        SELECT sender_id FROM sends
        WHERE tenant_id = %(tenant_id)s AND lead_id = %(lead_id)s AND channel = %(channel)s
            AND state IN ('sending', 'sent', 'unknown')
        ORDER BY attempted_at DESC LIMIT 1
        """,
        **send,
    )
    return sender_id


def claim(
    tx: Transaction, candidate: Candidate, sender_id: UUID, conversation_id: int | None, now: datetime
) -> None:
    tx.run(
        """
        UPDATE sends SET state = 'sending', reason = NULL, detail = NULL, sender_id = %(sender_id)s,
            address_hash = %(address_hash)s, conversation_id = %(conversation_id)s, attempted_at = %(now)s,
            next_look_at = %(until)s
        WHERE id = %(id)s
        """,
        id=candidate.id,
        sender_id=sender_id,
        address_hash=candidate.address_hash,
        conversation_id=conversation_id,
        now=now,
        until=now + LEASE,
    )


def put_back(tx: Transaction, send_id: UUID, until: datetime, *, cause: str | None = None) -> None:
    """Queue an unsent send again. With a provider's `cause`, the next wait is longer."""
    tx.run(
        """
        UPDATE sends SET state = 'queued', lease_token = NULL, next_look_at = %(until)s, detail = %(cause)s,
            tries = tries + (%(cause)s IS NOT NULL)::integer,
            sender_id = NULL, address_hash = NULL, conversation_id = NULL, attempted_at = NULL
        WHERE id = %(id)s
        """,
        id=send_id,
        until=until,
        cause=cause,
    )


def retry(tx: Transaction, send_ids: list[UUID], at: datetime) -> None:
    """Queue failed sends again, except where the same message is already on its way."""
    tx.run(
        """
        UPDATE sends s SET state = 'queued', reason = NULL, proof = NULL, next_look_at = %(at)s,
            tries = tries + 1, crashes = 0,
            sender_id = NULL, address_hash = NULL, conversation_id = NULL, attempted_at = NULL
        WHERE id = ANY(%(ids)s::uuid[]) AND state = 'failed' AND NOT EXISTS (
            SELECT FROM sends other
            WHERE (other.lead_id, coalesce(other.content_id, other.community_id), other.channel)
                    = (s.lead_id, coalesce(s.content_id, s.community_id), s.channel)
                AND other.state IN ('queued', 'sending')
        )
        """,
        ids=send_ids,
        at=at,
    )


def give_up_on_lost_workers(tx: Transaction, now: datetime) -> int:
    """Make `unknown` each send whose worker died after its claim, and return how many."""
    return tx.run(
        """
        UPDATE sends SET state = 'unknown', reason = 'worker_lost', lease_token = NULL,
            next_look_at = CASE WHEN conversation_id IS NOT NULL THEN %(now)s END
        WHERE id = ANY(array(
            SELECT id FROM sends WHERE state = 'sending' AND next_look_at <= %(now)s
            FOR NO KEY UPDATE SKIP LOCKED
        ))
        """,
        now=now,
    )


def doubt_single_sends(tx: Transaction, reason: str, now: datetime) -> None:
    """Make `unknown` every queued send that is not a publication's."""
    tx.run(
        """
        UPDATE sends SET state = 'unknown', reason = %(reason)s, attempted_at = %(now)s, lease_token = NULL,
            next_look_at = NULL
        WHERE state = 'queued' AND publication_id IS NULL
        """,
        reason=reason,
        now=now,
    )
