"""Messages for a few real leads, by the writer that the engine uses."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import cycle
from uuid import UUID

from pydantic import BaseModel

from infinito.nurture.rules.cadence import alternates
from infinito.nurture.rules.clusters import CUSTOMERS_FIRST, cluster_of
from infinito.nurture.rules.content import Content
from infinito.nurture.rules.draft_sources import Correspondence
from infinito.nurture.rules.eligibility import AddressFacts, stop_reason
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import Kind, Touch
from infinito.nurture.writing.brief import Brief, brief_for
from infinito.nurture.writing.writer import Choice, Draft, Writer, explain_fallback
from infinito.providers.errors import ProviderError
from infinito.providers.llm import Llm
from infinito.sending.channels import Channel

SPARES = 20  # more candidates, to find some who have both channels


class Sample(BaseModel):
    person_id: int
    name: str
    organization: str
    cluster: int | None
    channel: Channel
    kind: Kind
    subject: str | None
    text: str
    link: str | None
    writer: str
    fallback: str | None
    """Why the templates wrote it, when there is a model."""


def pick(leads: Sequence[Lead], count: int, today: date, policy: Policy) -> list[tuple[Lead, Channel]]:
    """One of each cluster in turn, customers first, among those who would really be written to."""
    groups: dict[int | None, list[tuple[Lead, list[Channel]]]] = {cluster: [] for cluster in CUSTOMERS_FIRST}
    for lead in random.Random(0).sample(leads, len(leads)):
        lead.cluster = cluster_of(lead, today, policy.cadence)
        if len(groups[lead.cluster]) < count + SPARES:
            usable = [
                c for c in Channel if not stop_reason(lead, lead.cluster, c, AddressFacts(), policy.cadence)
            ]
            groups[lead.cluster] += [(lead, usable)] if usable else []
    for group in groups.values():
        group.sort(key=lambda candidate: -len(candidate[1]))
    in_turn = [group[rank] for rank in range(count) for group in groups.values() if rank < len(group)]
    return [
        (lead, wanted if wanted in usable else usable[0])
        for (lead, usable), wanted in zip(in_turn[:count], cycle(Channel))
    ]


@dataclass
class SampleWriter:
    llm: Llm | None
    policy: Policy
    now: datetime
    costs_usd: list[float] = field(default_factory=list)
    model_fault: str | None = None
    _kinds_given: int = 0

    def write(self, lead: Lead, channel: Channel, contents: Sequence[Content]) -> Sample:
        kind = self._next_kind(lead)
        touch = Touch(
            id=UUID(int=lead.person_id),
            person_id=lead.person_id,
            channel=channel,
            kind=kind,
            cluster=lead.cluster,
            reason=Reason.FIRST_TOUCH,
            due_date=self.now.date(),
            created_at=self.now,
            next_look_at=self.now,
        )
        brief = brief_for(lead, touch, Correspondence())
        try:
            choice, draft = self._draft(brief, kind, contents)
        except ProviderError as error:
            self.llm, self.model_fault = None, str(error)
            choice, draft = self._draft(brief, kind, contents)
        return Sample(
            person_id=lead.person_id,
            name=lead.name,
            organization=lead.organization,
            cluster=lead.cluster,
            channel=channel,
            kind=kind,
            subject=draft.subject,
            text=draft.body,
            link=choice.content.url if choice else None,
            writer=draft.model or draft.writer,
            fallback=explain_fallback(draft.fallback) if draft.fallback else self.model_fault,
        )

    def _next_kind(self, lead: Lead) -> Kind:
        """Every third lead whose kinds alternate shows a reactivation."""
        if not alternates(lead, lead.cluster, self.policy.cadence):
            return Kind.NURTURE
        self._kinds_given += 1
        return Kind.REACTIVATION if self._kinds_given % 3 == 2 else Kind.NURTURE

    def _draft(self, brief: Brief, kind: Kind, contents: Sequence[Content]) -> tuple[Choice | None, Draft]:
        writer = Writer(self.llm, self.policy, self.costs_usd.append)
        choice = writer.choose(brief, contents) if kind is Kind.NURTURE else None
        return choice, writer.write(brief, choice)
