"""Every check, in order. Without AWS it goes on with the credentials that it was given."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from infinito.runtime.clock import Clock
from infinito.runtime.secrets import ProviderCredentials
from infinito_tools.cli.client import Client
from infinito_tools.onboarding import receiving
from infinito_tools.onboarding.doctor import email, model, pipedrive, service, trial_sends, whatsapp
from infinito_tools.onboarding.doctor.checks import Check, guarded, skipped
from infinito_tools.onboarding.policies import policy_in
from infinito_tools.onboarding.stack import Stack


@dataclass(frozen=True)
class Operator:
    """Whom test messages go to."""

    email: str | None = field(repr=False)
    phone: str | None = field(repr=False)


def examine(
    api: Client, stack: Stack | None, given: Mapping[str, str], operator: Operator | None, clock: Clock
) -> Iterator[Check]:
    """With a stack, its own credentials are the ones checked, whatever else is given."""
    status, policy = api.get("/api/status"), policy_in(api.get("/api/policy"))
    senders = [sender for sender in api.get("/api/senders")["items"] if not sender["retired"]]
    credentials = stack.credentials() if stack else ProviderCredentials.model_validate(given)
    url, secret = (stack.url, stack.first_key("webhook_secret")) if stack else (api.url, None)

    yield from guarded("Service", "Read the log of the admin Lambda.", service.check(api, status))
    if stack or credentials.pipedrive_token:
        remedy = "Give `infinito setup` a working --pipedrive-token."
        yield from guarded("Pipedrive", remedy, pipedrive.check(credentials, policy, url))
    else:
        yield skipped("Pipedrive", "Without AWS it needs --pipedrive-token.")
    if stack:
        remedy = "Use AWS credentials that may read SES."
        yield from guarded("SES", remedy, email.check(stack, policy))
        yield from guarded(receiving.NAME, remedy, receiving.check(stack))
    else:
        yield skipped("SES", "It needs AWS.")
    if stack or credentials.chatwoot_token:
        remedy = "Give `infinito setup` Chatwoot's address, account id and an administrator's token."
        yield from guarded("Chatwoot", remedy, whatsapp.check(credentials, senders, url, secret))
    else:
        yield skipped(
            "Chatwoot", "Without AWS it needs --chatwoot-url, --chatwoot-account-id and --chatwoot-token."
        )
    if stack or credentials.model_url:
        remedy = "Give `infinito setup` a working --model-key."
        yield from guarded("Model key", remedy, model.check(credentials, policy.model, clock))
    else:
        yield skipped("Model key", "Without AWS it needs --model-key.")
    yield from guarded("Caps", "Read the log of the admin Lambda.", service.check_capacity(api))

    if operator:
        remedy = "Mend what failed above. If no answer came, the message may have gone: look for it first."
        yield from guarded(trial_sends.EMAIL, remedy, trial_sends.send_email(stack, operator.email))
        sending = trial_sends.send_whatsapp(whatsapp.chatwoot_of(credentials), senders, operator.phone, clock)
        yield from guarded(trial_sends.WHATSAPP, remedy, sending)
