"""Reaching the providers from the operator's machine."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar
from urllib.parse import urlsplit

from infinito.providers.errors import AccountFault, NoAnswer, NotNow, ProviderError, QuotaSpent
from infinito.runtime.clock import Clock
from infinito_tools.cli.client import LOOPBACK
from infinito_tools.cli.failures import ExitCode, Failure

Result = TypeVar("Result")

PIPEDRIVE_URL = "https://api.pipedrive.com"
MODEL_URL = "https://openrouter.ai/api/v1"
WAITS_SECONDS = (1, 2, 4, 8)


def web_address(text: str, name: str, *, origin_only: bool = False) -> str:
    """As people paste it: with no scheme, or with the page that they were on."""
    text = text.strip()
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        is_valid = parts.hostname and not parts.username and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or parts.scheme not in ("https", "http") or " " in text:
        raise Failure(f"{name} must be a web address, such as https://example.com.")
    if parts.scheme == "http" and parts.hostname not in LOOPBACK:
        raise Failure(f"{name}: over http the token would travel in the clear. Use https.")
    return f"{parts.scheme}://{parts.netloc}{'' if origin_only else parts.path.rstrip('/')}"


def patiently(clock: Clock, read: Callable[[], Result]) -> Result:
    """For reads alone, which are safe to repeat."""
    for seconds in WAITS_SECONDS:
        try:
            return read()
        except NotNow as error:
            clock.sleep(max(seconds, min(error.retry_after or 0, 30)))
        except NoAnswer:
            clock.sleep(seconds)
    return read()


@contextmanager
def explaining(credentials: str) -> Iterator[None]:
    """`credentials` is what to check when the provider turns us away."""
    try:
        yield
    except (NotNow, NoAnswer, QuotaSpent) as error:
        raise Failure(f"{error}. Run it again later.", ExitCode.UNAVAILABLE) from None
    except AccountFault as error:
        raise Failure(f"{error}. Check {credentials}.", ExitCode.DENIED) from None
    except ProviderError as error:
        raise Failure(f"{error}.") from None
