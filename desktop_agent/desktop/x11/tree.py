"""A window's accessibility tree, read over AT-SPI.

It speaks D-Bus itself, because every call needs a time limit, one frozen app must not hide the others, and a node's
size must be known before its children are fetched: a spreadsheet claims two billion.
"""

import contextlib
import os
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from desktop_agent.core.screen import Box, Element, State, Window
from desktop_agent.desktop.names import MENU_ROLES, plain
from desktop_agent.desktop.x11.bus import Bus, Call

Address = tuple[str, str]

_ROOT = "/org/a11y/atspi/accessible/root"
_REGISTRY = "org.a11y.atspi.Registry"
# AtspiRole's numbers, which unlike its names are the same in every toolkit.
_ROLES = {
    7: "check box", 8: "menu item", 11: "list box", 26: "image", 27: "image", 29: "text", 32: "item", 33: "menu",
    34: "menu bar", 35: "menu item", 37: "tab", 40: "field", 42: "progress bar", 43: "button", 44: "radio button",
    45: "menu item", 48: "scroll bar", 50: "separator", 51: "slider", 52: "spinner", 54: "text", 56: "cell",
    57: "header", 58: "header", 60: "text", 61: "field", 62: "button", 73: "text", 79: "field", 83: "heading",
    88: "link", 91: "item", 116: "text", 129: "button", 130: "button",
}  # fmt: skip
_PASSWORD, _POP_UP_ROLES, _WEB_PAGE = 40, (33, 41, 69), 95
_STATES: dict[int, State] = {4: "checked", 20: "checked", 7: "editable", 10: "expanded", 12: "focused", 23: "selected"}
_ACTIVE, _ENABLED, _SELECTED, _SENSITIVE, _SHOWING = 1, 8, 23, 24, 25
_UNSEEN = re.compile("[\ufffc\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_MOST_CHILDREN = 2000
_MOST_TEXT = 20_000
_SECONDS = 4.0
_MASK = "••••••••"


@dataclass(frozen=True)
class _Node:
    address: Address
    group: tuple[int, ...]
    code: int
    name: str
    hint: str
    children: int
    flags: int
    box: Box

    @property
    def role(self) -> str:
        role = _ROLES.get(self.code, "group")
        return "text" if role == "field" and self.code == 61 and not self.has(7) else role

    @property
    def is_mere_wrapper(self) -> bool:
        """Whether its content may be on show though it is not: a box of no size, or the page of a hidden tab bar."""
        if self.role == "tab":
            return self.has(_SELECTED)
        return self.role == "group" and 0 in self.box[2:] and self.box.x > -(2**20)

    def has(self, flag: int) -> bool:
        return bool(self.flags >> flag & 1)


@dataclass(frozen=True)
class Reading:
    elements: tuple[Element, ...] = ()
    note: str = ""
    loading: bool = False
    blind: tuple[Box, ...] = ()
    """Large areas of which the tree tells nothing, such as a canvas or a file manager's icons."""


class Tree:
    def __init__(self) -> None:
        self._bus: Bus | None = None
        self._ends = 0.0
        self._focused: Address | None = None

    def apps(self) -> list[Address]:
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

    def read(self, window: Window, popups: Sequence[Box] = ()) -> Reading:
        """What is on show in the window and its open menus, in the tree's order."""
        shown: list[tuple[_Node, str]] = []
        note, loading = "", False
        self._focused = None
        try:
            frame, extras = self._frame(window, bool(popups))
            if frame is None:
                return Reading(note="The app offers no accessibility tree.")
            place = _Placement(frame.box, window.box)
            level, seen = [frame, *extras], {frame.address}
            while level:
                if any(node.children > _MOST_CHILDREN for node in level):
                    note = "A very long list or table was left out."
                loading |= any(node.code == _WEB_PAGE and node.has(3) for node in level)
                level = [node for node in self._below(level) if node.has(_SHOWING) and node.address not in seen]
                seen.update(node.address for node in level)
                level = [replace(node, box=place(node.box)) for node in level]
                visible = [
                    replace(node, box=box)
                    for node in level
                    if (box := next(filter(None, (node.box.clip(area) for area in (window.box, *popups))), None))
                ]
                shown += zip(visible, self._values(visible), strict=True)
                hidden = {node.address for node in level} - {node.address for node in visible}
                # Closed menus claim to be showing.
                level = [node for node in visible if popups or node.role not in MENU_ROLES] + [
                    node for node in level if node.address in hidden and node.is_mere_wrapper
                ]
        except TimeoutError:
            note = "The app was too slow to show all of its tree."
        except OSError:
            self._bus = None
            note = "There is no accessibility bus."
        empty = (node.box for node, _ in shown if node.role == "group" and not 0 < node.children <= _MOST_CHILDREN)
        blind = tuple(box for box in empty if 5 * box.width * box.height > window.box.width * window.box.height)
        return Reading(_elements(shown), note, loading, blind)

    def menu_paths(self, window: Window, name: str) -> list[tuple[str, ...]]:
        """Where the menu bar holds an item of this name, closed menus included."""
        with contextlib.suppress(OSError):
            frame, _ = self._frame(window, False)
            level = [frame] if frame else []
            while level and not any(node.role == "menu bar" for node in level):
                level = [node for node in self._below(level) if node.role in ("group", "menu bar")]
                level = [node for node in level if node.has(_SHOWING) and node.code != _WEB_PAGE]
            level = [node for node in level if node.role == "menu bar"]
            names: dict[tuple[int, ...], str] = {}
            while level := self._below(level):
                # Qt puts a menu between an item and the items that it opens, under the same name.
                names |= {node.group: node.name for node in level if node.code != 41}
                if found := [node.group for node in level if plain(node.name) == plain(name)]:
                    paths = ([names.get(group[: end + 1]) for end in range(len(group))] for group in found)
                    return [tuple(dict.fromkeys(filter(None, path))) for path in paths]
        return []

    def fill_focused(self, text: str) -> bool:
        """Sets the field that had the focus at the last reading, and reads it back."""
        if not (field := self._focused):
            return False
        self._ends = time.monotonic() + _SECONDS
        with contextlib.suppress(OSError):
            self._ask([_call(field, "EditableText", "SetTextContents", "s", text)])
            return bool(self._ask([_call(field, "Text", "GetText", "ii", 0, -1)])[0] == text)
        return False

    def _frame(self, window: Window, with_popups: bool) -> tuple[_Node | None, list[_Node]]:
        apps = self.apps()
        bus = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
        pids = self._ask([Call(*bus, "GetConnectionUnixProcessID", "s", (owner,)) for owner, _ in apps])
        ours = [app for app, pid in zip(apps, pids, strict=True) if pid == window.pid]
        tops = [top for each in self._children(ours) for top in each]
        frames = [node for node in self._nodes([(top, (n,)) for n, top in enumerate(tops)]) if node.has(_SHOWING)]

        def unlikeness(node: _Node) -> tuple[bool, bool, int]:
            distance = sum(abs(a - b) for a, b in zip(node.box, window.box, strict=True))
            named = bool(node.name) and (node.name.startswith(window.title) or window.title.startswith(node.name))
            return not named and distance > 120, node.has(_ACTIVE) != window.active, distance

        frame = min(frames, key=unlikeness, default=None)
        if frame is None or (unlikeness(frame)[0] and (len(frames) > 1 or window.kind != "window")):
            return None, []
        return frame, [node for node in frames if with_popups and node is not frame and node.code in _POP_UP_ROLES]

    def _below(self, parents: Sequence[_Node]) -> list[_Node]:
        parents = [node for node in parents if 0 < node.children <= _MOST_CHILDREN and node.code != _PASSWORD]
        families = zip(parents, self._children([node.address for node in parents]), strict=True)
        return self._nodes([(child, (*node.group, n)) for node, family in families for n, child in enumerate(family)])

    def _children(self, parents: Sequence[Address]) -> list[list[Address]]:
        families = self._ask([_call(parent, "Accessible", "GetChildren") for parent in parents])
        return [[child for child in family or () if child[0]] for family in families]

    def _nodes(self, places: Sequence[tuple[Address, tuple[int, ...]]]) -> list[_Node]:
        calls = []
        for address, _ in places:
            calls += [
                _call(address, "Accessible", "GetRole"),
                _call(address, "Accessible", "GetState"),
                _call(address, "Component", "GetExtents", "u", 0),
                *(_get(address, "Accessible", name) for name in ("Name", "Description", "ChildCount")),
            ]
        answers = self._ask(calls)
        nodes = []
        for index, (address, group) in enumerate(places):
            code, state, box, *properties = answers[6 * index : 6 * index + 6]
            name, hint, count = (each[1] if each else None for each in properties)
            if state and count is not None:
                box = Box(*box or (0, 0, 0, 0))
                nodes.append(_Node(address, group, code, _clean(name), _clean(hint), count, state[0], box))
        return nodes

    def _values(self, nodes: Sequence[_Node]) -> list[str]:
        calls: dict[int, Call] = {}
        for index, node in enumerate(nodes):
            if node.role in ("field", "spinner") and node.has(12):
                self._focused = node.address
            if node.role in ("slider", "progress bar"):
                calls[index] = _get(node.address, "Value", "CurrentValue")
            elif node.role == "list box":
                calls[index] = _call(node.address, "Selection", "GetSelectedChild", "i", 0)
            elif node.role in ("field", "spinner") or (node.role in ("text", "cell") and not node.name):
                calls[index] = _get(node.address, "Text", "CharacterCount")
        values = [""] * len(nodes)
        further: dict[int, Call] = {}
        for index, answer in zip(calls, self._ask(list(calls.values())), strict=True):
            node = nodes[index]
            if not answer:
                continue
            if node.role in ("slider", "progress bar"):
                values[index] = f"{answer[1]:g}"
            elif node.role == "list box":
                further |= {index: _get(answer, "Accessible", "Name")} if answer[0] else {}
            elif node.code == _PASSWORD:
                # Its text is never fetched, and the mask does not give its length away.
                values[index] = _MASK if answer[1] else ""
            elif answer[1]:
                further[index] = _call(node.address, "Text", "GetText", "ii", 0, min(answer[1], _MOST_TEXT))
        for index, answer in zip(further, self._ask(list(further.values())), strict=True):
            values[index] = _UNSEEN.sub("", answer[1] if isinstance(answer, tuple) else answer or "")
        return values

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

    def __call__(self, box: Box) -> Box:
        x, y, width, height = (round(each * self._scale) for each in box)
        return Box(x + self._x, y + self._y, width, height)


def _call(address: Address, interface: str, method: str, signature: str | None = None, *args: object) -> Call:
    return Call(*address, f"org.a11y.atspi.{interface}", method, signature, args)


def _get(address: Address, interface: str, name: str) -> Call:
    # Never GetAll: some versions of Qt crash on it.
    return Call(*address, "org.freedesktop.DBus.Properties", "Get", "ss", (f"org.a11y.atspi.{interface}", name))


def _clean(text: str | None) -> str:
    return _UNSEEN.sub("", text or "").strip()


def _elements(shown: list[tuple[_Node, str]]) -> tuple[Element, ...]:
    elements: list[Element] = []
    for node, value in sorted(shown, key=lambda each: each[0].group):
        name = node.name
        if node.role in ("text", "cell") and not name:
            name, value = value.strip(), ""
        if node.role in ("group", "menu bar", "scroll bar", "separator"):
            continue
        if not name and node.role in ("text", "image", "cell", "item"):
            continue
        # A control's own label or icon is often a node of its own, right below it.
        last = elements[-1] if elements else None
        inside = last and node.role in ("text", "image") and node.group[: len(last.group)] == last.group
        if last and inside and (name in (last.name, last.value) or (last.role, node.role) == ("field", "image")):
            continue
        state = {word for flag, word in _STATES.items() if node.has(flag)}
        if not node.has(_ENABLED) and not node.has(_SENSITIVE):
            state.add("disabled")
        # Qt does not mark a password field, but gives its dots as the value.
        if node.code == _PASSWORD or (node.role == "field" and value and not value.strip("•●")):
            state.add("password")
            value = value and _MASK
        elements.append(Element(node.role, name, value, node.box, "tree", frozenset(state), node.hint, node.group))
    return tuple(elements)
