import json
from pathlib import Path

import jsonschema
import pytest

from infinito.wallet.scoring import relay

EVENT_SCHEMA = Path(__file__).parents[2] / "docs/events/ai_wallet.lead.qualified.json"


def test_a_content_counts_once_and_keeps_its_furthest_type(tenant):
    content = tenant.content(10)
    tenant.deliver("ana", content)

    reports = [tenant.consume("ana", content, type_) for type_ in ("read", "completed", "accessed")]

    assert [(r["counted"], r["type"]) for r in reports] == [
        (True, "read"),
        (False, "completed"),
        (False, "completed"),
    ]
    assert tenant.score_and_state() == (10, "engaging")


def test_the_ledger_explains_a_penalty_that_met_the_floor_and_a_late_consumption(world, tenant):
    tenant.earn("ana", 4)
    missed = tenant.content(7, consume_within_hours=1, penalty=10)
    tenant.deliver("ana", missed)
    world.tick(hours=1)
    tenant.consume("ana", missed)

    ledger = tenant.get("/leads/ana/ledger")

    assert [(e["kind"], e["points"], e["change"], e["score"]) for e in ledger["items"]] == [
        ("consumption", 7, 7, 7),
        ("penalty", -10, -4, 0),
        ("consumption", 4, 4, 4),
    ]
    assert (ledger["score"], ledger["ledger_score"]) == (7, 7)


def test_a_deadline_counts_from_the_first_send_and_penalises_once(world, tenant):
    tenant.earn("ana", 50)
    content = tenant.content(consume_within_hours=24, penalty=5)
    tenant.deliver("ana", content)
    world.tick(hours=23, minutes=59)
    tenant.deliver("ana", content)
    assert tenant.score_and_state() == (50, "engaging")

    world.tick(minutes=1)
    assert tenant.score_and_state() == (45, "engaging")

    tenant.deliver("ana", content)
    world.tick(days=3)
    (delivery,) = tenant.items("/deliveries?expired=true")
    assert tenant.score_and_state() == (45, "engaging")
    assert (delivery["consumed_at"], delivery["consumption_type"]) == (None, None)
    assert (delivery["first_sent_at"], delivery["last_sent_at"]) == (
        "2027-01-04T11:00:00Z",
        "2027-01-05T11:00:00Z",
    )


def test_nothing_is_penalised_without_both_a_deadline_and_a_penalty(world, tenant):
    tenant.earn("ana", 50)
    for terms in ({"consume_within_hours": 1}, {"penalty": 5}, {"consume_within_hours": 1, "penalty": 0}, {}):
        tenant.deliver("ana", tenant.content(**terms))

    world.tick(days=400)

    assert tenant.score_and_state() == (50, "engaging")
    assert tenant.items("/deliveries?expired=true") == []


def test_the_fact_has_exactly_its_fields_and_is_published_once_in_a_life(world, tenant):
    content = tenant.earn("ana", 100)
    tenant.patch(f"/contents/{content}", points=1)
    tenant.set_state("ana", "inactive")
    assert tenant.set_state("ana", "engaging")["state"] == "qualified"
    tenant.earn("ana", 200)
    world.settle()

    (fact,) = world.bus.facts
    assert fact["type"] == "ai_wallet.lead.qualified"
    assert fact["detail"] == {
        "id": tenant.items("/facts")[0]["id"],
        "tenant_id": tenant.id,
        "identity_ref": "ana",
        "score": 100,
        "state": "qualified",
        "qualified_at": "2027-01-04T11:00:00Z",
        "trigger": "consumption",
    }
    jsonschema.validate(fact["detail"], json.loads(EVENT_SCHEMA.read_text()))


def test_facts_that_the_bus_refuses_are_retried_alone_and_their_age_is_measured(world, metrics):
    tenant = world.tenant(threshold=1)
    content = tenant.content()
    for number in range(12):
        tenant.deliver(tenant.lead(f"lead-{number}"), content)
        tenant.consume(f"lead-{number}", content)
    world.bus.entries_to_fail = 3
    world.settle()
    assert len(world.bus.facts) == 9

    world.bus.entries_to_fail = 3
    world.tick(minutes=20)
    assert metrics()["OutboxAgeSeconds"] == 1200

    world.tick()
    assert sorted(f["detail"]["id"] for f in world.bus.facts) == sorted(
        f["id"] for f in tenant.items("/facts")
    )
    assert metrics()["OutboxAgeSeconds"] == 0


def test_a_relay_that_dies_after_publishing_repeats_the_same_id_and_holds_up_no_other_chore(
    world, tenant, metrics, monkeypatch
):
    tenant.earn("ana", 100)
    tenant.deliver("ana", tenant.content(consume_within_hours=1, penalty=5))
    world.hints.waiting.clear()
    with monkeypatch.context() as patch:
        patch.setattr(relay.facts, "mark_relayed", lambda *arguments: 1 / 0)
        world.tick(hours=1)
    assert metrics()["Heartbeat"] == 0
    assert tenant.score_and_state() == (95, "qualified")

    world.tick()

    first, second = world.bus.facts
    assert first == second
    assert metrics()["Heartbeat"] == 1


def test_a_dry_run_names_who_a_change_would_qualify_and_changes_nothing(world, tenant):
    content = tenant.earn("ana", 30)
    tenant.earn(tenant.lead("bia"), 60)
    tenant.earn(tenant.lead("caio"), 90)
    tenant.set_state("caio", "student")

    by_threshold = tenant.post("/dry-runs", qualification_threshold=30, limit=1)
    by_points = tenant.post("/dry-runs", points={content: 100})

    assert (by_threshold["would_qualify"], [i["identity_ref"] for i in by_threshold["items"]]) == (2, ["bia"])
    assert by_points["items"] == [{"identity_ref": "ana", "score": 30, "simulated_score": 100}]
    assert tenant.get("/funnel") == {"engaging": 2, "inactive": 0, "qualified": 0, "student": 1}


def test_a_change_of_points_goes_on_as_a_job_and_is_no_breach_meanwhile(world):
    tenant = world.tenant()
    content = tenant.content(10)
    for ref in "abcde":
        tenant.deliver(tenant.lead(ref), content)
        tenant.consume(ref, content)

    job = tenant.patch(f"/contents/{content}", points=100)["job_id"]
    assert tenant.get(f"/jobs/{job}")["state"] == "running"
    assert tenant.get("/audit") == {"checked": 5, "breaches": [], "next_cursor": None}
    world.settle()

    assert tenant.get(f"/jobs/{job}")["state"] == "done"
    assert [fact["detail"]["trigger"] for fact in world.bus.facts] == ["points_change"] * 5


def test_a_damaged_cache_is_found_by_the_route_and_the_daily_audit_and_can_be_rebuilt(world, tenant, metrics):
    for ref in "bcd":
        tenant.earn(tenant.lead(ref), 10)
    world.sql("UPDATE leads SET score = 99 WHERE identity_ref = 'd'")

    assert tenant.get("/audit")["breaches"] == [{"identity_ref": "d", "score": 99, "ledger_score": 10}]
    world.tick()
    assert metrics()["AuditBreaches"] == 1

    tenant.post("/recomputations")
    world.tick()
    assert tenant.score_and_state("d") == (10, "engaging")
    assert metrics()["AuditBreaches"] == 0


@pytest.mark.parametrize(("query", "titles"), [("", "GFEDC"), ("?limit=2", "GF"), ("?limit=0", "")])
def test_the_context_holds_only_the_latest_consumptions(tenant, query, titles):
    contents = [tenant.content(1, title=title) for title in "ABCDEFGH"]
    for content in reversed(contents):
        tenant.deliver("ana", content)
    for content in contents[:-1]:
        tenant.consume("ana", content)

    assert tenant.get(f"/leads/ana/context{query}") == {
        "score": 7,
        "state": "engaging",
        "qualified_at": None,
        "recent": [
            {"title": title, "type": "aula", "consumed_at": "2027-01-04T11:00:00Z"} for title in titles
        ],
    }
