"""The reported set is only ever counted here, so that no failure can show one of its cases."""

from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from benchmarks.documents import asking, closeness, corpus, invoices, matching, sizes
from benchmarks.documents.tables import Case, Tables, text_of
from benchmarks.documents.trial import Home
from desktop_agent.core.plan import Step
from desktop_agent.core.result import Result

SETS = ["tuning", "reported"]
TWO = "values ('North', 1200.5), ('South', -3.126)"


@pytest.fixture(scope="module")
def tables():
    return Tables("tuning")


@pytest.mark.parametrize(
    ("kind", "sql", "text", "right"),
    [
        ("sum", "select 1234.5", "1,234.50", True),
        ("sum", "select 1234.5", "Amount\n$1234.5", True),
        ("sum", "select 1234.5", "-1234.5", False),
        ("sum", "select 1234.5", "1234.51", False),
        ("sum", "select 1234.5", "1234.5 or 617.25", False),
        ("count", "select 12", "2025-03-12", False),
        ("count", "select 12", "B-12", False),
        ("count", "select 12", "", False),
        ("top", "select 418", "Trip  Distance  Fuel\nT501  418  25.10", True),
        ("group", TWO, "Region | Sum\n--- | ---\nSOUTH | -3.13\nNorth | 1,200.50", True),
        ("sort", TWO, "Region\tSum\nNorth\t1200.5\nSouth\t-3.13", True),
        ("sort", TWO, "Region\tSum\nSouth\t-3.13\nNorth\t1200.5", False),
        ("group", TWO, "North  -3.13\nSouth  1200.5", False),
        ("group", TWO, "North  1200.5\nSouth  -3.1", False),
        ("group", TWO, "North  1200.5", False),
        ("group", TWO, "East  7\nNorth  1200.5\nSouth  -3.13", False),
        ("filter", "select 'Rake'", "Item\nRake", True),
        ("filter", "select 'Rake'", "Item  Price\nRake  3.50", True),
        ("filter", "select 'Rake'", "Torch\nRake", False),
        ("filter", "select '00410'", "410", False),
        ("group", "values ('2025-03', 5), ('上海', 6)", "March 2025  5\n上海  6", True),
    ],
)
def test_a_table_answer_must_hold_what_is_expected_and_no_more(tables, kind, sql, text, right):
    assert tables.is_right(Case(kind, "", sql), text) == right


def test_a_saved_table_is_scored_like_a_shown_one(tables, tmp_path):
    (tmp_path / "stock.xlsx").write_bytes(tables.files()["attended.xlsx"])
    text = text_of(tmp_path / "stock.xlsx")
    assert tables.is_right(Case("filter", "", "select Attendee from attended"), text)
    assert not tables.is_right(Case("filter", "", "select Name from people"), text)


@pytest.mark.parametrize("name", SETS)
def test_each_table_question_has_one_answer_which_the_scorer_accepts(name):
    tables, faulty = Tables(name), []
    for number, case in enumerate(tables.cases):
        grid = tables.select(case.sql, backwards=True)
        lines = ["\t".join(f"{c:.2f}" if isinstance(c, float) else str(c) for c in row) for row in grid.rows]
        if not (lines and tables.is_right(case, "\n".join(lines)) and tables.call(case).args):
            faulty.append(number)
    size = len(tables.cases)
    assert (size, faulty) == (60, [])


def test_an_invoices_fields_must_be_typed_and_its_own(tmp_path):
    invoice = invoices.load("tuning")[1][0]
    day, vendor = datetime.fromisoformat(str(invoice.day)), invoice.vendor.upper().removesuffix(" LTD") + ", Limited."
    book = openpyxl.Workbook()
    book.active.append(["File", "Date", "Vendor", "Total", "Invoice number"])
    book.active.append(["Scans/right.pdf", day, vendor, invoice.total, invoice.number])
    book.active.append(["wrong.pdf", str(invoice.day), vendor.split()[0], invoice.total + 0.01, invoice.number[1:]])
    book.active.append(["empty.pdf"])
    book.save(tmp_path / "out.xlsx")
    rows = invoices.rows_of(tmp_path / "out.xlsx")
    for wanted in ("right", "wrong", "empty"):
        assert {invoices.mark(invoice, field, rows[f"{wanted}.pdf"][field]) for field in invoices.FIELDS} == {wanted}


@pytest.mark.parametrize(
    ("source", "status", "text", "files", "right"),
    [
        ("Leases/a.pdf", "ok", "Rent is £1,425 a month.", ["a", "b"], True),
        ("Leases/a.pdf", "ok", "Rent is £1,425 a month.", ["b", "a"], False),
        ("Leases/a.pdf", "ok", "Rent is £11,425 a month.", ["a"], False),
        ("Leases/a.pdf", "ok", "Rent is £1,425 a month." + " And so on." * 60, ["a"], False),
        ("Leases/a.pdf", "empty", "", [], False),
        ("", "empty", "", [], True),
        ("", "ok", "Rent is £900 a month.", ["b"], False),
        ("", "failed", "", [], False),
    ],
)
def test_an_answer_needs_its_value_and_its_source(source, status, text, files, right):
    result = Result(status, "", tuple(Path(f"/Papers/Leases/{each}.pdf") for each in files), text=text)
    assert asking.Case("", "", source, 1425).is_right(result) == right


@pytest.mark.parametrize("name", SETS)
def test_a_set_is_of_its_stated_size_and_holds_its_answers(name):
    texts, cases, bills = {p.file: p.text for p in corpus.papers(name)}, asking.load(name), invoices.load(name)[1]
    answered = sum(matching.holds(texts[case.source], case.value) for case in cases if case.source)
    files, layouts = len({each.file for each in bills}), len({each.layout for each in bills})
    counts = (len(texts), len(cases), answered, files, sum(each.is_scanned for each in bills))
    assert counts == (200, 60, 45, 30, 6)
    assert layouts >= 10


def test_the_large_table_adds_up_to_its_stated_sum(tmp_path):
    total = sizes.write_sales(tmp_path / "a.csv", 100, ";", ",")
    amounts = [line.split(";")[-1] for line in (tmp_path / "a.csv").read_text().splitlines()[1:]]
    assert sum(float(each.replace(",", ".")) for each in amounts) == pytest.approx(total)


def test_a_direct_call_runs_without_the_planner(agent, home, model):
    home.add("Documents/a.txt")
    done = Home(agent, home.path).attempt("any words", Step("copy", {"name": "a.txt", "to": "Music"}))
    asked = Home(agent, home.path).attempt("any words", Step("copy", {"name": "nowhere.txt", "to": "Music"}))
    assert (done.verdict(True), done.verdict(False), asked.verdict(True)) == ("right", "silently wrong", "question")
    assert "Music/a.txt" in home.files()
    assert not model.prompts


def test_a_question_is_found_within_a_line_of_training_data(tmp_path):
    (tmp_path / "a.txt").write_text("What is the total for each region? => sum(Amount) by Region")
    wanted = ["what is the total for each region", "who was late most often"]
    assert closeness.count_close(wanted, closeness.phrases(tmp_path)) == 1


def test_no_reported_question_is_close_to_the_training_data_or_the_tuning_set():
    reported = closeness.questions("reported")
    trained = closeness.count_close(reported, closeness.phrases(closeness.TRAINING))
    tuned = closeness.count_close(reported, closeness.questions("tuning"))
    assert (trained, tuned) == (0, 0)
