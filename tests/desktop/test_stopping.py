"""Stopping, taking over and sharing the mouse, with real input. benchmarks/stop.py has the timings."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import psutil
import pytest

from desktop_agent.app.agent import Agent
from desktop_agent.app.config import Config
from desktop_agent.app.wiring import places
from desktop_agent.core import events
from desktop_agent.core.errors import Denied
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.skills import built_in
from tests.conftest import ScriptedModel
from tests.desktop.chores import children, eventually, step

LONG = "".join(f"Line {number} Of Many, " for number in range(1500))


class Running:
    """A run in a thread, with a worker and a database of its own, as another process would have."""

    def __init__(self, desk, data, stack, pool, text, model=None):
        data.mkdir()
        (source := desk.home / f"Documents/{data.name}.txt").write_text(text)
        model = model or ScriptedModel([f'read(name="{source.name}"); type(text=$1, window="mousepad")'])
        self.client, self.heard, self.data = DesktopClient(desk.env), [], data
        self.agent = stack.enter_context(closing(Agent(data, model, self.client, built_in(), places, Config.encodings)))
        request = events.Request(f"read {source.name} and type it in mousepad", source.parent, yes=True)
        self.future = pool.submit(self.agent.submit, request, self.heard.append)
        stack.callback(lambda: (self.agent.stop(), self.future.exception(30), self.client.shutdown()))

    def pause(self):
        return eventually(
            lambda: isinstance(self.heard[-1] if self.heard else None, events.Paused) and self.heard[-1].text
        )

    def status(self):
        return self.future.result(60).status


@pytest.fixture
def start(desk, tmp_path):
    desk.start("mousepad")
    with ThreadPoolExecutor() as pool, ExitStack() as stack:
        yield lambda name="one", text=LONG, model=None: Running(desk, tmp_path / name, stack, pool, text, model)
    desk.shell("xdotool", "mousemove", "800", "500")


def typed(desk):
    return next(each.value for each in desk.look("mousepad").elements if each.role == "field")


def is_typing(desk):
    return "*" in desk.windows()[0].title


def held_keys(desk):
    code = "from desktop_agent.desktop.x11.connection import connect; print(sum(connect().query_keymap()))"
    return int(desk.shell(sys.executable, "-c", code))


@pytest.mark.parametrize("how", ["key", "corner", "command", "sentinel killed"])
def test_each_way_of_stopping_ends_the_typing_and_leaves_no_key_down(desk, start, how):
    run = start()
    eventually(lambda: is_typing(desk))
    if how == "command":
        env = desk.env | {"DESKTOP_AGENT_HOME": str(run.data)}
        subprocess.run([sys.executable, "-m", "desktop_agent", "stop"], env=env, check=True)
    elif how == "sentinel killed":
        max(children("sentinel"), key=psutil.Process.create_time).kill()
    else:
        desk.shell("xdotool", *(("key", "ctrl+alt+x") if how == "key" else ("mousemove", "1599", "0")))
    assert (run.status(), held_keys(desk)) == ("stopped", 0)
    assert "Line 1499" not in typed(desk)


def test_the_stop_key_ends_an_inference(desk, start):
    class Thinking(ScriptedModel):
        def readings(self, prompt, grammar, deadline, rivals=0):
            deadline.sleep(50)

    run = start(model=Thinking())
    eventually(lambda: desk.shell("xdotool", "key", "ctrl+alt+x") or run.future.done())
    assert run.status() == "stopped"


@pytest.mark.parametrize("by", ["key", "runs resume"])
def test_taking_the_mouse_pauses_the_run_until_the_user_lets_it_carry_on(desk, start, by):
    run = start(text=LONG[:3000])
    eventually(lambda: is_typing(desk))
    desk.shell("xdotool", "mousemove_relative", "40", "40")
    assert "ctrl+alt+c" in run.pause()
    so_far = typed(desk)
    desk.shell("xdotool", "type", "#4711#")
    eventually(lambda: typed(desk) == f"{so_far}#4711#")
    if by == "key":
        desk.shell("xdotool", "key", "ctrl+alt+c")
    else:
        env = desk.env | {"DESKTOP_AGENT_HOME": str(run.data)}
        line = [sys.executable, "-m", "desktop_agent", "runs"]
        listed = subprocess.run([*line, "list", "--json"], env=env, capture_output=True, text=True).stdout
        assert '"waiting"' in listed
        subprocess.run([*line, "resume", listed.split('"')[3]], env=env, check=True, timeout=60)
    assert run.status() == "done"
    assert typed(desk) == f"{so_far}#4711#{LONG[len(so_far) : 3000]}"


def test_a_key_that_we_did_not_send_is_the_users(desk, start):
    run = start()
    eventually(lambda: is_typing(desk))
    desk.shell("xdotool", "key", "e")
    assert "You have the mouse and keyboard" in run.pause()


def test_one_run_at_a_time_has_the_mouse(desk, start):
    first = start()
    eventually(lambda: is_typing(desk))
    desk.shell("xdotool", "mousemove_relative", "40", "40")
    first.pause()
    so_far, second = typed(desk), start("two", "second")
    assert ("Another run has the mouse" in second.pause(), typed(desk)) == (True, so_far)
    first.agent.stop()
    assert (second.status(), typed(desk)) == ("done", f"{so_far}second")


def test_no_input_is_sent_while_an_approval_is_open_anywhere(desk, start):
    with desk.client.guarded(print, print) as custody, custody.asking():
        run = start(text="hello")
        assert ("asking for your approval" in run.pause(), typed(desk)) == (True, "")
    desk.shell("xdotool", "key", "ctrl+alt+c")
    assert (run.status(), typed(desk)) == ("done", "hello")


def test_a_window_of_any_desktop_agent_process_is_our_own(desk):
    (stand_in := desk.home / "Documents/desktop-agent").symlink_to("/usr/bin/galculator")
    window = desk.start(str(stand_in))
    with pytest.raises(Denied, match="my own window"):
        desk.run(step("click", control="7", window=window.title))
