"""The window's background work meets an error, and neither hangs nor gives up."""

import gc
import sqlite3
from contextlib import closing

from PySide6.QtCore import QObject

from desktop_agent.core.homes import data_folder
from desktop_agent.store.database import connect
from desktop_agent.ui.backend import Backend
from desktop_agent.ui.jobs.service import ServiceNotice
from tests.ui.conftest import PATIENCE, client, qapp_args, tongue, user, window  # noqa: F401


def test_a_failed_import_is_told_and_every_call_ends(qtbot, home):
    def load():
        raise ImportError("No module named 'numpy'")

    owner, told = QObject(), []
    with closing(Backend(owner, load)) as backend:
        backend.troubled.connect(told.append)
        backend.once_loaded(owner, lambda: told.append("loaded"))
        backend.call(owner, lambda agent: None)
        backend.start()
        qtbot.waitUntil(lambda: not backend.pending, timeout=PATIENCE)
    assert (backend.state, told) == ("trouble", [backend.trouble] * 2)
    assert "could not load: No module named 'numpy'" in backend.trouble


def test_changes_are_noticed_again_once_the_database_is_free(qtbot, client, monkeypatch):  # noqa: F811
    refusals = []

    def connecting(folder):
        try:
            return connect(folder)
        except Exception as error:
            refusals.append(error)
            raise

    monkeypatch.setattr("desktop_agent.ui.backend.connect", connecting)
    monkeypatch.setattr("desktop_agent.store.database.LOCK_SECONDS", 0.1)
    other, owner = sqlite3.connect(data_folder() / "agent.db"), QObject()
    other.execute("BEGIN EXCLUSIVE")
    with closing(Backend(owner, lambda: client)) as backend:
        backend.start()
        qtbot.waitUntil(lambda: bool(refusals), timeout=PATIENCE)
        with qtbot.waitSignal(backend.changed, timeout=PATIENCE):
            other.close()
    gc.collect()


def test_the_notice_about_the_service_asks_again_after_an_error(user, monkeypatch):  # noqa: F811
    (notice := ServiceNotice(user.window)).setParent(user.window)
    with monkeypatch.context() as patch:
        patch.setattr("desktop_agent.ui.jobs.service._found", lambda: (data_folder() / "none").read_text())
        notice.check(has_jobs=True)
        user.settle()
    notice.check(has_jobs=True)
    user.sees("The background service is not running", notice)
