"""Gathers the demo's report from the stand-ins, the database and the audit."""

from collections import Counter
from collections.abc import Mapping
from datetime import date

from infinito.nurture.rules.clusters import NAMES
from infinito.sending.channels import Channel
from infinito_tools.demo import records
from infinito_tools.demo.audience import PLANTED_EFFECT
from infinito_tools.demo.shapes import Incident, Report, Sales, Tokens, Wallet
from infinito_tools.sandbox.host import Sandbox

BOOKING = ("GET /api/v2/activities?person_id", "POST /api/v2/activities")
CLOSING = (
    "GET /api/v2/persons/{id}",
    "GET /api/v2/organizations/{id}",
    "GET /api/v2/activities/{id}",
    "PATCH /api/v2/activities/{id}",
)
POLLING = (
    "GET /api/v2/persons?updated_since",
    "GET /api/v2/activities?updated_since",
    "GET /api/v2/deals?updated_since",
    "GET /api/v2/deals/archived?updated_since",
    "GET /api/v2/personFields/{code}",  # each poll checks the consent field first
)


def report_of(
    sandbox: Sandbox,
    leads: int,
    first_day: date,
    days: int,
    mode: str,
    incidents: list[Incident],
    wallet: Wallet,
) -> Report:
    sent = Counter(message.channel for message in records.nurture_messages(sandbox))
    clusters, workload = records.clusters(sandbox), records.workload(sandbox)
    spent = sandbox.pipedrive.budget.by_operation
    return Report(
        leads=leads,
        first_day=first_day,
        days=days,
        mode=mode,
        sent={channel.value: sent[channel.value] for channel in Channel},
        clusters={**{str(n): clusters.get(n, 0) for n in NAMES}, "none": leads - sum(clusters.values())},
        writers=records.writers(sandbox),
        model_usd=workload["usd"],
        samples=records.samples(sandbox),
        timeline=records.fullest_timeline(sandbox),
        incidents=incidents,
        touches=records.touch_totals(sandbox),
        without_touch=records.without_touch(sandbox),
        pipedrive_tokens=tokens_of(spent, workload["booked"], workload["closed"], days),
        audit=sandbox.api("GET", "/api/audit"),
        errors_logged=len(sandbox.recording.errors),
        wallet=wallet,
    )


def sales_of(sandbox: Sandbox, days: int) -> Sales:
    return Sales(
        planted_effect=PLANTED_EFFECT,
        total=sandbox.api("GET", f"/api/results?days={days}")["total"],
        lift=sandbox.api("GET", "/api/results/lift"),
        calls=sandbox.api("GET", "/api/calls")["total"],
    )


def tokens_of(spent: Mapping[str, int], booked: float, closed: float, days: int) -> Tokens:
    """Touches that are still open have paid for their booking only, so each half has its own divisor."""
    booking, closing, polling = (
        sum(spent.get(name, 0) for name in each) for each in (BOOKING, CLOSING, POLLING)
    )
    return Tokens(
        per_touch=round(booking / booked + closing / closed, 1) if booked and closed else None,
        polling_per_day=round(polling / days),
        touches=booking + closing,
        polling=polling,
        other=sum(spent.values()) - booking - closing - polling,
        by_operation=dict(spent),
    )
