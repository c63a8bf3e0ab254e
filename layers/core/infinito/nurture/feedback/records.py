"""Nurture's side of `sending.feedback`: what a delivery event does to touches, leads and senders."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from infinito.nurture.consent import opting
from infinito.nurture.context import Context, Unit
from infinito.nurture.feedback import health, settling
from infinito.nurture.feedback.reputation import guard_reputation
from infinito.nurture.replies.receiving import Incoming, receive
from infinito.nurture.rules.evidence import known_verdict
from infinito.nurture.rules.reasons import OPT_OUTS, Reason
from infinito.nurture.rules.touch import TOUCH_TAG
from infinito.nurture.store import counts, provider_events, senders, touches
from infinito.providers.chatwoot import Chatwoot, Message
from infinito.providers.ses import SesEvent
from infinito.sending.channels import Channel
from infinito.sending.evidence import DeliveryEvent, Suppression, Verdict
from infinito.sending.feedback import Feedback
from infinito.sending.sent_log import Sent, SentLog


class _Records:
    def __init__(self, unit: Unit) -> None:
        self._unit, self.tx, self.now = unit, unit.tx, unit.now
        self.miss_limit = unit.policy.email.soft_bounce_limit
        self._person_id: int | None = None

    def is_repeat(self, event: SesEvent) -> bool:
        return not provider_events.is_new(self.tx, "ses", event.key, event.type, self.now)

    def hears(self, inbox_id: int, address_hash: str | None) -> bool:
        return senders.hears(self.tx, inbox_id, address_hash)

    def is_official(self, sent: Sent) -> bool:
        return senders.transport_of(self.tx, sent.sender_id) == "official"

    def lock_address(self, address_hash: str, sent: Sent | None) -> None:
        if sent and (touch := touches.find(self.tx, sent.id)):
            self._person_id = touch.person_id
            opting.lock_addresses_of(self._unit, touch.person_id, touch.channel, address_hash)

    def suppress(
        self, channel: Channel, address_hash: str, why: Suppression, source: str, occurred_at: datetime | None
    ) -> None:
        unit, reason, person_id = self._unit, Reason(why), self._person_id
        if reason in OPT_OUTS:
            opting.opt_out(
                unit,
                channel,
                address_hash,
                source=source,
                person_id=person_id,
                reason=reason,
                occurred_at=occurred_at,
            )
        else:
            people = opting.lock_everyone_at(unit, address_hash, also=person_id)
            opting.suppress(
                unit, people, channel, address_hash, reason, source=source, occurred_at=occurred_at
            )

    def record(self, sent: Sent, event: DeliveryEvent) -> bool:
        locked = touches.lock_with_lead(self.tx, sent.id)
        return locked is not None and settling.apply(self._unit, *locked, event)

    def verdicts_at_address(self, sent: Sent) -> Sequence[Verdict | None]:
        return list(map(known_verdict, touches.latest_at(self.tx, sent.address_hash, limit=self.miss_limit)))

    def blame_sender(self, sent: Sent, event: DeliveryEvent) -> None:
        if event.verdict is Verdict.PAUSE_SENDER:
            health.pause_sender(self._unit, sent.sender_id, Reason.ACCOUNT_FAULT, cause=event.cause)
        else:
            health.pause_if_failing(self._unit, sent.sender_id)

    def count_harm(self, sent: Sent | None, event: SesEvent) -> None:
        counts.add(self.tx, self._unit.today, "bounces" if event.hard_bounce else "complaints", 1)
        guard_reputation(self._unit)


@dataclass
class NurtureFeedback(Feedback):
    context: Context
    log = SentLog("touches", "claimed_at", "provider_message_id", "evidence_due_at")
    email_tag = TOUCH_TAG

    @contextmanager
    def records(self) -> Iterator[_Records]:
        with self.context.unit() as unit:
            yield _Records(unit)

    def hash_of(self, channel: Channel, address: str) -> str:
        return self.context.hash_of(channel, address)

    def chatwoot(self) -> Chatwoot:
        return self.context.chatwoot()

    def reply(self, message: Message, sent: Sent | None, address_hash: str | None) -> None:
        incoming = Incoming(
            channel=Channel.WHATSAPP,
            key=f"chatwoot:{message.id}",
            text=message.text,
            received_at=message.created_at,
            touch_id=sent.id if sent else None,
            address_hash=address_hash,
            sender=" ".join(filter(None, dict.fromkeys((message.sender_name, message.phone)))),
        )
        receive(self.context, incoming)
