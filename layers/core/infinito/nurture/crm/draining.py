"""Works through the outbox in batches, most urgent first, until it is empty or the budget says stop."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from infinito.nurture.cadence import control_group
from infinito.nurture.context import Context, Unit
from infinito.nurture.crm import access, activity_writes, guard
from infinito.nurture.crm.access import BudgetSpent, Reservation, pipedrive
from infinito.nurture.crm.activity_writes import ActivityWriter, Written
from infinito.nurture.crm.consent_writes import write_consent
from infinito.nurture.crm.task_writing import write_task
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.pauses import NEXT_TICK
from infinito.nurture.rules.policy import Policy
from infinito.nurture.store import outbox
from infinito.nurture.store.outbox import Write
from infinito.providers.errors import AccountFault, NotNow, ProviderError, Refused
from infinito.providers.pipedrive.api import WRITE_COST
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log_failure
from infinito.sending.outcomes import backoff

# A consent write or a reply's task goes alone, so that a crash leaves only that one in doubt.
BATCH_SIZES = {Urgency.OPT_OUT: 1, Urgency.REPLY: 1, Urgency.TODAY: 20, Urgency.SPARE: 20}
SECONDS_PER_WRITE = 45
FAILURES_BEFORE_GIVING_UP = 3  # in a row: the fault is Pipedrive's, not the record's
REFUSALS_BEFORE_TOMORROW = 3  # each costs tokens, and only a person can mend its cause

# By the write's id.
_Answers = dict[int, Written | None]
_Errors = dict[int, Exception]


@dataclass(frozen=True, slots=True)
class _Batch:
    policy: Policy
    urgency: Urgency
    writes: list[Write]
    reservation: Reservation | None


def drain(
    context: Context,
    time_left: TimeLeft,
    urgencies: Collection[Urgency] = tuple(BATCH_SIZES),
    *,
    just_polled: bool = False,
) -> None:
    """Make the writes of these urgencies. After a poll, the duplicate guard has nothing left to read."""
    _Drain(context, time_left, sorted(urgencies), is_guarded=just_polled).run()


@dataclass(slots=True)
class _Drain:
    context: Context
    time_left: TimeLeft
    urgencies: list[Urgency]
    is_guarded: bool
    guard_error: str | None = None
    failures: int = 0

    def run(self) -> None:
        while self._can_go_on() and (batch := self._lease()):
            answers, errors = self._write(batch)
            try:
                self._record(batch, answers, errors)
            except Exception:  # one bad record must not have the whole batch written again and again
                for write in batch.writes:
                    self._record_alone(replace(batch, writes=[write]), answers, errors)

    def _can_go_on(self) -> bool:
        return self.time_left() > SECONDS_PER_WRITE and self.failures < FAILURES_BEFORE_GIVING_UP

    def _lease(self) -> _Batch | None:
        with self.context.unit() as unit:
            if unit.policy.rollout.shadow:
                return None
            pilot = unit.policy.rollout.pilot_filter_id
            for urgency in self.urgencies:
                limit = BATCH_SIZES[urgency]
                if writes := outbox.lease(unit.tx, urgency, unit.now, unit.today, pilot, limit=limit):
                    calls = len(writes)
                    reservation = access.reserve(unit, urgency, tokens=WRITE_COST * calls, calls=calls)
                    return _Batch(unit.policy, urgency, writes, reservation)
        return None

    def _write(self, batch: _Batch) -> tuple[_Answers, _Errors]:
        """Call Pipedrive. A write that is in neither the answers nor the errors was not begun."""
        answers: _Answers = {}
        errors: _Errors = {}
        if not self.is_guarded and any(write.creates for write in batch.writes):
            self.guard_error = guard.read_changed_activities(self.context, batch.policy, batch.urgency)
            self.is_guarded = True
        with self.context.unit(batch.policy) as unit:
            subjects = outbox.subjects_of(unit.tx, batch.writes)
            for write in batch.writes:
                subject = subjects.get(write.id) if write.attempts == 1 else None
                if subject and control_group.needs_no_activity(unit, subject.touch):
                    del subjects[write.id]
        for write in batch.writes:
            if not self._can_go_on() or batch.urgency not in self.urgencies:
                break
            try:
                answers[write.id] = self._make(batch, write, subjects.get(write.id))
                self.failures = 0
            except Exception as error:
                errors[write.id] = error
                self._note_failure(batch, write, error)
        return answers, errors

    def _make(self, batch: _Batch, write: Write, subject: outbox.Subject | None) -> Written | None:
        context, policy, last_call_at = self.context, batch.policy, write.next_try_at - outbox.LEASE / 4
        with pipedrive(context, policy, batch.urgency, batch.reservation, last_call_at=last_call_at) as crm:
            writer = ActivityWriter(context, crm, policy, write)
            match write.kind:
                case "consent":
                    write_consent(context, crm, policy, write)
                case "activity" if subject:
                    return writer.match_touch(subject)
                case "reply":
                    write_task(context, crm, policy, write)
                case "stray":
                    writer.close_duplicate()
        return None

    def _note_failure(self, batch: _Batch, write: Write, error: Exception) -> None:
        if isinstance(error, AccountFault):
            self.urgencies = []
        elif isinstance(error, BudgetSpent):
            self.urgencies.remove(batch.urgency)
        elif write.attempts == 1:  # one that has failed before may be at fault itself
            self.failures += 1

    def _record(self, batch: _Batch, answers: _Answers, errors: _Errors) -> None:
        made = [write for write in batch.writes if write.id in answers]
        with self.context.unit() as unit:
            written = [answer for write in made if (answer := answers[write.id])]
            activity_writes.remember(unit, written, self.guard_error)
            outbox.finish(unit.tx, made, unit.now)
            for write in batch.writes:
                if write.id not in answers:
                    _put_back(unit, write, errors.get(write.id))
            access.refund(unit, batch.reservation)

    def _record_alone(self, batch: _Batch, answers: _Answers, errors: _Errors) -> None:
        try:
            self._record(batch, answers, errors)
        except Exception as error:
            self._record(batch, {}, {batch.writes[0].id: error})


def _put_back(unit: Unit, write: Write, error: Exception | None) -> None:
    if error is None:
        outbox.put_back(unit.tx, write, unit.now, None, attempted=False)
        return
    if not isinstance(error, ProviderError):
        log_failure("CRM write failed", error, write_id=write.id)
    certainly_not_made = isinstance(error, NotNow | AccountFault)
    wait = backoff(write.attempts)
    if certainly_not_made or write.kind == "consent":
        wait = min(wait, NEXT_TICK)
    elif isinstance(error, Refused):
        outbox.count_refusal(unit.tx, write)
        if write.refusals + 1 >= REFUSALS_BEFORE_TOMORROW:
            wait = unit.calendar.midnight_after(unit.now) - unit.now
    cause = str(error) if isinstance(error, ProviderError) else type(error).__name__
    outbox.put_back(unit.tx, write, unit.now + wait, cause, attempted=not certainly_not_made)
