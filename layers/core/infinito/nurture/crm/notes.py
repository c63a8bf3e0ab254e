"""What our activities say to the salesperson, and the marker by which we know them again."""

import re
from html import unescape
from uuid import UUID

from infinito.nurture.replies.task_wording import CHANNEL_NAMES
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import Kind, State, Touch
from infinito.providers.pipedrive import note_html

_MARKER = re.compile(r"(?:<br ?/?>)*\[infinito:([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\]")
_KINDS = {Kind.NURTURE: "Nutrição", Kind.REACTIVATION: "Reativação"}
_CAUSES = {
    Reason.REFUSED: "o provedor recusou a mensagem",
    Reason.NOT_DELIVERED: "o provedor informou que a mensagem não saiu",
    Reason.SETTLED_BY_OPERATOR: "um operador registrou que a mensagem não saiu",
    Reason.ATTEMPTS_USED_UP: "todas as tentativas falharam",
    Reason.POOL_EXHAUSTED: "a pessoa já recebeu todos os conteúdos",
    Reason.CLOSED_BY_HAND: "atividade concluída no Pipedrive",
    Reason.CLOSED_BY_CALLBACK: "atividade concluída por outro sistema",
    Reason.WORDING_EXHAUSTED: "a pessoa já recebeu todos os textos prontos",
    Reason.REJECTED_IN_REVIEW: "mensagem rejeitada na revisão",
    Reason.NO_CONTACT: "sem contato para este canal",
    Reason.NO_CONSENT: "a pessoa não aceita este canal",
    Reason.UNKNOWN_CONSENT: "o campo de consentimento tem uma opção desconhecida",
    Reason.OPTED_OUT: "a pessoa pediu para não receber mais",
    Reason.OPT_OUT_HELD: "pedido de descadastro pelo link antigo, ainda em verificação",
    Reason.COMPLAINED: "a pessoa marcou uma mensagem como spam",
    Reason.HARD_BOUNCE: "o endereço não existe",
    Reason.SOFT_BOUNCES: "várias mensagens seguidas voltaram",
    Reason.DUPLICATE_ADDRESS: "outra pessoa com o mesmo endereço já recebe as mensagens",
    Reason.ADDRESS_REFUSED: "outra pessoa com o mesmo endereço não aceita este canal",
    Reason.AWAITING_DECISION: "uma resposta da pessoa aguarda decisão",
    Reason.WRONG_PERSON: "o endereço não é mais desta pessoa",
    Reason.JUNK: "pessoa marcada como Junk",
    Reason.DELETED: "pessoa excluída",
    Reason.MERGED: "pessoa mesclada com outra",
    Reason.ERASED: "dados apagados a pedido",
    Reason.ACTIVITY_DELETED: "uma atividade anterior, ou de um registro mesclado com este, foi excluída",
    Reason.NO_CLUSTER: "pessoa inativa e sem negócio ganho",
}
_DOUBT = "O provedor não confirmou este envio."
DUPLICATE = "Encerrada pelo infinito: nenhum envio depende desta atividade."


def marker(id_: UUID | str) -> str:
    return f"[infinito:{id_}]"


def marked_id(note: str) -> UUID | None:
    found = _MARKER.search(note)
    return UUID(found[1]) if found else None


def is_duplicate(note: str) -> bool:
    """Return whether we closed the activity as a duplicate, so that it stands for no contact."""
    return DUPLICATE in unescape(note)


def without_marker(note: str) -> str | None:
    return _MARKER.sub("", note).strip() or None


def subject_of(touch: Touch) -> str:
    return f"{_KINDS[touch.kind]} por {CHANNEL_NAMES[touch.channel]}"


def note_of(touch: Touch) -> str:
    """Return the activity's note: what a person wrote in it, above what we add."""
    return brought_up_to_date(touch.activity_note or "", touch)


def brought_up_to_date(note: str, touch: Touch) -> str:
    """Return the note with the touch's outcome, unless it shows that, as a reopened activity's does."""
    shown, outcome = unescape(re.sub(r"<br ?/?>", "\n", note)), _outcome(touch)
    if touch.state is State.SENT and _DOUBT in shown:
        outcome = "Envio confirmado."
    return joined(without_marker(note), None if outcome in shown else note_html(outcome), marker(touch.id))


def joined(*html_parts: str | None) -> str:
    return "<br><br>".join(filter(None, html_parts))


def _outcome(touch: Touch) -> str:
    if touch.is_open:
        return ""
    if touch.state not in (State.SENT, State.UNKNOWN):
        return f"Não enviada: {_CAUSES.get(touch.reason, touch.reason)}."
    doubt = _DOUBT if touch.state is State.UNKNOWN else None
    subject = touch.subject and f"Assunto: {touch.subject}"
    return "\n".join(filter(None, (doubt, subject, touch.body, touch.link)))
