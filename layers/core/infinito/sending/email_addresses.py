"""E-mail addresses as people type them into a CRM. Nothing is guessed: a repaired typo may be a stranger."""

import re
from functools import lru_cache

MAX_FIELD_LENGTH = 1000
MAX_MAILBOX_LENGTH = 64
MAX_ADDRESS_LENGTH = 254

# ASCII only, because SES cannot mail an accented mailbox.
_MAILBOX = re.compile(r"[a-z0-9#$%&'*+=^_~-]+(?:\.[a-z0-9#$%&'*+=^_~-]+)*")
_PLAIN = re.compile(r"[a-z0-9._+-]+@[a-z0-9.-]+[a-z]")
# Domains that `email_validator`, which is slow to load and to run, is certain to accept as they are.
_USUAL_DOMAIN = re.compile(r"(?=.{,63}$)(?:[a-z0-9]+[.-])*[a-z0-9]+\.(?:com|br|net|org)")
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_NAME_AND_ADDRESS = re.compile(r"(?:^|(?<=[>;,]))[^<>@]*<([^<>]*)>")
_REMARK = re.compile(r"\([^()@]*\)(?!\S*@)|(?<![^\s;,])(?:mailto|e-?mail):")
_SEPARATOR = re.compile(r"\s+(?:ou|e|-)\s+|[\s;,/|]+")
# What people type to get past a required field. The domains often exist, and belong to someone.
_PLACEHOLDER = re.compile(
    r"(?:(?:cliente|e-?mail)[._-]?)?(?:"
    r"nao[._-]?(?:te(?:m|nho)|possu[oi]|inform(?:ad[oa]|ou|o)|existe|consta|sei|sabe|usa|uso|quis|quero"
    r"|fornec(?:eu|ido)|cadastrado|declarado)(?:[._-]?e?-?mail)?"
    r"|n[._-]?(?:tem|tenho|possu[oi])|(?:sem|no)[._-]?e?-?mail|sem[._-]?(?:cadastro|contato|informacao)"
    r"|nenhum|inexistente|desconhecido|x{3,}"
    r")[._-]?\d*"
)


def normalize_email(text: str | None) -> str | None:
    """Return the first address in `text` that can be mailed: lower case, with its domain in ASCII."""
    if not text or len(text) > MAX_FIELD_LENGTH:
        return None
    text = text.strip().lower()
    if _PLAIN.fullmatch(text):
        return _mailable(text)
    return next(filter(None, map(_mailable, _candidates(text))), None)


def every_email(text: str) -> list[str | None]:
    """Return each address in `text`, with None for one that cannot be mailed."""
    candidates = _candidates(text.strip().lower()) if len(text) <= MAX_FIELD_LENGTH else []
    return [_mailable(candidate) for candidate in candidates] or [None]


def _candidates(text: str) -> list[str]:
    text = _NAME_AND_ADDRESS.sub(r" \1 ", _INVISIBLE.sub("", text))
    pieces = [piece.strip("\"'.") for piece in _SEPARATOR.split(_REMARK.sub(" ", text)) if piece]
    # A loose word may be half of the address, as in "maria silva@…" or "…@acme.com,br".
    return pieces if all("@" in piece for piece in pieces) else []


def _mailable(candidate: str) -> str | None:
    mailbox, _, typed_domain = candidate.partition("@")
    if len(mailbox) > MAX_MAILBOX_LENGTH or not _MAILBOX.fullmatch(mailbox):
        return None
    if _PLACEHOLDER.fullmatch(mailbox) or not (domain := _ascii_domain(typed_domain)):
        return None
    address = f"{mailbox}@{domain}"
    return address if len(address) <= MAX_ADDRESS_LENGTH else None


def _ascii_domain(domain: str) -> str | None:
    return domain if _USUAL_DOMAIN.fullmatch(domain) else _validated(domain)


@lru_cache(maxsize=4096)
def _validated(domain: str) -> str | None:
    from email_validator import EmailNotValidError, validate_email

    try:
        return validate_email(f"a@{domain}", check_deliverability=False).ascii_domain
    except EmailNotValidError:
        return None
