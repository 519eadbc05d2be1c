"""What the window offers in a Wayland session. tests/wayland has it under a real compositor."""

import pytest
from PySide6.QtWidgets import QApplication

from desktop_agent.desktop.wayland.session import command_to_bind
from desktop_agent.ui.kit.keys import KeyField


@pytest.fixture(autouse=True)
def _wayland(home, monkeypatch):
    monkeypatch.setenv("XDG_SESSION_TYPE", "wayland")


def test_the_settings_give_commands_to_bind_in_place_of_hotkeys(user):
    user.window.go("settings", "keys")
    for word in ("quick", "stop"):
        user.click(f"Copy {command_to_bind(word)}")
        assert QApplication.clipboard().text() == command_to_bind(word)
    assert not user.window.findChildren(KeyField)
    user.look("wayland-keys")


def test_a_recording_is_refused_before_it_is_named(user):
    user.window.go("skills")
    user.settle()
    user.click("Record")
    user.sees("This is a Wayland session")
    assert not QApplication.activeModalWidget()
