"""What goes wrong with workers, Postgres, queues, webhooks and providers. Each method stages one event."""

from collections import Counter
from random import Random
from typing import get_args

from infinito_tools.chaos.cloud import Cloud, Mishap
from infinito_tools.chaos.fleet import Fleet
from infinito_tools.chaos.traps import Action, Point, Trap
from infinito_tools.sandbox.host import Sandbox
from infinito_tools.sandbox.postgres import LocalServer
from infinito_tools.sandbox.stand_ins.base import Fault

_COMMITS: tuple[Point, ...] = ("before_commit", "after_commit")
_CALLS: tuple[Point, ...] = ("before_call", "after_call")
_SENDS: tuple[Point, ...] = ("before_send", "after_send")
# Each function's share of the traps, and about how many commits and calls an invocation makes.
_TARGETS = {
    "engine": (3, 1, 3),
    "compose": (16, 12, 4),
    "dispatch": (20, 12, 6),
    "crm_sync": (16, 60, 20),
    "routines": (5, 12, 4),
    "feedback": (14, 10, 3),
    "replies": (2, 4, 2),
    "opt_out": (2, 2, 0),
    "cadence": (1, 2, 0),
    "wallet_api": (5, 2, 1),
    "wallet_send": (8, 12, 6),
    "wallet_routines": (5, 8, 2),
    "wallet_feedback": (4, 4, 0),
    "wallet_opt_out": (1, 1, 0),
}
# A request to the wallet's API that woke an hour late would be a new request, by that API's own terms.
_FREEZABLE = [name for name in _TARGETS if name != "wallet_api"]
_SENDING = ("dispatch", "wallet_send")
_HINT_QUEUES = ("compose", "dispatch", "refreshes", "replies", "wallet_send", "wallet_routines")
_SES_QUEUES = ("ses_events", "wallet_ses_events")
# None stands for the calls that send or write.
_PROVIDER_CALLS = (
    *[("ses", None), ("chatwoot", None), ("pipedrive", None)] * 2,
    ("make", None),
    ("model", None),
    ("chatwoot", "."),
    ("pipedrive", "^GET"),
    ("pipedrive", "^POST"),
    ("pipedrive", "^PATCH /api/v2/persons"),
)


class Faults:
    def __init__(
        self, sandbox: Sandbox, server: LocalServer, cloud: Cloud, fleet: Fleet, injected: Counter[str]
    ) -> None:
        self._sandbox, self._server, self._cloud, self._fleet = sandbox, server, cloud, fleet
        self._injected = injected

    def kill(self, random: Random) -> None:
        self._trap_anywhere(random, "kill", list(_TARGETS), (*_COMMITS, *_CALLS))

    def kill_around_send(self, random: Random) -> None:
        self._fleet.traps[random.choice(_SENDING)].append(Trap("kill", random.choice(_SENDS)))

    def kill_job(self, random: Random) -> None:
        self._fleet.traps["ignition"].append(Trap("kill", random.choice(_COMMITS), random.randrange(1, 8)))

    def freeze(self, random: Random) -> None:
        self._trap_anywhere(random, "freeze", _FREEZABLE, (*_COMMITS, *_CALLS))

    def freeze_sender(self, random: Random) -> None:
        """Between taking the lease and recording the outcome."""
        point = random.choice(("after_commit", "after_commit", "after_commit", *_SENDS))
        trap = Trap("freeze", point, random.randrange(2), frozen_ticks=random.randint(2, 4))
        self._fleet.traps[random.choice((*_SENDING, "wallet_send"))].append(trap)

    def cut_at_commit(self, random: Random) -> None:
        self._trap_anywhere(random, "cut", list(_TARGETS), _COMMITS)

    def opt_out_at_claim(self, random: Random) -> None:
        self._fleet.traps[random.choice((*_SENDING, "wallet_send"))].append(Trap("ambush", "before_claim"))

    def cut_connections(self, random: Random) -> None:
        self._sandbox.rows(
            """
            SELECT pg_terminate_backend(pid) FROM pg_stat_activity
            WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()
            """
        )
        self._injected["every connection cut"] += 1

    def restart_postgres(self, random: Random) -> None:
        self._server.stop(crash=True)
        self._server.start()
        self._injected["Postgres crashed and restarted"] += 1

    def spoil_queue(self, random: Random) -> None:
        """A hint may be lost. An event from SES is the only copy, and SQS does not lose it."""
        mishap = random.choice(get_args(Mishap))
        queue = random.choice(_HINT_QUEUES if mishap == "lost" else (*_HINT_QUEUES, *_SES_QUEUES))
        self._cloud.mishaps[queue].extend([mishap] * random.randint(1, 8))

    def stall_queue(self, random: Random) -> None:
        self._stall(random.choice((*_HINT_QUEUES, *_SES_QUEUES)))

    def stall_past_closing(self, random: Random) -> None:
        self._stall("dispatch")

    def spoil_webhooks(self, random: Random) -> None:
        provider = random.choice(("pipedrive", "pipedrive", "chatwoot", "chatwoot", "make"))
        number = 1 if provider == "make" else random.randint(1, 20)
        self._cloud.mishaps[provider].extend([random.choice(("lost", *get_args(Mishap)))] * number)

    def spoil_provider(self, random: Random) -> None:
        provider, calls = random.choice(_PROVIDER_CALLS)
        times = 1 if provider == "make" else random.choice((1, 1, 1, 2, 3, 6))
        faults = [f for f in get_args(Fault) if f != "lost_evidence" or provider in ("ses", "chatwoot")]
        self._sandbox.outside.by_name[provider].fail(random.choice(faults), times, on=calls)

    def disconnect_bridge(self, random: Random) -> None:
        """Chatwoot goes on accepting messages that never leave, until the operator's next round."""
        random.choice(
            list(self._sandbox.chatwoot.inboxes.values())[:-1]
        ).connected = False  # the last is Make's
        self._injected["bridge disconnected"] += 1

    def stop_postgres(self) -> None:
        self._server.stop()
        self._injected["database down for an hour"] += 1

    def start_postgres(self) -> None:
        self._server.start()

    def refuse_facts(self, random: Random) -> None:
        self._sandbox.bus.entries_to_fail += random.randint(1, 3)

    def repeat_tick(self, random: Random) -> None:
        self._cloud.fire(random.choice(("engine", "crm_sync", "crm_sync", "routines", "wallet_routines")))
        self._injected["tick repeated"] += 1

    def withdraw(self) -> None:
        """Take back every fault that has not struck yet."""
        self._fleet.traps.clear()
        self._cloud.mishaps.clear()
        self._sandbox.bus.entries_to_fail = 0
        for stand_in in self._sandbox.outside.by_name.values():
            stand_in.recover()

    def _stall(self, queue: str) -> None:
        self._sandbox.queues.hold(queue)
        self._injected["queue stalled for a tick"] += 1

    def _trap_anywhere(
        self, random: Random, action: Action, names: list[str], points: tuple[Point, ...]
    ) -> None:
        (name,) = random.choices(names, [_TARGETS[name][0] for name in names])
        _, commits, calls = _TARGETS[name]
        point = random.choice(points if calls else _COMMITS)
        passes = random.randrange(commits if point in _COMMITS else calls)
        self._fleet.traps[name].append(Trap(action, point, passes, frozen_ticks=random.randint(1, 4)))
