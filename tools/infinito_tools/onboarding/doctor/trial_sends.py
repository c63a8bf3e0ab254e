"""One message a channel to the operator, through the clients that the engine uses. None is ever repeated."""

from collections.abc import Iterator, Sequence
from uuid import uuid4

from infinito.nurture.rules.senders import Templates
from infinito.providers.chatwoot import Chatwoot, Message, Template
from infinito.providers.ses import Email, Ses
from infinito.runtime.clock import Clock
from infinito.sending.evidence import DeliveryEvent, Verdict
from infinito.sending.phones import phone_spellings
from infinito.sending.whatsapp_status import read_bridge_note, read_status
from infinito_tools.cli.client import Json
from infinito_tools.onboarding.doctor.checks import Check, failed, ok, skipped, warning
from infinito_tools.onboarding.stack import Stack

EMAIL, WHATSAPP = "Test e-mail", "Test WhatsApp"
SUBJECT = "Teste do infinito"
TEXT = "Esta é uma mensagem de teste do infinito. Se ela chegou, este canal está funcionando."
LOOKS, SECONDS_BETWEEN_LOOKS = 5, 2


def send_email(stack: Stack | None, address: str | None) -> Iterator[Check]:
    if stack is None or address is None:
        yield skipped(EMAIL, "It needs AWS." if address else "Give your address with --email.")
        return
    ses = Ses(stack.output("EmailFrom"), stack.output("ConfigurationSetName"))
    ses.send(Email(address, SUBJECT, TEXT, f"<p>{TEXT}</p>"))
    yield ok(EMAIL, f"SES accepted it for {address}. See that it arrives, and not as spam.")


def send_whatsapp(
    chatwoot: Chatwoot | None, senders: Sequence[Json], phone: str | None, clock: Clock
) -> Iterator[Check]:
    sender = next((each for each in senders if each["transport"] != "make" and not each["paused_at"]), None)
    if chatwoot is None or sender is None or phone is None:
        yield skipped(
            WHATSAPP,
            "It needs a sender that uses Chatwoot directly." if phone else "Give your number with --phone.",
        )
        return
    conversation_id = chatwoot.open_conversation(phone_spellings(phone), SUBJECT, sender["inbox_id"])
    sent = chatwoot.send(conversation_id, TEXT, f"test-{uuid4()}", _template(sender))
    for look in range(LOOKS):
        clock.sleep(SECONDS_BETWEEN_LOOKS * bool(look))
        status = _status(chatwoot.messages(conversation_id, after=sent.id - 1), sent.id)
        if status.failed:
            yield failed(
                WHATSAPP, f"{status.cause}.", f"Check the number, and {sender['name']}'s connection."
            )
            return
        if status.verdict in (Verdict.SENT, Verdict.DELIVERED, Verdict.READ):
            yield ok(WHATSAPP, f"{sender['name']} sent it to {phone}.")
            return
    if sender["transport"] == "bridge":  # most bridges report only a failure
        yield ok(
            WHATSAPP, f"{sender['name']} took it for {phone}, and reported no failure. See that it arrives."
        )
    else:
        yield warning(
            WHATSAPP,
            "Chatwoot saved it, but Meta has not answered.",
            "If it does not arrive, look at Chatwoot's workers.",
        )


def _template(sender: Json) -> Template | None:
    if sender["transport"] != "official":
        return None
    approved = Templates.model_validate(sender["templates"]).without_link
    given = approved.parameters
    filled = dict.fromkeys(given, TEXT) if isinstance(given, dict) else [TEXT] * len(given)
    return Template(approved.name, approved.language, filled)


def _status(messages: Sequence[Message], sent_id: int) -> DeliveryEvent:
    notes = (
        read_bridge_note(message.text) for message in messages if message.private and message.id > sent_id
    )
    own = (read_status(message) for message in messages if message.id == sent_id)
    return next(filter(None, notes), None) or next(own, DeliveryEvent(Verdict.SAVED))
