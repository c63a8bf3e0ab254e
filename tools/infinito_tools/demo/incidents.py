"""What leads do back: a reply on each channel, a bounce, a one-click opt-out and a stop word, one a day."""

from collections.abc import Callable
from dataclasses import dataclass

from infinito.sending.channels import Channel
from infinito_tools.demo import records
from infinito_tools.demo.shapes import Incident
from infinito_tools.sandbox import mail
from infinito_tools.sandbox.host import Sandbox
from infinito_tools.sandbox.stand_ins import Message
from infinito_tools.sandbox.stand_ins.pipedrive import defaults

REPLY = "Oi! Temos uma obra começando no mês que vem. Pode me ligar amanhã?"
EMAIL_REPLY = "Bom dia. Estamos sem obra agora, me procure depois do carnaval."
STOP_WORD = "Sair"
_CONSENT_LABELS = {option: label for label, option in defaults.CONSENT_OPTIONS.items()}


def _reply(sandbox: Sandbox, message: Message) -> None:
    sandbox.chatwoot.reply(message.to, REPLY)


def _reply_by_email(sandbox: Sandbox, message: Message) -> None:
    mail.reply(sandbox, message.to, EMAIL_REPLY)


def _stop(sandbox: Sandbox, message: Message) -> None:
    sandbox.chatwoot.reply(message.to, STOP_WORD)


def _bounce(sandbox: Sandbox, message: Message) -> None:
    sandbox.ses.report("bounce", message.to)


def _unsubscribe(sandbox: Sandbox, message: Message) -> None:
    """What a mail program's own button sends, as RFC 8058 has it."""
    sandbox.request(
        "POST",
        message.headers["List-Unsubscribe"].split(",")[0].strip("<>"),
        body=message.headers["List-Unsubscribe-Post"].encode(),
        headers={"content-type": "application/x-www-form-urlencoded"},
    )


@dataclass(frozen=True)
class _Act:
    kind: str
    channel: Channel
    description: str
    perform: Callable[[Sandbox, Message], None]


_ACTS = (
    _Act("reply", Channel.WHATSAPP, f"answers on WhatsApp: “{REPLY}”", _reply),
    _Act("bounce", Channel.EMAIL, "has a mailbox that no longer exists", _bounce),
    _Act("opt_out", Channel.EMAIL, "unsubscribes from e-mail with one click", _unsubscribe),
    _Act("stop_word", Channel.WHATSAPP, f"answers on WhatsApp: “{STOP_WORD}”", _stop),
    _Act("email_reply", Channel.EMAIL, f"answers by e-mail: “{EMAIL_REPLY}”", _reply_by_email),
)


class Incidents:
    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._waiting = list(_ACTS)
        self._staged: dict[int, Incident] = {}

    @property
    def person_ids(self) -> list[int]:
        return list(self._staged)

    def stage_next(self) -> None:
        """Each befalls a different lead, the latest to have had a message on its channel."""
        for act in self._waiting:
            if sent := records.latest_send(self._sandbox, act.channel, excluding=self.person_ids):
                self._waiting.remove(act)
                self._staged[sent.person_id] = self._stage(act, sent.person_id, sent.message)
                return

    def outcomes(self) -> list[Incident]:
        """With what each left in Pipedrive, where writes arrive some minutes later."""
        for incident in self._staged.values():
            incident.in_pipedrive = self._in_pipedrive(incident.person_id)
        return list(self._staged.values())

    def _stage(self, act: _Act, person_id: int, message: Message) -> Incident:
        sandbox = self._sandbox
        known = len(records.timeline(sandbox, person_id))
        act.perform(sandbox, message)
        sandbox.settle()
        return Incident(
            kind=act.kind,
            person_id=person_id,
            name=sandbox.pipedrive.person(person_id)["name"],
            at=sandbox.clock.now(),
            description=act.description,
            recorded=records.timeline(sandbox, person_id)[known:],
        )

    def _in_pipedrive(self, person_id: int) -> list[str]:
        person = self._sandbox.pipedrive.person(person_id)
        traces = [f"activity “{each['subject']}”" for each in person["activities"] if not each["channel"]]
        if person["consent"] not in (None, defaults.CONSENT_OPTIONS["E-mail e WhatsApp"]):
            traces.append(f"consent is “{_CONSENT_LABELS[person['consent']]}”")
        return traces
