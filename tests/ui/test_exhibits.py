"""Results as tables, charts, quotes and files. Each is shown as it comes back from the database."""

import json
import os
import shutil
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal

import openpyxl
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QTableView, QToolTip

from desktop_agent.app.wiring import places
from desktop_agent.core import exhibits
from desktop_agent.core.events import Call
from desktop_agent.core.exhibits import Picture, Words
from desktop_agent.core.result import Result
from desktop_agent.core.sheet import Sheet, measured
from desktop_agent.documents.search.finder import Finder
from desktop_agent.safety.vault import Vault
from desktop_agent.store import encoding
from desktop_agent.ui.exhibits.showing import exhibit
from desktop_agent.ui.kit.layout import Scroller
from tests.fields.conftest import Clerk, bill  # noqa: F401
from tests.queries.conftest import answer  # noqa: F401
from tests.texts.conftest import Reader, inside


@pytest.fixture
def show(user, home, agent):
    """Puts the last results of runs, or results, over the chat. Gives what holds them."""
    user.window.resize(900, 660)
    host = Scroller(gap=26, margins=24, widest=720)
    user.settle()
    host.setParent(user.window.page)
    host.setGeometry(user.window.page.rect())
    for each in user.window.page.children():
        if each.isWidgetType():
            each.setVisible(each is host)

    def put(*given):
        for each in given:
            result = each if isinstance(each, Result) else agent.runs.load(each.id).results[-1]
            host.body.addWidget(exhibit(result, places(home.path), user.window))
        user.settle()
        user.settle()
        return host

    return put


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """What the system's opener has been given. It refuses the ending .xyz."""
    (folder := tmp_path / "bin").mkdir()
    (log := tmp_path / "opened").touch()
    (folder / "xdg-open").write_text(f'#!/bin/sh\ncase "$1" in *.xyz) exit 3;; esac\necho "$1" >> "{log}"\n')
    (folder / "xdg-open").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    return lambda: [os.path.relpath(each) for each in log.read_text().splitlines()]


def cells(table):
    model = table.model()
    return [[model.index(row, at).data() for at in range(model.columnCount())] for row in range(model.rowCount())]


def sort(user, table, at):
    header = table.horizontalHeader()
    user.qtbot.mouseClick(header.viewport(), Qt.LeftButton, pos=QPoint(header.sectionViewportPosition(at) + 20, 9))
    user.settle()
    return [row[at] for row in cells(table)]


def pasted(user):
    user.settle()
    return QApplication.clipboard().text()


def test_a_table_is_sorted_copied_and_saved_and_its_working_stands_beneath(user, show, answer, home):  # noqa: F811
    rows = 'Item,Cost,Due\n=1+1,9.50,2025-03-01\n"""=cmd""",120.00,\n<b>Lamp</b> 10,-4.25,2024-12-31\n'
    show(
        answer("qty by region", "sum qty; by region"), answer("cost below 500", "show; where cost < 500", content=rows)
    )
    user.sees("Rows: 3 of 3 used")
    table = user.control("Table")
    assert table.model().index(0, 1).data(Qt.TextAlignmentRole) & Qt.AlignRight
    assert [sort(user, table, 1) for _ in range(3)] == [
        ["-4.25", "9.50", "120.00"],
        ["120.00", "9.50", "-4.25"],
        ["9.50", "120.00", "-4.25"],
    ]
    assert sort(user, table, 2) == ["2024-12-31", "2025-03-01", ""]
    user.look("exhibits-table")
    user.click("Copy the table")
    assert pasted(user).splitlines() == [
        "Item\tCost\tDue",
        "<b>Lamp</b> 10\t-4.25\t2024-12-31",
        "'=1+1\t9.50\t2025-03-01",
        '"""=cmd"""\t120.00\t',
    ]
    table.setFocus()
    for keys in ("Ctrl+Home", "Right", "Shift+Down", "Ctrl+C"):
        user.press(keys)
    assert pasted(user) == "-4.25\n9.50"
    user.click("Save the table as…")
    user.window.findChild(QFileDialog).filesSelected.emit([str(home / "kept")])
    user.window.findChild(QFileDialog).close()
    user.sees("Saved kept.xlsx", user.window)
    sheet = openpyxl.load_workbook(home / "kept.xlsx").worksheets[0]
    assert [(each.value, each.data_type) for each in sheet[3]] == [
        ("=1+1", "s"),
        (9.5, "n"),
        (datetime(2025, 3, 1), "d"),
    ]


def test_a_lone_number_is_a_figure_and_a_long_table_says_what_it_lacks(user, show, answer):  # noqa: F811
    many = "Order,Qty\n" + "".join(f"A{n},{n}\n" for n in range(1, 1201))
    show(answer("revenue", "sum qty * price"), answer("qty above 0", "show; where qty > 0", content=many))
    user.sees("200 more row")
    user.click("Copy 630.22")
    assert (pasted(user), len(cells(user.control("Table")))) == ("630.22", 1000)
    user.look("exhibits-figure")


def test_a_chart_tells_its_values_to_the_keyboard_and_gives_way_to_its_table(user, home, model):
    rows = (
        "Branch,Profit\nHarbour Street and the whole of the old fish market by the quay,1250.50\nMill,-430\n北区,880\n"
    )
    home.add("sales.csv", content=rows.encode())
    model.script = ['query(name="sales.csv", ask="profit by branch", chart=true)', "sum profit; by branch"]
    user.ask("chart the profit by branch in sales.csv")
    user.click("Run")
    chart = user.control("Bar chart: Total Profit by Branch")
    assert "Mill, Total Profit: -430" in chart.accessibleDescription()
    user.sees("How it was worked out")
    user.settle()
    user.look("exhibits-bars")
    chart.setFocus()
    user.press("Down")
    assert "1250.50" in QToolTip.text()
    user.click("Table")
    assert (len(cells(user.control("Table", QTableView))), chart.isVisible()) == (3, False)
    user.sees("sales report.html")


def test_lines_and_several_series_are_drawn_whatever_their_values(user, show):
    months = Sheet(("Month", "Sales"), [(f"2025-{n:02}", Decimal(900 + n * 370 % 1100)) for n in range(1, 13)])
    pairs = Sheet(
        ("Team", "Plan", "Spent"), [(n, Decimal(a), Decimal(b)) for n, a, b in (("Ops", 40, 52), ("Lab", 75, 61))]
    )
    odd = Sheet(
        ("Day", "N"), [(date(2025, 1, 1), Decimal("1e400")), (date(2025, 1, 2), None), (date(2025, 3, 1), Decimal(0))]
    )
    grids = [replace(exhibits.grid(each), chart=exhibits.chart(each, True)) for each in (months, pairs, odd)]
    show(Result("ok", "", shown=tuple(grids)))
    chart = user.control("Line chart: Sales by Month")
    user.look("exhibits-lines")
    user.qtbot.mouseMove(chart, QPoint(chart.width() - 8, 50))
    user.wait(lambda: "2025-12" in QToolTip.text())
    assert not user.control("Line chart: N by Day").grab().isNull()


def test_thousands_of_found_files_are_listed_sorted_and_opened(user, show, do, home, opened):
    home.add(*(f"Downloads/scan {n}.pdf" for n in range(1, 601)), "Downloads/Old/")
    home.add("Downloads/zebra.png", content=b"x" * 2_500_000, days=400)
    run = do('find(folder="Downloads")')
    (home / "Downloads/scan 1.pdf").unlink()
    show(do('count(folder="Downloads", kind="pdf")'), run)
    table = user.control("Files")
    user.wait(lambda: "scan 1.pdf (file moved or deleted)" in [row[0] for row in cells(table)[:5]])
    user.look("exhibits-found")
    assert sort(user, table, 0)[:4] == ["Old", "scan 1.pdf (file moved or deleted)", "scan 2.pdf", "scan 3.pdf"]
    sort(user, table, 1)
    assert sort(user, table, 1)[0] == "2.5 MB"
    table.setFocus(Qt.TabFocusReason)
    for keys in ("Return", "Shift+Return"):
        user.press(keys)
        user.settle()
    assert opened() == ["Downloads/zebra.png", "Downloads"]
    QApplication.sendEvent(table.viewport(), QContextMenuEvent(QContextMenuEvent.Mouse, QPoint(9, 9), QPoint(99, 99)))
    menu = QApplication.activePopupWidget()
    next(each for each in menu.actions() if each.text() == "Copy path").trigger()
    menu.close()
    assert pasted(user) == str(home / "Downloads/zebra.png")


def test_a_move_is_a_sentence_with_a_way_to_the_folder(user, show, do, home, opened):
    home.add("Downloads/a.pdf", "Downloads/b.pdf", "Desktop/notes.txt", "Desktop/plan.txt")
    host = show(
        do('move(folder="Downloads", kind="pdf", to="Documents")'),
        do('zip(folder="Desktop", kind="txt")'),
        do('rename(folder="Desktop", kind="txt", prefix="old ")'),
    )
    assert "Moved 2 files to Documents.\n" in user.text(host) and not user.controls("Files")
    user.look("exhibits-moved")
    user.click("Open the folder")
    user.click("List the files")
    user.settle()
    assert (opened(), [row[0] for row in cells(user.control("Files"))]) == (["Documents"], ["a.pdf", "b.pdf"])


def test_nothing_is_run_and_what_has_gone_or_has_no_app_says_so(user, show, home, opened):
    home.add("a.desktop", "b.xyz", "c.txt")
    (home / "link.txt").symlink_to(shutil.which("xdg-open"))
    show(*(Result("ok", "", (home / name,)) for name in ("a.desktop", "link.txt", "b.xyz", "c.txt")))
    button = user.control("Open c.txt")
    (home / "c.txt").unlink()
    button.click()
    user.sees("c.txt has been moved or deleted")
    told = {"a.desktop": "a.desktop is a program", "link.txt": "link.txt is a program", "b.xyz": "No app would open"}
    for name, words in told.items():
        user.click(f"Open {name}")
        user.sees(words)
    user.sees("Moved or deleted")
    user.look("exhibits-gone")
    assert opened() == []


def test_an_answer_is_a_quote_with_its_file_and_a_long_text_comes_when_asked(user, show, do, home, agent, opened):
    agent.finder = Finder(agent.data)
    text = "# Kiln\nThe kiln must cool for 18 hours after each firing.\n" + "Wedge the clay well. <img src=x>\n" * 800
    home.add("Documents/studio.md", content=text.encode())
    show(do('ask(folder="Documents", question="how long must the kiln cool")'), do('read(name="studio.md")'))
    user.sees("“The kiln must cool for 18 hours after each firing.”")
    user.look("exhibits-quote")
    assert len(user.control("Documents/studio.md").text()) < 2000
    user.click("Show more")
    user.sees("more character")
    user.click("Copy the text")
    user.click("Open studio.md")
    assert (pasted(user).strip(), opened()) == (text.strip(), ["Documents/studio.md"])


@pytest.mark.parametrize("model", [Clerk()])
def test_fields_and_totals_keep_their_warnings(user, show, do, bill):  # noqa: F811
    bill("Bills/march.txt")
    bill("Bills/april.txt", vendor="Birch & Sons", day="2 April 2026", total="$64.10")
    bill("Bills/note.txt", total="")
    show(do('total(folder="Bills")'), do('extract(folder="Bills", field="vendor, date, total")'))
    for words in (
        "$184.10",
        "Partial total, of only 2 of 3 files",
        "note.txt: I found no total",
        "1 document to check",
    ):
        user.sees(words)
    assert cells(user.control("Table"))[0][1:4] == ["Birch & Sons", "2026-04-02", "$64.10"]
    user.look("exhibits-fields")


@pytest.mark.parametrize("model", [Reader()])
def test_corrections_stand_beside_the_old_words_and_labels_beside_their_files(user, show, do, home, model):
    home.add("Documents/essay.txt", content=b"On Monday we recieved twelve boxes. Each of teh boxes was wet.")
    model.answer = lambda prompt: inside(prompt).replace("recieved", "received").replace("teh", "the")
    proofread = do('proofread(name="essay.txt")')
    model.answer = lambda prompt: {"letter": 1.0}
    show(proofread, do('classify(folder="Documents", label="bill", label="letter")'))
    user.sees("Monday we recieved → received twelve boxes. · line 1")
    assert cells(user.control("Table")) == [["Documents/essay.txt", "letter"]]
    user.look("exhibits-corrections")


def test_comparisons_duplicates_and_reports_are_tables(user, show, do, ask, home):
    home.add("old.csv", "Desktop/copy.csv", content=b"Id,Name,Fee\nA1,Ann,10\nA2,Bo,20\n")
    home.add("new.csv", content=b"Id,Name,Fee\nA1,Ann,15\nA3,Cy,30\n")
    duplicates, report = Call("find-duplicates", {}), Call("spreadsheet-report", {"file": "new.csv"})
    show(ask("run it", call=duplicates), ask("run it", call=report))
    assert cells(user.control("Table")) == [["Fee", "2", "0", "45", "22.50", "15", "30"]]
    user.look("exhibits-reports")
    show(do('compare(file="old.csv", other="new.csv", show="changes")'))
    assert cells(user.control("Changed")) == [["A1", "Fee", "10", "15"]]
    user.sees("wasting 31 bytes")


def test_only_a_picture_that_the_run_made_is_drawn(user, show, home):
    Image.linear_gradient("L").resize((1280, 720)).save(shot := home / "Pictures/shot.png")
    Image.new("RGB", (9, 9)).save(other := home / "Pictures/other.png", "BMP")
    show(Result("ok", "Found it.", (shot,)), *(Result("ok", "", shown=(Picture(each),)) for each in (shot, other)))
    assert ([each.width() for each in user.controls("Picture shot.png")], user.controls("Picture other.png")) == (
        [400],
        [],
    )
    user.look("exhibits-picture")


def test_a_result_of_an_older_release_shows_its_reply_and_tab_goes_in_reading_order(user, show, home):
    home.add("a.csv")
    old = {"status": "ok", "reply": "Region  Qty\nNorth     5", "files": [str(home / "a.csv")]}
    show(encoding.read(Result, json.dumps(old)), Result("ok", "The end."))
    user.controls("Result")[0].setFocus()
    names = [user.press("Tab") or QApplication.focusWidget().accessibleName() for _ in range(3)]
    assert names == ["Open a.csv", "Show a.csv in its folder", "Result"]


def test_what_is_stored_is_bounded_and_comes_back_the_same():
    row = ("caf\udce9", measured(Decimal("-1.50"), "€"), date(2025, 1, 2), datetime(2025, 1, 2, 3), None, "x" * 9000)
    sheet = Sheet(("a",) * 120, [row * 20] * 20)
    pieces = (exhibits.grid(sheet), exhibits.excerpt("", "y" * 10**6), Words("z" * 10**6))
    result = Result("ok", "", shown=exhibits.kept(pieces, str))
    assert len(stored := encoding.written(result)) < exhibits.BUDGET
    assert (again := encoding.read(Result, stored)) == result
    assert (again.shown[0].sheet.rows[0][:5], again.shown[0].size, again.shown[0].width) == (row[:5], 20, 120)


def test_secrets_are_blotted_and_exhibits_reach_neither_the_trail_nor_a_follow_up(answer, do, agent, monkeypatch):  # noqa: F811
    monkeypatch.setattr(Vault, "blotted", lambda _, text: text.replace("North", "•••").replace("11", "•••"))
    run = answer("qty by region", "sum qty; by region", more=", chart=true")
    assert "North" not in repr(shown := run.results[0].shown)
    assert shown[0].sheet.rows[:2] == [("•••", 5), ("South", "•••")]
    assert "shown" not in json.dumps(agent.runs.trail(run.id))
    assert [result.shown for _, result in do("answer()", follows=True).start.carried] == [()]
