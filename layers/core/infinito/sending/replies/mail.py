"""A received e-mail: who wrote it, to whom, whether a machine did, and the words that are new in it."""

import re
from dataclasses import dataclass
from email import message_from_bytes, policy
from email.message import EmailMessage, MIMEPart
from email.utils import getaddresses

import lxml.html
from lxml import etree

from infinito.sending.replies.address import OUR_MARK
from infinito.sending.replies.quotes import without_quotes
from infinito.sending.replies.reading import MAX_QUOTED_LENGTH

MAX_BYTES_READ = 2_000_000  # the words come before the attachments
MAX_HTML_LENGTH = 1_000_000
MAX_SUBJECT_LENGTH = 10_000  # the time to decode one grows with the square of its length

_AUTOMATIC_HEADERS = ("X-Autoreply", "X-Autorespond", "X-MS-Exchange-Inbox-Rules-Loop", "X-Failed-Recipients")
_AUTOMATIC_SUBJECT = re.compile(
    r"\W*(?:automatic reply|auto[- ]?(?:reply|resposta)|resposta autom[aá]tica|out of office"
    r"|ausência temporária|undeliverable|não é possível entregar|(?:não )?lid[ao]|read)\s*:",
    re.IGNORECASE,
)
_AUTOMATIC_SENDER = re.compile(r"^(?:mailer-daemon|postmaster)@|antispam uol|boxtrapper", re.IGNORECASE)
_REPLY_PREFIX = re.compile(r"^(?:\s*(?:res?|enc|fwd?)\s*:)+", re.IGNORECASE)
_BLOCKS = frozenset(
    ["p", "div", "br", "tr", "li", "hr", "table", "blockquote", "pre", "h1", "h2", "h3", "h4", "h5", "h6"]
)


@dataclass(frozen=True, slots=True)
class Mail:
    sender: str = ""
    recipients: frozenset[str] = frozenset()  # To and Cc
    subject: str = ""  # without "Re:"
    message_id: str = ""
    answers: tuple[str, ...] = ()  # the ids that it refers to, up to their @, the latest first
    text: str = ""
    automatic: bool = False
    is_ours: bool = False


def read_mail(raw: bytes) -> Mail:
    """Read a MIME message. What is malformed in it comes back empty, and so is left to a person."""
    try:
        return _read(message_from_bytes(raw[:MAX_BYTES_READ], policy=policy.default))
    except Exception:  # the standard parser raises many kinds on bad input, RecursionError among them
        return Mail()


def _read(message: EmailMessage) -> Mail:
    # As written: the parser's own view of an address header fails on much that mail clients send.
    headers = {name.lower(): _clean(str(value)) for name, value in message.raw_items()}
    encoded = headers.get("subject", "")[:MAX_SUBJECT_LENGTH]
    subject = _clean(policy.default.header_fetch_parse("subject", encoded))
    sender = next(iter(_addresses(headers.get("from", ""))), "")
    references = f"{headers.get('references', '')} {headers.get('in-reply-to', '')}"
    return Mail(
        sender=sender,
        recipients=frozenset(_addresses(headers.get("to", "")) + _addresses(headers.get("cc", ""))),
        subject=" ".join(_REPLY_PREFIX.sub("", subject).split()),
        message_id=headers.get("message-id", "").strip(),
        answers=tuple(reversed(re.findall(r"<([^<>@\s]+)@", references))),
        text=without_quotes(_clean(_body(message))[:MAX_QUOTED_LENGTH]),
        automatic=_is_automatic(headers, subject, sender) or message.get_content_type() == "multipart/report",
        is_ours=OUR_MARK.lower() in headers,
    )


def _addresses(header: str) -> list[str]:
    return [address.lower() for _, address in getaddresses([header]) if "@" in address]


def _is_automatic(headers: dict[str, str], subject: str, sender: str) -> bool:
    return bool(
        not headers.get("auto-submitted", "no").strip().lower().startswith("no")
        or any(name.lower() in headers for name in _AUTOMATIC_HEADERS)
        or headers.get("x-apple-action", "").strip().upper() == "VACATION"
        or headers.get("precedence", "").strip().lower() in ("bulk", "junk", "auto_reply")
        or headers.get("return-path", "").strip() == "<>"
        or _AUTOMATIC_SUBJECT.match(subject)
        or _AUTOMATIC_SENDER.search(f"{sender} {headers.get('from', '')}")
    )


def _body(part: MIMEPart) -> str:
    """Return the words of every part that is shown: some clients split the text around a picture."""
    if part.is_attachment():
        return ""
    match part.get_content_type().split("/"):
        case ["text", "plain"]:
            return _decoded(part)
        case ["text", "html"]:
            return _html_as_text(_decoded(part))
        case ["multipart", "alternative"]:
            versions = sorted(part.iter_parts(), key=lambda one: one.get_content_type() != "text/plain")
            return next(filter(str.strip, map(_body, versions)), "")
        case ["multipart", _]:
            return "\n".join(map(_body, part.iter_parts()))
    return ""


def _decoded(part: MIMEPart) -> str:
    payload = part.get_payload(decode=True)
    assert isinstance(payload, bytes)
    try:
        return payload.decode(part.get_content_charset("utf-8"), "replace")
    except LookupError:  # a charset that Python lacks
        return payload.decode("ascii", "replace")


def _html_as_text(html: str) -> str:
    """Return the text with a line for each block, and `>` before those that are quoted."""
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root = etree.fromstring(html[:MAX_HTML_LENGTH].encode(errors="replace"), parser) if html.strip() else None
    if root is None:
        return ""
    etree.strip_elements(root, "head", "style", "script", with_tail=False)
    lines, depth = [""], 0
    for event, element in etree.iterwalk(root, events=("start", "end")):
        starts = event == "start"
        if element.tag == "blockquote":
            depth += 1 if starts else -1
        if element.tag in _BLOCKS and (lines[-1] or (starts and element.tag == "br") or element.tag == "p"):
            lines.append("")
        words = re.sub(r"\s+", " ", (element.text if starts else element.tail) or "")
        if lines[-1] or words.strip():
            lines[-1] += words if lines[-1] else "> " * bool(depth) + words.lstrip()
    return "\n".join(lines)


def _clean(text: str) -> str:
    """Return text that Postgres takes: without NUL, or the halves that stand for undecoded bytes."""
    return text.encode(errors="surrogateescape").decode(errors="replace").replace("\x00", "")
