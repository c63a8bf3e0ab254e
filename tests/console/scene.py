"""A small installation with something to show on every page."""

from datetime import timedelta

from infinito_tools.demo.library import articles
from infinito_tools.demo.wallet_story import WalletStory

HOSTILE = '<img src=x onerror="alert(1)">'
ANA, BRUNO, CARLA, DIEGO, ELISA, FABIO = range(1, 7)
PEOPLE = [
    {"id": ANA, "name": "Ana Souza", "email": "ana@example.com", "phone": "+5511987650001", "won": 2},
    {"id": BRUNO, "name": "Bruno Lima", "email": "bruno@example.com", "organization": HOSTILE, "won": 1},
    {"id": CARLA, "name": "Carla Dias", "email": "carla@example.com", "consent": 395},
    {"id": DIEGO, "name": "Diego Rocha", "email": "diego@example.com"},
    {"id": ELISA, "name": "Elisa Prado", "email": "elisa@example.com"},
    {"id": FABIO, "name": "Fábio Nunes", "email": "fabio@example.com"},
]


def stage(sandbox):
    """Ana and Bruno are sent to, one e-mail without an answer. Three drafts wait. Returns the keys."""
    sandbox.pipedrive.put_people([{**person, "last_activity": "2026-11-03"} for person in PEOPLE])
    for article in list(articles())[:2]:
        sandbox.api("POST", "/api/content", article)
    sandbox.api("PATCH", "/api/policy", {"review": {"clusters": [1]}, "cadence": {"channel_gap_days": 0}})
    wallet = WalletStory(sandbox)
    wallet.publish()
    wallet.consume()
    job = sandbox.api("POST", "/api/ignition", {})
    sandbox.ses.fail("error", 1)
    sandbox.advance(timedelta(hours=9, minutes=30), step=timedelta(hours=3))
    viewer = sandbox.api("POST", "/api/keys", {"name": "Vera", "role": "viewer"})["key"]
    return {"viewer": viewer, "wallet": wallet.key, "job": job["id"]}


def addresses(job_id):
    """Every page that an operator can open. The first eight are the sections."""
    sheets = ("volume", "calendar", "oversight", "channels", "writing", "wording", "measuring", "pipedrive")
    paths = [
        *("", "/leads", "/review", "/content", "/senders", "/cadence", "/results", "/wallet"),
        *(f"/leads/{ANA}", "/review/unknown", "/content/new", "/content/items/1", "/content/running-out"),
        *("/content/feeds", "/senders/new", "/senders/1/edit", "/cadence/forecast", "/cadence/history"),
        *("/cadence/history/1", "/cadence/ignition", f"/cadence/jobs/{job_id}"),
        *(f"/cadence/policy/{sheet}" for sheet in sheets),
        *("/wallet/lead?ref=lead-1", "/wallet/catalogue", "/wallet/communities", "/wallet/publications"),
        *("/results/lift", "/results/calls", "/results/deals"),
        *("/changes", "/review/shadow", "/leads?state=sent", "/keys", "/audit"),
    ]
    return [f"/console{path}" for path in paths]
