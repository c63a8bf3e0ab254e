"""The two model steps. Nothing that the model says is used before code has checked it."""

from collections.abc import Sequence
from random import Random

from infinito.nurture.rules.contact_details import without_contact_details
from infinito.nurture.rules.content import Content
from infinito.nurture.rules.message_policy import NO_LEAD_TYPE, MessagePolicy, QuestionType
from infinito.nurture.rules.shortlist import classify, shortlist
from infinito.nurture.rules.text_checks import Fault, check_subject, check_text, sentences, word_count
from infinito.nurture.rules.words import mentions, one_line, shorten
from infinito.nurture.writing.brief import Brief
from infinito.nurture.writing.drafts import Choice, Draft
from infinito.nurture.writing.model import Model, Prompt, turn
from infinito.sending.channels import Channel

CHOOSE = Prompt("choose.v1")
WRITE = Prompt("write.v1")

CHOICE_TRIES = 2
TEXT_TRIES = 3  # the first text and two rewrites
SECONDS_PER_TOUCH = 120
SECONDS_PER_CALL = SECONDS_PER_TOUCH / (CHOICE_TRIES + TEXT_TRIES)

_RECENT_TEXTS_SHOWN = 3
_TEXT_FIELDS = {"assunto": {"type": "string"}, "mensagem": {"type": "string"}}


class Unusable(Exception):
    """The model answered, but never well enough. The text is a code, and quotes nothing."""


class ModelWriter:
    def __init__(self, model: Model, policy: MessagePolicy) -> None:
        self._model, self._policy = model, policy

    def choose(self, brief: Brief, contents: Sequence[Content]) -> Choice:
        offered = {str(content.id): content for content in shortlist(brief, contents, self._policy)}
        lead_types = [*sorted(self._policy.lead_types), NO_LEAD_TYPE]
        fields = {"tipo_de_lead": {"type": "string", "enum": lead_types}, "conteudo_id": {"type": "integer"}}
        request = {
            "lead": {"cargo": brief.job_title, "empresa": brief.organization, "cliente": brief.is_customer},
            "tipos_de_lead": lead_types,
            "conteudos": [{"id": content.id, **_about(content, 300)} for content in offered.values()],
        }
        turns = [turn("user", request)]
        for _ in range(CHOICE_TRIES):
            answer = self._model.ask("escolha", CHOOSE.text(), turns, fields, SECONDS_PER_CALL).data
            if content := offered.get(str(answer["conteudo_id"])):
                lead_type = str(answer["tipo_de_lead"]).strip().lower()
                is_known = lead_type in self._policy.lead_types
                return Choice(content, lead_type if is_known else classify(brief, self._policy))
            turns += [
                turn("assistant", answer),
                turn("user", {"conteudo_id_deve_ser_um_de": [*map(int, offered)]}),
            ]
        raise Unusable("invalid_choice")

    def write(self, brief: Brief, choice: Choice | None) -> Draft:
        policy = self._policy
        question = self._question_type(brief)
        instructions = WRITE.text(
            max_sentences=policy.max_sentences,
            max_words=policy.max_words,
            max_subject_length=policy.max_subject_length,
        )
        turns = [turn("user", _request(brief, choice, question))]
        given = f"{brief.first_name or ''} {brief.job_title} {brief.organization}"
        if choice:
            given += f" {choice.content.title} {choice.content.summary} {' '.join(choice.content.tags)}"

        for _ in range(TEXT_TRIES):
            completion = self._model.ask("mensagem", instructions, turns, _TEXT_FIELDS, SECONDS_PER_CALL)
            body = _text(completion.data["mensagem"])
            subject = _text(completion.data["assunto"]) if brief.channel is Channel.EMAIL else None
            faults = {
                "mensagem": check_text(
                    body, policy, cues=question.cues, given=given, recent_texts=brief.recent_texts
                ),
                "assunto": [] if subject is None else check_subject(subject, policy, given=given),
            }
            if not any(faults.values()):
                return Draft(subject, body, "model", completion.model, WRITE.version)
            turns += [
                turn("assistant", {"assunto": subject or "", "mensagem": body}),
                turn("user", _feedback(faults, body)),
            ]
        raise Unusable("checks_failed:" + ",".join(dict.fromkeys(faults["mensagem"] + faults["assunto"])))

    def _question_type(self, brief: Brief) -> QuestionType:
        """Drawn among the types that the lead's last message did not ask."""
        types = [type_ for _, type_ in sorted(self._policy.question_types.items())]
        last_question = "".join(sentences("".join(brief.recent_texts[:1]))[-1:])
        fresh = [type_ for type_ in types if not mentions(last_question, type_.cues)]
        return Random(brief.touch_id.int).choice(fresh or types)


def _request(brief: Brief, choice: Choice | None, question: QuestionType) -> dict[str, object]:
    return {
        "canal": brief.channel.value,
        "lead": {
            "primeiro_nome": brief.first_name,
            "cargo": brief.job_title,
            "empresa": brief.organization,
            "tipo": choice.lead_type if choice else brief.lead_type,
            "cliente": brief.is_customer,
            "negocio_em_aberto": brief.has_open_deal,
            "sem_contato_ha_muito_tempo": brief.is_dormant,
        },
        "conteudo": _about(choice.content, 1000) if choice else None,
        "pergunta": {
            "objetivo": question.goal,
            "palavras": question.cues,
            "exemplos": (question.nurture if choice else question.reactivation)[:3],
        },
        "mensagens_recentes": brief.recent_texts[:_RECENT_TEXTS_SHOWN],
    }


def _about(content: Content, summary_length: int) -> dict[str, object]:
    return {
        "titulo": without_contact_details(content.title),
        "resumo": shorten(without_contact_details(content.summary), summary_length),
        "tags": [without_contact_details(tag) for tag in content.tags],
    }


def _feedback(faults: dict[str, list[Fault]], body: str) -> dict[str, object]:
    explained = {
        field: {fault.value: fault.explanation for fault in found} for field, found in faults.items()
    }
    # Models count badly, so they are given the counts.
    return {"falhas": explained, "palavras": word_count(body), "frases": len(sentences(body))}


def _text(value: object) -> str:
    return one_line(value) if isinstance(value, str) else ""
