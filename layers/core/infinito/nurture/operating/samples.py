"""Sample messages for made-up leads, which show what a voice gives before it is saved."""

from dataclasses import dataclass, replace
from uuid import UUID

from infinito.nurture.context import Context
from infinito.nurture.rules.content import Content
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.signing import Owner, email_sender
from infinito.nurture.store import content_uses, counts
from infinito.nurture.writing.brief import Brief
from infinito.nurture.writing.writer import Choice, NothingNewToSay, Writer, explain_fallback
from infinito.providers.errors import ProviderError
from infinito.runtime.problems import Conflict, Invalid
from infinito.runtime.translatable import _
from infinito.sending.channels import CHANNELS, Channel
from infinito.sending.layout import company_line

MODEL_SECONDS = 20  # the gateway waits for 29

_OWNER = Owner("Carla Menezes", None)
_ITEM = Content(
    0,
    "Como reduzir atrasos nas entregas",
    "https://example.com/atrasos",
    "Onde o prazo se perde entre o pedido e a entrega, e como medir isso toda semana.",
    (),
)
_BRIEF = Brief(
    touch_id=UUID(int=1),
    channel=Channel.EMAIL,
    first_name="Ana",
    job_title="Gerente de compras",
    organization="Grupo Horizonte",
    lead_type=None,
    is_customer=True,
    has_open_deal=False,
    is_dormant=False,
    recent_texts=(),
)
_REACTIVATION = replace(
    _BRIEF, touch_id=UUID(int=3), channel=Channel.WHATSAPP, first_name="Bruno", is_dormant=True
)


@dataclass(frozen=True, slots=True)
class Sample:
    channel: Channel
    sender: str
    subject: str | None
    body: str
    link: str | None
    signature: str
    writer: str
    fallback: str | None


def write(context: Context, policy: Policy, *, by_model: bool = False) -> list[Sample]:
    """Return an e-mail about the newest item, and a WhatsApp reactivation. The model's cost is counted."""
    with context.unit() as unit:
        pool = content_uses.unused_by(unit.tx, Lead(person_id=0), unit.today)
        if by_model and counts.of(unit.tx, unit.today, "model_usd") >= unit.policy.model.daily_cap_usd:
            raise Conflict(_("The model's budget for today is spent."))
    llm, costs = context.llm() if by_model else None, list[float]()
    writer = Writer(llm, policy, costs.append, seconds=MODEL_SECONDS)
    try:
        cases = ((_BRIEF, pool[-1] if pool else _ITEM), (_REACTIVATION, None))
        return [_sample(writer, policy, brief, content) for brief, content in cases]
    except NothingNewToSay:
        raise Invalid(_("Every template uses one of the words never to say.")) from None
    except ProviderError as error:
        raise Conflict(_("The model did not answer: %(cause)s.", cause=str(error))) from None
    finally:
        if usd := sum(costs):
            with context.unit() as unit:
                counts.add(unit.tx, unit.today, "model_usd", usd)


def _sample(writer: Writer, policy: Policy, brief: Brief, content: Content | None) -> Sample:
    draft = writer.write(brief, Choice(content, None) if content else None)
    sender, is_from_a_number = email_sender(policy, _OWNER, ""), CHANNELS[brief.channel].has_numbers
    return Sample(
        channel=brief.channel,
        sender="" if is_from_a_number else sender.name,
        subject=draft.subject,
        body=draft.body,
        link=content.url if content else None,
        signature=company_line(policy.messages.company, draft.body) if is_from_a_number else sender.signature,
        writer=draft.writer,
        fallback=draft.fallback and explain_fallback(draft.fallback),
    )
