import re
from datetime import timedelta
from uuid import uuid4

import psycopg2

from functions.manifest import WALLET
from infinito_tools.sandbox.stand_ins.ses import ses_error

PERSON = {"name": "Zuleica Quixabeira", "email": "zuleica.quixabeira@example.org", "phone": "+5531987654321"}
PLANTED = re.compile("zuleica|quixabeira|87654321|529.?982", re.IGNORECASE)


def tables_holding(world, pattern):
    tables = [
        row["tablename"] for row in world.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    ]
    return [table for table in tables if pattern.search(str(world.sql(f"SELECT t::text FROM {table} t")))]


def test_personal_data_lives_in_one_table_is_exported_and_is_erased(world, tenant):
    world.whatsapp_sender()
    ref = tenant.lead("person-1", **PERSON)
    content = tenant.content(100)
    tenant.publish(content, tenant.community(ref))
    tenant.deliver(ref, content, "whatsapp")
    world.settle()
    tenant.consume(ref, content)
    world.chatwoot.reply(PERSON["phone"], "sair")
    world.settle()
    tenant.deliver(ref, tenant.content(), "email")
    assert tables_holding(world, PLANTED) == ["contacts"]

    export = tenant.get(f"/leads/{ref}/export")
    tenant.call("DELETE", f"/leads/{ref}")
    world.settle()

    assert export.pop("lead").items() >= PERSON.items()
    held = {"ledger": 1, "deliveries": 1, "sends": 3, "invites": 1, "facts": 1, "suppressions": 1}
    assert {part: len(entries) for part, entries in export.items()} == held
    assert tables_holding(world, PLANTED) == tables_holding(world, re.compile(ref)) == []
    assert len(world.ses.sent) == 1
    assert tenant.refusal("GET", f"/leads/{ref}/context")[0] == 404


def test_planted_personal_data_reaches_no_log_event_queue_or_error(open_sandbox):
    sandbox = open_sandbox(functions=WALLET)
    tenant = {"id": uuid4(), "name": "Escola", "qualification_threshold": 1}
    key = sandbox.api("POST", "/wallet/v1/tenants", tenant)["api_key"]

    def call(method, path, **body):
        return sandbox.request(method, f"/wallet/v1{path}", body, key=key)

    def deliver(channel):
        content = call(
            "POST", "/contents", type="t", title="T", points=1, status="published", external_ref="r"
        )
        assert call(
            "POST", "/deliveries", identity_ref="p", content_id=content.json()["id"], channel=channel
        ).ok
        return content.json()["id"]

    call("PUT", "/leads/p", **PERSON)
    call("POST", "/consumptions", identity_ref="p", content_id=deliver("email"), type="read")
    sandbox.ses.fail(ses_error("MessageRejected", f"Bad address {PERSON['email']}"))
    deliver("email")
    sandbox.chatwoot.fail("lost_reply")
    deliver("whatsapp")
    sandbox.chatwoot.reply(PERSON["phone"], "Aqui é a Zuleica")
    sandbox.ses.report("bounce", PERSON["email"])
    sandbox.queues.send("wallet_ses_events", f"not an event, from {PERSON['email']}")
    sandbox.advance(timedelta(minutes=5))
    # Postgres quotes the whole row when it breaks a constraint.
    connection = psycopg2.connect(**sandbox.database_options("wallet"))
    with connection:
        connection.cursor().execute("ALTER TABLE contacts ADD CHECK (false) NOT VALID")
    connection.close()
    refusals = [
        call("PUT", "/leads/p", **PERSON, cpf="529.982.247-25"),
        call("PUT", "/leads/p", **PERSON | {"email": "zuleica@", "phone": "87654321"}),
        call("PUT", "/leads/zuleica@example.org", **PERSON),
        call("PUT", "/leads/p", **PERSON),
    ]

    recording = sandbox.recording
    assert [refusal.status for refusal in refusals] == [422, 422, 422, 500]
    assert (len(sandbox.facts), len(sandbox.messages)) == (1, 2)
    assert {line.function for line in recording.logs} >= {"wallet_api", "wallet_send", "wallet_feedback"}
    published = [aws_call for aws_call in recording.aws_calls if aws_call.service in ("sqs", "events")]
    sends = sandbox.api("GET", "/wallet/v1/sends", key=key)
    assert not PLANTED.findall(
        str([recording.logs, published, sends, [refusal.text for refusal in refusals]])
    )
    recording.errors.clear()
