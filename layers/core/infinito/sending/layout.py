"""What surrounds a message's text: who it is from, its link, and the way out."""

import re
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from infinito.sending.words import bare_words

_URL_SYNTAX = "%/:=&?~#+!$,;'@()*[]"
_BODY_STYLE = "font-family:Arial,Helvetica,sans-serif;font-size:15px;line-height:1.5"
_FOOTER_STYLE = "margin-top:32px;font-size:12px;color:#666666"
_WAY_OUT = "Não quer mais receber estes e-mails?"
_UNSUBSCRIBE = "Cancelar inscrição"


class EmailBody(NamedTuple):
    text: str
    html: str
    headers: dict[str, str]


def email_body(
    text: str,
    *,
    unsubscribe_url: str,
    link: str | None = None,
    link_title: str = "",
    company: str = "",
    signature: str = "",
) -> EmailBody:
    """Return an e-mail that looks typed by a person: no images, no columns, no tracking pixel."""
    unsubscribe_url = _web_url(unsubscribe_url)
    plain = [paragraph.strip() for paragraph in re.split(r"\n\s*\n", text.strip())]
    html = ["<p>" + "<br>".join(map(escape, paragraph.splitlines())) + "</p>" for paragraph in plain]
    if link:
        link, link_title = _web_url(link), " ".join(link_title.split())
        plain.append(f"{link_title}\n{link}".strip())
        html.append(f'<p><a href="{escape(link)}">{escape(link_title or link)}</a></p>')
    if signature:
        plain.append(signature)
        html.append("<p>" + "<br>".join(map(escape, signature.splitlines())) + "</p>")

    origin = f"Enviado por {company.strip().rstrip('.')}. " if company.strip() else ""
    plain.append(f"{origin}{_WAY_OUT} {_UNSUBSCRIBE}:\n{unsubscribe_url}")
    html.append(
        f'<p style="{_FOOTER_STYLE}">{escape(origin)}{_WAY_OUT} '
        f'<a href="{escape(unsubscribe_url)}" style="color:inherit">{_UNSUBSCRIBE}</a></p>'
    )
    return EmailBody(
        text="\n\n".join(plain) + "\n",
        html=_document(html),
        headers={
            "List-Unsubscribe": f"<{unsubscribe_url}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    )


def whatsapp_text(text: str, *, link: str | None = None, stop_word: str | None = "sair") -> str:
    """Plain text and a bare URL, since Chatwoot reads anything else as Markdown."""
    hint = stop_word and f"Para não receber mais mensagens, responda {stop_word.upper()}."
    return "\n\n".join(filter(None, (text.strip(), link and _web_url(link), hint)))


def company_line(company: str, text: str) -> str:
    """Return the line that tells a lead who is writing on WhatsApp, unless the text already does."""
    name = bare_words(company)
    return f"— Equipe {company}" if name and f" {name} " not in f" {bare_words(text)} " else ""


def _document(paragraphs: list[str]) -> str:
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">'
    opening = f'<!doctype html>\n<html lang="pt-BR"><head>{head}</head>\n<body style="{_BODY_STYLE}">'
    return "\n".join((opening, *paragraphs, "</body></html>\n"))


def _web_url(url: str) -> str:
    """Return the URL in ASCII on one line, as a header needs it, and an app to make it clickable."""
    url = url.strip()
    if not url.lower().startswith(("https://", "http://")):
        raise ValueError("A link must start with https:// or http://")
    return quote(url, safe=_URL_SYNTAX)
