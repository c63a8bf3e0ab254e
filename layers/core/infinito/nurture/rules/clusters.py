"""The six clusters, from deal counts and recency."""

from datetime import date, timedelta

from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.lead import Profile
from infinito.nurture.rules.policy import CadencePolicy

COLD = 1
NAMES = {
    1: "Frio",
    2: "Cliente ativo",
    3: "Cliente recorrente",
    4: "Recorrente ativo",
    5: "Cliente adormecido",
    6: "Recorrente adormecido",
}
CUSTOMERS_FIRST = (4, 3, 2, 6, 5, 1, None)


def active_since(today: date, cadence: CadencePolicy) -> date:
    """Return the earliest day on which an activity still makes a lead active."""
    # Counting from the first of the month keeps 29 February valid.
    return today.replace(year=today.year - cadence.active_years, day=1) + timedelta(days=today.day - 1)


def cluster_of(profile: Profile, today: date, cadence: CadencePolicy) -> int | None:
    if profile.junk or profile.consent in (Consent.NONE, Consent.UNKNOWN):
        return None
    last_active = profile.last_activity_on or profile.added_on
    active = last_active is not None and last_active >= active_since(today, cadence)
    if profile.won_deals == 0:
        return COLD if active else None
    if profile.won_deals > 1:
        return 4 if active else 6
    if not active:
        return 5
    return 3 if profile.open_deals or profile.lost_deals else 2


def priority_of(cluster: int | None) -> int:
    """Lower goes first."""
    return CUSTOMERS_FIRST.index(cluster)
