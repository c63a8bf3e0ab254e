"""The parts of the policy that shape what is written."""

from pydantic import Field

from infinito.nurture.rules.policy_section import Section


class MessagePolicy(Section):
    company: str = Field("", max_length=200)
    """Named in the e-mail's footer."""


class ModelPolicy(Section):
    daily_cap_usd: float = Field(5.0, ge=0)
    """Once the day's model calls have cost this much, writing waits for tomorrow."""
