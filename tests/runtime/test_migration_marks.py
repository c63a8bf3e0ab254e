"""A migration and its mark, also beside yoyo, with which the first release migrates."""

import shutil
from contextlib import closing

import psycopg2
import pytest
import yoyo
from yoyo.backends import PostgresqlBackend
from yoyo.connections import DatabaseURI

from infinito import nurture, wallet
from infinito.runtime.migrations import migrate

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


def run(options, statement):
    with closing(psycopg2.connect(**options)) as connection, connection, connection.cursor() as cursor:
        cursor.execute(statement)
        return cursor.fetchall() if cursor.description else None


def as_released(options, folder):
    uri = DatabaseURI("postgresql", None, None, None, None, options["dbname"], options)
    with PostgresqlBackend(uri, "_yoyo_migration") as backend:
        backend.init_database()
        backend.break_lock()
        pending = backend.to_apply(yoyo.read_migrations(str(folder)))
        backend.apply_migrations(pending)
        return [migration.id for migration in pending]


def test_a_failure_between_the_sql_and_its_mark_leaves_neither(databases, tmp_path):
    options = databases.create()
    migrate(options, tmp_path)
    (tmp_path / "0002_more.sql").write_text("CREATE TABLE more (share text DEFAULT '100%');")
    run(options, "ALTER TABLE _yoyo_migration ADD CONSTRAINT fails CHECK (false)")
    with pytest.raises(psycopg2.errors.CheckViolation):
        migrate(options, tmp_path)
    assert run(options, "SELECT to_regclass('more')") == [(None,)]

    run(options, "ALTER TABLE _yoyo_migration DROP CONSTRAINT fails")
    assert migrate(options, tmp_path) == ["0002_more"]


def test_a_migration_gives_way_to_a_worker_and_tries_again(databases, tmp_path, monkeypatch):
    options = databases.create()
    run(options, "CREATE TABLE one (); CREATE TABLE two ()")
    (tmp_path / "0002_more.sql").write_text("ALTER TABLE one ADD a int; ALTER TABLE two ADD b int;")
    with closing(psycopg2.connect(**options)) as worker:
        worker.cursor().execute("SET lock_timeout = 100; INSERT INTO two DEFAULT VALUES")

        def finish(seconds):
            worker.cursor().execute("INSERT INTO one DEFAULT VALUES; COMMIT")

        monkeypatch.setattr("infinito.runtime.migrations.sleep", finish)
        assert migrate(options, tmp_path) == ["0002_more"]
    assert run(options, "SELECT a, b FROM one, two") == [(None, None)]


@pytest.mark.parametrize("first", [as_released, migrate])
def test_an_upgrade_and_a_rollback_read_each_others_marks(databases, tmp_path, first):
    options, later = databases.create(), tmp_path / "0002_more.sql"
    (tmp_path / "0001_first.sql").write_text("CREATE TABLE one (); INSERT INTO one DEFAULT VALUES;")
    assert first(options, tmp_path) == ["0001_first"]
    later.write_text("CREATE TABLE more ();")
    assert migrate(options, tmp_path) == ["0002_more"]
    later.unlink()
    assert as_released(options, tmp_path) == []
    assert run(options, "SELECT count(*) FROM one") == [(1,)]


@pytest.mark.parametrize("service", [nurture, wallet])
def test_a_first_migration_that_was_applied_and_never_marked_is_healed(databases, tmp_path, service):
    options, every = databases.create(), sorted(service.MIGRATIONS.glob("*.sql"))
    shutil.copy(every[0], tmp_path)
    as_released(options, tmp_path)
    run(options, "DELETE FROM _yoyo_migration")
    assert migrate(options, service.MIGRATIONS) == [path.stem for path in every]
    assert migrate(options, service.MIGRATIONS) == []
