import io
import re
from datetime import timedelta
from importlib import import_module

import openpyxl

from infinito.console.app import PAGES
from infinito.console.language import language_of
from infinito.console.policy_fields import sheets
from infinito.console.policy_form import name_of
from infinito.nurture.rules.policy import Policy
from tests.console.scene import ANA, BRUNO, CARLA, HOSTILE, addresses
from tests.console.visitor import Visitor
from tests.later_release import add_a_later_column_everywhere, save_a_later_policy

EDITED = "Oi, separei este material para a sua equipe. Qual é o maior desafio da sua obra hoje?"


def states(scene):
    return {str(row["id"]): row["state"] for row in scene.rows("SELECT id, state FROM touches")}


def test_every_page_opens_in_portuguese_and_peoples_text_stays_text(scene):
    scene.api("PATCH", "/api/content/1", {"title": HOSTILE, "tags": [HOSTILE]})
    scene.api("PATCH", "/api/senders/1", {"name": HOSTILE})
    operator, viewer = Visitor(scene, scene.operator_key, "pt-BR"), Visitor(scene, scene.staged["viewer"])
    operator.submit(operator.get("/console/wallet"), "Abrir", wallet_key=scene.staged["wallet"])
    showing, every_page = 0, addresses(scene)
    for address in every_page:
        page = operator.get(address)
        assert (page.status, page.html.get("lang"), page.all("img, [style], style")) == (200, "pt-BR", []), (
            address
        )
        showing += HOSTILE in page.text()
    assert showing >= 5
    for address in every_page[:11]:
        buttons = set(viewer.get(address).texts("form[method=post] button"))
        assert buttons <= {"Sign out", "Open"}, address


def test_the_sweeps_leave_no_page_out(scene):
    routes = [route for name in PAGES for route in import_module(f"infinito.console.pages.{name}").routes.all]
    paths = [address.partition("?")[0] for address in addresses(scene)]
    missed = {
        route.path.removeprefix("/console")
        for route in routes
        if route.method == "GET"
        and not any(re.fullmatch(re.sub("<.*?>", "[^/]+", route.path), p) for p in paths)
    }
    assert missed == {"/static/<name>", "/results/export", "/sign-in"}
    _shown_at_cadence, *others = sheets(Policy())
    assert {f"/console/cadence/policy/{sheet.name}" for sheet in others} <= set(paths)
    assert {f"/console/wallet/{name}" for name in ("catalogue", "communities", "publications")} <= set(paths)


def test_a_wrong_address_is_not_found(operator):
    for path in ("leads/99", "leads/x", f"leads/{10**30}", "review?after=x", "results?days=0", "static/x"):
        assert operator.get(f"/console/{path}").status == 404, path


def test_the_switch_stops_sending_and_today_says_who_did_it(scene, operator):
    assert operator.page.text("#email .big") == "2 sent today, of at most 500"
    assert operator.page.text(".legend").startswith("E-mails sent 2 WhatsApp sent 1 E-mails booked")
    stopped = operator.submit(operator.get("/console/review"), "Stop all sending")
    assert "All sending is stopped. By operator_key" in stopped.text()
    sent = len(scene.messages)
    operator.submit(stopped, "Approve")
    scene.advance(timedelta(minutes=5))
    assert len(scene.messages) == sent
    assert "It cannot go for now. An operator paused it." in operator.get(f"/console/leads/{ANA}").text()
    operator.submit(operator.get("/console"), "Resume sending")
    scene.advance(timedelta(minutes=10))
    assert len(scene.messages) == sent + 1


def test_a_lead_shows_its_messages_and_can_be_held_opted_out_exported_and_erased(scene, operator):
    (link,) = operator.get("/console/leads?q=(11)+98765-0001").all("tbody a")
    page = operator.get(link.get("href"))
    (sent,) = scene.rows("SELECT body FROM touches WHERE channel = 'whatsapp' AND state = 'sent'")
    assert sent["body"] in page.text(".timeline")

    page = operator.submit(page, "Put on hold", until="2026-01-01")
    assert ("Until : must be after today" in page.alert, page.value("until")) == (True, "2026-01-01")
    assert page.texts("details[open] summary") == ["Put on hold"]
    page = operator.submit(page, "Put on hold", until="2027-06-01")
    assert "Next touch: 1 Jun 2027" in page.text("#next-email")
    page = operator.submit(operator.submit(page, "End the hold"), "Record the reply", text=HOSTILE)
    assert page.text(".message.reply") == HOSTILE
    page = operator.submit(page, "Record the opt-out", channel="email")
    assert "Gets nothing" in page.text("#next-email") and "Opted out" in page.text("#consent")
    page = operator.submit(page, "Lift the block", why="pediu por telefone")
    assert "pediu por telefone" in page.text("#consent")

    assert operator.submit(page, "Download as JSON").response.json()["email"] == "ana@example.com"
    assert operator.submit(page, "Erase for good", confirmation="2").status == 422
    assert operator.submit(page, "Erase for good", confirmation="1").notice == "Lead 1 is erased."
    assert operator.get(f"/console/leads/{ANA}").status == 404


def test_a_bulk_approval_keeps_the_bad_draft_and_every_edit(scene, operator):
    page = operator.get("/console/review")
    good, bad, later = (box.get("value") for box in page.all("[name=selected]"))
    typed = {f"body.{good}": EDITED, f"body.{bad}": "Sai por R$ 90?", f"body.{later}": "Ainda escrevendo"}
    page = operator.submit(page, "Approve selected", typed, selected=[good, bad])
    assert (page.notice, page.status) == ("1 draft approved.", 422)
    assert "Message : It must have no price or discount." in page.alert
    assert [page.value(f"body.{id_}") for id_ in (bad, later)] == ["Sai por R$ 90?", "Ainda escrevendo"]
    assert scene.rows("SELECT body FROM touches WHERE id = %(id)s", id=good) == [{"body": EDITED}]
    page = operator.submit(page, "Reject")
    assert (states(scene)[bad], page.value(f"body.{later}")) == ("skipped", "Ainda escrevendo")


def test_nobody_approves_a_draft_that_they_have_not_seen(scene, operator):
    page = operator.get("/console/review")
    first = page.all("[name=selected]")[0].get("value")
    scene.rows("UPDATE touches SET body = %(body)s WHERE id = %(id)s", body=EDITED, id=first)
    again = operator.submit(page, "Approve")
    assert ("written again" in again.alert, again.value(f"body.{first}")) == (True, EDITED)
    assert states(scene)[first] == "review"
    assert operator.submit(again, "Approve").notice == "1 draft approved."
    scene.clock.advance(minutes=1)
    assert "no longer in review" in operator.submit(again, "Approve").alert


def test_a_touch_that_was_put_off_says_why_and_until_when(scene, operator):
    scene.ses.fail("throttle", 1)
    page = operator.get("/console/review")
    lead = page.all("article h2 a")[0].get("href")
    operator.submit(page, "Approve")
    scene.advance(timedelta(minutes=5))
    latest = operator.get(lead).texts(".sentence")[0]
    assert latest.startswith("until 4 Jan 2027, 17:") and "asked us to wait" in latest


def test_an_unknown_touch_is_settled(scene, operator):
    (unknown,) = (id_ for id_, state in states(scene).items() if state == "unknown")
    page = operator.submit(operator.get("/console/review/unknown"), "It was sent")
    assert (states(scene)[unknown], "Every outcome is known" in page.text()) == ("sent", True)


def test_content_is_added_edited_and_imported_after_a_check(scene):
    operator = Visitor(scene, scene.operator_key, "pt-BR")
    form, typed = (
        operator.get("/console/content/new"),
        {"title": "Cura", "summary": "Como curar.", "tags": "a; b"},
    )
    page = operator.submit(form, "Adicionar o item", typed, url="javascript:alert(1)")
    assert ("Link : não é um endereço da web" in page.alert, page.value("tags")) == (True, "a; b")
    page = operator.submit(page, "Adicionar o item", url="example.com/cura")
    assert "Link : não é um endereço da web" in operator.submit(page, "Salvar", url="").alert
    operator.submit(page, "Salvar", tags="", status="archived")
    assert [scene.api("GET", "/api/content/3")[name] for name in ("tags", "status")] == [[], "archived"]

    bad = operator.upload(form, "Link;Título\nexample.com/a;Laje\n;Fundação\n".encode("cp1252"))
    assert "linha 3, coluna 'Link': todo item precisa de um link" in bad.alert
    doubtful = operator.upload(form, "Link;Enviar até\nexample.com/a;01/02/2028\n".encode())
    assert "na linha 2 foram lidas com o dia primeiro" in doubtful.text("main")
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["Link", "Título", "Resumo"], ["example.com/a", "Fundação", "Sapatas."]):
        book.active.append(row)
    book.save(saved)
    check = operator.upload(form, saved.getvalue())
    assert ("Fundação" in check.text("tbody"), len(scene.api("GET", "/api/content")["items"])) == (True, 3)
    assert "Fundação" in operator.submit(check, "Importar").text("tbody")

    scene.api("PATCH", "/api/content/4", {"title": "Sapatas"})
    check = operator.upload(form, saved.getvalue())
    assert "Sapatas" in check.text("tbody")
    operator.submit(check, "Importar e desfazer essas edições")
    assert scene.api("GET", "/api/content/4")["title"] == "Fundação"


def test_a_sender_is_added_edited_paused_and_retired(scene, operator):
    typed = {"templates.with_link.name": "com_link", "templates.without_link.name": "sem_link"}
    typed |= {
        "templates.with_link.parameters": "corpo=text, url=link",
        "hook_url": "left from another choice",
    }
    page = operator.submit(
        operator.get("/console/senders/new"), "Save", typed, name="Nova", transport="official"
    )
    assert "Inbox id in Chatwoot : must be filled in" in page.alert
    assert "is not an inbox" in operator.submit(page, "Save", inbox_id="77").alert
    inbox_id = scene.chatwoot.add_inbox("Nova", "official")
    page = operator.submit(page, "Save", inbox_id=str(inbox_id), daily_cap="1.000")
    assert f"Inbox {inbox_id}" in page.text(".sender:last-child")
    edit = page.all(".sender:last-child a[href$='/edit']")[0].get("href")
    blank = operator.submit(operator.get(edit), "Save", daily_cap=" ")
    assert "Messages a day : must be filled in" in blank.alert
    assert "Warming up 0 sent today, of at most 5" in page.text(".sender:last-child")
    operator.submit(operator.get(edit), "Save", warm_up="end")
    added = scene.api("GET", "/api/senders")["items"][-1]
    assert (added["cap_today"] >= 250, added["daily_cap"]) == (True, 1000)
    assert added["templates"]["with_link"]["parameters"] == {"corpo": "text", "url": "link"}
    assert "Helena Prado" in operator.get(edit).texts("[name=owner_id] option")
    assert "Helena Prado" in operator.submit(operator.get(edit), "Save", owner_id="78").text(
        ".sender:last-child"
    )
    assert operator.get(edit).value("owner_id") == "78"
    operator.submit(operator.get(edit), "Save", owner_id="")
    assert scene.api("GET", "/api/senders")["items"][-1]["owner_id"] is None
    page = operator.submit(page, "Pause", within=".sender:last-child")
    assert "An operator paused it." in page.text(".sender:last-child")
    assert "Nova" not in operator.submit(page, "Retire for good", within=".sender:last-child").text()


def test_an_ignition_is_tried_before_it_enrols(scene, operator):
    scene.pipedrive.put_person(50, name="Gil Matos", email="gil@example.com")
    scene.pipedrive.take_webhooks()
    page = operator.submit(operator.get("/console/cadence/ignition"), "Start a dry run")
    assert (page.texts(".big")[0], operator.get("/console/leads/50").status) == (
        "1 lead would be enrolled",
        404,
    )
    assert operator.submit(page, "Enrol these people").texts(".big")[0] == "1 lead enrolled"
    assert "Next touch" in operator.get("/console/leads/50").text("#next-email")


def test_the_wallet_opens_with_a_tenants_key_only(scene, operator):
    page = operator.get("/console/wallet")
    for key in ("wrong", "chave inválida", scene.wallet_admin_key):
        assert "The tenant's key : is wrong" in operator.submit(page, "Open", wallet_key=key).alert
    page = operator.submit(page, "Open", wallet_key=scene.staged["wallet"])
    assert page.texts(".funnel a") == ["Engaging 2", "Qualified 1", "Student 0", "Inactive 0"]
    assert operator.get("/console/wallet/lead?ref=lead-1").texts("tbody td:last-child") == ["55", "30"]
    assert [operator.get(f"/console/wallet/lead?ref={ref}").status for ref in ("x", "..", "a/b")] == [404] * 3
    scene.rows("DELETE FROM api_keys", "wallet")
    assert operator.get("/console/wallet/catalogue").notice == "The wallet no longer accepts that key."


def test_a_fresh_deploy_without_the_wallet_says_what_is_missing(open_sandbox):
    from functions.manifest import NURTURE

    sandbox = open_sandbox(NURTURE, configure=False)
    operator = Visitor(sandbox, sandbox.operator_key)
    assert "The consent field is not set" in operator.page.text()
    assert "not deployed" in operator.submit(operator.get("/console/wallet"), "Open", wallet_key="x").alert


def test_results_put_a_deal_down_to_the_latest_message_within_60_days(scene, operator):
    scene.api("PATCH", "/api/content/1", {"title": "=1+1"})
    scene.rows("UPDATE touches SET content_id = 1 WHERE claimed_at IS NOT NULL")
    scene.rows("UPDATE touches SET claimed_at = claimed_at - interval '5 days' WHERE channel = 'email'")
    scene.pipedrive.put_person(ANA, open=1)
    scene.pipedrive.put_person(CARLA, won=1)  # who was sent nothing
    operator.submit(operator.get(f"/console/leads/{BRUNO}"), "Record the reply", text="Quero saber mais")
    scene.advance(timedelta(minutes=20))
    scene.rows(
        """INSERT INTO deals (id, title, status, person_id, added_at, updated_at, won_at)
        SELECT days + 2, '', 'won', person_id, '2026-01-01', due_date, claimed_at + days * interval '1 day'
        FROM touches, unnest(ARRAY[-1, 60, 61]) days WHERE person_id = %(id)s AND claimed_at IS NOT NULL""",
        id=BRUNO,
    )

    found = scene.api("GET", "/api/results")
    assert found["total"] == found["total"] | {
        "sent": 3,
        "replies": 1,
        "opt_outs": 0,
        "bounces": 0,
        "deals_opened": 1,
        "deals_won": 1,
    }
    by_channel = [(g["key"], g["sent"], g["deals_opened"], g["deals_won"]) for g in found["by_channel"]]
    assert by_channel == [("email", 2, 0, 1), ("whatsapp", 1, 1, 0)]
    assert scene.api("GET", "/api/results?days=2")["total"]["sent"] == 1
    assert "association, not a cause" in operator.get("/console/results").text()
    exports = (
        operator.send("GET", "/console/results/export"),
        scene.request("GET", "/api/results/export", key=scene.operator_key),
    )
    for export in exports:
        assert export.text.splitlines()[-1].startswith('"Content","\'=1+1",3,1,0,0,1,1,')


def test_today_leads_to_each_trouble(scene, operator):
    feed = operator.submit(
        operator.get("/console/content/feeds"), "Add the feed", url="blog.example.com/none"
    )
    assert feed.text(".tasks .error")
    item = operator.submit(operator.get("/console/content/new"), "Add the item", url="blog.example.com/none")
    assert "It is being summarised." in item.text()
    scene.rows("UPDATE contents SET status = 'failed', next_look_at = NULL WHERE status = 'pending'")
    item = operator.get(item.address)
    assert "It could not be summarised." in item.text()
    assert operator.submit(item, "Try again").notice == "The item will be summarised again."
    scene.api("PATCH", "/api/policy", {"rollout": {"pilot_filter_id": 9}})
    scene.rows(
        """
        UPDATE senders SET paused_at = %(now)s, pause_reason = 'too_many_failures' WHERE id = 2;
        INSERT INTO pauses VALUES ('all', 'restored', %(now)s, NULL, NULL, NULL),
            ('model', 'account_fault', %(now)s, %(now)s + interval '1 day', %(now)s, 'answered 402');
        INSERT INTO marks VALUES ('audit', '{"breaches": 1}'), ('restored', '"2027-01-04T11:00:00Z"')
        ON CONFLICT (name) DO UPDATE SET value = excluded.value;
        UPDATE touches SET state = 'cancelled', next_look_at = NULL WHERE person_id = 4
        """,
        now=scene.clock.now(),
    )
    scene.clock.advance(minutes=30)

    today = operator.get("/console")
    assert today.text(".heading .badge") == "Not running"
    for trouble in ("was restored", "answered 402", "by a fault: 1", "last audit: 1", "only filter 9"):
        assert trouble in today.text()
    assert "Several sends in a row failed." in operator.get("/console/senders").text()
    assert "Diego Rocha · E-mail · The cadence has neither" in operator.get("/console/audit").text()
    assert "Reconciliation" in operator.submit(today, "Reconcile").text("#job")
    assert operator.get("/console/").status == 200


def test_running_out_counts_the_whole_pool_and_not_only_its_newest(scene, operator):
    scene.rows(
        """
        INSERT INTO contents (status, title, url, created_at)
        SELECT 'active', 'Artigo', 'https://example.com/' || n, %(now)s FROM generate_series(3, 20) n;
        DELETE FROM content_uses;
        INSERT INTO content_uses SELECT person_id, id FROM contents, (
            VALUES (1, 1, 18), (2, 2, 20), (4, 4, 20), (5, 1, 17), (6, 1, 20)
        ) had (person_id, first, last) WHERE id BETWEEN first AND last
        """,
        now=scene.clock.now(),
    )
    page = operator.get("/console/content/running-out")
    assert list(zip(page.texts("tbody th"), page.texts("td.number"), strict=True)) == [
        ("Fábio Nunes", "0"),
        ("Bruno Lima", "1"),
        ("Ana Souza", "2"),
    ]


def test_the_change_log_names_a_whole_field_in_the_pages_words():
    named = name_of(language_of("en"), sheets(Policy()), "pipedrive.cluster")
    assert named == "Pipedrive › Cluster"


def test_every_page_opens_on_a_later_releases_tables_and_policy(scene, operator):
    add_a_later_column_everywhere(scene)
    save_a_later_policy(scene)
    operator.submit(operator.get("/console/wallet"), "Open", wallet_key=scene.staged["wallet"])

    assert [address for address in addresses(scene) if operator.get(address).status != 200] == []


def test_an_inherited_restriction_says_where_it_came_from(scene, operator):
    scene.pipedrive.merge(CARLA, ANA)
    scene.advance(timedelta(minutes=5))

    assert "Inherited from a merged or deleted record" in operator.get(f"/console/leads/{ANA}").text()
