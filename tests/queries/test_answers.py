"""From the words and the clerk's query to the answer, through the real gate."""

from decimal import Decimal

import openpyxl
import pytest

from tests.automation.conftest import propose  # noqa: F401
from tests.queries.conftest import cells


@pytest.mark.parametrize(
    ("words", "written", "expected"),
    [
        ("units of lamps", "sum qty; where product = lamps", "12"),
        ("rows outside the north", "count; where region != north", "4"),
        ("north or east, over 2 qty", "count; where region = north | east; where qty > 2", "2"),
        ("north and east", "count; where region = north; where region = east", "3"),
        ("mugs or price over 100", "count; where product = mugs; or price > 100", "4"),
        ("price between 4.25 and 10.5", "count; where price between 4.25 and 10.5", "3"),
        ("product contains air", "count; where product has air", "2"),
        ("how many chairs", "sum qty; where product = chairs", "4"),
        ("no qty", "show product; where qty blank", "Mug"),
        ("price above average", "count; where price > average", "2"),
        ("qty above price", "count; where qty > price", "2"),
        ("different regions", "distinct region", "3"),
        ("mean price", "average price", "44.78"),
        ("median price", "median price", "10.225"),
        ("range of price", "min price, max price", "4.00 120.00"),
        ("last date", "max date", "2025-04-05"),
        ("revenue", "sum qty * price", "630.22"),
        ("price plus 10% for east", "sum price + 10%; where region = east", "4.675"),
        ("share of north", "share; where region = north", "33.33%"),
        ("qty by region", "sum qty; by region", "North 5 / South 11 / East 7"),
        ("qty by quarter", "sum qty; by quarter of date", "2025-Q1 16 / 2025-Q2 7"),
        ("regions with over 6 qty", "sum qty; by region; having > 6; sort up", "East 7 / South 11"),
        ("which product sold most", "sum qty; by product; top 1", "Lamp 12"),
        ("the second highest price", "show price; top second price", "119.99"),
        ("two cheapest", "show product; bottom two price", "Mug 4.00 / Mug 4.25"),
        ("average monthly qty", "sum qty; by month of date; then average", "5.75"),
        ("gap of north and east", "sum qty; by region; where region = north | east; then difference", "2"),
        ("which products", "list product", "Lamp / Desk Chair / Mug"),
        ("one row per product", "show price; dedupe product", "10.50 / 120.00 / 4.00"),
        ("in March", "count; where date = march", "2"),
        ("in the first quarter of 2025", "count; where date = first quarter of 2025", "4"),
        ("after March", "count; where date > march", "2"),
        ("since 31 March 2025", "count; where date >= 31 march 2025", "3"),
        ("between 1 and 9 March", "count; where date between 1 and 9 march", "1"),
        ("from November to February 2025", "count; where date between november and february 2025", "2"),
        ("last year", "count; where date = last year", "6"),
        ("on weekends", "count; where date = weekends", "2"),
        ("2025年三月份", "count; where date = 2025年三月份", "2"),
    ],
)
def test_a_query_is_worked_out(answer, words, written, expected):
    assert cells(answer(words, written)) == expected


def test_an_answer_shows_its_working(answer):
    assert answer("total qty in the south", "sum qty; where region = south").answer == (
        "Total Qty: 11\n\n"
        'From sales.csv. Worked out: total "Qty"; where "Region" is "south".\n'
        "Rows: 2 of 6 used, 3 left out by the filter, 1 skipped.\n"
        '"Qty" is blank in 1 row.'
    )


def test_a_file_as_people_save_it_gives_the_same_sum(answer):
    content = "Kasse 2025\n\nOrt;Betrag\nKöln;1.200,50 €\n\nköln;(200,25 €)\nUlm;n/a\nBonn;5,00 €\nSumme;1.005,25 €\n"
    run = answer("Betrag in Köln or Ulm", "sum betrag; where ort = köln | ulm", content=content.encode("cp1252"))
    assert cells(run) == "€1000.25"
    assert 'Line 7 holds "n/a"' in run.answer
    assert "Left out as a row of totals: line 9" in run.answer


def test_sums_are_exact(answer):
    content = "Item,Cost\n" + "a,0.1\nb,0.2\nc,12345678901234.57\nd,1.5e-3\n"
    assert cells(answer("total", "sum cost", content=content)) == "12345678901234.8715"


def test_all_who_share_the_first_place_are_named(answer):
    run = answer("the most common product", "count; by product; top 1")
    assert cells(run) == "Lamp 2 / Desk Chair 2 / Mug 2"
    assert "These 3 are tied." in run.answer


@pytest.mark.parametrize(
    ("content", "words", "written", "asked", "said", "expected"),
    [
        ("Item;Cost\na;1,200\nb;3,400\n", "total", "sum cost", "decimal comma?", "decimal comma", "4.60"),
        ("Day,N\n03/04/2025,1\n03/05/2025,2\n", "in march", "sum n; where day = march", "first?", "month first", "3"),
    ],
)
def test_an_ambiguous_column_is_settled_by_the_answer(answer, content, words, written, asked, said, expected):
    run = answer(words, written, content=content)
    assert (run.status, run.answer.endswith(asked)) == ("question", True)
    assert cells(answer([words, said], written)) == expected


def test_an_ambiguous_column_that_is_not_needed_is_no_obstacle(answer):
    assert cells(answer("all", "show", content="Item;Cost\na;1,200\nb;3,400\n")) == "a 1,200 / b 3,400"


def test_a_month_of_several_years_is_told_or_asked(answer):
    content = "Date,N\n2024-03-01,1\n2025-03-01,2\n2025-05-01,4\n"
    assert "of any year (2024 to 2025)" in answer("in march", "sum n; where date = march", content=content).answer
    assert answer("after march", "sum n; where date > march").answer.startswith('"march" of which year?')
    assert cells(answer(["after march", "2025"], "sum n; where date > march")) == "4"


def test_mixed_currencies_are_not_added_up_in_silence(answer):
    assert "mixes $ and €" in answer("total", "sum cost", content="Item,Cost\na,$5\nb,€6\n").answer
    run = answer("total", "sum cost", content="Item,Cost,Currency\na,5,USD\nb,6,EUR\n")
    assert "may mix currencies" in run.answer


def test_serial_numbers_are_dates(answer):
    content = "Date,Seen,N\n45658,45658,1\n45700,45700,2\n45701,45702,4\n"
    assert cells(answer("in february", "sum n; where date = february", content=content)) == "6"
    assert "45658 would be 2025-01-01" in answer("total seen", "sum seen").answer


def test_moments_keep_their_time_of_day(answer):
    content = "At,Who\n2025-03-01 17:05,b\n2025-03-01 1:30 pm,c\n2025-03-01T09:00:00Z,a\n"
    assert cells(answer("in order", "show who; sort up at", content=content)) == (
        "a 2025-03-01 09:00:00 / c 2025-03-01 13:30:00 / b 2025-03-01 17:05:00"
    )


def test_a_new_column_is_saved_with_codes_and_formulas_as_text(answer, home, agent):
    content = 'Code,Note,Qty,Price\n007,=1+1,2,1.25\n010,"x\'); DROP TABLE t;--",3,2.00\n'
    run = answer("add Line Total = qty * price", "add qty * price; as line total", content=content, more=', to="o"')
    rows = list(openpyxl.load_workbook(home / "o.xlsx").active.values)
    assert rows[0][-1] == "Line Total"
    assert rows[1] == ("007", "=1+1", 2, 1.25, Decimal("2.5"))
    assert run.results[0].files == (home / "o.xlsx",)


def test_a_bare_report_is_written_beside_its_source(answer, home):
    run = answer("make a report", "show", more=", chart=true")
    assert cells(run) == "South 11 / East 7 / North 5"
    assert "<svg" in (home / "sales report.html").read_text()


def test_nothing_is_saved_if_no_row_matches(answer, home):
    run = answer("qty over 99", "show; where qty > 99", more=', to="big.csv"')
    assert run.answer.startswith("No rows match, so nothing was saved.")
    assert home.files() == ["sales.csv"]


def test_the_tables_of_a_folder_are_queried_as_one(answer, home):
    home.add("Q/a.csv", content=b"Item,Cost\na,1.50\n")
    home.add("Q/b.csv", content=b"cost;item\n2,25;b\n3,00;a\n")
    home.add("Q/photo.jpg")
    assert cells(answer("cost of a", "sum cost; where item = a", name='folder="Q"')) == "4.50"


def test_a_table_that_an_earlier_step_makes_is_queried_when_it_is_there(ask, do, home, answer):
    plan = 'convert(name="sales.csv", format="xlsx"); query(files=$1, ask="total qty", to="n.csv")'
    assert cells(ask("as planned", plan, "sum qty")) == "23"
    assert (home / "n.csv").read_text("utf-8-sig").split() == ["Total", "Qty", "23"]


def test_a_job_queries_a_file_that_came_after_it_was_made(propose, do, agent, model, home):  # noqa: F811
    home.add("In/")
    made = propose("as planned", 'query(folder="In", kind="csv", ask="total cost", to="Documents/sum.csv")')
    assert made.status == "done", made.answer
    home.add("In/a.csv", content=b"Item,Cost\na,1\nb,2\n")
    model.script = ["sum cost"]
    assert cells(agent.run_job("chore")) == "3"
    assert "Documents/sum.csv" in home.files()


def test_groups_ignore_case_spacing_and_width(answer):
    content = "Town,N\nNew  York,1\nnew york,2\nＮew York,4\nnew york,8\n"
    assert cells(answer("n by town", "sum n; by town", content=content)) == "new york 15"


def test_a_table_with_no_rows_says_so(answer):
    assert answer("total", "count", content="Item,Cost\n").answer == "sales.csv has a header and no rows."


def test_the_rehearsal_and_the_real_run_read_and_ask_once(answer, model, monkeypatch):
    from desktop_agent.documents import tables

    reads, read = [], tables.table
    monkeypatch.setattr(tables, "table", lambda *given: reads.append(given) or read(*given))
    assert cells(answer("total qty in sales.csv", "sum qty")) == "23"
    assert len(reads) == 1
    assert [each.text for each in model.prompts if each.role == "clerk"] == [
        "region, product # qty, price @ date\n total qty"
    ]
