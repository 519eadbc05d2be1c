"""The button that chooses where a request works."""

from collections.abc import Sequence
from functools import partial

from desktop_agent.ui.backend import Backend
from desktop_agent.ui.kit.controls import Button, Menu
from desktop_agent.ui.kit.text import shortened, tip_text


class Where(Button):
    def __init__(self, backend: Backend) -> None:
        super().__init__("", self._find_windows, "screen", "ghost")
        self._backend = backend
        self.setToolTip(tip_text(self.tr("Where it works")))
        self.work_in()

    def work_in(self, title: str = "", is_private: bool = False) -> None:
        self.title, self.is_private = title, is_private
        self.setText(shortened(title) or (self.tr("Private desktop") if is_private else self.tr("This desktop")))
        self.set_look("window" if title else "shield" if is_private else "screen", "ghost")

    def _find_windows(self) -> None:
        self._backend.task(self, lambda: self._backend.client.window_titles(3), self._offer, lambda _: self._offer([]))

    def _offer(self, titles: Sequence[str]) -> None:
        menu = Menu(self, self.tr("Where it works"))
        menu.add(self.tr("This desktop"), self.work_in, "screen")
        menu.add(self.tr("Private desktop, out of sight"), partial(self.work_in, "", True), "shield")
        menu.addSeparator()
        for title in titles:
            menu.add(self.tr("In {window}").format(window=title[:60]), partial(self.work_in, title), "window")
        menu.under(self)
