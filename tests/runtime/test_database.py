import psycopg2
import pytest

from infinito.runtime.migrations import migrate
from infinito.runtime.prepared import prepared


@pytest.fixture
def options(databases):
    options = databases.create()
    with databases.connect(options).transaction() as tx:
        tx.run("CREATE TABLE numbers (n int PRIMARY KEY)")
    return options


def stored(database):
    with database.transaction() as tx:
        return tx.column("SELECT n FROM numbers ORDER BY n")


def cut_other_connections(database):
    with database.transaction() as tx:
        tx.run(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )


def test_a_block_that_raises_leaves_nothing(databases, options):
    database = databases.connect(options)
    with pytest.raises(ZeroDivisionError), database.transaction() as tx:
        tx.run("INSERT INTO numbers VALUES (1)")
        raise ZeroDivisionError

    assert stored(database) == []


def test_a_connection_dropped_between_transactions_is_replaced(databases, options):
    database = databases.connect(options)
    stored(database)
    cut_other_connections(databases.connect(options))

    with database.transaction() as tx:
        tx.run("INSERT INTO numbers VALUES (1)")

    assert stored(database) == [1]


def test_a_connection_dropped_inside_a_transaction_loses_all_of_it(databases, options):
    database = databases.connect(options)
    with pytest.raises(psycopg2.Error), database.transaction() as tx:
        tx.run("INSERT INTO numbers VALUES (1)")
        cut_other_connections(databases.connect(options))
        tx.run("INSERT INTO numbers VALUES (2)")

    assert stored(database) == []


def test_a_swallowed_error_cannot_pass_for_a_commit(databases, options):
    with pytest.raises(psycopg2.InternalError), databases.connect(options).transaction() as tx:  # noqa: SIM117
        with pytest.raises(psycopg2.errors.UniqueViolation):
            tx.run("INSERT INTO numbers VALUES (1), (1)")


def test_migrations_apply_once_and_a_failing_one_leaves_nothing(databases, options, tmp_path):
    (tmp_path / "0001_first.sql").write_text("INSERT INTO numbers VALUES (1);")
    assert migrate(options, tmp_path) == ["0001_first"]
    assert migrate(options, tmp_path) == []

    (tmp_path / "0002_broken.sql").write_text("INSERT INTO numbers VALUES (2); SELECT 1 / 0;")
    with pytest.raises(psycopg2.errors.DivisionByZero):
        migrate(options, tmp_path)

    assert stored(databases.connect(options)) == [1]


ADD_NUMBER = prepared("INSERT INTO numbers VALUES (%(n)s)")
AT_LEAST = prepared("SELECT n FROM numbers WHERE n >= %(n)s AND n %% %(n)s = 0 ORDER BY n")


def test_a_prepared_statement_is_defined_once_a_connection(databases, options):
    database = databases.connect(options)
    for n in (2, 3, 4):
        with database.transaction() as tx:
            tx.defer(ADD_NUMBER, n=n)
            multiples, defined = (
                tx.column(AT_LEAST, n=2),
                tx.value("SELECT count(*) FROM pg_prepared_statements"),
            )

    assert (multiples, defined) == ([2, 4], 2)


@pytest.mark.parametrize("mishap", ["sent", "unsent", "skipped", "connection lost"])
def test_a_prepared_statement_works_after_a_failure_wherever_its_definition_was(databases, options, mishap):
    database = databases.connect(options)
    with pytest.raises((psycopg2.Error, ZeroDivisionError)), database.transaction() as tx:
        tx.run("SELECT 1")
        if mishap == "skipped":
            tx.defer("SELECT 1 / 0")
        tx.defer(ADD_NUMBER, n=1)
        if mishap != "unsent":
            tx.run("SELECT 1")
        if mishap == "connection lost":
            cut_other_connections(databases.connect(options))
        raise ZeroDivisionError

    with database.transaction() as tx:
        tx.run(ADD_NUMBER, n=2)
    assert stored(database) == [2]


def test_a_prepared_statement_that_meets_a_dropped_connection_is_defined_again(databases, options):
    database = databases.connect(options)
    for n in (1, 2):
        with database.transaction() as tx:
            tx.run(ADD_NUMBER, n=n)
        cut_other_connections(databases.connect(options))

    assert stored(database) == [1, 2]


def test_only_the_transaction_that_asks_for_it_does_not_wait_for_the_disk(databases, options):
    database, waits = databases.connect(options | {"options": "-c synchronous_commit=on"}), []
    for durable in (False, True):
        with database.transaction(durable=durable) as tx:
            waits.append(tx.value("SHOW synchronous_commit"))

    assert waits == ["off", "on"]


@pytest.mark.parametrize("values", [[], [1, -2, 2**63 - 1], [1, None], [True], ["1", "a,'b"]])
def test_a_list_arrives_as_it_was_given(databases, options, values):
    with databases.connect(options).transaction() as tx:
        assert tx.value("SELECT %(values)s" + ("" if values else "::text[]"), values=values) == values
