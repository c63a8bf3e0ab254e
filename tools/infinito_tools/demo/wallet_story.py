"""One day in the wallet: two publications, some consumptions, a penalty and a qualification."""

from typing import Any

from infinito_tools.demo.shapes import Wallet
from infinito_tools.sandbox.host import Sandbox

TENANT_ID = "7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01"
THRESHOLD = 50
LEADS = {"lead-1": "Alice Fontes", "lead-2": "Breno Tavares", "lead-3": "Clara Viana"}
CONTENTS: dict[str, dict[str, Any]] = {
    "aula-1": {"type": "video", "title": "Aula 1: leitura de projetos", "points": 30},
    "guia-de-medicao": {
        "type": "ebook",
        "title": "Guia de medição de obra",
        "points": 25,
        "consume_within_hours": 6,
        "penalty": 10,
    },
}
CONSUMPTIONS = (("lead-1", "aula-1"), ("lead-2", "aula-1"), ("lead-1", "guia-de-medicao"))


class WalletStory:
    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        tenant = {"id": TENANT_ID, "name": "Escola Exemplo", "qualification_threshold": THRESHOLD}
        self.key: str = sandbox.api("POST", "/wallet/v1/tenants", tenant)["api_key"]
        self._content_ids: dict[str, str] = {}

    def publish(self) -> None:
        community_id = self._call("POST", "/communities", {"name": "Gestão de obras"})["id"]
        for reference, name in LEADS.items():
            email = f"{name.lower().replace(' ', '.')}@alunos.example.com"
            self._call("PUT", f"/leads/{reference}", {"name": name, "email": email})
            self._call("POST", f"/communities/{community_id}/members", {"identity_ref": reference})
        for slug, fields in CONTENTS.items():
            content = {**fields, "status": "published", "external_ref": f"https://escola.example.com/{slug}"}
            self._content_ids[slug] = content_id = self._call("POST", "/contents", content)["id"]
            publication = {"content_id": content_id, "community_id": community_id, "channel": "email"}
            self._call("POST", "/publications", publication)

    def consume(self) -> None:
        for reference, slug in CONSUMPTIONS:
            consumption = {
                "identity_ref": reference,
                "content_id": self._content_ids[slug],
                "type": "completed",
            }
            self._call("POST", "/consumptions", consumption)

    def outcome(self) -> Wallet:
        leads = [
            {
                "name": name,
                **self._call("GET", f"/leads/{reference}/context"),
                "ledger": sorted(
                    self._items(f"/leads/{reference}/ledger"), key=lambda entry: entry["number"]
                ),
            }
            for reference, name in LEADS.items()
        ]
        publications = self._items("/publications")[::-1]
        return Wallet(
            tenant_key=self.key,
            threshold=THRESHOLD,
            publications=publications,
            leads=leads,
            facts=self._sandbox.facts,
        )

    def _items(self, path: str) -> list[dict[str, Any]]:
        return list(self._call("GET", path)["items"])

    def _call(self, method: str, path: str, body: object = None) -> Any:
        return self._sandbox.api(method, f"/wallet/v1{path}", body, key=self.key)
