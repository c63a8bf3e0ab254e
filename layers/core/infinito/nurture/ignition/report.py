"""What an ignition found, and when everyone will have had a first touch."""

from datetime import date

from pydantic import Field

from infinito.nurture.forecast.shapes import Pace
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.shapes import Output
from infinito.sending.channels import Channel

EXAMPLES_PER_REASON = 20


class LeftOut(Output):
    count: int = 0
    person_ids: list[int] = Field(default_factory=list)
    """The first few."""


class ChannelReport(Output):
    enrolled: int = 0
    """Given a cadence by this run."""
    restarted: int = 0
    """Of those, the ones that a deleted activity had stopped."""
    already_enrolled: int = 0
    left_out: dict[Reason, LeftOut] = Field(default_factory=dict)
    booked: int = 0
    """First touches given a day within the horizon."""
    waiting: int = 0
    """The whole waiting list, after this run."""
    finishing_date: date | str | None = None
    """The day on which the last waiting lead gets a first touch, or "never"."""
    binding: str | None = None
    """What to raise in order to finish sooner: a setting of the policy, or "senders"."""

    def count(self, person_id: int, reason: Reason | None) -> None:
        if reason in (None, Reason.WAITING_FOR_SLOT):
            self.enrolled += 1
            return
        left_out = self.left_out.setdefault(reason, LeftOut())
        left_out.count += 1
        if len(left_out.person_ids) < EXAMPLES_PER_REASON:
            left_out.person_ids.append(person_id)


class Report(Output):
    """An ignition job's `progress`."""

    stage: str = "starting"
    activities_read: int = 0
    people_read: int = 0
    email: ChannelReport = Field(default_factory=ChannelReport)
    whatsapp: ChannelReport = Field(default_factory=ChannelReport)
    pace: Pace | None = None
    """With `reach_by`: what a dry run proposes, or what the ignition saved."""

    def of(self, channel: Channel) -> ChannelReport:
        report: ChannelReport = getattr(self, channel)
        return report
