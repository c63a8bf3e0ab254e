"""The model: its key, its credit, and one tiny structured answer from each model in the policy."""

from collections.abc import Iterator

from infinito.nurture.rules.message_policy import ModelPolicy
from infinito.nurture.writing.model import Model, turn
from infinito.providers.errors import ProviderError
from infinito.providers.llm import Llm
from infinito.runtime.clock import Clock
from infinito.runtime.secrets import ProviderCredentials
from infinito_tools.onboarding.doctor.checks import Check, failed, ok, skipped, warning
from infinito_tools.onboarding.model_account import credit_left

SECONDS = 25
REMEDY = "Check the account's credit, and the id in model.models: it must support structured outputs."


def check(credentials: ProviderCredentials, policy: ModelPolicy, clock: Clock) -> Iterator[Check]:
    if not credentials.model_url:
        yield skipped("Model key", "No model is set up, so templates write the messages.")
        return
    left = credit_left(credentials.model_url, credentials.model_key)
    if left is not None and left < policy.daily_cap_usd:
        finding = f"It has US$ {left:.2f} left, and a day may cost {policy.daily_cap_usd:.2f}."
        yield (warning if left > 0 else failed)(
            "Model key", finding, "Raise the key's limit with its provider."
        )
    else:
        yield ok("Model key", "It is not refused." if left is None else f"It has US$ {left:.2f} left.")

    llm = Llm(credentials.model_url, credentials.model_key, clock)
    faults = {name: _fault_of(llm, policy.model_copy(update={"models": (name,)})) for name in policy.models}
    for name, fault in faults.items():
        if fault is None:
            yield ok(f"Model {name}", "It gave a structured answer.")
        else:
            yield (failed if all(faults.values()) else warning)(f"Model {name}", f"{fault}.", REMEDY)


def _fault_of(llm: Llm, policy: ModelPolicy) -> str | None:
    question, fields = [turn("user", {"word": "ready"})], {"word": {"type": "string"}}
    try:
        Model(llm, policy, lambda usd: None).ask(
            "check", "Repeat the word, as JSON.", question, fields, SECONDS
        )
    except ProviderError as error:
        return str(error)
    return None
