"""Checks a change of the consent field's mapping against Pipedrive, and says what it would write there."""

from collections.abc import Mapping

from infinito.files import plain
from infinito.nurture.context import Context
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.rules.consent import Consent, consent_of, option_ids
from infinito.nurture.rules.consent_labels import CONSENTS
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.crm_policy import ConsentField
from infinito.nurture.rules.policy import Policy
from infinito.nurture.shapes import Output
from infinito.nurture.store import leads
from infinito.providers.errors import ProviderError
from infinito.runtime.problems import Invalid, Unavailable
from infinito.runtime.translatable import _
from infinito.sending.channels import Channel


class MappedOption(Output):
    meaning: Consent
    option_id: int
    label: str | None
    """None when Pipedrive has no such option, which pauses all sending."""
    reread: int
    """Leads who hold this option, and whose consent would now mean something else."""
    written: int
    """Leads whose field in Pipedrive would be set to this option."""


def review(context: Context, old: Policy, new: Policy) -> list[MappedOption] | None:
    """Return what a changed mapping would do, or refuse one that the options' own labels contradict.

    It calls Pipedrive, so it comes before the change's transaction.
    """
    before, after = old.pipedrive.consent, new.pipedrive.consent
    # `infinito setup` sets the first mapping, from the labels, before the stack has a token.
    if after == before or not after.key or not context.secrets.providers().pipedrive_token:
        return None
    try:
        with pipedrive(context, old, Urgency.OPT_OUT) as crm:
            field = crm.person_field(after.key)
    except ProviderError as error:
        raise Unavailable(
            _("The consent options could not be checked against Pipedrive: %(cause)s", cause=str(error))
        ) from None
    labels = field.options if field else {}
    for meaning, option_id in option_ids(after).items():
        is_changed = after.key != before.key or option_id != option_ids(before)[meaning]
        if is_changed and CONSENTS.get(plain(labels.get(option_id, "")), meaning) is not meaning:
            raise Invalid.field(
                f"pipedrive.consent.{meaning}",
                _(
                    'option %(id)s is "%(label)s" in Pipedrive, which means something else',
                    id=option_id,
                    label=labels[option_id],
                ),
            )
    with context.database.transaction() as tx:
        return _effects(before, after, labels, leads.count_by_consent(tx))


def loses_restrictions(before: ConsentField, after: ConsentField) -> bool:
    """Return whether people's restrictions must be written again: a new field or option starts out empty.

    Options that only trade meanings lose nothing, and writing what we believed would combine both readings.
    """
    ids_before, ids_after = ({*option_ids(field).values()} for field in (before, after))
    return bool(before.key) and (after.key, ids_after) != (before.key, ids_before)


def _effects(
    before: ConsentField, after: ConsentField, labels: Mapping[int | str, str], counts: dict[str, int]
) -> list[MappedOption]:
    reread, written = dict.fromkeys(Consent, 0), dict.fromkeys(Consent, 0)
    for believed, option_id in option_ids(before).items():
        is_kept = after.key == before.key and option_id in labels
        shown = wanted = consent_of(option_id if is_kept else None, after)
        for channel in filter(believed.refuses, Channel) if loses_restrictions(before, after) else ():
            wanted = wanted.without(channel)
        if wanted is not shown:
            written[wanted] += counts.get(believed, 0)
        elif shown is not believed:
            reread[shown] += counts.get(believed, 0)
    return [
        MappedOption(
            meaning=meaning,
            option_id=id_,
            label=labels.get(id_),
            reread=reread[meaning],
            written=written[meaning],
        )
        for meaning, id_ in option_ids(after).items()
    ]
