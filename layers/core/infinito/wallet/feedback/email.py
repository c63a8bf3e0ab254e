"""Applying SES's events. Each may come twice, late or out of order."""

from datetime import datetime, timedelta
from uuid import UUID

from infinito.providers.ses import SesEvent
from infinito.runtime.database import Transaction
from infinito.sending.reputation import pause_cause
from infinito.wallet.feedback.common import lock_addresses, send_id_in, suppress_if_always_missed
from infinito.wallet.outreach import verdicts
from infinito.wallet.outreach.suppressing import hash_address
from infinito.wallet.rules.news import SOFT_BOUNCE, from_email
from infinito.wallet.service import Wallet
from infinito.wallet.store import senders, sends, suppressions

SEND_TAG = "send_id"
REPUTATION_WINDOW = timedelta(days=7)


def apply(wallet: Wallet, event: SesEvent) -> None:
    news = from_email(
        event.type,
        bounce_type=event.bounce_type,
        subtype=event.subtype,
        not_spam=event.not_spam,
        message_id=event.message_id,
    )
    if news is None:
        return
    signing_key, now = wallet.secrets.signing_key(), wallet.now()
    # From the event, so that a complaint counts even if its lead has been erased.
    address_hashes = {hash_address(signing_key, "email", address) for address in event.recipients}
    send_id = send_id_in(event.tags.get(SEND_TAG))
    with wallet.transaction() as tx:
        lock_addresses(tx, address_hashes)
        if news.suppression:
            for address_hash in address_hashes:
                suppressions.add(tx, address_hash, news.suppression, "ses", event.occurred_at or now)
        if send_id is None:
            return
        send = verdicts.apply(tx, send_id, news.evidence, now)
        if send and news.evidence.reason == SOFT_BOUNCE:
            suppress_if_always_missed(tx, send, SOFT_BOUNCE, now)
        if event.counts_in_rates:
            _guard_reputation(tx, send_id, event.type.lower(), now)


def _guard_reputation(tx: Transaction, send_id: UUID, harm: str, now: datetime) -> None:
    if sender_id := sends.record_harm(tx, send_id, harm):
        sender = senders.lock(tx, sender_id)
        if cause := pause_cause(**senders.reputation(tx, sender, now - REPUTATION_WINDOW)):
            senders.save(tx, sender.stopped(cause))
