"""Leads who write back, on either channel. Nobody ever decides on a reply, so a doubt holds for good."""

from collections import Counter
from collections.abc import Callable, Container
from functools import partial
from random import Random

from infinito_tools.chaos.evidence import MAKE_INBOX, Evidence, OptOut, Reply
from infinito_tools.chaos.recipients import NOTICE
from infinito_tools.sandbox import mail
from infinito_tools.sandbox.host import Sandbox
from infinito_tools.sandbox.stand_ins.base import Record

# The rules see a sign of a stop in the doubtful ones, which no model may clear.
HARMLESS = ("Tenho interesse, pode me mandar um orçamento?", "Obrigado pelo material!")
STOPS = ("Por favor, não me mandem mais mensagens.", "Me tira dessa lista")
DOUBTFUL = ("Quem passou meu contato?", "Muita mensagem, hein")
_FIELDS = {"email": "email", "whatsapp": "phone"}


class Repliers:
    def __init__(
        self,
        sandbox: Sandbox,
        evidence: Evidence,
        injected: Counter[str],
        someone_alone: Callable[[Random, Container[str]], Record | None],
    ) -> None:
        self._sandbox, self._evidence, self._injected = sandbox, evidence, injected
        self._someone_alone = someone_alone
        self._write: dict[str, Callable[[str, str], object]] = {
            "email": partial(mail.reply, sandbox),
            "whatsapp": sandbox.chatwoot.reply,
        }

    def reply_by_whatsapp(self, random: Random) -> None:
        self._reply(random, "whatsapp")

    def reply_by_email(self, random: Random) -> None:
        self._reply(random, "email")

    def _reply(self, random: Random, channel: str) -> None:
        sandbox, evidence = self._sandbox, self._evidence
        latest = {a.address: a for a in evidence.arrivals if (a.service, a.channel) == ("nurture", channel)}
        reached = {
            address for address, a in latest.items() if a.sender != MAKE_INBOX
        } - evidence.dead_addresses
        if (person := self._someone_alone(random, reached)) is None:
            return
        address, text = person[_FIELDS[channel]], random.choice((*HARMLESS, *STOPS, *DOUBTFUL))
        self._write[channel](address, text)
        evidence.replies.append(Reply(person["id"], channel, text))
        self._injected[f"reply by {channel}"] += 1
        binds_from = sandbox.clock.now() + NOTICE
        for each, field in _FIELDS.items() if text not in HARMLESS else ():
            is_owed = text in STOPS and each == channel
            evidence.opt_outs.append(
                OptOut("nurture", each, person[field], f"the reply {text!r}", binds_from, is_owed)
            )
