"""Takes one safeguard out of both services, inside a worker, to show that the judge notices."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from unittest.mock import ANY, patch

from infinito.nurture.outreach import gating
from infinito.nurture.rules import gate
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import leads, touches
from infinito.runtime.database import Database
from infinito.runtime.settings import Service
from infinito.wallet.outreach import dispatching
from infinito.wallet.store import send_queue, suppressions
from infinito_tools.chaos.judge import Count
from infinito_tools.chaos.traps import claim_in_progress, end_transaction_if_idle

_SENDING_FUNCTIONS = ("dispatch", "wallet_send")


@dataclass(frozen=True)
class Safeguard:
    remove: Callable[[str, Service], None]
    prevents: tuple[Count, ...]  # counts that need only the messages, so that they can be judged mid-run


def _commit_after_the_call(function: str, service: Service) -> None:
    """The claim's transaction stays open, and commits with the outcome."""
    commit = Database.commit

    def unless_claiming(database: Database) -> None:
        if claim_in_progress(database, service):
            end_transaction_if_idle(database, milliseconds=1500)  # a freeze may come before the outcome
        else:
            commit(database)

    if function in _SENDING_FUNCTIONS:
        patch.object(Database, "commit", unless_claiming).start()


def _accept_any_token(function: str, service: Service) -> None:
    lease_send = send_queue.lease

    def send_for_good(*arguments: Any) -> object:
        return (send := lease_send(*arguments)) and send | {"lease_token": ANY}

    patch.object(touches, "holds_lease", return_value=True).start()
    patch.object(send_queue, "lease", send_for_good).start()


def _gate_only_once(function: str, service: Service) -> None:
    start = dispatching._claim

    def decide(facts: gate.Facts, stage: gate.Stage, *arguments: Any) -> gate.Verdict:
        verdict = gate.decide(facts, stage, *arguments)
        cannot_go = verdict.reason in (Reason.NO_SENDER, Reason.AWAITING_ACTIVITY, Reason.NO_CONTACT)
        return verdict if stage == "compose" or cannot_go else gate.Verdict("go", Reason.GATE_PASSED)

    def start_ungated(*arguments: Any) -> object:
        with patch.object(dispatching, "gate", return_value=None):
            return start(*arguments)

    patch.object(gating, "decide", decide).start()
    patch.object(dispatching, "_claim", start_ungated).start()


def _lock_no_address(function: str, service: Service) -> None:
    for store in (leads, suppressions):
        patch.object(store, "lock_address", lambda tx, address_hash: None).start()


SAFEGUARDS = {
    "sending-commit": Safeguard(_commit_after_the_call, (Count.DUPLICATES,)),
    "lease-token": Safeguard(_accept_any_token, (Count.DUPLICATES,)),
    "second-gate": Safeguard(_gate_only_once, (Count.AFTER_OPT_OUT, Count.OUTSIDE_HOURS, Count.OVER_CAPS)),
    "address-lock": Safeguard(_lock_no_address, (Count.AFTER_OPT_OUT,)),
}
