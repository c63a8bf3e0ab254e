"""Nurture and the wallet behind one face, so that a test of the sending core runs on both."""

from datetime import timedelta

import pytest

from functions.manifest import NURTURE
from tests.chaos.school import PHONE, School
from tests.nurture.conftest import World


class Service:
    def control(self, name, **body):
        answer = self.world.request("POST", f"/sandbox/{name}", body)
        assert answer.ok, answer.text
        self.world.settle()

    def is_a_sender_paused(self):
        return any(sender["pause_reason"] for sender in self.world.api("GET", self.senders_path)["items"])

    def stop_watching(self):
        """Let the last look after a send pass."""
        self.world.clock.advance(days=8)
        self.world.advance(self.world.clock.now() + timedelta(minutes=5))


class Nurture(Service):
    name, misses = "nurture", 5
    senders_path = "/api/senders"

    def __init__(self, sandbox):
        self.world = World(sandbox)
        self.phone = self.world.phone(1)

    def start(self, channel):
        self.channel = channel
        self.world.start(self.world.person(channels=channel))

    def send(self):
        self.world.work_next(channel=self.channel)

    def states(self):
        return [state for state, _ in self.world.states(1, self.channel)]

    def is_suppressed(self):
        return bool(self.world.lead()["suppressions"])


class Wallet(Service):
    name, misses = "wallet", 3
    senders_path = "/wallet/v1/senders"

    def __init__(self, sandbox):
        self.world, self.phone = sandbox, PHONE

    def start(self, channel):
        self.channel, self.school = channel, School(self.world)

    def send(self):
        self.world.clock.advance(minutes=5)
        self.school.deliver(self.channel)

    def states(self):
        return [state for state, _ in self.school.sends()]

    def is_suppressed(self):
        return any(
            not row["lifted_at"] for row in self.school.call("GET", "/leads/ana/export")["suppressions"]
        )


@pytest.fixture(params=["nurture", "wallet"])
def service(request, open_sandbox):
    if request.param == "nurture":
        return Nurture(open_sandbox(NURTURE))
    return Wallet(request.getfixturevalue("wallet"))
