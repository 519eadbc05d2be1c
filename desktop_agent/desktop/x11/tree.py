"""A window's accessibility tree, read over AT-SPI.

It speaks D-Bus itself, because every call needs a time limit, one frozen app must not hide the others, and a node's
size must be known before its children are fetched: a spreadsheet claims two billion.
"""

import contextlib
import os
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import CELL_NAME, Box, Element, State, Window
from desktop_agent.desktop.names import MENU_ROLES, plain
from desktop_agent.desktop.protocols import Reading
from desktop_agent.desktop.x11 import sheets
from desktop_agent.desktop.x11.bus import Bus, Call
from desktop_agent.desktop.x11.nodes import MASK, Address, Code, Flag, Node, call, clean, elements, get

_ROOT = "/org/a11y/atspi/accessible/root"
_REGISTRY = "org.a11y.atspi.Registry"
_POP_UPS = (Code.MENU, Code.POP_UP_MENU, Code.WINDOW)
_SWITCHES: dict[int, str] = {Code.CHECK_ITEM: "check box", Code.RADIO_ITEM: "radio button"}
_MOST_CHILDREN = 2000
_MOST_OFF_SCREEN = 600
_MOST_TEXT = 20_000
_SECONDS = 4.0
_TAGS = re.compile("</?[a-z][^<>]*>")
"""Qt gives a tooltip as HTML."""


class Tree:
    def __init__(self) -> None:
        self._bus: Bus | None = None
        self._ends = 0.0
        self._focused: Address | None = None
        self._fields: dict[tuple[int, ...], Address] = {}

    def check(self) -> str:
        try:
            return f"{len(self._apps())} running apps offer a tree"
        except OSError as error:
            raise Failed("No accessibility bus, so I go by pixels alone: sudo apt install at-spi2-core") from error

    def _apps(self) -> list[Address]:
        """Raises OSError if there is no accessibility bus."""
        self._ends = time.monotonic() + _SECONDS
        if self._bus is None:
            with contextlib.closing(Bus()) as session:
                ask = Call("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress")
                self._bus = Bus(os.environ.get("AT_SPI_BUS_ADDRESS") or session.ask(ask, _SECONDS) or "")
            # Some apps keep their tree up to date only while somebody listens.
            listen = Call(_REGISTRY, "/org/a11y/atspi/registry", _REGISTRY, "RegisterEvent", "s", ("window:activate",))
            self._ask([listen])
        return self._children([(_REGISTRY, _ROOT)])[0]

    def read(self, window: Window, popups: Sequence[Box] = (), whole: bool = False) -> Reading:
        """What is on show in the window and its open menus, in the tree's order. `whole` adds what is scrolled away."""
        nodes: list[Node] = []
        note = ""
        self._focused = None
        try:
            frame, extras = self._frame(window, bool(popups))
            if frame is None:
                return Reading(note="The app offers no accessibility tree.")
            for level in self._levels([frame, *extras], window, popups, whole):
                nodes += level
            nodes = self._with_markup(self._with_values(nodes))
            nodes = self._with_options(nodes) if whole else nodes
            for index, node in enumerate(nodes):
                is_endless = node.code == Code.TABLE and node.children > _MOST_CHILDREN
                if is_endless and (cells := sheets.cells(node, self._ask)):
                    nodes[index] = replace(node, children=len(cells))
                    nodes += cells
        except TimeoutError:
            note = "The app was too slow to show all of its tree."
        except OSError:
            self._bus = None
            note = "There is no accessibility bus."
        if any(node.children > _MOST_CHILDREN for node in nodes):
            note = note or "A very long list or table was read from its pixels."
        self._fields = {
            node.group: node.address for node in nodes if node.role == "field" and node.code != Code.PASSWORD
        }
        shut = (node for node in nodes if node.role == "group" and not 0 < node.children <= _MOST_CHILDREN)
        empty = (node.box for node in shut if not node.off_screen)
        blind = tuple(box for box in empty if 5 * box.width * box.height > window.box.width * window.box.height)
        loading = any(node.code == Code.WEB_PAGE and node.has(Flag.BUSY) for node in nodes)
        return Reading(elements(nodes), note, loading, blind)

    def commands(self, window: Window) -> list[Element]:
        """The items of the menu bar's menus, closed ones included."""
        found = []
        with contextlib.suppress(OSError):
            for node, path in self._menu_items(window):
                if node.role == "menu item" and path and not node.children:
                    role = _SWITCHES.get(node.code, "check box" if node.has(Flag.CHECKABLE) else node.role)
                    state: frozenset[State] = frozenset(["checked"] if node.has(Flag.CHECKED) else [])
                    found.append(Element(role, node.name, "", Box(0, 0, 0, 0), state=state, path=path))
        return [each for each in found if each.name]

    def menu_paths(self, window: Window, name: str) -> list[tuple[str, ...]]:
        """Where the menu bar holds an item of this name, at the least depth at which it holds any."""
        found: list[tuple[Node, tuple[str, ...]]] = []
        with contextlib.suppress(OSError):
            for node, path in self._menu_items(window):
                if found and len(node.group) > len(found[0][0].group):
                    break
                found += [(node, path)] * (plain(node.name) == plain(name))
        return [tuple(dict.fromkeys((*path, node.name))) for node, path in found]

    def value_of(self, field: Element) -> str | None:
        """What a field of the last reading holds now, at the cost of one call."""
        self._ends = time.monotonic() + _SECONDS
        with contextlib.suppress(OSError):
            if address := self._fields.get(field.group):
                text = self._ask([call(address, "Text", "GetText", "ii", 0, -1)])[0]
                return None if text is None else clean(text)
        return None

    def fill_focused(self, text: str) -> bool:
        """Sets the field that had the focus at the last reading, and reads it back."""
        if not (field := self._focused):
            return False
        self._ends = time.monotonic() + _SECONDS
        with contextlib.suppress(OSError):
            self._ask([call(field, "EditableText", "SetTextContents", "s", text)])
            return bool(self._ask([call(field, "Text", "GetText", "ii", 0, -1)])[0] == text)
        return False

    def _frame(self, window: Window, with_popups: bool) -> tuple[Node | None, list[Node]]:
        apps = self._apps()
        bus = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
        pids = self._ask([Call(*bus, "GetConnectionUnixProcessID", "s", (owner,)) for owner, _ in apps])
        ours = [app for app, pid in zip(apps, pids, strict=True) if pid == window.pid]
        tops = [top for each in self._children(ours) for top in each]
        frames = [
            node for node in self._nodes([(top, n, None) for n, top in enumerate(tops)]) if node.has(Flag.SHOWING)
        ]

        def unlikeness(node: Node) -> tuple[bool, bool, int]:
            distance = sum(abs(a - b) for a, b in zip(node.box, window.box, strict=True))
            named = bool(node.name) and (node.name.startswith(window.title) or window.title.startswith(node.name))
            return not named and distance > 120, node.has(Flag.ACTIVE) != window.active, distance

        frame = min(frames, key=unlikeness, default=None)
        if frame is None or (unlikeness(frame)[0] and (len(frames) > 1 or window.kind != "window")):
            return None, []
        return frame, [node for node in frames if with_popups and node is not frame and node.code in _POP_UPS]

    def _levels(self, tops: list[Node], window: Window, popups: Sequence[Box], whole: bool) -> Iterator[list[Node]]:
        place = _Placement(tops[0].box, window.box)
        level, seen = [replace(top, area=window.box) for top in tops], {top.address for top in tops}
        allowance = _MOST_OFF_SCREEN * whole
        while level:
            children = [_lowered(node, place(node)) for node in self._below(level) if node.address not in seen]
            seen.update(node.address for node in children)
            shown, wrappers = [], []
            for node in children:
                area = node.parent.area if node.parent else None
                parts = filter(None, (node.box.clip(each) for each in (*popups, window.box)))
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
        frame, _ = self._frame(window, False)
        level = [frame] if frame else []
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
        parents = [node for node in parents if 0 < node.children <= _MOST_CHILDREN and node.code != Code.PASSWORD]
        families = zip(parents, self._children([node.address for node in parents]), strict=True)
        return self._nodes([(child, n, node) for node, family in families for n, child in enumerate(family)])

    def _children(self, parents: Sequence[Address]) -> list[list[Address]]:
        families = self._ask([call(parent, "Accessible", "GetChildren") for parent in parents])
        return [[child for child in family or () if child[0]] for family in families]

    def _nodes(self, places: Sequence[tuple[Address, int, Node | None]]) -> list[Node]:
        calls = []
        for address, _, _ in places:
            calls += [
                call(address, "Accessible", "GetRole"),
                call(address, "Accessible", "GetState"),
                call(address, "Component", "GetExtents", "u", 0),
                *(get(address, "Accessible", name) for name in ("Name", "Description", "ChildCount")),
            ]
        answers = self._ask(calls)
        nodes = []
        for index, (address, number, parent) in enumerate(places):
            code, state, box, *properties = answers[6 * index : 6 * index + 6]
            name, hint, count = (each[1] if each else None for each in properties)
            if state and count is not None:
                group, flags = (*(parent.group if parent else ()), number), state[0] | state[1] << 32
                on_page = parent is not None and (parent.on_page or parent.code == Code.WEB_PAGE)
                texts = clean(name).strip(), _TAGS.sub("", clean(hint)).strip()
                nodes.append(Node(address, group, code, *texts, count, flags, Box(*box or (0,) * 4), parent, on_page))
        return nodes

    def _with_values(self, nodes: Sequence[Node]) -> list[Node]:
        calls: dict[int, Call] = {}
        for index, node in enumerate(nodes):
            if node.role in ("field", "spinner") and node.has(Flag.FOCUSED):
                self._focused = node.address
            if node.is_gauge:
                calls[index] = get(node.address, "Value", "CurrentValue")
            elif node.role == "list box":
                # On a page, the choice is known only to the menu within.
                holder = next(chain(*self._children([node.address] * node.on_page)), node.address)
                calls[index] = call(holder, "Selection", "GetSelectedChild", "i", 0)
            elif (
                node.role in ("field", "spinner")
                or (node.role in ("text", "cell") and not node.name)
                or _is_sheet_cell(node)
            ):
                calls[index] = get(node.address, "Text", "CharacterCount")
        values = [""] * len(nodes)
        further: dict[int, Call] = {}
        for index, answer in self._ask_each(calls):
            node = nodes[index]
            if node.is_gauge:
                values[index] = f"{answer[1]:g}"
            elif node.role == "list box":
                further |= {index: get(answer, "Accessible", "Name")} if answer[0] else {}
            elif node.code == Code.PASSWORD:
                # Its text is never fetched, and the mask does not give its length away.
                values[index] = MASK if answer[1] else ""
            elif answer[1]:
                further[index] = call(node.address, "Text", "GetText", "ii", 0, min(answer[1], _MOST_TEXT))
        for index, answer in self._ask_each(further):
            values[index] = clean(answer[1] if isinstance(answer, tuple) else answer)
        return [replace(node, value=value) if value else node for node, value in zip(nodes, values, strict=True)]

    def _with_markup(self, nodes: Sequence[Node]) -> list[Node]:
        """Pages make controls out of plain boxes, and name their icons for the style sheet alone."""
        found = list(nodes)
        plain_boxes = {n: node for n, node in enumerate(nodes) if node.on_page and node.role == "group"}
        leaves = {
            n: call(node.address, "Action", "GetName", "i", 0) for n, node in plain_boxes.items() if node.children < 2
        }
        for index, action in self._ask_each(leaves):
            found[index] = replace(found[index], is_clickable=action == "click")
        nameless = {n: node for n, node in enumerate(nodes) if node.on_page and node.is_small and not node.name}
        asked = {n: call(node.address, "Accessible", "GetAttributes") for n, node in nameless.items()}
        for index, given in self._ask_each(asked):
            source = given.get("src", "").rpartition("/")[2] if "data:" not in given.get("src", "") else ""
            found[index] = replace(
                found[index], markup=f"{given.get('class', '')} {given.get('id', '')} {source}".strip()
            )
        told = {node.address: node for node in found}
        return [
            replace(node, parent=told.get(node.parent.address, node.parent)) if node.parent else node for node in found
        ]

    def _with_options(self, nodes: Sequence[Node]) -> list[Node]:
        found = list(nodes)
        for index, node in enumerate(nodes):
            if node.role == "list box":
                menus = [each.address for each in self._below([node]) if 0 < each.children <= _MOST_OFF_SCREEN]
                items = chain(*self._children(menus[:1]))
                names = (
                    clean(name[1]).strip()
                    for name in self._ask([get(each, "Accessible", "Name") for each in items])
                    if name
                )
                found[index] = replace(node, options=tuple(filter(None, names)))
        return found

    def _ask_each(self, calls: dict[int, Call]) -> list[tuple[int, Any]]:
        """Less those that were refused."""
        return [(index, answer) for index, answer in zip(calls, self._ask(list(calls.values())), strict=True) if answer]

    def _ask(self, calls: Sequence[Call]) -> list[Any]:
        assert self._bus
        return self._bus.ask_all(calls, self._ends - time.monotonic())


class _Placement:
    """Turns a toolkit's boxes into screen pixels. Some count in scaled units, and some from the window's corner."""

    def __init__(self, claimed: Box, real: Box) -> None:
        ratios = (real.width / max(1, claimed.width), real.height / max(1, claimed.height))
        self._scale = round(max(ratios) * 4) / 4 if min(ratios) > 1.1 else 1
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


def _is_sheet_cell(node: Node) -> bool:
    return node.role == "cell" and bool(CELL_NAME.fullmatch(node.name))
