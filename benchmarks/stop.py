"""How soon input ends, and the run, after each way of stopping. Usage: python -m benchmarks.stop [--trials N]"""

import argparse
import os
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from Xlib import X

from benchmarks.desk import Desk, desk
from desktop_agent.core import events
from desktop_agent.core.deadline import Deadline
from desktop_agent.desktop.x11.connection import connect
from desktop_agent.desktop.x11.listening import Press, listen

_CHORD = (37, 64, 53)
"""Ctrl, Alt and X on the private desktop. The text has no x, so every other key is the agent's."""
_TYPING = "read the clipboard and type it into mousepad"
_THINKING = "why is the sky blue? explain it at length"


class Trials:
    def __init__(self, at: Desk) -> None:
        os.environ.update({name: at.env[name] for name in ("DISPLAY", "XAUTHORITY")})
        self._at = at
        self._server = connect()
        self._random = Random(0)
        self._last_key = 0.0
        self._has_begun = threading.Event()
        listen(self._hear)

    def key(self) -> None:
        for kind, codes in ((X.KeyPress, _CHORD), (X.KeyRelease, _CHORD[::-1])):
            for code in codes:
                self._server.xtest_fake_input(kind, code)
        self._server.sync()

    def corner(self, x: int = 0, y: int = 0) -> None:
        self._server.xtest_fake_input(X.MotionNotify, x=x, y=y)
        self._server.sync()

    def command(self) -> None:
        env = self._at.env | {"DESKTOP_AGENT_HOME": str(self._at.agent.data)}
        subprocess.run([Path(sys.executable).with_name("desktop-agent"), "stop"], env=env, capture_output=True)

    def measure(self, request: str, stop: Callable[[], None]) -> tuple[float, float]:
        """Seconds from the start of `stop` to the agent's last key, and to the end of the run."""

        def on_event(event: events.Event) -> None:
            if isinstance(event, events.Said):
                self._has_begun.set()

        def run() -> tuple[str, float]:
            return self._at.agent.submit(events.Request(request, self._at.home, yes=True), on_event).status, time.time()

        self.corner(800, 500)
        self._has_begun.clear()
        with ThreadPoolExecutor() as pool:
            running = pool.submit(run)
            self._has_begun.wait(60)
            time.sleep(self._random.uniform(0.1, 0.5))
            began = time.time()
            stop()
            status, ended = running.result()
        if status != "stopped" or any(self._server.query_keymap()):
            raise RuntimeError(f"The run ended {status}, or left a key down.")
        return max(0.0, self._last_key - began), ended - began

    def _hear(self, press: Press) -> None:
        if press.code not in _CHORD:
            self._last_key = time.time()
            self._has_begun.set()


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.stop", description=__doc__)
    parser.add_argument("--trials", type=int, default=10)
    count = parser.parse_args().trials
    with desk() as at, subprocess.Popen(["mousepad"], env=at.env, stderr=subprocess.DEVNULL) as editor:
        try:
            at.agent.desktop.set_clipboard("Some More Words\n" * 20_000, Deadline())
            at.await_window("Mousepad")
            trials = Trials(at)
            print("Milliseconds, as median and worst: to the last key; to the end of the run")
            ways = [(_TYPING, each) for each in (trials.key, trials.corner, trials.command)]
            for request, stop in [*ways, (_THINKING, trials.key), (_THINKING, trials.command)]:
                found = zip(*(trials.measure(request, stop) for _ in range(count)), strict=True)
                figures = "; ".join(f"{statistics.median(each) * 1000:.0f}, {max(each) * 1000:.0f}" for each in found)
                print(f"{'typing' if request == _TYPING else 'inference':10}{stop.__name__:9}{figures}", flush=True)
        finally:
            editor.kill()


if __name__ == "__main__":
    main()
