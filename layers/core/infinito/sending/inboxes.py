"""Checking a sender's inbox against Chatwoot, before either service saves it."""

from infinito.providers.errors import ProviderError
from infinito.runtime.secrets import Secrets
from infinito.runtime.translatable import _

NO_SUCH_INBOX = _("is not an inbox that our Chatwoot token can see")


def is_missing(secrets: Secrets, inbox_id: int | None) -> bool:
    """Return whether Chatwoot says that it has no such inbox. While it cannot be asked, any id is taken."""
    if inbox_id is None:
        return False
    from infinito.providers.chatwoot import Chatwoot  # its HTTP client would slow the APIs' cold starts

    try:
        return all(inbox.id != inbox_id for inbox in Chatwoot.of(secrets.providers()).inboxes())
    except ProviderError:
        return False
