"""The pages about one lead say what is so, and their actions reach only whom they name."""

import re

import pytest

from infinito.nurture.rules.templates import PLAIN_VALUES
from tests.console.visitor import Visitor


@pytest.fixture
def operator(world):
    return Visitor(world, world.operator_key)


def twins(world):
    world.start(world.person(1, name="Ana Souza"), world.person(2, name="Bia Lima", email=world.email(1)))


def logged(world):
    return [(c["action"], c["person_id"], c["name"]) for c in world.api("GET", "/api/changes")["items"]]


def test_a_hold_through_a_shared_address_names_and_links_the_other_person(world, operator):
    twins(world)
    world.api("POST", "/api/leads/2/hold", {"until": "2027-02-01"})
    page = operator.get("/console/leads/1")
    assert "On hold until 1 Feb 2027. The hold is on Bia Lima" in page.text("#hold")
    assert page.all("#hold a")[0].get("href") == "/console/leads/2"
    assert "Bia" not in str(world.api("GET", "/api/leads/1/export"))
    assert not operator.submit(page, "End the hold for all of them").all("#hold")


def test_erasing_one_of_two_who_share_an_address_warns_and_is_logged_for_both(world, operator):
    twins(world)
    page = operator.get("/console/leads/2")
    assert "get nothing there until you lift the block: Ana Souza" in page.text()
    refused = operator.submit(page, "Erase for good", confirmation="2")
    assert (refused.status, world.lead(2)["status"]) == (422, "present")

    operator.submit(refused, "Erase for good", confirmation="2", others="1")
    assert logged(world)[:2] == [("lead.erase", 2, None), ("lead.silence", 1, "Ana Souza")]
    assert "Someone else with this address was erased" in operator.get("/console/leads/1").text("#consent")


def test_erasing_a_merged_duplicate_says_that_it_erases_the_survivor(world, operator):
    world.start(world.person(1, name="Ana Souza"), world.person(2))
    world.pipedrive.merge(2, 1)
    world.sync()
    assert "merged into Ana Souza . They are one person" in operator.get("/console/leads/2").text()
    assert world.api("DELETE", "/api/leads/2") == {"erased": True, "also_erased": [1]}
    assert logged(world)[:2] == [("lead.erase", 2, None), ("lead.erase", 1, None)]


def test_a_double_click_records_once_and_a_later_click_again(world, operator):
    world.start()
    page = operator.get("/console/leads/1")
    notices = [operator.submit(page, "Record the reply", text="Pode ligar").notice for _ in range(2)]
    assert notices == [
        "The reply is recorded.",
        "This form had already been sent, and was not applied again.",
    ]
    assert (len(world.lead()["replies"]), logged(world).count(("lead.reply", 1, "Marina Teles"))) == (1, 1)
    world.clock.advance(seconds=10)
    operator.submit(page, "Record the reply", text="Pode ligar")
    assert len(world.lead()["replies"]) == 2
    assert [operator.submit(page, "Put on hold", until="1999-01-01").status for _ in range(2)] == [422, 422]


def test_a_settled_send_keeps_its_own_time_and_place(world, operator):
    world.start()
    world.ses.fail("error", 1)
    world.work("2027-01-04")
    world.at("2027-01-07", "09:00")
    operator = Visitor(world, world.operator_key)
    operator.submit(operator.get("/console/review/unknown"), "It was sent")
    chapters = operator.get("/console/leads/1").texts(".timeline > li .spread")
    assert chapters[1].startswith("Message sent") and chapters[1].endswith("4 Jan 2027, 17:00")
    assert "Settled an unknown outcome · Marina Teles" in operator.get("/console/changes").text()


def test_a_card_shows_a_hold_a_reply_and_its_expiry_and_deciding_one_keeps_the_ticks(world, operator):
    world.crowd(3, review={"share": 1})
    world.work("2027-01-04")
    world.api("POST", "/api/leads/3/hold", {"until": "2027-01-05"})
    world.rows(
        """INSERT INTO replies (person_id, channel, nature, text, received_at)
        VALUES (2, 'email', 'human', 'Me liga <b>', '2026-12-01 12:00Z')"""
    )
    page = operator.get("/console/review")
    cards = {card.cssselect("a")[0].get("href")[-1]: card.text_content() for card in page.all("article")}
    assert "Me liga <b>" in cards["2"] and "Replied on 1 Dec 2026" in cards["2"]
    assert "On hold until 5 Jan 2027." in cards["3"] and "On hold" not in cards["1"]
    assert "Expires on 1" in cards["1"]

    ids = [box.get("value") for box in page.all("[name=selected]")]
    after = operator.submit(page, "Approve", selected=[ids[0], ids[2]])
    assert [box.get("value") for box in after.all("[name=selected][checked]")] == [ids[2]]


def test_shadow_drafts_are_read_in_bulk(world, operator):
    world.crowd(2, rollout={"shadow": True})
    world.work("2027-01-04")
    page = operator.get(operator.get("/console/review").all(".tabs a")[-1].get("href"))
    bodies = [world.open_touch(person)["body"] for person in (1, 2)]
    assert len(page.all("article")) == 2 and all(body in page.text() for body in bodies)


def test_drafts_are_activated_in_bulk_and_one_that_cannot_be_is_named(world, operator):
    world.add_content(3)
    world.rows("UPDATE contents SET status = 'draft', url = CASE WHEN id <> 2 THEN url END")
    csrf = operator.get("/console/content").all("[name=csrf]")[0].value
    page = operator.post(
        "/console/content/drafts?status=draft", {"csrf": csrf, "status": "active", "selected": [1, 2, 3]}
    )
    assert page.notice == "Items changed: 2." and "Guia de obra 1: needs a link" in page.alert
    assert [box.get("value") for box in page.all("[name=selected]")] == ["2"]


@pytest.mark.parametrize(
    ("sheet", "field", "typed", "said"),
    [
        ("wording", "messages.templates.greetings", "Oi\n\nOlá 2", "line 3: has a character"),
        (
            "wording",
            "messages.question_types.project.nurture",
            "Sem pergunta.",
            "line 1: must be one sentence",
        ),
        ("wording", "messages.question_types.project.nurture", "", "must have 1 or more items"),
        ("channels", "whatsapp.warm_up", "5, x, 9", "“x”: must be a whole number"),
        ("channels", "whatsapp.warm_up", "5, -3", "“-3”: must be"),
        ("channels", "email.reply_to", "mailbox", "give the mailbox"),
        ("calendar", "calendar.opens", "19:00", "must come in that order"),
    ],
)
def test_an_error_marks_its_field_and_line_in_the_pages_words(operator, sheet, field, typed, said):
    page = operator.submit(
        operator.get(f"/console/cadence/policy/{sheet}"), "Preview the change", {field: typed}
    )
    assert [marked.get("name") for marked in page.all("[aria-invalid]")] == [field]
    (error,) = page.texts("p.error")
    assert said in error and "_" not in page.alert and "Tuple" not in page.alert


def test_wording_explains_exactly_the_placeholders_that_each_field_takes(operator):
    page = operator.get("/console/cadence/policy/wording")
    assert set(page.texts("#placeholders dt")) == {f"{{{name}}}" for name in PLAIN_VALUES}
    fields = [box.get("name") for box in page.all("textarea") if "greetings" not in box.get("name")]
    refused = operator.submit(page, "Preview the change", dict.fromkeys(fields, "{nada}"))
    for name in fields:
        error, hint = refused.texts(f'[id="{name}-notes"] p')
        assert set(re.findall(r"{\w+}", error)) - {"{nada}"} == set(re.findall(r"{\w+}", hint)), name


def test_an_edit_that_asks_nothing_is_approved_with_a_warning(world, operator):
    world.start(review={"share": 1})
    world.work("2027-01-04")
    typed = {f"body.{world.open_touch()['id']}": "Oi, Marina, separei um guia para você."}
    notice = operator.submit(operator.get("/console/review"), "Approve", typed).notice
    assert notice.startswith("1 draft approved. About your edit: It must end with a question")


def test_stored_errors_are_english_in_the_api_and_portuguese_on_the_page(world):
    world.api("POST", "/api/feeds", {"url": "http://blog.example.com/none"})
    item = world.api("POST", "/api/content", {"url": "http://blog.example.com/none"})
    world.policy(pipedrive={"consent": {"both": 999}})
    job = world.ignite()
    assert job["error"] == "The consent field has no option 999 (pipedrive.consent.both)"
    assert world.api("GET", f"/api/content/{item['id']}")["error"] == "The site answered 404."

    visitor = Visitor(world, world.operator_key)
    visitor.language = "pt-BR"
    assert "não tem a opção 999" in visitor.get(f"/console/cadence/jobs/{job['id']}").text()
    for page in ("", "/feeds", f"/items/{item['id']}"):
        assert "O site respondeu 404." in visitor.get(f"/console/content{page}").text()
