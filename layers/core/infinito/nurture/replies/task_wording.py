"""What a reply's task says to the salesperson, and when it is due. Pure."""

from collections.abc import Sequence
from datetime import date

from infinito.nurture.rules.reply import Reply
from infinito.sending.channels import Channel
from infinito.sending.replies.reading import ENDS_MESSAGES, Finding, Intent

CHANNEL_NAMES = {Channel.EMAIL: "e-mail", Channel.WHATSAPP: "WhatsApp"}
NO_TEXT = "(Sem texto: pode ser um áudio, uma imagem ou um anexo. Veja a mensagem original.)"

_SUBJECTS = {
    Intent.STOP: "Pediu para não receber mais mensagens por {channel}",
    Intent.WRONG_PERSON: "Contato errado por {channel}: corrigir o cadastro",
    Intent.INTERESTED: "Respondeu por {channel} com interesse: retornar o contato hoje",
    Intent.LATER: "Respondeu por {channel} pedindo outra data: retomar o contato",
    Intent.NOT_INTERESTED: "Respondeu por {channel} sem interesse",
    Intent.AWAY: "Resposta automática por {channel}",
    Intent.OTHER: "Respondeu por {channel}: retornar o contato",
}
_READ_AS = {
    Intent.STOP: "pedido para parar",
    Intent.WRONG_PERSON: "pessoa errada",
    Intent.INTERESTED: "interesse",
    Intent.LATER: "pedido de contato mais tarde",
    Intent.NOT_INTERESTED: "sem interesse",
    Intent.AWAY: "resposta automática",
    Intent.OTHER: "resposta comum",
}
_BEFORE_COMPLETING = (
    "Se a pessoa não deve receber mais nada, mude o campo de consentimento dela ANTES de concluir. "
    "Excluir a tarefa não decide nada: as mensagens continuam suspensas."
)


def leading(replies: Sequence[Reply]) -> Reply:
    """Return the reply that a task is named after: one to decide, or the latest that says something."""
    return max(
        replies, key=lambda r: (r.owner_decides, r.intent not in (None, Intent.OTHER, Intent.AWAY), r.id)
    )


def asks_for_work(reply: Reply) -> bool:
    """Return whether the owner has anything to do. If not, a new task is created done, as a record."""
    reading = reply.reading
    wants_a_call = reading.intent in (Intent.INTERESTED, Intent.LATER, Intent.OTHER)
    return wants_a_call or reading.retires_address or reply.owner_decides


def due_date(replies: Sequence[Reply], today: date) -> date:
    only_later = all(reply.intent is Intent.LATER and not reply.needs_decision for reply in replies)
    return max(leading(replies).held_until or today, today) if only_later else today


def subject(replies: Sequence[Reply]) -> str:
    reply = leading(replies)
    intent, channel = reply.reading.intent, CHANNEL_NAMES[reply.channel]
    if not reply.owner_decides:
        return _SUBJECTS[intent].format(channel=channel)
    if intent in ENDS_MESSAGES:
        return f"{_SUBJECTS[intent].format(channel=channel)}. Concluir libera o outro canal"
    interest = " com interesse" if intent is Intent.INTERESTED else ""
    return f"Respondeu por {channel}{interest}: leia e decida. Concluir libera as mensagens"


def entry(reply: Reply, arrived: str, *, is_quoted: bool) -> str:
    """Return the lines that the note gains. `is_quoted` says that it already holds the reply's words."""
    heading = f"Resposta por {CHANNEL_NAMES[reply.channel]}, {arrived}"
    if is_quoted:
        opening = f"{heading}, relida como: {_READ_AS[reply.reading.intent]}."
    else:
        opening = f"{heading}:\n{reply.text or NO_TEXT}"
    return "\n\n".join((opening, *_guidance(reply)))


def _guidance(reply: Reply) -> list[str]:
    reading, channel, lines = reply.reading, CHANNEL_NAMES[reply.channel], []
    if reading.intent is Intent.STOP and reading.grave:
        return [
            "Há uma ameaça ou um pedido sobre dados pessoais. Os dois canais foram encerrados, "
            "e um operador vai tratar do caso. Não entre em contato."
        ]
    if reading.intent is Intent.STOP:
        lines.append(f"As mensagens por {channel} foram encerradas.")
    if reading.retires_address:
        cause = (
            "a pessoa saiu ou a empresa fechou"
            if Finding.GONE in reading.findings
            else "ele não é desta pessoa"
        )
        lines.append(f"Não usaremos mais este {channel}, pois parece que {cause}. Corrija o cadastro.")
    if reading.intent is Intent.LATER and reply.held_until:
        lines.append(f"Retomar o contato em {reply.held_until:%d/%m/%Y}.")
    if reply.owner_decides and reading.intent in ENDS_MESSAGES:
        lines.append(
            "O outro canal está suspenso. Concluir esta tarefa significa que ele pode continuar. "
            f"{_BEFORE_COMPLETING}"
        )
    elif reply.owner_decides:
        lines.append(
            "Pode ser um pedido para parar, ou a pessoa errada, e por isso as mensagens estão suspensas. "
            f"Concluir esta tarefa significa que você leu, e que elas podem continuar. {_BEFORE_COMPLETING}"
        )
    return lines
