"""What the admin key does with senders."""

from collections.abc import Callable
from dataclasses import asdict
from uuid import UUID

from psycopg2.errors import UniqueViolation

from infinito.runtime.logs import log
from infinito.runtime.problems import Conflict, Invalid
from infinito.sending import inboxes
from infinito.sending.channels import CHANNELS
from infinito.wallet.rules import senders as rules
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.common import Page, Paging
from infinito.wallet.shapes.senders import NewSender, Sender, SenderPatch, SenderSettings
from infinito.wallet.store import agenda, send_queue, senders


def add(wallet: Wallet, wanted: NewSender) -> Sender:
    if inboxes.is_missing(wallet.secrets, wanted.inbox_id):
        raise Invalid.field("inbox_id", inboxes.NO_SUCH_INBOX)
    with wallet.transaction() as tx:
        sender = senders.add(tx, wanted, None if wanted.warmed_up else rules.local_day(wallet.now()))
    return _shown(wallet, sender)


def page(wallet: Wallet, paging: Paging) -> Page[Sender]:
    with wallet.transaction() as tx:
        rows = senders.page(tx, paging)
    return Page[Sender].of([row | dict(_shown(wallet, senders.as_sender(row))) for row in rows], paging)


def change(wallet: Wallet, sender_id: UUID, patch: SenderPatch) -> Sender:
    inbox_is_missing = inboxes.is_missing(wallet.secrets, patch.inbox_id)

    def apply(sender: rules.Sender) -> None:
        if patch.inbox_id not in (None, sender.inbox_id):
            if not CHANNELS[sender.channel].has_numbers:
                raise Invalid.field("inbox_id", "is only for a WhatsApp number")
            if inbox_is_missing:
                raise Invalid.field("inbox_id", inboxes.NO_SUCH_INBOX)
            sender.inbox_id = patch.inbox_id
        for name, value in SenderSettings.patched(asdict(sender), patch):
            setattr(sender, name, value)

    try:
        return _update(wallet, sender_id, apply)
    except UniqueViolation:
        raise Conflict("Another sender has this inbox.") from None


def pause(wallet: Wallet, sender_id: UUID) -> Sender:
    """Stop a sender. An operator's own pause has no reason, and so raises no alarm."""
    return _update(wallet, sender_id, lambda sender: sender.stop(None))


def resume(wallet: Wallet, sender_id: UUID) -> Sender:
    sender = _update(wallet, sender_id, lambda sender: sender.resume(wallet.now()))
    wallet.wake_dispatch(sender.channel)
    return sender


def stop_all_if_restored(wallet: Wallet, instance_id: str) -> None:
    """Stop every sender on a restored database, which knows no send or opt-out since its backup."""
    with wallet.transaction() as tx:
        if agenda.replace_instance_id(tx, instance_id) not in (None, instance_id):
            # These leave within moments, so they probably did. A publication's wait for the operator.
            send_queue.doubt_single_sends(tx, "database_restored", wallet.now())
            for sender in senders.lock_all(tx):
                sender.stop("database_restored")
                senders.save(tx, sender)
            log.warning("the database was restored, so every sender is stopped")


def _update(wallet: Wallet, sender_id: UUID, change: Callable[[rules.Sender], None]) -> Sender:
    with wallet.transaction() as tx:
        sender = senders.lock(tx, sender_id)
        change(sender)
        senders.save(tx, sender)
    return _shown(wallet, sender)


def _shown(wallet: Wallet, sender: rules.Sender) -> Sender:
    today = rules.local_day(wallet.now())
    sender.skip_idle_days(today, rules.WARM_UP)
    return Sender(
        **asdict(sender), cap_today=sender.cap_on(today, rules.WARM_UP), sent_today=sender.sent(today)
    )
