from base64 import b64encode
from hashlib import sha256

from lxml import html

from infinito.sending.pages import HEADERS, Form, render_page


def test_each_form_posts_its_hidden_fields_and_no_option_is_picked_in_advance():
    forms = [Form("Sair", {"canal": "email"}), Form("Confirmar", title="E-mail", options={"stop": "Parar"})]
    page = html.fromstring(render_page("Preferências", ["Escolha."], forms))
    assert [(form.method, dict(form.form_values())) for form in page.forms] == [
        ("POST", {"canal": "email"}),
        ("POST", {}),
    ]
    assert page.xpath("//form/button/text()") == ["Sair", "Confirmar"]


def test_markup_stays_text_everywhere():
    markup = '"></title><script>1</script>{{ 7 * 7 }}'
    page = html.fromstring(
        render_page(
            markup, [markup], [Form(markup, {markup: markup}, markup, "", {markup: markup})], company=markup
        )
    )
    assert page.xpath("//script") == []
    assert page.text_content().count(markup) == 7
    assert page.forms[0].form_values() == [(markup, markup)]


def test_the_security_policy_allows_the_pages_own_style():
    style = html.fromstring(render_page("Pronto")).findtext(".//style")
    allowed = f"style-src 'sha256-{b64encode(sha256(style.encode()).digest()).decode()}';"
    assert HEADERS["Content-Security-Policy"].startswith(f"default-src 'none'; {allowed}")
