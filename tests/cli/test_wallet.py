from uuid import UUID

import pytest


@pytest.fixture
def tenant(wallet, infinito):
    """Calls the API as a tenant that the command registered."""
    infinito.environment |= {"INFINITO_URL": wallet.url, "INFINITO_WALLET_ADMIN_KEY": wallet.wallet_admin_key}
    key = infinito(f"wallet tenants add Escola --id {UUID(int=7)} --threshold 10").stdout.strip()
    infinito.environment["INFINITO_WALLET_KEY"] = key
    return lambda method, path, body: wallet.api(method, f"/wallet/v1{path}", body, key=key)


def test_a_lead_is_followed_from_a_publication_to_its_fact(wallet, tenant, infinito):
    lead = {"identity_ref": "crm:ana"}
    tenant("PUT", "/leads/crm:ana", {"name": "Ana", "email": "ana@example.com"})
    item = {"type": "aula", "title": "Aula 1", "points": 10, "status": "published"}
    content = {
        "content_id": tenant("POST", "/contents", item | {"external_ref": "https://example.com/1"})["id"]
    }
    community = tenant("POST", "/communities", {"name": "Turma"})["id"]
    tenant("POST", f"/communities/{community}/members", lead)
    tenant("POST", "/publications", content | {"community_id": community, "channel": "email"})
    tenant("POST", "/consumptions", lead | content | {"type": "read"})

    assert "qualified 1" in infinito.text("wallet")
    assert "crm:ana Ana qualified 10" in infinito.text("wallet leads --state qualified")
    assert "consumption Aula 1 10 10" in infinito.text("wallet ledger crm:ana")
    assert "Aula 1 aula published 10" in infinito.text("wallet contents")
    assert f"{community} Turma" in infinito.text("wallet communities")
    assert "Aula 1 Turma email 1 1 sent, 1 consumed" in infinito.text("wallet publications")
    assert "crm:ana email" in infinito.text("wallet sends --state sent")
    assert "crm:ana 10" in infinito.text("wallet facts")

    wallet.rows("UPDATE leads SET score = 3", "wallet")
    assert "crm:ana 3 10" in infinito.text("wallet audit", exits=1)
    assert "Recomputation done" in infinito.text("wallet recompute")
    assert infinito.json("wallet audit") == {"checked": 1, "breaches": []}

    infinito("wallet suppress email ANA@example.com")
    assert infinito.json("wallet export crm:ana")["suppressions"][0]["reason"] == "unsubscribed"
    infinito("wallet erase crm:ana --yes")
    infinito("wallet ledger crm:ana", exits=4)


def test_senders_and_keys_are_managed_each_with_its_own_key(wallet, tenant, infinito):
    inbox = wallet.chatwoot.add_inbox("Turma", "bridge")
    infinito(f"wallet senders add Turma --inbox {inbox} --no-warm-up")
    assert "Today 0 of 9" in infinito.text("wallet senders edit turma --daily-cap 9")
    infinito("wallet senders pause Turma")
    assert f"Turma whatsapp {inbox} 0 of 9 paused" in infinito.text("wallet senders")
    assert infinito.json("wallet senders resume Turma")["enabled"]

    old = infinito("wallet tenants issue-key escola Painel").stdout.strip()
    new = infinito("wallet keys rotate Painel").stdout.strip()
    infinito("wallet funnel --key", old, exits=3)
    infinito("wallet funnel --key", new)
    infinito("wallet keys revoke Painel")
    infinito("wallet funnel --key", new, exits=3)
    assert [key["scope"] for key in infinito.json("wallet keys admin")["items"]] == ["admin"]

    infinito.environment["INFINITO_WALLET_KEY"] = None
    assert "INFINITO_WALLET_KEY" in infinito("wallet funnel", exits=2).stderr
    assert "Escola 10" in infinito.text("wallet tenants")


def test_a_tenants_voice_is_changed_and_returned_to_its_default(tenant, infinito):
    assert "from_name Bia" in infinito.text("wallet voice --from-name Bia --reply-to bia@example.com")
    voice = infinito.json("wallet voice --from-name ''")
    assert (voice["from_name"], voice["reply_to"]) == (None, "bia@example.com")


def test_a_doubt_is_listed_and_decided(wallet, tenant, infinito):
    wallet.rows(
        """
        INSERT INTO suppressions (address_hash, reason, source, suppressed_at, conversation_id)
        VALUES ('a', 'doubtful', 'reply', now(), 71), ('b', 'doubtful', 'reply', now(), 72)
        """,
        "wallet",
    )
    assert "71 suppressed" in infinito.text("wallet doubts")
    infinito("wallet doubts lift 1")
    infinito("wallet doubts confirm 2")
    infinito("wallet doubts lift 3", exits=4)
    assert "No reply is in doubt" in infinito.text("wallet doubts")


def test_a_senders_inbox_must_exist_and_can_be_corrected(wallet, tenant, infinito):
    wrong, right = (wallet.chatwoot.add_inbox(name, "bridge") for name in ("Outra", "Turma"))
    assert "is not an inbox" in infinito.text("wallet senders add Turma --inbox 98765", exits=2)
    infinito(f"wallet senders add Turma --inbox {wrong}")
    assert "is not an inbox" in infinito.text("wallet senders edit Turma --inbox 98765", exits=2)
    infinito(f"wallet senders edit Turma --inbox {right}")

    added, other, *_others, email = infinito.json("wallet senders")["items"]
    assert added["inbox_id"] == right
    assert "Another sender" in infinito.text(f"wallet senders edit {other['id']} --inbox {right}", exits=2)
    assert "only for a WhatsApp" in infinito.text(
        f"wallet senders edit {email['id']} --inbox {wrong}", exits=2
    )
