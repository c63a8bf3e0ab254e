"""One read of the live base, from which it is forecast under any number of policies."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from infinito.nurture.context import Unit
from infinito.nurture.forecast.base import Base
from infinito.nurture.rules.capacity import DayLoad
from infinito.nurture.rules.clusters import active_since
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.touch import Kind
from infinito.nurture.store import counts, forecast, pauses, senders, supply, workload
from infinito.runtime.database import Row
from infinito.runtime.translatable import _
from infinito.sending.channels import Channel

COST_WINDOW = timedelta(days=30)


@dataclass(frozen=True, slots=True)
class Snapshot:
    today: date
    groups: dict[Channel, list[Row]]
    loads: dict[Channel, dict[date, DayLoad]]
    sent_on_first_day: dict[str, float]
    empty_base: Base  # all that no policy changes, with nobody in it yet


def read_snapshot(unit: Unit, tried: Policy) -> Snapshot:
    tx, first_day = unit.tx, unit.calendar.first_bookable_day(unit.now)
    cut_offs = [active_since(unit.today, policy.cadence) for policy in (unit.policy, tried)]
    groups = {channel: forecast.groups(tx, channel, active_since=cut_offs) for channel in Channel}
    loads = {channel: workload.day_loads(tx, channel, first_day) for channel in Channel}
    pool = [sender for sender in senders.pool(tx) if not sender.retired]
    usd = forecast.model_usd_by_kind(tx, unit.now - COST_WINDOW)
    empty_base = Base(
        first_day=first_day,
        senders=pool,
        contents=supply.count_unlimited(tx, first_day),
        contents_used=supply.unlimited_used(tx, first_day),
        limited=supply.limited(tx, first_day),
        measured_usd={Kind(kind): cost for kind, cost in usd.items()},
        remarks=list(_remarks(unit, pool, is_empty=not any(groups.values()))),
    )
    return Snapshot(unit.today, groups, loads, counts.since(tx, first_day), empty_base)


def _remarks(unit: Unit, pool: list[Sender], *, is_empty: bool) -> Iterator[str]:
    if is_empty:
        yield _("Nobody is enrolled yet. An ignition's dry run shows what enrolling would do.")
    if pauses.in_force(unit.tx, unit.now) or any(sender.paused_at for sender in pool):
        yield _("Something is paused. The forecast takes it to be resumed.")
    if unit.policy.rollout.shadow or unit.policy.rollout.pilot_filter_id:
        yield _("Shadow mode or a pilot is on. The forecast is of sending to the whole base.")
