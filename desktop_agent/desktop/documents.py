"""Saving and opening through an app's standard file dialog, and closing without losing work."""

import glob
import time
from pathlib import Path

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Chord, Window
from desktop_agent.desktop.controls import Controls
from desktop_agent.desktop.keyboard import Keyboard
from desktop_agent.desktop.protocols import Tree
from desktop_agent.desktop.system import system
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.windowing import PATIENCE, Windows

_QUIET = 1.5
"""How long an app that has dealt with a key gets to show a dialog, where there is nothing else to wait for."""


class Documents:
    def __init__(self, windows: Windows, tree: Tree, keyboard: Keyboard, controls: Controls) -> None:
        self._windows = windows
        self._tree = tree
        self._keyboard = keyboard
        self._controls = controls

    def close(self, window: Window, deadline: Deadline) -> None:
        known = self._dialog_ids(window)
        self._windows.request_close(self._windows.current(window))

        def question() -> Window | None:
            dialogs = self._windows.dialogs(window) if self._windows.display.exists(window.id) else []
            return next((each for each in dialogs if each.id not in known or each.modal), None)

        until(lambda: not self._windows.display.exists(window.id) or question(), PATIENCE, deadline)
        if known:
            # A dialog that was open all along may be about to go with its window.
            until(lambda: not self._windows.display.exists(window.id), _QUIET, deadline)
        if dialog := question():
            said = self._says(dialog, deadline)
            raise Failed(f"{window.app.name} is still open, because it asks: {said} I left that to you.", "asks")
        if self._windows.display.exists(window.id):
            raise Failed(f"{window.app.name} did not close. It may be busy, or asking something.", "refused")

    def save(self, window: Window, document: Path | None, deadline: Deadline) -> bool:
        unnamed = Failed('This document has no name yet. Give it one: "save it as notes.txt".', "needs name")
        if self._file_dialog(window):
            raise unnamed
        window = self._ready(window, deadline)
        known, stamp, was_modified = self._dialog_ids(window), _stamp(document), self._is_modified(window)
        self._keyboard.press(window, ("ctrl", "s"), deadline)

        def saved() -> bool:
            cleared = was_modified and not self._is_modified(self._windows.current(window))
            return cleared or _stamp(document) != stamp

        seconds = PATIENCE if was_modified or window.app.kind == "browser" else _QUIET
        outcome = until(lambda: self._new_dialog(window, known) or saved(), seconds, deadline)
        if isinstance(outcome, Window):
            error = unnamed if outcome.kind == "file dialog" else self._objection(window, outcome, "save", deadline)
            self._cancel(window, known, deadline)
            raise error
        if not outcome and was_modified:
            raise Failed(f"{window.app.name} still shows unsaved changes.", "not saved")
        return bool(outcome)

    def save_as(self, window: Window, path: Path, deadline: Deadline) -> Path:
        def namesakes() -> set[Path]:
            extended = path.parent.glob(f"{glob.escape(path.name)}.*")
            # Apps write beside the file first, under names such as notes.txt.X4fQ9z and notes.txt.part.
            found = {each for each in extended if each.stem == path.name and len(each.suffix) <= 5}
            return {each for each in (path, *found) if each.is_file() and each.suffix not in (".part", ".tmp")}

        earlier = namesakes()
        # In a browser the shortcut below takes a screenshot. Elsewhere Ctrl+S would overwrite the present file.
        chord = ("ctrl", "s") if window.app.kind == "browser" else ("ctrl", "shift", "s")
        known = self._choose(window, path, "Save As", chord, deadline)
        outcome = until(lambda: namesakes() - earlier or self._new_dialog(window, known), PATIENCE, deadline)
        if not isinstance(outcome, set):
            if outcome:
                raise self._objection(window, outcome, "save", deadline)
            raise Failed(f"{window.app.name} closed its dialog, but {path.name} did not appear.", "not saved")
        self._windows.settle(window, deadline)
        return min(namesakes() - earlier or outcome)

    def open_in(self, window: Window, path: Path, deadline: Deadline) -> None:
        known = self._choose(window, path, "", ("ctrl", "o"), deadline)
        self._windows.settle(window, deadline)

        def shown() -> bool:
            return any(path.stem in each.title for each in self._windows.all() if each.pid == window.pid)

        # Not every app puts the name in its title, so only an objection counts against it.
        outcome = until(lambda: self._new_dialog(window, known) or shown(), 2 * _QUIET, deadline)
        if isinstance(outcome, Window):
            raise self._objection(window, outcome, "open the file", deadline)

    def choose_file(self, window: Window, path: Path, deadline: Deadline) -> None:
        if not (dialog := self._file_dialog(window)):
            raise Failed("The file dialog has closed.", "surprise")
        self._hand_over(window, dialog, path, self._dialog_ids(window) - {dialog.id}, deadline)
        until(path.exists, 2 * _QUIET, deadline)
        self._windows.settle(window, deadline)

    def require_field(self, dialog: Window, deadline: Deadline) -> None:
        """Text typed at a question would be lost, and a space in it would press the default button."""
        self._windows.settle(dialog, deadline)
        elements = self._tree.read(dialog).elements
        if elements and not any("editable" in each.state for each in elements):
            said = self._says(dialog, deadline)
            raise Failed(f"{dialog.app.name} asks first: {said} I typed nothing, and left that to you.", "asks")

    def _choose(self, window: Window, path: Path, item: str, chord: Chord, deadline: Deadline) -> set[int]:
        """Brings up the file dialog and enters the path. Returns the dialogs that were open before."""
        known = {each.id for each in self._windows.dialogs(window) if each.kind != "file dialog"}
        dialog = self._file_dialog(window)
        # One that is already open may be the other sort, and saving over a file is not opening it.
        if dialog and ("open" in dialog.title.lower()) == bool(item):
            self._cancel(window, known, deadline)
            dialog = None
        self._hand_over(window, dialog or self._summon(window, item, chord, deadline), path, known, deadline)
        return known

    def _hand_over(self, window: Window, dialog: Window, path: Path, known: set[int], deadline: Deadline) -> None:
        try:
            if not str(path).isprintable():
                raise Failed(
                    "That file name holds a line break or a hidden character, which I do not enter.", "invalid"
                )
            self._enter(self._windows.activate(dialog, deadline), path, deadline)
            outcome = until(
                lambda: not self._windows.display.exists(dialog.id) or self._new_dialog(window, {*known, dialog.id}),
                PATIENCE,
                deadline,
            )
            if isinstance(outcome, Window) and self._windows.display.exists(dialog.id):
                raise self._objection(window, outcome, f"take {path.name}", deadline)
            if not outcome:
                raise Failed(f"The file dialog of {window.app.name} did not accept {path.name}.", "refused")
        except Failed:
            self._cancel(window, known, deadline)
            raise

    def _summon(self, window: Window, item: str, chord: Chord, deadline: Deadline) -> Window:
        window = self._ready(window, deadline)
        # The menu says what it does, while the shortcut means "save all" in some apps.
        # Apple's menus, which are outside the window, hide Save As until Option is held.
        if item and not self._windows.display.menu_bar(window) and (paths := self._tree.menu_paths(window, item)):
            self._controls.menu(window, paths[0], deadline)
        else:
            self._keyboard.press(window, chord, deadline)
        if not (dialog := until(lambda: self._file_dialog(window), PATIENCE, deadline)):
            raise Failed(f"{window.app.name} showed no file dialog.", "no dialog")
        return dialog

    def _enter(self, dialog: Window, path: Path, deadline: Deadline) -> None:
        self._windows.settle(dialog, deadline)
        is_in_field = any({"focused", "editable"} <= each.state for each in self._tree.read(dialog).elements)
        if not (is_in_field and system().has_path_field):
            self._keyboard.press(dialog, system().path_keys, deadline)
            # Until that field is up, the path would be taken for the file's name.
            is_up = system().has_path_field or bool(
                until(lambda: len(self._windows.display.popups(dialog)) > 0, PATIENCE, deadline)
            )
            if not is_up:
                raise Failed(f"The file dialog of {dialog.app.name} showed no field for a path.", "refused")
            self._tree.read(dialog)
        # Setting the field cannot be disturbed by the dialog's own completion, as typing can.
        if not self._tree.fill_focused(str(path)):
            self._keyboard.press(dialog, ("ctrl", "a"), deadline)
            self._keyboard.type(dialog, str(path), deadline)
            self._keyboard.press(dialog, ("delete",), deadline)

        def taken() -> bool:
            return not self._windows.display.exists(dialog.id) or not self._windows.display.has_focus(dialog)

        # GTK ignores Enter until it has looked at the folder, and gives no sign of when it has.
        for _ in range(4):
            self._keyboard.press(dialog, ("enter",), deadline)
            if until(taken, _QUIET, deadline):
                return

    def _ready(self, window: Window, deadline: Deadline) -> Window:
        if (front := self._windows.front(window)).id != window.id and front.modal:
            raise self._objection(window, front, "go on", deadline)
        return self._windows.activate(window, deadline)

    def _cancel(self, window: Window, known: set[int], deadline: Deadline) -> None:
        ends = time.monotonic() + PATIENCE
        while (dialog := self._new_dialog(window, known)) and time.monotonic() < ends:
            self._windows.request_close(dialog)
            until(lambda: not self._windows.display.exists(dialog.id), 2 * _QUIET, deadline)

    def _file_dialog(self, window: Window) -> Window | None:
        return next((each for each in self._windows.dialogs(window) if each.kind == "file dialog"), None)

    def _dialog_ids(self, window: Window) -> set[int]:
        return {each.id for each in self._windows.dialogs(window)}

    def _new_dialog(self, window: Window, known: set[int]) -> Window | None:
        return next((each for each in self._windows.dialogs(window) if each.id not in known), None)

    def _objection(self, window: Window, dialog: Window, verb: str, deadline: Deadline) -> Failed:
        return Failed(f"{window.app.name} would not {verb}. It says: {self._says(dialog, deadline)}", "asks")

    def _says(self, dialog: Window, deadline: Deadline) -> str:
        self._windows.settle(dialog, deadline)
        texts = [each.name for each in self._tree.read(dialog).elements if each.role == "text"]
        return f'"{" ".join(" ".join(texts).split())[:300] or dialog.title}"'

    def _is_modified(self, window: Window) -> bool:
        is_marked = any(word.startswith(("*", "•", "●")) or word.endswith("*") for word in window.title.split())
        return is_marked or self._windows.display.is_edited(window)


def _stamp(path: Path | None) -> int | None:
    return path.stat().st_mtime_ns if path and path.exists() else None
