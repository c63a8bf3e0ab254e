"""What a recipient is shown of their subscription, and what each of their choices does."""

from datetime import date, timedelta
from typing import Literal

from infinito.nurture.cadence import booking, holds
from infinito.nurture.cadence.aligning import align
from infinito.nurture.consent import opting
from infinito.nurture.consent.links import Recipient
from infinito.nurture.context import Context, Unit
from infinito.nurture.rules.eligibility import stop_reason
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import OPT_OUTS, Reason
from infinito.nurture.store import enrolments, leads, outbox, suppressions, timeline, touches
from infinito.sending.channels import Channel
from infinito.sending.choices import RESUME, RESUME_OTHER, STOP, STOP_OTHER
from infinito.sending.opt_out import Section, Subscription, channel_section

CLICKS = (
    "Contamos os cliques nos links das nossas mensagens, sem guardar seu IP nem seu navegador."
    " Se você cancelar a inscrição, deixamos de contar os seus."
)
BY = "the person"
PAUSES = {"pause:30": "Pausar por 30 dias", "pause:90": "Pausar por 90 dias"}
FREQUENCIES = {
    "mensal": "no máximo uma vez por mês",
    "bimestral": "no máximo a cada dois meses",
    "semestral": "no máximo duas vezes por ano",
}
_UNPAUSE = "unpause"
_REFUSED = (*OPT_OUTS, Reason.OPT_OUT_HELD, Reason.NO_CONSENT)
# By its choice: the channel, and its frequency or None for the usual one.
_PACES = {
    f"{channel}:{name or 'usual'}": (channel, name) for channel in Channel for name in (*FREQUENCIES, None)
}


def read(context: Context, recipient: Recipient) -> Subscription:
    with context.unit() as unit:
        company = unit.policy.messages.company
        reasons = [row["reason"] for row in suppressions.in_force(unit.tx, [recipient.address_hash])]
        has_left = any(reason in OPT_OUTS for reason in reasons)
        lead = leads.find(unit.tx, leads.surviving_id(unit.tx, recipient.person_id))
        if lead is None or not _is_still_theirs(lead, recipient):
            # An earlier address can stop everything, and sees nothing else: it may be someone else's now.
            choice = RESUME if has_left else STOP
            return Subscription(
                company,
                has_left,
                [channel_section(recipient.channel, "left" if has_left else "idle", choice)],
            )
        sections = [_section(unit, lead, recipient.channel, STOP, RESUME)]
        sections += [
            _section(unit, lead, other, STOP_OTHER, RESUME_OTHER)
            for other in _others(recipient)
            if lead.address(other)
        ]
        if any(section.options.keys() & _PACES.keys() for section in sections):
            sections.append(_pause_section(unit, lead))
        # A refusal in the CRM alone still gets the button, which also covers the address's twins.
        return Subscription(company, has_left, sections, [CLICKS] * context.tracks_clicks(unit.policy))


def choose(context: Context, recipient: Recipient, choice: str) -> None:
    person_id, channel, address_hash = recipient
    with context.unit() as unit:
        if choice == STOP_OTHER:
            for other in _others(recipient):
                opting.opt_out_person(unit, person_id, other, source="preferences")
        elif choice == RESUME:
            _resume(unit, recipient, channel)
        elif choice == RESUME_OTHER:
            for other in _others(recipient):
                _resume(unit, recipient, other)
        elif choice in PAUSES or choice in _PACES or choice == _UNPAUSE:
            lead = leads.lock(unit.tx, leads.surviving_id(unit.tx, person_id))
            if lead and _is_still_theirs(lead, recipient):
                _slow_down(unit, lead, choice)
        else:  # whatever a mail program posts, the person asked to leave
            opting.opt_out(unit, channel, address_hash, source="link", person_id=person_id)


def _section(unit: Unit, lead: Lead, channel: Channel, stop: str, resume: str) -> Section:
    facts = enrolments.address_facts(unit.tx, lead, channel)
    obstacle = stop_reason(lead, lead.cluster, channel, facts, unit.policy.cadence)
    enrolment = enrolments.of_lead(unit.tx, lead.person_id).get(channel)
    if obstacle in _REFUSED and not _is_coming_back(unit, lead, channel, obstacle):
        return channel_section(channel, "left", resume)
    is_held = facts.held_until is not None and facts.held_until > unit.today  # a twin's hold too
    state: Literal["paused", "receiving"] = "paused" if is_held else "receiving"
    if facts.held_by_twin and obstacle is Reason.DUPLICATE_ADDRESS:
        return channel_section(channel, state, stop)
    if obstacle not in (None, *_REFUSED) or enrolment is None or enrolment.reason is Reason.ACTIVITY_DELETED:
        return channel_section(channel, "idle", stop)
    chosen = facts.chosen_frequency
    paces = {f"{channel}:{name}": f"Receber {label}" for name, label in FREQUENCIES.items() if name != chosen}
    if chosen:
        paces[f"{channel}:usual"] = "Voltar ao ritmo normal"
    return channel_section(channel, state, stop, pace=FREQUENCIES.get(chosen or ""), more=paces)


def _is_coming_back(unit: Unit, lead: Lead, channel: Channel, obstacle: Reason) -> bool:
    """Return whether all that stands in the way is a field in the CRM that we are about to write."""
    return obstacle is Reason.NO_CONSENT and outbox.is_allowing(unit.tx, lead.person_id, channel)


def _pause_section(unit: Unit, lead: Lead) -> Section:
    if lead.held_until is None or lead.held_until <= unit.today:
        return Section("Pausa", "", PAUSES)
    options = {
        choice: label for choice, label in PAUSES.items() if _pause_end(unit, choice) > lead.held_until
    }
    # After a reply, say, its end is not theirs to see.
    if timeline.last_held_by(unit.tx, lead.person_id) != BY:
        return Section("Pausa", "Os envios estão em pausa.", options)
    state = f"Os envios estão em pausa, e voltam a partir de {lead.held_until:%d/%m/%Y}."
    return Section("Pausa", state, options | {_UNPAUSE: "Encerrar a pausa"})


def _slow_down(unit: Unit, lead: Lead, choice: str) -> None:
    if choice in _PACES:
        channel, frequency = _PACES[choice]
        if frequency != enrolments.address_facts(unit.tx, lead, channel).chosen_frequency:
            unit.note(lead.person_id, "frequency_chosen", channel=channel, frequency=frequency)
            align(unit, lead, rebook=[channel])
            booking.keep_to_chosen_frequency(unit, lead, channel)
    elif choice == _UNPAUSE:
        if lead.held_until and timeline.last_held_by(unit.tx, lead.person_id) == BY:
            _unpause(unit, lead)
    elif _pause_end(unit, choice) > (lead.held_until or unit.today):
        holds.hold(unit, lead, _pause_end(unit, choice), by=BY)


def _unpause(unit: Unit, lead: Lead) -> None:
    beneath = timeline.hold_beneath(unit.tx, lead.person_id, BY)
    if beneath["until"] and beneath["until"] > unit.today:
        holds.hold(unit, lead, beneath["until"], by=beneath["by"])
    else:
        holds.resume(unit, lead, by=BY)


def _resume(unit: Unit, recipient: Recipient, channel: Channel) -> None:
    person_id, own = recipient.person_id, recipient.address_hash if channel is recipient.channel else None
    present = opting.lock_addresses_of(unit, person_id, channel, own)
    lead = leads.find(unit.tx, leads.surviving_id(unit.tx, person_id))
    if lead and _is_still_theirs(lead, recipient):
        if present:
            opting.lift(unit, channel, present, OPT_OUTS, person_id=person_id, by=BY)
        if lead.consent.refuses(channel) or enrolments.address_facts(unit.tx, lead, channel).refusal_pending:
            outbox.queue_consent(unit.tx, lead.person_id, channel, unit.now, allow=True)
    elif own and opting.lift(unit, channel, own, OPT_OUTS, person_id=None, by=BY) and present:
        holders = opting.lock_everyone_at(unit, present)
        sent = [touch for holder in holders for touch in touches.of_lead(unit.tx, holder.person_id)]
        written_to = [touch.address_hash for touch in sent if touch.channel is channel]
        if suppressions.has_outlived_its_cause(unit.tx, present, written_to):
            opting.lift(unit, channel, present, OPT_OUTS, person_id=None, by=BY)


def _pause_end(unit: Unit, choice: str) -> date:
    return unit.today + timedelta(days=int(choice.partition(":")[2]))


def _is_still_theirs(lead: Lead, recipient: Recipient) -> bool:
    return lead.status == "present" and lead.address_hash(recipient.channel) == recipient.address_hash


def _others(recipient: Recipient) -> list[Channel]:
    return [channel for channel in Channel if channel is not recipient.channel]
