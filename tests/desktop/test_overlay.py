"""The real window on a real display: it steps aside for a run, and is out of that run's sight and reach."""

import io
import json
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageGrab

from desktop_agent.core.acts import Act, Aim, Check
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied
from desktop_agent.core.screen import Box
from desktop_agent.safety.caution import Caution
from tests.desktop.chores import Desk, eventually, step

TEXT = "Invoice 4711 is due on Friday, says the bookkeeper"


@dataclass
class Scene:
    """Mousepad with its menu bar where the strip will lie, and our window in front of it."""

    desk: Desk
    process: subprocess.Popen
    data: Path
    editor: int

    def tell(self, *order):
        print(json.dumps(order), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def window(self, id):
        return next(each for each in self.desk.windows() if each.id == id)

    @property
    def ours(self):
        return next(each for each in self.desk.windows() if each.is_face and each.kind == "window")

    def shown(self, words):
        view = self.desk.client.look(self.window(self.editor), False, Deadline())
        return next((each for each in view.elements if words in each.name + each.value), None)

    def xdotool(self, *words):
        return self.desk.shell("xdotool", *map(str, words))

    def box(self, id):
        said = dict(line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", id).split())
        return Box(*(int(said[each]) for each in ("X", "Y", "WIDTH", "HEIGHT")))

    def as_the_user_sees(self, box):
        return ImageGrab.grab((box.x, box.y, box.right, box.bottom), xdisplay=self.desk.env["DISPLAY"])

    def as_the_agent_sees(self, box):
        whole = Image.open(io.BytesIO(self.desk.client.screenshot(None, Deadline())))
        return whole.crop((box.x, box.y, box.right, box.bottom))

    def summon(self):
        self.tell("summon")
        self.xdotool("windowactivate", "--sync", self.ours.id)
        eventually(lambda: self.ours.is_shown)

    @contextmanager
    def run(self):
        """One from a terminal, for as long as it has the mouse."""
        with self.desk.client.guarded(print, print) as custody:
            assert custody.take_mouse(Deadline())
            yield
        eventually(lambda: not self.tell("overlays"))


@contextmanager
def staged(desk, data, **env):
    (file := desk.home / "overlaid.txt").write_text(f"{TEXT}\n" * 3)
    command = [sys.executable, "-m", "tests.desktop.face"]
    env = desk.env | env | {"DESKTOP_AGENT_HOME": str(data)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen(command, env=env, cwd=Path(__file__).parents[2], **pipes) as process,
        subprocess.Popen(["mousepad", str(file)], env=desk.env, stderr=subprocess.DEVNULL) as editor,
    ):
        try:
            id = eventually(lambda: next((each.id for each in desk.windows() if each.pid == editor.pid), None))
            scene = Scene(desk, process, data, id)
            scene.xdotool("windowmove", "--sync", id, 540, 0)
            eventually(lambda: scene.tell("is_listening"))
            yield scene
        finally:
            editor.kill()
            process.kill()
    file.unlink()
    eventually(lambda: not desk.windows())


@pytest.fixture(scope="class")
def shared_scene(shared_desk, tmp_path_factory):
    with staged(Desk(shared_desk.env, shared_desk.client, shared_desk.home), tmp_path_factory.mktemp("data")) as scene:
        yield scene


@pytest.fixture
def scene(shared_scene, monkeypatch):
    monkeypatch.setenv("XAUTHORITY", shared_scene.desk.env["XAUTHORITY"])
    shared_scene.summon()
    return shared_scene


def differs(one, other):
    return ImageChops.difference(one.convert("RGB"), other.convert("RGB")).getbbox() is not None


def hover(scene, name):
    """Gives the control's box."""
    editor = scene.window(scene.editor)
    act = Act("hover", Aim(name, role="menu"), check=Check())
    acted = scene.desk.client.act(editor, act, "", False, Caution(editor.app, name, ""), Deadline())
    return next(each.box for each in acted.view.elements if each.name == name)


def is_around(ring, control, margin):
    grown = (control.x - margin, control.y - margin, control.right + margin, control.bottom + margin)
    return all(abs(max(0, a) - b) <= 2 for a, b in zip(grown, (ring.x, ring.y, ring.right, ring.bottom), strict=True))


class TestAtNormalScale:
    def test_the_strip_lies_over_the_text_and_the_agent_reads_right_through_it(self, scene):
        with scene.run():
            assert not scene.ours.is_shown
            assert scene.window(scene.editor).active
            strip = scene.box(scene.tell("overlays")[0])
            over = strip.clip(scene.window(scene.editor).box)
            eventually(lambda: differs(scene.as_the_user_sees(over), scene.as_the_agent_sees(over)))
            unseen = scene.as_the_agent_sees(over)
            assert len(scene.desk.windows()) == 2
            read = scene.desk.client.look(scene.window(scene.editor), True, Deadline())
            words = " ".join(each.name for each in read.elements if each.box.clip(strip))
            assert "Document" in words
            assert "Stop" not in words
        eventually(lambda: not differs(scene.as_the_user_sees(over), unseen))
        assert not scene.ours.is_shown, "a terminal's run leaves the user with the app"

    def test_nor_is_the_strip_seen_where_no_window_lies(self, scene):
        with scene.run():
            strip = scene.box(scene.tell("overlays")[0])
            bare = Box(strip.x, strip.y, 20, strip.height)
            eventually(lambda: len(scene.as_the_user_sees(bare).getcolors(10_000)) > 1)
            assert len(scene.as_the_agent_sees(bare).getcolors()) == 1

    def test_a_click_goes_through_the_strip(self, scene):
        with scene.run():
            menu = scene.shown("Search").box
            assert scene.box(scene.tell("overlays")[0]).holds(*menu.centre)
            scene.xdotool("mousemove", *menu.centre, "click", 1)
            eventually(lambda: scene.shown("Find Next"))
            scene.xdotool("key", "Escape")

    def test_the_target_is_outlined_for_the_user_alone_and_the_strip_gets_out_of_its_way(self, scene):
        with scene.run():
            strip, outline = scene.tell("overlays")
            control = hover(scene, "Search")
            eventually(lambda: is_around(scene.box(outline), control, 5))
            assert scene.box(strip).y > 900
            below = Box(control.x, control.bottom + 2, control.width, 2)
            eventually(lambda: differs(scene.as_the_user_sees(below), scene.as_the_agent_sees(below)))
            unseen = scene.as_the_agent_sees(below)
        eventually(lambda: not differs(scene.as_the_user_sees(below), unseen))

    def test_a_click_on_run_sends_the_window_away_and_it_comes_back_with_the_outcome(self, scene):
        scene.tell("ask", "type Paid", 'type(text="Paid")')
        eventually(lambda: scene.tell("button", "Run"))
        assert scene.ours.active, "the rehearsal leaves it alone"

        def has_clicked():
            """Again if need be, since the window or the card may still be sliding into place."""
            if place := scene.tell("button", "Run"):
                scene.xdotool("mousemove", *place, "click", 1)
            return not scene.tell("button", "Run")

        scene.xdotool("keydown", "shift")  # The hand is not at rest until it lets go.
        eventually(has_clicked)
        eventually(lambda: scene.tell("strip"))
        scene.xdotool("mousemove_relative", 60, 30, "keyup", "shift")
        eventually(lambda: scene.shown("Paid"))
        eventually(lambda: scene.ours.active and not scene.tell("is_busy"))

    def test_a_recording_leaves_out_what_is_done_in_our_window(self, scene):
        scene.tell("record", "chore")
        eventually(lambda: "Recording" in (scene.tell("strip") or ""))
        assert not scene.ours.is_shown
        scene.xdotool("key", "ctrl+End", "sleep", 0.3)
        scene.summon()
        over_the_editor = eventually(lambda: scene.ours.box.clip(scene.window(scene.editor).box)).centre
        scene.xdotool("sleep", 0.5, "mousemove", *over_the_editor, "click", 3, "key", "Escape", "key", "ctrl+alt+x")
        eventually(lambda: not scene.tell("is_busy"))
        written = (scene.data / "skills/chore.yaml").read_text()
        assert "ctrl+end" in written
        assert not any(word in written for word in ("right", "escape", "Desktop Agent"))

    def test_our_windows_are_refused_however_they_are_named(self, scene):
        scene.tell("confirm", "Trust this folder?")
        eventually(lambda: sum(each.is_face for each in scene.desk.windows()) == 2)
        for name in ("Desktop Agent", "Trust this folder"):
            for asked in (step("read_screen"), step("screenshot"), step("click", control="Allow"), step("close")):
                with pytest.raises(Denied, match="my own window"):
                    scene.desk.rehearse(asked, window=name)
            with pytest.raises(Denied, match="my own window"):
                scene.desk.rehearse(step("focus", window=name))
        for window in (each for each in scene.desk.windows() if each.is_face):
            with pytest.raises(Denied, match="my own window"):
                scene.desk.client.look(window, True, Deadline())
            with pytest.raises(Denied, match="my own window"):
                scene.desk.client.press(window, ("enter",), Deadline())
        assert scene.desk.rehearse(step("type", text="x"))[0][0].app == "mousepad"
        scene.xdotool("set_window", "--name", "Desktop Agent", scene.editor)
        assert "bookkeeper" in scene.desk.run(step("read_screen"), window="Desktop Agent")[0].text
        assert not any(each.is_face and each.is_shown for each in scene.desk.windows())


def test_the_outline_fits_on_a_screen_at_twice_the_scale(shared_desk, tmp_path):
    desk = Desk(shared_desk.env, shared_desk.client, shared_desk.home)
    with staged(desk, tmp_path, QT_SCALE_FACTOR="2") as scene, scene.run():
        strip, outline = scene.tell("overlays")
        control = hover(scene, "Search")
        eventually(lambda: is_around(scene.box(outline), control, 10))
        assert abs(scene.box(strip).centre[0] - 800) <= 2
