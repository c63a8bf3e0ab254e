"""Sending one content to a whole community, once."""

from uuid import UUID

from infinito.runtime.database import Transaction
from infinito.runtime.problems import Conflict
from infinito.wallet.outreach.requests import require_sendable
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.outreach import NewPublication, Publication
from infinito.wallet.store import communities, invites, leads, publications, send_queue
from infinito.wallet.sweeps import Slice, Sweep

# These certainly did not arrive, and the recipient is not the cause.
RETRIED = ["refused", "bridge_failure", "sender_fault", "attempts_used_up", "no_address"]


def publish(wallet: Wallet, tenant_id: UUID, wanted: NewPublication) -> Publication:
    """Publish a content. Repeating it resumes the same publication, and retries what we failed to send."""
    with wallet.transaction() as tx:
        communities.lock(tx, tenant_id, wanted.community_id)
        row = publications.find(tx, tenant_id, wanted)
        if row is None:
            require_sendable(wallet, tx, tenant_id, wanted.content_id, wanted.channel)
            size = invites.audience_size(tx, tenant_id, wanted.community_id)
            row = publications.add(tx, tenant_id, wanted, size, wallet.now())
        elif row["channel"] != wanted.channel:
            raise Conflict(
                f"Publication {row['id']} has sent this to the community on channel {row['channel']}."
            )
        send_queue.retry(tx, publications.failed_sends(tx, row["id"], RETRIED), wallet.now())
        job_id = PUBLICATION.begin(
            wallet, tx, tenant_id, unique_key=f"publication:{row['id']}", publication_id=str(row["id"])
        )
        publication = Publication(**publications.get(tx, tenant_id, row["id"]))
    if job_id:
        wallet.wake_routines()
    wallet.wake_dispatch(publication.channel)
    return publication


def _enrol(tx: Transaction, part: Slice) -> list[int]:
    # The cursor is the publication's own, so any job, or none, carries on from the same place.
    publication = publications.lock(tx, part.tenant_id, UUID(part.params["publication_id"]))
    if publication["enrolled_at"]:
        return []
    lead_ids = invites.members_after(tx, publication, part.size)
    leads.lock_many(tx, part.tenant_id, lead_ids)
    publications.advance(
        tx,
        publication,
        added=publications.enrol(tx, publication, lead_ids, part.now),
        reached=max(lead_ids, default=publication["last_lead_id"]),
        finished_at=part.now if len(lead_ids) < part.size else None,
    )
    return lead_ids


PUBLICATION = Sweep("publication", _enrol)
