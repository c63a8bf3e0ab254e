"""The WhatsApp sender pool: what each number may send, and which one a lead gets."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from infinito.nurture.rules.calendar import Calendar
from infinito.nurture.rules.policy import WhatsAppPolicy
from infinito.nurture.rules.policy_section import Section
from infinito.nurture.rules.reasons import Reason
from infinito.runtime.translatable import _, reworded
from infinito.sending.senders import DEFAULT_DAILY_CAP as DEFAULT_DAILY_CAP
from infinito.sending.senders import DEFAULT_SPACING_SECONDS as DEFAULT_SPACING_SECONDS
from infinito.sending.senders import PacedSender, WarmUp, best_able

Transport = Literal["bridge", "official", "make"]
MessagePart = Literal["text", "link", "title"]
_BUILT_ON_FIRST_USE = ConfigDict(defer_build=True)  # only an official number has templates


class ApprovedTemplate(Section):
    model_config = _BUILT_ON_FIRST_USE

    name: str = Field(pattern=r"^[a-z0-9_]{1,512}$")
    language: str = Field("pt_BR", pattern=r"^[a-z]{2,3}(_[A-Z]{2,3})?$")
    parameters: list[MessagePart] | dict[str, MessagePart] = Field(max_length=10)
    """What fills each variable of its body: a list for {{1}} and {{2}}, or by name."""

    @property
    def parts(self) -> set[MessagePart]:
        return set(self.parameters.values() if isinstance(self.parameters, dict) else self.parameters)


class Templates(Section):
    """An official number can open a conversation only with a template that Meta has approved."""

    model_config = _BUILT_ON_FIRST_USE

    with_link: ApprovedTemplate
    without_link: ApprovedTemplate
    """For reactivations, and for content that has no URL."""

    @model_validator(mode="after")
    def _every_variable_can_be_filled(self) -> Self:
        if not {"text", "link"} <= self.with_link.parts or self.without_link.parts != {"text"}:
            raise ValueError(
                reworded(
                    "with_link needs the parameters text and link, and without_link text alone",
                    _("the template with a link needs the variables text and link, and the other text alone"),
                )
            )
        return self


@dataclass(kw_only=True, slots=True)
class Sender(PacedSender):
    """A WhatsApp number, with its transport and its cap."""

    id: int
    transport: Transport = "bridge"
    templates: dict[str, Any] | None = None  # an official sender's `Templates`
    hook_url: str | None = None
    hook_key: str | None = None
    paused_at: datetime | None = None
    pause_reason: Reason | None = None
    retired: bool = False
    owner_id: int | None = None  # the salesperson whose leads prefer it
    unconfirmed: bool = False  # a Make sender's last message awaits its callback

    def free_at(self, now: datetime) -> datetime:
        return PacedSender.free_at(self, now + timedelta(minutes=1) if self.unconfirmed else now)


def warm_up_of(policy: WhatsAppPolicy, calendar: Calendar) -> WarmUp:
    return WarmUp(policy.warm_up, calendar.business_days)


def cap_on(sender: Sender, day: date, policy: WhatsAppPolicy, calendar: Calendar) -> int:
    return 0 if sender.retired else sender.cap_on(day, warm_up_of(policy, calendar))


def pool_cap(senders: Sequence[Sender], day: date, policy: WhatsAppPolicy, calendar: Calendar) -> int:
    """Return what these senders can carry together. More official numbers add nothing past Meta's limit."""
    caps = [(sender.transport == "official", cap_on(sender, day, policy, calendar)) for sender in senders]
    official = sum(cap for is_official, cap in caps if is_official)
    return min(official, policy.official_limit) + sum(cap for is_official, cap in caps if not is_official)


def choose_sender(
    current_id: int | None,
    senders: Sequence[Sender],
    official_sent: int,
    now: datetime,
    policy: WhatsAppPolicy,
    calendar: Calendar,
    owner_id: int | None = None,
) -> Sender | None:
    """Return the lead's own sender, unless that has been out for too long; else the best able."""
    today = calendar.today(now)
    for sender in senders:
        if sender.id == current_id and not sender.retired:
            out_since = calendar.today(sender.paused_at) if sender.paused_at else None
            if out_since is None or today < calendar.add_business_days(out_since, policy.move_after_days):
                return sender

    def cap_of(sender: Sender) -> int:
        over_limit = sender.transport == "official" and official_sent >= policy.official_limit
        return 0 if over_limit else cap_on(sender, today, policy, calendar)

    working = [sender for sender in senders if not sender.retired and not sender.paused_at]
    for wanted in (owner_id, None):  # another salesperson's number is the last resort
        with_room = (s for s in working if s.owner_id == wanted and s.sent(today) < cap_of(s))
        if best := best_able(with_room, cap_of, today, now):
            return best
    return best_able(working, cap_of, today, now)
