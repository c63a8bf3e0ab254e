"""Whether ticks slow down as closed touches pile up."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from datetime import timedelta
from functools import partial
from io import StringIO
from unittest.mock import patch

from benchmarks import nurture_data as data
from benchmarks.harness import (
    ROUNDS,
    Result,
    Scratch,
    Work,
    no_deadline,
    report,
    scratch_database,
    side_by_side,
)
from infinito.nurture import MIGRATIONS, routines
from infinito.nurture.context import Context
from infinito.nurture.outreach import engine
from infinito.nurture.rules.capacity import TICK
from infinito_tools.sandbox.clock import ManualClock

CLOSED = 6_000_000
PEOPLE = 60_000
EMAILS_A_DAY, WHATSAPPS_A_DAY = 620, 180
TICKS = 120  # the engine's day

# Sent touches, 800 a day back from yesterday. One in a thousand stayed `unknown`. Texts are pruned.
_CLOSED_TOUCHES = """
    INSERT INTO touches (
        person_id, channel, kind, cluster, state, reason, due_date, created_at, address_hash, claimed_at,
        claimed_on, closed_at, activity_id, activity_done
    )
    SELECT person_id, 'email', 'nurture', cluster, CASE n %% 1000 WHEN 0 THEN 'unknown' ELSE 'sent' END,
        'accepted', at::date, at, email_hash, at, at::date, at, n, true
    FROM generate_series(1, %(count)s) n
    CROSS JOIN LATERAL (SELECT %(yesterday)s - (%(count)s - n) * interval '108 seconds') moment (at)
    JOIN leads ON person_id = n %% %(people)s + 1
"""
# The audit reads the timeline of recent touches only.
_RECENT_TIMELINE = """
    INSERT INTO timeline (person_id, at, event, reason, channel, touch_id)
    SELECT person_id, closed_at, state, reason, channel, id FROM touches WHERE claimed_at > %(since)s
"""
_PLAIN_INDEXES = """
    SELECT indexrelid::regclass::text AS name, pg_get_indexdef(indexrelid) AS definition
    FROM pg_index WHERE indrelid = 'touches'::regclass AND NOT indisprimary
"""


def results(closed: int = CLOSED, people: int = PEOPLE, rounds: int = ROUNDS) -> Iterator[Result]:
    with scratch_database(MIGRATIONS) as new, data.crm_pages(people) as pages:
        data.set_up(new, emails_a_day=EMAILS_A_DAY, whatsapps_a_day=WHATSAPPS_A_DAY, horizon_days=20)
        data.ignite(new.options, pages)
        new.vacuum()
        with new.copy() as old:
            add_history(old, closed, people)
            for name, trial in (("the engine", _engine_day), ("routines", _routines_day)):
                timing = side_by_side(partial(trial, old), partial(trial, new), rounds=rounds)
                work = f"{TICKS} ticks of {name} with {closed:,} closed touches stored"
                yield timing.within(1.5, work=work, baseline="the same with none")


def add_history(scratch: Scratch, closed: int, people: int) -> None:
    """Indexes are built afterwards and foreign keys go unchecked, which loads several times faster."""
    with scratch.database.transaction() as tx:
        tx.run("SET LOCAL session_replication_role = replica; SET LOCAL maintenance_work_mem = '512MB'")
        indexes = tx.rows(_PLAIN_INDEXES)
        tx.run(f"DROP INDEX {', '.join(index['name'] for index in indexes)}")
        tx.run("ALTER TABLE touches DROP CONSTRAINT touches_pkey CASCADE")  # a tick deletes no touch
        tx.run(_CLOSED_TOUCHES, count=closed, people=people, yesterday=data.OPENING - timedelta(days=1))
        tx.run("ALTER TABLE touches ADD PRIMARY KEY (id)")
        for index in indexes:
            tx.run(index["definition"])
        tx.run(_RECENT_TIMELINE, since=data.OPENING - timedelta(days=30))
    scratch.vacuum()


@contextmanager
def _engine_day(scratch: Scratch) -> Iterator[Work]:
    """No worker takes the released touches, so every tick hints them all again."""
    scratch.execute("UPDATE touches SET released_on = NULL WHERE released_on IS NOT NULL")
    with _day(scratch, engine.tick) as work:
        yield work
    released = scratch.value("SELECT count(*) FROM touches WHERE released_on IS NOT NULL")
    assert released == EMAILS_A_DAY + WHATSAPPS_A_DAY, "the day's touches were not all released"


@contextmanager
def _routines_day(scratch: Scratch) -> Iterator[Work]:
    """The once-a-day chores run first, untimed."""
    with (
        patch("infinito.nurture.consent.queued.apply_all"),  # it only lists an empty bucket
        redirect_stdout(StringIO()),
        _day(scratch, partial(routines.tick, time_left=no_deadline)) as work,
    ):
        with data.nurture_on(scratch.options) as (context, _):
            routines.tick(context, no_deadline)
        scratch.execute("DELETE FROM marks WHERE name = 'heartbeat'")
        yield work
    assert scratch.value("SELECT value FROM marks WHERE name = 'heartbeat'"), "a chore failed"


@contextmanager
def _day(scratch: Scratch, tick: Callable[[Context], None]) -> Iterator[Work]:
    clock = ManualClock(data.OPENING)

    def work() -> None:
        for number in range(TICKS):
            clock.set(data.OPENING + number * TICK)
            tick(context)

    with data.nurture_on(scratch.options, clock) as (context, _):
        yield work


if __name__ == "__main__":
    sys.exit(report(results()))
