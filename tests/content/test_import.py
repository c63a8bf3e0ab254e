import pytest
from hypothesis import given
from hypothesis import strategies as st

from infinito.files import BadRows
from infinito.nurture.content.content_file import read_contents
from infinito.nurture.content.shapes import web_url

ENGLISH = (
    'title,url,summary,tags,status\nCura,https://example.com/cura,Cura úmida.,"obra, concreto",\n'
    "Orçamento,https://example.com/orcamento,Sete passos.,custo,draft\n"
)
PORTUGUESE = (
    "Pool de conteúdos;;;;\r\n;;;;\r\nTítulo;Link;Resumo;Palavras-chave;Situação\r\n"
    'Cura;example.com/cura;Cura úmida.;"obra; concreto";\r\n'
    "Orçamento;https://example.com/orcamento?utm_source=x;Sete passos.;{custo};Rascunho\r\n"
).encode("cp1252")


def upload(nurture, data, query="", media_type="application/octet-stream"):
    headers = {"content-type": media_type}
    return nurture.request(
        "POST", f"/api/content/import{query}", key=nurture.operator_key, body=data, headers=headers
    )


def outcome(response):
    return [response.json()[name] for name in ("added", "updated", "unchanged", "to_summarize")]


def items(nurture):
    return nurture.api("GET", "/api/content")["items"][::-1]


def test_brazilian_excel_gives_the_clean_files_items():
    clean = [row.content for row in read_contents(ENGLISH.encode())]
    assert [row.content for row in read_contents(PORTUGUESE)] == clean
    assert [(item.tags, item.status) for item in clean] == [
        (["obra", "concreto"], None),
        (["custo"], "draft"),
    ]


def test_bad_rows_are_named_by_line_and_heading():
    rows = f"A,,,,\nB,cura,,,\nC,example.com/cura,,,\n{'D' * 301},example.com/d,,,\nE,example.com/e,,,?\n"
    with pytest.raises(BadRows) as raised:
        read_contents((ENGLISH + rows).encode())
    places = [(error.line, error.column) for error in raised.value.errors]
    assert places == [(4, "url"), (5, "url"), (6, "url"), (7, "title"), (8, "status")]


@given(
    st.sampled_from(["", "https://", "http://a.com/", "www.a.com?"]),
    st.text("aÉ /?&#%.:=@[\nutm_", max_size=20),
)
def test_a_link_is_refused_or_has_one_spelling_in_ascii(start, rest):
    try:
        url = web_url(start + rest)
    except ValueError as error:
        assert str(error).startswith(("is not a web address", "holds a user name"))
    else:
        assert web_url(url) == url and url.isascii() and url.startswith("http") and " " not in url


def test_a_dry_run_reports_what_the_import_then_does_and_importing_again_changes_nothing(nurture):
    dry = upload(nurture, PORTUGUESE, "?dry_run=true")
    assert (outcome(dry), items(nurture)) == ([2, 0, 0, 0], [])
    assert upload(nurture, PORTUGUESE).json() == dry.json() | {"dry_run": False}
    assert [(item["title"], item["status"]) for item in items(nurture)] == [
        ("Cura", "active"),
        ("Orçamento", "draft"),
    ]
    assert outcome(upload(nurture, ENGLISH.encode(), media_type="text/csv")) == [0, 0, 2, 0]


def test_a_known_link_is_updated_from_its_filled_cells_and_a_bare_one_is_summarised(nurture):
    upload(nurture, ENGLISH.encode())
    url = nurture.blog.publish(
        "lajes", "Lajes", "As lajes nervuradas poupam concreto em vãos maiores do que seis metros."
    )
    assert outcome(upload(nurture, f"url,title\nexample.com/cura,A cura\n{url},\n".encode())) == [1, 1, 0, 1]
    cura, _, lajes = items(nurture)
    assert (cura["title"], cura["summary"]) == ("A cura", "Cura úmida.")
    assert (lajes["title"], lajes["status"]) == ("Lajes", "active")


def test_a_refused_file_changes_nothing(nurture):
    private = upload(nurture, f"{ENGLISH},http://10.0.0.7/a,,,\n".encode())
    assert (private.status, private.json()["errors"][0]["field"]) == (422, "line 4, column 'url'")
    assert upload(nurture, PORTUGUESE, media_type="text/csv").status == 415
    assert upload(nurture, b"url\n" + b"example.com/a\n" * 2100).status == 413
    assert items(nurture) == []


def test_the_same_sheet_again_revives_nothing_and_undoes_no_edit(nurture):
    sheet = b"url,title,summary,status\nexample.com/a,Cura,Um.,ativo\nexample.com/b,Laje,Dois.,ativo\n"
    upload(nurture, sheet)
    nurture.api("DELETE", "/api/content/1")
    nurture.api("PATCH", "/api/content/2", {"title": "Lajes"})

    report = upload(nurture, sheet.replace(b"Dois.", b"Novo.").replace(b".com/a", b".com/a/?fbclid=1")).json()
    assert [(item["status"], item["title"], item["summary"]) for item in items(nurture)] == [
        ("archived", "Cura", "Um."),
        ("active", "Lajes", "Novo."),
    ]
    assert [(row["changes"], row["kept"]) for row in report["rows"]] == [
        ([], [{"field": "status", "before": "archived", "after": "active"}]),
        (
            [{"field": "summary", "before": "Dois.", "after": "Novo."}],
            [{"field": "title", "before": "Lajes", "after": "Laje"}],
        ),
    ]

    upload(nurture, sheet, "?overwrite=true")
    assert [(item["status"], item["title"]) for item in items(nurture)] == [
        ("active", "Cura"),
        ("active", "Laje"),
    ]


@pytest.mark.parametrize(
    "cells",
    ['2027-01-05,2027-01-20,"2, 4"', "5/1/2027,20/01/2027,Cliente ativo e 4", "1/5/2027,1/20/2027,4|2"],
)
def test_a_sheet_gives_dates_and_clusters(cells):
    (row,) = read_contents(f"Link,Enviar a partir de,Enviar até,Clusters\nexample.com/a,{cells}\n".encode())
    assert (str(row.content.send_from), str(row.content.send_until), row.content.clusters) == (
        "2027-01-05",
        "2027-01-20",
        [2, 4],
    )


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ("01/02/2027,03/04/2027", "day first"),
        ("01/02/2027,1/20/2027", "month first"),
        ("01/02/2027,20/02/2027", None),
    ],
)
def test_an_import_says_how_it_read_a_doubtful_date(nurture, cells, said):
    sheet = f"Link,Enviar a partir de,Enviar até\nexample.com/a,{cells}\n"
    remark = upload(nurture, sheet.encode(), "?dry_run=true").json()["remark"]
    assert said in remark if said else remark is None


def test_one_article_is_one_item_however_its_link_is_spelt(nurture):
    def status(url):
        item = {"url": url, "title": "Cura", "summary": "Dicas."}
        return nurture.request("POST", "/api/content", item, key=nurture.operator_key).status

    assert {status(f"https://example.com/{path}") for path in ("cura", "cura?p=2", "cura#/2", "Cura")} == {
        200
    }
    again = (
        "https://example.com/cura/",
        "http://www.example.com/cura",
        "example.com/cura#topo",
        "example.com/cura?fbclid=1",
    )
    assert set(map(status, again)) == {409}


def test_pitches_come_from_the_summary_until_an_operator_writes_sound_ones(nurture):
    upload(nurture, b"url,title,summary\nexample.com/a,Cura do concreto,Veja como curar o concreto.\n")

    def edit(**change):
        return nurture.request("PATCH", "/api/content/1", change, key=nurture.operator_key)

    assert items(nurture)[0]["pitches"][0]["why"] == "que mostra como curar o concreto"
    assert edit(pitches=[{"why": "que custa R$ 90", "question": "Quer?"}]).status == 422
    edit(pitches=[{"why": "Ensina a curar", "question": "Vocês curam?"}])
    assert edit(summary="Outro.").json()["pitches"] == [
        {"why": "que ensina a curar", "question": "Vocês curam?"}
    ]
    assert edit(pitches=[]).json()["pitches_by"] == "summary"


@pytest.mark.parametrize(("cell", "status"), [("rascunho", "draft"), ("ativo", "active")])
def test_a_status_for_an_item_that_awaits_its_summary_is_the_one_it_gets_afterwards(nurture, cell, status):
    other = {"draft": "ativo", "active": "rascunho"}[status]
    nurture.queues.hold("summarize")
    upload(nurture, f"url,status\nhttps://example.com/cura,{other}\n".encode())

    assert upload(nurture, f"url,status\nhttps://example.com/cura,{cell}\n".encode()).status == 200
    assert items(nurture)[0]["status"] == "pending"
    completed = nurture.api("PATCH", "/api/content/1", {"title": "Cura", "summary": "Cura úmida."})
    assert completed["status"] == status


@pytest.mark.parametrize(("query", "status"), [("", "draft"), ("?overwrite=true", "active")])
def test_the_same_sheet_again_leaves_a_draft_that_awaits_its_summary(nurture, query, status):
    sheet = b"url,status\nhttps://example.com/cura,ativo\n"
    nurture.queues.hold("summarize")
    upload(nurture, sheet)
    assert nurture.api("PATCH", "/api/content/1", {"status": "draft"})["status"] == "pending"

    (row,) = upload(nurture, sheet, query).json()["rows"]
    assert row["kept"] == ([] if query else [{"field": "status", "before": "draft", "after": "active"}])
    completed = nurture.api("PATCH", "/api/content/1", {"title": "Cura", "summary": "Cura úmida."})
    assert completed["status"] == status
