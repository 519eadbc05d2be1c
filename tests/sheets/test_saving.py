"""Typing, merging, showing and saving a table."""

import io
from datetime import date, datetime
from decimal import Decimal
from types import SimpleNamespace

import openpyxl
import pytest
from selectolax.lexbor import LexborHTMLParser

from desktop_agent.core.amounts import read_column
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.files import Table
from desktop_agent.core.sheet import Sheet
from desktop_agent.documents.writing import saving
from desktop_agent.skills.sheets import merged, shown, typed
from tests.tables.saving import read

SALES = typed(read('Day;Code;Note;Sum;Rate\n4.3.2026;007;=1+1;1.234,50 €;19%\n5.3.2026;008;"Zoë\x07";(3,00 €);7%\n'))


def saved(sheet, name, chart=False):
    return saving.content(sheet, name, chart, Deadline())


def merge(tmp_path, **texts):
    files = SimpleNamespace(table=lambda path, sheet, expected=(): read(texts[path.name], path.name, sheet, expected))
    return merged(SimpleNamespace(files=files, deadline=Deadline()), [tmp_path / name for name in texts])


def test_numbers_and_dates_are_typed_and_codes_stay_text():
    assert SALES.rows[0] == (date(2026, 3, 4), "007", "=1+1", Decimal("1234.50"), Decimal(19))


@pytest.mark.parametrize("cell", ["+4930123456", "123 456 789", "4111111111111111", "1.2.10", "2026-03-04T10:00+02:00"])
def test_what_would_lose_something_stays_text(cell):
    assert typed(Table(("a",), ((cell,),))).rows == [(cell,)]


def test_an_ambiguous_column_stays_text_unless_another_of_the_file_settles_it():
    unsettled = typed(read("a;b\n1.234;03/04/2026\n"))
    assert (unsettled.rows, len(unsettled.notes)) == ([("1.234", "03/04/2026")], 2)
    assert typed(read("a;b;c;d\n1.234;03/04/2026;5,50;25/04/2026\n")).rows[0][:2] == (1234, date(2026, 4, 3))


def test_a_german_and_an_english_file_merge_rightly(tmp_path):
    german = "Date;Amount\n03/04/2026;1.234\n25/04/2026;5,50\n"
    english = "AMOUNT,Who,date\n1.234,Ann,03/04/2026\n2.5,Bo,04/25/2026\n"
    table = merge(tmp_path, de=german, en=english)
    assert read_column([row[1] for row in table.rows]).values == tuple(map(Decimal, ("1234", "5.5", "1.234", "2.5")))
    assert [row[0] for row in table.rows] == ["2026-04-03", "2026-04-25", "2026-03-04", "2026-04-25"]
    assert 'de has no column "Who", so its rows are blank there.' in table.notes


def test_one_file_does_not_settle_another_and_a_bad_one_is_told(tmp_path):
    table = merge(tmp_path, a="x;Amount\nk;5,50\n", b="x;Amount\nk;1.234\n", c="")
    assert read_column([row[1] for row in table.rows]).values == ()
    assert "Left out: c is empty." in table.notes


def test_unrelated_tables_are_not_merged(tmp_path):
    with pytest.raises(Failed, match="share no column"):
        merge(tmp_path, a="x,y\n1,2\n", b="p,q\n1,2\n")


def test_it_is_shown_aligned_and_cut():
    sheet = Sheet(("Name", "Sum"), [("北京", Decimal("5.5")), ("a\x1bb", Decimal(1200)), ("c", None)])
    assert shown(sheet, 2) == "Name     Sum\n北京     5.5\na\\x1bb  1200\n… and 1 more row"


def test_a_csv_file_runs_no_formula_and_keeps_its_zeros():
    content, remarks = saved(SALES, "a.csv")
    assert content.decode().splitlines()[:2] == ["\ufeffDay,Code,Note,Sum,Rate", "2026-03-04,007,'=1+1,€1234.50,19%"]
    assert '"007"' in remarks[0]


def test_a_saved_number_cannot_be_read_in_two_ways():
    content, _ = saved(Sheet(("Item", "Kg"), [("a", Decimal("1.234"))]), "a.csv")
    assert typed(read(content)).rows == [("a", Decimal("1.234"))]


def test_a_workbook_has_real_values_and_a_frozen_header():
    content, _ = saved(SALES, "a.xlsx")
    page = openpyxl.load_workbook(io.BytesIO(content)).active
    assert [cell.value for cell in page[2]] == [datetime(2026, 3, 4), "007", "=1+1", 1234.5, 0.19]
    assert (page["C2"].data_type, page.freeze_panes, page["C3"].value) == ("s", "A2", "Zoë ")
    assert read(content, "a.xlsx").rows[0][3].unit == "€"


@pytest.mark.parametrize(
    ("labels", "kind", "shape", "pages"),
    [
        (["b", "a", "c"], "BarChart", "rect", 1),
        ([date(2026, 1, 5), date(2026, 2, 5), date(2026, 4, 5)], "LineChart", "polyline", 1),
        (["2026-03", "2026-01", "2026-02"], "LineChart", "polyline", 2),
    ],
)
def test_categories_get_bars_and_time_gets_a_line(labels, kind, shape, pages):
    sheet = Sheet(("x", "Sum"), list(zip(labels, map(Decimal, (5, -2, 9)), strict=True)))
    book = openpyxl.load_workbook(io.BytesIO(saved(sheet, "a.xlsx", chart=True)[0]))
    assert (len(book.worksheets), type(book.worksheets[-1]._charts[0]).__name__) == (pages, kind)
    assert LexborHTMLParser(saved(sheet, "a.html")[0]).css(f"svg {shape}")


def test_a_report_shows_markup_as_text():
    markup = '"><script>x</script>'
    page = LexborHTMLParser(saved(Sheet((markup, markup), [(markup, Decimal(1))], (markup,)), "a.html")[0])
    assert (page.css("script"), page.css_first("td").text(), page.css_first("li").text()) == ([], markup, markup)


def test_what_a_format_cannot_hold_is_told():
    assert saved(Sheet(("a",), [("b",)]), "a.xlsx", chart=True)[1] == ["There is no chart: no column holds numbers."]
    with pytest.raises(Failed, match="1,048,576 rows"):
        saved(Sheet(("a",), [("b",)] * 1_048_576), "a.xlsx")
    with pytest.raises(Failed, match="32,767 characters"):
        saved(Sheet(("a",), [("b" * 40_000,)]), "a.xlsx")
    with pytest.raises(Question, match="cannot be a"):
        saved(SALES, "a.pdf")
