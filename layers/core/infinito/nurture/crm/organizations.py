"""Reads the names of leads' organizations, a hundred in one call."""

from infinito.nurture.context import Context
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.crm.profiles import search_text
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.policy import Policy
from infinito.nurture.store import checkpoints, leads
from infinito.providers.pipedrive.client import IDS_PER_REQUEST
from infinito.runtime.entry import TimeLeft

NAMELESS = "nameless_organizations"  # deleted, or hidden from our token: asking again would never end
SECONDS_PER_READ = 30


def read_missing(context: Context, policy: Policy, time_left: TimeLeft) -> None:
    while time_left() > SECONDS_PER_READ:
        with context.database.transaction() as tx:
            nameless = checkpoints.get(tx, NAMELESS) or []
            org_ids = leads.unread_organizations(tx, besides=nameless, limit=IDS_PER_REQUEST)
        if not org_ids:
            return
        with pipedrive(context, policy, Urgency.SPARE) as crm:
            names = crm.organization_names(org_ids)
        with context.database.transaction() as tx:
            members = leads.lock_in_unread_organizations(tx, org_ids)
            for lead in members:
                lead.organization = names.get(lead.org_id or 0, "")
                lead.search_text = search_text(lead)
            leads.save_organizations(tx, members)
            if missing := [org_id for org_id in org_ids if not names.get(org_id)]:
                checkpoints.put(tx, NAMELESS, [*nameless, *missing])
