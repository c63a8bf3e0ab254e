"""What every use case of the wallet works with."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime

from infinito.runtime.clock import Clock
from infinito.runtime.database import Database, Transaction
from infinito.runtime.queues import Queues, SqsQueues
from infinito.runtime.secrets import Secrets
from infinito.runtime.settings import Settings
from infinito.sending import channels
from infinito.wallet.rules.vocabulary import Channel

SLICE_SIZE = 2_000


def hash_address(signing_key: str, channel: str, address: str) -> str:
    # Imported here because the phone and e-mail libraries would slow every cold start of the API.
    from infinito.sending.addresses import address_hash

    return address_hash(signing_key, channels.Channel(channel), address)


@dataclass(frozen=True)
class Wallet:
    settings: Settings
    database: Database
    clock: Clock
    queues: Queues
    secrets: Secrets
    slice_size: int = SLICE_SIZE  # the most leads that one transaction locks

    @classmethod
    def from_settings(cls, settings: Settings, clock: Clock) -> "Wallet":
        secrets = Secrets(settings)
        database = Database.from_settings(settings, secrets)
        return cls(settings, database, clock, SqsQueues(settings.queue_urls), secrets)

    def now(self) -> datetime:
        return self.clock.now()

    def transaction(self) -> AbstractContextManager[Transaction]:
        return self.database.transaction()

    def hash_of(self, channel: str, address: str) -> str:
        """Return an address's hash. It may fetch the signing secret, so call it outside a transaction."""
        return hash_address(self.secrets.signing_key(), channel, address)

    def wake_routines(self) -> None:
        """Spare a new fact or job the wait for the next tick."""
        self.queues.hint("wallet_routines", ["work"])

    def wake_dispatch(self, channel: Channel) -> None:
        if channel != "external":
            self.queues.hint("wallet_send", [channel])
