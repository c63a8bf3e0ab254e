import json

import pytest

from functions.manifest import FUNCTIONS, NURTURE, WALLET
from infra.sizes import SIZES
from tests.infra.templates import stack_of

SHARED = {"InfinitoData", "InfinitoShared"}
# A renamed construct is a new resource: an empty database, a new signing key, or a new host for old links.
STATEFUL = {
    ("InfinitoData", "DatabaseInstanceAA8A5FDE"): "AWS::RDS::DBInstance",
    ("InfinitoData", "DatabaseAdminSecret9BA08F45"): "AWS::SecretsManager::Secret",
    ("InfinitoData", "NetworkVpc7FB7348F"): "AWS::EC2::VPC",
    ("InfinitoData", "DatabaseInstanceSubnetGroupDE121BB6"): "AWS::RDS::DBSubnetGroup",
    ("InfinitoShared", "IngressApiFA053807"): "AWS::ApiGatewayV2::Api",
    ("InfinitoShared", "EmailIdentityDomainEE0222A7"): "AWS::SES::EmailIdentity",
    ("InfinitoWallet", "FactsA5EA939F"): "AWS::Events::EventBus",
    ("InfinitoWallet", "FactsArchive8731D4C3"): "AWS::Events::Archive",
    **{
        (stack, secret): "AWS::SecretsManager::Secret"
        for stack in ("InfinitoNurtureSecrets", "InfinitoWalletSecrets")
        for secret in ("DatabaseB269D8BB", "Signing608E83C0", "Providers00248E55", "FirstKeys84E65945")
    },
}


def handlers(assembly):
    return {f["Handler"] for f in assembly.all("Lambda::Function") if f["Runtime"].startswith("python")}


def test_each_service_synthesizes_without_the_other(standard, restored):
    assert standard.templates.keys() == SHARED | {"InfinitoNurture", "InfinitoNurtureSecrets"}
    assert handlers(standard) == {f"functions.{function.name}.handler" for function in NURTURE}
    assert restored.templates.keys() == SHARED | {"InfinitoWallet", "InfinitoWalletSecrets"}
    assert handlers(restored) == {f"functions.{function.name}.handler" for function in WALLET}


def test_no_choice_of_size_service_or_domain_withdraws_a_shared_export(lean, standard, restored):
    exports = [
        {name: value for name, value in assembly.exports.items() if value[0] in SHARED}
        for assembly in (lean, standard, restored)
    ]
    assert exports[0] == exports[1] == exports[2] != {}


def test_stateful_resources_keep_their_logical_ids(lean, standard, restored):
    for assembly in (lean, standard, restored):
        found = {(r.stack, r.id): r.type for r in assembly.resources if r.type in STATEFUL.values()}
        assert found.items() <= STATEFUL.items()
        assert assembly is not lean or found == STATEFUL


def test_data_and_secrets_are_retained_in_protected_stacks(lean):
    for resource in lean.all("RDS::DBInstance") + lean.all("SecretsManager::Secret"):
        assert resource.raw["UpdateReplacePolicy"] == "Retain"
        assert resource.raw["DeletionPolicy"] in ("Retain", "RetainExceptOnCreate")
        assert lean.manifest[resource.stack]["properties"]["terminationProtection"]


def test_a_deploy_never_rewrites_a_signing_key_or_a_filled_secret(lean, standard):
    """CloudFormation writes a new value when these properties change, so they must never change."""
    generator = {
        "ExcludePunctuation": True,
        "GenerateStringKey": "key",
        "PasswordLength": 40,
        "SecretStringTemplate": "{}",
    }
    for assembly, name in ((lean, "dispatch"), (lean, "wallet_send"), (standard, "dispatch")):
        signing = assembly.at(assembly.environment(name)["INFINITO_SIGNING_SECRET"])
        assert signing["GenerateSecretString"] == generator
        outputs = assembly.outputs(assembly.function(name).stack)
        assert outputs["ProvidersSecretArn"] == assembly.environment(name)["INFINITO_PROVIDERS_SECRET"]
        for output in ("ProvidersSecretArn", "FirstKeysSecretArn"):
            assert assembly.at(outputs[output])["SecretString"] == "{}"
        assert not assembly.all("SecretsManager::RotationSchedule")


@pytest.mark.parametrize(("name", "reason"), [("lean", "example addresses"), ("restored", "CA bundle")])
def test_cloudformation_refuses_example_and_incomplete_templates(request, name, reason):
    for template in request.getfixturevalue(name).templates.values():
        (assertion,) = template["Rules"]["RefuseDeploy"]["Assertions"]
        parameter, wanted = assertion["Assert"]["Fn::Equals"]
        assert wanted not in template["Parameters"][parameter["Ref"]]["AllowedValues"]
        assert reason in assertion["AssertDescription"]


def test_complete_templates_with_real_addresses_are_not_refused(standard):
    assert all(
        template["Rules"].keys() == {"CheckBootstrapVersion"} for template in standard.templates.values()
    )


def test_a_stack_deploys_after_the_one_whose_parameters_it_reads(lean):
    written = {parameter["Name"] for parameter in lean.all("SSM::Parameter", "InfinitoData")}
    for stack in lean.templates.keys() - {"InfinitoData"}:
        defaults = {parameter["Default"] for parameter in lean.templates[stack]["Parameters"].values()}
        read = {default for default in defaults if default.startswith("/infinito/")}
        assert read and read <= written
        assert "InfinitoData" in lean.manifest[stack]["dependencies"]


def test_the_database_is_private_encrypted_and_backed_up(lean, standard, restored):
    for assembly, backup_days in ((lean, 7), (standard, 14)):
        database = assembly.one("RDS::DBInstance")
        assert database["StorageEncrypted"] and database["DeletionProtection"]
        assert (database["PubliclyAccessible"], database["BackupRetentionPeriod"]) == (False, backup_days)
        assert assembly.at(database["DBParameterGroupName"])["Parameters"]["rds.force_ssl"] == "1"
        (group,) = database["VPCSecurityGroups"]
        way_in = assembly.one("EC2::SecurityGroupIngress", GroupId=group)
        assert [way_in["SourceSecurityGroupId"]] == assembly.function("admin")["VpcConfig"][
            "SecurityGroupIds"
        ]
        assert (way_in["FromPort"], way_in["ToPort"]) == (5432, 5432)
        assert not any(group.get("SecurityGroupIngress") for group in assembly.all("EC2::SecurityGroup"))
    assert restored.one("RDS::DBInstance")["BackupRetentionPeriod"] == 1


@pytest.mark.parametrize("service", ["nurture", "wallet"])
def test_each_service_has_its_own_database_and_role(lean, service):
    secret = lean.at(lean.outputs(stack_of(service))["DatabaseSecretArn"])["GenerateSecretString"]
    assert secret["GenerateStringKey"] == "password"
    assert json.loads(secret["SecretStringTemplate"]) == {
        "host": "<parameter /infinito/database/host>",
        "port": 5432,
        "dbname": service,
        "username": service,
    }


def way_out(assembly, subnet):
    table = assembly.one("EC2::SubnetRouteTableAssociation", SubnetId=subnet)["RouteTableId"]
    route = assembly.one("EC2::Route", RouteTableId=table, DestinationCidrBlock="0.0.0.0/0")
    return assembly.at(route.get("InstanceId") or route.get("NatGatewayId") or route["GatewayId"])


def test_lean_has_no_standby_and_its_lambdas_share_a_zone_with_a_nat_instance(lean):
    (subnet,) = lean.function("dispatch")["VpcConfig"]["SubnetIds"]
    nat, database = way_out(lean, subnet), lean.one("RDS::DBInstance")
    assert (nat["InstanceType"], nat["SourceDestCheck"]) == ("t4g.nano", False)
    assert f"--resource {nat.id}" in nat["UserData"]["Fn::Base64"] and "CreationPolicy" in nat.raw
    assert nat["AvailabilityZone"] == lean.at(subnet)["AvailabilityZone"]
    assert not database["MultiAZ"] and not lean.all("EC2::NatGateway")


def test_standard_has_a_gateway_in_each_zone_and_a_standby(standard):
    gateways = {way_out(standard, s).id for s in standard.function("dispatch")["VpcConfig"]["SubnetIds"]}
    assert gateways == {gateway.id for gateway in standard.all("EC2::NatGateway")} and len(gateways) == 2
    assert standard.one("RDS::DBInstance")["MultiAZ"] and not standard.all("EC2::Instance")


def test_https_leaves_the_vpc_so_the_console_reaches_the_wallet(lean, standard):
    everything = [("-1", "0.0.0.0/0")]

    def egress(assembly, group):
        return [(rule["IpProtocol"], rule["CidrIp"]) for rule in assembly.at(group)["SecurityGroupEgress"]]

    for assembly in (standard, lean):
        network = assembly.function("admin")["VpcConfig"]
        (lambdas,) = network["SecurityGroupIds"]
        assert egress(assembly, lambdas) == everything
        for nat in (way_out(assembly, subnet) for subnet in network["SubnetIds"]):
            assert assembly.at(nat["SubnetId"])["MapPublicIpOnLaunch"]
            assert way_out(assembly, nat["SubnetId"]).type == "AWS::EC2::InternetGateway"

    (group,) = lean.one("EC2::Instance")["SecurityGroupIds"]
    way_in = lean.one("EC2::SecurityGroupIngress", GroupId=group, SourceSecurityGroupId=lambdas)
    assert way_in["FromPort"] <= 443 <= way_in["ToPort"] and egress(lean, group) == everything


def test_a_change_of_size_edits_the_routes_in_place(lean, standard):
    assert {route.id for route in lean.all("EC2::Route")} == {
        route.id for route in standard.all("EC2::Route")
    }


def test_a_change_of_size_alters_only_what_rds_changes_in_place(lean, standard):
    small, large = (assembly.one("RDS::DBInstance").properties for assembly in (lean, standard))
    differing = {name for name in small | large if small.get(name) != large.get(name)}
    assert differing == {"BackupRetentionPeriod", "DBInstanceClass", "MultiAZ"}


def test_nothing_is_reserved_by_default_so_a_quota_of_ten_deploys(lean):
    assert not any("ReservedConcurrentExecutions" in f.properties for f in lean.all("Lambda::Function"))


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_the_connections_of_every_lambda_fit_the_instance(size):
    kept_by_rds, second_connections_of_migrations = 10, 2
    needed = sum(size.concurrency(f) for f in FUNCTIONS if f.uses_database) + second_connections_of_migrations
    assert needed <= size.max_connections - kept_by_rds


def test_reserving_concurrency_caps_each_lambda_at_its_share(standard):
    for function in NURTURE:
        reserved = standard.function(function.name)["ReservedConcurrentExecutions"]
        assert reserved == SIZES["standard"].concurrency(function) > 0


def test_idle_connections_are_closed_but_never_under_a_running_lambda(lean):
    idle_ms = int(lean.one("RDS::DBParameterGroup")["Parameters"]["idle_session_timeout"])
    assert idle_ms > 1000 * max(function.timeout_seconds for function in FUNCTIONS)


def test_a_restore_replaces_the_instance_and_reruns_the_migration(restored):
    database = restored.one("RDS::DBInstance")
    assert database["DBSnapshotIdentifier"] == "before-upgrade"
    assert not database.properties.keys() & {
        "MasterUsername",
        "StorageEncrypted",
        "DBInstanceIdentifier",
        "EngineVersion",
    }
    assert not any(database.id in str(value) for _, value in restored.exports.values())

    parameter = restored.one("SSM::Parameter", Value=database.attribute("DbiResourceId"))
    instance_id = f"<parameter {parameter['Name']}>"
    assert restored.environment("wallet_migrate")["INFINITO_DATABASE_INSTANCE_ID"] == instance_id
    assert restored.at(restored.one("Custom::Trigger")["RerunsWith"])["Description"] == instance_id
    assert all(instance_id in restored.function(function.name)["Description"] for function in WALLET)


def test_workers_can_be_switched_off(lean, restored):
    for assembly, enabled, state in ((lean, True, "ENABLED"), (restored, False, "DISABLED")):
        assert {mapping["Enabled"] for mapping in assembly.all("Lambda::EventSourceMapping")} == {enabled}
        ticks = [each for each in assembly.all("Scheduler::Schedule") if each["Target"]["Input"] == "{}"]
        assert {schedule["State"] for schedule in ticks} == {state}
