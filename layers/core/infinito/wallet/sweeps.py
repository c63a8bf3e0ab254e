"""Work over any number of a tenant's leads, done in slices by ascending id."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from infinito.runtime import jobs
from infinito.runtime.database import Transaction
from infinito.wallet.service import Wallet


@dataclass(frozen=True)
class Slice:
    tenant_id: UUID
    params: Mapping[str, Any]
    after: int
    size: int
    now: datetime


@dataclass(frozen=True)
class Sweep:
    kind: str
    # Does one slice, and returns the ids of the leads in it. A short slice is the last.
    advance: Callable[[Transaction, Slice], list[int]]

    def begin(
        self,
        wallet: Wallet,
        tx: Transaction,
        tenant_id: UUID,
        *,
        unique_key: str | None = None,
        **params: str,
    ) -> UUID | None:
        """Do the first slice at once, so a small tenant never waits. Returns the job left with the rest."""
        lead_ids = self.advance(tx, Slice(tenant_id, params, 0, wallet.slice_size, wallet.now()))
        if len(lead_ids) < wallet.slice_size:
            return None
        return self.start(wallet, tx, tenant_id, unique_key=unique_key, after=max(lead_ids), **params)

    def start(
        self, wallet: Wallet, tx: Transaction, tenant_id: UUID, *, unique_key: str | None, **params: object
    ) -> UUID:
        job = jobs.start(
            tx, self.kind, {"tenant_id": tenant_id, **params}, wallet.now(), unique_key=unique_key
        )
        return job.id

    def step(self, wallet: Wallet, job: jobs.Job) -> None:
        after = job.cursor.get("after", job.params.get("after", 0))
        part = Slice(UUID(job.params["tenant_id"]), job.params, after, wallet.slice_size, wallet.now())
        with wallet.transaction() as tx:
            lead_ids = self.advance(tx, part)
            job.cursor["after"] = max(lead_ids, default=after)
            job.progress["leads"] = job.progress.get("leads", 0) + len(lead_ids)
            jobs.save(tx, job, part.now, done=len(lead_ids) < part.size)
