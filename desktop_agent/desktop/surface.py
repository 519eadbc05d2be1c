"""One window as hands meet it: what a platform must offer, and waiting for the window to show what an input did."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Protocol

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Box, Chord, Element, View
from desktop_agent.desktop.protocols import Click, Point
from desktop_agent.desktop.waiting import until

_QUIET = 0.12
"""A picture that stays the same for this long is not in the middle of an animation."""
_LONGEST_MOTION = 2.0
_TREE_LAG = 0.6
"""How long a tree may take to catch up with the pixels. Chromium reports new positions twice a second."""
_FIRST_LAG = 0.4
"""How long Chromium may keep back the changes of a page that has just loaded."""


@dataclass(frozen=True, eq=False)
class Snapshot:
    """Equal for as long as the window and its pixels are."""

    window: object
    areas: tuple[tuple[Box, Any], ...]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Snapshot) and self.is_like(other, ())

    def is_like_at(self, other: "Snapshot", box: Box) -> bool:
        (area, mine), (theirs_area, theirs) = self.areas[0], other.areas[0]
        if area != theirs_area or not (part := box.clip(area)):
            return False
        there = slice(part.y - area.y, part.bottom - area.y), slice(part.x - area.x, part.right - area.x)
        return bool((mine[there] == theirs[there]).all())

    def is_like(self, other: "Snapshot", but_for: Sequence[Box]) -> bool:
        if (self.window, [box for box, _ in self.areas]) != (other.window, [box for box, _ in other.areas]):
            return False
        for (area, mine), (_, theirs) in zip(self.areas, other.areas, strict=True):
            differs = mine != theirs
            for part in filter(None, (box.clip(area) for box in but_for)):
                differs[part.y - area.y : part.bottom - area.y, part.x - area.x : part.right - area.x] = False
            if differs.any():
                return False
        return True


class _Shift(NamedTuple):
    """The last change of layout, with the window as it was before."""

    at: float
    view: View
    picture: Snapshot


class Surface(Protocol):
    """The window, or the dialog that takes its input. Input is refused if something else would get it."""

    deadline: Deadline
    reads_menus: bool
    """Whether a look includes the items of closed menus, which takes seconds in a big app."""

    def look(self) -> View: ...

    def picture(self) -> Snapshot: ...

    def value_of(self, field: Element) -> str | None:
        """What a field of the last look holds now, if the tree tells."""

    def words(self, box: Box) -> list[Element]:
        """Each word in the box, by its pixels."""

    def tooltip(self) -> str: ...

    def by_pixels(self) -> View: ...

    def crop(self, box: Box) -> str:
        """A picture for a saved target."""

    def locate(self, picture: str, least: float) -> list[Box]: ...

    def outline(self, box: Box) -> None:
        """Shows the user where the next input goes. It waits for nothing, and changes no picture."""

    def point(self, at: Point) -> None: ...

    def click(self, at: Point, how: Click = "click") -> None: ...

    def drag(self, start: Point, end: Point) -> None: ...

    def wheel(self, at: Point, notches: int) -> None:
        """Down, for a positive number."""

    def menu(self, items: Sequence[str]) -> None: ...

    def press(self, chord: Chord, times: int = 1) -> None: ...

    def type(self, text: str) -> None: ...


class Watch:
    """Keeps the last view for as long as the pixels stay the same."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self._picture: Snapshot | None = None
        self._filled: list[Box] = []
        """The fields whose values the view has been told since its look. Their pixels no longer outdate it."""
        self._view: View | None = None
        self._stirred = self._sent = 0.0
        self._began = time.monotonic()
        self._at_send: Snapshot | None = None
        self._shift: _Shift | None = None
        self._has_caught_up = False

    @property
    def elements(self) -> tuple[Element, ...]:
        return self.view().elements

    @property
    def latest(self) -> View:
        """The last view, with no check that it still holds."""
        return self._view or self.afresh()

    def view(self) -> View:
        is_current = self._view and self._picture and self.surface.picture().is_like(self._picture, self._filled)
        return self._view if self._view and is_current else self.afresh()

    def fills(self, send: Callable[[], None], field: Element, value: str) -> bool:
        """Like `shows`, but it reads back that one field, and not the whole window."""
        self.send(send)
        if not self._view or not until(
            lambda: self.surface.value_of(field) == value, 0.5, self.surface.deadline, 0.005
        ):
            return False
        if not self._has_caught_up:
            # A tree tells of changes in order, so only now is it sure to have told of all that came before the run.
            self._has_caught_up = True
            if not (now := again(field, self.afresh())) or now.name != field.name:
                raise Failed(f'"{field.name}" was renamed as I filled it. Look at what it holds now.', "surprise")
            return True
        filled = replace(field, value=value, state=field.state | {"focused"})
        left = [each for each in self._view.elements if "focused" in each.state and each.role == "field"]
        others = (
            filled if each == field else replace(each, state=each.state - {"focused"}) for each in self._view.elements
        )
        self._view = replace(self._view, elements=tuple(others))
        self._filled += [_ringed(each.box) for each in (field, *left)]
        return True

    def afresh(self) -> View:
        picture, self._picture, self._filled = self._picture, self.surface.picture(), []
        earlier, self._view = self._view, self.surface.look()
        if earlier and picture and _layout(earlier) != _layout(self._view):
            self._shift = _Shift(time.monotonic(), earlier, self._at_send or picture)
        return self._view

    def may_lag(self, element: Element) -> bool:
        """Whether a browser's tree may be behind its pixels here. It tells of new things at once, and of moves late."""
        if self.latest.window.app.kind != "browser" or element.source != "tree":
            return False
        if time.monotonic() < self._began + _FIRST_LAG:
            return True
        if not (self._shift and self._picture) or time.monotonic() > self._shift.at + _TREE_LAG:
            return False
        was_there = any((each.name, each.box) == (element.name, element.box) for each in self._shift.view.elements)
        return was_there and not self._picture.is_like_at(self._shift.picture, element.box)

    def steady(self) -> View:
        """A view whose boxes have stopped moving. Unlike `rest`, it waits only if they have just moved."""
        known, view = self._view, self.view()
        if view is known:
            return view

        def is_still() -> bool:
            nonlocal view
            earlier, view = view, self.view()
            return [each.box for each in earlier.elements] == [each.box for each in view.elements]

        until(is_still, _LONGEST_MOTION, self.surface.deadline)
        return view

    def rest(self, quiet: float = _QUIET) -> None:
        """Waits until nothing has moved for `quiet` seconds. A video or a spinner is given up on."""
        last = self._picture

        def is_still() -> bool:
            nonlocal last
            if (now := self.surface.picture()) != last:
                last, self._stirred = now, time.monotonic()
            return time.monotonic() - self._stirred >= quiet

        until(is_still, _LONGEST_MOTION, self.surface.deadline)

    def after(self, send: Callable[[], None]) -> bool:
        """Sends an input, waits for what comes of it, and tells whether anything did."""
        before, picture = self.view(), self.surface.picture()
        self.send(send)
        until(lambda: self.surface.picture() != picture, _TREE_LAG, self.surface.deadline)
        self.rest()
        moved = self.surface.picture() != picture
        lag = _TREE_LAG if moved and any(each.source == "tree" for each in before.elements) else 0
        return bool(until(lambda: self.afresh().elements != before.elements, lag, self.surface.deadline)) or moved

    def shows(self, send: Callable[[], None], wanted: Callable[[View], object], seconds: float = 1.5) -> bool:
        """Sends an input, and waits until the window shows what it should."""
        self.send(send)
        return bool(until(lambda: wanted(self.afresh()), seconds, self.surface.deadline))

    def send(self, send: Callable[[], None]) -> None:
        self._sent, self._at_send = time.monotonic(), self._picture
        send()
        self._stirred = time.monotonic()

    def pause(self, seconds: float) -> None:
        """Counted from the last input, however long it took to see what came of that."""
        self.surface.deadline.sleep(max(0.0, self._sent + seconds - time.monotonic()))


def _ringed(box: Box) -> Box:
    """With the ring that shows the focus."""
    return Box(box.x - 4, box.y - 4, box.width + 8, box.height + 8)


def _layout(view: View) -> object:
    return view.window.box, [(each.role, each.box.y, each.box.height) for each in view.elements]


def again(element: Element, view: View) -> Element | None:
    """The same element in a later view, whatever its name and value have become."""
    tree = element.source == "tree"
    alike = [each for each in view.elements if not each.path and (each.role == element.role or not tree)]
    same = (each for each in alike if tree and (each.group, each.name) == (element.group, element.name))
    there = (each for each in alike if each.box.holds(*element.box.centre))
    return next(same, None) or min(there, key=lambda each: each.box.width * each.box.height, default=None)
