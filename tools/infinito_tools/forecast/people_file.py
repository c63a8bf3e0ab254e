"""A people file, read into the profiles that the rules work on."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache, partial

from infinito.files import MEGABYTE, Limits, Row, UnreadableFile, plain, quoted, read_table
from infinito.files.dates import DateOrder, Readings
from infinito.files.values import is_blank, yes_or_no
from infinito.nurture.rules.consent import Consent, consent_of
from infinito.nurture.rules.consent_labels import CONSENTS
from infinito.nurture.rules.crm_policy import ConsentField, Frequency, FrequencyField, PipedrivePolicy
from infinito.nurture.rules.lead import Profile
from infinito.sending.addresses import first_valid
from infinito.sending.channels import Channel
from infinito_tools.forecast.people_columns import COLUMNS, FREQUENCIES, JUNK_LABELS
from infinito_tools.whole_numbers import whole_number

LIMITS = Limits(max_bytes=100 * MEGABYTE, max_rows=1_000_000)

_OPTION_ID = re.compile(r"([0-9]{1,18})(?:[.,]0+)?(?: .*)?")
_LABEL_SEPARATOR = re.compile(r"[,;]")
_ODDITIES = {
    "invalid_email": "No usable e-mail address, so no e-mail",
    "invalid_phone": "No usable phone number, so no WhatsApp",
    "unknown_consent": "An unknown consent option, which counts as no consent",
    "unknown_frequency": "An unknown frequency, so the default one",
}
_plain_label = lru_cache(maxsize=1024)(plain)


@dataclass(frozen=True, slots=True)
class People:
    profiles: list[Profile]  # by id
    remarks: list[str]  # what was assumed or could not be used, for the person who gave the file


def read_people(data: bytes, pipedrive: PipedrivePolicy) -> People:
    """Read every person, or refuse the file: a forecast of the rows that happened to parse would mislead."""
    table = read_table(data, COLUMNS, LIMITS)
    reader = _Reader(pipedrive, table.columns)
    rows = table.parse(reader.read)
    if not rows:
        raise UnreadableFile("The file has headings, but no people below them.")
    for profile, last_activity, added in rows:
        profile.last_activity_on, profile.added_on = (
            reader.dates.settle(last_activity),
            reader.dates.settle(added),
        )
    remarks = reader.remarks()
    if "consent" not in table.columns:
        remarks.insert(0, "The column consent is missing, so everyone is taken to accept both channels.")
    return People(sorted((row[0] for row in rows), key=lambda profile: profile.person_id), remarks)


class _Reader:
    def __init__(self, pipedrive: PipedrivePolicy, columns: frozenset[str]) -> None:
        self.dates = DateOrder()
        self._pipedrive = pipedrive
        self._junk_labels = JUNK_LABELS | {str(label) for label in pipedrive.junk.label_ids}
        self._columns = columns
        self._marks_junk = not columns.isdisjoint({"junk", "labels"})
        self._consent_of = lru_cache(maxsize=1024)(partial(_consent_of, pipedrive.consent))
        self._line_of: dict[int, int] = {}
        self._oddities: Counter[str] = Counter()
        self._examples: dict[str, str] = {}

    def read(self, row: Row) -> tuple[Profile, Readings | None, Readings | None]:
        name, odd = " ".join(row.text("name").split()), list[str]()
        profile = Profile(
            person_id=self._id(row),
            name=name,
            first_name=row.text("first_name") or name.partition(" ")[0],
            job_title=row.text("job_title"),
            organization=row.text("organization"),
            email=self._address(row, "email", Channel.EMAIL, odd),
            phone=self._address(row, "phone", Channel.WHATSAPP, odd),
            consent=self._consent(row, odd),
            email_frequency=self._frequency(row, "email_frequency", self._pipedrive.email_frequency, odd),
            whatsapp_frequency=self._frequency(
                row, "whatsapp_frequency", self._pipedrive.whatsapp_frequency, odd
            ),
            junk=self._is_junk(row),
            won_deals=row.value("won", whole_number) or 0,
            open_deals=row.value("open", whole_number) or 0,
            lost_deals=row.value("lost", whole_number) or 0,
            oddities=odd,
        )
        added = self.dates.read(row, "added") if "added" in self._columns else None
        return profile, self.dates.read(row, "last_activity"), added

    def remarks(self) -> list[str]:
        remarks = [
            f"{meaning}: {count:,} {'person' if count == 1 else 'people'}, first {self._examples[oddity]}."
            for oddity, meaning in _ODDITIES.items()
            if (count := self._oddities[oddity])
        ]
        return [*remarks, *filter(None, [self.dates.remark()])]

    def _id(self, row: Row) -> int:
        person_id = row.value("id", whole_number)
        if not person_id:
            raise row.error("id", "every person needs an id of 1 or more")
        if (line := self._line_of.setdefault(person_id, row.line)) != row.line:
            raise row.error("id", f"{person_id} is already on line {line}")
        return person_id

    def _address(self, row: Row, column: str, channel: Channel, odd: list[str]) -> str | None:
        texts = row.texts(column)
        address = first_valid(channel, texts)
        if address is None and not all(map(is_blank, texts)):
            self._note(odd, f"invalid_{column}", f"on line {row.line}")
        return address

    def _consent(self, row: Row, odd: list[str]) -> Consent:
        text = row.text("consent")
        consent = self._consent_of(text)
        if consent is Consent.UNKNOWN:
            self._note(odd, "unknown_consent", f"{quoted(text)} on line {row.line}")
        return consent

    def _frequency(self, row: Row, column: str, field: FrequencyField, odd: list[str]) -> Frequency | None:
        if column not in self._columns or (option := _option(text := row.text(column))) is None:
            return None
        by_id = (frequency for frequency, option_id in field.options.items() if option_id == option)
        frequency = FREQUENCIES.get(_plain_label(text)) or next(by_id, None)
        if frequency is None:
            self._note(odd, "unknown_frequency", f"{quoted(text)} on line {row.line}")
        return frequency

    def _is_junk(self, row: Row) -> bool:
        if not self._marks_junk:
            return False
        labels = (label for text in row.texts("labels") for label in _LABEL_SEPARATOR.split(text))
        return row.value("junk", _junk_mark) or not self._junk_labels.isdisjoint(map(_plain_label, labels))

    def _note(self, odd: list[str], oddity: str, example: str) -> None:
        if oddity not in odd:
            odd.append(oddity)
            self._oddities[oddity] += 1
            self._examples.setdefault(oddity, example)


def _consent_of(field: ConsentField, text: str) -> Consent:
    return CONSENTS.get(plain(text)) or consent_of(_option(text), field)


def _option(text: str) -> int | str | None:
    """An option's id, or else its label; None for a blank."""
    if is_blank(text):
        return None
    option_id = _OPTION_ID.fullmatch(text)
    return int(option_id[1]) if option_id else text


def _junk_mark(text: str) -> bool:
    return _plain_label(text) in JUNK_LABELS or yes_or_no(text)
