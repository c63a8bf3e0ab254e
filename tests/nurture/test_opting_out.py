import pytest


@pytest.mark.parametrize(("before", "after"), [(None, 395), (396, 395), (394, 397), (395, 395), (397, 397)])
@pytest.mark.parametrize("enrolled", [True, False])
def test_the_old_link_follows_the_consent_table(world, before, after, enrolled):
    world.pipedrive.put_people([world.person(channels="both", consent=before)])
    if enrolled:
        world.ignite()

    assert world.post_form("/webhook/unsubscribe?pessoa_id=1").ok
    world.sync()

    assert world.consent() == after
    assert [row["reason"] for row in world.lead()["suppressions"]] == ["opted_out"]


def test_get_and_head_change_nothing_and_show_one_button_and_nothing_personal(world):
    world.start()
    world.ticks(2)
    for target in (world.link(), "/unsubscribe?pessoa_id=1"):
        page = world.request("GET", target)
        assert page.text.count("<button") == 1
        assert "Marina" not in page.text
        assert "lead1" not in page.text
        assert world.request("HEAD", target).ok
    world.ticks()

    assert (world.consent(), world.lead()["suppressions"]) == (None, [])
    assert world.request("GET", "/unsubscribe?pessoa_id=2").text == page.text


def test_one_click_covers_everyone_at_the_address_and_no_crm_edit_lifts_it(world):
    world.start(
        world.person(1, "both"),
        world.person(2, email=world.email(1), consent=394),
        cadence={"channel_gap_days": 0},
    )
    world.ticks(2)
    link = world.link(next(message for message in world.messages if message.channel == "email"))

    assert world.post_form(link, "List-Unsubscribe=One-Click").ok
    world.ticks()
    assert (world.consent(1), world.consent(2)) == (395, 397)

    world.pipedrive.put_people([{"id": 1, "consent": 396}, world.person(3, email=world.email(1))])
    world.ignite()
    world.work("2027-02-02")
    assert (world.consent(1), world.consent(3)) == (395, 395)
    assert [message.channel for message in world.messages[2:]] == ["whatsapp"]
    assert world.violations() == []


def test_opting_out_of_both_channels_at_once_ends_in_none(world):
    world.start(world.person(channels="both"))
    world.post_form("/unsubscribe?pessoa_id=1")
    world.chatwoot.reply(world.phone(1), "SAIR")
    world.pipedrive.fail("lost_reply", on="PATCH /api/v2/persons")
    world.ticks(3)

    assert (world.consent(), world.messages) == (397, [])


def test_the_preferences_page_stops_the_other_channel_and_undoes_its_own(world):
    world.start(world.person(channels="both"), cadence={"channel_gap_days": 0})
    world.ticks(2)
    link = world.link(next(message for message in world.messages if message.channel == "email"))
    assert world.request("GET", f"{link}?preferencias=1").text.count("<button") == 3

    assert "Voltar a receber" in world.post_form(link).text
    world.post_form(link, "choice=stop_other")
    world.ticks()
    assert world.consent() == 397

    world.post_form(link, "choice=resume")
    world.ticks()
    assert world.consent() == 394
    assert world.open_touch()["due_date"] == "2027-02-02"
    assert world.reason(1, "whatsapp") == "opted_out"


def test_an_old_message_still_opts_out_after_the_address_has_changed(world):
    world.start()
    world.ticks(2)
    world.pipedrive.put_person(1, email="outra@example.com")
    world.post_form(world.link())
    world.work("2027-02-02")

    assert (world.consent(), len(world.messages)) == (395, 1)


def test_an_operator_lifts_an_opt_out_only_with_a_reason(world):
    world.start()
    world.api("POST", "/api/leads/1/opt-out", {"channel": "email"})
    world.ticks()
    assert (
        world.request("POST", "/api/leads/1/lift", {"channel": "email"}, key=world.operator_key).status == 422
    )

    world.api("POST", "/api/leads/1/lift", {"channel": "email", "why": "Pediu por telefone."})
    world.ticks(2)

    assert (world.consent(), len(world.messages)) == (396, 1)
    assert "Pediu por telefone." in str(world.lead()["timeline"])


def test_a_bad_link_changes_nothing_and_says_so(world):
    world.start()
    world.ticks(2)
    forged = world.link().replace("/u/.", "/u/.A")
    for target, status in ((forged, 404), ("/unsubscribe", 422), ("/unsubscribe?pessoa_id=1;2", 422)):
        answer = world.post_form(target)
        assert (answer.status, answer.json()["status"]) == (status, status)
    assert "Este link não funciona" in world.request("GET", forged, headers={"accept": "text/html"}).text
    assert world.lead()["suppressions"] == []


def test_the_old_link_is_limited_and_can_be_switched_off(world):
    statuses = [world.request("GET", f"/unsubscribe?pessoa_id={n}").status for n in range(1, 33)]
    assert statuses == [200] * 30 + [429] * 2
    world.clock.advance(minutes=1)
    assert world.request("GET", "/unsubscribe?pessoa_id=1").ok

    world.policy(opt_out={"legacy_link": False})
    assert world.post_form("/unsubscribe?pessoa_id=1").status == 404
