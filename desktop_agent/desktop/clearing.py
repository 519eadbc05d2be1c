"""Getting our own window out of a run's way. This happens in the window's process."""

import time
from collections.abc import Callable

from desktop_agent.core.deadline import Deadline
from desktop_agent.desktop.cueing import Hand, Turn
from desktop_agent.desktop.protocols import Display, Face, Point
from desktop_agent.desktop.waiting import until

_PATIENCE = 1.5
_REST = 0.35
"""For how long the hand that pressed Run must have been still. The apps that were covered repaint meanwhile."""
_LONGEST_STIR = 3


def clear_way(
    hand: Hand,
    turn: Turn,
    display: Display,
    face: Face,
    shown: Callable[[], list[int]],
    resting_at: Callable[[], Point | None],
) -> None:
    """`shown` gives the windows on show, topmost last. `resting_at` gives None while a key or a button is down."""
    before = shown()
    ours, had_focus = face.among(before), face.among([display.active()])
    hand.step_aside(turn)
    if not soon(lambda: not face.among(shown())):
        hand.vanish()
        soon(lambda: not face.among(shown()))
    if had_focus and (apps := [each for each in before if each not in ours]):
        display.request_focus(apps[-1])
        soon(lambda: display.active() == apps[-1])
    if ours or had_focus:
        _await_rest(resting_at)


def soon(probe: Callable[[], bool]) -> bool:
    return bool(until(probe, _PATIENCE, Deadline(), every=0.01))


def _await_rest(resting_at: Callable[[], Point | None]) -> None:
    """Or the tail of the user's own click or key would be taken for their taking over."""
    last: Point | None = None
    since = time.monotonic()

    def is_still() -> bool:
        nonlocal last, since
        if (now := resting_at()) is None or now != last:
            last, since = now, time.monotonic()
        return time.monotonic() - since >= _REST

    until(is_still, _LONGEST_STIR, Deadline(), every=0.02)
