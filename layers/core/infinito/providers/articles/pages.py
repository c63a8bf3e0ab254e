"""The article in a web page, without its menus, comments and footer."""

import re
from typing import NamedTuple

from lxml import html
from lxml.etree import LxmlError
from w3lib.encoding import html_to_unicode

from infinito.providers.articles.web import Page
from infinito.providers.errors import Refused
from infinito.runtime.translatable import _

_HTML = ("text/html", "application/xhtml+xml")
_CONTROLS = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]"
)  # lxml parses them, but stores none
_TITLE_SEPARATOR = re.compile(r" [-–—|·»•] | :: ")
_LOGO = re.compile(r"\b(?:logo\w*|brand\w*|site[-_](?:title|name))\b")


class Article(NamedTuple):
    title: str = ""
    description: str = ""
    keywords: tuple[str, ...] = ()
    paragraphs: tuple[str, ...] = ()


def article_in(page: Page) -> Article:
    # Slow to load, and the polls of feeds never need it.
    from readability.readability import Document, Unparseable

    if page.media_type not in _HTML:
        raise Refused(_("The URL is not a web page. Give the item a title and a summary, or its text."))
    try:
        tree = _tree(page)
        descriptions = _meta(tree, "description") or _meta(tree, "og:description")
        keywords = [*_meta(tree, "article:tag"), *",".join(_meta(tree, "keywords")).split(",")]
        title = _title(tree)
        body = html.fromstring(Document(tree).summary(html_partial=True))
    except (LxmlError, Unparseable, ValueError):
        raise Refused(_("The page is empty, or could not be read as HTML.")) from None
    paragraphs = _texts(body, "//p | //li[not(.//p or .//li)]") or _texts(body, ".")
    return Article(title, "".join(descriptions[:1]), tuple(filter(None, keywords)), tuple(paragraphs))


def _tree(page: Page) -> html.HtmlElement:
    text = html_to_unicode(page.charset and f"text/html; charset={page.charset}", page.body)[1]
    tree = html.document_fromstring(
        text.replace("\0", "").encode(), parser=html.HTMLParser(encoding="utf-8", remove_comments=True)
    )
    for element in tree.iter("*"):
        element.text = element.text and _CONTROLS.sub(" ", element.text)
        element.tail = _CONTROLS.sub(" ", " " * (element.tag == "br") + (element.tail or ""))
        for name, value in element.items():
            if _CONTROLS.search(value):
                element.set(name, _CONTROLS.sub(" ", value))
    return tree


def _title(tree: html.HtmlElement) -> str:
    """Return the article's title, which is neither the site's name nor its logo."""
    window = "".join(_texts(tree, "//head/title | /html/body/title")[:1])
    headings = [
        (heading, text) for heading in tree.iter("h1") if (text := " ".join(heading.text_content().split()))
    ]
    site_names = _meta(tree, "og:site_name") + [
        text for heading, text in headings if _names_the_site(heading, text, window)
    ]
    candidates = (*_meta(tree, "og:title"), *(text for _heading, text in headings), window)
    titles = (_without_site(text, site_names) for text in candidates if text not in site_names)
    return next(filter(None, titles), "".join(_texts(tree, "//h2")[:1]) or window)


def _names_the_site(heading: html.HtmlElement, text: str, window_title: str) -> bool:
    marks = heading.xpath("(..|.|.//*)/@*[name() = 'class' or name() = 'id']")
    links_home = any(re.fullmatch(r"/|https?://[^/]+/?", link) for link in heading.xpath("(..|.//a)/@href"))
    if links_home or _LOGO.search(" ".join(marks).lower()):
        return True
    if heading.xpath("ancestor::article | ancestor::main"):
        return False
    parts = _TITLE_SEPARATOR.split(window_title)
    is_the_lesser_end = text == parts[-1] and text != max(parts, key=len)
    is_in_the_banner = heading.xpath("ancestor::header | ancestor::nav | .//img") and text != parts[0]
    return bool(is_the_lesser_end or is_in_the_banner or re.match(r"(?i)blog\b", text))


def _meta(tree: html.HtmlElement, name: str) -> list[str]:
    tags = (tag for tag in tree.iter("meta") if name in (tag.get("name", "").lower(), tag.get("property")))
    return [text for tag in tags if (text := " ".join(tag.get("content", "").split()))]


def _texts(tree: html.HtmlElement, path: str) -> list[str]:
    return [text for element in tree.xpath(path) if (text := " ".join(element.text_content().split()))]


def _without_site(title: str, site_names: list[str]) -> str:
    for name in site_names:
        for separator in "-–—|·»•":
            title = title.removesuffix(f" {separator} {name}").removeprefix(f"{name} {separator} ")
    return title
