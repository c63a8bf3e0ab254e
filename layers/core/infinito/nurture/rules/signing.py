"""Whom a message says that it is from. The two sentences never do."""

from datetime import timedelta
from typing import NamedTuple

from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.words import fold, one_line
from infinito.sending.email_addresses import normalize_email

NUMBER_FORGOTTEN_AFTER = timedelta(days=120)  # so a WhatsApp says again which company it is


class Owner(NamedTuple):
    name: str
    email: str | None


class EmailSender(NamedTuple):
    name: str
    address: str | None = None  # in place of the installation's
    signature: str = ""


def email_sender(policy: Policy, owner: Owner | None, our_address: str) -> EmailSender:
    """Return the company, unless the policy asks for the lead's owner and they still work here."""
    company = policy.messages.company
    if policy.email.from_ != "owner" or owner is None or not fold(owner.name):
        return EmailSender(policy.email.from_name or company)
    name, address = one_line(owner.name), normalize_email(owner.email)
    domain = our_address.lower().partition("@")[2]
    # SES verifies subdomains too.
    is_on_our_domain = address and address.endswith((f"@{domain}", f".{domain}"))
    return EmailSender(name, address if is_on_our_domain else None, f"{name}\n{company}".strip())
