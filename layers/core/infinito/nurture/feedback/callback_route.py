"""The callback's route, as n8n served it."""

from typing import Any

from pydantic import ValidationError

from infinito.nurture import keys
from infinito.nurture.context import Context
from infinito.nurture.feedback import callback
from infinito.runtime.entry import Event, LambdaContext
from infinito.runtime.http import Api, Request, bearer_token, body_bytes
from infinito.runtime.problems import Invalid

api = Api(strip_prefix="/webhook")


@api.post("/nutricao-cadencia")
def close_activity() -> callback.CallbackResult:
    # Read whatever the Content-Type says: Make's HTTP module sends a raw body under any of them.
    try:
        body = callback.Callback.model_validate_json(body_bytes(api.current_event))
    except ValidationError as error:
        raise Invalid.from_errors(error.errors()) from None
    return callback.receive(api.context["deps"], body)


def serve(event: Event, lambda_context: LambdaContext, context: Context) -> dict[str, Any]:
    def authenticate(request: Request) -> keys.Caller:
        secret = request.query_string_parameters.get("secret") or bearer_token(request)
        return keys.authenticate(context, secret, roles=["callback"])

    return api.serve(event, lambda_context, context, authenticate)
