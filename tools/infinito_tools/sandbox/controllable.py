"""What the `/sandbox` routes need of the host that serves them."""

from datetime import datetime, timedelta
from typing import Protocol

from functions.manifest import Resources, Service
from infinito_tools.sandbox.buckets import Buckets
from infinito_tools.sandbox.clock import ManualClock
from infinito_tools.sandbox.lambdas import Lambdas
from infinito_tools.sandbox.outside import Outside
from infinito_tools.sandbox.queues import Queues
from infinito_tools.sandbox.recording import Recording
from infinito_tools.sandbox.stand_ins import Chatwoot, Make, Message, Pipedrive, Ses
from infinito_tools.sandbox.stand_ins.base import Record
from infinito_tools.sandbox.stand_ins.blog import Blog


class Sandbox(Protocol):
    clock: ManualClock
    outside: Outside
    pipedrive: Pipedrive
    chatwoot: Chatwoot
    make: Make
    ses: Ses
    blog: Blog
    buckets: Buckets
    queues: Queues
    recording: Recording
    messages: list[Message]
    facts: list[Record]
    resources: dict[Service, Resources]
    lambdas: Lambdas

    @property
    def operator_key(self) -> str: ...

    def advance(self, until: datetime, step: timedelta = ...) -> None: ...
