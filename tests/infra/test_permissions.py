import pytest

from functions.manifest import FUNCTIONS
from tests.infra.templates import as_list, bus_arn, ses_arn

each_function = pytest.mark.parametrize("function", FUNCTIONS, ids=lambda function: function.name)


def allowed_to(assembly, action, resource, context=None):
    return {f.name for f in FUNCTIONS if assembly.allows(f.name, action, resource, context)}


@each_function
def test_a_lambda_reaches_only_the_secrets_and_queues_in_its_environment(lean, function):
    environment = lean.environment(function.name)
    written = environment.get("INFINITO_FIRST_KEYS_SECRET")
    for secret in (secret.ref for secret in lean.all("SecretsManager::Secret")):
        reads = secret in environment.values() and secret != written
        assert lean.allows(function.name, "secretsmanager:GetSecretValue", secret) == reads
        assert lean.allows(function.name, "secretsmanager:PutSecretValue", secret) == (secret == written)
    for queue in lean.all("SQS::Queue"):
        sends = queue.ref in environment.get("INFINITO_QUEUE_URLS", "")
        assert lean.allows(function.name, "sqs:SendMessage", queue.attribute("Arn")) == sends


@each_function
def test_no_role_names_a_resource_of_the_other_service_or_a_wildcard_action(lean, function):
    other = "InfinitoWallet" if function.service == "nurture" else "InfinitoNurture"
    statements = lean.statements(function.name)
    assert other not in str(statements)
    assert not any("*" in action for statement in statements for action in as_list(statement["Action"]))


def test_only_the_migrations_read_the_master_password(lean):
    master = lean.one("SecretsManager::SecretTargetAttachment", TargetId=lean.one("RDS::DBInstance").ref)
    assert allowed_to(lean, "secretsmanager:GetSecretValue", master["SecretId"]) == {
        "migrate",
        "wallet_migrate",
    }


@pytest.mark.parametrize("action", ["ses:SendEmail", "ses:SendRawEmail"])
def test_email_goes_out_only_from_our_domain_and_through_the_services_own_set(lean, action):
    identity = ses_arn("identity", "example.com")
    ours, theirs = ({"ses:FromAddress": f"{name}@example.com"} for name in ("conteudo", "diretoria"))
    senders = [function for function in FUNCTIONS if function.sends_email]
    assert allowed_to(lean, action, identity, ours) == {function.name for function in senders}
    as_an_owner = {function.name for function in senders if function.service == "nurture"}
    assert allowed_to(lean, action, identity, theirs) == as_an_owner
    assert not allowed_to(lean, action, identity, {"ses:FromAddress": "conteudo@example.org"})
    for sender in senders:
        its_set = ses_arn(
            "configuration-set", lean.environment(sender.name)["INFINITO_SES_CONFIGURATION_SET"]
        )
        expected = {function.name for function in senders if function.service == sender.service}
        assert allowed_to(lean, action, its_set, ours) == expected


def test_only_the_relay_publishes_facts(lean):
    assert allowed_to(lean, "events:PutEvents", bus_arn(lean.one("Events::EventBus").ref)) == {
        "wallet_routines"
    }
    assert not allowed_to(lean, "events:PutEvents", bus_arn("default"))


def test_lambda_may_attach_to_the_network_but_our_code_may_not(lean):
    by_the_service = {"lambda:SourceFunctionArn": None}
    assert len(allowed_to(lean, "ec2:CreateNetworkInterface", "any", by_the_service)) == len(FUNCTIONS)
    assert not allowed_to(lean, "ec2:CreateNetworkInterface", "any")
