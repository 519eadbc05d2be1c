import gc
import weakref

import pytest
from PySide6.QtGui import QGuiApplication

from desktop_agent.ui.garbage import Collector


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector(window):
    thresholds = gc.get_threshold()
    yield Collector(window.backend)
    gc.set_threshold(*thresholds)


def test_old_garbage_is_collected_only_once_the_user_has_left(user, collector, monkeypatch):
    user.wait(QGuiApplication.focusWindow)
    knot = Knot()
    found = weakref.ref(knot)
    for _ in range(10):
        gc.collect(1)
    del knot
    collector.collect()
    assert found()
    monkeypatch.setattr(QGuiApplication, "focusWindow", lambda: None)  # Off screen, there is no other app to go to.
    collector.collect()
    assert not found()
