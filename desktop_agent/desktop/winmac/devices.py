"""`Keys`, `Mouse` and `Ears`. Our input is known by what we sent; all other input is the user's."""

import contextlib
import string
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Chord, Window
from desktop_agent.desktop.keys import MODIFIERS, NAMED
from desktop_agent.desktop.protocols import Click, Devices, Input, IsAlive, Point
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.winmac.native import LEFT, RIGHT, WHEEL_DOWN, WHEEL_UP, Native, Place, Stroke, Touch

_KEY = 0
"""Counted beside the buttons, which are numbered from 1."""
_BUTTON = "left button"
_REAL_KEYS = {"\n": "enter", "\t": "tab", " ": " "}
"""These press buttons and move the focus, which a character cannot."""
_ECHO = 5
"""Seconds after which what we sent and did not hear is taken to have been kept from us."""


def devices(native: Native, tell: Callable[[object], None]) -> Devices:
    hands = _Hands(native, tell)
    return Devices(_Keys(native, hands), _Mouse(native, hands), _Ears(native, hands))


class _Hands:
    """What we have sent and not yet heard, and what we hold down."""

    def __init__(self, native: Native, tell: Callable[[object], None]) -> None:
        self._native, self._tell = native, tell
        self._lock = threading.Lock()
        self._unheard: Counter[int] = Counter()
        self._last = 0.0

    def will_press(self, what: int, times: int = 1) -> None:
        with self._lock:
            self._forget()
            self._unheard[what] += times
            self._last = time.monotonic()

    def is_ours(self, what: int) -> bool:
        with self._lock:
            self._forget()
            if is_ours := self._unheard[what] > 0:
                self._unheard[what] -= 1
            return is_ours

    @contextlib.contextmanager
    def holding(self, keys: Sequence[str]) -> Iterator[None]:
        """The client is told first, so that it can have them let go if this process is killed."""
        self._tell(tuple(keys))
        try:
            for key in keys:
                self._touch(key, True)
            yield
        finally:
            self.let_go(keys)
            self._tell(None)

    def let_go(self, keys: Sequence[str]) -> None:
        with contextlib.ExitStack() as stack:  # Last first, and each even if another fails.
            for key in keys:
                stack.callback(self._touch, key, False)

    def _touch(self, key: str, is_down: bool) -> None:
        if key == _BUTTON:
            self._native.touch_button(is_down)
        else:
            self._native.touch_key(key, is_down)

    def _forget(self) -> None:
        if time.monotonic() - self._last > _ECHO:
            self._unheard.clear()


@dataclass(frozen=True)
class _Keys:
    _native: Native
    _hands: _Hands

    def check(self) -> str:
        return self._native.check()

    def are_modifiers_down(self) -> bool:
        return bool(self._native.held())

    def plain(self) -> contextlib.AbstractContextManager[object]:
        return contextlib.nullcontext()

    def fits(self, text: str) -> bool:
        return True

    def send(self, window: Window, chords: Sequence[Chord], ready: Callable[[], None], deadline: Deadline) -> None:
        self._native.prepare_keys()
        # All are looked up before any is sent, so that a key which is lacking leaves nothing half done.
        strokes = [chord[0] if _is_text(chord) else self._keys(chord) for chord in chords]
        ready()
        for stroke in strokes:
            deadline.check()
            if isinstance(stroke, str):
                self._hands.will_press(_KEY, self._native.strokes_in(stroke))
                self._native.write(stroke)
            else:
                self._hands.will_press(_KEY, stroke[-1] not in MODIFIERS)
                with self._hands.holding(stroke):
                    pass

    def mend(self, changes: object) -> None:
        assert isinstance(changes, tuple)
        self._hands.let_go(changes)

    def _keys(self, chord: Chord) -> Chord:
        *held, key = self._native.spelled((*chord[:-1], _REAL_KEYS.get(chord[-1], chord[-1])))
        if not (place := self._native.place(key)):
            raise Failed(f"This keyboard has no key for {'+'.join(chord)}. Use the app's menu instead.", "unavailable")
        return (*held, *["shift"] * (place.is_shifted and "shift" not in held), key)


def _is_text(chord: Chord) -> bool:
    return len(chord) == len(chord[0]) == 1 and chord[0] not in _REAL_KEYS


@dataclass(frozen=True)
class _Mouse:
    _native: Native
    _hands: _Hands

    def position(self) -> Point:
        return self._native.position()

    def move(self, to: Point) -> None:
        self._native.move(to)
        # macOS moves it a moment later, and until then it would seem that the user had.
        until(lambda: self.position() == to, 0.5, Deadline(), every=0.002)

    def click(self, how: Click) -> None:
        button, times = RIGHT if how == "right" else LEFT, 2 if how == "double" else 1
        with self._hands.holding(["ctrl"]) if how == "ctrl" else contextlib.nullcontext():
            # A click takes its modifiers from the system, which must first know of them.
            if how == "ctrl" and not until(lambda: "ctrl" in self._native.held(), 2, Deadline(), every=0.002):
                raise Failed("The system did not take my key, so I did not click. Try `desktop-agent doctor`.")
            self._hands.will_press(button, times)
            self._native.click(button, times)

    def held(self) -> contextlib.AbstractContextManager[object]:
        self._hands.will_press(LEFT)
        return self._hands.holding([_BUTTON])

    def wheel(self, notches: int) -> None:
        # Either way counts as one, since the system may be set to reverse it.
        self._hands.will_press(WHEEL_DOWN, abs(notches))
        for _ in range(abs(notches)):
            self._native.turn_wheel(notches > 0)


@dataclass(frozen=True)
class _Ears:
    _native: Native
    _hands: _Hands

    def notice(self, on_press: Callable[[], None]) -> IsAlive:
        def struck(stroke: Stroke) -> bool:
            is_ours = stroke.is_injected and stroke.is_down and (stroke.is_modifier or self._hands.is_ours(_KEY))
            if stroke.is_down and not is_ours:
                on_press()
            return False

        def touched(touch: Touch) -> None:
            button = WHEEL_DOWN if touch.button == WHEEL_UP else touch.button
            if not touch.is_release and not (touch.is_injected and self._hands.is_ours(button)):
                on_press()

        keys, mouse = self._native.hear_keys(struck), self._native.hear_mouse(touched)
        return lambda: keys() and mouse()

    def listen(self, on_input: Callable[[Input], None]) -> None:
        def struck(stroke: Stroke) -> bool:
            if stroke.is_down and not stroke.is_modifier and (chord := self._chord(stroke)):
                on_input(Input(time.monotonic(), self._native.position(), chord=chord))
            return False

        self._native.hear_keys(struck)
        self._native.hear_mouse(
            lambda each: on_input(Input(time.monotonic(), each.point, each.button, each.is_release))
        )

    def _chord(self, stroke: Stroke) -> Chord:
        def among(keys: Sequence[str]) -> str | None:
            return next((key for key in keys if self._native.place(key) == Place(stroke.code)), None)

        held = tuple(each for each in MODIFIERS if each in stroke.held)
        if named := among(NAMED):
            return self._native.meant((*held, named))
        if stroke.held <= {"shift"}:
            return (text if len(text := stroke.text()) == 1 and text.isprintable() else "",)
        key = among(f"{string.ascii_lowercase}{string.digits}{string.punctuation} ")
        return self._native.meant((*held, key)) if key else ()
