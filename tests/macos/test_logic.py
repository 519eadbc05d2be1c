"""What can be held on any system: the rules, with stand-ins for what macOS would report."""

import importlib.util
import json
import plistlib
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed
from desktop_agent.core.screen import App, Box, Draft, Window
from desktop_agent.desktop import macos
from desktop_agent.desktop.macos import apps, chords, permissions, scripts

HOSTILE = '"; Application("Finder").empty(); //\u2028\\ 你好'


def chord(text):
    return tuple(text.split("+"))


@pytest.mark.parametrize(
    ("said", "is_in_text", "sent"),
    [
        ("ctrl+s", True, "ctrl+s"),
        ("ctrl+end", True, "ctrl+down"),
        ("shift+home", True, "ctrl+shift+left"),
        ("home", False, "home"),
        ("ctrl+tab", False, "super+tab"),
        ("ctrl+backspace", False, "alt+backspace"),
    ],
)
def test_a_chord_keeps_its_meaning(said, is_in_text, sent):
    assert chords.spelled(chord(said), is_in_text) == chord(sent)


@pytest.mark.parametrize("pressed", ["ctrl+left", "alt+shift+right", "ctrl+up", "super+tab", "shift+tab", "ctrl+c"])
def test_a_recorded_chord_is_replayed_as_it_was_pressed(pressed):
    assert chords.spelled(chords.meant(chord(pressed)), True) == chord(pressed)


@pytest.mark.parametrize("said", ["ctrl+shift+q", "ctrl+alt+shift+q", "ctrl+shift+backspace", "ctrl+alt+backspace"])
def test_a_chord_that_would_log_out_or_delete_for_good_is_refused(said):
    with pytest.raises(Denied, match="On a Mac"):
        chords.spelled(chord(said), False)


@pytest.fixture
def withheld(monkeypatch):
    tests, calls = set(), []
    monkeypatch.setattr(permissions, "call", lambda name, *_: calls.append(name) or name not in tests)
    return SimpleNamespace(tests=tests, calls=calls)


def test_a_missing_permission_is_asked_for_and_named_with_its_place(withheld):
    assert (permissions.lacking(), permissions.granted()) == ("", "Accessibility, Input Monitoring, Screen Recording")
    withheld.tests.add(permissions.SCREEN.test)
    with pytest.raises(Failed, match="Privacy & Security, under Screen Recording, turn on"):
        permissions.granted()
    assert (withheld.calls[-1], permissions.lacking()) == (permissions.SCREEN.request, "")
    withheld.tests.add(permissions.ACCESSIBILITY.test)
    assert "under Accessibility" in permissions.lacking()


def test_text_reaches_a_script_only_as_data(monkeypatch):
    given = []

    def run(words, input, **_):
        given.append(json.loads(input.partition("\n")[0].removeprefix("const given = ").removesuffix(";")))
        assert input.isascii() and not any("Finder" in word for word in words)
        return SimpleNamespace(returncode="files" in given[-1], stderr="Not authorized. (-1743)")

    monkeypatch.setattr(subprocess, "run", run)
    assert scripts.notify(HOSTILE)
    with pytest.raises(Failed, match="Automation"):
        scripts.draft_in_mail(Draft(("a@example.org",), HOSTILE, "a\nb", (Path("a.pdf"),)), Deadline())
    assert given == [
        {"text": HOSTILE},
        {"subject": HOSTILE, "body": "a\nb", "recipients": ["a@example.org"], "files": ["a.pdf"]},
    ]


@pytest.fixture
def listings(home, tmp_path):
    def write(file, content):
        (file := tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else plistlib.dumps(content))

    for bundle, id, more in (
        ("System/Applications/Calculator", "com.apple.calculator", {}),
        ("System/Applications/Utilities/Keychain Access", "com.apple.keychainaccess", {}),
        ("System/Library/CoreServices/Finder", "com.apple.finder", {}),
        ("Applications/Google Chrome", "com.google.Chrome", {}),
        ("Applications/1Password 7", "com.agilebits.onepassword7", {}),
        ("Applications/Tabby", "org.tabby", {"CFBundleURLTypes": [{"CFBundleURLSchemes": ["ssh"]}]}),
    ):
        write(f"{bundle}.app/Contents/Info.plist", {"CFBundleIdentifier": id, **more})
    write(
        "System/Applications/Calculator.app/Contents/Resources/InfoPlist.loctable", {"de": {"CFBundleName": "Rechner"}}
    )
    write("Applications/Broken.app/Contents/Info.plist", b"<?xml version='1.0'?><plist><dict>")
    return {each.app.key: each for each in apps.Bundles(tmp_path).listings().values()}


def test_apps_are_listed_with_their_kinds_and_their_names_in_every_language(listings):
    assert {key: each.app.kind for key, each in listings.items()} == {
        "calculator": "ordinary",
        "keychain access": "password manager",
        "finder": "file manager",
        "google chrome": "browser",
        "1password": "password manager",
        "tabby": "terminal",
    }
    assert {"rechner", "计算器"} <= listings["calculator"].app.aliases


def test_the_finder_opens_a_folder_but_never_runs_a_bundle(listings, tmp_path):
    finder, bundle = listings["finder"], tmp_path / "Applications/Tabby.app"
    assert apps.command(finder, tmp_path)[1:] == ["-a", finder.command[0], str(tmp_path)]
    assert apps.command(finder, bundle)[1:] == ["-R", str(bundle)]


class Mac:
    """Stands in for `ax` and `server`. A node is a dict of attributes."""

    def __init__(self):
        self.panes, self.apps, self.frozen, self.done = [], {}, set(), []
        self.front = self.hit = 0

    def draw(self, id, pid, box=(0, 30, 400, 300), level=0, is_shown=True):
        self.panes.insert(0, SimpleNamespace(id=id, pid=pid, level=level, box=Box(*box), is_shown=is_shown))

    def open(self, id, pid, on=None, box=(0, 30, 400, 300), is_shown=True, **attributes):
        self.draw(id, pid, box, is_shown=is_shown)
        node = {"id": id, "AXRole": "AXSheet" if on else "AXWindow", "AXChildren": [], **attributes}
        app = self.apps.setdefault(pid, {"AXWindows": []})
        (on["AXChildren"] if on else app["AXWindows"]).append(node)
        if is_shown and not on:
            self.front, app["AXFocusedWindow"] = pid, node
        return node

    def get(self, node, *attributes):
        for attribute in attributes:
            node = (node or {}).get(attribute)
        return node

    def parts(self):
        return SimpleNamespace(
            app=lambda pid: None if pid in self.frozen else self.apps.get(pid),
            answers=lambda pid: pid not in self.frozen,
            get=self.get,
            children=lambda node: self.get(node, "AXChildren") or [],
            do=lambda node, action: self.done.append(node["AXIdentifier"]),
            box=lambda node: node["box"],
            window_id=lambda node: node["id"],
            focused_pid=lambda: self.front,
            pid_at=lambda x, y: self.hit,
            Node=dict,
            Pane=object,
            shown=lambda: [each for each in self.panes if each.is_shown],
            every=lambda: self.panes,
            pane=lambda id: next((each for each in self.panes if each.id == id), None),
            is_in_dock=lambda pid: pid in self.apps,
            names=lambda pid: ("TextEdit",),
        )


@pytest.fixture
def mac(monkeypatch, withheld):
    mac = Mac()
    for name in ("ax", "server"):
        monkeypatch.setattr(macos, name, mac.parts(), raising=False)
    spec = importlib.util.find_spec(f"{macos.__name__}.display")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    mac.display = module.MacDisplay()
    return mac


def window(id, pid=1, kind="window"):
    return Window(id, "", App("textedit", "TextEdit"), Box(0, 30, 400, 300), pid, kind)


def test_windows_are_listed_from_the_top_with_sheets_and_minimized_ones(mac):
    mac.open(10, 2, is_shown=False, AXSubrole="AXDialog", AXMinimized=True)
    mac.open(12, 1, on=mac.open(11, 1, AXTitle="Notes"))
    mac.draw(99, 3, level=20)
    assert mac.display.ids() == [12, 11, 10]
    assert [mac.display.facts(id)[4:] for id in (12, 10)] == [("dialog", 11, True, True), ("window", 0, False, False)]
    assert (mac.display.active(), mac.display.facts(11).title, mac.display.facts(99)) == (12, "Notes", None)


def test_a_file_dialog_keeps_the_focus_under_its_go_to_sheet_and_can_be_cancelled(mac):
    panel = mac.open(12, 1, on=mac.open(11, 1), AXIdentifier="save-panel")
    panel["AXChildren"].append({"AXChildren": [{"AXIdentifier": "OKButton"}, {"AXIdentifier": "CancelButton"}]})
    mac.apps[1]["AXFocusedWindow"] = mac.open(13, 1, on=panel, box=(9, 40, 99, 99), AXIdentifier="GoToWindow")
    assert (mac.display.ids(), mac.display.active(), mac.display.facts(12).kind) == ([12, 11], 12, "file dialog")
    assert mac.display.popups(window(12)) == [Box(9, 40, 99, 99)]
    mac.display.request_close(window(12, kind="file dialog"))
    assert mac.done == ["CancelButton"]


def test_a_frozen_app_keeps_its_windows_and_a_closed_window_is_gone_though_its_pane_is_kept(mac):
    mac.open(11, 1, AXTitle="Notes")
    assert mac.display.exists(11)
    mac.frozen.add(1)
    assert (mac.display.ids(), mac.display.facts(11).title) == ([11], "Notes")
    assert not mac.display.settle(window(11), Deadline(), 0)
    mac.frozen.clear()
    mac.apps[1]["AXWindows"].clear()
    assert not mac.display.exists(11)


def test_a_click_may_go_only_where_the_window_or_its_own_menus_get_it(mac):
    mac.open(11, 1)
    mac.apps[1]["AXMenuBar"] = {"AXChildren": [{"box": Box(x, 0, 40, 24)} for x in (0, 40, 80)]}
    mac.draw(20, 2, box=(300, 200, 200, 200))
    mac.draw(99, 3, box=(0, 0, 1000, 800), level=20)
    mac.draw(21, 1, box=(80, 24, 100, 500), level=101)
    mac.hit = 1
    points = {(50, 99): True, (350, 250): False, (99, 450): True, (99, 10): True, (10, 10): False, (900, 700): False}
    assert {point: mac.display.shows_at(window(11), *point) for point in points} == points
    mac.hit = 3
    assert not mac.display.shows_at(window(11), 50, 99)


def test_a_capture_is_refused_without_leave_and_has_a_pixel_to_a_point(mac, withheld, monkeypatch):
    class Retina:
        def __enter__(self):
            return SimpleNamespace(grab=lambda _: SimpleNamespace(size=(8, 4), raw=bytes([1, 2, 3, 0]) * 32))

        def __exit__(self, *_):
            pass

    monkeypatch.setitem(sys.modules, "mss", SimpleNamespace(MSS=Retina))
    pixels = mac.display.capture(Box(0, 0, 4, 2))
    assert (len(pixels), pixels[:3]) == (32, bytes([1, 2, 3]))
    withheld.tests.add(permissions.SCREEN.test)
    with pytest.raises(Failed, match="Screen Recording"):
        mac.display.capture(Box(0, 0, 4, 2))
