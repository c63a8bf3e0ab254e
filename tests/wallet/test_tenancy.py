import re

import psycopg2
import pytest

from infinito_tools.contracts import wallet_openapi
from tests.wallet.world import Caller

OPERATIONS = [
    (method.upper(), path, operation)
    for path, operations in wallet_openapi()["paths"].items()
    for method, operation in operations.items()
]
SERVICE_TABLES = {"tenants", "senders", "suppressions", "installation", "jobs"}


def stocked(world):
    """A tenant with one of everything, all marked as secret."""
    tenant = world.tenant(threshold=10, name="secret")
    refs = [tenant.lead(f"secret-{number}") for number in range(2)]
    content, community = tenant.content(title="secret"), tenant.community(*refs)
    publication = tenant.publish(content, community, "external")
    tenant.consume(refs[0], content)
    return tenant, {
        "identity_ref": refs[0],
        "tenant_id": tenant.id,
        "content_id": content,
        "community_id": community,
        "publication_id": publication["id"],
        "send_id": tenant.items("/sends")[0]["id"],
        "key_id": tenant.items("/keys")[0]["id"],
        "job_id": tenant.post("/recomputations")["job_id"],
        "sender_id": world.sender()["id"],
        "doubt_id": "424242",
    }


def body_for(operation, ids):
    """A valid body that names the given ids wherever it can."""
    if "requestBody" not in operation:
        return None
    lead, content = {"identity_ref": ids["identity_ref"]}, {"content_id": ids["content_id"]}
    address = {"channel": "email", "address": "ana@example.org"}
    new_content = {"type": "t", "title": "t", "points": 1, "external_ref": "r"}
    reference = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
    return {
        "NewDelivery": {**lead, **content, "channel": "external"},
        "NewConsumption": {**lead, **content, "type": "read"},
        "NewPublication": {**content, "community_id": ids["community_id"], "channel": "external"},
        "NewContent": {**new_content, "community_ids": [ids["community_id"]]},
        "LeadSearch": {"text": "secret"},
        "NewInvite": lead,
        "NewMember": lead,
        "DryRun": {"points": {ids["content_id"]: 5}},
        "StateChange": {"state": "inactive"},
        "Settlement": {"outcome": "sent"},
        "LeadDetails": {"name": "Intrusa"},
        "NewCommunity": {"name": "n"},
        "NewKey": {"name": "n", "scope": "manage"},
        "NewTenant": {"id": ids["tenant_id"], "name": "n", "qualification_threshold": 1},
        "NewSender": {"name": "n", "inbox_id": 9},
        "AddressOnChannel": address,
        "Lifting": {**address, "because": "b"},
    }.get(reference.rpartition("/")[2], {})


def rows_of(world, tenant):
    tables = world.sql("SELECT table_name FROM information_schema.columns WHERE column_name = 'tenant_id'")
    query = "SELECT t::text FROM {} t WHERE tenant_id = %(id)s ORDER BY 1"
    return [tenant.get("/tenant"), *(world.sql(query.format(t["table_name"]), id=tenant.id) for t in tables)]


def test_every_route_hides_another_tenants_data_and_leaves_it_alone(world):
    owner, ids = stocked(world)
    stranger, before = world.tenant(), rows_of(world, owner)
    # Recording a lead under the same identity_ref makes the stranger's own, so it comes last.
    for method, path, operation in sorted(OPERATIONS, key=lambda o: o[2]["operationId"] == "save_lead"):
        target, body = path.format(**ids), body_for(operation, ids)
        response = stranger.request(method, target, body)
        if operation["x-scope"] == "admin":
            assert response.status == 403, (method, path)
        elif operation["operationId"] == "save_lead":
            assert (response.json()["score"], response.json()["email"]) == (0, None)
        elif any(id_ in f"{target} {body}" for id_ in ids.values()):
            assert response.status == 404, (method, path)
        else:
            assert response.ok, (method, path)
            assert not re.search("|".join(["secret", *ids.values()]), response.text), (method, path)
            for name in {parameter["name"] for parameter in operation.get("parameters", [])} & set(ids):
                assert stranger.items(f"{target}?{name}={ids[name]}") == [], (path, name)

    assert len(OPERATIONS) > 50
    assert rows_of(world, owner) == before


def test_the_owner_finds_what_the_stranger_did_not(world):
    owner, ids = stocked(world)
    last_the_lead_then_the_key = sorted(OPERATIONS, key=lambda o: (o[0] == "DELETE", o[1]))
    for method, path, operation in sorted(last_the_lead_then_the_key, key=lambda o: "{key_id}" in o[1]):
        if operation["x-scope"] != "admin" and operation["operationId"] != "revoke_key":
            status = owner.request(method, path.format(**ids), body_for(operation, ids)).status
            assert status in (200, 201, 202, 409), (method, path)


@pytest.mark.parametrize(
    ("scope", "routes"),
    [
        ("report_consumption", ["/consumptions"]),
        ("read_context", ["/leads/{identity_ref}/context"]),
        ("connector", ["/leads/{identity_ref}/crm"]),
    ],
)
def test_a_narrow_key_opens_only_its_route(world, scope, routes):
    owner, ids = stocked(world)
    caller = Caller(world, owner.post("/keys", name="narrow", scope=scope)["api_key"])

    statuses = {
        (method, path): caller.request(method, path.format(**ids), body_for(operation, ids)).status
        for method, path, operation in OPERATIONS
    }

    assert [path for (_, path), status in statuses.items() if status == 200] == routes
    assert set(statuses.values()) == {200, 403}


def test_no_route_is_open_without_a_key_and_the_admin_key_opens_no_tenants(world):
    _, ids = stocked(world)
    for method, path, operation in OPERATIONS:
        request = (method, path.format(**ids), body_for(operation, ids))
        assert Caller(world, "wallet_unknown").refusal(*request)[0] == 401
        assert operation["x-scope"] == "admin" or world.admin.refusal(*request)[0] == 403


def test_a_connector_gets_the_bitrix_ids_and_nothing_personal(world, tenant):
    tenant.lead("ana", bitrix_contact_id=41, bitrix_deal_id="D-7")
    connector = Caller(world, tenant.post("/keys", name="crm", scope="connector")["api_key"])

    assert connector.get("/leads/ana/crm") == {
        "identity_ref": "ana",
        "bitrix_contact_id": "41",
        "bitrix_deal_id": "D-7",
    }


def test_a_rotated_key_works_for_its_overlap_and_a_revoked_one_stops_at_once(world, tenant):
    new = tenant.post(f"/keys/{tenant.items('/keys')[0]['id']}/rotate", overlap_hours=1)
    successor = Caller(world, new["api_key"])
    assert tenant.get("/tenant") == successor.get("/tenant")

    world.clock.advance(hours=1)
    successor.call("DELETE", f"/keys/{new['id']}")

    assert tenant.refusal("GET", "/tenant")[0] == successor.refusal("GET", "/tenant")[0] == 401
    again = world.admin.post(f"/tenants/{tenant.id}/keys", name="again", scope="manage")
    assert Caller(world, again["api_key"]).get("/tenant")["id"] == tenant.id


def test_no_tenant_mints_an_admin_key_and_the_last_one_can_only_be_rotated(world, tenant):
    key = world.admin.items("/admin-keys")[0]["id"]

    assert tenant.refusal("POST", "/keys", {"name": "n", "scope": "admin"})[0] == 422
    assert world.admin.refusal("DELETE", f"/admin-keys/{key}")[0] == 409
    assert Caller(world, world.admin.call("POST", f"/admin-keys/{key}/rotate")["api_key"]).items("/tenants")
    assert world.admin.refusal("GET", "/tenants")[0] == 401


def test_the_database_refuses_a_link_between_tenants(world):
    (ours, _), (_, theirs) = stocked(world), stocked(world)
    their_lead = world.sql("SELECT max(id) FROM leads")[0]["max"]
    for statement in (
        "UPDATE deliveries SET content_id = %(content_id)s",
        "UPDATE deliveries SET publication_id = %(publication_id)s",
        "UPDATE sends SET lead_id = %(lead)s",
        "UPDATE invites SET community_id = %(community_id)s",
        "UPDATE publications SET content_id = %(content_id)s",
        "UPDATE facts SET lead_id = %(lead)s",
    ):
        with pytest.raises(psycopg2.errors.ForeignKeyViolation):
            world.sql(f"{statement} WHERE tenant_id = %(ours)s", ours=ours.id, lead=their_lead, **theirs)


def test_every_business_table_has_a_tenant_and_every_link_between_two_includes_it(world):
    without_tenant = world.sql(
        """SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename !~ 'yoyo'
        EXCEPT SELECT table_name FROM information_schema.columns WHERE column_name = 'tenant_id'"""
    )
    links = world.sql(
        """SELECT confrelid::regclass::text AS target, pg_get_constraintdef(oid)
        FROM pg_constraint WHERE contype = 'f'"""
    )

    assert {row["tablename"] for row in without_tenant} == SERVICE_TABLES
    loose = {link["target"] for link in links if "KEY (tenant_id, " not in link["pg_get_constraintdef"]}
    assert loose == {"tenants", "senders"}
