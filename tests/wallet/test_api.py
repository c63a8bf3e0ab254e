from pathlib import Path
from uuid import uuid4

from infinito_tools import contracts
from infinito_tools.sandbox.loopback import Request

DOCS = Path(__file__).parents[2] / "docs"


def everything(world):
    tables = world.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1")
    return [world.sql(f"SELECT t::text FROM {table['tablename']} t ORDER BY 1") for table in tables]


def test_the_committed_contracts_are_current():
    stale = [name for name, text in contracts.files().items() if (DOCS / name).read_text() != text]

    assert not stale, "run: make contracts"


def test_bad_input_gets_a_problem_that_names_the_cause_and_changes_nothing(world, tenant):
    content, community = tenant.content(), tenant.community("ana")
    tenant.set_state(tenant.lead("aluna"), "student")
    published = tenant.earn("ana", 1)
    tenant.publish(published, community, "external")
    new = {"type": "aula", "title": "T", "points": 1, "external_ref": "live-7"}
    report = {"identity_ref": "ana", "content_id": content, "type": "read"}
    send = {"identity_ref": "ana", "content_id": content, "channel": "email"}
    publication = {"content_id": published, "community_id": community, "channel": "email"}
    draft = tenant.content(status="draft")

    def sending(**terms):
        return "POST /deliveries", {**send, "content_id": tenant.content(**terms)}

    cases = [
        ("PUT /leads/ana/state", {"state": "frozen"}, 422, "state"),
        ("PUT /leads/ana/state", {"state": "qualified"}, 422, "state"),
        ("PUT /leads/nobody/state", {"state": "student"}, 404, "identity_ref"),
        ("PUT /leads/ana", {"name": "Ana", "CPF": "529.982.247-25"}, 422, "cpf"),
        ("PUT /leads/529.982.247-25", {"name": "Ana"}, 422, "CPF"),
        ("PUT /leads/crm%253A7", {"name": "Ana"}, 422, "identity_ref"),
        ("PUT /leads/a%3Fb", {"name": "Ana"}, 422, "identity_ref"),
        ("PUT /leads/ana%40example.org", {"name": "Ana"}, 422, "identity_ref"),
        ("PUT /leads/ana", {"name": " "}, 422, "name"),
        ("POST /contents", {**new, "valid_until": "20270301"}, 422, "valid_until: must be a time"),
        ("POST /contents", {**new, "send_from": 20270301}, 422, "send_from: must be a time"),
        ("PUT /leads/ana", {"name": "Ana\r\nBcc: x"}, 422, "name"),
        ("PUT /leads/ana", {"name": "A\x00"}, 422, "name"),
        ("PUT /leads/ana", {"name": "Ana", "email": "ana@"}, 422, "email"),
        ("PUT /leads/ana", {"name": "Ana", "phone": "98765-0001"}, 422, "phone"),
        ("PUT /leads/ana", {"name": "A" * 300_000}, 413, "larger"),
        ("PUT /leads/ana", None, 422, "body"),
        ("PUT /leads/ana", ["Ana"], 422, "body"),
        ("POST /contents", {**new, "points": -1}, 422, "points"),
        ("POST /contents", {**new, "points": 10**12}, 422, "points"),
        ("POST /contents", {**new, "points": True}, 422, "points"),
        ("POST /contents", {**new, "penalty": -1}, 422, "penalty"),
        ("POST /contents", {**new, "status": "live"}, 422, "status"),
        ("POST /contents", {**new, "object_key": "a.pdf"}, 422, "exactly one of object_key and external_ref"),
        ("POST /contents", {**new, "external_ref": None}, 422, "exactly one of object_key and external_ref"),
        ("POST /contents", {**new, "valid_until": "2027-01-01T00:00:00"}, 422, "valid_until"),
        (f"PATCH /contents/{content}", {"object_key": "a.pdf"}, 422, "exactly one"),
        (f"PATCH /contents/{content}", {"points": None}, 422, "points"),
        (f"PATCH /contents/{content}", {"pionts": 5}, 422, "pionts"),
        ("PATCH /contents/7", {}, 422, "content_id"),
        ("PATCH /tenant", {"qualification_threshold": 0}, 422, "qualification_threshold"),
        ("PATCH /tenant", {"storage_base_url": "javascript:alert(1)"}, 422, "storage_base_url"),
        ("POST /consumptions", {**report, "type": "not_consumed"}, 422, "type"),
        ("POST /consumptions", report, 409, "never sent"),
        ("POST /deliveries", {**send, "identity_ref": "aluna"}, 409, "student"),
        ("POST /deliveries", {**send, "channel": "sms"}, 422, "channel"),
        ("POST /deliveries", {**send, "channel": "whatsapp"}, 409, "no sender"),
        ("POST /deliveries", {**send, "content_id": str(uuid4())}, 404, "content"),
        (*sending(status="draft"), 409, "not published"),
        (*sending(valid_until="2027-01-04T08:00:00-03:00"), 409, "valid_until"),
        (*sending(send_from="2027-01-04T08:00:01-03:00"), 409, "window"),
        (*sending(external_ref=None, object_key="a.pdf"), 409, "storage_base_url"),
        (f"POST /communities/{tenant.community()}/invites", {"identity_ref": "aluna"}, 409, "student"),
        ("POST /publications", {**publication, "content_id": draft}, 409, "not published"),
        ("POST /publications", publication, 409, "channel external"),
        ("POST /publications?dry_run=true", {**publication, "content_id": content}, 422, "dry_run"),
        ("GET /leads?state=hot", None, 422, "state"),
        ("GET /leads?stat=student", None, 422, "stat"),
        ("GET /leads?cursor=1%27", None, 422, "cursor"),
        ("GET /leads?limit=501", None, 422, "limit"),
        ("GET /leads/ana/context?limit=-1", None, 422, "limit"),
        ("GET /nowhere", None, 404, "route"),
    ]
    before = everything(world)

    for route, body, status, cause in cases:
        answered, detail = tenant.refusal(*route.split(), body)
        assert (answered, cause in detail) == (status, True), (route, detail)

    assert everything(world) == before


def test_a_lead_as_people_type_it_is_stored_clean_and_repeating_it_is_harmless(world, tenant):
    typed = {"name": " João D'Ávila ", "email": "João <JOAO@Example.org>", "phone": "0xx31 8765-0002"}
    lead = tenant.call("PUT", "/leads/crm%3A7", typed)
    tenant.earn("crm:7", 100)
    before = everything(world)

    again = tenant.call("PUT", "/leads/crm:7", typed)

    assert (lead["name"], lead["email"], lead["phone"]) == (
        "João D'Ávila",
        "joao@example.org",
        "+5531987650002",
    )
    assert (again["state"], everything(world)) == ("qualified", before)
    assert tenant.call("PUT", "/leads/crm:7", {**typed, "email": "", "phone": 31987650002})["email"] is None


def test_a_time_is_taken_with_an_offset_that_postgres_would_refuse(tenant):
    content = tenant.content(valid_until="2028-01-01T23:00:00+23:00")

    assert tenant.get(f"/contents/{content}")["valid_until"] == "2028-01-01T00:00:00Z"
    assert tenant.items("/leads?qualified_since=2027-01-01T00:00:00-16:00") == []


def test_the_catalogue_keeps_every_field_and_filters_by_them(tenant):
    community = tenant.community()
    fields = {
        "type": "e-book",
        "title": "Guia'; DROP TABLE contents; --",
        "points": 3,
        "status": "archived",
        "object_key": "guia.pdf",
        "external_ref": None,
        "description": "100% prático",
        "summary": "Resumo",
        "tags": ["obras, custos", "bdi"],
        "community_ids": [community],
        "valid_until": "2028-01-01T00:00:00Z",
        "send_from": "2027-02-01T00:00:00Z",
        "send_until": "2027-03-01T00:00:00Z",
        "target_course_id": "mba-1",
        "consume_within_hours": 72,
        "penalty": 2,
    }
    content = tenant.post("/contents", **fields)["id"]
    tenant.content()
    tenant.patch(f"/contents/{content}", points=4)

    assert tenant.get(f"/contents/{content}").items() >= (fields | {"points": 4}).items()
    filters = ("type=e-book", "status=archived", "tag=obras,%20custos", "target_course_id=mba-1")
    for query in (*filters, f"community_id={community}"):
        assert [item["id"] for item in tenant.items(f"/contents?{query}")] == [content]


def test_every_list_is_paged_without_gaps_or_repeats_while_it_grows(world):
    tenant = world.tenant(threshold=1)
    community = tenant.community()

    def grow(ref):
        tenant.publish(tenant.earn(tenant.lead(ref), 1), tenant.community(), "external")
        tenant.earn("a", 0)
        tenant.post(f"/communities/{community}/members", identity_ref=ref)
        tenant.post("/keys", name=ref, scope="connector")

    for ref in "abc":
        grow(ref)
    lists = ["leads", "contents", "communities", "deliveries", "sends", "publications", "facts", "keys"]
    for number, path in enumerate([*lists, "leads/a/ledger", f"communities/{community}/invites"]):
        whole, page = tenant.items(f"/{path}"), tenant.get(f"/{path}?limit=2")
        paged = page["items"]
        grow(f"new-{number}")
        while page["next_cursor"]:
            page = tenant.get(f"/{path}?limit=2&cursor={page['next_cursor']}")
            paged += page["items"]
        assert len(whole) > 2
        assert [{**item, "invites": None} for item in paged] == [
            {**item, "invites": None} for item in whole
        ], path


def test_a_bad_query_parameter_is_named_as_it_was_typed(tenant):
    problem = tenant.request("GET", "/leads?limit=0").json()

    assert [error["field"] for error in problem["errors"]] == ["limit"]


def test_json_that_is_labelled_as_a_form_is_refused_without_being_quoted(world, tenant):
    headers = {"authorization": f"Bearer {tenant.key}", "content-type": "application/x-www-form-urlencoded"}
    answer = world.http(Request("PUT", "/wallet/v1/leads/ana", headers, b'{"name": "Ana Quixabeira"}'))

    assert (answer.status, answer.json()["detail"]) == (415, "Send the body as application/json.")
