from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop_agent.core import names, quantities

NOW = datetime(2026, 6, 17, 12)


@pytest.mark.parametrize(
    ("words", "size"),
    [
        ("5 MB", 5e6),
        ("5mb", 5e6),
        ("five megs", 5e6),
        ("half a gig", 5e8),
        ("1,5 GB", 1.5e9),
        ("1,500 kB", 1.5e6),
        ("十兆", 1e7),
    ],
)
def test_sizes(words, size):
    assert quantities.size(words) == size


@pytest.mark.parametrize(
    ("words", "day"),
    [
        ("30 days", "2026-05-18"),
        ("two weeks", "2026-06-03"),
        ("a month", "2026-05-17"),
        ("三个月", "2026-03-17"),
        ("半年", "2025-12-17"),
        ("March", "2026-03-01"),
        ("October", "2025-10-01"),
        ("2024", "2024-01-01"),
        ("this week", "2026-06-15"),
        ("Friday", "2026-06-12"),
    ],
)
def test_what_older_than_means(words, day):
    assert f"{quantities.before(words, NOW):%Y-%m-%d}" == day


@pytest.mark.parametrize(
    ("words", "days"),
    [("last week", "06-08 06-15"), ("上个月", "05-01 06-01"), ("yesterday", "06-16 06-17"), ("3 May", "05-03 05-04")],
)
def test_periods(words, days):
    assert " ".join(f"{each:%m-%d}" for each in quantities.during(words, NOW)) == days


def test_a_spoken_day_of_two_words_is_one_number():
    assert f"{quantities.before('March twenty-first', NOW):%Y-%m-%d}" == "2026-03-21"


def test_there_is_no_thirteenth_month():
    with pytest.raises(ValueError, match="not a date"):
        quantities.during("13月", NOW)


def test_a_date_that_can_be_read_two_ways_is_refused():
    with pytest.raises(ValueError, match="write the month in words"):
        quantities.before("3/4/2026", NOW)


@given(st.text("0123456789 .,/-adehmkorsty一三十个月周年前", max_size=14))
def test_any_words_give_a_value_or_a_plain_error(words):
    for read in (quantities.before, quantities.after, quantities.during):
        try:
            assert read(words, NOW)
        except ValueError as error:
            assert str(error)


@pytest.mark.parametrize(
    ("name", "words", "holds"),
    [
        ("TaxReturn_2024.pdf", "tax returns", True),
        ("syntax.md", "tax", False),
        ("unsigned.pdf", "signed", False),
        ("未签合同.pdf", "合同", True),
    ],
)
def test_words_in_names(name, words, holds):
    assert names.holds(name, words) is holds
