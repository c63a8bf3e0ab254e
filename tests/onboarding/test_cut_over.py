"""The whole of docs/migrating-from-n8n.md, from stand-ins that look like a live n8n installation."""

import json
from collections import Counter, defaultdict
from datetime import date, datetime, timedelta
from itertools import pairwise

import pytest

from infinito.nurture.takeover import open_activities as takeover
from infinito.providers.pipedrive import client
from infinito.sending.addresses import normalize
from tests.links import article_of
from tests.onboarding.installation import TODAY, days_ago, infinito, person, writes_to

ORDINARY, DUPLICATED, STUCK, NO_CALLBACK, PENDING, LOST_OPT_OUT, TWIN_OF_OPT_OUT = range(1, 8)
TWIN, TWIN_WRITTEN_TO, OUTSIDE_FILTER, SENT_IN_SHADOW, STUCK_IN_SHADOW, WELL_READ, JUNK, NEW = range(8, 16)
OVERDUE = range(20, 30)
FIRST_TOUCHES_A_DAY = 4
SHORTEST_INTERVAL = timedelta(days=29)  # 21 business days
STEP = timedelta(hours=3)


def live_installation(crm, n8n):
    """Returns the activities that n8n will act on during the shadow day."""
    people = {id_: person(id_, phone=None, won=1) for id_ in (*range(1, 16), *OVERDUE)}
    people[NO_CALLBACK] = person(NO_CALLBACK, email=None, won=1)
    people[LOST_OPT_OUT] = person(LOST_OPT_OUT, won=1)
    people[TWIN_OF_OPT_OUT]["email"] = "P6@Example.com"
    people[TWIN_WRITTEN_TO]["email"] = people[TWIN]["email"]
    people[OUTSIDE_FILTER]["won"] = 0
    people[JUNK]["junk"] = True
    crm.put_people(people.values())
    n8n.fill_pool(3)

    def due(person_id, day, channel="email"):
        return crm.add_activity(person_id, channel, day)

    n8n.send(crm, due(ORDINARY, days_ago(21)), ORDINARY, "email", days_ago(21))
    n8n.send(crm, due(TWIN_WRITTEN_TO, days_ago(6)), TWIN_WRITTEN_TO, "email", days_ago(6))
    n8n.send(crm, due(STUCK, days_ago(5)), STUCK, "email", days_ago(5), status="processing", calls_back=False)
    n8n.send(
        crm, due(NO_CALLBACK, days_ago(5), "whatsapp"), NO_CALLBACK, "whatsapp", days_ago(5), calls_back=False
    )
    n8n.queue(due(PENDING, TODAY), PENDING, "email", "pending", TODAY)
    for day in (TODAY + timedelta(days=2), TODAY + timedelta(days=2), TODAY + timedelta(days=3)):
        due(DUPLICATED, day)
    for person_id in (LOST_OPT_OUT, TWIN_OF_OPT_OUT, WELL_READ, JUNK):
        due(person_id, TODAY)
    due(LOST_OPT_OUT, TODAY, "whatsapp")
    for person_id in (OUTSIDE_FILTER, *OVERDUE):
        due(person_id, days_ago(40))
    n8n.sql("INSERT INTO enviados (pessoa_id, conteudo_id) VALUES (%s, 1), (%s, 3)", WELL_READ, WELL_READ)
    return {person_id: due(person_id, TODAY) for person_id in (SENT_IN_SHADOW, STUCK_IN_SHADOW)}


def test_cut_over_drops_nobody_repeats_nothing_and_honours_every_opt_out(deployed, n8n, tmp_path):
    sb, crm = deployed.sb, deployed.sb.pipedrive
    in_shadow = live_installation(crm, n8n)
    customers = crm.add_filter("Clientes", [("won_deals_count", ">", "0")])
    pilot = crm.add_filter("Piloto", [("id", "=", str(PENDING))])
    pool = (n8n.url, "--column", "title=chamada")

    given = ("--pipedrive-url", crm.url, "--pipedrive-token", crm.token, "--today", TODAY)
    preview = json.loads(infinito("preview", *given, "--pool", *pool, "--yes", "--json").stdout)
    assert preview["open_activities"]["email"] == {"open": 24, "overdue": 12, "duplicates": 2}
    assert writes_to(crm) == []

    deployed.setup("--inbox", "Vendas1")
    assert sb.api("GET", "/api/status")["shadow"] is True
    deployed.run("policy", "set", f"ignition.per_day.email={FIRST_TOUCHES_A_DAY}")
    crm.requests.clear()
    lost = tmp_path / "lost.csv"
    lost.write_text(f"link\nhttps://n8n.example.com/webhook/unsubscribe?pessoa_id={LOST_OPT_OUT}\n")
    deployed.run("import", "pool", *pool)
    deployed.run("import", "opt-outs", lost)
    deployed.run("ignite", "--filter", customers)
    assert deployed.json("import", "activities")["adopted"] == 1
    spread = {id_: deployed.open_touch(id_)["due_date"] for id_ in OVERDUE}
    assert min(spread.values()) >= TODAY and max(Counter(spread.values()).values()) <= FIRST_TOUCHES_A_DAY

    # A day in the shadow, with n8n still at work.
    sb.advance(timedelta(hours=9), STEP)
    assert deployed.open_touch(STUCK_IN_SHADOW)["state"] == "ready"
    n8n.send(crm, in_shadow[SENT_IN_SHADOW], SENT_IN_SHADOW, "email", TODAY)
    n8n.send(
        crm, in_shadow[STUCK_IN_SHADOW], STUCK_IN_SHADOW, "email", TODAY, status="error", calls_back=False
    )
    sb.advance("2027-01-05T07:00", STEP)
    assert (sb.messages, writes_to(crm)) == ([], [])

    # n8n is off.
    deployed.run("import", "queue", n8n.url)
    deployed.run("import", "history", n8n.url, "--table", "enviados", "--pool-column", "title=chamada")
    assert deployed.json("import", "activities")["adopted"] == 0
    deployed.run("policy", "set", f"rollout.pilot_filter_id={pilot}")
    deployed.run("ignite", "--filter", pilot)
    deployed.run("policy", "set", "rollout.shadow=false")
    sb.advance("2027-01-06T07:00", STEP)
    assert [message.to for message in sb.messages] == [f"p{PENDING}@example.com"]
    assert len(open_activities(crm, DUPLICATED, "email")) == 3

    deployed.run("policy", "set", "rollout.pilot_filter_id=null")
    sb.request("POST", f"/webhook/unsubscribe?pessoa_id={OVERDUE[-1]}")
    for day in (TODAY + timedelta(days=n) for n in range(2, 33) if n % 7 < 5):
        sb.clock.set(datetime.fromisoformat(f"{day}T16:58-03:00"))
        sb.advance(timedelta(minutes=5))
        if day == date(2027, 1, 7):
            assert len(open_activities(crm, DUPLICATED, "email")) == 1

    ours = defaultdict(list)
    for message in sb.messages:
        ours[message.to].append(message.at.date())

    def address(person_id, channel="email"):
        return normalize(channel, crm.person(person_id)["email" if channel == "email" else "phone"])

    everyone = defaultdict(list, {to: list(days) for to, days in ours.items()})
    for person_id, channel, day in n8n.sent:
        everyone[address(person_id, channel)].append(day)
    too_soon = {
        to: days
        for to, days in everyone.items()
        if any(b - a < SHORTEST_INTERVAL for a, b in pairwise(sorted(days)))
    }
    assert too_soon == {}

    silent = {LOST_OPT_OUT, TWIN_OF_OPT_OUT, OVERDUE[-1], JUNK, NO_CALLBACK}
    expected = {address(id_) for id_ in {*range(1, 16), *OVERDUE} - silent}
    assert set(ours) == expected | {address(id_, "whatsapp") for id_ in (NO_CALLBACK, LOST_OPT_OUT)}
    assert [crm.person(id_)["consent"] for id_ in (LOST_OPT_OUT, TWIN_OF_OPT_OUT, OVERDUE[-1])] == [395] * 3

    assert ours[address(DUPLICATED)][0] == date(2027, 1, 6)
    for id_ in OVERDUE[:-1]:
        assert ours[address(id_)][0] == max(spread[id_], date(2027, 1, 6))
    first_to_well_read = next(message for message in sb.messages if message.to == address(WELL_READ))
    assert "blog.example.com/2?" in article_of(sb, first_to_well_read)

    # The way back: n8n needs each cadence to have exactly one open activity.
    deployed.run("pause")
    sb.advance(timedelta(minutes=10))
    assert sb.api("GET", "/api/status")["crm_writes_pending"] == 0
    left = Counter((each["person_id"], each["type"]) for each in crm.activities() if not each["done"])
    touches = sb.rows("SELECT person_id, channel FROM touches WHERE next_look_at IS NOT NULL")
    assert left == {(touch["person_id"], f"nutricao_{touch['channel']}"): 1 for touch in touches}
    assert len(touches) == len(ours)
    sent_by_us, ahead = len(sb.messages), open_activities(crm, ORDINARY, "email")[0]["id"]
    n8n.sql("TRUNCATE nutricao_fila")
    booked_by_n8n = n8n.send(crm, ahead, ORDINARY, "email", sb.clock.now().date())
    sb.request("POST", first_to_well_read.headers["List-Unsubscribe"].split(",")[0].strip("<>"))
    sb.advance(timedelta(minutes=20))
    assert [each["id"] for each in open_activities(crm, ORDINARY, "email")] == [booked_by_n8n]
    assert crm.person(WELL_READ)["consent"] == 395
    assert len(sb.messages) == sent_by_us
    assert sb.api("GET", "/api/audit")["violations"] == []


def open_activities(crm, person_id, channel):
    return [
        each
        for each in crm.person(person_id)["activities"]
        if each["channel"] == channel and not each["done"]
    ]


def test_lost_opt_outs_reach_the_crm_before_the_shadow_days_so_that_n8n_honours_them(deployed, tmp_path):
    sb, crm = deployed.sb, deployed.sb.pipedrive
    crm.put_people([person(1), person(2)])
    activities = [crm.add_activity(id_, "email", TODAY) for id_ in (1, 2)]
    deployed.setup()
    (lost := tmp_path / "lost.csv").write_text("pessoa_id\n1\n")
    assert "n8n may still write" in deployed.run("import", "opt-outs", lost).stdout

    deployed.run("pause")
    deployed.run("policy", "set", "rollout.shadow=false")
    sb.advance(timedelta(minutes=10))
    assert sb.api("GET", "/api/status")["opt_outs_not_in_crm"] == 0
    deployed.run("policy", "set", "rollout.shadow=true")
    deployed.run("resume")

    assert [crm.person(id_)["consent"] for id_ in (1, 2)] == [395, None]
    assert sb.messages == []
    assert [each["id"] for each in open_activities(crm, 2, "email")] == activities[1:]


@pytest.mark.parametrize("patience", [20, -1])
def test_an_import_after_a_dry_run_adopts_nobody_whose_twin_refuses(ready, monkeypatch, patience):
    monkeypatch.setattr(client, "PAGE_SIZE", 1)
    monkeypatch.setattr(takeover, "PATIENCE_SECONDS", patience)
    crm = ready.sb.pipedrive
    crm.account.subscriptions.clear()
    crm.put_people([person(1), person(2), person(3, email="p1@example.com", consent=397)])
    for person_id in (1, 2):
        crm.add_activity(person_id, "email", TODAY)
    ready.ignite(dry_run=True)
    ready.run("import", "activities", "--dry-run")
    assert ready.sb.rows("SELECT person_id FROM leads") == []
    report = ready.json("import", "activities")
    assert (report["adopted"], report["stopped"], ready.open_touch(1)) == (1, 1, None)
