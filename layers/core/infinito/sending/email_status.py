"""What an event from SES says about an e-mail of ours."""

from infinito.providers.ses import SesEvent
from infinito.sending.evidence import DeliveryEvent, Verdict


def read_event(event: SesEvent) -> DeliveryEvent:
    cause = "SES rejected the message after accepting it" if event.type == "Reject" else event.subtype
    return DeliveryEvent(_verdict(event), cause, provider_id=event.message_id, occurred_at=event.occurred_at)


def _verdict(event: SesEvent) -> Verdict:
    match event.type:
        case "Delivery":
            return Verdict.DELIVERED
        case "Reject":
            return Verdict.REFUSED
        case "Bounce" if event.hard_bounce:
            return Verdict.HARD_BOUNCE
        case "Bounce":
            is_vague = event.subtype in ("General", "Undetermined", None)
            return Verdict.VAGUE_BOUNCE if is_vague else Verdict.SOFT_BOUNCE
        case "Complaint" if event.not_spam:
            return Verdict.DELIVERED
        case "Complaint":
            return Verdict.WITHHELD if event.subtype else Verdict.COMPLAINED
    return Verdict.SAVED  # any event proves that SES took the e-mail
