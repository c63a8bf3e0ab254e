"""A list of people who asked to stop, by id, by unsubscribe link or by address."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from infinito.files import BadRow, Column, Row, quoted
from infinito.files.values import is_blank
from infinito.nurture.takeover.opt_outs import MOST_OPT_OUTS
from infinito.sending.addresses import every_address
from infinito.sending.channels import Channel
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.failures import Failure
from infinito_tools.forecast.people_columns import EMAIL, PHONE
from infinito_tools.onboarding.imports import batches
from infinito_tools.onboarding.imports.channels import CHANNEL, channels_in
from infinito_tools.onboarding.imports.sources import PERSON_ID, Names, Source, identifier

MOST_LINES_SHOWN = 20
SHORTENED = "was shortened by a spreadsheet, and may have lost digits; export the column as text"

# A bare "id" is left out on purpose: in a log it numbers the rows, and would opt out strangers.
COLUMNS = (
    PERSON_ID,
    Column("link", ("URL", "Unsubscribe link", "Link de descadastro")),
    replace(EMAIL, required=False),
    replace(PHONE, required=False),
    CHANNEL,
)
_ADDRESS_COLUMNS = {Channel.EMAIL: "email", Channel.WHATSAPP: "phone"}
_ADDRESS_NAMES = {Channel.EMAIL: "e-mail address", Channel.WHATSAPP: "phone number"}
_EXPONENT = re.compile(r"[0-9]e[+-]?[0-9]", re.IGNORECASE)
_IN_LINK = re.compile(r"pessoa_id=([0-9]{1,18})\b")


class OptOut(NamedTuple):
    channel: Channel
    person_id: int | None
    address: str | None


def read_opt_outs(source: Source, channels: Sequence[Channel] = ()) -> dict[OptOut, int]:
    """Each with its first line. `channels` are for the rows that name none."""
    lines: dict[OptOut, int] = {}

    def read(row: Row, names: Names) -> None:
        for opt_out in _opt_outs_in(row, names, channels):
            lines.setdefault(opt_out, row.line)

    if not source.rows(COLUMNS, read, any_of=("person_id", "link", "email", "phone")):
        if source.bad_rows:
            raise Failure(f"{source.name}: no row is good. The first: {source.bad_rows[0].detail}")
        raise Failure(f"{source.name}: it has headings, but nobody below them.")
    return lines


def _opt_outs_in(row: Row, names: Names, otherwise: Sequence[Channel]) -> list[OptOut]:
    person_id = _person_in(row, names)
    typed = {
        channel: [text for text in row.texts(names[column]) if not is_blank(text)]
        for channel, column in _ADDRESS_COLUMNS.items()
    }
    if short := next(filter(_EXPONENT.search, typed[Channel.WHATSAPP]), None):
        raise row.error(names["phone"], f"{quoted(short)} {SHORTENED}")
    channels = row.value(names["channel"], channels_in) or otherwise
    if not channels and typed[Channel.WHATSAPP] and (person_id or typed[Channel.EMAIL]):
        raise row.error(names["channel"], "this could be e-mail, WhatsApp or both; give --channel")
    found = []
    # An id alone comes from n8n's unsubscribe link, which only e-mails carried.
    for channel in channels or [Channel.WHATSAPP if typed[Channel.WHATSAPP] else Channel.EMAIL]:
        column = names[_ADDRESS_COLUMNS[channel]]
        addresses = [address for text in typed[channel] for address in every_address(channel, text)]
        if person_id is None and not (addresses and all(addresses)):
            raise row.error(column, f"needs a valid {_ADDRESS_NAMES[channel]}, or the person's id")
        valid = [OptOut(channel, person_id, address) for address in addresses if address]
        found += valid or [OptOut(channel, person_id, None)]
    return found


def _person_in(row: Row, names: Names) -> int | None:
    people = {row.value(names["person_id"], _one_id), *row.value(names["link"], _people_in_link)} - {None}
    if len(people) > 1:
        raise row.error(names["link"], "this row names more than one person; give each a row")
    return next(iter(people), None)


def _one_id(text: str) -> int | None:
    """Two ids read as one number with thousands would opt out a stranger, and neither of the two."""
    if re.search(r"[0-9][,\s]+[0-9]{3}", text):
        raise ValueError("may be one id or several; write one id a row, with digits only")
    return identifier(text)


def _people_in_link(text: str) -> list[int | None]:
    people = [identifier(digits) for digits in _IN_LINK.findall(text)]
    if not (people or is_blank(text)):
        raise ValueError("is not an unsubscribe link, which has pessoa_id= in it")
    return people


def import_opt_outs(
    api: Client, source: Source, channels: Sequence[Channel], *, dry_run: bool, progress: batches.Progress
) -> Json:
    lines = read_opt_outs(source, channels)
    items = batches.in_batches([opt_out._asdict() for opt_out in lines], MOST_OPT_OUTS)
    answers = batches.send(api, "/api/imports/opt-outs", items, dry_run=dry_run, progress=progress)
    outcomes = [outcome for answer in answers for outcome in answer["outcomes"]]
    counts, remarks = Counter(outcomes), source.remarks()
    for outcome, meaning in (
        ("no_such_person", "Pipedrive has no such person. If they were merged, give their address"),
        ("lifted_since", "Imported before and lifted since, so left alone"),
    ):
        if found := sorted(
            {line for line, each in zip(lines.values(), outcomes, strict=True) if each == outcome}
        ):
            more = ", …" * (len(found) > MOST_LINES_SHOWN)
            remarks.append(f"{meaning}: line {', '.join(map(str, found[:MOST_LINES_SHOWN]))}{more}.")
    if api.get("/api/status")["shadow"]:
        remarks.append(
            "Shadow mode is on, so Pipedrive is not told yet, and n8n may still write to these people."
        )
    return {
        **{channel.value: sum(opt_out.channel is channel for opt_out in lines) for channel in Channel},
        **{name: counts[name] for name in ("recorded", "already_recorded", "lifted_since", "no_such_person")},
        **({"bad_rows": [_described(row) for row in source.bad_rows]} if source.skip_bad_rows else {}),
        "remarks": remarks,
    }


def _described(row: BadRow) -> Json:
    return {"line": row.line, "column": row.column, "message": row.message}
