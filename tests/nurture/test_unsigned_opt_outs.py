"""n8n's unsigned link stops e-mail at once, and cannot be used to wipe out the base."""

import pytest

from infinito.nurture.consent import unsigned
from tests.console.visitor import Visitor
from tests.onboarding.installation import infinito

PATH = "/api/opt-outs/unsigned"
WHATSAPP_ONLY = 395


@pytest.fixture
def walked(world):
    """Five people, whom one caller has opted out on a day that allows two."""
    world.crowd(5, opt_out={"legacy_requests_per_day": 2})
    for person_id in range(1, 6):
        assert world.post_form(f"/unsubscribe?pessoa_id={person_id}").status == 200
    world.work("2027-01-04")
    return world


def consents(world, count=5):
    return [world.consent(person_id) for person_id in range(1, count + 1)]


def undo(world, caller=None):
    caller = caller or world.api("GET", PATH)["items"][0]["caller"]
    preview = world.api("POST", f"{PATH}/undo", {"caller": caller, "dry_run": True})
    world.api("POST", f"{PATH}/undo", {"caller": caller, "requests": preview["requests"]})
    world.ticks(2)


def test_past_the_limit_e_mail_stops_and_pipedrive_is_told_after_two_business_days(walked):
    assert walked.messages == []
    assert consents(walked) == [WHATSAPP_ONLY] * 2 + [None] * 3
    assert walked.metric("OptOutsHeld") == walked.api("GET", "/api/status")["opt_outs_held"] == 3
    assert walked.api("GET", "/api/status")["health"] == "attention"
    assert walked.api("GET", "/api/leads?state=opted_out")["total"] == 5
    walked.work("2027-01-05")
    assert (walked.violations(), walked.api("GET", "/api/audit")["opt_outs_held"]) == ([], 3)

    walked.at("2027-01-06", "09:00")
    assert walked.violations() == ["opt_out_not_in_crm"] * 3
    walked.ticks(2)
    assert (consents(walked), walked.metric("OptOutsHeld")) == ([WHATSAPP_ONLY] * 5, 0)
    assert (walked.messages, walked.violations()) == ([], [])


def test_an_operator_confirms_them(walked):
    assert (
        "Confirmed: 3"
        in infinito("opt-outs", "confirm", "--url", walked.url, "--key", walked.operator_key).stdout
    )
    walked.ticks()
    assert consents(walked) == [WHATSAPP_ONLY] * 5
    assert walked.api("GET", "/api/changes")["items"][0]["action"] == "opt_outs.confirm"


def test_one_callers_requests_are_undone_only_as_previewed(walked):
    (caller,) = walked.api("GET", PATH)["items"]
    assert (caller["held"], caller["applied"], caller["first_person_ids"]) == (3, 2, [1, 2, 3, 4, 5])
    for requests, status in ((None, 422), (4, 409)):
        body = {"caller": caller["caller"], "requests": requests}
        assert walked.request("POST", f"{PATH}/undo", body, key=walked.operator_key).status == status
    assert walked.reason(3) == "opt_out_held"

    infinito(
        "opt-outs", "undo", caller["caller"], "--url", walked.url, "--key", walked.operator_key, input="y\n"
    )
    walked.work("2027-01-05")
    walked.work("2027-01-07")
    assert consents(walked) == [396] * 2 + [None] * 3
    assert len(walked.messages) == 5
    (change, *_) = walked.api("GET", "/api/changes")["items"]
    assert (change["action"], change["detail"]) == ("opt_outs.undo", {"requests": 5})


def test_undoing_leaves_everyone_who_also_asked_in_another_way(walked):
    (walker,) = walked.api("GET", PATH)["items"]
    for person_id in (1, 3):
        walked.api("POST", f"/api/leads/{person_id}/opt-out", {"channel": "email"})
    for person_id in (2, 4):
        unsigned.receive(walked.worker("opt_out"), person_id, "0123456789ab")
    undo(walked, walker["caller"])
    walked.work("2027-01-07")
    assert consents(walked) == [WHATSAPP_ONLY] * 4 + [None]
    assert [message.to for message in walked.messages] == [walked.email(5)]


def test_a_second_undoing_leaves_an_opt_out_by_reply_that_came_after_the_first(world):
    world.start()
    world.post_form("/unsubscribe?pessoa_id=1")
    undo(world)
    world.api("POST", "/api/leads/1/replies", {"text": "quero sair", "channel": "email"})
    world.post_form("/unsubscribe?pessoa_id=1")
    undo(world)
    assert (world.reason(), world.consent()) == ("opted_out", WHATSAPP_ONLY)


def test_undoing_keeps_a_restriction_that_pipedrive_had_before(world):
    world.start(world.person(1, consent=WHATSAPP_ONLY))
    world.post_form("/unsubscribe?pessoa_id=1")
    world.ticks()
    undo(world)
    assert (world.consent(1), world.reason(1)) == (WHATSAPP_ONLY, "no_consent")


def test_undoing_keeps_a_salespersons_restriction_on_someone_who_once_left_and_came_back(world):
    world.start()
    world.api("POST", "/api/leads/1/opt-out", {"channel": "email"})
    world.ticks()
    world.api("POST", "/api/leads/1/lift", {"channel": "email", "why": "Pediu por telefone."})
    world.ticks()
    world.pipedrive.put_person(1, consent=WHATSAPP_ONLY)
    world.sync()
    world.post_form("/unsubscribe?pessoa_id=1")
    world.ticks()
    undo(world)
    assert (world.consent(1), world.reason(1)) == (WHATSAPP_ONLY, "no_consent")


def test_a_held_opt_out_follows_the_person_to_an_unread_twin_a_new_address_and_a_survivor(world):
    world.crowd(4, opt_out={"legacy_requests_per_day": 0})
    world.pipedrive.put_people([world.person(9, email=world.email(1))])
    for person_id in (9, 2, 3):
        world.post_form(f"/unsubscribe?pessoa_id={person_id}")
    world.pipedrive.put_person(2, email="new@example.com")
    world.pipedrive.merge(3, 4)
    world.sync()
    world.work("2027-01-04")
    assert world.messages == []
    assert [world.consent(person_id) for person_id in (1, 2, 4, 9)] == [None] * 4

    undo(world)
    world.work("2027-01-05")
    assert {message.to for message in world.messages} == {world.email(1), "new@example.com", world.email(4)}


def test_an_erasure_forgets_the_caller_and_still_tells_pipedrive(walked):
    assert [each["state"] for each in walked.api("GET", "/api/leads/3/export")["unsigned_opt_outs"]] == [
        "held"
    ]
    walked.api("DELETE", "/api/leads/3")
    assert walked.rows("SELECT caller FROM unsigned_opt_outs WHERE person_id = 3") == [{"caller": ""}]
    walked.work("2027-01-06")
    assert walked.consent(3) == WHATSAPP_ONLY


def test_an_unknown_id_before_each_tick_delays_e_mail_by_one_tick(world):
    world.crowd(5)
    world.at("2027-01-04", "17:00")
    for stranger in (901, 902):
        world.post_form(f"/unsubscribe?pessoa_id={stranger}")
        assert world.api("GET", "/api/status")["opt_outs_unread"] == 1
        world.ticks()
    assert len(world.messages) == 5


def test_the_console_shows_a_callers_requests_and_undoes_them(walked):
    operator = Visitor(walked.sandbox, walked.operator_key)
    assert "Held now: 3" in operator.get("/console/audit").text()
    page = operator.get("/console/opt-outs")
    assert "Requests to undo: 5" in page.text()
    assert "Nothing to decide" in operator.submit(page, "Undo them").text()
    assert walked.reason(3) is None
