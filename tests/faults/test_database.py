"""Another program holds the database, or it or the settings have been overwritten."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from desktop_agent.core import events
from desktop_agent.core.errors import Failed
from desktop_agent.core.homes import data_folder
from desktop_agent.core.plan import Call
from desktop_agent.store.database import connect
from tests.desktop.chores import eventually
from tests.faults.conftest import FILED, PDFS, statuses, teach


class Lock:
    def __init__(self, other):
        self.other = other

    def take(self):
        self.other.execute("BEGIN EXCLUSIVE")

    def release(self):
        self.other.rollback()


@pytest.fixture
def lock(home, monkeypatch):
    with closing(connect(data_folder())) as other:
        monkeypatch.setattr("desktop_agent.store.database.LOCK_SECONDS", 0.5)
        yield Lock(other)


def test_a_lock_in_the_middle_of_a_run_cuts_it_off_and_loses_nothing(lock, either, call, chore, home, strike):
    strike.before(events.Changing, 2, lock.take)
    code, told = call(chore)
    assert (code, home.files()) == (1, [FILED[0], *PDFS[1:]])
    assert "locked by another program" in told["answer"]
    assert "desktop-agent undo" in told["answer"]
    lock.release()
    eventually(lambda: statuses(call) == ["interrupted"])
    assert (call("undo")[0], home.files()) == (0, PDFS)
    assert (call(chore)[0], home.files()) == (0, FILED)


def test_a_job_that_a_lock_has_cut_off_goes_on_by_itself(lock, service, call, home, strike):
    teach("file-it", "move: {folder: Downloads, to: Documents}")
    home.add(*PDFS)
    strike.before(events.Changing, 2, lock.take)
    call("jobs add filing --when 'every second' --skill file-it --yes")
    assert strike.has_hurt.wait(60)
    lock.release()
    eventually(lambda: home.files() == FILED)
    eventually(lambda: not {"running", "interrupted", "failed"} & set(statuses(call)))


def test_stop_reaches_a_run_through_a_lock(lock, agent, call, home):
    teach("long", "wait: {time: 10 minutes}")
    heard, request = [], events.Request("skills run long", home.path, call=Call("long"))
    with ThreadPoolExecutor() as pool:
        running = pool.submit(agent.submit, request, heard.append)
        try:
            eventually(lambda: any(isinstance(each, events.StepStarted) for each in heard))
            lock.take()
            assert call("stop")[1]["stopped"] == [agent.run_id]
            with pytest.raises(Failed, match="locked"):
                running.result(60)
        finally:
            agent.stop()


def test_a_database_that_cannot_even_be_read_is_not_called_damaged(lock, call):
    lock.other.execute("PRAGMA locking_mode = EXCLUSIVE")
    lock.take()
    code, told = call("runs list")
    assert (code, "locked" in told["answer"], "aside" in told["answer"]) == (1, True, False)


@pytest.mark.parametrize("start", [0, 4096])
def test_a_damaged_database_says_how_to_start_anew(call, chore, start):
    call(chore)
    content = (file := data_folder() / "agent.db").read_bytes()
    file.write_bytes(content[:start].ljust(len(content), b"?"))
    assert "Move it aside" in call(chore)[1]["answer"]
    file.rename(file.with_name("old.db"))
    assert call("runs list") == (0, [])


def test_a_damaged_config_spares_the_run_under_way_and_the_service(service, call, chore, home, strike):
    config = data_folder() / "config.toml"
    strike.before(events.Changing, 2, lambda: config.write_bytes(b"[model]\n\0\0\xff\xfe"))
    assert (call(chore)[0], home.files()) == (0, FILED)
    code, told = call(chore)
    assert (code, str(config) in told["answer"], statuses(call)) == (2, True, ["done"])
    config.unlink()
    assert (call("undo")[0], call(chore)[0], home.files()) == (0, 0, FILED)


def test_two_that_make_the_database_at_once_both_get_it(tmp_path):
    (tmp_path / "agent.db").touch()
    with closing(sqlite3.connect(tmp_path / "agent.db", isolation_level=None, check_same_thread=False)) as first:
        first.execute("BEGIN IMMEDIATE")
        (ending := threading.Timer(0.2, first.rollback)).start()
        with closing(connect(tmp_path)) as second:
            assert second.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        ending.join()
