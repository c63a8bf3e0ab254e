from datetime import date
from email.message import EmailMessage
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from infinito.sending.layout import email_body
from infinito.sending.replies.address import Token, signed_address, token_in
from infinito.sending.replies.mail import read_mail
from infinito.sending.replies.quotes import without_quotes
from infinito.sending.replies.reader import read_reply

OURS = email_body("Oi, Rui. Tem obra nova?", unsubscribe_url="https://example.com/u/abc", company="Alfa")
QUOTED = "\n".join(f"> {line}" for line in OURS.text.splitlines())
WORDS = "Quero um orçamento"
OUTLOOK = (
    "De: Alfa <a@example.com>\nEnviada em: segunda-feira, 4 de janeiro de 2027 09:12\n"
    "Para: Rui\nAssunto: Obra"
)
BOLD_OUTLOOK = "<br>".join(
    "<b>{}:</b>{}".format(*line.split(":", 1)) for line in OUTLOOK.replace("<a@example.com>", "").splitlines()
)
GMAIL = "Em seg., 4 de jan. de 2027 às 09:12, Alfa <\na@example.com> escreveu:"
APPLE = "Em 4 de jan. de 2027, à(s) 09:12, Alfa escreveu:"
LAYOUTS = {
    "gmail": ("plain", f"{WORDS}\n\n{GMAIL}\n\n{QUOTED}"),
    "gmail, below the quote": ("plain", f"{GMAIL}\n{QUOTED}\n\n{WORDS}\n-- \nRui\nSolicite um brinde"),
    "gmail, html": ("html", f"<div>{WORDS}</div><div>{APPLE}<br></div><blockquote>{OURS.html}</blockquote>"),
    "outlook": ("plain", f"{WORDS}\n\nObter o Outlook para iOS\n________________\n{OUTLOOK}\n\n{OURS.text}"),
    "outlook, html": ("html", f"<p>{WORDS}</p><hr><div>{BOLD_OUTLOOK}</div><div>{OURS.html}</div>"),
    "apple": ("plain", f"{WORDS}\n\nEnviado do meu iPhone\n\n> {APPLE}\n>\n{QUOTED}"),
    "apple, html": (
        "html",
        f"{WORDS}<br><blockquote>{APPLE}</blockquote><blockquote>{OURS.html}</blockquote>",
    ),
    "samsung": ("plain", f"{WORDS}\n\n-------- Mensagem original --------\n{OUTLOOK}\n{OURS.text}"),
    "samsung, on one line": (
        "plain",
        f"{WORDS}\n-------- Mensagem original --------"
        f"De: Alfa Data: 04/01/27 Para: Rui Assunto: Obra {OURS.text}",
    ),
    "a notice": ("plain", f"{WORDS}\n\nEsta mensagem é confidencial. Se a recebeu por engano,\napague-a."),
}


def mime(body="Oi", subtype="plain", charset="utf-8", **headers):
    message = EmailMessage()
    for name, value in {"From": "Rui <Rui@Example.org>", **headers}.items():
        message[name.replace("_", "-")] = value
    message.set_content(body, subtype, charset)
    return message.as_bytes()


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1"])
def test_only_the_new_words_are_kept_in_each_clients_layout(layout, charset):
    subtype, body = LAYOUTS[layout]
    mail = read_mail(mime(body, subtype, charset))
    assert (mail.text, mail.sender, mail.automatic) == (WORDS, "rui@example.org", False)


def test_our_footer_is_never_the_leads_words_even_when_nothing_marks_the_quote():
    assert "inscrição" not in read_mail(mime(f"Obrigado\n{OURS.text}")).text


@pytest.mark.parametrize(
    ("headers", "automatic"),
    [
        ({"Auto_Submitted": "auto-replied (vacation)"}, True),
        ({"Subject": "Resposta automática: Obra"}, True),
        ({"X_Apple_Action": "VACATION"}, True),
        ({"From": "MAILER-DAEMON@example.org"}, True),
        ({"Auto_Submitted": "no", "Subject": "RES: Obra", "X_Auto_Response_Suppress": "All"}, False),
    ],
)
def test_headers_show_a_machines_hand(headers, automatic):
    assert read_mail(mime(**headers)).automatic is automatic


@given(
    st.binary(max_size=200),
    st.sampled_from([b"", b"Content-Type: text/html\n\n", b"Subject: =?x?b?", b"From: "]),
)
def test_any_bytes_are_read_as_text_that_postgres_takes(junk, start):
    mail = read_mail(start + junk)
    assert b"\0" not in f"{mail.text}{mail.sender}{mail.subject}{mail.answers}".encode()


def test_a_signed_address_survives_a_change_of_case_and_nothing_else():
    token = Token("reply", uuid4())
    address = signed_address("key", token, "respostas.example.com")
    assert token_in("key", address.upper()) == token
    assert len(address.partition("@")[0]) <= 64
    assert token_in("another key", address) is None
    assert token_in("key", address.replace("resposta-", "sair-")) is None


@pytest.mark.parametrize("attribution", [f"\n> {APPLE}", APPLE, GMAIL, "04/01/2027 09:12, Alfa escreveu:"])
@pytest.mark.parametrize("last", ["Em todo caso, me tirem da lista.", "Às 15h pode ser", "10/02 me liga"])
def test_a_last_line_that_begins_like_an_attribution_is_kept(last, attribution):
    assert without_quotes(f"Bom dia.\n{last}\n{attribution}\n> Oi, Ana") == f"Bom dia.\n{last}"


def test_a_departure_inside_what_looks_like_a_notice_needs_a_decision():
    text = "Bom dia,\n\nEste e-mail é de uso exclusivo do financeiro. O João não trabalha mais aqui."
    assert read_reply(without_quotes(text), today=date(2027, 1, 4)).needs_decision


@pytest.mark.parametrize(
    ("declared", "actual"),
    [
        (None, "latin-1"),
        ("utf-8", "latin-1"),
        ("us-ascii", "utf-8"),
        ("iso-8859-1", "utf-8"),
        ("unknown-8bit", "utf-8"),
        ("unknown-8bit", "latin-1"),
    ],
)
@pytest.mark.parametrize("subtype", ["plain", "html"])
def test_a_mail_whose_charset_is_missing_or_wrong_is_left_to_a_person(subtype, declared, actual):
    charset = f"; charset={declared}" if declared else ""
    mail = read_mail(f"Content-Type: text/{subtype}{charset}\n\nNão tenho interesse".encode(actual))
    assert read_reply(mail.text, today=date(2027, 1, 4)).needs_decision


@pytest.mark.parametrize(
    ("header", "text"),
    [
        ("Precedence: bulk", "Não quero mais receber"),
        ("Subject: Obra", "Obrigado\n\nAtt,\nRui\nNão quero mais receber"),
    ],
)
def test_garbled_words_need_a_decision_wherever_they_stand(header, text):
    mail = read_mail(f"{header}\n\n{text}".encode("latin-1"))
    assert read_reply(mail.text, today=date(2027, 1, 4), automatic=mail.automatic).needs_decision


def test_plain_letters_are_read_in_an_unknown_charset():
    assert read_mail(b"Content-Type: text/plain; charset=unknown-8bit\n\nSair").text == "Sair"


@pytest.mark.parametrize("subtype", ["plain", "html"])
def test_the_words_after_a_picture_are_read_and_an_attachments_are_not(subtype):
    message = EmailMessage()
    message.set_content("Obrigado", subtype)
    message.add_attachment(b"\x89PNG", "image", "png", disposition="inline")
    message.add_attachment("Me tirem da lista", disposition="inline")
    message.add_attachment("Tabela de preços", filename="tabela.txt")
    assert read_mail(message.as_bytes()).text.split() == ["Obrigado", "Me", "tirem", "da", "lista"]


@pytest.mark.parametrize(
    ("subject", "line"),
    [("Obra", "-" * 49_000), ("Obra", "! " * 24_000), ("a " * 200_000, "")],
    ids=["dashes", "marks", "subject"],
)
def test_a_long_mail_keeps_its_first_words(subject, line):
    mail = read_mail(f"Subject: {subject}\n\n{WORDS}\n{line}".encode())
    assert mail.text.startswith(WORDS)
