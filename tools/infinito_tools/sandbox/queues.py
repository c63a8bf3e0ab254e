"""SQS in memory, on the sandbox's clock: batches, partial failures, redelivery and dead letters."""

import hashlib
import re
import threading
from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any
from uuid import uuid4

from functions.manifest import QUEUES, Function, Queue
from infinito.runtime.clock import Clock
from infinito.runtime.entry import Event
from infinito.runtime.queues import SQS_BATCH_LIMIT
from infinito_tools.sandbox.account import ACCOUNT_ID, REGION, AwsRefusal


@dataclass
class QueueMessage:
    queue: str
    body: str
    sent_at: datetime
    visible_at: datetime
    receives: int = 0
    id: str = field(default_factory=lambda: str(uuid4()))


def queue_url(name: str) -> str:
    return f"https://sqs.{REGION}.amazonaws.com/{ACCOUNT_ID}/{name}"


class Queues:
    def __init__(self, clock: Clock, queues: Iterable[Queue] = QUEUES) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self.declared = {queue.name: queue for queue in queues}
        self.visible: dict[str, deque[QueueMessage]] = {name: deque() for name in self.declared}
        self.hidden: list[QueueMessage] = []  # delayed, or failed and inside their visibility timeout
        self.dead_letters: list[QueueMessage] = []
        self.held: set[str] = set()

    def send(self, queue: str, body: str, delay_seconds: int = 0) -> QueueMessage:
        now = self._clock.now()
        message = QueueMessage(queue, body, now, now + timedelta(seconds=delay_seconds))
        with self._lock:
            (self.hidden if delay_seconds else self.visible[queue]).append(message)
        return message

    def send_message(self, params: Mapping[str, Any]) -> dict[str, Any]:
        name = params["QueueUrl"].rpartition("/")[2]
        if name not in self.declared or params["QueueUrl"] != queue_url(name):
            raise AwsRefusal("QueueDoesNotExist")
        message = self.send(name, params["MessageBody"], params.get("DelaySeconds", 0))
        return {"MessageId": message.id, "MD5OfMessageBody": _md5(message.body)}

    def send_message_batch(self, params: Mapping[str, Any]) -> dict[str, Any]:
        entries = params["Entries"]
        if not 1 <= len(entries) <= SQS_BATCH_LIMIT:
            raise AwsRefusal("TooManyEntriesInBatchRequest" if entries else "EmptyBatchRequest")
        if len({entry["Id"] for entry in entries}) < len(entries):
            raise AwsRefusal("BatchEntryIdsNotDistinct")
        if not all(re.fullmatch(r"[\w-]{1,80}", entry["Id"], re.ASCII) for entry in entries):
            raise AwsRefusal("InvalidBatchEntryId")
        return {"Successful": [{"Id": e["Id"], **self.send_message({**params, **e})} for e in entries]}

    def reveal(self) -> None:
        """Make visible the messages whose time has come."""
        now = self._clock.now()
        with self._lock:
            due = [message for message in self.hidden if message.visible_at <= now]
            self.hidden = [message for message in self.hidden if message.visible_at > now]
            for message in due:
                spent = message.receives >= self.declared[message.queue].max_receives
                (self.dead_letters if spent else self.visible[message.queue]).append(message)

    def hold(self, *queues: str) -> None:
        """Switch their consumers off: messages wait until `release`."""
        self.held |= set(queues)

    def release(self, *queues: str) -> None:
        self.held -= set(queues)

    def lose(self, queue: str) -> list[QueueMessage]:
        lost = list(self.visible[queue])
        self.visible[queue].clear()
        return lost

    def repeat(self, queue: str) -> None:
        """Every waiting message will be delivered twice."""
        self.visible[queue].extend([replace(message) for message in self.visible[queue]])

    def receive(self, queue: str) -> list[QueueMessage]:
        waiting = self.visible[queue]
        size = min(len(waiting), self.declared[queue].batch_size)
        batch = [waiting.popleft() for _ in range(size)]
        for message in batch:
            message.receives += 1
        return batch

    def finish(self, batch: list[QueueMessage], consumer: Function, result: object) -> None:
        """Keep what the consumer reported as failed. An exception or an unknown id fails the whole batch."""
        ids = {message.id for message in batch}
        reported = (result.get("batchItemFailures") or []) if isinstance(result, dict) else []
        failed = {item.get("itemIdentifier") for item in reported}
        if isinstance(result, Exception) or not failed <= ids:
            failed = ids
        with self._lock:
            for message in batch:
                if message.id in failed:
                    message.visible_at = self._clock.now() + timedelta(seconds=consumer.visibility_seconds)
                    self.hidden.append(message)

    def pending(self) -> list[QueueMessage]:
        return [*(message for waiting in self.visible.values() for message in waiting), *self.hidden]


def sqs_event(batch: list[QueueMessage]) -> Event:
    return {
        "Records": [
            {
                "messageId": message.id,
                "receiptHandle": f"{message.id}-{message.receives}",
                "body": message.body,
                "md5OfBody": _md5(message.body),
                "attributes": {
                    "ApproximateReceiveCount": str(message.receives),
                    "SentTimestamp": str(int(message.sent_at.timestamp() * 1000)),
                    "SenderId": ACCOUNT_ID,
                },
                "messageAttributes": {},
                "eventSource": "aws:sqs",
                "eventSourceARN": f"arn:aws:sqs:{REGION}:{ACCOUNT_ID}:{message.queue}",
                "awsRegion": REGION,
            }
            for message in batch
        ]
    }


def _md5(body: str) -> str:
    return hashlib.md5(body.encode(), usedforsecurity=False).hexdigest()
