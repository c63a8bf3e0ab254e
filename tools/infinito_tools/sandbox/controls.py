"""The `/sandbox` routes: they play salespeople, leads, failing providers and the passing of time."""

import re
from dataclasses import asdict
from datetime import date, timedelta
from typing import Literal, Self, TypeVar

from pydantic import (
    AwareDatetime,
    Base64Bytes,
    BaseModel,
    ConfigDict,
    Field,
    RootModel,
    ValidationError,
    model_validator,
)

from infinito.runtime.http import PROBLEM_JSON
from infinito.runtime.problems import Invalid, NotFound, Problem
from infinito_tools.sandbox import mail, stacks
from infinito_tools.sandbox.controllable import Sandbox
from infinito_tools.sandbox.loopback import Request, Response, json_response
from infinito_tools.sandbox.schedules import TICK, YEARS, ZONE
from infinito_tools.sandbox.stand_ins.base import Fault, Record, Routes
from infinito_tools.sandbox.stand_ins.blog import FEED_URL
from infinito_tools.sandbox.stand_ins.pipedrive.deals import DealEdit
from infinito_tools.sandbox.stand_ins.pipedrive.people import PersonEdit

routes = Routes()
Model = TypeVar("Model", bound=BaseModel)

PREFIX = "/sandbox/"
MAX_TICKS = 600_000  # more than five years of five-minute ticks


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class ActivityEdit(Body):
    due_date: date | None = None
    done: bool | None = None
    deleted: bool | None = None


class NewActivity(Body):
    person_id: int
    channel: Literal["email", "whatsapp"] | None = None  # without one, a call
    due_date: date
    done: bool = False


class Merge(Body):
    into: int


class ClockMove(Body):
    until: AwareDatetime
    step_minutes: int | None = Field(None, ge=1, le=10_000_000)


class Inbound(Body):
    type: Literal["bounce", "soft_bounce", "complaint", "whatsapp_reply", "email_reply"]
    address: str = Field(max_length=320)
    text: str | None = None
    raw: Base64Bytes | None = None
    to: str | None = Field(None, max_length=1000, pattern=r"^[ -~]+$")
    verdicts: dict[Literal["spam", "virus", "dmarc"], Literal["PASS", "FAIL", "GRAY"]] = {}
    webhook: bool = True
    conversation: Literal["same", "new"] = "same"
    hidden: bool = False
    status: str | None = Field(None, pattern=r"^[245]\.[0-9]{1,3}\.[0-9]{1,3}$")
    subtype: str | None = Field(None, pattern=r"^[A-Za-z]{1,60}$")

    @model_validator(mode="after")
    def _address_suits_the_type(self) -> Self:
        if self.type == "whatsapp_reply" and not re.fullmatch(r"\+?[1-9]\d{7,14}", self.address):
            raise ValueError("address must be a phone number in E.164")
        if self.type != "whatsapp_reply" and "@" not in self.address:
            raise ValueError("address must be an e-mail address")
        if self.raw is not None and (self.type != "email_reply" or self.text is not None):
            raise ValueError("raw is only for email_reply, in place of text")
        return self


class Faults(Body):
    provider: Literal["ses", "chatwoot", "pipedrive", "make"]
    fault: Fault | Literal["failed"]
    times: int = Field(1, ge=0)
    error: str | None = Field(None, min_length=1, max_length=1000)

    @model_validator(mode="after")
    def _fault_suits_the_provider(self) -> Self:
        if self.fault == "failed" and (self.provider != "chatwoot" or (self.times and not self.error)):
            raise ValueError("the fault failed is only for chatwoot, and needs an error")
        if self.fault == "lost_evidence" and self.provider not in ("ses", "chatwoot"):
            raise ValueError("the fault lost_evidence is only for ses and chatwoot")
        return self


class NewInbox(Body):
    name: str = Field(min_length=1)
    kind: Literal["bridge", "official"] = "bridge"
    templates: dict[str, str] = Field(default_factory=dict)  # each approved template's body, by name


class NewScenario(Body):
    inbox_id: int


class NewArticle(Body):
    slug: str = Field(pattern=r"^[a-z0-9-]{1,100}$")
    title: str | None = None
    paragraphs: list[str] | None = None
    description: str = ""
    raw: Base64Bytes | None = None
    content_type: str = Field("text/html", pattern=r"^[ -~]{1,200}$")

    @model_validator(mode="after")
    def _is_written_or_raw(self) -> Self:
        if self.raw is None and (self.title is None or self.paragraphs is None):
            raise ValueError("give title and paragraphs, or raw")
        return self


def answer(sandbox: "Sandbox", request: Request) -> Response:
    try:
        found = routes.find(request.method, request.path)
        if found is None:
            raise NotFound("No control has this method and path.")
        route, arguments = found
        return json_response(route.endpoint(sandbox, request, *arguments))
    except Problem as problem:
        document: Record = {
            "title": problem.status.phrase,
            "status": problem.status,
            "detail": problem.detail,
        }
        if problem.fields:
            document["errors"] = [{"field": name, "message": text} for name, text in problem.fields.items()]
        return json_response(document, problem.status.value, PROBLEM_JSON)


@routes("POST /sandbox/people")
def put_people(sandbox: "Sandbox", request: Request) -> Record:
    people = _parsed(RootModel[list[PersonEdit]], request).root
    sandbox.pipedrive.put_people(people)
    return {"people": len(people)}


@routes("GET /sandbox/people/{id}")
def get_person(sandbox: "Sandbox", request: Request, id_: int) -> Record:
    if id_ not in sandbox.pipedrive.account.tables["person"].rows:
        raise NotFound("No person has this id.")
    return sandbox.pipedrive.person(id_)


@routes("DELETE /sandbox/people/{id}")
def delete_person(sandbox: "Sandbox", request: Request, id_: int) -> Record:
    sandbox.pipedrive.delete_person(_live(sandbox, "person", id_))
    return sandbox.pipedrive.person(id_)


@routes("POST /sandbox/people/{id}/merge")
def merge_person(sandbox: "Sandbox", request: Request, id_: int) -> Record:
    survivor_id = _parsed(Merge, request).into
    if survivor_id == id_:
        raise Invalid.field("into", "must be another person")
    sandbox.pipedrive.merge(_live(sandbox, "person", id_), _live(sandbox, "person", survivor_id))
    return sandbox.pipedrive.person(survivor_id)


@routes("POST /sandbox/deals")
def put_deals(sandbox: "Sandbox", request: Request) -> Record:
    deals = _parsed(RootModel[list[DealEdit]], request).root
    for person_id in filter(None, (deal.person_id for deal in deals)):
        _live(sandbox, "person", person_id)
    sandbox.pipedrive.put_deals(deals)
    return {"deals": len(deals)}


@routes("POST /sandbox/activities")
def add_activity(sandbox: "Sandbox", request: Request) -> Record:
    body = _parsed(NewActivity, request)
    person_id = _live(sandbox, "person", body.person_id)
    return {
        "id": sandbox.pipedrive.add_activity(person_id, body.channel or "call", body.due_date, done=body.done)
    }


@routes("PATCH /sandbox/activities/{id}")
def edit_activity(sandbox: "Sandbox", request: Request, id_: int) -> Record:
    changes = _parsed(ActivityEdit, request).model_dump(exclude_none=True)
    return sandbox.pipedrive.edit_activity(_live(sandbox, "activity", id_), **changes)


@routes("GET /sandbox/clock")
def read_clock(sandbox: "Sandbox", request: Request) -> Record:
    return {"now": sandbox.clock.now().astimezone(ZONE).isoformat()}


@routes("POST /sandbox/clock")
def move_clock(sandbox: "Sandbox", request: Request) -> Record:
    body, now = _parsed(ClockMove, request), sandbox.clock.now()
    step = max(TICK, timedelta(minutes=body.step_minutes or 0))
    if body.until < now:
        raise Invalid.field("until", f"is before the clock, which reads {now.astimezone(ZONE).isoformat()}")
    if (body.until - now) / step > MAX_TICKS:
        raise Invalid.field("until", f"is more than {MAX_TICKS} ticks away")
    if body.until.year not in YEARS:
        raise Invalid.field("until", f"must be before the year {YEARS.stop}")
    sandbox.advance(body.until, step)
    return read_clock(sandbox, request)


@routes("GET /sandbox/messages")
def list_messages(sandbox: "Sandbox", request: Request) -> list[Record]:
    return [{**vars(message), "at": message.at.astimezone(ZONE).isoformat()} for message in sandbox.messages]


@routes("POST /sandbox/inbound")
def receive(sandbox: "Sandbox", request: Request) -> Record:
    body = _parsed(Inbound, request)
    if body.type == "whatsapp_reply":
        is_new = body.conversation == "new"
        sandbox.chatwoot.reply(
            body.address, body.text, webhook=body.webhook, new_conversation=is_new, hidden=body.hidden
        )
    elif body.type == "email_reply":
        verdicts = {str(name): str(status) for name, status in body.verdicts.items()}
        mail.reply(sandbox, body.address, body.text, raw=body.raw, to=body.to, verdicts=verdicts)
    else:
        sandbox.ses.report(body.type, body.address, subtype=body.subtype, status=body.status)
    return {}


@routes("POST /sandbox/faults")
def add_faults(sandbox: "Sandbox", request: Request) -> Record:
    body = _parsed(Faults, request)
    stand_in = sandbox.outside.by_name[body.provider]
    if not body.times:
        stand_in.recover()
    elif body.fault == "failed":
        sandbox.chatwoot.marks_failed(body.error or "", body.times)
    else:
        stand_in.fail(body.fault, body.times)
    return {}


@routes("POST /sandbox/inboxes")
def add_inbox(sandbox: "Sandbox", request: Request) -> Record:
    body = _parsed(NewInbox, request)
    inbox_id = sandbox.chatwoot.add_inbox(body.name, body.kind)
    for name, text in body.templates.items():
        sandbox.chatwoot.add_template(inbox_id, name, text)
    return {"inbox_id": inbox_id}


@routes("POST /sandbox/scenarios")
def add_scenario(sandbox: "Sandbox", request: Request) -> Record:
    inbox_id = _parsed(NewScenario, request).inbox_id
    if inbox_id not in sandbox.chatwoot.inboxes:
        raise NotFound("No inbox has this id.")
    return {"hook_url": sandbox.make.add_scenario(inbox_id)}


@routes("POST /sandbox/articles")
def publish_article(sandbox: "Sandbox", request: Request) -> Record:
    body = _parsed(NewArticle, request)
    blog, title = sandbox.blog, body.title or ""
    if body.raw is None:
        url = blog.publish(body.slug, title, *(body.paragraphs or ()), description=body.description)
    else:
        url = blog.publish_raw(body.slug, body.raw, body.content_type, title)
    return {"url": url, "feed_url": FEED_URL}


@routes("GET /sandbox/stacks")
def describe_stacks(sandbox: "Sandbox", request: Request) -> Record:
    return stacks.describe(sandbox, request)


@routes("PATCH /sandbox/stacks")
def store_credentials(sandbox: "Sandbox", request: Request) -> Record:
    return stacks.store_credentials(sandbox, request, _parsed(stacks.NewCredentials, request))


@routes("GET /sandbox/facts")
def list_facts(sandbox: "Sandbox", request: Request) -> list[Record]:
    return sandbox.facts


@routes("GET /sandbox/usage")
def read_usage(sandbox: "Sandbox", request: Request) -> Record:
    return {
        "pipedrive_tokens": sandbox.pipedrive.budget.by_operation,
        "invocations": sandbox.recording.invocations,
        "dead_letters": len(sandbox.queues.dead_letters),
        "errors": [asdict(line) for line in sandbox.recording.errors],
    }


def _parsed(model: type[Model], request: Request) -> Model:
    try:
        return model.model_validate_json(request.body)
    except ValidationError as error:
        raise Invalid.from_errors(error.errors()[:20]) from None


def _live(sandbox: "Sandbox", entity: str, id_: int) -> int:
    if not sandbox.pipedrive.account.tables[entity].live(id_):
        raise NotFound(f"No {entity} has the id {id_}.")
    return id_
