"""Counts broken promises. Pure functions of the evidence, which share no rule with the product."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from datetime import date, time
from enum import StrEnum
from math import sqrt
from typing import TypeVar
from zoneinfo import ZoneInfo

from infinito_tools.chaos.evidence import CHANNELS, MAKE_INBOX, Arrival, Evidence, Person, Row

ZONE = ZoneInfo("America/Sao_Paulo")
OPEN_STATES = ("scheduled", "composing", "review", "ready", "sending")
STATES = (*OPEN_STATES, "sent", "unknown", "failed", "skipped", "cancelled")
# Pipedrive tokens that each of these may cost. docs/chaos.md says what they pay for.
TOKENS_PER = {"message": 19, "person": 20, "tick": 25, "incident": 6}
Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


class Count(StrEnum):
    DUPLICATES = "duplicates"
    AFTER_OPT_OUT = "sends claimed after an opt-out"
    UNHEARD = "opt-outs lost"
    OUTSIDE_HOURS = "sends claimed outside hours"
    OVER_CAPS = "sends claimed over caps"
    DROPPED = "leads dropped with no reason"
    NOT_IN_CRM = "opt-outs missing from the CRM"
    DUPLICATE_ACTIVITIES = "lasting duplicate activities"
    MISRECORDED = "outcomes recorded wrongly"
    UNEXPLAINED = "decisions with no explanation"
    UNSEEN = "replies not seen"
    HELD_OUT = "faults of the control group"
    UNAPPROVED = "drafts sent without approval"
    NOT_ERASED = "erased addresses still stored"
    TOKENS = "Pipedrive tokens past the ceiling"
    DEADLOCKS = "deadlocks"
    SCORES = "scores that differ from their ledger"
    FACTS = "facts lost or doubled"


def judge(evidence: Evidence, counts: Iterable[Count] = Count) -> dict[Count, list[str]]:
    """Each count, with a line for each breach."""
    return {count: list(_CHECKS[count](evidence)) for count in counts}


def _duplicates(evidence: Evidence) -> Iterator[str]:
    """By the product's tag, and also by what the person sees, in case a repeat gets a new tag."""
    seen: set[tuple[object, ...]] = set()
    for arrival in evidence.arrivals:
        likenesses: dict[str, object] = {"the same send": arrival.send_id}
        if arrival.service == "nurture":
            likenesses["a second message that day"] = (arrival.address, _day(arrival))
        if arrival.link and arrival.address not in evidence.shared_addresses:
            likenesses["the same content"] = (arrival.address, arrival.link)
        keys = {(arrival.service, name, value): name for name, value in likenesses.items()}
        if repeated := [name for key, name in keys.items() if key in seen]:
            yield f"{_named(arrival)}: {', '.join(repeated)}"
        seen.update(keys)


def _after_opt_out(evidence: Evidence) -> Iterator[str]:
    opt_outs = _grouped(evidence.opt_outs, lambda opt_out: (opt_out.service, opt_out.address))
    for arrival in evidence.arrivals:
        for opt_out in opt_outs[arrival.service, arrival.address]:
            if opt_out.binds_from and opt_out.binds_from < arrival.claimed_at:
                yield f"{_named(arrival)}: {arrival.claimed_at - opt_out.binds_from} after {opt_out.how}"
                break


def _unheard(evidence: Evidence) -> Iterator[str]:
    for opt_out in evidence.opt_outs:
        if opt_out.must_be_heard and opt_out.binds_from is None:
            yield f"{opt_out.service}: {opt_out.how} from {opt_out.address} was never taken in"


def _outside_hours(evidence: Evidence) -> Iterator[str]:
    """The wallet has no hours, and no run meets a holiday."""
    for arrival in evidence.arrivals:
        local = arrival.claimed_at.astimezone(ZONE)
        if arrival.service == "nurture" and not (local.weekday() < 5 and time(8) <= local.time() < time(18)):
            yield _named(arrival)


def _over_caps(evidence: Evidence) -> Iterator[str]:
    sent: Counter[tuple[str, str, date]] = Counter()
    for arrival in evidence.arrivals:
        sent[key := (arrival.service, arrival.sender, _day(arrival))] += 1
        if _day(arrival) < evidence.calm_day and sent[key] > evidence.caps[arrival.service, arrival.sender]:
            yield f"{_named(arrival)}: number {sent[key]} of the day from {arrival.sender}"


def _dropped(evidence: Evidence) -> Iterator[str]:
    yield from _without_touch_or_reason(evidence)
    yield from _reachable_without_activity(evidence)
    # A Make sender takes one message a tick, and may have more leads than the day has ticks.
    through_make = sum(a.sender == MAKE_INBOX and _day(a) == evidence.calm_day for a in evidence.arrivals)
    make_was_busy = through_make >= evidence.calm_ticks - 1
    for touch in evidence.touches:
        is_late = touch["due_date"] < evidence.calm_day and not (
            make_was_busy and touch["sender"] == MAKE_INBOX
        )
        if touch["state"] in ("composing", "sending") or (touch["state"] in OPEN_STATES and is_late):
            yield f"nurture: touch {touch['id']} is still {touch['state']} ({touch['reason']})"
    ended = {
        (send["lead"], send["link"]) for send in evidence.sends if send["state"] not in ("queued", "sending")
    }
    for lead, link in sorted(evidence.requested_sends - ended):
        yield f"wallet: the send of {link} to {lead} has no outcome"


def _without_touch_or_reason(evidence: Evidence) -> Iterator[str]:
    accounted = {(row["person_id"], row["channel"]) for row in evidence.enrolments if row["reason"]}
    accounted |= {
        (row["person_id"], row["channel"]) for row in evidence.touches if row["state"] in OPEN_STATES
    }
    for person in evidence.people:
        for channel in CHANNELS:
            if (person.id, channel) not in accounted and person.id not in evidence.erased:
                yield f"nurture: person {person.id} has neither an open {channel} touch nor a reason"


def _reachable_without_activity(evidence: Evidence) -> Iterator[str]:
    """A recorded reason must also be true: an address that nothing stops has a next contact in the CRM."""
    stopped = evidence.dead_addresses | {o.address for o in evidence.opt_outs if o.service == "nurture"}
    reasons = {(row["person_id"], row["channel"]): row["reason"] for row in evidence.enrolments}
    # The caps have been lifted for nine days, so the waiting list excuses nobody.
    excused = evidence.deleted_activities | {
        (a.person_id, a.channel) for a in evidence.activities if not a.is_done
    }
    for (channel, address), people in _holders(evidence).items():
        is_left_out = all(p.is_junk or (evidence.is_in_clusters and p.has_no_cluster) for p in people)
        if (
            address in stopped
            or is_left_out
            or any(f"person:{p.id}" in evidence.held_out_since for p in people)
        ):
            continue
        if not any(channel in person.refuses or (person.id, channel) in excused for person in people):
            given = {person.id: reasons.get((person.id, channel)) for person in people}
            yield f"nurture: nothing stops {address}, yet it has no open activity; reasons given: {given}"


def _not_in_crm(evidence: Evidence) -> Iterator[str]:
    holders = _holders(evidence)
    for opt_out in evidence.opt_outs:
        if opt_out.service == "nurture" and opt_out.is_owed_to_crm and opt_out.binds_from:
            for person in holders[opt_out.channel, opt_out.address]:
                if opt_out.channel not in person.refuses:
                    yield f"nurture: person {person.id} still accepts {opt_out.channel} after {opt_out.how}"


def _duplicate_activities(evidence: Evidence) -> Iterator[str]:
    still_open = _grouped(
        (a for a in evidence.activities if not a.is_done), lambda a: (a.person_id, a.channel)
    )
    for (channel, address), people in _holders(evidence).items():
        ids = [activity.id for person in people for activity in still_open[person.id, channel]]
        if len(ids) > 1:
            yield f"nurture: {address} has the open activities {ids}"
    # Pipedrive has no idempotency key, so nothing can stop a create that froze on its way out.
    done = Counter(a.marker for a in evidence.activities if a.is_done and a.marker)
    for marker, copies in (done - Counter(evidence.markers_created_on_thaw)).items():
        if copies > 1:
            yield f"nurture: touch {marker} has {copies} done activities"


def _misrecorded(evidence: Evidence) -> Iterator[str]:
    """`unknown` may be either. A dead address fails after the provider has accepted the message."""
    arrived = {arrival.send_id for arrival in evidence.arrivals}
    may_bounce = {a.send_id for a in evidence.arrivals if a.address in evidence.dead_addresses}
    for service, rows in (("nurture", evidence.touches), ("wallet", evidence.sends)):
        for row in rows:
            has_arrived = not arrived.isdisjoint((row["id"], f"activity {row.get('activity_id')}"))
            has_bounced = row["id"] in may_bounce and row["reason"] == "undeliverable"
            if has_arrived and not has_bounced and row["state"] not in ("sent", "unknown"):
                yield f"{service}: {row['id']} arrived, and is {row['state']} ({row['reason']})"
            elif row["state"] == "sent" and not has_arrived and row["phone"] not in evidence.dead_addresses:
                yield f"{service}: {row['id']} never arrived, and is sent ({row['reason']})"


def _unexplained(evidence: Evidence) -> Iterator[str]:
    """The timeline alone must tell how each touch got where it is, and why each cadence has none."""
    steps = _grouped((e for e in evidence.timeline if e["event"] in STATES), lambda entry: entry["touch_id"])
    arrived = {arrival.send_id for arrival in evidence.arrivals}
    for touch in evidence.touches:
        told = [(entry["event"], entry["reason"]) for entry in steps[touch["id"]]]
        if told[-1:] != [(touch["state"], touch["reason"])]:
            yield f"nurture: touch {touch['id']} is {touch['state']} ({touch['reason']}) after {told[-1:]}"
        elif touch["id"] in arrived and "sending" not in dict(told):
            yield f"nurture: touch {touch['id']} arrived, and its timeline shows no claim"
    given = {(entry["person_id"], entry["channel"], entry["reason"]) for entry in evidence.timeline}
    present = {person.id for person in evidence.people}
    for row in evidence.enrolments:
        key = (row["person_id"], row["channel"], row["reason"])
        if row["reason"] and row["person_id"] in present and key not in given:
            yield f"nurture: nothing in the timeline of person {key[0]} says that {key[1]} is {key[2]}"


def _unseen(evidence: Evidence) -> Iterator[str]:
    """Each reply is stored once, and is in a task for the owner. What it stops is judged as an opt-out."""
    stored = Counter((row["person_id"], row["channel"], row["text"]) for row in evidence.stored_replies)
    for reply in evidence.replies:
        named = f"nurture: person {reply.person_id}'s {reply.channel} reply {reply.text!r}"
        if (copies := stored[reply.person_id, reply.channel, reply.text]) != 1:
            yield f"{named} is stored {copies} times"
        elif not any(id_ == reply.person_id and reply.text in note for id_, note in evidence.task_notes):
            yield f"{named} is in no task"


def _held_out(evidence: Evidence) -> Iterator[str]:
    """The product draws the arms, so the judge also bounds how many it may hold out: four deviations."""
    units, held, share = len(evidence.arms), evidence.arms.count("control"), evidence.control_share
    if abs(held - units * share) > 4 * sqrt(units * share * (1 - share)) + 1:
        yield f"nurture: {held} of {units} units are held out, at a share of {share}"
    # By address, since a merge moves earlier touches to a survivor who may be in the other arm.
    keys = {touch["id"]: f"address:{touch['address_hash']}" for touch in evidence.touches}
    for arrival in evidence.arrivals:
        since = evidence.held_out_since.get(keys.get(arrival.send_id, ""))
        if since and since < arrival.claimed_at:
            yield f"{_named(arrival)}: held out since {since}"


def _unapproved(evidence: Evidence) -> Iterator[str]:
    held = {entry["touch_id"] for entry in evidence.timeline if entry["event"] == "review"}
    by_activity = {f"activity {touch.get('activity_id')}": touch["id"] for touch in evidence.touches}
    for arrival in evidence.arrivals:
        touch_id = by_activity.get(arrival.send_id, arrival.send_id)
        approved_at = evidence.approvals.get(touch_id)
        if touch_id in evidence.rejections:
            yield f"{_named(arrival)}: it was rejected"
        elif touch_id in held and not (approved_at and approved_at <= arrival.claimed_at):
            yield f"{_named(arrival)}: it was held for review"


def token_ceiling(evidence: Evidence) -> int:
    done = {
        "message": sum(arrival.service == "nurture" for arrival in evidence.arrivals),
        "person": len(evidence.people),
        "tick": evidence.ticks,
        "incident": evidence.incidents,
    }
    return sum(TOKENS_PER[name] * number for name, number in done.items())


def _tokens(evidence: Evidence) -> Iterator[str]:
    if evidence.pipedrive_tokens > (ceiling := token_ceiling(evidence)):
        yield f"nurture: {evidence.pipedrive_tokens:,} tokens, where {ceiling:,} should do"


def _scores(evidence: Evidence) -> Iterator[str]:
    ledgers = _grouped(evidence.ledger, lambda entry: entry["lead"])
    for lead in evidence.wallet_leads:
        if (replayed := _replay(ledgers[lead["lead"]])) != lead["score"]:
            yield f"wallet: {lead['lead']} has {lead['score']} points, and its ledger gives {replayed}"
    recorded = {(entry["lead"], entry["link"]) for entry in evidence.ledger if entry["is_consumption"]}
    for name, link in sorted(recorded ^ evidence.consumptions):
        yield f"wallet: the ledger of {name} and the accepted reports disagree about {link}"


def _facts(evidence: Evidence) -> Iterator[str]:
    facts = _grouped(evidence.facts, lambda fact: fact["identity_ref"])
    for lead in evidence.wallet_leads:
        ids = {fact["id"] for fact in facts[lead["lead"]]}
        has_earned_one = lead["has_qualified"] or (
            lead["state"] == "engaging" and lead["score"] >= lead["threshold"]
        )
        if len(ids) != int(has_earned_one):
            yield f"wallet: {lead['lead']} is {lead['state']} at {lead['score']}, with {len(ids)} facts"


def _replay(entries: list[Row]) -> int:
    score = 0
    for entry in entries:
        score = max(0, score + entry["points"])
    return score


def _holders(evidence: Evidence) -> defaultdict[tuple[str, str], list[Person]]:
    holders = defaultdict(list)
    for person in evidence.people:
        for channel, address in person.addresses.items():
            if address:
                holders[channel, address].append(person)
    return holders


def _grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> defaultdict[Key, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def _day(arrival: Arrival) -> date:
    return arrival.claimed_at.astimezone(ZONE).date()


def _named(arrival: Arrival) -> str:
    when = f"{arrival.claimed_at.astimezone(ZONE):%a %d %H:%M:%S}"
    return f"{arrival.service}: {arrival.send_id} to {arrival.address}, claimed {when}"


_CHECKS: dict[Count, Callable[[Evidence], Iterable[str]]] = {
    Count.DUPLICATES: _duplicates,
    Count.AFTER_OPT_OUT: _after_opt_out,
    Count.UNHEARD: _unheard,
    Count.OUTSIDE_HOURS: _outside_hours,
    Count.OVER_CAPS: _over_caps,
    Count.DROPPED: _dropped,
    Count.NOT_IN_CRM: _not_in_crm,
    Count.DUPLICATE_ACTIVITIES: _duplicate_activities,
    Count.MISRECORDED: _misrecorded,
    Count.UNEXPLAINED: _unexplained,
    Count.UNSEEN: _unseen,
    Count.HELD_OUT: _held_out,
    Count.UNAPPROVED: _unapproved,
    Count.NOT_ERASED: lambda evidence: (f"nurture: {t} holds {a}" for t, a in evidence.tables_with_erased),
    Count.TOKENS: _tokens,
    Count.DEADLOCKS: lambda evidence: evidence.deadlocks,
    Count.SCORES: _scores,
    Count.FACTS: _facts,
}
