"""Replies whose webhook is lost after a send's last look, from leads who get no next message."""

import pytest

from infinito.nurture.feedback import conversations

EMAIL_ONLY = 394


def quiet(world, size=1):
    """Each lead has had one message, its last look has passed, and nothing more will be sent."""
    world.crowd(size, "whatsapp")
    world.rows("UPDATE senders SET spacing_seconds = 0")
    world.rows("UPDATE touches SET due_date = '2027-01-04', activity_due_date = due_date")
    world.rows("UPDATE touches SET next_look_at = '2027-01-04 08:00-03'")
    world.work("2027-01-04")
    world.api("POST", "/api/pause", {"subject": "all"})
    world.work("2027-01-12")
    assert len(world.messages) == size
    assert world.rows("SELECT id FROM touches WHERE evidence_due_at IS NOT NULL") == []


@pytest.mark.parametrize("new_conversation", [False, True])
def test_a_late_stop_reaches_the_crm_within_a_day(world, new_conversation):
    quiet(world)
    world.chatwoot.reply(world.phone(1), "Sair", webhook=False, new_conversation=new_conversation)
    world.work("2027-01-13", ticks=4)

    assert world.consent() == EMAIL_ONLY


def test_a_late_reply_is_stored_once_and_another_teams_is_not_ours(world):
    quiet(world, 2)
    world.chatwoot.reply(world.phone(1), "Obrigado")
    world.chatwoot.reply(world.phone(2), "Sair", inbox_id=world.chatwoot.add_inbox("Suporte"))
    for day in ("2027-01-13", "2027-01-14"):
        world.work(day, ticks=4)

    assert [reply["text"] for reply in world.api("GET", "/api/replies")["items"]] == ["Obrigado"]


def test_a_sweep_that_chatwoot_refuses_loses_nothing(world):
    quiet(world)
    world.chatwoot.reply(world.phone(1), "Sair", webhook=False)
    token, world.chatwoot.token = world.chatwoot.token, "replaced"
    for day in ("2027-01-13", "2027-01-14"):
        world.work(day, ticks=4)
    assert world.consent() != EMAIL_ONLY

    world.chatwoot.token = token
    world.work("2027-01-15", ticks=4)
    assert world.consent() == EMAIL_ONLY


def test_a_sweep_goes_on_from_its_page(world, monkeypatch):
    quiet(world)
    world.chatwoot.reply(world.phone(1), "Sair", webhook=False)
    support = world.chatwoot.add_inbox("Suporte")
    world.at("2027-01-13", "09:00")
    for number in range(2, 62):
        world.chatwoot.reply(world.phone(number), "Oi", inbox_id=support, webhook=False)
    sweep = conversations.sweep

    def one_page(context, checkpoint, time_left):
        sweep(context, checkpoint, iter([100, 0]).__next__)

    monkeypatch.setattr(conversations, "sweep", one_page)
    world.work("2027-01-13", ticks=7)

    assert world.consent() == EMAIL_ONLY


def say_stop_where_chatwoot_fails(world, fault, times):
    """Both leads say stop, and lead 2's conversation, which is listed first, cannot be read."""
    quiet(world, 2)
    for person_id, time in ((1, "07:00"), (2, "07:05")):
        world.at("2027-01-13", time)
        world.chatwoot.reply(world.phone(person_id), "Sair", webhook=False)
    [touch] = world.rows("SELECT conversation_id FROM touches WHERE person_id = 2 AND state = 'sent'")
    world.chatwoot.fail(fault, times, on=f"GET .*/conversations/{touch['conversation_id']}/messages")


@pytest.mark.parametrize("fault", ["error", "lost_reply"])
def test_an_unreadable_conversation_holds_up_no_other_and_is_read_once_it_can_be(world, fault):
    say_stop_where_chatwoot_fails(world, fault, times=1000)
    world.work("2027-01-13", ticks=28)
    assert world.consent(1) == EMAIL_ONLY
    assert world.consent(2) != EMAIL_ONLY

    world.chatwoot.recover()
    world.work("2027-01-15", ticks=4)
    assert world.consent(2) == EMAIL_ONLY


def test_a_conversation_that_fails_once_is_read_an_hour_later(world):
    say_stop_where_chatwoot_fails(world, "error", times=1)
    world.work("2027-01-13", ticks=16)

    assert world.consent(1) == world.consent(2) == EMAIL_ONLY
