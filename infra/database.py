"""The one Postgres instance. Each service's migration Lambda creates its own database and role in it."""

from aws_cdk import Duration, RemovalPolicy
from aws_cdk import aws_ec2 as ec2
from aws_cdk import aws_rds as rds
from aws_cdk import aws_ssm as ssm
from constructs import Construct

from infra.installation import Installation
from infra.network import Network
from infra.secrets import generated_secret
from infra.waivers import waive

PORT = 5432

# A restore changes these, and CloudFormation refuses to change an export that is in use.
HOST_PARAMETER = "/infinito/database/host"
NAME_PARAMETER = "/infinito/database/name"
RESOURCE_ID_PARAMETER = "/infinito/database/resource-id"

_POSTGRES_SETTINGS = {
    "rds.force_ssl": "1",
    # Frees the connections of frozen Lambdas. It outlasts the longest timeout, so no running one is cut.
    "idle_session_timeout": "660000",
    # A failing statement and its detail quote leads' data.
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
}


class Database(Construct):
    def __init__(self, scope: Construct, construct_id: str, *, network: Network, installation: Installation):
        super().__init__(scope, construct_id)
        size = installation.size
        self.admin_secret = generated_secret(
            self, "AdminSecret", "The master user of the database", "password", username="infinito_admin"
        )
        instance = rds.DatabaseInstance(
            self,
            "Instance",
            engine=rds.DatabaseInstanceEngine.postgres(version=rds.PostgresEngineVersion.VER_17),
            instance_type=ec2.InstanceType(size.database_class),
            credentials=rds.Credentials.from_secret(self.admin_secret, "infinito_admin"),
            parameters=_POSTGRES_SETTINGS,
            vpc=network.vpc,
            vpc_subnets=ec2.SubnetSelection(subnet_type=ec2.SubnetType.PRIVATE_ISOLATED),
            publicly_accessible=False,
            # No zone is named: CloudFormation answers a newly named one with a new, empty instance.
            multi_az=size.highly_available,
            storage_type=rds.StorageType.GP3,
            allocated_storage=20,
            max_allocated_storage=100,
            storage_encrypted=True,
            backup_retention=Duration.days(installation.backup_days),
            delete_automated_backups=False,
            # In UTC: the small hours in São Paulo, when nothing is sent.
            preferred_backup_window="05:00-06:00",
            preferred_maintenance_window="sun:06:30-sun:07:30",
            deletion_protection=True,
            removal_policy=RemovalPolicy.RETAIN,
        )
        instance.connections.allow_from(network.lambdas, ec2.Port.tcp(PORT), "From the Lambdas")
        # Created last: a first deploy that fails earlier then leaves no protected instance behind.
        instance.node.add_dependency(network)
        if installation.snapshot:
            _restore(instance, installation.snapshot)

        resource = _resource_of(instance)
        for name, parameter, value in (
            ("Host", HOST_PARAMETER, resource.attr_endpoint_address),
            ("Name", NAME_PARAMETER, resource.ref),
            ("ResourceId", RESOURCE_ID_PARAMETER, resource.attr_dbi_resource_id),
        ):
            ssm.StringParameter(self, name, parameter_name=parameter, string_value=value)

        waive(instance, "RDS11", "Only the Lambdas' security group can reach any port.")
        if not size.highly_available:
            waive(instance, "RDS3", "The lean size trades a standby for half the price; it has backups.")


def _restore(instance: rds.DatabaseInstance, snapshot: str) -> None:
    """The same resource, so CloudFormation replaces the instance and retains the old one."""
    resource = _resource_of(instance)
    resource.db_snapshot_identifier = snapshot
    # A version would be applied after the restore, as a change: "17" may mean an older minor than it has.
    for inherited in ("MasterUsername", "StorageEncrypted", "AllocatedStorage", "EngineVersion"):
        resource.add_property_deletion_override(inherited)


def _resource_of(instance: rds.DatabaseInstance) -> rds.CfnDBInstance:
    resource = instance.node.default_child
    assert isinstance(resource, rds.CfnDBInstance)
    return resource
