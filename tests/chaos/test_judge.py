"""Each of the judge's counts can rise, and rises only for its own breach."""

from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from infinito_tools.chaos.evidence import MAKE_INBOX, Activity, Arrival, Evidence, OptOut, Person, Reply
from infinito_tools.chaos.judge import Count, judge

NOON = datetime.fromisoformat("2027-02-18T12:00:00-03:00")
TOMORROW, MOMENT = NOON + timedelta(days=1), timedelta(microseconds=1)
ANA = "ana@example.com"
THANKS = {"person_id": 1, "channel": "email", "text": "Obrigada"}
FIRST = Arrival("nurture", "email", ANA, "email", "t1", NOON, "guia-1")


def touch(id_, state, due_date=date(2027, 2, 18)):
    row = {"id": id_, "person_id": 1, "channel": "email", "state": state, "reason": "any", "phone": None}
    return row | {"due_date": due_date, "sender": None, "address_hash": "ana"}


def told(touch_id, event, reason="any", channel="email"):
    return {"person_id": 1, "touch_id": touch_id, "event": event, "reason": reason, "channel": channel}


def kept_promises():
    lead = {"lead": "rui", "state": "qualified", "score": 30, "has_qualified": True, "threshold": 30}
    return Evidence(
        caps={("nurture", "email"): 2},
        calm_day=date(2027, 2, 24),
        arrivals=[FIRST],
        people=[Person(1, {"email": ANA, "whatsapp": None})],
        activities=[Activity(7, 1, "email", True, "t1"), Activity(8, 1, "email", False, "t2")],
        touches=[touch("t1", "sent"), touch("t2", "scheduled", date(2027, 2, 25))],
        enrolments=[{"person_id": 1, "channel": "whatsapp", "reason": "no_contact"}],
        timeline=[
            *(told("t1", "sending"), told("t1", "sent"), told("t2", "scheduled"), told("t3", "ready")),
            told(None, "enrolled", "no_contact", "whatsapp"),
        ],
        pipedrive_tokens=20,
        calm_ticks=3,
        replies=[Reply(**THANKS)],
        stored_replies=[THANKS],
        task_notes=[(1, "Respondeu: Obrigada")],
        consumptions={("rui", "aula-2")},
        wallet_leads=[lead],
        ledger=[
            {"lead": "rui", "link": "aula-1", "is_consumption": False, "points": -10},
            {"lead": "rui", "link": "aula-2", "is_consumption": True, "points": 30},
        ],
        facts=[{"id": "f1", "identity_ref": "rui"}] * 2,
    )


def adding(name, *items):
    return lambda evidence: getattr(evidence, name).extend(items)


def setting(**values):
    return lambda evidence: vars(evidence).update(values)


def arriving(**changes):
    return adding("arrivals", replace(FIRST, **changes))


def opting_out(moment, *, owed):
    return adding("opt_outs", OptOut("nurture", "email", ANA, "a link", moment, owed))


def failing(reason):
    def spoil(evidence):
        evidence.touches[0].update(state="failed", reason=reason)
        evidence.timeline.append(told("t1", "failed", reason))

    return spoil


BREACHES = {
    "one touch twice": (Count.DUPLICATES, arriving(claimed_at=TOMORROW, link=None)),
    "twice in a day": (Count.DUPLICATES, arriving(send_id="t9", link="guia-2")),
    "one content twice": (Count.DUPLICATES, arriving(send_id="t9", claimed_at=TOMORROW)),
    "just after an opt-out": (Count.AFTER_OPT_OUT, opting_out(NOON - MOMENT, owed=False)),
    "at closing": (Count.OUTSIDE_HOURS, setting(arrivals=[replace(FIRST, claimed_at=NOON.replace(hour=18))])),
    "on Saturday": (Count.OUTSIDE_HOURS, setting(arrivals=[replace(FIRST, claimed_at=NOON.replace(day=20))])),
    "past the cap": (Count.OVER_CAPS, setting(caps={("nurture", "email"): 0})),
    "no touch and no reason": (Count.DROPPED, setting(enrolments=[])),
    "no next activity": (Count.DROPPED, lambda evidence: evidence.activities.pop()),
    "left overdue": (Count.DROPPED, adding("touches", touch("t3", "ready"))),
    "a request without a send": (Count.DROPPED, setting(requested_sends={("rui", "aula-3")})),
    "still allowed in the CRM": (Count.NOT_IN_CRM, opting_out(NOON + MOMENT, owed=True)),
    "two open": (Count.DUPLICATE_ACTIVITIES, adding("activities", Activity(9, 1, "email", False))),
    "two done": (Count.DUPLICATE_ACTIVITIES, adding("activities", Activity(9, 1, "email", True, "t1"))),
    "sent, and never arrived": (Count.MISRECORDED, setting(arrivals=[])),
    "failed, and arrived": (Count.MISRECORDED, failing("any")),
    "a click turned away": (
        Count.UNHEARD,
        adding("opt_outs", OptOut("wallet", "email", "rui@example.com", "a link", must_be_heard=True)),
    ),
    "a step left out": (Count.UNEXPLAINED, lambda evidence: evidence.timeline.pop(1)),
    "a claim left out": (Count.UNEXPLAINED, lambda evidence: evidence.timeline.pop(0)),
    "a reason never given": (Count.UNEXPLAINED, lambda evidence: evidence.timeline.pop()),
    "held, and never approved": (
        Count.UNAPPROVED,
        lambda evidence: evidence.timeline.insert(0, told("t1", "review")),
    ),
    "rejected": (Count.UNAPPROVED, setting(rejections={"t1"})),
    "an address left behind": (Count.NOT_ERASED, adding("tables_with_erased", ("replies", ANA))),
    "a read in a loop": (Count.TOKENS, setting(pipedrive_tokens=1000)),
    "a reply lost": (Count.UNSEEN, setting(stored_replies=[])),
    "a reply stored twice": (Count.UNSEEN, adding("stored_replies", THANKS)),
    "a reply in no task": (Count.UNSEEN, setting(task_notes=[(2, "Obrigada")])),
    "held out, and written to": (Count.HELD_OUT, setting(held_out_since={"address:ana": NOON - MOMENT})),
    "half the base held out": (Count.HELD_OUT, setting(control_share=0.1, arms=["control", "nurtured"] * 30)),
    "a deadlock": (Count.DEADLOCKS, adding("deadlocks", "Process 1 waits for process 2")),
    "a penalty kept as debt": (Count.SCORES, lambda evidence: evidence.wallet_leads[0].update(score=20)),
    "a consumption lost": (Count.SCORES, lambda evidence: evidence.consumptions.add(("rui", "aula-3"))),
    "a fact lost": (Count.FACTS, setting(facts=[])),
    "a fact under two ids": (Count.FACTS, adding("facts", {"id": "f2", "identity_ref": "rui"})),
}


def counts(evidence):
    return {count: len(found) for count, found in judge(evidence).items() if found}


def test_kept_promises_count_nothing():
    assert counts(kept_promises()) == {}
    assert {count for count, _ in BREACHES.values()} == set(Count)


def test_a_message_may_be_undeliverable_only_when_the_harness_bounced_its_address():
    evidence = kept_promises()
    failing("undeliverable")(evidence)
    assert counts(evidence) == {Count.MISRECORDED: 1}

    evidence.dead_addresses.add(evidence.arrivals[0].address)
    assert counts(evidence) == {}


@pytest.mark.parametrize(("count", "spoil"), BREACHES.values(), ids=BREACHES)
def test_a_breach_is_counted_once(count, spoil):
    evidence = kept_promises()
    spoil(evidence)

    assert counts(evidence) == {count: 1}


def test_the_waiting_list_is_no_excuse():
    evidence = kept_promises()
    del evidence.touches[1], evidence.activities[1]
    evidence.enrolments.append({"person_id": 1, "channel": "email", "reason": "waiting_for_slot"})
    evidence.timeline.append(told(None, "waiting", "waiting_for_slot"))
    assert counts(evidence) == {Count.DROPPED: 1}


def test_a_busy_sender_is_an_excuse_only_if_it_was_seen_sending_all_day():
    evidence = kept_promises()
    evidence.touches.append(touch("t3", "ready") | {"reason": "sender_busy", "sender": MAKE_INBOX})
    evidence.timeline.append(told("t3", "ready", "sender_busy"))
    assert counts(evidence) == {Count.DROPPED: 1}

    calm_noon = NOON.replace(day=24)
    evidence.arrivals += [
        Arrival("nurture", "whatsapp", phone, MAKE_INBOX, phone, calm_noon) for phone in "12"
    ]
    assert counts(evidence) == {}
