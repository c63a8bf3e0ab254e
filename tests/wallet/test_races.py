"""Races on real connections. A held lock lines the runners up, in a known order, before any can finish."""

from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

import pytest

from infinito.wallet import catalogue
from infinito.wallet.outreach import publishing, requests, suppressing
from infinito.wallet.scoring import consumptions
from infinito.wallet.scoring.expiry import expire_deliveries
from infinito.wallet.shapes.contents import ContentPatch
from infinito.wallet.shapes.outreach import NewDelivery, NewPublication
from infinito.wallet.shapes.scores import NewConsumption
from infinito.wallet.shapes.senders import AddressOnChannel
from infinito.wallet.shapes.tenancy import TenantPatch
from infinito.wallet.tenancy import tenants

WAITING = (
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
)
either_order = pytest.mark.parametrize("order", [1, -1], ids=["first", "second"])


def race(world, *runners, behind="SELECT FROM leads FOR UPDATE"):
    with ThreadPoolExecutor(len(runners)) as pool:
        with world.another_lambda().transaction() as tx:
            tx.run(behind)
            started = []
            for runner in runners:
                started.append(pool.submit(runner, world.another_lambda()))
                while world.sql(WAITING)[0]["count"] < len(started):
                    assert not started[-1].done(), started[-1].result()
        return [runner.result(timeout=20) for runner in started]


def consuming(tenant, content):
    report = NewConsumption(identity_ref="ana", content_id=content, type="read")
    return lambda wallet: consumptions.record(wallet, UUID(tenant.id), report)


def expiring(wallet):
    expire_deliveries(wallet, lambda: 60)


def test_one_consumption_reported_eight_times_at_once_counts_once(world, tenant):
    content = tenant.content(100)
    tenant.deliver("ana", content)

    reports = race(world, *[consuming(tenant, content)] * 8)

    assert sum(report.counted for report in reports) == 1
    assert tenant.score_and_state() == (100, "qualified")
    assert len(tenant.items("/facts")) == 1


@pytest.mark.parametrize(("order", "score"), [(1, 30), (-1, 25)])
def test_a_consumption_against_its_expiry_leaves_the_cache_equal_to_the_ledger(world, tenant, order, score):
    tenant.earn("ana", 20)
    content = tenant.content(10, consume_within_hours=1, penalty=5)
    tenant.deliver("ana", content)
    world.clock.advance(hours=2)

    race(world, *[consuming(tenant, content), expiring][::order])

    ledger = tenant.get("/leads/ana/ledger")
    assert (ledger["score"], ledger["ledger_score"]) == (score, score)


def test_overlapping_routines_penalise_once(world, tenant):
    tenant.earn("ana", 20)
    tenant.deliver("ana", tenant.content(consume_within_hours=1, penalty=5))
    world.clock.advance(hours=2)

    race(world, expiring, expiring, expiring)

    assert tenant.score_and_state() == (15, "engaging")


@either_order
def test_a_consumption_against_a_change_of_points_ends_at_the_new_points(world, tenant, order):
    content = tenant.earn(tenant.lead("bia"), 10)
    tenant.deliver("ana", content)

    def repricing(wallet):
        catalogue.change(wallet, UUID(tenant.id), UUID(content), ContentPatch(points=40))

    race(world, *[consuming(tenant, content), repricing][::order])
    world.settle()

    assert tenant.score_and_state("ana") == tenant.score_and_state("bia") == (40, "engaging")
    assert tenant.get("/audit")["breaches"] == []


def test_a_change_of_points_waits_for_a_consumption_that_has_already_counted_the_old_ones(world, tenant):
    content = tenant.content(100)
    tenant.deliver("ana", content)

    def repricing(wallet):
        catalogue.change(wallet, UUID(tenant.id), UUID(content), ContentPatch(points=40))

    race(world, consuming(tenant, content), repricing, behind="LOCK facts IN EXCLUSIVE MODE")

    assert tenant.score_and_state() == (40, "qualified")


@either_order
def test_a_consumption_against_a_lower_threshold_still_qualifies(world, tenant, order):
    tenant.earn(tenant.lead("bia"), 10)
    content = tenant.content(10)
    tenant.deliver("ana", content)

    def lowering(wallet):
        tenants.change(wallet, UUID(tenant.id), TenantPatch(qualification_threshold=10))

    race(world, *[consuming(tenant, content), lowering][::order])
    world.settle()

    assert sorted(fact["detail"]["identity_ref"] for fact in world.bus.facts) == ["ana", "bia"]


@pytest.mark.parametrize("points", [100, 50], ids=["each crosses", "only together"])
def test_two_crossings_at_once_make_one_fact(world, tenant, points):
    contents = [tenant.content(points), tenant.content(points)]
    for content in contents:
        tenant.deliver("ana", content)

    race(world, *[consuming(tenant, content) for content in contents])
    world.settle()

    assert tenant.score_and_state() == (2 * points, "qualified")
    assert [fact["detail"]["score"] for fact in world.bus.facts] == [100]


def test_the_same_requests_at_once_send_one_message_each(world, tenant):
    delivery = NewDelivery(identity_ref="ana", content_id=tenant.content(), channel="email")
    publication = NewPublication(
        content_id=tenant.content(), community_id=tenant.community("ana"), channel="email"
    )

    race(
        world,
        *[lambda wallet: requests.deliver(wallet, UUID(tenant.id), delivery)] * 3,
        *[lambda wallet: publishing.publish(wallet, UUID(tenant.id), publication)] * 3,
    )
    world.settle()

    assert len(world.ses.sent) == 2
    assert len(tenant.items("/publications")) == 1


def test_workers_at_once_send_each_message_once_and_keep_to_the_cap(world, tenant):
    world.admin.patch(f"/senders/{world.sender()['id']}", daily_cap=9)
    content = tenant.content()
    for number in range(12):
        tenant.deliver(tenant.lead(f"lead-{number}"), content, "email")

    failures = race(world, *[lambda wallet: world.send(wallet=wallet)] * 4)

    assert failures == [[]] * 4
    assert len(world.ses.sent) == len({message.to for message in world.ses.sent}) == 9


def test_an_opt_out_that_meets_a_worker_at_its_gate_is_honoured(world, tenant):
    send = tenant.deliver("ana", tenant.content(), "email")
    address = AddressOnChannel(channel="email", address="ana@example.org")

    race(
        world,
        lambda wallet: suppressing.suppress(wallet, address),
        lambda wallet: world.send(wallet=wallet),
        behind="LOCK suppressions IN EXCLUSIVE MODE",
    )

    assert world.ses.sent == []
    assert tenant.fate(send) == ("failed", "unsubscribed")
