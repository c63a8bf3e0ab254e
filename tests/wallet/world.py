"""The wallet's real handlers on real Postgres, with the providers' stand-ins and no AWS account."""

import json
import time
from collections import deque
from dataclasses import replace
from types import SimpleNamespace
from uuid import uuid4

from functions import wallet_api, wallet_feedback, wallet_opt_out, wallet_routines, wallet_send
from functions.manifest import WALLET
from infinito.providers.ses import Ses
from infinito.runtime.secrets import ProviderCredentials
from infinito.runtime.settings import Settings
from infinito.wallet import MIGRATIONS
from infinito.wallet.feedback import opt_out
from infinito.wallet.outreach.transports import EmailTransport, WhatsAppTransport
from infinito.wallet.service import Wallet
from infinito.wallet.tenancy.keys import issue_first_keys
from infinito_tools.sandbox import gateway
from infinito_tools.sandbox.bus import BUS_NAME, Bus
from infinito_tools.sandbox.lambdas import Context
from infinito_tools.sandbox.loopback import Request

PUBLIC_URL = "https://wallet.example.com"
ROUTED = {"wallet_api": wallet_api, "wallet_feedback": wallet_feedback, "wallet_opt_out": wallet_opt_out}


class Hints:
    def __init__(self):
        self.waiting = deque()

    def hint(self, queue, ids):
        self.waiting.extend((queue, json.dumps({"id": id_})) for id_ in ids)


class World:
    def __init__(self, databases, clock, ses, chatwoot):
        self.clock, self.ses, self.chatwoot = clock, ses, chatwoot
        self.bus, self.hints = Bus(), Hints()
        self._databases, self._options = databases, databases.create(MIGRATIONS)
        self._gateway = gateway.Gateway(WALLET)
        self.credentials = ProviderCredentials(
            chatwoot_url=chatwoot.url,
            chatwoot_account_id=str(chatwoot.account_id),
            chatwoot_token=chatwoot.token,
            chatwoot_webhook_secret=chatwoot.webhook_secret,
        )
        secrets = SimpleNamespace(signing_key=lambda: "signing", providers=lambda: self.credentials)
        settings = Settings(service="wallet", buckets={opt_out.BUCKET: "opt-outs"}, event_bus=BUS_NAME)
        # Slices of two make jobs out of a handful of leads.
        self.wallet = Wallet(
            settings, databases.connect(self._options), clock, self.hints, secrets, slice_size=2
        )
        self.first_keys = {}
        issue_first_keys(self.wallet, self.first_keys.update, again=False)
        self.admin = Caller(self, self.first_keys["wallet_admin_key"])
        chatwoot.subscribe(f"{PUBLIC_URL}/wallet/webhooks/chatwoot")

    def another_lambda(self):
        """A wallet with a connection of its own."""
        return replace(self.wallet, database=self._databases.connect(self._options))

    def tenant(self, threshold=100, **others):
        body = {"id": str(uuid4()), "name": "Escola", "qualification_threshold": threshold, **others}
        return Tenant(self, self.admin.post("/tenants", **body)["api_key"], body["id"])

    def whatsapp_sender(self, kind="bridge", **others):
        inbox_id = self.chatwoot.add_inbox(f"Wallet{len(self.chatwoot.inboxes)}", kind)
        body = {"name": "Wallet", "inbox_id": inbox_id, "warmed_up": True, "spacing_seconds": 0, **others}
        return self.admin.post("/senders", **body)

    def sender(self, channel="email"):
        (sender,) = [s for s in self.admin.items("/senders") if s["channel"] == channel]
        return sender

    def http(self, request):
        match = self._gateway.match(request)
        event = gateway.http_event(request, match, "wallet.example.com", self.clock.now())
        return gateway.http_response(ROUTED[match.function.name].handle(event, context(), self.wallet))

    def sql(self, statement, **params):
        with self.wallet.transaction() as tx:
            return (
                tx.rows(statement, **params)
                if statement.startswith("SELECT")
                else tx.run(statement, **params)
            )

    def send(self, channel="email", wallet=None):
        """One invocation of the sending worker. Returns the messages that it reported as failed."""
        wallet = wallet or self.wallet
        email = EmailTransport(wallet, Ses("comunidade@example.com", "wallet"), PUBLIC_URL)
        deps = wallet_send.Deps(wallet, {"email": email, "whatsapp": WhatsAppTransport(wallet)})
        return wallet_send.handle(records(json.dumps({"id": channel})), context(), deps)["batchItemFailures"]

    def hear(self, *ses_events):
        event = records(*(ses_event.body for ses_event in ses_events))
        assert wallet_feedback.handle(event, context(), self.wallet) == {"batchItemFailures": []}

    def routines(self, event=None, seconds=240):
        wallet_routines.handle(event or {}, context(seconds), self.wallet)

    def settle(self, *, feedback=True):
        """Work through the hints. Without `feedback`, what the providers report is lost."""
        while True:
            events, webhooks = self.ses.take_events(), self.chatwoot.take_webhooks()
            if feedback:
                self.hear(*events)
                assert all(self.http(webhook.request).ok for webhook in webhooks)
            if not self.hints.waiting:
                return
            queue, body = self.hints.waiting.popleft()
            if queue == "wallet_send":
                assert self.send(json.loads(body)["id"]) == []
            else:
                self.routines(records(body))

    def tick(self, *, feedback=True, **later):
        self.clock.advance(**later or {"minutes": 5})
        self.routines()
        self.settle(feedback=feedback)


class Caller:
    def __init__(self, world, key):
        self.world, self.key = world, key

    def request(self, method, path, body=None):
        headers = {"authorization": f"Bearer {self.key}", "content-type": "application/json"}
        content = b"" if body is None else json.dumps(body).encode()
        return self.world.http(Request(method, f"/wallet/v1{path}", headers, content))

    def call(self, method, path, body=None):
        response = self.request(method, path, body)
        assert response.ok, response.text
        return response.json()

    def get(self, path):
        return self.call("GET", path)

    def items(self, path):
        return self.get(path)["items"]

    def post(self, path, **body):
        return self.call("POST", path, body)

    def patch(self, path, **body):
        return self.call("PATCH", path, body)

    def refusal(self, method, path, body=None):
        response = self.request(method, path, body)
        assert response.headers["content-type"] == "application/problem+json", response.text
        return response.status, response.json()["detail"]


class Tenant(Caller):
    def __init__(self, world, key, id_):
        super().__init__(world, key)
        self.id = id_

    def lead(self, ref="ana", **others):
        self.call("PUT", f"/leads/{ref}", {"name": "Ana Souza", "email": f"{ref}@example.org", **others})
        return ref

    def set_state(self, ref, state):
        return self.call("PUT", f"/leads/{ref}/state", {"state": state})

    def content(self, points=10, **others):
        body = {"type": "aula", "title": "Orçamento", "status": "published", "points": points}
        return self.post("/contents", **{**body, "external_ref": "https://example.com/aula", **others})["id"]

    def community(self, *members, **others):
        community = self.post("/communities", name="Construtores", **others)["id"]
        for ref in members:
            self.post(f"/communities/{community}/members", identity_ref=ref)
        return community

    def deliver(self, ref, content, channel="external"):
        return self.post("/deliveries", identity_ref=ref, content_id=content, channel=channel)["id"]

    def consume(self, ref, content, type_="read"):
        return self.post("/consumptions", identity_ref=ref, content_id=content, type=type_)

    def earn(self, ref, points):
        content = self.content(points)
        self.deliver(ref, content)
        self.consume(ref, content)
        return content

    def publish(self, content, community, channel="email"):
        return self.post("/publications", content_id=content, community_id=community, channel=channel)

    def reach(self, publication):
        figures = self.get(f"/publications/{publication['id']}")["reach"]
        return {figure: amount for figure, amount in figures.items() if amount}

    def score_and_state(self, ref="ana"):
        context = self.get(f"/leads/{ref}/context")
        return context["score"], context["state"]

    def fate(self, send):
        found = self.get(f"/sends/{send}")
        return found["state"], found["reason"]


def context(seconds=240):
    return Context("wallet", 512, time.monotonic() + seconds)


def records(*bodies):
    return {"Records": [{"messageId": str(uuid4()), "body": body} for body in bodies]}
