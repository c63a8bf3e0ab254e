from contextlib import closing
from datetime import date, timedelta

import pytest

from infinito.nurture.context import Context
from infinito.nurture.store import last_activities
from infinito.nurture.takeover import open_activities
from infinito.runtime.settings import Settings
from tests.links import article_of
from tests.onboarding.installation import TODAY, days_ago, person, writes_to

TABLES = (
    "leads",
    "enrolments",
    "touches",
    "timeline",
    "content_uses",
    "suppressions",
    "crm_outbox",
    "changes",
)


def everything_stored(sb):
    return {
        table: sb.rows(f"SELECT * FROM {table} t ORDER BY t::text")
        for table in (*TABLES, "last_activities", "contents")
    }


@pytest.fixture
def file(tmp_path):
    def write(text, name="rows.csv"):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


def test_dry_runs_foretell_the_real_imports_and_a_second_run_changes_nothing(ready, n8n, file):
    sb, crm = ready.sb, ready.sb.pipedrive
    sb.api("PATCH", "/api/policy", {"rollout": {"shadow": True}})
    crm.account.subscriptions.clear()
    crm.put_people([person(1), person(2), person(3), person(4, junk=True), person(5)])
    for person_id in (1, 2, 2, 4, 5):
        crm.add_activity(person_id, "email", days_ago(3))
    crm.delete_person(5)
    n8n.fill_pool(2)
    n8n.queue(1, 1, "email", "processing", days_ago(3))
    n8n.sql("INSERT INTO enviados (pessoa_id, conteudo_id) VALUES (1, 2), (1, 2), (2, 1), (2, 99)")
    assert "infinito ignite" in ready.run("import", "activities", expect=2).stderr
    ready.ignite(dry_run=True)

    for arguments, expected in (
        (("pool", n8n.url, "--column", "title=chamada"), {"added": 2}),
        (("activities",), {"adopted": 2, "rescheduled": 2, "duplicates": 1, "stopped": 1, "passed_over": 1}),
        (("opt-outs", file("pessoa_id\n3\n404\n")), {"recorded": 1, "no_such_person": 1}),
        (("history", n8n.url, "--table", "public.enviados"), {"rows": 4, "contents": 2}),
        (("queue", n8n.url), {"processing": 1, "contacts": 1, "touches_postponed": 1}),
    ):
        before = everything_stored(sb)
        foretold = ready.json("import", *arguments, "--dry-run")
        assert everything_stored(sb) == before
        report = ready.json("import", *arguments)
        assert report == foretold | {"dry_run": False}
        assert report.items() >= expected.items()
        after = everything_stored(sb)
        ready.run("import", *arguments)
        assert everything_stored(sb) == after != before
    item = sb.api("GET", "/api/content")["items"][-1]
    assert (item["title"], item["summary"]) == ("Guia de obra 1", 'Orçamento, e "prazo".')
    assert item["tags"] == ["obra", "gestão de custos"]
    assert writes_to(crm) == []


def test_a_queue_imported_before_the_ignition_still_keeps_the_interval(ready, n8n):
    ready.sb.pipedrive.put_people([person(1), person(2, email="p1@example.com")])
    n8n.queue(1, 2, "email", "error", date(2026, 12, 28))
    ready.run("import", "queue", n8n.url)
    ready.ignite()
    assert ready.open_touch(1)["due_date"] == date(2027, 1, 27)
    assert ready.open_touch(1, "whatsapp")["due_date"] == TODAY


def test_an_imported_contact_outlasts_the_rereading_of_a_persons_activities(ready, n8n):
    ready.sb.pipedrive.put_people([person(1)])
    n8n.queue(1, 1, "email", "error", date(2026, 12, 28))
    ready.run("import", "queue", n8n.url)
    context = Context.wire(Settings(**ready.sb.lambdas.settings("crm_sync")), ready.sb.clock)
    with closing(context.database) as database, database.transaction() as tx:
        last_activities.forget_others(tx, 1, still_done=[])
    ready.ignite()
    assert ready.open_touch(1)["due_date"] == date(2027, 1, 27)


def test_adopting_a_twin_outside_the_filter_tells_the_holder_of_its_last_contact(ready, n8n):
    sb, crm = ready.sb, ready.sb.pipedrive
    crm.account.subscriptions.clear()
    crm.put_people([person(1, won=1), person(2, email="p1@example.com")])
    n8n.send(crm, crm.add_activity(2, "email", date(2026, 12, 28)), 2, "email", date(2026, 12, 28))
    sb.api("PATCH", "/api/policy", {"rollout": {"shadow": True}})
    ready.ignite(filter_id=crm.add_filter("Clientes", [("won_deals_count", ">", "0")]))
    assert ready.json("import", "activities")["stopped"] == 1
    sb.advance(timedelta(minutes=5))
    assert ready.open_touch(1)["due_date"] == date(2027, 1, 27)


def test_a_page_that_outlasts_a_request_goes_on_in_the_next(ready, monkeypatch):
    crm = ready.sb.pipedrive
    crm.account.subscriptions.clear()
    crm.put_people(map(person, range(1, 5)))
    for person_id in (1, 2, 2, 3, 4):
        crm.add_activity(person_id, "email", TODAY)
    crm.delete_person(4)
    ready.ignite(dry_run=True)
    monkeypatch.setattr(open_activities, "PATIENCE_SECONDS", -1)
    report = ready.json("import", "activities")
    assert (report["adopted"], report["duplicates"], report["passed_over"]) == (3, 1, 1)
    assert len(ready.sb.rows("SELECT id FROM changes WHERE action = 'import.activities'")) == 3


def test_history_discards_a_draft_that_offers_what_a_twin_has_had(ready, file):
    sb = ready.sb
    ready.add_content(2)
    sb.pipedrive.put_people([person(1, phone=None), person(2, phone=None, email="p1@example.com")])
    sb.api("PATCH", "/api/policy", {"rollout": {"shadow": True}})
    ready.ignite()
    sb.advance(timedelta(minutes=5))
    offered = ready.open_touch(1)["content_id"]
    report = ready.json(
        "import", "history", file(f"Pessoa;Link\n2;http://www.blog.example.com/{offered}/?utm_source=n8n\n")
    )
    assert report["drafts_discarded"] == 1
    sb.api("PATCH", "/api/policy", {"rollout": {"shadow": False}})
    sb.advance(timedelta(minutes=10))
    assert [f"blog.example.com/{3 - offered}?" in article_of(sb, message) for message in sb.messages] == [
        True
    ]


def test_nothing_is_imported_about_an_erased_person(ready, file):
    ready.add_content(1)
    ready.sb.pipedrive.put_people([person(1)])
    ready.ignite()
    ready.sb.api("DELETE", "/api/leads/1")
    rows = file("person_id,title,canal,data\n1,GUIA 1,email,2027-01-02\n")
    assert ready.json("import", "history", rows)["erased_people"] == 1
    assert (
        ready.sb.rows("SELECT person_id FROM content_uses UNION SELECT person_id FROM last_activities") == []
    )


def test_an_opt_out_by_address_waits_for_whoever_has_it(ready, file):
    ready.run("import", "opt-outs", file("E-mail;Celular\nP1@EXAMPLE.COM;\n;31 8765-0002\n"))
    ready.sb.pipedrive.put_people([person(1), person(2)])
    ready.ignite()
    ready.sb.advance(timedelta(minutes=5))
    assert [ready.sb.pipedrive.person(id_)["consent"] for id_ in (1, 2)] == [395, 394]
    assert ready.open_touch(1) is ready.open_touch(2, "whatsapp") is None


def test_importing_again_does_not_undo_a_persons_return(ready, file):
    ready.sb.pipedrive.put_people([person(1)])
    ready.ignite()
    lost = file("pessoa_id\n1\n")
    ready.run("import", "opt-outs", lost)
    ready.sb.api("POST", "/api/leads/1/lift", {"channel": "email", "why": "asked by phone"})
    report = ready.json("import", "opt-outs", lost)
    assert (report["lifted_since"], report["remarks"]) == (
        1,
        ["Imported before and lifted since, so left alone: line 2."],
    )
    assert ready.sb.rows("SELECT id FROM suppressions WHERE lifted_at IS NULL") == []


def test_an_interrupted_import_says_so_and_can_be_run_again(ready, file):
    crm = ready.sb.pipedrive
    crm.put_people(map(person, range(1, 103)))
    lost = file("pessoa_id\n" + "\n".join(map(str, range(1, 103))))
    crm.fail("error", on="GET .*persons/101")
    assert "Run the same command again" in ready.run("import", "opt-outs", lost, expect=5).stderr
    report = ready.json("import", "opt-outs", lost)
    assert (report["already_recorded"], report["recorded"]) == (100, 2)
    ready.sb.recording.errors.clear()


@pytest.mark.parametrize(
    ("route", "body", "status"),
    [
        ("activities", {"cursor": "made up"}, 409),
        ("history", {"items": [{"person_id": 1, "content_ids": [404]}]}, 422),
        ("opt-outs", {"items": [{"channel": "email", "address": "(31) 98765-0001"}]}, 422),
        ("opt-outs", {"items": [{"channel": "email", "person_id": 1}] * 101}, 422),
    ],
)
def test_the_routes_refuse_what_the_command_would_not_send(ready, route, body, status):
    ready.ignite()
    before = everything_stored(ready.sb)
    assert ready.sb.request("POST", f"/api/imports/{route}", body, key=ready.sb.operator_key).status == status
    assert everything_stored(ready.sb) == before


def test_one_bad_row_refuses_the_file_and_names_its_line(ready, file):
    rows = file("Lista\n\nlink,titulo,ativo\nexample.com/a,A,sim\n\nexample.com/b,B,talvez\n")
    assert "rows.csv: line 6, column 'status': 'talvez'" in ready.run("import", "pool", rows, expect=2).stderr
    assert ready.sb.api("GET", "/api/content")["items"] == []


def test_a_pool_keeps_its_dates_and_audience_and_names_what_was_not_read(ready, file):
    rows = file(
        "Link;Enviar de;Enviar até;Para;Autor\n"
        'example.com/a;02/11/2026;20/11/2026;"2\nFrio";Bia\nexample.com/b;;;{};Bia\n'
    )
    report = ready.json("import", "pool", rows, "--column", "clusters=Para")
    items = ready.sb.api("GET", "/api/content")["items"]
    assert {item["url"]: (item["send_from"], item["send_until"], item["clusters"]) for item in items} == {
        "https://example.com/a": ("2026-11-02", "2026-11-20", [1, 2]),
        "https://example.com/b": (None, None, []),
    }
    assert report["remarks"][0].startswith("Columns not read: 'Autor'.")
    rows = file('link,clusters,validade\nexample.com/a,"2\n3",\nexample.com/b,,logo\n')
    assert "line 4, column 'send_until': 'logo'" in ready.run("import", "pool", rows, expect=2).stderr


def test_importing_a_pool_again_shows_what_it_changed_and_which_edits_it_kept(ready, file):
    ready.run("import", "pool", file("link,titulo,resumo\nexample.com/a,Laje,Um.\n"))
    ready.sb.api("PATCH", "/api/content/1", {"title": "Lajes"})
    rows = file("link,titulo,resumo\nexample.com/a,Laje,Dois.\n")
    shown = ready.run("import", "pool", rows).stdout
    assert "Line 2: summary changes from “Um.” to “Dois.”" in shown
    assert "Line 2: title stays “Lajes”" in shown
    assert ready.json("import", "pool", rows)["kept"] == 1
    ready.run("import", "pool", rows, "--overwrite")
    assert ready.sb.api("GET", "/api/content/1")["title"] == "Laje"
