"""`Lookout` and `Grabs`: hearing chords, and keeping them from the app in front."""

import queue
import time
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Chord
from desktop_agent.desktop.protocols import Display, IsAlive, Point, Pressed
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.winmac.native import Native, Stroke

_REPEAT = 2
"""A key that is down repeats within this many seconds. So one whose release went to a lock screen does not stick."""
_LONGEST_HOLD = 10
_Key = tuple[int, frozenset[str]]


class _Listener:
    """A swallowed key never reaches the system's own account of what is down, so this keeps one."""

    def __init__(self, native: Native, takes: Callable[[Stroke], bool]) -> None:
        self._native, self._takes = native, takes
        self._down: dict[int, tuple[float, bool]] = {}
        """When each was last heard, and whether it is being swallowed."""
        self._known_at: dict[int, float] = {}
        self.is_alive = native.hear_keys(self._hear)

    def are_keys_down(self) -> bool:
        recent = (time.monotonic() - at < _REPEAT for at, _ in self._down.copy().values())
        return any(recent) or bool(self._native.held())

    def catch_missed(self, codes: Iterable[int]) -> None:
        """Windows takes away a hook that has answered late, and tells nobody. The key then shows as down, unheard."""
        for code in codes:
            is_missed = self._native.is_key_down(code) and time.monotonic() - self._known_at.get(code, 0) > _REPEAT
            if is_missed and self._takes(Stroke(code, True, self._native.held())):
                self._known_at[code] = now = time.monotonic()
                self._down[code] = now, False

    def _hear(self, stroke: Stroke) -> bool:
        now = time.monotonic()
        if stroke.is_modifier:
            return False
        self._known_at[stroke.code] = now
        at, was_taken = self._down.pop(stroke.code, (0.0, False))
        if not stroke.is_down:
            return was_taken
        is_taken = (was_taken and now - at < _REPEAT) or self._takes(stroke)
        self._down[stroke.code] = now, is_taken
        return is_taken


def _key(native: Native, chord: Chord) -> _Key | None:
    place = native.place(chord[-1])
    return (place.code, frozenset((*chord[:-1], *["shift"] * place.is_shifted))) if place else None


class HookLookout:
    def __init__(self, native: Native) -> None:
        self._native = native
        self._listener: _Listener | None = None
        self._codes: list[int] = []

    def watch(self, chords: Sequence[Chord], on_chord: Callable[[Chord], None]) -> IsAlive:
        keys: dict[Chord, _Key] = {}
        for chord in chords:
            if not (key := _key(self._native, chord)):
                raise Failed(
                    f"This keyboard has no key for {'+'.join(chord)}. Choose another under [keys] in config.toml."
                )
            keys[chord] = key

        def takes(stroke: Stroke) -> bool:
            # From any source, and by either name: whoever reads "ctrl" on a Mac may press Control or Command.
            ways = (stroke.held, self._native.as_labelled(stroke.held))
            for chord, (code, held) in keys.items():
                if code == stroke.code and any(held <= each for each in ways):
                    on_chord(chord)
                    return True
            return False

        self._listener, self._codes = _Listener(self._native, takes), [code for code, _ in keys.values()]
        return self._listener.is_alive

    def are_keys_down(self) -> bool:
        if not self._listener:
            return False
        self._listener.catch_missed(self._codes)
        return self._listener.are_keys_down()

    def pointer(self) -> Point:
        return self._native.position()

    def idle(self) -> float:
        return 0.0 if self.are_keys_down() or self._native.is_button_down() else self._native.idle()

    def is_shut_out(self) -> bool:
        return False


class HookGrabs:
    def __init__(self, native: Native, display: Display, is_run_on: Callable[[], bool]) -> None:
        """While a run has the mouse, a key that a program sent is taken to be that run's, and goes to the app."""
        self._native, self._display, self._is_run_on = native, display, is_run_on
        self._chords: dict[_Key, Chord] = {}
        self._heard: queue.SimpleQueue[Chord | None] = queue.SimpleQueue()
        self._listener = _Listener(native, self._takes)

    def hold(self, chords: Collection[Chord]) -> list[tuple[Chord, str]]:
        held: dict[_Key, Chord] = {}
        refused = []
        for chord in chords:
            if not (key := _key(self._native, chord)):
                refused.append((chord, f"This keyboard has no key for {'+'.join(chord)}."))
            elif (twin := held.setdefault(key, chord)) != chord:
                refused.append((chord, f"On this keyboard {'+'.join(chord)} is the same as {'+'.join(twin)}."))
        self._chords = held
        return refused

    def wait(self) -> list[Pressed]:
        if not self._listener.is_alive():
            raise Failed("The system no longer tells me of keys. Try `desktop-agent doctor`.", "unavailable")
        with suppress(queue.Empty):
            if chord := self._heard.get(timeout=5):
                id = self._display.active()
                facts = self._display.facts(id) if id else None
                if until(lambda: not self._listener.are_keys_down(), _LONGEST_HOLD, Deadline(), every=0.004):
                    return [Pressed(chord, id, facts.title) if facts else Pressed(chord, 0, "")]
        return []

    def wake(self) -> None:
        self._heard.put(None)

    def _takes(self, stroke: Stroke) -> bool:
        chord = self._chords.get((stroke.code, stroke.held))
        if not chord or (stroke.is_injected and self._is_run_on()):
            return False
        self._heard.put(chord)
        return True
