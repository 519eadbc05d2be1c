"""Secrets, against a real gnome-keyring on the private desktop's bus."""

import json
import subprocess
import sys
from contextlib import closing

import pytest

from desktop_agent.app.agent import Agent
from desktop_agent.app.config import Config
from desktop_agent.app.wiring import places
from desktop_agent.core.events import Request
from desktop_agent.skills import built_in
from desktop_agent.store.secrets import ServerKey
from tests.conftest import ScriptedModel
from tests.desktop.chores import eventually

VALUE = "Grüße-c0rrect horse"
SERVICE = ["dbus-send", "--print-reply", "--dest=org.freedesktop.secrets", "/org/freedesktop/secrets"]


@pytest.fixture
def command(desk, tmp_path):
    def run(*words, given="", **env):
        env = desk.env | {"DESKTOP_AGENT_HOME": str(tmp_path)} | env
        line = [sys.executable, "-m", "desktop_agent", *words, "--json"]
        ended = subprocess.run(line, env=env, input=given, capture_output=True, text=True, timeout=30)
        assert VALUE not in ended.stdout + ended.stderr
        return ended.returncode, json.loads(ended.stdout)

    return run


@pytest.fixture
def keyring(desk):
    line = ["gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"]
    with subprocess.Popen(line, env=desk.env, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as daemon:
        daemon.stdin.write(b"throwaway")
        daemon.stdin.close()
        names = ["dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames"]
        eventually(lambda: "org.freedesktop.secrets" in desk.shell(*names))
        yield daemon
        daemon.kill()


def test_a_secret_reaches_its_app_and_no_file_of_ours(desk, keyring, command, tmp_path, monkeypatch):
    assert command("secrets", "add", "Bank", "--app", "mousepad", given=f"{VALUE}\r\n")[0] == 0
    assert command("secrets", "list") == (0, [{"name": "bank", "apps": ["mousepad"]}])
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", desk.env["DBUS_SESSION_BUS_ADDRESS"])
    model = ScriptedModel(['type(text="my bank password"); read_screen()'])
    desk.start("mousepad")
    with closing(Agent(tmp_path, model, desk.client, built_in(), places, Config.encodings)) as agent:
        run = agent.submit(Request("type my bank password and read the screen", desk.home, yes=True))
    assert (run.status, "•••" in run.answer) == ("done", True), run.answer
    assert VALUE in [each.value for each in desk.look("mousepad").elements]
    assert "horse" not in str([command("runs", "export"), model.prompts])
    assert not any(
        b"horse" in path.read_bytes() for path in [*tmp_path.iterdir(), *desk.home.rglob("*.keyring")] if path.is_file()
    )
    assert [command("secrets", "remove", "bank")[0] for _ in range(2)] == [0, 2]


def test_a_servers_key_is_kept_for_its_address_alone(desk, keyring, monkeypatch):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", desk.env["DBUS_SESSION_BUS_ADDRESS"])
    ServerKey("http://127.0.0.1:1").put("sesame")
    assert [ServerKey(f"http://127.0.0.1:{port}").value() for port in (1, 2)] == ["sesame", ""]


def test_a_locked_keyring_is_named_and_no_prompt_is_left_open(desk, keyring, command):
    assert command("secrets", "add", "bank", "--app", "mousepad", given=VALUE)[0] == 0
    desk.shell(
        *SERVICE, "org.freedesktop.Secret.Service.Lock", "array:objpath:/org/freedesktop/secrets/collection/login"
    )
    code, value = command("secrets", "add", "other", "--app", "mousepad", given=VALUE)
    assert (code, "is locked" in value["answer"], desk.windows()) == (1, True, [])


def test_a_frozen_keyring_is_given_up_on(desk, keyring, command):
    keyring.send_signal(19)
    assert "did not answer" in command("secrets", "add", "bank", "--app", "mousepad", given=VALUE)[1]["answer"]


def test_with_no_keyring_nothing_is_stored(command, tmp_path):
    nowhere = {
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={tmp_path}/none",
        "PYTHON_KEYRING_BACKEND": "keyring.backends.null.Keyring",
    }
    code, value = command("secrets", "add", "bank", "--app", "mousepad", given=VALUE, **nowhere)
    assert (code, "No keyring" in value["answer"], command("secrets", "list")[1]) == (1, True, [])


@pytest.mark.parametrize(("name", "given"), [("bank", ""), ("bank", "one\ntwo"), ("a}b", VALUE), ("bank", "x" * 5000)])
def test_a_bad_name_or_value_is_bad_usage(command, name, given):
    assert command("secrets", "add", name, "--app", "mousepad", given=given)[0] == 2
