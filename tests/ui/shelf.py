"""A throwaway models folder, with a hub on loopback to fill it from and a machine of known size."""

import functools
import tempfile
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtWidgets import QApplication

from desktop_agent.app import checkup
from desktop_agent.app.models import stock
from desktop_agent.core.errors import Failed
from desktop_agent.llm.convert import write_gguf
from desktop_agent.llm.library import Library
from tests.conftest import MODELS
from tests.llm import tiny
from tests.llm.hub import mock_hub
from tests.ui.conftest import ScriptedModels

GB = 10**9


@functools.cache
def tiny_model():
    """It loads, and is large enough to be cancelled halfway."""
    with tempfile.TemporaryDirectory() as folder:
        write_gguf(tiny.write_safetensors_model(Path(folder, "tiny")), file := Path(folder, "tiny.gguf"))
        return file.read_bytes() + bytes(2 * 10**6)


class Shelf:
    def __init__(self, folder, hub):
        self.folder, self.hub, self.library = folder, hub, Library(folder)
        self.machine = stock.Machine(16 * GB, 80 * GB, 4)
        self.findings = [checkup.Finding("history", True, "kept here")]

    def put(self, *names):
        """Files of the catalog's sizes that take no room."""
        for name in names:
            with self.library.path(name).open("wb") as file:
                file.truncate(stock.catalog().models[name].megabytes * 10**6)

    def put_searchers(self):
        for each in stock.searchers():
            each.folder.symlink_to(MODELS / each.name)

    def installed(self):
        return [str(each) for each in self.library.installed()]


class ShelvedModels(ScriptedModels):
    def warm(self, config):
        if (choice := config.choices().get("planner")) and not Library(stock.models_folder()).has(choice.model):
            raise Failed("No model.", "no_model")


@contextmanager
def shelved(folder, monkeypatch):
    folder.mkdir()
    with mock_hub() as hub:
        shelf = Shelf(folder, hub)
        for name, value in {"DESKTOP_AGENT_MODELS": folder, "HF_ENDPOINT": hub.url, "HF_HOME": folder / "hub"}.items():
            monkeypatch.setenv(name, str(value))
        monkeypatch.setattr(stock, "this_machine", lambda: shelf.machine)
        monkeypatch.setattr(checkup, "EXAMINATIONS", (lambda: shelf.findings,))
        yield shelf


def pick(user, words):
    """From the menu that is open."""
    user.wait(QApplication.activePopupWidget)
    menu = QApplication.activePopupWidget()
    action = next(each for each in menu.actions() if each.text() == words)
    menu.close()
    action.trigger()
