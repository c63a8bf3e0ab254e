"""Asking the operator. A run without questions gets no answers, and must then say which option to give."""

from collections.abc import Sequence
from dataclasses import dataclass

import typer

from infinito_tools.cli import terminal


@dataclass(frozen=True)
class Questions:
    may_ask: bool

    def text(self, question: str, default: str = "", *, secret: bool = False) -> str:
        if not self.may_ask:
            return default
        shown = f"{question} [{default}]" if default and not secret else question
        answer = typer.prompt(terminal.printable(shown), "", hide_input=secret, show_default=False, err=True)
        return str(answer).strip() or default

    def choose(self, question: str, options: Sequence[str]) -> int | None:
        """The option's index. None when there is nobody to ask, or the answer is empty."""
        if not (self.may_ask and options):
            return None
        terminal.say(question, stderr=True)
        numbers = [str(number) for number in range(1, len(options) + 1)]
        for number, option in zip(numbers, options, strict=True):
            terminal.say(f"  {number}. {option}", stderr=True)
        while answer := self.text("Its number, or nothing if it is not there"):
            if answer in numbers:
                return numbers.index(answer)
        return None

    def agree(self, question: str) -> bool:
        return not self.may_ask or typer.confirm(question, err=True)
