"""Each lead's invite to each community."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.wallet.rules.gate import Invitation
from infinito.wallet.rules.states import ELIGIBLE_STATES
from infinito.wallet.rules.vocabulary import InviteState
from infinito.wallet.shapes.communities import InviteFilter
from infinito.wallet.store.lookup import found


def lock(tx: Transaction, tenant_id: UUID, community_id: UUID, lead_id: int) -> Row:
    """Lock the lead's row, made in state `none` if there was not one."""
    return tx.one(
        """
        INSERT INTO invites (tenant_id, community_id, lead_id, state)
        VALUES (%(tenant_id)s, %(community_id)s, %(lead_id)s, 'none')
        ON CONFLICT (tenant_id, community_id, lead_id) DO UPDATE SET state = invites.state
        RETURNING *
        """,
        tenant_id=tenant_id,
        community_id=community_id,
        lead_id=lead_id,
    )


def update(tx: Transaction, invite: Row, state: InviteState, now: datetime) -> Row:
    """Store a locked row in a state, with the count and date of the invites that were sent."""
    return tx.one(
        """
        UPDATE invites SET state = %(state)s, invite_count = %(invite_count)s, invited_at = %(invited_at)s,
            joined_at = CASE WHEN %(state)s = 'joined' THEN coalesce(joined_at, %(now)s) END,
            expired_at = CASE WHEN %(state)s = 'expired' THEN expired_at END
        WHERE (tenant_id, community_id, lead_id) = (%(tenant_id)s, %(community_id)s, %(lead_id)s)
        RETURNING *
        """,
        **{**invite, "state": state},
        now=now,
    )


def sent(tx: Transaction, invite: Row) -> Row:
    return tx.one(
        """
        SELECT count(*) AS invite_count, max(attempted_at) AS invited_at FROM sends
        WHERE tenant_id = %(tenant_id)s AND lead_id = %(lead_id)s AND community_id = %(community_id)s
            AND state = 'sent'
        """,
        **invite,
    )


def invitation(tx: Transaction, tenant_id: UUID, community_id: UUID, lead_id: int) -> Invitation:
    row = tx.row(
        """
        SELECT name, description, invite_url, EXISTS (
            SELECT FROM invites
            WHERE (tenant_id, community_id, lead_id, state) = (c.tenant_id, c.id, %(lead_id)s, 'joined')
        ) AS joined
        FROM communities c WHERE tenant_id = %(tenant_id)s AND id = %(community_id)s
        """,
        tenant_id=tenant_id,
        community_id=community_id,
        lead_id=lead_id,
    )
    return Invitation(**found(row, "community"))


def expire(tx: Transaction, now: datetime, limit: int) -> int:
    return tx.run(
        """
        WITH overdue AS MATERIALIZED (
            SELECT i.* FROM communities c, LATERAL (
                SELECT tenant_id, community_id, lead_id FROM invites
                WHERE community_id = c.id AND state = 'pending'
                    AND invited_at <= %(now)s - c.invite_lifetime_hours * interval '1 hour'
                FOR UPDATE SKIP LOCKED
            ) i
            WHERE c.invite_lifetime_hours IS NOT NULL
            LIMIT %(limit)s
        )
        UPDATE invites i SET state = 'expired', expired_at = %(now)s FROM overdue o
        WHERE (i.tenant_id, i.community_id, i.lead_id) = (o.tenant_id, o.community_id, o.lead_id)
        """,
        now=now,
        limit=limit,
    )


def audience_size(tx: Transaction, tenant_id: UUID, community_id: UUID) -> int:
    size = tx.value(
        """
        SELECT count(*) FROM invites i JOIN leads l ON (l.tenant_id, l.id) = (i.tenant_id, i.lead_id)
        WHERE i.tenant_id = %(tenant_id)s AND i.community_id = %(community_id)s AND i.state = 'joined'
            AND l.state IN %(eligible)s
        """,
        tenant_id=tenant_id,
        community_id=community_id,
        eligible=ELIGIBLE_STATES,
    )
    return int(size)


def members_after(tx: Transaction, publication: Row, limit: int) -> list[int]:
    """Return the next leads that had joined a publication's community by the time that it was made."""
    return tx.column(
        """
        SELECT lead_id FROM invites
        WHERE tenant_id = %(tenant_id)s AND community_id = %(community_id)s AND lead_id > %(last_lead_id)s
            AND joined_at <= %(published_at)s
        ORDER BY lead_id LIMIT %(limit)s
        """,
        **publication,
        limit=limit,
    )


def page(tx: Transaction, tenant_id: UUID, community_id: UUID | None, wanted: InviteFilter) -> list[Row]:
    return tx.rows(
        """
        SELECT i.*, i.lead_id AS number, l.identity_ref
        FROM invites i JOIN leads l ON (l.tenant_id, l.id) = (i.tenant_id, i.lead_id)
        WHERE i.tenant_id = %(tenant_id)s AND i.lead_id < %(before)s AND l.id < %(before)s
            AND (%(community_id)s IS NULL OR i.community_id = %(community_id)s)
            AND (%(identity_ref)s IS NULL OR l.identity_ref = %(identity_ref)s)
            AND (%(state)s IS NULL OR i.state = %(state)s)
        ORDER BY i.lead_id DESC LIMIT %(limit)s
        """,
        **wanted.parameters(),
        tenant_id=tenant_id,
        community_id=community_id,
    )
