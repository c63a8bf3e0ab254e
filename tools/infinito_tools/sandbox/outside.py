"""The world outside AWS as one sandbox sees it: the stand-ins together, and the calls that they make back."""

from collections.abc import Callable
from contextlib import ExitStack
from datetime import datetime

from infinito.runtime.clock import Clock
from infinito_tools.sandbox.loopback import Request, Response
from infinito_tools.sandbox.stand_ins import Chatwoot, Make, Message, Model, Pipedrive, Ses, Webhook
from infinito_tools.sandbox.stand_ins.base import Record, StandIn
from infinito_tools.sandbox.stand_ins.blog import Blog
from infinito_tools.sandbox.stand_ins.pipedrive.events import next_attempt


class Outside:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.pipedrive = Pipedrive(clock)
        self.chatwoot = Chatwoot(clock)
        self.make = Make(clock, self.pipedrive, self.chatwoot)
        self.model = Model(clock)
        self.ses = Ses(clock)
        self.blog = Blog()
        self.by_name: dict[str, StandIn] = {
            "pipedrive": self.pipedrive,
            "chatwoot": self.chatwoot,
            "make": self.make,
            "model": self.model,
            "ses": self.ses,
        }
        self.messages: list[Message] = []
        self.refused_webhooks: list[tuple[Webhook, Response]] = []
        self.ses.on_sent = self.chatwoot.on_sent = self.messages.append
        self._retries: list[tuple[datetime, Webhook]] = []

    def serve(self, stack: ExitStack) -> None:
        for stand_in in self.by_name.values():
            stack.enter_context(stand_in)
        stack.callback(self.blog.stop)

    def call_back(self, send: Callable[[Request], Response]) -> bool:
        """Run Make's queue and deliver every waiting webhook. Returns whether there was anything to do."""
        runs, now = self.make.run(), self._clock.now()
        retried = [webhook for due, webhook in self._retries if due <= now]
        self._retries = [(due, webhook) for due, webhook in self._retries if due > now]
        from_crm = [*retried, *self.pipedrive.take_webhooks()]
        tried_once = [*self.chatwoot.take_webhooks(), *self.make.take_webhooks()]
        for webhook in tried_once:
            self._deliver(webhook, send)
        for webhook in from_crm:
            if not self._deliver(webhook, send) and (retry := next_attempt(webhook, now)):
                self._retries.append(retry)
        return bool(runs or from_crm or tried_once)

    def move_to(self, old_url: str, new_url: str) -> None:
        """Point the webhooks at a sandbox that has come back on another port."""
        for hook in self.pipedrive.account.subscriptions:
            hook["subscription_url"] = hook["subscription_url"].replace(f"{old_url}/", f"{new_url}/")
        for hook in self.chatwoot.account.records.subscriptions:
            hook["url"] = hook["url"].replace(f"{old_url}/", f"{new_url}/")

    def dump(self) -> Record:
        return {name: stand_in.dump() for name, stand_in in self.by_name.items()}

    def load(self, state: Record, messages: list[Message]) -> None:
        for name, stand_in in self.by_name.items():
            stand_in.load(state[name])
        self.messages += messages
        for message in messages:
            if message.channel == "email":
                self.ses.remember(message)
            else:
                self.chatwoot.sent.append(message)

    def _deliver(self, webhook: Webhook, send: Callable[[Request], Response]) -> bool:
        response = send(webhook.request)
        if not response.ok:
            self.refused_webhooks.append((webhook, response))
        return response.ok
