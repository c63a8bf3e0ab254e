"""What marks a person as Junk: labels, or options of one field."""

from collections.abc import Sequence

from infinito.files import plain, quoted
from infinito.nurture.rules.crm_policy import JunkMark
from infinito.providers.pipedrive import Field
from infinito_tools.cli.failures import Failure
from infinito_tools.forecast.people_columns import JUNK_LABELS
from infinito_tools.onboarding.matching import NONE, named, option_named

LABEL_KEYS = ("label_ids", "label")
FLAG = "--junk"


def suggestions(fields: Sequence[Field]) -> list[str]:
    """As `--junk` takes them."""
    return [
        label if each is labels_in(fields) else f"{each.name}={label}"
        for each in fields
        if each.is_custom or each is labels_in(fields)
        for label in each.options.values()
        if plain(label) in JUNK_LABELS
    ]


def mark_of(fields: Sequence[Field], entries: Sequence[str]) -> JunkMark:
    """Each entry is a label, FIELD=OPTION, or "none"."""
    label_ids, option_ids, keys = [], [], set()
    for entry in entries:
        name, is_field, option = entry.partition("=")
        if is_field:
            owner = named(
                [each for each in fields if each.is_custom and each.options], name, FLAG, "field with options"
            )
            keys.add(owner.key)
            option_ids.append(option_named(owner, option, FLAG))
        elif plain(entry) != NONE:
            if (labels := labels_in(fields)) is None:
                raise Failure(f"{FLAG}: people have no labels in this Pipedrive, so none is {quoted(entry)}.")
            label_ids.append(option_named(labels, entry, FLAG))
    if len(keys) > 1:
        raise Failure(f"{FLAG}: give any labels, but the options of one field only.")
    return JunkMark(label_ids=tuple(label_ids), key=next(iter(keys), None), option_ids=tuple(option_ids))


def describe(mark: JunkMark, fields: Sequence[Field]) -> str:
    parts = [f"{kind} {quoted(label or str(id_))}" for kind, id_, label in _parts(mark, fields)]
    return " or ".join(parts) or "nothing"


def missing(mark: JunkMark, fields: Sequence[Field]) -> list[str]:
    return [f"{kind} {id_}" for kind, id_, label in _parts(mark, fields) if label is None]


def labels_in(fields: Sequence[Field]) -> Field | None:
    return next((each for key in LABEL_KEYS for each in fields if each.key == key), None)


def _parts(mark: JunkMark, fields: Sequence[Field]) -> list[tuple[str, int, str | None]]:
    labels, owner = labels_in(fields), next((each for each in fields if each.key == mark.key), None)
    return [
        *(("the label", id_, labels.options.get(id_) if labels else None) for id_ in mark.label_ids),
        *(("the option", id_, owner.options.get(id_) if owner else None) for id_ in mark.option_ids),
    ]
