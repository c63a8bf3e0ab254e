"""Every version of the policy. With none stored, the defaults are version 0."""

from datetime import datetime

from infinito.nurture.rules.policy import Policy
from infinito.runtime.database import Row, Transaction
from infinito.runtime.prepared import prepared


def newer_than(tx: Transaction, version: int) -> tuple[int, Policy] | None:
    row = tx.row(
        prepared("""
        SELECT version, document FROM policy_versions WHERE version > %(version)s ORDER BY version DESC
        LIMIT 1
        """),
        version=version,
    )
    return (row["version"], Policy.from_stored(row["document"])) if row else None


def current(tx: Transaction) -> tuple[int, Policy]:
    return newer_than(tx, 0) or (0, Policy())


def lock_current(tx: Transaction) -> tuple[int, Policy]:
    tx.run("SELECT pg_advisory_xact_lock(hashtext('policy'))")
    return current(tx)


def add(tx: Transaction, version: int, policy: Policy, operator: str, now: datetime) -> None:
    tx.run(
        "INSERT INTO policy_versions VALUES (%(version)s, %(document)s, %(operator)s, %(now)s)",
        version=version,
        document=policy.model_dump_json(),
        operator=operator,
        now=now,
    )


def find(tx: Transaction, version: int) -> Policy | None:
    document = tx.value("SELECT document FROM policy_versions WHERE version = %(version)s", version=version)
    return Policy.from_stored(document or {}) if document or version == 0 else None


def history(tx: Transaction, *, before: int | None, limit: int) -> list[Row]:
    """Return the versions, newest first, each with the document that it replaced."""
    return tx.rows(
        """
        SELECT p.*, earlier.document AS previous
        FROM policy_versions p LEFT JOIN policy_versions earlier ON earlier.version = p.version - 1
        WHERE %(before)s IS NULL OR p.version < %(before)s
        ORDER BY p.version DESC LIMIT %(limit)s
        """,
        before=before,
        limit=limit,
    )
