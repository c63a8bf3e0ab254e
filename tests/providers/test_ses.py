import json
from dataclasses import replace
from email.header import decode_header, make_header

import pytest

from infinito.providers import idle
from infinito.providers.errors import AccountFault, NoAnswer, NotNow, QuotaSpent, Refused
from infinito.providers.ses import Email, Ses, parse_event
from infinito.providers.ses import client as ses_client
from infinito.providers.values import Unreadable
from infinito.runtime.aws import aws_client
from infinito.sending.layout import email_body
from infinito_tools.sandbox import stand_ins
from infinito_tools.sandbox.stand_ins import ses_error

EMAIL = Email("ana+obra@example.org", "Fundações", "Olá!", "<p>Olá!</p>", tags={"touch_id": "42"})
SES = Ses("Construções, Já <novidades@example.com>", "nurture")


@pytest.fixture
def service(clock):
    with stand_ins.Ses(clock) as service:
        yield service


@pytest.fixture
def point_ses_at(monkeypatch):
    def point(url):
        monkeypatch.setenv("AWS_ENDPOINT_URL_SESV2", url)
        aws_client.cache_clear()

    yield point
    aws_client.cache_clear()


def event(event_type, **detail):
    mail = {"messageId": "m-1", "destination": ["ana@example.org"], "tags": {"touch_id": ["42"]}}
    return json.dumps({"eventType": event_type, "mail": mail, event_type[0].lower() + event_type[1:]: detail})


def test_an_email_arrives_with_its_address_accents_and_tags_intact(service):
    message_id = SES.send(replace(EMAIL, reply_to="João <joao@example.com>"))
    (sent,) = service.sent
    assert (sent.provider_id, sent.to, sent.subject) == (message_id, "ana+obra@example.org", "Fundações")
    assert (sent.text, sent.html, sent.tags["touch_id"]) == ("Olá!", "<p>Olá!</p>", "42")
    assert str(make_header(decode_header(sent.headers["From"]))) == "Construções, Já <novidades@example.com>"
    assert sent.headers["Reply-To"].endswith(" <joao@example.com>")


def test_a_long_unsubscribe_header_stays_plain_and_on_one_line(service):
    url = "https://example.com/u/" + "x" * 400
    SES.send(replace(EMAIL, headers=email_body("Oi", unsubscribe_url=url).headers))
    assert service.sent[0].headers["List-Unsubscribe"] == f"<{url}>"


def test_a_line_break_in_the_subject_cannot_start_a_header(service):
    SES.send(replace(EMAIL, subject="Oi\r\nBcc: eva@example.org"))
    assert service.sent[0].subject == "Oi Bcc: eva@example.org"


@pytest.mark.parametrize(
    "change",
    [
        {"to": "joão@example.org"},
        {"to": "ana@example.org, eva@example.org"},
        {"to": "ana@example.org\n"},
        {"reply_to": "vendas"},
        {"subject": " \n"},
        {"text": "", "html": ""},
        {"tags": {"kind": "nutrição"}},
        {"tags": {"a:b": "1"}},
        {"headers": {"Message-ID": "<1@example.com>"}},
        {"headers": {"X-Note": "a\r\nBcc: eva@example.org"}},
        {"headers": {"X-Note": "x" * 991}},
        {"headers": {f"X-{number}": "1" for number in range(16)}},
    ],
)
def test_what_ses_forbids_is_refused_before_any_request(service, change):
    with pytest.raises(Refused):
        SES.send(replace(EMAIL, **change))
    assert service.requests == []


@pytest.mark.parametrize(
    ("sender", "configuration_set"),
    [("", "nurture"), ("a@example.com", "a b"), ("a@example.com", "missing"), ("a@example.net", "nurture")],
)
def test_a_wrong_setting_is_not_held_against_the_lead(service, sender, configuration_set):
    with pytest.raises(AccountFault):
        Ses(sender, configuration_set).send(EMAIL)


def test_a_lost_answer_is_in_doubt_and_is_sent_once(service):
    service.fail("lost_reply")
    with pytest.raises(NoAnswer):
        SES.send(EMAIL)
    assert len(service.sent) == 1


def test_what_each_error_means_and_that_none_is_retried_or_quoted(service):
    meanings = [
        ("throttle", NotNow),
        ("error", NoAnswer),
        (ses_error("LimitExceededException"), NotNow),
        (ses_error("TooManyRequestsException", "Daily message quota exceeded."), QuotaSpent),
        (ses_error("SendingPausedException"), AccountFault),
        (ses_error("AccessDeniedException"), AccountFault),
        (ses_error("MessageRejected", f"Email address is not verified: {EMAIL.to}"), AccountFault),
        (ses_error("MessageRejected", "Message contains a virus."), Refused),
        (ses_error("BadRequestException", f"Illegal address {EMAIL.to}"), Refused),
        (stand_ins.json_response({}), NoAnswer),
    ]
    for fault, meaning in meanings:
        service.fail(fault)
        with pytest.raises(meaning) as failure:
            SES.send(EMAIL)
        assert type(failure.value) is meaning
        assert EMAIL.to not in str(failure.value)
    assert len(service.requests) == len(meanings)


def test_ses_out_of_reach_can_be_tried_later(point_ses_at, closed_url):
    point_ses_at(closed_url)
    with pytest.raises(NotNow):
        SES.send(EMAIL)


def test_an_email_is_not_written_to_a_connection_that_was_idle(point_ses_at, raw_server, monkeypatch):
    def accept(connection, stopping):
        connection.sendall(b'HTTP/1.1 200 OK\r\nContent-Length: 17\r\n\r\n{"MessageId":"m"}')
        return True

    server = raw_server(accept)
    point_ses_at(server.url)
    SES.send(EMAIL)
    SES.send(EMAIL)
    assert server.connections == 1

    monkeypatch.setattr(ses_client._idle, "_last_used", ses_client._idle._last_used - 2 * idle.MAX_IDLE)
    assert SES.send(EMAIL) == "m"
    assert server.connections == 2


def test_events_name_the_send_that_they_are_about(service):
    message_id = SES.send(EMAIL)
    service.report("bounce", EMAIL.to)
    events = [parse_event(each.body) for each in service.take_events()]
    assert [each.type for each in events] == ["Send", "Delivery", "Bounce"]
    assert {(e.message_id, e.tags["touch_id"], e.recipients) for e in events} == {
        (message_id, "42", (EMAIL.to,))
    }
    assert len({each.key for each in events}) == 3


def test_an_event_reads_the_same_inside_the_sns_envelope():
    raw = event("Bounce", bounceType="Permanent", feedbackId="f-1")
    assert parse_event(json.dumps({"Type": "Notification", "Message": raw})) == parse_event(raw)


def test_two_bounces_of_one_email_are_two_events():
    assert (
        parse_event(event("Bounce", feedbackId="1")).key != parse_event(event("Bounce", feedbackId="2")).key
    )


def test_a_bounce_names_only_those_who_bounced():
    bounce = event("Bounce", bouncedRecipients=[{"emailAddress": "Eva <Eva@example.org>"}])
    assert parse_event(bounce).recipients == ("eva@example.org",)


@pytest.mark.parametrize(
    ("body", "hard_bounce", "counts", "not_spam"),
    [
        (event("Bounce", bounceType="Permanent", bounceSubType="General"), True, True, False),
        (
            event("Bounce", bounceType="Permanent", bounceSubType="OnAccountSuppressionList"),
            True,
            False,
            False,
        ),
        (event("Bounce", bounceType="Transient", bounceSubType="General"), False, False, False),
        (event("Bounce", bounceType="Undetermined"), False, False, False),
        (event("Complaint", complaintSubType=None), False, True, False),
        (event("Complaint", complaintSubType="OnAccountSuppressionList"), False, False, False),
        (event("Complaint", complaintFeedbackType="not-spam"), False, False, True),
        (event("DeliveryDelay"), False, False, False),
        (event("SomethingNewer"), False, False, False),
    ],
)
def test_which_events_count_against_the_account(body, hard_bounce, counts, not_spam):
    read = parse_event(body)
    assert (read.hard_bounce, read.counts_in_rates, read.not_spam) == (hard_bounce, counts, not_spam)


def test_the_validation_notice_is_no_event():
    notice = "Successfully validated SNS topic for Amazon SES event publishing."
    assert parse_event(notice) is None
    assert parse_event(json.dumps({"Type": "Notification", "Message": notice})) is None


@pytest.mark.parametrize("body", ["", "[]", "{}", "\xff", '{"eventType": "Send", "mail": []}'])
def test_anything_else_is_unreadable(body):
    with pytest.raises(Unreadable):
        parse_event(body)
