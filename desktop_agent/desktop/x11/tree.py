"""A window's accessibility tree, read over AT-SPI.

It speaks D-Bus itself, because every call needs a time limit, one frozen app must not hide the others, and a node's
size must be known before its children are fetched: a spreadsheet claims two billion.
"""

import contextlib
import os
import re
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import CELL_NAME, Box, Window
from desktop_agent.desktop.nodes import MASK, Code, Flag, Node, clean
from desktop_agent.desktop.tree import MOST_CHILDREN, MOST_OFF_SCREEN, MOST_TEXT, SECONDS, NodeTree
from desktop_agent.desktop.x11 import sheets
from desktop_agent.desktop.x11.atspi import Address, call, get
from desktop_agent.desktop.x11.bus import Bus, Call

_ROOT = "/org/a11y/atspi/accessible/root"
_REGISTRY = "org.a11y.atspi.Registry"
_TAGS = re.compile("</?[a-z][^<>]*>")
"""Qt gives a tooltip as HTML."""


class AtspiTree(NodeTree):
    def __init__(self) -> None:
        super().__init__()
        self._bus: Bus | None = None

    def check(self) -> str:
        self._begin()
        try:
            return f"{len(self._apps())} running apps offer a tree"
        except OSError as error:
            raise Failed("No accessibility bus, so I go by pixels alone: sudo apt install at-spi2-core") from error

    def _apps(self) -> list[Address]:
        """Raises OSError if there is no accessibility bus."""
        if self._bus is None:
            with contextlib.closing(Bus()) as session:
                ask = Call("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress")
                self._bus = Bus(os.environ.get("AT_SPI_BUS_ADDRESS") or session.ask(ask, SECONDS) or "")
            # Some apps keep their tree up to date only while somebody listens.
            listen = Call(_REGISTRY, "/org/a11y/atspi/registry", _REGISTRY, "RegisterEvent", "s", ("window:activate",))
            self._ask([listen])
        return self._children([(_REGISTRY, _ROOT)])[0]

    def _lose(self) -> str:
        self._bus = None
        return "There is no accessibility bus."

    def _text(self, field: Address) -> str | None:
        text: str | None = self._ask([call(field, "Text", "GetText", "ii", 0, -1)])[0]
        return text

    def _set_text(self, field: Address, text: str) -> None:
        self._ask([call(field, "EditableText", "SetTextContents", "s", text)])

    def _complete(self, nodes: list[Node], whole: bool) -> None:
        nodes[:] = self._with_markup(self._with_values(nodes))
        nodes[:] = self._with_options(nodes) if whole else nodes
        for index, node in enumerate(nodes):
            is_endless = node.code == Code.TABLE and node.children > MOST_CHILDREN
            if is_endless and (cells := sheets.cells(node, self._ask)):
                nodes[index] = replace(node, children=len(cells))
                nodes += cells

    def _tops(self, window: Window) -> list[Node]:
        apps = self._apps()
        bus = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
        pids = self._ask([Call(*bus, "GetConnectionUnixProcessID", "s", (owner,)) for owner, _ in apps])
        ours = [app for app, pid in zip(apps, pids, strict=True) if pid == window.pid]
        tops = [top for each in self._children(ours) for top in each]
        return self._nodes([(top, n, None) for n, top in enumerate(tops)])

    def _offspring(self, parents: Sequence[Node]) -> list[Node]:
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
                further[index] = call(node.address, "Text", "GetText", "ii", 0, min(answer[1], MOST_TEXT))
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
                menus = [each.address for each in self._below([node]) if 0 < each.children <= MOST_OFF_SCREEN]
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


def _is_sheet_cell(node: Node) -> bool:
    return node.role == "cell" and bool(CELL_NAME.fullmatch(node.name))
