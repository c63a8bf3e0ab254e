"""Whether a lead belongs in a channel's cadence at all."""

from datetime import date
from typing import NamedTuple

from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.crm_policy import Frequency
from infinito.nurture.rules.lead import Lead, Profile
from infinito.nurture.rules.policy import CadencePolicy
from infinito.nurture.rules.reasons import Reason
from infinito.sending.channels import Channel

_ABSENT = {
    "unread": Reason.CRM_UNAVAILABLE,
    "deleted": Reason.DELETED,
    "merged": Reason.MERGED,
    "erased": Reason.ERASED,
}


class AddressFacts(NamedTuple):
    """What is known about a lead's address on one channel, beyond the lead's own record."""

    suppression: Reason | None = None
    refusal_pending: bool = False  # a refusal for this person is still on its way to the CRM
    refused_by_twin: bool = False  # a twin is another person with the same address
    held_by_twin: bool = False
    held_out: bool = False  # in the control group of the running experiment
    last_claimed_on: date | None = None  # our last send to this address, through any lead
    last_outside_on: date | None = None  # the last done activity of this channel's type that no touch owns
    held_until: date | None = None  # the latest hold of anyone at either of the lead's addresses
    awaits_decision: bool = False  # a reply from anyone at either of them does
    other_due_on: date | None = None  # the day of the lead's own open touch on the other channel
    chosen_frequency: Frequency | None = None  # the most that the person has asked to receive
    # What a cadence takes with it when it passes from one twin to another.
    twin_last_turn_on: date | None = None
    twin_chosen_on: date | None = None
    stopped_by_twin: bool = False


def stop_reason(
    profile: Profile, cluster: int | None, channel: Channel, address: AddressFacts, cadence: CadencePolicy
) -> Reason | None:
    """Return the first thing that keeps this lead out of this channel, or None."""
    if isinstance(profile, Lead) and profile.status != "present":
        return _ABSENT[profile.status]
    if profile.junk:
        return Reason.JUNK
    if address.suppression:
        return address.suppression
    if profile.consent is Consent.UNKNOWN:
        return Reason.UNKNOWN_CONSENT
    if not profile.consent.allows(channel) or address.refusal_pending:
        return Reason.NO_CONSENT
    if profile.address(channel) is None:
        return Reason.NO_CONTACT
    if address.refused_by_twin:
        return Reason.ADDRESS_REFUSED
    if address.awaits_decision:
        return Reason.AWAITING_DECISION
    if cadence.mode == "clusters" and cluster is None:
        return Reason.NO_CLUSTER
    if address.held_out:
        return Reason.HELD_OUT
    return Reason.DUPLICATE_ADDRESS if address.held_by_twin else None
