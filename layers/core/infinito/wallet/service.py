"""What every use case of the wallet works with."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime

from infinito.runtime.clock import Clock
from infinito.runtime.database import Database, Transaction
from infinito.runtime.queues import Queues, SqsQueues
from infinito.runtime.secrets import Secrets
from infinito.runtime.settings import Settings
from infinito.wallet.rules.vocabulary import Channel

SLICE_SIZE = 2_000


@dataclass(frozen=True)
class Wallet:
    database: Database
    clock: Clock
    queues: Queues
    secrets: Secrets
    slice_size: int = SLICE_SIZE  # the most leads that one transaction locks

    @classmethod
    def from_settings(cls, settings: Settings, clock: Clock) -> "Wallet":
        secrets = Secrets(settings)
        return cls(Database.from_settings(settings, secrets), clock, SqsQueues(settings.queue_urls), secrets)

    def now(self) -> datetime:
        return self.clock.now()

    def transaction(self) -> AbstractContextManager[Transaction]:
        return self.database.transaction()

    def wake_routines(self) -> None:
        """Spare a new fact or job the wait for the next tick."""
        self.queues.hint("wallet_routines", ["work"])

    def wake_dispatch(self, channel: Channel) -> None:
        if channel != "external":
            self.queues.hint("wallet_send", [channel])
