"""Writes from the policy's templates and the item's pitches. It calls nothing and costs nothing."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from random import Random

from infinito.nurture.rules.content import Content
from infinito.nurture.rules.message_policy import MessagePolicy
from infinito.nurture.rules.templates import (
    PLAIN_VALUES,
    capitalized,
    longest_fixed_part,
    message,
)
from infinito.nurture.rules.text_checks import STYLE_FAULTS, Fault, check_subject, check_text, word_count
from infinito.nurture.rules.words import fold, mentions
from infinito.nurture.writing.brief import Brief
from infinito.nurture.writing.drafts import Choice, Draft, NothingNewToSay
from infinito.nurture.writing.names import at_company, month_of, offer_in_a_sentence
from infinito.nurture.writing.pitches import pitches_of
from infinito.nurture.writing.shortlist import classify, fit, is_off_topic, shortlist
from infinito.nurture.writing.titles import clean_title, format_of, quotable_titles
from infinito.nurture.writing.topics import topic
from infinito.sending.channels import CHANNELS
from infinito.sending.placeholders import fill, placeholders

Pair = tuple[str, str]  # an opening and a question

_HERE = PLAIN_VALUES["at_company"]
# How a company words its own templates is its own affair, but what it said never to say still binds them.
_TOLERATED = STYLE_FAULTS - {Fault.NEVER_SAY}
_MESSAGES_WITHOUT_COMPANY = 3
_COMMON_WORDS = frozenset(
    {"voce", "voces", "para", "como", "mais", "esta", "este", "sobre", "algum", "alguma"}
)


class TemplateWriter:
    def __init__(self, policy: MessagePolicy) -> None:
        self._policy = policy

    def choose(self, brief: Brief, contents: Sequence[Content]) -> Choice:
        return Choice(shortlist(brief, contents, self._policy)[0], classify(brief, self._policy))

    def write(self, brief: Brief, choice: Choice | None) -> Draft:
        """Raises `NothingNewToSay` rather than give a lead a text for the second time."""
        for body in self._bodies(brief, choice):
            if _TOLERATED.issuperset(check_text(body, self._policy.limits)):
                subject = self._subject(brief, choice, body) if CHANNELS[brief.channel].has_subject else None
                return Draft(subject, body, "template")
        raise NothingNewToSay

    def _bodies(self, brief: Brief, choice: Choice | None) -> Iterator[str]:
        """From the most personal and least used, down to one with nothing from the CRM or the content."""
        draw = Random(brief.touch_id.int)
        # A name alone is a greeting too: "Ana, separei…".
        greetings = [*self._policy.templates.greetings, *([""] if brief.first_name else [])]
        draw.shuffle(greetings)
        recent = " | ".join(map(fold, brief.recent_texts))
        for may_differ_only_in_greeting in (False, True):
            pairs = (
                self._nurture_pairs(brief, choice, draw) if choice else self.reactivation_pairs(brief, draw)
            )
            for opening, question in pairs:
                if may_differ_only_in_greeting or fold(f"{opening} {question}") not in recent:
                    bodies = (message(hello, brief.first_name, opening, question) for hello in greetings)
                    yield from (
                        body
                        for body in bodies
                        if word_count(body) <= self._policy.max_words and not brief.has_had(body)
                    )

    def _nurture_pairs(self, brief: Brief, choice: Choice, draw: Random) -> Iterator[Pair]:
        policy, content = self._policy, choice.content
        values = self._values(brief)
        lead_type = policy.lead_types.get(choice.lead_type or "")
        if lead_type and fit(content, choice.lead_type, policy) > 0:
            values["audience"] = lead_type.audience
        general = self._questions(values, brief, draw, nurture=True)
        pitches = (
            () if policy.has_own_nurture_openings() and not content.pitches else pitches_of(content, policy)
        )

        aside = []
        if is_off_topic(content, choice.lead_type, policy) and not policy.has_own_nurture_questions():
            aside = _not_read_lately(
                _filled(policy.templates.off_topic_questions, values, brief, draw), brief
            )

        reconnects = brief.is_dormant and not brief.recent_texts
        opening_sets = (
            policy.special("dormant_pitch_openings") if reconnects else (),
            policy.templates.pitch_openings,
        )
        questions_by_why: dict[str, list[str]] = {}
        for pitch in draw.sample(pitches, len(pitches)):
            questions_by_why.setdefault(pitch.why, []).append(pitch.question)
        for why, asked in questions_by_why.items():
            if not content.pitches:
                asked = [] if policy.has_own_nurture_questions() else _not_read_lately(asked, brief)
            for templates, noun in product(opening_sets, _nouns(content, why, draw)):
                openings = _filled(templates, values | {"pitch": f"{noun} {why}"}, brief, draw)
                openings = [
                    opening.replace(f"este {noun} que ", f"este {noun}, que ") for opening in openings
                ]
                yield from _paired(openings, [] if content.pitches else aside, brief)
                yield from _paired(openings, asked, brief)
                yield from _paired(openings, general, brief)

        materials = [f"o material “{title}”" for title in quotable_titles(content)]
        if about := topic(content, policy):
            materials.append(f"este material sobre {about}")
        for known in (*(values | {"material": material} for material in materials), PLAIN_VALUES):
            openings = _filled(policy.templates.nurture_openings, PLAIN_VALUES | known, brief, draw)
            yield from _paired(
                openings, general or _filled(policy.questions(nurture=True), PLAIN_VALUES, brief, draw), brief
            )

    def reactivation_pairs(self, brief: Brief, draw: Random) -> Iterator[Pair]:
        templates, special = self._policy.templates, self._policy.special
        openings = templates.reactivation_openings
        is_negotiating = brief.has_open_deal and not brief.is_dormant  # or else someone forgot to close it
        # "Faz tempo" suits a dormant customer, unless we wrote to them a moment ago.
        is_first_in_a_while = brief.is_dormant and len(brief.recent_texts) < 2
        for values in (self._values(brief), PLAIN_VALUES):
            questions = self._questions(values, brief, draw, nurture=False)
            about_deal = (
                _filled(special("open_deal_questions"), values, brief, draw) if is_negotiating else []
            )
            if brief.follows_a_reactivation:
                follow_ups = _filled(special("follow_up_openings"), values, brief, draw)
                yield from _paired(follow_ups, about_deal or questions, brief)
            if about_deal:
                yield from _paired(
                    _filled(special("open_deal_openings"), values, brief, draw), about_deal, brief
                )
            if is_first_in_a_while:
                yield from _paired(_filled(templates.dormant_openings, values, brief, draw), questions, brief)
            yield from _paired(_filled(openings, values, brief, draw), questions, brief)
            if brief.is_dormant:
                yield from _paired(_filled(templates.dormant_openings, values, brief, draw), questions, brief)

    def _questions(
        self, values: Mapping[str, str], brief: Brief, draw: Random, *, nurture: bool
    ) -> list[str]:
        """Those that the lead has not read lately come first, and of them the type asked longest ago."""
        types = (type_ for _, type_ in sorted(self._policy.question_types.items()))
        type_ages: dict[str, int] = {}
        for questions in (type_.nurture if nurture else type_.reactivation for type_ in types):
            ages = [_age(longest_fixed_part(question), brief.recent_texts) for question in questions]
            type_ages |= dict.fromkeys(questions, min(ages))
        return _filled(type_ages, values, brief, draw, type_ages.__getitem__)

    def _values(self, brief: Brief) -> dict[str, str]:
        """What is known. A template that needs anything else is passed over."""
        values = {
            "at_company": _their_company(brief) or _HERE,
            "offer": offer_in_a_sentence(self._policy.voice.offer),
            "last_purchase": brief.last_won_on and month_of(brief.last_won_on),
        }
        return {name: value for name, value in values.items() if value}

    def _subject(self, brief: Brief, choice: Choice | None, body: str) -> str:
        """The one that the lead has read least lately, and that does not name their company once more."""
        policy = self._policy
        templates = policy.templates
        subjects = list(templates.nurture_subjects if choice else templates.reactivation_subjects)
        Random(brief.touch_id.int).shuffle(subjects)
        is_placed = _HERE in body or self._values(brief)["at_company"] in body
        subjects.sort(
            key=lambda subject: (
                is_placed and "at_company" in placeholders(subject),
                -_age(longest_fixed_part(subject), brief.recent_subjects),
            )
        )
        titled = [subject for subject in subjects if "title" in placeholders(subject)]
        untitled = [subject for subject in subjects if subject not in titled]
        titles = [clean_title(choice.content), *quotable_titles(choice.content)] if choice else []
        personal = PLAIN_VALUES | self._values(brief)
        candidates = (
            *(
                fill(subject, personal | {"title": title})
                for title, subject in product(titles, titled)
                if fold(title) and not (":" in title and ":" in subject)
            ),
            *(fill(subject, values) for values in (personal, PLAIN_VALUES) for subject in untitled),
        )
        for text in map(capitalized, candidates):
            if not check_subject(text, policy.limits):
                return text
        raise NothingNewToSay


def reactivation_opening(brief: Brief, policy: MessagePolicy, draw: Random) -> str:
    """Return the opening that the templates would use, for the model to start from."""
    return next(TemplateWriter(policy).reactivation_pairs(brief, draw))[0]


def _nouns(content: Content, why: str, draw: Random) -> list[str]:
    """What to call the item, best first: never "um material que mostra onde o material se perde"."""
    nouns = [format_of(content), *draw.sample(("material", "conteúdo"), 2)]
    return sorted(filter(None, nouns), key=lambda noun: mentions(why, [noun[:7]]))


def _filled(
    templates: Iterable[str],
    values: Mapping[str, str],
    brief: Brief,
    draw: Random,
    then_by: Callable[[str], int] = lambda template: 0,
) -> list[str]:
    """Those that the lead has not read lately, in random order; then the others, longest ago first."""
    usable = [template for template in templates if placeholders(template) <= values.keys()]
    draw.shuffle(usable)
    recent = brief.recent_texts
    usable.sort(
        key=lambda template: (_age(longest_fixed_part(template), recent), then_by(template)), reverse=True
    )
    return [fill(template, values) for template in usable]


def _not_read_lately(questions: list[str], brief: Brief) -> list[str]:
    """A made question is known by its first words, since its subject changes with the item."""
    recent = brief.recent_texts
    return [text for text in questions if _age(" ".join(text.split()[:3]), recent) == len(recent)]


def _age(part: str, recent: Sequence[str]) -> int:
    """How many messages ago the lead read these words."""
    words = fold(part.partition(_HERE)[0])
    return next((place for place, text in enumerate(recent) if words and words in fold(text)), len(recent))


def _their_company(brief: Brief) -> str | None:
    """As in "na Construtora Alfa", unless a recent message said it: every time, it reads as mail merge."""
    company = at_company(brief.organization)
    return (
        None if company and company in " ".join(brief.recent_texts[:_MESSAGES_WITHOUT_COMPANY]) else company
    )


def _paired(openings: list[str], questions: list[str], brief: Brief) -> Iterator[Pair]:
    """Yield first the pairs that repeat no word, nor the last message's "por aí"."""
    was_here = _HERE in "".join(brief.recent_texts[:1])
    for echoing in (False, True):
        for question, opening in product(questions, openings):
            if (_echoes(opening, question) or (was_here and _HERE in opening + question)) is echoing:
                yield opening, question


@lru_cache(maxsize=2048)
def _echoes(opening: str, question: str) -> bool:
    """Whether both lean on the same word, as in "uma boa conversa… Topa uma conversa?"."""
    first, second = (
        {word[:4] for word in fold(text).split() if len(word) > 3 and word not in _COMMON_WORDS}
        for text in (opening, question)
    )
    return bool(first & second) or any(tag in opening and tag in question for tag in (_HERE, "de vocês"))
