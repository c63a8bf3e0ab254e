"""Copies, reads and drops a sandbox's databases. Creating them is the migration Lambdas' job."""

from collections.abc import Mapping
from contextlib import closing, suppress
from typing import Any

import psycopg2
from psycopg2 import sql
from psycopg2.extras import RealDictCursor

from infinito_tools.sandbox.state import State, unique_name


def copy_of(admin: Mapping[str, Any], original: State) -> State:
    """The same state on new databases. They keep the original's roles, which own the tables."""
    copy = State.model_validate_json(original.model_dump_json())
    for service in copy.services.values():
        template, service.database = service.database, unique_name()
        _disconnect(admin, template)
        _run(admin, "CREATE DATABASE {} TEMPLATE {} OWNER {}", service.database, template, service.role)
    return copy


def drop(admin: Mapping[str, Any], state: State, *, with_roles: bool) -> None:
    # Ctrl-C stops a server of our own first, and its folder is about to go anyway.
    with suppress(psycopg2.OperationalError):
        for service in state.services.values():
            _run(admin, "DROP DATABASE IF EXISTS {} WITH (FORCE)", service.database)
            if with_roles:
                _run(admin, "DROP ROLE IF EXISTS {}", service.role)


def query(options: Mapping[str, Any], statement: str, params: Mapping[str, object]) -> list[dict[str, Any]]:
    with closing(psycopg2.connect(**options, cursor_factory=RealDictCursor)) as connection, connection:
        cursor = connection.cursor()
        cursor.execute(statement, params or None)
        return [dict(row) for row in cursor] if cursor.description else []


def _disconnect(admin: Mapping[str, Any], database: str) -> None:
    with closing(psycopg2.connect(**admin)) as connection:
        statement = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s"
        connection.cursor().execute(statement, [database])


def _run(admin: Mapping[str, Any], statement: str, *names: str) -> None:
    with closing(psycopg2.connect(**admin)) as connection:
        connection.autocommit = True
        connection.cursor().execute(sql.SQL(statement).format(*map(sql.Identifier, names)))
