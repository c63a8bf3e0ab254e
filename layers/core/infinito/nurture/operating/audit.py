"""Looking for breaches of the five promises in the stored data."""

from datetime import timedelta
from uuid import UUID

from infinito.nurture.context import Unit
from infinito.nurture.shapes import Output
from infinito.nurture.store import breaches, unsigned_opt_outs
from infinito.sending.channels import Channel

DEFAULT_DAYS = 90
LIMIT_PER_RULE = 100
# Each rule's promise, and what a finding means.
RULES = {
    "sent_twice": (1, "The touch was claimed for sending again after it may have gone."),
    "two_messages_in_a_day": (1, "The address had another message on this channel on the same day."),
    "two_channels_in_a_day": (1, "The person had a message on the other channel on the same day."),
    "dropped_without_reason": (2, "The cadence has neither an open touch nor a reason."),
    "stuck": (2, "The touch's lease ended over an hour ago, and nothing has recovered it."),
    "sent_after_opt_out": (3, "The touch was claimed after its address had opted out."),
    "opt_out_not_in_crm": (3, "The opt-out is over 15 minutes old, and Pipedrive does not show it."),
    "sent_while_held_out": (4, "The touch was claimed while its lead or address was in the control group."),
    "unexplained": (4, "The lead's timeline does not say how the touch came to its state."),
    "sent_while_undecided": (5, "The touch was claimed while a reply of the lead's waited for a decision."),
    "reply_not_honoured": (
        5,
        "A reply was read as stop or wrong person, and its address was not suppressed.",
    ),
    "reply_not_in_crm": (5, "A person's reply is in no task, and its write is lost or has failed for a day."),
}


class Violation(Output):
    rule: str
    promise: int
    explanation: str
    person_id: int
    touch_id: UUID | None
    channel: Channel


class Audit(Output):
    violations: list[Violation]
    """At most 100 of each rule."""
    days: int
    """How far back closed touches were examined."""
    opt_outs_held: int
    """The third promise's one exception. These stop e-mail, and reach Pipedrive within two business days."""


def audit(unit: Unit, *, days: int = DEFAULT_DAYS) -> Audit:
    since, violations = unit.now - timedelta(days=days), []
    for rule, (promise, explanation) in RULES.items():
        if rule == "opt_out_not_in_crm" and unit.policy.rollout.shadow:
            continue  # in shadow mode nothing is written, on purpose
        rows = breaches.find(unit.tx, rule, since=since, now=unit.now, limit=LIMIT_PER_RULE)
        violations += [Violation(rule=rule, promise=promise, explanation=explanation, **row) for row in rows]
    return Audit(violations=violations, days=days, opt_outs_held=unsigned_opt_outs.count_held(unit.tx))
