"""One run: sets the stage, plays the schedule tick by tick, and hands the evidence to the judge."""

import json
import os
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable
from contextlib import ExitStack, closing
from datetime import timedelta
from itertools import groupby
from pathlib import Path
from random import Random
from unittest.mock import patch

import psycopg2

from functions.manifest import FUNCTIONS
from infinito_tools.chaos import writer
from infinito_tools.chaos.clock import SharedClock
from infinito_tools.chaos.cloud import Cloud
from infinito_tools.chaos.evidence import Evidence
from infinito_tools.chaos.faults import Faults
from infinito_tools.chaos.fleet import Fleet, Worker
from infinito_tools.chaos.judge import Count, judge
from infinito_tools.chaos.operating import Operator
from infinito_tools.chaos.recipients import Recipients
from infinito_tools.chaos.repliers import Repliers
from infinito_tools.chaos.report import Report
from infinito_tools.chaos.safeguards import SAFEGUARDS
from infinito_tools.chaos.salespeople import Salespeople
from infinito_tools.chaos.schedule import CLOSES, OPENS, Event, Phase, Size, Tick, fingerprint, schedule
from infinito_tools.chaos.school import School
from infinito_tools.chaos.traps import Trap
from infinito_tools.chaos.witness import Witness
from infinito_tools.chaos.worker import Deployment
from infinito_tools.sandbox.account import read_secret
from infinito_tools.sandbox.host import Sandbox
from infinito_tools.sandbox.postgres import LocalServer, local_server

LISTEN_SECONDS = 0.02
OPERATOR_HOURS = (8, 13, 17)


def run(
    seed: int,
    size: Size,
    *,
    removed_safeguard: str | None = None,
    progress: Callable[[str], None] = lambda line: None,
    keep_in: Path | None = None,
) -> Report:
    """Without a safeguard, the run ends with the first day that shows a breach which it prevents."""
    prevented = SAFEGUARDS[removed_safeguard].prevents if removed_safeguard else ()
    began, ticks = time.monotonic(), schedule(seed, size)
    clock = SharedClock(ticks[0].at - timedelta(hours=1))
    with ExitStack() as stack:
        server = stack.enter_context(local_server(keep_in, durable=True))
        _configure(server)
        sandbox = stack.enter_context(
            Sandbox(
                now=clock.now(),
                postgres=server.admin,
                data=keep_in,
                model="stand_in" if size.has_model else None,
            )
        )
        sandbox.model.default = writer.answer
        stack.enter_context(patch.object(sandbox.clock, "now", clock.now))
        injected: Counter[str] = Counter()
        fleet = stack.enter_context(closing(Fleet(_deployment(sandbox, clock, removed_safeguard), injected)))
        conductor = _Conductor(sandbox, server, fleet, clock, injected, seed, size)
        for (day, phase), of_day in groupby(ticks, lambda tick: (tick.at.date(), tick.phase)):
            for tick in of_day:
                conductor.play(tick)
            if any(judge(conductor.evidence, prevented).values()):
                break
            if phase != "aftermath":
                arrived = len(conductor.evidence.arrivals)
                progress(
                    f"{day:%a %d %b}  {phase:<11} {arrived:>6,} messages  {time.monotonic() - began:4.0f} s"
                )
        conductor.witness.close(server.log_file)
    return Report(
        seed=seed,
        fingerprint=fingerprint(ticks),
        size=size,
        seconds=time.monotonic() - began,
        invocations=fleet.invocations,
        injected=injected,
        errors=fleet.errors,
        evidence=conductor.evidence,
        breaches=judge(conductor.evidence, prevented or Count),
    )


def _configure(server: LocalServer) -> None:
    """Postgres crashes here and the machine does not, so a commit that reached the kernel is safe."""
    with closing(psycopg2.connect(**server.admin)) as connection:
        connection.autocommit = True
        for statement in ("ALTER SYSTEM SET fsync = off", "ALTER SYSTEM SET max_connections = 250"):
            connection.cursor().execute(statement)
    server.stop()
    server.start()


def _deployment(sandbox: Sandbox, clock: SharedClock, removed_safeguard: str | None) -> Deployment:
    arns = [arn for resources in sandbox.resources.values() for arn in resources.secrets.values()]
    return Deployment(
        settings={function.name: sandbox.lambdas.settings(function.name) for function in FUNCTIONS},
        secrets={arn: json.dumps(read_secret(arn)) for arn in arns},
        environment=dict(os.environ),
        clock=clock,
        removed_safeguard=removed_safeguard,
    )


class _Conductor:
    """The clock jumps only when every worker that is not frozen has finished."""

    def __init__(
        self,
        sandbox: Sandbox,
        server: LocalServer,
        fleet: Fleet,
        clock: SharedClock,
        injected: Counter[str],
        seed: int,
        size: Size,
    ) -> None:
        self.evidence = evidence = Evidence()
        self.witness = Witness(sandbox, evidence, injected)
        self._fleet, self._clock, self._injected, self._random = fleet, clock, injected, Random(seed)
        self._cloud = cloud = Cloud(sandbox, fleet, injected, seed)
        self._faults = Faults(sandbox, server, cloud, fleet, injected)
        salespeople, school = Salespeople(sandbox, evidence, injected), School(sandbox, cloud, evidence)
        self._operator = Operator(sandbox, cloud, evidence, injected, size, salespeople.alone)
        self._recipients = Recipients(sandbox, cloud, evidence, injected, salespeople.untouched)
        repliers = Repliers(sandbox, evidence, injected, salespeople.alone)
        self._actors = (self._faults, self._operator, salespeople, self._recipients, repliers, school)
        self._phase: Phase | None = None
        self._ticks_played = 0
        self._frozen: dict[int, list[Worker]] = defaultdict(list)  # by the tick in which they thaw
        fleet.on_claim, fleet.on_freeze = self._recipients.ambush, self._freeze

        self._operator.set_up()
        salespeople.set_up(size.people, self._random)
        school.set_up(size, self._random)
        sandbox.lambdas.cool_down()

    def play(self, tick: Tick) -> None:
        self._clock.jump_to(tick.at)
        self._cloud.is_down = tick.phase == "outage"
        if tick.phase != self._phase:
            self._enter(tick)
        self._cloud.begin_tick(tick.at)
        if not self._cloud.is_down:
            self._ticks_played += 1
        if tick.phase == "calm" or (tick.phase == "storm" and tick.at.hour in OPERATOR_HOURS):
            self._operator.resume_everything()
            self._operator.review_drafts(self._random)
        self.evidence.ticks += 1
        self.evidence.calm_ticks += tick.phase == "calm" and OPENS <= tick.at.time() < CLOSES
        self.evidence.incidents += len(tick.events)
        self._work(deque(tick.events), self._frozen.pop(self._ticks_played, []))
        self.witness.count_provider_faults()

    def _enter(self, tick: Tick) -> None:
        if self._phase is None:
            self._faults.kill_job(self._random)
            self._operator.ignite()
        elif tick.phase == "no database":
            self._faults.stop_postgres()
        elif self._phase == "no database":
            self._faults.start_postgres()
        elif tick.phase == "outage":
            self._injected["three-day outage"] += 1
        elif tick.phase == "calm":
            self._faults.withdraw()
            self.evidence.calm_day = tick.at.date()
            self._operator.lift_caps()
        elif tick.phase == "aftermath":
            self._operator.pause_sending()
        self._phase = tick.phase
        self._work(deque(), [])

    def _work(self, events: deque[Event], thawing: list[Worker]) -> None:
        fleet, first = self._fleet, self._fleet.invocations
        thaw_after = self._random.randrange(20)
        while True:
            if events and events[0].after <= fleet.invocations - first:
                self._stage(events.popleft())
            if thawing and thaw_after <= fleet.invocations - first:
                fleet.thaw(thawing.pop())
            self._cloud.start_work()
            if fleet.busy:
                fleet.listen(LISTEN_SECONDS)
                self._recipients.release_claimants()
            elif events:
                self._stage(events.popleft())
            elif thawing:
                fleet.thaw(thawing.pop())
            else:
                return

    def _stage(self, event: Event) -> None:
        (stage,) = (getattr(actor, event.name) for actor in self._actors if hasattr(actor, event.name))
        stage(Random(event.seed))

    def _freeze(self, worker: Worker, trap: Trap) -> None:
        self._frozen[self._ticks_played + trap.frozen_ticks].append(worker)
