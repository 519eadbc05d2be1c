"""Global hotkeys, with real key presses. What xdotool sends is the user's."""

import queue
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Question
from desktop_agent.desktop import keys
from desktop_agent.desktop.hotkeys import Grabber, Pressed
from tests.desktop.chores import children, eventually

F8, LAST = ("f8",), ("f9",)
SELECT_ALL, LETTER, DIGIT = ("ctrl", "a"), ("ctrl", "alt", "j"), ("ctrl", "shift", "1")
RIVAL = """
from Xlib import X
from desktop_agent.desktop.x11.connection import connect
server = connect()
server.screen().root.grab_key(74, X.Mod2Mask, False, X.GrabModeAsync, X.GrabModeAsync)
server.sync()
print(flush=True)
input()
"""


class Listener:
    def __init__(self, desk):
        self.desk, self.heard = desk, queue.SimpleQueue()
        self.grabber = Grabber(desk.env, self.hear)

    def hear(self, pressed):
        self.heard.put(pressed)
        raise RuntimeError("A callback that fails must not cost the next press.")

    def hold(self, *chords):
        return self.grabber.hold([*chords, LAST])

    def fired(self, *xdotool):
        """All that has fired by the time that a key which is pressed afterwards does."""
        if xdotool:
            self.desk.shell("xdotool", *xdotool)
        self.desk.shell("xdotool", "key", "F9")
        return list(iter(lambda: self.heard.get(timeout=40).chord, LAST))


@pytest.fixture
def listen(desk):
    def start():
        stack.enter_context(closing((listener := Listener(desk)).grabber))
        return listener

    with ExitStack() as stack:
        yield start


def grabbers():
    return children("desktop.grabber")


def content(desk):
    return next(each.value for each in desk.look("mousepad").elements if each.role == "field")


def test_the_users_press_is_swallowed_and_ours_goes_to_the_app(desk, listen):
    desk.start("mousepad")
    one, other = listen(), listen()
    assert (one.hold(SELECT_ALL), other.grabber.hold([("ctrl", "alt", "a")])) == ({}, {})
    desk.shell("xdotool", "type", "old")
    window = eventually(lambda: next((each for each in desk.windows() if "*" in each.title), None))
    desk.shell("xdotool", "key", "ctrl+a", "x")
    assert one.heard.get(timeout=40) == Pressed(SELECT_ALL, window.id, window.title)
    eventually(lambda: content(desk) == "oldx")
    with desk.client.guarded(print, print) as custody:
        assert custody.take_mouse(Deadline())
        for text in ("a", "aa", "banana"):
            desk.client.press(window, SELECT_ALL, Deadline())
            desk.client.type(window, text, Deadline())
        assert (content(desk), one.fired(), other.heard.empty()) == ("banana", [], True)
        assert one.fired("key", "ctrl+a") == [SELECT_ALL]


def test_only_the_exact_modifiers_fire_whatever_the_locks(desk, listen):
    (listener := listen()).hold(F8, DIGIT)
    assert listener.fired("key", "ctrl+F8", "shift+F8", "ctrl+1", "ctrl+alt+shift+1") == []
    for lock in ("Caps_Lock", "Num_Lock") * 2:
        assert listener.fired("key", lock, "74", "37+50+10") == [F8, DIGIT]
    desk.shell("xdotool", "key", "F8")
    assert listener.heard.get(timeout=40) == Pressed(F8, 0, "")


def test_a_held_chord_fires_once_when_its_last_key_is_up(desk, listen):
    (listener := listen()).hold(LETTER)
    desk.shell("xdotool", "keydown", "37", "keydown", "64", "keydown", "44", "sleep", "0.9", "keyup", "44")
    desk.shell("xdotool", "keyup", "64", "sleep", "0.1")
    was_silent = listener.heard.empty()
    assert (listener.fired("keyup", "37"), was_silent) == ([LETTER], True)


def test_a_hotkey_follows_the_layout(desk, listen):
    (listener := listen()).hold(LETTER)
    try:
        for layout, code in (("us(dvorak)", 54), ("ru", 44)):
            desk.shell("setxkbmap", layout)
            eventually(lambda code=code: listener.fired("key", f"37+64+{code}") == [LETTER])
    finally:
        desk.shell("setxkbmap", "us")


def test_a_clash_is_reported_and_tried_again(desk, listen):
    listener, pipe = listen(), subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", RIVAL], env=desk.env, stdin=pipe, stdout=pipe) as rival:
        while rival.stdout.readline().strip():  # Xlib prints its warnings.
            pass
        assert listener.hold(F8, ("ctrl", "日"), DIGIT, ("ctrl", "!")) == {
            F8: "Another program has taken f8.",
            ("ctrl", "日"): "This keyboard has no key for ctrl+日.",
            ("ctrl", "!"): "On this keyboard ctrl+! is the same as ctrl+shift+1.",
        }
        # The rival has it only under Num Lock, but half a hotkey is given back.
        assert listener.fired("key", "F8") == []
        rival.kill()
    eventually(lambda: not listener.hold(F8))
    assert listener.fired("key", "F8", "ctrl+shift+1") == [F8]


def test_the_process_is_replaced_when_it_dies_and_ends_when_nothing_is_held(listen):
    (listener := listen()).hold(F8)
    (first,) = grabbers()
    assert (listener.hold(F8), grabbers()) == ({}, [first])
    first.kill()
    eventually(lambda: not listener.hold(F8))
    assert listener.fired("key", "F8") == [F8]
    assert (listener.grabber.hold([]), grabbers()) == ({}, [])


@pytest.mark.parametrize(("env", "said"), [({}, "no display"), ({"XDG_SESSION_TYPE": "wayland"}, "Wayland")])
def test_an_unusable_display_is_explained(env, said):
    assert (said in Grabber(env, print).hold([F8])[F8], grabbers()) == (True, [])


@pytest.mark.parametrize("text", ["F8", "pause", "shift+f2", "Ctrl+Alt+J", "super+space", "alt+enter"])
def test_a_chord_that_is_not_used_in_typing_may_be_a_hotkey(text):
    assert (keys.hotkey(text),) == keys.parse(text)


@pytest.mark.parametrize("text", ["j", "shift+j", "enter", "shift+tab", "left", "esc", "ctrl", "f8, f9", "ctrl++", ""])
def test_any_other_may_not(text):
    with pytest.raises(Question):
        keys.hotkey(text)
