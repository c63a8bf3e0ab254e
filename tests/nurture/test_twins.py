"""People who share an address, or turn out to be one person."""

import pytest

from infinito.nurture.crm import refreshing
from infinito.nurture.crm.following import Follower
from infinito.nurture.ignition import newcomers
from infinito.nurture.outreach import dispatching
from infinito.nurture.store import refreshes


def test_old_link_of_an_unread_twin_stops_the_address_at_once(world):
    world.start()
    world.pipedrive.put_people([world.person(2, email=world.email(1))])
    assert world.post_form("/unsubscribe?pessoa_id=2").status == 200
    world.ticks(2)
    assert world.sent() == []


def test_old_link_of_a_merged_id_suppresses_the_address_it_was_sent_to(world):
    world.start(world.person(1), world.person(2), world.person(3, email=world.email(1)))
    world.pipedrive.merge(1, 2)
    world.sync()
    world.post_form("/unsubscribe?pessoa_id=1")
    world.sync()
    world.work("2027-01-04")
    assert world.sent() == []


def test_old_link_of_a_merged_stranger_reaches_the_survivor(world):
    world.start()
    world.pipedrive.put_people([world.person(2, email=world.email(1))])
    world.pipedrive.merge(2, 1)
    world.sync()
    world.post_form("/unsubscribe?pessoa_id=2")
    world.sync()
    world.work("2027-01-04")
    assert (world.sent(), world.consent(1)) == ([], 395)


def test_a_reply_holds_the_leads_email_when_a_twin_has_its_cadence(world):
    world.start(world.person(1), world.person(2, "both", email=world.email(1)))
    world.ticks(2)
    world.at("2027-02-01", "10:00")
    world.chatwoot.reply(world.phone(2), "Quero um orçamento")
    world.ticks()
    world.work("2027-02-02")
    assert world.sent()[2:] == []


def test_an_operators_hold_covers_a_twin(world):
    world.start(world.person(1), world.person(2, email=world.email(1)))
    world.api("POST", "/api/leads/2/hold", {"until": "2027-06-01"})
    world.work("2027-01-04")
    assert world.sent() == []


def test_a_deleted_twin_is_shown_for_as_long_as_its_hold_binds(world):
    world.start(
        world.person(1),
        world.person(2, email="comum@example.com"),
        world.person(3, email="comum@example.com"),
    )
    world.api("POST", "/api/leads/2/hold", {"until": "2027-06-01"})
    world.pipedrive.delete_person(2)
    world.sync()
    world.work("2027-01-04")

    assert "comum@example.com" not in [message.to for message in world.messages]
    assert [(twin["person_id"], twin["held_until"]) for twin in world.lead(3)["twins"]] == [(2, "2027-06-01")]
    assert world.api("POST", "/api/leads/3/resume")["twins"] == []


def test_a_hold_on_a_merged_id_holds_the_survivor_until_it_is_ended_there(world):
    world.start(world.person(1), world.person(2))
    world.pipedrive.merge(1, 2)
    world.sync()

    held = world.api("POST", "/api/leads/1/hold", {"until": "2027-06-01"})
    world.work("2027-01-04")
    assert (held["person_id"], held["held_until"], world.messages) == (2, "2027-06-01", [])
    world.api("POST", "/api/leads/1/resume")
    world.work("2027-01-05")
    assert (world.lead(2)["held_until"], len(world.messages)) == (None, 1)


def test_a_deleted_activity_still_stops_the_channel_after_a_merge(world):
    world.start(world.person(1), world.person(2, email=world.email(1)))
    world.pipedrive.edit_activity(world.activities(1)[0]["id"], deleted=True)
    world.sync()
    world.pipedrive.merge(1, 2)
    world.sync()
    world.work("2027-01-04")
    assert (world.sent(), world.reason(2)) == ([], "activity_deleted")


def test_a_salespersons_date_survives_a_merge(world):
    world.start(world.person(1), world.person(2, email=world.email(1)))
    world.pipedrive.edit_activity(world.activities(1)[0]["id"], due_date="2027-06-01")
    world.sync()
    world.pipedrive.merge(1, 2)
    world.sync()
    world.work("2027-01-04")
    assert (world.sent(), world.open_touch(2)["due_date"]) == ([], "2027-06-01")


def test_an_address_that_changes_hands_keeps_its_interval_and_its_history(world):
    world.start(world.person(1), world.person(2), ignition={"per_day": {"email": 1}}, content=1)
    world.work("2027-01-04")
    world.pipedrive.put_person(1, email=world.email(9))
    world.sync()
    world.pipedrive.put_person(2, email=world.email(1))
    world.sync()
    world.work("2027-01-05")
    assert [(m.to, str(m.at)[:10], m.subject) for m in world.messages][1:] == []


def test_a_refusing_twin_outside_the_filter_stops_the_address(world):
    world.add_content()
    world.pipedrive.put_people(
        [world.person(1), world.person(2, name="Outra", email=world.email(1), consent=397)]
    )
    world.ignite(filter_id=world.pipedrive.add_filter("Marina", [("name", "=", "Marina Teles")]))
    world.work("2027-01-04")
    assert world.sent() == []


def test_an_opt_out_outlives_a_merge_and_an_edit(world):
    world.start(world.person(1), world.person(2))
    world.post_form("/unsubscribe?pessoa_id=1")
    world.sync()
    world.pipedrive.merge(1, 2)
    world.sync()
    world.sync()
    world.pipedrive.put_person(2, consent=396)
    world.sync()
    world.work("2027-01-04")
    assert (world.sent(), world.consent(2)) == ([], 395)


def test_lifting_an_opt_out_leaves_a_salespersons_restriction(world):
    world.start(world.person(1), world.person(2, email=world.email(1)))
    world.ticks(2)
    world.pipedrive.put_person(2, consent=397)
    world.sync()
    world.post_form(world.link())
    world.sync()
    world.post_form(world.link(), "choice=resume")
    world.sync()
    assert world.consent(2) == 397


def test_a_deleted_activity_outlives_the_deletion_of_a_duplicate(world):
    world.start(world.person(1), world.person(2, email=world.email(1)))
    world.pipedrive.edit_activity(world.activities(1)[0]["id"], deleted=True)
    world.sync()
    world.pipedrive.delete_person(1)
    world.sync()
    world.work("2027-01-04")
    assert world.sent() == []


def test_a_turn_taken_by_hand_passes_to_the_twin(world):
    world.start(world.person(1), world.person(2, email=world.email(1)))
    world.pipedrive.edit_activity(world.activities(1)[0]["id"], done=True)
    world.sync()
    world.pipedrive.delete_person(1)
    world.sync()
    world.work("2027-01-04")
    assert world.sent() == []


def edit_and_delete_the_first(world, **edit):
    world.start()
    world.ignite(keep=True)
    world.pipedrive.edit_activity(world.activities(1)[0]["id"], **edit)
    world.sync()
    world.pipedrive.delete_person(1)
    world.sync()


@pytest.mark.parametrize("consent", [396, 397])
def test_a_deleted_activity_stops_a_twin_who_comes_later_until_an_ignition(world, consent):
    edit_and_delete_the_first(world, deleted=True)
    world.pipedrive.put_people([world.person(2, email=world.email(1), consent=consent)])
    world.work("2027-01-04")
    world.pipedrive.put_person(2, consent=396)
    world.work("2027-01-05")
    assert (world.sent(), world.reason(2), world.violations()) == ([], "activity_deleted", [])
    assert world.ignite()["progress"]["email"]["restarted"] == 1


@pytest.mark.parametrize("most_read_singly", [0, 20])
def test_a_later_twins_old_activity_does_not_undo_a_stop(world, monkeypatch, most_read_singly):
    monkeypatch.setattr(newcomers, "MOST_READ_SINGLY", most_read_singly)
    world.add_content()
    world.at("2026-12-01", "08:00")
    world.pipedrive.put_people([world.person(1), world.person(2, "both", name="Outra", email=world.email(1))])
    world.pipedrive.add_activity(2, "email", "2027-01-05")
    world.lose_webhooks()
    world.at("2027-01-04", "08:00")
    world.ignite(filter_id=world.pipedrive.add_filter("Marina", [("name", "=", "Marina Teles")]), keep=True)
    world.sync()
    world.pipedrive.edit_activity(world.activities(1)[0]["id"], deleted=True)
    world.sync()
    world.pipedrive.delete_person(1)
    world.sync()
    world.pipedrive.put_person(2, name="Marina Teles")
    for day in ("2027-01-04", "2027-01-05", "2027-01-06"):
        world.work(day)
    assert ([channel for channel, *_ in world.sent()], world.reason(2)) == (["whatsapp"], "activity_deleted")


@pytest.mark.parametrize(
    ("edit", "day"), [({"due_date": "2027-01-20"}, "2027-01-20"), ({"done": True}, "2027-02-02")]
)
def test_a_salespersons_date_or_turn_passes_to_a_twin_who_comes_later(world, edit, day):
    edit_and_delete_the_first(world, **edit)
    world.pipedrive.put_people([world.person(2, email=world.email(1))])
    world.work("2027-01-04")
    world.work("2027-01-05")
    assert (world.sent(), world.open_touch(2)["due_date"]) == ([], day)


def test_a_reply_is_not_forgotten_by_a_later_enrolment(world):
    world.start(world.person(1, "whatsapp"))
    world.ticks(2)
    world.at("2027-02-01", "10:00")
    world.chatwoot.reply(world.phone(1), "Quero um orçamento")
    world.ticks()
    world.pipedrive.put_people([world.person(2, "both", phone=world.phone(1))])
    world.ignite()
    world.work("2027-02-02")
    assert world.sent()[1:] == [("email", "helena@vendas.example.com", "2027-02-01")]  # the owner's alert


def test_an_erasure_outlives_a_merge(world):
    world.start(world.person(1), world.person(2))
    world.api("DELETE", "/api/leads/1")
    world.pipedrive.merge(1, 2)
    world.sync()
    world.work("2027-01-04")
    assert world.sent() == []


def test_a_merge_during_a_send_is_applied_once_and_the_touch_joins_the_survivor(world, monkeypatch):
    world.start(world.person(1), world.person(2, "whatsapp"))
    world.draft()
    send, spent = dispatching._send, world.pipedrive.tokens_spent

    def merged_meanwhile(context, claim):
        if claim.touch.person_id == 1:
            world.pipedrive.merge(1, 2)
            world.sync()
        return send(context, claim)

    monkeypatch.setattr(dispatching, "_send", merged_meanwhile)
    for touch_id in world.hinted("dispatch"):
        dispatching.dispatch(world.worker("dispatch"), touch_id)
    world.ticks(4)

    assert world.pipedrive.tokens_spent - spent < 300
    assert not world.rows("SELECT * FROM crm_cues")
    assert "sent" in [state for state, _ in world.states(2)]
    assert not world.violations()


@pytest.mark.parametrize("is_put_off", [False, True])
def test_a_stop_that_a_merge_brings_during_the_survivors_send_binds_after_it(world, is_put_off):
    def merge_meanwhile(request):
        world.ses.before_request = lambda request: None
        world.pipedrive.merge(1, 2)
        world.lose_webhooks()
        with worker.unit() as unit:
            refreshes.add(unit.tx, "merge", 2, unit.now, removed_id=1)
        refreshing.run_refreshes(worker, lambda: 100)

    world.start(world.person(1), world.person(2))
    world.pipedrive.edit_activity(world.activities(1)[0]["id"], deleted=True)
    world.sync()
    worker = world.worker("crm_sync")
    world.ses.before_request = merge_meanwhile
    if is_put_off:
        world.ses.fail("throttle", 1)
    world.work("2027-01-04", ticks=4)
    world.work("2027-02-02")

    assert (len(world.messages), world.reason(2)) == (0 if is_put_off else 1, "activity_deleted")
    assert all(activity["done"] for activity in world.activities(2))
    assert (world.rows("SELECT * FROM crm_cues"), world.violations()) == ([], [])


def test_a_stop_that_waited_for_a_send_does_not_cancel_the_salespersons_restart(world):
    def merge_meanwhile(request):
        world.ses.before_request = lambda request: None
        world.pipedrive.merge(1, 2)
        world.lose_webhooks()
        with worker.unit() as unit:
            refreshes.add(unit.tx, "merge", 2, unit.now, removed_id=1)
        refreshing.run_refreshes(worker, lambda: 100)

    world.start(world.person(1), world.person(2))
    world.pipedrive.edit_activity(world.activities(1)[0]["id"], deleted=True)
    world.sync()
    worker, world.ses.before_request = world.worker("crm_sync"), merge_meanwhile
    world.ses.fail("throttle", 1)
    world.at("2027-01-04", "16:55")
    for _ in range(2):  # with no sync, so that the gate applies the stop
        world.invoke("engine")
        world.settle()
        world.clock.advance(minutes=5)
    assert world.reason(2) == "activity_deleted"

    world.pipedrive.add_activity(2, "email", "2027-01-20")
    world.settle()
    world.ticks(2)

    assert world.open_touch(2)["due_date"] == "2027-01-20"


def test_a_refresh_that_keeps_bringing_itself_back_cannot_spend_the_days_tokens(world, monkeypatch):
    world.start()
    answers = []

    def queue_again(follower, ids):
        answers.append(ids)
        with follower._context.unit() as unit:
            refreshes.add(unit.tx, "person", *ids, unit.now)

    monkeypatch.setattr(Follower, "people", queue_again)
    context = world.worker("crm_sync")
    with context.unit() as unit:
        refreshes.add(unit.tx, "person", 1, unit.now)
    refreshing.run_refreshes(context, lambda: 60 - len(answers))

    assert len(answers) == refreshing.MOST_ROUNDS
    assert len(world.rows("SELECT * FROM crm_cues")) == 1


def test_a_draft_of_an_item_that_a_merged_record_has_had_is_not_sent(world):
    world.start(world.person(1), content=1)
    world.work("2027-01-04")
    world.policy(review={"share": 1})
    world.pipedrive.put_people([world.person(2)])
    world.ignite()
    world.work("2027-01-05")
    assert world.open_touch(2)["state"] == "review"

    world.pipedrive.merge(1, 2)
    world.sync()
    world.policy(review={"share": 0}, touches={"draft_days": 60})
    world.api("POST", f"/api/touches/{world.open_touch(2)['id']}/approve", {})
    world.work_next(2)

    assert [message.to for message in world.messages] == [world.email(1)]
