"""Working out a whole setup. Planning only reads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from infinito.providers.chatwoot import Chatwoot
from infinito.runtime.secrets import ProviderCredentials
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.failures import Failure
from infinito_tools.onboarding import model_account
from infinito_tools.onboarding.matching import Choices, Matcher
from infinito_tools.onboarding.pipedrive_account import PipedriveAccount
from infinito_tools.onboarding.policies import policy_in
from infinito_tools.onboarding.providers import explaining
from infinito_tools.onboarding.questions import Questions
from infinito_tools.onboarding.receiving import plan_receiving
from infinito_tools.onboarding.sandbox_stack import SandboxStack
from infinito_tools.onboarding.setup import credentials, whatsapp
from infinito_tools.onboarding.setup.crm import CrmSetup
from infinito_tools.onboarding.setup.plan import Plan
from infinito_tools.onboarding.setup.voice import plan_voice
from infinito_tools.onboarding.stack import WALLET, Stack
from infinito_tools.onboarding.webhooks import CHATWOOT_PATH


@dataclass(frozen=True)
class Wishes:
    credentials: Mapping[str, str | None] = field(repr=False)
    choices: Choices
    voice: Json = field(default_factory=dict)
    inboxes: Sequence[str] = ()
    warm_up: bool | None = None
    shadow: bool | None = None
    create_consent_field: bool = False
    replace_webhooks: bool = False


def plan_setup(stack: Stack, api: Client, wishes: Wishes, questions: Questions) -> Plan:
    """The policy, with its shadow mode, is written before the stack gets a token or a webhook."""
    plan, stored, policy = Plan(), stack.credentials(), api.get("/api/policy")
    wanted = credentials.gather(stored, wishes.credentials, questions)
    stack.check_providers(wanted)
    current, webhook_secret = policy_in(policy).pipedrive, _webhook_secret(stack, api)
    crm = PipedriveAccount(wanted.pipedrive_url, wanted.pipedrive_token)

    with explaining("the Pipedrive token and --pipedrive-url"):
        me = crm.token_user()
        plan.found["Pipedrive"] = f"{me.company_name}, as {me.name}"
        if not me.is_admin:
            plan.notes.append(
                f"{me.name} is not an administrator, so may not see every person or create fields."
            )
        matcher = Matcher(crm.person_fields(), crm.activity_types(), wishes.choices, questions, plan.notes)
        setup = CrmSetup(plan, crm, matcher, current)
        setup.plan_fields(create_consent_field=wishes.create_consent_field)
        setup.plan_activity_types()
        setup.plan_clusters()
        is_taking_over = current.consent.key is None and setup.has_open_activities()
        if is_taking_over:
            plan.notes.append(
                "Pipedrive has open activities of these types, so n8n or something else is "
                "running the cadence. "
                + (
                    "Switch it off first, or people get each message twice."
                    if wishes.shadow is False
                    else "In shadow mode nothing is sent until you end it: see docs/migrating-from-n8n.md."
                )
            )
        setup.plan_policy(
            api, policy, shadow=(is_taking_over or None) if wishes.shadow is None else wishes.shadow
        )
        _plan_secret(plan, stack, credentials.changed(stored, wanted))
        setup.plan_webhooks(stack.url, webhook_secret, replace=wishes.replace_webhooks)

    if wanted.chatwoot_url:
        with explaining("Chatwoot's address, its account id, and that the token is an administrator's"):
            inboxes = Chatwoot(
                wanted.chatwoot_url, wanted.chatwoot_account_id, wanted.chatwoot_token
            ).inboxes()
            plan.found["Chatwoot"] = f"{wanted.chatwoot_url}, with {len(inboxes)} inboxes"
            whatsapp.plan_webhook(plan, stack, wanted, stack.url + CHATWOOT_PATH, webhook_secret)
            _plan_wallet(plan, stack.sibling(WALLET), stored, wanted)
        # Numbers that n8n has been sending from need no warming up.
        in_use = is_taking_over or policy["rollout"]["shadow"]
        warm_up = not in_use if wishes.warm_up is None else wishes.warm_up
        whatsapp.plan_senders(plan, api, inboxes, wishes.inboxes, questions, warm_up=warm_up)
    elif wishes.inboxes:
        raise Failure(
            "--inbox needs Chatwoot: give --chatwoot-url, --chatwoot-account-id and --chatwoot-token."
        )

    if not isinstance(stack, SandboxStack):  # which always receives
        plan_receiving(plan, stack)
    if wanted.model_url:
        with explaining("the model's key and --model-url"):
            model_account.credit_left(wanted.model_url, wanted.model_key)
    plan_voice(plan, api, policy["messages"], wishes.voice)
    plan.found["Writer"] = (
        f"the model at {wanted.model_url}" if wanted.model_url else "templates, with no model"
    )
    return plan


def _webhook_secret(stack: Stack, api: Client) -> str:
    if not any(
        key["name"] == "webhook_secret" and not key["revoked_at"] for key in api.get("/api/keys")["items"]
    ):
        raise Failure(
            "The key webhook_secret is revoked, so webhooks made with it would be refused. "
            f"Issue the first keys again: invoke {stack.output('MigrateFunctionName')} with "
            '{"issue_keys": true}.'
        )
    return stack.first_key("webhook_secret")


def _plan_secret(plan: Plan, stack: Stack, changed: Mapping[str, str]) -> None:
    if changed:
        plan.add(
            f"Store {', '.join(changed)} in the providers secret of {stack.name}",
            partial(stack.store_credentials, changed),
        )


def _plan_wallet(
    plan: Plan, wallet: Stack | None, before: ProviderCredentials, wanted: ProviderCredentials
) -> None:
    """It shares nurture's Chatwoot, unless someone has given it another."""
    if wallet is None:
        return
    stored = wallet.credentials()
    if stored.chatwoot_token not in ("", before.chatwoot_token, wanted.chatwoot_token):
        return
    changed = credentials.changed(stored, wanted)
    _plan_secret(plan, wallet, {name: changed[name] for name in credentials.CHATWOOT if name in changed})
    whatsapp.plan_webhook(
        plan, wallet, wanted, f"{wallet.url}/wallet{CHATWOOT_PATH}", wallet.first_key("webhook_secret")
    )
