"""What a check says. Whatever is not right comes with its remedy."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from infinito.providers.errors import AccountFault, ProviderError, QuotaSpent
from infinito_tools.cli.failures import Failure

Verdict = Literal["ok", "warning", "failed", "skipped"]

RUN_SETUP = "Run `infinito setup`."


@dataclass(frozen=True)
class Check:
    name: str
    verdict: Verdict
    finding: str
    remedy: str | None = None


def ok(name: str, finding: str) -> Check:
    return Check(name, "ok", finding)


def warning(name: str, finding: str, remedy: str) -> Check:
    return Check(name, "warning", finding, remedy)


def failed(name: str, finding: str, remedy: str) -> Check:
    return Check(name, "failed", finding, remedy)


def skipped(name: str, why: str) -> Check:
    return Check(name, "skipped", why)


def guarded(name: str, remedy: str, checks: Iterable[Check]) -> Iterator[Check]:
    """A service that refuses us is a finding, and the other services are still checked."""
    try:
        yield from checks
    except Failure as failure:
        yield failed(name, str(failure), remedy)
    except ProviderError as error:
        is_ours = isinstance(error, AccountFault) and not isinstance(error, QuotaSpent)
        yield failed(name, f"{error}.", remedy if is_ours else f"Try again later. If it lasts: {remedy}")
