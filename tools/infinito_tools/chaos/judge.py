"""Counts broken promises. Pure functions of the evidence, which share no rule with the product."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from datetime import date, time
from enum import StrEnum
from typing import TypeVar
from zoneinfo import ZoneInfo

from infinito_tools.chaos.evidence import CHANNELS, Arrival, Evidence, Person, Row

ZONE = ZoneInfo("America/Sao_Paulo")
OPEN_STATES = ("scheduled", "composing", "review", "ready", "sending")
Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


class Count(StrEnum):
    DUPLICATES = "duplicates"
    AFTER_OPT_OUT = "sends claimed after an opt-out"
    OUTSIDE_HOURS = "sends claimed outside hours"
    OVER_CAPS = "sends claimed over caps"
    DROPPED = "leads dropped with no reason"
    NOT_IN_CRM = "opt-outs missing from the CRM"
    DUPLICATE_ACTIVITIES = "lasting duplicate activities"
    MISRECORDED = "outcomes recorded wrongly"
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
    for touch in evidence.touches:
        # A Make sender takes one message at a time, and may have more leads than the day has ticks.
        is_late = touch["due_date"] < evidence.calm_day and touch["reason"] != "sender_busy"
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
            if (person.id, channel) not in accounted:
                yield f"nurture: person {person.id} has neither an open {channel} touch nor a reason"


def _reachable_without_activity(evidence: Evidence) -> Iterator[str]:
    """A recorded reason must also be true: an address that nothing stops has a next contact in the CRM."""
    stopped = evidence.dead_addresses | {o.address for o in evidence.opt_outs if o.service == "nurture"}
    reasons = {(row["person_id"], row["channel"]): row["reason"] for row in evidence.enrolments}
    excused = evidence.deleted_activities | {key for key, why in reasons.items() if why == "waiting_for_slot"}
    excused |= {(a.person_id, a.channel) for a in evidence.activities if not a.is_done}
    for (channel, address), people in _holders(evidence).items():
        if address in stopped or all(person.is_junk for person in people):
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
    Count.OUTSIDE_HOURS: _outside_hours,
    Count.OVER_CAPS: _over_caps,
    Count.DROPPED: _dropped,
    Count.NOT_IN_CRM: _not_in_crm,
    Count.DUPLICATE_ACTIVITIES: _duplicate_activities,
    Count.MISRECORDED: _misrecorded,
    Count.DEADLOCKS: lambda evidence: evidence.deadlocks,
    Count.SCORES: _scores,
    Count.FACTS: _facts,
}
