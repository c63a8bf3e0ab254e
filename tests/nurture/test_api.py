import json
import re
from pathlib import Path
from uuid import uuid4

import pytest

from infinito.nurture.rules.policy import Policy
from infinito_tools import contracts

DOCS = Path(__file__).parents[2] / "docs"


def problem(answer, status):
    headers = {name.lower(): value for name, value in answer.headers.items()}
    assert (answer.status, headers["content-type"]) == (status, "application/problem+json")
    return answer.json()["detail"]


def test_the_policy_is_merged_versioned_and_can_be_reverted(world):
    first = world.api("GET", "/api/policy")["version"]
    patch = json.dumps({"ignition": {"per_day": {"email": 50}}}).encode()
    headers = {"content-type": "application/merge-patch+json"}
    changed = world.request(
        "PATCH", "/api/policy", body=patch, headers=headers, key=world.operator_key
    ).json()
    assert (changed["version"], changed["ignition"]["per_day"]) == (first + 1, {"email": 50, "whatsapp": 8})

    stale = world.request(
        "PATCH", f"/api/policy?version={first}", {"email": {"daily_cap": 1}}, key=world.operator_key
    )
    assert "version" in problem(stale, 409)
    latest = world.api("GET", "/api/policy/history")["items"][0]
    assert latest["changes"] == [{"field": "ignition.per_day.email", "before": 24, "after": 50}]

    assert world.api("POST", f"/api/policy/history/{first}/revert")["ignition"]["per_day"]["email"] == 24
    assert world.api("PATCH", "/api/policy", world.api("GET", "/api/policy"))["changes"] == []
    assert world.api("GET", "/api/changes")["items"][0]["action"] == "policy.change"


@pytest.mark.parametrize(
    ("patch", "field"),
    [
        ({"cadence": {"mode": "weekly"}}, "cadence.mode"),
        ({"ignition": {"per_day": {"email": -1}}}, "ignition.per_day.email"),
        ({"email": {"daily_cap": True}}, "email.daily_cap"),
        ({"whatsapp": {"warm_up": [5, False]}}, "whatsapp.warm_up"),
        ({"ignition": {"per_dia": 3}}, "ignition.per_dia"),
        ({"calendar": {"time_zone": "Marte/Olimpo"}}, "calendar.time_zone"),
        ([1], "body"),
    ],
)
def test_an_invalid_policy_is_refused_by_field_and_changes_nothing(world, patch, field):
    before = world.api("GET", "/api/policy")

    assert field in problem(world.request("PATCH", "/api/policy", patch, key=world.operator_key), 422)
    assert world.api("GET", "/api/policy") == before


def test_bad_requests_get_a_problem_that_names_the_cause(world):
    def ask(method, target, document=None, **options):
        return world.request(method, target, document, key=world.operator_key, **options)

    as_json = {"content-type": "application/json"}
    assert "JSON" in problem(ask("POST", "/api/ignition", body=b"{", headers=as_json), 400)
    assert "filter_id" in problem(ask("POST", "/api/ignition", {"filter_id": "todos"}), 422)
    assert "dryrun" in problem(ask("POST", "/api/ignition", {"dryrun": True}), 422)
    assert "larger" in problem(ask("PATCH", "/api/policy", {"x": "y" * 300_000}), 413)
    assert "person_id" in problem(ask("GET", f"/api/leads/{10**30}"), 422)
    assert "lead" in problem(ask("DELETE", "/api/leads/7"), 404)
    assert "touch" in problem(ask("POST", f"/api/touches/{uuid4()}/settle", {"outcome": "sent"}), 404)
    assert "outcome" in problem(ask("POST", f"/api/touches/{uuid4()}/settle", {"outcome": "maybe"}), 422)
    assert world.api("GET", "/api/jobs")["items"] == []


def test_the_callback_closes_only_the_touch_that_owns_the_activity(world):
    world.start(world.person(1), world.person(2))
    activity_id = world.activities()[0]["id"]
    body = {"activity_id": activity_id, "person_id": 1, "canal": "email"}

    assert problem(world.request("POST", "/nutricao-cadencia?secret=wrong", body), 401)
    assert problem(world.request("POST", "/nutricao-cadencia", body, key=world.operator_key), 401)
    assert "activity_id" in problem(world.callback(1), 404)
    assert "activity_id" in problem(world.callback("{{43.idatividade}}"), 422)
    assert "person_id" in problem(world.callback(activity_id, 2), 422)
    assert "canal" in problem(world.callback(activity_id, 1, "whatsapp"), 422)
    assert world.states(1) == world.states(2) == [("scheduled", "first_touch")]

    assert world.request("POST", "/webhook/nutricao-cadencia", body, key=world.callback_secret).ok
    assert [world.states(n)[0][0] for n in (1, 2)] == ["skipped", "scheduled"]


def test_keys_are_stored_hashed_and_the_last_operator_cannot_be_revoked(world):
    issued = world.api("POST", "/api/keys", {"name": "Helena", "role": "viewer"})
    assert issued["key"] not in str(world.rows("TABLE api_keys"))
    assert world.request("GET", "/api/status", key=issued["key"]).ok
    assert problem(world.request("POST", "/api/pause", key=issued["key"]), 403)
    assert problem(world.request("GET", "/api/status", key=world.callback_secret), 401)

    keys = world.api("DELETE", f"/api/keys/{issued['id']}")["items"]
    assert problem(world.request("GET", "/api/status", key=issued["key"]), 401)
    operator = next(key for key in keys if key["role"] == "operator")
    assert "last" in problem(
        world.request("DELETE", f"/api/keys/{operator['id']}", key=world.operator_key), 409
    )


@pytest.mark.parametrize("query", ["joao", "Sá JOÃO", "Joao@Example.com", "(11) 8760-0002", "2"])
def test_a_lead_is_found_by_name_address_or_id(world, query):
    world.start(world.person(1), world.person(2, "both", name="João de Sá", email="joao@example.com"))

    assert [lead["person_id"] for lead in world.api("GET", f"/api/leads?q={query}")["items"]] == [2]


def test_the_committed_openapi_file_is_current():
    stale = [name for name, text in contracts.files().items() if (DOCS / name).read_text() != text]

    assert not stale, "run: make contracts"


@pytest.mark.parametrize("service", ["nurture", "wallet"])
def test_every_reference_in_an_openapi_file_resolves(service):
    text = (DOCS / "openapi" / f"{service}.json").read_text()
    components = json.loads(text)["components"]
    known = {f"#/components/{kind}/{name}" for kind in components for name in components[kind]}

    assert set(re.findall(r'"\$ref": "(.*)"', text)) - known == set()


def test_the_manual_names_every_setting():
    manual = (DOCS / "settings.md").read_text()
    settings = [f"{name}.{field}" for name, section in Policy() for field in type(section).model_fields]

    assert [setting for setting in settings if f"`{setting}" not in manual] == []


@pytest.mark.parametrize(
    ("method", "target", "body"),
    [
        ("POST", "/api/ignition?dry_run=true", {}),
        ("PATCH", "/api/policy?dryrun=true", {"email": {"daily_cap": 7}}),
        ("DELETE", "/api/leads/1?dry_run=true", None),
    ],
)
def test_a_misplaced_dry_run_is_refused_and_not_carried_out(world, method, target, body):
    before = world.api("GET", "/api/changes")

    detail = problem(world.request(method, target, body, key=world.operator_key), 422)

    assert "run: is not a query parameter" in detail
    assert world.api("GET", "/api/changes") == before


def test_json_that_is_labelled_as_a_form_is_told_its_type(world):
    form = {"content-type": "application/x-www-form-urlencoded"}
    answer = world.request("POST", "/api/ignition", body=b"{}", headers=form, key=world.operator_key)

    assert "application/json" in problem(answer, 415)
