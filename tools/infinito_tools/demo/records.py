"""Reads what nurture recorded during the demo."""

from datetime import datetime
from typing import NamedTuple

from infinito.nurture.rules.touch import TOUCH_TAG
from infinito.sending.channels import Channel
from infinito_tools.demo.shapes import Event, Sample, Timeline, Total
from infinito_tools.sandbox.host import Sandbox
from infinito_tools.sandbox.stand_ins import Message

_BY_CHANNEL = """
    count(*) FILTER (WHERE channel = 'email') AS email,
    count(*) FILTER (WHERE channel = 'whatsapp') AS whatsapp
"""
_SENDS = """
    SELECT t.person_id, t.channel, t.kind, t.writer, t.content_id, t.provider_message_id,
           l.name, l.organization
    FROM touches t JOIN leads l USING (person_id)
    WHERE t.state = 'sent' AND t.channel = %(channel)s AND t.provider_message_id IS NOT NULL
"""


class Send(NamedTuple):
    person_id: int
    message: Message


def nurture_messages(sandbox: Sandbox) -> list[Message]:
    """Return what leads got from nurture: no notice to an owner, and none of the wallet's e-mails."""
    return [m for m in sandbox.messages if m.channel != "email" or TOUCH_TAG in m.tags]


def latest_send(sandbox: Sandbox, channel: Channel, excluding: list[int]) -> Send | None:
    sql = _SENDS + "AND t.person_id <> ALL (%(excluding)s::bigint[]) ORDER BY t.claimed_at DESC, 1 LIMIT 1"
    rows = sandbox.rows(sql, channel=channel.value, excluding=excluding)
    return next((Send(row["person_id"], _message_of(sandbox, row)) for row in rows), None)


def sends_since(sandbox: Sandbox, since: datetime) -> list[Send]:
    rows = sandbox.rows(
        "SELECT person_id, provider_message_id FROM touches WHERE state = 'sent' AND claimed_at > %(since)s",
        since=since,
    )
    arrived = {message.provider_id: message for message in sandbox.messages}
    return [Send(row["person_id"], arrived[row["provider_message_id"]]) for row in rows]


def samples(sandbox: Sandbox) -> list[Sample]:
    """An early message of each channel and kind, as it arrived, varying the lead and the content."""
    found: list[Sample] = []
    people, contents = list[int](), list[int | None]()
    order = """
        AND t.kind = %(kind)s
        ORDER BY l.name = '', t.person_id = ANY (%(people)s::bigint[]),
                 t.content_id = ANY (%(contents)s::bigint[]), t.claimed_at, t.person_id
        LIMIT 1
    """
    for kind in ("nurture", "reactivation"):
        for channel in Channel:
            chosen = {"channel": channel.value, "kind": kind, "people": people, "contents": contents}
            for row in sandbox.rows(_SENDS + order, **chosen):
                message = _message_of(sandbox, row)
                found.append(Sample.model_validate({**row, "subject": message.subject, "text": message.text}))
                people.append(row["person_id"])
                contents.append(row["content_id"])
    return found


def timeline(sandbox: Sandbox, person_id: int) -> list[Event]:
    sql = "SELECT at, event, channel, reason, detail FROM timeline WHERE person_id = %(id)s ORDER BY id"
    return [Event.model_validate(row) for row in sandbox.rows(sql, id=person_id)]


def fullest_timeline(sandbox: Sandbox) -> Timeline | None:
    """Of the lead who had the most messages."""
    leads = sandbox.rows("""
        SELECT l.person_id, l.name, l.cluster FROM leads l JOIN touches t USING (person_id)
        GROUP BY l.person_id ORDER BY count(*) FILTER (WHERE t.state = 'sent') DESC, l.person_id LIMIT 1
    """)
    return next((Timeline(**lead, events=timeline(sandbox, lead["person_id"])) for lead in leads), None)


def clusters(sandbox: Sandbox) -> dict[int, int]:
    rows = sandbox.rows("SELECT cluster, count(*) FROM leads WHERE cluster IS NOT NULL GROUP BY cluster")
    return {row["cluster"]: row["count"] for row in rows}


def touch_totals(sandbox: Sandbox) -> list[Total]:
    sql = (
        "SELECT state, reason, "
        + _BY_CHANNEL
        + "FROM touches GROUP BY state, reason ORDER BY state <> 'sent', state, count(*) DESC, reason"
    )
    return [Total.model_validate(row) for row in sandbox.rows(sql)]


def without_touch(sandbox: Sandbox) -> list[Total]:
    sql = (
        "SELECT 'none' AS state, reason, "
        + _BY_CHANNEL
        + "FROM enrolments WHERE reason IS NOT NULL GROUP BY reason ORDER BY count(*) DESC, reason"
    )
    return [Total.model_validate(row) for row in sandbox.rows(sql)]


def writers(sandbox: Sandbox) -> dict[str, int]:
    rows = sandbox.rows("SELECT writer, count(*) FROM touches WHERE state = 'sent' GROUP BY writer")
    return {row["writer"]: row["count"] for row in rows}


def workload(sandbox: Sandbox) -> dict[str, float]:
    (row,) = sandbox.rows("""
        SELECT count(activity_id) AS booked, count(closed_at) AS closed, coalesce(sum(cost_usd), 0) AS usd
        FROM touches
    """)
    return row


def _message_of(sandbox: Sandbox, send: dict[str, object]) -> Message:
    return next(each for each in sandbox.messages if each.provider_id == send["provider_message_id"])
