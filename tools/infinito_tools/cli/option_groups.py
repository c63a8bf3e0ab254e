"""Options that several commands share. Typer reads a signature, so a group is spliced into it."""

import inspect
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

Command = Callable[..., None]


def with_groups(**groups: Callable[..., object]) -> Callable[[Command], Command]:
    """Each named argument gives way to its group's options, and gets what the group returns."""
    options = {name: inspect.signature(group).parameters for name, group in groups.items()}

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            for name, group in groups.items():
                given[name] = group(**{option: given.pop(option) for option in options[name]})
            command(**given)

        own = [each for each in inspect.signature(command).parameters.values() if each.name not in groups]
        return taking(run, [*own, *(each for group in options.values() for each in group.values())])

    return decorate


def taking(run: Command, parameters: Iterable[inspect.Parameter]) -> Command:
    """Shows Typer these parameters in place of those of `run`."""
    keywords = [each.replace(kind=inspect.Parameter.KEYWORD_ONLY) for each in parameters]
    run.__signature__ = inspect.Signature(keywords)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in keywords}
    return run
