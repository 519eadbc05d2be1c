"""A desktop that is only a list of windows, for the guards' rarer branches. Real apps are in tests/desktop."""

import io
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace

from PIL import Image

from desktop_agent.core.screen import Acted, App, Box, Element, Hotkeys, Presence, View, Window
from desktop_agent.desktop import aiming, keys

EDITOR = App("editor", "Editor", aliases=frozenset({"editor"}))
BROWSER = App("browser", "Browser", "browser", aliases=frozenset({"browser"}))
FILES = App("files", "Files", "file manager", aliases=frozenset({"files"}))


def window(id=1, title="Sheet", app=EDITOR, **more):
    return Window(id, title, app, Box(0, 0, 200, 100), **{"pid": 7, "active": True} | more)


def element(role, name="", *state, value="", source="tree"):
    state = {*state, *["editable"] * (role == "field")}
    return Element(role, name, value, Box(10, 10, 50, 20), source, frozenset(state))


@dataclass
class _Custody:
    """The desktop itself, but that `presence` is a method here and what it returns there."""

    screens: "Screens"

    def presence(self, deadline):
        return self.screens.presence

    def __getattr__(self, name):
        return getattr(self.screens, name)


@dataclass
class Screens:
    """`sent` is the input that got through. Each of `events` happens once, at the next input."""

    open: list = field(default_factory=lambda: [window()])
    elements: list = field(default_factory=list)
    sent: list = field(default_factory=list)
    events: list = field(default_factory=list)
    clipboard: str = ""
    loss: str = ""
    busy: int = 0
    hotkeys: Hotkeys = field(default_factory=Hotkeys)
    presence: Presence = field(default_factory=lambda: Presence(idle=3600, is_locked=False))

    @contextmanager
    def guarded(self, stop, carry_on, run_id=""):
        self.stop, self.carry_on = stop, carry_on
        yield _Custody(self)

    def take_mouse(self, deadline):
        self.busy -= 1
        return self.busy < 0

    def make_way(self, deadline):
        pass

    def asking(self):
        return nullcontext()

    def refusal(self, need):
        return ""

    def windows(self, deadline):
        return list(self.open)

    def find_app(self, words, deadline):
        return EDITOR

    def handler(self, target, is_folder, deadline):
        return FILES if is_folder else EDITOR

    def launch(self, app, target, deadline):
        self.open.insert(0, window(len(self.open) + 10, getattr(target, "name", app.name), app, pid=20))
        return self.open[0]

    def look(self, at, *_):
        return View(next((each for each in self.open if each.parent == at.id), at), tuple(self.elements))

    survey = look

    def screenshot(self, at, deadline):
        Image.new("RGB", (200, 100), "white").save(png := io.BytesIO(), "PNG")
        return png.getvalue()

    def act(self, at, act, goal, explore, veto, deadline):
        view = self.look(at)
        target = aiming.find(act.aim, view.elements)[0] if act.aim else None
        if act.verb == "press":
            veto.keying(keys.parse(act.value)[0], view)
        elif act.verb in ("set", "type"):
            veto.entering(act.value, target, view)
        else:
            veto.pressing(target, view)
        self._send(act.value or target.name)
        self.elements = [
            replace(each, value=act.value) if each == target and act.value else each for each in self.elements
        ]
        return Acted(self.look(at), True, before=view)

    def save(self, at, document, deadline):
        self._send("save")
        if document:
            document.write_text("saved")
        return True

    def save_as(self, at, path, deadline):
        (path := path if path.suffix else path.with_suffix(".odt")).write_text("saved")
        return path

    def choose_file(self, at, path, deadline):
        self._send(path)
        path.touch()
        self.open = [each for each in self.open if each.kind != "file dialog"]

    def read_clipboard(self, deadline):
        return self.clipboard

    def set_clipboard(self, text, deadline):
        self.clipboard = text

    def notify(self, text, deadline):
        return True

    def _input(self, at, what, deadline=None):
        self._send(what)

    click = menu = type = press = open_in = focus = close = _input

    def _send(self, what):
        if self.events and isinstance(outcome := self.events.pop(0)(), Exception):
            raise outcome
        self.sent.append(what)


@dataclass
class Person:
    says_yes: bool = True
    lets_go: bool = True
    asked: list = field(default_factory=list)

    def approves(self, question, deadline):
        self.asked.append(question)
        return self.says_yes

    def lets_carry_on(self):
        return self.lets_go
