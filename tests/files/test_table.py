import csv
import io
import zipfile
from datetime import date

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from infinito.files import BadRows, Column, Limits, UnreadableFile, csv_lines, read_table
from infinito.runtime.problems import Problem, TooLarge

COLUMNS = (
    Column("id", required=True),
    Column("name", ("Nome",), required=True),
    Column("note", ("Observação",)),
)
LIMITS = Limits(max_bytes=100_000, max_rows=100)
HEADINGS = ["ID", "Nome", "Observação"]
ROWS = [["1", "Conceição", "a; b, c"], ["2", "João", 'diz "olá"\nem duas linhas'], ["3", "Ana", ""]]


def cells(data, limits=LIMITS):
    return read_table(data, COLUMNS, limits).parse(lambda row: [row.text(column.name) for column in COLUMNS])


def as_csv(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(*sheets):
    workbook, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = workbook.create_sheet()
        for row in rows:
            sheet.append(row)
    workbook.save(file)
    return file.getvalue()


UNTIDY = [["Relatório de pessoas"], [], [" id ", "NOME", "observacao"], ROWS[0], ["", "", ""], *ROWS[1:], []]
SAVED = {
    "clean": as_csv([HEADINGS, *ROWS]),
    "Brazilian Excel": as_csv([HEADINGS, *ROWS], "cp1252", delimiter=";"),
    "BOM": as_csv([HEADINGS, *ROWS], "utf-8-sig"),
    "Unicode text": as_csv([HEADINGS, *ROWS], "utf-16", delimiter="\t"),
    "a title and empty rows": as_csv(UNTIDY),
    "a separator line": b"sep=;\r\n" + as_csv([HEADINGS, *ROWS], delimiter=";"),
    "two exports pasted together": as_csv([HEADINGS, ROWS[0], HEADINGS, *ROWS[1:]]),
    "other columns in another order": as_csv([["x", *reversed(row)] for row in (HEADINGS, *ROWS)]),
    "a workbook with a cover sheet": as_xlsx([["Capa"]], UNTIDY),
    "a workbook with an empty model sheet": as_xlsx([HEADINGS], UNTIDY),
}


@pytest.mark.parametrize("form", SAVED)
def test_however_it_was_saved_it_gives_the_clean_result(form):
    assert cells(SAVED[form]) == ROWS


def test_a_workbooks_numbers_and_dates_are_read_as_text():
    data = as_xlsx([HEADINGS, [7.0, 5531998765432, date(2027, 1, 31)]])
    assert cells(data) == [["7", "5531998765432", "2027-01-31 00:00:00"]]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"id,note\n1,a\n", "Missing column: name. Line 1 has: 'id', 'note'"),
        (b"a;b\n1;2\n", "Line 1 has: 'a', 'b'"),
        (as_xlsx([HEADINGS, ROWS[0]], UNTIDY), "The sheets 'Sheet' and 'Sheet1' both have rows to read"),
        (b"id,name,Nome\n", "'name' and 'Nome' both mean the column name"),
        (b"%PDF-1.7\n\x00\x81\x8d\x00\xff", "neither an XLSX workbook nor CSV"),
        (as_xlsx([HEADINGS])[:-40], "damaged workbook"),
    ],
    ids=range(7),
)
def test_an_unusable_file_is_refused_with_its_cause(data, message):
    with pytest.raises(UnreadableFile, match=message):
        cells(data)


def test_bad_rows_are_reported_by_the_line_that_they_start_on():
    data = b'Title\nid,name\n1,"two\nlines"\n2,Lima, Ana\n\n3,"never closed\n4,Rui\n'
    with pytest.raises(BadRows) as raised:
        cells(data)
    assert [(error.line, error.message[:14]) for error in raised.value.errors] == [
        (5, "has more cells"),
        (7, 'a quote (") is'),
    ]


def test_a_bad_cell_is_named_by_the_files_own_heading_and_only_the_first_twenty_are_listed():
    table = read_table(b"id;Nome\n" + b"1;\x1b[2J\n" * 30, COLUMNS, LIMITS)
    with pytest.raises(BadRows) as raised:
        table.parse(lambda row: row.value("name", int))
    lines = raised.value.detail.splitlines()
    assert lines[0].startswith("line 2, column 'Nome': '\\x1b[2J'")
    assert (len(lines), lines[-1]) == (21, "More bad rows follow.")


@pytest.mark.parametrize("write", [as_csv, as_xlsx])
def test_the_row_limit_is_exact_and_a_far_longer_file_is_refused_before_any_row_is_parsed(write):
    assert len(cells(write([HEADINGS, *[ROWS[0]] * 100]))) == 100
    with pytest.raises(TooLarge, match="100 rows"):
        cells(write([HEADINGS, *[ROWS[0]] * 101]))
    with pytest.raises(TooLarge, match="100 rows"):
        read_table(write([HEADINGS, *[ROWS[0]] * 300]), COLUMNS, LIMITS).parse(pytest.fail)


def test_the_size_limit_holds_packed_and_unpacked():
    with pytest.raises(TooLarge, match=r"limit of 0\.1 MB"):
        cells(b"a" * 100_001)
    file = io.BytesIO(as_xlsx([HEADINGS]))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * 600_000)
    with pytest.raises(TooLarge, match="unpacks"):
        cells(file.getvalue())


def test_one_latin_1_byte_does_not_garble_the_other_rows():
    data = as_csv([HEADINGS, *ROWS * 20]) + "4,José,\r\n".encode("latin-1")
    with pytest.raises(UnreadableFile, match="in one encoding"):
        cells(data)


def with_sheet_xml(old, new, rows=(HEADINGS, ROWS[0])):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(as_xlsx(rows))) as clean,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        for name in clean.namelist():
            copy.writestr(name, clean.read(name).replace(old, new))
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: as_csv([["id", "name", *"x" * 200_000], *ROWS]), "1,000 columns"),
        (lambda: as_xlsx([["id", "name", *"x" * 999]]), "1,000 columns"),
        (
            lambda: with_sheet_xml(b"</row></sheetData>", b"<c/>" * 2_000_000 + b"</row></sheetData>"),
            "1,000 columns",
        ),
        (lambda: with_sheet_xml(b"</sheetData>", b"</sheetData>" + b"<a/>" * 2_000_000), "250 times"),
        (lambda: b"id,name\n1," + b'"\n",' * 300_000, "1,000,000 characters"),
    ],
    ids=range(5),
)
def test_a_file_that_is_too_wide_is_refused(make, limit):
    with pytest.raises(TooLarge, match=limit):
        cells(make(), Limits(max_bytes=5_000_000, max_rows=1_000_000))


def test_the_column_limit_is_exact_and_empty_columns_do_not_count():
    for more in (["x"] * 997, [""] * 16_000):
        assert cells(as_csv([[*HEADINGS, *more], *ROWS])) == ROWS


def test_a_workbooks_text_is_limited_however_tightly_it_is_stored():
    with pytest.raises(TooLarge, match=r"0\.1 MB of text"):
        cells(as_xlsx([HEADINGS, *[["1", "x" * 30_000]] * 4]))


def test_bad_rows_can_be_set_aside_unless_a_quote_is_broken():
    data, bad = b"id,name\n1,a\n" + b"undefined,b\n" * 25 + b"3,c\n", []
    assert read_table(data, COLUMNS, LIMITS).parse(lambda row: row.value("id", int), set_aside=bad) == [1, 3]
    assert [error.line for error in bad] == list(range(3, 28))
    with pytest.raises(BadRows, match="quote"):
        read_table(data + b'4,"d\n5,e\n', COLUMNS, LIMITS).parse(str, set_aside=[])


def test_written_text_never_starts_a_formula():
    written = "".join(csv_lines(["a", "b", "c"], [["=1+1", " @SUM(A1)", -3]]))
    assert written == '\ufeff"a","b","c"\r\n"\'=1+1","\' @SUM(A1)",-3\r\n'


CELL = st.text(st.sampled_from("aZ9çã€ ,;|\t\n\"'=+-@"), max_size=12).map(str.strip)


@given(st.lists(st.tuples(CELL, CELL), max_size=6))
def test_what_we_write_is_read_back(pairs):
    rows = [[str(number), *pair] for number, pair in enumerate(pairs)]
    assert cells("".join(csv_lines(HEADINGS, rows)).encode()) == rows


@given(
    st.lists(CELL.filter(lambda text: not text.startswith(("'", "="))), max_size=6),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_any_separator_and_encoding_give_the_same_cells(notes, separator, encoding):
    rows = [[str(number), "João", note] for number, note in enumerate(notes)]
    assert cells(as_csv([HEADINGS, *rows], encoding, delimiter=separator, quoting=csv.QUOTE_ALL)) == rows


@given(st.sampled_from(list(SAVED)), st.floats(0, 1), st.binary(max_size=20), st.integers(0, 30))
def test_a_damaged_file_is_read_or_refused_and_never_crashes(form, where, inserted, removed):
    data, place = SAVED[form], int(where * len(SAVED[form]))
    try:
        rows = cells(data[:place] + inserted + data[place + removed :])
    except Problem as problem:
        assert problem.detail.replace("\n", "").isprintable()
    else:
        assert not any("\0" in cell for row in rows for cell in row)
