"""A stop word whose webhook was lost is found before the next message, wherever and whenever it was said."""

from infinito.nurture.outreach import transports
from infinito.wallet.outreach import dispatching as wallet_dispatching
from infinito.wallet.outreach import transports as wallet_transports
from tests.chaos.school import PHONE, School


def say_stop_unheard(chatwoot, phone, inbox_id=None):
    chatwoot.reply(phone, "Sair", inbox_id=inbox_id)
    chatwoot.take_webhooks()


def then(monkeypatch, owner, name, act):
    """The first call of a function is followed by `act`."""
    original = getattr(owner, name)

    def once(*arguments):
        monkeypatch.setattr(owner, name, original)
        result = original(*arguments)
        act()
        return result

    monkeypatch.setattr(owner, name, once)


def test_nurture_finds_one_said_just_before_its_own_message(world, during):
    world.start(world.person(channels="whatsapp"))
    during(world.chatwoot, "POST", "/messages", lambda: say_stop_unheard(world.chatwoot, world.phone(1)))
    world.work_next(channel="whatsapp")

    assert len(world.messages) == 1
    assert world.reason(channel="whatsapp") == "opted_out"


def test_nurture_finds_one_said_to_a_number_that_the_lead_has_left(world):
    world.start(world.person(channels="whatsapp"))
    world.work_next(channel="whatsapp")
    (first,) = (s for s in world.api("GET", "/api/senders")["items"] if s["name"] == world.messages[0].sender)
    world.api("DELETE", f"/api/senders/{first['id']}")
    world.work_next(channel="whatsapp")
    say_stop_unheard(world.chatwoot, world.phone(1), first["inbox_id"])
    world.work_next(channel="whatsapp")

    assert len(world.messages) == 2
    assert world.reason(channel="whatsapp") == "opted_out"


def test_nurture_reads_the_conversation_again_after_a_freeze(world, monkeypatch):
    world.start(world.person(channels="whatsapp"))
    world.work_next(channel="whatsapp")
    world.at(world.open_touch(channel="whatsapp")["due_date"], "17:00")
    world.draft()

    def freeze():
        say_stop_unheard(world.chatwoot, world.phone(1))
        world.clock.advance(minutes=30)

    then(monkeypatch, transports, "_catch_up", freeze)
    world.send_drafts()
    world.ticks()

    assert len(world.messages) == 1
    assert world.reason(channel="whatsapp") == "opted_out"


def test_the_wallet_finds_one_said_to_a_number_that_is_now_paused(wallet):
    school = School(wallet)
    school.deliver("whatsapp")
    senders = wallet.api("GET", "/wallet/v1/senders")["items"]
    (first,) = (sender for sender in senders if sender["name"] == wallet.messages[0].sender)
    wallet.api("POST", f"/wallet/v1/senders/{first['id']}/pause")
    say_stop_unheard(wallet.chatwoot, PHONE)
    school.deliver("whatsapp")

    assert school.sends() == [("sent", None), ("failed", "unsubscribed")]


def test_the_wallet_reads_the_conversation_again_after_a_freeze(wallet, monkeypatch):
    school = School(wallet)

    def freeze():
        say_stop_unheard(wallet.chatwoot, PHONE)
        wallet.clock.advance(minutes=30)

    then(monkeypatch, wallet_transports.WhatsAppTransport, "prepare", freeze)
    school.deliver("whatsapp")

    assert wallet.messages == []
    assert school.sends() == [("failed", "unsubscribed")]


def test_the_wallet_does_not_act_on_a_claim_that_has_aged(wallet, monkeypatch):
    school = School(wallet)

    def freeze():
        say_stop_unheard(wallet.chatwoot, PHONE)
        wallet.clock.advance(minutes=2)

    then(monkeypatch, wallet_dispatching, "_claim", freeze)
    school.deliver("whatsapp")

    assert wallet.messages == []
