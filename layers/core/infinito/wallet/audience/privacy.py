"""A lead's rights of access and erasure."""

from typing import Any, get_args
from uuid import UUID

from infinito.sending.channels import CHANNELS
from infinito.wallet.outreach import suppressing
from infinito.wallet.rules.vocabulary import MessageChannel
from infinito.wallet.scoring.explaining import ledger_entries
from infinito.wallet.service import Wallet, hash_address
from infinito.wallet.shapes.communities import InviteFilter
from infinito.wallet.shapes.leads import PerLeadFilter
from infinito.wallet.shapes.outreach import DeliveryFilter, SendFilter
from infinito.wallet.shapes.privacy import Erasure, LeadExport
from infinito.wallet.store import deliveries, facts, invites, leads, sends


def export(wallet: Wallet, tenant_id: UUID, identity_ref: str) -> LeadExport:
    signing_key = wallet.secrets.signing_key()
    unpaged: dict[str, Any] = {"identity_ref": identity_ref, "limit": 2**31}
    with wallet.transaction() as tx:
        lead = leads.get(tx, tenant_id, identity_ref)
        hashes = {
            channel: hash_address(signing_key, channel, address)
            for channel in get_args(MessageChannel)
            if (address := lead[CHANNELS[channel].address_field])
        }
        held = {
            "lead": lead,
            "ledger": ledger_entries(tx, tenant_id, identity_ref),
            "deliveries": deliveries.page(tx, tenant_id, DeliveryFilter.model_construct(**unpaged)),
            "sends": sends.page(tx, tenant_id, SendFilter.model_construct(**unpaged)),
            "invites": invites.page(tx, tenant_id, None, InviteFilter.model_construct(**unpaged)),
            "facts": facts.page(tx, tenant_id, PerLeadFilter.model_construct(**unpaged)),
            "suppressions": [entry for key in hashes.items() for entry in suppressing.history(tx, *key)],
        }
    return LeadExport.model_validate(held)


def erase(wallet: Wallet, tenant_id: UUID, identity_ref: str) -> Erasure:
    """Erase a lead, with its queued sends and any fact not yet relayed. Suppressions stay, as hashes."""
    with wallet.transaction() as tx:
        leads.erase(tx, leads.lock(tx, tenant_id, identity_ref))
    return Erasure(identity_ref=identity_ref, erased_at=wallet.now())
