"""When two links lead to the same article."""

import re
from functools import lru_cache
from urllib.parse import unquote, urlsplit

_TRACKING = re.compile(
    r"(?:utm_\w*|fbclid|gclid|gclsrc|gad_\w+|dclid|[gw]braid|msclkid|ttclid|twclid|yclid|igshid|igsh|srsltid"
    r"|mc_[ce]id|_hs(?:enc|mi)|_ga|_gl|mkt_tok|li_fat_id)(?:=|$)",
    re.IGNORECASE,
)


def without_tracking(query: str) -> str:
    return "&".join(part for part in query.split("&") if not _TRACKING.match(part))


@lru_cache(maxsize=4096)
def article_key(url: str) -> str:
    """Return the link without its scheme, "www.", last slash, anchor and tracking, for comparing only."""
    parts = urlsplit(url)
    host = re.sub(r"^www\.|:(?:80|443)$", "", parts.netloc.lower())
    path = re.sub(r"/index\.(?:html?|php)$", "", unquote(parts.path)).rstrip("/")
    query = "&".join(sorted(filter(None, unquote(without_tracking(parts.query)).split("&"))))
    route = parts.fragment if parts.fragment.startswith(("/", "!")) else ""  # a single-page site's own path
    return f"{host}{path}?{query}#{route}"
