import sys
from types import SimpleNamespace

import pytest

from desktop_agent.core import win32

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]
"""These stand in for the other systems, which have live tests instead."""


@pytest.fixture
def pretend(monkeypatch):
    """Has the named modules of ours, and no library, believe that they are on another system."""

    def switch(platform, *modules):
        other = SimpleNamespace(platform=platform, executable=sys.executable)
        for module in modules:
            monkeypatch.setattr(f"desktop_agent.{module}.sys", other)

    return switch


@pytest.fixture
def windows(pretend, monkeypatch):
    """Gives what stands in for its system calls."""
    state = SimpleNamespace(room=None, open=set(), rights=[])
    monkeypatch.setattr(win32, "user", lambda: "S-1-5-21-7")
    monkeypatch.setattr(win32, "bin_capacity", lambda _: state.room)
    monkeypatch.setattr(win32, "is_open", lambda path: path.name in state.open)
    monkeypatch.setattr(win32, "copy_rights", lambda source, _: state.rights.append(source.name))
    pretend("win32", "core.names", *(f"safety.{each}" for each in ("trash", "disk", "locks", "protected", "openable")))
    return state


@pytest.fixture
def macos(pretend):
    pretend("darwin", *(f"safety.{each}" for each in ("trash", "protected", "openable")))
