"""config.toml, as the window has last read it."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

from PySide6.QtCore import QObject, Signal

from desktop_agent.app import configuring
from desktop_agent.app.config import Config, load_config
from desktop_agent.core.errors import AgentError
from desktop_agent.core.homes import data_folder
from desktop_agent.ui.backend import Backend, Trouble


class Stored(QObject):
    changed = Signal()

    def __init__(self, backend: Backend) -> None:
        super().__init__(backend)
        self._backend = backend
        self.config: Config | None = None
        """None until it has been read, and while it is broken."""
        self.trouble = ""

    @classmethod
    def of(cls, backend: Backend) -> Self:
        return backend.findChild(cls) or cls(backend)

    def load(self) -> None:
        self._backend.call(self, lambda _: _loaded(), self._take, self._break)

    def save(
        self,
        edit: Callable[[Path], object],
        then: Callable[[], object] | None = None,
        failed: Trouble | None = None,
        owner: QObject | None = None,
    ) -> None:
        """`edit` is given the data folder. Nobody is called back once `owner` has gone."""

        def saved(_: object) -> None:
            if then:
                then()

        self._backend.call(owner or self, lambda _: edit(data_folder()), saved, failed)
        self.load()

    def change(self, section: str, values: configuring.Values) -> None:
        self.save(lambda folder: configuring.change(folder, section, values))

    def _take(self, config: Config) -> None:
        old, was_broken = self.config, bool(self.trouble)
        self.config, self.trouble = config, ""
        self.changed.emit()
        if was_broken or (old and old != config):
            self._backend.reconfigured.emit()
        if was_broken or (old and _engine(old) != _engine(config)):
            self._backend.warm()

    def _break(self, error: AgentError) -> None:
        self.config, self.trouble = None, str(error)
        self.changed.emit()


def _loaded() -> Config:
    (config := load_config(data_folder())).choices()  # An adapter that is not there is a mistake in the file too.
    return config


def _engine(config: Config) -> object:
    return config.model, config.roles, config.resources, config.server_url, config.server_model
