"""Why an item is worth reading, from its own words, as a phrase that completes "Separei um material…".

Only a sentence whose form is recognised is joined to ours. Any other follows a colon, which suits them all.
"""

import re
from collections.abc import Iterator

from infinito.nurture.rules.content import Content
from infinito.nurture.rules.text_checks import check_phrase, sentences, word_count
from infinito.nurture.rules.words import fold, mentions, one_line
from infinito.nurture.writing.casing import mid_sentence
from infinito.nurture.writing.titles import clean_title, title_parts
from infinito.nurture.writing.topics import CONTAINERS, PREPOSITIONS, leading_noun_phrase

MOST_WORDS = 20  # which leaves room for a greeting, a short opening and a question

_ITEM = r"(?:artigo|post|guia|texto|material|conteúdo|e-?book|vídeo|webinar|episódio|checklist|encontro|aula)"
_LEAD_IN = re.compile(
    rf"(?:(?:n?es[st][ea]|n?[oa]|(?:n?[oa] |em )?noss[oa]) {_ITEM}"
    r"(?: (?:completo|prático|gratuito|de hoje))?,? "
    r"|(?:aqui|a seguir|por isso|hoje|então),? )*(?P<will>você (?:vai |irá )?|vamos (?:te )?|nós )?"
)
# "Veja abaixo como" points at the page. "Abaixo do orçamento" and "aprenda a seguir a norma" do not.
_POINTS_AT_THE_PAGE = re.compile(
    rf",? (?:n?es[st]e|(?:no|em) nosso) (?:{_ITEM}|blog)\b,?"
    r"|,? (?:a seguir|abaixo|aqui)(?:,|(?=[ .!?]*$))"
    r"|(?:(?<=^veja)|(?<=^confira)|(?<=^saiba)|(?<=^entenda)|(?<=^descubra)|(?<=mos))"
    r" (?:a seguir|abaixo|aqui)\b(?! d[eoa]s? )"
)
# What the item does, by the verbs with which a summary says so.
_DOES = {
    "mostra": "veja confira descubra saiba mostra mostramos ver verá conferir descobrir saber mostrar",
    "explica": "entenda explica explicamos entender entende explicar",
    "ensina": "aprenda ensina ensinamos aprender aprende ensinar",
    "apresenta": "conheça apresenta apresentamos conhecer apresentar",
    "reúne": "reúne reunimos separamos listamos selecionamos",
    "traz": "traz trazemos encontra encontrar",
    "compara": "compara comparamos compare comparar",
    "analisa": "analisa analisamos",
    "aborda": "aborda abordamos",
    **{verb: verb for verb in ("detalha", "descreve", "discute", "aponta", "trata", "fala", "ajuda")},
}
_VERBS = {said: does for does, spellings in _DOES.items() for said in spellings.split()}
_ASKS = re.compile(r"(?:como|onde|por onde|o que|por que|quando|qual|quais|quant[oa]s?|para que) ")
# "Como chove muito, a obra para", "Quando atrasa, custa" and "O que poucos sabem é que…" ask nothing.
_ASSERTS = re.compile(
    r"(?:como|quando|onde) (?!\w+[aeio]r\b)[^,:]*, (?!e )|quanto m(?:ais|enos|aior)|o que .* é "
)
_COUNT = r"(?:\d+|dois|duas|três|quatro|cinco|seis|sete|oito|nove|dez|doze)"
_HOLDS = re.compile(
    rf"(?:(?:[oa]s?|uma?|alguns|algumas) )?(?:{_COUNT} )?(?:(?:principais|melhores|maiores|boas) )?(\w+)"
)
_FINITE_VERB = re.compile(
    r"\b(?:é|são|está|estão|foi|tem|têm|pode|podem|deve|devem|faz|fazem|ajudam?|evitam?)\b"
)
_CLAUSE_BREAK = re.compile(
    r"[;:] | [-–—] | \(|, (?=e |mas |sem |além |com |desde |incluindo |o que |\w+ndo )"
    r"| e (?=como |quando |o que |por que |quais |veja |saiba |entenda |descubra )"
)
_LEANS_ON_ANOTHER = re.compile(
    r"(?:isso|isto|ess[ea]s?|est[ea]s?|el[ea]s?|mas|e|ou|além|por isso|também|assim|afinal|porém|contudo"
    r"|no entanto|então|já|nes[st][ea]|des[st][ea]|aqui|segundo|outr[oa]s?|olá|oi|por|para isso)\b"
)
_AUTHOR_OR_ORDER = re.compile(
    r"\b(?:fala|pensa|sabe|prepara|vi|va|te)mos\b|^(?:dia \d|veja|saiba|entenda|confira)"
)
_MEANS_THE_TITLE = re.compile(r"\b(?:as duas|os dois|amb[oa]s|[dn]?ess[ea]s?|[dn]?isso|del[ea]s?)\b")
_ABOUT_THE_SITE = (
    "cookie", "bem vind", "newsletter", "clique", "leia", "continue lendo", "inscreva", "assine", "baixe",
    "publicado", "direitos reservados", "blog", "compartilh", "javascript", "noss", "cadastre", "fale com",
    "entre em contato", "acesse", "saiba mais", "somos", "desejamos", "minutos de leitura",
)  # fmt: skip
_STAKES = (
    "cust", "perd", "evit", "reduz", "risco", "prejuiz", "atras", "econom", "ganh", "aument", "retrabalho",
    "lucro", "margem", "multa", "problema", "erro", "caro", "compromet",
)  # fmt: skip
_PORTUGUESE = frozenset(
    ["de", "da", "do", "que", "para", "com", "em", "na", "no", "e", "os", "uma", "um", "sem", "mais"]
)
_FEWEST_WORDS = 4
_STANDS_ALONE = 11  # words


def selling_points(content: Content, topic: str | None) -> list[str]:
    """Return the best phrases that the summary gives, or else those of the title."""
    title = fold(clean_title(content))
    said = [mid_sentence(text, content.summary) for text in sentences(one_line(content.summary))[:6]]
    said = [text for text in said if fold(text) != title and not text.endswith(("…", "...", "…]"))]
    for phrases in (
        (_placed(joined(text), title, topic) for text in said if not text.endswith("?")),
        _after_a_colon(said, title, topic),
        _from_title(content, topic),
    ):
        if usable := [short for phrase in phrases if phrase and (short := _usable(phrase))]:
            return list(dict.fromkeys(usable))[:2]
    return []


def as_written(why: str) -> str:
    """Return what a person or a model typed as a pitch, in the form that completes "Separei um material…"."""
    text = re.sub(rf"^(?:separei )?um {_ITEM} ", "", mid_sentence(one_line(why)).lstrip("…. ")).rstrip(" .!")
    if re.match(r"(?:que|sobre|com|para) ", text):
        return text
    return joined(text) or f"que vai direto ao ponto: {text}"


def joined(sentence: str) -> str | None:
    """Return "que mostra como…" for "veja como…", and likewise for the other forms that are recognised."""
    lead_in = _LEAD_IN.match(sentence)
    assert lead_in  # all of it is optional
    text = _POINTS_AT_THE_PAGE.sub("", sentence[lead_in.end() :]).rstrip(" .!?")
    verb, _, rest = text.partition(" ")
    if verb in _VERBS and (lead_in["will"] or not verb.endswith("r")):
        rest = re.sub(r"^(?:agora|também) ", "", rest)
        if about := re.match(r"(?:mais|tudo) (sobre .+)", rest):
            return about[1]
        if _VERBS[verb] == "mostra" and re.match(rf"{_COUNT} ", rest):
            return f"com {rest}"
        return f"que {_VERBS[verb]} {rest}" if word_count(rest) > 1 else None
    if lead_in["will"]:
        return None
    if _ASKS.match(text) and not _ASSERTS.match(text):
        return f"que {'mostra' if text.startswith(('como', 'onde', 'por onde')) else 'explica'} {text}"
    holds = _HOLDS.match(text)
    if holds and fold(holds[1]) in CONTAINERS and not _FINITE_VERB.search(text.partition(" que ")[0]):
        is_bare_singular = holds.start(1) == 0 and not holds[1].endswith("s")
        if not is_bare_singular:
            return f"{'que aponta' if holds[1] in ('erros', 'sinais', 'causas') else 'com'} {text}"
    return None


def _placed(phrase: str | None, title: str, topic: str | None) -> str | None:
    """Add the topic to a short phrase that leans on the title, such as "que mostra como achar a causa"."""
    if phrase is None or word_count(phrase) < _FEWEST_WORDS:
        return None
    if _MEANS_THE_TITLE.search(" ".join(phrase.split()[:6])):
        return None
    if mentions(phrase, _stems(title)) or (topic and word_count(phrase) > _STANDS_ALONE):
        return phrase
    if topic and not phrase.startswith("sobre"):
        return f"sobre {topic}{',' if phrase.startswith('com ') else ''} {phrase}"
    return phrase if word_count(phrase) > _STANDS_ALONE else None


def _stems(title: str) -> list[str]:
    return [word[:5] for word in title.split() if len(word) > 4]


def _after_a_colon(said: list[str], title: str, topic: str | None) -> Iterator[str]:
    """Sentences that stand on their own, first those that say what is at stake."""
    for text in sorted(said, key=lambda text: not mentions(text, _STAKES)):
        is_on_the_subject = text == said[0] or mentions(text, (*_stems(title), *_STAKES))
        is_statement = not text.endswith("?") and ":" not in text and word_count(text) >= _FEWEST_WORDS
        is_portuguese = _PORTUGUESE.intersection(text.split())
        stands_alone = not _LEANS_ON_ANOTHER.match(text) and not _AUTHOR_OR_ORDER.search(text)
        if is_on_the_subject and is_statement and is_portuguese and stands_alone:
            names_topic = topic is None or mentions(text, [topic.split()[0][:-1]])
            yield f"{'que vai direto ao ponto' if names_topic else f'sobre {topic}'}: {text.rstrip(' .!')}"


def _from_title(content: Content, topic: str | None) -> Iterator[str | None]:
    parts = title_parts(content)
    if len(parts) == 2 and _is_noun_phrase(parts[0]) and (more := joined(parts[1])):
        yield f"sobre {parts[0]}, {more}"
    elif parts and (whole := joined(parts[0])):
        yield whole
    elif parts and topic and _is_noun_phrase(parts[0]):
        yield f"sobre {parts[0]}"


def _is_noun_phrase(text: str) -> bool:
    words = text.split()
    head = leading_noun_phrase(words)
    if not head or fold(head[0]) in ("feliz", "boas", "webinar", "live") or _FINITE_VERB.search(text):
        return False
    return "?" not in text and (
        len(head) == len(words) or fold(words[len(head)]) in PREPOSITIONS | {"que", "e"}
    )


def _usable(phrase: str) -> str | None:
    """Return the phrase, cut at a clause if it is long, unless it could not stand in a message."""
    cuts = [
        found.start() for found in _CLAUSE_BREAK.finditer(phrase) if word_count(phrase[: found.start()]) > 6
    ]
    for text in (phrase, *(phrase[:cut] for cut in reversed(cuts))):
        is_one_sentence = len(sentences(f"{text}. Certo?")) == 2 and text.count("(") == text.count(")")
        has_an_order = re.search(
            r" e (?:veja|saiba|entenda|descubra|confira|aprenda|conheça|\w+e (?:seus?|suas?)) ", text
        )
        if word_count(text) <= MOST_WORDS and is_one_sentence and not has_an_order:
            return None if check_phrase(text) or mentions(text, _ABOUT_THE_SITE) else text
    return None
