"""Opt-outs that arrive while the database is down. A mail program asks only once, so they wait in S3.

S3 and not SQS, because a listing shows every one to every worker, also while another is applying it. A sender
applies them on each new connection, before it uses that: an outage ends every connection, so none is sent to.
"""

import hashlib
import json
from collections.abc import Callable
from dataclasses import asdict, dataclass

import psycopg2

from infinito.runtime import buckets
from infinito.runtime.logs import log
from infinito.runtime.rows import from_row


@dataclass(frozen=True, slots=True)
class QueuedOptOut:
    link: str  # a signed token, or with a `caller` the id in an unsigned link
    choice: str
    caller: str | None = None


def is_outage(error: Exception) -> bool:
    """Return whether the database failed to answer, as opposed to refusing a statement."""
    return isinstance(error, psycopg2.OperationalError) or (
        isinstance(error, psycopg2.Error) and not error.pgcode
    )


def enqueue(bucket: str, opt_out: QueuedOptOut) -> None:
    body = json.dumps(asdict(opt_out)).encode()
    buckets.add(bucket, hashlib.sha256(body).hexdigest(), body)
    log.warning("opt-out queued, since the database did not answer")


def apply_queued(bucket: str, apply: Callable[[QueuedOptOut], None]) -> None:
    """Apply each, and then remove it. Two workers may apply the same one, which changes nothing more."""
    for key in buckets.keys(bucket):
        if body := buckets.read(bucket, key):
            apply(from_row(QueuedOptOut, json.loads(body)))
            buckets.remove(bucket, key)
