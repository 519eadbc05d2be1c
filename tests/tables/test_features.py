"""The report and `--rows`, through the command line."""

import os

import pytest

from tests.cli.test_commands import call  # noqa: F401
from tests.saved.conftest import write  # noqa: F401
from tests.skills.test_shipped import rows
from tests.tables.saving import as_csv, as_xlsx, grid

LOG = "params: {name: {}, fee: {}}\nsteps: [append: {file: log.txt, text: '{name}={fee}'}]"
MESSY = grid("Fees in May /  / Name|Fee / Total|5 / Bo|7 / Total|12 /  / * before tax")


@pytest.fixture
def report(call, home):  # noqa: F811
    def make(content, *values, name="a.csv"):
        home.add(name, content=content)
        answer = call("skills", "run", "spreadsheet-report", f"file={name}", "to=r.md", *values, "--yes")[1]["answer"]
        return answer, rows(home / "r.md") if (home / "r.md").exists() else []

    return make


@pytest.fixture
def enter(call, write, home):  # noqa: F811
    write(LOG)

    def run(content, *flags, name="a.csv"):
        home.add(name, content=content)
        answer = call("skills", "run", "chore", "--rows", name, *flags)[1]["answer"]
        return answer, (home / "log.txt").read_text().split() if (home / "log.txt").exists() else []

    return run


def test_a_report_tells_what_it_left_out(report, home):
    answer, table = report(as_csv(MESSY))
    assert table[-1][:4] == ["Fee", "2", "0", "12"]
    for told in ("above the header: line 1", "totals: line 6", "note: line 8"):
        assert told in answer and told in (home / "r.md").read_text()


def test_groups_ignore_case_and_spaces(report):
    content = "Land;Fee\nnew  york ;(1,50 €)\nNew York;1.000,00 €\nNew\xa0York;€ (2,00)\nNew York;0 €\n"
    assert report(content.encode(), "by=land")[1][-1][:4] == ["New York", "4", "0", "996.50"]


def test_each_column_has_its_own_title_and_unread_cells_are_named(report):
    answer, table = report(b"Name,Fee,Fee,,Card,Rate\nA,1,2,3,1234567890123456,5%\nB,#N/A,12 CR,5,1,0.2\n")
    assert [row[0] for row in table[2:]] == ["Fee, column 2", "Fee, column 3", "Column 4"]
    for told in ("Line 3 holds the error #N/A", 'Line 3 holds "12 CR"', '"Card" holds codes', "mixes % and plain"):
        assert told in answer


def test_a_dash_stands_for_no_cents(report):
    assert report("Item;Fee\nTea;1.200,-\nJam;7,50\nOil;12,– €\n".encode())[1][-1][3] == "1219.50"


def test_numbers_with_units_and_a_column_of_currencies_are_told(report):
    answer, _ = report("Item,Mass,Fee,Money,Day\nTea,12 kg,5,USD,02.01.2024\nJam,1.5万,7,EUR,\n".encode())
    assert '"Mass" is mostly not plain numbers, such as "12 kg"' in answer
    assert '"Money" has EUR, USD, so the totals may mix currencies' in answer and "Day" not in answer


def test_a_sum_of_what_may_be_dates_comes_with_a_warning(report):
    assert '"Date" may hold dates that were saved as serial numbers' in report(b"Date,Fee\n46149,5\n46150,7\n")[0]


def test_a_sheet_is_chosen_by_name(report, enter):
    content = as_xlsx({"May": grid("Name|Fee / Ana|1"), "June": grid("Name|Fee / Bo|2")})
    assert report(content, "sheet=june", name="a.xlsx")[1][-1][3] == "2"
    assert 'I read the sheet "May"' in enter(content, "--dry-run", name="a.xlsx")[0]
    assert "May or June? Give it with --sheet" in enter(content, "--sheet", "July", name="a.xlsx")[0]
    assert enter(content, "--sheet", "June", "--yes", name="a.xlsx")[1] == ["Bo=2"]


@pytest.mark.parametrize(("flags", "entered"), [(["--dry-run"], []), ([], []), (["--yes"], ["Total=5", "Bo=7"])])
def test_only_records_are_entered_and_the_preview_tells_the_rest(enter, flags, entered):
    answer, log = enter(as_csv(MESSY), *flags)
    assert ('totals: line 6, "Total, 12"' in answer, log) == (True, entered)


@pytest.mark.parametrize(
    ("cell", "told"), [("#REF!", "the error #REF!"), ("=1+1", "no stored value"), (4111111111111111, "digits are lost")]
)
def test_no_row_is_entered_if_a_cell_has_lost_its_value(enter, cell, told):
    answer, log = enter(as_xlsx({"One": [["Name", "Fee"], ["Ana", 1], ["Bo", cell]]}), "--yes", name="a.xlsx")
    assert (told in answer, "Line 3" in answer, log) == (True, True, [])


def test_an_oversized_file_is_refused_unread(call, home):  # noqa: F811
    home.add("a.csv")
    os.truncate(home / "a.csv", 50_000_001)
    assert "over 50 MB" in call("skills", "run", "spreadsheet-report", "file=a.csv", "--yes")[1]["answer"]
