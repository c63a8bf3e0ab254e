"""What a recipient is shown of their subscription, and what each of their choices does."""

from infinito.nurture.consent import opting
from infinito.nurture.consent.links import Recipient
from infinito.nurture.context import Context
from infinito.nurture.rules.reasons import OPT_OUTS
from infinito.nurture.store import enrolments, leads, suppressions
from infinito.sending.channels import Channel
from infinito.sending.opt_out import RESUME, STOP, Section, Subscription, channel_section

CLICKS = (
    "Contamos os cliques nos links das nossas mensagens, sem guardar seu IP nem seu navegador."
    " Se você cancelar a inscrição, deixamos de contar os seus."
)


def read(context: Context, recipient: Recipient) -> Subscription:
    with context.unit() as unit:
        in_force = suppressions.in_force(unit.tx, [recipient.address_hash])
        has_left = any(row["reason"] in OPT_OUTS for row in in_force)
        sections: list[Section] = [channel_section(recipient.channel, has_left, RESUME if has_left else STOP)]
        lead = leads.find(unit.tx, leads.surviving_id(unit.tx, recipient.person_id))
        for other in _others(recipient):
            if lead and lead.address(other):
                suppression = enrolments.address_facts(unit.tx, lead, other).suppression
                is_stopped = suppression in OPT_OUTS or not lead.consent.allows(other)
                sections.append(channel_section(other, is_stopped, None if is_stopped else "stop_other"))
        return Subscription(
            unit.policy.messages.company, has_left, sections, [CLICKS] * context.tracks_clicks(unit.policy)
        )


def choose(context: Context, recipient: Recipient, choice: str) -> None:
    person_id, channel, address_hash = recipient
    with context.unit() as unit:
        if choice == RESUME:
            opting.lift(unit, channel, address_hash, OPT_OUTS, person_id=person_id, by="the person")
        elif choice == "stop_other":
            for other in _others(recipient):
                opting.opt_out_person(unit, person_id, other, source="preferences")
        else:  # whatever a mail program posts, the person asked to leave
            opting.opt_out(unit, channel, address_hash, source="link", person_id=person_id)


def _others(recipient: Recipient) -> list[Channel]:
    return [channel for channel in Channel if channel is not recipient.channel]
