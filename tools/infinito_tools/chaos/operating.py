"""What the operator does: sets the caps, ignites, reviews drafts, erases, and resumes what has paused."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random

from infinito_tools.chaos.cloud import Accepted, Cloud
from infinito_tools.chaos.evidence import MAKE_INBOX, Evidence, OptOut
from infinito_tools.chaos.schedule import Size
from infinito_tools.demo.library import articles
from infinito_tools.sandbox.host import Sandbox
from infinito_tools.sandbox.stand_ins.base import Record

REJECTED_SHARE = 0.15
CLUSTER_DAYS = {1: (1, 2), 2: (2, 1), 3: (1, 1), 4: (1, 1), 5: (2, 3), 6: (3, 2)}  # e-mail, WhatsApp
LIFTED = 1_000_000
EDITIONS = 3  # of each article, so that a daily cadence does not exhaust the pool


class Operator:
    """The caps are a little under the demand, so that they bind."""

    def __init__(
        self,
        sandbox: Sandbox,
        cloud: Cloud,
        evidence: Evidence,
        injected: Counter[str],
        size: Size,
        someone_alone: Callable[[Random], Record | None],
    ) -> None:
        self._sandbox, self._cloud, self._evidence, self._size = sandbox, cloud, evidence, size
        self._injected, self._someone_alone = injected, someone_alone
        self._sender_paths: list[str] = []

    def set_up(self) -> None:
        sandbox, caps, people = self._sandbox, self._evidence.caps, self._size.people
        sandbox.pipedrive.budget.daily_tokens = 10**9
        caps["nurture", "email"] = people * 45 // 100
        self._evidence.control_share = self._size.control_share
        policy = {
            "calendar": {"release_until": "17:50"},
            "cadence": {
                "frequency": {"mensal": 1, "bimestral": 2, "semestral": 3},
                "reply_hold_days": 2,
                "channel_gap_days": 0,
            },
            "ignition": {"per_day": {"email": people, "whatsapp": people}},
            "email": {"daily_cap": caps["nurture", "email"]},
            "review": {"share": self._size.review_share},
            "control": {"share": self._size.control_share},
            "opt_out": {"legacy_requests_per_minute": 1000},
            "pipedrive": {"daily_tokens": 10**9, "requests_per_second": 100_000, "sweep_days": 1},
        }
        sandbox.api("PATCH", "/api/policy", policy)
        for edition in range(EDITIONS):
            for article in articles():
                sandbox.api("POST", "/api/content", article | {"url": f"{article['url']}-{edition}"})
        self._cap_senders("nurture", "/api/senders", {"whatsapp": people * 7 // 100})
        leads = self._size.wallet_leads
        self._cap_senders("wallet", "/wallet/v1/senders", {"email": leads * 2, "whatsapp": leads // 3})
        self._add_make_sender()

    def ignite(self) -> None:
        self._call("POST", "/api/ignition", {})

    def change_intervals(self, random: Random) -> None:
        """Starts a job that rebooks every lead, while they are being sent to."""
        self._call("PATCH", "/api/policy", {"cadence": {"frequency": {"semestral": random.randint(4, 5)}}})

    def switch_to_clusters(self, random: Random) -> None:
        days = {n: {"email": email, "whatsapp": whatsapp} for n, (email, whatsapp) in CLUSTER_DAYS.items()}
        cadence = {"mode": "clusters", "clusters": days, "channel_gap_days": self._size.channel_gap_days}
        self._call("PATCH", "/api/policy", {"cadence": cadence})
        self._evidence.is_in_clusters = True
        self._injected["switch to mode clusters"] += 1

    def erase(self, random: Random) -> None:
        if (person := self._someone_alone(random) or self._someone_alone(random)) is None:
            return

        def note_erasure() -> None:
            self._evidence.erased[person["id"]] = (person["email"], person["phone"])
            for channel, field in (("email", "email"), ("whatsapp", "phone")):
                erasure = OptOut("nurture", channel, person[field], "an erasure", is_owed_to_crm=False)
                erasure.bind(self._sandbox.clock.now())
                self._evidence.opt_outs.append(erasure)
            self._injected["erasure"] += 1

        self._call("DELETE", f"/api/leads/{person['id']}", accepted=note_erasure)

    def review_drafts(self, random: Random) -> None:
        """A draft may have been cancelled by the time that the decision arrives."""
        for row in self._sandbox.rows(
            "SELECT id::text FROM touches WHERE state = 'review' ORDER BY position"
        ):
            path = f"/api/touches/{row['id']}"
            if random.random() < REJECTED_SHARE:
                self._call(
                    "POST",
                    f"{path}/reject",
                    accepted=partial(self._evidence.rejections.add, row["id"]),
                    may_be_late=True,
                )
            else:
                self._evidence.approvals.setdefault(row["id"], self._sandbox.clock.now())
                self._call("POST", f"{path}/approve", may_be_late=True)
            self._injected["draft reviewed"] += 1

    def resume_everything(self) -> None:
        """Only what waits for an operator. A pause that a probe should end is left to the product."""
        sandbox = self._sandbox
        for inbox in sandbox.chatwoot.inboxes.values():
            inbox.connected = True
        if sandbox.rows("SELECT reason FROM pauses WHERE subject = 'email' AND probe_at IS NULL"):
            self._call("POST", "/api/resume", {"subject": "email"})
        for sender in sandbox.rows("SELECT id FROM senders WHERE paused_at IS NOT NULL"):
            self._call("POST", f"/api/senders/{sender['id']}/resume")
        for sender in sandbox.rows("SELECT id FROM senders WHERE NOT enabled", "wallet"):
            self._call("POST", f"/wallet/v1/senders/{sender['id']}/resume")

    def lift_caps(self) -> None:
        self._call("PATCH", "/api/policy", {"email": {"daily_cap": LIFTED}})
        for path in self._sender_paths:
            self._call("PATCH", path, {"daily_cap": 10_000})

    def pause_sending(self) -> None:
        self._call("POST", "/api/pause", {"subject": "all"})

    def _cap_senders(self, service: str, path: str, caps: dict[str, int]) -> None:
        for sender in self._sandbox.api("GET", path)["items"]:
            channel = sender.get("channel", "whatsapp")
            self._sandbox.api(
                "PATCH", f"{path}/{sender['id']}", {"daily_cap": caps[channel], "spacing_seconds": 0}
            )
            self._evidence.caps[service, "email" if channel == "email" else sender["name"]] = caps[channel]
            self._sender_paths.append(f"{path}/{sender['id']}")

    def _add_make_sender(self) -> None:
        sandbox, cap = self._sandbox, 3 + self._size.people // 200
        inbox_id = sandbox.chatwoot.add_inbox(MAKE_INBOX)
        sender = {"name": MAKE_INBOX, "transport": "make", "inbox_id": inbox_id, "daily_cap": cap}
        sender |= {"hook_url": sandbox.make.add_scenario(inbox_id), "spacing_seconds": 0, "warm_up": False}
        self._sender_paths.append(f"/api/senders/{sandbox.api('POST', '/api/senders', sender)['id']}")
        self._evidence.caps["nurture", MAKE_INBOX] = cap

    def _call(
        self,
        method: str,
        path: str,
        body: object = None,
        *,
        accepted: Accepted = lambda: None,
        may_be_late: bool = False,
    ) -> None:
        key = self._sandbox.operator_key if path.startswith("/api/") else self._sandbox.wallet_admin_key
        self._cloud.request(
            method, path, body, key=key, accepted=accepted, gives_up_on=(404, 409) * may_be_late
        )
