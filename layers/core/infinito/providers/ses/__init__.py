"""Amazon SES: sending e-mail, and reading what became of it."""

from infinito.providers.ses.client import Ses
from infinito.providers.ses.emails import Email
from infinito.providers.ses.events import SesEvent, parse_event

__all__ = ["Email", "Ses", "SesEvent", "parse_event"]
