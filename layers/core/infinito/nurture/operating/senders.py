"""The pool of WhatsApp numbers."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from typing import Annotated, Any

import psycopg2.errors
from pydantic import Field, StrictBool

from infinito.nurture.cadence.admission import admit_unless_a_job_will
from infinito.nurture.context import Context, Unit
from infinito.nurture.feedback.health import pause_sender
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.senders import Sender, Templates, Transport, cap_on
from infinito.nurture.shapes import Id, Input, Name, Output
from infinito.nurture.store import senders
from infinito.runtime.problems import Conflict, Invalid, NotFound
from infinito.runtime.translatable import _
from infinito.sending import inboxes
from infinito.sending.senders import DEFAULT_DAILY_CAP, DEFAULT_SPACING_SECONDS

HEALTH_WINDOW = timedelta(days=30)
DailyCap = Annotated[int, Field(ge=1, le=1_000_000)]
Spacing = Annotated[int, Field(ge=0, le=36_000)]
HookUrl = Annotated[str, Field(pattern=r"^https?://[A-Za-z0-9.-]+(:[0-9]{1,5})?(/[!-~]*)?$", max_length=500)]
HookKey = Annotated[str, Field(pattern=r"^[!-~]+$", max_length=512)]

_NEEDS = {"bridge": ("inbox_id",), "official": ("inbox_id", "templates"), "make": ("hook_url",)}
_ONLY_FOR = {"templates": "official", "hook_url": "make", "hook_key": "make"}
_UNIQUE = {"senders_name": "name", "senders_inbox": "inbox_id", "senders_hook": "hook_url"}


class NewSender(Input):
    name: Name
    transport: Transport = "bridge"
    inbox_id: Id | None = None
    """The number's inbox in Chatwoot. A Make sender that names it has its failure notes heard too."""
    templates: Templates | None = None
    hook_url: HookUrl | None = None
    hook_key: HookKey | None = None
    daily_cap: DailyCap = DEFAULT_DAILY_CAP
    spacing_seconds: Spacing = DEFAULT_SPACING_SECONDS
    warm_up: StrictBool = True
    """False for a number that is already in use."""
    owner_id: Id | None = None
    """The Pipedrive user whose leads prefer this number."""


class SenderChange(Input):
    name: Name | None = None
    inbox_id: Id | None = None
    owner_id: Id | None = None
    """Null takes the number from its owner."""
    templates: Templates | None = None
    hook_url: HookUrl | None = None
    hook_key: HookKey | None = None
    daily_cap: DailyCap | None = None
    spacing_seconds: Spacing | None = None
    warm_up: StrictBool | None = None
    """True starts the ramp again, and false ends it."""


class Health(Output):
    """The last 30 days."""

    sent: int = 0
    failed: int = 0
    unknown: int = 0
    replies: int = 0


class SenderView(Output):
    """A Make hook's URL is its password, and is never shown."""

    id: int
    name: str
    transport: Transport
    inbox_id: int | None
    owner_id: int | None
    templates: dict[str, Any] | None
    daily_cap: int
    spacing_seconds: int
    warm_up_from: date | None
    paused_at: datetime | None
    pause_reason: Reason | None
    retired: bool
    cap_today: int
    sent_today: int
    health: Health


def listing(context: Context) -> list[SenderView]:
    with context.unit() as unit:
        return _views(unit, senders.pool(unit.tx))


def possible_owners(context: Context) -> dict[int, str]:
    with context.unit() as unit:
        return senders.possible_owners(unit.tx)


def add(context: Context, wanted: NewSender, operator: str) -> SenderView:
    inbox_is_missing = inboxes.is_missing(context.secrets, wanted.inbox_id)
    with _refusing_repeats(), context.unit() as unit:
        sender = Sender(id=0, **wanted.model_dump(exclude={"warm_up"}))
        sender.warm_up_from = unit.today if wanted.warm_up else None
        _check(sender)
        sender.id = senders.add(unit.tx, sender)
        _link(unit, sender, inbox_is_missing=inbox_is_missing)
        unit.record_change(operator, "sender.add", sender.id, transport=sender.transport)
    return _after_change(context, sender)


def change(context: Context, sender_id: int, wanted: SenderChange, operator: str) -> SenderView:
    inbox_is_missing = inboxes.is_missing(context.secrets, wanted.inbox_id)
    with _refusing_repeats(), context.unit() as unit:
        sender, given = _locked(unit, sender_id), wanted.model_dump(exclude_none=True)
        inbox_is_missing = inbox_is_missing and wanted.inbox_id != sender.inbox_id
        clearable = {"owner_id", "inbox_id"} - set(_NEEDS[sender.transport])
        given |= wanted.model_dump(include=clearable, exclude_unset=True)
        for name in given.keys() - {"warm_up"}:
            setattr(sender, name, given[name])
        if wanted.warm_up is not None:
            sender.warm_up_from = unit.today if wanted.warm_up else None
        _check(sender)
        senders.save(unit.tx, sender)
        _link(unit, sender, inbox_is_missing=inbox_is_missing)
        unit.record_change(operator, "sender.change", sender_id, fields=list(given))
    return _after_change(context, sender)


def pause(context: Context, sender_id: int, operator: str) -> SenderView:
    with context.unit() as unit:
        pause_sender(unit, _locked(unit, sender_id).id, Reason.PAUSED_BY_OPERATOR, by=operator)
        return _views(unit, [_locked(unit, sender_id)])[0]


def resume(context: Context, sender_id: int, operator: str) -> SenderView:
    with context.unit() as unit:
        sender = _locked(unit, sender_id)
        if sender.paused_at:
            sender.paused_at, sender.pause_reason, sender.resumed_at = None, None, unit.now
            senders.save(unit.tx, sender)
            unit.record_change(operator, "sender.resume", sender_id)
    return _after_change(context, sender)


def retire(context: Context, sender_id: int, operator: str) -> SenderView:
    """Retire a sender. Its leads move to others at once. Replies to its number are still heard."""
    with context.unit() as unit:
        sender = _locked(unit, sender_id)
        sender.retired = True
        senders.save(unit.tx, sender)
        unit.record_change(operator, "sender.retire", sender_id)
    return _after_change(context, sender)


def _locked(unit: Unit, sender_id: int) -> Sender:
    sender = senders.lock(unit.tx, sender_id)
    if sender is None or sender.retired:
        raise NotFound(_("No sender has this id."))
    return sender


def _check(sender: Sender) -> None:
    for name in _NEEDS[sender.transport]:
        if getattr(sender, name) is None:
            raise Invalid.field(
                name, _("is needed for the transport %(transport)s", transport=sender.transport)
            )
    for name, transport in _ONLY_FOR.items():
        if getattr(sender, name) is not None and sender.transport != transport:
            raise Invalid.field(name, _("is only for the transport %(transport)s", transport=transport))


def _link(unit: Unit, sender: Sender, *, inbox_is_missing: bool) -> None:
    """Check what the sender names in Chatwoot and in Pipedrive, and store its owner."""
    if inbox_is_missing:
        raise Invalid.field("inbox_id", inboxes.NO_SUCH_INBOX)
    known = senders.possible_owners(unit.tx)  # empty until Pipedrive's users are first read
    if known and sender.owner_id not in (None, *known):
        raise Invalid.field("owner_id", _("is not an active user in Pipedrive"))
    senders.save_owner(unit.tx, sender)


@contextmanager
def _refusing_repeats() -> Iterator[None]:
    try:
        yield
    except psycopg2.errors.UniqueViolation as error:
        name = _UNIQUE[str(error.diag.constraint_name)]
        raise Conflict(f"{name}: another sender has it.", fields={name: _("another sender has it")}) from None


def _after_change(context: Context, sender: Sender) -> SenderView:
    """Wake what waited for a sender. A sender's lock comes last, so this is a transaction of its own."""
    with context.unit() as unit:
        senders.wake_waiting_touches(unit.tx, unit.now)
        admit_unless_a_job_will(unit)
        return _views(unit, [sender])[0]


def _views(unit: Unit, pool: list[Sender]) -> list[SenderView]:
    outcomes = senders.outcomes_since(unit.tx, unit.now - HEALTH_WINDOW)
    return [
        SenderView(
            **{name: getattr(sender, name) for name in SenderView.model_fields if hasattr(sender, name)},
            cap_today=cap_on(sender, unit.today, unit.policy.whatsapp, unit.calendar),
            sent_today=sender.sent(unit.today),
            health=Health(**outcomes.get(sender.id, {})),
        )
        for sender in pool
    ]
