"""What a run came to, and whether it was hard enough to mean anything."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from infinito_tools.chaos.evidence import Evidence
from infinito_tools.chaos.judge import Count, token_ceiling
from infinito_tools.chaos.schedule import Size

EXAMPLES = 5
# A run in which one of these never struck does not pass.
REQUIRED_FAULTS = (
    *(f"kill {side} {what}" for what in ("commit", "call", "send") for side in ("before", "after")),
    *(f"queue message {mishap}" for mishap in ("lost", "repeated", "reordered")),
    *("freeze after commit", "Postgres crashed and restarted", "every connection cut", "three-day outage"),
    *(
        "database down for an hour",
        "bridge disconnected",
        "switch to mode clusters",
        "draft reviewed",
        "erasure",
    ),
    "reply by whatsapp",
    *("provider throttled", "provider failed", "provider acted and did not answer"),
    *("webhook lost", "webhook repeated", "opt-out", "opt-out during a claim", "merge", "salesperson's edit"),
)


@dataclass(frozen=True)
class Report:
    seed: int
    fingerprint: str
    size: Size
    seconds: float
    invocations: int
    injected: Counter[str]
    errors: Counter[str]  # that handlers logged, other than a lost connection
    evidence: Evidence
    breaches: dict[Count, list[str]]

    @property
    def touches(self) -> int:
        """Those claimed for sending while faults were being injected."""
        days = (touch["claimed_on"] for touch in self.evidence.touches)
        return sum(day is not None and day < self.evidence.calm_day for day in days)

    @property
    def kills(self) -> int:
        return sum(number for fault, number in self.injected.items() if fault.startswith("kill"))

    @property
    def shortfalls(self) -> list[str]:
        wanted = {
            "touches": (self.touches, self.size.least_touches),
            "kills": (self.kills, self.size.least_kills),
        }
        too_few = [f"fewer than {least:,} {name}" for name, (got, least) in wanted.items() if got < least]
        return too_few + [f"no {fault}" for fault in REQUIRED_FAULTS if not self.injected[fault]]

    @property
    def passed(self) -> bool:
        return not self.shortfalls and not any(self.breaches.values())

    def lines(self) -> Iterator[str]:
        yield "\nFaults that struck"
        yield from (f"{number:>8,}  {fault}" for fault, number in sorted(self.injected.items()))
        if self.errors:
            yield "\nErrors logged, other than lost connections"
            yield from (f"{number:>8,}  {error}" for error, number in self.errors.most_common())
        yield "\nBreaches"
        for count, found in self.breaches.items():
            yield f"{len(found):>8,}  {count}"
            yield from (f"{'':>12}{line}" for line in found[:EXAMPLES])
        arrived = Counter(arrival.service for arrival in self.evidence.arrivals)
        yield (
            f"\n{self.invocations:,} invocations; {arrived['nurture']:,} messages from nurture and "
            f"{arrived['wallet']:,} from the wallet; {len({f['id'] for f in self.evidence.facts}):,} facts"
        )
        spent, ceiling = self.evidence.pipedrive_tokens, token_ceiling(self.evidence)
        yield f"{spent:,} Pipedrive tokens, of a ceiling of {ceiling:,}"
        yield self.summary()

    def summary(self) -> str:
        doubted = [touch for touch in self.evidence.touches if touch["was_unknown"]]
        settled = sum(touch["state"] != "unknown" for touch in doubted)
        verdict = "passed" if self.passed else "FAILED"
        weak = f"; too weak a run: {', '.join(self.shortfalls)}" if self.shortfalls else ""
        return (
            f"chaos {verdict}: {self.touches:,} touches, {self.kills:,} kills, "
            f"{sum(map(len, self.breaches.values())):,} breaches; {len(doubted):,} unknown, "
            f"{settled:,} of them settled by evidence{weak} "
            f"(seed {self.seed}, schedule {self.fingerprint}, {self.seconds:.0f} s)"
        )
