"""What an event from SES says about an e-mail of ours."""

from infinito.providers.ses import SesEvent
from infinito.sending.evidence import DeliveryEvent, Verdict

# No such mailbox, host or domain, or a disabled mailbox. SES files some of these as Transient.
_DEAD_ADDRESS = ("5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1", "5.4.4")


def read_event(event: SesEvent) -> DeliveryEvent:
    cause = "SES rejected the message after accepting it" if event.type == "Reject" else event.subtype
    return DeliveryEvent(_verdict(event), cause, provider_id=event.message_id, occurred_at=event.occurred_at)


def _verdict(event: SesEvent) -> Verdict:
    match event.type:
        case "Delivery":
            return Verdict.DELIVERED
        case "Reject":
            return Verdict.REFUSED
        case "Bounce" if event.hard_bounce or event.status in _DEAD_ADDRESS:
            return Verdict.HARD_BOUNCE
        case "Bounce":
            is_vague = event.subtype in ("General", "Undetermined", None) and not event.status
            return Verdict.VAGUE_BOUNCE if is_vague else Verdict.SOFT_BOUNCE
        case "Complaint" if event.not_spam:
            return Verdict.DELIVERED
        case "Complaint":
            return Verdict.WITHHELD if event.subtype else Verdict.COMPLAINED
    return Verdict.SAVED  # any event proves that SES took the e-mail
