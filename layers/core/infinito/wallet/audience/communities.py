"""Communities, who is in them, and the expiry of their invites."""

from uuid import UUID, uuid4

from infinito.runtime.entry import TimeLeft
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.communities import Community, CommunityPatch, Invite, NewCommunity
from infinito.wallet.store import communities, invites, leads


def add(wallet: Wallet, tenant_id: UUID, community: NewCommunity) -> Community:
    with wallet.transaction() as tx:
        return Community(**communities.save(tx, tenant_id, uuid4(), community, wallet.now()))


def change(wallet: Wallet, tenant_id: UUID, community_id: UUID, patch: CommunityPatch) -> Community:
    with wallet.transaction() as tx:
        community = NewCommunity.patched(communities.lock(tx, tenant_id, community_id), patch)
        return Community(**communities.save(tx, tenant_id, community_id, community, wallet.now()))


def set_membership(
    wallet: Wallet, tenant_id: UUID, community_id: UUID, identity_ref: str, *, joined: bool
) -> Invite:
    """Record what the community's platform saw, whatever the lead's state, invited or not."""
    with wallet.transaction() as tx:
        communities.get(tx, tenant_id, community_id)
        lead = leads.lock(tx, tenant_id, identity_ref)
        invite = invites.lock(tx, tenant_id, community_id, lead.id)
        if joined != (invite["state"] == "joined"):
            invite = invites.update(tx, invite, "joined" if joined else "none", wallet.now())
    return Invite(**invite, identity_ref=identity_ref)


def expire_invites(wallet: Wallet, time_left: TimeLeft) -> None:
    while time_left() > 0:
        with wallet.transaction() as tx:
            if invites.expire(tx, wallet.now(), wallet.slice_size) < wallet.slice_size:
                return
