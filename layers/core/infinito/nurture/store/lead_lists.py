"""The leads behind a figure or a search."""
# ruff: noqa: S608 - only constants are put into the statements

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from infinito.nurture.store.results import IS_AN_ANSWER, OPT_OUT_STANDS
from infinito.nurture.store.vitals import DUE, FAILING, IN_PILOT, LATE, OPT_OUT_OVERDUE, PUT_OFF, SENT, Moment
from infinito.runtime.database import Row, Transaction

_TOUCHES = "SELECT t.person_id FROM touches t WHERE t.channel = ANY(%(channels)s::text[]) AND"
# The bound on `claimed_at`, a day wide for any time zone, is there for its index.
_CLAIMED = f"""{_TOUCHES} t.claimed_at >= %(since)s::date - 1
    AND t.claimed_on BETWEEN %(since)s AND %(until)s AND"""
_SUPPRESSED = """
    SELECT person_id FROM suppressions s
    JOIN leads ON s.address_hash = email_hash OR s.address_hash = phone_hash
    WHERE s.lifted_at IS NULL AND s.channel = ANY(%(channels)s::text[]) AND s.reason IN
"""
_ENROLLED = "SELECT person_id FROM enrolments WHERE channel = ANY(%(channels)s::text[]) AND reason ="
_OUTBOX = "SELECT person_id FROM crm_outbox o"

# The ids of the leads in each state.
STATES = {
    "due": f"{_TOUCHES} {DUE}",
    "late": f"{_TOUCHES} {DUE} AND {LATE}",
    "put_off": f"{_TOUCHES} {DUE} AND {PUT_OFF}",
    "booked": f"""{_TOUCHES} t.next_look_at IS NOT NULL AND t.due_date > %(today)s AND {IN_PILOT}
        AND t.due_date BETWEEN %(since)s AND %(until)s""",
    "waiting": f"{_ENROLLED} 'waiting_for_slot'",
    "held": f"""{_ENROLLED} 'awaiting_decision' UNION ALL
        SELECT twin.person_id FROM leads held JOIN leads twin ON twin.person_id = held.person_id
            OR twin.email_hash = held.email_hash OR twin.phone_hash = held.phone_hash
        WHERE held.held_until > %(today)s AND twin.status = 'present'""",
    "sent": f"{_CLAIMED} {SENT}",
    "replied": "SELECT person_id FROM replies WHERE channel = ANY(%(channels)s::text[]) AND nature = 'human'",
    "interested": f"""{_CLAIMED} {SENT}
        AND t.id IN (SELECT touch_id FROM replies WHERE {IS_AN_ANSWER} AND intent = 'interested')""",
    "clicked": f"{_CLAIMED} {SENT} AND t.id IN (SELECT touch_id FROM clicks WHERE verdict = 'person')",
    "bounced": f"{_SUPPRESSED} ('hard_bounce', 'soft_bounces')",
    "opted_out": f"{_SUPPRESSED} ('opted_out', 'opt_out_held', 'complained')",
    "complained": f"{_SUPPRESSED} ('complained')",
    "crm_queued": _OUTBOX,
    "crm_failing": f"{_OUTBOX} WHERE {FAILING}",
    "opt_out_not_in_crm": f"{_OUTBOX} WHERE {OPT_OUT_OVERDUE}",
}
# With days, these ask what followed the messages of those days, as Results does.
_OF_DAYS = {
    "replied": f"""{_CLAIMED} {SENT} AND t.id IN (SELECT touch_id FROM replies WHERE {IS_AN_ANSWER})""",
    "bounced": f"{_CLAIMED} t.delivery = 'bounced'",
    "opted_out": f"{_CLAIMED} {SENT} AND {OPT_OUT_STANDS}",
    "complained": f"{_CLAIMED} t.delivery = 'complained'",
}
TAKE_DAYS = ("sent", "booked", "interested", "clicked", *_OF_DAYS)

_LIKE_ESCAPES = str.maketrans({"%": r"\%", "_": r"\_", "\\": "\\\\"})


@dataclass(frozen=True, kw_only=True)
class Search:
    """An id, a whole address, or words that are all in the name, company or addresses; and the filters."""

    person_id: int | None
    hashes: list[str]
    words: list[str]
    state: str | None
    channels: list[str]
    since: date | None
    until: date | None
    cluster: int | None
    owner: int | None


def find(
    tx: Transaction, moment: Moment, search: Search, *, offset: int, limit: int
) -> tuple[int, list[Row]]:
    """Return how many leads match, and a page of them: exact matches first, then by name."""
    states = STATES | _OF_DAYS if search.since or search.until else STATES
    in_state = f"AND person_id IN ({states[search.state]})" if search.state else ""
    days = {"since": search.since or date(2000, 1, 1), "until": search.until or date.max}
    words = [word.translate(_LIKE_ESCAPES) for word in search.words]
    rows = tx.rows(
        f"""
        WITH found AS (
            SELECT person_id, name, CASE
                WHEN %(phrase)s = '' THEN 0
                WHEN person_id = %(person_id)s THEN -2
                WHEN ARRAY[email_hash, phone_hash] && %(hashes)s::text[] THEN -1
                WHEN search_text || ' ' LIKE %(phrase)s || ' %%' THEN length(name)
                WHEN search_text || ' ' LIKE '%% ' || %(phrase)s || ' %%' THEN 10000
                ELSE 10001 END AS rank
            FROM leads
            WHERE status <> 'erased' {in_state}
                AND (%(cluster)s::int IS NULL OR coalesce(cluster, 0) = %(cluster)s)
                AND (%(owner)s::bigint IS NULL OR owner_id = %(owner)s)
                AND (search_text LIKE ALL(%(patterns)s::text[]) OR person_id = %(person_id)s
                    OR email_hash = ANY(%(hashes)s::text[]) OR phone_hash = ANY(%(hashes)s::text[]))
        )
        SELECT total, l.*, owners.name AS owner FROM (SELECT count(*) AS total FROM found) counted
        LEFT JOIN (SELECT * FROM found ORDER BY rank, name, person_id OFFSET %(offset)s LIMIT %(limit)s) page
            ON true
        LEFT JOIN leads l USING (person_id) LEFT JOIN owners ON owners.id = l.owner_id
        ORDER BY rank, page.name, page.person_id
        """,
        phrase=" ".join(words),
        patterns=[f"%{word}%" for word in words],
        offset=offset,
        limit=limit,
        **vars(moment) | vars(search) | days,
    )
    return rows[0]["total"], [row for row in rows if row["person_id"]]


def outlooks(tx: Transaction, person_ids: Sequence[int]) -> list[Row]:
    """Return each cadence's open touch, or why it has none."""
    return tx.rows(
        """
        SELECT e.person_id, e.channel, t.due_date, coalesce(t.reason, e.reason) AS reason FROM enrolments e
        LEFT JOIN touches t ON t.person_id = e.person_id AND t.channel = e.channel
            AND t.next_look_at IS NOT NULL
        WHERE e.person_id = ANY(%(ids)s::bigint[]) ORDER BY e.channel
        """,
        ids=list(person_ids),
    )


def owners(tx: Transaction) -> dict[int, str]:
    return tx.pairs("SELECT id, name FROM owners ORDER BY name")
