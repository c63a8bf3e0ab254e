"""What people do about the messages that they get, from either service."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from random import Random
from urllib.parse import urlsplit

from infinito_tools.chaos.cloud import Accepted, Cloud
from infinito_tools.chaos.evidence import MAKE_INBOX, Arrival, Evidence, OptOut
from infinito_tools.chaos.fleet import Worker
from infinito_tools.chaos.traps import Claim
from infinito_tools.sandbox.host import Sandbox

# An opt-out binds once the product has acknowledged it. One that it must go and read, because the webhook
# was lost or only queues a refresh, binds after this long: the age that the policy allows a read.
NOTICE = timedelta(minutes=15)
AMBUSH_SECONDS = 10
_OPT_OUT_IS_BLOCKED = """
    SELECT pid FROM pg_stat_activity WHERE application_name = %(function)s AND wait_event_type = 'Lock'
"""


@dataclass
class _Ambush:
    claimant: Worker
    opt_out: OptOut
    gives_up_at: float


class Recipients:
    def __init__(
        self,
        sandbox: Sandbox,
        cloud: Cloud,
        evidence: Evidence,
        injected: Counter[str],
        untouched_person: Callable[[Random], int],
    ) -> None:
        self._sandbox, self._cloud, self._evidence, self._injected = sandbox, cloud, evidence, injected
        self._untouched_person = untouched_person
        self._ambushes: list[_Ambush] = []

    def unsubscribe(self, random: Random) -> None:
        if arrival := self._recent(random, "email"):
            path = urlsplit(arrival.unsubscribe_url or "").path
            opt_out = self._opt_out(arrival.service, "email", arrival.address, "the unsubscribe link")
            self._click(path, opt_out)

    def unsubscribe_by_old_link(self, random: Random) -> None:
        self._use_old_link(self._untouched_person(random))

    def say_stop(self, random: Random) -> None:
        if arrival := self._recent(random, "whatsapp"):
            self._say_stop(arrival, is_announced=random.random() < 0.6)

    def leave_both_channels(self, random: Random) -> None:
        """Two writes to one consent field, at the same moment."""
        person = self._sandbox.pipedrive.person(self._untouched_person(random))
        self._use_old_link(person["id"])
        if arrival := self._latest_to(person["phone"]):
            self._say_stop(arrival, is_announced=True)

    def complain(self, random: Random) -> None:
        if arrival := self._recent(random, "email"):
            opt_out = self._opt_out(arrival.service, "email", arrival.address, "a complaint")
            opt_out.must_be_heard = True
            with self._sandbox.ses.lock:
                self._sandbox.ses.report("complaint", arrival.address)
                self._cloud.awaited_bodies[self._sandbox.ses.events[-1].body] = self._binding(opt_out)

    def bounce(self, random: Random) -> None:
        if arrival := self._recent(random, "email"):
            self._sandbox.ses.report("bounce", arrival.address)
            self._evidence.dead_addresses.add(arrival.address)

    def reply(self, random: Random) -> None:
        if arrival := self._recent(random, "whatsapp"):
            self._sandbox.chatwoot.reply(arrival.address, "Gostei, pode me ligar amanhã?")

    def leave_whatsapp(self, random: Random) -> None:
        phone = self._sandbox.pipedrive.person(self._untouched_person(random))["phone"]
        self._sandbox.chatwoot.leave_whatsapp(phone)
        self._evidence.dead_addresses.add(phone)

    def ambush(self, claimant: Worker, claim: Claim) -> None:
        """The gate has said go, and its transaction is about to commit. The person opts out just then."""
        sandbox, service = self._sandbox, claimant.function.service
        if claim.address in self._evidence.restricted_by_hand:
            claimant.answer()
            return
        opt_out = self._opt_out(service, claim.channel, claim.address, "an opt-out during the claim")
        if service == "nurture":
            path, key = f"/api/leads/{claim.lead_id}/opt-out", sandbox.operator_key
            body = {"channel": claim.channel}
        else:
            path, key = "/wallet/v1/suppressions", sandbox.wallet_admin_key
            body = {"channel": claim.channel, "address": claim.address}
        self._cloud.request("POST", path, body, key=key, accepted=self._binding(opt_out))
        self._ambushes.append(_Ambush(claimant, opt_out, time.monotonic() + AMBUSH_SECONDS))
        self._injected["opt-out during a claim"] += 1

    def release_claimants(self) -> None:
        """Each commits once its opt-out has been acknowledged, or is seen to wait for a lock."""
        for ambush in list(self._ambushes):
            function = "admin" if ambush.opt_out.service == "nurture" else "wallet_api"
            if (
                ambush.opt_out.binds_from
                or time.monotonic() > ambush.gives_up_at
                or self._sandbox.rows(_OPT_OUT_IS_BLOCKED, function=function)
            ):
                self._ambushes.remove(ambush)
                ambush.claimant.answer()

    def _use_old_link(self, person_id: int) -> None:
        address = self._sandbox.pipedrive.person(person_id)["email"]
        opt_out = self._opt_out("nurture", "email", address, "the old unsubscribe link")
        self._click(f"/unsubscribe?pessoa_id={person_id}", opt_out)

    def _click(self, target: str, opt_out: OptOut) -> None:
        """Post once, as a mail program does, and again only if the harness killed or froze the worker."""
        opt_out.must_be_heard = True
        self._cloud.request("POST", target, accepted=self._binding(opt_out), gives_up_on=(503,))

    def _say_stop(self, arrival: Arrival, *, is_announced: bool) -> None:
        chatwoot = self._sandbox.chatwoot
        opt_out = self._opt_out(
            arrival.service, "whatsapp", arrival.address, f"a stop word to {arrival.sender}"
        )
        if arrival.sender != MAKE_INBOX:  # the product knows no conversation of a scenario's, to read it back
            opt_out.bind(self._sandbox.clock.now() + NOTICE)
        (inbox_id,) = (inbox.id for inbox in chatwoot.inboxes.values() if inbox.name == arrival.sender)
        with chatwoot.lock:
            earlier = chatwoot.take_webhooks()
            chatwoot.reply(arrival.address, "Sair", inbox_id=inbox_id)
            webhooks, chatwoot.webhooks = chatwoot.webhooks, earlier
        for webhook in webhooks:
            if ("/wallet/" in webhook.url) != (arrival.service == "wallet"):
                self._cloud.post("chatwoot", webhook)
            elif is_announced:
                self._cloud.post("chatwoot", webhook, self._binding(opt_out))
            else:
                self._injected["webhook lost"] += 1

    def _recent(self, random: Random, channel: str) -> Arrival | None:
        by_hand = self._evidence.restricted_by_hand
        recent = [
            a for a in self._evidence.arrivals[-1000:] if a.channel == channel and a.address not in by_hand
        ]
        return self._latest_to(random.choice(recent).address) if recent else None

    def _latest_to(self, address: str) -> Arrival | None:
        return next((a for a in reversed(self._evidence.arrivals) if a.address == address), None)

    def _opt_out(self, service: str, channel: str, address: str, how: str) -> OptOut:
        self._evidence.opt_outs.append(OptOut(service, channel, address, how))
        self._injected["opt-out"] += 1
        return self._evidence.opt_outs[-1]

    def _binding(self, opt_out: OptOut) -> Accepted:
        return lambda: opt_out.bind(self._sandbox.clock.now())
