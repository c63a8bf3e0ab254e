from datetime import UTC, date, datetime, timedelta
from uuid import UUID

import psycopg2
import pytest

from infinito.runtime import statements
from infinito.sending.channels import Channel

NOW = datetime(2027, 1, 4, 11, tzinfo=UTC)


@pytest.fixture
def database(databases, monkeypatch):
    monkeypatch.setattr(statements, "SLOW_SECONDS", float("inf"))  # however busy the machine is
    database = databases.connect(databases.create())
    with database.transaction() as tx:
        tx.run("CREATE TABLE notes (n int, body jsonb)")
    return database


def repeat(database, sql, **params):
    """The answers of enough runs to reach a prepared statement and its saved plan."""
    answers = []
    for _ in range(10):
        with database.transaction() as tx:
            answers.append(tx.rows(sql, **params))
    return answers


def prepared_runs(database):
    with database.transaction() as tx:
        return tx.value("SELECT coalesce(sum(generic_plans + custom_plans), 0) FROM pg_prepared_statements")


@pytest.mark.parametrize(
    ("expression", "value", "expected"),
    [
        ("%(x)s IS NULL OR 1 = %(x)s", None, True),
        ("%(x)s IS NULL OR 1 = %(x)s", 2, False),
        ("%(x)s - 1", 2**40, 2**40 - 1),
        ("date '2027-01-04' + %(x)s", 1, date(2027, 1, 5)),
        ("(%(x)s * 2)::float", 0.25, 0.5),
        ("NOT %(x)s", False, True),
        ("%(x)s || '%%'", "d'água %(x)s $1", "d'água %(x)s $1%"),
        ("%(x)s = 1 AND %(x)s = '1'::jsonb", "1", True),
        ("upper(%(x)s)", Channel.EMAIL, "EMAIL"),
        ("%(x)s - interval '1 hour'", NOW, NOW - timedelta(hours=1)),
        ("%(x)s * 2", timedelta(minutes=1), timedelta(minutes=2)),
        ("jsonb_build_object('on', %(x)s)", date(2027, 1, 4), {"on": "2027-01-04"}),
        ("%(x)s", UUID(int=1), UUID(int=1)),
        ("1 = ANY(%(x)s)", [], False),
        ("'a' = ANY(%(x)s)", [None, "a"], True),
        ("(%(x)s::uuid[])[1]", [str(UUID(int=1))], UUID(int=1)),
    ],
)
def test_a_repeated_statement_is_prepared_and_means_the_same(database, expression, value, expected):
    assert repeat(database, f"SELECT {expression} AS answer", x=value) == [[{"answer": expected}]] * 10
    assert prepared_runs(database) == 8


def test_each_form_of_a_parameter_has_a_statement_of_its_own(database):
    for value in (None, 1, 2**40, "2", True, Channel.EMAIL, Channel.WHATSAPP):
        expected = "true" if value is True else value and str(value)
        assert repeat(database, "SELECT %(x)s::text AS text", x=value)[-1] == [{"text": expected}]


@pytest.mark.parametrize(
    "sql", ["SELECT %(x)s IS NULL AS answer", "INSERT INTO notes VALUES (1); SELECT %(x)s = 'b' AS answer"]
)
def test_what_cannot_be_prepared_still_runs(database, sql):
    assert repeat(database, sql, x="a") == [[{"answer": False}]] * 10
    assert prepared_runs(database) == 0


def test_a_list_that_begins_with_a_whole_number_keeps_its_fractions(database):
    assert repeat(database, "SELECT %(x)s::float[] AS list", x=[1, 2.5])[-1] == [{"list": [1, 2.5]}]


def test_a_new_connection_prepares_again(database):
    repeat(database, "SELECT 1 AS one")
    database.close()

    assert repeat(database, "SELECT 1 AS one")[-1] == [{"one": 1}]
    assert prepared_runs(database) == 8


def test_a_migration_costs_a_warm_worker_one_transaction_at_most(database):
    repeat(database, "SELECT * FROM notes")
    with database.transaction() as tx:
        tx.run("ALTER TABLE notes ADD COLUMN title text")

    with pytest.raises(psycopg2.errors.FeatureNotSupported), database.transaction() as tx:
        tx.run("INSERT INTO notes VALUES (1)")
        tx.rows("SELECT * FROM notes")

    assert repeat(database, "SELECT * FROM notes") == [[]] * 10


def test_a_slow_statement_is_planned_afresh_and_later_prepared_again(database, monkeypatch):
    monkeypatch.setattr(statements, "USES_AFTER_A_SLOW_RUN", 6)
    repeat(database, "SELECT 1")
    with monkeypatch.context() as slow, database.transaction() as tx:
        slow.setattr(statements, "SLOW_SECONDS", 0)
        tx.run("SELECT 1")

    repeat(database, "SELECT 1")

    assert prepared_runs(database) == 5
