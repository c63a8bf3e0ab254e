"""An empty consent field means "both channels". So must never a deleted field or option, which look alike."""

from infinito.nurture.context import Context
from infinito.nurture.rules.consent import option_ids
from infinito.nurture.rules.crm_policy import ConsentField
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import outbox, pauses
from infinito.providers.errors import NotNow
from infinito.providers.pipedrive import Field, Pipedrive
from infinito.runtime.translatable import _


class ConsentFieldBroken(NotNow):
    """All sending is paused, and no person is read, until the field or the policy is mended."""


def fault_of(field: Field | None, expected: ConsentField) -> str | None:
    if expected.key is None:
        return "pipedrive.consent.key is not set in the policy"
    if field is None:
        return _(
            "Pipedrive has no person field with the key %(key)s (pipedrive.consent.key)", key=expected.key
        )
    missing = [
        f"{id_} (pipedrive.consent.{name})"
        for name, id_ in option_ids(expected).items()
        if id_ not in field.options
    ]
    return _("The consent field has no option %(options)s", options=", ".join(missing)) if missing else None


def verify(context: Context, crm: Pipedrive, policy: Policy) -> None:
    expected = policy.pipedrive.consent
    fault = fault_of(crm.person_field(expected.key) if expected.key else None, expected)
    with context.unit(policy) as unit:
        if fault:
            pauses.begin(unit.tx, "all", Reason.CONSENT_FIELD_BROKEN, unit.now, detail=fault)
        elif pauses.end(unit.tx, "all", [Reason.CONSENT_FIELD_BROKEN]):
            # What was deleted took people's restrictions with it.
            outbox.queue_every_restriction(unit.tx, unit.now)
    if fault:
        raise ConsentFieldBroken(fault)
