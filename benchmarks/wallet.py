"""Publishing, expiring, sending and reading a context, on real Postgres. No provider is called."""

import logging
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from time import perf_counter

from benchmarks import wallet_data as data
from benchmarks.harness import (
    Result,
    Scratch,
    Trial,
    Work,
    peak_bytes,
    repeatable,
    report,
    scratch_database,
    side_by_side,
)
from infinito.runtime.logs import log
from infinito.wallet import MIGRATIONS, routines
from infinito.wallet.outreach.dispatching import drain
from infinito.wallet.outreach.publishing import publish
from infinito.wallet.outreach.transports import OutgoingMessage
from infinito.wallet.rules.vocabulary import Channel
from infinito.wallet.scoring.expiry import expire_deliveries
from infinito.wallet.shapes.outreach import NewPublication
from infinito.wallet.shapes.scores import Context
from infinito.wallet.store import leads

MEMBERS = 100_000
FEW_LEADS, MANY_LEADS = 1_000, 1_000_000
READS = 2_000
MESSAGES = 1_000
SES_RATE = 14  # messages a second, a new production account's limit
ROUNDS = 3

_PUBLICATION = """
    WITH publication AS (
        INSERT INTO publications (tenant_id, content_id, community_id, channel, audience_size, published_at)
        VALUES (%(tenant)s, %(content)s, %(community)s, %(channel)s, 0, %(now)s) RETURNING id
    ), enrolled AS (
        INSERT INTO sends (
            tenant_id, lead_id, content_id, publication_id, channel, state, turn, requested_at,
            next_look_at, attempted_at
        )
        SELECT i.tenant_id, i.lead_id, %(content)s, publication.id, %(channel)s, %(state)s, i.lead_id,
            %(now)s, CASE %(state)s WHEN 'queued' THEN %(now)s END,
            CASE %(state)s WHEN 'sent' THEN %(now)s END
        FROM publication, invites i JOIN leads l ON (l.tenant_id, l.id) = (i.tenant_id, i.lead_id)
        WHERE i.community_id = %(community)s AND i.state = 'joined' AND l.state IN ('engaging', 'qualified')
        RETURNING tenant_id, lead_id, content_id, publication_id, channel, attempted_at
    )
    INSERT INTO deliveries
        (tenant_id, lead_id, content_id, publication_id, channel, first_sent_at, last_sent_at)
    SELECT *, attempted_at FROM enrolled WHERE attempted_at IS NOT NULL
"""
_EXPIRY = """
    WITH expired AS (
        UPDATE deliveries
        SET expired_at = %(now)s, penalty_applied = 3, expired_position = nextval('ledger_position')
        WHERE consumed_at IS NULL AND expired_at IS NULL AND first_sent_at <= %(now)s - interval '24 hours'
        RETURNING tenant_id, lead_id
    )
    UPDATE leads SET score = greatest(0, score - 3) FROM expired
    WHERE (leads.tenant_id, leads.id) = (expired.tenant_id, expired.lead_id)
"""
_PENALISED = """
    SELECT count(*) FROM deliveries d JOIN leads l ON l.id = d.lead_id WHERE penalty_applied = 3 AND score = 7
"""

Task = Callable[[Scratch], object]


def results() -> Iterator[Result]:
    log.setLevel(logging.WARNING)
    with _members(MEMBERS // 10) as few, _members(MEMBERS) as many:
        written: tuple[tuple[Channel, str, str], ...] = (
            ("email", "queued", "SELECT count(*) FROM sends WHERE state = 'queued'"),
            ("external", "sent", "SELECT count(*) FROM deliveries"),
        )
        for channel, state, proof in written:
            yield from _compare(
                f"publishing to {MEMBERS:,} members on channel {channel}",
                partial(_publish, channel),
                partial(data.execute, sql=_PUBLICATION, channel=channel, state=state),
                proof,
                (few, many),
            )
        yield _sending(many)
        for scratch in (few, many):
            data.load_deliveries(scratch, consumed=False)
            scratch.vacuum()
        bare = partial(data.execute, sql=_EXPIRY)
        yield from _compare(f"expiring {MEMBERS:,} deliveries", _expire, bare, _PENALISED, (few, many))
    yield _context()


@contextmanager
def _members(size: int) -> Iterator[Scratch]:
    with scratch_database(MIGRATIONS) as scratch:
        data.load_leads(scratch, size)
        data.load_members(scratch)
        scratch.vacuum()
        yield scratch


def _compare(
    work: str, ours: Task, bare: Task, proof: str, bases: tuple[Scratch, Scratch]
) -> Iterator[Result]:
    timing = side_by_side(_trial(bases[1], ours, proof), _trial(bases[1], bare, proof), rounds=ROUNDS)
    yield timing.within(3, work=work, baseline="one statement that writes the same rows")
    few, many = (peak_bytes(_trial(base, ours, proof)) for base in bases)
    figure = f"{many / few:.2f} times ({many / 1024:.0f} KiB against {few / 1024:.0f} KiB)"
    yield Result(f"memory of {work}", "a tenth as many", figure, "within 1.5 times", many <= 1.5 * few)


def _trial(base: Scratch, task: Task, proof: str) -> Trial:
    @contextmanager
    def trial() -> Iterator[Work]:
        with base.copy() as scratch:
            expected = data.count(scratch, "SELECT count(*) FROM leads")
            yield lambda: task(scratch)
            assert data.count(scratch, proof) == expected, "the work was not all done"

    return trial


def _publish(channel: Channel, scratch: Scratch) -> None:
    wallet = data.wallet_on(scratch)
    wanted = NewPublication(content_id=data.CONTENT, community_id=data.COMMUNITY, channel=channel)
    publish(wallet, data.TENANT, wanted)
    routines.run_jobs(wallet, _no_deadline)


def _expire(scratch: Scratch) -> None:
    expire_deliveries(data.wallet_on(scratch), _no_deadline)


def _no_deadline() -> float:
    return float("inf")


class _AcceptsAtOnce:
    def prepare(self, message: OutgoingMessage) -> None:
        return None

    def send(self, message: OutgoingMessage, conversation_id: int | None) -> str:
        return "accepted"


def _sending(base: Scratch) -> Result:
    with base.copy() as scratch:
        _publish("email", scratch)
        data.execute(scratch, "UPDATE senders SET daily_cap = %(cap)s", cap=MESSAGES)
        scratch.vacuum()
        started = perf_counter()
        drain(data.wallet_on(scratch), "email", _AcceptsAtOnce(), _no_deadline)
        rate = data.count(scratch, "SELECT count(*) FROM deliveries") / (perf_counter() - started)
    work = f"one worker gating and recording {MESSAGES:,} of {MEMBERS:,} queued e-mails"
    return Result(work, "SES's default rate", f"{rate:.0f} a second", f"{SES_RATE} or more", rate >= SES_RATE)


def _context() -> Result:
    with scratch_database(MIGRATIONS) as few, scratch_database(MIGRATIONS) as many:
        timing = side_by_side(_reads(many, MANY_LEADS), _reads(few, FEW_LEADS))
    work = f"reading {READS:,} contexts at random among {MANY_LEADS:,} leads"
    return timing.within(2, work=work, baseline=f"the same among {FEW_LEADS:,}")


def _reads(scratch: Scratch, size: int) -> Trial:
    data.load_leads(scratch, size)
    data.load_deliveries(scratch, consumed=True)
    scratch.vacuum()
    chance = random.Random(size)

    def read() -> None:
        for _ in range(READS):
            with scratch.database.transaction() as tx:
                row = leads.context(tx, data.TENANT, f"lead-{chance.randint(1, size)}", 5)
            assert len(Context(**row).recent) == 1

    return repeatable(read)


if __name__ == "__main__":
    sys.exit(report(results()))
