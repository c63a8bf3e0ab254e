"""n8n's `nutricao_fila`. Any row that n8n picked up may have become a message, and so counts as one."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace

from infinito.files import Column, Row, plain, quoted
from infinito.nurture.rules.crm_policy import ActivityTypes
from infinito.sending.channels import Channel
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.failures import Failure
from infinito_tools.onboarding.imports.batches import Progress
from infinito_tools.onboarding.imports.histories import Histories, today_at
from infinito_tools.onboarding.imports.sources import PERSON_ID, Names, Source, person_id_in
from infinito_tools.onboarding.policies import policy_in

TABLE = "nutricao_fila"
STATUSES = ("pending", "processing", "done", "error")
COLUMNS = (
    replace(PERSON_ID, required=True),
    Column("status", required=True),
    Column("activity_type"),
    Column("activity_data"),
    Column("created_at", required=True),
    Column("processed_at", required=True),
)


def read_queue(histories: Histories, types: ActivityTypes) -> Json:
    """Adds the contacts to `histories`, and returns the rows by status."""
    statuses, foreign = Counter[str](), Counter[str]()
    channels = {plain(name): channel for channel in Channel for name in (channel, types.of(channel))}

    def read(row: Row, names: Names) -> None:
        person_id, status = person_id_in(row, names), row.value(names["status"], _status)
        type_key = row.text(names["activity_type"]) or _type_in(row.text(names["activity_data"]))
        if not type_key:
            raise row.error(names["activity_type"], "is empty, so the row's channel is not known")
        if (channel := channels.get(plain(type_key))) is None:
            foreign[type_key] += 1
            return
        statuses[status] += 1
        processed, created = (
            histories.dates.read(row, names[name]) for name in ("processed_at", "created_at")
        )
        if status == "pending":
            return
        if (day := processed or created) is None:
            raise row.error(names["processed_at"], "is empty, and so is created_at")
        histories.add_contact(row, person_id, channel, day)

    histories.source.rows(COLUMNS, read, any_of=("activity_type", "activity_data"))
    others = ", ".join(f"{quoted(key)} ({count:,})" for key, count in foreign.most_common(5))
    if foreign and not statuses:
        raise Failure(
            f"{histories.source.name}: no row is of the types {types.email} or {types.whatsapp}, "
            f"only {others}. "
            "Name n8n's types with `infinito setup --email-type … --whatsapp-type …`."
        )
    remarks = [
        f"Rows of other activity types were left out: {others}." if foreign else None,
        histories.dates.remark(),
    ]
    return {**{status: statuses[status] for status in STATUSES}, "remarks": [*filter(None, remarks)]}


def _status(text: str) -> str:
    if plain(text) in STATUSES:
        return plain(text)
    raise ValueError(f"is none of {', '.join(STATUSES)}")


def _type_in(activity_data: str) -> str:
    with suppress(ValueError, AttributeError, RecursionError):
        return str(json.loads(activity_data).get("type") or "")
    return ""


def import_queue(api: Client, source: Source, *, dry_run: bool, progress: Progress) -> Json:
    histories = Histories(source, today_at(api))
    types = policy_in(api.get("/api/policy")).pipedrive.activity_types
    rows = read_queue(histories, types)
    sent = histories.send(api, dry_run=dry_run, progress=progress)
    return {
        **rows,
        **{name: sent[name] for name in ("people", "contacts", "touches_postponed", "erased_people")},
    }
