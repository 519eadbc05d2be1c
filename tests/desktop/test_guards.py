"""What may be opened, and which windows may be worked."""

import shutil
from pathlib import Path

import pytest

from desktop_agent.core.action import Grant
from desktop_agent.core.errors import Denied, Question
from tests.desktop.chores import Desk, step


@pytest.mark.parametrize(
    ("name", "content", "mode"),
    [
        ("setup.sh", b"true", 0o644),
        ("tool", b"true", 0o755),
        ("notes.txt", b"#!/bin/sh\n", 0o755),
        ("photo.jpg", b"\x7fELF", 0o644),
        ("report.pdf", b"[Desktop Entry]\nExec=true", 0o644),
    ],
)
def test_open_never_runs_a_program(desk: Desk, name: str, content: bytes, mode: int) -> None:
    (file := desk.home / "Documents" / name).write_bytes(content)
    file.chmod(mode)
    with pytest.raises(Denied, match="never run"):
        desk.run(step("open", target=f"Documents/{name}"))


@pytest.mark.parametrize("url", ["file:///notes.txt", "javascript:void(0)", "http://"])
def test_open_takes_only_web_addresses(desk: Desk, url: str) -> None:
    with pytest.raises(Denied, match="only web addresses"):
        desk.rehearse(step("open", target=url))


def test_a_web_address_reaches_the_default_browser_as_one_word(desk: Desk) -> None:
    browser = desk.home / "Documents/surf"
    browser.write_text('#!/bin/sh\nprintf %s "$1" > "$0.asked"\nexec galculator --class surf\n')
    browser.chmod(0o755)
    desk.install("Surf", f"{browser} %u", "Categories=WebBrowser;", "MimeType=x-scheme-handler/https;")
    desk.shell("gio", "mime", "x-scheme-handler/https", "surf.desktop")
    desk.run(step("open", target="www.shop.invalid/?a=1&b=$HOME"), step("close"))
    assert Path(f"{browser}.asked").read_text() == "https://www.shop.invalid/?a=1&b=$HOME"


def test_apps_come_from_the_app_list_alone(desk: Desk) -> None:
    for words in ("Mousepad", "mouspad", "text editor", "记事本"):
        assert desk.rehearse(step("open", target=words))[0][0].app == "mousepad"
    with pytest.raises(Question, match="no app, file or folder"):
        desk.rehearse(step("open", target="true"))


@pytest.mark.parametrize("program", ["xterm", "keepassxc"])
def test_terminals_and_password_managers_need_a_grant_that_names_them(desk: Desk, program: str) -> None:
    # A calculator under that name stands in, so that nothing typed could run.
    (stand_in := desk.home / "Documents" / program).symlink_to(str(shutil.which("galculator")))
    desk.start(str(stand_in))
    typing = step("type", text="7", window=program)
    desk.grants.append(Grant("allow"))
    for refused in (typing, step("press", keys="enter", window=program), step("click", control="7", window=program)):
        with pytest.raises(Denied, match=f"--app {program}"):
            desk.run(refused)
    desk.grants.append(Grant("ask", app=program))
    assert desk.run(typing)[0].status == "ok"


def test_a_password_manager_is_not_read_without_a_grant(desk: Desk) -> None:
    (stand_in := desk.home / "Documents/keepassxc").symlink_to(str(shutil.which("galculator")))
    desk.start(str(stand_in))
    for looking in (step("read_screen"), step("screenshot", window="keepassxc"), step("screenshot")):
        with pytest.raises(Denied, match="--app keepassxc"):
            desk.rehearse(looking)
    desk.grants.append(Grant("allow", app="keepassxc"))
    assert desk.run(step("read_screen"))[0].status == "ok"


def test_a_terminal_that_the_plan_would_open_is_refused_in_the_rehearsal(desk: Desk) -> None:
    desk.install("Console", "true", "Categories=TerminalEmulator;")
    with pytest.raises(Denied, match="is a terminal"):
        desk.rehearse(step("open", target="Console"), step("type", text="hello"))


def test_a_denied_app_is_not_seen_along_with_the_whole_screen(desk: Desk) -> None:
    desk.start("galculator")
    desk.grants.append(Grant("deny", app="galculator"))
    with pytest.raises(Denied):
        desk.run(step("screenshot"))


def test_chords_that_reach_the_system_are_refused(desk: Desk) -> None:
    with pytest.raises(Denied, match="launcher or console"):
        desk.rehearse(step("open", target="mousepad"), step("press", keys="alt+f2"))


def test_with_no_window_to_work_in_it_asks(desk: Desk) -> None:
    with pytest.raises(Question, match="Which window"):
        desk.rehearse(step("type", text="hello"))
