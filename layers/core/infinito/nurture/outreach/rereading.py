"""Reads a touch's person and activity again. Without that nothing is sent: they may have said stop there."""

from datetime import datetime
from typing import NamedTuple

from infinito.nurture.context import Context, Unit
from infinito.nurture.crm import access
from infinito.nurture.crm.following import Follower
from infinito.nurture.outreach.waiting import defer
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import Touch
from infinito.nurture.store import refreshes, touches
from infinito.providers.errors import ProviderError
from infinito.providers.pipedrive.api import GET_COST


class Reread(NamedTuple):
    lead: Lead
    touch: Touch
    policy: Policy
    began_at: datetime
    answers: list[refreshes.Refresh]
    reservation: access.Reservation | None


def plan(unit: Unit, lead: Lead, touch: Touch) -> Reread:
    """Lease the refreshes that the read will answer, and pay for its calls. It ends its transaction."""
    answers = refreshes.lease_before_touch(unit.tx, lead.person_id, touch.activity_id)
    calls = 1 + (touch.activity_id is not None)
    reservation = access.reserve(unit, Urgency.SEND, tokens=calls * GET_COST, calls=calls)
    return Reread(lead, touch, unit.policy, unit.now, answers, reservation)


def fetch(context: Context, reread: Reread) -> bool:
    """Read both records and follow any change. If Pipedrive fails, put the touch off and return False."""
    try:
        with access.pipedrive(context, reread.policy, Urgency.SEND, reread.reservation) as crm:
            Follower(context, crm, reread.policy).before_touch(reread.lead, reread.touch, reread.answers)
    except ProviderError as error:
        with context.unit() as unit:
            if locked := touches.lock_leased(unit.tx, reread.touch):
                defer(unit, locked[1], Reason.CRM_UNAVAILABLE, cause=str(error))
            access.refund(unit, reread.reservation)
        return False
    return True


def conclude(unit: Unit, reread: Reread, touch: Touch) -> None:
    """Stamp the locked touch with the read. Whoever saves the touch next stores the stamp."""
    touch.crm_read_at = reread.began_at
    refreshes.remove(unit.tx, reread.answers)
