"""The accessibility tree through xa11y, which speaks UI Automation on Windows and AX on macOS."""

import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

import xa11y

from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import CELL_NAME, Box, Window
from desktop_agent.desktop.nodes import MASK, Code, Flag, Node, clean
from desktop_agent.desktop.tree import MOST_CHILDREN, MOST_TEXT, NodeTree, scale_between

_GROUP, _FRAME, _MENU_BAR, _MENU_ITEM, _FIELD = 39, 23, 34, 35, 79
_CODES: dict[str, int] = {
    "alert": Code.ALERT, "button": 43, "check_box": 7, "combo_box": 11, "dialog": Code.DIALOG, "heading": 83,
    "image": 27, "link": 88, "list_item": 32, "menu": Code.MENU, "menu_bar": _MENU_BAR, "menu_item": _MENU_ITEM,
    "progress_bar": 42, "radio_button": 44, "scroll_bar": 48, "separator": 50, "slider": 51, "spin_button": 52,
    "static_text": 29, "switch": 7, "tab": 37, "table": Code.TABLE, "table_cell": Code.CELL, "text_area": _FIELD,
    "text_field": _FIELD, "tree_item": 91, "web_area": Code.WEB_PAGE, "window": _FRAME,
}  # fmt: skip
_PASSWORDS = ("AXSecureTextField", "PasswordBox", "password text")
_TITLE_BAR = 50037
_ENDLESS = ("soffice", "libreoffice", "scalc")
"""Their sheets claim billions of cells, and xa11y cannot count children without fetching them."""
_SLACK = 48
"""How far a window's frame may set its claimed box apart from its real one."""


@dataclass(eq=False)
class _Handle:
    """An element is a snapshot, so the way to it is kept, for taking another."""

    element: xa11y.Element
    parent: "_Handle | None" = field(default=None, repr=False)

    @cached_property
    def children(self) -> list["_Handle"]:
        with suppress(xa11y.XA11yError):  # It has gone.
            found = [_Handle(each, self) for each in self.element.children()]
            return [each for each in found if each.element.raw.get("control_type_id") != _TITLE_BAR]
        return []

    @property
    def box(self) -> Box:
        bounds = self.element.bounds
        return Box(bounds.x, bounds.y, bounds.width, bounds.height) if bounds else Box(0, 0, 0, 0)

    def afresh(self) -> xa11y.Element | None:
        if not self.parent:
            return None
        index = self.parent.children.index(self)
        same = (each.element for each in _Handle(self.parent.element).children[index : index + 1])
        return next((each for each in same if each.role == self.element.role), None)


class Xa11yTree(NodeTree):
    def __init__(self, is_in_password: Callable[[], bool] = lambda: False) -> None:
        """`is_in_password` tells of the focus, where xa11y does not mark such a field."""
        super().__init__()
        self._is_in_password = is_in_password
        self._has_endless_tables = False

    def check(self) -> str:
        try:
            return f"{len(xa11y.App.list())} running apps offer a tree"
        except xa11y.XA11yError as error:
            raise Failed(f"I cannot read apps' controls, so I go by pixels alone: {error}") from error

    def _tops(self, window: Window) -> list[Node]:
        self._has_endless_tables = window.app.key in _ENDLESS
        try:
            tops = _Handle(xa11y.App.by_pid(window.pid, timeout=0).as_element()).children
        except xa11y.XA11yError:
            return []
        # A dialog or a sheet lies within the window that it belongs to, which may well have the same name.
        owners = tops if window.parent else []
        while owners := [each for top in owners for each in _dialogs(top)]:
            tops = [top for top in tops if not _dialogs(top)] + owners
        return [self._node(top, n, None) for n, top in enumerate([*tops, *_menu_bar(window)])]

    def _offspring(self, parents: Sequence[Node]) -> list[Node]:
        return [self._node(child, n, node) for node in parents for n, child in enumerate(node.address.children)]

    def _complete(self, nodes: list[Node], whole: bool) -> None:
        for index, node in enumerate(nodes):
            if node.role in ("field", "spinner") and node.has(Flag.FOCUSED):
                self._focused = node.address
            nodes[index] = replace(node, value=_value(node))

    def _text(self, field: _Handle) -> str | None:
        return _lines(now.value) if (now := field.afresh()) else None

    def _set_text(self, field: _Handle, text: str) -> None:
        with suppress(xa11y.XA11yError):  # It is read back.
            field.element.set_value(text)

    def _lose(self) -> str:
        return "The app's accessibility tree could not be read."

    def _placement(self, claimed: Box, real: Box) -> Callable[[Node], Box]:
        """xa11y counts in scaled units, whose origin on a second monitor is not that of the pixels."""
        scale = scale_between(claimed, real)
        is_whole = all(abs(a * scale - b) < _SLACK for a, b in zip(claimed[2:], real[2:], strict=True))
        apart = (real.centre[0] - claimed.centre[0] * scale, real.y - claimed.y * scale)
        left, top = (round(each) if is_whole and abs(each) > _SLACK else 0 for each in apart)

        def place(node: Node) -> Box:
            x, y, width, height = (round(each * scale) for each in node.box)
            return Box(x + left, y + top, width, height)

        return place

    def _node(self, handle: _Handle, number: int, parent: Node | None) -> Node:
        if time.monotonic() > self._ends:
            raise TimeoutError
        element, code = handle.element, self._code(handle, parent)
        is_editor = element.role == "web_area" and code == _FIELD
        holds = {
            Flag.ACTIVE: element.active,
            Flag.BUSY: element.busy,
            Flag.CHECKED: element.checked == "on",
            Flag.CHECKABLE: element.checked is not None,
            Flag.EDITABLE: element.editable or is_editor,
            Flag.ENABLED: element.enabled,
            Flag.EXPANDABLE: element.expanded is not None and element.role != "combo_box",
            Flag.EXPANDED: element.expanded,
            Flag.FOCUSED: element.focused,
            Flag.MULTI_LINE: element.role == "text_area" or is_editor,
            Flag.SELECTABLE: element.role == "tree_item" or "select" in element.actions,
            Flag.SELECTED: element.selected,
            Flag.SHOWING: element.visible and not _is_scrolled_away(handle),
            Flag.VISIBLE: True,
        }
        is_endless = code == Code.TABLE and self._has_endless_tables
        return Node(
            address=handle,
            group=(*(parent.group if parent else ()), number),
            code=code,
            name=clean(element.name).strip(),
            hint=clean(element.description).strip(),
            children=MOST_CHILDREN + 1 if is_endless else len(handle.children),
            flags=sum(1 << flag for flag, is_set in holds.items() if is_set),
            box=handle.box,
            parent=parent,
            on_page=parent is not None and (parent.on_page or parent.code == Code.WEB_PAGE),
        )

    def _code(self, handle: _Handle, parent: Node | None) -> int:
        element = handle.element
        code, raw = _CODES.get(element.role, _GROUP), element.raw
        if code == _FIELD:
            is_marked = any(raw.get(key) in _PASSWORDS for key in ("ax_role", "ax_subrole", "class_name", "atspi_role"))
            return Code.PASSWORD if is_marked or (element.focused and self._is_in_password()) else code
        if code == Code.WEB_PAGE and "edit" in str(raw.get("class_name")).lower():
            return _FIELD  # To Windows, an editor's text is a document like any page.
        if code == Code.MENU and (not parent or parent.code == _MENU_ITEM or not element.name):
            return Code.POP_UP_MENU
        return Code.WINDOW if code == _FRAME and not element.name else code


def _dialogs(owner: _Handle) -> list[_Handle]:
    return [each for each in owner.children if each.element.role in ("window", "dialog")]


def _menu_bar(window: Window) -> list[_Handle]:
    """That of macOS, less the Apple menu, which is no part of the app."""
    if sys.platform == "darwin" and window.active:
        with suppress(xa11y.XA11yError):
            if (surface := xa11y.ShellSurface.by_kind("menu_bar", timeout=0)).pid == window.pid:
                del (bar := _Handle(surface.as_element())).children[:1]
                return [bar]
    return []


def _is_scrolled_away(handle: _Handle) -> bool:
    """macOS calls such an element visible."""
    pane = handle.parent
    while pane and pane.element.raw.get("ax_role") != "AXScrollArea":
        pane = pane.parent
    return bool(pane and handle.box.width and handle.element.role != "menu_item" and not handle.box.clip(pane.box))


def _value(node: Node) -> str:
    element: xa11y.Element = node.address.element
    if node.code == Code.PASSWORD:
        return MASK if element.value else ""
    if node.is_gauge and element.numeric_value is not None:
        return f"{element.numeric_value:g}"
    has_text = node.role in ("text", "cell") and (not node.name or bool(CELL_NAME.fullmatch(node.name)))
    return _lines(element.value)[:MOST_TEXT] if has_text or node.role in ("field", "spinner", "list box") else ""


def _lines(text: str | None) -> str:
    return clean(text).replace("\r\n", "\n").replace("\r", "\n")
