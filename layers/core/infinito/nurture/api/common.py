"""What every topic's routes share."""

from typing import Annotated, Any, Generic, TypeVar

from aws_lambda_powertools.event_handler.openapi.params import Path, Query
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter
from pydantic import BaseModel

from infinito.nurture.context import Context
from infinito.nurture.shapes import LARGEST_ID

Item = TypeVar("Item")

PathId = Annotated[int, Path(ge=1, le=LARGEST_ID)]
QueryId = Annotated[int | None, Query(ge=1, le=LARGEST_ID)]
Before = Annotated[int | None, Query(ge=1, le=LARGEST_ID, description="Continue below this id.")]
Limit = Annotated[int, Query(ge=1, le=500)]


class Routes(APIGatewayHttpRouter):
    """The caller is authenticated, and a viewer has been kept from every method but GET."""

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]

    @property
    def nurture(self) -> Context:
        context: Context = self.context["deps"]
        return context

    @property
    def operator(self) -> str:
        return str(self.context["caller"].name)


class Items(BaseModel, Generic[Item]):
    items: list[Item]


def text_answer(media_type: str, description: str) -> Any:
    """Return the `responses` of a route that answers with text instead of JSON."""
    return {200: {"description": description, "content": {media_type: {"schema": {"type": "string"}}}}}
