"""The models: which there are, which role uses which, and what they may take of the computer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop_agent.app import configuring
from desktop_agent.app.config import Config
from desktop_agent.app.models import remote, stock
from desktop_agent.core.homes import data_folder, models_folder
from desktop_agent.core.model import Role
from desktop_agent.core.phrases import in_bytes
from desktop_agent.llm.catalog import ModelName
from desktop_agent.llm.engine import ROLES
from desktop_agent.llm.engine import Choice as Running
from desktop_agent.llm.library import Library
from desktop_agent.ui import phrases
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import Button, Choice, IconButton, Menu
from desktop_agent.ui.kit.layout import column, row
from desktop_agent.ui.kit.surfaces import Glyph, Notice
from desktop_agent.ui.kit.text import Badge, Label, Line
from desktop_agent.ui.settings import wording
from desktop_agent.ui.settings.adding import FileDialog, HubDialog, ServerDialog
from desktop_agent.ui.settings.downloads import DownloadPanel, Downloads
from desktop_agent.ui.settings.form import Group, Number, Section, Setting
from desktop_agent.ui.settings.testing import TestDialog
from desktop_agent.ui.shell import Shell

_MB = 10**6


@dataclass(frozen=True)
class _Shelf:
    config: Config
    models: Sequence[stock.Listed]
    fits: Mapping[ModelName, stock.Fit]
    begun: frozenset[ModelName]
    lacking: Sequence[stock.Part]
    running: Mapping[Role, Running]
    base: ModelName


def _shelf(config: Config) -> _Shelf:
    machine, begun = stock.this_machine(), Library(models_folder()).unfinished()
    models = sorted(stock.listing(config, begun), key=lambda each: (not each.installed, not each.roles))
    fits = {
        each.name: machine.fit(each.megabytes or 0, 0 if each.installed else (each.megabytes or 0) * _MB)
        for each in models
    }
    return _Shelf(config, models, fits, frozenset(begun), stock.lacking(config), config.choices(), stock.trained_base())


class ModelsSection(Section):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shelf: _Shelf | None = None
        self._shown: object = None
        self._downloads, self._notice, self._models = Downloads.of(shell), Notice(), Group()
        self._roles: dict[Role, tuple[Setting, Choice]] = {}
        self._add = Button(self.tr("Add a model"), self._offer_sources, "plus")
        self._panel = DownloadPanel(shell, self)
        self.add(self.tr("Models"), self._notice, self._panel, self._models, controls=(self._add,))
        self._defaults = Button(self.tr("Use the defaults"), partial(self._use, None, None), kind="ghost")
        test = Button(self.tr("Test the planner"), self._test, "play")
        self._role_group = Group(*map(self._role, ROLES))
        self.add(self.tr("Which model does what"), self._role_group, controls=(self._defaults, test))
        self.add(self.tr("Speed and memory"), self.configured(self._resources()))
        about = self.tr("Does the work in place of these models. Your requests, files and screen are then sent to it.")
        self._set_up = Button(self.tr("Set up…"), lambda: ServerDialog(self, shell, self.stored).open())
        self.add(self.tr("Elsewhere"), self.configured(Group(Setting(self.tr("Your own server"), about, self._set_up))))
        self._downloads.settled.connect(self.follow)
        self._downloads.changed.connect(self._show_models)

    def follow(self) -> None:
        super().follow()
        config = self.stored.config or Config()
        self.backend.call(self, lambda _: _shelf(config), self._show)

    def show_config(self, config: Config) -> None:
        self._threads.show_value(config.resources.threads)
        self._layers.show_value(config.resources.gpu_layers)
        self._thinking.show_value(config.resources.thinking_tokens)
        self._unload.show_value(config.unload_minutes)
        self._set_up.setText(self.tr("Change…") if config.server_url else self.tr("Set up…"))

    def _role(self, role: Role) -> Setting:
        title, about = wording.role(role)
        choice = Choice(title, {})
        choice.setFixedWidth(250)
        choice.chosen.connect(lambda name: self._use(ModelName.parse(name), role))
        self._roles[role] = Setting(title, about, choice), choice
        return self._roles[role][0]

    def _resources(self) -> Group:
        number = partial(Number, self.stored, "model")
        about = self.tr("Fewer leave more of the processor to your other apps.")
        self._threads = number("threads", self.tr("Threads"), about, self.tr("Automatic"))
        about = self.tr("Only for a build with GPU support, which Checks tells you of. 0 keeps to the processor.")
        self._layers = number("gpu_layers", self.tr("GPU layers"), about, self.tr("Automatic"))
        about = self.tr("A model that can think does so only after a step has failed. 0 turns that off.")
        default = str(Config().resources.thinking_tokens)
        self._thinking = number("thinking_tokens", self.tr("Tokens for thinking"), about, default)
        about = self.tr("A model that is not in use gives its memory back, and loads again when it is needed.")
        self._unload = number("unload_minutes", self.tr("Minutes until unloading"), about, str(Config.unload_minutes))
        return Group(self._threads, self._layers, self._thinking, self._unload)

    def _show(self, shelf: _Shelf) -> None:
        self._shelf, config = shelf, shelf.config
        self._role_group.setEnabled(bool(self.stored.config and shelf.running))
        self._defaults.setVisible(
            bool(config.model or any(each.model or each.adapter for each in config.roles.values()))
        )
        for role, (_, choice) in self._roles.items():
            running = shelf.running.get(role)
            options = self._options(shelf, running) if running else {"": self.tr("Your server")}
            if list(options.values()) != [choice.itemText(at) for at in range(choice.count())]:
                choice.offer(options)
            choice.set_value(str(running.model) if running else "")
        self._show_models()

    def _options(self, shelf: _Shelf, running: Running) -> dict[str, str]:
        def words(model: stock.Listed) -> str:
            if not model.installed:
                return self.tr("{model}, missing")
            return self.tr("{model}, trained") if model.name == running.model and running.adapter else "{model}"

        offered = [each for each in shelf.models if each.installed or each.name == running.model]
        return {str(each.name): words(each).format(model=each.name) for each in offered}

    def _show_models(self) -> None:
        coming = [each.title for each in self._downloads.parts] if self._downloads.is_busy else []
        shown = self._shelf, coming, bool(self._downloads.parts)
        if not (shelf := self._shelf) or shown == self._shown:
            return
        self._shown = shown
        if (focused := self.window().focusWidget()) and self._models.isAncestorOf(focused):
            self._add.setFocus()
        self._models.put(*(self._row(each, shelf, str(each.name) in coming) for each in shelf.models))
        if server := shelf.config.server:
            words = self.tr("Your requests, and what is read from your files and your screen, are sent to {address}.")
            words = words.format(address=server) + f" {wording.unencrypted()}" * server.is_exposed
            self._notice.put(words, "warn", (self.tr("Stop using it"), self._leave_server))
        elif shelf.lacking and not self._downloads.parts:
            words = self.tr("These settings need what is not installed yet: {models}.")
            fetch = self.tr("Download what is missing"), partial(self._downloads.add, shelf.lacking)
            self._notice.put(words.format(models=", ".join(each.title for each in shelf.lacking)), "warn", fetch)
        else:
            self._notice.put("")

    def _row(self, model: stock.Listed, shelf: _Shelf, is_coming: bool) -> QWidget:
        name, badges = model.name, []
        if model.installed and model.roles:
            badges.append(Badge(self.tr("In use"), "good"))
        if name.family == shelf.base.family:
            badges.append(Badge(self.tr("Trained"), "accent"))
        if misfit := wording.misfit(shelf.fits[name]):
            badges.append(Badge(misfit, "warn"))
        facts = [
            in_bytes(model.megabytes * _MB) if model.megabytes else "",
            wording.about(name),
            "" if model.measured else self.tr("Not measured by us"),
            name.entry.licence if name.entry else "",
        ]
        top = row(Line(str(name), "strong"), *badges, None, gap=6)
        words = column(top, Line(phrases.joined(*facts), "caption"), gap=2)
        tile = Glyph("model", "accent" if model.installed else "muted", 34, is_tile=True)
        controls = (
            [Label(self.tr("On its way"), "caption")] if is_coming else self._controls(model, name in shelf.begun)
        )
        row(tile, 4, (words, 1), *controls, margins=(14, 9, 12, 9), on=(made := QWidget()))
        return made

    def _controls(self, model: stock.Listed, is_begun: bool) -> list[QWidget]:
        name = model.name
        if model.installed:
            first: Button = Button(self.tr("Use for…"), lambda: self._offer_roles(name, first))
            first.setAccessibleName(self.tr("Use {model}").format(model=name))
        else:
            fetch = partial(self._fetch, name)
            first = Button(self.tr("Resume") if is_begun else self.tr("Download"), fetch, "download")
            first.setAccessibleName(self.tr("Download {model}").format(model=name))
        if not (model.installed or is_begun):
            return [first]
        remove = IconButton(
            self.tr("Remove {model}").format(model=name), partial(self._offer_to_remove, model), "trash"
        )
        return [first, remove]

    def _leave_server(self) -> None:
        self.backend.task(self, lambda: remote.leave_server(data_folder()), lambda _: self.stored.load())

    def _test(self, name: str = "") -> None:
        installed = [str(each.name) for each in self._shelf.models if each.installed] if self._shelf else []
        TestDialog(self, self.shell, installed, name).open()

    def _fetch(self, name: ModelName) -> None:
        self._downloads.add([stock.Part(str(name))])
        self.verticalScrollBar().setValue(0)

    def _offer_sources(self) -> None:
        about = self.tr("It is copied into the models folder. This needs no connection.")
        menu = Menu(self, self.tr("Add a model"))
        menu.add(self.tr("From this computer…"), lambda: FileDialog(self, self.shell, about).open(), "file")
        menu.add(self.tr("From Hugging Face…"), lambda: HubDialog(self, self.shell).open(), "download")
        menu.under(self._add)

    def _offer_roles(self, name: ModelName, button: Button) -> None:
        menu = Menu(self, self.tr("Use {model}").format(model=name))
        menu.add(self.tr("Every role"), partial(self._use, name, None))
        menu.addSeparator()
        for role in ROLES:
            menu.add(wording.role(role)[0], partial(self._use, name, role))
        menu.under(button)

    def _use(self, name: ModelName | None, role: Role | None) -> None:
        def tell() -> None:
            if name and shelf and name.family != shelf.base.family and role in (None, "planner"):
                words = self.tr("Our adapters fit only {base}. Expect slower and worse plans from {model}.")
                test = self.tr("Test it"), partial(self._test, str(name))
                self.shell.tell(words.format(base=shelf.base, model=name), "warn", test)
            else:
                self.shell.tell(self.tr("Saved."))

        shelf = self._shelf
        # Choosing it anew would drop an adapter of the user's own.
        if not (shelf and role and role in shelf.running and shelf.running[role].model == name):
            self.stored.save(lambda folder: configuring.choose_model(folder, name, role), tell)

    def _offer_to_remove(self, model: stock.Listed) -> None:
        def removed(_: object) -> None:
            if not self._downloads.is_busy:
                self._downloads.dismiss()
            self.follow()
            if model.roles:
                self.backend.warm()

        def remove() -> None:
            self.backend.task(self, lambda: Library(models_folder()).remove(str(model.name)), removed)

        if not model.installed:
            text = self.tr("What has been downloaded so far is deleted.")
        elif model.roles:
            text = self.tr("It is in use. Chores that need it will fail until you choose another, or get it again.")
        else:
            text = self.tr("Its file is deleted from the models folder.")
        dialogs.confirm(self, self.tr("Remove {model}?").format(model=model.name), text, self.tr("Remove"), remove)
