import json
import re
from datetime import date, datetime, timedelta

import pytest

from functions.manifest import NURTURE
from infinito.nurture.context import Context
from infinito.runtime.settings import Settings

OPEN = ("scheduled", "composing", "review", "ready", "sending")


class World:
    """A nurture sandbox, with the steps that most tests take. It starts on Monday 2027-01-04 at 08:00."""

    def __init__(self, sandbox):
        self.sandbox = sandbox
        self.workers = []

    def __getattr__(self, name):
        return getattr(self.sandbox, name)

    @staticmethod
    def email(person_id):
        return f"lead{person_id}@example.com"

    @staticmethod
    def phone(person_id):
        return f"+55119876{person_id:05}"

    def person(self, person_id=1, channels="email", **fields):
        return {
            "id": person_id,
            "name": "Marina Teles",
            "email": self.email(person_id) if channels in ("email", "both") else None,
            "phone": self.phone(person_id) if channels in ("whatsapp", "both") else None,
            "last_activity": "2026-11-02",
            **fields,
        }

    def add_content(self, count=6):
        for n in range(count):
            item = {"title": f"Guia de obra {n}", "url": f"https://example.com/guia-{n}", "summary": "Dicas."}
            self.api("POST", "/api/content", item | {"tags": ["obra"]})

    def start(self, *people, content=6, **policy):
        """Enrol these people, with their activities written, before any touch is released."""
        if policy:
            self.policy(**policy)
        self.add_content(content)
        self.pipedrive.put_people(people or [self.person()])
        report = self.ignite()
        self.sync()
        return report

    def crowd(self, size, channels="email", **policy):
        lifted = {"per_day": {"email": 10_000, "whatsapp": 10_000}}
        return self.start(*(self.person(n, channels) for n in range(1, size + 1)), ignition=lifted, **policy)

    def policy(self, **patch):
        return self.api("PATCH", "/api/policy", patch)

    def ignite(self, **body):
        return self.api("GET", f"/api/jobs/{self.api('POST', '/api/ignition', body)['id']}")

    def sync(self):
        self.settle()
        self.invoke("crm_sync")
        self.settle()

    def ticks(self, count=1):
        self.advance(timedelta(minutes=5 * count))

    def at(self, day, hour):
        """Jump, missing every tick on the way."""
        self.clock.set(datetime.fromisoformat(f"{day}T{hour}:00-03:00"))

    def work(self, day, ticks=2):
        """The end of a day's release, when all that is due goes at once."""
        self.at(day, "16:55")
        self.ticks(ticks)

    def work_next(self, person_id=1, channel="email"):
        day = self.open_touch(person_id, channel)["due_date"]
        self.work(day)
        return date.fromisoformat(day)

    def draft(self):
        """Release and compose, and leave the drafts unsent."""
        self.queues.hold("dispatch")
        self.invoke("engine")
        self.settle()

    def send_drafts(self):
        self.queues.release("dispatch")
        self.settle()

    def lead(self, person_id=1):
        return self.api("GET", f"/api/leads/{person_id}")

    def touches(self, person_id=1, channel="email"):
        return [touch for touch in self.lead(person_id)["touches"] if touch["channel"] == channel]

    def states(self, person_id=1, channel="email"):
        return [(touch["state"], touch["reason"]) for touch in self.touches(person_id, channel)]

    def open_touch(self, person_id=1, channel="email"):
        return next((touch for touch in self.touches(person_id, channel) if touch["state"] in OPEN), None)

    def reason(self, person_id=1, channel="email"):
        return next(row["reason"] for row in self.lead(person_id)["cadences"] if row["channel"] == channel)

    def events(self, person_id=1):
        return [entry["event"] for entry in self.lead(person_id)["timeline"]]

    def activities(self, person_id=1, channel="email"):
        return [
            found for found in self.pipedrive.person(person_id)["activities"] if found["channel"] == channel
        ]

    def sent(self):
        return [(message.channel, message.to, str(message.at.date())) for message in self.messages]

    def consent(self, person_id=1):
        return self.pipedrive.person(person_id)["consent"]

    def pauses(self):
        return [(pause["subject"], pause["reason"]) for pause in self.api("GET", "/api/status")["pauses"]]

    def metric(self, name):
        return [metric.value for metric in self.recording.metrics if metric.name == name][-1]

    def violations(self):
        return [violation["rule"] for violation in self.api("GET", "/api/audit")["violations"]]

    def link(self, message=None):
        return re.match("<(.*?)>", (message or self.messages[-1]).headers["List-Unsubscribe"])[1]

    def post_form(self, target, body=""):
        headers = {"content-type": "application/x-www-form-urlencoded"}
        return self.request("POST", target, body=body.encode(), headers=headers)

    def callback(self, activity_id, person_id=1, canal="email"):
        body = {"activity_id": activity_id, "person_id": person_id, "canal": canal}
        return self.request("POST", f"/nutricao-cadencia?secret={self.callback_secret}", body)

    def lose_webhooks(self):
        self.pipedrive.take_webhooks()
        self.chatwoot.take_webhooks()

    def lose_ses_events(self):
        self.queues.hold("ses_events")

    def worker(self, function):
        """Another container of a Lambda, with a connection of its own."""
        self.workers.append(Context.wire(Settings(**self.lambdas.settings(function)), self.clock))
        return self.workers[-1]

    def hinted(self, queue):
        return [json.loads(message.body)["id"] for message in self.queues.lose(queue)]


@pytest.fixture
def open_world(open_sandbox):
    worlds = []

    def open_world(**options):
        worlds.append(World(open_sandbox(NURTURE, **options)))
        return worlds[-1]

    yield open_world
    for worker in (worker for world in worlds for worker in world.workers):
        worker.database.close()


@pytest.fixture
def world(open_world):
    return open_world()


def answer_well(request):
    asked = json.loads(request["messages"][1]["content"])
    if "conteudos" in asked:
        return {"tipo_de_lead": "construtor", "conteudo_id": asked["conteudos"][0]["id"]}
    question = asked["modelo_de_pergunta"]
    return {"assunto": "Um guia para a obra", "abertura": "separei um guia de obra.", "pergunta": question}


@pytest.fixture
def with_model(open_world):
    world = open_world(model="stand_in")
    world.model.default = answer_well
    return world
