"""Says a verdict in one or two sentences, for someone who has never read an interval."""

from collections.abc import Callable
from datetime import date
from math import ceil, floor

from infinito.nurture.operating.lift import SegmentLift
from infinito.nurture.operating.lift_outlook import Outlook
from infinito.runtime.translatable import Quantity, _, joined


def summary(found: SegmentLift, show_day: Callable[[date], str] = str) -> str:
    """Word a verdict. Bounds are rounded outwards, so that it never claims more than the interval."""
    low = floor(100 * (found.ratio.low - 1))
    high = None if found.ratio.high is None else ceil(100 * (found.ratio.high - 1))
    match found.verdict:
        case "better" if high is None:
            return _(
                "Nurturing sells: those we write to buy at least %(low)s%% more often.", low=Quantity(low)
            )
        case "better" if high is not None:
            return _(
                "Nurturing sells: those we write to buy between %(low)s%% and %(high)s%% more often.",
                low=Quantity(low),
                high=Quantity(high),
            )
        case "worse" if high is not None:
            return _(
                "Nurturing costs sales: those we write to buy between %(low)s%% and %(high)s%% less often.",
                low=-high,
                high=-low,
            )
        case "invalid":
            return _("No verdict: the two groups' sizes are too far from the planned share to be compared.")
        case "inconclusive" if high is None:
            return _("The experiment ended with too few sales to tell.")
        case "inconclusive" if high is not None:
            return _(
                "The experiment ended without a verdict: those we wrote to bought anywhere from"
                " %(low)s%% less to %(high)s%% more often.",
                low=-low,
                high=Quantity(high),
            )
    return joined([_("Too early to tell."), *([prospect(found.outlook, show_day)] if found.outlook else [])])


def prospect(outlook: Outlook, show_day: Callable[[date], str] = str) -> str:
    last = outlook.detectable[-1] if outlook.detectable else None
    if last is None or last.lift is None:
        return _("At this size and pace, even a large lift is unlikely to show before the end.")
    return _(
        "A lift of %(lift)s%% or more should show by %(day)s.",
        lift=Quantity(round(100 * last.lift)),
        day=show_day(last.by),
    )
