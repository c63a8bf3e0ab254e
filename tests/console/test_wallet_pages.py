from urllib.parse import urlencode

import pytest


@pytest.fixture
def visitor(scene, operator):
    operator.submit(operator.get("/console/wallet"), "Open", wallet_key=scene.staged["wallet"])
    return operator


@pytest.fixture
def tenant(scene):
    return lambda method, path, body=None: scene.api(
        method, f"/wallet/v1{path}", body, key=scene.staged["wallet"]
    )


def test_a_ledger_says_when_at_what_score_and_why_its_lead_qualified(visitor, tenant):
    for content in tenant("GET", "/contents")["items"]:
        tenant(
            "PATCH", f"/contents/{content['id']}", {"points": 1, "penalty": 5, "consume_within_hours": None}
        )

    text = visitor.get("/console/wallet/lead?ref=lead-1").text()

    assert "2 points now" in text
    assert "with 55 points. They consumed a content." in text
    assert "None" not in visitor.get("/console/wallet/catalogue").text()


def test_a_lead_is_found_by_any_spelling_of_its_name_or_address(visitor, tenant):
    tenant(
        "PUT", "/leads/p-9", {"name": "JOÃO d'Ávila", "email": "jd@obra.example.com", "phone": "31987650009"}
    )

    for typed in ("avila joao", "João", "JD@obra", "(31) 98765-0009", "p-9"):
        assert visitor.get(f"/console/wallet?{urlencode({'q': typed})}").texts("tbody a") == ["JOÃO d'Ávila"]
    for typed in ("%", "[(\\", "ninguém"):
        assert "No leads here" in visitor.get(f"/console/wallet?{urlencode({'q': typed})}").text()


def test_a_publication_says_why_its_sends_did_not_go_and_the_stop_switch_is_not_the_wallets(
    scene, visitor, tenant
):
    tenant("PUT", "/leads/p-9", {"name": "Sem Endereço"})
    community = tenant("POST", "/communities", {"name": "Nova"})["id"]
    tenant("POST", f"/communities/{community}/members", {"identity_ref": "p-9"})
    content = tenant("GET", "/contents?status=published")["items"][0]["id"]
    tenant("POST", "/publications", {"content_id": content, "community_id": community, "channel": "email"})
    scene.api("POST", "/api/pause", {"subject": "all"})

    page = visitor.get(visitor.get("/console/wallet/publications").all("tbody a")[0].get("href"))

    assert page.texts("tbody tr") == ["The lead has no address on this channel 1"]
    assert "All sending is stopped" not in page.text()
