"""A stored reply, and what its reading asks of us."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Literal, NamedTuple
from uuid import UUID

from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.sending.channels import Channel
from infinito.sending.replies.reading import Finding, Intent, Reading

Nature = Literal["human", "automatic", "stop"]
Reader = Literal["rules", "model", "owner", "operator"]

_NATURES: dict[Intent, Nature] = {Intent.STOP: "stop", Intent.AWAY: "automatic"}


class Suppressed(NamedTuple):
    channel: Channel
    address_hash: str | None  # None: the lead has no address, and only the consent field changes
    reason: Reason


@dataclass(kw_only=True, slots=True)
class Reply:
    """What someone wrote back, how it was read, and what that did."""

    id: int = 0
    person_id: int | None = None  # None: it matches nobody
    channel: Channel
    touch_id: UUID | None = None
    nature: Nature = "human"
    text: str | None
    received_at: datetime
    key: str | None = None  # the provider's id for the message
    sender: str | None = None
    sender_hash: str | None = None  # as the sender gave it, so perhaps forged
    address_hash: str | None = None  # the address that we wrote to, or else the sender's if it is proven
    intent: Intent | None = None  # None: an earlier release stored it, and it is still to be read
    named_day: date | None = None
    findings: list[Finding] = field(default_factory=list)
    read_by: Reader | None = None
    needs_decision: bool = False
    doubted_at: datetime | None = None
    decided_at: datetime | None = None
    held_addresses: list[str] = field(default_factory=list)  # whoever has one waits for the decision
    # What it did, so that another reading can undo it.
    held_until: date | None = None
    held_before: date | None = None
    suppressed: list[Suppressed] = field(default_factory=list)
    task_id: int | None = None

    @property
    def reading(self) -> Reading:
        stored = next((intent for intent, nature in _NATURES.items() if nature == self.nature), Intent.OTHER)
        return Reading(self.intent or stored, self.named_day, frozenset(self.findings))

    @property
    def owner_decides(self) -> bool:
        """Whether completing its task ends the wait. A threat or a request about data is an operator's."""
        return self.needs_decision and not self.reading.grave

    def take(self, reading: Reading, reader: Reader, now: datetime) -> None:
        """Record a reading. A person's is a decision; any other may leave one to be made."""
        self.intent, self.named_day, self.findings = reading.intent, reading.day, sorted(reading.findings)
        self.nature, self.read_by = _NATURES.get(reading.intent, "human"), reader
        is_strangers_stop = self.person_id is None and reading.intent is Intent.STOP
        in_doubt = reader in ("rules", "model") and (reading.needs_decision or is_strangers_stop)
        if in_doubt and not self.needs_decision:
            self.doubted_at, self.decided_at = now, None
        elif self.needs_decision and not in_doubt:
            self.decided_at = now
        self.needs_decision = in_doubt


def hold_until(reading: Reading, arrived_on: date, policy: Policy) -> date | None:
    """Return the first day on which touches may go again, or None if this reading holds nothing."""
    days = {
        Intent.INTERESTED: policy.replies.interested_hold_days,
        Intent.LATER: policy.replies.later_hold_days,
        Intent.NOT_INTERESTED: policy.replies.not_interested_hold_days,
        Intent.OTHER: policy.cadence.reply_hold_days,
    }.get(reading.intent)
    if reading.intent is Intent.LATER and reading.day:
        return reading.day
    return arrived_on + timedelta(days=days) if days else None


def to_suppress(reply: Reply, lead: Lead | None, *, every_channel: bool) -> list[Suppressed]:
    """Return what the reply's reading suppresses. An opt-out covers the lead's present address too."""
    reading, channel = reply.reading, reply.channel
    present = lead.address_hash(channel) if lead else None
    others = {other: lead.address_hash(other) for other in Channel if other is not channel} if lead else {}
    wanted = []
    if reading.intent is Intent.STOP:
        hashes = sorted({reply.address_hash, present} - {None}, key=str) or [None] * bool(lead)
        wanted += [Suppressed(channel, address_hash, Reason.OPTED_OUT) for address_hash in hashes]
        if every_channel or reading.grave:
            wanted += [Suppressed(other, known, Reason.OPTED_OUT) for other, known in others.items()]
    if reading.retires_address and (written_to := reply.address_hash or present):
        wanted.append(Suppressed(channel, written_to, Reason.WRONG_PERSON))
    if reading.intent is Intent.WRONG_PERSON and every_channel:
        wanted += [Suppressed(other, known, Reason.WRONG_PERSON) for other, known in others.items() if known]
    return wanted
