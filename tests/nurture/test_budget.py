"""Whatever else spends Pipedrive's tokens, the day's touches go."""

from datetime import timedelta

import pytest

from infinito.nurture.rules.crm_budget import Spending, Urgency, WorkLeft, may_spend
from infinito.nurture.rules.crm_policy import PipedrivePolicy
from infinito.nurture.store import refreshes
from infinito_tools.sandbox.loopback import json_response

SWITCHBOARD = "+5511987650000"
TUESDAY = "2027-01-05"
REFUSAL = json_response({"success": False}, 400)


def spent_by(world, action):
    before = world.pipedrive.budget.by_operation.copy()
    action()
    return world.pipedrive.budget.by_operation - before


def start_with_a_budget(world, people, tokens):
    """Five e-mails are booked for Tuesday, which has just begun. Monday's five have gone."""
    world.start(*people, ignition={"per_day": {"email": 5}, "horizon_days": 2})
    world.work("2027-01-04")
    world.at(TUESDAY, "00:05")
    world.sync()
    world.policy(pipedrive={"daily_tokens": tokens})


def assert_tuesdays_touches_go(world):
    world.at(TUESDAY, "08:00")
    world.advance(timedelta(hours=10), step=timedelta(hours=1))
    emails = [message for message in world.messages if message.channel == "email"]
    assert [str(message.at.date()) for message in emails].count(TUESDAY) == 5
    assert all(world.activities(person_id)[0]["done"] for person_id in range(6, 11))
    assert world.pauses() == []


def test_a_switchboard_that_says_stop_costs_one_write_a_person_and_no_send(world):
    colleagues = [world.person(n, "whatsapp", phone=SWITCHBOARD) for n in range(101, 141)]
    start_with_a_budget(world, [*map(world.person, range(1, 11)), *colleagues], tokens=200)

    world.chatwoot.reply(SWITCHBOARD, "SAIR")
    spent = spent_by(world, world.sync)

    assert {world.consent(person["id"]) for person in colleagues} == {394}
    assert 200 < spent.total() < 8 * len(colleagues)
    assert len(world.rows("SELECT 1 FROM crm_cues")) <= len(colleagues) + 1
    assert_tuesdays_touches_go(world)


def test_a_bulk_edit_of_a_field_that_we_never_read_costs_nothing(world):
    start_with_a_budget(world, map(world.person, range(1, 121)), tokens=200)

    region = {"id": 9200, "key": "7" * 40, "name": "regiao", "field_type": "varchar", "options": None}
    world.pipedrive.account.person_fields.append(region)

    for person_id in range(1, 121):
        world.pipedrive.edit_person(person_id, custom_fields={region["key"]: "Sul"})

    assert spent_by(world, world.settle) == {}
    assert_tuesdays_touches_go(world)


def test_a_bulk_edit_of_a_field_that_we_read_leaves_the_sends_their_share(world):
    start_with_a_budget(world, map(world.person, range(1, 161)), tokens=200)

    for person_id in range(1, 161):
        world.pipedrive.put_person(person_id, job_title="Compradora")
        world.settle()

    assert_tuesdays_touches_go(world)
    world.at("2027-01-06", "00:05")
    world.sync()
    assert world.rows("SELECT DISTINCT job_title FROM leads") == [{"job_title": "Compradora"}]


def test_queued_people_are_read_once_and_together(world):
    world.crowd(30)
    world.queues.hold("refreshes")
    for title in ("Compradora", "Diretora"):
        for person_id in range(1, 31):
            world.pipedrive.put_person(person_id, job_title=title)
    world.settle()
    assert len(world.rows("SELECT 1 FROM crm_cues")) == 30

    world.queues.release("refreshes")

    assert spent_by(world, world.settle).total() == 10
    assert world.rows("SELECT DISTINCT job_title FROM leads") == [{"job_title": "Diretora"}]


def test_a_change_that_is_announced_during_a_read_is_read_again(world):
    world.start()
    with world.worker("feedback").unit() as unit:
        refreshes.add(unit.tx, "person", 1, unit.now)
        being_read = refreshes.lease_before_touch(unit.tx, 1, None)
        refreshes.add(unit.tx, "person", 1, unit.now)
        refreshes.remove(unit.tx, being_read)

    assert (len(being_read), len(world.rows("SELECT 1 FROM crm_cues"))) == (1, 1)


def test_the_echoes_of_a_switch_to_clusters_cost_nothing(world):
    start_with_a_budget(world, map(world.person, range(1, 121)), tokens=700)

    world.policy(cadence={"mode": "clusters"})
    world.at(TUESDAY, "01:10")
    world.invoke("crm_sync")

    assert 20 < len(world.rows("SELECT 1 FROM leads WHERE cluster_in_crm IS NOT NULL")) < 120
    assert spent_by(world, world.settle) == {}
    assert_tuesdays_touches_go(world)


def test_a_company_is_found_before_its_leads_are_written_to(world):
    people = [world.person(n, organization=f"Construtora Ipê {n}") for n in range(1, 31)]

    spent = spent_by(world, lambda: start_with_a_budget(world, people, tokens=200))

    assert [lead["person_id"] for lead in world.api("GET", "/api/leads?q=ipe+17")["items"]] == [17]
    assert world.email(17) not in [message.to for message in world.messages]
    assert sum(tokens for operation, tokens in spent.items() if "organizations" in operation) == 10
    assert_tuesdays_touches_go(world)


def test_a_reply_reaches_its_owner_when_the_budget_is_spent(world):
    world.start(world.person(channels="whatsapp"))
    world.ticks(2)
    world.rows("UPDATE crm_spending SET tokens = 25000")

    world.chatwoot.reply(world.phone(1), "Pode me mandar um orçamento?")
    world.ticks()

    assert "orçamento" in world.pipedrive.person(1)["activities"][-1]["note"]


@pytest.mark.parametrize("write", ["activity", "reply"])
def test_a_write_that_is_refused_looks_for_no_earlier_try_and_soon_waits_for_tomorrow(world, write):
    world.start(world.person(channels="whatsapp"))
    if write == "reply":
        world.ticks(2)
        world.chatwoot.reply(world.phone(1), "Pode me mandar um orçamento?")
    world.pipedrive.fail(REFUSAL, 1000, on="POST /api/v2/activities")
    world.pipedrive.requests.clear()
    world.advance(timedelta(hours=3), step=timedelta(minutes=20))

    assert [request.method for request in world.pipedrive.requests].count("POST") == 3
    assert not [request for request in world.pipedrive.requests if "person_id" in request.query]
    assert world.api("GET", "/api/status")["crm_writes_failing"] == 1

    world.pipedrive.recover()
    world.at(TUESDAY, "00:05")
    world.sync()
    assert world.api("GET", "/api/status")["crm_writes_pending"] == 0


def test_a_refused_opt_out_is_tried_at_every_tick(world):
    world.start()
    world.pipedrive.fail(REFUSAL, 5, on="PATCH /api/v2/persons")
    world.post_form("/unsubscribe?pessoa_id=1")
    world.ticks(7)

    assert world.consent() == 395


def test_a_touch_costs_12_tokens_and_a_batch_shares_one_guard(world):
    world.crowd(8)
    world.at("2027-01-04", "17:00")
    world.sync()

    spent = spent_by(world, lambda: (world.invoke("engine"), world.sync()))

    assert len(world.messages) == 8
    assert spent.total() == 8 * 12 + 10
    assert world.rows("SELECT tokens FROM crm_spending") == [
        {"tokens": world.pipedrive.budget.by_day.total()}
    ]


def test_the_guard_adopts_an_activity_that_nothing_has_announced(world):
    world.start()
    world.invoke("engine")
    world.settle()
    theirs = world.pipedrive.add_activity(1, "email", "2027-03-01")
    world.lose_webhooks()
    world.sync()

    assert [activity["done"] for activity in world.activities()] == [True, False]
    assert world.open_touch()["activity_id"] == theirs


@pytest.mark.parametrize(
    ("spent", "first_refused"),
    [
        (Spending(tokens=0), None),
        (Spending(tokens=7_700), Urgency.SPARE),
        (Spending(tokens=8_700), Urgency.FOLLOW),
        (Spending(tokens=9_200), Urgency.TODAY),
        (Spending(tokens=9_600), Urgency.SEND),
        (Spending(tokens=10_000, reply_tokens=400), Urgency.REPLY),
        (Spending(tokens=30_000, opt_out_tokens=29_000), Urgency.FOLLOW),
    ],
)
def test_work_stops_in_reverse_order_of_urgency(spent, first_refused):
    policy = PipedrivePolicy(daily_tokens=10_000)

    refused = [urgency for urgency in Urgency if not may_spend(urgency, 5, spent, WorkLeft(100), policy)]

    assert refused == (list(Urgency)[first_refused:] if first_refused else [])
