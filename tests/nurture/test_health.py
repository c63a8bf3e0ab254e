"""One rule says whether it is working, and every figure agrees with the list of its people."""

import csv
from dataclasses import replace
from datetime import datetime
from typing import get_args

import pytest

from infinito.nurture.operating.lead_list import LeadState
from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.health import FAULTS, Flow, Vitals, causes_of, health_of, judged_day
from infinito.nurture.rules.pauses import Pause
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import lead_lists
from infinito.sending.channels import Channel
from tests.console.visitor import Visitor

NOW = datetime.fromisoformat("2027-01-04T12:00:00-03:00")
POLICY = Policy.model_validate({"pipedrive": {"consent": {"key": "a" * 40}}, "messages": {"company": "Acme"}})
WELL = Vitals(now=NOW, last_heartbeat=NOW, active_content=9)
SILENT, SENDING = Flow(due=23, ripe=23), Flow(sent=1, sent_since=True)


def paused(subject, reason):
    return {"pauses": [Pause(subject=subject, reason=reason, since=NOW)]}


@pytest.mark.parametrize(
    ("vitals", "health", "faults"),
    [
        ({}, "ok", []),
        ({"drafts_in_review": 3, "unknown_touches": 1}, "ok", []),
        ({"flows": {Channel.EMAIL: SILENT}}, "down", ["silent"]),
        ({"flows": {Channel.EMAIL: SILENT, Channel.WHATSAPP: SENDING}}, "attention", ["silent"]),
        ({"flows": {Channel.EMAIL: SILENT}} | paused("email", Reason.PAUSED_BY_OPERATOR), "attention", []),
        (
            {"flows": {Channel.EMAIL: SILENT}} | paused("whatsapp", Reason.PAUSED_BY_OPERATOR),
            "down",
            ["silent"],
        ),
        ({"flows": {Channel.EMAIL: replace(SENDING, due=57, late=57)}}, "attention", ["late"]),
        ({"flows": {Channel.EMAIL: replace(SENDING, due=2, put_off=2)}}, "attention", ["put_off"]),
        ({"crm_writes_failing": 2, "crm_write_error": "403"}, "attention", ["crm_writes_failing"]),
        ({"audit_breaches": 1}, "attention", ["audit_breaches"]),
        ({"opt_outs_not_in_crm": 1}, "attention", ["opt_outs_not_in_crm"]),
        ({"stopped_senders": 1}, "attention", ["stopped_senders"]),
        (paused("all", Reason.RESTORED), "down", ["paused"]),
        (
            {"last_heartbeat": NOW.replace(hour=11), "audit_breaches": 1},
            "down",
            ["no_heartbeat", "audit_breaches"],
        ),
    ],
)
def test_the_worst_cause_decides(vitals, health, faults):
    causes = causes_of(replace(WELL, **vitals), POLICY)
    assert (health_of(causes), [cause.code for cause in causes if cause.level in FAULTS]) == (health, faults)


def test_shadow_mode_excuses_silence_and_lateness():
    policy = POLICY.model_copy(update={"rollout": POLICY.rollout.model_copy(update={"shadow": True})})
    vitals = replace(WELL, flows={Channel.EMAIL: replace(SILENT, late=23)}, opt_outs_not_in_crm=1)
    assert [cause.code for cause in causes_of(vitals, policy)] == ["shadow_mode"]


def test_a_day_is_judged_three_hours_after_it_opens_and_until_the_next_is():
    moments = ("08T10:59", "08T11:00", "08T23:00", "10T12:00", "11T08:30")
    calendar = calendar_of(POLICY.calendar)
    judged = [judged_day(calendar, datetime.fromisoformat(f"2027-01-{at}-03:00")).day for at in moments]
    assert judged == [7, 8, 8, 8, 8]


def status(world):
    return world.api("GET", "/api/status")


def listed(world, query):
    found = world.api("GET", f"/api/leads?{query}")
    assert found["total"] == len(found["items"]) and not found["ignored"]
    return sorted(lead["person_id"] for lead in found["items"])


def test_throttling_is_an_outage_to_the_page_the_api_and_the_alarm_at_any_hour(world):
    world.crowd(3)
    assert status(world)["health"] == "ok"
    world.ses.fail("throttle", 1000)
    world.work("2027-01-04", ticks=1)
    for day, hour in (("2027-01-04", "22:00"), ("2027-01-05", "08:05")):
        world.at(day, hour)
        world.ticks()
        assert (status(world)["health"], world.metric("SilentDay")) == ("down", 1)
    assert world.metric("Faults") > 0
    page = Visitor(world, world.operator_key).page
    assert page.text(".heading .badge") == "Not sending"
    assert "No e-mail is going out. Due: 3." in page.text("#causes") and "Nothing needs" not in page.text()

    world.ses.recover()
    world.work("2027-01-05")
    assert (status(world)["health"], world.metric("Faults"), len(world.messages)) == ("ok", 0, 3)


def agreed(world):
    """E-mail's sent and due, once Today, its chart, its lists and Results are seen to agree on them."""
    figures, operator = status(world)["email"], Visitor(world, world.operator_key)
    today = operator.page
    for link in today.all("#email a, details.more a"):
        total = operator.get(link.get("href")).text("#total b") or "0"
        assert total.split()[0] == link.text, link.get("href")
    in_chart = today.texts('details.more a[href*="state=due"]')
    assert in_chart == [str(figures["due"])] * bool(figures["due"])
    assert world.api("GET", "/api/results?days=1")["total"]["sent"] == figures["sent"]
    assert (today.text(".heading .badge") == "Nothing more is due today") == (not figures["due"])
    return figures["sent"], figures["due"]


def test_figures_agree_with_drafts_in_review_and_a_send_settled_as_failed(world):
    world.start(world.person(1), world.person(2), world.person(3, won=3))
    world.policy(review={"clusters": [world.lead(3)["cluster"]]})
    world.ses.fail("error", 1)
    world.work("2027-01-04")
    assert agreed(world) == (2, 1)
    (unknown,) = world.api("GET", "/api/touches?state=unknown")["items"]
    world.api("POST", f"/api/touches/{unknown['touch']['id']}/settle", {"outcome": "failed"})
    assert agreed(world) == (1, 1)


def test_a_touch_is_due_again_once_its_hold_has_ended(world):
    world.crowd(2)
    world.api("POST", "/api/leads/1/hold", {"until": "2027-01-06"})
    assert (agreed(world), listed(world, "state=held")) == ((0, 1), [1])
    world.work("2027-01-04")
    world.at("2027-01-06", "07:50")
    world.ticks()
    assert (agreed(world), listed(world, "state=held"), listed(world, "state=due")) == ((0, 1), [], [1])


def test_each_state_lists_its_people(world):
    assert set(get_args(LeadState)) == set(lead_lists.STATES)
    twin = world.person(7, email=world.email(4))
    world.start(*map(world.person, range(1, 7)), twin, ignition={"per_day": {"email": 5}})
    world.work("2027-01-04")
    world.ses.report("bounce", world.email(1))
    world.ses.report("complaint", world.email(2))
    world.api("POST", "/api/leads/3/opt-out", {"channel": "email"})
    world.api("POST", "/api/leads/4/replies", {"text": "Quero um orçamento"})
    world.api("POST", "/api/pause")
    world.at("2027-01-20", "09:00")
    expected = {
        "state=bounced": [1],
        "state=bounced&since=2027-01-04": [1],
        "state=bounced&since=2027-01-05": [],
        "state=complained": [2],
        "state=opted_out": [2, 3],
        "state=opted_out&channel=whatsapp": [],
        "state=replied": [4],
        "state=held": [4, 7],
        "state=sent&until=2027-01-04": [1, 2, 3, 4, 5],
        "state=late": [6],
        "state=due&q=lead6": [6],
        "state=due&owner=987654": [],
        "state=waiting": [],
    }
    assert {query: listed(world, query) for query in expected} == expected
    for state in lead_lists.STATES:
        listed(world, f"state={state}")


def test_a_list_pages_ranks_exports_and_names_what_it_ignored(world):
    names = ["Adriana Souza", "Ana Souza Lima", "Ana Souza", "=Zé"]
    emails = ["mariana@example.com", "b@example.com", "c@example.com", "ana@example.com"]
    world.start(*(world.person(n + 1, name=names[n], email=emails[n], won=n % 2) for n in range(4)))

    def found(query):
        answer = world.api("GET", f"/api/leads?{query}")
        return [lead["person_id"] for lead in answer["items"]], answer["total"], answer["ignored"]

    assert found("q=ana+souza") == ([3, 2, 1], 3, [])
    assert found("q=ana+souza&limit=1&offset=1") == ([2], 3, [])
    assert found("q=ANA@example.com&limit=1")[0] == [4]
    assert found("offset=9&replied=true&since=2027-01-01") == ([], 4, ["since", "replied"])
    assert listed(world, f"cluster={world.lead(2)['cluster']}") == [2, 4]
    for wrong in ("state=answered", "cluster=x", "offset=-1", "state=sent&since=0001-01-01"):
        assert world.request("GET", f"/api/leads?{wrong}", key=world.operator_key).status == 422

    operator = Visitor(world, world.operator_key)
    assert "were ignored: replied" in operator.get("/console/leads?replied=true").text()
    refused = operator.get("/console/leads?state=answered")
    assert (refused.status, refused.all("tbody")) == (422, [])
    assert "State : must be one of the choices" in refused.alert

    exported = world.request("GET", "/api/leads/export?q=zé", key=world.operator_key).text
    assert [row[:2] for row in csv.reader(exported.splitlines())][1:] == [["4", "'=Zé"]]
    assert world.api("GET", "/api/changes")["items"][0]["detail"] == {"count": 1}
    assert world.request("GET", "/api/leads/export?replied=true", key=world.operator_key).status == 422
    download = operator.submit(operator.get("/console/leads?q=souza"), "Export CSV")
    assert len(download.response.text.splitlines()) == 4


def test_a_job_that_failed_is_a_fault_until_it_is_started_again(world):
    world.start()

    def codes_after(change):
        world.rows(f"UPDATE jobs SET {change}")
        return [cause["code"] for cause in world.api("GET", "/api/status")["causes"]]

    assert "failed_jobs" not in codes_after("state = 'failed', error = 'Cancelled by an operator.'")
    assert "failed_jobs" in codes_after("error = 'Stopped after 5 failures in a row'")
    world.ignite(dry_run=True)
    assert "failed_jobs" in codes_after("crashes = 0")
    world.ignite()
    assert "failed_jobs" not in codes_after("crashes = 0")
