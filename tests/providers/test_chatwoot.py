import json
from datetime import timedelta

import pytest

from infinito.providers.chatwoot import Chatwoot, Template, parse_webhook, verify_signature
from infinito.providers.errors import AccountFault, Gone, NoAnswer, NotNow, Refused
from infinito.providers.values import Unreadable
from infinito.sending.evidence import Verdict
from infinito.sending.whatsapp_status import read_bridge_note, read_status
from infinito_tools.sandbox import stand_ins
from infinito_tools.sandbox.stand_ins import json_response, text_response

PHONE, SHORT = SPELLINGS = ("+5531987650001", "+553187650001")
BRIDGE = 1
TEMPLATE = Template("guia", parameters=("Ana", "lajes"))


@pytest.fixture
def service(clock):
    with stand_ins.Chatwoot(clock) as service:
        yield service


@pytest.fixture
def official(service):
    inbox_id = service.add_inbox("Oficial", "official")
    service.add_template(inbox_id, "guia", "Oi, {{1}}! Saiu um guia sobre {{2}}, quer ver?")
    return inbox_id


@pytest.fixture
def chatwoot(service):
    return Chatwoot(service.url, service.account_id, service.token)


def send(chatwoot, text="Oi, Ana!", inbox_id=BRIDGE, template=None):
    return chatwoot.send(chatwoot.open_conversation(SPELLINGS, "Ana", inbox_id), text, "t-81", template)


def as_listed(chatwoot, message):
    return chatwoot.messages(message.conversation_id, after=message.id - 1)[0]


def test_a_first_message_creates_the_contact_with_the_ninth_digit(service, chatwoot):
    message = send(chatwoot)
    assert [(sent.to, sent.text) for sent in service.sent] == [(PHONE, "Oi, Ana!")]
    assert (message.correlation_id, message.inbox_id, message.incoming) == ("t-81", BRIDGE, False)
    assert read_status(message).verdict is Verdict.SAVED


def test_each_inbox_keeps_one_conversation_with_one_contact(service, chatwoot, official):
    opened = [chatwoot.open_conversation(SPELLINGS, "Ana", inbox) for inbox in (1, 2, official) * 2]
    assert opened[:3] == opened[3:]
    assert len(set(opened)) == 3
    (contact,) = service.account.records.contacts.values()
    assert len(contact.source_ids) == 3


def test_the_spelling_that_already_has_a_conversation_is_preferred(service, chatwoot):
    service.account.add_contact("Ana", PHONE)
    existing = service.account.conversation_with(service.account.contact_at(SHORT), service.inboxes[BRIDGE])
    assert chatwoot.open_conversation(SPELLINGS, "Ana", BRIDGE) == existing.id


def test_a_contact_blocked_under_either_spelling_gets_nothing(service, chatwoot):
    service.account.add_contact("Ana", PHONE)
    service.account.add_contact("Ana", SHORT, blocked=True)
    with pytest.raises(Refused, match="blocked"):
        send(chatwoot)


def test_a_contact_that_someone_else_just_created_is_used(service, chatwoot):
    def create_it_first(request):
        if request.path.endswith("/contacts"):
            service.account.add_contact("Ana", PHONE)

    service.before_request = create_it_first
    send(chatwoot)
    assert (len(service.account.records.contacts), len(service.sent)) == (1, 1)


def test_a_phone_that_chatwoot_will_not_store_is_refused(chatwoot):
    with pytest.raises(Refused):
        chatwoot.open_conversation(["31 98765"], "Ana", BRIDGE)


def test_a_conversation_from_before_the_phone_was_edited_is_not_used(service, chatwoot, official):
    contact = service.account.add_contact("Ana", PHONE)
    service.account.add_conversation(contact, service.inboxes[official], "5511976540002", "open")
    send(chatwoot, inbox_id=official, template=TEMPLATE)
    assert [sent.to for sent in service.sent] == [PHONE]


@pytest.mark.parametrize("identifier", ["5511976540002@s.whatsapp.net", "4101"])
def test_a_bridge_contact_whose_identifier_leads_elsewhere_gets_nothing(service, chatwoot, identifier):
    service.account.add_contact("Ana", PHONE, identifier=identifier)
    with pytest.raises(Refused, match="another number"):
        send(chatwoot)


def test_a_contact_made_by_the_bridge_is_reached(service, chatwoot):
    service.account.add_contact("Ana", PHONE, identifier="553187650001@s.whatsapp.net")
    send(chatwoot)
    assert [sent.to for sent in service.sent] == [SHORT]


@pytest.mark.parametrize("step", ["contacts/filter", "contacts$", "contact_inboxes", "POST .*conversations$"])
def test_opening_can_be_repeated_after_a_lost_answer_at_any_step(service, chatwoot, step):
    service.fail("lost_reply", on=step)
    with pytest.raises(NotNow):
        send(chatwoot)
    send(chatwoot)
    records = service.account.records
    assert (len(records.contacts), len(records.conversations), len(service.sent)) == (1, 1, 1)


def test_a_contact_merged_away_meanwhile_is_looked_up_again_later(service, chatwoot):
    service.fail(json_response({"error": "Resource could not be found"}, 404), on="contact_inboxes")
    with pytest.raises(NotNow):
        send(chatwoot)


def test_a_wrong_inbox_account_or_token_is_not_held_against_the_lead(service, chatwoot):
    with pytest.raises(AccountFault, match="no inbox 99"):
        send(chatwoot, inbox_id=99)
    with pytest.raises(AccountFault, match="no such account"):
        send(Chatwoot(service.url, 99, service.token))
    with pytest.raises(AccountFault, match="401"):
        send(Chatwoot(service.url, service.account_id, "wrong"))


def test_a_lost_answer_is_sent_once_and_can_be_found_by_our_id(service, chatwoot):
    conversation_id = chatwoot.open_conversation(SPELLINGS, "Ana", BRIDGE)
    service.fail("lost_reply")
    with pytest.raises(NoAnswer):
        chatwoot.send(conversation_id, "Oi", "t-81")
    assert len(service.sent) == 1
    assert [message.correlation_id for message in chatwoot.messages(conversation_id)] == ["t-81"]


@pytest.mark.parametrize(
    ("fault", "meaning"),
    [
        ("throttle", NotNow),
        ("error", NoAnswer),
        (json_response({"error": "undefined method"}, 422), NoAnswer),
        (json_response({"message": "Inválido", "attributes": ["content"]}, 422), Refused),
        (json_response({"error": "not found"}, 404), Gone),
        (text_response("<h1>Not Found</h1>", 404), AccountFault),
        (text_response("<h1>Welcome to nginx</h1>", 200), NoAnswer),
        (json_response({"id": None}), NoAnswer),
    ],
)
def test_what_each_answer_to_a_send_means(service, chatwoot, fault, meaning):
    service.fail(fault)
    with pytest.raises(meaning):
        chatwoot.send(1, "Oi", "t-81")
    assert len(service.requests) == 1


@pytest.mark.parametrize("text", [" ", "x" * 4097])
def test_text_that_would_not_arrive_as_written_is_never_posted(service, chatwoot, text):
    with pytest.raises(Refused):
        chatwoot.send(1, text, "t-81")
    with pytest.raises(Refused):
        chatwoot.send(1, "Oi", "t-81", Template("guia", parameters=("Ana", text)))
    assert service.requests == []


@pytest.mark.parametrize(
    ("text", "arrives"),
    [
        ("caixa d`água e d`ouro", "caixa d’água e d’ouro"),
        ("{{{contact.name}}} {% raw %}", "{ { {contact.name}}} { % raw %}"),
        ("https://example.com/d'agua?q={{1}}`", "https://example.com/d%27agua?q=%7B%7B1%7D%7D%60"),
    ],
)
def test_what_chatwoot_would_rewrite_is_made_harmless(service, chatwoot, official, text, arrives):
    chatwoot.send(chatwoot.open_conversation([PHONE], "Ana", BRIDGE), text, "t-81")
    send(chatwoot, inbox_id=official, template=Template("guia", parameters=("Ana", text)))

    assert [message.text for message in service.sent] == [
        arrives,
        f"Oi, Ana! Saiu um guia sobre {arrives}, quer ver?",
    ]


def test_a_hidden_numbers_id_is_not_taken_for_a_phone(service):
    service.subscribe("https://example.com/hook")
    service.reply(PHONE, "SAIR", hidden=True)

    message = parse_webhook(service.take_webhooks()[0].body)

    assert (message.text, message.phone) == ("SAIR", None)


def test_a_parameter_that_chatwoot_would_cut_is_refused(chatwoot):
    with pytest.raises(Refused, match="1000"):
        chatwoot.send(1, "Oi", "t-81", Template("guia", parameters=("x" * 1001,)))


def test_parameters_keep_their_apostrophes_and_lose_their_line_breaks(service, chatwoot, official):
    message = send(
        chatwoot, inbox_id=official, template=Template("guia", parameters=("Ana", "caixas\n\td'água"))
    )
    assert service.sent[0].text == "Oi, Ana! Saiu um guia sobre caixas d’água, quer ver?"
    assert read_status(as_listed(chatwoot, message)).verdict is Verdict.DELIVERED


def test_named_parameters(service, chatwoot, official):
    service.add_template(official, "novo", "Oi, {{nome}}!")
    send(chatwoot, inbox_id=official, template=Template("novo", parameters={"nome": "Ana"}))
    assert service.sent[0].text == "Oi, Ana!"


def test_metas_code_is_read_from_an_early_and_from_a_late_failure(service, chatwoot, official):
    service.meta_refuses(131050)
    assert as_listed(chatwoot, send(chatwoot, inbox_id=official, template=TEMPLATE)).error_code == 131050
    service.leave_whatsapp(PHONE)
    assert as_listed(chatwoot, send(chatwoot, inbox_id=official, template=TEMPLATE)).error_code == 131026


def test_free_text_on_an_official_inbox_pauses_the_sender(chatwoot, official):
    assert read_status(as_listed(chatwoot, send(chatwoot, inbox_id=official))).verdict is Verdict.PAUSE_SENDER


def test_a_bridge_timeout_is_not_a_failure(service, chatwoot):
    service.bridge_times_out()
    message = as_listed(chatwoot, send(chatwoot))
    assert (message.status, read_status(message).failed, len(service.sent)) == ("failed", False, 1)


def test_a_bridge_reports_its_failure_in_a_private_note(service, chatwoot):
    service.leave_whatsapp(PHONE)
    ours, note = chatwoot.messages(send(chatwoot).conversation_id)
    assert (ours.status, note.private) == ("sent", True)
    assert read_bridge_note(note.text).verdict is Verdict.UNDELIVERABLE


def test_every_message_after_an_id_is_listed_however_many_there_are(service, chatwoot):
    ours = send(chatwoot)
    replies = [service.reply(PHONE, str(number)) for number in range(230)]
    listed = chatwoot.messages(ours.conversation_id, after=ours.id)
    assert [message.id for message in listed] == replies
    assert {(message.incoming, message.phone) for message in listed} == {(True, PHONE)}


def test_an_odd_listing_is_not_taken_for_an_empty_conversation(service, chatwoot):
    service.fail(json_response({"meta": {}}), on="GET")
    with pytest.raises(NoAnswer):
        chatwoot.messages(1)


def test_inboxes_show_their_templates_and_not_metas_token(chatwoot, official):
    inboxes = chatwoot.inboxes()
    assert [inbox.id for inbox in inboxes if inbox.official] == [official]
    assert [(template.name, template.status) for template in inboxes[-1].templates] == [("guia", "approved")]
    assert "meta-sandbox-token" not in repr(inboxes)


@pytest.mark.parametrize(("phone", "text"), [(PHONE, "Sair"), (SHORT, None)])
def test_a_reply_arrives_with_the_phone_that_wrote(service, chatwoot, phone, text):
    send(chatwoot)
    service.subscribe("http://127.0.0.1/hook")
    service.reply(phone, text)
    reply = parse_webhook(service.take_webhooks()[-1].body)
    assert (reply.incoming, reply.private, reply.phone, reply.text) == (True, False, phone, text or "")


def test_a_reply_from_a_contact_without_a_phone_is_placed_by_its_identifier(service):
    service.subscribe("http://127.0.0.1/hook")
    service.reply(PHONE, "Sair")
    event = service.take_webhooks()[-1].json
    event["conversation"]["meta"]["sender"] |= {
        "phone_number": None,
        "identifier": "553187650001@s.whatsapp.net",
    }
    assert parse_webhook(json.dumps(event)).phone == SHORT


def test_a_webhook_does_not_borrow_the_status_of_a_later_message(service, chatwoot, official):
    first = send(chatwoot, inbox_id=official, template=TEMPLATE)
    send(chatwoot, inbox_id=official, template=TEMPLATE)
    service.subscribe("http://127.0.0.1/hook")
    service.report_status(first.id, "failed", 131049)
    update = parse_webhook(service.take_webhooks()[-1].body)
    assert (update.id, update.status, update.error_code) == (first.id, "failed", 131049)
    assert update.correlation_id == "t-81"


@pytest.mark.parametrize(
    "event", [{"event": "conversation_created"}, {"event": "message_created", "message_type": "activity"}]
)
def test_other_events_are_no_message(event):
    assert parse_webhook(json.dumps(event)) is None


@pytest.mark.parametrize("body", [b"", b"{}", b'{"event": "message_created", "message_type": "incoming"}'])
def test_a_malformed_webhook_is_unreadable(body):
    with pytest.raises(Unreadable):
        parse_webhook(body)


def test_a_signature_covers_the_body_and_the_time(service, clock):
    service.subscribe("http://127.0.0.1/hook")
    service.reply(PHONE, "Olá")
    (hook,) = service.take_webhooks()
    genuine = {
        "secret": service.webhook_secret,
        "body": hook.body,
        "timestamp": hook.headers["x-chatwoot-timestamp"],
        "signature": hook.headers["x-chatwoot-signature"],
        "now": clock.now(),
    }
    assert verify_signature(**genuine)
    for change in (
        {"secret": "other"},
        {"secret": ""},
        {"body": hook.body + b" "},
        {"timestamp": str(int(genuine["timestamp"]) + 1)},
        {"timestamp": None},
        {"signature": None},
        {"signature": "sha256=é"},
        {"now": clock.now() + timedelta(minutes=6)},
    ):
        assert not verify_signature(**genuine | change), change
