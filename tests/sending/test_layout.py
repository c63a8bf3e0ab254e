import pytest
from lxml import html

from infinito.sending.layout import email_body, whatsapp_text

LINK, WAY_OUT = "https://example.com/lajes?a=1&b=2", "https://example.com/u/token"


def test_both_parts_of_an_email_have_the_text_the_link_and_the_way_out():
    body = email_body(
        "Oi, Ana!\n\nViu?", link=LINK, link_title="Lajes", unsubscribe_url=WAY_OUT, company="Acme"
    )
    assert body.text == (
        f"Oi, Ana!\n\nViu?\n\nLajes\n{LINK}\n\n"
        f"Enviado por Acme. Não quer mais receber estes e-mails? Cancelar inscrição:\n{WAY_OUT}\n"
    )
    page = html.fromstring(body.html)
    assert page.xpath("//p/text()")[:2] == ["Oi, Ana!", "Viu?"]
    assert [(a.text, a.get("href")) for a in page.iter("a")] == [
        ("Lajes", LINK),
        ("Cancelar inscrição", WAY_OUT),
    ]
    assert body.headers == {
        "List-Unsubscribe": f"<{WAY_OUT}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }


def test_markup_from_the_crm_stays_text():
    markup = '"><img src=x> & Cia'
    body = email_body(markup, link=LINK + markup, link_title=markup, unsubscribe_url=WAY_OUT, company=markup)
    page = html.fromstring(body.html)
    assert page.xpath("//img") == []
    assert page.text_content().count(markup) == 3


def test_only_web_links_are_laid_out():
    with pytest.raises(ValueError, match="https"):
        email_body("Oi", link="javascript:alert(1)", unsubscribe_url=WAY_OUT)


def test_a_whatsapp_message_has_a_clickable_link_and_says_how_to_stop():
    assert whatsapp_text("Oi!", link="https://example.com/ação {{1}}%20") == (
        "Oi!\n\nhttps://example.com/a%C3%A7%C3%A3o%20%7B%7B1%7D%7D%20\n\n"
        "Para não receber mais mensagens, responda SAIR."
    )
    assert whatsapp_text("Oi!", stop_word=None) == "Oi!"
