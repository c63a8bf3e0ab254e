"""SES: the identity, DKIM, production access, the quota and the configuration set."""

from collections.abc import Iterator
from email.utils import parseaddr
from typing import Any

from botocore.exceptions import ClientError

from infinito.nurture.rules.policy import Policy
from infinito.runtime.aws import aws_client
from infinito_tools.onboarding.doctor.checks import Check, failed, ok, warning
from infinito_tools.onboarding.stack import Stack, asking_aws

ADD_RECORDS = "Add the CNAME records in the outputs DkimRecord1 to DkimRecord3 of InfinitoShared to your DNS."
UNLIMITED = -1


def check(stack: Stack, policy: Policy) -> Iterator[Check]:
    with asking_aws():
        yield from _identity(parseaddr(stack.output("EmailFrom"))[1])
        yield from _account(aws_client("sesv2").get_account(), policy.email.daily_cap)
        yield _configuration_set(stack.output("ConfigurationSetName"))


def _identity(address: str) -> Iterator[Check]:
    labels = address.rpartition("@")[2].split(".")
    names = [*(".".join(labels[start:]) for start in range(len(labels) - 1)), address]
    found = {
        name: identity for name in names if (identity := _found("get_email_identity", EmailIdentity=name))
    }
    if not found:
        yield failed(
            "SES identity",
            f"SES has no identity for {address} in this region.",
            "Deploy with create_email_identity true, or create the domain's identity in SES.",
        )
        return
    name = next((name for name in found if found[name].get("VerifiedForSendingStatus")), None)
    if name:
        yield ok("SES identity", f"{name} is verified.")
    else:
        yield failed("SES identity", f"{next(iter(found))} is not verified.", ADD_RECORDS)
    dkim = found[name or next(iter(found))].get("DkimAttributes", {})
    if dkim.get("Status") != "SUCCESS":
        yield failed("DKIM", f"Its status is {dkim.get('Status', 'NOT_STARTED')}.", ADD_RECORDS)
    elif not dkim.get("SigningEnabled"):
        yield failed("DKIM", "Signing is switched off.", "Switch it on for the identity in the SES console.")
    else:
        yield ok("DKIM", "E-mail is signed.")


def _account(account: dict[str, Any], daily_cap: int) -> Iterator[Check]:
    status, name = account.get("EnforcementStatus", "HEALTHY"), "SES account"
    if not account.get("SendingEnabled") or status == "SHUTDOWN":
        yield failed(
            name, "SES has stopped this account's sending.", "Answer AWS's case in the Support Center."
        )
    elif not account.get("ProductionAccessEnabled"):
        yield failed(
            name,
            "It has no production access, so it sends to verified addresses only.",
            "Ask for production access in the SES console.",
        )
    elif status != "HEALTHY":
        yield warning(name, f"Its status is {status}.", "See the reputation page of the SES console.")
    else:
        yield ok(name, "It has production access.")

    quota = int(account.get("SendQuota", {}).get("Max24HourSend", 0))
    if quota == UNLIMITED:
        yield ok("SES quota", "There is none.")
    elif quota < daily_cap:
        yield failed(
            "SES quota",
            f"SES allows {quota:,} in 24 hours, and email.daily_cap is {daily_cap:,}.",
            "Ask for a larger quota in the SES console, or lower email.daily_cap.",
        )
    else:
        yield ok("SES quota", f"{quota:,} in 24 hours, for a cap of {daily_cap:,}.")


def _configuration_set(name: str) -> Check:
    found = _found("get_configuration_set", ConfigurationSetName=name)
    if found is None:
        return failed(
            "SES configuration set",
            f"{name} is gone, so SES refuses every e-mail.",
            "Create it again under that name, with its event destination.",
        )
    if found.get("SendingOptions", {}).get("SendingEnabled") is False:
        return failed(
            "SES configuration set",
            f"Sending is switched off for {name}.",
            "Switch it on in the SES console.",
        )
    return ok("SES configuration set", f"{name} is there.")


def _found(operation: str, **parameters: str) -> dict[str, Any] | None:
    try:
        return dict(getattr(aws_client("sesv2"), operation)(**parameters))
    except ClientError as error:
        if error.response["Error"].get("Code") == "NotFoundException":
            return None
        raise
