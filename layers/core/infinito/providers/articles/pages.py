"""The article in a web page, without its menus, comments and footer."""

from dataclasses import dataclass

from lxml import html
from lxml.etree import LxmlError
from readability import Document
from readability.readability import Unparseable

from infinito.providers.articles.web import Page
from infinito.providers.errors import Refused
from infinito.runtime.translatable import _

_HTML = ("text/html", "application/xhtml+xml")


@dataclass(frozen=True, slots=True)
class Article:
    title: str = ""
    description: str = ""
    keywords: tuple[str, ...] = ()
    paragraphs: tuple[str, ...] = ()


def article_in(page: Page) -> Article:
    if page.media_type not in _HTML:
        raise Refused(_("The URL is not a web page. Give the item a title and a summary, or its text."))
    try:
        tree = html.document_fromstring(page.body, parser=html.HTMLParser(encoding=page.charset))
        for line_break in tree.iter("br"):
            line_break.tail = f" {line_break.tail or ''}"
        titles = _meta(tree, "og:title") or _texts(tree, "//h1") or _texts(tree, "//title")
        descriptions = _meta(tree, "description") or _meta(tree, "og:description")
        keywords = [*_meta(tree, "article:tag"), *",".join(_meta(tree, "keywords")).split(",")]
        title = _without_site(titles[0], _meta(tree, "og:site_name")) if titles else ""
        body = html.fromstring(Document(tree).summary(html_partial=True))
    except (LxmlError, Unparseable, LookupError):
        raise Refused(_("The page is empty, or could not be read as HTML.")) from None
    paragraphs = _texts(body, "//p | //li[not(.//p or .//li)]") or _texts(body, ".")
    return Article(title, "".join(descriptions[:1]), tuple(filter(None, keywords)), tuple(paragraphs))


def _meta(tree: html.HtmlElement, name: str) -> list[str]:
    tags = (tag for tag in tree.iter("meta") if name in (tag.get("name", "").lower(), tag.get("property")))
    return [text for tag in tags if (text := " ".join(tag.get("content", "").split()))]


def _texts(tree: html.HtmlElement, path: str) -> list[str]:
    return [text for element in tree.xpath(path) if (text := " ".join(element.text_content().split()))]


def _without_site(title: str, site_names: list[str]) -> str:
    for name in site_names:
        for separator in "-–—|·":
            title = title.removesuffix(f" {separator} {name}")
    return title
