"""An item's pitches: those that were written for it, or else a few made from its summary and title."""

from functools import lru_cache
from itertools import cycle, islice

from infinito.nurture.rules.content import Content, Pitch
from infinito.nurture.rules.message_policy import MessagePolicy
from infinito.nurture.rules.templates import capitalized
from infinito.nurture.rules.text_checks import Fault, check_phrase, check_text, sentences, word_count
from infinito.nurture.rules.words import fold, mentions, one_line
from infinito.nurture.writing.selling_points import as_written, selling_points
from infinito.nurture.writing.topics import goal, topic
from infinito.sending.placeholders import fill, placeholders

MADE_FOR_EACH_ITEM = 4
_SHORTEST_OPENING = "Oi, pessoa, segue um material"


@lru_cache(maxsize=512)
def pitches_of(content: Content, policy: MessagePolicy) -> tuple[Pitch, ...]:
    """Return no pitch only when neither the summary nor the title can be put into a sentence."""
    if content.pitches:
        return content.pitches
    about = topic(content, policy)
    points = selling_points(content, about)
    aim = goal(content)
    # "Como fidelizar pedreiros" is not about "pedreiros".
    subjects = {"topic": None if aim and about and about in aim else about, "goal": aim}
    return tuple(
        Pitch(why, _questions(why, subjects, policy, content.id)[turn])
        for turn, why in enumerate(islice(cycle(points), MADE_FOR_EACH_ITEM))
    )


def written_pitch(why: str, question: str) -> Pitch:
    """Return a person's or a model's words as a pitch."""
    question = capitalized(one_line(question).rstrip(" .?"))
    return Pitch(as_written(why), f"{question}?")


def faults_of(pitch: Pitch, policy: MessagePolicy, *, given: str | None = None) -> list[Fault]:
    """Return what is wrong with the shortest message that the pitch could give."""
    text = f"{_SHORTEST_OPENING} {pitch.why}. {pitch.question}"
    if len(sentences(text)) < 2 or not word_count(pitch.why.rpartition(":")[2]):
        return [Fault.EMPTY]
    return check_text(text, policy.limits, given=given)


def _questions(why: str, subjects: dict[str, str | None], policy: MessagePolicy, offset: int) -> list[str]:
    """Return questions that name the subject, unless `why` just has. Each item takes different ones."""
    values = {
        name: text for name, text in subjects.items() if text and not mentions(why, [_kernel(name, text)])
    }
    naming = [
        capitalized(fill(question, values))
        for question in policy.templates.subject_questions
        if placeholders(question) <= values.keys()
    ]
    general = [text for text in policy.questions(nurture=True) if not placeholders(text)]
    questions = [text for text in naming if not check_phrase(text)] or general or ["Isso faz sentido por aí?"]
    step = max(len(questions) // MADE_FOR_EACH_ITEM, 1)
    return [questions[(offset + turn * step) % len(questions)] for turn in range(MADE_FOR_EACH_ITEM)]


def _kernel(name: str, text: str) -> str:
    """Return the word whose repetition a reader would notice: a topic's noun, or a goal's verb."""
    return fold(text).split()[0][: None if name == "goal" else 7]
