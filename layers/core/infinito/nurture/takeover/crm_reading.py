"""Pipedrive for an import, whose caller is waiting and can simply ask again."""

from collections.abc import Iterator
from contextlib import contextmanager

from infinito.nurture.context import Context
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.policy import Policy
from infinito.providers.errors import ProviderError, Refused
from infinito.providers.pipedrive import Pipedrive
from infinito.runtime.problems import Conflict, Unavailable


@contextmanager
def reading(context: Context, policy: Policy, urgency: Urgency) -> Iterator[Pipedrive]:
    if policy.pipedrive.consent.key is None:
        raise Conflict("pipedrive.consent.key is not set in the policy. Run `infinito setup` first.")
    try:
        with pipedrive(context, policy, urgency) as crm:
            yield crm
    except Refused as error:
        raise Conflict(f"{error}.") from None
    except ProviderError as error:
        raise Unavailable(f"{error}.") from None
