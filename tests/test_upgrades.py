"""During a deploy, and after a rollback, code meets the schema and the policy of another release."""

import shutil

import pytest

from functions.manifest import FUNCTIONS
from infinito import nurture, wallet
from infinito_tools.demo.people import made_up_people
from infinito_tools.demo.story import play
from infinito_tools.sandbox import mail
from tests.later_release import COLUMNS, add_a_later_column_everywhere, save_a_later_policy

# By table: the columns that an insert must give, the unique indexes, and each column's type.
DEMANDS = """
    SELECT tablename::text, json_build_array(
        ARRAY(
            SELECT column_name FROM information_schema.columns
            WHERE (table_schema, table_name) = (schemaname, tablename)
                AND is_nullable = 'NO' AND column_default IS NULL AND is_identity = 'NO'
        ),
        ARRAY(
            SELECT indexdef FROM pg_indexes i
            WHERE i.tablename = t.tablename AND indexdef ~ 'UNIQUE' ORDER BY 1
        ),
        ARRAY(
            SELECT column_name || ' ' || udt_name FROM information_schema.columns
            WHERE (table_schema, table_name) = (schemaname, tablename)
        )
    ) FROM pg_tables t WHERE schemaname = 'public'
"""
# The first release builds records from every column of these, so one more would stop its opt-outs.
READ_WHOLE_BY_THE_FIRST_RELEASE = {
    nurture: "contents enrolments jobs last_activities leads owners pauses senders touches",
    wallet: "jobs",
}


def test_every_handler_works_on_a_later_releases_tables_and_policy(open_sandbox):
    sandbox = open_sandbox(now="2027-01-04T07:55:00-03:00")
    add_a_later_column_everywhere(sandbox)
    save_a_later_policy(sandbox)
    sandbox.rows(
        """
        CREATE FUNCTION with_later_field() RETURNS trigger LANGUAGE plpgsql AS
            $$ BEGIN NEW.document := NEW.document || '{"later": 1}'; RETURN NEW; END $$;
        CREATE TRIGGER later BEFORE INSERT ON policy_versions FOR EACH ROW EXECUTE FUNCTION with_later_field()
        """
    )

    play(
        sandbox,
        made_up_people(12, sandbox.clock.now().date()),
        4,
        "frequency",
        lambda day: None,
        made_up=True,
    )
    touch = sandbox.rows("SELECT * FROM touches WHERE state = 'scheduled' AND activity_id IS NOT NULL")[0]
    callback = {
        "activity_id": touch["activity_id"],
        "person_id": touch["person_id"],
        "canal": touch["channel"],
    }
    answers = [sandbox.request("POST", f"/nutricao-cadencia?secret={sandbox.callback_secret}", callback)]
    links = filter(None, (message.headers.get("List-Unsubscribe") for message in sandbox.messages))
    for link in {"/wallet/" in link: link.split(">")[0].lstrip("<") for link in links}.values():
        form = {"content-type": "application/x-www-form-urlencoded"}
        answers.append(sandbox.request("POST", link, body=b"List-Unsubscribe=One-Click", headers=form))
    sandbox.api(
        "POST", "/api/content", {"title": "Lajes", "url": "https://example.com/lajes", "text": "Lajes " * 99}
    )
    mail.reply(sandbox, "visitante@example.org", "Quem são vocês?")
    for function in FUNCTIONS:
        if function.runs_on_deploy:
            sandbox.invoke(function.name)
    sandbox.settle()

    assert [answer.status for answer in answers] == [200, 200, 200]
    for service in ("nurture", "wallet"):
        assert sandbox.rows(
            "SELECT 1 FROM suppressions WHERE reason IN ('opted_out', 'unsubscribed')", service
        )
    assert set(sandbox.recording.invocations) == {function.name for function in FUNCTIONS}
    assert sandbox.api("GET", "/api/audit")["violations"] == []


def test_a_later_releases_policy_can_be_read_changed_and_reverted_to(sandbox):
    save_a_later_policy(sandbox)
    later = sandbox.api("GET", "/api/policy")["version"]

    assert sandbox.api("PATCH", "/api/policy", {"email": {"daily_cap": 7}})["email"]["daily_cap"] == 7
    assert sandbox.api("POST", f"/api/policy/history/{later}/revert")["email"]["daily_cap"] != 7
    assert sandbox.request("PATCH", "/api/policy", {"later": 1}, key=sandbox.operator_key).status == 422


@pytest.mark.parametrize("service", [nurture, wallet], ids=lambda module: module.__name__)
def test_the_first_releases_handlers_find_the_columns_that_they_expect(databases, tmp_path, service):
    shutil.copy(min(service.MIGRATIONS.glob("*.sql")), tmp_path)

    def columns(migrations):
        with databases.connect(databases.create(migrations)).transaction() as tx:
            return {table["name"]: table["columns"] for table in tx.rows(COLUMNS)}

    released, latest = columns(tmp_path), columns(service.MIGRATIONS)

    for table, names in released.items():
        is_read_whole = table in READ_WHOLE_BY_THE_FIRST_RELEASE[service].split()
        assert (latest[table] if is_read_whole else latest[table][: len(names)]) == names


@pytest.mark.parametrize("service", [nurture, wallet], ids=lambda module: module.__name__)
def test_the_first_releases_writes_meet_no_new_demand(databases, tmp_path, service):
    """Its inserts name only its own columns, and its `ON CONFLICT` clauses need its own unique indexes."""
    shutil.copy(min(service.MIGRATIONS.glob("*.sql")), tmp_path)

    def demands(migrations):
        with databases.connect(databases.create(migrations)).transaction() as tx:
            return tx.pairs(DEMANDS)

    released, latest = demands(tmp_path), demands(service.MIGRATIONS)

    assert "suppressions" in released
    for table, (required, unique, types) in released.items():
        assert set(latest[table][0]) <= set(required), table
        assert latest[table][1] == unique, table
        assert set(types) <= set(latest[table][2]), table
