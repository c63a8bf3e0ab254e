"""Whether e-mail replies reach us: `setup` plans what is missing, and `doctor` checks it."""

from collections.abc import Iterator
from typing import Any

from infinito.runtime.aws import aws_client
from infinito_tools.onboarding.doctor.checks import RUN_SETUP, Check, failed, ok, warning
from infinito_tools.onboarding.setup.plan import Plan
from infinito_tools.onboarding.stack import Stack, asking_aws

NAME = "E-mail replies"
SWITCH_ON = "Deploy with the context value reply_domain: see docs/replies.md."
DNS_SECONDS = 5


def plan_receiving(plan: Plan, stack: Stack) -> None:
    """Activate our rule set, but only in an account that has no active one."""
    if "ReplyDomain" not in stack.outputs:
        plan.found[NAME] = f"not received, so only their owners see them. {SWITCH_ON}"
        return
    plan.found[NAME] = (
        f"to {stack.output('ReplyDomain')}, with the DNS record {stack.output('ReplyMxRecord')}"
    )
    active, ours = _active_rule_set(), stack.output("ReplyRuleSet")
    if active is None:
        plan.add(f"Activate the SES receipt rule set {ours}", lambda: _activate(ours))
    elif active["Name"] != ours:
        plan.notes.append(f"Another receipt rule set is active, and stays so. {_join(active)}")


def check(stack: Stack) -> Iterator[Check]:
    if "ReplyDomain" not in stack.outputs:
        yield warning(NAME, "They are not received, so a request to stop by e-mail is not heard.", SWITCH_ON)
        return
    active, deaf = _active_rule_set(), "so no e-mail reply is heard"
    if active is None:
        yield failed(NAME, f"SES has no active receipt rule set, {deaf}.", RUN_SETUP)
    elif active["Name"] != stack.output("ReplyRuleSet"):
        yield failed(NAME, f"The active receipt rule set lacks our rule, {deaf}.", _join(active))
    elif not any(
        rule["Name"] == stack.output("ReplyRule") and rule.get("Enabled") for rule in active["Rules"]
    ):
        yield failed(NAME, f"Our receipt rule is off or gone, {deaf}.", "Restore it in the SES console.")
    else:
        yield ok(NAME, f"SES receives them for {stack.output('ReplyDomain')}.")
    yield _mx_record(stack.output("ReplyDomain"), stack.output("ReplyMxRecord"))


def mail_exchangers(domain: str) -> list[str] | None:
    """Return the hosts of the domain's MX records, or None if DNS gives no answer."""
    from dns import exception, resolver

    try:
        answer = resolver.resolve(domain, "MX", lifetime=DNS_SECONDS)
    except (resolver.NXDOMAIN, resolver.NoAnswer):
        return []
    except exception.DNSException:
        return None
    return [record.to_text().split()[-1].rstrip(".").lower() for record in answer]


def _mx_record(domain: str, record: str) -> Check:
    name, hosts, remedy = "MX record", mail_exchangers(domain), f"Give your DNS this one record: {record}"
    if hosts is None:
        return warning(name, "DNS gave no answer.", "Try again later.")
    if hosts != [record.split()[-1]]:
        return failed(name, f"Mail for {domain} does not go to SES, so replies bounce.", remedy)
    return ok(name, f"Mail for {domain} goes to SES.")


def _active_rule_set() -> dict[str, Any] | None:
    with asking_aws():
        found = aws_client("ses").describe_active_receipt_rule_set()
    name = found.get("Metadata", {}).get("Name")
    return {"Name": name, "Rules": found.get("Rules", [])} if name else None


def _activate(name: str) -> None:
    if _active_rule_set() is None:  # still, now that the plan is agreed
        with asking_aws():
            aws_client("ses").set_active_receipt_rule_set(RuleSetName=name)


def _join(active: dict[str, Any]) -> str:
    return f"Deploy with the context value reply_rule_set={active['Name']}, which adds our rule to it."
