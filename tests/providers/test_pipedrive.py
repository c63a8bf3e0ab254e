import json
from datetime import date, timedelta
from zoneinfo import ZoneInfo

import pytest

from infinito.providers.errors import AccountFault, Gone, NoAnswer, NotNow, QuotaSpent, Refused
from infinito.providers.pipedrive import Page, Pipedrive, note_html, parse_webhook, person_condition
from infinito.providers.values import Unreadable
from infinito_tools.onboarding.pipedrive_account import PipedriveAccount
from infinito_tools.sandbox import stand_ins
from infinito_tools.sandbox.stand_ins import json_response, text_response
from infinito_tools.sandbox.stand_ins.pipedrive.defaults import CONSENT_FIELD, JUNK_LABEL, OWNER_ID

DAY = date(2027, 1, 18)
HOOK = "https://example.com/webhooks/pipedrive"
ROW = {
    "id": 7,
    "add_time": "2024-03-02T12:00:00Z",
    "won_deals_count": 1,
    "open_deals_count": 0,
    "lost_deals_count": 2,
}


@pytest.fixture
def service(clock):
    with stand_ins.Pipedrive(clock) as service:
        service.put_person(7, name="Marina Teles", organization="Teles Obras", consent=396, won=1, lost=2)
        yield service


@pytest.fixture
def spent():
    return []


@pytest.fixture
def account(service, spent):
    return PipedriveAccount(service.url, service.token, spend=spent.append)


@pytest.fixture
def crm(service, spent):
    return Pipedrive(service.url, service.token, spend=spent.append)


def answer_with(service, data, **more):
    service.fail(json_response({"success": True, "data": data, **more}), on="")


def book(crm, **fields):
    return crm.create_activity(type="nutricao_email", subject="Nutrição", person_id=7, due_date=DAY, **fields)


def throttled(error="request over limit", **headers):
    response = json_response({"success": False, "error": error}, 429)
    response.headers |= {name.replace("_", "-"): value for name, value in headers.items()}
    return response


def test_a_person_comes_with_counters_fields_and_labels(service, crm):
    service.put_person(7, junk=True, last_activity="2026-05-04")
    person = crm.person(7)
    assert (person.name, person.first_name, person.owner_id) == ("Marina Teles", "Marina", OWNER_ID)
    assert (person.won, person.open, person.lost) == (1, 0, 2)
    assert (person.custom_fields[CONSENT_FIELD], person.label_ids) == (396, (JUNK_LABEL,))
    assert crm.organization_name(person.org_id) == "Teles Obras"
    assert crm.activity(person.last_activity_id).done_at.date() == date(2026, 5, 4)


def test_addresses_come_primary_first_and_text_comes_storable(service, crm):
    emails = [{"value": ""}, {"value": "b@example.com"}, {"value": " a@example.com", "primary": True}]
    answer_with(service, ROW | {"emails": emails, "phones": None, "name": "Ma\x00ri\ud83dna"})
    person = crm.person(7)
    assert (person.emails, person.phones, person.name) == (("a@example.com", "b@example.com"), (), "Marina")


def test_a_deleted_record_is_gone_before_and_after_its_purge(service, crm):
    activity_id = book(crm).id
    service.edit_activity(activity_id, deleted=True)
    service.delete_person(7)
    assert [crm.person(7), crm.person(8), crm.activity(activity_id), crm.organization_name(9)] == [None] * 4
    with pytest.raises(Gone):
        crm.update_activity(activity_id, done=True)
    with pytest.raises(Gone):
        crm.set_person_fields(7, {CONSENT_FIELD: 397})


def test_a_wrong_url_does_not_read_as_everyone_deleted(service, crm):
    with pytest.raises(AccountFault):
        Pipedrive(f"{service.url}/deals", service.token).person(7)
    for page in (text_response("<h1>Not Found</h1>", 404), json_response({"message": "Not Found"}, 404)):
        service.fail(page, on="")
        with pytest.raises(AccountFault):
            crm.person(7)


@pytest.mark.parametrize("suffix", ["/", "/api", "/api/v2/", "/v1"])
def test_the_base_url_may_name_the_api(service, suffix):
    assert Pipedrive(service.url + suffix, service.token).person(7).id == 7


@pytest.mark.parametrize("data", [None, [], ROW | {"won_deals_count": None}, ROW | {"id": 8}])
def test_an_odd_answer_is_neither_a_deleted_person_nor_one_without_deals(service, crm, data):
    answer_with(service, data)
    with pytest.raises(NoAnswer):
        crm.person(7)


def test_one_odd_record_does_not_lose_its_page(service, crm):
    rows = [
        {"id": 1, "add_time": ROW["add_time"]},
        ROW | {"id": 2, "custom_fields": "396"},
        ROW | {"id": 3, "add_time": "0000-00-00"},
        ROW | {"id": 4, "is_deleted": True},
        None,
        ROW,
    ]
    answer_with(service, rows, additional_data={"next_cursor": "more"})
    page = crm.persons()
    assert ([person.id for person in page.items], page.unreadable, page.next_cursor) == (
        [7],
        (1, 2, 3),
        "more",
    )


def test_null_data_and_null_additional_data_are_an_empty_page(service, crm, account):
    service.null_for_empty_lists = True
    assert crm.activities(person_id=7, done=False) == Page(())
    assert account.webhooks() == []


@pytest.mark.parametrize(
    "body",
    [
        "",
        "<html>",
        "[]",
        "{}",
        '{"success": false}',
        '{"success": true, "data": {}}',
        '{"success": true, "data": [1]}',
    ],
)
def test_a_list_of_another_shape_is_not_taken_for_empty(service, crm, body):
    service.fail(text_response(body, 200), on="")
    with pytest.raises(NoAnswer):
        crm.activities(person_id=7)


def test_a_cursor_that_does_not_advance_cannot_loop_for_ever(service, crm):
    answer_with(service, [ROW], additional_data={"next_cursor": "same"})
    with pytest.raises(NoAnswer):
        crm.persons(cursor="same")


def test_pages_cover_the_base(service, crm):
    service.put_people({"id": id_} for id_ in range(1, 511))
    first = crm.persons()
    second = crm.persons(cursor=first.next_cursor)
    assert [person.id for person in first.items + second.items] == list(range(1, 511))
    assert second.next_cursor is None


def test_updated_since_takes_any_zone_and_fractions_of_a_second(service, crm, clock):
    clock.advance(hours=1)
    service.put_person(8)
    since = (clock.now() + timedelta(microseconds=5)).astimezone(ZoneInfo("America/Sao_Paulo"))
    assert [person.id for person in crm.persons(updated_since=since).items] == [8]


@pytest.mark.parametrize(("count", "costs"), [(0, []), (9, [1] * 9), (10, [10]), (103, [10, 1, 1, 1])])
def test_records_by_id_are_read_in_the_cheapest_way(service, crm, spent, count, costs):
    service.put_people({"id": id_} for id_ in range(2, 104))
    page = crm.persons_by_ids([*range(1, count + 1)] * 2)
    assert [person.id for person in page.items] == list(range(2, count + 1))
    assert spent == costs


def test_an_activity_is_created_for_its_person_and_completed(service, crm, clock):
    created = book(crm, owner_id=OWNER_ID, note=note_html("a <b> & c\nd"))
    assert (created.person_id, created.owner_id, created.due_date, created.done) == (7, OWNER_ID, DAY, False)
    assert created.note == "a &lt;b&gt; &amp; c<br>d"
    assert (
        crm.activities(person_id=7, done=False).items
        == crm.activities_by_ids([created.id]).items
        == (created,)
    )

    done = crm.update_activity(created.id, done=True)
    assert (done.done, done.done_at, done.note) == (True, clock.now(), created.note)
    assert crm.activities(person_id=7, done=False).items == ()


@pytest.mark.parametrize(("due_time", "day"), [(None, 18), ("01:00", 17), ("12:00:00", 18)])
def test_an_activity_with_a_time_is_due_on_its_owners_day(service, crm, due_time, day):
    activity_id = service.add_activity(7, "email", DAY, due_time=due_time)
    assert crm.activity(activity_id).due_day(ZoneInfo("America/Sao_Paulo")) == date(2027, 1, day)


def test_a_create_whose_answer_is_lost_is_not_repeated(service, crm):
    service.fail("lost_reply")
    with pytest.raises(NoAnswer):
        book(crm)
    assert len(service.activities(7)) == 1


def test_a_field_is_written_and_cleared(crm):
    crm.set_person_fields(7, {CONSENT_FIELD: 395})
    assert crm.person(7).custom_fields[CONSENT_FIELD] == 395
    crm.set_person_fields(7, {CONSENT_FIELD: None})
    assert crm.person(7).custom_fields.get(CONSENT_FIELD) is None


def test_an_opt_out_that_pipedrive_did_not_keep_is_not_reported_as_written(service, crm):
    answer_with(service, ROW | {"custom_fields": {CONSENT_FIELD: 396}})
    with pytest.raises(NoAnswer):
        crm.set_person_fields(7, {CONSENT_FIELD: 397})


def test_a_read_only_client_lets_no_write_out(service):
    crm = PipedriveAccount(service.url, service.token, read_only=True)
    for write in (
        lambda: book(crm),
        lambda: crm.set_person_fields(7, {CONSENT_FIELD: 397}),
        lambda: crm.create_filter("Frio", []),
        lambda: crm.delete_webhook(1),
    ):
        with pytest.raises(Refused, match="read-only"):
            write()
    assert service.requests == []
    assert crm.person(7).id == 7


def test_the_budget_can_stop_a_request(service):
    def refuse(tokens):
        raise NotNow("over budget")

    with pytest.raises(NotNow):
        Pipedrive(service.url, service.token, spend=refuse).person(7)
    assert service.requests == []


def test_a_burst_is_told_from_a_spent_day(service, crm, account):
    service.fail("throttle", on="")
    with pytest.raises(NotNow) as burst:
        crm.person(7)
    assert burst.value.retry_after == 2

    service.budget.daily_tokens = 5
    with pytest.raises(QuotaSpent):
        account.persons()
    assert (account.daily_tokens.limit, account.daily_tokens.remaining) == (5, 0)


@pytest.mark.parametrize(
    ("fault", "meaning"),
    [
        (throttled(), NotNow),
        (throttled("Daily request budget exceeded"), QuotaSpent),
        (throttled(x_daily_ratelimit_token_remaining="4"), QuotaSpent),
        (throttled(x_daily_requests_left="0"), QuotaSpent),
        (json_response({"success": False}, 401), AccountFault),
        (json_response({"success": False}, 402), AccountFault),
        (text_response("<html>Cloudflare</html>", 403), AccountFault),
        (json_response({"success": False}, 403), Refused),
        (json_response({"success": False, "error": "Marina", "code": "Marina"}, 400), Refused),
        ("error", NoAnswer),
    ],
)
def test_what_each_error_means_and_that_none_is_retried_or_quoted(service, crm, fault, meaning):
    service.fail(fault)
    with pytest.raises(meaning) as failure:
        book(crm)
    assert (type(failure.value), len(service.requests)) == (meaning, 1)
    assert "Marina" not in str(failure.value)


def test_an_account_can_be_set_up_at_the_announced_cost(service, crm, account, spent):
    assert crm.me().id in [user.id for user in crm.users() if user.active]

    field = crm.create_person_field("Cluster", "enum", ["Frio"])
    (hot,) = crm.add_field_options(field.key, ["Quente"])
    assert list(crm.person_field(field.key).options.values()) == ["Frio", "Quente"]
    assert field.key in [each.key for each in crm.person_fields() if each.is_custom]
    assert crm.person_field("0" * 40) is None

    assert account.create_activity_type("Reativação", "bubble") in account.activity_types()

    field_id = crm.person_field_ids()[field.key]
    crm.set_person_fields(7, {field.key: hot})
    unset = crm.create_filter("Sem grupo", [person_condition(field_id, "IS NULL")])
    assert crm.persons(filter_id=unset.id).items == ()
    saved = crm.create_filter("Quentes", [person_condition(field_id, "=", hot)])
    assert [person.id for person in crm.persons(filter_id=saved.id).items] == [7]
    assert saved in crm.filters()

    hook = account.create_webhook("infinito", HOOK, entity="person", user="infinito", password="s3cr3t")
    assert (account.webhooks(), hook.url, hook.version, hook.active) == ([hook], HOOK, "2.0", True)
    account.delete_webhook(hook.id)
    assert account.webhooks() == []

    assert spent == [exchange.tokens for exchange in service.requests]


def test_a_version_1_list_is_read_to_its_end(service, crm):
    more = {"pagination": {"more_items_in_collection": True, "next_start": 1}}
    answer_with(service, [{"id": 1, "key": "first"}], additional_data=more)
    assert {"first", CONSENT_FIELD} <= crm.person_field_ids().keys()
    assert service.requests[-1].query["start"] == "1"


def test_a_change_of_consent_is_decoded(service):
    service.subscribe(HOOK)
    service.put_person(7, consent=397)
    event = parse_webhook(service.take_webhooks()[0].body)
    assert (event.action, event.entity, event.entity_id, event.person_id) == ("change", "person", 7, 7)
    assert (event.custom_fields[CONSENT_FIELD], CONSENT_FIELD in event.changed_fields) == (397, True)


def test_a_merge_names_both_people_and_keeps_the_removed_ones_consent(service):
    service.put_person(8, consent=397, won=1)
    service.subscribe(HOOK)
    service.merge(8, 7)
    deal, removed, survivor = (parse_webhook(hook.body) for hook in service.take_webhooks())
    assert (deal.entity, deal.person_id, deal.previous_person_id) == ("deal", 7, 8)
    assert (removed.action, removed.person_id, removed.merged_to_id) == ("delete", 8, 7)
    assert removed.custom_fields[CONSENT_FIELD] == 397
    assert (survivor.person_id, survivor.merged_from_id) == (7, 8)


def test_a_deleted_activity_is_told_by_its_last_state(service, clock):
    activity_id = service.add_activity(7, "email", DAY)
    service.subscribe(HOOK)
    service.edit_activity(activity_id, deleted=True)
    event = parse_webhook(service.take_webhooks()[0].body)
    assert (event.action, event.entity_id, event.person_id) == ("delete", activity_id, 7)
    assert (event.activity_type, event.due_date, event.done) == ("nutricao_email", DAY, False)


def test_each_kind_of_custom_field_is_unwrapped():
    fields = {"a": {"type": "set", "values": [{"id": 51}]}, "b": {"type": "varchar", "value": "x"}, "c": None}
    meta = {"id": "e-1", "action": "create", "entity": "person", "entity_id": "7"}
    event = parse_webhook(json.dumps({"meta": meta, "data": {"custom_fields": fields}, "previous": None}))
    assert event.custom_fields == {"a": [51], "b": "x", "c": None}


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[]",
        json.dumps({"meta": {"v": 1, "id": 7, "action": "updated", "object": "person"}, "current": {}}),
        json.dumps({"meta": {"id": "e-1", "action": "change", "entity": "person", "entity_id": "9" * 30}}),
    ],
)
def test_anything_but_a_version_2_event_is_unreadable(body):
    with pytest.raises(Unreadable):
        parse_webhook(body)
