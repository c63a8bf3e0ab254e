"""Recording that a lead consumed something, as reported by the system that served it."""

from uuid import UUID

from infinito.runtime.problems import Conflict
from infinito.wallet.feedback import settling
from infinito.wallet.rules.scores import furthest
from infinito.wallet.scoring.rescoring import rescore
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.scores import Consumption, NewConsumption
from infinito.wallet.store import contents, deliveries, leads, sends, tenants


def record(wallet: Wallet, tenant_id: UUID, report: NewConsumption) -> Consumption:
    with wallet.transaction() as tx:
        threshold = tenants.hold_threshold(tx, tenant_id)
        contents.hold_terms(tx, tenant_id, report.content_id)
        lead = leads.lock(tx, tenant_id, report.identity_ref)
        now = wallet.now()
        delivery = deliveries.find(tx, lead, report.content_id)
        if delivery is None:
            send_id = sends.first_handed_over(tx, lead, report.content_id)
            if send_id is None:
                raise Conflict(
                    "This content was never sent to this lead, so there is no delivery to consume."
                )
            settling.confirm_consumed(tx, send_id, now)
        recorded = delivery["consumption_type"] if delivery else None
        row = deliveries.consume(tx, lead, report.content_id, furthest(recorded, report.type), now)
        counted = recorded is None
        qualified = counted and rescore(
            tx, tenant_id, [lead.id], threshold=threshold, trigger="consumption", now=now
        )
    if qualified:
        wallet.wake_routines()
    return Consumption(**row, identity_ref=lead.identity_ref, counted=counted)
