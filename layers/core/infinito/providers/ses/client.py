"""SendEmail, called once. It has no idempotency token, so a retry would be a second e-mail."""

from typing import Any

from botocore import exceptions as boto

from infinito.providers.errors import AccountFault, NoAnswer, NotNow, ProviderError, QuotaSpent, Refused
from infinito.providers.idle import IdleGuard
from infinito.providers.ses.emails import Email, send_parameters
from infinito.runtime.aws import aws_client

_THROTTLED = {"TooManyRequestsException", "ThrottlingException", "Throttling", "LimitExceededException"}
_ACCOUNT_FAULTS = {
    "AccessDeniedException",
    "AccountSuspendedException",
    "MailFromDomainNotVerifiedException",
    "NotFoundException",
    "SendingPausedException",
}


def _client() -> Any:
    return aws_client("sesv2", attempts=1)


_idle = IdleGuard(lambda: _client().close())


class Ses:
    def __init__(self, from_address: str, configuration_set: str | None) -> None:
        self._from_address = from_address
        self._configuration_set = configuration_set

    def send(self, email: Email) -> str:
        """Send an e-mail and return its message id, which SES gives even for a suppressed address."""
        parameters = send_parameters(email, self._from_address, self._configuration_set)
        # The causes are dropped, because SES quotes addresses in them.
        try:
            _idle.before_call()
            answer = _client().send_email(**parameters)
        except boto.ClientError as error:
            raise _refusal(error.response) from None
        except (boto.EndpointConnectionError, boto.ConnectTimeoutError):
            raise NotNow("SES could not be reached") from None
        except (boto.NoCredentialsError, boto.NoRegionError):
            raise AccountFault("There are no AWS credentials, or no region, for SES") from None
        except boto.ParamValidationError:
            raise Refused("The e-mail does not fit SendEmail's parameters") from None
        except boto.BotoCoreError as error:
            raise NoAnswer(f"SES gave no answer: {type(error).__name__}") from None
        if not answer.get("MessageId"):
            raise NoAnswer("SES gave an answer without a message id")
        return str(answer["MessageId"])


def _refusal(response: dict[str, Any]) -> ProviderError:
    status = response["ResponseMetadata"]["HTTPStatusCode"]
    code = response["Error"].get("Code")
    wording = (response["Error"].get("Message") or "").lower()
    summary = f"SES answered {status}: {code}"
    if status >= 500 or status == 408:
        return NoAnswer(summary)
    # Only the wording tells the daily quota from the rate, and an unverified identity from bad content.
    if "daily message quota" in wording:
        return QuotaSpent(f"{summary}, the daily quota is spent")
    if status == 429 or code in _THROTTLED:
        return NotNow(summary)
    if code == "MessageRejected" and "not verified" in wording:
        return AccountFault(f"{summary}, the sender is not verified or the account lacks production access")
    if status != 400 or code in _ACCOUNT_FAULTS:
        return AccountFault(summary)
    return Refused(summary)
