"""SES's events. They may repeat, come in any order, and arrive before our own send is committed."""

from collections.abc import Mapping
from datetime import datetime
from email.utils import parseaddr
from typing import Any, NamedTuple

from infinito.providers import values

_VALIDATION_NOTICE = "Successfully validated SNS topic"
_NEVER_LEFT_SES = ("OnAccountSuppressionList", "OnTenantSuppressionList", "EmailValidationSuppressed")
_RECIPIENT_LISTS = ("bouncedRecipients", "complainedRecipients", "delayedRecipients", "recipients")


class SesEvent(NamedTuple):
    type: str  # Send, Delivery, Bounce, Complaint, Reject, DeliveryDelay, or one that is newer
    key: str  # the same for every copy of one event
    message_id: str
    tags: Mapping[str, str]
    recipients: tuple[str, ...]
    occurred_at: datetime | None
    bounce_type: str | None  # Permanent, Transient or Undetermined
    subtype: str | None  # of a bounce or a complaint
    not_spam: bool  # a "complaint" which says that the e-mail was wanted
    status: str | None = None  # a bounce's status code, such as 5.1.1

    @property
    def hard_bounce(self) -> bool:
        return self.bounce_type == "Permanent"

    @property
    def counts_in_rates(self) -> bool:
        """Whether SES holds it against the account's bounce or complaint rate."""
        harmful = self.hard_bounce or (self.type == "Complaint" and not self.not_spam)
        return harmful and self.subtype not in _NEVER_LEFT_SES


def parse_event(body: str) -> SesEvent | None:
    """Read an SES event; None for its test notice. Raises `Unreadable`, a ValueError, if malformed."""
    if body.startswith(_VALIDATION_NOTICE):
        return None
    event = values.document(body)
    if "mail" not in event and isinstance(event.get("Message"), str):  # SNS's envelope
        return parse_event(event["Message"])
    if event.get("notificationType") == "AmazonSnsSubscriptionSucceeded":
        return None
    return _read_event(event)


def _read_event(event: dict[str, Any]) -> SesEvent:
    event_type = values.text(event.get("eventType") or event.get("notificationType"))
    mail = values.mapping(event.get("mail"))
    message_id = values.text(mail.get("messageId"))
    if not event_type or not message_id:
        raise values.Unreadable("expected an SES event, with eventType and mail.messageId")

    detail = values.mapping(event.get(event_type[0].lower() + event_type[1:]))
    tags = {name: values.sequence(listed) for name, listed in values.mapping(mail.get("tags")).items()}
    listed = next(filter(None, map(detail.get, _RECIPIENT_LISTS)), mail.get("destination"))
    bounced = list(map(values.mapping, values.sequence(detail.get("bouncedRecipients"))))
    return SesEvent(
        type=event_type,
        key=f"{message_id}:{event_type}:{values.text(detail.get('feedbackId'))}",
        message_id=message_id,
        tags={name: values.text(listed[0]) for name, listed in tags.items() if listed},
        recipients=tuple(filter(None, map(_address, values.sequence(listed)))),
        occurred_at=values.optional_moment(detail.get("timestamp") or mail.get("timestamp")),
        bounce_type=values.text(detail.get("bounceType")) or None,
        subtype=values.text(detail.get("bounceSubType") or detail.get("complaintSubType")) or None,
        not_spam=detail.get("complaintFeedbackType") == "not-spam",
        status=values.text(bounced[0].get("status")) or None if bounced else None,
    )


def _address(recipient: object) -> str:
    typed = recipient.get("emailAddress") if isinstance(recipient, dict) else recipient
    return parseaddr(values.text(typed))[1].lower()
