import pytest

from infinito.nurture.rules.default_wording import FOLLOW_UP_OPENINGS
from tests.links import article_of

EDITED = "Marina, separei um guia sobre custos de obra. Faz sentido marcarmos uma conversa?"


def in_review(world):
    return [
        (item["touch"]["id"], item["touch"]["reason"]) for item in world.api("GET", "/api/touches")["items"]
    ]


def approve(world, **edit):
    ((touch_id, _),) = in_review(world)
    return world.api("POST", f"/api/touches/{touch_id}/approve", edit)


@pytest.fixture
def drafted(world):
    """One draft, which shadow mode keeps from going."""
    world.start(content=1, rollout={"shadow": True})
    world.ticks(2)
    assert world.states()[0][0] == "ready"
    return world


def go_live(world):
    world.policy(rollout={"shadow": False})
    world.ticks(4)


def test_a_link_corrected_after_drafting_is_the_one_that_goes(drafted):
    drafted.api("PATCH", "/api/content/1", {"url": "https://example.com/certo"})
    go_live(drafted)

    (message,) = drafted.messages
    assert article_of(drafted, message).startswith("https://example.com/certo?")


def test_a_contact_replaced_after_drafting_is_greeted_by_their_own_name(drafted):
    drafted.pipedrive.put_people([drafted.person(name="Bruno Reis", email="bruno@example.com")])
    go_live(drafted)

    (message,) = drafted.messages
    assert message.to == "bruno@example.com" and "Bruno" in message.text and "Marina" not in message.text


@pytest.mark.parametrize("limit", [{"send_until": "2027-01-03"}, {"clusters": [4]}])
def test_an_item_that_no_longer_suits_the_day_or_the_lead_does_not_go(drafted, limit):
    drafted.api("PATCH", "/api/content/1", limit)
    go_live(drafted)

    assert drafted.messages == []


@pytest.mark.parametrize("of_an_earlier_release", [False, True])
def test_a_shadow_draft_obeys_a_review_setting_made_after_it(drafted, of_an_earlier_release):
    if of_an_earlier_release:
        drafted.rows("DELETE FROM draft_sources RETURNING 1")
    drafted.policy(review={"share": 1})
    go_live(drafted)
    assert (drafted.messages, in_review(drafted)[0][1]) == ([], "held_for_review")

    approve(drafted)
    drafted.ticks()
    assert (len(drafted.messages), drafted.violations()) == (1, [])


def test_an_edited_text_is_never_replaced_without_going_back_to_review(world):
    world.start(review={"share": 1})
    world.ticks(2)
    approve(world, body=EDITED)
    world.policy(review={"share": 0})
    for day in ("2027-01-13", "2027-01-22"):  # the edit expires, and then so does its replacement
        world.work(day, ticks=4)
        assert (world.messages, in_review(world)[0][1]) == ([], "edit_replaced")

    approve(world)
    world.ticks()
    assert len(world.messages) == 1


def test_an_operators_style_is_only_warned_of(world):
    world.start(review={"share": 1})
    world.ticks(2)
    (warning,) = approve(world, body="Marina, segue o guia de que falamos.")["warnings"]
    world.ticks()

    assert "question" in warning and "de que falamos" in world.messages[0].text


def test_a_name_that_warns_against_writing_is_put_to_an_operator(world):
    world.start(world.person(name="Marina Teles (FALECIDA)"))
    world.ticks(3)
    assert (world.messages, in_review(world)[0][1]) == ([], "name_warns")

    approve(world)
    world.ticks()
    assert "Marina" not in world.messages[0].text


def test_a_draft_that_is_moved_while_in_review_keeps_its_caution(world):
    world.start(world.person(name="Marina Teles (FALECIDA)"))
    world.ticks(3)
    world.pipedrive.edit_activity(world.activities()[0]["id"], due_date="2027-01-06")
    world.sync()

    (item,) = world.api("GET", "/api/touches")["items"]
    assert (item["touch"]["reason"], item["caution"]) == ("moved_by_hand", "name_warns")


def test_a_lead_never_gets_a_text_again_even_after_it_was_pruned(world):
    one = {"project": {"nurture": ["Tem obra nova?"]}, "challenge": None, "timing": None, "next_step": None}
    wording = {"greetings": ["Oi"], "nurture_openings": ["veja {material}."]}
    world.start(
        world.person(name="Compras"), content=0, messages={"question_types": one, "templates": wording}
    )
    for n in range(2):
        world.api("POST", "/api/content", {"url": f"https://example.com/{n}", "title": "?", "summary": "?"})
    world.ticks(2)
    world.rows("UPDATE touches SET body = NULL RETURNING 1")
    world.work_next()

    assert len(world.messages) == 1 and ("skipped", "wording_exhausted") in world.states()


def test_the_model_is_told_the_leads_last_reply(with_model):
    with_model.start()
    with_model.rows(
        "INSERT INTO replies (person_id, channel, nature, text, received_at) "
        "VALUES (1, 'email', 'human', 'A obra começa em março', '2026-01-01') RETURNING 1"
    )
    with_model.ticks()

    assert "A obra começa em março" in with_model.model.prompts[-1]["messages"][1]["content"]


def test_a_reactivation_can_say_when_the_lead_last_bought(world):
    wording = {"reactivation_openings": ["nosso último negócio foi {last_purchase}."]}
    world.start(world.person(won=2), cadence={"mode": "clusters"}, messages={"templates": wording})
    world.request("POST", "/sandbox/deals", [{"id": 1, "person_id": 1, "status": "won", "value": 900}])
    world.sync()
    world.work_next()
    world.work_next()

    assert "nosso último negócio foi em janeiro de 2027." in world.messages[-1].text


def test_a_voice_that_rules_out_every_template_is_a_warning(world):
    world.start(messages={"voice": {"never_say": ["material", "conteúdo", "guia"]}})
    world.ticks(2)

    status = world.api("GET", "/api/status")
    assert (world.messages, status["health"]) == ([], "attention")
    assert "wording_exhausted" in {cause["code"] for cause in status["causes"]}


def test_a_reactivation_days_after_one_on_the_other_channel_says_so(world):
    world.start(world.person(channels="both", won=2), cadence={"mode": "clusters"})
    world.rows("UPDATE touches SET kind = 'reactivation'")
    world.work("2027-01-04")
    world.work("2027-01-05")

    assert [any(text in message.text for text in FOLLOW_UP_OPENINGS) for message in world.messages] == [
        False,
        True,
    ]
