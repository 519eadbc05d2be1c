"""Clicking controls and walking menus, by name. A name is resolved at the moment of the click."""

import time
from collections.abc import Iterator, Sequence

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Box, Element, Window
from desktop_agent.desktop import names, ocr
from desktop_agent.desktop.keyboard import Keyboard
from desktop_agent.desktop.pointer import Pointer
from desktop_agent.desktop.protocols import Tree
from desktop_agent.desktop.sight import Sight
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.windowing import Windows

_PATIENCE = 8.0
_EXACT_ONLY = 1.5
"""How long the exact name gets to appear in the tree, before a near one or the pixels are tried."""


class Controls:
    def __init__(self, windows: Windows, sight: Sight, tree: Tree, keyboard: Keyboard) -> None:
        self._windows = windows
        self._sight = sight
        self._tree = tree
        self._keyboard = keyboard

    def click(self, window: Window, words: str, deadline: Deadline) -> Element:
        window, element = self._await(window, words, None, deadline)
        self._click(window, element, deadline)
        return element

    def menu(self, window: Window, items: Sequence[str], deadline: Deadline) -> None:
        window = self._windows.activate(self._windows.front(window), deadline)
        self._close_menus(window, deadline)
        # The first item may lie deep in a menu that was not named.
        paths = self._tree.menu_paths(window, items[0]) or self._browse(window, items[0], deadline)
        if len(paths) > 1:
            places = " and ".join(" > ".join(path) for path in paths)
            raise Failed(f'"{items[0]}" is in several menus: {places}. Say which.', "ambiguous")
        self.walk(window, [*paths[0], *items[1:]] if paths else items, deadline)

    def walk(self, window: Window, path: Sequence[str], deadline: Deadline) -> None:
        """Clicks each item of a whole path in turn, from the menu bar down."""
        self._close_menus(window, deadline)
        try:
            for depth, item in enumerate(path):
                opened = self._windows.display.popups(window)
                window, element = self._await(window, item, opened[0] if depth and opened else None, deadline)
                self._click(window, element, deadline)
                if depth < len(path) - 1:
                    self._await_menu(window, opened, deadline)
        except Failed:
            self._close_menus(window, deadline)
            raise

    def commands(self, window: Window, shown: Sequence[Element], deadline: Deadline) -> list[Element]:
        """The items of the menu bar's menus. One that is filled only as it opens is opened for a moment."""
        titles = [each for each in shown if each.role == "menu"]
        found = self._tree.commands(window) if titles else []
        empty = [title for title in titles if all(each.path[0] != title.name for each in found)]
        if 2 * len(empty) > len(titles) > 1 and not self._windows.display.popups(window):
            for title in self._opened(window, empty, deadline):
                found += [each for each in self._tree.commands(window) if each.path[0] == title.name]
        return found

    def _browse(self, window: Window, item: str, deadline: Deadline) -> list[tuple[str, ...]]:
        """Looks into each menu of the menu bar, since some apps fill a menu only as it opens."""
        shown = self._sight.read(window).elements
        if names.controls(item, shown, typos=True):
            return []
        paths: list[tuple[str, ...]] = []
        for _ in self._opened(window, shown, deadline):
            paths += [path for path in self._tree.menu_paths(window, item) if path not in paths]
        return paths

    def _opened(self, window: Window, shown: Sequence[Element], deadline: Deadline) -> Iterator[Element]:
        """Each menu's title, while that menu is open."""
        for title in (each for each in shown if each.role == "menu" and "disabled" not in each.state):
            self._click(window, title, deadline)
            self._await_menu(window, [], deadline)
            yield title
            self._close_menus(window, deadline)

    def _await_menu(self, window: Window, opened: list[Box], deadline: Deadline) -> None:
        # Some apps draw a menu inside the window, so its absence proves nothing.
        until(lambda: any(box not in opened for box in self._windows.display.popups(window)), 3, deadline)
        self._windows.settle(window, deadline)

    def _close_menus(self, window: Window, deadline: Deadline) -> None:
        for _ in self._windows.display.popups(window):
            if self._windows.display.popups(window) and self._windows.display.has_focus(window):
                self._keyboard.press(window, ("escape",), deadline)

    def _await(self, owner: Window, words: str, popup: Box | None, deadline: Deadline) -> tuple[Window, Element]:
        """Waits until exactly one control has this name, and it is enabled and still."""
        patience = min(_PATIENCE, deadline.remaining / 3)
        started = time.monotonic()
        last: list[Element] = []
        pixels = _Pixels(self._sight, words)
        while True:
            waited = time.monotonic() - started
            window = self._windows.activate(self._windows.front(owner), deadline)
            reading = self._sight.read(window)
            seen = [each for each in reading.elements if not popup or popup.holds(*each.box.centre)]
            settled = waited > _EXACT_ONLY and not reading.loading
            found = names.controls(words, seen, typos=settled)
            if not found and (settled or not seen):
                found = pixels.find(window, popup, seen)
            still = [each.box for each in found] == [each.box for each in last]
            if len(found) > 1 and still:
                raise Failed(f'{len(found)} things in {window.app.name} are called "{words}".', "ambiguous")
            if found and still and "disabled" not in found[0].state:
                return window, found[0]
            # One that has only just been seen is owed its second look, however slow the first was.
            if waited > patience and (last or not found):
                raise _not_clickable(window, words, found, [*seen, *pixels.phrases])
            last = found
            deadline.sleep(0.03 if found and not still else 0.15)

    def _click(self, window: Window, element: Element, deadline: Deadline) -> None:
        self._windows.outline(element.box)
        Pointer(self._windows, window, deadline).click(element.box.centre)


class _Pixels:
    """Looks for a label by OCR, reading again only when the picture has changed."""

    def __init__(self, sight: Sight, words: str) -> None:
        self._sight = sight
        self._words = words
        self._picture: object = None
        self._found: list[Element] = []
        self.phrases: list[Element] = []

    def find(self, window: Window, popup: Box | None, known: Sequence[Element]) -> list[Element]:
        box = popup or window.box
        image = self._sight.capture(box)
        if (picture := (box, image.tobytes())) != self._picture:
            self._picture, self._found = picture, ocr.words(image, box)
        # Where the tree names a control, it has the last word: the "Save" of "Don't Save" is not a control.
        named = [each.box for each in known if each.name and each.role not in ("text", "heading", "image", "tab")]
        words = [each for each in self._found if not any(area.holds(*each.box.centre) for area in named)]
        self.phrases = ocr.phrases(words)
        whole = names.controls(self._words, self.phrases, typos=True)
        # Three or more words in a row may be a menu bar or a row of tabs; two are more likely one label.
        crowded = [each.box for each in self.phrases if len(each.name.split()) > 2 and not names.negates(each.name)]
        parts = [each for each in ocr.spans(words) if any(area.holds(*each.box.centre) for area in crowded)]
        return whole or names.controls(self._words, parts)


def _not_clickable(window: Window, words: str, found: Sequence[Element], seen: Sequence[Element]) -> Failed:
    if found and "disabled" in found[0].state:
        return Failed(f'"{words}" is greyed out in {window.app.name}.', "disabled")
    if found:
        return Failed(f'"{words}" keeps moving in {window.app.name}, so I did not click.', "moving")
    near = " or ".join(f'"{name}"' for name in names.nearest(words, (each.name for each in seen)))
    return Failed(f'I see no "{words}" in {window.app.name}.' + (f" Did you mean {near}?" if near else ""), "not found")
