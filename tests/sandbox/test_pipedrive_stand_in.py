import json

import pytest
import requests

from infinito_tools.sandbox.stand_ins import Pipedrive
from infinito_tools.sandbox.stand_ins.pipedrive.defaults import CONSENT_FIELD, JUNK_LABEL

ACTIVITY = {"subject": "Oi", "type": "nutricao_email", "participants": [{"person_id": 1, "primary": True}]}


@pytest.fixture
def crm(pipedrive_stand_in):
    pipedrive_stand_in.put_person(1, name="Ana Lima", consent=396, won=1, open=1, last_activity="2026-03-02")
    return pipedrive_stand_in


@pytest.fixture
def call(crm):
    with requests.Session() as session:
        session.headers["x-api-token"] = crm.token
        yield lambda method, path, body=None: session.request(method, f"{crm.url}/api/{path}", json=body)


def ids(response):
    return [record["id"] for record in response.json()["data"]]


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("POST", "v2/activities", ACTIVITY, 200),
        ("POST", "v2/activities", {**ACTIVITY, "person_id": 1}, 400),
        ("POST", "v2/activities", {**ACTIVITY, "done": 1}, 400),
        ("POST", "v2/activities", {**ACTIVITY, "type": "fax"}, 400),
        ("POST", "v2/activities", {**ACTIVITY, "due_time": "9:00"}, 400),
        ("POST", "v2/activities", {**ACTIVITY, "owner_id": "77"}, 400),
        ("PATCH", "v2/persons/1", {"custom_fields": {CONSENT_FIELD: 395}}, 200),
        ("PATCH", "v2/persons/1", {CONSENT_FIELD: 395}, 400),
        ("PATCH", "v2/persons/1", {"custom_fields": {CONSENT_FIELD: "395"}}, 400),
        ("PUT", "v2/persons/1", {}, 405),
        ("GET", "v2/persons?limit=501", None, 400),
        ("GET", "v2/persons?updated_since=2027-01-01T00:00:00.5Z", None, 400),
        ("GET", "v2/persons/1?include_fields=last_activity_date", None, 400),
        ("GET", "v2/activities?type=call", None, 400),
        ("GET", "v2/persons/2", None, 404),
        ("GET", "v1/persons/1/activities", None, 404),
    ],
)
def test_it_refuses_what_pipedrive_refuses(call, method, path, body, status):
    assert call(method, path, body).status_code == status


def test_a_token_in_the_url_is_no_token(crm):
    assert requests.get(f"{crm.url}/api/v1/users/me?api_token={crm.token}").status_code == 401


def test_counters_come_only_when_asked_for(call):
    assert "won_deals_count" not in call("GET", "v2/persons/1").json()["data"]
    assert call("GET", "v2/persons/1?include_fields=won_deals_count").json()["data"]["won_deals_count"] == 1


@pytest.mark.parametrize("order", ["", "&sort_by=update_time", "&sort_by=add_time&sort_direction=desc"])
def test_cursors_visit_each_changed_person_once(crm, call, clock, order):
    crm.put_people({"id": id_} for id_ in range(2, 20))
    clock.advance(hours=1)
    crm.put_people({"id": id_, "name": "Outro"} for id_ in (9, 3, 17, 4, 12))
    path, seen, cursor = f"v2/persons?limit=2&updated_since=2027-01-04T12:00:00Z{order}", [], ""
    while cursor is not None:
        page = call("GET", f"{path}&cursor={cursor}" if cursor else path)
        seen += ids(page)
        cursor = page.json()["additional_data"]["next_cursor"]
    assert sorted(seen) == [3, 4, 9, 12, 17]


def test_a_filter_is_evaluated_and_overrides_ids(crm, call):
    crm.put_people([{"id": 2, "won": 2}, {"id": 3, "won": 2, "junk": True}])
    conditions = [("won_deals_count", ">=", "2"), ("label_ids", "not_contains", JUNK_LABEL)]
    assert ids(call("GET", f"v2/persons?ids=1&filter_id={crm.add_filter('Recorrentes', conditions)}")) == [2]


def test_winning_a_deal_fires_a_deal_webhook_and_leaves_the_person_untouched(crm, call, clock):
    crm.subscribe("https://example.com/hook", "secret")
    clock.advance(days=1)
    crm.put_person(1, won=2, open=0)
    (event,) = [webhook.json for webhook in crm.take_webhooks()]
    assert (event["meta"]["entity"], event["data"]["person_id"]) == ("deal", 1)
    assert event["previous"]["status"] == "open"
    assert ids(call("GET", "v2/persons?updated_since=2027-01-05T00:00:00Z")) == []


def test_last_activity_is_one_activity_edited_in_place(crm, clock):
    clock.advance(days=1)
    crm.put_person(1, last_activity="2020-05-06")
    (activity,) = crm.activities(1)
    assert (activity["due_date"], activity["update_time"]) == ("2020-05-06", "2027-01-05T11:00:00Z")
    assert crm.person(1)["last_activity"] == "2020-05-06"


def test_a_merge_loses_the_opt_out_of_the_removed_person_and_says_who_survived(crm, call):
    crm.put_person(2, consent=397, email="ana@example.org")
    crm.subscribe("https://example.com/hook", entity="person")
    crm.merge(2, 1)
    removed, survivor = (webhook.json for webhook in crm.take_webhooks())
    assert (removed["data"], removed["meta"]["merged_to_id"]) == (None, "1")
    assert removed["previous"]["custom_fields"][CONSENT_FIELD] == {"type": "enum", "id": 397}
    assert survivor["meta"]["merged_from_id"] == "2"
    assert (crm.person(1)["consent"], crm.person(1)["email"]) == (396, "ana@example.org")
    assert call("GET", "v2/persons/2").json()["data"]["is_deleted"] is True
    assert ids(call("GET", "v2/persons")) == [1]


def test_a_spent_budget_refuses_everything_until_the_next_day(crm, call, clock):
    crm.budget.daily_tokens = 11
    assert call("GET", "v2/persons").headers["x-daily-ratelimit-token-remaining"] == "1"
    assert [call("GET", path).status_code for path in ("v2/persons", "v2/persons/1")] == [429, 429]
    clock.advance(days=1)
    assert call("GET", "v2/persons/1").status_code == 200
    assert crm.tokens_spent == 11


def test_the_burst_limit_holds_for_two_seconds_once_switched_on(crm, call, clock):
    crm.budget.burst_limit = 2
    assert [call("GET", "v2/persons/1").status_code for _ in range(3)] == [200, 200, 429]
    clock.advance(seconds=2)
    assert call("GET", "v2/persons/1").status_code == 200


def test_faults_hit_writes_and_only_a_lost_reply_does_the_work(crm, call):
    for fault in ("throttle", "error", "lost_reply"):
        crm.fail(fault)
    assert call("GET", "v2/persons/1").status_code == 200
    assert [call("POST", "v2/activities", ACTIVITY).status_code for _ in range(2)] == [429, 500]
    assert crm.person(1)["activities"] == []
    with pytest.raises(requests.ConnectionError):
        call("POST", "v2/activities", ACTIVITY)
    assert [activity["channel"] for activity in crm.person(1)["activities"]] == ["email"]


def test_its_state_survives_json(crm, clock):
    crm.add_activity(1, "whatsapp", "2027-02-01")
    copy = Pipedrive(clock)
    copy.load(json.loads(json.dumps(crm.dump())))
    assert copy.person(1) == crm.person(1)
