"""Dialogs for a model that is not in the catalog: on this computer, on the hub, or on the user's own server."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QWidget

from desktop_agent.app.models import remote, stock
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.homes import data_folder, models_folder
from desktop_agent.llm.address import Address
from desktop_agent.llm.catalog import ModelName
from desktop_agent.llm.library import Library
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import Button, Field
from desktop_agent.ui.kit.layout import column, row
from desktop_agent.ui.kit.surfaces import Notice
from desktop_agent.ui.kit.text import Label
from desktop_agent.ui.settings import wording
from desktop_agent.ui.settings.downloads import Downloads, Then
from desktop_agent.ui.settings.stored import Stored
from desktop_agent.ui.settings.wording import translate
from desktop_agent.ui.shell import Shell


class FileDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, shell: Shell, about: str, then: Then | None = None) -> None:
        title, verb = translate("FileDialog", "Add a model from this computer"), translate("FileDialog", "Add")
        super().__init__(parent, title, verb, self._add, Label(about, "muted", wraps=True), width=560)
        self._shell, self._then = shell, then
        self._path = Field(self.tr("File or folder"), hint="~/Downloads/model.gguf")
        self._name = Field(self.tr("Name"))
        kinds = self.tr("Models (*.gguf)")
        file = Button(self.tr("File…"), lambda: dialogs.choose(self, title, "file", self._take, kinds))
        folder = Button(self.tr("Folder…"), lambda: dialogs.choose(self, title, "folder", self._take))
        words = Label(self.tr("A GGUF file, or a folder of safetensors"), "muted")
        self.body.addLayout(column(4, words, row((self._path, 1), file, folder), gap=4))
        self.body.addLayout(column(Label(self.tr("Name"), "muted"), self._name, gap=4))
        self._path.textChanged.connect(self._suggest_name)
        self._path.setFocus()

    def _take(self, paths: Sequence[Path]) -> None:
        self._path.setText(str(paths[0]))

    def _suggest_name(self, text: str) -> None:
        if not self._name.isModified():
            self._name.setText(stock.name_for(Path(text.strip())))

    def _add(self) -> None:
        def checked() -> stock.Part:
            path = Path.home() / os.path.expanduser(text)  # noqa: PTH111 (never raises)
            if not text or not os.path.exists(path):  # noqa: PTH110
                raise BadUsage(self.tr("There is no such file or folder. Choose one with the buttons."))
            try:
                model = ModelName.parse(name)
            except BadUsage:
                raise BadUsage(self.tr("Give it a name of letters, digits, dots and dashes.")) from None
            if Library(models_folder()).has(model):
                raise BadUsage(self.tr("A model of that name is installed. Choose another name, or remove that one."))
            return stock.Part(str(path), str(model))

        text, name = self._path.text().strip(), self._name.text().strip()
        self._shell.backend.task(self, checked, self._begin, self.refuse)

    def _begin(self, part: stock.Part) -> None:
        Downloads.of(self._shell).add([part], self._then)
        self.accept()


class HubDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, shell: Shell) -> None:
        title, verb = translate("HubDialog", "Add a model from Hugging Face"), translate("HubDialog", "Download")
        super().__init__(parent, title, verb, self._add, width=520)
        self._shell, self._repository = shell, Field(self.tr("Repository"), hint=self.tr("owner/repository"))
        about = self.tr("Its Q4_K_M file is taken. For another, end the name with a colon and its kind, as in :Q8_0.")
        parts = Label(self.tr("Repository"), "muted"), self._repository, Label(about, "caption", wraps=True)
        self.body.addLayout(column(*parts, gap=4))
        self._repository.setFocus()

    def _add(self) -> None:
        try:
            model = ModelName.parse(self._repository.text().strip().removeprefix("https://huggingface.co/").strip("/"))
        except BadUsage:
            model = None
        if model and (model.entry or "/" in model.family):
            Downloads.of(self._shell).add([stock.Part(str(model))])
            self.accept()
        else:
            self.refuse(self.tr("Give the owner and the repository, with a slash between them."))


class ServerDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, shell: Shell, stored: Stored) -> None:
        title, verb = translate("ServerDialog", "Use your own server"), translate("ServerDialog", "Send requests there")
        super().__init__(parent, title, verb, self._save, width=520)
        self._backend, self._stored, config = shell.backend, stored, stored.config
        self._address = Field(self.tr("Address"), config.server_url if config else "", "http://127.0.0.1:8080")
        self._model = Field(self.tr("Model"), config.server_model if config else "", self.tr("The server’s own choice"))
        self._key = Field(self.tr("Key"), hint=self.tr("None, or the one that is kept for this address"))
        self._key.setEchoMode(QLineEdit.EchoMode.Password)
        warning = self.tr("Your requests, and what is read from your files and your screen, will go to this address.")
        about = self.tr(
            "For llama-server, vLLM or Ollama, which needs the model’s name. The key is kept in your system’s keyring, "
            "and sent only to this address."
        )
        self.body.addWidget(Notice(warning, "warn"))
        for field in (self._address, self._model, self._key):
            self.body.addLayout(column(Label(field.accessibleName(), "muted"), field, gap=4))
        self.body.addWidget(Label(about, "caption", wraps=True))
        self._address.textChanged.connect(self._warn)
        self._address.setFocus()
        self._warn(self._address.text())

    def _warn(self, text: str) -> None:
        is_exposed = remote.is_plain_address(url := text.strip()) and Address.parse(url).is_exposed
        self.notice.put(wording.unencrypted() if is_exposed else "", "warn")

    def _save(self) -> None:
        def save() -> None:
            remote.use_server(data_folder(), url, model, key or None)
            self._backend.post(stored, stored.load)  # Even if the dialog has been closed meanwhile.

        url, model, key = (each.text().strip() for each in (self._address, self._model, self._key))
        stored = self._stored
        if remote.is_plain_address(url):
            self.confirm.setEnabled(False)
            self._backend.task(self, save, lambda _: self.accept(), self.refuse)
        else:
            self.refuse(self.tr("Give an address such as http://127.0.0.1:8080."))
