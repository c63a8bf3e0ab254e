"""The wallet's tenant: it publishes, delivers, reports consumptions and changes its rules, all at once."""

from functools import partial
from itertools import product
from random import Random

from infinito_tools.chaos.cloud import Accepted, Cloud
from infinito_tools.chaos.evidence import CHANNELS, Evidence
from infinito_tools.chaos.schedule import Size
from infinito_tools.sandbox.host import Sandbox

TENANT_ID = "5d0c1b7e-3f62-4a58-8c11-6e2b9a4d7f30"
THRESHOLD = 35
LESSONS = 8  # delivered to one lead at a time
DELIVERIES_AT_ONCE = 3
REPORTS_AT_ONCE = 3


class School:
    def __init__(self, sandbox: Sandbox, cloud: Cloud, evidence: Evidence) -> None:
        self._sandbox, self._cloud, self._evidence = sandbox, cloud, evidence
        self._leads: dict[str, str] = {}  # by address
        self._members: list[str] = []
        self._contents: dict[str, str] = {}  # ids, by link
        self._unpublished: list[str] = []
        self._undelivered: list[tuple[str, str]] = []

    def set_up(self, size: Size, random: Random) -> None:
        tenant = {"id": TENANT_ID, "name": "Escola Exemplo", "qualification_threshold": THRESHOLD}
        self._key = self._sandbox.api("POST", "/wallet/v1/tenants", tenant)["api_key"]
        api = partial(self._sandbox.api, key=self._key)
        self._community_id = api("POST", "/wallet/v1/communities", {"name": "Obras"})["id"]
        names = [f"aluno-{number}" for number in range(size.wallet_leads)]
        for number, name in enumerate(names):
            addresses = {"email": f"{name}@example.com", "phone": f"+55119{60_000_000 + number}"}
            api("PUT", f"/wallet/v1/leads/{name}", {"name": "Rui Melo", **addresses})
            self._leads |= dict.fromkeys(addresses.values(), name)
        self._members = names[::2]
        for name in self._members:
            api("POST", f"/wallet/v1/communities/{self._community_id}/members", {"identity_ref": name})
        for number in range(LESSONS + size.events["publish"]):
            link = f"https://escola.example.com/aula-{number}"
            content = {
                "type": "video",
                "title": f"Aula {number}",
                "status": "published",
                "external_ref": link,
            }
            terms = {
                "points": random.randint(10, 40),
                "consume_within_hours": 3,
                "penalty": random.randint(1, 12),
            }
            self._contents[link] = api("POST", "/wallet/v1/contents", content | terms)["id"]
        links = list(self._contents)
        self._unpublished, self._undelivered = links[LESSONS:], list(product(names, links[:LESSONS]))
        random.shuffle(self._undelivered)

    def publish(self, random: Random) -> None:
        link, channel = self._unpublished.pop(), random.choice(("email", *CHANNELS))
        body = {"content_id": self._contents[link], "community_id": self._community_id, "channel": channel}
        owed = [(name, link) for name in self._members if name not in self._toggled]
        self._call("POST", "/publications", body, partial(self._evidence.requested_sends.update, owed))

    def deliver(self, random: Random) -> None:
        """Each is asked for twice at once, as by a caller that timed out."""
        for name, link in (self._undelivered.pop() for _ in range(DELIVERIES_AT_ONCE)):
            body = {
                "identity_ref": name,
                "content_id": self._contents[link],
                "channel": random.choice(CHANNELS),
            }
            for _ in range(0 if name in self._toggled else 2):
                self._call(
                    "POST", "/deliveries", body, partial(self._evidence.requested_sends.add, (name, link))
                )

    def consume(self, random: Random) -> None:
        received = [(a.address, a.link) for a in self._evidence.arrivals if a.service == "wallet" and a.link]
        for address, link in random.choices(received[-200:], k=REPORTS_AT_ONCE) if received else ():
            name = self._leads[address]
            for kind in ("accessed", "completed"):
                body = {"identity_ref": name, "content_id": self._contents[link], "type": kind}
                self._call(
                    "POST", "/consumptions", body, partial(self._evidence.consumptions.add, (name, link))
                )

    def reprice(self, random: Random) -> None:
        content_id = random.choice(list(self._contents.values()))
        self._call("PATCH", f"/contents/{content_id}", {"points": random.randint(5, 50)})
        self.consume(random)

    def move_threshold(self, random: Random) -> None:
        self._call("PATCH", "/tenant", {"qualification_threshold": THRESHOLD + random.randint(-10, 20)})
        self.consume(random)

    def toggle_state(self, random: Random) -> None:
        state = random.choice(("inactive", "engaging"))
        self._call("PUT", f"/leads/{random.choice(self._toggled)}/state", {"state": state})

    @property
    def _toggled(self) -> list[str]:
        """The leads that come and go, to which no send is owed."""
        return self._members[::5]

    def _call(self, method: str, path: str, body: object, accepted: Accepted = lambda: None) -> None:
        self._cloud.request(method, f"/wallet/v1{path}", body, key=self._key, accepted=accepted)
