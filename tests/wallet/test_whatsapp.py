from dataclasses import replace

import pytest

from infinito.runtime.secrets import ProviderCredentials
from infinito_tools.sandbox.loopback import Request

PHONE = "+5531987650001"
DOUBTFUL = "vocês mandam mensagem demais"


def messaged(world, tenant, ref="ana", *, feedback=True, **content):
    send = tenant.deliver(ref, tenant.content(**content), "whatsapp")
    world.settle(feedback=feedback)
    return send


def official_sender(world):
    sender = world.whatsapp_sender("official", template_name="material")
    world.chatwoot.add_template(
        sender["inbox_id"], "material", "Olá, {{1}}! {{2}} Para parar, responda SAIR."
    )


def test_a_bridge_carries_the_link_and_the_way_out(world, tenant):
    world.whatsapp_sender()

    send = messaged(world, tenant)

    (message,) = world.chatwoot.sent
    assert (tenant.fate(send), message.to) == (("sent", None), PHONE)
    assert message.text.endswith(
        "https://example.com/aula\n\nPara não receber mais mensagens, responda SAIR."
    )


def test_an_official_inbox_sends_its_template(world, tenant):
    official_sender(world)

    messaged(world, tenant)

    assert [message.text for message in world.chatwoot.sent] == [
        "Olá, Ana! A equipe Escola separou um material para você: “Orçamento”. https://example.com/aula "
        "Para parar, responda SAIR."
    ]


@pytest.mark.parametrize("official", [True, False])
@pytest.mark.parametrize(("text", "signatures"), [("Saiu {title}.", 1), ("Saiu {title}, da ESCOLA.", 0)])
def test_a_tenant_is_named_if_its_own_wording_does_not_name_it(world, tenant, official, text, signatures):
    official_sender(world) if official else world.whatsapp_sender()
    tenant.patch("/tenant", content_text=text)

    messaged(world, tenant)

    assert world.chatwoot.sent[0].text.count("— Equipe Escola") == signatures


def test_template_syntax_in_a_title_arrives_as_text(world, tenant):
    world.whatsapp_sender()

    send = messaged(world, tenant, title="{{contact.phone_number}} d`água")

    assert tenant.fate(send) == ("sent", None)
    assert "{ {contact.phone_number}} d’água" in world.chatwoot.sent[0].text


def test_publishing_again_retries_the_failed_sends_and_repeats_no_message(world, tenant):
    world.whatsapp_sender()
    community = tenant.community("ana", tenant.lead("bia", phone="31987650002"))
    content = tenant.content()
    world.chatwoot.marks_failed("Net::OpenTimeout")
    publication = tenant.publish(content, community, "whatsapp")
    world.tick(feedback=False)
    world.tick(feedback=False)
    assert tenant.reach(publication) == {"sent": 1, "failed": 1}

    for _ in range(2):
        tenant.publish(content, community, "whatsapp")
        world.tick()
        world.tick(hours=2)

    assert tenant.reach(publication) == {"sent": 2}
    assert sorted(message.to for message in world.chatwoot.sent) == [PHONE, "+5531987650002"]


@pytest.mark.parametrize("published", [True, False], ids=["published again", "turned back by a rate limit"])
@pytest.mark.parametrize("consumed", ["before it fails", "while it waits"])
def test_a_failed_send_that_was_consumed_is_not_tried_again(world, tenant, published, consumed):
    world.whatsapp_sender()
    content, community = tenant.content(), tenant.community("ana")
    if published:
        tenant.publish(content, community, "whatsapp")
    else:
        tenant.deliver("ana", content, "whatsapp")
    world.settle()
    if consumed == "before it fails":
        tenant.consume("ana", content)
    world.chatwoot.report_status(
        world.chatwoot.sent[0].provider_id, "failed", 130472 if published else 130429
    )
    world.settle()
    if published:
        tenant.publish(content, community, "whatsapp")
    assert [send["state"] for send in tenant.items("/sends")] == ["queued"]

    tenant.consume("ana", content)
    world.tick(hours=2)

    assert (len(world.chatwoot.sent), tenant.score_and_state()) == (1, (10, "engaging"))
    tenant.deliver("ana", content, "whatsapp")
    world.tick(hours=2)
    assert len(world.chatwoot.sent) == 2


def test_a_third_try_is_not_judged_by_the_first_ones_message(world, tenant):
    official_sender(world)
    messaged(world, tenant)  # so that the conversation is read again before each try
    world.chatwoot.meta_refuses(130429, times=2)
    send = messaged(world, tenant)
    for _ in range(4):
        world.tick(hours=1)

    assert (tenant.fate(send), len(world.chatwoot.sent)) == (("sent", None), 2)
    assert world.sql("SELECT max(tries) FROM sends") == [{"max": 2}]


def test_a_failed_send_that_proves_to_have_arrived_is_not_tried_again(world, tenant):
    official_sender(world)
    world.chatwoot.meta_refuses(130429)
    send = messaged(world, tenant)
    (queued,) = world.sql("SELECT provider_id FROM sends WHERE state = 'queued'")
    world.chatwoot.report_status(queued["provider_id"], "delivered")
    world.settle()
    world.tick(hours=2)

    assert (tenant.fate(send), world.chatwoot.sent) == (("sent", None), [])


def test_an_official_inbox_whose_token_has_expired_stops(world, tenant):
    official_sender(world)
    world.chatwoot.meta_refuses(190)

    assert tenant.fate(messaged(world, tenant)) == ("failed", "sender_fault")
    assert not world.sender("whatsapp")["enabled"]


def test_senders_keep_their_spacing_and_a_lead_keeps_its_sender(world, tenant):
    for _ in range(2):
        world.whatsapp_sender(spacing_seconds=120)
    messaged(world, tenant)
    messaged(world, tenant)
    messaged(world, tenant, tenant.lead("bia", phone="31987650002"))
    assert len(world.chatwoot.sent) == 2

    world.tick()

    ana, bia, ana_again = world.chatwoot.sent
    assert ana.sender == ana_again.sender != bia.sender


def test_a_new_number_warms_up(world, tenant):
    world.whatsapp_sender(warmed_up=False)
    for _ in range(6):
        messaged(world, tenant)
    assert len(world.chatwoot.sent) == 5

    world.tick(days=9)
    assert (len(world.chatwoot.sent), world.sender("whatsapp")["cap_today"]) == (6, 5)
    world.tick(days=3)
    assert world.sender("whatsapp")["cap_today"] == 10


@pytest.mark.parametrize("webhook_arrives", [True, False])
def test_a_stop_word_is_honoured_even_if_its_webhook_is_lost(world, tenant, webhook_arrives):
    world.whatsapp_sender()
    messaged(world, tenant)
    world.chatwoot.reply(PHONE, "Vou sair agora, depois eu vejo")
    assert tenant.fate(messaged(world, tenant)) == ("sent", None)

    world.chatwoot.reply(PHONE, " Saír! ")
    world.settle(feedback=webhook_arrives)
    assert len(tenant.get("/leads/ana/export")["suppressions"]) == webhook_arrives

    assert tenant.fate(messaged(world, tenant)) == ("failed", "unsubscribed")
    assert len(world.chatwoot.sent) == 2


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Sair por favor", "unsubscribed"),
        ("quero sair", "unsubscribed"),
        ("Parar promoções", "unsubscribed"),
        ("número errado", "wrong_person"),
        ("ele faleceu em outubro", "wrong_person"),
        (DOUBTFUL, "doubtful"),
        ("Obrigado!", None),
        ("me manda o preço", None),
        (None, None),
    ],
)
def test_a_reply_is_read_as_nurture_reads_it(world, tenant, text, reason):
    world.whatsapp_sender()
    messaged(world, tenant)
    world.chatwoot.reply(PHONE, text, webhook=False)

    assert tenant.fate(messaged(world, tenant)) == ("failed" if reason else "sent", reason)


@pytest.mark.parametrize(
    ("decision", "fate"), [("lift", ("sent", None)), ("confirm", ("failed", "unsubscribed"))]
)
def test_the_admin_decides_a_doubt_once(world, tenant, decision, fate):
    world.whatsapp_sender()
    messaged(world, tenant)
    world.chatwoot.reply(PHONE, DOUBTFUL, new_conversation=True)
    world.tick()
    (doubt,) = world.admin.items("/suppressions/doubtful")
    path = f"/suppressions/doubtful/{doubt['id']}"
    assert (doubt["conversation_id"], doubt["number_is_known"]) == (2, True)
    assert tenant.refusal("POST", f"{path}/lift")[0] == 403

    world.admin.post(f"{path}/{decision}")

    assert world.admin.refusal("POST", f"{path}/lift")[0] == 409
    assert tenant.fate(messaged(world, tenant)) == fate
    assert world.admin.items("/suppressions/doubtful") == []


def test_lifting_a_doubt_leaves_a_later_request_to_stop(world, tenant):
    world.whatsapp_sender()
    messaged(world, tenant)
    for text in (DOUBTFUL, "me tirem da lista"):
        world.chatwoot.reply(PHONE, text)
    world.tick()

    world.admin.post(f"/suppressions/doubtful/{world.admin.items('/suppressions/doubtful')[0]['id']}/lift")

    assert tenant.fate(messaged(world, tenant)) == ("failed", "unsubscribed")


def test_a_stop_from_a_hidden_number_is_shown_to_the_admin(world, tenant):
    world.whatsapp_sender()
    messaged(world, tenant)
    world.chatwoot.reply(PHONE, "SAIR", hidden=True)
    world.tick()

    (doubt,) = world.admin.items("/suppressions/doubtful")
    assert not doubt["number_is_known"]
    assert world.admin.refusal("POST", f"/suppressions/doubtful/{doubt['id']}/confirm")[0] == 409


def test_a_lifted_stop_word_is_not_found_again_in_the_conversation(world, tenant):
    world.whatsapp_sender()
    messaged(world, tenant)
    world.chatwoot.reply(PHONE, "sair")
    world.tick()

    world.admin.post("/suppressions/lift", channel="whatsapp", address="31 8765-0001", because="asked")

    assert tenant.fate(messaged(world, tenant)) == ("sent", None)


def test_a_stop_whose_webhook_was_lost_is_found_when_an_erased_lead_comes_back(world, tenant):
    world.whatsapp_sender()
    messaged(world, tenant)
    world.chatwoot.reply(PHONE, "SAIR", webhook=False)
    tenant.call("DELETE", "/leads/ana")
    world.tick(days=90)

    assert tenant.fate(messaged(world, tenant, tenant.lead(phone=PHONE))) == ("failed", "unsubscribed")


def test_a_stop_word_in_another_services_inbox_is_not_ours(world, tenant):
    world.whatsapp_sender()
    world.chatwoot.reply(PHONE, "sair", inbox_id=1)

    assert tenant.fate(messaged(world, tenant)) == ("sent", None)


@pytest.mark.parametrize(
    ("change", "fate", "reached"),
    [
        (lambda tenant: tenant.set_state("ana", "inactive"), ("skipped", "lead_not_eligible"), []),
        (lambda tenant: tenant.lead("ana", phone="31987650009"), ("sent", None), ["+5531987650009"]),
    ],
)
def test_the_gate_runs_again_after_the_conversation_is_opened(world, tenant, change, fate, reached):
    world.whatsapp_sender()
    world.chatwoot.before_request = lambda request: change(tenant)

    send = messaged(world, tenant)

    assert (tenant.fate(send), [message.to for message in world.chatwoot.sent]) == (fate, reached)


def test_a_worker_whose_lease_has_passed_to_another_does_not_send(world, tenant):
    world.whatsapp_sender()

    def stall_once(request):
        world.chatwoot.before_request = lambda request: None
        world.clock.advance(minutes=5)
        world.send("whatsapp", world.another_lambda())

    world.chatwoot.before_request = stall_once
    send = messaged(world, tenant)

    assert (tenant.fate(send), len(world.chatwoot.sent)) == (("sent", None), 1)


def test_a_failure_while_preparing_is_simply_retried(world, tenant):
    world.whatsapp_sender()
    world.chatwoot.fail("error", on="GET .*/messages")
    send = messaged(world, tenant)
    assert tenant.fate(send) == ("queued", None)

    world.tick()

    assert (tenant.fate(send), len(world.chatwoot.sent)) == (("sent", None), 1)


def test_a_lost_answer_is_confirmed_by_reading_the_conversation(world, tenant):
    world.whatsapp_sender()
    world.chatwoot.fail("lost_reply")
    send = messaged(world, tenant, feedback=False)
    assert tenant.fate(send) == ("unknown", "no_answer")

    world.tick(feedback=False)

    assert (tenant.fate(send), len(world.chatwoot.sent)) == (("sent", None), 1)


def test_a_bridge_timeout_is_never_resent_and_an_operators_verdict_stands(world, tenant):
    world.whatsapp_sender()
    world.chatwoot.bridge_times_out()
    send = messaged(world, tenant)
    world.tick()
    assert tenant.fate(send) == ("unknown", "unconfirmed")

    tenant.post(f"/sends/{send}/settle", outcome="sent")
    world.tick(hours=1)

    assert (tenant.fate(send), len(world.chatwoot.sent)) == (("sent", "settled_by_operator"), 1)


@pytest.mark.parametrize("feedback", [True, False], ids=["by webhook", "by reading"])
def test_a_bridges_note_fails_its_own_send_and_withdraws_the_delivery(world, tenant, feedback):
    inbox = world.chatwoot.inboxes[world.whatsapp_sender()["inbox_id"]]
    before = messaged(world, tenant, feedback=feedback)
    inbox.connected = False
    missed = messaged(world, tenant, feedback=feedback, consume_within_hours=1, penalty=5)
    inbox.connected = True
    after = messaged(world, tenant, feedback=feedback)

    world.tick(feedback=feedback)
    world.tick(days=1)

    assert [tenant.fate(send) for send in (before, missed, after)] == [
        ("sent", None),
        ("failed", "bridge_failure"),
        ("sent", None),
    ]
    assert (len(tenant.items("/deliveries")), tenant.items("/leads/ana/ledger")) == (2, [])


@pytest.mark.parametrize("late_webhook", [True, False])
def test_a_note_does_not_pass_to_an_earlier_send_when_its_own_is_tried_again(world, tenant, late_webhook):
    inbox = world.chatwoot.inboxes[world.whatsapp_sender()["inbox_id"]]
    arrived = messaged(world, tenant)
    content, community = tenant.content(), tenant.community("ana")
    inbox.connected = False
    publication = tenant.publish(content, community, "whatsapp")
    world.send("whatsapp")
    webhooks = world.chatwoot.take_webhooks()
    world.tick()
    assert tenant.reach(publication) == {"failed": 1}
    inbox.connected = True

    tenant.publish(content, community, "whatsapp")
    assert all(world.http(webhook.request).ok for webhook in webhooks if late_webhook)
    world.tick(hours=1)

    assert (tenant.fate(arrived), tenant.reach(publication)) == (("sent", None), {"sent": 1})


def test_a_note_is_read_in_the_inbox_that_a_sender_had_before(world, tenant):
    sender = world.whatsapp_sender()
    world.chatwoot.inboxes[sender["inbox_id"]].connected = False
    send = messaged(world, tenant, feedback=False)

    world.admin.patch(f"/senders/{sender['id']}", inbox_id=world.chatwoot.add_inbox("Nova", "bridge"))
    world.tick()

    assert tenant.fate(send) == ("failed", "bridge_failure")


def test_three_bridge_failures_stop_the_sender_and_old_notes_do_not_stop_it_again(world, tenant):
    sender = world.whatsapp_sender()
    world.chatwoot.inboxes[sender["inbox_id"]].connected = False
    sends = [messaged(world, tenant) for _ in range(4)]
    world.tick()
    assert [tenant.fate(send)[0] for send in sends] == ["failed"] * 3 + ["queued"]

    world.chatwoot.inboxes[sender["inbox_id"]].connected = True
    world.admin.post(f"/senders/{sender['id']}/resume")
    world.tick()

    assert (tenant.fate(sends[-1]), world.sender("whatsapp")["enabled"]) == (("sent", None), True)


@pytest.mark.parametrize(
    ("code", "first", "second"),
    [
        (131050, "unsubscribed", ("failed", "unsubscribed")),
        (130472, "refused", ("sent", None)),
        (132015, "sender_fault", ("queued", None)),
    ],
)
def test_metas_refusal_falls_on_the_address_the_message_or_the_sender(world, tenant, code, first, second):
    official_sender(world)
    world.chatwoot.meta_refuses(code)

    assert tenant.fate(messaged(world, tenant)) == ("failed", first)
    assert tenant.fate(messaged(world, tenant)) == second


def test_a_number_that_is_never_on_whatsapp_is_given_up_without_blaming_the_sender(world, tenant):
    world.whatsapp_sender()
    world.chatwoot.leave_whatsapp(PHONE)

    reasons = [tenant.fate(messaged(world, tenant))[1] for _ in range(4)]

    assert reasons == ["not_reached"] * 3 + ["undeliverable"]
    assert world.sender("whatsapp")["enabled"]


def test_missing_credentials_pause_the_sender_and_lose_nothing(world, tenant):
    world.whatsapp_sender()
    world.credentials = ProviderCredentials()

    assert tenant.fate(messaged(world, tenant)) == ("queued", None)
    assert "no Chatwoot account" in world.sender("whatsapp")["pause_reason"]


def test_a_webhook_needs_its_signature_or_until_signing_is_set_up_the_secret(world, tenant):
    world.chatwoot.reply(PHONE, "sair", inbox_id=world.whatsapp_sender()["inbox_id"])
    signed = world.chatwoot.take_webhooks()[0].request
    unsigned = Request("POST", signed.target, {"content-type": "application/json"}, signed.body)

    def with_secret(secret):
        return replace(unsigned, target=f"{signed.target}?secret={secret}")

    forged = replace(signed, body=signed.body.replace(b"0001", b"0002"))
    assert [world.http(request).status for request in (unsigned, forged, with_secret("wrong"))] == [401] * 3
    assert tenant.get("/leads/ana/export")["suppressions"] == []
    authentic = with_secret(world.first_keys["webhook_secret"])
    assert world.http(authentic).status == 401
    world.credentials = world.credentials.model_copy(update={"chatwoot_webhook_secret": ""})
    assert [world.http(request).status for request in (unsigned, with_secret("wrong"))] == [401] * 2
    assert world.http(replace(authentic, body=b"{}")).status == 422
    assert world.http(authentic).ok
    assert tenant.get("/leads/ana/export")["suppressions"][0]["source"] == "stop_word"
