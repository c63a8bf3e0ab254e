import csv
from datetime import timedelta

import pytest

from infinito.nurture.operating import results
from infinito.providers.pipedrive import Pipedrive
from infinito.providers.pipedrive.deals import read_deal
from tests.results.steps import click, deal, total


@pytest.fixture
def sent(world):
    world.crowd(3)
    world.work("2027-01-04")
    world.at("2027-01-05", "09:00")
    return world


def won(world, days=90):
    found = total(world, days)
    return found["deals_won"], found["revenue"]


def test_a_deal_counts_while_it_is_won_and_currencies_stay_apart(sent):
    deal(sent, 1, 1, value=1500.5)
    deal(sent, 2, 1, value=200, currency="USD")
    deal(sent, 3, 2, value=None)
    deal(sent, 4, None)
    deal(sent, 5, 3, "open")
    assert won(sent) == (3, {"BRL": 1500.5, "USD": 200})
    assert (total(sent)["deals_without_value"], total(sent)["deals_opened"]) == (1, 4)
    listed = sent.api("GET", "/api/results/deals?by=channel&key=email")["items"]
    assert [(each["id"], each["value"]) for each in listed] == [(3, None), (2, 200), (1, 1500.5)]
    assert listed[0]["pipedrive_url"].endswith("/deal/3")
    assert sent.api("GET", "/api/results/deals?by=channel&key=whatsapp")["items"] == []
    sent.api("POST", "/sandbox/deals", [{"id": 1, "status": "open"}, {"id": 2, "status": "deleted"}])
    assert won(sent) == (1, {})
    assert sent.pipedrive.person(1)["open"] == 1


def test_the_poll_finds_what_lost_webhooks_hid_by_pipedrives_own_dates(sent):
    deal(sent, 1, 1)
    sent.pipedrive.put_deals(
        [
            {"id": 1, "status": "deleted"},
            {"id": 2, "person_id": 2, "status": "won", "value": 70, "archived": True},
            {"id": 3, "person_id": 3, "status": "won", "value": 5},
            {"id": 4, "person_id": 3, "status": "won", "value": 900, "won_at": "2027-01-02T12:00:00Z"},
        ]
    )
    sent.lose_webhooks()
    assert won(sent) == (1, {"BRL": 1000})
    sent.work("2027-01-05")
    assert won(sent) == (2, {"BRL": 75})  # the fourth was won before any message


def test_polling_deals_costs_70_tokens_a_business_day(sent):
    sent.advance(timedelta(days=1), timedelta(hours=1))
    before = sent.pipedrive.budget.by_operation.copy()
    sent.advance(timedelta(days=1), timedelta(hours=1))
    spent = sent.pipedrive.budget.by_operation - before
    assert sum(tokens for operation, tokens in spent.items() if "/deals" in operation) == 70


def test_a_deal_goes_to_one_message_and_only_within_60_days(world, monkeypatch):
    monkeypatch.setattr(results, "WORTH_STORING", 1)
    world.start(world.person(1), world.person(2, email_frequency="semestral"))
    world.work("2027-01-04")
    second = world.work_next(1)
    click(world, world.messages[-1])
    deal(world, 1, 1, value=10)
    world.at("2027-03-05", "16:00")
    deal(world, 2, 2, value=200)
    world.at("2027-03-05", "18:00")
    deal(world, 3, 2, value=3000)
    assert won(world) == (2, {"BRL": 210})
    assert won(world, days=(world.clock.now().date() - second).days + 1) == (1, {"BRL": 10})

    world.at("2027-04-24", "03:00")
    afresh = world.api("GET", "/api/results?days=365")
    world.ticks()
    assert len(world.rows("SELECT 1 FROM daily_figures")) == 2
    assert world.api("GET", "/api/results?days=365") == afresh
    deal(world, 2, 2, "open")
    assert won(world, 365) == (1, {"BRL": 10})


def test_a_recent_win_makes_a_lead_active_until_it_is_reopened(world):
    world.start(
        world.person(1, last_activity="2022-03-01", won=1),
        world.person(2, last_activity=None, added="2026-12-01"),
    )
    assert world.lead(1)["cluster"] == 5
    deal(world, 1, 1)
    deal(world, 2, 2, won_at="2021-05-05T12:00:00Z")
    assert (world.lead(1)["cluster"], world.lead(2)["cluster"]) == (4, 2)
    deal(world, 1, 1, "open")
    assert world.lead(1)["cluster"] == 5


def test_a_waiting_reactivation_is_written_again_for_a_customer_who_has_just_bought(world):
    templates = {"dormant_openings": ["faz tempo que não falamos."]}
    world.start(world.person(1, last_activity="2022-03-01", won=1), messages={"templates": templates})
    world.policy(cadence={"mode": "clusters"}, rollout={"shadow": True})
    world.rows("UPDATE touches SET kind = 'reactivation'")
    world.work_next()
    assert "faz tempo" in world.open_touch()["body"].lower()
    deal(world, 1, 1)
    world.policy(rollout={"shadow": False})
    world.work("2027-01-05", ticks=4)
    assert ["faz tempo" in message.text.lower() for message in world.messages] == [False]


def test_deals_follow_a_merge_and_an_erasure_takes_their_person_and_title(sent):
    deal(sent, 1, 1, title="Galpão da Marina")
    sent.api("POST", "/sandbox/people/1/merge", {"into": 2})
    assert [each["title"] for each in sent.api("GET", "/api/leads/2/export")["deals"]] == ["Galpão da Marina"]
    assert won(sent) == (1, {"BRL": 1000})
    sent.api("DELETE", "/api/leads/2")
    deal(sent, 1, 2, value=1200)
    assert sent.rows("SELECT title, person_id, buyer_id FROM deals") == [
        {"title": "", "person_id": None, "buyer_id": None}
    ]


def test_an_undone_opt_out_does_not_count(sent):
    for message in sent.messages[:2]:
        sent.post_form(sent.link(message), "List-Unsubscribe=One-Click")
    assert total(sent)["opt_outs"] == 2
    person_id = next(n for n in (1, 2, 3) if sent.email(n) == sent.messages[0].to)
    sent.api("POST", f"/api/leads/{person_id}/lift", {"channel": "email", "why": "Pediu por telefone"})
    assert total(sent)["opt_outs"] == 1


def test_a_rate_ranks_large_samples_first(world, monkeypatch):
    monkeypatch.setattr(results, "SMALL_SAMPLE", 2)
    owners = {1: 78, 2: 78, 3: 78, 4: 79, 5: 79, 6: 80}
    world.start(*(world.person(n, owner_id=owner) for n, owner in owners.items()))
    world.work("2027-01-04")
    for person_id in (1, 4, 6):
        deal(world, person_id, person_id, value=person_id)

    def ranked(query):
        groups = world.api("GET", f"/api/results{query}")["by_owner"]
        return [(group["key"], group["small_sample"]) for group in groups]

    assert ranked("") == [("78", False), ("79", False), ("80", True)]
    assert ranked("?sort=deals_won") == [("79", False), ("78", False), ("80", True)]
    assert [key for key, _ in ranked("?sort=revenue")] == ["80", "79", "78"]
    assert total(world)["spent_usd"] == 0.0006


def test_the_file_has_semicolons_and_decimal_commas_for_brazil_and_is_otherwise_as_released(sent):
    deal(sent, 1, 1, value=1234.5)

    def first_row(query, delimiter):
        text = sent.request("GET", f"/api/results/export{query}", key=sent.operator_key).body.decode(
            "utf-8-sig"
        )
        return next(csv.DictReader(text.splitlines(), delimiter=delimiter))

    revenue, plain = "Revenue in BRL (association, not cause)", first_row("", ",")
    assert (first_row("?locale=pt-BR", ";")[revenue], plain[revenue]) == ("1234,5", "1234.5")
    assert list(plain)[:6] == ["Breakdown", "Group", "Sent", "Replies", "Opt-outs", "Bounces"]


def test_many_deals_are_read_in_one_call_and_the_archived_are_not_taken_for_deleted(pipedrive_stand_in):
    pipedrive_stand_in.put_deals({"id": n, "archived": n == 1} for n in range(1, 31))
    pipedrive_stand_in.put_deals([{"id": 2, "status": "deleted"}])
    page = Pipedrive(pipedrive_stand_in.url, pipedrive_stand_in.token).deals_by_ids(range(1, 32))
    assert {found.id for found in page.items} == set(range(1, 31)) - {2}
    assert pipedrive_stand_in.tokens_spent == 13


@pytest.mark.parametrize("value", [None, 0, "muito", True, float("nan"), {}])
def test_a_won_deal_without_a_readable_value_or_a_time_is_still_won(value):
    row = {"id": 1, "status": "won", "value": value, "currency": "brl", "add_time": "2027-01-04T12:00:00Z"}
    found = read_deal(row)
    assert (found.value, found.currency, found.won_at) == (None, None, found.added_at)
