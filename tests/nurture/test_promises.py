"""The four promises under pressure, on real Postgres."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier, Event

import pytest

from infinito.nurture.consent import opting
from infinito.nurture.outreach import dispatching, outcomes
from infinito.nurture.outreach.composing import compose
from infinito.nurture.outreach.dispatching import dispatch
from infinito.nurture.store import leads
from infinito.nurture.writing.writer import Writer
from infinito.sending.channels import Channel

SENT_AND_NEXT = [("sent", "accepted"), ("scheduled", "next_in_cadence")]


class Death(BaseException):
    """Passes through every handler of errors, as SIGKILL would."""


def die(*arguments, **keywords):
    raise Death


def together(*calls):
    barrier = Barrier(len(calls))

    def run(call):
        barrier.wait()
        call()

    with ThreadPoolExecutor(len(calls)) as pool:
        list(pool.map(run, calls))


@pytest.mark.parametrize("channel", ["email", "whatsapp"])
def test_four_workers_on_one_touch_send_it_once(world, channel):
    world.start(world.person(channels=channel))
    world.queues.hold("compose", "dispatch")
    world.invoke("engine")
    (touch_id,) = world.hinted("compose")

    for step in (compose, dispatch):
        together(*(partial(step, world.worker(step.__name__), touch_id) for _ in range(4)))

    assert len(world.messages) == 1
    assert world.states(1, channel) == SENT_AND_NEXT
    assert world.events().count("composing") == 1


def test_concurrent_workers_keep_to_the_daily_cap(world):
    world.crowd(6)
    world.at("2027-01-04", "17:00")
    world.draft()
    world.policy(email={"daily_cap": 2})

    together(*(partial(dispatch, world.worker("dispatch"), id_) for id_ in world.hinted("dispatch")))

    assert len(world.messages) == 2


def test_repeated_and_late_queue_messages_change_nothing(world):
    world.start()
    world.queues.hold("compose")
    world.invoke("engine")
    (hint,) = world.queues.visible["compose"]
    world.queues.repeat("compose")
    world.queues.release("compose")
    world.settle()
    world.at("2027-01-05", "10:00")
    for queue in ("compose", "dispatch"):
        world.queues.send(queue, hint.body)
    world.settle()

    assert len(world.messages) == 1
    assert world.states() == SENT_AND_NEXT


@pytest.mark.parametrize("queue", ["compose", "dispatch"])
def test_a_lost_queue_message_is_made_good_at_the_next_tick(world, queue):
    world.start()
    world.queues.hold(queue)
    world.ticks()
    assert world.queues.lose(queue)
    assert not world.messages

    world.queues.release(queue)
    world.ticks()

    assert len(world.messages) == 1


def test_a_worker_that_dies_while_composing_costs_an_attempt_and_no_content(world, monkeypatch):
    world.start(content=1)
    world.queues.hold("compose")
    world.invoke("engine")
    with monkeypatch.context() as patch, pytest.raises(Death):
        patch.setattr(Writer, "write", die)
        compose(world.worker("compose"), world.hinted("compose")[0])
    world.queues.release("compose")
    world.ticks(2)

    assert world.states() == SENT_AND_NEXT
    assert "worker_lost" in [entry["reason"] for entry in world.lead()["timeline"]]


def test_a_touch_that_kills_every_worker_fails_and_the_cadence_goes_on(world, monkeypatch):
    world.start()
    world.queues.hold("compose")
    monkeypatch.setattr(Writer, "write", die)
    for _ in range(3):
        world.invoke("engine")
        with pytest.raises(Death):
            compose(world.worker("compose"), world.hinted("compose")[0])
        world.clock.advance(minutes=5)
        world.invoke("routines")

    assert world.states() == [("failed", "attempts_used_up"), ("scheduled", "next_in_cadence")]
    assert world.lead()["contents"] == []


def test_a_worker_that_dies_before_the_claim_is_replaced(world, monkeypatch):
    world.start()
    world.draft()
    with monkeypatch.context() as patch, pytest.raises(Death):
        patch.setattr(dispatching, "mark_sending", die)
        dispatch(world.worker("dispatch"), world.hinted("dispatch")[0])
    world.send_drafts()
    world.ticks()

    assert len(world.messages) == 1


@pytest.mark.parametrize(("step", "sent"), [((dispatching, "attempt_in_time"), 0), ((outcomes, "record"), 1)])
def test_a_worker_that_dies_around_the_call_leaves_an_unknown_that_is_never_resent(
    world, monkeypatch, step, sent
):
    world.start()
    world.lose_ses_events()
    world.draft()
    with monkeypatch.context() as patch, pytest.raises(Death):
        patch.setattr(*step, die)
        dispatch(world.worker("dispatch"), world.hinted("dispatch")[0])
    world.send_drafts()
    world.ticks(3)
    world.work("2027-01-05")

    assert len(world.messages) == sent
    assert world.states() == [("unknown", "no_answer"), ("scheduled", "next_in_cadence")]
    assert [activity["done"] for activity in world.activities()] == [True, False]

    world.queues.release("ses_events")
    world.settle()
    assert [state for state, _ in world.states()] == ["sent" if sent else "unknown", "scheduled"]
    assert world.violations() == []


def test_a_worker_frozen_after_its_claim_does_not_call_when_it_thaws(world, monkeypatch):
    world.start()
    world.draft()
    send = dispatching._send

    def frozen(context, claim):
        world.clock.advance(minutes=10)
        world.invoke("routines")
        return send(context, claim)

    monkeypatch.setattr(dispatching, "_send", frozen)
    dispatch(world.worker("dispatch"), world.hinted("dispatch")[0])

    assert not world.messages
    assert world.states() == [("failed", "not_delivered"), ("scheduled", "next_in_cadence")]


def test_a_composer_whose_lease_has_passed_to_another_cannot_write(world, monkeypatch):
    world.start()
    world.queues.hold("compose")
    world.invoke("engine")
    write = Writer.write

    def frozen(writer, *arguments):
        monkeypatch.setattr(Writer, "write", write)
        world.queues.release("compose")
        world.ticks(2)
        return write(writer, *arguments)

    monkeypatch.setattr(Writer, "write", frozen)
    compose(world.worker("compose"), world.hinted("compose")[0])
    world.ticks(2)

    assert len(world.messages) == 1
    assert world.states() == SENT_AND_NEXT


def test_a_repeated_callback_books_one_next_touch(world):
    world.start()
    activity_id = world.activities()[0]["id"]

    answers = [
        world.callback(str(activity_id), "1"),
        world.callback(activity_id),
        world.callback(activity_id),
    ]
    world.ticks(2)

    assert all(answer.ok for answer in answers)
    assert world.states() == [("skipped", "closed_by_callback"), ("scheduled", "next_in_cadence")]
    assert [activity["done"] for activity in world.activities()] == [True, False]
    assert not world.messages


@pytest.mark.parametrize("where", ["link", "crm", "crm_unannounced"])
def test_an_opt_out_between_composing_and_sending_is_honoured(world, where):
    world.start()
    world.draft()
    assert world.states() == [("ready", "drafted")]

    if where == "link":
        world.post_form("/unsubscribe?pessoa_id=1")
    else:
        world.pipedrive.put_person(1, consent=395)
    if where == "crm_unannounced":
        world.lose_webhooks()
        world.clock.advance(minutes=16)
    world.send_drafts()
    world.ticks()

    assert not world.messages
    assert world.states() == [("cancelled", "opted_out" if where == "link" else "no_consent")]
    assert world.consent() == 395
    assert world.lead()["contents"] == []


def test_the_gate_waits_for_an_opt_out_that_holds_the_address(world):
    world.start()
    world.draft()
    context, started = world.worker("dispatch"), Event()
    address_hash = context.hash_of(Channel.EMAIL, world.email(1))
    worker, (touch_id,) = world.worker("dispatch"), world.hinted("dispatch")

    with ThreadPoolExecutor(1) as pool:
        with context.unit() as unit:
            leads.lock_address(unit.tx, address_hash)
            sending = pool.submit(lambda: (started.set(), dispatch(worker, touch_id)))
            started.wait()
            while not sending.done() and not world.rows("SELECT 1 FROM pg_locks WHERE NOT granted"):
                pass
            opting.opt_out(unit, Channel.EMAIL, address_hash, source="link")
        sending.result()

    assert not world.messages


def test_an_opt_out_during_the_call_stops_everything_after_it(world):
    world.start()
    world.draft()
    context = world.worker("dispatch")
    address_hash = context.hash_of(Channel.EMAIL, world.email(1))

    def opt_out_now(request):
        with context.unit() as unit:
            opting.opt_out(unit, Channel.EMAIL, address_hash, source="link")

    world.ses.before_request = opt_out_now
    world.send_drafts()
    world.ticks()

    assert world.states() == [("sent", "accepted")]
    assert (world.reason(), world.consent(), world.violations()) == ("opted_out", 395, [])


@pytest.mark.parametrize("channel", ["email", "whatsapp"])
def test_workers_with_saved_plans_go_on_when_a_deploy_adds_columns(world, channel):
    world.start(world.person(channels=channel))
    world.ticks(2)
    for table in world.rows("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
        world.rows(f"ALTER TABLE {table['tablename']} ADD later text NOT NULL DEFAULT 'x'")

    world.work_next(channel=channel)

    assert world.states(1, channel) == [SENT_AND_NEXT[0], *SENT_AND_NEXT]
    assert not world.recording.errors


def test_a_later_releases_reasons_stop_neither_an_opt_out_nor_an_operator(world):
    world.start(world.person())
    world.ticks(2)
    world.rows("UPDATE touches SET reason = 'later'")
    world.rows("INSERT INTO pauses (subject, reason, since) VALUES ('email', 'later', now())")

    assert [pause["reason"] for pause in world.api("GET", "/api/status")["pauses"]] == ["later"]
    assert world.open_touch()["reason"] == "later"
    assert world.api("POST", "/api/resume", {"subject": "email"})["items"] == []
    assert world.post_form(world.link(), "List-Unsubscribe=One-Click").status == 200
    assert world.reason() == "opted_out"
