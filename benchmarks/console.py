"""How long each of the console's pages takes, and how many statements it runs, on a large base."""

import sys
import time
from collections.abc import Iterator
from datetime import timedelta
from statistics import median
from typing import Any
from unittest.mock import patch

from benchmarks import forecast, results_data
from benchmarks import nurture_data as data
from benchmarks.harness import ROUNDS, Result, Scratch, report, scratch_database
from infinito.console.app import Console
from infinito.console.session import Session
from infinito.nurture import MIGRATIONS, keys
from infinito.runtime.keys import hash_key

PEOPLE, TOUCHES, CONTENTS = 60_000, 1_000_000, 200
TARGET_SECONDS = 0.2
PAGES = (
    *("", "/leads", "/leads?q=silva+constr", "/leads/7", "/review", "/review/unknown"),
    *("/leads?state=due", "/leads?state=held", "/leads?state=opted_out", "/leads?state=sent&page=9"),
    *("/review/shadow", "/content", "/content/items/1", "/content/running-out", "/content/feeds", "/senders"),
    *("/cadence", "/cadence/history", "/cadence/ignition", "/results", "/results?days=365"),
    *("/results/deals?days=365", "/results/lift", "/results/calls"),
    *("/results/export", "/changes", "/keys", "/audit", "/cadence/forecast"),
)
# It simulates a year, so it is held to the forecast's own target.
SIMULATING = "/cadence/forecast"

# 800 messages a day back from yesterday, with their texts. One in four is a WhatsApp, one in 30 is answered.
_HISTORY = """
    INSERT INTO contents (status, title, url, summary, created_at)
    SELECT 'active', 'Artigo ' || n, 'https://example.com/' || n, 'Resumo.', %(yesterday)s
    FROM generate_series(1, %(contents)s) n;

    INSERT INTO touches (
        person_id, channel, kind, cluster, state, reason, due_date, created_at, address_hash, claimed_at,
        claimed_on, closed_at, content_id, sender_id, body, writer, replied_at
    )
    SELECT person_id, CASE n %% 4 WHEN 0 THEN 'whatsapp' ELSE 'email' END, 'nurture', cluster,
        CASE n %% 1000 WHEN 0 THEN 'unknown' ELSE 'sent' END, 'accepted', at::date, at, email_hash, at,
        at::date, at, (n + n / %(people)s) %% %(contents)s + 1, CASE n %% 4 WHEN 0 THEN 1 END,
        repeat('palavra ', 25), 'template', CASE n %% 30 WHEN 0 THEN at END
    FROM generate_series(1, %(count)s) n
    CROSS JOIN LATERAL (SELECT %(yesterday)s - (%(count)s - n) * interval '108 seconds') moment (at)
    JOIN leads ON person_id = n %% %(people)s + 1 ORDER BY n;

    INSERT INTO content_uses SELECT person_id, content_id, id FROM touches WHERE content_id IS NOT NULL
    ORDER BY 1, 2 ON CONFLICT DO NOTHING;
    INSERT INTO timeline (person_id, at, event, reason, channel, touch_id)
    SELECT person_id, closed_at, state, reason, channel, id FROM touches
    WHERE closed_at IS NOT NULL ORDER BY 1;
    INSERT INTO daily_counts SELECT claimed_on, channel, count(*) FROM touches WHERE claimed_on IS NOT NULL
    GROUP BY 1, 2;
    UPDATE touches SET state = 'review', body = 'Oi, como vai a obra?', writer = 'template'
    WHERE id IN (SELECT id FROM touches WHERE state = 'scheduled' ORDER BY position LIMIT 100);
    -- As in life, an open touch's entry comes after those of the closed ones.
    DELETE FROM timeline WHERE event = 'scheduled';
    INSERT INTO timeline (person_id, at, event, reason, channel, touch_id)
    SELECT person_id, created_at, state, reason, channel, id FROM touches WHERE closed_at IS NULL
"""


def results(people: int = PEOPLE, touches: int = TOUCHES, rounds: int = ROUNDS) -> Iterator[Result]:
    """The Wallet's pages are left out: their time is that of the two or three calls that each makes."""
    small, large = _measured(people // 100, touches // 1000, 1), _measured(people, touches, rounds)
    for page, (seconds, statements) in large.items():
        target = forecast.SECONDS if page == SIMULATING else TARGET_SECONDS
        yield Result(
            f"/console{page} with {people:,} leads and {touches:,} touches",
            f"its {small[page][1]} statements on a base a hundredth of the size",
            f"{seconds * 1000:.0f} ms, {statements} statements",
            f"{target * 1000:.0f} ms, and no more statements",
            seconds <= target and statements <= small[page][1],
        )


def _measured(people: int, touches: int, rounds: int) -> dict[str, tuple[float, int]]:
    with scratch_database(MIGRATIONS) as scratch:
        _fill(scratch, people, touches)
        with data.nurture_on(scratch.options) as (context, _):
            key = keys.issue(context, keys.NewKey(name="benchmark"), "benchmark").key
            cookie = Session.begin(data.OPENING, hash_key(key)).signed(context.secrets.signing_key())
            console, database, measured = Console(context), context.database, {}
            for page in PAGES:
                event = _event(f"/console{page}", cookie)
                _seconds(console, event)  # compiles the page's templates
                with patch.object(database, "execute", wraps=database.execute) as execute:
                    _seconds(console, event)
                measured[page] = median(_seconds(console, event) for _ in range(rounds)), execute.call_count
            return measured


def _fill(scratch: Scratch, people: int, touches: int) -> None:
    data.set_up(scratch, emails_a_day=620, whatsapps_a_day=180, horizon_days=20)
    with data.crm_pages(people) as pages:
        data.ignite(scratch.options, pages)
    scratch.execute(
        f"SET LOCAL session_replication_role = replica; {_HISTORY}",  # foreign keys go unchecked, for speed
        count=touches,
        people=people,
        contents=CONTENTS,
        yesterday=data.OPENING - timedelta(days=1),
    )
    results_data.fill(scratch, people, touches // 20)
    scratch.vacuum()
    results_data.do_daily_chores(scratch)


def _event(address: str, cookie: str) -> dict[str, Any]:
    path, _, query = address.partition("?")
    return {
        "version": "2.0",
        "rawPath": path,
        "rawQueryString": query,
        "headers": {},
        "cookies": [f"__Host-infinito-session={cookie}"],
        "requestContext": {"http": {"method": "GET", "path": path}, "stage": "$default"},
    }


def _seconds(console: Console, event: dict[str, Any]) -> float:
    started = time.perf_counter()
    status = console.answer(event, None)["statusCode"]
    assert status == 200, f"{event['rawPath']} answered {status}"
    return time.perf_counter() - started


if __name__ == "__main__":
    sys.exit(report(results()))
