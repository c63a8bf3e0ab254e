"""When e-mail must stop itself. SES reviews an account at 5% of bounces or 0.1% of complaints."""

from typing import Literal

BOUNCE_LIMIT = 0.04
COMPLAINT_LIMIT = 0.0008
MIN_SENDS = 100


def pause_cause(
    sends: int,
    bounces: int,
    complaints: int,
    *,
    bounce_limit: float = BOUNCE_LIMIT,
    complaint_limit: float = COMPLAINT_LIMIT,
    min_sends: int = MIN_SENDS,
) -> Literal["bounce_rate", "complaint_rate"] | None:
    """Return the rate that has reached its limit, if any. Too few sends say nothing."""
    if sends < max(min_sends, 1):
        return None
    if complaints and complaints / sends >= complaint_limit:
        return "complaint_rate"
    if bounces and bounces / sends >= bounce_limit:
        return "bounce_rate"
    return None
