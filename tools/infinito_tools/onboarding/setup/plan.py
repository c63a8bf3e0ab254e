"""A plan is worked out from how things stand, so running setup again does only what is left."""

from collections.abc import Callable
from dataclasses import dataclass, field

from infinito_tools.cli.failures import Failure
from infinito_tools.onboarding.providers import explaining


@dataclass(frozen=True)
class Step:
    description: str
    take: Callable[[], object]


@dataclass
class Plan:
    found: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)

    def add(self, description: str, take: Callable[[], object]) -> None:
        self.steps.append(Step(description, take))

    def carry_out(self, announce: Callable[[str], object]) -> None:
        for step in self.steps:
            try:
                with explaining("that the token is an administrator's"):
                    step.take()
            except Failure as failure:
                raise Failure(
                    f"{step.description}: {failure}\nRun `infinito setup` again: it goes on from here.",
                    failure.exit_code,
                ) from None
            announce(step.description)
