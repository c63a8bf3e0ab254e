"""Receiving e-mail replies: SES puts each in a bucket, and tells a queue through a topic."""

from aws_cdk import CfnOutput, RemovalPolicy, Stack
from aws_cdk import aws_cloudwatch as cloudwatch
from aws_cdk import aws_iam as iam
from aws_cdk import aws_s3 as s3
from aws_cdk import aws_ses as ses
from aws_cdk import aws_ses_actions as actions
from aws_cdk import aws_sns as sns
from aws_cdk import aws_sns_subscriptions as subscriptions
from constructs import Construct

from infra.alarms import Alarms, Rule
from infra.queues import Queues

MAIL_NOT_STORED = Rule(
    "mail-not-stored",
    "SES could not store or announce a received e-mail.",
    "PublishFailure",
    statistic="Sum",
    when_missing=cloudwatch.TreatMissingData.NOT_BREACHING,
)


class Receiving(Construct):
    """It never activates a rule set: an account has one active set, and ours would displace it."""

    def __init__(
        self,
        scope: Construct,
        *,
        domain: str,
        rule_set_name: str | None,
        bucket: s3.IBucket,
        queues: Queues,
        alarms: Alarms,
    ) -> None:
        super().__init__(scope, "Receiving")
        stack = Stack.of(self)
        topic = sns.Topic(self, "Topic", enforce_ssl=True)
        allowed = topic.add_to_resource_policy(
            iam.PolicyStatement(
                principals=[iam.ServicePrincipal("ses.amazonaws.com")],
                actions=["sns:Publish"],
                resources=[topic.topic_arn],
                conditions={"StringEquals": {"aws:SourceAccount": stack.account}},
            )
        )
        topic.add_subscription(
            subscriptions.SqsSubscription(
                queues.by_name["received_mail"],
                raw_message_delivery=True,
                dead_letter_queue=queues.dead_letters,
            )
        )
        rule_set = self._rule_set(rule_set_name)
        rule = rule_set.add_rule(
            "Replies",
            recipients=[domain],
            scan_enabled=True,
            actions=[actions.S3(bucket=bucket, topic=topic)],
        )
        assert allowed.policy_dependable is not None
        rule.node.add_dependency(allowed.policy_dependable)  # SES tests the topic as it creates the rule
        alarms.add(MAIL_NOT_STORED, "AWS/SES", RuleName=rule.receipt_rule_name)
        outputs = {
            "ReplyDomain": domain,
            "ReplyMxRecord": f"{domain} MX 10 inbound-smtp.{stack.region}.amazonaws.com",
            "ReplyRuleSet": rule_set.receipt_rule_set_name,
            "ReplyRule": rule.receipt_rule_name,
        }
        for name, value in outputs.items():
            CfnOutput(stack, name, value=value)

    def _rule_set(self, name: str | None) -> ses.IReceiptRuleSet:
        if name:
            return ses.ReceiptRuleSet.from_receipt_rule_set_name(self, "ExistingRuleSet", name)
        own = ses.ReceiptRuleSet(self, "RuleSet")
        own.apply_removal_policy(RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE)  # an active set cannot be deleted
        return own
