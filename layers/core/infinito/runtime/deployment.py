"""The steps that both services' migration Lambdas share."""

import json
from pathlib import Path

from infinito.runtime.aws import aws_client
from infinito.runtime.database import connection_options
from infinito.runtime.migrations import migrate, provision
from infinito.runtime.secrets import Secrets
from infinito.runtime.settings import Settings, required


def prepare_database(settings: Settings, secrets: Secrets, migrations: Path) -> list[str]:
    admin_arn = required(settings.admin_database_secret, "admin_database_secret")
    admin, service = (
        connection_options(secrets.document(arn, fresh=True), settings.database_root_cert)
        for arn in (admin_arn, settings.database_secret)
    )
    provision(admin, service)
    return migrate(service, migrations)


def publish_first_keys(settings: Settings, keys: dict[str, str]) -> None:
    """Put new keys where the deployer can read them. Call it before storing their hashes, so none is lost."""
    arn = required(settings.first_keys_secret, "first_keys_secret")
    aws_client("secretsmanager").put_secret_value(SecretId=arn, SecretString=json.dumps(keys))
