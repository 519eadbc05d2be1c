"""On Windows alone, with real windows, keys and clicks. They take the mouse, the keyboard and the clipboard."""

import ctypes
import subprocess
import sys
from pathlib import Path

import pytest
import win32clipboard
import win32con
import win32gui

from desktop_agent.app.menu_shortcut import write_shortcut
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed
from desktop_agent.desktop.apps import AppList
from desktop_agent.desktop.system import system
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.windowing import Windows

TEXT = 'Grüße 你好 <a> "x" 😀'


def soon(probe):
    found = until(probe, 30, Deadline())
    assert found
    return found


@pytest.fixture(scope="module")
def display():
    system().prepare()
    return system().display()


@pytest.fixture(scope="module")
def windows(display, devices):
    return Windows(display, AppList(), devices)


@pytest.fixture(scope="module")
def devices(display):
    return system().devices(display, lambda _: None)


@pytest.fixture
def editor(windows, request):
    title = f"你好 {request.node.name}"
    process = subprocess.Popen([sys.executable, Path(__file__).with_name("editor.py"), title])
    try:
        window = soon(lambda: next((each for each in windows.all() if each.title == title), None))
        yield windows.activate(window, Deadline())
    finally:
        process.kill()
        process.wait()


@pytest.fixture
def press(devices, editor):
    return lambda *chords: devices.keys.send(editor, chords, lambda: None, Deadline())


def content(window):
    field, text = win32gui.GetWindow(window.id, win32con.GW_CHILD), ctypes.create_unicode_buffer(200)
    ctypes.windll.user32.SendMessageW(field, win32con.WM_GETTEXT, len(text), text)
    return text.value


def test_a_window_is_listed_where_it_is_drawn(display, editor):
    assert (editor.kind, editor.active, editor.is_shown) == ("window", True, True)
    assert display.shows_at(editor, *editor.box.centre)
    assert not display.shows_at(editor, editor.box.right + 30, editor.box.y)
    assert len(display.capture(editor.box)) == 4 * editor.box.width * editor.box.height
    assert display.scale() >= 1


def test_a_minimized_window_is_listed_and_comes_back(windows, editor):
    win32gui.ShowWindow(editor.id, win32con.SW_MINIMIZE)
    soon(lambda: not windows.current(editor).is_shown)
    assert windows.activate(editor, Deadline()).is_shown


def test_any_text_arrives_whole(display, editor, press):
    press(*((each,) for each in TEXT))
    assert display.settle(editor, Deadline(), 30)
    soon(lambda: content(editor) == TEXT)


def test_the_selection_is_read_without_the_clipboard(display, editor, press):
    press(("a",), ("b",), ("shift", "left"))
    soon(lambda: display.selection(editor) == "b")


@pytest.mark.parametrize(("key", "kind"), [("f2", "dialog"), ("f3", "file dialog")])
def test_a_dialog_is_known_by_its_parts_and_keeps_its_window_open(display, windows, editor, press, key, kind):
    press((key,))
    dialog = soon(lambda: next((each for each in windows.dialogs(editor) if each.kind == kind), None))
    assert (dialog.parent, dialog.modal) == (editor.id, True)
    display.request_close(editor)
    display.request_close(dialog)
    soon(lambda: not display.exists(dialog.id))
    assert display.exists(editor.id)


def test_a_menu_belongs_to_its_window(display, windows, editor, press):
    press(("f4",))
    (menu,) = soon(lambda: display.popups(editor))
    assert display.shows_at(editor, *menu.centre)
    assert (display.has_focus(editor), windows.dialogs(editor)) == (True, [])


def test_a_window_closes_when_asked(display, editor):
    display.request_close(editor)
    soon(lambda: display.facts(editor.id) is None)


def test_an_app_of_an_administrator_is_refused_with_the_reason(windows, editor, monkeypatch):
    monkeypatch.setattr("desktop_agent.desktop.windows.session.outranks_us", lambda _: True)
    with pytest.raises(Failed, match="runs as administrator"):
        windows.require_focus(editor)


def test_the_stop_key_is_heard_and_kept_from_the_app(display, editor, press):
    heard = []
    system().lookout(display).watch([("shift", "q")], heard.append)
    press(("shift", "q"), ("z",))
    soon(lambda: heard and content(editor) == "z")


def test_the_clipboard_keeps_text_and_hides_a_password():
    system().set_clipboard(f"{TEXT}\nmore", Deadline())
    assert system().read_clipboard() == f"{TEXT}\nmore"
    win32clipboard.OpenClipboard()
    win32clipboard.EmptyClipboard()
    win32clipboard.SetClipboardData(win32con.CF_UNICODETEXT, "hunter2")
    mark = win32clipboard.RegisterClipboardFormat("ExcludeClipboardContentFromMonitorProcessing")
    win32clipboard.SetClipboardData(mark, bytes(4))
    win32clipboard.CloseClipboard()
    with pytest.raises(Denied, match="password manager"):
        system().read_clipboard()


def test_the_session_is_open_and_counts_idle_time(display):
    assert (system().lacking({}), system().is_locked({}, Deadline())) == ("", False)
    assert 0 <= system().lookout(display).idle() < 2**32 / 1000


def test_text_files_have_an_app_and_programs_have_none():
    assert AppList().handler(Path("a.txt"), False).kind == "ordinary"
    for name in ("a.exe", "a.bat", "a.vbs", "a.lnk"):
        with pytest.raises(Failed, match="No installed app"):
            AppList().handler(Path(name), False)


def test_a_notification_may_hold_markup():
    assert system().notify("<b>&</text> 你好", {})


def test_the_shortcut_starts_the_window(tmp_path):
    write_shortcut(file := tmp_path / "开始/Desktop Agent.lnk", tmp_path / "icon.ico")
    assert "-m desktop_agent window".encode("utf-16-le") in file.read_bytes()
