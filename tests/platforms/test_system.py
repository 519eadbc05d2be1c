import os
import plistlib
import subprocess
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from desktop_agent.app import checkup, login, login_items
from desktop_agent.cli import terminal
from desktop_agent.core import channel, win32
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.desktop.processes import is_agent
from desktop_agent.documents import children, limits
from desktop_agent.documents.querying.database import Database


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_messages_pass_through_a_deep_folder_until_one_end_stops(pretend, monkeypatch, tmp_path, platform):
    monkeypatch.setattr(win32, "address_socket", lambda verb, given, name: getattr(given, verb)(name))
    monkeypatch.setattr(win32, "accept", lambda listener: listener.accept()[0])
    monkeypatch.setitem(sys.modules, "_winapi", SimpleNamespace(CreateJunction=os.symlink))
    pretend(platform, "core.channel")
    folder = tmp_path / ("deep" * 30)
    with (
        channel.listening(folder) as listener,
        closing(channel.call(folder)) as caller,
        closing(channel.accept(listener)) as answerer,
    ):
        assert not answerer.poll(0)
        threading.Thread(target=lambda: caller.send(text="好" * 200_000)).start()
        assert answerer.receive() == {"text": "好" * 200_000}
        threading.Timer(0.01, answerer.stop_receiving).start()
        with pytest.raises(EOFError):
            answerer.receive()
        answerer.send(last=True)
        assert caller.receive() == {"last": True}
    assert [*folder.iterdir()] == []


def test_the_run_key_starts_the_product_with_the_same_folders(pretend, home, tmp_path, monkeypatch):
    values = {}
    monkeypatch.setattr(login_items, "_run_value", values.get)
    monkeypatch.setattr(login_items, "_set_run_values", values.update)
    monkeypatch.setattr(login_items, "_LONGEST_LINE", 1000)
    monkeypatch.setenv("DESKTOP_AGENT_HOME", str(data := tmp_path / "小王's data"))
    pretend("win32", "app.login")
    login.switch(True, with_window=True)
    assert (login.starting(), login.rehearse()) == ("window", "the Run key")
    assert values["Desktop Agent"].endswith(f'-P "{data / "desktop-agent.py"}" serve --login')
    monkeypatch.delenv("DESKTOP_AGENT_HOME")
    subprocess.run([sys.executable, "-P", data / "desktop-agent.py", "stop"], check=True, capture_output=True)
    assert (data / "agent.db").exists()
    login.switch(False)
    assert (login.starting(), any(values.values())) == ("nothing", False)


def test_a_launch_agent_restarts_the_service_only_if_it_dies(pretend, home, tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(login_items, "_launchctl", lambda *words: not asked.append(words[0]))
    pretend("darwin", "app.login")
    assert "restarted" in login.switch(True)
    job = plistlib.loads((home / home.files()[0]).read_bytes())
    assert (job["KeepAlive"], job["ProgramArguments"][-2]) == ({"SuccessfulExit": False}, "serve")
    assert job["EnvironmentVariables"]["DESKTOP_AGENT_HOME"] == str(tmp_path / "data")
    assert (login.starting(), asked) == ("service", ["bootstrap"])
    login.switch(False)
    assert home.files() == []


def test_keys_at_a_windows_console_make_a_line(capsys):
    lines = [terminal._take(key) for key in "N\b\b\xe0HYes\r"]
    assert (lines[-1], set(lines[:-1]), capsys.readouterr().err) == ("yes", {None}, "N\b \bYes\n")


def test_a_table_is_queried_without_a_file_in_memory_and_leaves_no_rows(pretend):
    pretend("darwin", "documents.querying.database")
    (database := Database(Deadline())).read_csv("t", b"a,1\nb,2\n", ",", 2)
    scratch = database._scratch
    assert (database.row("SELECT count(*) FROM t"), scratch.read_bytes()) == ((2,), b"")
    del database
    assert not scratch.parent.exists()


def test_a_parser_that_outgrows_its_bound_is_ended_by_its_parent(pretend, monkeypatch):
    pretend("darwin", "documents.children")
    monkeypatch.setattr(limits, "MOST_MEMORY", 1)
    with pytest.raises(Failed) as raised:
        children.answered("desktop_agent.documents.worker", [], "a.pdf", Deadline())
    assert str(raised.value) == str(limits.out_of_memory("a.pdf"))


def test_doctor_tries_the_system_and_leaves_nothing_behind(home, tmp_path, monkeypatch):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/none")
    monkeypatch.setenv("PATH", str(tmp_path))
    found = {each.name: (each.works, each.is_optional) for each in checkup._system()}
    assert found == {
        "trash": (True, False),
        "service socket": (True, False),
        "start at login": (True, True),
        "keyring": (False, True),
    }
    assert [each for folder in (home.path, tmp_path / "data") for each in folder.rglob("*") if not each.is_dir()] == []


def test_a_window_that_windows_started_at_login_is_known_as_our_own(monkeypatch):
    words = ["pythonw.exe", "-P", "C:/data/desktop-agent.py", "window", "--hidden"]
    monkeypatch.setattr("psutil.Process.cmdline", lambda _: words)
    assert is_agent(os.getpid(), is_terminal=False)
