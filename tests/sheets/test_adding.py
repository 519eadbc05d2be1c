"""`add_rows` through the gate, the journal and undo."""

import errno
import fcntl
import os
from itertools import count
from pathlib import Path

import openpyxl
import pytest

from desktop_agent.app.agent import Agent
from desktop_agent.core.errors import Failed
from desktop_agent.safety.disk import RealDisk
from desktop_agent.store.attachments import Attachments
from tests.automation.conftest import add, fire, propose  # noqa: F401
from tests.safety.test_undo import killed, obstacles, tree

PLAN = 'add_rows(name="may.csv", to="books.csv")'
OLD, NEW = "Item;Amount\nTea;5,00\n", "Item;Amount\nTea;5,00\nInk;2,50\n"


@pytest.fixture
def books(home):
    home.add("Downloads/may.csv", content=b"item,amount\nTea,5\nInk,2.5\n")
    home.add("Documents/books.csv", content=OLD.encode())
    return home / "Documents/books.csv"


def test_it_is_previewed_counted_and_undone(do, agent, home, books):
    books.chmod(0o640)
    before, run = tree(home), do(PLAN, yes=False)
    assert (run.status, tree(home)) == ("waiting", before)
    assert "1 row from may.csv: Ink, 2.5" in run.answer
    answer = agent.answer(run.id, True).answer
    assert answer == "Added 1 row from may.csv to Documents/books.csv, and skipped 1 row that it had already."
    assert (books.read_text(), books.stat().st_mode & 0o777) == (NEW, 0o640)
    assert (obstacles(agent), tree(home)) == ([], before)


def test_a_second_time_it_adds_nothing_and_needs_no_approval(do, books):
    do(PLAN)
    assert do(PLAN, yes=False).answer == "Added nothing to Documents/books.csv: it already has the 2 rows from may.csv."


def test_overlapping_files_add_a_row_once_and_a_bad_one_is_reported(do, agent, home, books):
    home.add("Downloads/june.csv", content=b"Item,Amount\nInk,2.50\nPen,1.25\n")
    home.add("Downloads/other.csv", content=b"x,y\n1,2\n")
    run = do('add_rows(folder="Downloads", to="books")')
    assert books.read_text() == NEW + "Pen;1,25\n"
    assert "Left out other.csv" in run.answer
    assert (obstacles(agent), books.read_text()) == ([], OLD)


def test_a_file_that_was_left_out_is_not_trashed_with_those_that_went_in(do, agent, home, books):
    home.add("Downloads/other.csv", content=b"x,y\n1,2\n")
    run = do('add_rows(folder="Downloads", to="books.csv"); trash(files=$1.input)', yes=False)
    assert "It leaves out 1 file." in run.answer
    agent.answer(run.id, True)
    assert (books.read_text(), home.files()) == (NEW, ["Documents/books.csv", "Downloads/other.csv"])


def test_a_ledger_that_an_earlier_step_moved_is_added_to(do, agent, home, books):
    before = tree(home)
    assert do(f'move(name="books.csv", to="Desktop"); {PLAN}').status == "done"
    assert (home / "Desktop/books.csv").read_text() == NEW
    assert (obstacles(agent), tree(home)) == ([], before)


def test_a_named_sheet_may_be_the_ledgers(do, home, books):
    book = openpyxl.Workbook()
    for name in ("April", "May"):
        book.create_sheet(name).append(["Item", "Amount"])
    book.save(home / "year.xlsx")
    assert do('add_rows(name="may.csv", sheet="may", to="year.xlsx")').status == "done"
    assert [page.max_row for page in openpyxl.load_workbook(home / "year.xlsx").worksheets[1:]] == [1, 3]


def test_a_job_adds_files_that_arrive_later(add, fire, home, books):  # noqa: F811
    (home / "Downloads/may.csv").rename(home / "may.csv")
    add(
        "add the rows of the csv files in Downloads to books.csv",
        'add_rows(folder="Downloads", kind="csv", to="books.csv")',
    )
    (home / "may.csv").rename(home / "Downloads/may.csv")
    assert (fire().status, books.read_text()) == ("done", NEW)


@pytest.mark.parametrize("mark", ["~$books.csv", ".~lock.books.csv#"])
def test_a_ledger_that_is_open_is_left_alone(do, books, mark):
    (books.parent / mark).touch()
    run = do(PLAN)
    assert (run.status, books.read_text()) == ("failed", OLD)
    assert "books.csv is open elsewhere" in run.answer


def test_so_is_one_that_is_locked_read_only_or_has_a_second_name(do, books):
    with books.open() as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        assert "open elsewhere" in do(PLAN).answer
    books.chmod(0o444)
    assert "read-only" in do(PLAN).answer
    os.link(books, books.with_name("twin"))
    assert ("second name" in do(PLAN).answer, books.read_text()) == (True, OLD)


def raising(error):
    def fail(*_):
        raise error

    return fail


def test_a_drive_without_locks_will_do(do, books, monkeypatch):
    monkeypatch.setattr(os, "lockf", raising(OSError(errno.ENOLCK, "No locks")))
    assert (do(PLAN).status, books.read_text()) == ("done", NEW)


@pytest.mark.parametrize(("code", "cause"), [(errno.EBUSY, "open elsewhere"), (errno.EIO, "Broken")])
def test_a_change_that_breaks_off_leaves_the_ledger_whole(do, agent, home, books, monkeypatch, code, cause):
    before = tree(home)
    monkeypatch.setattr(Path, "replace", raising(OSError(code, "Broken")))
    run = do(PLAN)
    assert (cause in run.answer, tree(home)) == (True, before)
    assert (obstacles(agent, run.id), tree(home)) == ([], before)


def test_killed_anywhere_the_ledger_is_whole_and_can_be_undone(do, agent, home, books):
    before, seen = tree(home), set()
    do(PLAN, yes=False)  # So that each child finds the modules loaded.
    for lines in count(1, 23):
        agent.close()
        was_killed = killed(agent, lambda: do(PLAN), lines)
        Agent.__post_init__(agent)
        seen.add(books.read_text())
        assert (obstacles(agent, agent.runs.newest()[0].id), tree(home)) == ([], before)
        if not was_killed:
            break
    assert seen == {OLD, NEW}


def test_an_edit_made_meanwhile_is_not_overwritten(home, books):
    with pytest.raises(Failed, match="changed while I worked"):
        RealDisk("run", lambda *_: books.write_text("mine")).replace(books, OLD.encode(), b"new")
    assert (books.read_text(), [*books.parent.iterdir()]) == ("mine", [books])


def test_it_does_not_change_what_it_could_not_undo(do, books, monkeypatch):
    monkeypatch.setattr(Attachments, "most_bytes", 5)
    assert ("room for undo" in do(PLAN).answer, books.read_text()) == (True, OLD)


@pytest.mark.parametrize(
    ("meddle", "obstacle"),
    [
        (lambda path: path.write_text(NEW + "Pen;1\n"), "It has changed since."),
        (lambda path: path.unlink(), "no longer where I left it"),
        (lambda path: path.with_name("~$books.csv").touch(), "open elsewhere"),
    ],
)
def test_undo_loses_nothing_that_the_user_did_since(do, agent, home, books, meddle, obstacle):
    do(PLAN)
    meddle(books)
    before = tree(home)
    assert (obstacle in obstacles(agent)[0], tree(home)) == (True, before)
