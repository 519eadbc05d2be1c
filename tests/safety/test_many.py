"""Many files, folders and grants cost as much each as a few do, and the short cuts for that open nothing."""

import os
from collections import Counter
from pathlib import Path

import pytest

from desktop_agent.core.action import Grant
from desktop_agent.core.events import Changing, Request
from desktop_agent.safety import policy
from desktop_agent.safety.disk import RealDisk
from desktop_agent.safety.protected import real, resolved

GATHER = 'move(folder="Downloads", subfolders=true, to="Documents")'


@pytest.fixture
def calls(monkeypatch):
    counts = Counter()

    def count(owner, name):
        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: counts.update([name]) or original(*given))

    count(RealDisk, "entry")
    count(policy, "_covers")
    return counts


def test_files_of_one_name_with_a_grant_for_each_folder_take_linear_work(home, agent, do, calls):
    def cost(name, count):
        home.add(*(f"Downloads/{name}/{number}/{name}.txt" for number in range(count)))
        calls.clear()
        run = do(GATHER.replace("Downloads", f"Downloads/{name}"), yes=False)
        assert agent.answer(run.id, True, lasting="run").status == "done"
        return calls.copy()

    few, many = cost("few", 20), cost("many", 80)
    assert all(many[name] <= 5 * few[name] for name in ("entry", "_covers"))
    assert {"Documents/many.txt", *(f"Documents/many ({n}).txt" for n in range(2, 81))} <= set(home.files())


def test_numbering_fills_the_gaps_and_overwrites_nothing(home, do):
    home.add("Documents/a.txt", "Documents/a (3).txt", *(f"Downloads/{each}/a.txt" for each in "xyz"))
    assert do(GATHER).status == "done"
    held = [(home / f"Documents/a ({number}).txt").read_text() for number in range(2, 6)]
    assert held == ["Downloads/x/a.txt", "Documents/a (3).txt", "Downloads/y/a.txt", "Downloads/z/a.txt"]


def test_a_folder_that_becomes_a_link_between_two_moves_is_noticed(home, agent, model):
    home.add("Downloads/a.txt", "Downloads/b.txt", ".ssh/")

    def swap(event):
        if isinstance(event, Changing) and event.action.source.name == "a.txt":
            (home / "Documents").rmdir()
            (home / "Documents").symlink_to(home / ".ssh")

    model.script = ['move(folder="Downloads", to="Documents")']
    run = agent.submit(Request("move the files in Downloads to Documents", home.path, yes=True), swap)
    assert run.status == "denied"
    assert (home / "Downloads/b.txt").exists()


def test_a_deny_holds_among_many_allows(home, agent, do):
    home.add(*(f"Downloads/{number}/a.txt" for number in range(5)))
    for number in range(5):
        agent.grants.put(Grant("allow", folder=home / f"Downloads/{number}"))
    agent.grants.put(Grant("deny", "move", "write", home / "Downloads/3"))
    assert do(GATHER).status == "denied"


@pytest.mark.parametrize("start", ["{}/", "/{}/", ""])
def test_paths_are_resolved_as_the_system_does_it(home, start):
    home.add("a/b/file")
    for name, target in {"link": "a/b", "dangling": "nowhere/else", "loop": "loop"}.items():
        (home / name).symlink_to(target)
    os.mkfifo(home / "pipe")
    tops = ("a", "a/b/file", "link", "dangling", "loop", "pipe", "new")
    spellings = [start.format(home.path) + top + end for top in tops for end in ("", "/x", "/x/y", "/..", "/../link/x")]
    for path in map(Path, [*spellings, "/", "/etc", "//etc", "//nothing/here"]):
        assert str(resolved(path)) == os.path.realpath(path)
        is_named = path.name not in ("", "..")
        assert real(path) == (Path(os.path.realpath(path.parent), path.name) if is_named else resolved(path))
