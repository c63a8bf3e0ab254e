"""Adopting n8n's open activities, a page of Pipedrive at a time."""

from collections import Counter

from infinito_tools.cli.client import Client, Json
from infinito_tools.onboarding.imports import batches

COUNTS = ("adopted", "rescheduled", "duplicates", "stopped", "passed_over")


def import_activities(api: Client, *, dry_run: bool, progress: batches.Progress) -> Json:
    counts, cursor = Counter[str](), None
    while True:
        page = batches.post(api, "/api/imports/activities", {"cursor": cursor, "dry_run": dry_run})
        counts.update({name: page[name] for name in COUNTS})
        progress(counts.total() - counts["rescheduled"], 0)
        if page["finished"]:
            return {**{name: counts[name] for name in COUNTS}, "remarks": []}
        cursor = page["cursor"]
