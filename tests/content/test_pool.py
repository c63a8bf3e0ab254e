from datetime import timedelta

import pytest

from functions.manifest import NURTURE

ITEM = {
    "title": "Como curar o concreto",
    "url": "https://example.com/cura",
    "summary": "Cura úmida.",
    "tags": ["obra"],
}


def refusal(sandbox, method, path, body=None):
    response = sandbox.request(method, path, body, key=sandbox.operator_key)
    return response.status, response.json()["detail"]


def test_an_item_with_a_summary_is_active_at_once_and_calls_nothing(open_sandbox):
    nurture = open_sandbox(NURTURE, model="stand_in")
    added = nurture.api("POST", "/api/content", ITEM)
    assert added.items() >= {**ITEM, "status": "active", "summarized_by": None}.items()
    assert nurture.api("GET", f"/api/content/{added['id']}") == added
    assert (nurture.model.prompts, nurture.blog.connections) == ([], [])


def test_a_link_is_in_the_pool_once_however_it_is_spelt(nurture):
    nurture.api("POST", "/api/content", ITEM)
    other = nurture.api("POST", "/api/content", ITEM | {"url": "https://example.com/cura?p=2"})
    taken = (409, "url: item 1 (active) already has it")
    assert refusal(nurture, "POST", "/api/content", ITEM | {"url": " Example.com/cura?utm_source=x"}) == taken
    assert refusal(nurture, "PATCH", f"/api/content/{other['id']}", {"url": ITEM["url"]}) == taken


def test_a_bad_item_is_refused_by_its_field_and_nothing_is_added(nurture):
    for body, cause in [
        (ITEM | {"url": "javascript:alert(1)"}, "url: is not a web address"),
        (ITEM | {"url": "http://[1::01.1.1.1]/a"}, "url: is not a web address"),
        (ITEM | {"url": "https://ana:senha@example.com"}, "url: holds a user name"),
        (ITEM | {"title": "a" * 301}, "title: "),
        (ITEM | {"tag": ["x"]}, "tag: "),
        ({"title": "Sem link"}, "give the item's url, or its text"),
        ({"url": "http://10.0.0.7/artigo"}, "url: is not a public address"),
    ]:
        status, detail = refusal(nurture, "POST", "/api/content", body)
        assert status == 422 and cause in detail
    assert nurture.api("GET", "/api/content")["items"] == []


def test_editing_archiving_and_restoring_are_recorded(nurture):
    nurture.api("POST", "/api/content", ITEM)
    edited = nurture.api("PATCH", "/api/content/1", {"tags": ["Laje", "laje ", "Fôrma"]})
    assert (edited["tags"], edited["title"]) == (["Laje", "Fôrma"], ITEM["title"])
    assert refusal(nurture, "PATCH", "/api/content/1", {"title": " "}) == (
        422,
        "title: an active item needs one",
    )
    assert nurture.api("DELETE", "/api/content/1")["status"] == "archived"
    assert nurture.api("PATCH", "/api/content/1", {"status": "active"})["status"] == "active"
    actions = nurture.rows("SELECT action FROM changes WHERE action LIKE 'content.%%' ORDER BY id")
    assert [row["action"].removeprefix("content.") for row in actions] == ["add", "edit", "archive", "edit"]


@pytest.mark.parametrize(("method", "path"), [("GET", "content"), ("DELETE", "content"), ("DELETE", "feeds")])
def test_an_unknown_id_is_not_found(nurture, method, path):
    assert refusal(nurture, method, f"/api/{path}/{2**40}")[0] == 404


def test_the_list_is_paged_newest_first_and_filtered_by_status(nurture):
    for number in range(1, 5):
        status = "draft" if number == 3 else "active"
        nurture.api("POST", "/api/content", ITEM | {"url": f"https://example.com/{number}", "status": status})
    first = nurture.api("GET", "/api/content?status=active&limit=2")
    rest = nurture.api("GET", f"/api/content?status=active&limit=2&before={first['next']}")
    assert [item["id"] for item in first["items"] + rest["items"]] == [4, 2, 1]
    assert (rest["next"], rest["counts"]["active"], rest["counts"]["draft"]) == (None, 3, 1)


def test_use_replies_and_who_is_running_out(nurture):
    nurture.api("POST", "/api/content", ITEM)
    people = [
        {"id": 1, "name": "Ana", "phone": "+5531998765432"},
        {"id": 2, "name": "Rui", "email": "rui@example.com"},
    ]
    nurture.api("POST", "/sandbox/people", people)
    nurture.api("POST", "/api/ignition", {})
    nurture.advance(timedelta(hours=10), step=timedelta(hours=1))
    nurture.api(
        "POST", "/sandbox/inbound", {"type": "whatsapp_reply", "address": "+5531998765432", "text": "Gostei"}
    )
    item = nurture.api("GET", "/api/content/1")
    assert (item["sent"], item["replies"]) == (2, 1)
    assert nurture.api("GET", "/api/content/running-out?within=0")["exhausted"] == 2

    nurture.api("POST", "/api/content", ITEM | {"url": "https://example.com/outro"})
    assert nurture.api("GET", "/api/content/running-out?within=0")["leads"] == []
    assert nurture.api("GET", "/api/content/running-out?limit=1") == {
        "active": 2,
        "total": 2,
        "exhausted": 0,
        "leads": [{"person_id": 1, "name": "Ana", "cluster": 1, "left": 1}],
    }
