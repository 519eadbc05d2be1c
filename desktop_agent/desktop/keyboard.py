"""Typing and pressing keys, a few at a time, each time only once the window is sure to get them."""

import contextlib
import unicodedata
from collections.abc import Iterator, Sequence

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, TakenOver
from desktop_agent.core.screen import Chord, Window
from desktop_agent.desktop.protocols import Keys
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.windowing import Windows

_CHUNK = 16


class Keyboard:
    def __init__(self, keys: Keys, windows: Windows) -> None:
        self._keys = keys
        self._windows = windows

    def type(self, window: Window, text: str, deadline: Deadline) -> None:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        if odd := [each for each in text if unicodedata.category(each) in ("Cc", "Cs") and each not in "\n\t"]:
            raise Failed(f"The text holds U+{ord(odd[0]):04X}, which cannot be typed. I typed none of it.", "invalid")
        typed = 0
        try:
            with self._plain(deadline):
                for chunk in self._chunks(text):
                    self._send(window, [(each,) for each in chunk], deadline)
                    typed += len(chunk)
        except TakenOver as taken:
            taken.untyped = text[typed:] if typed else None
            raise

    def press(self, window: Window, chord: Chord, deadline: Deadline, times: int = 1) -> None:
        with self._plain(deadline):
            for sent in range(0, times, _CHUNK):
                self._send(window, [chord] * min(_CHUNK, times - sent), deadline)

    @contextlib.contextmanager
    def _plain(self, deadline: Deadline) -> Iterator[None]:
        self._windows.turns.require_ours()
        if not until(lambda: not self._keys.are_modifiers_down(), 3, deadline):
            raise Failed("Shift, Ctrl or Alt is held down, which would garble my keys. Let go of it.", "keys held")
        with self._keys.plain():
            yield

    def _chunks(self, text: str) -> Iterator[str]:
        """Short runs that can be sent in one go. Enter and Tab end one, since they may move the focus."""
        chunk = ""
        for each in text:
            if chunk and (not self._keys.fits(chunk + each) or len(chunk) == _CHUNK or chunk[-1] in "\n\t"):
                yield chunk
                chunk = ""
            chunk += each
        if chunk:
            yield chunk

    def _send(self, window: Window, chords: Sequence[Chord], deadline: Deadline) -> None:
        try:
            self._keys.send(window, chords, lambda: self._windows.require_focus(window), deadline)
        except Failed:
            self._windows.turns.require_ours()  # The user may be the cause, and then the run only pauses.
            raise
        # An app looks a key up only when it gets to it, so the layout must stay as it is until then.
        self._windows.await_app(window, deadline)
