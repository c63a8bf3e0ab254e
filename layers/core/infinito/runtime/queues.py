"""SQS as a carrier of hints. Postgres holds the work, so a hint may be lost, late or repeated."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol

from botocore.exceptions import BotoCoreError, ClientError

from infinito.runtime.aws import aws_client
from infinito.runtime.logs import log, log_failure

SQS_BATCH_LIMIT = 10


class Queues(Protocol):
    def hint(self, queue: str, ids: Iterable[object]) -> None:
        """Tell a queue's consumer to look at these rows. Call it after the commit."""


class SqsQueues:
    def __init__(self, urls: Mapping[str, str]) -> None:
        self._urls = urls

    def hint(self, queue: str, ids: Iterable[object]) -> None:
        entries = [{"Id": str(n), "MessageBody": json.dumps({"id": str(id_)})} for n, id_ in enumerate(ids)]
        for start in range(0, len(entries), SQS_BATCH_LIMIT):
            try:
                answer = aws_client("sqs").send_message_batch(
                    QueueUrl=self._urls[queue], Entries=entries[start : start + SQS_BATCH_LIMIT]
                )
            except (BotoCoreError, ClientError) as error:
                # The next tick finds the same rows and hints again.
                log_failure("hints not sent", error, queue=queue)
                return
            if answer.get("Failed"):
                log.warning("hints refused", extra={"queue": queue, "count": len(answer["Failed"])})


def came_from(event: Mapping[str, Any], queue_url: str) -> bool:
    """Tell whether a batch came from this queue, whose name ends both its ARN and its URL."""
    return bool(event["Records"][0]["eventSourceARN"].rpartition(":")[2] == queue_url.rpartition("/")[2])


def process_bodies(event: Mapping[str, Any], process: Callable[[str], object]) -> dict[str, Any]:
    """Run `process` on each record's body, and report the ones that failed so that only they return.

    Powertools' batch processor would do, but it raises with each error's text, which may quote a lead.
    """
    failures = []
    for record in event["Records"]:
        try:
            process(record["body"])
        except Exception as error:
            log_failure("queue message failed", error, message_id=record["messageId"])
            failures.append({"itemIdentifier": record["messageId"]})
    return {"batchItemFailures": failures}


def process_hints(event: Mapping[str, Any], process: Callable[[str], object]) -> dict[str, Any]:
    """Run `process_bodies` on a queue of hints: `process` receives the id."""
    return process_bodies(event, lambda body: process(json.loads(body)["id"]))
