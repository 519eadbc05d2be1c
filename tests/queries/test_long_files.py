"""A long CSV file is read in bulk, with the results of the careful reader."""

import threading
from decimal import Decimal
from random import Random

import pytest

from desktop_agent.app.config import Config
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, Question, Stopped
from desktop_agent.core.tables import Group, Habits, Measure, Query
from desktop_agent.documents import tables
from desktop_agent.documents.querying import bulk, shelf
from desktop_agent.documents.querying.database import Database

CENTS = [Random(row).randint(-90_000, 900_000) for row in range(200)]
TOTAL = Decimal(sum(CENTS)) / 100
BY_TOWN = Query(measures=(Measure("sum", 2), Measure("count")), groups=(Group(1),))
SUM = Query(measures=(Measure("sum", 2),))


def german(cents):
    text = f"{abs(cents) / 100:,.2f} €".translate(str.maketrans(",.", ".,"))
    return f"({text})" if cents < 0 else text


def lines(gap=",", spelled=lambda cents: f"{cents / 100:.2f}"):
    towns = ("Köln", " köln", "Total Energies", '"Ulm,\nDonau"')
    rows = [(f"2025-01-{row % 28 + 1:02}", towns[row % 4], spelled(cents)) for row, cents in enumerate(CENTS)]
    return [gap.join(row) for row in [("Date", "Town", "Amount"), *rows]]


def with_line(line):
    return "\n".join([*lines()[:100], line, *lines()[100:]]).encode()


@pytest.fixture(autouse=True)
def short_ends(monkeypatch):
    monkeypatch.setattr(bulk, "END", 30)
    monkeypatch.setattr(shelf, "LONG", 1000)


def opened(content):
    return shelf.Shelf().open(content, "a.csv", "", Config.encodings, Deadline())


@pytest.mark.parametrize(
    "content",
    [
        "\n".join(lines()).encode("utf-8-sig"),
        "\r\n".join(["Bericht", "", *lines(";", german), f"Summe;;{german(sum(CENTS))}", "", ""]).encode("cp1252"),
        "\n\n".join(lines("\t")).encode("utf-16"),
        "\n".join([*lines(",", lambda cents: f'"${cents / 100:,.2f}"'), f",,{TOTAL}", "", "Source: x"]).encode(),
        "\n".join(["sep=|", *(f"|{each}|" for each in lines("|")), f"||合计|{TOTAL}|"]).encode("gb18030"),
        with_line("2025-02-02,Bonn,n/a"),
        with_line("2025-02-02,Bonn"),
        with_line(",,"),
    ],
    ids=["clean", "german", "spaced", "bare total", "margins", "void", "short", "blank"],
)
def test_bulk_and_careful_reading_agree(content, monkeypatch):
    careful = shelf.Shelf().of(tables.table(content, "a.csv", "", (), Config.encodings, Deadline()), Deadline())
    monkeypatch.setattr(tables, "MOST_BYTES", 0)
    quick = opened(content)
    assert quick.run(SUM, Habits()).rows == [[TOTAL]]
    assert quick.run(BY_TOWN, Habits()).rows == careful.run(BY_TOWN, Habits()).rows
    assert [each.split(":")[0] for each in quick.notes] == [each.split(":")[0] for each in careful.notes]


@pytest.mark.parametrize(
    "line", [f",Subtotal,{sum(CENTS[:99]) / 100}", f",,{sum(CENTS[:99]) / 100}", "Date,Town,Amount", "Next part:"]
)
def test_what_is_no_record_in_the_middle_is_left_to_the_careful_reader_or_refused(line, monkeypatch):
    assert opened(with_line(line)).run(SUM, Habits()).rows == [[TOTAL]]
    monkeypatch.setattr(tables, "MOST_BYTES", 0)
    with pytest.raises(Failed, match="looks like a"):
        opened(with_line(line))


def test_a_number_that_a_bare_comma_splits_is_refused():
    with pytest.raises(Failed, match="more cells than the header"):
        opened(with_line("2025-02-02,Bonn,1,234.50"))


def test_another_decimal_mark_far_from_both_ends_is_noticed():
    with pytest.raises(Question, match='"12,50"'):
        opened(with_line('2025-02-02,Bonn,"12,50"')).run(SUM, Habits())


def test_a_file_past_the_limit_is_refused(answer, monkeypatch):
    monkeypatch.setattr("desktop_agent.safety.tables.MOST_BYTES", 10)
    assert "my limit for a table" in answer("total qty", "sum qty").answer


def test_the_database_reaches_no_file(tmp_path):
    (tmp_path / "a.csv").write_text("a\n1\n")
    with pytest.raises(Exception, match="disabled by configuration"):
        Database(Deadline()).rows("FROM read_csv(?)", [str(tmp_path / "a.csv")])


def test_the_stop_switch_interrupts_the_database():
    database = Database(Deadline())
    threading.Timer(0.1, database.deadline.stop.set).start()
    with pytest.raises(Stopped):
        database.rows("SELECT sum(hash(range)) FROM range(1000000000000)")
