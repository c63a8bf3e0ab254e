from collections import Counter
from datetime import date
from itertools import pairwise

CLUSTERS = {"mode": "clusters"}
DORMANT = "2023-05-01"


def test_cluster_4_alternates_on_whatsapp_every_18_days_rolled_to_business_days(world):
    world.start(world.person(channels="whatsapp", won=2), cadence=CLUSTERS)

    days = [world.work_next(1, "whatsapp") for _ in range(5)]

    # 9 February is Carnaval, and the 28th a Sunday.
    assert list(map(str, days)) == ["2027-01-04", "2027-01-22", "2027-02-10", "2027-03-01", "2027-03-19"]
    sent = world.touches(1, "whatsapp")[:5]
    assert [touch["kind"] for touch in sent] == ["nurture", "reactivation"] * 2 + ["nurture"]
    assert ["/c/" in message.text for message in world.messages] == [True, False, True, False, True]
    assert len({message.sender for message in world.messages}) == 1


def test_cluster_1_is_only_ever_nurtured(world):
    world.start(cadence=CLUSTERS)

    days = [world.work_next() for _ in range(3)]

    assert {touch["kind"] for touch in world.touches()} == {"nurture"}
    assert all(180 <= (later - earlier).days <= 183 for earlier, later in pairwise(days))


def test_a_dormant_lead_stays_dormant_after_a_year_of_our_messages(world):
    world.start(world.person(won=1, last_activity=DORMANT), cadence=CLUSTERS, content=8)

    while world.work_next() < date(2028, 1, 4):
        pass

    assert len(world.messages) >= 12
    assert world.lead()["cluster"] == 5

    world.pipedrive.add_activity(1, "call", world.clock.now().date(), done=True)
    world.settle()
    assert world.lead()["cluster"] == 2


def test_an_exhausted_pool_still_takes_its_turn_and_an_open_deal_can_be_spared(world):
    world.start(world.person(won=1, open=1), cadence=CLUSTERS, content=1)
    for _ in range(3):
        world.work_next()
    assert [(t["kind"], t["state"]) for t in world.touches()[2:]] == [
        ("nurture", "skipped"),
        ("reactivation", "scheduled"),
    ]

    world.policy(cadence={"only_nurture_open_deals": True})
    assert world.open_touch()["kind"] == "nurture"


def test_a_cold_lead_who_goes_dormant_leaves_the_cadence(world):
    world.start(world.person(last_activity="2025-01-10"), cadence=CLUSTERS)
    world.work("2027-01-04")
    world.work("2027-01-11")

    assert (world.lead()["cluster"], world.reason(), world.open_touch()) == (None, "no_cluster", None)


def test_the_cluster_is_written_only_when_it_changes_and_the_six_filters_read_it(world):
    people = [
        world.person(1),
        world.person(2, won=1),
        world.person(3, won=1, lost=1),
        world.person(4, won=3),
        world.person(5, won=1, last_activity=DORMANT),
        world.person(6, won=2, last_activity=DORMANT),
        world.person(7, last_activity=DORMANT),
    ]
    world.start(*people, cadence=CLUSTERS)
    world.work("2027-01-04")
    filters = world.api("GET", "/api/policy")["pipedrive"]["cluster"]["filters"]

    def writes():
        return sum(r.method == "PATCH" and "/persons/" in r.path for r in world.pipedrive.requests)

    read = [
        world.ignite(filter_id=filter_id, dry_run=True)["progress"]["people_read"]
        for filter_id in filters.values()
    ]
    assert read == [1] * 6
    assert [world.lead(n)["cluster"] for n in range(1, 8)] == [1, 2, 3, 4, 5, 6, None]
    assert writes() == 6

    world.pipedrive.put_person(1, won=1)
    world.work("2027-01-05")
    world.work("2027-01-06")
    assert writes() == 7


def test_switching_mode_either_way_has_a_dry_run_and_makes_no_burst(world):
    cold = [world.person(n) for n in range(1, 11)]
    world.start(*cold, world.person(11, won=2), world.person(12, last_activity=DORMANT))
    world.work("2027-01-04")

    def due():
        return {n: touch["due_date"] for n in range(1, 13) if (touch := world.open_touch(n))}

    before = due()
    foreseen = world.api("PATCH", "/api/policy?dry_run=true", {"cadence": CLUSTERS})["rebooking"]["email"]
    assert (foreseen["moved"], foreseen["stopped"], due()) == (11, 1, before)

    world.policy(cadence=CLUSTERS)
    assert due() == dict.fromkeys(range(1, 11), "2027-07-05") | {11: "2027-01-18"}

    world.at("2027-04-05", "08:00")  # by frequency, all of them are long overdue
    answer = world.policy(cadence={"mode": "frequency"}, ignition={"per_day": {"email": 4}})
    assert answer["rebooking"]["email"]["resumed"] == 1
    assert len(due()) == 12
    assert max(Counter(due().values()).values()) == 4
    assert world.violations() == []
