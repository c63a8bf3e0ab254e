"""One Postgres connection per Lambda, used in short transactions."""

import json
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

import psycopg2
import psycopg2.extensions
import psycopg2.extras
from pydantic_core import to_jsonable_python

from infinito.runtime.prepared import Prepared
from infinito.runtime.rows import Record, from_row
from infinito.runtime.secrets import Secrets
from infinito.runtime.settings import Settings

Row = dict[str, Any]
Connection = psycopg2.extensions.connection
Cursor = psycopg2.extensions.cursor

_AS_EXPRESSION = psycopg2.extensions.adapters[list, psycopg2.extensions.ISQLQuote]


def _as_array(values: list[object]) -> object:
    """Write a list of ids as one literal, which Postgres parses far faster than `ARRAY[1, 2, ...]`."""
    if values and all(type(value) is int for value in values):
        return psycopg2.extensions.AsIs(f"'{{{','.join(map(str, values))}}}'::bigint[]")
    return _AS_EXPRESSION(values)


psycopg2.extensions.register_adapter(list, _as_array)  # type: ignore[arg-type]
psycopg2.extras.register_uuid()  # type: ignore[no-untyped-call]


def as_json(value: object) -> str:
    """Return a parameter for a `jsonb` column; dates, UUIDs, dataclasses and models are welcome."""
    return json.dumps(value, default=to_jsonable_python, ensure_ascii=False)


def connection_options(secret: dict[str, Any], root_cert: str | None = None) -> dict[str, Any]:
    """Return psycopg2's keywords for a secret in RDS's format."""
    tls = {"sslmode": "verify-full", "sslrootcert": root_cert} if root_cert else {}
    return {
        "host": secret["host"],
        "port": secret["port"],
        "dbname": secret.get("dbname", "postgres"),
        "user": secret["username"],
        "password": secret["password"],
        "client_encoding": "UTF8",
        "connect_timeout": 5,
        "tcp_user_timeout": 15_000,
        **tls,
    }


class Transaction:
    """Runs SQL with `%(name)s` parameters. Stores take one; use cases decide where it begins and ends."""

    def __init__(self, database: "Database", *, durable: bool) -> None:
        self._database = database
        self._begin = b"BEGIN" if durable else b"BEGIN; SET LOCAL synchronous_commit = off"
        self.started = False

    def run(self, sql: str, /, **params: object) -> int:
        """Execute a statement and return how many rows it changed."""
        return self._execute(sql, params).rowcount

    def changed(self, sql: str, /, **params: object) -> bool:
        """Execute a statement and return whether it changed any row."""
        return self.run(sql, **params) > 0

    def defer(self, sql: str, /, **params: object) -> None:
        """Send a write along with the next statement or the commit, which is also where it would fail."""
        if self.started:
            self._database.defer(sql, params)
        else:
            self._execute(sql, params)

    def rows(self, sql: str, /, **params: object) -> list[Row]:
        cursor = self._execute(sql, params)
        names = [column[0] for column in cursor.description or ()]
        return [dict(zip(names, values, strict=True)) for values in cursor.fetchall()]

    def row(self, sql: str, /, **params: object) -> Row | None:
        return next(iter(self.rows(sql, **params)), None)

    def one(self, sql: str, /, **params: object) -> Row:
        """Return the row of a statement that always returns exactly one."""
        (row,) = self.rows(sql, **params)
        return row

    def records(self, record_type: type[Record], sql: str, /, **params: object) -> list[Record]:
        return [from_row(record_type, row) for row in self.rows(sql, **params)]

    def record(self, record_type: type[Record], sql: str, /, **params: object) -> Record | None:
        return next(iter(self.records(record_type, sql, **params)), None)

    def pairs(self, sql: str, /, **params: object) -> dict[Any, Any]:
        """Return the second of two columns, by the first."""
        return dict(self._execute(sql, params).fetchall())

    def column(self, sql: str, /, **params: object) -> list[Any]:
        return [values[0] for values in self._execute(sql, params).fetchall()]

    def value(self, sql: str, /, **params: object) -> Any:
        """Return the first column of the first row, or None."""
        return next(iter(self.column(sql, **params)), None)

    def exists(self, sql: str, /, **params: object) -> bool:
        """Return whether a query finds any row. It runs inside another, so it is never a prepared one."""
        return bool(self.value(f"SELECT EXISTS ({sql})", **params))

    @contextmanager
    def savepoint(self, *, undo: bool) -> Iterator[None]:
        """Run a block that, with `undo`, is taken back: a dry run of the real code."""
        self.run("SAVEPOINT trial")
        yield
        self.run("ROLLBACK TO trial; RELEASE trial" if undo else "RELEASE trial")

    def _execute(self, sql: str, params: dict[str, object]) -> Cursor:
        if self.started:
            return self._database.execute(sql, params)
        self.started = True
        try:
            return self._database.execute(sql, params, begin=self._begin)
        except psycopg2.Error:
            # A frozen container learns only now that its connection was dropped. Nothing was committed.
            if self._database.is_connected:
                raise
            return self._database.execute(sql, params, begin=self._begin)


class Database:
    """Connects on first use, and again after the connection is lost. Not for sharing between threads."""

    def __init__(self, connect: Callable[[], Connection]) -> None:
        self._connect = connect
        self._connection: Connection | None = None
        self._deferred: list[bytes] = []
        self._prepared: set[Prepared] = set()
        self.in_transaction = False
        # Must succeed before a new connection is used. It is given a database of its own.
        self.on_connect: Callable[[Database], None] | None = None

    @classmethod
    def from_settings(cls, settings: Settings, secrets: Secrets) -> "Database":
        def connect() -> Connection:
            # Connections are rare, and a cached password may have been rotated.
            secret = secrets.document(settings.database_secret, fresh=True)
            return psycopg2.connect(**connection_options(secret, settings.database_root_cert))  # type: ignore[no-any-return]

        return cls(connect)

    @property
    def is_connected(self) -> bool:
        return self._connection is not None and not self._connection.closed

    @contextmanager
    def transaction(self, *, durable: bool = True) -> Iterator[Transaction]:
        """Commits when the block ends, rolls back when it raises. No network call belongs inside.

        Unless `durable`, it does not wait for the disk. If Postgres crashes within a second, and before
        any durable commit, it is lost whole.
        """
        if self.in_transaction:
            raise RuntimeError("Transactions do not nest")
        transaction = Transaction(self, durable=durable)
        self.in_transaction = True
        try:
            yield transaction
            if transaction.started:
                self.commit()
        except BaseException:
            self._deferred.clear()
            if transaction.started and self.is_connected:
                self._prepared.clear()  # nobody knows which definitions got through
                with suppress(psycopg2.Error):
                    self._send("ROLLBACK; DEALLOCATE ALL")
            raise
        finally:
            self.in_transaction = False

    def commit(self) -> None:
        # Postgres answers ROLLBACK, without an error, when a statement's failure was swallowed.
        if self._send("COMMIT").statusmessage != "COMMIT":
            raise psycopg2.InternalError("The transaction had failed and was rolled back")

    def execute(self, sql: str, params: dict[str, object], *, begin: bytes | None = None) -> Cursor:
        # Only a transaction's first statement may reconnect: a later one would run without the earlier ones.
        if begin and not self.is_connected:
            self._connection, self._prepared = self._connect(), set()
            self._connection.autocommit = True
            self._announce_connection()
        if begin:  # it travels with the first statement, which saves a round trip
            self._deferred = [begin]
        return self._send(sql, params)

    def _announce_connection(self) -> None:
        if self.on_connect:
            try:
                with closing(Database(self._connect)) as other:
                    self.on_connect(other)
            except BaseException:
                self.close()
                raise

    def defer(self, sql: str, params: dict[str, object] | None) -> Cursor:
        assert self._connection is not None
        cursor = self._connection.cursor()
        if isinstance(sql, Prepared):
            if sql not in self._prepared:
                self._deferred.append(cursor.mogrify(sql.definition, {}))
                self._prepared.add(sql)
            sql = sql.call
        self._deferred.append(cursor.mogrify(sql, params))
        return cursor

    def _send(self, sql: str, params: dict[str, object] | None = None) -> Cursor:
        cursor = self.defer(sql, params)
        statements, self._deferred = self._deferred, []
        cursor.execute(b"\n;".join(statements))
        return cursor

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
