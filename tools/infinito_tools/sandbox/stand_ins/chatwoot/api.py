"""Chatwoot's application API, below `/api/v1/accounts/{account}`."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from infinito_tools.sandbox.loopback import Request, json_response, text_response
from infinito_tools.sandbox.stand_ins.base import Record, Refusal, Routes
from infinito_tools.sandbox.stand_ins.chatwoot.account import ACCOUNT_ID, Account, Contact, Inbox
from infinito_tools.sandbox.stand_ins.chatwoot.delivery import Delivery

routes = Routes()
T = TypeVar("T")

WEBHOOK_SECRET = "chatwoot-sandbox-signing-secret"
CONTACTS_PER_PAGE = 15
CONVERSATIONS_PER_PAGE = 25
MESSAGES_PER_MINUTE = 200


@routes("GET /inboxes")
def list_inboxes(delivery: Delivery, request: Request) -> Record:
    account = delivery.account
    return {
        "payload": [account.show_inbox(inbox, in_full=True) for inbox in account.records.inboxes.values()]
    }


@routes("GET /inboxes/{id}")
def get_inbox(delivery: Delivery, request: Request, id_: int) -> Record:
    return delivery.account.show_inbox(_find(delivery.account.records.inboxes, id_), in_full=True)


@routes("POST /contacts/filter")
def filter_contacts(delivery: Delivery, request: Request) -> Record:
    account, conditions = delivery.account, _body(request).get("payload") or []
    if not conditions or conditions[-1].get("query_operator"):
        raise Refusal(text_response("Internal Server Error", 500))
    found: dict[int, Contact] = {}
    for index, condition in enumerate(conditions):
        if (condition.get("attribute_key"), condition.get("filter_operator")) != ("phone_number", "equal_to"):
            raise _unprocessable("The stand-in filters by phone_number and equal_to only")
        if not condition.get("values"):
            raise _unprocessable("Invalid value")
        contact = account.by_phone.get("+" + str(condition["values"][0]).lstrip("+"))
        matches = {contact.id: contact} if contact else {}
        if index and str(conditions[index - 1].get("query_operator")).upper() == "AND":
            found = {id_: found[id_] for id_ in found.keys() & matches.keys()}
        else:
            found |= matches
    meta = {"count": len(found), "current_page": request.query.get("page", 1)}
    return {"meta": meta, "payload": [account.show_contact(c) for c in _page(list(found.values()), request)]}


@routes("GET /contacts/search")
def search_contacts(delivery: Delivery, request: Request) -> Record:
    term = request.query.get("q", "").strip().lower()
    if not term:
        raise _unprocessable("Specify search string with parameter q")
    found = [
        contact
        for contact in delivery.account.records.contacts.values()
        if term in f"{contact.name}\n{contact.email}\n{contact.phone_number}\n{contact.identifier}".lower()
    ]
    shown = _page(found, request)
    more = bool(shown) and shown[-1] is not found[-1]
    meta = {"count": len(shown), "current_page": request.query.get("page", 1), "has_more": more}
    return {"meta": meta, "payload": [delivery.account.show_contact(contact) for contact in shown]}


@routes("POST /contacts")
def create_contact(delivery: Delivery, request: Request) -> Record:
    account, body = delivery.account, _body(request)
    phone, details = body.get("phone_number"), {key: body.get(key) for key in ("email", "identifier")}
    if phone and (not re.search(r"\+[1-9]\d{1,14}\Z", str(phone)) or phone in account.by_phone):
        raise _invalid("phone_number")
    for key, value in details.items():
        if value and any(getattr(other, key) == value for other in account.records.contacts.values()):
            raise _invalid(key)
    inbox = _find(account.records.inboxes, body["inbox_id"]) if body.get("inbox_id") else None
    source_id = inbox and _source_id(account, Contact(0, "", phone), inbox, body)
    contact = account.add_contact(body.get("name") or "", phone, **details)
    link: Record = {"inbox": None, "source_id": None}
    if inbox and source_id:
        account.link(contact, inbox, source_id)
        link = account.show_link(inbox.id, source_id)
    return {"payload": {"contact": account.show_contact(contact), "contact_inbox": link}}


@routes("GET /contacts/{id}")
def get_contact(delivery: Delivery, request: Request, id_: int) -> Record:
    return {"payload": delivery.account.show_contact(_find(delivery.account.records.contacts, id_))}


@routes("POST /contacts/{id}/contact_inboxes")
def link_contact(delivery: Delivery, request: Request, id_: int) -> Record:
    account, body = delivery.account, _body(request)
    contact, inbox = (
        _find(account.records.contacts, id_),
        _find(account.records.inboxes, body.get("inbox_id")),
    )
    source_id = _source_id(account, contact, inbox, body)
    account.link(contact, inbox, source_id)
    return account.show_link(inbox.id, source_id)


@routes("GET /contacts/{id}/conversations")
def list_conversations(delivery: Delivery, request: Request, id_: int) -> Record:
    conversations = delivery.account.conversations_of(_find(delivery.account.records.contacts, id_))
    return {
        "payload": [delivery.account.show_conversation(conversation) for conversation in conversations[:20]]
    }


@routes("GET /conversations")
def list_latest_conversations(delivery: Delivery, request: Request) -> Record:
    """Only the open ones, unless asked. This list alone is wrapped in `data`."""
    account, status = delivery.account, request.query.get("status", "open")
    found = [each for each in account.records.conversations.values() if status in ("all", each.status)]
    found.sort(key=lambda each: (each.last_activity_at, each.id), reverse=True)
    start = (int(request.query.get("page", 1)) - 1) * CONVERSATIONS_PER_PAGE
    page = [account.show_conversation(each) for each in found[start : start + CONVERSATIONS_PER_PAGE]]
    return {"data": {"meta": {"all_count": len(found)}, "payload": page}}


@routes("POST /conversations")
def create_conversation(delivery: Delivery, request: Request) -> Record:
    account, body = delivery.account, _body(request)
    if not (body.get("contact_id") and body.get("inbox_id")):
        # Chatwoot then takes the first holder of the source id, in whichever inbox.
        holders = {source: (inbox, c.id) for (inbox, source), c in reversed(account.by_source.items())}
        if body.get("source_id") not in holders:
            raise not_found()
        body["inbox_id"], body["contact_id"] = holders[body["source_id"]]
    contact = _find(account.records.contacts, body["contact_id"])
    inbox = _find(account.records.inboxes, body["inbox_id"])
    source_id = _source_id(account, contact, inbox, body)
    for earlier in account.conversations_of(contact) if inbox.lock_to_single_conversation else ():
        if (earlier.inbox_id, earlier.source_id) == (inbox.id, source_id):
            return account.show_conversation(earlier)
    conversation = account.add_conversation(contact, inbox, source_id, body.get("status") or "open")
    if inline := body.get("message"):
        delivery.send(delivery.save(conversation, inline.get("content")), inline.get("template_params"))
    return account.show_conversation(conversation)


@routes("GET /conversations/{id}")
def get_conversation(delivery: Delivery, request: Request, id_: int) -> Record:
    return delivery.account.show_conversation(_find(delivery.account.records.conversations, id_))


@routes("POST /conversations/{id}/toggle_status")
def toggle_status(delivery: Delivery, request: Request, id_: int) -> Record:
    conversation = _find(delivery.account.records.conversations, id_)
    conversation.status = _body(request).get("status") or (
        "resolved" if conversation.status == "open" else "open"
    )
    return {"payload": {"success": True, "conversation_id": id_, "current_status": conversation.status}}


@routes("GET /conversations/{id}/messages")
def list_messages(delivery: Delivery, request: Request, id_: int) -> Record:
    posts = delivery.account.posts_of(_find(delivery.account.records.conversations, id_))
    if "before" in request.query:
        posts = [post for post in posts if post.id < int(request.query["before"])]
    if "after" in request.query:
        posts = [post for post in posts if post.id > int(request.query["after"])][:100]
    else:
        posts = posts[-20:]
    return {"meta": {}, "payload": [delivery.account.show_post(post) for post in posts]}


@routes("POST /conversations/{id}/messages")
def create_message(delivery: Delivery, request: Request, id_: int) -> Record:
    account, body = delivery.account, _body(request)
    conversation, params = _find(account.records.conversations, id_), body.get("template_params")
    if params and (not params.get("name") or isinstance(params.get("processed_params"), list)):
        raise _unprocessable("Validation failed: Template params are invalid")
    if body.get("message_type", "outgoing") != "outgoing":
        raise _unprocessable("The stand-in takes outgoing messages only")
    if (
        sum(post.created_at > account.now - 60 for post in account.posts_of(conversation))
        >= MESSAGES_PER_MINUTE
    ):
        raise _unprocessable("Too many messages")
    post = delivery.save(
        conversation,
        body.get("content"),
        private=bool(body.get("private")),
        source_id=body.get("source_id"),
        content_attributes=body.get("content_attributes") or {},
    )
    # The answer says only "saved": whatever the send does to the message is seen later.
    saved = account.show_post(post) | ({"echo_id": body["echo_id"]} if "echo_id" in body else {})
    delivery.send(post, params)
    return saved


@routes("GET /webhooks")
def list_webhooks(delivery: Delivery, request: Request) -> Record:
    return {"payload": {"webhooks": delivery.account.records.subscriptions}}


@routes("POST /webhooks")
def create_webhook(delivery: Delivery, request: Request) -> Record:
    body = _body(request).get("webhook") or _body(request)
    return {"payload": {"webhook": subscribe(delivery.account, body.get("url"), body.get("subscriptions"))}}


def subscribe(account: Account, url: str | None, events: list[str] | None) -> Record:
    subscriptions = account.records.subscriptions
    if not re.match("https?://", url or "") or any(other["url"] == url for other in subscriptions):
        raise _invalid("url")
    if not events:
        raise _invalid("subscriptions")
    identity = {"id": len(subscriptions) + 1, "account_id": ACCOUNT_ID}
    subscriptions.append({**identity, "url": url, "subscriptions": events, "secret": WEBHOOK_SECRET})
    return subscriptions[-1]


def not_found() -> Refusal:
    return Refusal(json_response({"error": "Resource could not be found"}, 404))


def _source_id(account: Account, contact: Contact, inbox: Inbox, body: Record) -> str:
    source_id = str(body.get("source_id") or account.default_source_id(contact, inbox))
    malformed = inbox.kind == "official" and not re.fullmatch(r"\d{1,15}", source_id)
    if malformed or account.by_source.get((inbox.id, source_id), contact) is not contact:
        raise _invalid("source_id")
    return source_id


def _body(request: Request) -> Record:
    is_json = request.headers.get("content-type", "").startswith("application/json")
    return dict(request.json) if is_json and isinstance(request.json, dict) else {}


def _find(records: Mapping[int, T], id_: Any) -> T:
    if str(id_).isdigit() and int(id_) in records:
        return records[int(id_)]
    raise not_found()


def _page(found: list[Contact], request: Request) -> list[Contact]:
    start = (int(request.query.get("page", 1)) - 1) * CONTACTS_PER_PAGE
    return found[start : start + CONTACTS_PER_PAGE]


def _invalid(attribute: str) -> Refusal:
    return Refusal(json_response({"message": "O valor não é válido", "attributes": [attribute]}, 422))


def _unprocessable(text: str) -> Refusal:
    return Refusal(json_response({"error": text}, 422))
