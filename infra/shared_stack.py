"""What both services use and neither owns: the API's host, the sending domain and the alarm topic."""

from aws_cdk import CfnOutput, Stack
from aws_cdk import aws_iam as iam
from aws_cdk import aws_sns as sns
from aws_cdk import aws_sns_subscriptions as subscriptions
from aws_cdk import aws_ssm as ssm
from constructs import Construct

from infra.alarms import API_ERRORS, DATABASE_STORAGE, REPUTATION_RULES, Alarms
from infra.data_stack import DataStack
from infra.database import NAME_PARAMETER
from infra.email import EmailIdentity
from infra.ingress import Ingress
from infra.installation import Installation


class SharedStack(Stack):
    def __init__(self, scope: Construct, installation: Installation, data: DataStack) -> None:
        # Protected because a new API has a new host, and unsubscribe links already sent name the old one.
        super().__init__(
            scope,
            "InfinitoShared",
            description="infinito: API host, sending domain and alarm topic",
            termination_protection=True,
        )
        self.add_stack_dependency(data, "It reads the database's parameters")
        self.ingress = Ingress(self, "Ingress", installation=installation)
        if installation.create_email_identity:
            EmailIdentity(self, "EmailIdentity", domain=installation.email_domain)

        self.alarm_topic = sns.Topic(self, "AlarmTopic", display_name="infinito", enforce_ssl=True)
        self.alarm_topic.add_subscription(subscriptions.EmailSubscription(installation.alarm_email))
        # A topic with a policy of its own loses the default one, which is what lets alarms publish.
        self.alarm_topic.add_to_resource_policy(
            iam.PolicyStatement(
                principals=[iam.ServicePrincipal("cloudwatch.amazonaws.com")],
                actions=["sns:Publish"],
                resources=[self.alarm_topic.topic_arn],
                conditions={"StringEquals": {"aws:SourceAccount": self.account}},
            )
        )
        alarms = Alarms(self, prefix="infinito", topic=self.alarm_topic, runbook_url=installation.runbook_url)
        for rule in REPUTATION_RULES:
            alarms.add(rule, "AWS/SES")
        database = ssm.StringParameter.value_for_string_parameter(self, NAME_PARAMETER)
        alarms.add(DATABASE_STORAGE, "AWS/RDS", DBInstanceIdentifier=database)
        alarms.add(API_ERRORS, "AWS/ApiGateway", ApiId=self.ingress.api.api_id)

        CfnOutput(self, "EmailDomain", value=installation.email_domain)
        CfnOutput(self, "AlarmTopicArn", value=self.alarm_topic.topic_arn)
