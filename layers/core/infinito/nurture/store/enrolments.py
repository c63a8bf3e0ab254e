"""Each lead's cadence per channel, and what is known about its address. The lead's lock covers them."""

from collections.abc import Sequence
from datetime import date, datetime
from uuid import UUID

from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.eligibility import AddressFacts
from infinito.nurture.rules.lead import Enrolment, Lead
from infinito.nurture.store.experiments import IS_HELD_OUT
from infinito.runtime.database import Transaction
from infinito.runtime.prepared import prepared
from infinito.runtime.rows import columns_of, from_row, insert_sql, packed_many, packed_one
from infinito.sending.channels import Channel

_ALL = columns_of(Enrolment)
_CHANGING = columns_of(Enrolment, without=("person_id", "channel"))


def of_leads(tx: Transaction, person_ids: Sequence[int]) -> list[Enrolment]:
    return tx.records(
        Enrolment,
        "SELECT * FROM enrolments WHERE person_id = ANY(%(ids)s::bigint[]) ORDER BY person_id, channel",
        ids=list(person_ids),
    )


def of_lead(tx: Transaction, person_id: int) -> dict[Channel, Enrolment]:
    query = f"SELECT {_ALL} FROM enrolments WHERE person_id = %(id)s ORDER BY channel"  # noqa: S608
    return {each.channel: each for each in tx.records(Enrolment, prepared(query), id=person_id)}


def add_many(tx: Transaction, enrolments: Sequence[Enrolment], now: datetime) -> None:
    """Store new enrolments, each with its timeline entry."""
    tx.run(
        f"""
        WITH added AS ({insert_sql("enrolments", _ALL, many=True)} RETURNING person_id, channel, reason)
        INSERT INTO timeline (person_id, at, event, reason, channel)
        SELECT person_id, %(now)s, 'enrolled', reason, channel FROM added ORDER BY person_id, channel
        """,  # noqa: S608
        rows=packed_many(Enrolment, enrolments),
        now=now,
    )


def save(tx: Transaction, enrolment: Enrolment) -> None:
    tx.defer(
        prepared(f"""
        {insert_sql("enrolments", _ALL)} ON CONFLICT (person_id, channel) DO UPDATE
        SET ({_CHANGING}) = (SELECT {_CHANGING} FROM (SELECT excluded.*) e)
        """),  # noqa: S608
        row=packed_one(enrolment),
    )


# Of each row of `a (person_id, hash)`. Of several suppressions, the one that the person asked for is named.
_ADDRESS_FACTS = f"""
    SELECT
        coalesce((
            SELECT reason FROM suppressions WHERE address_hash = a.hash AND lifted_at IS NULL
            ORDER BY reason IN ('opted_out', 'complained') DESC LIMIT 1
        ), (
            SELECT 'opt_out_held' FROM unsigned_opt_outs
            WHERE state = 'held' AND %(channel)s = 'email' AND person_id = ANY(
                a.person_id || ARRAY(SELECT person_id FROM leads WHERE email_hash = a.hash)
            ) LIMIT 1
        )) AS suppression,
        coalesce((
            SELECT NOT (payload -> 'allow')::boolean FROM crm_outbox
            WHERE kind = 'consent' AND person_id = a.person_id AND payload ->> 'channel' = %(channel)s
            ORDER BY id DESC LIMIT 1
        ), false) AS refusal_pending,
        coalesce(twins.refused, false) AS refused_by_twin,
        EXISTS (
            SELECT FROM enrolments WHERE address_hash = a.hash AND person_id <> a.person_id
        ) AS held_by_twin,
        {IS_HELD_OUT.format(person_id="a.person_id")} AS held_out,
        (
            SELECT claimed_on FROM touches WHERE address_hash = a.hash AND claimed_at IS NOT NULL
            ORDER BY claimed_at DESC LIMIT 1
        ) AS last_claimed_on,
        greatest(
            (SELECT done_on FROM last_activities WHERE person_id = a.person_id AND type = %(channel)s),
            twins.last_outside_on
        ) AS last_outside_on,
        twins.last_turn_on AS twin_last_turn_on, twins.chosen_on AS twin_chosen_on,
        coalesce(twins.stopped, false) AS stopped_by_twin
    FROM a, LATERAL (
        SELECT bool_or(status = 'present' AND consent IN ('none', %(refusing)s)) AS refused,
            max((SELECT done_on FROM last_activities WHERE person_id = l.person_id AND type = %(channel)s))
                AS last_outside_on,
            max(theirs.last_turn_on) AS last_turn_on, max(theirs.chosen_on) AS chosen_on,
            bool_or(theirs.reason = 'activity_deleted') AS stopped
        FROM leads l LEFT JOIN LATERAL (
            SELECT last_turn_on, chosen_on, reason FROM enrolments
            WHERE person_id = l.person_id AND channel = %(channel)s LIMIT 1
        ) theirs ON true
        WHERE a.hash IN (email_hash, phone_hash) AND person_id <> a.person_id
    ) twins
"""  # noqa: S608
_OF_ONE = prepared(f"""
    WITH a AS (SELECT %(id)s::bigint AS person_id, %(hash)s::text AS hash)
    SELECT *, (
        SELECT max(held_until) FROM leads
        WHERE person_id = %(id)s OR email_hash = %(email_hash)s OR phone_hash = %(phone_hash)s
    ) AS held_until, EXISTS (
        SELECT FROM replies WHERE needs_decision
            AND (person_id = %(id)s OR held_addresses && ARRAY[%(email_hash)s, %(phone_hash)s]::text[])
    ) AS awaits_decision, (
        SELECT due_date FROM touches
        WHERE person_id = %(id)s AND channel <> %(channel)s AND next_look_at IS NOT NULL
    ) AS other_due_on, (
        SELECT detail ->> 'frequency' FROM timeline
        WHERE person_id = %(id)s AND event = 'frequency_chosen' AND channel = %(channel)s
        ORDER BY id DESC LIMIT 1
    ) AS chosen_frequency
    FROM ({_ADDRESS_FACTS}) facts
""")  # noqa: S608
_OF_MANY = f"""
    WITH a (person_id, hash, n) AS (
        SELECT * FROM unnest(%(ids)s::bigint[], %(hashes)s::text[]) WITH ORDINALITY
    )
    {_ADDRESS_FACTS} ORDER BY n
"""  # noqa: S608
# Most new leads have no row in any table that `_ADDRESS_FACTS` reads, and this finds out more cheaply.
# OFFSET 0 keeps each test an index lookup: during an ignition the tables outgrow their statistics.
_WITH_ANY_FACT = """
    SELECT id FROM unnest(%(ids)s::bigint[], string_to_array(%(hashes)s, ',', '')) a (id, hash)
    WHERE EXISTS (
        SELECT FROM leads
        WHERE CASE %(channel)s WHEN 'email' THEN email_hash WHEN 'whatsapp' THEN phone_hash END = hash
            AND person_id <> id
        UNION ALL SELECT FROM enrolments WHERE address_hash = hash
        UNION ALL SELECT FROM suppressions WHERE address_hash = hash AND lifted_at IS NULL
        UNION ALL SELECT FROM touches WHERE address_hash = hash AND claimed_at IS NOT NULL
        UNION ALL SELECT FROM last_activities WHERE person_id = id AND type = %(channel)s
        UNION ALL SELECT FROM crm_outbox WHERE kind = 'consent' AND person_id = id
        UNION ALL SELECT FROM unsigned_opt_outs
        WHERE state = 'held' AND person_id = id AND %(channel)s = 'email'
        OFFSET 0
    )
"""
_NOTHING_KNOWN = AddressFacts()
_REFUSING = {Channel.EMAIL: Consent.WHATSAPP_ONLY, Channel.WHATSAPP: Consent.EMAIL_ONLY}


def address_facts(tx: Transaction, lead: Lead, channel: Channel) -> AddressFacts:
    hashes = {
        "email_hash": lead.email_hash,
        "phone_hash": lead.phone_hash,
        "hash": lead.address_hash(channel),
    }
    row = tx.one(_OF_ONE, id=lead.person_id, channel=channel, refusing=_REFUSING[channel], **hashes)
    return from_row(AddressFacts, row)


def address_facts_of(tx: Transaction, leads: Sequence[Lead], channel: Channel) -> list[AddressFacts]:
    """Return each lead's address facts, in the order given. Holds are left to the gate."""
    hashes = {lead.person_id: lead.address_hash(channel) for lead in leads}
    listed = ",".join(known or "" for known in hashes.values())
    ids = tx.column(_WITH_ANY_FACT, ids=list(hashes), hashes=listed, channel=channel)
    if not ids:
        return [_NOTHING_KNOWN] * len(leads)
    rows = tx.rows(
        _OF_MANY, ids=ids, hashes=[hashes[id_] for id_ in ids], channel=channel, refusing=_REFUSING[channel]
    )
    known = {id_: from_row(AddressFacts, row) for id_, row in zip(ids, rows, strict=True)}
    return [known.get(lead.person_id, _NOTHING_KNOWN) for lead in leads]


def note_chosen_day(tx: Transaction, person_id: int, channel: Channel, day: date | None) -> None:
    tx.run(
        "UPDATE enrolments SET chosen_on = %(day)s WHERE person_id = %(id)s AND channel = %(channel)s",
        id=person_id,
        channel=channel,
        day=day,
    )


def met_in_dry_run(tx: Transaction, job_id: UUID, address_hashes: Sequence[str]) -> set[str]:
    hashes = tx.column(
        """
        SELECT address_hash FROM dry_run_addresses
        WHERE job_id = %(job)s AND address_hash = ANY(%(hashes)s::text[])
        """,
        job=job_id,
        hashes=list(address_hashes),
    )
    return set(hashes)


def remember_in_dry_run(tx: Transaction, job_id: UUID, address_hashes: Sequence[str]) -> None:
    tx.run(
        "INSERT INTO dry_run_addresses SELECT %(job)s, unnest(%(hashes)s::text[]) ON CONFLICT DO NOTHING",
        job=job_id,
        hashes=list(address_hashes),
    )


def forget_dry_run(tx: Transaction, job_id: UUID) -> None:
    tx.run("DELETE FROM dry_run_addresses WHERE job_id = %(job)s", job=job_id)


def count_waiting(tx: Transaction, channel: Channel) -> int:
    count: int = tx.value(
        "SELECT count(*) FROM enrolments WHERE channel = %(channel)s AND reason = 'waiting_for_slot'",
        channel=channel,
    )
    return count
