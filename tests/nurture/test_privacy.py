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
