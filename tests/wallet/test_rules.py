from functools import reduce
from itertools import permutations

import pytest

from infinito.wallet.rules.evidence import Belief, weigh
from infinito.wallet.rules.news import from_email
from infinito.wallet.rules.wording import Wording


def news(kind, bounce_type=None, subtype=None, not_spam=False):
    return from_email(kind, bounce_type=bounce_type, subtype=subtype, not_spam=not_spam, message_id="m")


@pytest.mark.parametrize(
    ("reports", "state"),
    [
        ([news("Send"), news("Delivery")], "sent"),
        ([news("Send"), news("Delivery"), news("Bounce", "Permanent", "General")], "failed"),
        ([news("Send"), news("Delivery"), news("Bounce", "Transient", "General")], "sent"),
        ([news("Send"), news("Bounce", "Transient", "General")], "unknown"),
        ([news("Send"), news("Complaint")], "sent"),
        ([news("Send"), news("Complaint", subtype="OnAccountSuppressionList")], "failed"),
        ([news("Send"), news("Reject")], "failed"),
    ],
)
def test_reports_settle_a_send_alike_in_any_order_and_however_often(reports, state):
    for order in permutations(report.evidence for report in reports):
        assert reduce(weigh, order * 2, Belief("sending")).state == state


def test_a_report_that_the_email_was_wanted_suppresses_nobody():
    assert news("Complaint", not_spam=True).suppression is None
    assert news("Complaint").suppression == "complained"


@pytest.mark.parametrize(
    ("name", "greeting", "in_template"),
    [
        ("ANA SOUZA", "Olá, Ana!", "Ana"),
        ("Dr. joão lima", "Olá, João!", "João"),
        ("Silva, Maria", "Olá, Maria!", "Maria"),
        ("Construtora Alfa", "Olá!", "Construtora Alfa"),
    ],
)
def test_a_lead_is_greeted_by_a_real_first_name_or_by_none(name, greeting, in_template):
    words = Wording("Assunto", name, "Novidade.", None, None, "Acessar")

    assert words.text == f"{greeting}\n\nNovidade."
    assert words.template_parameters == (in_template, "Novidade.")
