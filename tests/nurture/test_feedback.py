import base64
import json

import pytest


def tasks(world, person_id=1):
    return [
        activity for activity in world.pipedrive.person(person_id)["activities"] if activity["type"] == "task"
    ]


@pytest.mark.parametrize(
    ("feedback", "reason", "consent"), [("bounce", "hard_bounce", None), ("complaint", "complained", 395)]
)
def test_bounces_and_complaints_suppress_once_in_any_order(world, feedback, reason, consent):
    world.start()
    world.queues.hold("ses_events")
    world.ticks(2)
    world.ses.report(feedback, world.email(1))
    world.settle()
    for event in [*reversed(world.queues.lose("ses_events"))] * 2:
        world.queues.send("ses_events", event.body)
    world.queues.release("ses_events")
    world.work("2027-02-02")

    assert (len(world.messages), world.reason(), world.consent()) == (1, reason, consent)
    assert world.touches()[0]["delivery"] == {"bounce": "bounced", "complaint": "complained"}[feedback]
    reputation = world.api("GET", "/api/status")["reputation"]
    assert reputation["bounces"] + reputation["complaints"] == 1


def test_an_address_that_ses_did_not_even_try_is_suppressed_and_not_counted(world):
    world.start()
    world.ticks(2)
    world.ses.report("bounce", world.email(1), subtype="EmailValidationSuppressed")
    world.settle()

    assert (world.reason(), world.api("GET", "/api/status")["reputation"]["bounces"]) == ("hard_bounce", 0)


@pytest.mark.parametrize("way", ["link", "complaint"])
def test_leaving_by_an_old_email_covers_the_present_address_whatever_the_field_says(world, way):
    world.start()
    world.ticks(2)
    world.pipedrive.put_person(1, email="outra@example.com")
    world.sync()
    world.post_form(world.link()) if way == "link" else world.ses.report("complaint", world.email(1))
    world.ticks()
    world.pipedrive.put_person(1, consent=396)
    world.work("2027-02-02")

    assert (world.consent(), len(world.messages)) == (395, 1)


def test_a_new_address_after_a_bounce_is_written_to(world):
    world.start()
    world.ticks(2)
    world.ses.report("bounce", world.email(1))
    world.settle()
    world.pipedrive.put_person(1, email="certo@example.com")
    world.work("2027-02-02")

    assert [message.to for message in world.messages] == [world.email(1), "certo@example.com"]


def test_soft_bounces_are_counted_and_suppress_only_in_a_row(world):
    world.start(email={"soft_bounce_limit": 2})
    for bounces, reason in ((True, None), (False, None), (True, None), (True, "soft_bounces")):
        world.work_next()
        if bounces:
            world.ses.report("soft_bounce", world.email(1))
        assert world.reason() == reason


@pytest.mark.parametrize(("day", "pauses"), [("2026-12-06", [("email", "bounce_rate")]), ("2026-12-04", [])])
def test_the_bounce_rate_is_that_of_the_last_30_days(world, day, pauses):
    world.start()
    world.rows(f"INSERT INTO daily_counts VALUES ('{day}', 'email', 100), ('{day}', 'bounces', 5)")
    world.ticks()

    assert world.pauses() == pauses


def test_email_pauses_itself_before_ses_would_review_the_account(world):
    world.crowd(8)
    world.rows("INSERT INTO daily_counts VALUES ('2026-12-30', 'email', 95), ('2026-12-30', 'bounces', 3)")
    world.at("2027-01-04", "12:00")
    world.ticks()
    world.ses.report("bounce", world.messages[0].to)
    world.settle()
    assert (len(world.messages), world.pauses()) == (4, [])

    world.at("2027-01-04", "13:00")
    world.ticks(2)
    world.work("2027-01-04")
    assert (len(world.messages), world.pauses()) == (5, [("email", "bounce_rate")])
    assert world.metric("PausedProviders") == 1

    world.api("POST", "/api/resume", {"subject": "email"})
    world.ticks(2)
    assert (len(world.messages), world.pauses()) == (8, [])


@pytest.mark.parametrize(
    ("text", "stops"), [(" Páre! ", True), ("STOP", True), ("Vou sair agora, falo depois", False)]
)
def test_a_stop_word_opts_out_only_as_the_whole_message(world, text, stops):
    world.start(world.person(channels="both"))
    world.ticks(2)
    world.chatwoot.reply(world.phone(1).replace("+55119", "+5511"), text)  # without the ninth digit
    world.ticks()

    assert (world.consent(), world.reason(1, "whatsapp")) == ((394, "opted_out") if stops else (None, None))
    assert [task["done"] for task in tasks(world)] == [stops]


def test_a_reply_holds_both_channels_and_gives_the_owner_one_activity(world):
    world.start(world.person(channels="both"), cadence={"channel_gap_days": 0})
    world.ticks(2)
    world.at("2027-01-20", "10:00")
    world.pipedrive.fail("lost_reply", on="POST /api/v2/activities")
    for text in ("Tenho interesse <b>sim</b>", "Pode me ligar?"):
        world.chatwoot.reply(world.phone(1), text)
    world.ticks(3)

    (task,) = tasks(world)
    assert (task["owner_id"], task["done"]) == (78, False)
    assert "Tenho interesse &lt;b&gt;sim" in task["note"]
    world.work("2027-02-18")
    assert len(world.messages) == 2 + 2  # each reply was also mailed to the owner
    world.work("2027-02-19")
    assert len(world.messages) == 4 + 2


def test_an_automatic_reply_does_neither(world):
    world.start(world.person(channels="whatsapp"))
    world.ticks(2)
    world.chatwoot.reply(world.phone(1), "A Construtora agradece seu contato. Como podemos ajudar?")
    world.ticks()

    assert (world.lead()["held_until"], tasks(world)) == (None, [])
    assert [reply["nature"] for reply in world.lead()["replies"]] == ["automatic"]


@pytest.mark.parametrize("day", ["2027-01-04", "2027-01-25"])
def test_a_stop_word_whose_webhook_is_lost_is_found_before_the_next_send(world, day, no_daily_sweep):
    world.start(world.person(channels="whatsapp"))
    world.ticks(2)
    if day != "2027-01-04":
        world.work("2027-01-15")
    world.at(day, "18:00")
    world.chatwoot.reply(world.phone(1), "sair")
    world.lose_webhooks()
    world.work("2027-02-02", ticks=3)

    assert (len(world.messages), world.consent()) == (1, 394)


def test_a_reply_to_another_teams_inbox_is_not_ours(world):
    world.start(world.person(channels="whatsapp"))
    world.chatwoot.reply(world.phone(1), "cancelar", inbox_id=world.chatwoot.add_inbox("Suporte"))
    world.ticks()

    assert len(world.messages) == 1


def test_an_operator_records_an_email_reply_and_can_end_the_hold(world):
    world.start()
    world.ticks(2)
    world.at("2027-01-20", "10:00")
    lead = world.api("POST", "/api/leads/1/replies", {"text": "Me ligue em março."})
    world.ticks()
    assert (lead["held_until"], world.activities()[-1]["due_date"], len(tasks(world))) == (
        "2027-03-01",
        "2027-03-01",
        1,
    )

    world.api("POST", "/api/leads/1/resume")
    assert world.open_touch()["due_date"] == "2027-02-02"


def test_a_webhook_that_is_repeated_is_applied_once_and_one_that_is_not_authenticated_never(world):
    world.start(world.person(channels="whatsapp"))
    world.chatwoot.reply(world.phone(1), "Olá, quero saber mais")
    world.pipedrive.put_person(1, junk=True)
    (reply, *_), (edit, *_) = world.chatwoot.take_webhooks(), world.pipedrive.take_webhooks()
    wrong = {"authorization": "Basic " + base64.b64encode(f"x:{world.operator_key}".encode()).decode()}

    for hook in (reply, edit):
        assert world.request("POST", hook.url, body=hook.body, headers=wrong).status == 401
    assert (world.lead()["replies"], world.lead()["junk"]) == ([], False)

    assert all(world.answer(hook.request).ok for hook in (reply, reply, edit, edit))
    assert (len(world.lead()["replies"]), world.lead()["junk"]) == (1, True)
    malformed = world.request("POST", edit.url, body=json.dumps([]).encode(), headers=edit.request.headers)
    assert malformed.status == 422


def test_a_stop_word_from_the_number_we_wrote_to_reaches_the_lead(world):
    world.start(world.person(1, "whatsapp"))
    world.ticks(2)
    world.pipedrive.put_person(1, phone=world.phone(9))
    world.sync()
    world.chatwoot.reply(world.phone(1), "SAIR")
    world.ticks(2)
    world.work("2027-02-02")
    assert (len(world.messages), world.consent()) == (1, 394)


def test_the_secret_in_the_url_is_not_enough_once_signing_is_set_up(world):
    world.start(world.person(channels="whatsapp"))
    world.chatwoot.reply(world.phone(1), "Olá, quero saber mais")
    signed = world.chatwoot.take_webhooks()[0]

    unsigned = world.request("POST", f"/webhooks/chatwoot?secret={world.webhook_secret}", body=signed.body)

    assert (unsigned.status, world.lead()["replies"]) == (401, [])
    assert world.answer(signed.request).ok
