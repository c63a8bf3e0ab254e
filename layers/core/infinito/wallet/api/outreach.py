"""Deliveries, publications and the sends behind them."""

from http import HTTPStatus
from typing import Annotated
from uuid import UUID

from aws_lambda_powertools.event_handler.openapi.params import Query

from infinito.wallet.api.routing import Routes
from infinito.wallet.feedback import settling
from infinito.wallet.outreach import publishing, requests
from infinito.wallet.shapes.common import Page
from infinito.wallet.shapes.outreach import (
    Delivery,
    DeliveryFilter,
    ExplainedPublication,
    NewDelivery,
    NewPublication,
    Publication,
    PublicationFilter,
    Send,
    SendFilter,
    Settlement,
)
from infinito.wallet.store import deliveries, publications, sends

routes = Routes("outreach")


@routes("POST /deliveries", status=HTTPStatus.ACCEPTED)
def deliver_content(delivery: NewDelivery) -> Send:
    """Send content to a lead; the delivery is born when the provider accepts it"""
    return requests.deliver(routes.wallet, routes.tenant_id, delivery)


@routes("GET /deliveries")
def list_deliveries(wanted: Annotated[DeliveryFilter, Query()]) -> Page[Delivery]:
    """List the deliveries"""
    return Page[Delivery].of(routes.read(deliveries.page, wanted), wanted)


@routes("GET /sends")
def list_sends(wanted: Annotated[SendFilter, Query()]) -> Page[Send]:
    """List the messages, of content and of invites, with what became of each"""
    return Page[Send].of(routes.read(sends.page, wanted), wanted)


@routes("GET /sends/<send_id>")
def get_send(send_id: UUID) -> Send:
    """One send"""
    return Send(**routes.read(sends.get, send_id))


@routes("POST /sends/<send_id>/settle")
def settle_send(send_id: UUID, settlement: Settlement) -> Send:
    """Say whether an unknown send arrived; nothing is sent again"""
    return settling.settle(routes.wallet, routes.tenant_id, send_id, settlement)


@routes("POST /publications", status=HTTPStatus.ACCEPTED)
def publish_content(publication: NewPublication) -> Publication:
    """Send content to a community's eligible members, once; repeating it retries the failed sends"""
    return publishing.publish(routes.wallet, routes.tenant_id, publication)


@routes("GET /publications")
def list_publications(wanted: Annotated[PublicationFilter, Query()]) -> Page[Publication]:
    """List the publications, with their reach"""
    return Page[Publication].of(routes.read(publications.page, wanted), wanted)


@routes("GET /publications/<publication_id>")
def get_publication(publication_id: UUID) -> ExplainedPublication:
    """One publication, with its reach and why any send did not go"""
    causes = routes.read(publications.causes, publication_id)
    return ExplainedPublication.model_validate(
        routes.read(publications.get, publication_id) | {"not_sent": causes}
    )
