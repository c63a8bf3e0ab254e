"""API Gateway's HTTP API: routing, and payload format 2.0 in both directions."""

import base64
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from urllib.parse import parse_qs, unquote
from uuid import uuid4

from functions.manifest import Function
from infinito.runtime.entry import Event
from infinito_tools.sandbox.account import ACCOUNT_ID
from infinito_tools.sandbox.lambdas import MAX_PAYLOAD_BYTES
from infinito_tools.sandbox.loopback import HOST, Request, Response, json_response

MAX_HEAD_BYTES = 10_240
_TEXT_TYPE = re.compile(r"text/|application/(json|xml|javascript)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Match:
    function: Function
    route_key: str
    parameters: dict[str, str]


class Gateway:
    def __init__(self, functions: Iterable[Function]) -> None:
        routes = [(key, _pattern(key), function) for function in functions for key in function.routes]
        # The most specific route wins: a literal path, then variables, then a greedy one.
        self._routes = sorted(routes, key=lambda r: ("+}" in r[0], "{" in r[0], r[0].startswith("ANY")))

    def match(self, request: Request) -> Match | None:
        for key, pattern, function in self._routes:
            if found := pattern.fullmatch(f"{request.method} {unquote(request.path)}"):
                return Match(function, key, found.groupdict())
        return None


def gateway_error(status: int, message: str) -> Response:
    return json_response({"message": message}, status)


def refusal(request: Request, event: Event) -> Response | None:
    """What AWS answers by itself, before any Lambda runs."""
    head = len(request.target) + sum(len(name) + len(value) + 4 for name, value in request.headers.items())
    if head > MAX_HEAD_BYTES:
        return gateway_error(431, "Request Header Fields Too Large")
    if len(json.dumps(event, ensure_ascii=False).encode()) > MAX_PAYLOAD_BYTES:
        return gateway_error(413, "Request Entity Too Large")
    return None


def http_event(request: Request, match: Match, domain: str, now: datetime) -> Event:
    raw_query = request.target.partition("?")[2]
    headers = {"host": domain, **request.headers, "x-forwarded-for": HOST, "x-forwarded-proto": "http"}
    headers["content-length"] = str(len(request.body))
    cookies = [cookie.strip() for cookie in headers.pop("cookie", "").split(";") if cookie.strip()]
    is_base64 = bool(request.body) and not _TEXT_TYPE.match(headers.get("content-type", ""))
    query = parse_qs(raw_query, keep_blank_values=True)
    optional = {
        "cookies": cookies,
        "queryStringParameters": {name: ",".join(values) for name, values in query.items()},
        "pathParameters": match.parameters,
        "body": (base64.b64encode(request.body) if is_base64 else request.body).decode(errors="replace"),
    }
    return {
        "version": "2.0",
        "routeKey": match.route_key,
        "rawPath": unquote(request.path),  # an HTTP API decodes it, despite its name
        "rawQueryString": raw_query,
        "headers": headers,
        "isBase64Encoded": is_base64,
        "requestContext": {
            "accountId": ACCOUNT_ID,
            "apiId": "sandbox",
            "domainName": headers["host"],
            "domainPrefix": "sandbox",
            "http": {
                "method": request.method,
                "path": unquote(request.path),
                "protocol": "HTTP/1.1",
                "sourceIp": HOST,
                "userAgent": headers.get("user-agent", ""),
            },
            "requestId": uuid4().hex,
            "routeKey": match.route_key,
            "stage": "$default",
            "time": now.strftime("%d/%b/%Y:%H:%M:%S %z"),
            "timeEpoch": int(now.timestamp() * 1000),
        },
        **{key: value for key, value in optional.items() if value},
    }


def http_response(result: object) -> Response:
    if isinstance(result, Exception):
        return gateway_error(500, "Internal Server Error")
    if not isinstance(result, dict) or "statusCode" not in result:
        return json_response(result)
    headers = {name.lower(): str(value) for name, value in (result.get("headers") or {}).items()}
    body, cookies = result.get("body") or "", result.get("cookies") or []
    if not isinstance(body, str) or re.search("[\r\n]", "".join((*headers, *headers.values(), *cookies))):
        return gateway_error(500, "Internal Server Error")
    content = base64.b64decode(body) if result.get("isBase64Encoded") else body.encode(errors="replace")
    return Response(int(result["statusCode"]), content, headers, cookies)


def _pattern(route_key: str) -> re.Pattern[str]:
    method, path = route_key.split(" ")
    path = re.sub(r"\{(\w+)(\+?)\}", lambda part: f"(?P<{part[1]}>{'.*' if part[2] else '[^/]+'})", path)
    return re.compile(f"{'[A-Z]+' if method == 'ANY' else method} {path}", re.DOTALL)
