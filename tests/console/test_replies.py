from tests.console.scene import ANA, BRUNO, DOUBTFUL, STRANGER, reply
from tests.console.visitor import Visitor

LEAD = f"/console/leads/{ANA}"


def test_a_lead_who_waits_for_a_decision_has_no_hold_to_end(scene, operator):
    held = operator.submit(operator.get(LEAD), "Put on hold")
    reply(scene, DOUBTFUL)

    page = operator.get(LEAD)
    assert page.text("#hold").startswith("A reply waits for a decision.")
    assert (page.all("#hold button"), "On hold until" in page.text()) == ([], False)
    refused = operator.submit(held, "End the hold")
    assert ("waits for a decision" in refused.alert, refused.notice) == (True, "")

    operator.submit(operator.get(page.all("#hold a")[0].get("href")), "Not interested")
    assert operator.get(LEAD).text("#hold").startswith("On hold until")


def test_a_strangers_reply_is_attached_to_a_lead_and_acts_on_them(scene, operator):
    reply(scene, "SAIR", STRANGER)
    address = operator.get("/console/replies").all("a[href$='/attach']")[0].get("href")
    assert "Nobody matches" in operator.get(f"{address}?q=zeca").text()
    assert Visitor(scene, scene.staged["viewer"]).get(address).status == 403

    page = operator.submit(operator.get(f"{address}?q=souza"), "Attach")
    assert (page.notice, page.texts("article h2")) == ("The reply is attached.", ["Ana Souza"])
    assert [block["channel"] for block in scene.api("GET", f"/api/leads/{ANA}")["suppressions"]] == [
        "whatsapp"
    ]


def test_a_reply_that_someone_else_has_attached_stays_with_that_lead(scene, operator):
    reply_id = reply(scene, "SAIR", STRANGER)
    page = operator.get(f"/console/replies/{reply_id}/attach?q=souza")
    scene.api("POST", f"/api/replies/{reply_id}/attach", {"person_id": BRUNO})

    refused = operator.submit(page, "Attach")
    assert (refused.status, bool(refused.alert)) == (409, True)
    assert scene.api("GET", "/api/replies")["items"][0]["person_id"] == BRUNO
