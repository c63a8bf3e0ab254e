"""When content may be sent, and the link that carries it."""

from dataclasses import dataclass
from datetime import datetime
from urllib.parse import quote, urlsplit
from uuid import UUID

from infinito.wallet.rules.vocabulary import Channel, ContentStatus

OBSTACLES = {
    "content_not_published": "The content's status is not published.",
    "content_no_longer_valid": "The content is past its valid_until.",
    "outside_sending_window": "The content is outside its sending window, send_from to send_until.",
    "no_storage_base_url": "The content has an object_key, and the tenant has no storage_base_url.",
}


@dataclass(frozen=True)
class Offer:
    """An item of the catalogue, as far as sending it is concerned."""

    id: UUID
    title: str
    summary: str | None
    status: ContentStatus
    valid_until: datetime | None
    send_from: datetime | None
    send_until: datetime | None
    object_key: str | None
    external_ref: str | None
    storage_base_url: str | None


def obstacle(offer: Offer, channel: Channel, now: datetime) -> str | None:
    """Return the key in `OBSTACLES` of what forbids sending it now."""
    if offer.status != "published":
        return "content_not_published"
    if offer.valid_until and now >= offer.valid_until:
        return "content_no_longer_valid"
    if (offer.send_from and now < offer.send_from) or (offer.send_until and now >= offer.send_until):
        return "outside_sending_window"
    if channel != "external" and offer.object_key and not offer.storage_base_url:
        return "no_storage_base_url"
    return None


def link(offer: Offer, identity_ref: str) -> str | None:
    """Return the content's address for one lead, or None if its `external_ref` is a bare identifier.

    The serving system must know whose consumption to report, so an address may ask for the two ids.
    """
    if offer.object_key and offer.storage_base_url:
        base = urlsplit(offer.storage_base_url)
        url = base._replace(path=f"{base.path.rstrip('/')}/{quote(offer.object_key.lstrip('/'))}").geturl()
    elif offer.external_ref and is_web_address(offer.external_ref):
        url = offer.external_ref
    else:
        return None
    return url.replace("{identity_ref}", quote(identity_ref, safe="")).replace("{content_id}", str(offer.id))


def is_web_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and len(text.split()) == 1
