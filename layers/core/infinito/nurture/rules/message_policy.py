"""The parts of the policy that shape what is written."""

import re
from collections.abc import Callable, Container, Iterator
from functools import lru_cache
from typing import Annotated, Literal, Self
from zlib import crc32

from pydantic import AfterValidator, Field, StringConstraints, field_validator, model_validator

from infinito.nurture.rules import default_wording as defaults
from infinito.nurture.rules.policy_section import Section
from infinito.nurture.rules.templates import PLAIN_VALUES, message
from infinito.nurture.rules.text_checks import (
    STYLE_FAULTS,
    Fault,
    Limits,
    check_phrase,
    check_subject,
    check_text,
    sentences,
)
from infinito.nurture.rules.words import fold, one_line
from infinito.runtime.translatable import _, joined
from infinito.sending.placeholders import check_placeholders, fill, placeholders

NO_LEAD_TYPE = "outro"
SECONDS_PER_TOUCH = 120  # for the model, which leaves a minute of the Lambda's time for the rest

_NEEDS_CONTRACTION = re.compile(r"\b(?:de|em|a|por) \{material\}", re.IGNORECASE)


def _sound(
    *,
    ends: str = "",
    allowed: tuple[str, ...] = (),
    required: tuple[str, ...] = (),
    ours: Container[str] = (),
) -> Callable[[str], str]:
    """Return a validator of wording: a sentence that `ends` in one of these marks, or a phrase.

    What is `ours` is checked by a test, and not at each cold start.
    """

    @lru_cache(maxsize=1024)  # the policy is validated each time that it is read
    def validate(template: str) -> str:
        if template in ours:
            return template
        template = one_line(template)
        check_placeholders(template, allowed=allowed, required=required)
        if _NEEDS_CONTRACTION.search(template):
            raise ValueError(_("{material} begins with 'o' or 'este', so it cannot follow de, em, a or por"))
        text = fill(template, PLAIN_VALUES)
        _refuse(check_phrase(text) if fold(text) else [Fault.EMPTY])
        if ends and (text[-1] not in ends or len(sentences(f"{text} Certo?")) != 2):
            marks = _("%(one)s or %(other)s", one=ends[0], other=ends[1]) if ends[1:] else ends
            raise ValueError(_("must be one sentence that ends in %(marks)s", marks=marks))
        return template

    return validate


def _refuse(faults: list[Fault], *what: str) -> None:
    if faults:
        raise ValueError(joined([*what, *(_(fault.explanation) for fault in faults)]))


_OUR_QUESTIONS = {
    question
    for type_ in defaults.QUESTION_TYPES.values()
    for question in (*type_["nurture"], *type_["reactivation"])
}

Wording = Annotated[str, Field(max_length=200)]
Words = Annotated[str, StringConstraints(pattern=r"^[\p{L} ]+$", max_length=60), AfterValidator(_sound())]
NurtureOpening = Annotated[
    Wording,
    AfterValidator(_sound(ends=".!", allowed=("material", "at_company", "audience"), required=("material",))),
]
PitchOpening = Annotated[
    Wording,
    AfterValidator(_sound(ends=".!", allowed=("pitch", "at_company", "audience"), required=("pitch",))),
]
Opening = Annotated[
    Wording, AfterValidator(_sound(ends=".!", allowed=("at_company", "offer", "last_purchase")))
]
Question = Annotated[Wording, AfterValidator(_sound(ends="?", allowed=("offer",), ours=_OUR_QUESTIONS))]
SubjectQuestion = Annotated[Wording, AfterValidator(_sound(ends="?", allowed=("topic", "goal")))]
NurtureSubject = Annotated[Wording, AfterValidator(_sound(allowed=("title", "at_company")))]
Subject = Annotated[Wording, AfterValidator(_sound(allowed=("at_company",)))]
Keyword = Annotated[str, Field(pattern=r"[\p{L}\p{N}]", max_length=60)]
Key = Annotated[str, Field(pattern=r"^[\p{Ll}][\p{Ll}0-9_ -]*$", max_length=40)]
UtmValue = Annotated[str, Field(pattern=r"^[A-Za-z0-9._-]+$", max_length=80)]
ModelId = Annotated[str, Field(pattern=r"^\S+$", max_length=120)]
Line = Annotated[str, AfterValidator(one_line)]


class Voice(Section):
    """How the company speaks. The model is told all of it; the templates use `offer` and `never_say`."""

    about: Line = Field("", max_length=600)
    """Who we are, and for whom we work."""
    offer: Line = Field("", max_length=300)
    """What we sell. A few words, such as "esquadrias de alumínio", also fill `{offer}`."""
    tone: Line = Field("", max_length=300)
    never_say: tuple[Keyword, ...] = Field((), max_length=100)
    """Words and phrases that no writer may use."""
    examples: tuple[Annotated[Line, Field(min_length=1, max_length=600)], ...] = Field((), max_length=5)
    """Messages that we would sign."""


class LeadType(Section):
    keywords: tuple[Keyword, ...] = Field(min_length=1, max_length=50)
    """Beginnings of words that mark this type in a job title, an organisation or a tag."""
    interests: tuple[Keyword, ...] = Field((), max_length=50)
    """Beginnings of words that mark content as fitting this type."""
    audience: Words = PLAIN_VALUES["audience"]
    """Fills `{audience}`: "quem toca obra"."""


class QuestionType(Section):
    goal: str = Field(min_length=1, max_length=300)
    """What the question is for, as the model is told."""
    cues: tuple[Keyword, ...] = Field((), max_length=100)
    """Beginnings of words that mark a question of this type, so that the model's next one differs."""
    nurture: tuple[Question, ...] = Field(min_length=1, max_length=50)
    reactivation: tuple[Question, ...] = Field(min_length=1, max_length=50)


# The templates of each special case, and the ordinary ones that our defaults for it give way to.
_GIVES_WAY_TO = {
    "dormant_pitch_openings": "pitch_openings",
    "follow_up_openings": "reactivation_openings",
    "open_deal_openings": "reactivation_openings",
    "open_deal_questions": "reactivation_openings",
}


class Templates(Section):
    greetings: tuple[Words, ...] = Field(defaults.GREETINGS, min_length=1, max_length=10)
    pitch_openings: tuple[PitchOpening, ...] = Field(defaults.PITCH_OPENINGS, max_length=50)
    """Each follows the greeting and a comma, so it begins in lower case."""
    dormant_pitch_openings: tuple[PitchOpening, ...] = Field(defaults.DORMANT_PITCH_OPENINGS, max_length=50)
    """For the first message to a dormant customer."""
    subject_questions: tuple[SubjectQuestion, ...] = Field(defaults.SUBJECT_QUESTIONS, max_length=50)
    """The questions of the pitches that are made from a summary."""
    nurture_openings: tuple[NurtureOpening, ...] = Field(
        defaults.NURTURE_OPENINGS, min_length=1, max_length=50
    )
    """For an item with no pitch."""
    reactivation_openings: tuple[Opening, ...] = Field(
        defaults.REACTIVATION_OPENINGS, min_length=1, max_length=50
    )
    dormant_openings: tuple[Opening, ...] = Field(defaults.DORMANT_OPENINGS, max_length=50)
    """Further reactivation openings, for dormant customers only."""
    follow_up_openings: tuple[Opening, ...] = Field(defaults.FOLLOW_UP_OPENINGS, max_length=50)
    """For a reactivation that comes days after one on the other channel."""
    open_deal_openings: tuple[Opening, ...] = Field(defaults.OPEN_DEAL_OPENINGS, max_length=50)
    """For a reactivation of a lead who has an open deal."""
    open_deal_questions: tuple[Question, ...] = Field(defaults.OPEN_DEAL_QUESTIONS, max_length=50)
    """What follows those."""
    off_topic_questions: tuple[Question, ...] = Field(defaults.OFF_TOPIC_QUESTIONS, max_length=50)
    """For an item that suits another type of lead, and was the best that was left."""
    nurture_subjects: tuple[NurtureSubject, ...] = Field(
        defaults.NURTURE_SUBJECTS, min_length=1, max_length=50
    )
    reactivation_subjects: tuple[Subject, ...] = Field(
        defaults.REACTIVATION_SUBJECTS, min_length=1, max_length=50
    )

    @field_validator("nurture_subjects")
    @classmethod
    def _one_needs_no_title(cls, subjects: tuple[str, ...]) -> tuple[str, ...]:
        if all("title" in placeholders(subject) for subject in subjects):
            raise ValueError(_("needs one subject without {title}, for titles that cannot be quoted"))
        return subjects

    def in_use(self) -> Self:
        """Return these, less our special cases that would cut into a company's own ordinary openings."""
        own = {name for name, field in Templates.model_fields.items() if getattr(self, name) != field.default}
        unused = {name: () for name, other in _GIVES_WAY_TO.items() if other in own and name not in own}
        return self.model_copy(update=unused) if unused else self


class MessagePolicy(Section):
    company: Line = Field("", max_length=200)
    """Our name, as leads know it: the e-mail's sender and footer, and the first WhatsApp from a number."""
    voice: Voice = Voice()
    max_words: int = Field(35, ge=20, le=70)
    max_sentences: int = Field(2, ge=2, le=5)
    max_subject_length: int = Field(80, ge=40, le=150)
    shortlist_size: int = Field(20, ge=1, le=20)
    """How many items the model chooses among."""
    utm_source: UtmValue = "conteudo-infinito"
    utm_campaign: UtmValue = "nutricao"
    lead_types: dict[Key, LeadType] = Field(
        default={name: LeadType.model_validate(fields) for name, fields in defaults.LEAD_TYPES.items()},
        max_length=30,
    )
    question_types: dict[Key, QuestionType] = Field(
        default={
            name: QuestionType.model_validate(fields) for name, fields in defaults.QUESTION_TYPES.items()
        },
        min_length=1,
        max_length=8,
    )
    templates: Templates = Templates()

    def __hash__(self) -> int:
        """Let a cache keep what this policy gives for an item. Comparing equal ones would cost more."""
        return id(self)

    @property
    def limits(self) -> Limits:
        return Limits(
            self.max_words, self.max_sentences, self.max_subject_length, self.company, self.voice.never_say
        )

    def questions_by_type(self, *, nurture: bool) -> list[tuple[str, ...]]:
        types = (self.question_types[name] for name in sorted(self.question_types))
        return [type_.nurture if nurture else type_.reactivation for type_ in types]

    def questions(self, *, nurture: bool) -> list[str]:
        return [question for of_a_type in self.questions_by_type(nurture=nurture) for question in of_a_type]

    def has_own_nurture_openings(self) -> bool:
        """Return whether the company wrote those, and left the pitch openings as they came."""
        templates = self.templates
        return (
            templates.nurture_openings != defaults.NURTURE_OPENINGS
            and templates.pitch_openings == defaults.PITCH_OPENINGS
        )

    def has_own_nurture_questions(self) -> bool:
        questions = self.questions(nurture=True)
        ours = {question for type_ in defaults.QUESTION_TYPES.values() for question in type_["nurture"]}
        is_earlier = crc32("\n".join(questions).encode()) == defaults.EARLIER_NURTURE_QUESTIONS
        return not (is_earlier or ours.issuperset(questions))

    @field_validator("lead_types")
    @classmethod
    def _leaves_the_reserved_name(cls, lead_types: dict[str, LeadType]) -> dict[str, LeadType]:
        if NO_LEAD_TYPE in lead_types:
            raise ValueError(_("“%(name)s” is the model's answer for a lead of no type", name=NO_LEAD_TYPE))
        return lead_types

    @model_validator(mode="after")
    def _templates_fit_the_limits(self) -> Self:
        """Refuse a policy under which the template writer could fail: it is the last resort."""
        limits = Limits(self.max_words, self.max_sentences, self.max_subject_length)
        for text in self._shortest_messages():
            _require_sound_text(text, limits)
        for subject in (*self.templates.nurture_subjects, *self.templates.reactivation_subjects):
            _require_sound_subject(fill(subject, PLAIN_VALUES), limits)
        return self

    def _shortest_messages(self) -> Iterator[str]:
        """Yield each opening with the shortest question, and each question with the shortest opening."""
        templates = self.templates
        greeting = min(templates.greetings, key=_length)
        nurture, reactivation = (
            [fill(question, PLAIN_VALUES) for question in self.questions(nurture=kind)]
            for kind in (True, False)
        )
        for openings, questions in (
            (templates.nurture_openings, nurture),
            (templates.reactivation_openings, reactivation),
            (templates.reactivation_openings + templates.dormant_openings, reactivation),
        ):
            filled = [fill(opening, PLAIN_VALUES) for opening in openings]
            shortest_opening, shortest_question = min(filled, key=_length), min(questions, key=_length)
            yield from (message(greeting, None, opening, shortest_question) for opening in filled)
            yield from (message(greeting, None, shortest_opening, question) for question in questions)


def _length(text: str) -> int:
    return len(text.split())


@lru_cache(maxsize=2048)
def _require_sound_text(text: str, limits: Limits) -> None:
    faults = [fault for fault in check_text(text, limits) if fault not in STYLE_FAULTS]
    _refuse(faults, _("the templates give “%(text)s”:", text=text))


@lru_cache(maxsize=256)
def _require_sound_subject(subject: str, limits: Limits) -> None:
    _refuse(check_subject(subject, limits), _("the templates give the subject “%(text)s”:", text=subject))


class ModelPolicy(Section):
    daily_cap_usd: float = Field(5.0, ge=0)
    """Once the day's model calls have cost this much, writing waits for tomorrow."""
    models: tuple[ModelId, ...] = Field(
        ("google/gemini-3.1-flash-lite", "openai/gpt-6-luna"), min_length=1, max_length=3
    )
    """Tried in this order when one is down."""
    max_tokens: int = Field(2000, ge=200, le=32_000)
    """Per answer. Reasoning comes out of it too."""
    seconds_per_call: int = Field(24, ge=5, le=SECONDS_PER_TOUCH)
    """How long one answer may take. A touch's calls share `SECONDS_PER_TOUCH` in any case."""
    reasoning_effort: Literal["none", "minimal", "low", "medium", "high"] | None = None
    """Sent only when set: a model that lacks the parameter has no endpoint for the request."""
