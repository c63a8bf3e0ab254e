"""Finding in a Pipedrive account, by name, the fields, options and activity types that the policy needs.

What the policy already names is kept while it exists, so renaming something in Pipedrive changes nothing.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from infinito.files import plain, quoted
from infinito.nurture.rules.consent import Consent, option_ids
from infinito.nurture.rules.consent_labels import CONSENTS
from infinito.nurture.rules.crm_policy import ConsentField, FrequencyField
from infinito.providers.pipedrive import Field
from infinito.sending.channels import Channel
from infinito_tools.cli.failures import Failure
from infinito_tools.forecast.people_columns import COLUMNS, FREQUENCIES
from infinito_tools.onboarding.pipedrive_account import ActivityType
from infinito_tools.onboarding.questions import Questions

Named = TypeVar("Named", Field, ActivityType)

NONE = "none"
CONSENT_MEANINGS = {
    Consent.EMAIL_ONLY: "e-mail only",
    Consent.WHATSAPP_ONLY: "WhatsApp only",
    Consent.BOTH: "both channels",
    Consent.NONE: "no channel",
}
_USUAL_NAMES = {column.name: {plain(name) for name in (column.name, *column.aliases)} for column in COLUMNS}


@dataclass(frozen=True)
class Choices:
    """What the operator said on the command line. Each is a name or a key."""

    consent_field: str | None = None
    consent_options: Sequence[str] = ()  # as typed: "none=Não aceita"
    frequency_fields: Mapping[Channel, str | None] = field(default_factory=dict)
    activity_types: Mapping[Channel, str | None] = field(default_factory=dict)
    junk: Sequence[str] = ()


@dataclass
class Matcher:
    fields: Sequence[Field]
    types: Sequence[ActivityType]
    choices: Choices
    questions: Questions
    notes: list[str] = field(default_factory=list)

    def consent(self, current: ConsentField) -> ConsentField:
        found = self._field("consent", current.key, self.choices.consent_field, "--consent-field")
        found = found or self._ask_for_field("Which field holds the person's consent?")
        if found is None:
            raise Failure(
                "Pipedrive has no person field named aceita_comunicacao, and without it nobody's consent is "
                "known. Name it with --consent-field. Single-option fields: "
                f"{_listed(self._single_option_fields())}."
            )
        kept = option_ids(current) if found.key == current.key else {}
        given = self._given_options(found)
        ids = {
            meaning: given.get(meaning) or self._consent_option(found, meaning, kept.get(meaning))
            for meaning in CONSENT_MEANINGS
        }
        if len(set(ids.values())) < len(ids):
            raise Failure(
                f"One option of {quoted(found.name)} would have two meanings. Check --consent-option."
            )
        if others := [label for id_, label in found.options.items() if id_ not in ids.values()]:
            self.notes.append(
                f"These options of {quoted(found.name)} count as no consent: {_listed(others)}."
            )
        return ConsentField.model_validate({"key": found.key, **ids})

    def frequency(self, channel: Channel, current: FrequencyField) -> FrequencyField:
        given, flag = self.choices.frequency_fields.get(channel), f"--{channel}-frequency-field"
        if plain(given or "") == NONE:
            return FrequencyField()
        found = self._field(f"{channel}_frequency", current.key, given, flag)
        if found is None:
            self.notes.append(
                f"No field is named frequencia_{channel}, so everyone has the default frequency. See {flag}."
            )
            return FrequencyField()
        options = {
            name: int(id_) for id_, label in found.options.items() if (name := FREQUENCIES.get(plain(label)))
        }
        if found.key == current.key:
            options |= {name: id_ for name, id_ in current.options.items() if id_ in found.options}
        if others := [label for id_, label in found.options.items() if id_ not in options.values()]:
            self.notes.append(
                f"These options of {quoted(found.name)} mean the default frequency: {_listed(others)}."
            )
        return FrequencyField(key=found.key, options=options)

    def activity_type(self, channel: Channel, current: str) -> ActivityType | None:
        """None when the account has none."""
        flag, active = f"--{channel}-type", [each for each in self.types if each.active]
        if given := self.choices.activity_types.get(channel):
            return named(active, given, flag, "activity type")
        if kept := next((each for each in self.types if each.key == current), None):
            if not kept.active:
                raise Failure(
                    f"The activity type {quoted(kept.name)} is deactivated. Activate it, or see {flag}."
                )
            return kept
        word = "email" if channel is Channel.EMAIL else "whats"
        alike = [each for each in active if all(part in plain(each.name) for part in ("nutri", word))]
        if len(alike) > 1:
            answer = self.questions.choose(
                f"Which activity type is for {channel}?", [each.name for each in alike]
            )
            if answer is None:
                raise Failure(
                    f"Several activity types could be for {channel}: {_listed(alike)}. Choose with {flag}."
                )
            return alike[answer]
        return next(iter(alike), None)

    def _field(self, role: str, current_key: str | None, given: str | None, flag: str) -> Field | None:
        candidates = self._single_option_fields()
        if given:
            return named(candidates, given, flag, "single-option person field")
        if current_key:
            if kept := next((each for each in candidates if each.key == current_key), None):
                return kept
            raise Failure(
                f"The field of pipedrive.{role}.key ({current_key}) is no longer in Pipedrive. "
                f"Name the one that replaces it with {flag}."
            )
        alike = [each for each in candidates if plain(each.name) in _USUAL_NAMES[role]]
        if len(alike) > 1:
            keys = ", ".join(f"{quoted(each.name)} ({each.key})" for each in alike)
            raise Failure(f"Several fields could be pipedrive.{role}: {keys}. Choose with {flag}.")
        return next(iter(alike), None)

    def _single_option_fields(self) -> list[Field]:
        return [each for each in self.fields if each.is_custom and each.type == "enum"]

    def _ask_for_field(self, question: str) -> Field | None:
        candidates = self._single_option_fields()
        answer = self.questions.choose(question, [each.name for each in candidates])
        return None if answer is None else candidates[answer]

    def _given_options(self, consent: Field) -> dict[Consent, int]:
        meanings, given = {plain(meaning): meaning for meaning in CONSENT_MEANINGS}, {}
        for entry in self.choices.consent_options:
            name, _, label = entry.partition("=")
            if plain(name) not in meanings:
                raise Failure(
                    f"--consent-option {entry}: write MEANING=LABEL, where MEANING is one of "
                    f"{', '.join(CONSENT_MEANINGS)}."
                )
            given[meanings[plain(name)]] = option_named(consent, label, "--consent-option")
        return given

    def _consent_option(self, consent: Field, meaning: Consent, kept: int | None) -> int:
        if kept in consent.options:
            assert kept is not None
            return kept
        name, flag = (
            f"{quoted(consent.name)} for {CONSENT_MEANINGS[meaning]}",
            f"--consent-option {meaning}=LABEL",
        )
        if kept is not None:
            # Not replaced unasked: those who had it now have an empty field, which reads as consent.
            raise Failure(
                f"The option {kept} of {name} was deleted, and the people who had it now look as "
                "if they accept "
                f"everything. Add the option again, give it back to them, and name it with {flag}."
            )
        alike = [id_ for id_, label in consent.options.items() if CONSENTS.get(plain(label)) is meaning]
        if len(alike) == 1:
            return int(alike[0])
        answer = self.questions.choose(f"Which is the option of {name}?", list(consent.options.values()))
        if answer is None:
            raise Failure(
                f"No single option of {name} was found among {_listed(consent.options.values())}. "
                f"Name it with {flag}."
            )
        return int(list(consent.options)[answer])


def named(candidates: Sequence[Named], text: str, flag: str, kind: str) -> Named:
    found = [each for each in candidates if each.key == text.strip()]
    found = found or [each for each in candidates if plain(each.name) == plain(text)]
    if len(found) > 1:
        raise Failure(
            f"{flag}: several are named {quoted(text)}. Give a key: {', '.join(e.key for e in found)}."
        )
    if not found:
        raise Failure(f"{flag}: Pipedrive has no {kind} {quoted(text)}. It has: {_listed(candidates)}.")
    return found[0]


def option_named(owner: Field, text: str, flag: str) -> int:
    found = [id_ for id_, label in owner.options.items() if plain(label) == plain(text)]
    found = found or [id_ for id_ in owner.options if str(id_) == text.strip()]
    if len(found) != 1:
        options = ", ".join(f"{quoted(label)} ({id_})" for id_, label in owner.options.items())
        raise Failure(
            f"{flag}: {quoted(text)} is not one option of {quoted(owner.name)}, which has: {options}."
        )
    return int(found[0])


def _listed(things: Iterable[Field | ActivityType | str]) -> str:
    return ", ".join(quoted(each if isinstance(each, str) else each.name) for each in things) or "none"
