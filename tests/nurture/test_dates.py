"""Holds, chosen days and changed intervals, and what the activity shows of them."""


def test_a_salespersons_date_survives_a_hold(world):
    world.start()
    world.pipedrive.edit_activity(world.activities()[0]["id"], due_date="2027-01-28")
    world.sync()
    world.api("POST", "/api/leads/1/hold", {})
    world.api("POST", "/api/leads/1/resume")
    assert world.open_touch()["due_date"] == "2027-01-28"


def test_a_salespersons_date_survives_a_mistyped_address(world):
    world.start()
    world.pipedrive.edit_activity(world.activities()[0]["id"], due_date="2027-06-01")
    world.sync()
    for email in ("lead1@", world.email(1)):
        world.pipedrive.put_person(1, email=email)
        world.sync()
    assert world.open_touch()["due_date"] == "2027-06-01"


def test_a_longer_interval_moves_a_touch_that_is_already_drafted(world):
    world.start()
    world.ticks(2)
    world.ses.fail("throttle", 3)
    world.work("2027-02-02", ticks=1)
    assert world.open_touch()["state"] == "ready"
    world.pipedrive.put_person(1, email_frequency="semestral")
    world.sync()
    world.ses.recover()
    world.work("2027-02-03")
    assert world.sent()[1:] == []


def test_a_longer_interval_found_by_the_gate_moves_the_touch(world):
    world.start()
    world.ticks(2)
    world.at("2027-02-02", "16:55")
    world.pipedrive.put_person(1, email_frequency="semestral")
    world.lose_webhooks()
    world.invoke("engine")
    world.settle()
    assert world.sent()[1:] == []


def test_a_touch_moved_into_a_hold_shows_its_real_date(world):
    world.start()
    world.api("POST", "/api/leads/1/hold", {})
    world.sync()
    world.pipedrive.edit_activity(world.activities()[0]["id"], due_date="2027-01-05")
    world.work("2027-01-05")
    world.work("2027-01-20")
    assert (world.messages, world.activities()[0]["due_date"]) == ([], "2027-02-03")


def test_resume_brings_back_a_touch_booked_during_the_hold(world):
    world.start()
    world.api("POST", "/api/leads/1/hold", {"until": "2027-12-01"})
    world.sync()
    world.pipedrive.edit_activity(world.activities()[0]["id"], done=True)
    world.sync()
    world.api("POST", "/api/leads/1/resume")
    assert world.open_touch()["due_date"] == "2027-02-02"


def test_a_new_holiday_moves_the_activity(world):
    world.start()
    world.ticks(2)
    world.policy(calendar={"extra_holidays": ["2027-02-02"]})
    world.ticks(2)
    assert world.open_touch()["due_date"] == "2027-02-03"
