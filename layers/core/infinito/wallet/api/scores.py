"""Consumptions, and the scores and facts that follow from them."""

from http import HTTPStatus
from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query

from infinito.wallet.api.routing import Routes
from infinito.wallet.scoring import audit, consumptions, explaining, rescoring
from infinito.wallet.shapes.common import IdentityRefInPath, Page, Paging
from infinito.wallet.shapes.leads import PerLeadFilter
from infinito.wallet.shapes.scores import (
    Audit,
    AuditRange,
    Consumption,
    Context,
    ContextSize,
    DryRun,
    DryRunResult,
    Fact,
    Ledger,
    NewConsumption,
    Recomputation,
)
from infinito.wallet.store import facts, leads

routes = Routes("scores")


@routes("POST /consumptions", "report_consumption")
def report_consumption(consumption: NewConsumption) -> Consumption:
    """Report that a lead consumed what it was sent; it counts once"""
    return consumptions.record(routes.wallet, routes.tenant_id, consumption)


@routes("GET /leads/<identity_ref>/context", "read_context")
def get_context(identity_ref: IdentityRefInPath, size: Annotated[ContextSize, Query()]) -> Context:
    """A lead's score, state and latest consumptions; the shape is provisional"""
    return Context(**routes.read(leads.context, identity_ref, size.limit))


@routes("GET /leads/<identity_ref>/ledger")
def get_ledger(identity_ref: IdentityRefInPath, paging: Annotated[Paging, Query()]) -> Ledger:
    """Every point that a lead gained or lost"""
    return explaining.ledger(routes.wallet, routes.tenant_id, identity_ref, paging)


@routes("POST /dry-runs")
def dry_run(proposal: DryRun) -> DryRunResult:
    """Who would qualify under another threshold or other points; nothing changes"""
    return explaining.dry_run(routes.wallet, routes.tenant_id, proposal)


@routes("GET /audit")
def audit_scores(wanted: Annotated[AuditRange, Query()]) -> Audit:
    """Compare cached scores with their ledgers"""
    return audit.check(routes.wallet, routes.tenant_id, wanted)


@routes("POST /recomputations", status=HTTPStatus.ACCEPTED)
def recompute_scores() -> Recomputation:
    """Rebuild every cached score from its ledger"""
    return rescoring.recompute_all(routes.wallet, routes.tenant_id)


@routes("GET /facts")
def list_facts(wanted: Annotated[PerLeadFilter, Query()]) -> Page[Fact]:
    """List the qualifications, and when each was put on the bus"""
    return Page[Fact].of(routes.read(facts.page, wanted), wanted)
