"""A sandbox in the place of a deployed stack, so that `infinito setup` can be tried with no AWS account."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from infinito.runtime.secrets import ProviderCredentials
from infinito_tools.cli.client import LOOPBACK, Client
from infinito_tools.cli.failures import Failure
from infinito_tools.onboarding.stack import Stack

PATH = "/sandbox/stacks"


@dataclass(frozen=True)
class SandboxStack(Stack):
    api: Client
    service: str

    def sibling(self, name: str) -> Stack | None:
        service = name.removeprefix("Infinito").lower()
        return sandbox_stack(self.api, service) if service in self.api.get(PATH) else None

    def check_providers(self, wanted: ProviderCredentials) -> None:
        for flag, url in (("--pipedrive-url", wanted.pipedrive_url), ("--chatwoot-url", wanted.chatwoot_url)):
            if url and urlsplit(url).hostname not in LOOPBACK:
                raise Failure(
                    f"A sandbox connected to {url} would write to real people. "
                    f"Leave out {flag} and its variable, and it uses its stand-in."
                )

    def store_credentials(self, changed: Mapping[str, str]) -> None:
        self.api.patch(PATH, {"service": self.service, "providers": dict(changed)})

    def _secret(self, output: str) -> dict[str, Any]:
        return dict(self.api.get(PATH)[self.service][self.output(output)])


def sandbox_stack(api: Client, service: str = "nurture") -> SandboxStack:
    outputs = {
        "ApiUrl": api.url,
        "ProvidersSecretArn": "providers",
        "FirstKeysSecretArn": "first_keys",
        "MigrateFunctionName": "migrate",
    }
    return SandboxStack(f"the sandbox's {service}", outputs, api, service)
