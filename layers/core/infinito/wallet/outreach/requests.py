"""Asking for content or an invite to be sent to one lead."""

from datetime import timedelta
from typing import cast
from uuid import UUID

from infinito.runtime.database import Transaction
from infinito.runtime.problems import Conflict
from infinito.sending.channels import CHANNELS
from infinito.wallet.feedback.settling import follow
from infinito.wallet.rules.catalogue import OBSTACLES, obstacle
from infinito.wallet.rules.states import ELIGIBLE_STATES
from infinito.wallet.rules.vocabulary import Channel
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.communities import NewInvite
from infinito.wallet.shapes.outreach import NewDelivery, Send
from infinito.wallet.store import contents, invites, leads, senders, sends
from infinito.wallet.store.leads import LockedLead
from infinito.wallet.store.sends import Subject

# The same request this soon after the message left is the caller's retry. Later, it is a resend.
REPEAT_WINDOW = timedelta(hours=1)


def deliver(wallet: Wallet, tenant_id: UUID, wanted: NewDelivery) -> Send:
    with wallet.transaction() as tx:
        lead = leads.lock(tx, tenant_id, wanted.identity_ref)
        require_sendable(wallet, tx, tenant_id, wanted.content_id, wanted.channel)
        send = _request(wallet, tx, lead, wanted.channel, Subject(content_id=wanted.content_id))
    wallet.wake_dispatch(send.channel)
    return send


def invite(wallet: Wallet, tenant_id: UUID, community_id: UUID, wanted: NewInvite) -> Send:
    with wallet.transaction() as tx:
        lead = leads.lock(tx, tenant_id, wanted.identity_ref)
        if invites.invitation(tx, tenant_id, community_id, lead.id).joined:
            raise Conflict("The lead has already joined this community.")
        contact = leads.get(tx, tenant_id, lead.identity_ref)
        reachable = (name for name, traits in CHANNELS.items() if contact[traits.address_field])
        channel = wanted.channel or cast(Channel, next(reachable, "email"))
        _require_sender(tx, channel)
        send = _request(wallet, tx, lead, channel, Subject(community_id=community_id))
    wallet.wake_dispatch(send.channel)
    return send


def require_sendable(
    wallet: Wallet, tx: Transaction, tenant_id: UUID, content_id: UUID, channel: Channel
) -> None:
    if cause := obstacle(contents.offer(tx, tenant_id, content_id), channel, wallet.now()):
        raise Conflict(OBSTACLES[cause])
    _require_sender(tx, channel)


def _require_sender(tx: Transaction, channel: Channel) -> None:
    if channel != "external" and not senders.on_channel(tx, channel):
        raise Conflict(f"The channel {channel} has no sender. The admin key adds one with POST /senders.")


def _request(wallet: Wallet, tx: Transaction, lead: LockedLead, channel: Channel, subject: Subject) -> Send:
    if lead.state not in ELIGIBLE_STATES:
        raise Conflict(f"The lead's state is {lead.state}. Only engaging and qualified leads are eligible.")
    now = wallet.now()
    # What the caller sent itself is only recorded, so there is no second message to prevent.
    since = now if channel == "external" and subject.content_id else now - REPEAT_WINDOW
    send = sends.find_repeated(tx, lead, channel, subject, since)
    if send is None:
        send = sends.add(tx, lead, channel, subject, now)
        if channel == "external":
            follow(tx, send, now)
    return Send(**send, identity_ref=lead.identity_ref)
