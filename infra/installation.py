"""Reads and checks the CDK context, which describes one installation."""

import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import get_args

from functions.manifest import Service
from infra.sizes import SIZES, Size

SERVICES: tuple[Service, ...] = get_args(Service)
EXAMPLE = {"email_from": "conteudo@example.com", "alarm_email": "alarms@example.com"}

_DOMAIN = r"(?:[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z][a-z0-9-]{1,62}"
_ADDRESS = rf"[A-Za-z0-9._+-]{{1,64}}@{_DOMAIN}"
_AN_ADDRESS = "a bare e-mail address with a lower-case domain, such as conteudo@example.com"
_RESERVED_DOMAIN = re.compile(r"[@.](example\.(com|net|org)|example|invalid|test|localhost)$")


class ContextError(Exception):
    """One sentence that names the context value at fault."""


@dataclass(frozen=True)
class Installation:
    """Each field is the context value of the same name."""

    size: Size
    services: tuple[Service, ...]
    email_from: str
    wallet_email_from: str
    reply_domain: str | None
    reply_rule_set: str | None
    alarm_email: str
    create_email_identity: bool
    domain_name: str | None
    certificate_arn: str | None
    runbook_url: str
    backup_days: int
    requests_per_second: int
    reserve_concurrency: bool
    workers: bool
    snapshot: str | None
    rds_ca_bundle: Path | None

    @property
    def email_domain(self) -> str:
        return self.email_from.partition("@")[2]

    @property
    def is_example(self) -> bool:
        return any(_RESERVED_DOMAIN.search(address) for address in (self.email_from, self.alarm_email))

    def email_from_of(self, service: Service) -> str:
        return self.wallet_email_from if service == "wallet" else self.email_from


def read_installation(context: Mapping[str, object]) -> Installation:
    """With neither address given, the example ones stand in, so that a fresh clone synthesizes."""
    _refuse_misspelt_keys(context)
    values = _Values(context if EXAMPLE.keys() & context.keys() else {**context, **EXAMPLE})
    size = SIZES[values.text("size", "|".join(SIZES), " or ".join(SIZES)) or "lean"]
    email_from = values.required("email_from", _ADDRESS, _AN_ADDRESS)
    domain = email_from.partition("@")[2]
    domain_name, certificate_arn = _custom_domain(values)
    return Installation(
        size=size,
        services=_services(values),
        email_from=email_from,
        wallet_email_from=values.text(
            "wallet_email_from",
            rf"[A-Za-z0-9._+-]{{1,64}}@{re.escape(domain)}",
            f"a bare e-mail address at {domain}, the domain of email_from",
        )
        or email_from,
        reply_domain=values.text(
            "reply_domain",
            rf"(?:[a-z0-9-]{{1,63}}\.)+{re.escape(domain)}",
            f"a subdomain of {domain} that gets no other mail, such as respostas.{domain}",
        ),
        reply_rule_set=values.text(
            "reply_rule_set", r"[A-Za-z0-9._-]{1,64}", "the name of the active SES receipt rule set"
        ),
        alarm_email=values.required("alarm_email", _ADDRESS, _AN_ADDRESS),
        create_email_identity=values.flag("create_email_identity", default=True),
        domain_name=domain_name,
        certificate_arn=certificate_arn,
        runbook_url=values.text("runbook_url", r"https://[^\s#]{4,300}", "an https URL without a fragment")
        or "docs/runbook.md",
        backup_days=values.number("backup_days", default=size.backup_days, most=35),
        requests_per_second=values.number("requests_per_second", default=size.requests_per_second, most=2500),
        reserve_concurrency=values.flag("reserve_concurrency", default=False),
        workers=values.flag("workers", default=True),
        snapshot=values.text("snapshot", r"[A-Za-z][A-Za-z0-9:-]{0,400}", "an RDS snapshot's name or ARN"),
        rds_ca_bundle=_file(values, "rds_ca_bundle"),
    )


@dataclass(frozen=True)
class _Values:
    """Values arrive as JSON from `cdk.json`, and as text from `-c`."""

    context: Mapping[str, object]

    def text(self, key: str, pattern: str, expected: str) -> str | None:
        value = self.context.get(key)
        if value is None:
            return None
        if isinstance(value, list):
            value = ",".join(map(str, value))
        text = str(value).lower() if isinstance(value, bool) else str(value)
        if not re.fullmatch(pattern, text):
            raise ContextError(f"The context value {key} must be {expected}, not {text!r}.")
        return text

    def required(self, key: str, pattern: str, expected: str) -> str:
        text = self.text(key, pattern, expected)
        if text is None:
            raise ContextError(f"The context value {key} is missing: set it in cdk.json to {expected}.")
        return text

    def flag(self, key: str, *, default: bool) -> bool:
        text = self.text(key, "true|false", "true or false")
        return default if text is None else text == "true"

    def number(self, key: str, *, default: int, most: int) -> int:
        expected = f"a whole number from 1 to {most}"
        number = int(self.text(key, "[1-9][0-9]{0,8}", expected) or default)
        if number > most:
            raise ContextError(f"The context value {key} must be {expected}, not {number}.")
        return number


def _services(values: _Values) -> tuple[Service, ...]:
    one = f"(?:{'|'.join(SERVICES)})"
    chosen = values.text("services", f"{one}(?:, ?{one})*", f"{', '.join(SERVICES)} or {','.join(SERVICES)}")
    return tuple(service for service in SERVICES if chosen is None or service in chosen)


def _custom_domain(values: _Values) -> tuple[str | None, str | None]:
    name = ("domain_name", _DOMAIN, "a lower-case host name, such as nutricao.example.com")
    certificate = (
        "certificate_arn",
        r"arn:aws:acm:[a-z0-9-]+:[0-9]{12}:certificate/[0-9a-f-]{36}",
        "the ARN of an ACM certificate for domain_name",
    )
    if values.text(*name) or values.text(*certificate):
        return values.required(*name), values.required(*certificate)
    return None, None


def _file(values: _Values, key: str) -> Path | None:
    name = values.text(key, ".+", "the path of a file")
    if name and not Path(name).is_file():
        raise ContextError(f"The context value {key} must be the path of a file, not {name!r}.")
    return Path(name) if name else None


def _refuse_misspelt_keys(context: Mapping[str, object]) -> None:
    """The context also holds the CDK's own keys, so only a near miss of one of ours is an error."""
    known = [field.name for field in fields(Installation)]
    for key in context.keys() - known:
        for meant in difflib.get_close_matches(key.lower(), known, n=1, cutoff=0.75):
            raise ContextError(f"The context value {key} is unknown: did you mean {meant}?")
