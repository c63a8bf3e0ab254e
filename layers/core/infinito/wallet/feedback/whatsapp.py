"""Applying what Chatwoot shows, whether a webhook brought it or we read the conversation."""

from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from infinito.providers.chatwoot import Chatwoot, Message
from infinito.providers.errors import AccountFault, Gone, ProviderError
from infinito.runtime.database import Row, Transaction
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log
from infinito.sending.replies import is_stop_word
from infinito.sending.whatsapp_status import read_bridge_note, read_status
from infinito.wallet.feedback.common import lock_addresses, send_id_in, suppress_if_always_missed
from infinito.wallet.outreach import verdicts
from infinito.wallet.outreach.suppressing import hash_address
from infinito.wallet.rules import news as rules
from infinito.wallet.rules.senders import BRIDGE_FAILURE_LIMIT, is_streak
from infinito.wallet.rules.wording import STOP_WORDS
from infinito.wallet.service import Wallet
from infinito.wallet.store import send_queue, senders, sends, suppressions

NOTE_DELAY = timedelta(minutes=10)  # the longest after a send that a bridge's note is taken to be about it
CLOCK_SKEW = timedelta(seconds=30)
READ_EVERY = timedelta(minutes=30)
READ_WHILE_SENT = timedelta(minutes=15)
READ_WHILE_UNKNOWN = timedelta(hours=24)
EARLIER_CONVERSATIONS = 2


def chatwoot(wallet: Wallet) -> Chatwoot:
    secret = wallet.secrets.providers()
    if not (secret.chatwoot_url and secret.chatwoot_account_id and secret.chatwoot_token):
        raise AccountFault("The wallet's providers secret has no Chatwoot account")
    return Chatwoot(secret.chatwoot_url, secret.chatwoot_account_id, secret.chatwoot_token)


def read_conversation(wallet: Wallet, conversation_id: int) -> None:
    for message in chatwoot(wallet).messages(conversation_id):
        apply(wallet, message)


def read_earlier_conversations(wallet: Wallet, address_hash: str, *, besides: int) -> None:
    """A person who was moved to another sender may still answer the earlier numbers."""
    with wallet.transaction() as tx:
        earlier = sends.conversations_with(tx, address_hash, besides=besides, limit=EARLIER_CONVERSATIONS)
    for conversation_id in earlier:
        with suppress(Gone):
            read_conversation(wallet, conversation_id)


def read_watched_conversations(wallet: Wallet, time_left: TimeLeft) -> None:
    """The backstop for lost webhooks, and the way in which an `unknown` send is confirmed."""
    while time_left() > 0:
        with wallet.transaction() as tx:
            conversation_id = send_queue.claim_conversation_to_read(
                tx,
                wallet.now(),
                every=READ_EVERY,
                while_unknown=READ_WHILE_UNKNOWN,
                while_sent=READ_WHILE_SENT,
            )
        if conversation_id is None:
            return
        try:
            read_conversation(wallet, conversation_id)
        except Gone:
            continue
        except ProviderError as error:
            log.warning("conversations not read", extra={"cause": str(error)})
            return


def apply(wallet: Wallet, message: Message) -> None:
    with wallet.transaction() as tx:
        sender_id = senders.of_inbox(tx, message.inbox_id)
    if sender_id is None:  # an account's webhook carries every inbox
        return
    if message.incoming:
        if is_stop_word(message.text, STOP_WORDS):
            _opt_out(wallet, sender_id, message)
    elif message.private:
        _apply_note(wallet, sender_id, message)
    elif send_id := send_id_in(message.correlation_id):
        status = read_status(message)
        news = rules.from_whatsapp(status.verdict, status.cause, str(message.id))
        _apply_news(wallet, sender_id, send_id, message, news)


def _opt_out(wallet: Wallet, sender_id: UUID, message: Message) -> None:
    """The number that wrote and the one that we wrote to: Chatwoot may spell them apart, or show none."""
    wrote = [hash_address(wallet.secrets.signing_key(), "whatsapp", message.phone)] if message.phone else []
    with wallet.transaction() as tx:
        written_to = sends.addresses_in_conversation(tx, sender_id, message.conversation_id)
        for address_hash in sorted({*wrote, *written_to}):
            suppressions.add(tx, address_hash, "unsubscribed", "stop_word", message.created_at)


def _apply_note(wallet: Wallet, sender_id: UUID, note: Message) -> None:
    status = read_bridge_note(note.text)
    if status is None:
        return
    between = (note.created_at - NOTE_DELAY, note.created_at + CLOCK_SKEW)
    with wallet.transaction() as tx:
        send_id = sends.last_in_conversation(
            tx, sender_id, note.conversation_id, before_message=note.id, between=between
        )
    if send_id:
        _apply_news(wallet, sender_id, send_id, note, rules.from_bridge_note(status.verdict, status.cause))


def _apply_news(wallet: Wallet, sender_id: UUID, send_id: UUID, message: Message, news: rules.News) -> None:
    now = wallet.now()
    with wallet.transaction() as tx:
        address_hashes = sends.addresses_in_conversation(tx, sender_id, message.conversation_id)
        lock_addresses(tx, address_hashes)
        # A conversation is read many times, so only what changes the send has any other effect.
        send = verdicts.apply(tx, send_id, news.evidence, now)
        if send is None:
            return
        if news.suppression:
            for address_hash in address_hashes:
                suppressions.add(tx, address_hash, news.suppression, "meta", now)
        _blame(tx, sender_id, send, news, now)


def _blame(tx: Transaction, sender_id: UUID, send: Row, news: rules.News, now: datetime) -> None:
    """Chatwoot accepts messages for a broken number too, so a probe would prove nothing and spoil a send."""
    reason = news.evidence.reason
    if reason == rules.NOT_REACHED:
        suppress_if_always_missed(tx, send, reason, now)
    elif reason in (rules.SENDER_FAULT, rules.BRIDGE_FAILURE):
        sender = senders.lock(tx, sender_id)
        latest = senders.last_reasons(tx, sender, BRIDGE_FAILURE_LIMIT)
        if reason == rules.SENDER_FAULT or is_streak(latest, reason, BRIDGE_FAILURE_LIMIT):
            senders.save(tx, sender.stopped(f"{reason}: {news.evidence.detail}"))
