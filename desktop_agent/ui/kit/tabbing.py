"""Tab goes through a window as it is read. Qt's own order is that in which the controls happened to be made."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget


def move_focus(window: QWidget, forward: bool) -> bool:
    focused, widgets = window.focusWidget(), [*_read(window)][:: 1 if forward else -1]
    at = widgets.index(focused) + 1 if focused in widgets else 0
    stop = next(filter(_is_stop, [*widgets[at:], *widgets[:at]]), None)
    if stop:
        stop.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    return bool(stop)


def _is_stop(widget: QWidget) -> bool:
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and widget.isEnabled() and not widget.focusProxy()


def _read(widget: QWidget) -> Iterator[QWidget]:
    yield widget
    shown = [each for each in widget.children() if isinstance(each, QWidget) and each.isVisible()]
    laid = _laid(layout, shown) if (layout := widget.layout()) else ()
    for child in dict.fromkeys([*laid, *shown]):
        if not child.isWindow():
            yield from _read(child)


def _laid(layout: QLayout, widgets: Sequence[QWidget]) -> Iterator[QWidget]:
    parts: list[QWidget | QLayout] = [*widgets, *(each for each in layout.children() if isinstance(each, QLayout))]
    places = {layout.indexOf(each): each for each in parts}
    for part in (places[at] for at in sorted(places) if at >= 0):
        yield from _laid(part, widgets) if isinstance(part, QLayout) else [part]
