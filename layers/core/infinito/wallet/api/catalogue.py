"""The catalogue."""

from http import HTTPStatus
from typing import Annotated
from uuid import UUID

from aws_lambda_powertools.event_handler.openapi.params import Query

from infinito.wallet import catalogue
from infinito.wallet.api.routing import Routes
from infinito.wallet.shapes.common import Page
from infinito.wallet.shapes.contents import ChangedContent, Content, ContentFilter, ContentPatch, NewContent
from infinito.wallet.store import contents

routes = Routes("catalogue")


@routes("POST /contents", status=HTTPStatus.CREATED)
def add_content(content: NewContent) -> Content:
    """Add content"""
    return catalogue.add(routes.wallet, routes.tenant_id, content)


@routes("PATCH /contents/<content_id>")
def change_content(content_id: UUID, patch: ContentPatch) -> ChangedContent:
    """Change content; new points rescore those who have consumed it"""
    return catalogue.change(routes.wallet, routes.tenant_id, content_id, patch)


@routes("GET /contents/<content_id>")
def get_content(content_id: UUID) -> Content:
    """One item of the catalogue"""
    return Content(**routes.read(contents.get, content_id))


@routes("GET /contents")
def list_contents(wanted: Annotated[ContentFilter, Query()]) -> Page[Content]:
    """List the catalogue"""
    return Page[Content].of(routes.read(contents.page, wanted), wanted)
