"""Text and chords arrive as written, whatever the keyboard's state."""

import threading
from collections.abc import Iterator

import pytest

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, Question, Stopped
from desktop_agent.desktop import keys
from tests.desktop.chores import Desk, eventually, step

TEXT = 'Hello a<b> me@x.org "q" ^`~\\| Grüße ÉÀç € Привет 日本語のテキスト 我能吞下玻璃而不伤身体天地玄黄宇宙洪荒 😀'


@pytest.fixture
def editor(desk: Desk) -> Iterator[Desk]:
    desk.start("mousepad")
    yield desk
    desk.shell("setxkbmap", "us")


def content(desk: Desk) -> str:
    return next(each.value for each in desk.look("mousepad").elements if each.role == "field")


def keymap(desk: Desk) -> str:
    return desk.shell("xkbcomp", "-w", "0", desk.env["DISPLAY"], "-")


@pytest.mark.parametrize("layout", ["us", "de", "fr", "ru", "ru,us"])
def test_any_text_and_chord_under_any_layout(editor: Desk, layout: str) -> None:
    editor.shell("setxkbmap", layout)
    editor.run(step("type", text="0"))
    before = keymap(editor)
    editor.run(step("press", keys="Control A"), step("type", text=TEXT))
    assert content(editor) == TEXT
    assert keymap(editor) == before


def test_caps_lock_is_set_aside_and_put_back(editor: Desk) -> None:
    editor.shell("xdotool", "key", "Caps_Lock")
    try:
        editor.run(step("type", text="Héllo "))
        editor.shell("xdotool", "key", "38")
        eventually(lambda: content(editor) == "Héllo A")
    finally:
        editor.shell("xdotool", "key", "Caps_Lock")


def test_a_control_character_is_refused_before_anything_is_typed(editor: Desk) -> None:
    with pytest.raises(Failed, match="U\\+001B"):
        editor.run(step("type", text="abc\x1b"))
    assert content(editor) == ""


def test_a_stop_ends_the_typing_and_mends_the_keyboard(editor: Desk) -> None:
    editor.run(step("type", text="0"))
    deadline, before = Deadline(), keymap(editor)

    def stop_once_begun() -> None:
        try:
            eventually(lambda: keymap(editor) != before)
        finally:
            deadline.stop.set()

    (watcher := threading.Thread(target=stop_once_begun)).start()
    with pytest.raises(Stopped):
        editor.client.type(editor.windows()[0], "日本" * 50_000, deadline)
    watcher.join()
    assert keymap(editor) == before


@pytest.mark.parametrize(
    ("words", "chords"),
    [
        ("Ctrl+S", [("ctrl", "s")]),
        ("shift control t", [("ctrl", "shift", "t")]),
        ("cmd-z", [("ctrl", "z")]),
        ("ctrl++", [("ctrl", "+")]),
        ("ctrl+a, del", [("ctrl", "a"), ("delete",)]),
        ("page down", [("pagedown",)]),
        ("the up arrow key", [("up",)]),
    ],
)
def test_chords_as_people_write_them(words: str, chords: list[tuple[str, ...]]) -> None:
    assert list(keys.parse(words)) == chords


@pytest.mark.parametrize("words", ["", "ctrl+", "ctrl+entr"])
def test_an_unknown_key_is_asked_about(words: str) -> None:
    with pytest.raises(Question):
        keys.parse(words)
