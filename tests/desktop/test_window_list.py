"""The window manager keeps two lists of windows, and they disagree while one opens."""

from types import SimpleNamespace
from unittest.mock import Mock

from desktop_agent.desktop.x11.windows import Windows


def test_a_window_that_is_stacked_but_not_yet_listed_is_left_out(monkeypatch):
    lists = {"_NET_CLIENT_LIST_STACKING": [1, 2, 3], "_NET_CLIENT_LIST": [1, 2]}
    windows = Windows(Mock(), Mock())
    monkeypatch.setattr(windows, "read", SimpleNamespace(numbers=lambda _, name: lists[name]), raising=False)
    monkeypatch.setattr(windows, "_describe", lambda id: f"window {id}")
    assert windows.all() == ["window 2", "window 1"]
    lists["_NET_CLIENT_LIST"].append(3)
    assert windows.all() == ["window 3", "window 2", "window 1"]
