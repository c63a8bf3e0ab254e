"""Each rule of the sending core, shown in nurture and in the wallet."""

from datetime import timedelta
from itertools import permutations

import pytest

from infinito.providers.chatwoot import Chatwoot
from infinito.sending.evidence import Verdict, outranks
from tests.nurture.test_senders import only_sender


def test_the_strongest_report_prevails_in_any_order():
    for order in permutations([Verdict.SAVED, Verdict.INCONCLUSIVE, Verdict.REFUSED, Verdict.DELIVERED]):
        known = None
        for verdict in order * 2:
            known = verdict if outranks(verdict, known) else known
        assert known is Verdict.DELIVERED


def test_a_doubt_does_not_reopen_what_an_operator_settled():
    assert not outranks(Verdict.INCONCLUSIVE, None, settled=True)
    assert outranks(Verdict.DELIVERED, None, settled=True)


def test_each_service_keeps_its_own_number_of_soft_bounces(service):
    service.start("email")
    for _ in range(service.misses):
        assert not service.is_suppressed()
        service.send()
        service.world.ses.report("soft_bounce", service.world.messages[0].to)
        service.world.settle()

    assert service.is_suppressed()


def test_a_late_delivered_reverses_a_failure_and_a_later_failure_does_not_undo_it(service):
    service.start("whatsapp")
    service.send()
    seen = []
    for status, code in (("failed", 130472), ("delivered", None), ("failed", 130472)):
        service.world.chatwoot.report_status(service.world.messages[0].provider_id, status, code)
        service.world.settle()
        seen.append(service.states()[0])

    assert seen == ["failed", "sent", "sent"]


def test_a_reply_is_matched_by_its_conversation_after_the_contacts_phone_was_edited(service):
    service.start("whatsapp")
    service.send()
    chatwoot = service.world.chatwoot
    chatwoot.edit_phone(service.phone, "+5521999990000")
    chatwoot.reply(service.phone, "SAIR")
    service.world.settle()

    assert service.is_suppressed()


@pytest.mark.parametrize(("webhook", "new_conversation"), [(True, False), (False, False), (False, True)])
def test_a_stop_is_heard_in_the_inbox_that_a_sender_had_before(service, webhook, new_conversation):
    service.start("whatsapp")
    service.send()
    world = service.world
    for sender in world.api("GET", service.senders_path)["items"]:
        if sender["inbox_id"]:
            inbox_id = world.chatwoot.add_inbox(f"Nova {sender['name']}", "bridge")
            world.api("PATCH", f"{service.senders_path}/{sender['id']}", {"inbox_id": inbox_id})
    service.stop_watching()

    world.chatwoot.reply(service.phone, "SAIR", webhook=webhook, new_conversation=new_conversation)
    world.settle()
    assert service.is_suppressed() == webhook
    if not webhook:
        service.send()

    assert (len(world.messages), service.is_suppressed()) == (1, True)


def test_a_note_about_an_agents_message_does_not_fail_ours(service):
    service.start("whatsapp")
    service.send()
    chatwoot = service.world.chatwoot
    (conversation,) = chatwoot.account.records.conversations.values()
    chatwoot.inboxes[conversation.inbox_id].connected = False

    Chatwoot(chatwoot.url, chatwoot.account_id, chatwoot.token).send(conversation.id, "Posso ligar?", "")
    service.world.settle()
    service.stop_watching()

    assert service.states()[0] == "sent"


def test_a_number_that_is_not_on_whatsapp_is_given_up_and_its_sender_is_not_blamed(service):
    service.start("whatsapp")
    service.world.chatwoot.leave_whatsapp(service.phone)
    for _ in range(service.misses):
        service.send()

    assert service.is_suppressed()
    assert not service.is_a_sender_paused()


@pytest.mark.parametrize("service", ["nurture"], indirect=True)
def test_template_syntax_arrives_as_text_through_make_too(service):
    only_sender(service.world, "make")
    service.world.policy(messages={"company": "Caixa d`Água"})
    service.start("whatsapp")
    service.send()

    assert "— Equipe Caixa d’Água" in service.world.messages[0].text


def test_an_unknown_query_parameter_on_a_change_is_refused(service):
    sender = service.world.api("GET", service.senders_path)["items"][0]
    key = service.world.operator_key if service.name == "nurture" else service.world.wallet_admin_key

    answer = service.world.request("POST", f"{service.senders_path}/{sender['id']}/pause?dry_run=1", key=key)

    assert (answer.status, answer.json()["errors"][0]["field"]) == (422, "dry_run")


@pytest.mark.parametrize("spelling", ["without the ninth digit", "edited"])
def test_a_stop_in_a_new_conversation_whose_webhook_is_lost_is_read_before_the_next_send(
    service, spelling, no_daily_sweep
):
    service.start("whatsapp")
    service.send()
    phone = service.phone if spelling == "edited" else service.phone[:5] + service.phone[6:]
    if spelling == "edited":
        service.world.chatwoot.edit_phone(phone, "+5521999990000")
    service.stop_watching()
    service.control(
        "inbound", type="whatsapp_reply", address=phone, text="Sair", webhook=False, conversation="new"
    )
    service.send()

    assert (len(service.world.messages), service.is_suppressed()) == (1, True)


@pytest.mark.parametrize(
    ("error", "states"),
    [("502 Bad Gateway", ["unknown"] * 3), ("Hostname 'evolution' has no public ip addresses", ["failed"])],
)
def test_a_message_that_chatwoot_marks_failed_is_never_sent_and_its_sender_pauses(service, error, states):
    service.start("whatsapp")
    service.control("faults", provider="chatwoot", fault="failed", error=error, times=8)
    for _ in states:
        assert not service.is_a_sender_paused()
        service.send()

    assert (service.states()[: len(states)], service.world.messages) == (states, [])
    assert service.is_a_sender_paused()


def test_a_message_that_a_rate_limit_turns_back_goes_later_and_once(service):
    service.start("whatsapp")
    service.control("faults", provider="chatwoot", fault="failed", error="(#130429) Rate limit hit")
    service.send()
    assert service.world.messages == []

    service.world.advance("2027-01-06T18:00", timedelta(hours=2))

    assert len(service.world.messages) == 1
    assert "sent" in service.states()


@pytest.mark.parametrize("status", ["5.1.1", "5.4.4"])
def test_a_transient_bounce_that_says_the_address_is_gone_suppresses_it_even_after_a_delivery(
    service, status
):
    service.start("email")
    service.send()
    address = service.world.messages[0].to
    service.control("inbound", type="soft_bounce", address=address, status="4.2.2")
    assert not service.is_suppressed()

    service.control("inbound", type="soft_bounce", address=address, status=status)

    assert service.is_suppressed()


def test_an_email_with_no_answer_and_no_event_stays_unknown_and_is_not_sent_again(service):
    service.start("email")
    service.control("faults", provider="ses", fault="lost_evidence")
    service.send()
    service.world.advance("2027-01-05T18:00", timedelta(hours=4))

    assert (service.states()[0], len(service.world.messages)) == ("unknown", 1)


def test_a_bridges_note_fails_a_message_that_was_posted_long_after_its_claim(service):
    service.start("whatsapp")
    chatwoot = service.world.chatwoot

    def hold_up(request):
        if request.method == "POST" and request.path.endswith("/messages"):
            service.world.clock.advance(minutes=50)
            for inbox in chatwoot.inboxes.values():
                inbox.connected = False

    chatwoot.before_request = hold_up
    service.send()
    service.world.settle()

    assert (service.world.messages, service.states()[0]) == ([], "failed")
