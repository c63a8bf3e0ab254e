"""In both services, an opt-out that arrives while the database is down holds before anything more is sent."""

from datetime import timedelta

import pytest

from infinito_tools.demo.wallet_story import WalletStory
from tests.nurture.conftest import World
from tests.outages import database_down

FORM = {"content-type": "application/x-www-form-urlencoded"}


def one_click(sandbox, target):
    return sandbox.request("POST", target, body=b"List-Unsubscribe=One-Click", headers=FORM)


def link_to(sandbox, address):
    header = next(m for m in sandbox.messages if m.to == address).headers["List-Unsubscribe"]
    return header.split(",")[0].strip("<>")


@pytest.fixture
def drafted(nurture):
    """Three people who have had one e-mail, and whose second is written and about to go."""
    world = World(nurture)
    world.crowd(3)
    world.work("2027-01-04")
    world.at(world.open_touch()["due_date"], "17:00")
    world.draft()
    return world


def test_nurture_applies_signed_and_unsigned_opt_outs_before_it_sends_again(drafted, postgres_admin):
    link = link_to(drafted, drafted.email(1))
    with database_down(drafted, postgres_admin, "nurture"):
        assert "Cancelar inscrição?" in drafted.request("GET", link).text
        assert one_click(drafted, link).status == one_click(drafted, "/unsubscribe?pessoa_id=2").status == 200
        assert one_click(drafted, f"{link}x").status == 404
        assert drafted.post_form(link, "pagina=1&choice=resume").status == 503
        statuses = [one_click(drafted, "/unsubscribe?pessoa_id=2").status for _ in range(30)]
        assert (statuses.count(200), statuses[-1], len(drafted.buckets.objects["opt_outs"])) == (29, 429, 2)

    drafted.send_drafts()
    assert [message.to for message in drafted.messages[3:]] == [drafted.email(3)]
    assert drafted.buckets.objects["opt_outs"] == {}
    drafted.sync()
    assert [drafted.consent(person_id) for person_id in (1, 2, 3)] == [395, 395, None]


def test_nothing_is_sent_while_the_queue_cannot_be_read(drafted, postgres_admin):
    with database_down(drafted, postgres_admin, "nurture"):
        one_click(drafted, link_to(drafted, drafted.email(1)))
        drafted.buckets.is_down = True
        assert one_click(drafted, link_to(drafted, drafted.email(2))).status >= 500
    drafted.send_drafts()
    assert len(drafted.messages) == 3

    drafted.buckets.is_down = False
    drafted.recording.errors.clear()
    drafted.invoke("routines")
    assert drafted.reason(1) == "opted_out"


def test_the_wallet_applies_a_queued_opt_out_before_it_sends_again(wallet, postgres_admin):
    story = WalletStory(wallet)
    story.publish()
    wallet.advance(timedelta(minutes=5))
    leaver, before = wallet.messages[0].to, len(wallet.messages)
    wallet.queues.hold("wallet_send")
    content = {
        "type": "video",
        "title": "Aula 2",
        "points": 5,
        "status": "published",
        "external_ref": "https://example.com/2",
    }
    content_id = wallet.api("POST", "/wallet/v1/contents", content, key=story.key)["id"]
    for reference in ("lead-1", "lead-2", "lead-3"):
        delivery = {"identity_ref": reference, "content_id": content_id, "channel": "email"}
        wallet.api("POST", "/wallet/v1/deliveries", delivery, key=story.key)

    with database_down(wallet, postgres_admin, "wallet"):
        assert one_click(wallet, link_to(wallet, leaver)).status == 200
    wallet.deliver("wallet_send")
    assert len(reached := {message.to for message in wallet.messages[before:]}) == 2 and leaver not in reached


def test_the_wallet_applies_a_queued_stop_to_the_channel_that_was_chosen(wallet, postgres_admin):
    story = WalletStory(wallet)
    story.publish()
    lead = {"name": "Ana", "email": "ana@example.com", "phone": "31987650001"}
    wallet.api("PUT", "/wallet/v1/leads/ana", lead, key=story.key)
    content_id = wallet.api("GET", "/wallet/v1/contents", key=story.key)["items"][0]["id"]
    delivery = {"identity_ref": "ana", "content_id": content_id, "channel": "email"}
    wallet.api("POST", "/wallet/v1/deliveries", delivery, key=story.key)
    wallet.advance(timedelta(minutes=5))

    with database_down(wallet, postgres_admin, "wallet"):
        link = link_to(wallet, lead["email"])
        assert wallet.request("POST", link, body=b"pagina=1&choice=stop_other", headers=FORM).status < 400
    wallet.advance(timedelta(minutes=5))

    held = wallet.api("GET", "/wallet/v1/leads/ana/export", key=story.key)["suppressions"]
    assert [(entry["channel"], entry["reason"]) for entry in held] == [("whatsapp", "unsubscribed")]
