"""A service's secrets. They belong with its data, so they stay when the service's own stack goes."""

from aws_cdk import Stack
from aws_cdk import aws_ssm as ssm
from constructs import Construct

from functions.manifest import Secret, Service
from infra.data_stack import DataStack
from infra.database import HOST_PARAMETER, PORT
from infra.secrets import empty_secret, generated_secret


class SecretsStack(Stack):
    def __init__(self, scope: Construct, service: Service, data: DataStack) -> None:
        super().__init__(
            scope,
            f"Infinito{service.title()}Secrets",
            description=f"infinito: secrets of {service}",
            termination_protection=True,
        )
        self.add_stack_dependency(data, "It reads the database's parameters")
        # A restore changes the host and so the password. Nothing connects until the migration has run.
        database = generated_secret(
            self,
            "Database",
            f"The database role of {service}",
            "password",
            host=ssm.StringParameter.value_for_string_parameter(self, HOST_PARAMETER),
            port=PORT,
            dbname=service,
            username=service,
        )
        signing = generated_secret(
            self, "Signing", f"Keys the links and opt-outs of {service}: never change it", "key"
        )
        providers = empty_secret(self, "Providers", f"The provider credentials of {service}")
        first_keys = empty_secret(self, "FirstKeys", f"The first API keys of {service}")
        self.arns: dict[Secret, str] = {
            "database": database.secret_arn,
            "admin_database": data.database.admin_secret.secret_arn,
            "signing": signing.secret_arn,
            "providers": providers.secret_arn,
            "first_keys": first_keys.secret_arn,
        }
