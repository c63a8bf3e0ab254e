"""An e-mail as SendEmail takes it. SES's rules are checked here, because botocore checks none of them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from email.header import Header
from email.utils import formataddr
from typing import Any

from infinito.providers.errors import AccountFault, Refused

MAX_HEADERS = 15
MAX_HEADER_LENGTH = 996

_ADDRESS = re.compile(r"[\w!#$%&'*+/=?^`{|}~.-]{1,64}@(?:[A-Za-z0-9-]{1,63}\.)+[A-Za-z0-9-]{2,63}", re.ASCII)
_NAMED_ADDRESS = re.compile(r"([^<>]*)<([^<>]*)>")
_HEADER_NAME = re.compile(r"[!-9;-~]{1,126}")
_HEADER_VALUE = re.compile(r"[ -~]{1,995}")
_LABEL = re.compile(r"[A-Za-z0-9_-]{1,256}")
_RESERVED_HEADER = re.compile(
    r"from|to|cc|bcc|subject|reply-to|return-path|date|message-id|mime-version|content-(?:type|disposition)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Email:
    to: str
    subject: str
    text: str
    html: str
    reply_to: str | tuple[str, ...] | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    tags: Mapping[str, str] = field(default_factory=dict)
    from_name: str = ""
    from_address: str | None = None  # on the verified domain, in place of the account's own
    attachments: Mapping[str, bytes] = field(default_factory=dict)  # by file name


def send_parameters(email: Email, from_address: str, configuration_set: str | None) -> dict[str, Any]:
    """Build SES's request. A bad setting raises `AccountFault`, and a bad e-mail `Refused`."""
    sender = _mailbox(email.from_address or from_address, email.from_name)
    if sender is None:
        raise AccountFault("The From address is not one that SES takes")
    if configuration_set and not _LABEL.fullmatch(configuration_set):
        raise AccountFault("The configuration set's name is not one that SES takes")
    if not _ADDRESS.fullmatch(email.to):
        raise Refused("The recipient is not one plain ASCII address")

    parameters: dict[str, Any] = {
        "FromEmailAddress": sender,
        "Destination": {"ToAddresses": [email.to]},
        "Content": {"Simple": _content(email)},
        "EmailTags": _tags(email.tags),
    }
    if email.from_address:  # or the bounces would go to that person
        parameters["FeedbackForwardingEmailAddress"] = from_address
    if configuration_set:
        parameters["ConfigurationSetName"] = configuration_set
    if email.reply_to:
        typed = (email.reply_to,) if isinstance(email.reply_to, str) else email.reply_to
        if None in (reply_to := [_mailbox(one) for one in typed]):
            raise Refused("The Reply-To address is not one that SES takes")
        parameters["ReplyToAddresses"] = reply_to
    return parameters


def _mailbox(typed: str, name: str = "") -> str | None:
    """Return an address, after `name` or the one that it was typed with. The name alone is encoded."""
    named = _NAMED_ADDRESS.fullmatch(typed.strip())
    typed_name, address = named.groups() if named else ("", typed.strip())
    name = _one_line(name or typed_name).strip('"')
    if not _ADDRESS.fullmatch(address):
        return None
    if name.isascii() and "=?" not in name:
        return formataddr((name, address))
    # An encoded word may have 75 characters, and `formataddr` never splits one.
    return f"{' '.join(Header(name, 'utf-8').encode(maxlinelen=75).split())} <{address}>"


def _content(email: Email) -> dict[str, Any]:
    subject = _one_line(email.subject)
    bodies = {
        kind: _utf8(body) for kind, body in (("Text", email.text), ("Html", email.html)) if body.strip()
    }
    if not subject or not bodies:
        raise Refused("An e-mail needs a subject and a body")
    content: dict[str, Any] = {"Subject": _utf8(subject), "Body": bodies}
    if email.attachments:
        content["Attachments"] = [
            {"FileName": name, "RawContent": data, "ContentTransferEncoding": "BASE64"}
            for name, data in email.attachments.items()
        ]
    if email.headers:
        content["Headers"] = _headers(email.headers)
    return content


def _headers(headers: Mapping[str, str]) -> list[dict[str, str]]:
    if len(headers) > MAX_HEADERS:
        raise Refused(f"SES takes at most {MAX_HEADERS} headers")
    for name, value in headers.items():
        if not _HEADER_NAME.fullmatch(name) or _RESERVED_HEADER.fullmatch(name):
            raise Refused("A header has a name that SES does not allow")
        if not _HEADER_VALUE.fullmatch(value) or len(name) + len(value) > MAX_HEADER_LENGTH:
            raise Refused(f"The header {name} must be printable ASCII, within {MAX_HEADER_LENGTH} characters")
    return [{"Name": name, "Value": value} for name, value in headers.items()]


def _tags(tags: Mapping[str, str]) -> list[dict[str, str]]:
    if not all(map(_LABEL.fullmatch, (*tags, *tags.values()))):
        raise Refused("A tag may hold only ASCII letters, digits, _ and -, up to 256 of them")
    return [{"Name": name, "Value": value} for name, value in tags.items()]


def _one_line(text: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", text).split())


def _utf8(text: str) -> dict[str, str]:
    return {"Data": text, "Charset": "UTF-8"}
