from decimal import Decimal

import pytest

from desktop_agent.core.amounts import read_column


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,234.50", "1,000", "7"], ["1234.50", "1000", "7"]),
        (["1.234,50", "1.000", "0,5"], ["1234.50", "1000", "0.5"]),
        (["1\u202f234,50 €", "-3 €", "€4"], ["1234.50", "-3", "4"]),
        (["$1,234,567", "($12.00)", "-$1", "$-2", "−3", "4-"], ["1234567", "-12", "-1", "-2", "-3", "-4"]),
        (["CHF 1’234.5", "12,34,567", ".5", "1e-05"], ["1234.5", "1234567", "0.5", "0.00001"]),
        (["0.125", "1.250"], ["0.125", "1.25"]),
        (["￥１２", "5"], ["12", "5"]),
        (["1", "2", "3", "4", "", "n/a", "NaN", "10²", "1,2,3"], ["1", "2", "3", "4", *[None] * 5]),
    ],
)
def test_numbers_are_read_as_people_write_them(cells, values):
    assert read_column(cells).values == tuple(each and Decimal(each) for each in values)


@pytest.mark.parametrize(
    "cells", [["2024-03-01"], ["01.02.2024"], ["12:30"], ["12E3"], ["Ana", "Bo", "7"], ["=1+1"], ["", ""], []]
)
def test_text_stays_text(cells):
    assert read_column(cells) is None


@pytest.mark.parametrize(
    ("cells", "remark"),
    [
        (["1,234", "5"], '"1,234" could be 1234 or 1.234'),
        (["1.5", "2,5"], 'both "1.5" and "2,5"'),
        (["$5", "5 €"], "mixes $ and €"),
        (["02134", "90210"], 'codes such as "02134"'),
    ],
)
def test_a_doubtful_column_is_not_added_up(cells, remark):
    amounts = read_column(cells)
    assert not amounts.values
    assert remark in amounts.remark


def test_a_given_mark_settles_only_a_doubt():
    assert read_column(["1,234"], "comma").values == (Decimal("1.234"),)
    assert read_column(["1,234", "0.5"], "comma").values == (1234, Decimal("0.5"))
