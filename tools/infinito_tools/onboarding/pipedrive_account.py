"""What only onboarding asks of Pipedrive: the token's rights and budget, activity types and webhooks."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from infinito.providers import values
from infinito.providers.errors import Gone, Refused
from infinito.providers.pipedrive import Pipedrive
from infinito.providers.pipedrive.api import LIST_COST, PROVIDER, Api, Query, Spend
from infinito.providers.transport import Answer

DELETE_COST = 3
WEBHOOK_LIST_COST = LIST_COST // 2

_readable = values.readable_answer(PROVIDER)


class DailyTokens(NamedTuple):
    """The whole company's allowance, shared with its other integrations."""

    limit: int
    remaining: int


class TokenUser(NamedTuple):
    name: str
    company_name: str
    is_admin: bool


class ActivityType(NamedTuple):
    id: int
    key: str
    name: str
    active: bool


@dataclass(frozen=True, slots=True)
class Webhook:
    id: int
    name: str
    url: str = field(repr=False)
    action: str
    entity: str
    version: str
    active: bool
    last_status: int | None


class _OnboardingApi(Api):
    def __init__(self, base_url: str, token: str, spend: Spend | None, *, read_only: bool) -> None:
        super().__init__(base_url, token, spend)
        self._read_only = read_only
        self.daily_tokens: DailyTokens | None = None

    def delete(self, path: str) -> None:
        self._call("DELETE", path, DELETE_COST)

    def _request(self, method: str, path: str, query: Query | None, body: object, seconds: float) -> Answer:
        if self._read_only and method != "GET":
            raise Refused("This Pipedrive client is read-only")
        answer = super()._request(method, path, query, body, seconds)
        limit = answer.number("x-daily-ratelimit-token-limit")
        remaining = answer.number("x-daily-ratelimit-token-remaining")
        if limit is not None and remaining is not None:
            self.daily_tokens = DailyTokens(int(limit), int(remaining))
        return answer


class PipedriveAccount(Pipedrive):
    _api: _OnboardingApi

    def __init__(
        self, base_url: str, token: str, *, spend: Spend | None = None, read_only: bool = False
    ) -> None:
        self._api = _OnboardingApi(base_url, token, spend, read_only=read_only)

    @property
    def daily_tokens(self) -> DailyTokens | None:
        """Return the day's allowance, as of the last answer that told."""
        return self._api.daily_tokens

    @_readable
    def token_user(self) -> TokenUser:
        row = self._api.get("v1/users/me")
        return TokenUser(
            name=values.text(row.get("name")),
            company_name=values.text(row.get("company_name")),
            is_admin=_is_admin(row),
        )

    @_readable
    def activity_types(self) -> list[ActivityType]:
        return [_read_activity_type(row) for row in self._all("v1/activityTypes")]

    @_readable
    def create_activity_type(self, name: str, icon_key: str) -> ActivityType:
        """Create a type of activity. Pipedrive derives its key from the name, unpredictably."""
        body = {"name": name, "icon_key": icon_key}
        return _read_activity_type(self._api.write("POST", "v1/activityTypes", body))

    @_readable
    def webhooks(self) -> list[Webhook]:
        rows, _ = self._api.page("v1/webhooks", {}, cost=WEBHOOK_LIST_COST)
        return [_read_webhook(values.mapping(row)) for row in rows]

    @_readable
    def create_webhook(self, name: str, url: str, *, entity: str, user: str, password: str) -> Webhook:
        """Add a webhook. A repeated call doubles every event, so list them first."""
        body = {
            "name": name,
            "subscription_url": url,
            "event_object": entity,
            "event_action": "*",
            "version": "2.0",
            "http_auth_user": user,
            "http_auth_password": password,
        }
        return _read_webhook(self._api.write("POST", "v1/webhooks", body))

    def delete_webhook(self, webhook_id: int) -> None:
        with suppress(Gone):
            self._api.delete(f"v1/webhooks/{webhook_id:d}")


def _is_admin(user: Mapping[str, object]) -> bool:
    """Return whether the user administers the app that holds people: `global`, where the account has it."""
    apps = {
        each.get("app"): each.get("admin")
        for each in map(values.mapping, values.sequence(user.get("access")))
    }
    return bool(apps.get("global", any(apps.values())))


def _read_activity_type(row: dict[str, Any]) -> ActivityType:
    return ActivityType(
        id=values.integer(row.get("id")),
        key=values.text(row.get("key_string")),
        name=values.text(row.get("name")),
        active=bool(row.get("active_flag")),
    )


def _read_webhook(row: dict[str, Any]) -> Webhook:
    return Webhook(
        id=values.integer(row.get("id")),
        name=values.text(row.get("name")),
        url=values.text(row.get("subscription_url")),
        action=values.text(row.get("event_action")),
        entity=values.text(row.get("event_object")),
        version=values.text(row.get("version")),
        active=bool(row.get("is_active")),
        last_status=values.optional_integer(row.get("last_http_status")),
    )
