"""Handing one message to SES or to Chatwoot."""

from dataclasses import dataclass
from typing import Protocol

from infinito.providers.chatwoot import Template
from infinito.providers.errors import Gone, NoAnswer, NotNow
from infinito.providers.ses import Email, Ses
from infinito.sending.addresses import phone_spellings
from infinito.sending.layout import email_body, whatsapp_text
from infinito.wallet.feedback import email, opt_out, whatsapp
from infinito.wallet.rules.gate import Candidate
from infinito.wallet.rules.senders import Sender
from infinito.wallet.rules.wording import wording
from infinito.wallet.service import Wallet


@dataclass(frozen=True)
class Parcel:
    """A send that the gate has cleared, and the sender that is to carry it."""

    candidate: Candidate
    address: str
    address_hash: str
    sender: Sender


class Courier(Protocol):
    def prepare(self, parcel: Parcel) -> int | None:
        """The calls that are safe to repeat. Returns the conversation, on a channel that has them."""

    def send(self, parcel: Parcel, conversation_id: int | None) -> str | int:
        """The one call that reaches the person. Returns the provider's id for the message."""


@dataclass(frozen=True)
class EmailCourier:
    wallet: Wallet
    ses: Ses
    public_url: str

    def prepare(self, parcel: Parcel) -> None:
        return None

    def send(self, parcel: Parcel, conversation_id: int | None) -> str:
        words = wording(parcel.candidate)
        body = email_body(
            words.text,
            unsubscribe_url=opt_out.link(self.wallet, self.public_url, parcel.address_hash),
            link=words.link,
            link_title=words.link_title,
            company=parcel.candidate.tenant_name,
        )
        tags = {email.SEND_TAG: str(parcel.candidate.id)}
        return self.ses.send(
            Email(parcel.address, words.subject, body.text, body.html, headers=body.headers, tags=tags)
        )


@dataclass(frozen=True)
class WhatsAppCourier:
    wallet: Wallet

    def prepare(self, parcel: Parcel) -> int:
        assert parcel.sender.inbox_id is not None
        conversation_id = whatsapp.chatwoot(self.wallet).open_conversation(
            phone_spellings(parcel.address), parcel.candidate.name, parcel.sender.inbox_id
        )
        try:
            # The webhook of a stop word may have been lost. The gate runs again after this.
            whatsapp.read_conversation(self.wallet, conversation_id)
            whatsapp.read_earlier_conversations(self.wallet, parcel.address_hash, besides=conversation_id)
        except (NoAnswer, Gone) as error:
            raise NotNow(str(error)) from None
        return conversation_id

    def send(self, parcel: Parcel, conversation_id: int | None) -> int:
        assert conversation_id is not None
        words, template = wording(parcel.candidate), None
        if parcel.sender.template_name:
            template = Template(parcel.sender.template_name, parameters=words.template_parameters)
        text = whatsapp_text(words.text, link=words.link)
        chatwoot = whatsapp.chatwoot(self.wallet)
        return chatwoot.send(conversation_id, text, str(parcel.candidate.id), template).id
