from datetime import timedelta

from tests.results.steps import click, holding_out, total


def says(world, person_id, text):
    reply = {"type": "whatsapp_reply", "address": world.phone(person_id), "text": text}
    world.api("POST", "/sandbox/inbound", reply)


def calls(world, query=""):
    return [(call["person_id"], call["why"]) for call in world.api("GET", f"/api/calls{query}")["items"]]


def test_the_list_has_the_interested_the_due_and_those_who_keep_clicking_and_nobody_who_said_stop(world):
    world.start(*(world.person(n, "whatsapp", owner_id=79 if n == 3 else 78) for n in range(1, 8)))
    world.work("2027-01-04", ticks=4)
    message = {n: next(each for each in world.messages if each.to == world.phone(n)) for n in range(1, 8)}
    for person_id in (1, 4, 5, 5, 6):
        click(world, message[person_id])
    says(world, 2, "Me liga dia 11/01, por favor")
    for person_id in (3, 6, 7):
        says(world, person_id, "Tenho interesse, pode mandar um orçamento?")
    says(world, 6, "Parem de me mandar mensagens ou vou ao Procon")
    says(world, 7, "Não tenho interesse, obrigado")
    world.at("2027-01-05", "10:00")
    for person_id in (1, 4, 6):
        click(world, message[person_id])
    says(world, 4, "Sair")
    assert calls(world) == [(3, "interested"), (1, "clicking")]
    assert (total(world)["replies"], total(world)["interested"]) == (4, 3)
    assert world.api("GET", "/api/results")["replies_by_intent"]["stop"] == 2

    world.work("2027-01-11")
    assert calls(world) == [(3, "interested"), (2, "later"), (1, "clicking")]
    assert calls(world, "?owner_id=79") == [(3, "interested")]
    (task,) = (each for each in world.pipedrive.person(3)["activities"] if not each["channel"])
    world.api("PATCH", f"/sandbox/activities/{task['id']}", {"done": True})
    world.api("POST", "/sandbox/activities", {"person_id": 1, "due_date": "2027-01-11", "done": True})
    assert calls(world) == [(2, "later")]


def test_no_kind_of_request_to_stop_leaves_someone_on_the_list(world):
    people = [world.person(n, "both") for n in range(1, 6)]
    world.start(*people, opt_out={"legacy_requests_per_day": 1}, cadence={"channel_gap_days": 0})
    world.work("2027-01-04", ticks=4)
    for person_id in range(1, 6):
        says(world, person_id, "Quero um orçamento")
    for person_id in (99, 1):  # the second is held
        world.post_form(f"/unsubscribe?pessoa_id={person_id}")
    world.api("POST", "/api/leads/2/opt-out", {"channel": "email"})
    world.ticks(2)
    world.pipedrive.put_person(2, email="outra@example.com")
    world.pipedrive.put_person(6, name="Ana", phone=world.phone(3), consent=397)
    unproven = {
        "address": world.email(4),
        "to": "contato@respostas.example.com",
        "verdicts": {"dmarc": "FAIL"},
    }
    world.api("POST", "/sandbox/inbound", {"type": "email_reply", "text": "Sair", **unproven})
    world.ticks(2)
    assert world.rows("SELECT consent FROM leads WHERE person_id = 6") == [{"consent": "none"}]
    assert calls(world) == [(5, "interested")]


def test_a_later_that_another_reply_overtook_does_not_come_back(world):
    world.start(world.person(1, "whatsapp"))
    world.work("2027-01-04")
    says(world, 1, "Me liga em setembro")
    says(world, 1, "Ele faleceu")
    world.api("POST", "/api/replies/2/decide", {"intent": "wrong_person"})
    world.at("2027-09-02", "10:00")
    assert calls(world) == []


def test_someone_held_out_who_writes_reaches_their_owner_and_stays_in_their_arm(world):
    world.start(world.person(1, "whatsapp"))
    world.work("2027-01-04")
    with holding_out(1):
        world.policy(control={"share": 0.2})
        world.work_next(1, "whatsapp")
    says(world, 1, "Quero um orçamento")
    world.ticks()
    assert (calls(world), world.reason(1, "whatsapp")) == ([(1, "interested")], "held_out")
    assert [each for each in world.pipedrive.person(1)["activities"] if not each["done"]]


def test_an_owner_is_mailed_their_list_once_each_business_morning_if_the_policy_says_so(world):
    world.start(world.person(1, "whatsapp"))
    world.work("2027-01-07")
    says(world, 1, "Quero um orçamento")

    def lists_by(moment):
        world.advance(moment, timedelta(hours=3))
        return [message for message in world.messages if (message.subject or "").startswith("Para ligar")]

    assert lists_by("2027-01-08T12:00") == []
    world.policy(results={"email_calls": True})
    friday, monday = lists_by("2027-01-11T18:00")
    assert (friday.subject, monday.subject) == (
        "Para ligar hoje, 08/01: 1 pessoa",
        "Para ligar hoje, 11/01: 1 pessoa",
    )
    assert all(part in monday.text for part in ("Marina Teles", "Quero um orçamento", "/person/1"))
