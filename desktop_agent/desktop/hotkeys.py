"""Global hotkeys, held by a small process of their own. The app in front does not see them."""

import contextlib
import json
import logging
import queue
import sys
import threading
from collections.abc import Callable, Collection, Mapping

from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Chord
from desktop_agent.desktop.custody import end_child, start_child
from desktop_agent.desktop.protocols import Pressed
from desktop_agent.desktop.system import system
from desktop_agent.desktop.wayland.session import NO_HOTKEYS, is_wayland

_PATIENCE = 10


class _Child:
    def __init__(self, env: Mapping[str, str], on_press: Callable[[Pressed], None]) -> None:
        self._process = start_child("grabber", env)
        self._replies: queue.SimpleQueue[dict[Chord, str] | str] = queue.SimpleQueue()
        # A thread for the callback alone, so that it may be slow, or call `hold` or `close`.
        self._presses: queue.SimpleQueue[Pressed | None] = queue.SimpleQueue()
        threading.Thread(target=self._tell, args=(on_press,), daemon=True).start()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def hold(self, chords: Collection[Chord]) -> dict[Chord, str]:
        assert self._process.stdin
        with contextlib.suppress(OSError):
            self._process.stdin.write(f"{json.dumps(list(chords))}\n")
        try:
            reply = self._replies.get(timeout=_PATIENCE)
        except queue.Empty:
            reply = "The display does not answer."
        if isinstance(reply, str):
            raise Failed(reply, "unavailable")
        return reply

    def close(self) -> None:
        end_child(self._process, self._listener)

    def _listen(self) -> None:
        assert self._process.stdout
        trouble = "The process that holds the hotkeys has ended. Try `desktop-agent doctor`."
        for line in self._process.stdout:
            try:
                news = json.loads(line)
            except ValueError:
                trouble = line.strip()
                continue
            if "pressed" in news:
                chord, window, title = news["pressed"]
                self._presses.put(Pressed(tuple(chord), window, title))
            else:
                self._replies.put({tuple(chord): why for chord, why in news["refused"]})
        self._replies.put(trouble)
        self._presses.put(None)

    def _tell(self, on_press: Callable[[Pressed], None]) -> None:
        while pressed := self._presses.get():
            try:
                on_press(pressed)
            except Exception:
                logging.getLogger(__name__).exception("The hotkey %s failed.", "+".join(pressed.chord))


class Grabber:
    """`on_press` is called on a thread of the grabber's, once the keys are up. Our own keys never call it."""

    def __init__(self, env: Mapping[str, str], on_press: Callable[[Pressed], None]) -> None:
        self._env, self._on_press = dict(env), on_press
        self._child: _Child | None = None
        self._lock = threading.RLock()

    def hold(self, chords: Collection[Chord]) -> dict[Chord, str]:
        """Holds exactly these from now on. Returns those that it could not take, with why; the next call retries."""
        with self._lock:
            if chords and self._child:
                with contextlib.suppress(Failed):
                    return self._child.hold(chords)
            self.close()
            if not chords:
                return {}
            if lack := _lacking(self._env):
                return dict.fromkeys(chords, lack)
            try:
                self._child = _Child(self._env, self._on_press)
                return self._child.hold(chords)
            except (Failed, OSError) as error:
                self.close()
                return dict.fromkeys(chords, str(error))

    def close(self) -> None:
        with self._lock:
            child, self._child = self._child, None
            if child:
                child.close()


def _lacking(env: Mapping[str, str]) -> str:
    if not sys.platform.startswith("linux"):
        return system().lacking(env)
    if is_wayland(env):
        return f"{NO_HOTKEYS}."
    return "" if env.get("DISPLAY") else "There is no display: DISPLAY is not set."
