"""Adds replies, clicks, deals and a ten-month-old experiment to the console's large base."""

from datetime import timedelta

from benchmarks import nurture_data as data
from benchmarks.harness import Scratch
from infinito.nurture.operating import daily_results

# One message in 30 is answered, and one in 25 clicked. Deals fall evenly over the messages' 1,250 days, a
# third of them won; after the experiment's start, one in three of the control arm's wins is a loss instead.
_SALES = """
    SELECT setseed(0.5);
    INSERT INTO replies (person_id, channel, touch_id, nature, text, received_at, intent)
    SELECT person_id, channel, id, 'human', 'Pode me mandar um orçamento?', replied_at,
        CASE WHEN random() < 0.1 THEN 'interested' ELSE 'other' END
    FROM touches WHERE replied_at IS NOT NULL ORDER BY replied_at;
    INSERT INTO clicks SELECT id, closed_at + interval '1 hour', 'person' FROM touches
    WHERE closed_at IS NOT NULL AND random() < 0.04 ORDER BY closed_at;

    INSERT INTO experiments (share, started_at) VALUES (0.2, %(start)s);
    UPDATE policy_versions SET document = jsonb_set(document, '{control,share}', '0.2');
    INSERT INTO experiment_units (experiment_id, arm, entered_at, segment)
    SELECT 1, CASE WHEN random() < 0.2 THEN 'control' ELSE 'nurtured' END,
        %(start)s + random() * interval '60 days', CASE WHEN won_deals > 0 THEN 'customers' ELSE 'cold' END
    FROM leads ORDER BY person_id;
    INSERT INTO experiment_members SELECT key, person_id, false, %(start)s
    FROM leads, unnest(ARRAY['person:' || person_id, 'address:' || email_hash, 'address:' || phone_hash]) key
    WHERE key IS NOT NULL;

    WITH drawn AS MATERIALIZED (
        SELECT n, 1 + floor(random() * %(people)s)::bigint AS person_id, random() AS luck,
            %(now)s - (%(deals)s - n) * interval '1250 days' / %(deals)s AS at
        FROM generate_series(1, %(deals)s) n
    )
    INSERT INTO deals (
        id, title, status, value, currency, person_id, added_at, updated_at, won_at, won_on, buyer_id
    )
    SELECT n, 'Negócio ' || n, CASE WHEN is_won THEN 'won' ELSE 'lost' END, round(exp(8 + 3 * random())),
        'BRL', person_id, at - interval '20 days', at, CASE WHEN is_won THEN at END,
        CASE WHEN is_won THEN at::date END, CASE WHEN is_won THEN person_id END
    FROM drawn JOIN experiment_units u ON u.id = person_id, LATERAL (
        SELECT luck < CASE WHEN arm = 'control' AND at > entered_at THEN 0.22 ELSE 0.33 END
    ) outcome (is_won) ORDER BY n
"""


def fill(scratch: Scratch, people: int, deals: int) -> None:
    scratch.execute(
        f"SET LOCAL session_replication_role = replica; {_SALES}",
        people=people,
        deals=deals,
        now=data.OPENING,
        start=data.OPENING - timedelta(days=300),
    )


def do_daily_chores(scratch: Scratch) -> None:
    with data.nurture_on(scratch.options) as (context, _):
        daily_results.store_figures(context)
