import pytest

from infinito.providers.chatwoot.messages import read_message
from infinito.sending.evidence import Verdict
from infinito.sending.whatsapp_status import read_bridge_note, read_status

TIMEOUT = "Timed out reading data from server"


def status_of(status, error=None, source_id=None, official=False):
    row = {"id": 1, "conversation_id": 1, "inbox_id": 1, "created_at": 1798200000, "source_id": source_id}
    return read_status(
        read_message(row | {"status": status, "content_attributes": {"external_error": error}}),
        official=official,
    )


@pytest.mark.parametrize(
    ("status", "error", "source_id", "verdict"),
    [
        ("sent", None, None, Verdict.SAVED),
        ("sent", None, "wamid.A", Verdict.SENT),
        ("delivered", None, "wamid.A", Verdict.DELIVERED),
        ("read", "131026: Message undeliverable", "wamid.A", Verdict.READ),
        ("sent", "131050: Stopped", "wamid.A", Verdict.OPTED_OUT),
        ("failed", TIMEOUT, "WAID:3EB0", Verdict.SENT),
        ("failed", "Something went wrong", "wamid.A", Verdict.REFUSED),
        ("failed", "Template not found or invalid template name", None, Verdict.PAUSE_SENDER),
        ("failed", "Failed to open TCP connection (Connection refused)", None, Verdict.PAUSE_SENDER),
    ],
)
def test_what_a_message_proves(status, error, source_id, verdict):
    assert status_of(status, error, source_id).verdict is verdict


@pytest.mark.parametrize(
    "error",
    [TIMEOUT, "Net::ReadTimeout", "504 Gateway Timeout", "504: timeout", "Connection reset by peer", None],
)
def test_a_bridge_that_did_not_answer_may_have_sent(error):
    status = status_of("failed", error)
    assert (status.verdict, status.failed) == (Verdict.INCONCLUSIVE, False)


@pytest.mark.parametrize(
    ("verdict", "codes"),
    [
        (Verdict.RETRY_LATER, [130429, 131056, 131049]),
        (Verdict.OPTED_OUT, [131050]),
        (Verdict.UNDELIVERABLE, [131026]),
        (Verdict.REFUSED, [131047, 130472, 132000, 132005, 132012, 132018, 139999]),
        (Verdict.PAUSE_SENDER, [131048, 131031, 368, 131042, 132001, 132015, 132016]),
    ],
)
def test_each_of_metas_codes_in_both_spellings(verdict, codes):
    for code in codes:
        for error in (f"(#{code}) About 5531987650001", f"{code}: About 5531987650001"):
            status = status_of("failed", error)
            assert (status.verdict, status.failed) == (verdict, True)
            assert str(code) in status.cause
            assert "5531987650001" not in status.cause


def test_the_persons_marketing_limit_means_a_days_wait():
    assert status_of("failed", "131049: Not delivered").retry_after == 24 * 3600


@pytest.mark.parametrize(
    ("note", "verdict"),
    [
        ("🚨 Não foi possível enviar a mensagem. Verifique sua conexão. ", Verdict.BRIDGE_FAILURE),
        (
            "🚨 The message could not be sent. Please check your connection. _Error: closed_",
            Verdict.BRIDGE_FAILURE,
        ),
        ("🚨 El mensaje no se pudo enviar. Comprueba tu conexión. _[object Object]_", Verdict.BRIDGE_FAILURE),
        ("The message was not sent as the contact is not a valid Whatsapp number.", Verdict.UNDELIVERABLE),
        ("cw.message.numbernotinwhatsapp", Verdict.UNDELIVERABLE),
    ],
)
def test_a_bridges_note_is_recognised(note, verdict):
    assert read_bridge_note(note).verdict is verdict


@pytest.mark.parametrize(
    "note",
    [
        None,
        "🚨 Cliente irritado, ligar hoje",
        "Não foi possível enviar a mensagem com o orçamento, faço amanhã",
        "Acho que esse número não tem WhatsApp",
        "Ontem apareceu: Não foi possível enviar a mensagem. Verifique sua conexão.",
        "Não foi possível enviar a mensagem. Verifique sua conexão. Alguém sabe o que é isso?",
    ],
)
def test_a_colleagues_note_is_not(note):
    assert read_bridge_note(note) is None


@pytest.mark.parametrize(
    ("error", "on_a_bridge", "on_an_official_inbox"),
    [
        ("503 Service Unavailable", Verdict.INCONCLUSIVE, Verdict.REFUSED),
        ("Something new", Verdict.INCONCLUSIVE, Verdict.REFUSED),
        ("Net::OpenTimeout", Verdict.BRIDGE_FAILURE, Verdict.REFUSED),
        ("SSL_connect returned=1: certificate verify failed", Verdict.PAUSE_SENDER, Verdict.REFUSED),
        ("Error validating access token: Session has expired", Verdict.PAUSE_SENDER, Verdict.PAUSE_SENDER),
        ("(#80007) Rate limit issues", Verdict.RETRY_LATER, Verdict.RETRY_LATER),
    ],
)
def test_a_failure_is_in_doubt_only_where_a_bridge_may_have_had_it(error, on_a_bridge, on_an_official_inbox):
    assert status_of("failed", error).verdict is on_a_bridge
    assert status_of("failed", error, official=True).verdict is on_an_official_inbox
