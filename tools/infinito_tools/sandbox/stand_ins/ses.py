"""SES v2 over HTTP. Unlike moto, it refuses what SES refuses, keeps whole messages and reports events."""

import json
import os
import re
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import timedelta
from email.utils import parseaddr
from typing import Literal, Self
from unittest.mock import patch
from urllib.parse import unquote
from uuid import uuid4

from infinito.runtime.aws import aws_client
from infinito.runtime.clock import Clock
from infinito_tools.sandbox.loopback import Request, Response, json_response
from infinito_tools.sandbox.stand_ins.base import Message, Record, Refusal, StandIn, utc_milliseconds

Feedback = Literal["bounce", "soft_bounce", "complaint"]

MAX_HEADERS = 15
RESERVED_HEADERS = {
    *("from", "to", "cc", "bcc", "subject", "reply-to", "return-path", "date", "message-id"),
    *("mime-version", "content-type", "content-disposition"),
}
_STATUSES = {"TooManyRequestsException": 429, "NotFoundException": 404, "AccessDeniedException": 403}
_SET_TAG = "ses:configuration-set"


def ses_error(code: str, message: str = "", status: int | None = None) -> Response:
    """For `fail`: `ses.fail(ses_error("SendingPausedException"))`."""
    response = json_response({"message": message or code}, status or _STATUSES.get(code, 400))
    response.headers["x-amzn-errortype"] = code
    return response


@dataclass(frozen=True)
class SesEvent:
    configuration_set: str
    body: str  # as a raw SNS delivery puts it on a queue

    @property
    def json(self) -> Record:
        return dict(json.loads(self.body))


class Ses(StandIn):
    """While it serves, every new boto3 `sesv2` client in this process and its children talks to it."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock)
        self.sent: list[Message] = []
        self.on_sent: Callable[[Message], object] = lambda message: None
        self.events: list[SesEvent] = []
        self.identities = {"example.com"}  # verified addresses and domains, with their subdomains
        self.configuration_sets = {"nurture", "wallet"}
        self.production_access = True
        self.dkim_status = "SUCCESS"
        self.daily_quota = 50_000
        self.suppressed: dict[str, Feedback] = {}  # the account's own list
        self._latest: dict[str, Message] = {}
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        super().__enter__()
        self._undo.enter_context(patch.dict(os.environ, AWS_ENDPOINT_URL_SESV2=self.url))
        aws_client.cache_clear()
        self._undo.callback(aws_client.cache_clear)
        return self

    def __exit__(self, *exception: object) -> None:
        self._undo.close()
        super().__exit__(*exception)

    def take_events(self) -> list[SesEvent]:
        with self.lock:
            taken, self.events = self.events, []
            return taken

    def report(
        self,
        feedback: Feedback,
        address: str,
        *,
        configuration_set: str = "nurture",
        subtype: str | None = None,
        status: str | None = None,
    ) -> None:
        """Feedback on the address's latest mail; without one, on a mail that carries no tag of ours."""
        with self.lock:
            unseen = Message("email", address, "", self.clock.now(), None, tags={_SET_TAG: configuration_set})
            message = self._latest.get(address.lower(), unseen)
            self._feedback(message, feedback, subtype, status)
            if feedback != "soft_bounce":
                self.suppressed[address.lower()] = feedback

    def remember(self, message: Message) -> None:
        self.sent.append(message)
        self._latest[message.to.lower()] = message

    def dump(self) -> Record:
        return {"suppressed": self.suppressed}

    def load(self, state: Record) -> None:
        self.suppressed = state["suppressed"]

    def _handle(self, request: Request) -> Response:
        resource, _, name = request.path.removeprefix("/v2/email/").partition("/")
        match request.method, resource:
            case "POST", "outbound-emails":
                return self._send(request.json)
            case "GET", "account":
                return json_response(self._account())
            case "GET", "identities" if unquote(name) in self.identities:
                dkim = {"SigningEnabled": True, "Status": self.dkim_status}
                kind = "EMAIL_ADDRESS" if "@" in unquote(name) else "DOMAIN"
                verified = {"VerifiedForSendingStatus": True, "VerificationStatus": "SUCCESS"}
                return json_response({"IdentityType": kind, "DkimAttributes": dkim, **verified})
            case "GET", "configuration-sets" if name in self.configuration_sets:
                return json_response(
                    {"ConfigurationSetName": name, "SendingOptions": {"SendingEnabled": True}}
                )
        return ses_error("NotFoundException")

    def _account(self) -> Record:
        since = self.clock.now() - timedelta(hours=24)
        recent = sum(message.at > since for message in self.sent)
        rate = 14 if self.production_access else 1
        return {
            "SendingEnabled": True,
            "EnforcementStatus": "HEALTHY",
            "ProductionAccessEnabled": self.production_access,
            "SendQuota": {"Max24HourSend": self._quota, "MaxSendRate": rate, "SentLast24Hours": recent},
        }

    @property
    def _quota(self) -> int:
        return self.daily_quota if self.production_access else 200

    def _send(self, body: Record) -> Response:
        message, now = _read_message(body, self.clock), self.clock.now()
        if message.tags.get(_SET_TAG) not in (None, *self.configuration_sets):
            return ses_error("NotFoundException", "Configuration set does not exist.")
        must_be_verified = (message.sender,) if self.production_access else (message.sender, message.to)
        if not all(self._is_verified(address) for address in must_be_verified):
            return ses_error("MessageRejected", "Email address is not verified.")
        if len(self.sent) >= self._quota and self.sent[-self._quota].at > now - timedelta(hours=24):
            return ses_error("TooManyRequestsException", "Daily message quota exceeded.")
        self.remember(message)
        self.on_sent(message)
        self._emit(message, "Send", {})
        if reason := self.suppressed.get(message.to.lower()):
            self._feedback(message, reason, subtype="OnAccountSuppressionList")
        else:
            delivery = {
                "timestamp": utc_milliseconds(now),
                "recipients": [message.to],
                "smtpResponse": "250 ok",
            }
            self._emit(message, "Delivery", delivery)
        return json_response({"MessageId": message.provider_id})

    def _is_verified(self, address: str) -> bool:
        return any(
            address == known or address.endswith((f"@{known}", f".{known}")) for known in self.identities
        )

    def _feedback(
        self, message: Message, feedback: Feedback, subtype: str | None = None, status: str | None = None
    ) -> None:
        recipients = [
            {"emailAddress": message.to} | ({"action": "failed", "status": status} if status else {})
        ]
        details: Record = {"feedbackId": str(uuid4()), "timestamp": utc_milliseconds(self.clock.now())}
        if feedback == "complaint":
            details |= {"complaintSubType": subtype, "complaintFeedbackType": "abuse"}
            self._emit(message, "Complaint", {**details, "complainedRecipients": recipients})
            return
        kind, usual = ("Permanent", "General") if feedback == "bounce" else ("Transient", "MailboxFull")
        if status and not status.endswith(".2.2"):
            usual = "General"
        details |= {"bounceType": kind, "bounceSubType": subtype or usual, "bouncedRecipients": recipients}
        self._emit(message, "Bounce", details)

    def _emit(self, message: Message, event_type: str, details: Record) -> None:
        if _SET_TAG not in message.tags:
            return
        mail = {
            "timestamp": utc_milliseconds(message.at),
            "messageId": message.provider_id or str(uuid4()),
            "source": message.sender,
            "destination": [message.to],
            "headersTruncated": False,
            "tags": {name: [value] for name, value in message.tags.items()},
        }
        event = {"eventType": event_type, "mail": mail, event_type.lower(): details}
        self.events.append(SesEvent(message.tags[_SET_TAG], json.dumps(event)))

    def _reports(self) -> list[SesEvent]:
        return self.events

    def _throttled(self) -> Response:
        return ses_error("TooManyRequestsException", "Maximum sending rate exceeded.")

    def _failed(self) -> Response:
        return ses_error("InternalFailure", status=500)


def _read_message(body: Record, clock: Clock) -> Message:
    simple, recipients = body["Content"].get("Simple"), body.get("Destination", {}).get("ToAddresses", [])
    _require(simple and len(recipients) == 1, "The stand-in takes Simple content for one recipient.")
    source, reply_to = body.get("FromEmailAddress", ""), body.get("ReplyToAddresses", [])
    for address in (source, *recipients, *reply_to):
        well_formed = re.fullmatch(r"[^@\s]+@[\w-]+(\.[\w-]+)+", parseaddr(address)[1])
        _require(well_formed and address.isascii() and address.isprintable(), "Illegal address")
    headers = [(header["Name"], header["Value"]) for header in simple.get("Headers", [])]
    _require(len(headers) <= MAX_HEADERS, "Too many headers")
    for name, value in headers:
        _require(
            re.fullmatch("[!-9;-~]{1,126}", name) and name.lower() not in RESERVED_HEADERS, "Illegal header"
        )
        _require(re.fullmatch("[ -~]{1,995}", value) and len(name + value) <= 996, "Illegal header value")
    tags = {tag["Name"]: tag["Value"] for tag in body.get("EmailTags", [])}
    _require(
        all(re.fullmatch(r"[\w-]{1,256}", text, re.ASCII) for text in (*tags, *tags.values())), "Illegal tag"
    )
    if "ConfigurationSetName" in body:
        tags[_SET_TAG] = body["ConfigurationSetName"]
    _require(not re.search("[\r\n]", simple["Subject"]["Data"]), "Illegal subject")
    return Message(
        "email",
        to=parseaddr(recipients[0])[1],
        sender=parseaddr(source)[1],
        at=clock.now(),
        subject=_as_read(simple["Subject"]),
        text=_as_read(simple["Body"].get("Text")),
        html=_as_read(simple["Body"].get("Html")),
        headers={"From": source, **({"Reply-To": ", ".join(reply_to)} if reply_to else {}), **dict(headers)},
        provider_id=f"0103{uuid4().hex}-000000",
        tags=tags,
    )


def _as_read(part: Record | None) -> str | None:
    """Without a charset SES assumes ASCII, and accents arrive garbled."""
    return str(part["Data"].encode(part.get("Charset", "ascii"), "replace").decode()) if part else None


def _require(condition: object, message: str) -> None:
    if not condition:
        raise Refusal(ses_error("BadRequestException", message))
