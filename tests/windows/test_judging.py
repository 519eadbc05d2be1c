"""What is a window and what is an app on Windows, from what the system would say. These run everywhere."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from desktop_agent.core.errors import Failed
from desktop_agent.desktop.apps import AppList
from desktop_agent.desktop.windows import entries
from desktop_agent.desktop.windows.entries import Entry
from desktop_agent.desktop.windows.traits import (
    BY_SHELL,
    CAPTION,
    CLICK_THROUGH,
    NEVER_ACTIVE,
    ON_TASK_BAR,
    STORE_FRAME,
    TOOL,
    Traits,
)

NOTEPAD, TERMINAL = "Microsoft.WindowsNotepad_8wekyb3d8bbwe!App", "Microsoft.WindowsTerminal_8wekyb3d8bbwe!App"
MENU = (
    Entry(NOTEPAD, "记事本"),
    Entry(TERMINAL, "Terminal"),
    Entry("private", "Firefox Private", r"C:\Firefox\firefox.exe", "-private-window"),
    Entry("firefox", "Firefox", r"C:\Firefox\firefox.exe"),
    Entry("word", "Word", r"C:\Office\WINWORD.EXE"),
    Entry("writer", "LibreOffice Writer", r"C:\LibreOffice\swriter.exe"),
    Entry("slack", "Slack", r"C:\slack\Update.exe", '--processStart "slack.exe"'),
    Entry("script", "Tidy up", r"C:\Windows\System32\wscript.exe", "tidy.vbs"),
    Entry("registry", "Registry Editor", r"C:\Windows\regedit.exe"),
    Entry("help", "Read me", r"C:\Firefox\readme.txt"),
    Entry("remove", "Remove Firefox", r"C:\Firefox\unins000.exe"),
)


@pytest.fixture
def apps(monkeypatch):
    listed = entries.listings(MENU)
    source = SimpleNamespace(listings=lambda: listed, handlers=lambda *_: entries.handler(listed, *source.default))
    monkeypatch.setattr("desktop_agent.desktop.apps.system", lambda: SimpleNamespace(apps=lambda: source))
    return AppList()


@pytest.mark.parametrize(
    ("traits", "role"),
    [
        (Traits("Notepad", CAPTION), "window"),
        (Traits("Game"), "window"),
        (Traits("Notepad", CAPTION, cloaked=BY_SHELL), "window"),
        (Traits("Notepad", CAPTION, cloaked=1), "nothing"),
        (Traits(STORE_FRAME, CAPTION, cloaked=BY_SHELL), "nothing"),
        (Traits("Shell_TrayWnd", extended_style=TOOL), "nothing"),
        (Traits("Overlay", extended_style=CLICK_THROUGH), "nothing"),
        (Traits("#32770", CAPTION), "dialog"),
        (Traits("Palette", CAPTION, TOOL, is_owned=True), "dialog"),
        (Traits("Frameless", is_owned=True, blocks_owner=True), "dialog"),
        (Traits("#32768", extended_style=TOOL), "pop-up"),
        (Traits("Chrome_WidgetWin_1", is_owned=True), "pop-up"),
        (Traits("Keyboard", CAPTION, NEVER_ACTIVE), "pop-up"),
        (Traits("Player", extended_style=NEVER_ACTIVE | ON_TASK_BAR), "window"),
        (Traits("tooltips_class32", extended_style=TOOL | CLICK_THROUGH), "tooltip"),
    ],
)
def test_only_what_a_person_would_call_a_window_is_one(traits, role):
    assert traits.role == role


@pytest.mark.parametrize(
    ("words", "id"),
    [("text editor", NOTEPAD), ("notepad", NOTEPAD), ("browser", "firefox"), ("files", "explorer"), ("word", "word")],
)
def test_an_app_is_found_by_its_trade_or_its_program_in_any_language(apps, words, id):
    assert apps.find(words).id == id


def test_documents_and_uninstallers_in_the_start_menu_are_no_apps(apps):
    assert {"help", "remove"}.isdisjoint(apps.listings())


@pytest.mark.parametrize(
    ("classes", "program", "key", "kind"),
    [
        ([entries.store_key(NOTEPAD)], "Notepad", "notepad", "ordinary"),
        ([entries.store_key(TERMINAL)], "WindowsTerminal", "terminal", "terminal"),
        ([entries.CONSOLE], "firefox", "conhost", "terminal"),
        ([entries.RUN_DIALOG], "explorer", "rundialog", "run dialog"),
        ([], "explorer", "explorer", "file manager"),
        ([], "regedit", "regedit", "terminal"),
        ([], "slack", "slack", "ordinary"),
        ([], "soffice.bin", "libreoffice", "ordinary"),
    ],
)
def test_a_window_is_known_for_what_it_can_do(apps, classes, program, key, kind):
    app = apps.of_window(classes, program)
    assert (app.key, app.kind) == (key, kind)


@pytest.mark.parametrize(
    ("default", "id"), [((NOTEPAD.lower(), ""), NOTEPAD), (("", r"C:\OFFIC~1\winword.exe"), "word")]
)
def test_a_file_opens_in_the_users_default(apps, default, id):
    apps.source.default = default
    assert apps.handler(Path("a.x"), False).id == id


@pytest.mark.parametrize("program", ["%1", "", r"C:\Windows\System32\wscript.exe", "regedit.exe", "explorer.exe"])
def test_a_file_that_would_be_run_has_no_app(apps, program):
    apps.source.default = "", program
    with pytest.raises(Failed, match=r"No installed app opens a\.x"):
        apps.handler(Path("a.x"), False)
