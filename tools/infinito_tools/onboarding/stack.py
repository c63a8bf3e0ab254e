"""A deployed service, as the operator's AWS credentials show it: its outputs and its secrets."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from botocore.exceptions import BotoCoreError, ClientError, NoCredentialsError, NoRegionError

from infinito.runtime.aws import aws_client
from infinito.runtime.secrets import ProviderCredentials
from infinito_tools.cli.client import base_url
from infinito_tools.cli.failures import ExitCode, Failure

NURTURE, WALLET = "InfinitoNurture", "InfinitoWallet"


@dataclass(frozen=True)
class Stack:
    name: str
    outputs: Mapping[str, str]

    def output(self, name: str) -> str:
        if name not in self.outputs:
            raise Failure(f"The stack {self.name} has no output {name}. Has its deploy finished?")
        return self.outputs[name]

    @property
    def url(self) -> str:
        return self.output("ApiUrl").rstrip("/")

    def sibling(self, name: str) -> "Stack | None":
        """Return another service of the same installation, if it is deployed."""
        return find_stack(name)

    def check_providers(self, wanted: ProviderCredentials) -> None:
        """Refuse providers that this stack must not be connected to. A deployed one takes any."""

    def first_key(self, name: str) -> str:
        if key := self._secret("FirstKeysSecretArn").get(name):
            return str(key)
        raise Failure(f"The first_keys secret of {self.name} has no {name}. Has its deploy finished?")

    def credentials(self) -> ProviderCredentials:
        return ProviderCredentials.model_validate(self._secret("ProvidersSecretArn"))

    def store_credentials(self, changed: Mapping[str, str]) -> None:
        """Whatever else the secret holds stays."""
        document = json.dumps(self._secret("ProvidersSecretArn") | dict(changed))
        with asking_aws():
            aws_client("secretsmanager").put_secret_value(
                SecretId=self.output("ProvidersSecretArn"), SecretString=document
            )

    def _secret(self, output: str) -> dict[str, Any]:
        with asking_aws():
            text = aws_client("secretsmanager").get_secret_value(SecretId=self.output(output))["SecretString"]
        try:
            return dict(json.loads(text))
        except (ValueError, TypeError):
            raise Failure(f"The secret {self.output(output)} must hold a JSON object.") from None


def find_stack(name: str) -> Stack | None:
    with asking_aws():
        try:
            (described,) = aws_client("cloudformation").describe_stacks(StackName=name)["Stacks"]
        except ClientError as error:
            if "does not exist" in error.response["Error"].get("Message", ""):
                return None
            raise
    return Stack(name, {each["OutputKey"]: each["OutputValue"] for each in described.get("Outputs", [])})


def nurture_stack(url: str | None = None) -> Stack:
    """Return the account's stack, which must be the one at `url` if that is given."""
    if region := os.environ.get("AWS_REGION"):  # the CDK and the AWS CLI go by it, and boto3 does not
        os.environ["AWS_DEFAULT_REGION"] = region
    if stack := find_stack(NURTURE):
        if url and base_url(url) != base_url(stack.url):
            raise Failure(f"The stack in this AWS account is {stack.url}, not {base_url(url)}.")
        return stack
    region = aws_client("cloudformation").meta.region_name
    raise Failure(
        f"This AWS account has no stack {NURTURE} in {region}. Deploy it first.", ExitCode.NOT_FOUND
    )


@contextmanager
def asking_aws() -> Iterator[None]:
    try:
        yield
    except NoRegionError:
        raise Failure("Which AWS region? Set AWS_REGION.") from None
    except NoCredentialsError:
        raise Failure("There are no AWS credentials. Sign in, or set AWS_PROFILE.", ExitCode.DENIED) from None
    except ClientError as error:
        raise Failure(f"AWS: {error}", ExitCode.DENIED) from None
    except BotoCoreError as error:
        raise Failure(f"AWS: {error}", ExitCode.UNAVAILABLE) from None
