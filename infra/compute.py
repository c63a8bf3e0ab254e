"""One Lambda of the manifest, with its role, its log and whatever triggers it."""

import json
import re
from dataclasses import dataclass
from functools import cached_property

from aws_cdk import Duration
from aws_cdk import aws_apigatewayv2 as gateway
from aws_cdk import aws_apigatewayv2_integrations as integrations
from aws_cdk import aws_ec2 as ec2
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_scheduler as scheduler
from constructs import Construct

from functions.manifest import QUEUES, TIME_ZONE, WAKE_UP, Function, Resources, Schedule, settings_for
from infra.assets import LAMBDA
from infra.installation import Installation
from infra.logs import log_group
from infra.network import Network
from infra.permissions import role_for
from infra.queues import Queues
from infra.sizes import QUEUE_CONCURRENCY
from infra.waivers import waive

RUNTIME = lambda_.Runtime(f"python{LAMBDA.python}", lambda_.RuntimeFamily.PYTHON)
TICK_SECONDS = 300
WAKE_UP_CRON = "cron(0 7 ? * * *)"


@dataclass(frozen=True)
class Surroundings:
    """What the Lambdas of one service have in common."""

    installation: Installation
    network: Network
    api: gateway.HttpApi
    queues: Queues
    resources: Resources
    code: lambda_.Code
    layers: list[lambda_.ILayerVersion]


class Compute(Construct):
    def __init__(self, scope: Construct, function: Function, surroundings: Surroundings) -> None:
        super().__init__(scope, function.name)
        installation, network, resources = (
            surroundings.installation,
            surroundings.network,
            surroundings.resources,
        )
        self.spec = function
        self.log = log_group(self, "Log", installation.size)
        queue_arns = {name: queue.queue_arn for name, queue in surroundings.queues.by_name.items()}
        self.function = lambda_.Function(
            self,
            "Function",
            # Naming the instance makes a restore retire the warm copies that are connected to the old one.
            description=f"{function.description} ({resources.database_instance_id})",
            current_version_options=lambda_.VersionOptions(description=resources.database_instance_id),
            runtime=RUNTIME,
            architecture=lambda_.Architecture.ARM_64,
            code=surroundings.code,
            layers=surroundings.layers,
            handler=f"functions.{function.name}.handler",
            environment={
                f"INFINITO_{name.upper()}": value for name, value in settings_for(function, resources).items()
            },
            timeout=Duration.seconds(function.timeout_seconds),
            memory_size=function.memory_mb,
            reserved_concurrent_executions=(
                installation.size.concurrency(function) if installation.reserve_concurrency else None
            ),
            role=role_for(self, function, resources, queue_arns, self.log).without_policy_updates(),
            log_group=self.log,
            vpc=network.vpc,
            vpc_subnets=ec2.SubnetSelection(subnets=network.lambda_subnets),
            security_groups=[network.lambdas],
        )
        waive(self.function, "L1", "The layer's wheels and bytecode are built for this runtime.")
        self._serve_routes(surroundings.api)
        self._consume_queues(surroundings.queues, enabled=installation.workers)
        if function.schedule:
            self._run_on(function.schedule, enabled=installation.workers)
        if function.routes or function.runs_on_deploy:
            # A Lambda in a VPC goes inactive after 14 idle days and fails its next call, which may be an
            # opt-out. Routes are served while the workers are off, so this schedule never is.
            self._schedule("WakeUp", WAKE_UP_CRON, WAKE_UP, enabled=True)

    def _serve_routes(self, api: gateway.HttpApi) -> None:
        for route_key in self.spec.routes:
            method, path = route_key.split(" ")
            route = gateway.HttpRoute(
                self,
                re.sub(r"\W+", "-", route_key).strip("-"),
                http_api=api,
                route_key=gateway.HttpRouteKey.with_(path, gateway.HttpMethod[method]),
                integration=integrations.HttpLambdaIntegration("Lambda", self.function),
            )
            waive(route, "APIG4", "The handler checks its own key, secret or signed token.")

    def _consume_queues(self, queues: Queues, *, enabled: bool) -> None:
        for queue in QUEUES:
            if queue.name in self.spec.consumes:
                self.function.add_event_source_mapping(
                    queue.name,
                    event_source_arn=queues.by_name[queue.name].queue_arn,
                    batch_size=queue.batch_size,
                    max_concurrency=QUEUE_CONCURRENCY,
                    report_batch_item_failures=True,
                    enabled=enabled,
                )

    def _run_on(self, schedule: Schedule, *, enabled: bool) -> None:
        # A failed or stale tick is not repeated: the next one finds the same work.
        self.function.configure_async_invoke(retry_attempts=0, max_event_age=Duration.seconds(TICK_SECONDS))
        self._schedule("Schedule", schedule.cron, {}, enabled=enabled)

    @cached_property
    def _scheduler_role(self) -> iam.Role:
        invoke = iam.PolicyStatement(
            actions=["lambda:InvokeFunction"], resources=[self.function.function_arn]
        )
        return iam.Role(
            self,
            "SchedulerRole",
            assumed_by=iam.ServicePrincipal("scheduler.amazonaws.com"),
            inline_policies={"invoke": iam.PolicyDocument(statements=[invoke])},
        )

    def _schedule(self, name: str, cron: str, event: object, *, enabled: bool) -> None:
        scheduler.CfnSchedule(
            self,
            name,
            schedule_expression=cron,
            schedule_expression_timezone=TIME_ZONE,
            flexible_time_window=scheduler.CfnSchedule.FlexibleTimeWindowProperty(mode="OFF"),
            state="ENABLED" if enabled else "DISABLED",
            target=scheduler.CfnSchedule.TargetProperty(
                arn=self.function.function_arn,
                role_arn=self._scheduler_role.role_arn,
                input=json.dumps(event),
                retry_policy=scheduler.CfnSchedule.RetryPolicyProperty(
                    maximum_event_age_in_seconds=TICK_SECONDS, maximum_retry_attempts=2
                ),
            ),
        )
