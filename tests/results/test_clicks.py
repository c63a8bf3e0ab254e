from datetime import timedelta
from unittest.mock import patch
from uuid import uuid4

import psycopg2
import pytest

from infinito.nurture.clicks import tokens
from infinito.nurture.rules.clicks import is_machine
from tests.results.steps import CHROME, click, fetch, link_in, total

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"


@pytest.fixture
def sent(world):
    world.start()
    world.work_next()
    return world


def verdicts(world):
    return [row["verdict"] for row in world.api("GET", "/api/leads/1/export")["clicks"]]


@pytest.mark.parametrize(
    ("agent", "expected"),
    [
        *(
            (agent, False)
            for agent in (CHROME, IPHONE, "Mozilla/5.0 (Linux; Android 12; CUBOT P60) Chrome/120")
        ),
        *(
            (agent, True)
            for agent in ("", "node-fetch", "WhatsApp/2.24.1 A", "Barracuda Sentinel (EE)", "googlebot")
        ),
        (f"{CHROME} Gmail-content-sampling", True),
        ("Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)", True),
        ("Mozilla/5.0 (X11; Linux x86_64) HeadlessChrome/131.0", True),
    ],
)
def test_a_machine_is_known_by_its_agent(agent, expected):
    assert is_machine("GET", {"user-agent": agent}) == expected


def test_a_token_is_short_and_no_changed_or_cut_one_passes():
    token = tokens.sign("key", uuid4(), "https://example.com/a")
    assert (len(token), tokens.verify("key", token).link_key) == (
        24,
        tokens.link_key("https://example.com/a"),
    )
    changed = [token[:n] + ("A" if token[n] != "A" else "B") + token[n + 1 :] for n in range(24)]
    assert not any(
        tokens.verify("key", text) for text in (*changed, token[:-1], f"{token}A", f"{token}\n", "")
    )
    assert tokens.verify("another key", token) is None


def test_only_a_persons_click_counts_and_a_message_counts_once(sent):
    link = link_in(sent.messages[0])
    sent.at("2027-01-04", "17:00")
    answer = fetch(sent, link)  # a gateway that passes for Chrome, as the e-mail arrives
    assert (answer.status, answer.headers["location"]) == (302, sent.touches()[0]["link"])
    assert "utm_medium=email" in answer.headers["location"]
    assert (answer.headers["cache-control"], answer.headers["referrer-policy"]) == ("no-store", "no-referrer")
    for minute, request in enumerate(
        ({"method": "HEAD"}, {"agent": "node-fetch"}, {"sec-purpose": "prefetch"})
    ):
        sent.at("2027-01-04", f"17:3{minute}")
        assert fetch(sent, link, **request).status == 302
    assert total(sent)["clicks"] == 0
    click(sent, sent.messages[0])
    click(sent, sent.messages[0])
    assert verdicts(sent) == ["too_soon", *["machine"] * 3, "person", "person"]
    assert total(sent)["clicks"] == 1


def test_a_click_just_ahead_of_a_late_delivery_report_is_doubted(sent):
    sent.at("2027-01-04", "18:00")
    fetch(sent, link_in(sent.messages[0]))
    sent.rows(
        "UPDATE timeline SET at = %(at)s WHERE event = 'delivery'", at=sent.clock.now() + timedelta(seconds=2)
    )
    assert verdicts(sent) == ["person"]
    sent.work("2027-01-05")
    assert verdicts(sent) == ["too_soon"]


def test_a_forged_cut_or_unstored_link_leads_nowhere(sent):
    link = link_in(sent.messages[0])
    unstored = tokens.sign(sent.worker("dispatch").secrets.signing_key(), uuid4(), "https://example.org/")
    for target in (link[:-3], link[:-24] + "A" * 24, link[:-24] + unstored, f"{link}%0d%0a"):
        answer = fetch(sent, target)
        assert (answer.status, "location" in answer.headers, "Link não encontrado" in answer.text) == (
            404,
            False,
            True,
        )
    assert (
        fetch(sent, f"{link}?url=https://example.org/")
        .headers["location"]
        .startswith("https://example.com/guia")
    )


def test_a_link_works_with_the_database_down_and_its_click_is_counted_later(sent):
    sent.lambdas.cool_down()
    with patch("psycopg2.connect", side_effect=psycopg2.OperationalError):
        click(sent, sent.messages[0])
    sent.recording.errors.clear()
    sent.ticks()
    assert total(sent)["clicks"] == 1


def test_a_link_works_when_its_click_cannot_be_queued(sent):
    sent.lambdas.warm("redirect")[1]._settings.queue_urls["clicks"] += "-gone"
    click(sent, sent.messages[0])
    assert len(sent.recording.errors) == 1
    sent.recording.errors.clear()


@pytest.mark.parametrize("obstacle", ["switched off", "no domain", "S3 is down", "the key is taken"])
def test_a_message_that_cannot_be_tracked_goes_with_its_plain_link(world, obstacle):
    world.start(content=1, results={"track_clicks": obstacle != "switched off"})
    if obstacle == "no domain":
        context = world.lambdas.warm("dispatch")[1]
        context.settings = context.settings.model_copy(update={"has_own_domain": False})
    world.lambdas.warm("dispatch")[1].policy()  # connected: without S3, a new connection sends nothing
    world.buckets.is_down = obstacle == "S3 is down"
    world.draft()
    if obstacle == "the key is taken":
        world.buckets.objects["links"][tokens.link_key(world.touches()[0]["link"])] = b"https://example.org/"
    world.send_drafts()
    assert "https://example.com/guia-0?utm_source" in world.messages[0].text


def test_clicks_stop_with_an_opt_out_and_go_with_age_and_erasure(world):
    world.crowd(3)
    world.work("2027-01-04")
    by_lead = sorted(world.messages, key=lambda message: message.to)
    for message in by_lead:
        click(world, message)
    assert "Contamos os cliques" in world.request("GET", world.link(by_lead[0])).text
    world.post_form(world.link(by_lead[0]), "List-Unsubscribe=One-Click")
    world.api("DELETE", "/api/leads/2")
    for message in by_lead[:2]:
        click(world, message)
    assert len(world.rows("SELECT 1 FROM clicks")) == 2
    world.policy(privacy={"retention_days": 30})
    world.at("2027-02-06", "03:00")
    world.ticks()
    assert world.rows("SELECT 1 FROM clicks") == []
    assert fetch(world, link_in(by_lead[2])).status == 302


def test_a_link_that_gained_a_slash_still_leads_to_its_article(sent):
    link = link_in(sent.messages[0])

    assert fetch(sent, f"{link}/").headers["location"] == sent.touches()[0]["link"]
    assert "Link não encontrado" in fetch(sent, link.rpartition("/")[0] + "/").text
