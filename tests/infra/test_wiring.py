import json
import re
from importlib import import_module

import pytest

from functions.manifest import FUNCTIONS, QUEUES, WAKE_UP
from infinito.runtime.settings import Settings
from tests.infra.templates import stack_of

each_function = pytest.mark.parametrize("function", FUNCTIONS, ids=lambda function: function.name)
each_service = pytest.mark.parametrize("service", ["nurture", "wallet"])


@each_function
def test_each_lambda_runs_as_the_manifest_says(lean, function):
    deployed = lean.function(function.name)
    assert deployed.stack == stack_of(function.service)
    assert (deployed["Runtime"], deployed["Architectures"]) == ("python3.13", ["arm64"])
    assert (deployed["Timeout"], deployed["MemorySize"]) == (function.timeout_seconds, function.memory_mb)
    assert len(deployed["Layers"]) == 2


@each_function
def test_each_environment_loads_as_settings_with_verified_tls(lean, function, monkeypatch):
    environment = lean.environment(function.name)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    settings = Settings.from_environment()
    assert {f"INFINITO_{name.upper()}" for name in settings.model_fields_set} == environment.keys()
    assert settings.database_root_cert == "/opt/rds-ca-bundle.pem"
    assert settings.queue_urls.keys() == set(function.produces)


def test_each_route_reaches_its_lambda_and_may_invoke_it(lean):
    api = lean.one("ApiGatewayV2::Api")
    routed = {}
    for route in lean.all("ApiGatewayV2::Route", ApiId=api.ref):
        integration = lean.at(route["Target"].removeprefix("integrations/"))
        assert integration["PayloadFormatVersion"] == "2.0"
        permissions = lean.all("Lambda::Permission", FunctionName=integration["IntegrationUri"])
        path = route["RouteKey"].split()[1]
        assert any(permission["SourceArn"].endswith(f"{api.ref}/*/*{path}") for permission in permissions)
        routed[route["RouteKey"]] = lean.at(integration["IntegrationUri"])["Handler"]
    assert routed == {route: f"functions.{f.name}.handler" for f in FUNCTIONS for route in f.routes}


def test_the_console_finds_the_wallet_at_its_own_url(lean):
    url = lean.environment("admin")["INFINITO_PUBLIC_URL"]
    assert url == f"https://{lean.one('ApiGatewayV2::Api').ref}.execute-api.sa-east-1.amazonaws.com"
    assert url == lean.outputs("InfinitoNurture")["ApiUrl"] == lean.outputs("InfinitoWallet")["ApiUrl"]


def test_a_custom_domain_becomes_the_public_url(standard):
    domain, mapping = standard.one("ApiGatewayV2::DomainName"), standard.one("ApiGatewayV2::ApiMapping")
    assert (mapping["DomainName"], mapping["Stage"]) == (domain.ref, standard.one("ApiGatewayV2::Stage").ref)
    assert standard.environment("dispatch")["INFINITO_PUBLIC_URL"] == f"https://{domain['DomainName']}"
    assert not standard.one("ApiGatewayV2::Api").get("DisableExecuteApiEndpoint")


def test_routes_are_throttled_and_logged_without_their_path_or_caller(lean):
    stage = lean.one("ApiGatewayV2::Stage", StageName="$default", AutoDeploy=True)
    assert stage["DefaultRouteSettings"] == {"ThrottlingBurstLimit": 20, "ThrottlingRateLimit": 20}
    logged = " ".join(json.loads(stage["AccessLogSettings"]["Format"]).values())
    assert "$context.routeKey" in logged
    assert not re.search("path|query|identity|header|message", logged, re.IGNORECASE)


def schedules_of(assembly, function, event):
    target = (assembly.function(function.name).attribute("Arn"), event)
    schedules = assembly.all("Scheduler::Schedule")
    return [s for s in schedules if (s["Target"]["Arn"], json.loads(s["Target"]["Input"])) == target]


def test_what_may_idle_for_weeks_is_woken_daily_even_with_the_workers_off(lean, restored):
    for function in (each for each in FUNCTIONS if each.routes or each.runs_on_deploy):
        (wake_up,) = schedules_of(restored if function.service == "wallet" else lean, function, WAKE_UP)
        assert (wake_up["State"], wake_up["ScheduleExpression"]) == ("ENABLED", "cron(0 7 ? * * *)")
        assert import_module(f"functions.{function.name}").handler(WAKE_UP, None) is None


@each_function
def test_schedules_fire_in_sao_paulo_and_are_not_replayed(lean, function):
    deployed = lean.function(function.name)
    schedules = schedules_of(lean, function, {})
    assert [s["ScheduleExpression"] for s in schedules] == (
        [function.schedule.cron] if function.schedule else []
    )
    for schedule in schedules:
        assert schedule["ScheduleExpressionTimezone"] == "America/Sao_Paulo"
        (statement,) = lean.at(schedule["Target"]["RoleArn"])["Policies"][0]["PolicyDocument"]["Statement"]
        assert (statement["Action"], statement["Resource"]) == (
            "lambda:InvokeFunction",
            deployed.attribute("Arn"),
        )
        assert lean.one("Lambda::EventInvokeConfig", FunctionName=deployed.ref)["MaximumRetryAttempts"] == 0


@pytest.mark.parametrize("queue", QUEUES, ids=lambda queue: queue.name)
def test_each_queue_feeds_its_consumer_and_has_somewhere_to_give_up(lean, queue):
    (consumer,) = (function for function in FUNCTIONS if queue.name in function.consumes)
    mappings = lean.all("Lambda::EventSourceMapping", FunctionName=lean.function(consumer.name).ref)
    (mapping,) = (m for m in mappings if f".Queues{queue.name.replace('_', '')}" in m["EventSourceArn"])
    assert mapping["FunctionResponseTypes"] == ["ReportBatchItemFailures"]
    assert (mapping["BatchSize"], mapping["ScalingConfig"]) == (queue.batch_size, {"MaximumConcurrency": 2})
    assert lean.allows(consumer.name, "sqs:ReceiveMessage", mapping["EventSourceArn"])

    deployed = lean.at(mapping["EventSourceArn"])
    assert deployed["VisibilityTimeout"] >= 6 * consumer.timeout_seconds
    dead_letters = lean.outputs(deployed.stack)["DeadLetterQueueArn"]
    receives = 100 if queue.receives_ses_events else 10
    assert deployed["RedrivePolicy"] == {"deadLetterTargetArn": dead_letters, "maxReceiveCount": receives}
    for producer in (function for function in FUNCTIONS if queue.name in function.produces):
        assert json.loads(lean.environment(producer.name)["INFINITO_QUEUE_URLS"])[queue.name] == deployed.ref


@pytest.mark.parametrize(("sender", "reader"), [("dispatch", "feedback"), ("wallet_send", "wallet_feedback")])
def test_ses_events_return_raw_to_the_service_that_sent(lean, sender, reader):
    name = lean.environment(sender)["INFINITO_SES_CONFIGURATION_SET"]
    events = lean.one("SES::ConfigurationSetEventDestination", ConfigurationSetName=name)["EventDestination"]
    assert set(events["MatchingEventTypes"]) == {"send", "delivery", "bounce", "complaint", "reject"}
    assert lean.at(name)["VdmOptions"] == {"DashboardOptions": {"EngagementMetrics": "DISABLED"}}
    subscription = lean.one("SNS::Subscription", TopicArn=events["SnsDestination"]["TopicARN"])
    mapping = lean.one("Lambda::EventSourceMapping", EventSourceArn=subscription["Endpoint"])
    assert subscription["RawMessageDelivery"] and mapping["FunctionName"] == lean.function(reader).ref


def test_the_sending_domain_is_verified_unless_it_already_is(standard, restored):
    assert standard.one("SES::EmailIdentity")["EmailIdentity"] == "construtora.com.br"
    assert {"DkimRecord1", "DkimRecord2", "DkimRecord3"} <= standard.outputs("InfinitoShared").keys()
    assert not restored.all("SES::EmailIdentity")
    assert restored.environment("wallet_send")["INFINITO_EMAIL_FROM"] == "comunidade@construtora.com.br"


def test_facts_go_to_a_bus_that_exists_and_is_archived(lean):
    bus = lean.at(lean.environment("wallet_routines")["INFINITO_EVENT_BUS"])
    assert lean.one("Events::Archive")["SourceArn"] == bus.attribute("Arn")


@each_service
def test_migrations_finish_before_any_lambda_gets_new_code(lean, service):
    trigger = lean.one("Custom::Trigger", stack_of(service))
    migrate = lean.at(lean.at(trigger["RerunsWith"])["FunctionName"])
    # A rollback must not invoke an old version, which has gone inactive.
    assert trigger["HandlerArn"] == f"{migrate.attribute('Arn')}:$LATEST"
    (policy,) = lean.at(lean.at(trigger["ServiceToken"])["Role"])["Policies"]
    assert policy["PolicyDocument"]["Statement"][0]["Resource"] == [f"{migrate.attribute('Arn')}:*"]
    assert (
        trigger["InvocationType"] == "RequestResponse" and int(trigger["Timeout"]) > 1000 * migrate["Timeout"]
    )
    for function in (function for function in FUNCTIONS if function.service == service):
        deployed = lean.function(function.name)
        assert deployed == migrate if function.runs_on_deploy else trigger.id in deployed.raw["DependsOn"]


def test_every_log_expires(lean, standard):
    for assembly, days in ((lean, 30), (standard, 90)):
        groups = [assembly.at(f["LoggingConfig"]["LogGroup"]) for f in assembly.all("Lambda::Function")]
        assert {group["RetentionInDays"] for group in groups + assembly.all("Logs::LogGroup")} == {days}
