"""A service's queues, and the dead-letter queue that they share."""

from aws_cdk import Duration
from aws_cdk import aws_sqs as sqs
from constructs import Construct

from functions.manifest import FUNCTIONS, QUEUES, Service


class Queues(Construct):
    def __init__(self, scope: Construct, construct_id: str, *, service: Service) -> None:
        super().__init__(scope, construct_id)
        # One for the service, so one alarm; a redrive returns each message to the queue that it came from.
        self.dead_letters = self._queue("DeadLetters", retention_days=14)
        redrives = {
            queue.name: sqs.DeadLetterQueue(queue=self.dead_letters, max_receive_count=queue.max_receives)
            for queue in QUEUES
        }
        self.by_name = {
            name: self._queue(
                name, retention_days=4, hidden_for=function.visibility_seconds, redrive=redrives[name]
            )
            for function in FUNCTIONS
            if function.service == service
            for name in function.consumes
        }
        self.for_ses_events = [
            self.by_name[queue.name]
            for queue in QUEUES
            if queue.service == service and queue.receives_ses_events
        ]

    def _queue(
        self,
        name: str,
        *,
        retention_days: int,
        hidden_for: int = 30,
        redrive: sqs.DeadLetterQueue | None = None,
    ) -> sqs.Queue:
        return sqs.Queue(
            self,
            name,
            encryption=sqs.QueueEncryption.SQS_MANAGED,
            enforce_ssl=True,
            retention_period=Duration.days(retention_days),
            visibility_timeout=Duration.seconds(hidden_for),
            dead_letter_queue=redrive,
        )
