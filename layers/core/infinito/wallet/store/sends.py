"""Sends as records: asked for, looked up, and judged on evidence."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.wallet.rules.evidence import SendStatus
from infinito.wallet.rules.vocabulary import Channel
from infinito.wallet.shapes.outreach import SendFilter
from infinito.wallet.store.leads import LockedLead
from infinito.wallet.store.lookup import found
from infinito.wallet.store.writes import insert


class Subject(NamedTuple):
    """What a send carries: a content, or an invite to a community."""

    content_id: UUID | None = None
    community_id: UUID | None = None


def add(tx: Transaction, lead: LockedLead, channel: Channel, subject: Subject, now: datetime) -> Row:
    send = {**lead.key, **subject._asdict(), "channel": channel, "requested_at": now}
    if channel == "external":
        return insert(tx, "sends", **send, state="sent", attempted_at=now)
    return insert(tx, "sends", **send, state="queued", next_look_at=now)


def find_repeated(
    tx: Transaction, lead: LockedLead, channel: Channel, subject: Subject, since: datetime
) -> Row | None:
    """Return a send of the same thing that is still to go or went since then, and put it first in line."""
    return tx.row(
        """
        UPDATE sends SET turn = 0 WHERE id = (
            SELECT id FROM sends
            WHERE tenant_id = %(tenant_id)s AND lead_id = %(lead_id)s AND channel = %(channel)s
                AND %(subject_id)s IN (content_id, community_id)
                AND (state IN ('queued', 'sending')
                    OR state IN ('sent', 'unknown') AND attempted_at >= %(since)s)
            ORDER BY number DESC LIMIT 1
        )
        RETURNING *
        """,
        **lead.key,
        subject_id=subject.content_id or subject.community_id,
        channel=channel,
        since=since,
    )


def first_handed_over(tx: Transaction, lead: LockedLead, content_id: UUID) -> UUID | None:
    """Return the send that best explains a consumption with no delivery: unknown first, then failed.

    One that is tried again has lost its proof, but keeps its last message's id.
    """
    send_id: UUID | None = tx.value(
        """
        SELECT id FROM sends
        WHERE tenant_id = %(tenant_id)s AND lead_id = %(lead_id)s AND content_id = %(content_id)s
            AND (state IN ('sending', 'unknown') OR proof IS NOT NULL OR provider_id IS NOT NULL)
        ORDER BY state NOT IN ('sending', 'unknown'), number LIMIT 1
        """,
        **lead.key,
        content_id=content_id,
    )
    return send_id


def lock(tx: Transaction, send_id: UUID) -> Row | None:
    """Lock a send, after its lead. Return None if there is none, as after an erasure."""
    return tx.row(
        """
        SELECT FROM leads WHERE (tenant_id, id) = (SELECT tenant_id, lead_id FROM sends WHERE id = %(id)s)
        FOR NO KEY UPDATE;
        SELECT * FROM sends WHERE id = %(id)s FOR NO KEY UPDATE
        """,
        id=send_id,
    )


def set_status(
    tx: Transaction,
    send_id: UUID,
    status: SendStatus,
    now: datetime,
    *,
    provider_id: str | None = None,
    look_again_at: datetime | None = None,
) -> None:
    tx.run(
        """
        UPDATE sends SET state = %(state)s, proof = %(proof)s, reason = %(reason)s, detail = %(detail)s,
            provider_id = coalesce(%(provider_id)s, provider_id), next_look_at = %(look_again_at)s,
            attempted_at = CASE WHEN %(proof)s IS NULL THEN attempted_at
                ELSE coalesce(attempted_at, %(now)s) END,
            lease_token = NULL
        WHERE id = %(id)s
        """,
        **vars(status),
        id=send_id,
        provider_id=provider_id,
        look_again_at=look_again_at,
        now=now,
    )


def record_harm(tx: Transaction, send_id: UUID, harm: str) -> None:
    tx.run("UPDATE sends SET harm = %(harm)s WHERE id = %(id)s", id=send_id, harm=harm)


def latest_at_address(tx: Transaction, send_id: UUID, limit: int) -> list[Row]:
    """Return the lead's last sends to the address of this one, newest first."""
    return tx.rows(
        """
        SELECT other.* FROM sends s JOIN sends other USING (tenant_id, lead_id, address_hash)
        WHERE s.id = %(id)s ORDER BY other.attempted_at DESC, other.number DESC LIMIT %(limit)s
        """,
        id=send_id,
        limit=limit,
    )


def recipient_of(tx: Transaction, send_id: UUID | None) -> Row | None:
    return tx.row(
        """
        SELECT t.name AS tenant_name, l.state, c.email, c.phone, s.channel FROM sends s
        JOIN tenants t ON t.id = s.tenant_id
        JOIN leads l ON (l.tenant_id, l.id) = (s.tenant_id, s.lead_id)
        JOIN contacts c ON (c.tenant_id, c.lead_id) = (s.tenant_id, s.lead_id)
        WHERE s.id = %(id)s
        """,
        id=send_id,
    )


def get(tx: Transaction, tenant_id: UUID, send_id: UUID) -> Row:
    row = tx.row(
        """
        SELECT s.*, l.identity_ref FROM sends s JOIN leads l ON (l.tenant_id, l.id) = (s.tenant_id, s.lead_id)
        WHERE s.tenant_id = %(tenant_id)s AND s.id = %(id)s
        """,
        tenant_id=tenant_id,
        id=send_id,
    )
    return found(row, "send")


def page(tx: Transaction, tenant_id: UUID, wanted: SendFilter) -> list[Row]:
    return tx.rows(
        """
        SELECT s.*, l.identity_ref FROM sends s JOIN leads l ON (l.tenant_id, l.id) = (s.tenant_id, s.lead_id)
        WHERE s.tenant_id = %(tenant_id)s AND s.number < %(before)s
            AND (%(identity_ref)s IS NULL OR l.identity_ref = %(identity_ref)s)
            AND (%(state)s IS NULL OR s.state = %(state)s)
            AND (%(channel)s IS NULL OR s.channel = %(channel)s)
            AND (%(publication_id)s IS NULL OR s.publication_id = %(publication_id)s)
        ORDER BY s.number DESC LIMIT %(limit)s
        """,
        **wanted.parameters(),
        tenant_id=tenant_id,
    )
