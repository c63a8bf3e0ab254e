"""Sends as work: claimed under a lease, started, put back, and recovered."""

from datetime import datetime, timedelta
from uuid import UUID, uuid4

from infinito.runtime.database import Row, Transaction
from infinito.wallet.rules.vocabulary import MessageChannel


def claim(tx: Transaction, channel: MessageChannel, now: datetime, until: datetime) -> Row | None:
    """Take the next send, if a sender is free. A lease that was never given back counts as a crash."""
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
        until=until,
    )


def address(tx: Transaction, send_id: UUID) -> str | None:
    found: str | None = tx.value(
        """
        SELECT CASE s.channel WHEN 'email' THEN c.email ELSE c.phone END
        FROM sends s JOIN contacts c USING (tenant_id, lead_id) WHERE s.id = %(id)s
        """,
        id=send_id,
    )
    return found


def circumstances(tx: Transaction, send_id: UUID) -> Row:
    return tx.one(
        """
        SELECT t.name AS tenant_name, l.identity_ref, l.state AS lead_state, c.name,
            CASE s.channel WHEN 'email' THEN c.email ELSE c.phone END AS address,
            s.publication_id IS NOT NULL AND EXISTS (
                SELECT FROM sends other
                WHERE (other.tenant_id, other.lead_id, other.content_id)
                        = (s.tenant_id, s.lead_id, s.content_id)
                    AND other.state IN ('sending', 'sent', 'unknown')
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


def start(
    tx: Transaction,
    send_id: UUID,
    *,
    sender_id: UUID,
    address_hash: str | None,
    conversation_id: int | None,
    now: datetime,
    until: datetime,
) -> None:
    tx.run(
        """
        UPDATE sends SET state = 'sending', reason = NULL, detail = NULL, sender_id = %(sender_id)s,
            address_hash = %(address_hash)s, conversation_id = %(conversation_id)s, attempted_at = %(now)s,
            next_look_at = %(until)s
        WHERE id = %(id)s
        """,
        id=send_id,
        sender_id=sender_id,
        address_hash=address_hash,
        conversation_id=conversation_id,
        now=now,
        until=until,
    )


def put_back(tx: Transaction, send_id: UUID, until: datetime, *, cause: str | None = None) -> None:
    """Nothing was sent. With a `cause` it was the provider that said so, and the next wait is longer."""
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


def give_up_on_lost_workers(tx: Transaction, now: datetime) -> int:
    """A worker that died while `sending` may have sent, so its send is `unknown`, and is not tried again."""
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


def claim_conversation_to_read(
    tx: Transaction, now: datetime, *, every: timedelta, while_unknown: timedelta, while_sent: timedelta
) -> int | None:
    conversation_id: int | None = tx.value(
        """
        UPDATE sends SET next_look_at = CASE
            WHEN attempted_at + CASE state WHEN 'unknown' THEN %(while_unknown)s ELSE %(while_sent)s END
                > %(now)s THEN %(now)s + %(every)s
        END
        WHERE id = (
            SELECT id FROM sends WHERE state IN ('sent', 'unknown') AND next_look_at <= %(now)s
            ORDER BY next_look_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
        )
        RETURNING conversation_id
        """,
        now=now,
        every=every,
        while_unknown=while_unknown,
        while_sent=while_sent,
    )
    return conversation_id
