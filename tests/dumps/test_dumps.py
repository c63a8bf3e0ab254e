"""What a release stored must open, whole, in every later one. A dump is never edited or taken again."""

from contextlib import closing
from pathlib import Path

import psycopg2
import pytest

from infinito import nurture, wallet
from infinito.nurture.context import Unit
from infinito.nurture.operating.audit import audit
from infinito.nurture.operating.lead_view import describe
from infinito.nurture.store import leads, policies, senders
from infinito.runtime.migrations import migrate
from infinito.wallet.scoring.explaining import ledger_entries

HERE = Path(__file__).parent
COLUMNS = """
    SELECT table_name, string_agg(quote_ident(column_name), ', ') AS columns FROM information_schema.columns
    WHERE table_schema = 'public' AND table_name !~ 'yoyo' GROUP BY table_name
"""


def migrated(databases, dump, migrations):
    """Fails if a migration loses or alters any value that the dump holds."""
    options = databases.create()
    with closing(psycopg2.connect(**options)) as connection, connection:
        connection.cursor().execute(dump.read_text(encoding="utf-8"))
    database = databases.connect(options)

    def values():
        with database.transaction() as tx:
            return [
                sorted(map(repr, tx.rows("SELECT {columns} FROM {table_name}".format(**t)))) for t in tables
            ]

    with database.transaction() as tx:
        tables = tx.rows(COLUMNS)
    before = values()
    migrate(options, migrations)
    assert values() == before
    return database


@pytest.mark.parametrize("dump", sorted(HERE.glob("nurture-*.sql")), ids=lambda path: path.stem)
def test_nurtures_data_opens_whole(databases, clock, dump):
    with migrated(databases, dump, nurture.MIGRATIONS).transaction() as tx:
        clock.set(tx.value("SELECT max(at) FROM timeline"))
        version, policy = policies.current(tx)
        unit = Unit(tx, clock, policy)
        stored = leads.find_many(tx, tx.column("SELECT person_id FROM leads")).values()
        views = [describe(unit, lead) for lead in stored]

        assert all(policies.find(tx, earlier) for earlier in range(1, version))
        assert (policy.cadence.mode, len(senders.pool(tx))) == ("clusters", 6)
        assert sum(len(view.touches) for view in views) == tx.value("SELECT count(*) FROM touches") > 0
        assert sum(len(view.timeline) for view in views) == tx.value("SELECT count(*) FROM timeline")
        assert audit(unit).violations == []


@pytest.mark.parametrize("dump", sorted(HERE.glob("wallet-*.sql")), ids=lambda path: path.stem)
def test_the_wallets_data_opens_whole(databases, dump):
    with migrated(databases, dump, wallet.MIGRATIONS).transaction() as tx:
        stored = tx.rows("SELECT tenant_id, identity_ref, score FROM leads")
        ledgers = [ledger_entries(tx, lead["tenant_id"], lead["identity_ref"]) for lead in stored]

    assert [sum(entry["change"] for entry in ledger) for ledger in ledgers] == [
        lead["score"] for lead in stored
    ]
    assert any(ledgers)


@pytest.mark.parametrize("service", [nurture, wallet], ids=lambda module: module.__name__)
def test_the_latest_migration_has_a_dump(service):
    number = max(path.name[:4] for path in service.MIGRATIONS.glob("*.sql"))

    assert (HERE / f"{service.__name__.rpartition('.')[2]}-{number}.sql").exists()
