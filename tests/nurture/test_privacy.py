import pytest

from infinito.nurture.crm import merges
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.operating import privacy
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.store import history, leads
from infinito.runtime.problems import Conflict
from tests.results.steps import deal

PERSONAL = ("Zuleica", "zuleica.q", "987600001", "Quixaba", "orçamento secreto")


def lived_a_little(world):
    world.start(
        world.person(1, "both", name="Zuleica Q.", email="zuleica.q@example.com", organization="Quixaba"),
        cadence={"channel_gap_days": 0},
    )
    world.ticks(2)
    world.chatwoot.reply(world.phone(1), "Quero o orçamento secreto")
    world.ticks()


def everything_stored(world):
    tables = world.rows("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return str([world.rows(f"TABLE {table['tablename']}") for table in tables])


def test_the_export_has_everything_and_the_logs_have_nothing(world):
    lived_a_little(world)
    world.chatwoot.fail("error", on="GET")
    world.work("2027-01-04")

    export = str(world.api("GET", "/api/leads/1/export"))

    assert all(text in export for text in PERSONAL)
    assert world.recording.logs
    assert not any(text in str(list(world.recording.logs)) for text in PERSONAL)


def test_an_erased_lead_leaves_nothing_and_does_not_come_back(world):
    lived_a_little(world)
    assert all(text in everything_stored(world) for text in PERSONAL)

    world.api("DELETE", "/api/leads/1")
    world.pipedrive.put_person(1, job_title="Diretora")
    world.pipedrive.add_activity(1, "call", "2027-01-04", done=True)
    assert world.ignite()["progress"]["email"]["left_out"]["erased"]["count"] == 1
    world.work("2027-03-01")

    assert not any(text in everything_stored(world) for text in PERSONAL)
    assert len([message for message in world.messages if "X-Infinito-Notice" not in message.headers]) == 2
    assert all(a["done"] for channel in ("email", "whatsapp") for a in world.activities(1, channel))
    assert world.request("GET", "/api/leads/1", key=world.operator_key).status == 404
    assert world.violations() == []


def test_what_an_erased_person_writes_is_not_kept_and_their_stop_still_counts(world):
    lived_a_little(world)
    world.api("DELETE", "/api/leads/1")
    for text in ("Cadê o orçamento secreto?", "SAIR"):
        world.chatwoot.reply(world.phone(1), text)
        world.ticks()

    assert not any(text in everything_stored(world) for text in PERSONAL)
    assert world.rows("SELECT channel FROM suppressions WHERE reason = 'opted_out'") == [
        {"channel": "whatsapp"}
    ]
    assert world.violations() == []


def test_erasing_again_takes_an_unmatched_reply_that_was_stored_since(world):
    lived_a_little(world)
    world.api("DELETE", "/api/leads/1")
    world.chatwoot.reply(world.phone(99), "Bom dia")
    world.sync()
    world.rows(
        """
        INSERT INTO replies (channel, nature, text, received_at, sender_hash)
        SELECT channel, 'human', 'Sou a Zuleica', recorded_at, address_hash FROM suppressions RETURNING id
        """
    )
    world.api("DELETE", "/api/leads/1")

    assert world.rows("SELECT text FROM replies") == [{"text": "Bom dia"}]


@pytest.mark.parametrize("crashes", [False, True])
def test_a_duplicate_that_is_merged_into_an_erased_lead_is_erased_too(world, monkeypatch, crashes):
    lived_a_little(world)
    deal(world, 1, 1, title="Galpão da Zuleica")
    world.pipedrive.put_people(
        [world.person(2), world.person(3, name="Zuleica"), world.person(4, email="zuleica.q@example.com")]
    )
    world.ignite()
    world.pipedrive.merge(3, 1)
    world.sync()
    world.api("DELETE", "/api/leads/2")

    world.pipedrive.merge(1, 2)
    if crashes:
        with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
            patch.setattr(history, "erase", lambda *_: 1 / 0)
            context = world.worker("crm_sync")
            with pipedrive(context, context.policy(), Urgency.FOLLOW) as crm:
                merges.apply(context, crm, context.policy(), 2, removed_id=1)
        # Nothing is half done, so the merge is applied again whole.
        assert world.rows("SELECT status FROM leads WHERE person_id = 1") == [{"status": "present"}]
    world.ticks(3)

    assert world.reason(4) == "erased"
    world.api("DELETE", "/api/leads/4")
    assert not any(text in everything_stored(world) for text in PERSONAL)
    assert len(world.rows("SELECT 1 FROM suppressions WHERE reason = 'erased'")) == 4
    logged = world.rows("SELECT subject FROM changes WHERE action = 'lead.erase' ORDER BY subject")
    assert [row["subject"] for row in logged] == ["1", "2", "3", "4"]
    assert all(a["done"] for channel in ("email", "whatsapp") for a in world.activities(2, channel))
    assert world.violations() == []


def test_an_erasure_is_refused_when_a_merge_overtakes_it(world, monkeypatch):
    world.start(world.person(1), world.person(2))
    lock_address, context = leads.lock_address, world.worker("crm_sync")

    def merged_meanwhile(tx, address_hash):
        monkeypatch.setattr(leads, "lock_address", lock_address)
        world.pipedrive.merge(2, 1)
        world.sync()
        lock_address(tx, address_hash)

    monkeypatch.setattr(leads, "lock_address", merged_meanwhile)
    with pytest.raises(Conflict):
        privacy.erase(context, 1, "ana")


def test_an_opt_out_outlives_the_erasure_and_still_reaches_the_crm(world):
    world.start()
    world.post_form("/unsubscribe?pessoa_id=1")
    world.api("DELETE", "/api/leads/1")
    world.pipedrive.put_people([world.person(2, email=world.email(1))])
    world.ignite()
    world.work("2027-01-04")

    assert (world.messages, world.reason(2)) == ([], "opted_out")
    assert (world.consent(1), world.consent(2)) == (395, 395)


def test_pruning_forgets_texts_but_not_which_content_was_had(world):
    world.policy(privacy={"retention_days": 30}, cadence={"default_frequency": "semestral"})
    lived_a_little(world)
    world.work("2027-02-15")

    lead = world.lead()
    assert [touch["body"] for touch in lead["touches"] if touch["state"] == "sent"] == [None, None]
    assert [reply["text"] for reply in lead["replies"]] == [None]
    assert len(lead["contents"]) == 2
    assert world.rows("SELECT 1 FROM provider_events") == []
