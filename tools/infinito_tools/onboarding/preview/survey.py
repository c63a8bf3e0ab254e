"""One pass over the people and one over the activities, keeping only what the report needs."""

import secrets
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date

from infinito.nurture.crm.profiles import done_activity, due_day, lead_of
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.policy import Policy
from infinito.providers.pipedrive import Activity
from infinito.sending.channels import Channel
from infinito_tools.onboarding.preview.reading import Reader


@dataclass
class Survey:
    leads: dict[int, Lead] = field(default_factory=dict)
    unreadable: list[int] = field(default_factory=list)
    pipedrive_last_activity: dict[int, date] = field(default_factory=dict)  # by person, of any type
    activities_read: int = 0
    open_activities: Counter[tuple[int, Channel]] = field(default_factory=Counter)  # of our types
    overdue: Counter[Channel] = field(default_factory=Counter)


def survey(crm: Reader, policy: Policy, today: date, progress: Callable[[str], object]) -> Survey:
    found, last_activity_ids = Survey(), set[int | None]()
    throwaway_key, read_at = secrets.token_hex(), crm.clock.now()
    for people in crm.pages(crm.persons):
        for person in people.items:
            found.leads[person.id] = lead_of(person, policy, throwaway_key, read_at)
            last_activity_ids.add(person.last_activity_id)
        found.unreadable += people.unreadable
        progress(f"{len(found.leads):,} people")

    for activities in crm.pages(crm.activities):
        for activity in activities.items:
            if lead := found.leads.get(activity.person_id or 0):
                if activity.id in last_activity_ids and (day := due_day(activity, policy)):
                    found.pipedrive_last_activity[lead.person_id] = day
                _take_in(found, lead, activity, policy, today)
        found.activities_read += len(activities.items)
        progress(f"{len(found.leads):,} people, {found.activities_read:,} activities")
    return found


def _take_in(found: Survey, lead: Lead, activity: Activity, policy: Policy, today: date) -> None:
    if done := done_activity(activity, policy):
        if done.type == "other":
            lead.last_activity_on = max(done.done_on, lead.last_activity_on or date.min)
    elif channel := policy.pipedrive.activity_types.channel_of(activity.type):
        found.open_activities[lead.person_id, channel] += 1
        found.overdue[channel] += (due_day(activity, policy) or today) < today
