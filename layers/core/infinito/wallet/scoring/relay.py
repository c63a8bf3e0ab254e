"""Moving facts from the outbox to EventBridge: at least once, always under the same id."""

from datetime import timedelta

from infinito.runtime.aws import aws_client
from infinito.runtime.database import Row
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log
from infinito.runtime.settings import required
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.scores import QualifiedFact
from infinito.wallet.store import facts

SOURCE = "infinito.wallet"
QUALIFIED = "ai_wallet.lead.qualified"
PUT_EVENTS_LIMIT = 10
RETRY_AFTER = timedelta(minutes=1)


def relay_facts(wallet: Wallet, time_left: TimeLeft) -> None:
    event_bus = required(wallet.settings.event_bus, "event_bus")
    while time_left() > 0:
        now = wallet.now()
        with wallet.transaction() as tx:
            batch = facts.lease(tx, now, now + RETRY_AFTER, PUT_EVENTS_LIMIT)
        if not batch:
            return
        answer = aws_client("events").put_events(Entries=[_entry(fact, event_bus) for fact in batch])
        # The call succeeds even when entries fail. Results come in the order of the request.
        results = list(zip(batch, answer["Entries"], strict=True))
        accepted = [fact["id"] for fact, result in results if not result.get("ErrorCode")]
        with wallet.transaction() as tx:
            facts.mark_relayed(tx, accepted, wallet.now())
        if refused := {
            str(fact["id"]): result["ErrorCode"] for fact, result in results if result.get("ErrorCode")
        }:
            log.warning("facts refused by the bus", extra={"facts": refused})
        if not accepted:
            return


def _entry(fact: Row, event_bus: str) -> dict[str, object]:
    return {
        "EventBusName": event_bus,
        "Source": SOURCE,
        "DetailType": QUALIFIED,
        "Detail": QualifiedFact(**fact).model_dump_json(),
    }
