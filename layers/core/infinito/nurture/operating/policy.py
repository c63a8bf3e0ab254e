"""Changing the policy: validated, versioned, and followed by whatever the change calls for."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any
from uuid import UUID

from pydantic import ConfigDict

from infinito.nurture.cadence import rebooking
from infinito.nurture.cadence.admission import admit_unless_a_job_will
from infinito.nurture.context import Context, Unit
from infinito.nurture.crm import consent_mapping
from infinito.nurture.operating import experiment_changes
from infinito.nurture.operating.lift_outlook import ControlPreview, preview_in
from infinito.nurture.rules.policy import Policy, checked_patch
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.shapes import Output
from infinito.nurture.store import job_list, outbox, pauses, policies
from infinito.runtime.problems import Conflict, Invalid, NotFound
from infinito.runtime.translatable import _
from infinito.sending.channels import Channel

OPENS_EARLY = _("Sending is set to start before 08:00 in São Paulo, but nothing runs until then.")
ADMISSION_SECTIONS = ("ignition", "email", "whatsapp", "rollout")  # a change to one may make room


class Difference(Output):
    field: str
    before: Any
    after: Any


class CurrentPolicy(Policy):
    model_config = ConfigDict(defer_build=True)

    version: int


class ChangedPolicy(CurrentPolicy):
    dry_run: bool
    changes: list[Difference]
    rebooking: dict[Channel, rebooking.Rebooking] | None
    """Set when the change moves touches."""
    job_id: UUID | None
    """The job that moves them."""
    experiment: ControlPreview | None
    """Set when the change starts an experiment."""
    consent_options: list[consent_mapping.MappedOption] | None
    """Set when the change maps the consent field anew."""
    warnings: list[str]
    """What the policy holds that a change to it would refuse."""


class Version(Output):
    version: int
    changed_by: str
    changed_at: datetime
    changes: list[Difference]


def current(context: Context) -> CurrentPolicy:
    with context.database.transaction() as tx:
        version, policy = policies.current(tx)
    return CurrentPolicy.model_construct(**dict(policy), version=version)


def patch(
    context: Context,
    merge_patch: dict[str, Any],
    operator: str,
    *,
    version: int | None = None,
    dry_run: bool = False,
) -> ChangedPolicy:
    """Save a change as a new version. With `version`, refuse it if someone has saved since that one."""

    def patched(unit: Unit, policy: Policy) -> Policy:
        new = checked_patch(policy, merge_patch)
        if new.calendar.opens != policy.calendar.opens and new.calendar.opens_before_the_engine():
            raise Invalid.field(
                "calendar.opens", _("must not be before 08:00 in São Paulo, when sending starts")
            )
        return new

    return _change(context, patched, operator, version, dry_run)


def revert(
    context: Context, to_version: int, operator: str, *, version: int | None = None, dry_run: bool = False
) -> ChangedPolicy:
    """Saves an earlier version as a new one."""

    def earlier(unit: Unit, policy: Policy) -> Policy:
        if (found := policies.find(unit.tx, to_version)) is None:
            raise NotFound(_("The policy has no version %(version)s.", version=to_version))
        return experiment_changes.as_reverted(found, policy)

    return _change(context, earlier, operator, version, dry_run)


def history(context: Context, *, before: int | None = None, limit: int = 50) -> list[Version]:
    with context.database.transaction() as tx:
        rows = policies.history(tx, before=before, limit=limit)
    defaults = Policy().model_dump(mode="json")
    return [
        Version(**row, changes=list(_differences(row["previous"] or defaults, row["document"])))
        for row in rows
    ]


def _change(
    context: Context,
    propose: Callable[[Unit, Policy], Policy],
    operator: str,
    expected: int | None,
    dry_run: bool,
) -> ChangedPolicy:
    with context.unit() as unit:
        proposed = propose(unit, unit.policy)
    consent_options = consent_mapping.review(context, unit.policy, proposed)
    with context.unit() as unit:
        version, old = policies.lock_current(unit.tx)
        if expected not in (None, version):
            problem = f"is {version} now: someone saved the policy after you read it"
            raise Conflict(f"version: {problem}.", fields={"version": problem})
        new = propose(unit, old)
        unit = unit._replace(policy=new)
        experiment_changes.check(unit, old.control)
        differences = list(_differences(old.model_dump(mode="json"), new.model_dump(mode="json")))
        fields = [difference.field for difference in differences]
        moves = rebooking.is_called_for(old, new)
        foreseen = {each: plan.counts() for each, plan in rebooking.plan(unit).items()} if moves else None
        starts = new.control.share and not old.control.share
        experiment = preview_in(unit, new.control.share, new.control.months) if starts else None
        job_id, woken = None, []
        if differences and not dry_run:
            version += 1
            policies.add(unit.tx, version, new, operator, unit.now)
            unit.record_change(operator, "policy.change", version, fields=fields)
            job_id = rebooking.start(unit).id if moves else None
            experiment_changes.follow(unit, old.control, operator)
            _follow_up(unit, old)
            woken = job_list.wake(unit.tx, unit.now) if new.pipedrive != old.pipedrive else []
    context.queues.hint("jobs", [job_id, *woken] if job_id else woken)
    return ChangedPolicy.model_construct(
        **dict(new),
        version=version,
        dry_run=dry_run,
        changes=differences,
        rebooking=foreseen,
        job_id=job_id,
        experiment=experiment,
        consent_options=consent_options,
        warnings=[OPENS_EARLY] if new.calendar.opens_before_the_engine() else [],
    )


def _follow_up(unit: Unit, old: Policy) -> None:
    new = unit.policy
    if consent_mapping.loses_restrictions(old.pipedrive.consent, new.pipedrive.consent):
        outbox.queue_every_restriction(unit.tx, unit.now)
    if new.pipedrive.daily_tokens > old.pipedrive.daily_tokens:
        pauses.end(unit.tx, "pipedrive", [Reason.BUDGET_SPENT])
    if new.model.daily_cap_usd > old.model.daily_cap_usd:
        pauses.end(unit.tx, "model", [Reason.BUDGET_SPENT])
    if any(getattr(new, section) != getattr(old, section) for section in ADMISSION_SECTIONS):
        admit_unless_a_job_will(unit)


def _differences(before: Any, after: Any, path: str = "") -> Iterator[Difference]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in dict.fromkeys([*after, *before]):
            yield from _differences(before.get(key), after.get(key), f"{path}.{key}".lstrip("."))
    elif before != after:
        yield Difference(field=path, before=before, after=after)
