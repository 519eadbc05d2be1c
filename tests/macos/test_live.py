"""Only on a Mac, whose real desktop these work. They need the permissions that `doctor` names."""

import io
import os
import threading

import pytest
from PIL import Image

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.desktop.system import system
from desktop_agent.desktop.waiting import until

TEXT = 'Grüße 你好 😀 <a> "x"'


def soon():
    return Deadline().within(90)


@pytest.fixture
def desktop():
    try:
        system().permissions()
    except Failed as refusal:
        pytest.skip(str(refusal))
    yield (client := DesktopClient(os.environ))
    client.shutdown()


@pytest.fixture
def editor(desktop, tmp_path):
    (file := tmp_path / "notes.txt").write_text("one\n")
    window = desktop.launch(desktop.find_app("textedit", soon()), file, soon())
    yield window
    if any(each.id == window.id for each in desktop.windows(soon())):
        desktop.close(window, soon())


def test_the_usual_apps_are_found_and_open_their_files(desktop, tmp_path):
    assert desktop.find_app("计算器", soon()).id == "com.apple.calculator"
    assert desktop.find_app("terminal", soon()).kind == "terminal"
    assert desktop.handler(tmp_path / "to come.txt", False, soon()).key == "textedit"
    assert desktop.handler("https://example.org", False, soon()).kind == "browser"


def test_the_clipboard_keeps_any_text():
    system().set_clipboard(TEXT, soon())
    assert system().read_clipboard() == TEXT


def test_any_text_is_typed_and_saved_and_is_not_taken_for_the_users(desktop, editor, tmp_path):
    with desktop.guarded(lambda: None, lambda: None) as custody:
        assert custody.take_mouse(soon())
        desktop.press(editor, ("ctrl", "end"), soon())
        desktop.type(editor, "你好 😀", soon())
        desktop.save(editor, tmp_path / "notes.txt", soon())
        desktop.press(editor, ("ctrl", "a"), soon())
        assert desktop.read_selection(editor, soon()) == "one\n你好 😀"
    assert until(lambda: (tmp_path / "notes.txt").read_text("utf-8") == "one\n你好 😀", 30, soon())


def test_a_copy_is_saved_through_the_sheet_and_the_window_closes(desktop, editor, tmp_path):
    assert desktop.save_as(editor, tmp_path / "copy.txt", soon()).read_text() == "one\n"
    desktop.close(editor, soon())
    assert editor.id not in [each.id for each in desktop.windows(soon())]


def test_a_picture_has_a_pixel_to_a_point(desktop, editor):
    assert Image.open(io.BytesIO(desktop.screenshot(editor, soon()))).size == editor.box[2:]


@pytest.mark.parametrize("held", ["ctrl", "super"], ids=["Command", "Control"])
def test_the_stop_key_is_heard(desktop, held):
    stopped, devices = threading.Event(), system().devices(system().display(), lambda _: None)
    with desktop.guarded(stopped.set, lambda: None) as custody:
        assert custody.take_mouse(soon())
        assert not custody.presence(soon()).is_locked
        devices.keys.send(None, [(held, "alt", "x")], lambda: None, soon())
        assert stopped.wait(30)
