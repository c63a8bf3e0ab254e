"""Whole e-mail touches: release, re-read, compose, gate, send, book the next, and write both activities."""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from functools import partial
from typing import Any
from unittest.mock import patch

import procrastinate

from benchmarks import instant_providers
from benchmarks import nurture_data as data
from benchmarks.harness import (
    ROUNDS,
    Result,
    Scratch,
    Work,
    in_turns,
    no_deadline,
    processes,
    report,
    scratch_database,
)
from benchmarks.instant_providers import Providers
from infinito.nurture import MIGRATIONS
from infinito.nurture.crm import organizations
from infinito.nurture.crm.draining import drain
from infinito.nurture.outreach import engine
from infinito.nurture.outreach.composing import compose
from infinito.nurture.outreach.dispatching import dispatch
from infinito.runtime.database import Database
from infinito_tools.sandbox.clock import ManualClock

TOUCHES, JOBS = 400, 1_500
SHARE_OF_NO_OP_RATE, MOST_COMMITS, MOST_ROUND_TRIPS = 0.15, 10, 50
LEADS_PER_TOUCH = 10
CONTENTS = 50
ALL_RELEASED = data.OPENING.replace(hour=17)


def results(touches: int = TOUCHES, jobs: int = JOBS, rounds: int = ROUNDS) -> Iterator[Result]:
    with scratch_database(MIGRATIONS, durable=True) as base, processes(2) as workers:
        providers = book_touches(base, touches)
        commits, round_trips = (count / touches for count in _count_statements(base, providers))
        ours = partial(_touches, base, providers, workers, touches)
        seconds = in_turns(
            partial(ours, 1), partial(ours, 2), partial(_no_op_jobs, base, jobs), rounds=rounds
        )
    yield Result(
        work="a whole touch's trips to Postgres",
        baseline="none",
        figure=f"{commits:.1f} commits and {round_trips:.1f} round trips",
        target=f"{MOST_COMMITS} and {MOST_ROUND_TRIPS} at most",
        met=commits <= MOST_COMMITS and round_trips <= MOST_ROUND_TRIPS,
    )
    one, two, queue = touches / seconds[0], touches / seconds[1], jobs / seconds[2]
    yield Result(
        work="whole touches by one worker",
        baseline="procrastinate's no-op jobs",
        figure=f"{one / queue:.2f} of its rate ({one:.0f} a second against {queue:.0f})",
        target=f"{SHARE_OF_NO_OP_RATE} or more",
        met=one >= SHARE_OF_NO_OP_RATE * queue,
    )
    figure = f"{two / one:.2f} times the rate ({two:.0f} a second against {one:.0f})"
    yield Result("whole touches by two workers", "one worker", figure, "1.2 or more", two >= 1.2 * one)


def book_touches(scratch: Scratch, touches: int) -> Providers:
    """A base with this many touches due today, each with its activity and its organization's name."""
    data.set_up(scratch, emails_a_day=touches, whatsapps_a_day=0, horizon_days=1)
    scratch.execute(
        """
        INSERT INTO contents (status, title, url, summary, tags, created_at)
        SELECT 'active', 'Como planejar a etapa ' || n || ' da obra', 'https://blog.example.com/' || n,
            'O que decidir antes de começar, para cumprir o prazo e o orçamento.', '{obra,prazo}', %(now)s
        FROM generate_series(1, %(count)s) n
        """,
        count=CONTENTS,
        now=data.OPENING,
    )
    people = touches * LEADS_PER_TOUCH
    with data.crm_pages(people) as pages:
        data.ignite(scratch.options, pages)
    persons = {person["id"]: person for person, _ in instant_providers.people(people, data.OPENING.date())}
    booked = scratch.value("SELECT array_agg(person_id) FROM touches")
    providers = Providers(pages, {id_: persons[id_] for id_ in booked})
    with data.nurture_on(scratch.options) as (context, _), providers.answering():
        drain(context, no_deadline)
        organizations.read_missing(context, context.policy(), no_deadline)
    scratch.vacuum()
    return providers


def release(options: dict[str, Any]) -> list[str]:
    with data.nurture_on(options, ManualClock(ALL_RELEASED)) as (context, hints):
        engine.tick(context)
    return hints.take("compose")


def work_through(options: dict[str, Any], providers: Providers, touch_ids: list[str]) -> Counter[str]:
    """What the compose, dispatch and crm_sync Lambdas do between them. Returns the providers' calls."""
    providers.calls.clear()
    with data.nurture_on(options, ManualClock(ALL_RELEASED)) as (context, hints), providers.answering():
        for touch_id in touch_ids:
            compose(context, touch_id)
            for draft_id in hints.take("dispatch"):
                dispatch(context, draft_id)
        drain(context, no_deadline)
    return providers.calls


def _count_statements(base: Scratch, providers: Providers) -> tuple[int, int]:
    """Return the commits and the round trips that all the touches take."""
    counting = patch.object(Database, "_send", autospec=True, side_effect=Database._send)
    with base.copy() as scratch, counting as send:
        work_through(scratch.options, providers, release(scratch.options))
    return sum(call.args[1] == "COMMIT" for call in send.call_args_list), send.call_count


@contextmanager
def _touches(
    base: Scratch, providers: Providers, pool: Executor, touches: int, workers: int
) -> Iterator[Work]:
    calls = Counter[str]()

    def work() -> None:
        released = release(scratch.options)
        shares = [released[worker::workers] for worker in range(workers)]
        for made in pool.map(partial(work_through, scratch.options, providers), shares):
            calls.update(made)

    with base.copy() as scratch:
        yield work
    done = [calls[call] for call in ("GET persons", "send", "PATCH activities", "POST activities")]
    assert done == [touches] * 4, f"the work was not all done, or was done twice: {calls}"


async def _no_op() -> None:
    """Asynchronous, which is procrastinate's faster kind of task."""


@contextmanager
def _no_op_jobs(base: Scratch, jobs: int) -> Iterator[Work]:
    with base.copy() as scratch:
        app = procrastinate.App(connector=procrastinate.PsycopgConnector(kwargs=scratch.options))
        task = app.task(name="no_op")(_no_op)
        with app.open():
            app.schema_manager.apply_schema()
            task.batch_defer(*[{}] * jobs)
        scratch.vacuum()
        yield partial(app.run_worker, concurrency=1, wait=False, install_signal_handlers=False)
        assert scratch.value("SELECT count(*) FROM procrastinate_jobs WHERE status = 'succeeded'") == jobs


if __name__ == "__main__":
    sys.exit(report(results()))
