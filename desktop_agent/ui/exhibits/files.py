"""The files that a step made or found: a row for each of a few, and a table of many."""

import stat
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QWidget

from desktop_agent.core.exhibits import Listing
from desktop_agent.core.files import Entry
from desktop_agent.core.paper import TABLES
from desktop_agent.core.phrases import in_bytes
from desktop_agent.core.sheet import Cell
from desktop_agent.ui import phrases
from desktop_agent.ui.exhibits.panels import Panel, TablePanel
from desktop_agent.ui.exhibits.records import Record, Records
from desktop_agent.ui.exhibits.setting import Lookout, Setting
from desktop_agent.ui.kit.controls import Button, IconButton
from desktop_agent.ui.kit.layout import boxed, column, row
from desktop_agent.ui.kit.surfaces import Glyph
from desktop_agent.ui.kit.text import Badge, Line, tip_text

translate = QCoreApplication.translate
FEW = 3
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".bmp", ".tif", ".tiff", ".svg")


def files(listing: Listing, setting: Setting) -> QWidget:
    if listing.is_folded:
        return _Folded(listing, setting)
    if listing.size > FEW:
        return _many(listing, setting)
    entries = listing.entries or map(Entry, setting.result.files)
    return boxed(column(*(FileRow(each, setting) for each in entries), gap=6))


class FileButtons(QWidget):
    """Open and Show in folder, or word that the file has gone."""

    def __init__(self, path: Path, setting: Setting) -> None:
        super().__init__()
        opener, self._path = setting.opener, path
        opens = Button(self.tr("Open"), partial(opener.open, path), "open", "ghost")
        opens.setAccessibleName(self.tr("Open {name}").format(name=path.name))
        shows = IconButton(self.tr("Show in folder"), partial(opener.reveal, path), "folder")
        shows.setAccessibleName(self.tr("Show {name} in its folder").format(name=path.name))
        self._buttons, self._gone = boxed(row(opens, shows, gap=0)), Badge(self.tr("Moved or deleted"), "warn")
        row(self._buttons, self._gone, gap=0, on=self)
        self._gone.hide()
        self.setMinimumHeight(32)
        Lookout(self, setting, lambda: [path]).looked.connect(self._note)

    def _note(self, presence: dict[Path, bool]) -> None:
        self._buttons.setVisible(presence[self._path])
        self._gone.setVisible(not presence[self._path])


class FileRow(Panel):
    def __init__(self, entry: Entry, setting: Setting) -> None:
        super().__init__()
        self._folder = setting.place(entry.path.parent)
        self._glyph, self._facts = Glyph("file", "accent", 34, is_tile=True), Line(self._folder, "caption")
        words = column(Line(entry.path.name, "strong", Qt.TextElideMode.ElideMiddle), self._facts, gap=1)
        row(self._glyph, (words, 1), FileButtons(entry.path, setting), gap=10, margins=(9, 8, 8, 8), on=self)
        setting.shell.backend.task(self, partial(_known, entry), self._describe)

    def _describe(self, entry: Entry) -> None:
        size, day = _size(entry), phrases.day(entry.modified) if entry.modified else ""
        self._glyph.put(_icon(entry), "accent")
        self._facts.setText(phrases.joined(self._folder, "" if size is None else _in_bytes(size), day))


class _Folded(QWidget):
    """A way to the folder, and to the files' names for those who want them."""

    def __init__(self, listing: Listing, setting: Setting) -> None:
        super().__init__()
        folder = setting.result.folder or setting.result.files[0].parent
        opens = Button(self.tr("Open the folder"), partial(setting.opener.open, folder), "folder", "chip")
        opens.setToolTip(tip_text(setting.place(folder)))
        self._unfolds = Button(self.tr("List the files"), self._unfold, "right", "chip")
        self._list = _many(listing, setting)
        column(row(opens, self._unfolds, None, gap=6), on=self).addWidget(self._list)
        self._list.hide()

    def _unfold(self) -> None:
        self._list.setVisible(is_open := self._list.isHidden())
        self._unfolds.setText(self.tr("Hide the files") if is_open else self.tr("List the files"))
        self._unfolds.set_look("down" if is_open else "right", "chip")


def _many(listing: Listing, setting: Setting) -> TablePanel:
    load = partial(_records, listing, setting.result.files, setting.place)
    panel = TablePanel(translate("Exhibit", "%n item(s)", "", listing.size), listing.size, load, True, setting)
    panel.table.setAccessibleName(translate("Exhibit", "Files"))
    return panel


def _records(listing: Listing, rest: Sequence[Path], place: Callable[[Path], str]) -> Records:
    listed = {each.path for each in listing.entries}
    more = (Entry(path) for path in rest if path not in listed) if listing.size > len(listed) else ()
    entries = [_known(each) for each in (*listing.entries, *more)]
    folders = {folder: place(folder) for folder in {each.path.parent for each in entries}}
    is_spread = len(folders) > 1

    def record(entry: Entry) -> Record:
        changed = datetime.fromtimestamp(int(entry.modified)) if entry.modified else None
        where: list[Cell] = [folders[entry.path.parent]] if is_spread else []
        return Record((entry.path.name, *where, _size(entry), changed), entry.path, _icon(entry))

    columns = (
        translate("Exhibit", "Name"),
        *[translate("Exhibit", "Folder")] * is_spread,
        translate("Exhibit", "Size"),
        translate("Exhibit", "Changed"),
    )
    size, changed = len(columns) - 2, len(columns) - 1
    return Records(columns, [*map(record, entries)], frozenset({size, changed}), {size: _in_bytes, changed: _day})


def _known(entry: Entry) -> Entry:
    """What the step did not note of a file is taken from the disk."""
    if not entry.modified:
        with suppress(OSError):
            found = entry.path.stat()
            is_folder = stat.S_ISDIR(found.st_mode)
            return Entry(entry.path, is_folder, 0 if is_folder else found.st_size, found.st_mtime)
    return entry


def _size(entry: Entry) -> Decimal | None:
    return Decimal(entry.size) if entry.size or (entry.modified and not entry.is_folder) else None


def _in_bytes(size: Decimal) -> str:
    return in_bytes(float(size))


def _day(moment: datetime) -> str:
    return phrases.day(moment.timestamp())


def _icon(entry: Entry) -> str:
    ending = entry.path.suffix.lower()
    return (
        "folder" if entry.is_folder else "table" if ending in TABLES else "picture" if ending in _PICTURES else "file"
    )
