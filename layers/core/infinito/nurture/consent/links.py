"""The signed link in each e-mail. It names the address by its hash, so it outlives edits and erasure."""

from typing import NamedTuple

from infinito.nurture.rules.lead import Lead
from infinito.sending.channels import Channel
from infinito.sending.links import sign, verify

PURPOSE = "nurture-opt-out"


class Recipient(NamedTuple):
    person_id: int
    channel: Channel
    address_hash: str


def unsubscribe_url(public_url: str, signing_key: str, lead: Lead, channel: Channel) -> str:
    token = sign(signing_key, PURPOSE, {"p": lead.person_id, "c": channel, "a": lead.address_hash(channel)})
    return f"{public_url.rstrip('/')}/u/{token}"


def recipient_of(signing_key: str, token: str) -> Recipient | None:
    payload = verify(signing_key, PURPOSE, token)
    return Recipient(payload["p"], Channel(payload["c"]), payload["a"]) if payload else None
