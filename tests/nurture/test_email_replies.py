import json
import re
from base64 import b64decode, b64encode

import pytest

from tests.nurture.test_replies import WHATSAPP_ONLY, replies, tasks, to_owner


@pytest.fixture
def mailed(world):
    world.start()
    world.work("2027-01-04")
    world.ours, world.owner = world.messages[0].headers["Reply-To"].split(", ")
    return world


def answer(world, text=None, *, address=None, raw=None, **more):
    body = {"text": text} if raw is None else {"raw": b64encode(raw).decode()}
    world.api(
        "POST",
        "/sandbox/inbound",
        {"type": "email_reply", "address": address or world.email(1), **body, **more},
    )


def attachments(world):
    return world.ses.requests[-1].json["Content"]["Simple"].get("Attachments", [])


def test_an_interested_reply_is_with_its_owner_within_five_minutes(mailed):
    answer(mailed, "Tenho interesse, me liga")
    mailed.ticks()
    (reply,) = replies(mailed)
    assert (reply["person_id"], reply["text"], reply["intent"]) == (
        1,
        "Tenho interesse, me liga",
        "interested",
    )
    assert "me liga" in tasks(mailed)[0]["note"]
    assert [(notice.to, notice.headers["Reply-To"]) for notice in to_owner(mailed)] == [
        (mailed.owner, mailed.email(1))
    ]


def test_a_reply_is_forwarded_only_when_it_left_the_owner_out_and_never_with_a_virus(mailed):
    answer(mailed, "Obrigado!")
    assert to_owner(mailed) == []
    answer(mailed, "Recebido", to=mailed.ours)
    assert b"In-Reply-To" in b64decode(attachments(mailed)[0]["RawContent"])
    answer(mailed, "Obrigado de novo", to=mailed.ours, verdicts={"virus": "FAIL"})
    assert "vírus" in to_owner(mailed)[-1].text and not attachments(mailed)
    answer(mailed, raw=b"Subject: Re: x\n\nOk\n\n" + b"> x\n" * 2_000_000, to=mailed.ours)
    assert "não pôde ser anexada" in to_owner(mailed)[-1].text
    assert (len(to_owner(mailed)), len(replies(mailed))) == (3, 4)


def test_the_mailto_address_unsubscribes_although_a_machine_writes_to_it(mailed):
    address = re.search("<mailto:(.*)>", mailed.messages[0].headers["List-Unsubscribe"])[1]
    answer(mailed, raw=b"Auto-Submitted: auto-generated\n\n", to=address)
    mailed.sync()
    assert (mailed.consent(), replies(mailed), mailed.buckets.objects["mail"]) == (WHATSAPP_ONLY, [], {})


def unsubscribe_from_an_erased_message(mailed, **how):
    """Lead 1 is erased, and lead 2 goes on at the same address."""
    address = re.search("<mailto:(.*)>", mailed.messages[0].headers["List-Unsubscribe"])[1]
    mailed.pipedrive.put_people([mailed.person(2, email=mailed.email(1))])
    mailed.ignite()
    mailed.api("DELETE", "/api/leads/1")
    mailed.api("POST", "/api/leads/2/lift", {"channel": "email", "why": "É outra pessoa."})
    answer(mailed, raw=b"Auto-Submitted: auto-generated\n\n", to=address, **how)
    mailed.sync()


def test_the_mailto_address_of_an_erased_message_unsubscribes_its_sender(mailed):
    unsubscribe_from_an_erased_message(mailed)
    assert (mailed.reason(2), mailed.consent(2), replies(mailed)) == ("opted_out", WHATSAPP_ONLY, [])


@pytest.mark.parametrize(
    ("subject", "reason"),
    [
        ("RES: [EXTERNO] Novas regras do PROCON", None),
        ("Re: Novas regras do Procon - me tirem da lista", "opted_out"),
        ("Joao nao trabalha mais aqui", "wrong_person"),
        ("Nao quero", "awaiting_decision"),
    ],
)
def test_only_what_the_lead_added_to_our_subject_is_read(mailed, subject, reason):
    mailed.rows("UPDATE touches SET subject = 'Novas regras do Procon' WHERE state = 'sent'")
    answer(mailed, raw=f"Subject: {subject}\n\nObrigado".encode())
    assert mailed.reason() == reason


@pytest.mark.parametrize("subject", ["PARAR", "Sair"])
def test_a_stop_word_is_heard_though_our_subject_contains_it(mailed, subject):
    mailed.rows("UPDATE touches SET subject = 'Como se preparar para sair do vermelho' WHERE state = 'sent'")
    answer(mailed, raw=f"Subject: {subject}\n\n".encode())
    assert mailed.reason() == "opted_out"


def test_a_request_in_the_subject_alone_is_heard(mailed):
    answer(mailed, raw=b"Subject: Remover\n\n")
    assert mailed.reason() == "opted_out"


def test_without_a_token_it_takes_our_message_id_or_a_proven_sender_to_match(world):
    world.start(world.person(1), world.person(2), world.person(3), rollout={"shadow": True})
    forged = f"resposta-{'a' * 40}@respostas.example.com"
    answer(world, "Sair", address=world.email(2), to=forged)
    answer(world, "Sair", address=world.email(3), to=forged, verdicts={"dmarc": "FAIL"})
    assert [(reply["person_id"], reply["needs_decision"]) for reply in replies(world)] == [
        (None, True),
        (2, False),
    ]
    assert [world.reason(n) for n in (1, 2, 3)] == [None, "opted_out", "awaiting_decision"]


@pytest.mark.parametrize(
    ("intent", "reason"), [("stop", "opted_out"), ("wrong_person", "wrong_person"), ("other", None)]
)
def test_a_decision_on_an_unproven_senders_mail_acts_on_their_address(world, intent, reason):
    world.start(rollout={"shadow": True})
    answer(
        world, "Sair", address=world.email(1), to="contato@respostas.example.com", verdicts={"dmarc": "FAIL"}
    )
    path = f"/api/replies/{replies(world)[0]['id']}/decide"
    both = world.request("POST", path, {"intent": "stop", "every_channel": True}, key=world.operator_key)
    world.api("POST", path, {"intent": intent})
    assert (both.status, world.reason()) == (422, reason)


def test_a_reply_that_lost_its_token_is_matched_by_our_message_id(mailed):
    answer(mailed, "Obrigado", to="contato@respostas.example.com", verdicts={"dmarc": "GRAY"})
    assert replies(mailed)[0]["person_id"] == 1


def test_loops_owners_and_machines_start_nothing(mailed):
    answer(mailed, raw=b"X-Infinito-Notice: 1\n\nQuero um orcamento", to=mailed.ours)
    answer(mailed, "Segue o orçamento", address=mailed.owner, to=mailed.ours)
    answer(mailed, raw=b"Auto-Submitted: auto-replied\n\nQuero um orcamento", to=mailed.ours)
    mailed.ticks()
    assert [reply["intent"] for reply in replies(mailed)] == ["away"]
    assert (to_owner(mailed), tasks(mailed), mailed.reason()) == ([], [], None)


@pytest.mark.parametrize(
    "raw",
    [
        b"Precedence: bulk\n\nme tirem da lista ou vou ao Procon",
        b"\nBom dia.\nEste e-mail tem uso exclusivo para notas fiscais. Favor remover da lista.",
    ],
)
def test_a_request_under_a_machines_header_or_in_a_notice_stops_messages_and_is_shown(mailed, raw):
    answer(mailed, raw=raw)
    mailed.ticks()
    assert mailed.reason() == "awaiting_decision"
    assert "da lista" in tasks(mailed)[0]["note"]


def test_a_replys_markup_stays_text_in_the_task_and_the_alert(mailed):
    answer(mailed, "Quero um orçamento <img src=x> & <b>já</b>")
    mailed.ticks()
    for html in (tasks(mailed)[0]["note"], to_owner(mailed)[0].html):
        assert "&lt;img src=x&gt; &amp; &lt;b&gt;" in html and "<img" not in html


def test_a_broken_mail_goes_to_a_person_and_a_repeated_notice_changes_nothing(mailed):
    mailed.queues.hold("received_mail")
    answer(mailed, raw=b"\x00\xff not mail")
    answer(mailed, raw=b"")
    mailed.queues.repeat("received_mail")
    mailed.queues.send("received_mail", json.dumps({"mail": {"messageId": "AMAZON_SES_SETUP_NOTIFICATION"}}))
    mailed.queues.release("received_mail")
    mailed.settle()
    assert [reply["needs_decision"] for reply in replies(mailed)] == [True, True]
    assert mailed.queues.pending() == []


def test_raw_mail_goes_with_an_erasure_or_after_thirty_days(mailed):
    answer(mailed, "Obrigado")
    answer(mailed, "Quem é?", verdicts={"dmarc": "FAIL"}, address="outro@example.org")
    mailed.api("DELETE", "/api/leads/1")
    mailed.ticks()
    assert len(mailed.buckets.objects["mail"]) == 1
    mailed.work("2027-02-05", ticks=1)
    assert mailed.buckets.objects["mail"] == {}


@pytest.mark.parametrize("is_anothers_now", [False, True])
def test_an_erasure_takes_unmatched_mail_from_an_earlier_address(world, is_anothers_now):
    world.start()
    answer(world, "Obrigado", to="contato@respostas.example.com", verdicts={"dmarc": "FAIL"})
    world.work("2027-01-04")
    world.pipedrive.put_person(1, email="outra@example.com")
    world.sync()
    if is_anothers_now:
        world.pipedrive.put_people([world.person(2, email=world.email(1))])
        world.ignite()
    assert [reply["person_id"] for reply in replies(world)] == [None]
    world.api("DELETE", "/api/leads/1")
    world.ticks()
    assert len(replies(world)) == len(world.buckets.objects["mail"]) == is_anothers_now


def test_mail_from_an_erased_person_is_not_kept(mailed):
    mailed.api("DELETE", "/api/leads/1")
    for verdict in ("PASS", "FAIL"):
        answer(mailed, f"Obrigado {verdict}", verdicts={"dmarc": verdict})
    mailed.ticks()
    assert (replies(mailed), mailed.buckets.objects["mail"]) == ([], {})


def test_an_unproven_sender_at_an_erased_messages_mailto_address_waits_for_a_decision(mailed):
    unsubscribe_from_an_erased_message(mailed, verdicts={"dmarc": "FAIL"})

    assert mailed.reason(2) == "awaiting_decision"
    assert mailed.consent(2) != WHATSAPP_ONLY
