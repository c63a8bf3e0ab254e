"""The wallet's side of `sending.feedback`: what a delivery event or a reply does to sends and senders."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from infinito.providers.chatwoot import Chatwoot, Message
from infinito.providers.ses import SesEvent
from infinito.runtime.database import Transaction
from infinito.runtime.rows import from_row
from infinito.sending.channels import Channel
from infinito.sending.evidence import SENDER_FAILURES, DeliveryEvent, Suppression, Verdict, is_streak
from infinito.sending.feedback import Feedback
from infinito.sending.replies.reader import STOP_WORDS, is_stop_word, read_reply
from infinito.sending.reputation import pause_cause
from infinito.sending.sent_log import Sent, SentLog
from infinito.sending.suppressions import EARLIER_ADDRESS
from infinito.wallet.feedback import settling
from infinito.wallet.feedback.opt_out import Recipient, lock_with_present_email
from infinito.wallet.rules.evidence import SendStatus, known_verdict
from infinito.wallet.rules.replies import suppressions_for
from infinito.wallet.rules.senders import local_day
from infinito.wallet.rules.vocabulary import HIDDEN_NUMBER, SuppressionReason
from infinito.wallet.service import Wallet
from infinito.wallet.store import senders, sends, suppressions

SEND_TAG = "send_id"
FAILURES_BEFORE_STOP = 3
REPUTATION_WINDOW = timedelta(days=7)

_REASONS: dict[Suppression, SuppressionReason] = {
    "opted_out": "unsubscribed",
    "complained": "complained",
    "hard_bounce": "undeliverable",
    "soft_bounces": "undeliverable",
}


@dataclass
class _Records:
    tx: Transaction
    now: datetime
    signing_key: str
    miss_limit: int = 3
    _present_email: str | None = None  # the lead's, if the locked address is an earlier one

    def is_repeat(self, event: SesEvent) -> bool:
        return False  # every step here is harmless the second time

    def hears(self, inbox_id: int, address_hash: str | None) -> bool:
        return senders.has_inbox(self.tx, inbox_id)

    def is_official(self, sent: Sent) -> bool:
        return senders.is_official(self.tx, sent.sender_id)

    def lock_address(self, address_hash: str, sent: Sent | None) -> None:
        recipient = Recipient(address_hash, sent.id if sent else None)
        self._present_email = lock_with_present_email(self.tx, self.signing_key, recipient)

    def suppress(
        self, channel: Channel, address_hash: str, why: Suppression, source: str, occurred_at: datetime | None
    ) -> None:
        suppressions.add(self.tx, address_hash, _REASONS[why], source, self.now, occurred_at)
        if why == "complained" and (present := self._present_email):
            suppressions.add(self.tx, present, "unsubscribed", EARLIER_ADDRESS, self.now, occurred_at)

    def record(self, sent: Sent, event: DeliveryEvent) -> bool:
        return settling.apply(self.tx, sent.id, event, self.now)

    def verdicts_at_address(self, sent: Sent) -> Sequence[Verdict | None]:
        rows = sends.latest_at_address(self.tx, sent.id, self.miss_limit)
        return [known_verdict(from_row(SendStatus, row), row["channel"]) for row in rows]

    def blame_sender(self, sent: Sent, event: DeliveryEvent) -> None:
        sender = senders.lock(self.tx, sent.sender_id)
        rows = senders.latest_sends(self.tx, sender, FAILURES_BEFORE_STOP)
        latest = [known_verdict(from_row(SendStatus, row), sender.channel) for row in rows]
        if event.verdict is Verdict.PAUSE_SENDER or is_streak(latest, SENDER_FAILURES, FAILURES_BEFORE_STOP):
            is_metas = event.verdict in (Verdict.PAUSE_SENDER, Verdict.REFUSED)
            sender.stop(f"{'sender_fault' if is_metas else 'bridge_failure'}: {event.cause}")
            senders.save(self.tx, sender)

    def count_harm(self, sent: Sent | None, event: SesEvent) -> None:
        if sent and sent.sender_id:
            sends.record_harm(self.tx, sent.id, event.type.lower())
            sender = senders.lock(self.tx, sent.sender_id)
            if cause := pause_cause(**senders.reputation(self.tx, sender, self.now - REPUTATION_WINDOW)):
                sender.stop(cause)
                senders.save(self.tx, sender)


@dataclass
class WalletFeedback(Feedback):
    wallet: Wallet
    log = SentLog("sends", "attempted_at", "provider_id", "next_look_at", "state IN ('sent', 'unknown')")
    email_tag = SEND_TAG
    first_read = timedelta(days=365)  # an erasure takes the sends with it, and perhaps left a stop unread

    @contextmanager
    def records(self) -> Iterator[_Records]:
        signing_key = self.wallet.secrets.signing_key()
        with self.wallet.transaction() as tx:
            yield _Records(tx, self.wallet.now(), signing_key)

    def hash_of(self, channel: Channel, address: str) -> str:
        return self.wallet.hash_of(channel, address)

    def chatwoot(self) -> Chatwoot:
        return Chatwoot.of(self.wallet.secrets.providers())

    def reply(self, message: Message, sent: Sent | None, address_hash: str | None) -> None:
        """Suppress the number that wrote and the one that we wrote to, which Chatwoot may spell apart."""
        reasons = suppressions_for(read_reply(message.text, today=local_day(message.created_at)))
        if not reasons:
            return
        numbers = sorted(filter(None, {address_hash, sent.address_hash if sent else None}))
        source = "stop_word" if is_stop_word(message.text, STOP_WORDS) else "reply"
        if not numbers:  # WhatsApp hid it, so all that can be done is to show the admin the conversation
            numbers, reasons, source = (
                [f"conversation:{message.conversation_id}"],
                ["doubtful"],
                HIDDEN_NUMBER,
            )
        with self.wallet.transaction() as tx:
            for number in numbers:
                for reason in reasons:
                    suppressions.add(tx, number, reason, source, self.wallet.now(), message.created_at)
                suppressions.point_doubt_at(tx, number, message.conversation_id)
