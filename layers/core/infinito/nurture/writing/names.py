"""What a message may say of a lead, their company and our offer. In doubt, nothing."""

import re
from datetime import date
from functools import lru_cache

from infinito.nurture.rules.text_checks import check_phrase
from infinito.nurture.rules.words import fold
from infinito.nurture.writing.casing import mid_sentence
from infinito.sending import names

_PROFESSIONS = {"eng": "Engenharia", "arq": "Arquitetura"}
_PARTICLES = frozenset({"de", "da", "do", "das", "dos", "e", "em", "para"})
_NO_ORGANIZATION = frozenset(
    [
        "sem",
        "nao",
        "teste",
        "cliente",
        "contato",
        "lead",
        "obra",
        "obras",
        "compras",
        "financeiro",
        "comercial",
        "vendas",
        "setor",
        "departamento",
        "equipe",
        "duplicado",
        "excluir",
        "ignorar",
        "a",
        "o",
        "de",
        "da",
        "do",
        "particular",
        "autonomo",
        "autonoma",
        "orcamento",
        "indicacao",
    ]
)
_MONTHS = [
    "janeiro",
    "fevereiro",
    "março",
    "abril",
    "maio",
    "junho",
    "julho",
    "agosto",
    "setembro",
    "outubro",
    "novembro",
    "dezembro",
]
_MOST_WORDS_IN_AN_OFFER = 5
_SAYABLE_ORGANIZATION = re.compile(r"[\w&'’ -]{2,45}")


def first_name(name: str, organization: str) -> str | None:
    is_sayable = not check_phrase(names.without_asides(name).replace(".", ". "))
    return names.first_name(name, organization) if is_sayable else None


def profession(name: str) -> str:
    """Return what a title such as "Arq." says about the person, if anything."""
    title = next(iter(fold(name).split()), "")
    return _PROFESSIONS.get(title[:3], "") if title in names.TITLES else ""


@lru_cache(maxsize=16)  # one message asks several times
def at_company(organization: str) -> str | None:
    """Return such as "na Construtora Alfa", or None unless the name shows which article it takes."""
    name = names.LEGAL_SUFFIX.sub("", names.ASIDE.split(organization)[0].strip())
    words = fold(name).split()
    if not _SAYABLE_ORGANIZATION.fullmatch(name) or not 2 <= len(words) <= 5 or check_phrase(name):
        return None
    if words[0] in _NO_ORGANIZATION:
        return None
    if name.isupper() or name.islower():
        name = " ".join(map(_recased, name.split()))
    if words[0] in names.MASCULINE_BUSINESS:
        return f"no {name}"
    if words[0] in names.FEMININE_BUSINESS or words[-1] in names.FEMININE_BUSINESS | names.TRADES:
        return f"na {name}"
    return None


def offer_in_a_sentence(offer: str) -> str | None:
    """Return what follows "precisar de": "Vendemos blocos para obras." gives "blocos"."""
    text = re.sub(r"^(?:nós )?(?:\w+mos(?: com)?) ", "", mid_sentence(offer))
    text = re.sub(r"^(?:[oa]s?|uma?) ", "", re.split(r" (?:para|que) |[.;:(]", text)[0].strip())
    is_sayable = re.fullmatch(r"[\w, -]+", text) and len(text.split()) <= _MOST_WORDS_IN_AN_OFFER
    return text if is_sayable and not check_phrase(text) else None


def month_of(day: date) -> str:
    return f"em {_MONTHS[day.month - 1]} de {day.year}"


def _recased(word: str) -> str:
    folded = fold(word)
    if folded in _PARTICLES:
        return word.lower()
    is_acronym = len(folded) <= 2 or (len(folded) <= 4 and re.search("^[^aeiou]+$|[^aeiou]{2}$|\\d", folded))
    return word.upper() if is_acronym else word.title()
