"""Applying what SES and Chatwoot report: to the send, to its address and to its sender.

The steps and their order are here. A service supplies its own records, and what a reply does.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from datetime import datetime, timedelta
from typing import Protocol

from infinito.providers.chatwoot import Chatwoot, Message
from infinito.providers.errors import ProviderError
from infinito.providers.ses import SesEvent, parse_event
from infinito.runtime.database import Transaction
from infinito.sending.channels import CHANNELS, Channel
from infinito.sending.email_status import read_event
from infinito.sending.evidence import (
    MISSES,
    SENDER_FAILURES,
    SUPPRESSING,
    DeliveryEvent,
    Suppression,
    Verdict,
    is_streak,
)
from infinito.sending.sent_log import Sent, SentLog
from infinito.sending.whatsapp_status import read_bridge_note, read_status

# A bridge's note does not name the message that it is about, so it must follow ours closely.
NOTE_WINDOW = timedelta(minutes=15)
CLOCK_SKEW = timedelta(minutes=1)


class Records(Protocol):
    """A service's data, within one transaction. Locks are taken in the order of these methods."""

    tx: Transaction
    now: datetime
    miss_limit: int  # this many misses in a row suppress an address

    def is_repeat(self, event: SesEvent) -> bool: ...

    def hears(self, inbox_id: int, address_hash: str | None) -> bool:
        """Return whether a message in this inbox is for this service. Chatwoot tells of every inbox."""

    def is_official(self, sent: Sent) -> bool:
        """Return whether its sender is on Meta's own API, where a failure is never a mere doubt."""

    def lock_address(self, address_hash: str, sent: Sent | None) -> None: ...

    def suppress(
        self, channel: Channel, address_hash: str, why: Suppression, source: str, occurred_at: datetime | None
    ) -> None: ...

    def record(self, sent: Sent, event: DeliveryEvent) -> bool:
        """Change the send if the event outranks what is known of it, and return whether it did."""

    def verdicts_at_address(self, sent: Sent) -> Sequence[Verdict | None]:
        """Return what is known of the last `miss_limit` sends to this one's address."""

    def blame_sender(self, sent: Sent, event: DeliveryEvent) -> None:
        """Pause the sender if the event, or a streak that it ends, calls for that."""

    def count_harm(self, sent: Sent | None, event: SesEvent) -> None:
        """Count a bounce or complaint that SES holds against us, and pause e-mail at the limit."""


class Feedback(ABC):
    log: SentLog
    email_tag: str  # on each e-mail, so that SES's events name their send
    first_read = timedelta(days=7)  # how far back replies are read when we know of no message to the number

    @abstractmethod
    def records(self) -> AbstractContextManager[Records]: ...

    @abstractmethod
    def hash_of(self, channel: Channel, address: str) -> str: ...

    @abstractmethod
    def chatwoot(self) -> Chatwoot: ...

    @abstractmethod
    def reply(self, message: Message, sent: Sent | None, address_hash: str | None) -> None:
        """Act on a reply, which may be read many times. `sent` is our last message in its conversation."""

    def receive_email(self, body: str) -> None:
        """Apply one of SES's events. An unreadable one raises, and so ends in the dead-letter queue."""
        event = parse_event(body)
        if event is None:
            return
        # From the event, so that a complaint counts even if its lead has been erased.
        recipient = self.hash_of(Channel.EMAIL, event.recipients[0]) if event.recipients else None
        with self.records() as records:
            if records.is_repeat(event):
                return
            sent = self.log.find(records.tx, event.tags.get(self.email_tag))
            _apply(records, Channel.EMAIL, sent, read_event(event), recipient)
            if event.counts_in_rates:
                records.count_harm(sent, event)

    def receive_message(
        self, message: Message, address_hash: str | None = None, conversation: Sequence[Message] = ()
    ) -> None:
        """Apply a Chatwoot message: a reply, the status of our own, or a bridge's note.

        Whoever reads a `conversation` back knows that it is ours, and whose, and gives `address_hash` too.
        """
        if address_hash is None and message.phone:
            address_hash = self.hash_of(Channel.WHATSAPP, message.phone)
        if message.incoming:
            self._receive_reply(message, address_hash, is_ours=bool(conversation))
        elif message.private and (failure := read_bridge_note(message.text)):
            self._receive_note(message, failure, address_hash, conversation)
        elif message.correlation_id and not message.private:
            with self.records() as records:
                if sent := self.log.find(records.tx, message.correlation_id):
                    official = message.status == "failed" and records.is_official(sent)
                    event = read_status(message, official=official)._replace(
                        provider_id=str(message.id),
                        conversation_id=message.conversation_id,
                        occurred_at=message.created_at,
                    )
                    _apply(records, Channel.WHATSAPP, sent, event)

    def _receive_reply(self, message: Message, address_hash: str | None, *, is_ours: bool) -> None:
        with self.records() as records:
            sent = self.log.last_in_conversation(records.tx, message, address_hash, not_after=records.now)
            if not (is_ours or sent or records.hears(message.inbox_id, address_hash)):
                return
        self.reply(message, sent, address_hash)

    def _receive_note(
        self, note: Message, failure: DeliveryEvent, address_hash: str | None, conversation: Sequence[Message]
    ) -> None:
        """Apply a note to the outgoing message that it follows, if that is ours."""
        with self.records() as records:
            sent = self._sent_before(records.tx, note, address_hash)
        if sent is None:
            return
        if sent.conversation_id:
            # Our records lack an agent's message, an erased lead's, and a try that was made again.
            with suppress(ProviderError):  # the send's next look finds the note
                conversation = conversation or self.chatwoot().messages(note.conversation_id)
            outgoing = [m for m in conversation if m.id < note.id and not (m.incoming or m.private)]
            if not outgoing or outgoing[-1].correlation_id != str(sent.id):
                return
            posted_at = max(filter(None, (outgoing[-1].created_at, sent.claimed_at)))
            if note.created_at - posted_at > NOTE_WINDOW:
                return
            failure = failure._replace(provider_id=str(outgoing[-1].id))
        with self.records() as records:
            _apply(records, Channel.WHATSAPP, sent, failure)

    def _sent_before(self, tx: Transaction, note: Message, address_hash: str | None) -> Sent | None:
        """Return our last message before a note. One that Make sent is known by its address alone."""
        since, until = note.created_at - NOTE_WINDOW, note.created_at + CLOCK_SKEW
        # A worker that was held up posts its message long after its claim.
        last = self.log.last_in_conversation(tx, note, address_hash, not_after=until)
        earlier = [
            sent
            for sent in (*self.log.near(tx, note, since, until), *filter(None, [last]))
            if int(sent.provider_id or 0) < note.id
            if sent.conversation_id == note.conversation_id
            or (sent.conversation_id is None and sent.address_hash == address_hash)
        ]
        return max(
            earlier, key=lambda sent: (sent.claimed_at, int(sent.provider_id or note.id)), default=None
        )


def _apply(
    records: Records, channel: Channel, sent: Sent | None, event: DeliveryEvent, recipient: str | None = None
) -> None:
    verdict, address_hash = event.verdict, (sent and sent.address_hash) or recipient
    if address_hash and (verdict in SUPPRESSING or verdict in MISSES):
        records.lock_address(address_hash, sent)
    if address_hash and verdict in SUPPRESSING:
        # Before the send is recorded, so that nothing is booked after it only to be cancelled.
        records.suppress(channel, address_hash, SUPPRESSING[verdict], _SOURCES[channel][0], event.occurred_at)
    # A conversation is read many times, so only what changes the send counts towards a streak.
    if sent is None or not records.record(sent, event):
        return
    if verdict in MISSES:
        if address_hash and is_streak(records.verdicts_at_address(sent), MISSES, records.miss_limit):
            records.suppress(channel, address_hash, "soft_bounces", _SOURCES[channel][1], None)
    elif verdict in SENDER_FAILURES and sent.sender_id and CHANNELS[channel].has_numbers:
        records.blame_sender(sent, event)


# Who reports a suppression at once, and who reports misses.
_SOURCES = {Channel.EMAIL: ("ses", "ses"), Channel.WHATSAPP: ("meta", "chatwoot")}
