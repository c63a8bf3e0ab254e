"""Reads one tenant's wallet through its public API, as any other caller would."""

import re
from dataclasses import dataclass
from typing import Any

from infinito.providers import transport
from infinito.providers.errors import ProviderError
from infinito.runtime.problems import Invalid, NotFound, Unavailable
from infinito.runtime.translatable import _

SECONDS = 7  # a page makes up to four calls, within the 29 s that the gateway waits


@dataclass(frozen=True)
class WalletClient:
    public_url: str
    key: str

    def get(self, path: str, **query: str | int | None) -> dict[str, Any]:
        return self._call("GET", path, query={name: value for name, value in query.items() if value})

    def search(self, path: str, **body: str | int | None) -> dict[str, Any]:
        return self._call("POST", path, body={name: value for name, value in body.items() if value})

    def _call(self, method: str, path: str, **given: Any) -> dict[str, Any]:
        if not re.fullmatch(r"[!-~]{1,200}", self.key):
            raise _refused_key()
        try:
            answer = transport.request(
                "The wallet",
                method,
                f"{self.public_url}/wallet/v1{path}",
                headers={"Authorization": f"Bearer {self.key}"},
                seconds=SECONDS,
                **given,
            )
        except ProviderError:
            raise Unavailable(_("The wallet did not answer. Try again in a moment.")) from None
        if answer.ok:
            return answer.document()
        if answer.status in (401, 403):
            raise _refused_key()
        # The wallet refuses with a problem document. Any other 404 is the gateway's, for want of the route.
        if answer.status == 404 and "detail" not in answer.document():
            raise Unavailable(_("The wallet is not deployed at this address."))
        if answer.status in (404, 422):
            raise NotFound(_("The wallet has no such record."))
        raise Unavailable(_("The wallet did not answer. Try again in a moment."))


def _refused_key() -> Invalid:
    return Invalid.field(
        "wallet_key", _("is wrong or revoked, or is not a tenant's key that may read its data")
    )
