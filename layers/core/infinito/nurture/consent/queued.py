"""Nurture's opt-outs that arrive while the database is down."""

from collections import Counter
from dataclasses import replace
from datetime import datetime

from infinito.nurture.consent.links import recipient_of
from infinito.nurture.context import Context
from infinito.nurture.rules.policy import OptOutPolicy
from infinito.sending import queued_opt_outs
from infinito.sending.queued_opt_outs import QueuedOptOut

BUCKET = "opt_outs"


class OutageRateLimit:
    """Counts a caller's unsigned requests in this container, while the database cannot."""

    def __init__(self) -> None:
        self._minute: datetime | None = None
        self._requests = Counter[str]()

    def allows(self, caller: str, now: datetime) -> bool:
        if self._minute != (minute := now.replace(second=0, microsecond=0)):
            self._minute, self._requests = minute, Counter()
        self._requests[caller] += 1
        return self._requests[caller] <= OptOutPolicy().legacy_requests_per_minute


def enqueue(context: Context, link: str, choice: str, *, caller: str | None = None) -> None:
    queued_opt_outs.enqueue(context.settings.buckets[BUCKET], QueuedOptOut(link, choice, caller))


def apply_all(context: Context) -> None:
    def apply(opt_out: QueuedOptOut) -> None:
        from infinito.nurture.consent import (  # with the pages, which a sender never needs
            preferences,
            unsigned,
        )

        if opt_out.caller is None:
            if recipient := recipient_of(context.secrets.signing_key(), opt_out.link):
                preferences.choose(context, recipient, opt_out.choice)
        elif context.policy().opt_out.legacy_link:
            unsigned.receive(context, int(opt_out.link), opt_out.caller)

    queued_opt_outs.apply_queued(context.settings.buckets[BUCKET], apply)


def apply_before_sending(context: Context) -> Context:
    context.database.on_connect = lambda database: apply_all(replace(context, database=database))
    return context
