"""What went wrong in the n8n workflows that this service replaces."""

from infinito_tools.sandbox.loopback import json_response
from infinito_tools.sandbox.stand_ins.pipedrive import defaults


def test_an_opt_out_that_cannot_reach_the_crm_is_not_silent_and_is_not_given_up(world):
    world.start()
    world.pipedrive.fail("error", 1000, on="PATCH /api/v2/persons")
    world.post_form("/unsubscribe?pessoa_id=1")
    world.ticks(5)

    assert not world.messages
    assert world.consent() is None
    assert world.metric("OptOutsNotInCrm") == 1
    assert world.violations() == ["opt_out_not_in_crm"]

    world.pipedrive.recover()
    world.ticks(2)
    assert (world.consent(), world.metric("OptOutsNotInCrm"), world.violations()) == (395, 0, [])


def test_a_consent_field_that_does_not_exist_is_never_read_as_consent(world):
    world.start(world.person(1, consent=397), world.person(2))
    fields = world.pipedrive.account.person_fields
    field = next(field for field in fields if field["key"] == defaults.CONSENT_FIELD)
    world.pipedrive.put_person(1, consent=None)
    fields.remove(field)
    world.settle()
    world.ticks(4)

    assert not world.messages
    assert world.pauses() == [("all", "consent_field_broken")]
    assert world.metric("PausedProviders") == 1

    fields.append(field)
    world.ticks(6)
    assert [message.to for message in world.messages] == [world.email(2)]
    assert world.consent(1) == 397


def test_a_create_that_gets_no_answer_makes_no_duplicate_activity(world):
    world.pipedrive.fail("lost_reply", 2, on="POST /api/v2/activities")
    world.pipedrive.account.subscriptions.clear()
    world.start()
    world.ticks(4)

    assert [activity["done"] for activity in world.activities()] == [True, False]


def test_a_refusal_does_not_clear_the_doubt_about_an_earlier_create(world):
    world.pipedrive.fail("lost_reply", on="POST /api/v2/activities")
    world.pipedrive.fail(json_response({"success": False}, 403), on="activities.*person_id")
    world.pipedrive.fail("error", 1000, on="activities.*updated_since")
    world.pipedrive.account.subscriptions.clear()
    world.start()
    for _ in range(3):
        world.clock.advance(minutes=5)
        world.sync()

    assert [activity["id"] for activity in world.activities()] == [world.open_touch()["activity_id"]]


def test_the_guard_fails_open_and_the_duplicate_is_closed_afterwards(world):
    world.start()
    world.pipedrive.account.subscriptions.clear()
    world.invoke("engine")
    world.settle()
    world.pipedrive.add_activity(1, "email", "2027-03-01")
    world.pipedrive.fail("error", on="activities.*updated_since")
    world.sync()
    assert [activity["done"] for activity in world.activities()] == [True, False, False]
    assert "guard_error" in world.events()

    world.ticks(2)
    assert [activity["done"] for activity in world.activities()].count(False) == 1


def test_a_model_that_invents_a_sender_is_overruled(with_model):
    world = with_model
    world.start()
    invented = {
        "assunto": "Guia",
        "abertura": "aqui é o Thiago.",
        "pergunta": "Faz sentido marcar uma conversa?",
    }
    world.model.script({"tipo_de_lead": "construtor", "conteudo_id": 1}, invented, invented, invented)
    world.ticks()

    assert "Thiago" not in world.messages[0].text
    assert world.touches()[0]["writer"] == "template"
    drafted = next(entry for entry in world.lead()["timeline"] if entry["reason"] == "drafted")
    assert "self_introduction" in drafted["detail"]["fallback"]


def test_an_address_reaches_ses_as_it_is(world):
    world.start(world.person(email=" Ana.D'Avila+obra@Example.com "))
    world.ticks()

    assert [message.to for message in world.messages] == ["ana.d'avila+obra@example.com"]


def test_an_empty_answer_from_the_crm_is_an_empty_list(world):
    world.pipedrive.null_for_empty_lists = True
    assert world.ignite()["state"] == "done"

    world.start()
    world.ticks(5)

    assert len(world.messages) == 1
    assert "guard_error" not in world.events()
    assert [activity["done"] for activity in world.activities()] == [True, False]


def test_a_lead_without_a_contact_gets_no_next_touch_until_there_is_one(world):
    world.start()
    world.pipedrive.put_person(1, email=None)
    world.lose_webhooks()
    world.ticks(2)
    world.work("2027-02-15")

    assert world.states() == [("cancelled", "no_contact")]
    (activity,) = world.activities()
    assert activity["done"]
    assert "sem contato" in activity["note"]

    world.pipedrive.put_person(1, email="nova@example.com")
    world.work("2027-02-16")
    assert [message.to for message in world.messages] == ["nova@example.com"]
