"""The duplicate guard: before activities are created, adopt those that someone else has just made."""

from datetime import datetime

from infinito.nurture.context import Context
from infinito.nurture.crm import polling
from infinito.nurture.crm.access import BudgetSpent, pipedrive
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.policy import Policy
from infinito.nurture.store import checkpoints
from infinito.providers.errors import ProviderError

MOST_PAGES = 4


def read_changed_activities(context: Context, policy: Policy, urgency: Urgency) -> str | None:
    """Apply the activities changed since the last poll or guard. Return why that failed, if it did.

    It fails open, because a duplicate is visible and a lead dropped in silence is not. The next tick then
    polls, and closes any duplicate.
    """
    began = context.clock.now()
    with context.database.transaction() as tx:
        stored = checkpoints.everything(tx)
    read_until = [
        datetime.fromisoformat(stored[name]["since"]) for name in ("poll", "guard") if name in stored
    ]
    since, cursor, cause = max(read_until, default=began), None, "Too many activities have changed"
    try:
        with pipedrive(context, policy, urgency) as crm:
            for _ in range(MOST_PAGES):
                if (cursor := polling.follow_activities(context, crm, policy, since, cursor)) is None:
                    with context.database.transaction() as tx:
                        checkpoints.put(tx, "guard", {"since": began})
                    return None
    except BudgetSpent as error:
        return str(error)
    except ProviderError as error:
        cause = str(error)
    with context.database.transaction() as tx:
        polling.bring_forward(tx, began)
    return cause
