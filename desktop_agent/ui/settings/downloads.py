"""Models on their way in. They belong to the window and not to a page, so they go on wherever the user goes."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from desktop_agent.app.models.fetching import fetch
from desktop_agent.app.models.stock import Part
from desktop_agent.core.errors import AgentError, Stopped
from desktop_agent.core.phrases import in_bytes
from desktop_agent.llm.catalog import ModelName
from desktop_agent.llm.progress import Progress
from desktop_agent.ui import phrases
from desktop_agent.ui.cards.advice import without_commands
from desktop_agent.ui.kit.controls import Button
from desktop_agent.ui.kit.layout import column, row
from desktop_agent.ui.kit.surfaces import Card, Glyph, Notice
from desktop_agent.ui.kit.text import Label, Line
from desktop_agent.ui.shell import Shell

Then = Callable[[ModelName], object]
_STEPS = 1000
_SAMPLES = 50


@dataclass(frozen=True)
class _Order:
    part: Part
    then: Then | None


class Downloads(QObject):
    changed = Signal()
    """Many times a second."""
    settled = Signal()
    """One has been added, or has failed or been cancelled."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.backend)
        self._shell, self._backend = shell, shell.backend
        self._orders: list[_Order] = []
        self._stop = threading.Event()
        self._samples: deque[tuple[float, int]] = deque(maxlen=_SAMPLES)
        self.is_busy, self.added = False, 0
        self.progress = Progress("connect")
        self.error: AgentError | None = None
        """Why the first of `parts` is not being added."""
        self.destroyed.connect(self._stop.set)

    @classmethod
    def of(cls, shell: Shell) -> Self:
        return shell.backend.findChild(cls) or cls(shell)

    @property
    def parts(self) -> list[Part]:
        return [each.part for each in self._orders]

    @property
    def rate(self) -> float:
        """Bytes in a second, lately; 0 until that is known."""
        (began, had), (now, has) = (self._samples[0], self._samples[-1]) if self._samples else ((0, 0), (0, 0))
        return max(0, has - had) / (now - began) if now - began >= 1 else 0

    def add(self, parts: Sequence[Part], then: Then | None = None) -> None:
        """`then` is called once the last of them is there. What had failed or been cancelled gives way."""
        if not self.is_busy:
            self.dismiss()
        waiting = {each.source for each in self.parts}
        new = [each for each in parts if each.source not in waiting]
        self._orders += [_Order(each, then if each is new[-1] else None) for each in new]
        self.resume()

    def resume(self) -> None:
        if self._orders and not self.is_busy:
            part, self.is_busy, self.error = self._orders[0].part, True, None
            self._stop.clear()
            self._advance(Progress("connect"))
            self._backend.task(self, lambda: fetch(part, self._track, self._stop), self._arrive, self._fail)
        self.changed.emit()

    def cancel(self) -> None:
        self._stop.set()

    def dismiss(self) -> None:
        self._orders, self.error, self.added = [], None, 0
        self.changed.emit()

    def _track(self, progress: Progress) -> None:
        self._backend.post(self, lambda: self._advance(progress))

    def _advance(self, progress: Progress) -> None:
        if progress.total != self.progress.total:
            self._samples.clear()
        self._samples.append((time.monotonic(), progress.done))
        self.progress = progress
        self.changed.emit()

    def _arrive(self, name: str) -> None:
        order, self.is_busy = self._orders.pop(0), False
        self.added += 1
        if order.then:
            order.then(ModelName.parse(name))
        if not self._orders:
            self._shell.tell(
                self.tr("{model} is installed.").format(model=name)
                if self.added == 1
                else self.tr("The models are installed.")
            )
        elif self._stop.is_set():
            self.error = Stopped()
        if not self._orders or self._backend.state == "no_model":
            self._backend.warm()
        self.changed.emit() if self.error else self.resume()
        self.settled.emit()

    def _fail(self, error: AgentError) -> None:
        self.is_busy, self.error = False, error
        self.changed.emit()
        self.settled.emit()
        if not isinstance(error, Stopped) and not self._is_watched():
            offer = self.tr("Show"), lambda: self._shell.go("settings", "models")
            self._shell.tell(self.tr("{model} could not be added.").format(model=self.parts[0].title), "bad", offer)

    def _is_watched(self) -> bool:
        window = self._backend.parent()
        return bool(window and any(each.isVisible() for each in window.findChildren(DownloadPanel)))


class DownloadPanel(QWidget):
    """Shows the downloads, and is hidden while there are none."""

    def __init__(self, shell: Shell, parent: QWidget) -> None:
        super().__init__(parent)
        self._downloads = Downloads.of(shell)
        self._title, self._count, self._detail = Line(role="strong"), Label(role="caption"), Line(role="caption")
        self._bar, self._notice = QProgressBar(textVisible=False), Notice()
        self._bar.setAccessibleName(self.tr("Progress"))
        words = column(row((self._title, 1), self._count), self._bar, self._detail, gap=5)
        cancel = Button(self.tr("Cancel"), self._downloads.cancel)
        tile = Glyph("download", "accent", 38, is_tile=True)
        self._card = Card(row(tile, (words, 1), cancel, gap=14), margins=(14, 10, 14, 10))
        column(self._card, self._notice, gap=0, on=self)
        self._downloads.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        downloads = self._downloads
        parts, error = downloads.parts, downloads.error
        self.setVisible(bool(parts))
        self._card.setVisible(downloads.is_busy)
        if (text := self._advice(parts[0], error) if error else "") != self._notice.text():
            is_cancelled = isinstance(error, Stopped)
            again = self.tr("Resume") if is_cancelled else self.tr("Try again")
            offers = (again, downloads.resume), (self.tr("Dismiss"), downloads.dismiss)
            self._notice.put(text, "muted" if is_cancelled else "bad", *offers)
        if parts and downloads.is_busy:
            progress, count = downloads.progress, downloads.added + len(parts)
            title, detail = self._words(progress)
            self._title.setText(title.format(model=parts[0].title))
            self._detail.setText(detail)
            place = self.tr("{number} of {count}").format(number=downloads.added + 1, count=count)
            self._count.setText(place if count > 1 else "")
            self._bar.setMaximum(_STEPS if progress.total else 0)
            self._bar.setValue(_STEPS * progress.done // (progress.total or 1))

    def _words(self, progress: Progress) -> tuple[str, str]:
        return {
            "connect": (self.tr("Getting {model}"), self.tr("Starting…")),
            "wait": (self.tr("Waiting for {model}"), self.tr("Another program is adding it just now.")),
            "download": (self.tr("Downloading {model}"), self._amount(progress)),
            "copy": (self.tr("Copying {model}"), self.tr("Your own file stays where it is.")),
            "convert": (self.tr("Converting {model}"), self.tr("This is done once, and may take a few minutes.")),
            "check": (self.tr("Checking {model}"), self.tr("Making sure that it is whole, and that it loads.")),
        }[progress.stage]

    def _amount(self, progress: Progress) -> str:
        done, total = in_bytes(progress.done), in_bytes(progress.total)
        if not (rate := self._downloads.rate):
            return self.tr("{done} of {total}").format(done=done, total=total)
        left = phrases.duration(max(10, (progress.total - progress.done) / rate))
        words = self.tr("{done} of {total} · {rate}/s · about {time} left")
        return words.format(done=done, total=total, rate=in_bytes(rate), time=left)

    def _advice(self, part: Part, error: AgentError) -> str:
        if isinstance(error, Stopped):
            return self.tr("Cancelled. What has arrived of {model} is kept, so it can go on from there.").format(
                model=part.title
            )
        advice = {
            "download": self.tr("Check the connection and the name, then try again. Or add a model from a file."),
            "disk_full": self.tr("Make room on that drive, then try again."),
            "convert": self.tr("Try a GGUF file of that model instead."),
            "model": self.tr("Try another file, or get that one anew."),
        }
        return "\n".join(filter(None, [without_commands(error), advice.get(getattr(error, "code", ""))]))
