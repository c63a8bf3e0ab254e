import pytest

from infinito.providers import make
from infinito.providers.errors import AccountFault, NoAnswer, NotNow, Refused
from infinito_tools.sandbox import stand_ins
from infinito_tools.sandbox.stand_ins import text_response

PHONE = "+5531987650001"


@pytest.fixture
def crm(clock):
    return stand_ins.Pipedrive(clock)


@pytest.fixture
def chatwoot(clock):
    return stand_ins.Chatwoot(clock)


@pytest.fixture
def service(clock, crm, chatwoot):
    with stand_ins.Make(clock, crm, chatwoot) as service:
        yield service


def send(hook, key=None, activity_id=1, text="Oi, Ana!"):
    make.send(hook, key, activity_id, 7, PHONE, "Ana", text)


def test_the_scenario_sends_the_text_as_written_and_calls_back(service, crm, chatwoot):
    crm.put_person(7, name="Ana")
    activity_id = crm.add_activity(7, "whatsapp", "2027-01-04")
    text = 'Oi, Ana! Viu o "guia" de fundações?\n\nhttps://example.com/?a=1&b=2'

    send(service.add_scenario(api_key="k"), "k", activity_id, text)
    assert chatwoot.sent == []

    service.run()
    assert [(message.to, message.text) for message in chatwoot.sent] == [(PHONE, text)]
    assert service.take_webhooks()[0].json["activity_id"] == str(activity_id)


def test_a_lost_answer_is_in_doubt_and_is_queued_once(service):
    hook = service.add_scenario()
    service.fail("lost_reply")
    with pytest.raises(NoAnswer):
        send(hook)
    assert len(service.scenario(hook).queue) == 1


def test_a_full_queue_can_be_tried_later(service):
    hook = service.add_scenario()
    service.scenario(hook).queue_limit = 0
    with pytest.raises(NotNow):
        send(hook)


def test_a_deleted_hook_or_a_wrong_key_needs_someone(service):
    hook = service.add_scenario(api_key="k")
    with pytest.raises(AccountFault, match="401"):
        send(hook, "other")
    service.scenario(hook).deleted = True
    with pytest.raises(AccountFault, match="410"):
        send(hook, "k")


@pytest.mark.parametrize(
    ("fault", "meaning"),
    [("throttle", NotNow), ("error", NoAnswer), (text_response("Validation failed", 400), Refused)],
)
def test_what_other_answers_mean(service, fault, meaning):
    service.fail(fault)
    with pytest.raises(meaning):
        send(service.add_scenario())
    assert len(service.requests) == 1
