"""Communities and their invites."""

from datetime import datetime
from uuid import UUID

from pydantic import Field

from infinito.wallet.rules.vocabulary import Channel, InviteState
from infinito.wallet.shapes.common import Blurb, Hours, IdentityRef, Input, Label, Output, WebAddress
from infinito.wallet.shapes.leads import PerLeadFilter


class CommunityPatch(Input):
    name: Label | None = None
    description: Blurb | None = Field(None, description="Goes into the invite.")
    invite_url: WebAddress | None = None
    invite_lifetime_hours: Hours | None = Field(None, description="Without it, invites never expire.")


class NewCommunity(CommunityPatch):
    name: Label


class InviteCounts(Output):
    pending: int = 0
    joined: int = 0
    expired: int = 0


class Community(Output):
    id: UUID
    name: str
    description: str | None
    invite_url: str | None
    invite_lifetime_hours: int | None
    invites: InviteCounts
    created_at: datetime


class NewInvite(Input):
    identity_ref: IdentityRef
    channel: Channel | None = Field(None, description="By default e-mail; WhatsApp if there is only a phone.")


class NewMember(Input):
    identity_ref: IdentityRef
    channel: Channel | None = Field(
        None, description="Accepted as for an invite, and unused: nothing is sent."
    )


class Invite(Output):
    community_id: UUID
    identity_ref: str
    state: InviteState
    invite_count: int
    invited_at: datetime | None = Field(description="The latest invite, from which the lifetime counts.")
    joined_at: datetime | None
    expired_at: datetime | None


class InviteFilter(PerLeadFilter):
    state: InviteState | None = None
