"""A run's hold on a display, kept by a sentinel process that lives exactly as long as the run.

The worker may be stuck in a frozen app, or dead, and the model may have every core. The sentinel does nothing else.
"""

import contextlib
import queue
import re
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, Stopped
from desktop_agent.core.processes import detached
from desktop_agent.core.screen import Hotkeys, Presence

_PATIENCE = 20
_REPLY = re.compile(r"yes|no|corner|presence \S+ [01]")


def start_child(module: str, env: Mapping[str, str], *args: str) -> "subprocess.Popen[str]":
    """A process that speaks in lines and ends when its stdin closes. Ctrl+C does not reach it."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", f"desktop_agent.desktop.{module}", *args],
        env=env,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        encoding="utf-8",
        bufsize=1,
        **detached(),
    )


def end_child(process: "subprocess.Popen[str]", listener: threading.Thread) -> None:
    process.kill()
    listener.join()
    with contextlib.suppress(OSError), process:
        pass
    process.wait()


class Sentinel:
    def __init__(
        self,
        env: Mapping[str, str],
        hotkeys: Hotkeys,
        stop: Callable[[], None],
        carry_on: Callable[[], None],
        run_id: str,
    ) -> None:
        self._process = start_child("sentinel", env, run_id, "+".join(hotkeys.stop), "+".join(hotkeys.carry_on))
        self.loss = ""
        self._stop = stop
        self._signals = {"stop": stop, "carry on": carry_on}
        self._replies: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._unanswered = 0
        self._has_mouse = False
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def take_mouse(self, deadline: Deadline) -> bool:
        if (reply := self._ask("mouse", deadline)) == "corner":
            raise Stopped("The pointer is in a corner of the screen, which stops me. Move it away, and ask again.")
        self._has_mouse = reply == "yes"
        return self._has_mouse

    def make_way(self, deadline: Deadline) -> None:
        with contextlib.suppress(Failed):  # A look at the screen does not need the stop key.
            self._ask("way", deadline)

    def presence(self, deadline: Deadline) -> Presence:
        """As far as the display itself can tell."""
        _, idle, is_locked = self._ask("presence", deadline).split()
        return Presence(float(idle), is_locked == "1")

    @contextlib.contextmanager
    def asking(self) -> Iterator[None]:
        # On a display that it cannot reach, no run can send input either.
        with contextlib.suppress(Failed):
            self._ask("asking", Deadline())
        try:
            yield
        finally:
            with contextlib.suppress(Failed):
                self._ask("answered", Deadline())

    def close(self) -> None:
        self._has_mouse = False
        end_child(self._process, self._listener)

    def _ask(self, order: str, deadline: Deadline) -> str:
        assert self._process.stdin
        with contextlib.suppress(OSError):
            self._process.stdin.write(f"{order}\n")
        self._unanswered += 1
        for _ in range(_PATIENCE * 50):
            deadline.check()
            with contextlib.suppress(queue.Empty):
                if _REPLY.fullmatch(reply := self._replies.get(timeout=0.02)):
                    self._unanswered -= 1
                    if self._unanswered:  # It is to an order whose caller ran out of time.
                        continue
                    return reply
                self._replies.put(reply)
                raise Failed(reply, "unavailable")
        raise Failed("The display does not answer, so the stop key would not work.", "unavailable")

    def _listen(self) -> None:
        assert self._process.stdout
        trouble = "The process that listens for the stop key has ended. Try `desktop-agent doctor`."
        for line in map(str.strip, self._process.stdout):
            if line in self._signals:
                self._signals[line]()
            elif _REPLY.fullmatch(line):
                self._replies.put(line)
            else:
                trouble = line
        self._replies.put(trouble)
        if self._has_mouse:  # No input is sent without a way to stop it.
            self.loss = trouble
            self._stop()
