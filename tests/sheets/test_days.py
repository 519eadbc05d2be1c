from datetime import date, datetime, time

import pytest

from desktop_agent.core.days import Day, read_day, read_days

MARCH = date(2026, 3, 4)


@pytest.mark.parametrize(
    "text",
    [
        *("2026-03-04", "2026/3/4", "4.3.2026", "04.03.26", "4 Mar 2026", "March 4th, 2026", "04-Mar-26", "04MAR2026"),
        *("2026年3月4日", "２０２６年３月４日 星期三", "4. März 2026", "4 mars 2026", "4 de marzo de 2026"),
        *("Wednesday, 4 March 2026", "Mar. 4, 2026", "4th of March 2026"),
    ],
)
def test_each_spelling_gives_the_same_day(text):
    assert read_day(text) == Day(MARCH)


@pytest.mark.parametrize(
    "text", ["2026-03-04T15:05:00Z", "4.3.2026 15:05 Uhr", "Mar 4, 2026, 3:05 PM", "2026年3月4日 下午3:05"]
)
def test_a_time_of_day_is_given_apart(text):
    assert read_day(text) == Day(MARCH, time(15, 5))


@pytest.mark.parametrize("text", ["", "soon", "12.50", "March 2026", "31/02/2026", "4711-01-02", "2026-03-04 25:00"])
def test_what_is_no_date_gives_none(text):
    assert read_day(text) is None


def test_an_ambiguous_date_says_why_until_it_is_given_an_order():
    assert read_day("03/04/26") == Day(None, None, '"03/04/26" could be 3 April 2026 or 4 March 2026')
    assert read_day("03/04/26", "month") == Day(MARCH)
    assert read_day("13/04/26", "month") == Day(date(2026, 4, 13))


def test_one_cell_settles_its_column_whatever_order_is_given():
    found = read_days(["04/03/2026", "", "25/03/2026 10:00", "n/a"], "month")
    assert (found.order, found.moments) == ("day", (MARCH, None, datetime(2026, 3, 25, 10), None))


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["03/04/2026", "2026-03-25"], "could be 3 April 2026 or 4 March 2026"),
        (["03/04/2026", "25.3.2026"], "could be"),
        (["03/04/2026", "25/03/2026", "03/25/2026"], 'both "25/03/2026" and "03/25/2026"'),
    ],
)
def test_a_column_that_nothing_settles_has_no_values(cells, cause):
    found = read_days(cells)
    assert found.values == ()
    assert cause in found.remark


def test_a_column_of_text_is_not_dates():
    assert read_days(["rent", "food", "2026-03-04"]) is None
