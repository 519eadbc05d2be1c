"""The window manager keeps two lists of windows, and they disagree while one opens."""

from types import SimpleNamespace
from unittest.mock import Mock

from desktop_agent.desktop.x11 import display


def test_a_window_that_is_stacked_but_not_yet_listed_is_left_out(monkeypatch):
    lists = {"_NET_CLIENT_LIST_STACKING": [1, 2, 3], "_NET_CLIENT_LIST": [1, 2]}
    monkeypatch.setattr(display, "connect", Mock())
    windows = display.X11Display()
    monkeypatch.setattr(windows, "read", SimpleNamespace(numbers=lambda _, name: lists[name]), raising=False)
    assert windows.ids() == [2, 1]
    lists["_NET_CLIENT_LIST"].append(3)
    assert windows.ids() == [3, 2, 1]
