import json

import pytest

from infinito.nurture.crm import merges
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.rules.crm_budget import Urgency

EMAIL_ONLY, WHATSAPP_ONLY, BOTH, NONE = 394, 395, 396, 397
DOUBTFUL = "Gosto dos artigos, mas já deu"


@pytest.fixture
def talk(world):
    """Lead 1 has had one message on each channel."""
    return begin(world)


def begin(world, *others):
    world.start(world.person(1, "both"), *others)
    world.work("2027-01-04")
    world.work("2027-01-05")
    assert {message.channel for message in world.messages} == {"email", "whatsapp"}
    return world


def say(world, text, phone=None):
    world.chatwoot.reply(phone or world.phone(1), text)
    world.sync()
    return max(replies(world), key=lambda reply: reply["id"])


def replies(world, query=""):
    return world.api("GET", f"/api/replies{query}")["items"]


def decide(world, reply, intent, **more):
    decided = world.api("POST", f"/api/replies/{reply['id']}/decide", {"intent": intent, **more})
    world.sync()
    return decided


def tasks(world, person_id=1):
    return world.activities(person_id, None)


def complete(world, task):
    world.pipedrive.edit_activity(task["id"], done=True)
    world.sync()


def reasons(world, person_id=1):
    return world.reason(person_id, "whatsapp"), world.reason(person_id, "email")


def to_owner(world):
    return [message for message in world.messages if "X-Infinito-Notice" in message.headers]


def test_a_bare_stop_word_ends_its_channel_alone_and_asks_for_no_call(talk):
    assert not say(talk, "SAIR")["needs_decision"]
    assert reasons(talk) == ("opted_out", None)
    assert talk.consent() == EMAIL_ONLY
    assert [task["done"] for task in tasks(talk)] == [True]


def test_any_other_request_holds_the_other_channel_until_the_owner_completes_its_task(talk):
    assert say(talk, "Sair por favor")["needs_decision"]
    assert reasons(talk) == ("opted_out", "awaiting_decision")
    talk.work("2027-06-01")
    assert len(talk.messages) == 2
    assert talk.metric("OverdueDecisions") == 1

    (task,) = tasks(talk)
    assert "Concluir" in task["subject"]
    complete(talk, task)
    assert reasons(talk) == ("opted_out", None)
    assert talk.violations() == []


def test_a_threat_whose_webhook_was_lost_is_read_before_the_next_email(talk, no_daily_sweep):
    talk.work("2027-01-14")  # the last look at the conversation has passed
    talk.api("PATCH", "/api/policy", {"cadence": {"channel_gap_days": 0}})
    talk.api("POST", "/api/pause", {"subject": "whatsapp"})
    talk.chatwoot.reply(talk.phone(1), "Parem de me mandar mensagem ou vou no Procon", webhook=False)
    talk.work_next()
    assert (len(talk.messages), reasons(talk)) == (2, ("opted_out", "opted_out"))


def test_email_goes_on_while_chatwoot_refuses_us(talk):
    talk.api("POST", "/api/pause", {"subject": "whatsapp"})
    talk.chatwoot.token = "replaced"
    talk.work_next()
    assert [message.channel for message in talk.messages[2:]] == ["email"]


def test_a_stop_whose_webhook_was_lost_covers_a_phone_that_was_edited_since(talk, no_daily_sweep):
    talk.work("2027-01-14")
    talk.api("POST", "/api/pause", {"subject": "email"})
    talk.chatwoot.reply(talk.phone(1), "SAIR", webhook=False)
    talk.pipedrive.put_people([talk.person(1, "both", phone=talk.phone(9))])
    talk.sync()
    talk.work_next(channel="whatsapp")
    assert (len(talk.messages), talk.reason(1, "whatsapp")) == (2, "opted_out")


@pytest.mark.parametrize("in_place", [True, False])
def test_a_message_that_is_edited_into_a_stop_opts_out(talk, in_place):
    message_id = talk.chatwoot.reply(talk.phone(1), "Obrigado")
    talk.sync()
    talk.chatwoot.edit_reply(message_id, "Sair", in_place=in_place)
    talk.sync()
    assert reasons(talk) == ("opted_out", None)


def test_a_stop_from_a_hidden_number_is_kept_for_a_decision(talk):
    talk.chatwoot.reply(talk.phone(1), "SAIR", hidden=True)
    talk.sync()
    assert [(r["person_id"], r["text"], r["needs_decision"]) for r in replies(talk)] == [(None, "SAIR", True)]


def test_a_threat_ends_both_channels_and_only_an_operator_closes_it(talk):
    say(talk, "Bom dia")
    reply = say(talk, "Mais uma e eu vou no Procon")
    assert talk.consent() == NONE
    complete(talk, tasks(talk)[0])
    assert replies(talk)[0]["needs_decision"]
    assert not decide(talk, reply, "stop")["needs_decision"]
    assert reasons(talk) == ("opted_out", "opted_out")


@pytest.mark.parametrize(("text", "email"), [("Número errado", None), ("Ele faleceu", "awaiting_decision")])
def test_a_wrong_person_retires_the_address_and_leaves_consent_alone(talk, text, email):
    before = talk.consent()
    say(talk, text)
    assert (reasons(talk), talk.consent()) == (("wrong_person", email), before)
    assert "corrigir o cadastro" in tasks(talk)[0]["subject"]
    talk.pipedrive.put_people([{"id": 1, "phone": talk.phone(77)}])
    talk.sync()
    assert reasons(talk) == (email, email)


@pytest.mark.parametrize(
    ("text", "held_until", "task"),
    [
        ("Quero um orçamento", "2027-02-04", ("2027-01-05", False)),
        ("Me liga em março", "2027-03-01", ("2027-03-01", False)),
        ("Me procura mais pra frente", "2027-04-05", ("2027-04-05", False)),
        ("Não tenho interesse", "2027-07-04", ("2027-01-05", True)),
        ("Obrigado!", "2027-02-04", ("2027-01-05", False)),
    ],
)
def test_each_harmless_intent_has_its_hold_and_its_task(talk, text, held_until, task):
    say(talk, text)
    assert talk.lead()["held_until"] == held_until
    assert [(str(found["due_date"]), found["done"]) for found in tasks(talk)] == [task]
    assert len(to_owner(talk)) == ("orçamento" in text)


def test_an_away_message_makes_touches_wait_with_no_hold_and_no_task(talk):
    say(talk, "Mensagem automática: estou de licença e retorno em 05/04.")
    assert (talk.lead()["held_until"], tasks(talk)) == (None, [])
    assert talk.open_touch()["due_date"] == talk.open_touch(1, "whatsapp")["due_date"] == "2027-04-05"


def test_every_reply_reaches_the_owner_in_their_open_task_or_a_new_one(talk):
    say(talk, "Me liga em março")
    say(talk, "Obrigado!")
    (task,) = tasks(talk)
    assert str(task["due_date"]) == "2027-01-05"
    assert "Me liga em março" in task["note"] and "Obrigado!" in task["note"]

    complete(talk, task)
    assert [str(found["due_date"]) for found in tasks(talk) if not found["done"]] == ["2027-03-01"]
    complete(talk, tasks(talk)[-1])
    say(talk, "preciso de orçamento <b>urgente</b>")
    (task,) = (found for found in tasks(talk) if not found["done"])
    assert "orçamento &lt;b&gt;urgente" in task["note"]
    assert "&lt;b&gt;" in to_owner(talk)[0].html


def test_a_doubt_has_a_task_of_its_own_and_deleting_that_decides_nothing(talk):
    say(talk, "Bom dia")
    say(talk, DOUBTFUL)
    ordinary, own = tasks(talk)
    complete(talk, ordinary)
    talk.pipedrive.edit_activity(own["id"], deleted=True)
    talk.ticks(4)
    assert reasons(talk) == ("awaiting_decision", "awaiting_decision")


def test_completing_a_replys_task_does_not_make_the_lead_active(world):
    world.start(world.person(1, "whatsapp", last_activity="2020-01-06", won=1), cadence={"mode": "clusters"})
    world.work("2027-01-04")
    cluster = world.lead()["cluster"]
    say(world, "Obrigado!")
    complete(world, tasks(world)[0])
    world.ticks(4)
    assert (world.lead()["cluster"], replies(world)[0]["task"]) == (cluster, "done")


def test_an_operators_intent_brings_its_effects_and_undoes_a_misreading(talk):
    reply = say(talk, "Mais uma e eu vou no Procon")
    decide(talk, reply, "not_interested")
    assert (reasons(talk), talk.consent()) == ((None, None), BOTH)
    assert talk.lead()["held_until"] == "2027-07-04"
    assert not any(touch["opted_out_at"] for touch in talk.rows("SELECT opted_out_at FROM touches"))

    decide(talk, reply, "later", date="2027-02-15")
    assert talk.lead()["held_until"] == str(tasks(talk)[-1]["due_date"]) == "2027-02-15"
    decide(talk, reply, "stop", every_channel=True)
    assert (talk.consent(), talk.lead()["held_until"]) == (NONE, None)
    assert all(task["done"] for task in tasks(talk))
    assert talk.violations() == []


def test_a_misreading_does_not_lift_what_another_reply_asked_for(talk):
    first = say(talk, "quero sair")
    say(talk, "SAIR")
    decide(talk, first, "other")
    assert reasons(talk) == ("opted_out", None)


def test_a_misreading_does_not_lift_what_was_also_asked_in_another_way(talk):
    reply = say(talk, "Cancelar")
    talk.api("POST", "/api/leads/1/opt-out", {"channel": "whatsapp"})
    decide(talk, reply, "other")
    assert reasons(talk) == ("opted_out", None)


def test_a_misreading_does_not_lift_what_an_old_addresss_link_asked_for(talk):
    link = talk.link()
    talk.pipedrive.put_person(1, email="outra@example.com")
    talk.sync()
    reply = say(talk, "Mais uma e eu vou no Procon")
    talk.post_form(link)
    decide(talk, reply, "other")
    assert reasons(talk) == (None, "opted_out")


def test_a_misreading_does_not_lift_a_held_request_through_the_unsigned_link(talk):
    talk.policy(opt_out={"legacy_requests_per_day": 1})
    reply = say(talk, "Mais uma e eu vou no Procon")
    for person_id in (99, 1):
        talk.post_form(f"/unsubscribe?pessoa_id={person_id}")
    decide(talk, reply, "other")
    assert reasons(talk) == (None, "opted_out")


@pytest.mark.parametrize(("edits", "consent"), [((), BOTH), ((WHATSAPP_ONLY, NONE), EMAIL_ONLY)])
def test_a_misreading_leaves_a_restriction_that_a_salesperson_has_set_again(world, edits, consent):
    world.start()  # with no phone, only the field keeps WhatsApp closed
    world.api("POST", "/api/leads/1/replies", {"text": "Mais uma e eu vou no Procon", "channel": "email"})
    world.ticks(2)
    assert world.consent() == NONE
    for option in edits:
        world.pipedrive.put_person(1, consent=option)
        world.sync()
    decide(world, replies(world)[0], "other")
    world.ticks()
    assert world.consent() == consent


def test_confirming_a_stop_keeps_the_address_that_the_lead_has_since_left(world):
    begin(world, world.person(2, email=world.email(1)))
    reply = say(world, "Mais uma e eu vou no Procon")
    world.pipedrive.put_person(1, email="outra@example.com")
    world.sync()
    decide(world, reply, "stop")
    assert (world.reason(1, "email"), world.reason(2, "email")) == ("opted_out", "opted_out")


def test_a_doubt_holds_whoever_shares_an_address_and_survives_a_merge(world):
    begin(world, world.person(2, "both", email=world.email(1)), world.person(3))
    reply = say(world, DOUBTFUL)
    assert world.reason(2, "email") == "awaiting_decision"
    world.pipedrive.merge(1, 3)
    world.sync()
    assert world.reason(3) == "awaiting_decision"
    decide(world, reply, "other")
    assert "awaiting_decision" not in (world.reason(3), *reasons(world, 2))


def test_two_merges_that_are_applied_out_of_order_keep_a_stop(world):
    world.start(*(world.person(n, "whatsapp") for n in (1, 2, 3)))
    world.work("2027-01-04", ticks=4)
    say(world, "SAIR")
    world.pipedrive.merge(1, 2)
    world.pipedrive.merge(2, 3)
    context = world.worker("crm_sync")
    policy = context.policy()
    with pipedrive(context, policy, Urgency.FOLLOW) as crm:
        merges.apply(context, crm, policy, 3, removed_id=2)
        merges.apply(context, crm, policy, 2, removed_id=1)
    assert world.reason(3, "whatsapp") == "opted_out"


def test_a_merge_carries_no_waiting_write_that_would_lift_the_survivors_refusal(world):
    world.start(world.person(1), world.person(2, consent=WHATSAPP_ONLY), rollout={"shadow": True})
    world.api("POST", "/api/leads/1/opt-out", {"channel": "email"})
    world.api("POST", "/api/leads/1/lift", {"channel": "email", "why": "Engano."})
    world.pipedrive.merge(1, 2)
    world.sync()
    world.policy(rollout={"shadow": False})
    world.ticks(2)
    assert world.consent(2) == WHATSAPP_ONLY


def test_a_strangers_request_is_kept_until_it_is_attached_to_its_lead(talk):
    talk.chatwoot.reply(talk.phone(99), "SAIR")
    talk.sync()
    (reply,) = replies(talk, "?needs_decision=true")
    assert (reply["person_id"], reasons(talk)) == (None, (None, None))
    attached = talk.api("POST", f"/api/replies/{reply['id']}/attach", {"person_id": 1})
    assert (attached["needs_decision"], reasons(talk)) == (False, ("opted_out", None))


def test_a_decision_that_makes_no_sense_is_refused(world):
    world.start()
    world.api("POST", "/api/leads/1/replies", {"text": "ligou hoje"})
    for path, body, status in (
        ("1/decide", {"intent": "maybe"}, 422),
        ("1/decide", {"intent": "later", "date": "2020-01-01"}, 422),
        ("1/decide", {"intent": "other", "every_channel": True}, 422),
        ("9/decide", {"intent": "other"}, 404),
        ("1/attach", {"person_id": 1}, 409),
    ):
        assert world.request("POST", f"/api/replies/{path}", body, key=world.operator_key).status == status


def test_the_list_puts_decisions_first_and_then_the_interested(talk):
    for text in ("Quero um orçamento", DOUBTFUL, "Obrigado!"):
        say(talk, text)
    assert [reply["text"] for reply in replies(talk)] == [DOUBTFUL, "Quero um orçamento", "Obrigado!"]
    (interested,) = replies(talk, "?intent=interested")
    assert interested["our_message"]["body"] == talk.touches(1, "whatsapp")[0]["body"]
    assert replies(talk, "?owner_id=987") == []


def test_the_model_settles_unknown_words_within_its_cap_and_cannot_clear_a_sign(with_model):
    world = begin(with_model)
    world.model.default = {"intent": "interested"}
    assert say(world, "Xablau zum zum")["intent"] == "interested"
    assert json.loads(world.model.prompts[-1]["messages"][1]["content"]) == {"reply": "Xablau zum zum"}
    assert (reasons(world), len(to_owner(world))) == ((None, None), 1)
    assert say(world, DOUBTFUL)["needs_decision"]

    world.policy(model={"daily_cap_usd": 0})
    asked = len(world.model.prompts)
    assert say(world, "Blarg zum")["needs_decision"]
    assert len(world.model.prompts) == asked


def test_the_model_cannot_settle_a_garbled_reply(with_model):
    world = begin(with_model)
    world.model.default = {"intent": "interested"}
    assert say(world, "N\ufffdo tenho interesse")["needs_decision"]


def test_the_model_cannot_settle_a_reply_whose_end_was_not_kept(with_model):
    world = begin(with_model)
    world.model.default = {"intent": "interested"}
    assert say(world, "Quero um orçamento. " * 300 + "Pensando bem, me tirem da lista.")["needs_decision"]


def test_the_model_reads_a_reply_without_its_addresses(with_model):
    world = begin(with_model)
    world.model.default = {"intent": "other"}
    say(world, "Xablau.zum ana@example.com (31) 99876-5432")
    assert json.loads(world.model.prompts[-1]["messages"][1]["content"]) == {"reply": "Xablau.zum"}


def test_replies_that_the_first_release_stored_are_read_again(world):
    world.crowd(3)
    world.work("2027-01-04")
    for person_id, text in enumerate(("quero sair", "Xablau", "Me liga em março"), start=1):
        world.rows(
            """
            INSERT INTO replies (person_id, channel, nature, text, received_at)
            VALUES (%(id)s, 'email', 'human', %(text)s, '2026-11-20') RETURNING id
            """,
            id=person_id,
            text=text,
        )
    world.ticks(2)
    assert [world.reason(n) for n in (1, 2, 3)] == ["opted_out", None, None]
    assert (world.consent(1), world.lead(3)["held_until"]) == (WHATSAPP_ONLY, "2027-03-01")


def test_the_audit_finds_each_breach_of_the_fifth_promise(talk):
    say(talk, "Sair por favor")
    talk.rows("UPDATE replies SET doubted_at = '2027-01-01', task_id = NULL RETURNING id")
    talk.rows("DELETE FROM timeline WHERE event = 'replied' RETURNING id")
    talk.rows("DELETE FROM suppressions RETURNING id")
    talk.at("2027-01-07", "08:00")
    assert set(talk.violations()) == {"sent_while_undecided", "reply_not_honoured", "reply_not_in_crm"}
