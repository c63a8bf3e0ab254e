"""Each rule of the sending core, shown in nurture and in the wallet."""

from itertools import permutations

from infinito.sending.evidence import Verdict, outranks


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
    chatwoot.account.by_phone[service.phone].phone_number = "+5521999990000"
    chatwoot.reply(service.phone, "SAIR")
    service.world.settle()

    assert service.is_suppressed()


def test_a_number_that_is_not_on_whatsapp_is_given_up_and_its_sender_is_not_blamed(service):
    service.start("whatsapp")
    service.world.chatwoot.leave_whatsapp(service.phone)
    for _ in range(service.misses):
        service.send()

    assert service.is_suppressed()
    assert not any(
        sender["pause_reason"] for sender in service.world.api("GET", service.senders_path)["items"]
    )


def test_a_stray_query_parameter_on_a_change_is_refused(service):
    sender = service.world.api("GET", service.senders_path)["items"][0]
    key = service.world.operator_key if service.name == "nurture" else service.world.wallet_admin_key

    answer = service.world.request("POST", f"{service.senders_path}/{sender['id']}/pause?dry_run=1", key=key)

    assert (answer.status, answer.json()["errors"][0]["field"]) == (422, "dry_run")
