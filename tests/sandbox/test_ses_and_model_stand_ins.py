import pytest
import requests
from botocore.exceptions import ClientError, ConnectionClosedError

from infinito.runtime.aws import aws_client


def send(to="ana@example.org", headers=(), **changes):
    content = {"Subject": {"Data": "Olá", "Charset": "UTF-8"}, "Body": {"Text": {"Data": "Olá"}}}
    content["Headers"] = [{"Name": name, "Value": value} for name, value in headers]
    request = {
        "FromEmailAddress": "Vendas <news@example.com>",
        "Destination": {"ToAddresses": [to]},
        "Content": {"Simple": content},
        "ConfigurationSetName": "nurture",
        "EmailTags": [{"Name": "touch_id", "Value": "42"}],
    }
    return aws_client("sesv2", attempts=1).send_email(**request | changes)


def test_ses_refuses_what_the_real_one_refuses(ses_stand_in):
    refused = [
        ("BadRequestException", {"to": "joão@example.org"}),
        ("BadRequestException", {"FromEmailAddress": "Nutrição <news@example.com>"}),
        ("BadRequestException", {"headers": [("Message-ID", "<1@example.com>")]}),
        ("BadRequestException", {"headers": [("X-Note", "a\r\nBcc: b@example.org")]}),
        ("BadRequestException", {"headers": [(f"X-{number}", "a") for number in range(16)]}),
        ("BadRequestException", {"EmailTags": [{"Name": "touch_id", "Value": "a:b"}]}),
        ("NotFoundException", {"ConfigurationSetName": "other"}),
        ("MessageRejected", {"FromEmailAddress": "news@example.net"}),
    ]
    for code, changes in refused:
        with pytest.raises(ClientError, match=code):
            send(**changes)
    assert ses_stand_in.sent == []


def test_a_lost_reply_is_sent_and_leaves_evidence(ses_stand_in):
    ses_stand_in.fail("lost_reply")
    with pytest.raises(ConnectionClosedError):
        send()
    (message,) = ses_stand_in.sent
    assert (message.to, message.subject, message.text) == ("ana@example.org", "Olá", "Ol?")
    events = [event.json for event in ses_stand_in.take_events()]
    assert [event["eventType"] for event in events] == ["Send", "Delivery"]
    assert events[0]["mail"]["tags"]["touch_id"] == ["42"]


def test_mail_to_an_address_that_bounced_is_accepted_and_bounces_again(ses_stand_in):
    ses_stand_in.report("bounce", "ana@example.org")
    assert send()["MessageId"]
    assert ses_stand_in.events[-1].json["bounce"]["bounceSubType"] == "OnAccountSuppressionList"


def test_the_model_follows_its_script_and_refuses_a_fourth_fallback(model_stand_in):
    def ask(models):
        body = {"models": models, "messages": [{"role": "user", "content": "Oi"}]}
        headers = {"Authorization": f"Bearer {model_stand_in.key}"}
        return requests.post(f"{model_stand_in.base_url}/chat/completions", json=body, headers=headers)

    model_stand_in.script({"id": 7})
    assert ask(["a", "b", "c", "d"]).status_code == 400
    assert ask(["a"]).json()["choices"][0]["message"]["content"] == '{"id": 7}'
    assert ask(["a"]).status_code == 503
