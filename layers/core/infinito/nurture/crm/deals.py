"""Follows Pipedrive's deals: by refresh when a webhook names one, and by a poll for the webhooks lost."""

from collections.abc import Sequence
from datetime import datetime, time

from infinito.nurture.context import Context, Unit
from infinito.nurture.crm import people
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.crm.polling import OVERLAP, SECONDS_PER_PAGE, Checkpoint, is_under_way
from infinito.nurture.rules.attribution import DEAL_WINDOW, first_live_day
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.policy import Policy
from infinito.nurture.store import checkpoints, daily_figures, deals, last_activities
from infinito.providers.pipedrive import Deal, Page, Pipedrive
from infinito.runtime.database import Row
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log


def poll(
    context: Context, policy: Policy, name: str, checkpoint: Checkpoint | None, time_left: TimeLeft
) -> None:
    """Read what changed in one list, or all of it the first time. If cut short, it goes on from its page."""
    checkpoint = {"began": context.clock.now().isoformat(), "cursor": None} | (checkpoint or {})
    since = datetime.fromisoformat(checkpoint["since"]) - OVERLAP if "since" in checkpoint else None
    with pipedrive(context, policy, Urgency.FOLLOW) as crm:
        while is_under_way(checkpoint) and time_left() > SECONDS_PER_PAGE:
            page = crm.deals(archived=name != "deals", updated_since=since, cursor=checkpoint["cursor"])
            following = page.next_cursor
            checkpoint = checkpoint | {"cursor": following} if following else {"since": checkpoint["began"]}
            _absorb(context, policy, page)
            with context.database.transaction() as tx:
                checkpoints.put(tx, name, checkpoint)


def refresh(context: Context, crm: Pipedrive, policy: Policy, deal_ids: Sequence[int]) -> None:
    page = crm.deals_by_ids(deal_ids)
    gone = set(deal_ids) - {deal.id for deal in page.items} - set(page.unreadable)
    _absorb(context, policy, page, gone=sorted(gone))


def _absorb(context: Context, policy: Policy, page: Page[Deal], gone: Sequence[int] = ()) -> None:
    if page.unreadable:
        log.warning("deals not readable", extra={"deal_ids": page.unreadable})
    if not (page.items or gone):
        return
    with context.unit(policy) as unit:
        changed = deals.save_many(unit.tx, [_row(unit, deal) for deal in page.items])
        changed += deals.mark_deleted(unit.tx, gone) if gone else []
        _outdate_figures(unit, changed)
        person_ids = [deal.person_id for deal in page.items] + [row["person_id"] for row in changed]
        behind = last_activities.leads_behind(unit.tx, list(filter(None, person_ids)))
    people.for_each_present(context, behind, people.refresh_recency)  # a win makes a lead active


def _row(unit: Unit, deal: Deal) -> Row:
    return deal._asdict() | {"won_on": deal.won_at and unit.calendar.today(deal.won_at)}


def _outdate_figures(unit: Unit, changed: list[Row]) -> None:
    """Have the day's stored totals worked out again if a deal that they may hold has changed."""
    latest = unit.calendar.at(first_live_day(unit.today), time.min) + DEAL_WINDOW
    moments = (row[name] for row in changed for name in ("added_at", "won_at"))
    if any(moment and moment < latest for moment in moments) and daily_figures.discard(unit.tx):
        checkpoints.clear(unit.tx, "figures")
