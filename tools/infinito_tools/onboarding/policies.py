"""The policy in force, as this copy of the code understands it."""

from pydantic import ValidationError

from infinito.nurture.rules.policy import Policy
from infinito_tools.cli.client import Json
from infinito_tools.cli.failures import Failure


def policy_in(document: Json) -> Policy:
    try:
        return Policy.model_validate({name: value for name, value in document.items() if name != "version"})
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"]))
        raise Failure(
            f"The stack's policy has {field}, which this command cannot read. Install the stack's "
            "version of infinito."
        ) from None
