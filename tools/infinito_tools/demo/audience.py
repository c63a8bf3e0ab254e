"""The made-up people click, answer and buy. The effect of messages on buying is planted here."""

import random
import re
from collections.abc import Collection, Sequence
from datetime import date

from infinito_tools.demo import records
from infinito_tools.sandbox.host import Sandbox
from infinito_tools.sandbox.stand_ins import Message
from infinito_tools.sandbox.stand_ins.pipedrive.people import PersonEdit

PLANTED_EFFECT = 6  # how many times as likely to buy someone is, once they have had a message
DAILY_CHANCE_TO_BUY = {"customer": 0.003, "cold": 0.001}
CHANCE_TO_CLICK = {"keen": 0.7, "other": 0.08}
CHANCE_TO_ANSWER = 0.12
KEEN_ONE_IN = 6
CONTROL_SHARE = 0.3
SMALLEST_BASE_FOR_CONTROL = 100

ANSWERS = (
    "Tenho interesse, pode me mandar um orçamento?",
    "Vamos começar um galpão em breve. Quanto fica o metro da laje?",
    "Agora não, me procura daqui a duas semanas.",
    "No momento não temos interesse, obrigado.",
    "Obrigado pelo artigo!",
)
GOODS = ("Lajes alveolares", "Pilares e vigas", "Galpão pré-moldado", "Muro de arrimo", "Estacas")
BROWSER = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/131.0.0.0 Mobile Safari/537.36"
FIRST_DEAL_ID = 10**9


class Audience:
    """Each person's luck on each day is fixed, so every demo tells the same story."""

    def __init__(self, sandbox: Sandbox, people: Sequence[PersonEdit]) -> None:
        self._sandbox = sandbox
        self._undecided = {person.id: "customer" if person.won else "cold" for person in people}
        self._messaged: set[int] = set()
        self._last_seen = sandbox.clock.now()
        self._has_control_group = len(people) >= SMALLEST_BASE_FOR_CONTROL

    def start_experiment(self) -> None:
        if self._has_control_group:
            self._sandbox.api("PATCH", "/api/policy", {"control": {"share": CONTROL_SHARE}})
            self._sandbox.rows("UPDATE experiments SET salt = md5('demo')::uuid")

    def act(self, day: date, *, sparing: Collection[int]) -> None:
        """React to the messages since the last call. Those in `sparing` have a story of their own."""
        sandbox = self._sandbox
        for person_id, message in records.sends_since(sandbox, self._last_seen):
            self._messaged.add(person_id)
            if person_id not in sparing:
                self._react(person_id, message, random.Random(f"{person_id} {day} {message.channel}"))
        self._last_seen = sandbox.clock.now()
        for person_id, segment in list(self._undecided.items()):
            luck = random.Random(f"{person_id} {day}")
            effect = PLANTED_EFFECT if person_id in self._messaged else 1
            if luck.random() < DAILY_CHANCE_TO_BUY[segment] * effect:
                del self._undecided[person_id]
                deal = {"id": FIRST_DEAL_ID + person_id, "person_id": person_id, "status": "won"}
                value = round(luck.lognormvariate(10, 0.8), -2)
                sandbox.api("POST", "/sandbox/deals", [deal | {"value": value, "title": luck.choice(GOODS)}])

    def _react(self, person_id: int, message: Message, luck: random.Random) -> None:
        link = re.search(r"/c/\S+", message.text or "")
        if link and luck.random() < CHANCE_TO_CLICK["other" if person_id % KEEN_ONE_IN else "keen"]:
            self._sandbox.request("GET", link[0], headers={"user-agent": BROWSER})
        if message.channel == "whatsapp" and luck.random() < CHANCE_TO_ANSWER:
            reply = {"type": "whatsapp_reply", "address": message.to, "text": luck.choice(ANSWERS)}
            self._sandbox.api("POST", "/sandbox/inbound", reply)
