"""Walking an accessibility tree: which window, what of it is on show, and what its menus hold."""

import contextlib
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from desktop_agent.core.screen import Box, Element, State, Window
from desktop_agent.desktop.names import MENU_ROLES, plain
from desktop_agent.desktop.nodes import Address, Code, Flag, Node, clean, elements
from desktop_agent.desktop.protocols import Reading

_POP_UPS = (Code.MENU, Code.POP_UP_MENU, Code.WINDOW)
_SWITCHES: dict[int, str] = {Code.CHECK_ITEM: "check box", Code.RADIO_ITEM: "radio button"}
MOST_CHILDREN = 2000
MOST_OFF_SCREEN = 600
MOST_TEXT = 20_000
SECONDS = 4.0


class NodeTree(ABC):
    """Implements `Tree`. A system fetches the nodes, and raises TimeoutError once `_ends` has passed."""

    def __init__(self) -> None:
        self._ends = 0.0
        self._focused: Address | None = None
        self._fields: dict[tuple[int, ...], Address] = {}

    @abstractmethod
    def _tops(self, window: Window) -> list[Node]:
        """The windows and pop-ups of its app."""

    @abstractmethod
    def _offspring(self, parents: Sequence[Node]) -> list[Node]: ...

    @abstractmethod
    def _complete(self, nodes: list[Node], whole: bool) -> None:
        """Adds their values and notes `_focused`. In place, so that what was read is kept when the time is up."""

    @abstractmethod
    def _text(self, field: Address) -> str | None: ...

    @abstractmethod
    def _set_text(self, field: Address, text: str) -> None: ...

    @abstractmethod
    def _lose(self) -> str:
        """After an OSError. Gives the note for the reading."""

    def read(self, window: Window, popups: Sequence[Box] = (), whole: bool = False) -> Reading:
        nodes: list[Node] = []
        note = ""
        self._focused = None
        try:
            frame, extras = self._frame(window, bool(popups))
            if frame is None:
                return Reading(note="The app offers no accessibility tree.")
            for level in self._levels([frame, *extras], window, popups, whole):
                nodes += level
            self._complete(nodes, whole)
        except TimeoutError:
            note = "The app was too slow to show all of its tree."
        except OSError:
            note = self._lose()
        if any(node.children > MOST_CHILDREN for node in nodes):
            note = note or "A very long list or table was read from its pixels."
        self._fields = {
            node.group: node.address for node in nodes if node.role == "field" and node.code != Code.PASSWORD
        }
        shut = (node for node in nodes if node.role == "group" and not 0 < node.children <= MOST_CHILDREN)
        empty = (node.box for node in shut if not node.off_screen)
        blind = tuple(box for box in empty if 5 * box.width * box.height > window.box.width * window.box.height)
        loading = any(node.code == Code.WEB_PAGE and node.has(Flag.BUSY) for node in nodes)
        return Reading(elements(nodes), note, loading, blind)

    def commands(self, window: Window) -> list[Element]:
        found = []
        with contextlib.suppress(OSError):
            for node, path in self._menu_items(window):
                if node.role == "menu item" and path and not node.children:
                    role = _SWITCHES.get(node.code, "check box" if node.has(Flag.CHECKABLE) else node.role)
                    state: frozenset[State] = frozenset(["checked"] if node.has(Flag.CHECKED) else [])
                    found.append(Element(role, node.name, "", Box(0, 0, 0, 0), state=state, path=path))
        return [each for each in found if each.name]

    def menu_paths(self, window: Window, name: str) -> list[tuple[str, ...]]:
        found: list[tuple[Node, tuple[str, ...]]] = []
        with contextlib.suppress(OSError):
            for node, path in self._menu_items(window):
                if found and len(node.group) > len(found[0][0].group):
                    break
                found += [(node, path)] * (plain(node.name) == plain(name))
        return [tuple(dict.fromkeys((*path, node.name))) for node, path in found]

    def value_of(self, field: Element) -> str | None:
        self._begin()
        with contextlib.suppress(OSError):
            if address := self._fields.get(field.group):
                text = self._text(address)
                return None if text is None else clean(text)
        return None

    def fill_focused(self, text: str) -> bool:
        if not (field := self._focused):
            return False
        self._begin()
        with contextlib.suppress(OSError):
            self._set_text(field, text)
            return self._text(field) == text
        return False

    def _begin(self) -> None:
        self._ends = time.monotonic() + SECONDS

    def _placement(self, claimed: Box, real: Box) -> Callable[[Node], Box]:
        return _Placement(claimed, real)

    def _frame(self, window: Window, with_popups: bool) -> tuple[Node | None, list[Node]]:
        self._begin()
        tops = [node for node in self._tops(window) if node.has(Flag.SHOWING)]
        bars = [node for node in tops if node.role == "menu bar"]  # On macOS it lies outside the window.
        frames = [node for node in tops if node.role != "menu bar"]

        def unlikeness(node: Node) -> tuple[bool, bool, int]:
            distance = sum(abs(a - b) for a, b in zip(node.box, window.box, strict=True))
            named = bool(node.name) and (node.name.startswith(window.title) or window.title.startswith(node.name))
            return not named and distance > 120, node.has(Flag.ACTIVE) != window.active, distance

        frame = min(frames, key=unlikeness, default=None)
        if frame is None or (unlikeness(frame)[0] and (len(frames) > 1 or window.kind != "window")):
            return None, []
        popups = [node for node in frames if with_popups and node is not frame and node.code in _POP_UPS]
        return frame, bars + popups

    def _levels(self, tops: list[Node], window: Window, popups: Sequence[Box], whole: bool) -> Iterator[list[Node]]:
        place = self._placement(tops[0].box, window.box)
        level, seen = [replace(top, area=window.box) for top in tops], {top.address for top in tops}
        areas = (*popups, *(top.box for top in tops if top.role == "menu bar"), window.box)
        allowance = MOST_OFF_SCREEN * whole
        while level:
            children = [_lowered(node, place(node)) for node in self._below(level) if node.address not in seen]
            seen.update(node.address for node in children)
            shown, wrappers = [], []
            for node in children:
                area = node.parent.area if node.parent else None
                parts = filter(None, (node.box.clip(each) for each in areas))
                box = max(parts, key=lambda each: each.width * each.height, default=None)
                if box and node.has(Flag.SHOWING):
                    within = box.clip(area) if area else None
                    # Half hidden by what scrolls it, it must be clicked on the half that shows.
                    halves = (box.clip(each.area) for each in node.ancestors() if each.area and not node.children > 1)
                    box = next((each for each in halves if each and not each.holds(*box.centre)), box)
                    shown.append(replace(node, box=box, area=within or box))
                elif node.is_mere_wrapper and node.has(Flag.VISIBLE if whole and node.on_page else Flag.SHOWING):
                    wrappers.append(replace(node, area=area))
                elif allowance and node.has(Flag.VISIBLE) and node.is_placed and min(node.box[2:]) > 0:
                    allowance -= 1
                    is_away = node.on_page or (not box and node.role not in MENU_ROLES)
                    shown += [replace(node, area=area, off_screen=True)] * is_away
            yield shown
            # Closed menus claim to be showing.
            closed = () if popups else ("list box", *MENU_ROLES)
            level = [node for node in shown if node.role not in closed or node.on_page != (node.role == "list box")]
            level += wrappers

    def _menu_items(self, window: Window) -> Iterator[tuple[Node, tuple[str, ...]]]:
        """Level by level, each with the names of the menus above it."""
        frame, bars = self._frame(window, False)
        level = [frame, *bars] if frame else []
        while level and not any(node.role == "menu bar" for node in level):
            level = [node for node in self._below(level) if node.role in ("group", "menu bar")]
            level = [node for node in level if node.has(Flag.SHOWING) and node.code != Code.WEB_PAGE]
        level = [replace(node, parent=None, name="") for node in level if node.role == "menu bar"]
        while level := self._below(level):
            for node in level:
                # Qt puts a menu between an item and the items that it opens, under the same name.
                above = (each.name for each in reversed(node.ancestors()) if each.code != Code.POP_UP_MENU)
                yield node, tuple(dict.fromkeys(filter(None, above)))

    def _below(self, parents: Sequence[Node]) -> list[Node]:
        parents = [node for node in parents if 0 < node.children <= MOST_CHILDREN and node.code != Code.PASSWORD]
        return self._offspring(parents)


def scale_between(claimed: Box, real: Box) -> float:
    ratios = (real.width / max(1, claimed.width), real.height / max(1, claimed.height))
    return round(max(ratios) * 4) / 4 if min(ratios) > 1.1 else 1


class _Placement:
    """Turns a toolkit's boxes into screen pixels. Some count in scaled units, and some from the window's corner."""

    def __init__(self, claimed: Box, real: Box) -> None:
        self._scale = scale_between(claimed, real)
        relative = claimed[:2] == (0, 0) and abs(claimed.height * self._scale - real.height) <= 2 * self._scale
        self._x, self._y = real[:2] if relative else (0, 0)
        self._has_true_pages = False

    def __call__(self, node: Node) -> Box:
        if node.code == Code.WEB_PAGE and node.parent and not node.on_page:
            # Chromium scales its own controls, and gives a page in screen pixels.
            room, width = node.parent.box.width, node.box.width
            self._has_true_pages |= abs(width - room) < abs(width * self._scale - room)
        if self._has_true_pages and (node.on_page or node.code == Code.WEB_PAGE):
            return node.box
        x, y, width, height = (round(each * self._scale) for each in node.box)
        return Box(x + self._x, y + self._y, width, height)


def _lowered(node: Node, box: Box) -> Node:
    """LibreOffice places what it draws itself as if there were no menu bar, and the GTK widgets among that truly."""
    drop = node.parent.drop if node.parent else 0
    if (parent := node.parent) and parent.children == 1 and box.x == parent.box.x:
        if node.code == Code.ROOT_PANE and box[2:] == parent.box[2:]:
            drop = parent.box.y - box.y
        elif box.y == parent.box.y:
            drop = 0
    return replace(node, box=box._replace(y=box.y + drop), drop=drop)
