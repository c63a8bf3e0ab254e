"""Experiments, their units, and who belongs to each."""

from collections.abc import Sequence
from datetime import datetime

from infinito.nurture.rules.experiment import Arm, Experiment, person_key
from infinito.runtime.database import Row, Transaction, as_json

# Whether the lead `{person_id}` belongs to a control unit that has entered the running experiment.
IS_HELD_OUT = """EXISTS (
    SELECT FROM experiment_members m JOIN experiment_units u ON u.id = m.unit_id
    WHERE m.key = 'person:' || {person_id} AND u.arm = 'control' AND u.entered_at IS NOT NULL
        AND u.experiment_id = (SELECT id FROM experiments WHERE ended_at IS NULL)
    OFFSET 0
)"""


def start(tx: Transaction, share: float, now: datetime) -> None:
    tx.run("INSERT INTO experiments (share, started_at) VALUES (%(share)s, %(now)s)", share=share, now=now)


def end(tx: Transaction, now: datetime) -> None:
    tx.run("UPDATE experiments SET ended_at = %(now)s WHERE ended_at IS NULL", now=now)


def latest(tx: Transaction) -> Experiment | None:
    return tx.record(Experiment, "SELECT * FROM experiments ORDER BY id DESC LIMIT 1")


def lock_running(tx: Transaction) -> Experiment | None:
    """Return the running experiment, locked, so that two colleagues cannot be drawn at once."""
    return tx.record(Experiment, "SELECT * FROM experiments WHERE ended_at IS NULL FOR NO KEY UPDATE")


def memberships(tx: Transaction, keys: Sequence[str]) -> list[Row]:
    """Return the running experiment's units that hold any of these keys, in the order of the keys."""
    return tx.rows(
        """
        SELECT key, unit_id, arm, entered_at
        FROM unnest(%(keys)s::text[]) WITH ORDINALITY wanted (key, place), LATERAL (
            SELECT m.unit_id, m.crossed, u.arm, u.entered_at
            FROM experiment_members m JOIN experiment_units u ON u.id = m.unit_id
            WHERE m.key = wanted.key
                AND u.experiment_id = (SELECT id FROM experiments WHERE ended_at IS NULL)
            OFFSET 0
        ) found ORDER BY place, crossed
        """,
        keys=list(keys),
    )


def connected_to(tx: Transaction, person_id: int) -> list[int]:
    """Return the leads tied to this one, in any number of steps, by an organisation or an address."""
    # Walking the ties, not the people, visits a large organisation once and not once for each of its people.
    return tx.column(
        """
        WITH RECURSIVE ties (org_id, email_hash, phone_hash, person_id) AS (
            SELECT NULL::bigint, NULL::text, NULL::text, %(id)s::bigint
            UNION
            SELECT tie.* FROM ties t, LATERAL (
                SELECT org_id, email_hash, phone_hash, person_id FROM leads
                WHERE status = 'present' AND (
                    person_id = t.person_id OR org_id = t.org_id
                    OR email_hash = t.email_hash OR phone_hash = t.phone_hash
                ) OFFSET 0
            ) l, LATERAL (VALUES
                (l.org_id, NULL, NULL, NULL), (NULL, l.email_hash, NULL, NULL),
                (NULL, NULL, l.phone_hash, NULL), (NULL, NULL, NULL, l.person_id)
            ) tie
        )
        SELECT person_id FROM ties WHERE person_id IS NOT NULL ORDER BY person_id
        """,
        id=person_id,
    )


def add_unit(tx: Transaction, experiment_id: int, arm: Arm) -> int:
    unit_id: int = tx.value(
        "INSERT INTO experiment_units (experiment_id, arm) VALUES (%(id)s, %(arm)s) RETURNING id",
        id=experiment_id,
        arm=arm,
    )
    return unit_id


def add_members(
    tx: Transaction, unit_id: int, keys: Sequence[str], now: datetime, *, crossed: bool = False
) -> None:
    if keys:
        tx.run(
            """
            INSERT INTO experiment_members SELECT unnest(%(keys)s::text[]), %(unit)s, %(crossed)s, %(now)s
            ON CONFLICT DO NOTHING
            """,
            keys=list(keys),
            unit=unit_id,
            crossed=crossed,
            now=now,
        )


def enter(tx: Transaction, unit_ids: Sequence[int], now: datetime) -> None:
    """Start the clock of these units, and freeze their segment, since winning would change it."""
    tx.run(
        """
        UPDATE experiment_units u SET entered_at = %(now)s, segment = CASE WHEN EXISTS (
            SELECT FROM experiment_members WHERE unit_id = u.id AND NOT crossed AND (
                SELECT won_deals > 0 FROM leads
                WHERE person_id = substring(key FROM '^person:([0-9]+)$')::bigint
            )
        ) THEN 'customers' ELSE 'cold' END
        WHERE id = ANY(%(ids)s::bigint[]) AND entered_at IS NULL
        """,
        ids=list(unit_ids),
        now=now,
    )


def of_lead(tx: Transaction, person_id: int) -> list[Row]:
    return tx.rows(
        """
        SELECT experiment_id, arm, segment, entered_at
        FROM experiment_members JOIN experiment_units ON id = unit_id
        WHERE key = %(key)s AND entered_at IS NOT NULL ORDER BY experiment_id, crossed
        """,
        key=person_key(person_id),
    )


def erase(tx: Transaction, address_keys: Sequence[str]) -> None:
    """Forget a person's addresses. Their bare id stays in its unit, so that no erasure moves a verdict."""
    tx.run("DELETE FROM experiment_members WHERE key = ANY(%(keys)s::text[])", keys=list(address_keys))


def to_archive(tx: Transaction, before: datetime) -> list[Experiment]:
    return tx.records(
        Experiment, "SELECT * FROM experiments WHERE ended_at < %(before)s AND report IS NULL", before=before
    )


def archive(tx: Transaction, experiment_id: int, report: object) -> None:
    """Keep an old experiment's report, and delete who was in it."""
    tx.run(
        """
        UPDATE experiments SET report = %(report)s WHERE id = %(id)s;
        DELETE FROM experiment_units WHERE experiment_id = %(id)s
        """,
        id=experiment_id,
        report=as_json(report),
    )
