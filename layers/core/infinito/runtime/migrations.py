"""Creates a service's database and role, and applies its SQL migrations."""

from contextlib import closing
from pathlib import Path
from typing import Any

import psycopg2
from psycopg2 import sql
from yoyo import read_migrations
from yoyo.backends import PostgresqlBackend
from yoyo.connections import DatabaseURI

# A worker frozen inside a transaction must not keep its locks for ever.
ROLE_SETTINGS = {"statement_timeout": "120s", "idle_in_transaction_session_timeout": "60s", "jit": "off"}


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
    """Apply the migrations in `folder` that the database lacks, and return their names."""
    uri = DatabaseURI(
        "postgresql",
        None,
        None,
        None,
        None,
        options["dbname"],
        {**options, "options": "-c statement_timeout=0"},
    )
    with closing(psycopg2.connect(**options)) as guard:
        guard.autocommit = True
        guard.cursor().execute("SELECT pg_advisory_lock(hashtext('migrate'))")
        with PostgresqlBackend(uri, "_yoyo_migration") as backend:
            backend.init_database()
            # yoyo's own lock is a row, which a killed run leaves behind; ours ends with its connection.
            backend.break_lock()
            pending = backend.to_apply(read_migrations(str(folder)))
            backend.apply_migrations(pending)
            return [migration.id for migration in pending]
