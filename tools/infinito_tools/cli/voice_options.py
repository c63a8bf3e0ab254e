"""The options with which setup is told who is writing."""

from typing import Annotated, Any

import typer

from infinito_tools.cli.client import Json


def _option(flag: str, help_text: str) -> Any:
    return typer.Option(flag, metavar="TEXT", help=help_text, rich_help_panel="Voice")


def voice(
    company: Annotated[str | None, _option("--company", "Your name, as leads know it.")] = None,
    about: Annotated[str | None, _option("--about", "Who you are, in a sentence.")] = None,
    offer: Annotated[str | None, _option("--offer", "What you sell, in a few words.")] = None,
    tone: Annotated[str | None, _option("--tone", "How you write.")] = None,
    never_say: Annotated[list[str] | None, _option("--never-say", "A word or phrase. Repeatable.")] = None,
    examples: Annotated[list[str] | None, _option("--example", "A message to imitate. Repeatable.")] = None,
) -> Json:
    fields = {"company": company, "about": about, "offer": offer, "tone": tone}
    return {
        name: value
        for name, value in (fields | {"never_say": never_say, "examples": examples}).items()
        if value
    }
