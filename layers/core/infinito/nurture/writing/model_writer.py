"""The two model steps. Nothing that the model says is used before code has checked it."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from time import monotonic

from infinito.nurture.rules.contact_details import without_contact_details
from infinito.nurture.rules.content import Content
from infinito.nurture.rules.message_policy import NO_LEAD_TYPE
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.templates import message
from infinito.nurture.rules.text_checks import Fault, check_subject, check_text, sentences, word_count
from infinito.nurture.writing import prompting
from infinito.nurture.writing.brief import Brief
from infinito.nurture.writing.casing import first_word_lowered
from infinito.nurture.writing.drafts import Choice, Draft
from infinito.nurture.writing.model import Model, Prompt, text_of, turn
from infinito.nurture.writing.shortlist import classify, shortlist
from infinito.providers.llm import OutOfTokens
from infinito.sending.channels import CHANNELS

CHOOSE = Prompt("choose.v1")

CHOICE_TRIES = 2
TEXT_TRIES = 3  # the first text and two rewrites
_SHORTEST_CALL_SECONDS = 3


class Unusable(Exception):
    """The model answered, but never well enough. The text is a code, and quotes nothing."""

    def __init__(self, code: str, refusals: Sequence[tuple[Fault, ...]] = ()) -> None:
        super().__init__(code)
        self.refusals = tuple(refusals)


class ModelWriter:
    def __init__(self, model: Model, policy: Policy, seconds: float) -> None:
        """`seconds` is for all its calls together."""
        self._model, self._policy = model, policy.messages
        self._seconds_per_call, self._deadline = policy.model.seconds_per_call, monotonic() + seconds

    def choose(self, brief: Brief, contents: Sequence[Content]) -> Choice:
        offered = {str(content.id): content for content in shortlist(brief, contents, self._policy)}
        lead_types = [*sorted(self._policy.lead_types), NO_LEAD_TYPE]
        fields = {"tipo_de_lead": {"type": "string", "enum": lead_types}, "conteudo_id": {"type": "integer"}}
        request = {
            "lead": {"cargo": brief.job_title, "empresa": brief.organization, "cliente": brief.is_customer},
            "tipos_de_lead": lead_types,
            "conteudos": [{"id": content.id, **_catalogued(content)} for content in offered.values()],
        }
        turns = [turn("user", request)]
        for _ in range(CHOICE_TRIES):
            answer = self._model.ask("escolha", CHOOSE.text(), turns, fields, self._seconds()).data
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
        policy, prompt = self._policy, prompting.NURTURE if choice else prompting.REACTIVATION
        instructions, draw = prompting.instructions(prompt, policy), Random(brief.touch_id.int)
        names = ("abertura", "pergunta", *(["assunto"] if CHANNELS[brief.channel].has_subject else []))
        fields = {name: {"type": "string"} for name in names}
        refusals: list[tuple[Fault, ...]] = []
        for _ in range(TEXT_TRIES):
            # Each try starts afresh: shown its refused text, a small model writes the same again.
            request = prompting.request(brief, choice, policy, draw)
            if refusals:
                request["falhas"] = {fault.value: fault.explanation for fault in refusals[-1]}
            given, turns = self._given(brief, choice, request), [turn("user", request)]
            try:
                completion = self._model.ask("mensagem", instructions, turns, fields, self._seconds(refusals))
            except OutOfTokens:
                refusals.append((Fault.OUT_OF_TOKENS,))
                continue
            answer = {name: text_of(completion.data[name]) for name in names}
            body, subject = self._body(brief, answer, given), answer.get("assunto")
            faults = self._faults(brief, answer, body, given)
            if not faults:
                return Draft(subject, body, "model", completion.model, prompt.version, None, tuple(refusals))
            refusals.append(faults)
        raise Unusable("checks_failed:" + ",".join(refusals[-1]), refusals)

    def _seconds(self, refusals: Sequence[tuple[Fault, ...]] = ()) -> float:
        """Return how long the next call may take."""
        if (left := self._deadline - monotonic()) < _SHORTEST_CALL_SECONDS:
            raise Unusable("out_of_time", refusals)
        return min(self._seconds_per_call, left)

    def _given(self, brief: Brief, choice: Choice | None, request: Mapping[str, object]) -> str:
        """Return the words from which the text's names and figures must come."""
        voice = self._policy.voice
        told = (
            request.get("lead"),
            request.get("conteudo"),
            choice and choice.content.tags,
            brief.last_reply,
        )
        return f"{brief.first_name or ''}. {voice.about}. {voice.offer}. {told}"

    def _body(self, brief: Brief, answer: Mapping[str, str], given: str) -> str:
        """Put our greeting before the two sentences, in place of any that the model wrote."""
        greeting = Random(brief.touch_id.int).choice(self._policy.templates.greetings)
        name = re.escape(brief.first_name or "")
        greeted = rf"(?:(?:oi|olá|bom dia|boa tarde)\b[,!. ]*)?(?:{name}[,!.] *)?"
        opening = re.sub(f"^{greeted}", "", answer["abertura"], flags=re.IGNORECASE).rstrip(",;: ")
        opening = first_word_lowered(
            opening.replace(f"{prompting.GO_ON} ", " "), f"{given}, {self._policy.company}"
        )
        # A small model often asks in the opening too, or goes on after its question.
        opening = " ".join(part for part in sentences(opening) if not part.endswith("?")) or opening
        asked = sentences(answer["pergunta"])
        question = next((part for part in asked if part.endswith("?")), answer["pergunta"])
        stop = "" if opening.endswith((".", "!", "?", "…")) else "."
        return message(greeting, brief.first_name, opening + stop, question)

    def _faults(self, brief: Brief, answer: Mapping[str, str], body: str, given: str) -> tuple[Fault, ...]:
        limits = self._policy.limits
        faults = check_text(body, limits, given=given)
        if not word_count(answer["abertura"]) or not word_count(answer["pergunta"]):
            faults = [Fault.EMPTY]
        elif brief.has_had(body):
            faults.append(Fault.REPEATED)
        if "assunto" in answer:
            faults += check_subject(answer["assunto"], limits, given=given)
        return tuple(dict.fromkeys(faults))


def _catalogued(content: Content) -> dict[str, object]:
    return prompting.about(content, 300) | {"tags": [without_contact_details(tag) for tag in content.tags]}
