"""Tells a person's click from a mail scanner's or a link preview's. A `person` is only probably one."""

import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Literal

Verdict = Literal["person", "machine", "too_soon"]

# Gateways open every link as the e-mail arrives, often as a plain browser.
SCANNING_TIME = timedelta(seconds=60)

_PREFETCH_HEADERS = ("purpose", "sec-purpose", "x-purpose", "x-moz")
_BROWSERS = ("Mozilla/", "Opera/")
# Machines that also call themselves Mozilla. Cubot makes phones.
_MACHINES = re.compile(
    r"(?<!cu)bot\b|crawl|spider|preview|scan|headless|phantomjs|https?://|content-sampling|externalhit"
    r"|googleimageproxy|google-safety|barracuda|proofpoint|mimecast|symantec|ms-office|microsoft office",
    re.IGNORECASE,
)


def is_machine(method: str, headers: Mapping[str, str]) -> bool:
    """Tell whether the request itself shows that no person made it. Header names are in lower case."""
    agent = headers.get("user-agent", "")
    return (
        method != "GET"
        or any(name in headers for name in _PREFETCH_HEADERS)
        or not agent.startswith(_BROWSERS)
        or bool(_MACHINES.search(agent))
    )


def is_too_soon(at: datetime, sent_at: datetime | None, arrivals: list[datetime]) -> bool:
    """Tell whether a click came before its send had finished, or within a minute of an e-mail's arrival."""
    return sent_at is None or at < sent_at or any(abs(at - arrival) <= SCANNING_TIME for arrival in arrivals)
