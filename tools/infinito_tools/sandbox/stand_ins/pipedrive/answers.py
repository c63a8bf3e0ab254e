"""Pipedrive's envelopes, and the checking of what it is sent."""

from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from infinito_tools.sandbox.loopback import Request, Response, json_response
from infinito_tools.sandbox.stand_ins.base import Refusal

Model = TypeVar("Model", bound=BaseModel)


class Rejected(Exception):
    """A refusal, rendered in the error format of whichever API version was called."""

    def __init__(self, text: str, status: int = 400) -> None:
        super().__init__(text)
        self.status = status

    def render(self, request: Request) -> Response:
        if request.path.startswith("/api/v2/"):
            code = "ERR_SCHEMA_VALIDATION_FAILED" if self.status == 400 else "ERR_BAD_REQUEST"
            return json_response({"success": False, "error": str(self), "code": code}, self.status)
        details = {"error_info": "See the developers' documentation.", "data": None, "additional_data": None}
        return json_response({"success": False, "error": str(self), **details}, self.status)


class StrictBody(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


def ok(data: object, status: int = 200, **additional: object) -> Response:
    return json_response({"success": True, "data": data, "additional_data": additional or None}, status)


def parsed(model: type[Model], request: Request) -> Model:
    """The query of a GET, or the body of any other request."""
    try:
        if request.method == "GET":
            return model.model_validate(request.query)
        if not request.headers.get("content-type", "").startswith("application/json"):
            raise Rejected("The body must be JSON")
        return model.model_validate_json(request.body)
    except ValidationError as error:
        first = error.errors()[0]
        raise Rejected(f"Validation failed: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None


def webhook_refusal(name: str, text: str) -> Refusal:
    return Refusal(json_response({"success": False, "status": "error", "errors": {name: [text]}}, 400))
