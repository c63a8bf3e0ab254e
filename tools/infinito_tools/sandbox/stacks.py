"""What CloudFormation and Secrets Manager would tell `infinito setup` about a sandbox."""

import json

from pydantic import BaseModel

from functions.manifest import Service
from infinito.runtime.aws import aws_client
from infinito.runtime.problems import NotFound, Unauthorized
from infinito_tools.sandbox.account import read_secret
from infinito_tools.sandbox.controllable import Sandbox
from infinito_tools.sandbox.loopback import Request
from infinito_tools.sandbox.stand_ins.base import Record


class NewCredentials(BaseModel):
    service: Service
    providers: dict[str, str]


def describe(sandbox: Sandbox, request: Request) -> Record:
    """Return each service's `providers` and `first_keys` secrets."""
    _require_operator(sandbox, request)
    return {
        service: {name: read_secret(resources.secrets[name]) for name in ("providers", "first_keys")}
        for service, resources in sandbox.resources.items()
    }


def store_credentials(sandbox: Sandbox, request: Request, new: NewCredentials) -> Record:
    _require_operator(sandbox, request)
    if new.service not in sandbox.resources:
        raise NotFound("This sandbox does not run that service.")
    arn = sandbox.resources[new.service].secrets["providers"]
    document = json.dumps(read_secret(arn) | new.providers)
    aws_client("secretsmanager").put_secret_value(SecretId=arn, SecretString=document)
    sandbox.lambdas.cool_down()
    return {}


def _require_operator(sandbox: Sandbox, request: Request) -> None:
    """Other controls need no key, but these secrets may hold a real model's."""
    if request.headers.get("authorization") != f"Bearer {sandbox.operator_key}":
        raise Unauthorized("This control needs the sandbox's first operator key.")
