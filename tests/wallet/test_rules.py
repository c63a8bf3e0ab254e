from functools import reduce
from itertools import permutations

import pytest

from infinito.providers.ses import SesEvent
from infinito.sending.email_status import read_event
from infinito.sending.evidence import SUPPRESSING
from infinito.wallet.rules.evidence import SendStatus, after_event
from infinito.wallet.rules.wording import Wording


def report(kind, bounce_type=None, subtype=None, not_spam=False):
    return read_event(SesEvent(kind, "key", "m", {}, (), None, bounce_type, subtype, not_spam))


def weigh(status, event):
    return after_event(status, "email", event)


@pytest.mark.parametrize(
    ("reports", "state"),
    [
        ([report("Send"), report("Delivery")], "sent"),
        ([report("Send"), report("Delivery"), report("Bounce", "Permanent", "General")], "failed"),
        ([report("Send"), report("Delivery"), report("Bounce", "Transient", "General")], "sent"),
        ([report("Send"), report("Bounce", "Transient", "General")], "unknown"),
        ([report("Send"), report("Complaint")], "sent"),
        ([report("Send"), report("Complaint", subtype="OnAccountSuppressionList")], "failed"),
        ([report("Send"), report("Reject")], "failed"),
    ],
)
def test_reports_settle_a_send_alike_in_any_order_and_however_often(reports, state):
    for order in permutations(reports):
        assert reduce(weigh, order * 2, SendStatus("sending")).state == state


def test_a_report_that_the_email_was_wanted_suppresses_nobody():
    assert report("Complaint", not_spam=True).verdict not in SUPPRESSING
    assert SUPPRESSING[report("Complaint").verdict] == "complained"


@pytest.mark.parametrize(
    ("name", "greeting", "in_template"),
    [
        ("ANA SOUZA", "Olá, Ana!", "Ana"),
        ("Dr. joão lima", "Olá, João!", "João"),
        ("Silva, Maria", "Olá, Maria!", "Maria"),
        ("Construtora Alfa", "Olá!", "cliente"),
        ("FALECIDO", "Olá!", "cliente"),
    ],
)
def test_a_lead_is_greeted_by_a_real_first_name_or_by_none(name, greeting, in_template):
    words = Wording("Assunto", name, "Novidade.", None, None, "Acessar")

    assert words.text == f"{greeting}\n\nNovidade."
    assert words.template_parameters == (in_template, "Novidade.")
