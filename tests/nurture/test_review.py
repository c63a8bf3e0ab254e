import pytest

EDITED = "Marina, separei um guia sobre custos de obra. Faz sentido marcarmos uma conversa?"


@pytest.fixture
def draft(world):
    world.start(review={"share": 1})
    world.ticks(2)
    (waiting,) = world.api("GET", "/api/touches")["items"]
    assert not world.messages
    return f"/api/touches/{waiting['touch']['id']}"


def test_an_edit_is_checked_again_and_then_sent(world, draft):
    refused = world.request(
        "POST", f"{draft}/approve", {"body": "Ligue 11 98765-4321."}, key=world.operator_key
    )
    assert [error["field"] for error in refused.json()["errors"]] == ["body"]

    world.api("POST", f"{draft}/approve", {"body": EDITED})
    world.ticks()

    assert EDITED in world.messages[0].text
    assert world.touches()[0]["writer"] == "operator"


def test_an_approval_with_a_fingerprint_is_of_that_text_only(world, draft):
    def listed():
        return {"fingerprint": world.api("GET", "/api/touches")["items"][0]["fingerprint"]}

    read = listed()
    world.rows("UPDATE touches SET body = %(body)s", body=EDITED)
    refused = world.request("POST", f"{draft}/approve", read, key=world.operator_key)
    assert (refused.status, world.states()) == (409, [("review", "held_for_review")])

    assert world.api("POST", f"{draft}/approve", listed())["body"] == EDITED


def test_an_approval_is_not_a_send(world, draft):
    world.pipedrive.put_person(1, consent=397)
    world.lose_webhooks()
    world.clock.advance(minutes=20)
    world.api("POST", f"{draft}/approve")
    world.ticks()

    assert (world.messages, world.states()) == ([], [("cancelled", "no_consent")])


def test_a_rejection_skips_the_touch_and_frees_its_content(world, draft):
    world.api("POST", f"{draft}/reject")

    assert world.states() == [("skipped", "rejected_in_review"), ("scheduled", "next_in_cadence")]
    assert world.lead()["contents"] == []
    assert world.request("POST", f"{draft}/approve", key=world.operator_key).status == 409


def test_a_draft_that_nobody_reviews_is_written_again_and_still_held(world, draft):
    world.work("2027-01-12", ticks=3)

    assert (world.messages, world.events().count("review"), world.violations()) == ([], 2, [])


def test_only_the_chosen_clusters_are_held(world):
    world.start(world.person(1), world.person(2, won=2), review={"clusters": [4]})
    world.work("2027-01-04")

    assert [message.to for message in world.messages] == [world.email(1)]
    assert world.states(2) == [("review", "held_for_review")]
