"""An ignition as a job. It saves its place after each page, so that it can stop and go on anywhere.

Its stages: the account; done activities, for recency; refusals outside the filter; the people;
their open activities of our types, which are adopted; and admission, which comes last because only
then is it known who the customers are.
A dry run does the same work on people, and takes it back.
An adoption is a job of the refusals and the last two stages.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime

from infinito.nurture.cadence import aligning, booking
from infinito.nurture.cadence.admission import ADOPTION_OWED, admit_waiting, owe_adoption
from infinito.nurture.context import Context, Unit
from infinito.nurture.crm import activities, consent_field, people, polling
from infinito.nurture.crm.access import BudgetSpent, pipedrive
from infinito.nurture.crm.following import Follower
from infinito.nurture.crm.profiles import lead_of, search_text
from infinito.nurture.ignition import refusals
from infinito.nurture.ignition.enrolling import adopt_found, enrol_new
from infinito.nurture.ignition.read_ahead import write_pages
from infinito.nurture.ignition.report import Report
from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.lead import Enrolment, Lead
from infinito.nurture.rules.pauses import NEXT_TICK
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import checkpoints, enrolments, leads, newcomers, policies
from infinito.providers.errors import AccountFault, ProviderError, QuotaSpent, Refused
from infinito.providers.pipedrive import Activity, Pipedrive
from infinito.providers.pipedrive.records import Page
from infinito.runtime import jobs
from infinito.runtime.translatable import _, joined
from infinito.sending.channels import Channel

STAGES = ("starting", "done_activities", "refusals", "people", "open_activities", "admission", "finished")
_STAGES_OF = {"ignition": STAGES, "adoption": ("refusals", "open_activities", "admission", "finished")}
NO_SUCH_FILTER = _("is not a saved filter of people in Pipedrive")


def has_filter(crm: Pipedrive, filter_id: int) -> bool:
    return any(saved.id == filter_id for saved in crm.filters())


def step(context: Context, job: jobs.Job) -> None:
    """Run one slice of the job's current stage."""
    policy, now = context.policy(), context.clock.now()
    try:
        with pipedrive(context, policy, Urgency.SPARE) as crm:
            _Slice(context, crm, policy, job).run()
    except (BudgetSpent, QuotaSpent) as error:
        raise jobs.JobPostponed(str(error), calendar_of(policy.calendar).midnight_after(now)) from None
    except (consent_field.ConsentFieldBroken, AccountFault) as error:
        raise jobs.JobFailed(str(error)) from None
    except Refused as error:
        hint = [_("Check filter_id: it must be a filter of people.")] if job.params.get("filter_id") else []
        raise jobs.JobFailed(joined([joined([str(error), "."], ""), *hint])) from None
    except ProviderError as error:
        raise jobs.JobPostponed(str(error), now + NEXT_TICK) from None


class _Slice:
    def __init__(self, context: Context, crm: Pipedrive, policy: Policy, job: jobs.Job) -> None:
        self.context, self.crm, self.policy, self.job = context, crm, policy, job
        self.stages = _STAGES_OF[job.kind]
        self.report = Report.model_validate({"stage": self.stages[0]} | job.progress)
        self.filter_id: int | None = job.params.get("filter_id")
        self.is_dry_run: bool = job.params.get("dry_run", False)
        self.page: str | None = job.cursor.get("page")

    def run(self) -> None:
        getattr(self, f"_{self.report.stage}")()

    def _starting(self) -> None:
        consent_field.verify(self.context, self.crm, self.policy)
        if self.filter_id and not has_filter(self.crm, self.filter_id):
            raise jobs.JobFailed(_("filter_id: is not a saved filter of people in Pipedrive"))
        polling.refresh_owners(self.context, self.crm)
        with self.context.unit(self.policy) as unit:
            self.job.cursor = {
                "began": unit.now.isoformat(),
                "since": checkpoints.get(unit.tx, "done_activities"),
            }
            if checkpoints.get(unit.tx, "poll") is None:
                checkpoints.put(unit.tx, "poll", {"since": unit.now})
            self._save(unit, None)

    def _done_activities(self) -> None:
        """Record the done activities: all of them the first time, and afterwards those changed since."""
        since = (
            self.job.cursor["since"] and datetime.fromisoformat(self.job.cursor["since"]) - polling.OVERLAP
        )
        write_pages(
            self.crm,
            self.page,
            lambda crm, cursor: crm.activities(done=True, updated_since=since, cursor=cursor),
            self._record_done,
        )

    def _record_done(self, page: Page[Activity]) -> None:
        Follower(self.context, self.crm, self.policy).done_activities(page.items)
        self.report.activities_read += len(page.items)
        with self.context.unit(self.policy) as unit:
            if page.next_cursor is None:
                checkpoints.put(unit.tx, "done_activities", self.job.cursor["began"])
            self._save(unit, page.next_cursor)

    def _refusals(self) -> None:
        """Read the refusals if they are unknown, unless the next stage reads the whole base anyway."""
        is_adoption, next_page = self.job.kind == "adoption", None
        if (is_adoption or self.filter_id) and not self.is_dry_run and not refusals.are_read(self.context):
            if is_adoption and self.page is None:  # a broken field would hide them
                consent_field.verify(self.context, self.crm, self.policy)
            next_page = refusals.read_page(self.context, self.crm, self.policy, self.page)
        with self.context.unit(self.policy) as unit:
            self._save(unit, next_page)

    def _people(self) -> None:
        """Enrol the filter's people."""
        signing_key = self.context.secrets.signing_key()

        def read(crm: Pipedrive, cursor: str | None) -> Page[Lead]:
            read_at = self.context.clock.now()
            page = crm.persons(filter_id=self.filter_id, cursor=cursor)
            found = tuple(lead_of(person, self.policy, signing_key, read_at) for person in page.items)
            for lead in found:
                lead.search_text = search_text(lead)
            return Page(found, page.next_cursor, page.unreadable)

        write_pages(self.crm, self.page, read, self._enrol)

    def _enrol(self, page: Page[Lead]) -> None:
        pairs = people.with_stored(self.context, self.crm, self.policy, page.items)
        new = {fresh.person_id: fresh for stored, fresh in pairs if stored is None}
        for person_id in page.unreadable:
            new[person_id] = Lead(person_id=person_id, status="unread", oddities=["unreadable_record"])
        self._enrol_known([(stored, fresh) for stored, fresh in pairs if stored])
        self.report.people_read += len(page.items) + len(page.unreadable)
        if not self.is_dry_run and self.filter_id and self.filter_id == self.policy.rollout.pilot_filter_id:
            for lead in new.values():
                lead.pilot_filter_id = self.filter_id
            with self.context.database.transaction() as tx:
                leads.join_pilot(tx, [lead.person_id for lead in page.items], self.filter_id)
        with self.context.unit() as unit:
            made = self._try_out(unit, new) if self.is_dry_run else enrol_new(unit, list(new.values()))
            for enrolment in made:
                self.report.of(enrolment.channel).count(enrolment.person_id, enrolment.reason)
            if not self.is_dry_run:
                owe_adoption(unit)
                if page.next_cursor is None and not self.filter_id:
                    refusals.note_read(unit)
            self._save(unit, page.next_cursor)

    def _enrol_known(self, pairs: Sequence[tuple[Lead, Lead]]) -> None:
        """Give people who are already leads the cadences that they lack, and count them."""
        if not pairs:
            return
        with self.context.database.transaction() as tx:
            rows = enrolments.of_leads(tx, [stored.person_id for stored, _ in pairs])
        reasons = {(row.person_id, row.channel): row.reason for row in rows}
        imagined = []
        for stored, fresh in pairs:
            before = {c: reasons.get((stored.person_id, c), Reason.ACTIVITY_DELETED) for c in Channel}
            after = before
            if stored.status in ("erased", "merged"):
                after = dict.fromkeys(Channel, Reason(stored.status))
            elif Reason.ACTIVITY_DELETED in before.values() or people.differs(stored, fresh):
                after = self._enrol_again(fresh)
            started = []
            for channel, reason in after.items():
                running = (None, Reason.WAITING_FOR_SLOT)
                if reason in running and before[channel] in running:
                    self.report.of(channel).already_enrolled += 1
                    continue
                self.report.of(channel).count(stored.person_id, reason)
                was_stopped = reasons.get((stored.person_id, channel)) is Reason.ACTIVITY_DELETED
                self.report.of(channel).restarted += was_stopped and reason in running
                started += [channel] if reason in running else []
            if self.is_dry_run and started:
                imagined.append((fresh, started))
        self._imagine(imagined)

    def _enrol_again(self, fresh: Lead) -> dict[Channel, Reason | None]:
        with self.context.unit() as unit, unit.tx.savepoint(undo=self.is_dry_run):
            lead = leads.lock_or_add(unit.tx, fresh.person_id)
            if lead.status in ("erased", "merged"):
                return dict.fromkeys(Channel, Reason(lead.status))
            people.absorb(unit, lead, fresh)
            aligning.enrol(unit, lead)
            fresh.cluster = lead.cluster
            return {
                channel: row.reason for channel, row in enrolments.of_lead(unit.tx, lead.person_id).items()
            }

    def _try_out(self, unit: Unit, new: dict[int, Lead]) -> list[Enrolment]:
        hashes = [
            known for lead in new.values() for channel in Channel if (known := lead.address_hash(channel))
        ]
        taken = enrolments.met_in_dry_run(unit.tx, self.job.id, hashes)
        with unit.tx.savepoint(undo=True):
            made = enrol_new(unit, list(new.values()), taken)
        enrolments.remember_in_dry_run(
            unit.tx, self.job.id, [row.address_hash for row in made if row.address_hash]
        )
        started = defaultdict[int, list[Channel]](list)
        for enrolment in made:
            if enrolment.address_hash:
                started[enrolment.person_id].append(enrolment.channel)
        self._imagine([(new[person_id], channels) for person_id, channels in started.items()])
        return made

    def _imagine(self, waiting: Sequence[tuple[Lead, list[Channel]]]) -> None:
        """Keep the shape of the waiting list that a dry run does not store."""
        cohorts = Counter[tuple[object, ...]]()
        for cluster, frequencies, count in self.job.cursor.get("imagined", []):
            cohorts[cluster, tuple(map(tuple, frequencies))] = count
        for lead, channels in waiting:
            cohorts[lead.cluster, tuple((channel, lead.frequency(channel)) for channel in channels)] += 1
        self.job.cursor["imagined"] = [[*cohort, count] for cohort, count in cohorts.items()]

    def _open_activities(self) -> None:
        """Adopt each open activity, n8n's or a salesperson's, as its lead's touch; close a second one."""
        next_page = None
        if not self.is_dry_run:
            page = self.crm.activities(done=False, cursor=self.page)
            for channel in Channel:
                self._adopt(channel, page.items)
            next_page = page.next_cursor
        with self.context.unit(self.policy) as unit:
            if not self.is_dry_run and next_page is None:
                checkpoints.clear(unit.tx, ADOPTION_OWED)
            self._save(unit, next_page)

    def _adopt(self, channel: Channel, open_activities: Sequence[Activity]) -> None:
        with self.context.unit() as unit:
            found = activities.unowned(unit, open_activities, channel)
            planner = booking.planner_for(unit, channel) if found else None
        for activity in found:
            with self.context.unit() as unit:
                adopt_found(unit, channel, activity, planner)

    def _admission(self) -> None:
        """Set the pace if a date was given, book the free slots, and conclude the report."""
        from infinito.nurture.ignition import outlook, pacing  # only this stage needs the forecast

        job, report, imagined = self.job, self.report, self.job.cursor.pop("imagined", [])
        report.pace = pacing.pace_for(self.context, job, imagined) if job.params.get("reach_by") else None
        with self.context.unit() as current:
            unit = pacing.under_pace(current, job, report.pace) if report.pace else current
            if self.is_dry_run:
                enrolments.forget_dry_run(unit.tx, job.id)
                job.cursor["policy_version"] = policies.current(unit.tx)[0]
            elif job.kind == "ignition":
                began, keep = datetime.fromisoformat(job.cursor["began"]), job.params.get("keep")
                newcomers.note_ignition(unit.tx, self.filter_id or newcomers.WHOLE_BASE, began, keep=keep)
            for channel, admitted in ({} if self.is_dry_run else admit_waiting(unit)).items():
                report.of(channel).booked = admitted
            outlook.conclude(unit, report, imagined, is_dry_run=self.is_dry_run)
            self._save(unit, None)

    def _save(self, unit: Unit, next_page: str | None) -> None:
        """Store the job's place and report. With no next page, the stage is over."""
        self.job.cursor["page"] = next_page
        if next_page is None:
            self.report.stage = self.stages[self.stages.index(self.report.stage) + 1]
        self.job.progress = self.report.model_dump(mode="json")
        jobs.save(unit.tx, self.job, unit.now, done=self.report.stage == "finished")
