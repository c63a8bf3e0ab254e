"""The four ways in which a message leaves: SES, a Chatwoot bridge, official templates, and Make."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field

from infinito.nurture.consent.links import unsubscribe_url
from infinito.nurture.context import Context, Unit
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.senders import Sender, Templates
from infinito.nurture.rules.signing import NUMBER_FORGOTTEN_AFTER, email_sender
from infinito.nurture.rules.touch import TOUCH_TAG, Touch
from infinito.nurture.rules.words import one_line
from infinito.nurture.store import content_uses, drafts, owners
from infinito.providers import make
from infinito.providers.chatwoot import Chatwoot, Template
from infinito.providers.chatwoot.templates import checked_text
from infinito.providers.errors import ProviderError
from infinito.providers.ses import Email, Ses
from infinito.runtime.logs import log
from infinito.runtime.settings import Settings, required
from infinito.sending.layout import company_line, email_body, whatsapp_text
from infinito.sending.phones import phone_spellings
from infinito.sending.replies.address import Token, signed_address

# Makes the one call that sends, and returns the provider's id for the message if there is one.
Send = Callable[[], str | int | None]


class Transport(ABC):
    def needs_preparing(self, lead: Lead) -> bool:
        return False

    def prepare(self, context: Context, lead: Lead) -> None:  # noqa: B027
        """Make the calls that must come before the claim. They are safe to repeat."""

    @abstractmethod
    def build(self, unit: Unit, lead: Lead, touch: Touch) -> Send:
        """Build the whole message before `sending` is committed, so that after it only the call can fail."""


def for_sender(sender: Sender | None, settings: Settings, signing_key: str) -> Transport:
    """Return the sender's transport. E-mail has no sender."""
    return _BY_NAME[sender.transport](sender) if sender else EmailTransport(settings, signing_key)


@dataclass(frozen=True)
class EmailTransport(Transport):
    settings: Settings
    signing_key: str

    def needs_preparing(self, lead: Lead) -> bool:
        return lead.sender_id is not None

    def prepare(self, context: Context, lead: Lead) -> None:
        """Read their WhatsApp, where a reply whose webhook was lost may stop e-mail too."""
        try:
            if self.needs_preparing(lead):
                _catch_up(context, lead)
        except ProviderError as error:  # one channel's outage must not stop the other
            log.warning("conversation not read", extra={"person_id": lead.person_id, "cause": str(error)})

    def build(self, unit: Unit, lead: Lead, touch: Touch) -> Send:
        assert lead.email and touch.subject and touch.body
        public_url = required(self.settings.public_url, "public_url")
        our_address, owner = (
            required(self.settings.email_from, "email_from"),
            owners.find_active(unit.tx, lead.owner_id),
        )
        sender = email_sender(unit.policy, owner, our_address)
        body = email_body(
            touch.body,
            unsubscribe_url=unsubscribe_url(public_url, self.signing_key, lead, touch.channel),
            link=touch.link,
            link_title=content_uses.title_of(unit.tx, touch.content_id),
            company=unit.policy.messages.company,
            signature=sender.signature,
        )
        to_owner = unit.policy.email.reply_to == "owner" and owner and owner.email
        reply_to, headers = [to_owner or unit.policy.email.reply_mailbox], body.headers
        if domain := self.settings.reply_domain:
            # Ours comes first, since some mail clients answer only the first.
            reply_to.insert(0, signed_address(self.signing_key, Token("reply", touch.id), domain))
            way_out = signed_address(self.signing_key, Token("unsubscribe", touch.id), domain)
            headers["List-Unsubscribe"] += f", <mailto:{way_out}>"
        email = Email(
            lead.email,
            touch.subject,
            body.text,
            body.html,
            tuple(filter(None, reply_to)),
            headers,
            {TOUCH_TAG: str(touch.id)},
            from_name=sender.name,
            from_address=sender.address,
        )
        ses = Ses(our_address, self.settings.ses_configuration_set)
        return lambda: ses.send(email)


@dataclass
class ChatwootTransport(Transport):
    sender: Sender
    chatwoot: Chatwoot = field(init=False)
    conversation_id: int = field(init=False)

    def needs_preparing(self, lead: Lead) -> bool:
        return True

    def prepare(self, context: Context, lead: Lead) -> None:
        assert lead.phone and self.sender.inbox_id
        self.chatwoot = context.chatwoot()
        self.conversation_id = self.chatwoot.open_conversation(
            phone_spellings(lead.phone), lead.name, self.sender.inbox_id
        )
        _catch_up(context, lead, self.conversation_id)

    def build(self, unit: Unit, lead: Lead, touch: Touch) -> Send:
        body = _signed(unit, lead, touch, self.sender)
        text = _whatsapp_text(unit, touch, body)
        template = self._template(unit, touch, body) if self.sender.transport == "official" else None
        touch.conversation_id = self.conversation_id
        return lambda: self.chatwoot.send(self.conversation_id, text, str(touch.id), template).id

    def _template(self, unit: Unit, touch: Touch, body: str) -> Template:
        templates = Templates.model_validate(self.sender.templates, extra="ignore")
        approved = templates.with_link if touch.link else templates.without_link
        values = {
            "text": one_line(body),
            "link": touch.link or "",
            "title": content_uses.title_of(unit.tx, touch.content_id),
        }
        wanted = approved.parameters
        if isinstance(wanted, dict):
            return Template(
                approved.name, approved.language, {name: values[part] for name, part in wanted.items()}
            )
        return Template(approved.name, approved.language, [values[part] for part in wanted])


@dataclass(frozen=True)
class MakeTransport(Transport):
    sender: Sender

    def build(self, unit: Unit, lead: Lead, touch: Touch) -> Send:
        hook_url, activity_id, phone = self.sender.hook_url, touch.activity_id, lead.phone
        assert hook_url and activity_id and phone
        text = _whatsapp_text(unit, touch, _signed(unit, lead, touch, self.sender))

        def send() -> None:
            checked = checked_text(text)  # the scenario posts it through Chatwoot
            make.send(hook_url, self.sender.hook_key, activity_id, lead.person_id, phone, lead.name, checked)

        return send


_BY_NAME: dict[str, Callable[[Sender], Transport]] = {
    "bridge": ChatwootTransport,
    "official": ChatwootTransport,
    "make": MakeTransport,
}


def _catch_up(context: Context, lead: Lead, conversation_id: int | None = None) -> None:
    from infinito.nurture.feedback.conversations import catch_up_with  # most e-mails never need it

    catch_up_with(context, lead, conversation_id)


def _signed(unit: Unit, lead: Lead, touch: Touch, sender: Sender) -> str:
    """Return the draft, with the company's name if the lead has had no message from this number lately."""
    assert touch.body
    since = unit.now - NUMBER_FORGOTTEN_AFTER
    line = company_line(unit.policy.messages.company, touch.body)
    if line and not (lead.sender_id and drafts.knows_sender(unit.tx, lead.phone_hash, sender.id, since)):
        return f"{touch.body}\n\n{line}"
    return touch.body


def _whatsapp_text(unit: Unit, touch: Touch, body: str) -> str:
    return whatsapp_text(body, link=touch.link, stop_word=unit.policy.whatsapp.stop_words[0])
