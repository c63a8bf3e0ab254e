"""Handing one message to SES or to Chatwoot."""

from dataclasses import dataclass
from typing import Protocol

from infinito.providers.chatwoot import Chatwoot, Template
from infinito.providers.ses import Email, Ses
from infinito.sending.conversations import catch_up
from infinito.sending.layout import email_body, whatsapp_text
from infinito.sending.phones import phone_spellings
from infinito.wallet.feedback import opt_out
from infinito.wallet.feedback.records import SEND_TAG, WalletFeedback
from infinito.wallet.rules.gate import Candidate
from infinito.wallet.rules.senders import Sender
from infinito.wallet.rules.wording import wording
from infinito.wallet.service import Wallet


@dataclass(frozen=True)
class OutgoingMessage:
    """A send that the gate has cleared, and the sender that is to carry it."""

    candidate: Candidate
    address: str
    address_hash: str
    sender: Sender


class Transport(Protocol):
    def prepare(self, message: OutgoingMessage) -> int | None:
        """Make the calls that are safe to repeat, and return the conversation on a channel that has them."""

    def send(self, message: OutgoingMessage, conversation_id: int | None) -> str | int:
        """Make the one call that reaches the person, and return the provider's id for the message."""


@dataclass(frozen=True)
class EmailTransport:
    wallet: Wallet
    ses: Ses
    public_url: str

    def prepare(self, message: OutgoingMessage) -> None:
        return None

    def send(self, message: OutgoingMessage, conversation_id: int | None) -> str:
        words, tenant = wording(message.candidate), message.candidate.tenant
        body = email_body(
            words.text,
            unsubscribe_url=opt_out.link(
                self.wallet, self.public_url, message.address_hash, message.candidate.id
            ),
            link=words.link,
            link_title=words.link_title,
            company=tenant.name,
        )
        email = Email(
            message.address,
            words.subject,
            body.text,
            body.html,
            reply_to=tenant.reply_to,
            headers=body.headers,
            tags={SEND_TAG: str(message.candidate.id)},
            from_name=tenant.from_name or tenant.name,
        )
        return self.ses.send(email)


@dataclass(frozen=True)
class WhatsAppTransport:
    wallet: Wallet

    def prepare(self, message: OutgoingMessage) -> int:
        assert message.sender.inbox_id is not None
        chatwoot = Chatwoot.of(self.wallet.secrets.providers())
        conversation_id = chatwoot.open_conversation(
            phone_spellings(message.address), message.candidate.name, message.sender.inbox_id
        )
        catch_up(WalletFeedback(self.wallet), chatwoot, message.address_hash, conversation_id)
        return conversation_id

    def send(self, message: OutgoingMessage, conversation_id: int | None) -> int:
        assert conversation_id is not None
        words, template = wording(message.candidate), None
        if message.sender.template_name:
            template = Template(message.sender.template_name, parameters=words.template_parameters)
        text = whatsapp_text(words.signed_text, link=words.link)
        chatwoot = Chatwoot.of(self.wallet.secrets.providers())
        return chatwoot.send(conversation_id, text, str(message.candidate.id), template).id
