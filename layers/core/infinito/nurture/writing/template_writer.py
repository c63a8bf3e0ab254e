"""Writes from the policy's templates. It calls nothing, costs nothing and always passes the checks."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from random import Random

from infinito.nurture.rules.content import Content
from infinito.nurture.rules.message_policy import MessagePolicy
from infinito.nurture.rules.shortlist import classify, fit, shortlist
from infinito.nurture.rules.templates import (
    PLAIN_VALUES,
    capitalized,
    fill,
    longest_fixed_part,
    message,
    placeholders,
)
from infinito.nurture.rules.text_checks import check_subject, check_text, word_count
from infinito.nurture.rules.words import fold
from infinito.nurture.writing.brief import Brief
from infinito.nurture.writing.drafts import Choice, Draft
from infinito.nurture.writing.names import at_company
from infinito.nurture.writing.titles import clean_title, quotable_titles, topic
from infinito.sending.channels import Channel


class TemplateWriter:
    def __init__(self, policy: MessagePolicy) -> None:
        self._policy = policy

    def choose(self, brief: Brief, contents: Sequence[Content]) -> Choice:
        return Choice(shortlist(brief, contents, self._policy)[0], classify(brief, self._policy))

    def write(self, brief: Brief, choice: Choice | None) -> Draft:
        subject = self._subject(brief, choice) if brief.channel is Channel.EMAIL else None
        # A text is repeated only when the policy has so few templates that the lead has had them all.
        for recent_texts in (brief.recent_texts, ()):
            for body in self._bodies(brief, choice):
                if not check_text(body, self._policy, recent_texts=recent_texts):
                    return Draft(subject, body, "template")
        raise AssertionError("A valid policy has a plain message that passes the checks")

    def _bodies(self, brief: Brief, choice: Choice | None) -> Iterator[str]:
        """From the most personal and least used, down to one with nothing from the CRM or the content."""
        draw = Random(brief.touch_id.int)
        templates = self._policy.templates
        types = [type_ for _, type_ in sorted(self._policy.question_types.items())]
        if choice:
            openings = templates.nurture_openings
            questions = [question for type_ in types for question in type_.nurture]
        else:
            openings = templates.reactivation_openings + (
                templates.dormant_openings if brief.is_dormant else ()
            )
            questions = [question for type_ in types for question in type_.reactivation]
        pairs = list(product(_freshest_first(openings, brief, draw), _freshest_first(questions, brief, draw)))
        pairs.sort(key=lambda pair: _echoes(*pair))

        for name in dict.fromkeys((brief.first_name, None)):
            # A name alone is a greeting too: "Ana, separei…".
            greetings = [*templates.greetings, *([""] if name else [])]
            draw.shuffle(greetings)
            for values in self._values(brief, choice):
                for greeting, (opening, question) in product(greetings, pairs):
                    body = message(greeting, name, fill(opening, values), question)
                    if word_count(body) <= self._policy.max_words:
                        yield body

    def _values(self, brief: Brief, choice: Choice | None) -> Iterator[dict[str, str]]:
        personal = PLAIN_VALUES | _company(brief)
        if choice:
            content, lead_type = choice.content, self._policy.lead_types.get(choice.lead_type or "")
            if lead_type and fit(content, choice.lead_type, self._policy) > 0:
                personal["audience"] = lead_type.audience
            for title in quotable_titles(content):
                yield personal | {"material": f"o material “{title}”"}
            if about := topic(content, self._policy):
                yield personal | {"material": f"este material sobre {about}"}
        yield personal
        yield PLAIN_VALUES

    def _subject(self, brief: Brief, choice: Choice | None) -> str:
        templates = self._policy.templates
        subjects = list(templates.nurture_subjects if choice else templates.reactivation_subjects)
        Random(brief.touch_id.int).shuffle(subjects)
        titled = [subject for subject in subjects if "title" in placeholders(subject)]
        untitled = [subject for subject in subjects if subject not in titled]
        titles = [clean_title(choice.content), *quotable_titles(choice.content)] if choice else []
        personal = PLAIN_VALUES | _company(brief)
        candidates = (
            *(
                fill(subject, personal | {"title": title})
                for title, subject in product(titles, titled)
                if fold(title) and not (":" in title and ":" in subject)
            ),
            *(fill(subject, values) for values in (personal, PLAIN_VALUES) for subject in untitled),
        )
        return next(text for text in map(capitalized, candidates) if not check_subject(text, self._policy))


def _company(brief: Brief) -> dict[str, str]:
    company = at_company(brief.organization)
    return {"at_company": company} if company else {}


def _freshest_first(templates: Iterable[str], brief: Brief, draw: Random) -> list[str]:
    """Those that the lead has not read lately, in random order; then the others, longest ago first."""
    recent = [fold(text) for text in brief.recent_texts]

    def age(template: str) -> int:
        part = fold(longest_fixed_part(template))
        return next((place for place, text in enumerate(recent) if part in text), len(recent))

    shuffled = list(templates)
    draw.shuffle(shuffled)
    return sorted(shuffled, key=age, reverse=True)


@lru_cache(maxsize=2048)
def _echoes(opening: str, question: str) -> bool:
    """Whether both lean on the same word, as in "uma boa conversa… Topa uma conversa?"."""
    first, second = (
        {word[:6] for word in fold(text).split() if len(word) > 3} for text in (opening, question)
    )
    return bool((first & second) - {"voce", "voces", "para"})
