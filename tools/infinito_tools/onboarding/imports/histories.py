"""Each person's past, gathered from many rows and sent as one item."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from infinito.files import Row
from infinito.files.dates import DateOrder, Readings
from infinito.nurture.takeover.history import MOST_HISTORIES, HistoryCounts
from infinito.sending.channels import Channel
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.failures import Failure
from infinito_tools.onboarding.imports import batches
from infinito_tools.onboarding.imports.sources import Source

MOST_CONTENTS_A_REQUEST = 10_000


@dataclass
class Histories:
    source: Source
    today: date
    dates: DateOrder = field(default_factory=DateOrder)
    _contacts: list[tuple[int, Channel, Readings, int]] = field(default_factory=list)
    _contents: dict[int, set[int]] = field(default_factory=dict)

    def add_contact(self, row: Row, person_id: int, channel: Channel, day: Readings) -> None:
        self._contacts.append((person_id, channel, day, row.line))

    def add_content(self, person_id: int, content_id: int) -> None:
        self._contents.setdefault(person_id, set()).add(content_id)

    def items(self) -> list[Json]:
        """Call it once every row is read, when the order of day and month is known."""
        last: dict[int, dict[str, str]] = {}
        for person_id, channel, readings, line in self._contacts:
            day = self.dates.settle(readings)
            assert day is not None
            if day > self.today + timedelta(days=1):  # a day's grace, for timestamps in UTC
                raise Failure(f"{self.source.name}: line {line}: {day} is in the future.")
            days = last.setdefault(person_id, {})
            days[channel] = max(days.get(channel, ""), day.isoformat())
        return [
            {
                "person_id": person_id,
                "last_contacts": last.get(person_id, {}),
                "content_ids": sorted(self._contents.get(person_id, ())),
            }
            for person_id in sorted({*last, *self._contents})
        ]

    def send(self, api: Client, *, dry_run: bool, progress: batches.Progress) -> Json:
        items, counts = self.items(), Counter[str]()
        parts = batches.in_batches(
            items, MOST_HISTORIES, lambda item: len(item["content_ids"]), MOST_CONTENTS_A_REQUEST
        )
        for answer in batches.send(api, "/api/imports/history", parts, dry_run=dry_run, progress=progress):
            counts.update(answer)
        return {"people": len(items), **{name: counts[name] for name in HistoryCounts.model_fields}}


def today_at(api: Client) -> date:
    return datetime.fromisoformat(api.get("/api/status")["now"]).date()
