"""`skills run --rows`, and the other commands for skills."""

import json
from datetime import datetime

import openpyxl
import pytest

from desktop_agent.core import events
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.plan import Call
from desktop_agent.documents import tables
from tests.cli.test_commands import call  # noqa: F401
from tests.safety.screens import BROWSER, element, window

LOG = "params: {full_name: {}, code: {default: none}}\nsteps: [append: {file: log.txt, text: '{full_name}|{code}'}]"
STAY = "params: {day: {type: date}, fee: {type: number}}\nsteps: [append: {file: log.txt, text: '{day}|{fee}'}]"
FORM = """
params: {guest: {}}
steps: [{focus_window: Sheet}, {fill: {target: Guest, text: "{guest}"}}, {click: Book}]
"""


@pytest.mark.parametrize(
    "content",
    [
        'Full Name,code\nZoë Núñez,007\n\n"Li, 李",\n'.encode(),
        "\ufeffcode;full_name;Note\r\n007;Zoë Núñez;a,b\r\n;;\r\n;Li, 李;\r\n".encode(),
        "FULL-NAME\tCode\r\nZoë Núñez\t007\r\nLi, 李\r\n".encode("utf-16"),
        "Guests\n\nfull name;code;note\nZoë Núñez;007\nLi, 李;".encode(),
        "sep=;\rfull name;code\r Zoë Núñez ;007\rLi, 李;".encode(),
    ],
)
def test_columns_are_matched_by_name_however_the_file_was_saved(call, write, home, content):  # noqa: F811
    write(LOG)
    home.add("rows.csv", content=content)
    code, value = call("skills", "run", "chore", "--rows", "rows.csv", "--yes")
    assert (code, value["rows"]) == (0, [{"row": 1, "status": "done"}, {"row": 2, "status": "done"}])
    assert (home / "log.txt").read_text() == "Zoë Núñez|007\nLi, 李|\n"


def test_a_workbooks_numbers_and_dates_are_typed_as_they_show(call, write, home):  # noqa: F811
    write(LOG)
    book = openpyxl.Workbook()
    for row in (
        ["full name", "code"],
        [datetime(2027, 3, 1), 214],
        [datetime(2027, 3, 1, 9, 30), True],
        ["007", 0.1 + 0.2],
    ):
        book.active.append(row)
    book.save(home / "rows.xlsx")
    assert call("skills", "run", "chore", "--rows", "rows.xlsx", "--yes")[0] == 0
    assert (home / "log.txt").read_text() == "2027-03-01|214\n2027-03-01 09:30:00|True\n007|0.3\n"


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.csv", "name,code\nA,1", "No column is named after full_name"),
        ("a.csv", "full name\n", "0 rows"),
        ("a.csv", "\n", "is empty"),
        ("a.csv", "full name,code\nA,1,5", "Line 2 of a.csv has more cells"),
        ("a.csv", 'full name\n"A', "not valid CSV"),
        ("a.csv", 'full name\n"A\nB"\n"C', "Line 4 of a.csv is not valid CSV"),
        ("a.csv", "full name,Full_Name\nA,B", "same name"),
        ("a.csv", "full name,code\nA,1\nB,2\nTotal,7", "may be a total"),
        ("a.xlsx", "full name\nA", "not a workbook"),
    ],
)
def test_a_table_that_does_not_fit_is_refused_before_any_row(call, write, home, name, content, said):  # noqa: F811
    write(LOG)
    home.add(name, content=content.encode())
    code, value = call("skills", "run", "chore", "--rows", name, "--yes")
    assert (code in (1, 2), said in value["answer"], (home / "log.txt").exists()) == (True, True, False)


@pytest.mark.parametrize(
    ("first", "second", "said"),
    [
        ("04/03/2027", "25/03/2027", ""),
        ("3/4/27", "3/25/27", ""),
        ("4. März 2027", "25.03.2027", ""),
        ("04/03/2027", "05/03/2027", "could be 4 March 2027 or 3 April 2027"),
        ("46450", "46471", 'Line 2 holds, under "day", 46450, which may be 2027-03-04'),
    ],
)
def test_a_column_of_dates_is_read_as_a_whole_or_not_at_all(call, write, home, first, second, said):  # noqa: F811
    write(STAY)
    home.add("a.csv", content=f"day,fee\n{first},1E-05\n{second},１２\n".encode())
    assert said in call("skills", "run", "chore", "--rows", "a.csv", "--yes")[1]["answer"]
    entered = (home / "log.txt").read_text() if (home / "log.txt").exists() else ""
    assert entered == ("" if said else "2027-03-04|0.00001\n2027-03-25|12\n")


def test_a_dry_run_shows_the_first_row_and_changes_nothing(call, write, home):  # noqa: F811
    write(LOG)
    home.add("a.csv", content=b"full name\nAna\nBo")
    code, value = call("skills", "run", "chore", "code=7", "--rows", "a.csv", "--dry-run")
    assert (code, "Ana|7" in value["answer"], (home / "log.txt").exists()) == (0, True, False)


class Killed(BaseException):
    pass


@pytest.fixture
def enter(write, agent, screens, home):
    write(FORM)
    screens.elements = [element("field", "Guest"), element("button", "Book")]
    rows = tuple({"guest": each} for each in "ABCDE")
    return lambda listen=print: agent.submit(
        events.Request("rows", home.path, yes=True, call=Call("chore", rows=rows)), listen
    )


@pytest.mark.parametrize("moment", range(3, 26))
def test_after_a_kill_at_any_event_no_row_goes_in_twice_and_none_is_lost_unflagged(
    enter, agent, screens, moment, monkeypatch
):
    count = iter(range(moment))

    def die(_):
        if next(count, None) is None:
            raise Killed

    with pytest.raises(Killed):
        enter(die)
    with monkeypatch.context() as patch:
        patch.setattr("desktop_agent.store.signals.lives", lambda _: False)
        run = agent.resume(agent.runs.newest()[0].id, yes=True)
    booked = [screens.sent[n - 1] for n, each in enumerate(screens.sent) if each == "Book"]
    doubtful = {"ABCDE"[each.number - 1] for each in run.fates.values() if each.fate != "done"}
    assert (sorted(set(booked)), {*booked, *doubtful}, len(doubtful) <= 1) == (booked, set("ABCDE"), True)
    assert ("Check them" in run.answer, run.status) == ((True, "failed") if doubtful else (False, "done"))


def test_a_form_that_is_gone_halts_the_rows_and_they_can_be_resumed(enter, agent, screens):
    screens.events = [*[print] * 5, lambda: Failed("Another window covers it.", "covered")]
    run = enter()
    assert (run.status, list(run.fates), "runs resume" in run.answer) == ("failed", [1], True)
    assert agent.resume(run.id, yes=True).status == "done"
    assert screens.sent.count("Book") == 5


def test_three_bad_rows_running_end_the_run(enter, screens):
    screens.events = [print, lambda: Failed("It did not take that.", "refused")] * 3
    assert [each.fate for each in enter().fates.values()] == ["failed"] * 3


def test_a_run_is_saved_with_its_values_as_parameters_and_can_be_shared(call, home, tmp_path):  # noqa: F811
    run_id = call("run", "move the pdfs in Downloads to Documents", "--yes")[1]["run_id"]
    code, value = call("skills", "save", run_id, "file-away")
    defaults = {each["name"]: each["default"] for each in value["params"]}
    assert (code, defaults) == (0, {"folder": "Downloads", "kind": "pdf", "to": "Documents"})
    assert [call("skills", "save", run_id, name)[0] for name in ("file-away", "../x", "move")] == [2, 2, 1]
    call("permissions", "allow", "file-away")
    assert call("skills", "run", "file-away", "folder=Documents", "to=Music")[1]["model_calls"] == 0
    assert home.files() == ["Music/a.pdf"]
    assert [call("skills", "export", "file-away", "out.yaml")[0] for _ in range(2)] == [0, 1]
    call("skills", "remove", "file-away")
    assert call("skills", "import", "out.yaml")[1]["effects"] == ["write"]
    assert call("skills", "run", "file-away", "folder=Music")[0] == 3
    assert call("skills", "run", "file-away", "fodler=Music")[0] == 2


def test_a_broken_skill_does_not_stop_the_others(call, write, capsys):  # noqa: F811
    write("steps: [", "broken")
    write(LOG)
    assert "chore" in [each["name"] for each in call("skills", "list")[1]]
    assert call("run", "move the pdfs in Downloads to Documents", "--yes")[0] == 0
    assert "broken.yaml, line 3" in json.dumps(call("skills", "run", "broken"))


def rows_of(agent, home, name, *cells):
    rows = tuple({name: each} for each in cells)
    return agent.submit(events.Request("rows", home.path, yes=True, call=Call("chore", rows=rows)))


def test_an_empty_cell_never_widens_a_step(write, agent, home):
    home.add("Downloads/a.pdf", "Downloads/b.txt")
    write("params: {kind: {}}\nsteps: [trash: {folder: Downloads, kind: '{kind}'}]")
    assert [each.fate for each in rows_of(agent, home, "kind", "pdf", "").fates.values()] == ["done", "failed"]
    assert home.files() == ["Downloads/b.txt"]


def test_a_resumed_run_goes_on_in_its_own_window(write, agent, home, screens):
    write("params: {guest: {}}\nsteps: [focus_window: Sheet, click: Book, fill: {target: Guest, text: '{guest}'}]")
    screens.elements = [element("field", "Guest"), element("button", "Book")]
    screens.events = [print, print, lambda: Failed("Covered.", "covered")]
    run = rows_of(agent, home, "guest", "A")
    screens.open = [window(2, "Other", BROWSER, pid=8), window(active=False)]
    assert agent.resume(run.id, yes=True).handled[-1] == 'Set "Guest" to "A" in Editor'


def test_a_fallback_does_not_make_a_doubtful_row_done(write, agent, home, screens):
    write("params: {guest: {}}\nsteps: [{click: Book, expect: Booked, fallback: {make_folder: Trouble}}]")
    screens.elements, screens.events = [element("button", "Book")], [lambda: Failed("No sign.", "unexpected")]
    assert rows_of(agent, home, "guest", "A").fates[1].fate == "unknown"


def test_an_error_that_stays_on_show_fails_each_row(enter, screens):
    def complain():
        screens.elements.append(element("text", "Error: invalid guest"))

    screens.events = [print, print, complain]
    assert [each.fate for each in enter().fates.values()] == ["failed"] * 3


def test_the_fence_around_a_pasted_table_is_no_row():
    content = b"```csv\nName,City\nAnn,Paris\nBob,Leeds\n```\n"
    found = tables.table(content, "guests.csv", "", (), ["utf_8"], Deadline())
    assert (found.columns, found.rows) == (("Name", "City"), (("Ann", "Paris"), ("Bob", "Leeds")))
