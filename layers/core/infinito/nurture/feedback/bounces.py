"""Addresses that keep failing for reasons that may pass."""

from collections.abc import Sequence

from infinito.nurture.consent.opting import suppress
from infinito.nurture.context import Unit
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import SOFT_BOUNCES, Touch
from infinito.nurture.store import touches


def suppress_after_soft_bounces(unit: Unit, people: Sequence[Lead], touch: Touch, *, source: str) -> None:
    if touch.address_hash is None:
        return
    limit = unit.policy.email.soft_bounce_limit
    latest = touches.recent_deliveries(unit.tx, touch.address_hash, limit=limit)
    if sum(delivery in SOFT_BOUNCES for delivery in latest) == limit:
        suppress(unit, people, touch.channel, touch.address_hash, Reason.SOFT_BOUNCES, source=source)
