"""What must hold of every state of the window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea, QWidget

from desktop_agent.ui.kit.text import Line


def name(widget):
    return widget.accessibleName() or QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def takes_keys(widget):
    is_grouped = isinstance(widget, QAbstractButton) and widget.group()  # The arrows move within a group.
    return bool(is_grouped or widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value) and not widget.focusProxy()


def faults(root):
    shown = [each for each in root.findChildren(QWidget) if each.isVisible() and each.window() is root.window()]
    found = [f"{fault}: {type(each).__name__} {name(each)!r}" for each in shown for fault in _faults(each)]
    least = root.minimumSizeHint()
    return found + ["it needs more than a 1280x720 screen"] * (least.width() > 1240 or least.height() > 660)


def _faults(widget):
    if takes_keys(widget) and not name(widget):
        yield "no name"
    if isinstance(widget, QAbstractButton) and widget.accessibleName() and not takes_keys(widget):
        yield "out of the keyboard's reach"
    if widget.toolTip() and not widget.toolTip().startswith("<p style"):
        yield "a tooltip that was not escaped"
    if isinstance(widget, QLabel) and widget.textFormat() != Qt.TextFormat.PlainText:
        yield "may be read as HTML"
    if isinstance(widget, QLabel) and widget.wordWrap():
        if widget.height() < widget.heightForWidth(widget.width()):
            yield "cut off below"
    elif isinstance(widget, QLabel | QAbstractButton) and not isinstance(widget, Line) and widget.text():
        wanted = widget.sizeHint()
        if widget.width() < wanted.width() or widget.height() < wanted.height():
            yield "cut off"
    if isinstance(widget, QScrollArea) and widget.widget().width() > widget.viewport().width():
        yield "wider than its room"
