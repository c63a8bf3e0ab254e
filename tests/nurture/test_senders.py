"""The sender pool, and each transport's success, refusal, throttling and lost answer."""

from collections import Counter, defaultdict
from datetime import timedelta
from itertools import pairwise

import pytest

from infinito_tools.sandbox.loopback import text_response
from tests.links import article_of

TEMPLATES = {
    "with_link": {"name": "conteudo", "parameters": ["text", "link"]},
    "without_link": {"name": "conversa", "parameters": ["text"]},
}
SEND = r"POST .*/messages"


def only_sender(world, transport, **fields):
    for sender in world.api("GET", "/api/senders")["items"]:
        world.api("DELETE", f"/api/senders/{sender['id']}")
    return add_sender(world, transport, **fields)


def add_sender(world, transport, name="Novo", **fields):
    inbox_id = world.chatwoot.add_inbox(name, "official" if transport == "official" else "bridge")
    body = {"name": name, "transport": transport, "inbox_id": inbox_id, "warm_up": False, **fields}
    if transport == "official":
        world.chatwoot.add_template(
            inbox_id, "conteudo", "Novidade: {{1}} Leia: {{2}} Responda SAIR para parar."
        )
        world.chatwoot.add_template(inbox_id, "conversa", "Mensagem: {{1}} Responda SAIR para parar.")
        body["templates"] = TEMPLATES
    if transport == "make":
        body["hook_url"] = world.hook_url = world.make.add_scenario(inbox_id)
    return world.api("POST", "/api/senders", body)


def states(world, person_id=1):
    return [state for state, _ in world.states(person_id, "whatsapp")]


def sender_pauses(world):
    return [sender["pause_reason"] for sender in world.api("GET", "/api/senders")["items"]]


@pytest.fixture(params=["bridge", "official", "make"])
def transport(request, world):
    only_sender(world, request.param)
    world.start(world.person(channels="whatsapp"))
    return request.param


def fail(world, transport, fault, times=1):
    world.make.fail(fault, times) if transport == "make" else world.chatwoot.fail(fault, times, on=SEND)


def test_success(world, transport):
    world.ticks(2)

    (message,) = world.messages
    touch = world.touches(1, "whatsapp")[0]
    assert message.to == world.phone(1)
    assert article_of(world, message) == touch["link"]
    assert "SAIR" in message.text
    assert states(world) == ["sent", "scheduled"]
    assert [activity["done"] for activity in world.activities(1, "whatsapp")] == [True, False]


def test_refusal(world, transport):
    if transport == "make":
        world.make.fail(text_response("Bad request", 400))
    else:
        world.chatwoot.leave_whatsapp(world.phone(1))
    world.ticks(2)

    assert (world.messages, states(world)) == ([], ["failed", "scheduled"])
    assert world.lead()["contents"] == []


def test_throttling(world, transport):
    fail(world, transport, "throttle", 4)
    world.ticks(8)

    assert (len(world.messages), states(world)) == (1, ["sent", "scheduled"])
    assert world.api("GET", "/api/senders")["items"][0]["sent_today"] == 1


def test_a_lost_answer_is_settled_by_evidence_and_never_sent_again(world, transport):
    world.chatwoot.account.records.subscriptions.clear()
    fail(world, transport, "lost_reply")
    world.ticks(3)

    assert len(world.messages) == 1
    assert world.states(1, "whatsapp") == [("sent", "confirmed"), ("scheduled", "next_in_cadence")]


def test_a_message_that_chatwoot_never_saved_is_failed_after_three_days(world):
    world.start(world.person(channels="whatsapp"))
    fail(world, "bridge", "error")
    world.ticks(2)
    world.work("2027-01-06")
    assert states(world) == ["unknown", "scheduled"]

    world.work("2027-01-07")
    assert (world.messages, states(world)) == ([], ["failed", "scheduled"])


def test_a_call_that_only_prepares_is_simply_tried_again(world):
    world.start(world.person(channels="whatsapp"))
    world.chatwoot.fail("lost_reply", on="POST .*/conversations$")
    world.ticks(3)

    assert (len(world.messages), states(world)) == (1, ["sent", "scheduled"])


def test_with_more_due_than_six_senders_carry_each_sends_30_and_the_rest_go_next_day(world):
    world.crowd(190, "whatsapp")
    world.rows("UPDATE touches SET due_date = '2027-01-04', activity_due_date = due_date")
    world.rows("UPDATE touches SET next_look_at = '2027-01-04 08:00-03'")
    world.at("2027-01-04", "14:30")
    world.advance("2027-01-04T18:30")

    assert list(Counter(message.sender for message in world.messages).values()) == [30] * 6
    times = defaultdict(list)
    for message in world.messages:
        times[message.sender].append(message.at)
    assert all(b - a >= timedelta(seconds=120) for each in times.values() for a, b in pairwise(each))

    world.work("2027-01-05", ticks=3)
    assert sorted(message.to for message in world.messages) == [world.phone(n) for n in range(1, 191)]


def test_a_new_number_warms_up(world):
    only_sender(world, "bridge", warm_up=True, spacing_seconds=0)
    world.crowd(22, "whatsapp")
    sent = []
    for day in ("2027-01-04", "2027-01-05", "2027-01-06"):
        world.work(day)
        sent.append(len(world.messages))

    assert sent == [5, 10, 20]


def test_a_warm_up_counts_only_the_days_on_which_the_number_sent(world):
    only_sender(world, "bridge", warm_up=True, spacing_seconds=0)
    world.at("2027-02-01", "09:00")
    world.crowd(6, "whatsapp")
    caps = []
    for day in ("2027-02-01", "2027-02-22", "2027-03-01"):
        world.work(day)
        caps.append(world.api("GET", "/api/senders")["items"][0]["cap_today"])

    assert (caps, len(world.messages)) == ([5, 5, 10], 6)


def test_an_owners_leads_prefer_their_number_and_others_leave_it(world):
    world.start(world.person(1, "whatsapp", owner_id=78), world.person(2, "whatsapp", owner_id=77))
    only_sender(world, "bridge", name="Dela", owner_id=78)
    add_sender(world, "bridge", name="Equipe")
    add_sender(world, "bridge", name="Outra", owner_id=78)
    world.work("2027-01-04", ticks=3)

    assert {message.to: message.sender for message in world.messages}[world.phone(2)] == "Equipe"
    assert {message.to: message.sender for message in world.messages}[world.phone(1)] != "Equipe"


def test_an_inbox_can_be_corrected_but_only_to_one_that_exists(world):
    path = f"/api/senders/{world.api('GET', '/api/senders')['items'][0]['id']}"
    assert world.request("PATCH", path, {"inbox_id": 99}, key=world.operator_key).status == 422

    inbox_id = world.chatwoot.add_inbox("Certa")

    assert world.api("PATCH", path, {"inbox_id": inbox_id})["inbox_id"] == inbox_id


def test_a_lead_keeps_a_paused_sender_for_two_business_days(world):
    world.start(world.person(channels="whatsapp"))
    world.ticks(2)
    world.at("2027-02-01", "12:00")
    world.api("POST", f"/api/senders/{world.touches(1, 'whatsapp')[0]['sender_id']}/pause")

    world.work("2027-02-02")
    assert world.states(1, "whatsapp")[-1] == ("scheduled", "sender_paused")
    world.work("2027-02-03")
    assert len({message.sender for message in world.messages}) == 2


def test_three_failure_notes_in_a_row_pause_a_bridge_until_an_operator_resumes(world):
    sender = only_sender(world, "bridge")
    world.crowd(5, "whatsapp")
    world.chatwoot.inboxes[sender["inbox_id"]].connected = False
    world.work("2027-01-04", ticks=5)
    assert (sender_pauses(world), world.metric("PausedProviders")) == (["too_many_failures"], 1)

    world.chatwoot.inboxes[sender["inbox_id"]].connected = True
    world.api("POST", f"/api/senders/{sender['id']}/resume")
    world.ticks(3)
    assert len(world.messages) == 2


def test_a_missing_inbox_pauses_its_sender_alone(world):
    world.crowd(6, "whatsapp")
    del world.chatwoot.inboxes[1]
    world.work("2027-01-04", ticks=3)

    assert (len(world.messages), world.pauses()) == (6, [])
    assert sender_pauses(world) == ["account_fault", *[None] * 5]


def test_official_numbers_share_metas_limit(world):
    only_sender(world, "official")
    add_sender(world, "official", name="Outro")
    world.crowd(5, "whatsapp", whatsapp={"official_limit": 3})
    world.work("2027-01-04", ticks=4)
    world.at("2027-01-05", "12:00")
    world.ticks(2)
    assert len(world.messages) == 3

    world.work("2027-01-05", ticks=4)
    assert len(world.messages) == 5


@pytest.mark.parametrize(
    ("code", "consent", "pause"), [(131050, 394, None), (131048, None, "account_fault"), (131049, None, None)]
)
def test_metas_codes(world, code, consent, pause):
    only_sender(world, "official")
    world.start(world.person(channels="whatsapp"))
    world.chatwoot.meta_refuses(code)
    world.ticks(2)

    assert (states(world)[0], world.consent(), sender_pauses(world)) == ("failed", consent, [pause])


def test_make_waits_for_the_activity_and_has_one_unconfirmed_send_at_a_time(world):
    only_sender(world, "make", spacing_seconds=0)
    scenario = world.make.scenario(world.hook_url)
    scenario.active = False
    world.pipedrive.fail("throttle", 1000, on="POST /api/v2/activities")
    world.crowd(2, "whatsapp")
    world.work("2027-01-04")
    assert world.states(1, "whatsapp") == [("ready", "awaiting_activity")]

    world.pipedrive.recover()
    world.ticks(3)
    assert (len(scenario.queue), states(world, 1), states(world, 2)) == (1, ["sending"], ["ready"])

    world.ticks(6)
    assert states(world, 1) == ["unknown", "scheduled"]
    scenario.active = True
    world.ticks(2)
    assert len(world.messages) == 2
    assert states(world, 1) == states(world, 2) == ["sent", "scheduled"]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"name": "A"}, "inbox_id"),
        ({"name": "A", "inbox_id": 1}, "inbox_id"),
        ({"name": "A", "inbox_id": 50}, "inbox_id"),
        ({"name": "Vendas1", "inbox_id": 50}, "name"),
        ({"name": "A", "inbox_id": 50, "transport": "official"}, "templates"),
        ({"name": "A", "transport": "make", "hook_url": "ftp://x"}, "hook_url"),
        ({"name": "A", "inbox_id": 50, "daily_cap": 0}, "daily_cap"),
    ],
)
def test_a_bad_sender_is_refused_by_field(world, body, field):
    answer = world.request("POST", "/api/senders", body, key=world.operator_key)

    assert [error["field"] for error in answer.json()["errors"]] == [field]
    assert len(world.api("GET", "/api/senders")["items"]) == 6


@pytest.mark.parametrize(("kind", "is_cleared"), [("make", True), ("bridge", False)])
def test_an_inbox_can_be_taken_only_from_a_sender_that_needs_none(world, kind, is_cleared):
    path = f"/api/senders/{only_sender(world, kind)['id']}"
    world.api("PATCH", path, {"inbox_id": world.chatwoot.add_inbox("Outra", "bridge")})

    assert (world.api("PATCH", path, {"inbox_id": None})["inbox_id"] is None) == is_cleared
