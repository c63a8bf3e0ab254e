import json
from datetime import timedelta

import pytest

from infinito_tools.cli import remote
from infinito_tools.sandbox.stand_ins.blog import FEED_URL

AN_HOUR = timedelta(hours=1)
NO_TOUCH = "00000000-0000-0000-0000-000000000000"


def test_ignition_is_tried_then_run_and_why_explains_each_lead(stack, infinito):
    tried = infinito.text("ignite --dry-run")
    assert "Dry run done. People read: 2" in tried
    assert "E-mail 1 The consent field in Pipedrive does not allow this channel. 2" in tried
    infinito("why 1", exits=4)

    job = infinito.json("ignite")
    assert (job["state"], job["progress"]["email"]["booked"]) == ("done", 1)
    assert f"{job['id']} ignition" in infinito.text("jobs")
    stack.advance(AN_HOUR, AN_HOUR / 2)
    (message,) = stack.messages
    story = infinito.text("why ANA@example.com")
    assert f"Subject {message.subject}" in story
    assert "WhatsApp Nothing booked. The person has no valid address" in story
    assert "E-mail 1 500 0 0 0" in infinito.text("status")
    assert infinito.json("why 31998765432")["person_id"] == infinito.json("why ana lima")["person_id"] == 2
    assert {lead["person_id"] for lead in infinito.json("why ana", exits=2)["items"]} == {1, 2}
    infinito("why nobody", exits=4)
    assert infinito.json("lead find ana --limit 1")["more"]
    assert "No breach in the last 90 days" in infinito.text("audit")
    assert "operator_key ignition" in infinito.text("changes")


def test_a_failed_job_and_a_breach_exit_with_1(stack, infinito):
    stack.queues.hold("jobs")
    saved = stack.pipedrive.add_filter("Everyone", [])
    follow = infinito.text(f"ignite --filter {saved} --no-wait").partition("To follow it: infinito ")[2]
    stack.pipedrive.account.filters.clear()
    stack.queues.release("jobs")
    assert "Ignition failed: filter_id" in infinito.text(follow, exits=1)

    infinito("ignite")
    stack.rows("UPDATE touches SET state = 'skipped', closed_at = created_at, next_look_at = NULL")
    assert "dropped_without_reason 1 E-mail" in infinito.text("audit", exits=1)


def test_a_choice_may_be_typed_in_any_case(stack, infinito):
    infinito("pause WhatsApp")
    assert [pause["subject"] for pause in infinito.json("status")["pauses"]] == ["whatsapp"]


def test_an_operators_pause_is_no_fault_but_a_restores_is_until_it_is_reconciled(stack, infinito):
    assert "infinito resume email" in infinito.text("pause email")
    assert infinito.json("status")["faults"] == []
    assert infinito.text("resume email") == "Nothing is paused."
    assert "nothing to reconcile" in infinito("reconcile", exits=2).stderr

    stack.rows("""UPDATE marks SET value = '"an earlier instance"' WHERE name = 'database_instance'""")
    stack.invoke("migrate")
    assert "The database was restored" in infinito.text("status", exits=1)
    assert "infinito reconcile" in infinito.text("resume", exits=1)
    infinito("pause")
    assert "Reconciliation done" in infinito.text("reconcile")
    assert [pause["reason"] for pause in infinito.json("status")["pauses"]] == ["paused_by_operator"]
    assert infinito.text("resume") == "Nothing is paused."


def test_pipedrive_catches_up_during_a_pause_as_the_runbook_needs(stack, infinito):
    infinito("ignite")
    infinito("pause")
    assert "writes pending: 1" in infinito.text("status")
    stack.advance(timedelta(minutes=5))
    assert "writes pending: 0" in infinito.text("status")
    assert stack.messages == []


def test_status_fails_once_the_heartbeat_is_20_minutes_old(stack, infinito):
    stack.invoke("routines")
    stack.clock.advance(minutes=20)
    infinito("status")
    stack.clock.advance(minutes=1)
    assert "The routines have not finished" in infinito.text("status", exits=1)


def test_a_lead_is_held_opted_out_exported_and_erased(stack, infinito):
    infinito("ignite")
    assert "On hold until 2027-03-01" in infinito.text("lead hold 1 --until 01/03/2027")
    assert infinito.json("lead resume 1")["held_until"] is None
    assert infinito.json("lead reply 1 'Vamos conversar'")["held_until"] == "2027-02-03"
    assert "The person opted out" in infinito.text("lead opt-out 1 --channel email")
    assert infinito.json("lead lift 1 --channel email --why 'asked by phone'")["suppressions"] == []
    assert json.loads(infinito("lead export 1").stdout)["replies"][0]["text"] == "Vamos conversar"

    for answer in ("n\n", ""):
        assert "Erase Ana Souza (1)?" in infinito("lead erase 1", input=answer, exits=1).stderr
    infinito("why 1")
    infinito("lead erase 1", input="y\n")
    assert "erased on request" in infinito("why 1", exits=4).stderr


def test_a_draft_is_edited_and_its_unknown_send_is_settled(stack, infinito):
    infinito("policy set review.share=1")
    infinito("ignite")
    stack.advance(AN_HOUR, AN_HOUR / 2)
    (draft,) = (each["touch"] for each in infinito.json("review")["items"])
    assert f"Body {draft['body']}" in infinito.text("review")
    assert "body: " in infinito(f"review approve {draft['id']} --body 'Sai por 90 reais?'", exits=2).stderr
    assert "one touch" in infinito(f"review approve {draft['id']} {NO_TOUCH} --subject Oi", exits=2).stderr
    infinito(f"review approve {draft['id']} --subject 'Sobre a sua obra'")

    stack.ses.fail("error", 1)
    stack.advance(timedelta(minutes=10))
    assert "Subject Sobre a sua obra" in infinito.text("review unknown")
    settled = infinito.json(f"review settle {NO_TOUCH} {draft['id']} --outcome failed", exits=2)
    assert [touch["state"] for touch in settled["items"]] == ["failed"]
    assert settled["refused"] == [{"id": NO_TOUCH, "detail": "No touch has this id."}]
    assert "not review" in infinito(f"review reject {draft['id']}", exits=2).stderr


def test_a_draft_that_was_rewritten_since_it_was_listed_is_not_approved(stack, infinito):
    infinito("policy set review.share=1")
    infinito("ignite")
    stack.advance(AN_HOUR, AN_HOUR / 2)
    read = infinito.text("review").splitlines()[0]
    stack.rows("UPDATE touches SET subject = 'Outro assunto'")
    assert "written again" in infinito("review approve", read, exits=2).stderr
    for mistyped in (f"{read[:36]}@", read[1:]):
        assert "as `infinito review` shows it" in infinito("review approve", mistyped, exits=2).stderr

    read = infinito.text("review").splitlines()[0]
    assert infinito.json("review approve", read)["items"][0]["subject"] == "Outro assunto"
    assert "not review" in infinito("review reject", read, exits=2).stderr


def test_content_is_imported_as_excel_saves_it_and_listed_across_pages(
    stack, infinito, tmp_path, monkeypatch
):
    rows = [f"https://example.com/{n};Fundação {n};Um resumo." for n in range(4)]
    file = tmp_path / "pool.csv"
    file.write_bytes("\r\n".join(["Link;Título;Resumo", *rows]).encode("cp1252"))
    assert "Dry run, nothing was saved: 4 added" in infinito.text("content import --dry-run", file)
    assert infinito.json("content import", file)["added"] == 4

    monkeypatch.setattr(remote, "PAGE_SIZE", 2)
    everything, some = infinito.json("content"), infinito.json("content list --limit 3")
    assert (len({item["id"] for item in everything["items"]}), everything["more"]) == (5, False)
    assert (some["items"], some["more"]) == (everything["items"][:3], True)
    assert "Fundação 3" in infinito.text("content")

    edited = infinito.json("content edit 2 --title Sapatas")["id"]
    assert "title stays “Sapatas”" in infinito.text("content import", file)
    assert infinito.json("content import --overwrite", file)["updated"] == 1
    assert infinito.json("content show", edited)["title"] == "Fundação 0"

    file.write_text("url,title\nnot a link,Um\n")
    assert (
        f"{file}: " in (error := infinito("content import", file, exits=2).stderr)
        and "line 2" in error.lower()
    )
    file.write_bytes(b"x" * (2 * 1024 * 1024 + 1))
    assert "limit of 2 MB" in infinito("content import", file, exits=2).stderr
    assert "No such file" in infinito("content import", tmp_path / "none.csv", exits=2).stderr


def test_an_item_and_a_feed_are_added_and_changed(stack, infinito):
    item = infinito.json("content add example.com/a --title A --summary Um --tag 'obra, custo' --tag bim")
    assert (item["url"], item["tags"]) == ("https://example.com/a", ["obra", "custo", "bim"])
    assert "Title B" in infinito.text(f"content edit {item['id']} --title B")
    assert "Nothing to change" in infinito(f"content edit {item['id']}", exits=2).stderr
    infinito(f"content archive {item['id']}")
    assert "Status archived" in infinito.text(f"content show {item['id']}")
    infinito("ignite")
    assert "1 Ana Souza" in infinito.text("content running-out")

    stack.queues.hold("summarize")
    feed = infinito.json("content feeds add", FEED_URL)
    assert FEED_URL in infinito.text(f"content feeds poll {feed['id']}")
    assert infinito.text(f"content feeds remove {feed['id']}") == "No feeds are left."


def test_a_sender_is_found_by_name_or_id_and_never_by_a_guess(stack, infinito):
    inbox = stack.chatwoot.add_inbox("Obras", "bridge")
    added = infinito.json(f"senders add Obras --inbox {inbox} --daily-cap 20 --owner 78")
    assert added["owner_id"] == infinito.json("senders edit Obras --spacing 60")["owner_id"] == 78
    assert [infinito.json("senders edit Obras --owner", id_)["owner_id"] for id_ in (79, 0)] == [79, None]
    assert f"Obras bridge {inbox} 0 of 5 warming up" in infinito.text("senders")
    assert "State paused" in infinito.text("senders pause obras")
    infinito(f"senders resume {added['id']}")
    assert "Today 0 of 20\nState working" in infinito.text("senders edit Obras --no-warm-up")
    infinito("senders edit Obras --name 1")
    assert "more than one sender" in infinito("senders retire 1", exits=2).stderr
    assert infinito.json(f"senders retire {added['id']}")["retired"]
    assert "hook_url: is needed" in infinito("senders add Make --transport make", exits=2).stderr


def test_the_policy_is_tried_changed_and_reverted(stack, infinito):
    infinito("ignite")
    change = "policy set cadence.mode=clusters email.daily_cap=800"
    assert "email.daily_cap 500 800" in infinito.text(f"{change} --dry-run")
    assert infinito.text("policy show cadence.mode") == 'cadence.mode="frequency"'
    forecast = infinito.text("policy forecast cadence.mode=clusters --weeks 2")
    assert "before, mode frequency" in forecast and "after, mode clusters" in forecast

    saved = infinito.json(change)
    assert saved["job"]["state"] == "done"
    assert "operator_key cadence.mode" in infinito.text("policy history")
    infinito(f"policy revert {saved['version'] - 1}")
    assert infinito.json("policy show email.daily_cap") == {"email": {"daily_cap": 500}}
    assert "someone saved" in infinito(f"{change} --if-version {saved['version']}", exits=2).stderr
    assert "email.daily_cup" in infinito("policy set email.daily_cup=1", exits=2).stderr
    assert "daily_cap" in infinito("policy show email.daily_cup", exits=4).stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_what_policy_shows_can_be_given_back_until_someone_else_saves(stack, infinito, tmp_path, encoding):
    lines = [line for line in infinito("policy").stdout.splitlines() if not line.startswith("version=")]
    assert infinito.json("policy set", *lines)["changes"] == []
    file = tmp_path / "policy.json"
    file.write_text(json.dumps(infinito.json("policy") | {"email": {"daily_cap": 7}}), encoding)
    assert [change["after"] for change in infinito.json("policy apply", file)["changes"]] == [7]
    assert "someone saved" in infinito("policy apply", file, exits=2).stderr
    file.write_text('{"email": {"daily_cap": 7,}}')
    assert "line 1, column" in infinito("policy apply", file, exits=2).stderr


def test_names_and_titles_stay_text(stack, infinito):
    name = "[red]Zé[/] :smile: \x1b]0;owned\x07\x9b2J\u202e"
    stack.api("POST", "/api/ignition", {})
    stack.rows("UPDATE leads SET name = %(name)s", name=name)
    stack.rows("UPDATE contents SET title = %(name)s", name=name)
    for line in ("why 1", "lead hold 1", "content", "content show 1", "content running-out"):
        assert r"[red]Zé[/] :smile: \x1b]0;owned\x07\x9b2J\u202e" in infinito.text(line)
    assert r"\x1b]0;owned" in infinito("senders pause", name, exits=4).stderr
    raw = infinito("why 1 --json").stdout
    assert raw.isascii() and json.loads(raw)["name"] == name


def test_a_lead_with_no_name_is_shown_by_its_address(stack, infinito):
    stack.api("POST", "/sandbox/people", [{"id": 3, "name": "", "email": "obra@example.com"}])
    infinito("ignite")

    assert "Erase obra@example.com (3)?" in infinito("lead erase 3", input="n\n", exits=1).stderr
    assert "oddities: blank_name" in infinito.text("why 3")
