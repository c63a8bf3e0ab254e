"""A wallet on a throw-away database, and tenants of any size loaded straight into it."""

from collections.abc import Iterable
from datetime import UTC, datetime
from uuid import UUID

from benchmarks.harness import Scratch
from infinito.runtime.secrets import Secrets
from infinito.runtime.settings import Settings
from infinito.wallet.service import Wallet
from infinito_tools.sandbox.clock import ManualClock

NOW = datetime(2027, 1, 4, 12, tzinfo=UTC)
TENANT, COMMUNITY, CONTENT = UUID(int=1), UUID(int=2), UUID(int=3)
IDS = {"tenant": TENANT, "community": COMMUNITY, "content": CONTENT, "now": NOW}


class _NoQueues:
    def hint(self, queue: str, ids: Iterable[object]) -> None:
        """The benchmark runs the consumers itself."""


class _SigningKeyOnly(Secrets):
    def __init__(self) -> None:
        pass

    def signing_key(self) -> str:
        return "benchmark"


def wallet_on(scratch: Scratch) -> Wallet:
    return Wallet(
        Settings(service="wallet"), scratch.database, ManualClock(NOW), _NoQueues(), _SigningKeyOnly()
    )


def execute(scratch: Scratch, sql: str, **params: object) -> None:
    with scratch.database.transaction() as tx:
        tx.run(sql, **IDS, **params)


def count(scratch: Scratch, sql: str) -> int:
    with scratch.database.transaction() as tx:
        return int(tx.value(sql))


def load_leads(scratch: Scratch, leads: int) -> None:
    """Each has a score of 10, and the one content is worth that."""
    execute(
        scratch,
        """
        INSERT INTO tenants (id, name, qualification_threshold, created_at)
        VALUES (%(tenant)s, 'Escola', 100, %(now)s);
        INSERT INTO contents (
            tenant_id, id, type, title, points, status, external_ref, consume_within_hours, penalty,
            created_at
        ) VALUES (
            %(tenant)s, %(content)s, 'aula', 'Aula', 10, 'published', 'https://example.com', 24, 3, %(now)s
        );
        INSERT INTO leads (tenant_id, identity_ref, score, created_at)
        SELECT %(tenant)s, 'lead-' || n, 10, %(now)s FROM generate_series(1, %(leads)s) n
        """,
        leads=leads,
    )


def load_members(scratch: Scratch) -> None:
    execute(
        scratch,
        """
        INSERT INTO contacts (tenant_id, lead_id, name, email)
        SELECT tenant_id, id, 'Pessoa', identity_ref || '@example.com' FROM leads;
        INSERT INTO communities (tenant_id, id, name, created_at)
        VALUES (%(tenant)s, %(community)s, 'Turma', %(now)s);
        INSERT INTO invites (tenant_id, community_id, lead_id, state, joined_at)
        SELECT tenant_id, %(community)s, id, 'joined', %(now)s FROM leads
        """,
    )


def load_deliveries(scratch: Scratch, *, consumed: bool) -> None:
    """One for each lead, two days old."""
    execute(
        scratch,
        """
        INSERT INTO deliveries (
            tenant_id, lead_id, content_id, channel, first_sent_at, last_sent_at,
            consumed_at, consumption_type, consumed_position
        )
        SELECT tenant_id, id, %(content)s, 'external', sent_at, sent_at,
            CASE WHEN %(consumed)s THEN sent_at END, CASE WHEN %(consumed)s THEN 'read' END,
            CASE WHEN %(consumed)s THEN nextval('ledger_position') END
        FROM leads, LATERAL (SELECT %(now)s - interval '2 days' + id * interval '1 ms') moment (sent_at)
        """,
        consumed=consumed,
    )
