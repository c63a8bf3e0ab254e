"""A small installation with something to show on every page."""

from datetime import timedelta

from infinito_tools.demo.library import articles
from infinito_tools.demo.wallet_story import WalletStory

HOSTILE = '<img src=x onerror="alert(1)">'
DOUBTFUL, STRANGER = "Gosto dos artigos, mas já deu", "+5511987650099"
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


def reply(sandbox, text, phone=PEOPLE[0]["phone"]):
    """Answer on WhatsApp, as Ana unless another phone is given. Returns the reply's id."""
    sandbox.chatwoot.reply(phone, text)
    sandbox.settle()
    return max(found["id"] for found in sandbox.api("GET", "/api/replies")["items"])


def leave_by_the_old_link(sandbox, *person_ids):
    for person_id in person_ids:
        assert sandbox.request("POST", f"/unsubscribe?pessoa_id={person_id}").status == 200


def addresses(scene):
    """Add replies and opt-outs to show, and return every page. The first nine are the sections."""
    reply(scene, f"{DOUBTFUL} {HOSTILE}")
    unmatched = reply(scene, "SAIR", STRANGER)
    leave_by_the_old_link(scene, CARLA, 999)
    publication = scene.api("GET", "/wallet/v1/publications", key=scene.staged["wallet"])["items"][0]["id"]
    job_id = scene.staged["job"]
    sheets = ("volume", "calendar", "oversight", "channels", "voice", "writing", "wording", "measuring")
    paths = [
        *("", "/leads", "/replies", "/review", "/content", "/senders", "/cadence", "/results", "/wallet"),
        *(f"/leads/{ANA}", "/review/unknown", "/content/new", "/content/items/1", "/content/running-out"),
        *("/content/feeds", "/senders/new", "/senders/1/edit", "/cadence/forecast", "/cadence/history"),
        *("/cadence/history/1", "/cadence/ignition", f"/cadence/jobs/{job_id}"),
        *(f"/cadence/policy/{sheet}" for sheet in (*sheets, "pipedrive")),
        *("/wallet/lead?ref=lead-1", "/wallet/catalogue", "/wallet/communities", "/wallet/publications"),
        *("/results/lift", "/results/calls", "/results/deals"),
        *("/changes", "/review/shadow", "/leads?state=sent", "/keys", "/audit"),
        *(f"/replies/{unmatched}/attach?q=a", "/replies?show=other&since=2027-01-01", "/opt-outs"),
        *(f"/wallet/publications/{publication}", f"/leads/{BRUNO}", "/cadence/sample"),
    ]
    return [f"/console{path}" for path in paths]
