"""An article's title, summary and tags: by the model, or from the article's own words."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from infinito.nurture.content.shapes import MAX_PITCHES, MAX_TAG, MAX_TITLE, distinct_tags
from infinito.nurture.rules.contact_details import without_contact_details
from infinito.nurture.rules.content import Pitch
from infinito.nurture.rules.message_policy import MessagePolicy
from infinito.nurture.rules.text_checks import sentences, word_count
from infinito.nurture.rules.words import fold, mentions, one_line, shorten
from infinito.nurture.writing.model import Model, Prompt, object_schema, text_of, turn
from infinito.nurture.writing.pitches import faults_of, written_pitch
from infinito.providers.articles.pages import Article
from infinito.providers.errors import Refused
from infinito.runtime.translatable import _

SUMMARIZE = Prompt("summarize.v2")
SUMMARY_WORDS = 70
SUMMARY_CHARACTERS = 700
MOST_TAGS = 10
CHARACTERS_READ = 12_000  # about 3,500 tokens
MODEL_SECONDS = 60

_SHORTEST_PARAGRAPH = 8  # words; anything shorter is a byline, a date or a caption
_LONGEST_HEADING = 20
_FIELDS = {
    "titulo": {"type": "string"},
    "resumo": {"type": "string"},
    "tags": {"type": "array", "items": {"type": "string"}},
    "chamadas": {
        "type": "array",
        "items": object_schema({"motivo": {"type": "string"}, "pergunta": {"type": "string"}}),
    },
}


class Digest(NamedTuple):
    title: str
    summary: str
    tags: list[str]
    by: str
    pitches: tuple[Pitch, ...] = ()  # only the model writes any


def pasted(text: str) -> Article:
    """Read pasted text as an article. A short first line that is not a sentence is the title."""
    lines = [line for line in map(one_line, text.splitlines()) if line]
    stands_alone = len(lines) > 1 and not lines[0].endswith((".", ",")) and not lines[1][0].islower()
    if stands_alone and word_count(lines[0]) <= _LONGEST_HEADING:
        return Article(title=lines[0].lstrip("# "), paragraphs=_unwrapped(lines[1:]))
    return Article(paragraphs=_unwrapped(lines))


def own_words(article: Article, policy: MessagePolicy) -> Digest:
    """Return the description, then the opening, in whole sentences."""
    prose = [text for text in article.paragraphs if word_count(text) >= _SHORTEST_PARAGRAPH]
    # A description that a site cut from the opening would end in mid-sentence, and then be repeated.
    is_excerpt = prose and article.description.endswith(("…", "...", "…]"))
    texts = [*([] if is_excerpt else [article.description]), *(prose or article.paragraphs)[:5]]
    opening = _opening(without_contact_details(one_line(text[:CHARACTERS_READ])) for text in texts)
    title = shorten(one_line(article.title), MAX_TITLE) or shorten("".join(opening[:1]), 80).rstrip(".")
    summary = shorten(" ".join(opening), SUMMARY_CHARACTERS)
    tags = _tags([*article.keywords[:5], *_subjects(f"{title}. {summary}", policy)])
    return Digest(title, summary, tags, "page")


def by_model(article: Article, model: Model, policy: MessagePolicy) -> Digest:
    text = "\n".join((article.description, *article.paragraphs))[:CHARACTERS_READ]
    request = {
        "artigo": {
            "titulo": without_contact_details(article.title[:MAX_TITLE]),
            "texto": without_contact_details(text),
        },
        "tipos_de_lead": sorted(policy.lead_types),
    }
    completion = model.ask("resumo", SUMMARIZE.text(), [turn("user", request)], _FIELDS, MODEL_SECONDS)
    title, summary = (_clean(completion.data[name]) for name in ("titulo", "resumo"))
    if not summary:
        raise Refused(_("The model wrote no summary"))
    tags = completion.data["tags"] if isinstance(completion.data["tags"], list) else []
    return Digest(
        shorten(one_line(article.title) or title, MAX_TITLE),
        shorten(summary, SUMMARY_CHARACTERS),
        _tags(map(_clean, tags)),
        one_line(completion.model)[:120],
        _sound_pitches(completion.data["chamadas"], f"{article.title} {text}", policy),
    )


def _sound_pitches(answers: object, article: str, policy: MessagePolicy) -> tuple[Pitch, ...]:
    """Return those that pass every check. With none, the item's pitches come from its summary."""
    pairs = [answer for answer in answers if isinstance(answer, dict)] if isinstance(answers, list) else []
    pitches = (written_pitch(_clean(pair.get("motivo")), _clean(pair.get("pergunta"))) for pair in pairs)
    return tuple(pitch for pitch in pitches if not faults_of(pitch, policy, given=article))[:MAX_PITCHES]


def _unwrapped(lines: list[str]) -> tuple[str, ...]:
    """Text that was copied from a PDF breaks its lines in mid-sentence."""
    return tuple(re.sub(r"(?<![.!?:])\n(?=[a-zà-ÿ])", " ", "\n".join(lines)).splitlines())


def _opening(texts: Iterable[str]) -> list[str]:
    chosen: dict[str, str] = {}
    for sentence in (sentence for text in texts for sentence in sentences(text)):
        if fold(sentence) in chosen:
            continue
        if chosen and word_count(" ".join((*chosen.values(), sentence))) > SUMMARY_WORDS:
            break
        chosen[fold(sentence)] = sentence + "." * sentence[-1].isalnum()
    return list(chosen.values())


def _subjects(text: str, policy: MessagePolicy) -> list[str]:
    """Return the lead types that the text names, and its first word for each of the policy's interests."""
    types = policy.lead_types
    named = [name for name, type_ in types.items() if mentions(text, (name, *type_.keywords))]
    words = re.findall(r"\w+", text.lower())
    interests = dict.fromkeys(interest for type_ in types.values() for interest in type_.interests)
    found = (next((word for word in words if mentions(word, [interest])), "") for interest in interests)
    return [*named, *sorted(filter(None, found), key=words.index)]


def _tags(candidates: Iterable[str]) -> list[str]:
    return [tag for tag in distinct_tags(map(str.lower, candidates)) if len(tag) <= MAX_TAG][:MOST_TAGS]


def _clean(value: object) -> str:
    return without_contact_details(text_of(value))
