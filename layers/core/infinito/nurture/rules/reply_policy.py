"""The part of the policy that says how long each kind of reply holds a lead."""

from pydantic import Field

from infinito.nurture.rules.policy_section import Section


class ReplyPolicy(Section):
    interested_hold_days: int = Field(30, ge=1, le=3650)
    """Calendar days for which an interested lead is left to their owner."""
    later_hold_days: int = Field(90, ge=1, le=3650)
    """Calendar days for which a reply that says "later", and names no day, holds."""
    not_interested_hold_days: int = Field(180, ge=1, le=3650)
    """Calendar days for which a refusal holds."""
    decision_days: int = Field(2, ge=1, le=60)
    """A decision that has waited this many business days raises an alarm."""
