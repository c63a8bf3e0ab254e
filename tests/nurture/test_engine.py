"""Release, hours, caps, pauses, and what becomes of each answer to a send."""

from collections import Counter
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from infinito_tools.sandbox.stand_ins.model import model_error
from infinito_tools.sandbox.stand_ins.ses import ses_error

ZONE = ZoneInfo("America/Sao_Paulo")


def test_an_email_carries_its_content_a_way_out_and_the_owners_mailbox(world):
    world.start()
    world.ticks(2)

    (message,), touch, activities = world.messages, world.touches()[0], world.activities()
    assert touch["body"] in message.text
    assert "utm_medium=email" in touch["link"]
    assert message.headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    ours, owners = world.ses.requests[-1].json["ReplyToAddresses"]
    assert (ours.partition("@")[2], owners) == ("respostas.example.com", "helena@vendas.example.com")
    assert message.tags["touch_id"] == touch["id"]
    assert touch["body"] in activities[0]["note"]
    assert [(a["done"], a["due_date"], a["owner_id"]) for a in activities] == [
        (True, "2027-01-04", 78),
        (False, "2027-02-02", 78),
    ]


def test_a_days_touches_go_evenly_from_eight_to_five(world):
    world.crowd(18)
    world.advance("2027-01-04T18:00", step=timedelta(minutes=15))

    by_hour = Counter(message.at.astimezone(ZONE).hour for message in world.messages)
    assert by_hour.total() == 18
    assert set(by_hour) <= set(range(8, 18))
    assert max(by_hour.values()) <= 3


def test_nothing_goes_outside_business_hours_or_on_a_holiday(world):
    world.start()
    world.draft()
    world.at("2027-01-04", "18:00")
    world.send_drafts()
    assert world.states() == [("ready", "outside_hours")]

    world.policy(calendar={"extra_holidays": ["2027-01-05"]})
    world.work("2027-01-05")
    assert not world.messages
    world.work("2027-01-06")
    assert len(world.messages) == 1


def test_after_an_outage_the_cap_holds_and_customers_go_first(world):
    world.start(*(world.person(n, won=int(n > 3)) for n in range(1, 6)), ignition={"per_day": {"email": 1}})
    world.rows("UPDATE touches SET due_date = '2027-01-04' WHERE cluster = 1")
    world.rows("UPDATE touches SET due_date = '2027-01-05' WHERE cluster <> 1")
    world.policy(email={"daily_cap": 2})

    world.work("2027-01-18")
    assert sorted(message.to for message in world.messages) == [world.email(4), world.email(5)]
    assert world.metric("LateTouches") == 3
    world.work("2027-01-19")
    world.work("2027-01-20")
    assert len({message.to for message in world.messages}) == len(world.messages) == 5


def test_an_idle_engine_calls_nothing_outside_and_wakes_for_new_work(world):
    world.start()
    world.ticks(2)
    calls = len(world.recording.aws_calls), len(world.pipedrive.requests)
    world.invoke("engine")
    assert (len(world.recording.aws_calls), len(world.pipedrive.requests)) == calls
    assert world.api("GET", "/api/status")["idle_until"] == "2027-01-05T08:00:00-03:00"

    world.pipedrive.put_people([world.person(2)])
    world.ignite()
    world.work("2027-01-04")
    assert len(world.messages) == 2


def test_the_switch_stops_drafts_that_are_already_on_their_way(world):
    world.start()
    world.draft()
    world.api("POST", "/api/pause")
    world.send_drafts()
    world.work("2027-01-04")
    assert not world.messages
    assert (world.metric("PausedProviders"), world.metric("SilentDay")) == (0, 0)

    world.api("POST", "/api/resume")
    world.ticks()
    assert len(world.messages) == 1


def test_the_two_channels_never_share_an_item_and_an_exhausted_pool_skips(world):
    world.start(world.person(channels="both"), content=1, cadence={"channel_gap_days": 0})
    world.ticks(2)

    outcomes = sorted(world.states(1, channel)[0] for channel in ("email", "whatsapp"))
    assert outcomes == [("sent", "accepted"), ("skipped", "pool_exhausted")]
    assert all(world.open_touch(1, channel)["due_date"] == "2027-02-02" for channel in ("email", "whatsapp"))


@pytest.mark.parametrize("change", ["age", "archived"])
def test_a_stale_draft_is_written_again(world, change):
    world.start()
    world.draft()
    world.queues.lose("dispatch")
    drafted = world.touches()[0]
    if change == "archived":
        world.api("DELETE", f"/api/content/{drafted['content_id']}")
    world.send_drafts()
    world.work("2027-01-13" if change == "age" else "2027-01-04", ticks=3)

    assert world.events().count("composing") == 2
    assert len(world.messages) == len(world.lead()["contents"]) == 1


def test_throttling_never_uses_up_a_touch(world):
    world.start()
    world.ses.fail("throttle", 5)
    world.ticks(12)

    assert len(world.messages) == 1
    assert world.api("GET", "/api/status")["email"]["sent"] == 1
    assert world.violations() == []


def test_a_refused_message_fails_and_the_cadence_goes_on(world):
    world.start()
    world.ses.fail(ses_error("MessageRejected", "Illegal content"))
    world.ticks(2)

    assert world.states() == [("failed", "refused"), ("scheduled", "next_in_cadence")]
    assert "recusou" in world.activities()[0]["note"]


@pytest.mark.parametrize("outcome", ["sent", "failed"])
def test_an_operator_settles_an_unknown_touch_and_nothing_more_is_booked(world, outcome):
    world.start()
    world.ses.fail("error")
    world.ticks(3)
    (waiting,) = world.api("GET", "/api/touches?state=unknown")["items"]
    route = f"/api/touches/{waiting['touch']['id']}/settle"

    world.api("POST", route, {"outcome": outcome})

    assert world.states() == [(outcome, "settled_by_operator"), ("scheduled", "next_in_cadence")]
    assert len(world.lead()["contents"]) == (outcome == "sent")
    assert world.request("POST", route, {"outcome": outcome}, key=world.operator_key).status == 409


def test_five_unknowns_in_a_row_pause_the_channel_until_a_probe_succeeds(world):
    world.crowd(9)
    world.ses.fail("error", 6)
    world.work("2027-01-04", ticks=1)
    assert world.pauses() == [("email", "too_many_unknown")]

    world.ticks()
    assert len(world.api("GET", "/api/touches?state=unknown")["items"]) == 6
    world.ticks(2)
    assert (world.pauses(), len(world.messages)) == ([], 3)


def test_an_account_fault_pauses_with_one_probe_a_tick_and_fails_no_touch(world):
    world.crowd(4)
    world.ses.fail(ses_error("AccountSuspendedException"), 1000)
    world.work("2027-01-04", ticks=4)
    assert len(world.ses.requests) == 4
    assert (world.metric("PausedProviders"), world.metric("SilentDay")) == (1, 1)

    world.ses.recover()
    world.ticks(2)
    assert len(world.messages) == 4


def test_nothing_is_sent_while_the_person_cannot_be_read(world):
    world.start()
    world.pipedrive.fail("error", 1000, on="GET")
    world.ticks(6)
    assert world.states() == [("scheduled", "crm_unavailable")]

    world.pipedrive.recover()
    world.work("2027-01-04")
    assert len(world.messages) == 1


def test_the_model_writes_and_never_sees_an_address(with_model):
    world = with_model
    world.start(
        world.person(channels="both", organization="Teles Engenharia"), cadence={"channel_gap_days": 0}
    )
    world.ticks()

    touch = world.touches()[0]
    assert (touch["writer"], touch["prompt_version"]) == ("model", "nurture.v1")
    assert touch["cost_usd"] == pytest.approx(2 * world.model.cost)
    prompts = str(world.model.prompts)
    assert "Teles Engenharia" in prompts
    assert world.email(1) not in prompts
    assert world.phone(1)[-8:] not in prompts


def test_a_model_that_never_answers_gives_way_to_the_templates(with_model):
    world = with_model
    world.start()
    world.model.fail("error", 1000)
    world.ticks(5)

    assert len(world.messages) == 1
    assert world.touches()[0]["writer"] == "template"


def test_a_model_without_credit_pauses_writing(with_model):
    world = with_model
    world.start()
    world.model.fail(model_error(402), 1000)
    world.ticks(6)
    assert (world.pauses(), world.messages) == ([("model", "account_fault")], [])

    world.model.recover()
    world.work("2027-01-04")
    assert (world.pauses(), world.touches()[0]["writer"]) == ([], "model")


def test_the_models_daily_cap_defers_writing_to_tomorrow(with_model):
    world = with_model
    world.crowd(2, model={"daily_cap_usd": world.model.cost})
    world.work("2027-01-04")
    assert (len(world.messages), world.pauses()) == (1, [("model", "budget_spent")])

    world.work("2027-01-05")
    assert len(world.messages) == 2


def test_shadow_mode_composes_but_neither_sends_nor_writes(world):
    world.start(rollout={"shadow": True})
    world.work("2027-01-04")
    assert world.states() == [("ready", "shadow_mode")]
    assert not world.messages
    assert {request.method for request in world.pipedrive.requests} == {"GET"}

    world.policy(rollout={"shadow": False})
    world.work("2027-01-05")
    assert len(world.messages) == 1


def test_the_timeline_says_why_a_touch_was_late(world):
    world.crowd(2)
    world.policy(email={"daily_cap": 1})
    world.work("2027-01-04")
    world.work("2027-01-05")
    late = next(n for n in (1, 2) if world.email(n) == world.messages[1].to)
    assert "daily_cap" in [entry["reason"] for entry in world.lead(late)["timeline"]]
