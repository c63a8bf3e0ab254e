"""Writes from the policy's templates and the item's pitches. It calls nothing and costs nothing."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from random import Random

from infinito.nurture.rules.content import Content
from infinito.nurture.rules.message_policy import MessagePolicy
from infinito.nurture.rules.templates import PLAIN_VALUES, capitalized, longest_fixed_part, message
from infinito.nurture.rules.text_checks import STYLE_FAULTS, Fault, check_subject, check_text, word_count
from infinito.nurture.rules.words import fold, mentions
from infinito.nurture.writing.brief import Brief
from infinito.nurture.writing.drafts import Choice, Draft, NothingNewToSay
from infinito.nurture.writing.names import at_company, month_of, offer_in_a_sentence
from infinito.nurture.writing.pitches import pitches_of
from infinito.nurture.writing.shortlist import fit, is_off_topic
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
    """Writes one touch."""

    def __init__(self, brief: Brief, policy: MessagePolicy, draw: Random) -> None:
        self._brief, self._policy, self._draw = brief, policy, draw
        self._templates = policy.templates.in_use()
        self._known = _known_values(brief, policy)

    def write(self, choice: Choice | None) -> Draft:
        """Raises `NothingNewToSay` rather than give a lead a text for the second time."""
        for body in self._bodies(choice):
            if _TOLERATED.issuperset(check_text(body, self._policy.limits)):
                subject = self._subject(choice, body) if CHANNELS[self._brief.channel].has_subject else None
                return Draft(subject, body, "template")
        raise NothingNewToSay

    def reactivation_opening(self) -> str:
        """Return the opening that the templates would use, for the model to start from."""
        return next(self._reactivation_pairs())[0]

    def _bodies(self, choice: Choice | None) -> Iterator[str]:
        """Yield texts, from the most personal and least used to one with nothing from the CRM or the item."""
        brief = self._brief
        # A name alone is a greeting too: "Ana, separei…".
        greetings = [*self._templates.greetings, *([""] if brief.first_name else [])]
        self._draw.shuffle(greetings)
        recent = " | ".join(map(fold, brief.recent_texts))
        for may_differ_only_in_greeting in (False, True):
            for opening, question in self._nurture_pairs(choice) if choice else self._reactivation_pairs():
                if may_differ_only_in_greeting or fold(f"{opening} {question}") not in recent:
                    for greeting in greetings:
                        body = message(greeting, brief.first_name, opening, question)
                        if word_count(body) <= self._policy.max_words and not brief.has_had(body):
                            yield body

    def _nurture_pairs(self, choice: Choice) -> Iterator[Pair]:
        """Yield those that pitch the item, then those that only name it."""
        policy, content = self._policy, choice.content
        values = dict(self._known)
        lead_type = policy.lead_types.get(choice.lead_type or "")
        if lead_type and fit(content, choice.lead_type, policy) > 0:
            values["audience"] = lead_type.audience
        general = self._questions(values, nurture=True)
        yield from self._pitching_pairs(choice, values, general)

        materials = [f"o material “{title}”" for title in quotable_titles(content)]
        if about := topic(content, policy):
            materials.append(f"este material sobre {about}")
        for known in (*(values | {"material": material} for material in materials), PLAIN_VALUES):
            openings = self._filled(self._templates.nurture_openings, PLAIN_VALUES | known)
            questions = general or self._filled(policy.questions(nurture=True), PLAIN_VALUES)
            yield from self._paired(openings, questions)

    def _pitching_pairs(self, choice: Choice, values: dict[str, str], general: list[str]) -> Iterator[Pair]:
        brief, policy, templates, content = self._brief, self._policy, self._templates, choice.content
        pitches = content.pitches or (
            () if policy.has_own_nurture_openings() else pitches_of(content, policy)
        )

        aside = []
        if is_off_topic(content, choice.lead_type, policy) and not policy.has_own_nurture_questions():
            aside = _not_read_lately(self._filled(templates.off_topic_questions, values), brief)

        reconnects = brief.is_dormant and not brief.recent_texts
        opening_sets = (templates.dormant_pitch_openings if reconnects else (), templates.pitch_openings)
        questions_by_why: dict[str, list[str]] = {}
        for pitch in self._draw.sample(pitches, len(pitches)):
            questions_by_why.setdefault(pitch.why, []).append(pitch.question)
        for why, asked in questions_by_why.items():
            if not content.pitches:
                asked = [] if policy.has_own_nurture_questions() else _not_read_lately(asked, brief)
            for opening_set, noun in product(opening_sets, _nouns(content, why, self._draw)):
                filled = self._filled(opening_set, values | {"pitch": f"{noun} {why}"})
                openings = [opening.replace(f"este {noun} que ", f"este {noun}, que ") for opening in filled]
                for questions in ([] if content.pitches else aside, asked, general):
                    yield from self._paired(openings, questions)

    def _reactivation_pairs(self) -> Iterator[Pair]:
        brief, templates = self._brief, self._templates
        is_negotiating = brief.has_open_deal and not brief.is_dormant  # or else someone forgot to close it
        # "Faz tempo" suits a dormant customer, unless we wrote to them a moment ago.
        is_first_in_a_while = brief.is_dormant and len(brief.recent_texts) < 2
        for values in (self._known, PLAIN_VALUES):
            general = self._questions(values, nurture=False)
            about_deal = self._filled(templates.open_deal_questions, values) if is_negotiating else []
            for applies, openings, questions in (
                (brief.follows_a_reactivation, templates.follow_up_openings, about_deal or general),
                (bool(about_deal), templates.open_deal_openings, about_deal),
                (is_first_in_a_while, templates.dormant_openings, general),
                (True, templates.reactivation_openings, general),
                (brief.is_dormant, templates.dormant_openings, general),
            ):
                if applies:
                    yield from self._paired(self._filled(openings, values), questions)

    def _questions(self, values: Mapping[str, str], *, nurture: bool) -> list[str]:
        """Return the questions: first those not read lately, and of them the type asked longest ago."""
        type_ages: dict[str, int] = {}
        for questions in self._policy.questions_by_type(nurture=nurture):
            type_ages |= dict.fromkeys(questions, min(map(self._template_age, questions)))
        return self._filled(type_ages, values, type_ages.__getitem__)

    def _filled(
        self, templates: Iterable[str], values: Mapping[str, str], then_by: Callable[[str], int] = lambda _: 0
    ) -> list[str]:
        """Return those not read lately, in random order, and then the others, longest ago first."""
        usable = [template for template in templates if placeholders(template) <= values.keys()]
        self._draw.shuffle(usable)
        usable.sort(key=lambda template: (self._template_age(template), then_by(template)), reverse=True)
        return [fill(template, values) for template in usable]

    def _template_age(self, template: str) -> int:
        return _age(longest_fixed_part(template), self._brief.recent_texts)

    def _paired(self, openings: list[str], questions: list[str]) -> Iterator[Pair]:
        """Yield first the pairs that repeat no word, nor the last message's "por aí"."""
        was_here = _HERE in "".join(self._brief.recent_texts[:1])
        for echoing in (False, True):
            for question, opening in product(questions, openings):
                if (_echoes(opening, question) or (was_here and _HERE in opening + question)) is echoing:
                    yield opening, question

    def _subject(self, choice: Choice | None, body: str) -> str:
        """Choose the subject read least lately, and that does not name the lead's company once more."""
        brief, templates = self._brief, self._templates
        subjects = list(templates.nurture_subjects if choice else templates.reactivation_subjects)
        Random(brief.touch_id.int).shuffle(subjects)
        is_placed = _HERE in body or self._known["at_company"] in body
        subjects.sort(
            key=lambda subject: (
                is_placed and "at_company" in placeholders(subject),
                -_age(longest_fixed_part(subject), brief.recent_subjects),
            )
        )
        titled = [subject for subject in subjects if "title" in placeholders(subject)]
        untitled = [subject for subject in subjects if subject not in titled]
        titles = [clean_title(choice.content), *quotable_titles(choice.content)] if choice else []
        personal = PLAIN_VALUES | self._known
        candidates = (
            *(
                fill(subject, personal | {"title": title})
                for title, subject in product(titles, titled)
                if fold(title) and not (":" in title and ":" in subject)
            ),
            *(fill(subject, values) for values in (personal, PLAIN_VALUES) for subject in untitled),
        )
        for text in map(capitalized, candidates):
            if not check_subject(text, self._policy.limits):
                return text
        raise NothingNewToSay


def _known_values(brief: Brief, policy: MessagePolicy) -> dict[str, str]:
    """Return what can fill a template. One that needs anything else is passed over."""
    company = at_company(brief.organization)
    # Named in every message, their company reads as mail merge.
    is_fresh = company and company not in " ".join(brief.recent_texts[:_MESSAGES_WITHOUT_COMPANY])
    values = {
        "at_company": company if is_fresh else _HERE,
        "offer": offer_in_a_sentence(policy.voice.offer),
        "last_purchase": brief.last_won_on and month_of(brief.last_won_on),
    }
    return {name: value for name, value in values.items() if value}


def _nouns(content: Content, why: str, draw: Random) -> list[str]:
    """Return what to call the item, best first: never "um material que mostra onde o material se perde"."""
    nouns = [format_of(content), *draw.sample(("material", "conteúdo"), 2)]
    return sorted(filter(None, nouns), key=lambda noun: mentions(why, [noun[:7]]))


def _not_read_lately(questions: list[str], brief: Brief) -> list[str]:
    """Leave out the questions that the lead has read lately.

    A made question is known by its first words, since its subject changes with the item.
    """
    recent = brief.recent_texts
    return [text for text in questions if _age(" ".join(text.split()[:3]), recent) == len(recent)]


def _age(part: str, recent: Sequence[str]) -> int:
    """Return how many messages ago the lead read these words."""
    words = fold(part.partition(_HERE)[0])
    return next((place for place, text in enumerate(recent) if words and words in fold(text)), len(recent))


@lru_cache(maxsize=2048)
def _echoes(opening: str, question: str) -> bool:
    """Whether both lean on the same word, as in "uma boa conversa… Topa uma conversa?"."""
    first, second = (
        {word[:4] for word in fold(text).split() if len(word) > 3 and word not in _COMMON_WORDS}
        for text in (opening, question)
    )
    return bool(first & second) or any(tag in opening and tag in question for tag in (_HERE, "de vocês"))
