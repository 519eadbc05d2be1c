from contextlib import closing

from PySide6 import QtCore, QtGui, QtWidgets

from desktop_agent.ui.backend import Backend
from tests.ui.conftest import PATIENCE


def test_no_thread_starts_while_a_qt_type_is_still_to_be_set_up(qtbot, client):
    found = []

    def load():
        found.append([name for each in (QtCore, QtGui, QtWidgets) for name in dir(each) if name not in vars(each)])
        return client

    with closing(Backend(owner := QtCore.QObject(), load)) as backend:
        backend.task(owner, load)
        backend.start()
        qtbot.waitUntil(lambda: backend.is_loaded and not backend.pending, timeout=PATIENCE)
    assert found == [[], []]


def test_work_that_ends_after_closing_sends_no_signal(qapp, client):
    backend, sent = Backend(owner := QtCore.QObject(), lambda: client), []
    backend._arrived.connect(sent.append)
    backend.post(owner, list)
    backend.close()
    backend.post(owner, list)
    assert len(sent) == 1
