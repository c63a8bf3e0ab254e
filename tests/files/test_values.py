from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from infinito.files import BadRows, Column, Limits, read_table
from infinito.files.dates import DateOrder
from infinito.files.values import yes_or_no
from infinito_tools.whole_numbers import whole_number


def dates(*texts):
    order = DateOrder()
    table = read_table("\n".join(("day", *texts)).encode(), [Column("day")], Limits(10_000, 100))
    return [order.settle(found) for found in table.parse(lambda row: order.read(row, "day"))], order.remark()


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-25", "2027-03-25T14:30:00-03:00", "2027/3/25", "20270325", "25/03/2027", "25.3.27",
        "25/03/2027 14h30", "3/25/2027 2:30 PM", "25 de março de 2027", "25-mar-27", "March 25th, 2027",
        "46471",
    ],
)  # fmt: skip
def test_a_date_is_read_however_it_is_spelt(text):
    assert dates(text) == ([date(2027, 3, 25)], None)


def test_the_order_of_day_and_month_is_settled_by_the_whole_file():
    assert dates("01/02/2027", "25/03/2027") == ([date(2027, 2, 1), date(2027, 3, 25)], None)
    found, remark = dates("01/02/2027", "03/25/2027")
    assert found == [date(2027, 1, 2), date(2027, 3, 25)] and "month first" in remark
    found, remark = dates("01/02/2027")
    assert found == [date(2027, 2, 1)] and "were read day first" in remark


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["25/03/2027", "03/25/2027"], "line 3.*on line 2 has the day first"),
        (["31/02/2027"], "is not a date"),
    ],
)
def test_impossible_or_contradictory_dates_are_refused(texts, message):
    with pytest.raises(BadRows, match=message):
        dates(*texts)


@given(
    st.lists(st.dates(date(1970, 1, 1), date(2069, 12, 31)), min_size=1, max_size=5),
    st.sampled_from(["%Y-%m-%d", "%d/%m/%Y", "%d-%m-%y", "%d %b %Y", "%B %d, %Y", "%d/%m/%Y %H:%M"]),
)
def test_any_date_survives_its_spelling(days, spelling):
    assert dates(*(day.strftime(spelling) for day in days))[0] == days


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("12", 12),
        ("12.0", 12),
        ("12,00", 12),
        ("1.234", 1234),
        ("1,234.00", 1234),
        ("", None),
        ("NULL", None),
    ],
)
def test_whole_numbers(text, number):
    assert whole_number(text) == number


@pytest.mark.parametrize("text", ["1.000", "1,5", "-1", "dois", "1E+05", "9" * 19])
def test_a_number_that_is_doubtful_or_not_whole_is_refused(text):
    with pytest.raises(ValueError, match=r"digits only|whole number"):
        whole_number(text)


def test_yes_and_no():
    assert [yes_or_no(text) for text in ("SIM", "VERDADEIRO", "x", "Não", "0", "")] == [True] * 3 + [
        False
    ] * 3
    with pytest.raises(ValueError, match="neither"):
        yes_or_no("talvez")
