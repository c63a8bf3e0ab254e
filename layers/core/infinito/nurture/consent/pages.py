"""The public pages, in Portuguese. GET and HEAD change nothing; a bare POST opts out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from infinito.nurture.consent import opting
from infinito.nurture.consent.links import Recipient, recipient_of
from infinito.nurture.context import Context, Unit
from infinito.nurture.rules.reasons import OPT_OUTS
from infinito.nurture.shapes import LARGEST_ID
from infinito.nurture.store import counts, enrolments, leads, suppressions
from infinito.runtime.keys import hash_key
from infinito.runtime.problems import Invalid, NotFound, TooManyRequests
from infinito.sending.channels import Channel
from infinito.sending.pages import Form, render_page

_NAMES = {Channel.EMAIL: "e-mails", Channel.WHATSAPP: "mensagens no WhatsApp"}
_DONE = "Inscrição cancelada"


@dataclass(frozen=True, slots=True)
class _Preferences:
    """Another channel can be stopped from a link, but only the link's own can be started again."""

    own_is_stopped: bool
    other_can_stop: bool


def legacy(context: Context, method: str, pessoa_id: str | None, caller: str) -> str:
    """n8n's unsigned link. Anyone can guess one, so it only opts out, and looks the same for every id."""
    with context.unit() as unit:
        policy = unit.policy
        if not policy.opt_out.legacy_link:
            raise NotFound("This link is switched off (opt_out.legacy_link).")
        requests = counts.count_request(unit.tx, hash_key(caller), unit.now)
    if requests > policy.opt_out.legacy_requests_per_minute:
        raise TooManyRequests("Too many requests from this address. Try again in a minute.")
    digits = re.fullmatch(r"\s*([0-9]{1,19})\s*", pessoa_id or "")
    if digits is None or not 0 < int(digits[1]) <= LARGEST_ID:
        raise Invalid.field("pessoa_id", "must be a person's id")
    if method != "POST":
        return _question(Channel.EMAIL, policy.messages.company)
    with context.unit() as unit:
        opting.opt_out_person(unit, int(digits[1]), Channel.EMAIL, source="legacy_link")
    return render_page(_DONE, ["Você não receberá mais estes e-mails."], company=policy.messages.company)


def signed(
    context: Context, method: str, token: str, query: Mapping[str, str], form: Mapping[str, str]
) -> str:
    recipient = recipient_of(context.secrets.signing_key(), token)
    if recipient is None:
        raise NotFound("This link is incomplete, or was not made by us.")
    choice = form.get("choice", "stop") if method == "POST" else None
    if choice:
        _apply(context, recipient, choice)
    with context.unit() as unit:
        company = unit.policy.messages.company
        if choice is None and "preferencias" not in query:
            return _question(recipient.channel, company, links={"Ver outras opções": "?preferencias=1"})
        return _preferences_page(recipient.channel, _preferences(unit, recipient), choice, company)


def _apply(context: Context, recipient: Recipient, choice: str) -> None:
    person_id, channel, address_hash = recipient
    if choice == "resume":
        with context.unit() as unit:
            opting.lift(unit, channel, address_hash, OPT_OUTS, person_id=person_id, by="the person")
    elif choice == "stop_other":
        with context.unit() as unit:
            opting.opt_out_person(unit, person_id, _other(channel), source="preferences")
    else:  # whatever a mail program posts, the person asked to leave
        with context.unit() as unit:
            opting.opt_out(unit, channel, address_hash, source="link", person_id=person_id)


def _preferences(unit: Unit, recipient: Recipient) -> _Preferences:
    stopped = any(
        row["reason"] in OPT_OUTS for row in suppressions.in_force(unit.tx, [recipient.address_hash])
    )
    lead, other = (
        leads.find(unit.tx, leads.surviving_id(unit.tx, recipient.person_id)),
        _other(recipient.channel),
    )
    if lead is None or lead.address(other) is None or not lead.consent.allows(other):
        return _Preferences(stopped, other_can_stop=False)
    return _Preferences(stopped, enrolments.address_facts(unit.tx, lead, other).suppression not in OPT_OUTS)


def _preferences_page(channel: Channel, preferences: _Preferences, choice: str | None, company: str) -> str:
    own, other = _NAMES[channel], _NAMES[_other(channel)]
    if preferences.own_is_stopped:
        paragraphs = [f"Você não receberá mais {own} com os nossos conteúdos."]
        forms = [Form(f"Voltar a receber {own}", {"choice": "resume"}, primary=False)]
    else:
        paragraphs = [f"Você recebe {own} com os nossos conteúdos."]
        forms = [Form(f"Parar de receber {own}", {"choice": "stop"}, primary=choice is None)]
    if preferences.other_can_stop:
        forms.insert(
            0 if choice else 1, Form(f"Parar de receber {other}", {"choice": "stop_other"}, primary=False)
        )
    elif choice == "stop_other":
        paragraphs.append(f"Não enviaremos mais {other}.")
    title = {None: "Suas preferências", "resume": "Inscrição reativada", "stop_other": "Preferências salvas"}
    return render_page(title.get(choice, _DONE), paragraphs, forms, company=company)


def _question(channel: Channel, company: str, links: Mapping[str, str] | None = None) -> str:
    text = f"Confirme abaixo e você não receberá mais {_NAMES[channel]} com os nossos conteúdos."
    return render_page(
        "Cancelar inscrição?", [text], [Form("Cancelar inscrição")], links=links, company=company
    )


def _other(channel: Channel) -> Channel:
    return Channel.WHATSAPP if channel is Channel.EMAIL else Channel.EMAIL
