"""Adding content to a tenant's catalogue, and changing it."""

from uuid import UUID, uuid4

from infinito.runtime.database import Row, Transaction
from infinito.wallet.scoring.rescoring import POINTS_CHANGE
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.contents import ChangedContent, Content, ContentPatch, NewContent
from infinito.wallet.store import communities, contents, tenants


def add(wallet: Wallet, tenant_id: UUID, content: NewContent) -> Content:
    with wallet.transaction() as tx:
        return Content(**_save(wallet, tx, tenant_id, uuid4(), content))


def change(wallet: Wallet, tenant_id: UUID, content_id: UUID, patch: ContentPatch) -> ChangedContent:
    with wallet.transaction() as tx:
        tenants.hold_threshold(tx, tenant_id)
        contents.lock(tx, tenant_id, content_id)
        stored = contents.get(tx, tenant_id, content_id)
        row = _save(wallet, tx, tenant_id, content_id, NewContent.patched(stored, patch))
        repriced = row["points"] != stored["points"]
        job_id = POINTS_CHANGE.begin(wallet, tx, tenant_id, content_id=str(content_id)) if repriced else None
    if repriced:
        wallet.wake_routines()
    return ChangedContent(**row, job_id=job_id)


def _save(wallet: Wallet, tx: Transaction, tenant_id: UUID, content_id: UUID, content: NewContent) -> Row:
    for community_id in content.community_ids:
        communities.get(tx, tenant_id, community_id)
    contents.save(tx, tenant_id, content_id, content, wallet.now())
    return contents.get(tx, tenant_id, content_id)
