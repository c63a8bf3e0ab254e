"""Leads. Change one only while holding its lock; lock an address first, then leads by ascending id."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime

from infinito.nurture.rules.lead import Lead
from infinito.runtime.database import Transaction
from infinito.runtime.prepared import prepared
from infinito.runtime.rows import columns_of, from_row, insert_sql, packed_many, packed_one, update_sql
from infinito.sending.channels import Channel
from infinito.sending.suppressions import lock_address as lock_address

_ALL = columns_of(Lead)
_CHANGING = columns_of(Lead, without=("person_id",))


def find(tx: Transaction, person_id: int) -> Lead | None:
    return tx.record(Lead, "SELECT * FROM leads WHERE person_id = %(id)s", id=person_id)


def find_many(tx: Transaction, person_ids: Sequence[int]) -> dict[int, Lead]:
    rows = tx.rows("SELECT * FROM leads WHERE person_id = ANY(%(ids)s::bigint[])", ids=list(person_ids))
    return {row["person_id"]: from_row(Lead, row) for row in rows}


def lock(tx: Transaction, person_id: int) -> Lead | None:
    return tx.record(Lead, "SELECT * FROM leads WHERE person_id = %(id)s FOR NO KEY UPDATE", id=person_id)


def lock_many(tx: Transaction, person_ids: Sequence[int]) -> list[Lead]:
    return tx.records(
        Lead,
        "SELECT * FROM leads WHERE person_id = ANY(%(ids)s::bigint[]) ORDER BY person_id FOR NO KEY UPDATE",
        ids=list(person_ids),
    )


def add_unread(tx: Transaction, person_id: int) -> None:
    """Add a person whom we have never read, as an `unread` lead."""
    tx.run(
        "INSERT INTO leads (person_id, status) VALUES (%(id)s, 'unread') ON CONFLICT DO NOTHING", id=person_id
    )


def add_merged(tx: Transaction, person_id: int, survivor_id: int) -> None:
    """Record the merge of someone who was never a lead: an old link of theirs must reach the survivor."""
    tx.run(
        """
        INSERT INTO leads (person_id, status, merged_into) VALUES (%(id)s, 'merged', %(survivor)s)
        ON CONFLICT DO NOTHING;
        UPDATE leads SET merged_into = %(survivor)s WHERE merged_into = %(id)s
        """,
        id=person_id,
        survivor=survivor_id,
    )


def lock_or_add(tx: Transaction, person_id: int) -> Lead:
    add_unread(tx, person_id)
    lead = lock(tx, person_id)
    assert lead is not None
    return lead


def lock_addresses(tx: Transaction, address_hashes: Iterable[str | None]) -> list[str]:
    """Lock several addresses in the order that everyone keeps, and return them in it."""
    ordered = sorted(set(filter(None, address_hashes)))
    for address_hash in ordered:
        lock_address(tx, address_hash)
    return ordered


def lock_with_address(
    tx: Transaction, address_hashes: Sequence[str | None], *, also: int | None = None
) -> list[Lead]:
    """Lock everyone who has one of these addresses, and the lead `also`."""
    return tx.records(
        Lead,
        """
        SELECT * FROM leads
        WHERE email_hash = ANY(%(hashes)s::text[]) OR phone_hash = ANY(%(hashes)s::text[])
            OR person_id = %(also)s
        ORDER BY person_id FOR NO KEY UPDATE
        """,
        hashes=list(address_hashes),
        also=also,
    )


def address_hash_of(tx: Transaction, person_id: int, channel: Channel) -> str | None:
    lead = find(tx, person_id)
    return lead.address_hash(channel) if lead else None


def surviving_id(tx: Transaction, person_id: int) -> int:
    """Return whom this person has been merged into, or else the person."""
    return int(tx.value("SELECT merged_into FROM leads WHERE person_id = %(id)s", id=person_id) or person_id)


def ids_with_address(tx: Transaction, address_hashes: Sequence[str | None]) -> list[int]:
    return tx.column(
        """
        SELECT person_id FROM leads
        WHERE (email_hash = ANY(%(hashes)s::text[]) OR phone_hash = ANY(%(hashes)s::text[]))
            AND status = 'present'
        """,
        hashes=list(address_hashes),
    )


def count_present(tx: Transaction) -> int:
    return int(tx.value("SELECT count(*) FROM leads WHERE status = 'present'"))


def count_by_consent(tx: Transaction) -> dict[str, int]:
    return tx.pairs("SELECT consent, count(*) FROM leads WHERE status = 'present' GROUP BY consent")


def ids_read_before(tx: Transaction, before: datetime, *, limit: int) -> list[int]:
    return tx.column(
        """
        SELECT person_id FROM leads
        WHERE status IN ('present', 'unread') AND coalesce(read_at < %(before)s, true)
        ORDER BY read_at NULLS FIRST, person_id LIMIT %(limit)s
        """,
        before=before,
        limit=limit,
    )


def note_read(tx: Transaction, person_ids: Sequence[int], read_at: datetime) -> None:
    tx.run(
        """
        UPDATE leads SET read_at = greatest(read_at, %(read_at)s) WHERE person_id IN (
            SELECT person_id FROM leads WHERE person_id = ANY(%(ids)s::bigint[]) AND status <> 'erased'
            FOR NO KEY UPDATE SKIP LOCKED
        )
        """,
        ids=list(person_ids),
        read_at=read_at,
    )


def add_many(tx: Transaction, leads: Sequence[Lead]) -> set[int]:
    """Add leads, and return the ids that were really new."""
    query = f"{insert_sql('leads', _ALL, many=True)} ON CONFLICT DO NOTHING RETURNING person_id"
    return set(tx.column(query, rows=packed_many(Lead, leads)))


def save(tx: Transaction, lead: Lead) -> None:
    tx.defer(prepared(update_sql("leads", _CHANGING, "person_id")), row=packed_one(lead), id=lead.person_id)


def unread_organizations(tx: Transaction, *, besides: Sequence[int], limit: int) -> list[int]:
    return tx.column(
        """
        SELECT DISTINCT org_id FROM leads
        WHERE status = 'present' AND organization = '' AND org_id <> ALL(%(besides)s::bigint[])
            AND org_id IS NOT NULL
        ORDER BY org_id LIMIT %(limit)s
        """,
        besides=list(besides),
        limit=limit,
    )


def lock_in_unread_organizations(tx: Transaction, org_ids: Sequence[int]) -> list[Lead]:
    return tx.records(
        Lead,
        """
        SELECT * FROM leads WHERE status = 'present' AND organization = '' AND org_id = ANY(%(ids)s::bigint[])
        ORDER BY person_id FOR NO KEY UPDATE
        """,
        ids=list(org_ids),
    )


def save_organizations(tx: Transaction, leads: Sequence[Lead]) -> None:
    tx.defer(
        """
        UPDATE leads l SET organization = named.organization, search_text = named.search_text
        FROM json_populate_recordset(NULL::leads, %(leads)s) named WHERE l.person_id = named.person_id
        """,
        leads=packed_many(Lead, leads),
    )


def ids_across_the_dormancy_line(tx: Transaction, active_since: date, *, limit: int) -> list[int]:
    """Return leads whose stored cluster says active while their dates say dormant, or the reverse."""
    return tx.column(
        """
        SELECT person_id FROM leads
        WHERE status = 'present' AND NOT junk AND consent NOT IN ('none', 'unknown')
            AND coalesce(cluster <= 4, false)
                <> coalesce(coalesce(last_activity_on, added_on) >= %(since)s, false)
        LIMIT %(limit)s
        """,
        since=active_since,
        limit=limit,
    )


def unwritten_clusters(tx: Transaction, pilot_filter_id: int | None, *, limit: int) -> dict[int, int | None]:
    return tx.pairs(
        """
        SELECT person_id, cluster FROM leads
        WHERE status = 'present' AND cluster IS DISTINCT FROM cluster_in_crm
            AND (%(pilot)s IS NULL OR pilot_filter_id = %(pilot)s)
            AND NOT EXISTS (SELECT FROM crm_cues WHERE subject = 'person' AND subject_id = person_id)
        ORDER BY person_id LIMIT %(limit)s
        """,
        pilot=pilot_filter_id,
        limit=limit,
    )


def note_cluster_written(tx: Transaction, person_id: int, cluster: int | None) -> None:
    tx.run(
        "UPDATE leads SET cluster_in_crm = %(cluster)s WHERE person_id = %(id)s",
        id=person_id,
        cluster=cluster,
    )


def join_pilot(tx: Transaction, person_ids: Sequence[int], filter_id: int) -> None:
    tx.run(
        """
        UPDATE leads SET pilot_filter_id = %(filter_id)s WHERE person_id IN (
            SELECT person_id FROM leads WHERE person_id = ANY(%(ids)s::bigint[]) AND status = 'present'
            ORDER BY person_id FOR NO KEY UPDATE
        )
        """,
        ids=list(person_ids),
        filter_id=filter_id,
    )
