"""What a released version stored still opens, whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from send2trash import send2trash

from desktop_agent.core.action import Grant


@pytest.fixture
def model(model, home, tmp_path):
    """Lays the old database down before the agent opens it."""
    script = Path(__file__).with_name("version1.sql").read_text("utf-8").replace("/HOME", str(home.path))
    with closing(sqlite3.connect(tmp_path / "data/agent.db")) as database:
        database.executescript(script)
    return model


def test_the_runs_and_permissions_of_format_1_are_all_there(agent, home):
    runs = [agent.runs.load(each.id) for each in agent.runs.newest()]
    assert [(run.status, len(run.plan.steps)) for run in runs] == [("waiting", 1), ("done", 2), ("done", 2)]
    assert agent.grants.all() == [Grant("allow", app="mousepad"), Grant("deny", "trash", folder=home / "Music")]
    home.add("Desktop/b.png")
    assert (agent.answer(runs[0].id, True).status, home.files()) == ("done", ["Pictures/b.png"])


def test_format_1_knows_enough_to_undo_moves_and_trashing_and_says_what_it_cannot(agent, home):
    home.add("Documents/a.pdf", "Downloads/old.log", "Desktop/list.txt", "new.txt")
    send2trash(home / "Downloads/old.log")
    (home / "Desktop/list.txt").write_text("Desktop/list.txt\nmilk\n")
    _, written, moved = agent.runs.newest()
    assert all(each.obstacle for each in agent.undo(written.id)[1])
    assert not any(each.obstacle for each in agent.undo(moved.id)[1])
    assert home.files() == ["Desktop/list.txt", "Downloads/a.pdf", "Downloads/old.log", "new.txt"]
