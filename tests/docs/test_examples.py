import json
import re
import sys
from contextlib import closing
from pathlib import Path

import pytest
import typer
from openpyxl import Workbook

from desktop_agent.app import wiring
from desktop_agent.app.config import parse_config
from desktop_agent.cli.commands import COMMANDS, invoke
from desktop_agent.core.events import Request
from desktop_agent.core.plan import Call
from desktop_agent.core.screen import App, Box, Window
from installer import reference
from tests.docs import manual

PLANNED = ("using.md", "jobs.md")
"""The pages whose requests go to the real planner. Each costs about a second."""
RUNNABLE = re.compile(
    r"(?!.*(book-room|notes_))"  # Those need a window, and an MCP server.
    r"(permissions|memory|undo|report|runs export|models (list|use default)|jobs preview|jobs add.*--when.*--skill"
    r"|skills run)"
)
"""The commands that need no desktop, model, keyring, network or earlier run."""
REQUESTS = re.compile(r"run (?!.*--window)|jobs add.*--watch")


@pytest.fixture(scope="module")
def declared():
    return reference.commands()


def named(words, declared):
    return next((each for each in (" ".join(words[:2]), words[0]) if each in declared), None)


def mistake(words, declared):
    if not (name := named(words, declared)):
        return "There is no such command."
    try:
        declared[name].make_context(name, [each for each in words[len(name.split()) :] if each != "--json"])
    except typer.TyperException as error:
        return error.format_message()
    return None


def test_every_command_in_a_code_block_parses(declared):
    shown = [(page, words) for page in manual.PAGES for words, _ in manual.commands(page) if words]
    assert len(shown) > 50
    assert [(page, words, fault) for page, words in shown if (fault := mistake(words, declared))] == []
    assert all(mistake(each.split(), declared) for each in ("fly", "jobs fly", "undo --all", "skills save RUN"))


def test_every_command_and_flag_in_the_prose_exists(declared):
    def exists(words):
        name = named(words, declared)
        flags = {flag for each in declared[name].params for flag in each.opts + each.secondary_opts} if name else set()
        return name and {each for each in words if each.startswith("--")} <= flags | {"--json", "--help"}

    spans = re.compile(rf"`(?:desktop-agent )?((?:{'|'.join(COMMANDS)}) [^`]+)`")
    shown = [(page, each) for page in manual.PAGES for each in spans.findall(manual.prose(page))]
    assert shown
    assert [(page, each) for page, each in shown if page != "reference.md" and not exists(each.split())] == []


def runnable(page):
    wanted = [RUNNABLE, *[REQUESTS] * (page in PLANNED)]
    return [each for each in manual.commands(page) if any(pattern.match(" ".join(each[0])) for pattern in wanted)]


@pytest.fixture
def furnished(home):
    home.add("Downloads/lease.pdf", "Downloads/cat.jpg", "Downloads/invoice 7.docx", "Thesis/draft.txt")
    home.add("Server/old.log", days=40)
    home.add("Documents/Tax/", "Documents/Medical/", "Accounts/", "Archive/", "Projects/", "Scans/")
    book = Workbook()
    book.active.title = "June"
    for row in (("Region", "Amount"), ("North", 12), ("South", 30), ("North", 7)):
        book.active.append(row)
    book.save(home / "sales.xlsx")


@pytest.mark.parametrize("page", [page for page in manual.PAGES if runnable(page)])
def test_a_pages_commands_run_in_turn_and_print_what_it_shows(page, furnished, declared, monkeypatch, capsys):
    with closing(wiring.Models()) as models:
        # One planner for the whole page, as with the service.
        monkeypatch.setattr(wiring.Models, "of", lambda _, config, of=models.of: of(config))
        monkeypatch.setattr(sys, "stdin", None)
        for words, shown in runnable(page):
            can_approve = any("--yes" in each.opts for each in declared[named(words, declared)].params)
            code = invoke([*words, *["--yes"] * can_approve])
            printed = "".join(capsys.readouterr())
            assert code == 0, (words, printed)
            assert set(shown) - {"…"} <= set(printed.splitlines()), (words, printed)


def test_every_toml_block_loads_as_settings():
    usual = parse_config("", Path("config.toml"))
    loaded = [parse_config(each, Path("config.toml")) for each in manual.blocks("toml")]
    assert loaded
    assert usual not in loaded


def test_every_json_block_is_json():
    assert {type(json.loads(each)) for each in manual.blocks("json")} == {dict}


SKILLS = {re.search("name: (.*)", each)[1]: each.encode() for each in manual.blocks("yaml")}


@pytest.mark.parametrize("name", SKILLS)
def test_every_yaml_skill_is_rehearsed(name, agent, home, furnished, monkeypatch):
    bookings = Window(1, "Bookings", App("bookings", "Bookings"), Box(0, 0, 800, 600))
    monkeypatch.setattr(agent.desktop, "windows", lambda _: [bookings])
    saved, before = agent.library.add(name, SKILLS[name]), home.files()
    values = {key: "Ana" for key, each in saved.params.items() if each.default is None}
    run = agent.submit(Request(name, home.path, call=Call(name, values)))
    assert (run.status, home.files()) == ("waiting", before), run.answer


def test_the_skill_that_needs_no_window_does_its_chore(agent, home):
    home.add("Server/a.log", "Server/b.log", "Server/notes.txt", days=40)
    home.add("Server/fresh.log")
    agent.library.add("archive-logs", SKILLS["archive-logs"])
    run = agent.submit(Request("archive-logs", home.path, yes=True, call=Call("archive-logs", {})))
    assert run.status == "done", run.answer
    assert home.files() == ["Archive/logs 2026-06-17.zip", "Server/fresh.log", "Server/notes.txt"]


def test_the_built_in_skill_of_the_manual_is_declared_and_runs(agent, ask, home):
    (source,) = (each for each in manual.blocks("python") if "@skill" in each)
    exec(source, names := {})
    agent.skills["lines"] = names["lines"]
    home.add("a.txt", content=b"one\ntwo\nthree\n")
    ((request, plan),) = names["lines"].examples
    run = ask(request, plan)
    assert (run.status, run.answer) == ("done", "3 lines")
