from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from infinito.nurture.content.digests import own_words, pasted
from infinito.nurture.rules.message_policy import MessagePolicy
from infinito.nurture.rules.text_checks import word_count
from infinito.providers.articles.feeds import Entry, entries_in
from infinito.providers.articles.pages import Article, article_in
from infinito.providers.articles.web import Page
from infinito.providers.errors import Refused

POLICY = MessagePolicy()
PROSE = "O orçamento de uma obra falha, quase sempre, por falta de medição, de cotação e de revisão."
PAGE = f"""<html><head><meta charset="{{}}"><title>Blog</title>
<meta property="og:site_name" content="Blog Alfa"><meta property="og:title" content="Orçamento - Blog Alfa">
<meta name="Description" content="Guia para construtoras"><meta name="keywords" content="Gestão, BIM">
<script>var rastreio = 1;</script></head><body>
<div class="sidebar"><p><a href="/">Assine a nossa lista e receba todas as novidades da semana</a></p></div>
<div class="post-content">{f"<p>{PROSE}</p>" * 4}</div>
<div id="comments"><p>Comentário de um leitor, que não faz parte do texto do artigo.</p></div>
</body></html>"""
ATOM = """<feed xmlns="http://www.w3.org/2005/Atom">
<entry><title>Aço &amp; vidro</title><link href="/aco"/></entry>
<entry><title>Sem link</title></entry></feed>"""


def page(body, media_type="text/html", charset=None):
    return Page("https://example.com/feed", media_type, charset, body)


@pytest.mark.parametrize("encoding", ["utf-8", "windows-1252"])
def test_the_article_is_found_among_menus_and_comments(encoding):
    article = article_in(page(PAGE.format(encoding).encode(encoding)))
    assert (article.title, article.paragraphs) == ("Orçamento", (PROSE,) * 4)
    digest = own_words(article, POLICY)
    assert digest.summary == f"Guia para construtoras. {PROSE}"
    assert digest.tags == ["gestão", "bim", "construtor", "orçamento", "obra", "cotação"]


def test_a_description_cut_from_the_opening_is_not_repeated_and_the_summary_stays_short():
    paragraphs = tuple(f"{PROSE[:-1]} número {number}." for number in range(9))
    summary = own_words(Article("T", f"{PROSE[:30]} […]", (), paragraphs), POLICY).summary
    assert summary == " ".join(paragraphs[:3]) and word_count(summary) <= 70


def test_pasted_text_has_its_title_found_and_its_lines_joined():
    assert pasted(f"# Orçamento\n{PROSE[:23]}\n{PROSE[24:]}") == Article("Orçamento", paragraphs=(PROSE,))
    assert pasted(f"{PROSE[:23]}\n{PROSE[24:]}") == Article(paragraphs=(PROSE,))


def test_a_feeds_links_are_made_absolute():
    assert entries_in(page(ATOM.encode(), "application/atom+xml")) == [
        Entry("https://example.com/aco", "Aço & vidro")
    ]


def test_a_body_that_names_a_file_is_not_opened(tmp_path):
    (tmp_path / "feed.xml").write_text(ATOM)
    with pytest.raises(Refused, match="not an RSS or Atom feed"):
        entries_in(page(bytes(tmp_path / "feed.xml")))


@given(
    st.floats(0, 1),
    st.binary(max_size=10) | st.just(b"&#0;&#xD800;\x0b"),
    st.booleans(),
    st.sampled_from([None, "utf-8", "nenhum"]),
)
def test_a_damaged_page_or_feed_is_read_or_refused(where, inserted, is_cut, charset):
    def damaged(text):
        data, place = text.encode(), int(where * len(text))
        return page(data[:place] + inserted + (b"" if is_cut else data[place:]), charset=charset)

    with suppress(Refused):
        digest = own_words(article_in(damaged(PAGE.format("utf-8"))), POLICY)
        assert "\0" not in f"{digest.title}{digest.summary}" and len(digest.summary) <= 700
    with suppress(Refused):
        assert all(entry.link for entry in entries_in(damaged(ATOM)))


@pytest.mark.parametrize(
    ("head", "encoding", "charset"),
    [
        ('<meta charset="utf-8">', "utf-8", None),
        ("", "utf-8", None),
        ("", "utf-8", "no-such-label"),
        ("", "utf-8-sig", "iso-8859-1"),
        ("", "cp1252", "iso-8859-1"),
        ('<meta http-equiv="Content-Type" content="text/html; charset=latin1">', "cp1252", None),
    ],
)
def test_a_page_is_decoded_as_a_browser_would(head, encoding, charset):
    body = f"<title>Orçamento “real”</title>{head}<p>{PROSE}</p>".encode(encoding)
    assert article_in(page(body, charset=charset)).title == "Orçamento “real”"


@pytest.mark.parametrize(
    ("window", "body"),
    [
        ("Cura de lajes | Blog da Alfa", "<h1>Blog da Alfa</h1>"),
        ("Cura de lajes - Alfa", "<h1>Alfa</h1><h2>Cura de lajes</h2>"),
        ("Cura de lajes", '<h1><a href="/">Alfa Engenharia</a></h1>'),
        ("Alfa", '<h1 class="site-logo">Alfa</h1><article><h2>Cura de lajes</h2></article>'),
        ("Outro", "<header><h1>Alfa</h1></header><article><header><h1>Cura de lajes</h1></header></article>"),
        ("Cura de lajes | Alfa Engenharia e Construções", "<h1>Cura de lajes</h1>"),
        (
            "Cura de lajes | Blog da Alfa",
            '<h1><img src="a.png" alt="">Blog da Alfa</h1><h1>Cura de lajes</h1>',
        ),
    ],
)
def test_the_sites_name_is_not_taken_for_the_title(window, body):
    assert article_in(page(f"<title>{window}</title>{body}<p>{PROSE}</p>".encode())).title == "Cura de lajes"


@pytest.mark.parametrize("control", ["\x0b", "\x01", "&#1;", "\x00", "\ufffe"])
def test_a_control_character_costs_nothing(control):
    body = (
        f"<title>Cura</title><div class='a{control}'>{control}<p>{PROSE}<br>{control}Fim.</p>{control}</div>"
    )
    assert article_in(page(body.encode())).paragraphs[0].startswith(PROSE)


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        (
            '<title type="html">Laje &lt;em&gt;nervurada&lt;/em&gt; &amp;amp; viga</title>',
            "Laje nervurada & viga",
        ),
        (
            '<title type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">Laje <b>lisa</b></div></title>',
            "Laje lisa",
        ),
        ("<title>Vão &lt; 6 m e carga &gt; 2 t</title>", "Vão < 6 m e carga > 2 t"),
    ],
)
def test_a_feeds_title_is_text(title, expected):
    feed = f'<feed xmlns="http://www.w3.org/2005/Atom"><entry>{title}<link href="/a"/></entry></feed>'
    assert entries_in(page(feed.encode(), "application/atom+xml", "utf-8"))[0].title == expected
