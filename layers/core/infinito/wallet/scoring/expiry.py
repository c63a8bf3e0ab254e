"""Penalising, once, each delivery that was not consumed in time."""

from datetime import timedelta
from uuid import UUID

from infinito.runtime.entry import TimeLeft
from infinito.wallet.service import Wallet
from infinito.wallet.store import contents, deliveries, leads


def expire_deliveries(wallet: Wallet, time_left: TimeLeft) -> None:
    """Penalise overdue deliveries. Each records its own expiry, so a run may stop or overlap anywhere."""
    with wallet.transaction() as tx:
        overdue = deliveries.overdue_contents(tx, wallet.now())
    for content in overdue:
        while time_left() > 0 and _expire_slice(wallet, content["tenant_id"], content["id"]):
            pass


def _expire_slice(wallet: Wallet, tenant_id: UUID, content_id: UUID) -> bool:
    """Expire one slice, and return whether more may be overdue. A penalty qualifies nobody."""
    now = wallet.now()
    with wallet.transaction() as tx:
        terms = contents.hold_terms(tx, tenant_id, content_id)
        if not (terms["consume_within_hours"] and terms["penalty"]):
            return False
        sent_by = now - timedelta(hours=terms["consume_within_hours"])
        lead_ids = deliveries.overdue_leads(tx, content_id, sent_by, wallet.slice_size)
        leads.lock_many(tx, tenant_id, lead_ids)
        deliveries.expire(tx, terms, lead_ids, sent_by=sent_by, now=now)
    return len(lead_ids) == wallet.slice_size
