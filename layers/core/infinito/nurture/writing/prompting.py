"""What the model is told when it writes. The long part is the same for every lead, to be cached."""

from random import Random

from infinito.nurture.rules.contact_details import without_contact_details
from infinito.nurture.rules.content import Content
from infinito.nurture.rules.message_policy import MessagePolicy, QuestionType
from infinito.nurture.rules.text_checks import sentences
from infinito.nurture.rules.words import mentions, shorten
from infinito.nurture.writing.brief import Brief
from infinito.nurture.writing.drafts import Choice
from infinito.nurture.writing.model import Prompt
from infinito.nurture.writing.names import month_of, offer_in_a_sentence
from infinito.nurture.writing.template_writer import TemplateWriter
from infinito.nurture.writing.titles import format_of
from infinito.sending.placeholders import fill, placeholders

NURTURE = Prompt("nurture.v1")
REACTIVATION = Prompt("reactivation.v1")

GO_ON = " …"  # after a beginning; without it a small model often hands the beginning back as it is

_RECENT_TEXTS_SHOWN = 3
# Left to itself, a model opens every message alike, or with no word of what it is sending.
_BEGINNINGS = (
    "separei um {} que",
    "queria te indicar um {} que",
    "vale conferir este {}, que",
    "recomendo este {}, que",
    "trouxe um {} que",
    "segue um {} que",
)


def instructions(prompt: Prompt, policy: MessagePolicy) -> str:
    """Return the prompt. Models count badly, so they are given less room than the checks allow."""
    return prompt.text(
        voice=_voice(policy),
        opening_words=round(policy.max_words * 0.45),
        question_words=round(policy.max_words * 0.26),
    )


def request(brief: Brief, choice: Choice | None, policy: MessagePolicy, draw: Random) -> dict[str, object]:
    """Return the data for one try at a message, without what is empty."""
    question = _question_type(brief, policy, draw)
    lead = {
        "cargo": brief.job_title,
        "empresa": brief.organization,
        "cliente": brief.is_customer and choice is not None,
        "negocio_em_aberto": brief.has_open_deal,
        "sem_contato_ha_muito_tempo": brief.is_dormant and choice is None,
        "ultima_compra": brief.last_won_on and choice is None and month_of(brief.last_won_on),
    }
    asked = {
        "lead": {name: value for name, value in lead.items() if value},
        "mensagens_recentes": brief.recent_texts[:_RECENT_TEXTS_SHOWN],
        "ultima_resposta": brief.last_reply,
        "conteudo": choice and _about_with_pitch(choice.content, draw),
        "comeco": _beginning(brief, choice.content, draw)
        if choice
        else TemplateWriter(brief, policy, draw).reactivation_opening(),
        "objetivo": question.goal,
        "modelo_de_pergunta": _example(question.nurture if choice else question.reactivation, policy, draw),
    }
    return {name: value for name, value in asked.items() if value}


def about(content: Content, summary_length: int) -> dict[str, object]:
    return {
        "titulo": without_contact_details(content.title),
        "resumo": shorten(without_contact_details(content.summary), summary_length),
    }


def _about_with_pitch(content: Content, draw: Random) -> dict[str, object]:
    if not content.pitches:
        return about(content, 1000)
    pitch = draw.choice(content.pitches)
    return about(content, 1000) | {"sugestao": f"um material {pitch.why}. {pitch.question}"}


def _beginning(brief: Brief, content: Content, draw: Random) -> str:
    noun = format_of(content) or draw.choice(("material", "conteúdo"))
    recent = " ".join(brief.recent_texts[:_RECENT_TEXTS_SHOWN])
    fresh = [text for text in _BEGINNINGS if not mentions(recent, [text.partition("{")[0]])]
    return draw.choice(fresh or _BEGINNINGS).format(noun) + GO_ON


def _question_type(brief: Brief, policy: MessagePolicy, draw: Random) -> QuestionType:
    """Draw a type of question that the lead's last message did not ask."""
    types = [type_ for _, type_ in sorted(policy.question_types.items())]
    last_question = "".join(sentences("".join(brief.recent_texts[:1]))[-1:])
    return draw.choice([type_ for type_ in types if not mentions(last_question, type_.cues)] or types)


def _example(questions: tuple[str, ...], policy: MessagePolicy, draw: Random) -> str | None:
    """Return a question to imitate: told only a goal, a model turns its words into a long question."""
    offer = offer_in_a_sentence(policy.voice.offer)
    usable = [fill(text, {"offer": offer or ""}) for text in questions if offer or not placeholders(text)]
    return draw.choice(usable) if usable else None


def _voice(policy: MessagePolicy) -> str:
    voice = policy.voice
    told = {
        "Nossa empresa": policy.company,
        "Quem somos": voice.about,
        "O que vendemos": voice.offer,
        "Nosso tom": voice.tone,
        "Nunca diga": "; ".join(voice.never_say),
        "Mensagens nossas, cujo tom você imita sem copiar": "".join(f"\n- {text}" for text in voice.examples),
    }
    lines = [f"{label}: {text}" for label, text in told.items() if text]
    return "\n".join(
        lines if voice.offer else [*lines, "Você não sabe o que vendemos: não cite produto algum."]
    )
