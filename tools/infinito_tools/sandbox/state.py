"""What a sandbox keeps beside its databases, so that it can carry on after a restart."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from infinito_tools.sandbox.queues import QueueMessage
from infinito_tools.sandbox.stand_ins import Message

FILE_NAME = "sandbox.json"
CLOCK_NAME = "sandbox.clock"
LOCK_NAME = "sandbox.lock"


class SandboxError(Exception):
    """Its text is a sentence for the user."""


def unique_name() -> str:
    """Several sandboxes may share one Postgres server."""
    return f"infinito_{token_hex(8)}"


class ServiceState(BaseModel):
    database: str = Field(default_factory=unique_name)
    role: str = Field(default_factory=unique_name)
    password: str = Field(default_factory=token_hex)
    signing_key: str = Field(default_factory=token_hex)
    first_keys: dict[str, str] = {}


class State(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    now: datetime
    url: str = ""
    is_configured: bool = False
    services: dict[str, ServiceState] = {}
    stand_ins: dict[str, Any] = {}
    messages: list[Message] = []
    queued: list[QueueMessage] = []
    dead_letters: list[QueueMessage] = []
    facts: list[dict[str, Any]] = []
    objects: dict[str, dict[str, bytes]] = {}  # by bucket and key


def read_state(folder: Path) -> State | None:
    try:
        return State.model_validate_json((folder / FILE_NAME).read_bytes())
    except FileNotFoundError:
        return None
    except ValidationError:
        raise SandboxError(f"{folder / FILE_NAME} is not the state of a sandbox.") from None


def read_clock(folder: Path) -> datetime | None:
    """Return the last tick that the databases saw. It is written at each, and the state only now and then."""
    try:
        return datetime.fromisoformat((folder / CLOCK_NAME).read_text())
    except (FileNotFoundError, ValueError):
        return None


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / LOCK_NAME).open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise SandboxError(f"Another sandbox is using {folder}.") from None
        yield


def write_private(path: Path, text: str) -> None:
    """Whole or not at all, and for its owner only: these files hold keys."""
    draft = path.with_name(f".{path.name}.new")
    draft.touch(mode=0o600)
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)
