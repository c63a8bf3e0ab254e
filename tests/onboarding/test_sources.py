"""The readers, without a server."""

from datetime import date

import pytest
from openpyxl import Workbook

from infinito.files import Limits
from infinito.nurture.rules.crm_policy import ActivityTypes
from infinito.sending.channels import Channel
from infinito_tools.cli.failures import Failure
from infinito_tools.onboarding.imports import sources
from infinito_tools.onboarding.imports.batches import in_batches
from infinito_tools.onboarding.imports.histories import Histories
from infinito_tools.onboarding.imports.history import Catalogue, read_history
from infinito_tools.onboarding.imports.opt_outs import read_opt_outs
from infinito_tools.onboarding.imports.pool import read_pool
from infinito_tools.onboarding.imports.queue import read_queue
from infinito_tools.onboarding.imports.sources import Source
from tests.onboarding.installation import TODAY

EMAIL, WHATSAPP = Channel
PHONE = "+5531987650001"
BOTH_EMAILS = [(EMAIL, None, "a@b.com"), (EMAIL, None, "c@d.com")]
QUEUE = "person_id,activity_type,status,created_at,processed_at\n"
ITEMS = [{"id": 7, "url": "https://example.com/a", "title": "Orçamento"}]


@pytest.fixture
def source(tmp_path):
    def write(text, *mapping, name="rows.csv"):
        (tmp_path / name).write_text(text)
        return Source(str(tmp_path / name), mapping=mapping)

    return write


def contacts_in_queue(source):
    histories = Histories(source, TODAY)
    read_queue(histories, ActivityTypes())
    return {item["person_id"]: item["last_contacts"] for item in histories.items()}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("pessoa_id\n5\n5.0\n", [(EMAIL, 5, None)]),
        ("URL\nhttps://n8n.example.com/webhook/unsubscribe?pessoa_id=5&utm=x\n", [(EMAIL, 5, None)]),
        ("id,pessoa_id,Canal\n1,5,Ambos\n", [(EMAIL, 5, None), (WHATSAPP, 5, None)]),
        ("email;telefone\nA@b.com;\n;(31) 98765-0001\n", [(EMAIL, None, "a@b.com"), (WHATSAPP, None, PHONE)]),
        ("email;telefone;canal\na@b.com;(31) 98765-0001;WhatsApp\n", [(WHATSAPP, None, PHONE)]),
        ('nome,email\nAna,"a@b.com; c@d.com"\n', [(EMAIL, None, "a@b.com"), (EMAIL, None, "c@d.com")]),
        ("pessoa_id,email\n5,não tem\n", [(EMAIL, 5, None)]),
        ("email\na@b.com e c@d.com\n", BOTH_EMAILS),
        ("email\na@b.com/c@d.com\n", BOTH_EMAILS),
        ("Email,E-mail secundário\na@b.com,c@d.com\n", BOTH_EMAILS),
        ("Person - Email - Work,Person - Email - Home\na@b.com,c@d.com\n", BOTH_EMAILS),
        (
            "fone\n(31) 98765-0001 ou (31) 3333-0002 ramal 12\n",
            [(WHATSAPP, None, PHONE), (WHATSAPP, None, "+553133330002")],
        ),
        ("pessoa_id;\n59.617;\n", [(EMAIL, 59617, None)]),
        ("pessoa_id,canal\n5,Todos os canais\n", [(EMAIL, 5, None), (WHATSAPP, 5, None)]),
    ],
)
def test_an_opt_out_covers_what_its_row_names(source, text, expected):
    assert list(read_opt_outs(source(text))) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,quando\n1,ontem\n", "Missing columns"),
        ("id,canal\n1,email\n", "needs one of the columns person_id, link, email, phone"),
        ("email\nnão tem\n", "line 2, column 'email': needs a valid e-mail address"),
        ("email,canal\na@b.com,whatsapp\n", "line 2, column 'phone': needs a valid phone number"),
        ("pessoa_id,canal\n5,Só WhatsApp\n", "'Só WhatsApp' is not a channel"),
        ("pessoa_id,email,whatsapp\n5,sim,não\n", "give --channel"),
        ("pessoa_id\n0\n", "'0' is not an id"),
        ("pessoa_id\n101,102\n", "'101,102' may be one id or several"),
        ("pessoa_id,link\n5,https://example.com/u?pessoa_id=6\n", "names more than one person"),
        ("email\na@b.com c@d\n", "needs a valid e-mail address"),
        ("telefone\n(31) 98765-0001 / 98765-0002\n", "needs a valid phone number"),
        ("pessoa_id\n", "nobody below them"),
    ],
)
def test_a_list_of_opt_outs_that_could_be_misread_is_refused(source, text, message):
    with pytest.raises(Failure, match=message):
        read_opt_outs(source(text))


def test_the_columns_that_were_not_read_are_named(source):
    rows = source("pessoa_id,meio,\n5,whatsapp,\n")
    read_opt_outs(rows)
    assert rows.remarks() == ["Columns not read: 'meio'. Name a column with --column NAME=HEADING."]


def test_the_given_channel_is_for_the_rows_that_name_none(source):
    rows = source("pessoa_id,telefone,canal\n5,(31) 98765-0001,\n6,,email\n")
    assert list(read_opt_outs(rows, [WHATSAPP])) == [(WHATSAPP, 5, PHONE), (EMAIL, 6, None)]


def test_a_named_heading_outranks_the_usual_ones(source):
    pool = read_pool(source("url,title,pagina\nx,Velho,example.com/a\n", "URL = Página", "summary=title"))
    assert pool.cells_by_line == {2: ["https://example.com/a", "", "Velho", "", "", "", "", ""]}


@pytest.mark.parametrize(
    ("mapping", "message"),
    [("url=endereco2", "Missing column: endereco2. Line 1 has: 'link'"), ("lnk=x", "one of url, title")],
)
def test_a_wrong_mapping_is_named(source, mapping, message):
    with pytest.raises(Failure, match=message):
        read_pool(source("link\nexample.com/a\n", mapping))


def test_both_ids_of_a_repeated_link_lead_to_the_one_item(source):
    pool = source("id,link\n1,example.com/a\n2,https://example.com/a?utm_source=x\n", name="pool.csv")
    histories = Histories(source("pessoa_id,conteudo_id\n5,2.0\n6,3\n"), TODAY)
    report = read_history(histories, Catalogue(ITEMS, pool))
    assert histories.items() == [{"person_id": 5, "last_contacts": {}, "content_ids": [7]}]
    assert report["remarks"][0].startswith("Rows whose item is not in the pool: 1, such as '3'")


@pytest.mark.parametrize(
    ("text", "message"),
    [("pessoa_id,conteudo_id\n5,2\n", "--pool"), ("pessoa_id,titulo\n5,Outro\n", "Import the pool first")],
)
def test_a_history_that_matches_nothing_is_refused(source, text, message):
    with pytest.raises(Failure, match=message):
        read_history(Histories(source(text), TODAY), Catalogue(ITEMS, None))


def test_a_date_counts_as_a_contact_only_with_its_channel(source):
    histories = Histories(
        source("pessoa_id,titulo,canal,data\n5,orcamento,E-mail,25/12/2026\n6,Orçamento,,25/12/2026\n"), TODAY
    )
    assert "no channel: 1." in read_history(histories, Catalogue(ITEMS, None))["remarks"][0]
    assert [item["last_contacts"] for item in histories.items()] == [{"email": "2026-12-25"}, {}]


def test_the_last_row_that_n8n_picked_up_is_the_last_contact(source):
    rows = (
        "1,nutricao_email,done,01/12/2026 08:00,02/12/2026 08:10\n"
        "1,nutricao_email,Processing,23/12/2026 08:00,\n"
        "1,nutricao_whatsapp,pending,23/12/2026 08:00,\n"
        "2,nutricao_whatsapp,error,01/12/2026 08:00,NULL\n"
        "3,call,done,01/12/2026 08:00,\n"
    )
    assert contacts_in_queue(source(QUEUE + rows)) == {
        1: {"email": "2026-12-23"},
        2: {"whatsapp": "2026-12-01"},
    }


def test_a_workbook_with_the_type_only_in_activity_data(tmp_path):
    book = Workbook()
    book.active.append(["person_id", "activity_data", "status", "created_at", "processed_at"])
    book.active.append([1, '{"type": "nutricao_whatsapp"}', "done", date(2026, 12, 1), None])
    book.save(tmp_path / "fila.xlsx")
    assert contacts_in_queue(Source(str(tmp_path / "fila.xlsx"))) == {1: {"whatsapp": "2026-12-01"}}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("1,nutricao_email,done,2027-06-01,", "line 2: 2027-06-01 is in the future"),
        ("1,nutricao_email,sent,2026-12-01,", "'sent' is none of pending"),
        ("1,nutricao_email,done,,", "and so is created_at"),
        ("1,email_nutri,done,2026-12-01,", "only 'email_nutri'"),
    ],
)
def test_a_queue_that_could_be_misread_is_refused(source, row, message):
    with pytest.raises(Failure, match=message):
        contacts_in_queue(source(QUEUE + row))


def test_postgres_faults_are_named_without_the_password(n8n, monkeypatch):
    n8n.fill_pool(50)
    monkeypatch.setattr(sources, "LIMITS", Limits(max_bytes=1000, max_rows=1000))
    for wrong, message in (
        (Source(n8n.url, 'pool"; DROP TABLE enviados; --'), "does not exist"),
        (Source(n8n.url), "--table"),
        (Source(n8n.url, "pool_conteudos"), "larger than the limit"),
        (Source("postgresql://n8n:s3cret%zz@127.0.0.1/n8n", "pool"), "the URL is malformed"),
        (Source("mysql://n8n:s3cret@127.0.0.1/n8n", "pool"), "begins with postgresql://"),
    ):
        with pytest.raises(Failure, match=message) as refusal:
            read_pool(wrong)
        assert "s3cret" not in str(refusal.value)
    n8n.sql("SELECT FROM enviados")


def test_a_request_holds_neither_too_many_items_nor_too_much():
    assert in_batches([1, 1, 1, 4, 9, 1], 3, int, 5) == [[1, 1, 1], [4], [9], [1]]
