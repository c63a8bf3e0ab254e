"""What drafts were written from, and what a writer must know of a lead's earlier messages."""

from collections.abc import Sequence
from datetime import date, datetime
from uuid import UUID

from infinito.nurture.rules.draft_sources import Correspondence, DraftSources, text_digest
from infinito.nurture.rules.touch import Touch
from infinito.runtime.database import Transaction
from infinito.runtime.prepared import prepared

RECENT_TEXTS = 12

# A column of the gate's one statement. For a draft of an earlier release, only the timeline has the approval.
SOURCES_OF_TOUCH = """coalesce(
    (SELECT to_jsonb(s) FROM draft_sources s WHERE touch_id = %(touch_id)s),
    (
        SELECT jsonb_build_object('approved', reason = 'approved') FROM timeline
        WHERE person_id = %(person_id)s AND touch_id = %(touch_id)s
            AND reason IN ('drafted', 'held_for_review', 'approved')
        ORDER BY id DESC LIMIT 1
    ),
    '{}'
)"""


def correspondence(tx: Transaction, touch: Touch, today: date) -> Correspondence:
    row = tx.one(
        prepared("""
        SELECT
            ARRAY(
                SELECT body FROM touches WHERE person_id = %(person_id)s AND body IS NOT NULL AND id <> %(id)s
                ORDER BY position DESC
            ) AS texts,
            ARRAY(
                SELECT subject FROM touches WHERE person_id = %(person_id)s AND subject <> '' AND id <> %(id)s
                ORDER BY position DESC
            ) AS subjects,
            ARRAY(
                SELECT text_digest FROM touches JOIN draft_sources ON touch_id = id
                WHERE person_id = %(person_id)s AND state IN ('sent', 'unknown')
            ) AS digests,
            (
                SELECT text FROM replies WHERE person_id = %(person_id)s AND nature = 'human' AND text <> ''
                ORDER BY id DESC LIMIT 1
            ) AS last_reply,
            (SELECT max(won_on) FROM deals WHERE person_id = %(person_id)s AND status = 'won') AS last_won_on,
            EXISTS (
                SELECT FROM touches WHERE person_id = %(person_id)s AND channel <> %(channel)s
                    AND kind = 'reactivation' AND state = 'sent' AND replied_at IS NULL
                    AND claimed_on >= %(today)s::date - 7
            ) AS follows_a_reactivation,
            EXISTS (
                SELECT FROM draft_sources WHERE touch_id = %(id)s AND replaces_edit AND NOT approved
            ) AS replaces_edit
        """),
        id=touch.id,
        person_id=touch.person_id,
        channel=touch.channel,
        today=today,
    )
    return Correspondence(
        recent_texts=row["texts"][:RECENT_TEXTS],
        recent_subjects=row["subjects"][:RECENT_TEXTS],
        text_digests={*row["digests"], *map(text_digest, row["texts"])},
        last_reply=row["last_reply"] or "",
        last_won_on=row["last_won_on"],
        follows_a_reactivation=row["follows_a_reactivation"],
        replaces_edit=row["replaces_edit"] or touch.writer == "operator",
    )


def record(tx: Transaction, touch: Touch, sources: DraftSources) -> None:
    tx.defer(
        prepared("""
        INSERT INTO draft_sources VALUES (%(id)s, %(lead)s, %(content)s, %(text)s, %(replaces_edit)s, false)
        ON CONFLICT (touch_id) DO UPDATE SET
            lead_digest = %(lead)s, content_version = %(content)s, text_digest = %(text)s,
            replaces_edit = %(replaces_edit)s, approved = false
        """),
        id=touch.id,
        lead=sources.lead_digest,
        content=sources.content_version,
        text=text_digest(touch.body or ""),
        replaces_edit=sources.replaces_edit,
    )


def approve(tx: Transaction, touch: Touch) -> None:
    tx.defer(
        "UPDATE draft_sources SET approved = true, text_digest = %(text)s WHERE touch_id = %(id)s",
        id=touch.id,
        text=text_digest(touch.body or ""),
    )


def replacing_an_edit(tx: Transaction, touch_ids: Sequence[UUID]) -> list[UUID]:
    return tx.column(
        "SELECT touch_id FROM draft_sources WHERE touch_id = ANY(%(ids)s::uuid[]) AND replaces_edit",
        ids=list(touch_ids),
    )


def knows_sender(tx: Transaction, address_hash: str | None, sender_id: int, since: datetime) -> bool:
    """Return whether a message from this number is known to have gone to this address since then."""
    return tx.exists(
        """
        SELECT FROM touches WHERE address_hash = %(hash)s AND claimed_at >= %(since)s
            AND sender_id = %(sender_id)s AND state = 'sent'
        """,
        hash=address_hash,
        sender_id=sender_id,
        since=since,
    )
