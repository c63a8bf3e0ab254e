"""The callback with which a Make scenario, or anything else, says that an activity is dealt with."""

from typing import Annotated
from uuid import UUID

from pydantic import BeforeValidator, ConfigDict

from infinito.nurture.cadence import booking
from infinito.nurture.context import Context
from infinito.nurture.feedback import settling
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import State
from infinito.nurture.shapes import Id, Input, Output
from infinito.nurture.store import history, senders, touches
from infinito.runtime.problems import Invalid, NotFound
from infinito.sending.channels import Channel


def _plain(value: object) -> object:
    return value.strip().lower().replace("-", "") if isinstance(value, str) else value


class Callback(Input):
    model_config = ConfigDict(extra="ignore")

    activity_id: Id
    person_id: Id
    canal: Annotated[Channel, BeforeValidator(_plain)]


class CallbackResult(Output):
    touch_id: UUID
    state: State


def receive(context: Context, callback: Callback) -> CallbackResult:
    """Close the touch that owns the activity. A repeat finds it closed, and changes nothing."""
    with context.unit() as unit:
        owner = touches.owning_activity(unit.tx, callback.activity_id)
        locked = touches.lock_with_lead(unit.tx, owner.id) if owner else None
        if locked is None:
            raise NotFound(
                "activity_id: no touch owns this activity.", fields={"activity_id": "is not known"}
            )
        lead, touch = locked
        same_people = (lead.person_id, lead.merged_into, *history.merged_into(unit.tx, lead.person_id))
        if callback.person_id not in same_people:
            raise Invalid.field("person_id", "is not the person of this activity")
        if callback.canal is not touch.channel:
            raise Invalid.field("canal", "is not the channel of this activity")

        if touch.is_changeable:
            booking.close(unit, lead, touch, State.SKIPPED, Reason.CLOSED_BY_CALLBACK)
        elif senders.transport_of(unit.tx, touch.sender_id) == "make":
            settling.confirm(unit, lead, touch)
        return CallbackResult(touch_id=touch.id, state=touch.state)
