"""A Chatwoot account with bridge and official inboxes, and the people at the other end of WhatsApp."""

from collections.abc import Callable
from typing import Literal

from pydantic import TypeAdapter

from infinito.runtime.clock import Clock
from infinito_tools.sandbox.loopback import Request, Response, json_response, text_response
from infinito_tools.sandbox.stand_ins.base import Message, Record, StandIn
from infinito_tools.sandbox.stand_ins.chatwoot import api
from infinito_tools.sandbox.stand_ins.chatwoot.account import (
    ACCOUNT_ID,
    AGENT,
    INCOMING,
    Account,
    Inbox,
    Records,
    spellings,
)
from infinito_tools.sandbox.stand_ins.chatwoot.delivery import Delivery
from infinito_tools.sandbox.stand_ins.chatwoot.texts import META_ERRORS

BRIDGE_INBOXES = 6
_PREFIX = f"/api/v1/accounts/{ACCOUNT_ID}"


class Chatwoot(StandIn):
    """It starts with the bridge inboxes 1 to 6, named Vendas1 to Vendas6."""

    token = "chatwoot-sandbox-token"
    account_id = ACCOUNT_ID
    webhook_secret = api.WEBHOOK_SECRET

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock)
        self.sent: list[Message] = []
        self.on_sent: Callable[[Message], object] = lambda message: None
        self._open(Records())
        for number in range(1, BRIDGE_INBOXES + 1):
            self.add_inbox(f"Vendas{number}")

    @property
    def inboxes(self) -> dict[int, Inbox]:
        return self.account.records.inboxes

    def add_inbox(self, name: str, kind: Literal["bridge", "official"] = "bridge") -> int:
        with self.lock:
            id_ = len(self.inboxes) + 1
            self.inboxes[id_] = Inbox(id_, name, kind, f"+55313000{id_:04}")
            return id_

    def add_template(
        self, inbox_id: int, name: str, body: str, *, language: str = "pt_BR", status: str = "APPROVED"
    ) -> None:
        components: list[Record] = [{"type": "BODY", "text": body}]
        template = {"name": name, "language": language, "status": status, "category": "MARKETING"}
        with self.lock:
            self.inboxes[inbox_id].templates.append({**template, "components": components})

    def subscribe(self, url: str) -> None:
        """Queue a signed webhook to `url` for every message event from now on."""
        with self.lock:
            api.subscribe(self.account, url, ["message_created", "message_updated"])

    def leave_whatsapp(self, phone: str) -> None:
        """Sends to this number now end in a private note (bridge) or in 131026 (official)."""
        with self.lock:
            self.account.records.not_on_whatsapp.add(spellings(phone)[0])

    def meta_refuses(self, code: int, times: int = 1) -> None:
        with self.lock:
            self.delivery.meta_refusals.extend([code] * times)

    def bridge_times_out(self, times: int = 1) -> None:
        """The next bridge messages arrive, and are marked `failed` all the same."""
        with self.lock:
            self.delivery.bridge_timeouts += times

    def report_status(self, message_id: int | str, status: str, code: int | None = None) -> None:
        """A late word from Meta: `delivered`, `read`, or `failed` with a code."""
        error = f"{code}: {META_ERRORS.get(code, 'Something went wrong')}" if code else None
        with self.lock:
            self.delivery.set_status(self.account.records.posts[int(message_id)], status, error)

    def marks_failed(self, error: str, times: int = 1) -> None:
        """The next messages are accepted, do not leave, and are marked `failed` with this text."""
        with self.lock:
            self.delivery.errors.append([error, times])

    def recover(self) -> None:
        with self.lock:
            super().recover()
            self.delivery.errors.clear()

    def reply(
        self,
        phone: str,
        text: str | None,
        *,
        inbox_id: int | None = None,
        webhook: bool = True,
        new_conversation: bool = False,
        hidden: bool = False,
    ) -> int:
        """Have the person write to the number that last wrote to them, and return the message's id.

        Under a spelling that Chatwoot does not know, they arrive as a new contact in that inbox.
        """
        with self.lock:
            account, numbers = self.account, spellings(phone)
            known = filter(None, (account.by_phone.get(n) or account.edited.get(n) for n in numbers))
            earlier = [each for contact in known for each in account.conversations_of(contact)]
            inbox = self.inboxes[inbox_id or (earlier[0].inbox_id if earlier else 1)]
            for each in earlier if new_conversation else ():
                if each.inbox_id == inbox.id:
                    each.status = "resolved"
            contact = account.hidden_contact(numbers[0], inbox) if hidden else account.contact_at(numbers[0])
            conversation = account.conversation_with(contact, inbox, unresolved=True)
            conversation.status = "open"
            post = account.add_post(conversation, text, INCOMING)
            post.source_id = f"{'wamid.' if inbox.kind == 'official' else 'WAID:'}{post.id}"
            if webhook:
                self.delivery.announce("message_created", post)
            return post.id

    def edit_reply(self, message_id: int, text: str, *, in_place: bool = False) -> None:
        """Evolution posts an edit as a new message under a heading. Some forks change it `in_place`."""
        with self.lock:
            post = self.account.records.posts[message_id]
            if in_place:
                post.content = text
            else:
                conversation = self.account.records.conversations[post.conversation_id]
                post = self.account.add_post(conversation, f"\n\n`Mensagem editada:`\n\n{text}", INCOMING)
            self.delivery.announce("message_updated" if in_place else "message_created", post)

    def edit_phone(self, phone: str, typed: str) -> None:
        """An agent types another phone on a contact."""
        with self.lock:
            contact = self.account.edited[phone] = self.account.by_phone.pop(phone)
            contact.phone_number, self.account.by_phone[typed] = typed, contact

    def send_as_agent(self, phone: str, text: str, inbox_id: int = 1, *, private: bool = False) -> int:
        """Someone other than the product writes in the conversation: a salesperson, or a Make scenario."""
        with self.lock:
            contact = self.account.contact_at(spellings(phone)[0])
            conversation = self.account.conversation_with(contact, self.inboxes[inbox_id])
            post = self.delivery.save(conversation, text, private=private)
            self.delivery.send(post)
            return post.id

    def dump(self) -> Record:
        with self.lock:
            return dict(TypeAdapter(Records).dump_python(self.account.records, mode="json"))

    def load(self, state: Record) -> None:
        with self.lock:
            self._open(TypeAdapter(Records).validate_python(state))

    def _open(self, records: Records) -> None:
        self.account = Account(self.clock, records)
        self.delivery = Delivery(self.account, self._record, lambda webhook: self.webhooks.append(webhook))

    def _record(self, message: Message) -> None:
        self.sent.append(message)
        self.on_sent(message)

    def _handle(self, request: Request) -> Response:
        # Behind nginx, the documented `api_access_token` never arrives.
        token = request.headers.get("api-access-token")
        if token is None:
            return json_response({"errors": ["You need to sign in or sign up before continuing."]}, 401)
        if token != self.token:
            return json_response({"error": "Invalid Access Token"}, 401)
        if request.path == "/api/v1/profile":
            membership = {"id": ACCOUNT_ID, "name": "Exemplo", "role": "administrator", "status": "active"}
            return json_response({**AGENT, "account_id": ACCOUNT_ID, "accounts": [membership]})
        if not request.path.startswith(f"{_PREFIX}/"):
            raise api.not_found()
        found = api.routes.find(request.method, request.path.removeprefix(_PREFIX))
        if found is None:
            raise api.not_found()
        route, arguments = found
        return json_response(route.endpoint(self.delivery, request, *arguments))

    def _is_write(self, request: Request) -> bool:
        return request.method == "POST" and request.path.endswith("/messages")

    def _throttled(self) -> Response:
        return text_response("Retry later\n", 429)
