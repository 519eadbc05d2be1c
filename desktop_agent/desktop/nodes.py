"""The nodes of an accessibility tree, and the elements that they make."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any

from desktop_agent.core.screen import CELL_NAME, Box, Element, State
from desktop_agent.desktop.names import TEXT_ROLES

Address = Any
"""Whatever leads the system back to the node. It must be hashable."""

# AtspiRole's numbers, which unlike its names are the same in every toolkit. Other systems' roles are put into these.
_ROLES = {
    7: "check box", 8: "menu item", 11: "list box", 12: "date", 26: "image", 27: "image", 29: "text", 32: "item",
    33: "menu", 34: "menu bar", 35: "menu item", 37: "tab", 40: "field", 42: "progress bar", 43: "button",
    44: "radio button", 45: "menu item", 48: "scroll bar", 50: "separator", 51: "slider", 52: "spinner", 54: "text",
    56: "cell", 57: "header", 58: "header", 60: "text", 61: "field", 62: "button", 73: "text", 79: "field",
    83: "heading", 88: "link", 91: "item", 116: "text", 129: "button", 130: "button",
}  # fmt: skip
MASK = "••••••••"
_UNSEEN = re.compile("[\ufffc\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_NO_MEANING = re.compile(r"ui|icons?|btn|button|fa[srb]?|bi|glyph(?:icon)?|material|img|image|svg|png|gif|jpg|js|is|.")
_ICON = 48


class Code(IntEnum):
    ALERT = 2
    CHECK_ITEM = 8
    DIALOG = 16
    MENU = 33
    PASSWORD = 40
    POP_UP_MENU = 41
    RADIO_ITEM = 45
    ROOT_PANE = 46
    TABLE = 55
    CELL = 56
    TEXT = 61
    WINDOW = 69
    WEB_PAGE = 95
    NOTIFICATION = 101


class Flag(IntEnum):
    ACTIVE = 1
    BUSY = 3
    CHECKED = 4
    EDITABLE = 7
    ENABLED = 8
    EXPANDABLE = 9
    EXPANDED = 10
    FOCUSED = 12
    MULTI_LINE = 17
    PRESSED = 20
    SELECTABLE = 22
    SELECTED = 23
    SENSITIVE = 24
    SHOWING = 25
    VISIBLE = 30
    CHECKABLE = 41
    HAS_POP_UP = 42
    READ_ONLY = 43


_STATES: dict[Flag, State] = {
    Flag.CHECKED: "checked", Flag.PRESSED: "checked", Flag.EDITABLE: "editable", Flag.EXPANDED: "expanded",
    Flag.FOCUSED: "focused", Flag.SELECTED: "selected", Flag.MULTI_LINE: "multi-line",
}  # fmt: skip


@dataclass(frozen=True)
class Node:
    address: Address
    group: tuple[int, ...]
    code: int
    name: str
    hint: str
    children: int
    flags: int
    box: Box
    parent: "Node | None" = None
    on_page: bool = False
    """Whether it is part of a web page."""
    area: Box | None = None
    """The part of the screen in which its children can be seen."""
    off_screen: bool = False
    value: str = ""
    options: tuple[str, ...] = ()
    is_clickable: bool = False
    """Whether a page listens for clicks on it, though it is no control."""
    markup: str = ""
    """A page's own words for it: its class, its id and its picture's file."""
    drop: int = 0
    """How far below its claimed place it really lies."""

    @property
    def role(self) -> str:
        role = _ROLES.get(self.code, "group")
        if self.has(Flag.EDITABLE) and role == "list box" and self.on_page:
            return "field"
        if self.code == Code.TEXT and not self.has(Flag.EDITABLE):
            role = "text"
        if role == "menu item" and self.parent and self.parent.role == "menu bar" and not self.on_page:
            return "menu"
        if role == "cell" and CELL_NAME.fullmatch(self.name):
            return role
        holds_others = role in ("text", "cell", "header", "menu") or (role == "item" and not self.has(Flag.SELECTABLE))
        return "group" if self.on_page and holds_others and self.children and self.code != 91 else role

    @property
    def is_gauge(self) -> bool:
        """Whether its value is a number with no text."""
        is_part = self.role == "spinner" and self.on_page and not self.has(Flag.EDITABLE)
        return is_part or self.role in ("slider", "progress bar")

    @property
    def is_small(self) -> bool:
        return 7 < min(self.box[2:]) <= max(self.box[2:]) <= _ICON

    @property
    def is_mere_wrapper(self) -> bool:
        """Whether its content may be on show though it is not: a box of no size, or the page of a hidden tab bar."""
        if self.role == "tab":
            return self.has(Flag.SELECTED)
        return self.role == "group" and 0 in self.box[2:] and self.is_placed

    @property
    def is_placed(self) -> bool:
        return self.box.x > -(2**20)

    def has(self, flag: Flag) -> bool:
        return bool(self.flags >> flag & 1)

    def ancestors(self) -> list["Node"]:
        """The nearest first."""
        return [self.parent, *self.parent.ancestors()] if self.parent else []


def clean(text: str | None) -> str:
    return _UNSEEN.sub("", text or "")


def elements(nodes: Sequence[Node]) -> tuple[Element, ...]:
    found: list[Element] = []
    dialogs = [node for node in nodes if node.code == Code.DIALOG and not node.off_screen]
    for node in sorted(nodes, key=lambda each: each.group):
        if not (element := _element(node, dialogs)):
            continue
        last = found[-1] if found else None
        if last and node.group[: len(last.group)] == last.group and (whole := _absorbed(last, element)):
            found[-1] = whole
        else:
            found.append(element)
    return tuple(found)


def _absorbed(outer: Element, inner: Element) -> Element | None:
    """A control's own label or icon is often a node of its own, right below it. None if `inner` is more than that."""
    if outer.role == "date":
        part = next((each for each in ("day", "month", "year") if each in inner.name.casefold()), "")
        if inner.role != "spinner" or not part:
            return outer
        number = inner.value if inner.value.strip("0") else ""
        return replace(outer, value=f"{outer.value}/{number}".strip("/"), options=(*outer.options, part))
    if (outer.role, inner.role) == ("list box", "field"):  # It takes any text, and its list only suggests some.
        return replace(inner, name=outer.name or inner.name, group=outer.group)
    if inner.role not in ("text", "image", "link") or (outer.role == "tab" and inner.box.y >= outer.box.bottom):
        return None
    if outer.role == "cell" and not outer.value and CELL_NAME.fullmatch(outer.name):
        return replace(outer, value=inner.name)
    if not outer.name and outer.role in ("button", "link", "image", "item", "menu item"):
        return replace(outer, name=inner.name)
    is_decoration = inner.role == "image" and outer.role not in ("item", "cell") and "collapsed" not in inner.state
    if is_decoration or outer.role in ("field", "spinner") or inner.name in outer.value:
        return outer
    # A branch of a tree is as large as all that it holds, and only its label may be clicked.
    if outer.role in ("item", "menu item") and inner.name == outer.name and outer.box.height > 2 * inner.box.height:
        return replace(outer, box=inner.box)
    return outer if inner.name in outer.name else None


def _element(node: Node, dialogs: Sequence[Node]) -> Element | None:
    role, name, value = node.role, node.name, node.value
    above = node.ancestors()
    if role in ("text", "cell") and not name:
        name, value = value.strip(), ""
    if role == "text" and not name and all(map(node.has, (Flag.EDITABLE, Flag.FOCUSED))):
        role = "field"  # An empty paragraph, which may be all there is of a new document.
    if role == "group" and node.on_page and node.is_small and not node.children and (node.is_clickable or node.markup):
        role = "image"
    if role in TEXT_ROLES and above and above[0].is_clickable and above[0].children == 1:
        role = "link"
    if not name and role in ("image", "button", "link"):
        name = node.hint or _meaning(node.markup) or next((_meaning(each.markup) for each in above[:1]), "")
    if role in ("group", "menu bar", "scroll bar", "separator"):
        return None
    if not name and (role in ("text", "cell", "item") or (role == "image" and not (node.on_page and node.is_small))):
        return None
    state = {word for flag, word in _STATES.items() if node.has(flag)}
    opens = node.has(Flag.EXPANDABLE) or (role == "menu item" and node.on_page and node.has(Flag.HAS_POP_UP))
    # Qt does not mark a password field, but gives its dots as the value.
    is_secret = node.code == Code.PASSWORD or (role == "field" and value and not value.strip("•●"))
    inside = [each for each in dialogs if node.group[: len(each.group)] == each.group]
    derived: dict[State, object] = {
        "disabled": not any(map(node.has, (Flag.ENABLED, Flag.SENSITIVE, Flag.READ_ONLY))),
        "collapsed": (opens and not node.has(Flag.EXPANDED)) or re.search("expandable|collapsed", node.markup),
        "password": is_secret,
        "off screen": node.off_screen,
        "in dialog": inside,
        "covered": not inside and any(each.box.holds(*node.box.centre) for each in dialogs),
        "alert": any(each.code in (Code.ALERT, Code.NOTIFICATION) for each in above),
    }
    state |= {word for word, holds in derived.items() if holds}
    pane = node.area if node.off_screen else None
    value = value and MASK if is_secret else value
    return Element(role, name, value, node.box, "tree", frozenset(state), node.hint, node.group, node.options, (), pane)


def _meaning(markup: str) -> str:
    words = re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", markup).lower())
    return " ".join([word for word in dict.fromkeys(words) if not _NO_MEANING.fullmatch(word)][:3])
