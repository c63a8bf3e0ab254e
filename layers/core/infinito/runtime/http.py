"""Powertools' resolver, with our limits, our authentication order and problem documents."""

import base64
import json
import re
from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any
from urllib.parse import quote, unquote

import psycopg2
from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, Response
from aws_lambda_powertools.event_handler.exceptions import NotFoundError
from aws_lambda_powertools.event_handler.openapi.exceptions import (
    RequestUnsupportedContentType,
    RequestValidationError,
)
from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEventV2

from infinito.runtime.entry import Event, LambdaContext
from infinito.runtime.logs import log_failure
from infinito.runtime.problems import (
    Invalid,
    NotFound,
    Problem,
    TooLarge,
    Unauthorized,
    Unavailable,
    UnsupportedMediaType,
)
from infinito.runtime.translatable import _

Request = APIGatewayProxyEventV2

PROBLEM_JSON = "application/problem+json"
MAX_BODY_BYTES = 256 * 1024
MAX_UPLOAD_BYTES = 4 * 1024 * 1024  # in base 64, still within Lambda's 6 MB
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class Api(APIGatewayHttpResolver):
    def __init__(
        self,
        *,
        max_body_bytes: int = MAX_BODY_BYTES,
        strip_prefix: str | None = None,
        refuses_unstorable_text: bool = True,
    ) -> None:
        super().__init__(enable_validation=True, strip_prefixes=[strip_prefix] if strip_prefix else None)
        self._max_body_bytes, self._refuses_unstorable_text = max_body_bytes, refuses_unstorable_text
        self.exception_handler([Exception, NotFoundError])(self.render_error)

    def serve(
        self,
        event: Event,
        context: LambdaContext,
        deps: object,
        authenticate: Callable[[Request], object] = lambda request: None,
    ) -> dict[str, Any]:
        """Answer one request. Routes find `deps`, and what `authenticate` returned as `caller`, in `context`.

        Powertools validates before its middlewares run, so a stranger is turned away here, ahead of both.
        """
        if _media_type(Request(event)) == "application/merge-patch+json":  # which Powertools does not know
            event = {**event, "headers": {**event["headers"], "content-type": "application/json"}}
        # An HTTP API has decoded the path. Encoded again, any character can be routed, and is decoded once.
        event = {**event, "rawPath": quote(event["rawPath"], safe="/:@", errors="replace")}
        request = Request(event)
        # Powertools keeps the request on a class that all resolvers share; ours stays on this one.
        self.current_event = request
        try:
            refuse_large_body(request, self._max_body_bytes)
            caller = authenticate(request)
            if self._refuses_unstorable_text:
                _refuse_unstorable_text(request)
        except Exception as error:
            response = self.render_error(error)
            return {"statusCode": response.status_code, "headers": response.headers, "body": response.body}
        self.context.update(deps=deps, caller=caller)
        return self.resolve(event, context)

    def render_error(self, error: Exception) -> Response[str]:
        """Answer with a problem document. An API that serves pages overrides this."""
        problem = as_problem(error)
        document: dict[str, object] = {
            "title": problem.status.phrase,
            "status": problem.status.value,
            "detail": problem.detail,
        }
        if problem.fields:
            document["errors"] = [{"field": name, "message": text} for name, text in problem.fields.items()]
        headers = {"WWW-Authenticate": "Bearer"} if isinstance(problem, Unauthorized) else {}
        return Response(problem.status.value, PROBLEM_JSON, json.dumps(document), headers)


class _Unexpected(Problem):
    status = HTTPStatus.INTERNAL_SERVER_ERROR


def as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case RequestValidationError():
            return Invalid.from_errors(error.errors())
        case RequestUnsupportedContentType():
            return UnsupportedMediaType("Send the body as application/json.")
        case NotFoundError():
            return NotFound("No route has this method and path.")
        case psycopg2.errors.NumericValueOutOfRange() | psycopg2.errors.DatetimeFieldOverflow():
            return Invalid(_("A number or date is out of range."))
    log_failure("request failed", error)
    if isinstance(error, psycopg2.OperationalError):
        return Unavailable(_("The database did not answer. Try again."))
    return _Unexpected(_("Something failed on our side, and it was logged."))


def body_bytes(request: Request) -> bytes:
    body = request.body or ""
    return base64.b64decode(body) if request.is_base64_encoded else body.encode(errors="surrogatepass")


def bearer_token(request: Request) -> str | None:
    scheme, _space, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None


def refuse_large_body(request: Request, most: int = MAX_BODY_BYTES) -> None:
    if len(body_bytes(request)) > most:
        raise TooLarge(_("The body is larger than %(most)s bytes.", most=most))


def refuse_form(request: Request) -> None:
    """Refuse a form, as `curl -d` labels JSON. It would be one field's name, which an error quotes whole."""
    if request.body and "form" in _media_type(request):
        raise UnsupportedMediaType(_("Send the body as application/json."))


def _media_type(request: Request) -> str:
    return request.headers.get("content-type", "application/json").split(";")[0].strip().lower()


def _refuse_unstorable_text(request: Request) -> None:
    """Refuse NUL and half a surrogate pair anywhere in the request: Postgres cannot store them."""
    if "\x00" in unquote(request.path + (request.get("rawQueryString") or "")):
        raise Invalid(_("The URL holds a NUL character."))
    media_type = _media_type(request)
    if media_type == "application/x-www-form-urlencoded" and re.search(b"%00|\x00", body_bytes(request)):
        raise Invalid(_("The form holds a NUL character."))
    if request.body and (not media_type or media_type.endswith("json")):
        try:
            _refuse_unstorable_value(json.loads(body_bytes(request).decode(), parse_constant=int), "body")
        except (ValueError, RecursionError):
            raise Problem(_("The body is not valid JSON in UTF-8.")) from None


def _refuse_unstorable_value(value: object, name: str) -> None:
    if isinstance(value, str) and _UNSTORABLE.search(value):
        raise Invalid.field(name, _("holds a NUL or an unpaired surrogate"))
    if isinstance(value, Mapping):
        for key, item in value.items():
            _refuse_unstorable_value(key, name)
            _refuse_unstorable_value(item, key)
    elif isinstance(value, list):
        for item in value:
            _refuse_unstorable_value(item, name)
