"""Communities, their invites and their members."""

from http import HTTPStatus
from typing import Annotated
from uuid import UUID

from aws_lambda_powertools.event_handler.openapi.params import Query

from infinito.wallet.api.routing import Routes
from infinito.wallet.audience import communities
from infinito.wallet.outreach import requests
from infinito.wallet.shapes.common import IdentityRefInPath, Page, Paging
from infinito.wallet.shapes.communities import (
    Community,
    CommunityPatch,
    Invite,
    InviteFilter,
    NewCommunity,
    NewInvite,
    NewMember,
)
from infinito.wallet.shapes.outreach import Send
from infinito.wallet.store import communities as stored_communities
from infinito.wallet.store import invites

routes = Routes("communities")


@routes("POST /communities", status=HTTPStatus.CREATED)
def add_community(community: NewCommunity) -> Community:
    """Add a community"""
    return communities.add(routes.wallet, routes.tenant_id, community)


@routes("PATCH /communities/<community_id>")
def change_community(community_id: UUID, patch: CommunityPatch) -> Community:
    """Change a community"""
    return communities.change(routes.wallet, routes.tenant_id, community_id, patch)


@routes("GET /communities/<community_id>")
def get_community(community_id: UUID) -> Community:
    """One community, with its invites counted by state"""
    return Community(**routes.read(stored_communities.with_invite_counts, community_id))


@routes("GET /communities")
def list_communities(paging: Annotated[Paging, Query()]) -> Page[Community]:
    """List the communities"""
    return Page[Community].of(routes.read(stored_communities.page, paging), paging)


@routes("POST /communities/<community_id>/invites", status=HTTPStatus.ACCEPTED)
def invite_lead(community_id: UUID, invite: NewInvite) -> Send:
    """Send an invite; it becomes pending when the provider accepts it"""
    return requests.invite(routes.wallet, routes.tenant_id, community_id, invite)


@routes("GET /communities/<community_id>/invites")
def list_invites(community_id: UUID, wanted: Annotated[InviteFilter, Query()]) -> Page[Invite]:
    """List a community's invites; its members are those in state joined"""
    routes.read(stored_communities.get, community_id)  # an unknown community is not an empty list
    return Page[Invite].of(routes.read(invites.page, community_id, wanted), wanted)


@routes("POST /communities/<community_id>/members")
def add_member(community_id: UUID, member: NewMember) -> Invite:
    """Record that a lead joined, invited or not"""
    return communities.set_membership(
        routes.wallet, routes.tenant_id, community_id, member.identity_ref, joined=True
    )


@routes("DELETE /communities/<community_id>/members/<identity_ref>")
def remove_member(community_id: UUID, identity_ref: IdentityRefInPath) -> Invite:
    """Record that a lead left"""
    return communities.set_membership(
        routes.wallet, routes.tenant_id, community_id, identity_ref, joined=False
    )
