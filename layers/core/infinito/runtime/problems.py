"""Refusals that a caller can act on. Use cases raise them; the HTTP layer renders them as RFC 9457."""

from collections.abc import Iterable, Mapping
from http import HTTPStatus
from typing import Any

from infinito.runtime.validation import explained


class Problem(Exception):
    status = HTTPStatus.BAD_REQUEST

    def __init__(self, detail: str, *, fields: Mapping[str, str] | None = None) -> None:
        """Say what is wrong. `fields` does so for each offending field, by its dotted name."""
        super().__init__(detail)
        self.detail = detail
        self.fields = dict(fields or {})


class Unauthorized(Problem):
    status = HTTPStatus.UNAUTHORIZED


class Forbidden(Problem):
    status = HTTPStatus.FORBIDDEN


class NotFound(Problem):
    status = HTTPStatus.NOT_FOUND


class Conflict(Problem):
    status = HTTPStatus.CONFLICT


class TooLarge(Problem):
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE


class UnsupportedMediaType(Problem):
    status = HTTPStatus.UNSUPPORTED_MEDIA_TYPE


class TooManyRequests(Problem):
    status = HTTPStatus.TOO_MANY_REQUESTS


class Unavailable(Problem):
    status = HTTPStatus.SERVICE_UNAVAILABLE


class Invalid(Problem):
    status = HTTPStatus.UNPROCESSABLE_ENTITY

    @classmethod
    def field(cls, name: str, message: str) -> "Invalid":
        return cls(f"{name}: {message}", fields={name: message})

    @classmethod
    def from_errors(cls, errors: Iterable[Mapping[str, Any]]) -> "Invalid":
        """Build one from pydantic's `errors()`, without the rejected values."""
        fields: dict[str, str] = {_field_name(e["loc"]): explained(e) for e in errors}
        return cls("; ".join(f"{name}: {message}" for name, message in fields.items()), fields=fields)


def _field_name(location: Iterable[object]) -> str:
    parts = [str(part) for part in location]
    if len(parts) > 2 and parts[0] == "query" and not parts[2].isdigit():
        del parts[1]  # the name of a query model's argument, which the caller never typed
    if len(parts) > 1 and parts[0] in ("body", "query", "path", "header"):
        del parts[0]
    return ".".join(parts) or "body"
