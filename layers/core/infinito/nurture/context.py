"""What use cases work with. Nothing is opened or imported until a use case asks for it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple
from uuid import UUID

from infinito.nurture.clicks.links import Links
from infinito.nurture.rules.calendar import Calendar, calendar_of
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import changes, policies, timeline
from infinito.runtime.clock import Clock
from infinito.runtime.database import Database, Transaction
from infinito.runtime.queues import Queues, SqsQueues
from infinito.runtime.secrets import Secrets
from infinito.runtime.settings import Settings
from infinito.sending.addresses import address_hash
from infinito.sending.channels import Channel

if TYPE_CHECKING:
    from infinito.providers.chatwoot import Chatwoot
    from infinito.providers.llm import Llm


class Unit(NamedTuple):
    """One transaction, with the time and the policy."""

    tx: Transaction
    clock: Clock
    policy: Policy

    @property
    def now(self) -> datetime:
        """Read afresh, so that what is stamped after waiting for a lock is stamped later than its holder."""
        return self.clock.now()

    @property
    def calendar(self) -> Calendar:
        return calendar_of(self.policy.calendar)

    @property
    def today(self) -> date:
        return self.calendar.today(self.now)

    def note(
        self,
        person_id: int,
        event: str,
        reason: Reason | None = None,
        channel: str | None = None,
        *,
        touch_id: UUID | None = None,
        **detail: object,
    ) -> None:
        """Put an event on a lead's timeline."""
        entry = timeline.entry(person_id, self.now, event, reason, channel, **detail)
        timeline.add(self.tx, [entry | {"touch_id": touch_id}])

    def record_change(self, operator: str, action: str, subject: object, **detail: object) -> None:
        """Add to the log of who changed what. It holds ids and settings, never a lead's data."""
        changes.record(self.tx, self.now, operator, action, subject, **detail)


@dataclass
class Context:
    """What a Lambda's use cases reach the world through."""

    settings: Settings
    clock: Clock
    secrets: Secrets
    database: Database
    queues: Queues
    _policy: tuple[int, Policy] = field(default_factory=lambda: (0, Policy()))

    @classmethod
    def wire(cls, settings: Settings, clock: Clock) -> "Context":
        secrets = Secrets(settings)
        return cls(
            settings,
            clock,
            secrets,
            Database.from_settings(settings, secrets),
            SqsQueues(settings.queue_urls),
        )

    @contextmanager
    def unit(self, policy: Policy | None = None, *, durable: bool = True) -> Iterator[Unit]:
        """Open a transaction under the given policy, or under the current one."""
        with self.database.transaction(durable=durable) as tx:
            if policy is None:
                self._policy = policies.newer_than(tx, self._policy[0]) or self._policy
            yield Unit(tx, self.clock, policy or self._policy[1])

    def policy(self) -> Policy:
        with self.unit() as unit:
            return unit.policy

    @cached_property
    def links(self) -> Links:
        return Links(self.settings)

    def tracks_clicks(self, policy: Policy) -> bool:
        """Return whether links are shortened to count their clicks.

        On API Gateway's own host a link would look like phishing, and would die with the stack.
        """
        return policy.results.track_clicks and self.settings.has_own_domain

    def hash_of(self, channel: Channel, address: str) -> str:
        """Return an address's hash. It may fetch the signing secret, so call it outside a transaction."""
        return address_hash(self.secrets.signing_key(), channel, address)

    def llm(self) -> "Llm | None":
        """Return the model's client, or None when no model is set up."""
        from infinito.providers.llm import Llm

        credentials = self.secrets.providers()
        if not credentials.model_url:
            return None
        return Llm(credentials.model_url, credentials.model_key, self.clock)

    def chatwoot(self) -> "Chatwoot":
        from infinito.providers.chatwoot import Chatwoot

        return Chatwoot.of(self.secrets.providers())
