"""The SES identity that the services share, and each service's configuration set with its events."""

from aws_cdk import CfnOutput, RemovalPolicy, Stack
from aws_cdk import aws_ses as ses
from aws_cdk import aws_sns as sns
from aws_cdk import aws_sns_subscriptions as subscriptions
from constructs import Construct

from infra.queues import Queues

# Opens and clicks are left out: they would add a pixel and rewrite the links.
_EVENTS = [
    ses.EmailSendingEvent.SEND,
    ses.EmailSendingEvent.DELIVERY,
    ses.EmailSendingEvent.BOUNCE,
    ses.EmailSendingEvent.COMPLAINT,
    ses.EmailSendingEvent.REJECT,
]


class EmailIdentity(Construct):
    def __init__(self, scope: Construct, construct_id: str, *, domain: str) -> None:
        super().__init__(scope, construct_id)
        identity = ses.EmailIdentity(self, "Domain", identity=ses.Identity.domain(domain))
        # Other systems in the account may have come to send through it.
        identity.apply_removal_policy(RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE)
        for number, record in enumerate(identity.dkim_records, start=1):
            CfnOutput(Stack.of(self), f"DkimRecord{number}", value=f"{record.name} CNAME {record.value}")


class EmailEvents(Construct):
    def __init__(self, scope: Construct, construct_id: str, *, queues: Queues) -> None:
        super().__init__(scope, construct_id)
        # Left to the account's setting, engagement tracking would add the pixel and rewrite the links too.
        self.configuration_set = ses.ConfigurationSet(
            self, "ConfigurationSet", vdm_options=ses.VdmOptions(engagement_metrics=False)
        )
        topic = sns.Topic(self, "Topic", enforce_ssl=True)
        self.configuration_set.add_event_destination(
            "Events", destination=ses.EventDestination.sns_topic(topic), events=_EVENTS
        )
        for queue in queues.for_ses_events:
            topic.add_subscription(
                subscriptions.SqsSubscription(
                    queue, raw_message_delivery=True, dead_letter_queue=queues.dead_letters
                )
            )
