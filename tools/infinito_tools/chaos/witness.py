"""Gathers the evidence: each message as it arrives, and the state of everything at the end."""

import json
import re
import threading
from collections import Counter
from datetime import datetime
from html import unescape
from pathlib import Path

from infinito.nurture.clicks import tokens
from infinito_tools.chaos.evidence import Activity, Arrival, Evidence, Person
from infinito_tools.chaos.traps import CLAIMED_AT_HEADER, THAWED_HEADER
from infinito_tools.sandbox.account import read_secret
from infinito_tools.sandbox.host import Sandbox
from infinito_tools.sandbox.loopback import Request
from infinito_tools.sandbox.stand_ins import Message
from infinito_tools.sandbox.stand_ins.base import Record
from infinito_tools.sandbox.stand_ins.pipedrive import defaults

REFUSALS = {394: {"whatsapp"}, 395: {"email"}, 397: {"email", "whatsapp"}}
OWNERS_DOMAIN = "@vendas.example.com"
LONG_AGO = "2020-01-06"
_LINK = re.compile(r"https://(?:blog|escola)\.example\.com/[\w-]+")
_SHORT_LINK = re.compile(r"http://\S+/c/([\w-]+)")
_MARKER = re.compile(r"\[infinito:([\w-]+)\]")
_CHANNELS = {key: channel for channel, key in defaults.ACTIVITY_TYPES.items()}
_ANSWERS = {429: "provider throttled", 500: "provider failed", None: "provider acted and did not answer"}

_TOUCHES = """
    SELECT t.id::text, person_id, channel, state, reason, due_date, activity_id, claimed_on, phone,
        t.address_hash,
        (SELECT name FROM senders WHERE id = coalesce(t.sender_id, leads.sender_id) AND channel = 'whatsapp')
            AS sender,
        t.id IN (SELECT touch_id FROM timeline WHERE event = 'unknown') AS was_unknown
    FROM touches t JOIN leads USING (person_id)
"""
_TIMELINE = "SELECT person_id, touch_id::text, event, reason, channel FROM timeline ORDER BY id"
_HELD_OUT = """
    SELECT key, min(since) AS since FROM experiment_members JOIN experiment_units u ON u.id = unit_id
    WHERE arm = 'control' GROUP BY key
"""
_TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
_SENDS = """
    SELECT s.id::text, identity_ref AS lead, external_ref AS link, s.state, reason, phone
    FROM sends s JOIN leads l ON l.id = s.lead_id JOIN contacts USING (lead_id)
    JOIN contents c ON c.id = s.content_id
"""
_WALLET_LEADS = """
    SELECT identity_ref AS lead, state, score, qualified_at IS NOT NULL AS has_qualified,
        qualification_threshold AS threshold
    FROM leads JOIN tenants ON tenants.id = tenant_id
"""
_LEDGER = """
    SELECT identity_ref AS lead, external_ref AS link, is_consumption, entry.points
    FROM deliveries d JOIN leads l ON l.id = d.lead_id JOIN contents c ON c.id = d.content_id,
        LATERAL (VALUES (consumed_position, true, c.points), (expired_position, false, -penalty_applied))
            entry (position, is_consumption, points)
    WHERE position IS NOT NULL ORDER BY position
"""


class Witness:
    def __init__(self, sandbox: Sandbox, evidence: Evidence, injected: Counter[str]) -> None:
        self._sandbox, self._evidence, self._injected = sandbox, evidence, injected
        self._signing_key = read_secret(sandbox.resources["nurture"].secrets["signing"])["key"]
        self._serving = threading.local()
        self._given_to_make: dict[tuple[str, str], Request] = {}
        sandbox.ses.before_request = sandbox.chatwoot.before_request = self._note_request
        sandbox.make.before_request = self._note_scenario_run
        sandbox.pipedrive.before_request = self._note_create_on_thaw
        sandbox.ses.on_sent = sandbox.chatwoot.on_sent = self._note_arrival

    def count_provider_faults(self) -> None:
        for stand_in in self._sandbox.outside.by_name.values():
            with stand_in.lock:
                self._injected.update(_ANSWERS[e.status] for e in stand_in.requests if e.status in _ANSWERS)
                stand_in.requests.clear()

    def close(self, postgres_log: Path) -> None:
        sandbox, evidence = self._sandbox, self._evidence
        records = sandbox.pipedrive.account.tables["person"].rows.values()
        evidence.people = [self._person(record) for record in records if not record["is_deleted"]]
        evidence.activities = [
            Activity(a["id"], a["person_id"], _CHANNELS[a["type"]], a["done"], _marker(a["note"]))
            for a in sandbox.pipedrive.activities()
            if a["type"] in _CHANNELS
        ]
        evidence.facts = [fact["detail"] for fact in sandbox.facts]
        reports = re.findall(r"ERROR:  deadlock detected(.*?)HINT:", postgres_log.read_text(), re.DOTALL)
        evidence.deadlocks = [" ".join(report.split()) for report in reports]
        evidence.touches = [*sandbox.rows(_TOUCHES)]
        evidence.enrolments = [*sandbox.rows("SELECT person_id, channel, reason FROM enrolments")]
        evidence.timeline = [*sandbox.rows(_TIMELINE)]
        evidence.tables_with_erased = self._find(
            [a for addresses in evidence.erased.values() for a in addresses]
        )
        evidence.pipedrive_tokens = sum(sandbox.pipedrive.budget.by_operation.values())
        evidence.stored_replies = [*sandbox.rows("SELECT person_id, channel, text FROM replies")]
        evidence.task_notes = [
            (a["person_id"], unescape(a["note"] or ""))
            for a in sandbox.pipedrive.activities()
            if a["type"] == "task"
        ]
        evidence.arms = [row["arm"] for row in sandbox.rows("SELECT arm FROM experiment_units")]
        evidence.held_out_since = {row["key"]: row["since"] for row in sandbox.rows(_HELD_OUT)}
        evidence.sends = [*sandbox.rows(_SENDS, "wallet")]
        evidence.wallet_leads = [*sandbox.rows(_WALLET_LEADS, "wallet")]
        evidence.ledger = [*sandbox.rows(_LEDGER, "wallet")]

    def _find(self, addresses: list[str]) -> list[tuple[str, str]]:
        """Search every column of every table."""
        search = """
            SELECT DISTINCT address FROM "{}" t, unnest(%(all)s::text[]) address
            WHERE strpos(t::text, address) > 0
        """
        tables = [row["tablename"] for row in self._sandbox.rows(_TABLES)]
        return [
            (table, row["address"])
            for table in tables
            for row in self._sandbox.rows(search.format(table), all=addresses)
        ]

    def _person(self, record: Record) -> Person:
        person = self._sandbox.pipedrive.person(record["id"])
        addresses = {"email": person["email"], "whatsapp": person["phone"]}
        refuses = frozenset(REFUSALS.get(person["consent"], ()))
        has_no_cluster = record["add_time"].startswith(LONG_AGO) and not person["won"]
        return Person(record["id"], addresses, refuses, person["junk"], has_no_cluster)

    def _destination(self, short_link: re.Match[str]) -> str:
        token = tokens.verify(self._signing_key, short_link[1])
        return self._sandbox.buckets.objects["links"][token.link_key].decode() if token else short_link[0]

    def _note_request(self, request: Request) -> None:
        self._serving.request = request

    def _note_scenario_run(self, request: Request) -> None:
        person = json.loads(request.json["messages"])
        self._given_to_make[person["phone"], person["messages"][0]] = request

    def _note_create_on_thaw(self, request: Request) -> None:
        is_late_create = request.method == "POST" and request.headers.get(THAWED_HEADER) == "1"
        if is_late_create and (marker := _marker(request.json.get("note"))):
            self._evidence.markers_created_on_thaw.append(marker)

    def _note_arrival(self, message: Message) -> None:
        tags, text = message.tags, message.text or ""
        if message.to.endswith(OWNERS_DOMAIN):
            return
        if send_id := tags.get("touch_id") or tags.get("send_id") or tags.get("correlation_id"):
            request = self._serving.request
        else:
            request = self._given_to_make[message.to, text]
            send_id = f"activity {request.json['idatividade']}"
        link = _LINK.search(_SHORT_LINK.sub(self._destination, text))
        self._evidence.arrivals.append(
            Arrival(
                service="wallet" if "send_id" in tags or message.sender.startswith("Wallet") else "nurture",
                channel=message.channel,
                address=message.to,
                sender="email" if message.channel == "email" else message.sender,
                send_id=send_id,
                claimed_at=datetime.fromisoformat(request.headers[CLAIMED_AT_HEADER]),
                link=link[0] if link else None,
                unsubscribe_url=message.headers.get("List-Unsubscribe", "").split(",")[0].strip("<>") or None,
            )
        )


def _marker(note: str | None) -> str | None:
    found = _MARKER.search(note or "")
    return found[1] if found else None
