"""Writing the cases with the engine's own writer, and counting what happened."""

from collections import Counter
from collections.abc import Sequence
from statistics import median
from time import monotonic

from pydantic import BaseModel

from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.touch import Kind
from infinito.nurture.writing.model_writer import TEXT_TRIES
from infinito.nurture.writing.shortlist import classify
from infinito.nurture.writing.writer import Choice, Writer, explain_fallback
from infinito.providers.errors import NoAnswer, NotNow
from infinito.providers.llm import Llm
from infinito.sending.channels import Channel
from infinito_tools.message_trial.cases import Case


class Written(BaseModel):
    number: int
    kind: Kind
    channel: Channel
    title: str | None
    subject: str | None
    body: str
    writer: str
    model: str | None
    refusals: list[list[str]]
    """The faults of each text of the model's that was refused."""
    fallback: str | None
    """Why the templates took over."""
    answered: bool
    """False when the model was asked, and was down or too slow."""
    seconds: float
    cost_usd: float


class Report(BaseModel):
    count: int
    by_model: int
    """How many the model wrote, within its three tries."""
    first_try: int
    faults: dict[str, int]
    seconds: float
    median_seconds: float
    cost_usd: float
    messages: list[Written]


def write(number: int, case: Case, llm: Llm | None, policy: Policy) -> Written:
    """Each case comes with its item, so the model's choice of one is not tried."""
    costs: list[float] = []
    brief, started, outage = case.brief, monotonic(), None
    choice = Choice(case.content, classify(brief, policy.messages)) if case.content else None
    try:
        draft = Writer(llm, policy, costs.append, seconds=TEXT_TRIES * policy.model.seconds_per_call).write(
            brief, choice
        )
    except (NotNow, NoAnswer) as error:
        draft, outage = Writer(None, policy, costs.append).write(brief, choice), f"{error}."
    return Written(
        number=number,
        kind=Kind.NURTURE if choice else Kind.REACTIVATION,
        channel=brief.channel,
        title=case.content.title if case.content else None,
        subject=draft.subject,
        body=draft.body,
        writer=draft.writer,
        model=draft.model,
        refusals=[[*map(str, faults)] for faults in draft.refusals],
        fallback=outage or (draft.fallback and explain_fallback(draft.fallback)),
        answered=outage is None,
        seconds=round(monotonic() - started, 2),
        cost_usd=sum(costs),
    )


def report(messages: Sequence[Written]) -> Report:
    by_model = [message for message in messages if message.writer == "model"]
    faults = Counter(fault for message in messages for faults in message.refusals for fault in faults)
    return Report(
        count=len(messages),
        by_model=len(by_model),
        first_try=sum(not message.refusals for message in by_model),
        faults=dict(faults.most_common()),
        seconds=round(sum(message.seconds for message in messages), 2),
        median_seconds=median(message.seconds for message in messages),
        cost_usd=sum(message.cost_usd for message in messages),
        messages=sorted(messages, key=lambda message: message.number),
    )
