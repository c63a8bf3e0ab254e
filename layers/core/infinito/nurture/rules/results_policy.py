"""The policy's sections on measuring: the control group, clicks, costs and the call list."""

from pydantic import Field

from infinito.nurture.rules.policy_section import Section

SMALLEST_SHARE, LARGEST_SHARE = 0.01, 0.9
LONGEST_MONTHS = 60


class ControlPolicy(Section):
    share: float = Field(0, ge=0, le=LARGEST_SHARE)
    """The share of organisations held out. Above 0 it starts an experiment, and 0 ends it."""
    months: int = Field(12, ge=1, le=LONGEST_MONTHS)
    """The experiment ends by itself after this long."""


class ResultsPolicy(Section):
    track_clicks: bool = True
    """Whether links pass through the installation's own domain, if it has one, to be counted."""
    email_calls: bool = False
    """Whether each owner is e-mailed their call list when business opens."""
    email_usd: float = Field(0.0001, ge=0, le=10)
    """What one e-mail costs."""
    whatsapp_usd: float = Field(0, ge=0, le=10)
    """What one WhatsApp message costs, on average."""
