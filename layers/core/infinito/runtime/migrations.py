"""Creates a service's database and role, and applies its SQL migrations."""

import hashlib
import re
from contextlib import closing
from pathlib import Path
from time import sleep
from typing import Any

import psycopg2
from psycopg2 import sql
from psycopg2.errors import LockNotAvailable

# A worker frozen inside a transaction must not keep its locks for ever.
ROLE_SETTINGS = {"statement_timeout": "120s", "idle_in_transaction_session_timeout": "60s", "jit": "off"}
# Under Postgres's one second for finding a deadlock, so that a migration gives way, and never an opt-out.
LOCK_TIMEOUT, LOCK_TRIES, SECONDS_BETWEEN_TRIES = "500ms", 120, 1
# The first release migrates with yoyo. Marks keep its tables and hashes, so that a rollback reads them.
_MARKS = """
    CREATE TABLE IF NOT EXISTS _yoyo_migration (
        migration_hash varchar(64) PRIMARY KEY, migration_id varchar(255), applied_at_utc timestamp
    );
    CREATE TABLE IF NOT EXISTS _yoyo_version (version integer PRIMARY KEY, installed_at_utc timestamp);
    INSERT INTO _yoyo_version VALUES (2, now() AT TIME ZONE 'UTC') ON CONFLICT DO NOTHING
"""


def provision(admin: dict[str, Any], service: dict[str, Any]) -> None:
    """Make sure that the role and database of `service` exist, and that no other service can connect."""
    role, database = sql.Identifier(service["user"]), sql.Identifier(service["dbname"])
    with closing(psycopg2.connect(**admin)) as connection:
        connection.autocommit = True
        cursor = connection.cursor()
        cursor.execute("SELECT pg_advisory_lock(hashtext('provision'))")
        cursor.execute("SELECT FROM pg_roles WHERE rolname = %s", [service["user"]])
        if not cursor.rowcount:
            cursor.execute(sql.SQL("CREATE ROLE {} LOGIN").format(role))
        cursor.execute(sql.SQL("ALTER ROLE {} PASSWORD %s").format(role), [service["password"]])
        for name, value in ROLE_SETTINGS.items():
            cursor.execute(sql.SQL("ALTER ROLE {} SET {} = %s").format(role, sql.Identifier(name)), [value])
        # RDS's master user is no superuser: it can hand a database only to a role that it belongs to.
        cursor.execute(sql.SQL("GRANT {} TO CURRENT_USER").format(role))
        cursor.execute("SELECT FROM pg_database WHERE datname = %s", [service["dbname"]])
        if not cursor.rowcount:
            cursor.execute(sql.SQL("CREATE DATABASE {} OWNER {}").format(database, role))
        cursor.execute(sql.SQL("REVOKE ALL ON DATABASE {} FROM PUBLIC").format(database))


def migrate(options: dict[str, Any], folder: Path) -> list[str]:
    """Apply the migrations in `folder` that the database lacks, each in one transaction with its mark."""
    with closing(psycopg2.connect(**options)) as connection:
        cursor = connection.cursor()
        with connection:
            cursor.execute("SET statement_timeout = 0; SELECT pg_advisory_lock(hashtext('migrate'))")
            cursor.execute(_MARKS)
            cursor.execute("SELECT migration_id FROM _yoyo_migration")
            marked = {name for (name,) in cursor}
        pending = [path for path in sorted(folder.glob("*.sql")) if path.stem not in marked]
        cursor.execute("SET lock_timeout = %s", [LOCK_TIMEOUT])
        connection.commit()
        for path in pending:
            _apply_patiently(cursor, path)
        return [path.stem for path in pending]


def _apply_patiently(cursor: Any, path: Path) -> None:
    """Give way to whoever holds a lock that the migration needs, and try again."""
    for tries_left in reversed(range(LOCK_TRIES)):
        try:
            with cursor.connection:
                _apply(cursor, path)
            return
        except LockNotAvailable:
            if not tries_left:
                raise
            sleep(SECONDS_BETWEEN_TRIES)


def _apply(cursor: Any, path: Path) -> None:
    statements = path.read_text(encoding="utf-8")
    # The first release could fail between its only migration and the mark.
    if not (path.stem.startswith("0001") and _has_every_table(cursor, statements)):
        cursor.execute(statements)
    cursor.execute(
        "INSERT INTO _yoyo_migration VALUES (%s, %s, now() AT TIME ZONE 'UTC')",
        [hashlib.sha256(path.stem.encode()).hexdigest(), path.stem],
    )


def _has_every_table(cursor: Any, statements: str) -> bool:
    tables = re.findall(r"CREATE TABLE (\w+)", statements)
    cursor.execute("SELECT bool_and(to_regclass(name) IS NOT NULL) FROM unnest(%s::text[]) name", [tables])
    return bool(cursor.fetchone()[0])
