"""Giving the company its name and voice: from options, or by asking once the rest is set up."""

from functools import partial

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import Client, Json
from infinito_tools.onboarding.questions import Questions
from infinito_tools.onboarding.setup.plan import Plan

NO_COMPANY = "Messages do not say who is writing. Give --company, or fill in the console's Cadence > Voice."
_QUESTIONS = {
    "about": "Who are you, and for whom do you work? (a sentence, in Portuguese)",
    "offer": "What do you sell? (a few words, such as: esquadrias de alumínio)",
    "tone": "In which tone do you write? (such as: próximo e direto)",
}


def plan_voice(plan: Plan, api: Client, messages: Json, wanted: Json) -> None:
    """`wanted` has the company and the voice's fields that were given as options."""
    stored = messages["voice"] | {"company": messages["company"]}
    if changed := {name: value for name, value in wanted.items() if value != stored[name]}:
        api.patch("/api/policy", _patch(changed), dry_run=True)  # refused now, and not half-way through
        plan.add(f"Write the voice: {', '.join(changed)}", partial(api.patch, "/api/policy", _patch(changed)))


def ask_for_voice(api: Client, questions: Questions) -> None:
    """Ask while no company is set. It comes last, so that a script's answers keep their order."""
    if api.get("/api/policy")["messages"]["company"]:
        return
    answers: Json = {}
    try:
        if len(company := questions.text("Your company's name, as leads know it (nothing to skip)")) > 1:
            answers["company"] = company
            answers |= {
                name: text for name, question in _QUESTIONS.items() if (text := questions.text(question))
            }
            if words := [
                word.strip()
                for word in questions.text("Words never to say, with commas").split(",")
                if word.strip()
            ]:
                answers["never_say"] = words
            if example := questions.text("A message that you would sign"):
                answers["examples"] = [example]
    except typer.Abort:  # a script's answers have run out
        terminal.say()
    if answers:
        api.patch("/api/policy", _patch(answers))
        terminal.say(f"Done: Write the voice: {', '.join(answers)}", "green")
    else:
        terminal.say(NO_COMPANY, "yellow")


def _patch(fields: Json) -> Json:
    voice = {name: value for name, value in fields.items() if name != "company"}
    return {"messages": {"voice": voice} | {name: fields[name] for name in fields.keys() - voice.keys()}}
