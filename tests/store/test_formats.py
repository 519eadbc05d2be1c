"""What a released version stored still opens, whole."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from send2trash import send2trash

from desktop_agent.automation import slots
from desktop_agent.core.action import Grant


@pytest.fixture
def version():
    return 1


@pytest.fixture
def model(model, version, home, tmp_path):
    """Lays the old database down before the agent opens it."""
    script = Path(__file__).with_name(f"version{version}.sql").read_text("utf-8").replace("/HOME", str(home.path))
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


TICK = """version: 1
name: tick
description: Add a line to a log
steps:
  - append: {file: "~/Documents/log.txt", text: tick}
"""


@pytest.mark.parametrize("version", [3])
def test_the_jobs_of_format_3_keep_their_triggers_and_their_state(agent, home):
    assert [agent.runs.load(each.id).status for each in agent.runs.newest()] == ["waiting", *["done"] * 5]
    called, filing, morning, nightly = agent.jobs.all()
    assert (called.job.order.hotkey, called.successes) == (("ctrl", "alt", "j"), 1)
    assert (filing.job.order.watched, [*agent.jobs.files("filing")]) == (
        home / "Downloads",
        [home / "Downloads/old.txt"],
    )
    assert (nightly.state, nightly.job.order.missed) == ("paused", "skip")
    saturday = datetime(2027, 1, 2, tzinfo=UTC)
    coming = [next(iter(slots.upcoming(each.job.order.schedule, saturday, 1))) for each in (morning, nightly)]
    assert [each.isoformat() for each in coming] == ["2027-01-04T09:00:00+01:00", "2027-01-02T03:00:00+00:00"]


@pytest.mark.parametrize("version", [3])
def test_the_jobs_of_format_3_still_run_on_what_was_approved(agent, home):
    home.add("Desktop/b.txt", "Downloads/new.txt", "Documents/log.txt")
    agent.library.own.mkdir(exist_ok=True)
    (agent.library.own / "tick.yaml").write_text(TICK)
    agent.carry(arrival := agent.firing.on_file("filing", home / "Downloads/new.txt"))
    approved = agent.answer(agent.runs.waiting()[0].id, True)
    assert [each.status for each in (arrival, approved, agent.run_job("called"))] == ["done"] * 3
    assert home.files() == ["Desktop/b.txt", "Documents/log.txt", "Documents/new.txt", "Music/b.txt"]


def test_a_saved_skill_keeps_a_name_that_a_built_in_one_has_taken_since(agent, ask, home):
    agent.library.own.mkdir(exist_ok=True)
    (agent.library.own / "merge.yaml").write_text(TICK.replace("tick\n", "merge\nparams: {day: {default: x}}\n", 1))
    (agent.library.own / "caller.yaml").write_text("version: 1\nsteps:\n  - merge: {day: Monday}\n")
    runs = [agent.run_skill(name, {}, home.path, yes=True) for name in ("merge", "caller")]
    assert [run.status for run in (*runs, ask("merge", "cannot()"))] == ["done"] * 3
    assert (home / "Documents/log.txt").read_text() == "tick\n" * 3


def test_skills_that_have_only_grown_hold_up_no_job(agent):
    contracts = [agent.skills[name].contract for name in ("summarize", "proofread")]
    assert contracts == ["f246b201c3d2 ", "1d0d8a91b551 "]


@pytest.mark.parametrize("version", [4])
def test_format_4_keeps_its_facts_and_its_waiting_follow_up(agent, home):
    home.add("Documents/a.pdf")
    assert [each.text for each in agent.memory.all()] == ["Invoices go to Documents"]
    waiting, moved = agent.runs.newest()
    assert (agent.answer(waiting.id, True).status, home.files()) == ("done", ["Documents/a.pdf", "Music/a.pdf"])
    assert (agent.runs.thumb(moved.id), agent.chats.find("", 10)) == ("", [])


@pytest.mark.parametrize("version", [5])
def test_format_5_keeps_its_permissions_as_the_users_own(agent, home):
    home.add("Documents/a.pdf")
    own = [Grant("allow", "move", folder=home / "Pictures"), Grant("deny", "trash", folder=home / "Music")]
    agent.grants.put(Grant("allow", client="editor"))
    assert (agent.grants.all(), agent.grants.of_client("default")) == (own, [])
    waiting, moved = agent.runs.newest()
    assert (agent.answer(waiting.id, True).status, home.files()) == ("done", ["Documents/a.pdf", "Music/a.pdf"])
    assert (agent.runs.thumb(moved.id), moved.client) == ("up", "")
