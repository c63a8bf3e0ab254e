"""Leads."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query

from infinito.wallet.api.routing import Routes
from infinito.wallet.audience import leads, privacy
from infinito.wallet.rules.search import Search
from infinito.wallet.shapes.common import IdentityRefInPath, Page
from infinito.wallet.shapes.leads import (
    CrmReference,
    Funnel,
    Lead,
    LeadDetails,
    LeadFilter,
    LeadSearch,
    StateChange,
)
from infinito.wallet.shapes.privacy import Erasure, LeadExport
from infinito.wallet.store import leads as stored_leads

routes = Routes("leads")


@routes("PUT /leads/<identity_ref>")
def save_lead(identity_ref: IdentityRefInPath, details: LeadDetails) -> Lead:
    """Record a lead, or replace its details; its state and score stay"""
    return leads.save(routes.wallet, routes.tenant_id, identity_ref, details)


@routes("GET /leads/<identity_ref>")
def get_lead(identity_ref: IdentityRefInPath) -> Lead:
    """One lead"""
    return Lead(**routes.read(stored_leads.get, identity_ref))


@routes("GET /leads")
def list_leads(wanted: Annotated[LeadFilter, Query()]) -> Page[Lead]:
    """List the leads"""
    return Page[Lead].of(routes.read(stored_leads.page, wanted), wanted)


@routes("POST /lead-searches")
def search_leads(wanted: LeadSearch) -> Page[Lead]:
    """Find leads by name or address; a POST keeps these out of URLs and their logs"""
    return Page[Lead].of(routes.read(stored_leads.page, wanted, Search.of(wanted.text)), wanted)


@routes("GET /funnel")
def get_funnel() -> Funnel:
    """How many leads are in each state"""
    return Funnel(**routes.read(stored_leads.count_by_state))


@routes("PUT /leads/<identity_ref>/state")
def set_lead_state(identity_ref: IdentityRefInPath, change: StateChange) -> Lead:
    """Set a lead's state"""
    return leads.set_state(routes.wallet, routes.tenant_id, identity_ref, change)


@routes("GET /leads/<identity_ref>/crm", "connector")
def get_crm_reference(identity_ref: IdentityRefInPath) -> CrmReference:
    """A lead's Bitrix ids, and nothing personal"""
    return CrmReference(**routes.read(stored_leads.get, identity_ref))


@routes("GET /leads/<identity_ref>/export")
def export_lead(identity_ref: IdentityRefInPath) -> LeadExport:
    """Everything held on a lead"""
    return privacy.export(routes.wallet, routes.tenant_id, identity_ref)


@routes("DELETE /leads/<identity_ref>")
def erase_lead(identity_ref: IdentityRefInPath) -> Erasure:
    """Erase a lead; an opt-out stays, as a hash of the address"""
    return privacy.erase(routes.wallet, routes.tenant_id, identity_ref)
