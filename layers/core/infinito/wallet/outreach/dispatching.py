"""The sending worker: lease, gate, prepare, gate again, claim, and call the provider once.

Locks are taken in one order: address, lead, send, sender.
"""

from datetime import datetime
from functools import partial

from infinito.providers.errors import ProviderError
from infinito.runtime.database import Row, Transaction
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log, log_failure
from infinito.runtime.rows import from_row
from infinito.sending.channels import CHANNELS
from infinito.sending.outcomes import attempt_in_time, outcome_of
from infinito.wallet.feedback import settling
from infinito.wallet.outreach import outcomes
from infinito.wallet.outreach.transports import OutgoingMessage, Transport
from infinito.wallet.rules.gate import Candidate, Voice, gate
from infinito.wallet.rules.senders import choose
from infinito.wallet.rules.vocabulary import MessageChannel
from infinito.wallet.service import Wallet, hash_address
from infinito.wallet.store import contents, invites, send_queue, senders, sends, suppressions

SEND_SECONDS = 90  # a send starts only when the invocation has this long left


def drain(wallet: Wallet, channel: MessageChannel, transport: Transport, time_left: TimeLeft) -> None:
    """Send until nothing is due, no sender is free, or time is short. The next tick carries on."""
    signing_key = wallet.secrets.signing_key()
    while time_left() > SEND_SECONDS:
        with wallet.transaction() as tx:
            leased = send_queue.lease(tx, channel, wallet.now())
        if leased is None:
            return
        try:
            _dispatch(wallet, transport, leased, signing_key)
        except Exception as error:
            # Its lease will run out. Stopping here keeps a fault of ours from spoiling the whole queue.
            log_failure("send failed", error, send_id=str(leased["id"]))
            raise


def _dispatch(wallet: Wallet, transport: Transport, leased: Row, signing_key: str) -> None:
    with wallet.transaction() as tx:
        message = _plan(tx, leased, signing_key, wallet.now())
    if message is None:
        return
    try:
        conversation_id = transport.prepare(message)
    except ProviderError as error:
        outcomes.record(wallet, leased, message.sender.id, outcome_of(error))
        return
    with wallet.transaction() as tx:
        claimed_at = wallet.now()
        message = _claim(tx, leased, message, conversation_id, signing_key, claimed_at)
    if message is not None:
        send = partial(transport.send, message, conversation_id)
        outcome = attempt_in_time(send, claimed_at=claimed_at, now=wallet.now())
        outcomes.record(wallet, leased, message.sender.id, outcome)


def _plan(tx: Transaction, leased: Row, signing_key: str, now: datetime) -> OutgoingMessage | None:
    """Gate it before any provider hears of the person, and choose its sender."""
    candidate = _run_gate(tx, leased, signing_key, now)
    if candidate is None:
        return None
    sender = choose(senders.on_channel(tx, candidate.channel), send_queue.usual_sender(tx, leased), now)
    if sender is None or not sender.is_free(now):
        send_queue.put_back(tx, candidate.id, (sender and sender.available_at) or now)
        return None
    assert candidate.address and candidate.address_hash
    return OutgoingMessage(candidate, candidate.address, candidate.address_hash, sender)


def _claim(
    tx: Transaction,
    leased: Row,
    planned: OutgoingMessage,
    conversation_id: int | None,
    signing_key: str,
    now: datetime,
) -> OutgoingMessage | None:
    candidate = _run_gate(tx, leased, signing_key, now)
    if candidate is None:
        return None
    sender = senders.lock(tx, planned.sender.id)
    # Even if nobody took the lease over, the conversations that were read under it may have gone on.
    is_stale = now >= leased["next_look_at"] or candidate.address != planned.address
    if is_stale or not sender.is_free(now):
        send_queue.put_back(tx, candidate.id, now)
        return None
    sender.count_claim(now)
    senders.save(tx, sender)
    send_queue.claim(tx, candidate, sender.id, conversation_id, now)
    return OutgoingMessage(candidate, planned.address, planned.address_hash, sender)


def _run_gate(tx: Transaction, leased: Row, signing_key: str, now: datetime) -> Candidate | None:
    """Run the gate under the address's and the lead's locks. None if this worker must leave the send."""
    address = send_queue.address(tx, leased)
    address_hash = hash_address(signing_key, leased["channel"], address) if address else None
    if address_hash:
        suppressions.lock_address(tx, address_hash)
    send = sends.lock(tx, leased["id"])
    if send is None or send["lease_token"] != leased["lease_token"]:
        return None
    candidate = _candidate(tx, send, address_hash)
    if candidate.address != address:  # it changed before the lead was locked
        send_queue.put_back(tx, send["id"], now)
        return None
    if stop := gate(candidate, now):
        settling.record(tx, send, stop, now)
        log.info("send stopped", extra={"send_id": str(send["id"]), "reason": stop.reason})
        return None
    return candidate


def _candidate(tx: Transaction, send: Row, address_hash: str | None) -> Candidate:
    row = send_queue.circumstances(tx, send["id"])
    addresses = {traits.address_field: row.pop(traits.address_field) for traits in CHANNELS.values()}
    row["tenant"] = from_row(Voice, row["tenant"])
    return Candidate(
        **row,
        address=addresses[CHANNELS[send["channel"]].address_field],
        id=send["id"],
        channel=send["channel"],
        crashes=send["crashes"],
        subject=(
            contents.offer(tx, send["tenant_id"], send["content_id"])
            if send["content_id"]
            else invites.invitation(tx, send["tenant_id"], send["community_id"], send["lead_id"])
        ),
        address_hash=address_hash,
        suppression=suppressions.in_force(tx, address_hash) if address_hash else None,
    )
