"""What Windows and macOS share, as far as it runs on Linux too."""

import json
import queue
import subprocess
import sys
from types import SimpleNamespace

import pytest

from desktop_agent.core.screen import Box
from desktop_agent.desktop.winmac.claims import LockFiles
from desktop_agent.desktop.winmac.face import SocketFace, Wings
from desktop_agent.desktop.winmac.tree import Xa11yTree
from tests.desktop import elsewhere
from tests.desktop.chores import Desk, eventually


@pytest.fixture
def alone(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_runtime_dir", lambda *_, **__: str(tmp_path))


def test_a_form_is_read_and_worked_through_xa11y(desk: Desk) -> None:
    desk.start(sys.executable, "-c", elsewhere.FORM)
    seen = json.loads(subprocess.check_output([sys.executable, elsewhere.__file__], env=desk.env))
    assert {source for source, *_ in seen} == {"tree"}
    controls = {name: (role, value, state) for _, role, name, value, state in seen if role != "text"}
    assert controls["Name"][:2] == ("field", "GRÜSSE")
    assert "password" in controls["PIN"][2]
    assert "1234" not in str(seen)
    assert "checked" in controls["Subscribe"][2]
    assert controls["Send"] == ("button", "", ["disabled"])


@pytest.mark.parametrize(
    ("claimed", "real", "button", "placed"),
    [
        (Box(100, 100, 800, 600), Box(100, 100, 800, 600), Box(200, 200, 80, 20), Box(200, 200, 80, 20)),
        # Windows at 150%, which claims an unseen border too.
        (Box(93, 100, 814, 607), Box(150, 150, 1200, 900), Box(200, 200, 80, 20), Box(300, 300, 120, 30)),
        # A monitor at 200%, to the right of one at 100%.
        (Box(2020, 100, 800, 600), Box(2120, 200, 1600, 1200), Box(2120, 200, 80, 20), Box(2320, 400, 160, 40)),
    ],
)
def test_scaled_boxes_are_put_into_pixels(claimed, real, button, placed) -> None:
    assert Xa11yTree()._placement(claimed, real)(SimpleNamespace(box=button)) == placed


def test_one_holder_has_a_claim_until_it_lets_go(alone) -> None:
    one, other = LockFiles(), LockFiles()
    assert (one.is_taken("mouse"), one.take("mouse"), one.take("mouse")) == (False, True, True)
    assert (other.take("mouse"), other.is_taken("mouse"), other.is_taken("asking")) == (False, True, False)
    one.release("mouse")
    assert other.take("mouse")


def test_a_claim_ends_with_its_process(alone, tmp_path) -> None:
    code = "import filelock, sys; (lock := filelock.FileLock(sys.argv[1])).acquire(); input('held\\n')"
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", code, tmp_path / "mouse.lock"], stdin=pipe, stdout=pipe) as holder:
        holder.stdout.readline()
        assert LockFiles().is_taken("mouse")
        holder.kill()
    assert LockFiles().take("mouse")


def test_our_window_steps_aside_for_as_long_as_a_run_lasts(alone, tmp_path) -> None:
    ours, theirs, heard = 1, 2, queue.SimpleQueue()
    shown, focus = {ours: True, theirs: True}, [ours]
    display = SimpleNamespace(
        ids=lambda: [ours, theirs],
        facts=lambda id: SimpleNamespace(is_shown=shown[id]),
        pid=lambda id: int((tmp_path / "face.pid").read_text()) * (id == ours),
        active=lambda: focus[-1],
        request_focus=focus.append,
        close=lambda: None,
    )
    face = SocketFace(display)
    face.make_way("r0", "ctrl+alt+x", "ctrl+alt+c")  # No window is open, and nothing waits for one.
    assert face.among([ours, theirs]) == []
    hand = SimpleNamespace(step_aside=lambda _: shown.update({ours: False}), leave=heard.put)
    Wings(hand, lambda: display, lambda: (0, 0))
    eventually(lambda: face.make_way("r1", "f8", "ctrl+alt+c") or not shown[ours])
    assert (face.among([ours, theirs]), focus, heard.empty()) == ([ours], [ours, theirs], True)
    face._turn.close()
    turn = heard.get(timeout=40)
    assert (turn.run_id, turn.keys.stop, turn.may_draw) == ("r1", ("f8",), False)
