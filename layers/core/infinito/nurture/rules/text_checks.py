"""What a message must be, whoever wrote it: the model, a template or an operator."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from infinito.nurture.rules.contact_details import has_link, has_phone
from infinito.nurture.rules.reasons import ExplainedCode
from infinito.nurture.rules.words import fold, mentions

# Well inside the 1,024 characters of an official WhatsApp template, with its link and fixed words.
MAX_CHARACTERS = 600


class Limits(NamedTuple):
    """The part of `MessagePolicy` that the checks read; that policy checks its own templates with them."""

    max_words: int
    max_sentences: int
    max_subject_length: int
    company: str = ""
    never_say: tuple[str, ...] = ()


class Fault(ExplainedCode):
    EMPTY = "empty", "It is empty."
    TOO_LONG = "too_long", "It has too many characters."
    TOO_MANY_WORDS = "too_many_words", "It has more words than the policy allows."
    TOO_MANY_SENTENCES = (
        "too_many_sentences",
        "It has more sentences than the policy allows; a greeting that ends in ! or ? counts as one.",
    )
    NO_QUESTION = "no_question", "It must end with a question mark."
    NO_SALES_QUESTION = (
        "no_sales_question",
        "Its question is only small talk or asks only for an opinion. Ask about the lead's needs or plans, "
        "or offer a next step.",
    )
    TWO_QUESTIONS = "two_questions", "It must ask one question only."
    UNFINISHED = "unfinished", "A sentence stops in the middle."
    OUT_OF_TOKENS = "out_of_tokens", "The answer had not ended at the limit of tokens."
    NEVER_SAY = "never_say", "It has words that the company's voice says never to use."
    SELF_INTRODUCTION = "self_introduction", "The sender must not introduce themselves."
    SIGNATURE = "signature", "It must have no farewell or signature."
    LINK = "link", "It must have no link or e-mail address; the content's link is added when it is sent."
    PHONE = "phone", "It must have no phone number."
    PRICE = "price", "It must have no price or discount."
    MARKUP = "markup", "It must be plain text, with no placeholder, markup or control character."
    INVENTED = "invented", "It has a name or a figure that its writer was not given."
    REPEATED = "repeated", "This lead has had the same text before."
    FALSE_REPLY = "false_reply", "A subject must not pose as a reply or a forward."


# These bind the model, and only warn an operator. Every other fault stops any writer's text.
STYLE_FAULTS = frozenset(
    {Fault.NO_QUESTION, Fault.NO_SALES_QUESTION, Fault.TWO_QUESTIONS, Fault.UNFINISHED, Fault.NEVER_SAY}
)

_NAME = r"[A-ZÀ-Ý][a-zà-ÿ]+"
_CLAUSE = r"(?:^|(?<=[,.!?:;—–-]\ ))"
_SELF_INTRODUCTION = re.compile(
    rf"""
      (?i: \b (?: meu\ nome | me\ chamo | chamo-me | pode\ me\ chamar\ de
                | quem\ (?:te\ |lhe\ )?(?:fala|escreve)\ [ée]
                | (?:me\ apresentar|me\ apresentando|apresentar-me)\b(?!\ (?:[oa]s?|seus?|suas?|uma?)\b)
                | (?:sou|somos)\ (?:d[ao]|(?:[oa]\ )?(?:seu|sua)|(?:[oa]\ |uma?\ )?
                    (?:consultora?|vendedora?|gerente|representante|assistente|especialista|responsável))
                | (?:faço\ parte|falo)\ (?:aqui\ )?d[ao]\ (?:time|equipe|comercial) ) \b )
    | \b (?i: sou | somos | aqui\ (?:é|e|eh|fala) ) \ (?: (?i: [oa] | d[ao] ) \ )? [A-ZÀ-Ý]
    | {_CLAUSE} (?i: (?:eu\ )?sou\ [oa] | aqui\ (?:é|eh|fala)\ d?[oa] ) \ \w
    | {_CLAUSE} (?i: é\ [oa] | falo\ d[ao] ) \ {_NAME} (?: [,.!] | \ d[ao]\ | \ aqui )
    | {_CLAUSE} (?: [OoAa]\ )?
        (?! (?: Por | Deixo | Segue | Tenho | Estou | Estamos | Passando | Trago | Temos | Veja ) \b )
        {_NAME} (?: \ {_NAME} )? (?: ,?\ d[ao]\ [A-ZÀ-Ý]\w+ (?: \ [A-ZÀ-Ý]\w+ )* ,? )?
        \ (?: (?:por\ )?aqui | falando ) (?: [,.!:;] | \ d[ao]\ [A-ZÀ-Ý] | \ de\ novo )
    """,
    re.VERBOSE,
)
_SIGNATURE = re.compile(
    rf"""
      (?i: \b (?: atenciosamente | cordialmente | abraços | (?:um|forte|grande)\ abraço | atte? ) \b )
    | {_CLAUSE} (?: [Aa]bs | [Aa]braço | [Aa]ss ) [,.:!]
    | \? \s* (?: [—–-]+ \s* )? {_NAME} (?: ,? \ (?: d[aeo]\ )? {_NAME} )* \.? $
    """,
    re.VERBOSE,
)
_PRICE = re.compile(
    r"""
      [$€£] | \b (?: BRL | USD ) \b
    | (?: \d | \b (?: dez | vinte | \w+enta | trinta | cem | \w+entos | mil | milh(?:ão|ões)\ de ) ) \ ?
        (?: reais | dólares | dolares | euros ) \b
    | \d \ ? % \ (?: de\ desconto | off ) \b | \b desconto\ de\ (?: até\ )? \d
    | \b \d+ \ ? x \ (?: de\ \d | sem\ juros )
    """,
    re.VERBOSE | re.IGNORECASE,
)
# Chatwoot runs Liquid and Markdown over whatever it sends.
_MARKUP = re.compile(
    r"[{}\[\]<>`*|\\\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
    r"|__|~~|%[A-Za-z_]+%|%s\b|&#?\w+;|\b[A-Z]+_[A-Z_]+\b"
)
_FALSE_REPLY = re.compile(r"\s*(?:re|res|fw|fwd|enc)\s*:", re.IGNORECASE)
_UNFINISHED = re.compile(
    r"(?<![\w-])(?:que(?: (?:mostra|explica|ensina|fala|traz))?"
    r"|e|ou|mas|[oa]s?|uma?|d[eoa]|em|n[oa]|para|com|por) ?[.!…]+$"
)
_SMALL_TALK = re.compile(
    r"(?:(?:oi|ola|e ai|bom dia|boa tarde) )?(?:\w+ )?"
    r"(?:tudo (?:bem|bom|certo|joia|tranquilo)|como (?:voce )?(?:vai|esta)|beleza)"
    r"(?: (?:com )?voces?| por ai| contigo| a familia)?(?: \w+)?|(?:nao )?e mesmo|ne|ok|certo"
    r"|(?:e ai )?(?:o que (?:voce )?ach(?:a|ou)|gostou|curtiu|viu|que tal|concorda|legal ne)"
)

_ABBREVIATIONS = """
    sr sra srs sras srta dr dra eng enga arq prof profa av al rod art arts inc cap pag pág p pp ex n nº no tel
    aprox min máx max mín vs ref obs ed cond apto depto sto sta
"""
# These often close a sentence too, so what follows them decides.
_CLOSING_ABBREVIATIONS = ("etc", "ltda", "cia", "jr", "s.a")
_NEVER_CLOSING = frozenset(_ABBREVIATIONS.split())
_STOP = re.compile(
    r"(?<![.!?…])(?P<stop>[.!?…]++)(?P<quote>[\"”’»)]*+)"
    r"(?:\s+|(?<=[!?])(?=\w)|(?<=[a-zà-ÿ]{2}\.)(?=[A-ZÀ-Ý]))"
)
_WORD = re.compile(r"[^\W_]\S*")
_LONGEST_ABBREVIATION = 60  # with the name before an initial
_ANYONE_MAY_NAME = "Brasil WhatsApp"


def word_count(text: str) -> int:
    return len(_WORD.findall(text))


def sentences(text: str) -> list[str]:
    """Split after . ! ? and …, but not inside "Eng. João", "2.5" or a quoted title in mid-sentence."""
    found, start = [], 0
    for stop in _STOP.finditer(text):
        before = text[max(start, stop.start() - _LONGEST_ABBREVIATION) : stop.start()]
        if _ends_sentence(before, stop, text[stop.end() : stop.end() + 1]):
            found.append(text[start : stop.end()].strip())
            start = stop.end()
    return [sentence for sentence in (*found, text[start:].strip()) if word_count(sentence)]


def _ends_sentence(before: str, stop: re.Match[str], following: str) -> bool:
    word = (before.split() or [""])[-1].lstrip('("“')
    if stop["quote"] or stop["stop"] in ("...", "…") or word.lower() in _CLOSING_ABBREVIATIONS:
        return not following.islower()
    is_initial = len(word) == 1 and word.isupper() and re.search(rf"{_NAME} {word}$", before)
    is_abbreviation = word.lower().rsplit(".", 1)[-1] in _NEVER_CLOSING
    return stop["stop"] != "." or not (is_abbreviation or is_initial)


def check_phrase(text: str) -> list[Fault]:
    """Return the faults that are allowed nowhere: in a message, its subject, or what it quotes."""
    text = unicodedata.normalize("NFC", text)
    spaced = " ".join(text.split())
    found = {
        Fault.SELF_INTRODUCTION: _SELF_INTRODUCTION.search(spaced),
        Fault.SIGNATURE: _SIGNATURE.search(spaced),
        Fault.LINK: has_link(spaced),
        Fault.PHONE: has_phone(spaced),
        Fault.PRICE: _PRICE.search(spaced),
        Fault.MARKUP: _MARKUP.search(text),
    }
    return [fault for fault, is_found in found.items() if is_found]


def check_text(text: str, limits: Limits, *, given: str | None = None) -> list[Fault]:
    """Return everything that is wrong with a message's body, before the link and the footer are added.

    The text may name the company. With `given`, its other names and its figures must come from there.
    """
    if len(text) > MAX_CHARACTERS:
        return [Fault.TOO_LONG, *([Fault.TOO_MANY_WORDS] if word_count(text) > limits.max_words else [])]
    unnamed = _without_company(unicodedata.normalize("NFC", text), limits.company)
    parts = sentences(unnamed)
    if not parts:
        return [Fault.EMPTY]
    asks = text.rstrip().endswith("?")
    found = {
        Fault.TOO_MANY_WORDS: word_count(text) > limits.max_words,
        Fault.TOO_MANY_SENTENCES: len(parts) > limits.max_sentences,
        Fault.NO_QUESTION: not asks,
        Fault.NO_SALES_QUESTION: asks and _is_small_talk(parts[-1]),
        Fault.TWO_QUESTIONS: sum(part.endswith("?") and not _is_small_talk(part) for part in parts) > 1,
        Fault.UNFINISHED: any(map(_UNFINISHED.search, parts)),
        Fault.NEVER_SAY: _says(text, limits.never_say),
        Fault.INVENTED: given is not None and _invents(parts, f"{given} {limits.company}"),
    }
    return [fault for fault, is_found in found.items() if is_found] + check_phrase(unnamed)


def check_subject(subject: str, limits: Limits, *, given: str | None = None) -> list[Fault]:
    if len(subject) > limits.max_subject_length:
        return [Fault.TOO_LONG]
    if not word_count(subject):
        return [Fault.EMPTY]
    faults = check_phrase(_without_company(subject, limits.company))
    if subject.splitlines() != [subject] and Fault.MARKUP not in faults:
        faults.append(Fault.MARKUP)
    if _FALSE_REPLY.match(subject):
        faults.append(Fault.FALSE_REPLY)
    if _says(subject, limits.never_say):
        faults.append(Fault.NEVER_SAY)
    if given is not None and _invents(sentences(subject), f"{given} {limits.company}"):
        faults.append(Fault.INVENTED)
    return faults


def _without_company(text: str, company: str) -> str:
    """Put a plain word for our own name, so that "somos a Alfa.com" is neither an introduction nor a link."""
    if not fold(company) or _MARKUP.search(company):
        return text
    introduced = r"(?:(?i:aqui é|somos|sou|falo) (?:d?[ao] )?(?:(?:equipe|time) (?:d[ao] )?)?)?"
    return re.sub(
        rf"(?<!\w){introduced}{re.escape(company.rstrip('.'))}(?:\.(?= [a-zà-ÿ])|(?!\w|[./@]\w))",
        "empresa",
        text,
    )


def _says(text: str, phrases: Sequence[str]) -> bool:
    """Return whether the text says it in whole words, in the singular or the plural."""
    words = f" {fold(text)} "
    return any(f" {fold(phrase)}{plural} " in words for phrase in phrases for plural in ("", "s", "es"))


def _is_small_talk(question: str) -> bool:
    return bool(_SMALL_TALK.fullmatch(fold(question))) and not mentions(question, ("obra", "projeto"))


def _invents(parts: Iterable[str], given: str) -> bool:
    """Return whether the text has a name or a figure that it was not given.

    A capital in mid-sentence marks a name. "15 minutos" offers a call, and claims nothing.
    """
    known = set(fold(f"{given} {_ANYONE_MAY_NAME}").split())
    claims = (
        claim
        for sentence in parts
        for claim in re.findall(r"(?<=[^:] )[A-ZÀ-Ý]\w+|\b\d+\b(?! min)", sentence)
    )
    return any(fold(claim) not in known for claim in claims)
