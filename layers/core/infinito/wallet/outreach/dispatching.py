"""The sending worker: claim, gate, prepare, gate again, commit `sending`, and call the provider once.

Locks are taken in one order: address, lead, send, sender.
"""

from datetime import datetime, timedelta
from functools import partial

from infinito.providers.errors import ProviderError
from infinito.runtime.database import Row, Transaction
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log, log_failure
from infinito.sending.outcomes import attempt_in_time, outcome_of
from infinito.wallet.outreach import outcomes, verdicts
from infinito.wallet.outreach.couriers import Courier, Parcel
from infinito.wallet.outreach.suppressing import hash_address
from infinito.wallet.rules.evidence import Belief
from infinito.wallet.rules.gate import Candidate, gate
from infinito.wallet.rules.senders import choose
from infinito.wallet.rules.vocabulary import MessageChannel
from infinito.wallet.service import Wallet
from infinito.wallet.store import contents, invites, send_queue, senders, sends, suppressions

LEASE = timedelta(minutes=4)  # longer than an invocation
SEND_SECONDS = 90  # a send starts only when the invocation has this long left


def drain(wallet: Wallet, channel: MessageChannel, courier: Courier, time_left: TimeLeft) -> None:
    """Send until nothing is due, no sender is free, or time is short. The next tick carries on."""
    signing_key = wallet.secrets.signing_key()
    while time_left() > SEND_SECONDS:
        now = wallet.now()
        with wallet.transaction() as tx:
            claimed = send_queue.claim(tx, channel, now, now + LEASE)
        if claimed is None:
            return
        try:
            _dispatch(wallet, courier, claimed, signing_key)
        except Exception as error:
            # Its lease will run out. Stopping here keeps a fault of ours from spoiling the whole queue.
            log_failure("send failed", error, send_id=str(claimed["id"]))
            raise


def _dispatch(wallet: Wallet, courier: Courier, claimed: Row, signing_key: str) -> None:
    with wallet.transaction() as tx:
        parcel = _plan(tx, claimed, signing_key, wallet.now())
    if parcel is None:
        return
    try:
        conversation_id = courier.prepare(parcel)
    except ProviderError as error:
        outcomes.record(wallet, claimed, parcel.sender.id, outcome_of(error))
        return
    with wallet.transaction() as tx:
        started_at = wallet.now()
        parcel = _start(tx, claimed, parcel, conversation_id, signing_key, started_at)
    if parcel is not None:
        send = partial(courier.send, parcel, conversation_id)
        outcome = attempt_in_time(send, claimed_at=started_at, now=wallet.now())
        outcomes.record(wallet, claimed, parcel.sender.id, outcome)


def _plan(tx: Transaction, claimed: Row, signing_key: str, now: datetime) -> Parcel | None:
    """Gate it before any provider hears of the person, and choose its sender."""
    candidate = _cleared(tx, claimed, signing_key, now)
    if candidate is None:
        return None
    sender = choose(senders.on_channel(tx, candidate.channel), send_queue.usual_sender(tx, claimed), now)
    if sender is None or not sender.is_free(now):
        send_queue.put_back(tx, candidate.id, (sender and sender.available_at) or now)
        return None
    assert candidate.address and candidate.address_hash
    return Parcel(candidate, candidate.address, candidate.address_hash, sender)


def _start(
    tx: Transaction,
    claimed: Row,
    planned: Parcel,
    conversation_id: int | None,
    signing_key: str,
    now: datetime,
) -> Parcel | None:
    candidate = _cleared(tx, claimed, signing_key, now)
    if candidate is None:
        return None
    sender = senders.lock(tx, planned.sender.id)
    # Even if nobody took the lease over, the conversations that were read under it may have gone on.
    is_stale = now >= claimed["next_look_at"] or candidate.address != planned.address
    if is_stale or not sender.is_free(now):
        send_queue.put_back(tx, candidate.id, now)
        return None
    senders.save(tx, sender.after_claim(now))
    send_queue.start(
        tx,
        candidate.id,
        sender_id=sender.id,
        address_hash=planned.address_hash,
        conversation_id=conversation_id,
        now=now,
        until=now + LEASE,
    )
    return Parcel(candidate, planned.address, planned.address_hash, sender)


def _cleared(tx: Transaction, claimed: Row, signing_key: str, now: datetime) -> Candidate | None:
    """Run the gate under the address's and the lead's locks. None if this worker must leave the send."""
    address = send_queue.address(tx, claimed["id"])
    address_hash = hash_address(signing_key, claimed["channel"], address) if address else None
    if address_hash:
        suppressions.lock_address(tx, address_hash)
    send = sends.lock(tx, claimed["id"])
    if send is None or send["lease_token"] != claimed["lease_token"]:
        return None
    candidate = _candidate(tx, send, address_hash)
    if candidate.address != address:  # it changed before the lead was locked
        send_queue.put_back(tx, send["id"], now)
        return None
    if stop := gate(candidate, now):
        verdicts.record(tx, send, Belief(stop.state, reason=stop.reason), now)
        log.info("send stopped", extra={"send_id": str(send["id"]), "reason": stop.reason})
        return None
    return candidate


def _candidate(tx: Transaction, send: Row, address_hash: str | None) -> Candidate:
    return Candidate(
        **send_queue.circumstances(tx, send["id"]),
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
