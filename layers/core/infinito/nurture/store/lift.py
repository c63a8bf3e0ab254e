"""The counts behind an experiment's verdict, and behind its outlook."""

from datetime import date, datetime, timedelta

from infinito.nurture.rules.experiment import Experiment
from infinito.nurture.store.deals import BUYER
from infinito.runtime.database import Row, Transaction

YEAR = timedelta(days=365)
_WEEK = "floor(extract(epoch FROM {} - %(start)s) / 604800)::int"


def entries(tx: Transaction, experiment: Experiment) -> list[Row]:
    """Count the units that entered, by segment, arm and week of the experiment."""
    return tx.rows(
        f"""
        SELECT segment, arm, {_WEEK.format("entered_at")} AS week, count(*) AS units FROM experiment_units
        WHERE experiment_id = %(id)s AND entered_at IS NOT NULL GROUP BY 1, 2, 3
        """,  # noqa: S608
        id=experiment.id,
        start=experiment.started_at,
    )


def winners(tx: Transaction, experiment: Experiment, until: datetime, revenue: Row | None) -> list[Row]:
    """Count the units that won a deal after entering, by segment, arm and the week of their first win.

    A deal counts for one unit: its person's, else its organisation's. `revenue` is from `revenue_cap`.
    """
    return tx.rows(
        f"""
        WITH members AS MATERIALIZED (
            SELECT d.won_at, d.value, d.currency, u.*
            FROM deals d, LATERAL (SELECT {BUYER}) buyer (id), LATERAL (
                SELECT unit_id, arm, segment, entered_at FROM (
                    SELECT 'person:' || buyer.id
                    UNION ALL SELECT 'org:' || d.org_id
                    UNION ALL SELECT 'org:' || org_id FROM leads WHERE person_id = buyer.id
                ) ties (key), LATERAL (
                    SELECT unit_id, arm, segment, entered_at
                    FROM experiment_members m JOIN experiment_units u ON u.id = m.unit_id
                    WHERE m.key = ties.key AND NOT m.crossed AND u.experiment_id = %(id)s OFFSET 0
                ) found LIMIT 1
            ) u
            WHERE d.won_at BETWEEN %(start)s AND %(until)s
        ), winners AS (
            SELECT segment, arm, min(won_at) AS first_won_at,
                least(coalesce(sum(value) FILTER (WHERE currency = %(currency)s), 0), %(cap)s)::float8
                    AS capped
            FROM members WHERE won_at >= entered_at GROUP BY unit_id, segment, arm
        )
        SELECT segment, arm, {_WEEK.format("first_won_at")} AS week, count(*) AS winners,
            sum(capped) AS total, sum(capped * capped) AS squares
        FROM winners GROUP BY 1, 2, 3
        """,  # noqa: S608
        id=experiment.id,
        start=experiment.started_at,
        until=until,
        currency=revenue and revenue["currency"],
        cap=revenue and revenue["cap"],
    )


def revenue_cap(tx: Transaction, before: datetime) -> Row | None:
    """Return the usual currency of the year before, and the 95th percentile of what its buyers paid."""
    return tx.row(
        """
        SELECT currency, percentile_cont(0.95) WITHIN GROUP (ORDER BY paid) AS cap FROM (
            SELECT currency, sum(value)::float8 AS paid FROM deals
            WHERE won_at >= %(since)s AND won_at < %(before)s AND value > 0
            GROUP BY currency, coalesce(org_id, -buyer_id, -id)
        ) buyers GROUP BY currency ORDER BY count(*) DESC, currency LIMIT 1
        """,
        since=before - YEAR,
        before=before,
    )


def crossed_people(tx: Transaction, experiment: Experiment) -> int:
    count: int = tx.value(
        """
        SELECT count(*) FROM experiment_members JOIN experiment_units ON id = unit_id
        WHERE crossed AND starts_with(key, 'person:') AND experiment_id = %(id)s
        """,
        id=experiment.id,
    )
    return count


def audience(tx: Transaction, today: date, experiment_id: int | None) -> list[Row]:
    """Count those who have yet to enter, by segment and the day of their next touch: null if they wait.

    Units are counted by organisation alone, so shared addresses make the true number a little smaller.
    """
    return tx.rows(
        """
        WITH people AS (
            SELECT e.person_id, min(t.due_date) AS due_date FROM enrolments e
            LEFT JOIN touches t ON (t.person_id, t.channel) = (e.person_id, e.channel)
                AND t.next_look_at IS NOT NULL
            WHERE e.reason IS NULL OR e.reason = 'waiting_for_slot' GROUP BY 1
        ), units AS (
            SELECT bool_or(won_deals > 0) AS has_bought, min(due_date) AS due_date, count(*) AS people
            FROM people JOIN leads USING (person_id)
            WHERE %(id)s::int IS NULL OR NOT EXISTS (
                SELECT FROM experiment_members JOIN experiment_units ON id = unit_id
                WHERE key = 'person:' || person_id AND experiment_id = %(id)s AND entered_at IS NOT NULL
            )
            GROUP BY coalesce(org_id, -person_id)
        )
        SELECT CASE WHEN has_bought THEN 'customers' ELSE 'cold' END AS segment,
            CASE WHEN due_date < %(today)s THEN %(today)s ELSE due_date END AS day,
            count(*) AS units, sum(people)::int AS people
        FROM units GROUP BY 1, 2
        """,
        today=today,
        id=experiment_id,
    )


def last_year(tx: Transaction, now: datetime) -> list[Row]:
    """Count the units that won a deal in the last year, by the segment that they were in a year ago."""
    return tx.rows(
        """
        WITH buyers AS (
            SELECT coalesce(l.org_id, -l.person_id) AS unit, min(won_at) < %(since)s AS had_bought,
                max(won_at) >= %(since)s AS has_won
            FROM deals JOIN leads l USING (person_id)
            WHERE won_at <= %(now)s AND l.status = 'present' GROUP BY 1
        )
        SELECT 'customers' AS segment, count(*) AS units, count(*) FILTER (WHERE has_won) AS winners
        FROM buyers WHERE had_bought
        UNION ALL
        SELECT 'cold',
            (SELECT count(DISTINCT coalesce(org_id, -person_id)) FROM leads WHERE status = 'present')
                - count(*) FILTER (WHERE had_bought),
            count(*) FILTER (WHERE NOT had_bought)
        FROM buyers
        """,
        since=now - YEAR,
        now=now,
    )
