"""A preview from start to end: the policy that setup would write, the survey, the forecast and samples."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial

from pydantic import BaseModel

from infinito.nurture.content.content_file import read_contents
from infinito.nurture.forecast.project import project
from infinito.nurture.forecast.shapes import Forecast
from infinito.nurture.rules.content import Content
from infinito.nurture.rules.crm_policy import JunkMark
from infinito.nurture.rules.limited_items import LimitedItem, LimitedItems
from infinito.nurture.rules.policy import Policy
from infinito.providers.llm import Llm
from infinito.runtime.problems import Problem
from infinito.sending.channels import Channel
from infinito_tools.cli.failures import Failure
from infinito_tools.demo.library import articles
from infinito_tools.forecast.from_people import base_of, warmed_up_senders
from infinito_tools.onboarding import junk
from infinito_tools.onboarding.imports.pool import read_pool
from infinito_tools.onboarding.imports.sources import Source
from infinito_tools.onboarding.matching import Choices, Matcher
from infinito_tools.onboarding.preview import findings
from infinito_tools.onboarding.preview.reading import Reader
from infinito_tools.onboarding.preview.samples import Sample, SampleWriter, pick
from infinito_tools.onboarding.preview.survey import Survey
from infinito_tools.onboarding.providers import patiently
from infinito_tools.onboarding.questions import Questions

_UNLIMITED = LimitedItem(None, None, (), ())


class Preview(BaseModel):
    people: int
    activities: int
    clusters: findings.Clusters
    problems: dict[str, findings.People]
    open_activities: dict[Channel, findings.OpenActivities]
    forecast: Forecast
    samples: list[Sample]
    tokens_spent: int
    model_usd: float
    remarks: list[str]


def matched_policy(
    crm: Reader, policy: Policy, choices: Choices, questions: Questions
) -> tuple[Policy, list[str]]:
    """The policy with this account's keys in it, and what was assumed on the way."""
    fields, types = (patiently(crm.clock, crm.person_fields), patiently(crm.clock, crm.activity_types))
    matcher, current = Matcher(fields, types, choices, questions), policy.pipedrive
    found: dict[str, object] = {"consent": matcher.consent(current.consent)}
    type_keys = {}
    for channel in Channel:
        name = f"{channel}_frequency"
        found[name] = matcher.frequency(channel, getattr(current, name))
        if activity_type := matcher.activity_type(channel, current.activity_types.of(channel)):
            type_keys[channel.value] = activity_type.key
        else:
            matcher.notes.append(
                f"No activity type for {channel} was found. If n8n has one, give --{channel}-type."
            )
    mark = current.junk
    if choices.junk or mark == JunkMark():
        mark = junk.mark_of(fields, choices.junk or junk.suggestions(fields))
    if not choices.junk:
        matcher.notes.append(f"Junk is taken to be marked by {junk.describe(mark, fields)}. See {junk.FLAG}.")
    found |= {"junk": mark, "activity_types": current.activity_types.model_copy(update=type_keys)}
    return policy.model_copy(update={"pipedrive": current.model_copy(update=found)}), matcher.notes


def contents_in(source: Source, today: date) -> dict[Content, LimitedItem]:
    """Return the active items that have not expired, each with its dates and audience."""
    try:
        rows = read_contents(read_pool(source).as_content_file())
    except Problem as problem:
        raise Failure("\n".join(f"{source.name}: {line}" for line in problem.detail.splitlines())) from None
    contents = {}
    for row in rows:
        item = row.content
        if item.title and item.status in (None, "active") and (item.send_until or today) >= today:
            content = Content(row.row.line, item.title, row.url, item.summary or "", tuple(item.tags or ()))
            contents[content] = LimitedItem(item.send_from, item.send_until, item.clusters or (), ())
    if not contents:
        raise Failure(f"{source.name}: no item is active, has a title and is not past its last day.")
    return contents


def report(
    crm: Reader,
    found: Survey,
    policy: Policy,
    *,
    today: date,
    senders: int,
    contents: Mapping[Content, LimitedItem],
    samples: int,
    llm: Llm | None,
    remarks: Sequence[str],
) -> Preview:
    leads = list(found.leads.values())
    chosen = pick(leads, samples, today, policy)
    org_ids = [lead.org_id for lead, _ in chosen if lead.org_id]
    organizations = patiently(crm.clock, partial(crm.organization_names, org_ids))
    for lead, _ in chosen:
        lead.organization = organizations.get(lead.org_id or 0, "")
    writer = SampleWriter(llm, policy, crm.clock.now())
    pool = contents or dict.fromkeys(_made_up_contents(), _UNLIMITED)
    written = [
        writer.write(lead, channel, offered)
        for lead, channel in chosen
        if (offered := [content for content, limits in pool.items() if limits.is_for(lead.cluster, today)])
    ]

    remarks = list(remarks)
    if written and not contents:
        remarks.append("The samples offer made-up articles. Give yours with --pool.")
    if unserved := len(chosen) - len(written):
        remarks.append(f"Samples left out, since no item is for that lead's cluster on {today}: {unserved}.")
    if writer.model_fault:
        remarks.append(f"{writer.model_fault}, so templates wrote the samples. Check --model-key.")
    limited = [limits for limits in contents.values() if limits != _UNLIMITED]
    unlimited = len(contents) - len(limited) if contents else None
    base = base_of(leads, today, policy, warmed_up_senders(senders), unlimited)
    base.limited = LimitedItems(limited, {lead.person_id: lead.cluster for lead in leads})
    return Preview(
        people=len(leads) + len(found.unreadable),
        activities=found.activities_read,
        clusters=findings.clusters(found, today, policy.cadence),
        problems=findings.people_by_problem(found),
        open_activities={channel: findings.open_activities(found, channel) for channel in Channel},
        forecast=project(base, policy),
        samples=written,
        tokens_spent=crm.tokens_spent,
        model_usd=sum(writer.costs_usd),
        remarks=remarks,
    )


def _made_up_contents() -> list[Content]:
    return [
        Content(number, item["title"], item["url"], item["summary"], tuple(item["tags"]))
        for number, item in enumerate(articles(), 1)
    ]
