"""The real service in a process of its own, with real key presses on a virtual desktop."""

import json
import os
import shlex
import stat
import subprocess
import sys
import time
from configparser import ConfigParser
from contextlib import closing

import psutil
import pytest

from desktop_agent.app import login
from desktop_agent.app.link import Link
from desktop_agent.cli.commands import invoke
from desktop_agent.desktop.hotkeys import Grabber
from tests.desktop.chores import eventually
from tests.desktop.conftest import desk, shared_desk  # noqa: F401

AGENT = [sys.executable, "-m", "desktop_agent"]
SKILLS = {
    "tick": "steps:\n  - append: {file: log.txt, text: tick}",
    "file-it": "steps:\n  - move: {folder: Downloads, to: Documents}",
    "slow": "steps:\n  - tick: {}\n  - wait: {time: 2 seconds}\n  - append: {file: log.txt, text: tock}",
    "long": "steps:\n  - wait: {time: 10 minutes}",
    "greet": 'params:\n  window: {type: text, default: ""}\nsteps:\n  - type: {text: hello, window: "{window}"}',
    "note": "steps:\n  - open: {target: mousepad}\n  - type: {text: unseen}\n  - save: {file: note.txt}",
}


@pytest.fixture
def data(home, tmp_path, monkeypatch):
    """Too deep for a socket's path."""
    (folder := tmp_path / ("deep" * 30) / "skills").mkdir(parents=True)
    monkeypatch.setenv("DESKTOP_AGENT_HOME", str(folder.parent))
    for name, body in SKILLS.items():
        (folder / f"{name}.yaml").write_text(f"version: 1\n{body}")
    return folder.parent


@pytest.fixture
def call(data, capsys):
    def command(line):
        code = invoke([*shlex.split(line), "--json"])
        return code, json.loads(capsys.readouterr().out)

    return command


@pytest.fixture
def serve(data):
    def start():
        started.append(process := subprocess.Popen([*AGENT, "serve"], stderr=subprocess.PIPE, text=True))
        assert "ready\n" in iter(process.stderr.readline, "")
        return process

    started = []
    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def seated(desk, home, monkeypatch):  # noqa: F811
    for name in ("DISPLAY", "XAUTHORITY", "DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS", "XDG_RUNTIME_DIR"):
        monkeypatch.setenv(name, desk.env[name])
    return desk


def statuses(call, job=None):
    return [each["status"] for each in call("runs list")[1] if each["job"] == job]


def log(home):
    return (home / "log.txt").read_text().split() if (home / "log.txt").exists() else []


def test_there_is_one_service_and_only_the_user_can_reach_it(serve, call, data):
    first = serve()
    second = subprocess.run([*AGENT, "serve", "--json"], capture_output=True, text=True, check=True)
    assert (json.loads(second.stdout)["pid"], second.stderr) == (first.pid, "ready\n")
    assert [stat.S_IMODE(each.stat().st_mode) for each in (data / "service", data / "service/socket")] == [0o700, 0o600]
    assert "error" in Link(data, {}).ask("nonsense")
    assert (call("serve --stop")[0], first.wait(), Link(data, {}).ask("hello")) == (0, 0, None)


def test_a_command_works_in_the_service_from_the_callers_folder(serve, call, home, monkeypatch):
    service = serve()
    monkeypatch.chdir(home / "Music")
    assert [call(f"skills run tick {each}")[0] for each in ("", "--dry-run", "--yes")] == [3, 0, 0]
    assert (home.files(), psutil.Process(service.pid).is_running()) == (["Music/log.txt"], True)


@pytest.mark.parametrize(("ending", "status"), [("caller", "stopped"), ("stop", "stopped"), ("service", "interrupted")])
def test_a_run_in_the_service_never_outlives_those_who_want_it(serve, call, ending, status):
    service = serve()
    with subprocess.Popen([*AGENT, "skills", "run", "long"], stderr=subprocess.PIPE, text=True) as caller:
        assert "wait" in caller.stderr.readline()
        {"caller": caller.kill, "stop": lambda: call("stop"), "service": service.kill}[ending]()
        assert caller.wait() == {"caller": -9, "stop": 130, "service": 1}[ending]
    eventually(lambda: statuses(call) == [status])


def test_a_schedule_and_a_watched_folder_fire_and_an_approval_is_given_later(serve, call, home):
    serve()
    code, made = call("jobs add ticks --when 'every second' --skill tick --confirm 1 --yes")
    assert (code, made["state"], call("jobs add filing --watch Downloads --skill file-it --yes")[0]) == (0, "active", 0)
    home.add("Downloads/a.pdf")
    (waiting,) = eventually(lambda: call("approvals list")[1])
    assert (waiting["job"], log(home), call("jobs run ticks")[0]) == ("ticks", [], 2)
    assert call(f"approvals approve {waiting['id']}")[0] == 0
    eventually(lambda: len(log(home)) > 2 and (home / "Documents/a.pdf").exists())
    assert call("jobs pause ticks")[1]["next_run"] is None
    assert [(each["name"], each["state"]) for each in call("jobs list")[1]] == [
        ("filing", "active"),
        ("ticks", "paused"),
    ]
    assert (call("jobs remove ticks")[0], len(call("jobs show filing")[1]["runs"])) == (0, 1)


def test_a_file_that_is_deleted_and_made_again_at_once_is_new(serve, call, home):
    home.add("Downloads/scan.pdf", "Downloads/notes.txt")
    serve()
    call("jobs add filing --watch Downloads --skill file-it --yes")
    time.sleep(0.3)  # The watch begins on a thread of its own.
    (home / "Downloads/scan.pdf").unlink()
    (home / "Downloads/scan.pdf").write_text("another")
    (home / "Downloads/notes.txt").write_text("edited")
    eventually(lambda: statuses(call, "filing") == ["done"])
    assert home.files() == ["Documents/scan.pdf", "Downloads/notes.txt"]


def test_a_killed_service_takes_its_run_up_where_it_was(serve, call, home):
    call("jobs add once --when 'in 1 second' --skill slow --yes")
    service = serve()
    eventually(lambda: log(home))
    service.kill()
    service.wait()
    serve()
    eventually(lambda: statuses(call, "once") == ["done"])
    assert (log(home), call("jobs list")[1][0]["state"]) == (["tick", "tock"], "finished")


def test_a_mistake_in_the_settings_fails_a_job_aloud(serve, call, data):
    call("jobs add ticks --when 'every second' --skill tick --yes")
    (data / "config.toml").write_text("[model")
    service = serve()
    assert any("failed 3 times" in line and "config.toml" in line for line in service.stderr)
    assert call("jobs list")[1][0]["state"] == "paused"


def test_a_hotkey_and_a_timed_job_type_into_a_real_window(seated, serve, call):
    def typed():
        return next(each.value for each in seated.look("mousepad").elements if each.role == "field")

    seated.start("mousepad")
    serve()
    with closing(Grabber(seated.env, print)) as other:
        other.hold([("f7",)])
        assert call("jobs add greeting --hotkey f7 --skill greet --yes")[0] == 2
    assert call("jobs add greeting --hotkey ctrl+n --skill greet --yes")[0] == 0
    seated.shell("xdotool", "key", "ctrl+n")
    eventually(lambda: statuses(call, "greeting") == ["done"])
    assert (typed(), len(seated.windows())) == ("hello", 1)
    call("jobs add later --when 'in 1 second' --skill greet window=mousepad --yes")
    eventually(lambda: statuses(call, "later") == ["done"])
    assert typed() == "hellohello"


def test_a_private_job_needs_no_screen_of_the_users(serve, call, home, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    serve()
    assert call("jobs add noting --when 'in 1 second' --skill note --private --yes")[0] == 0
    eventually(lambda: statuses(call, "noting") in (["done"], ["failed"]))
    assert (home / "note.txt").read_text().strip() == "unseen"


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("jobs add a --skill tick", 2),
        ("jobs add a --when @daily --hotkey f8 --skill tick", 2),
        ("jobs add a --when @daily", 2),
        ("jobs add 'a b' --when @daily --skill tick", 2),
        ("jobs add a --when @daily --skill tick --confirm often", 2),
        ("jobs add a --when @daily --skill tick --tz Mars/Base", 2),
        ("jobs add a --watch Nowhere --skill tick", 2),
        ("jobs add a --when '0 9 31 2 *' --skill tick", 4),
        ("jobs add a --hotkey a --skill tick", 4),
        ("jobs add a --when @daily --skill tick", 3),
        ("jobs run a", 2),
        ("approvals approve 1234", 2),
    ],
)
def test_what_will_not_do_is_refused_and_saves_nothing(call, line, code):
    assert (call(line)[0], call("jobs list")[1]) == (code, [])


def test_preview_gives_the_times_with_their_offsets(call):
    times = call("jobs preview '30 2 * * *' --tz Europe/Berlin --from 2027-10-30T12:00 --count 2")[1]
    assert times == {"times": ["2027-10-31T02:30:00+02:00", "2027-11-01T02:30:00+01:00"]}


def test_starting_at_login_can_be_turned_on_and_off(call, home, tmp_path, monkeypatch):
    (stand_in := tmp_path / "bin/systemctl").parent.mkdir()
    stand_in.write_text(f'#!/bin/sh\necho "$@" >> {tmp_path}/asked')
    stand_in.chmod(0o755)
    monkeypatch.setenv("PATH", f"{stand_in.parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("DESKTOP_AGENT_HOME", str(tmp_path / '100% "my" $data'))
    assert "restarted" in call("serve --at-login")[1]["answer"]
    (unit := ConfigParser(interpolation=None)).read(next(iter(login.files())))
    words = shlex.split(unit["Service"]["ExecStart"].replace("%%", "%").replace("$$", "$"))
    assert (words[1], words[-1]) == (f"DESKTOP_AGENT_HOME={os.environ['DESKTOP_AGENT_HOME']}", "serve")
    assert "--user enable --now desktop-agent.service" in (tmp_path / "asked").read_text()
    assert (call("serve --no-at-login")[0], home.files()) == (0, [])
