"""Being a child process that serves one display, and ends when its stdin closes."""

import os
import queue
import sys
import threading
from collections.abc import Callable
from itertools import chain

from desktop_agent.core.errors import Failed
from desktop_agent.core.processes import take_over
from desktop_agent.desktop.protocols import Display
from desktop_agent.desktop.system import system

GONE = "The display has gone. Log in again, then check what the app has kept."
Orders = queue.SimpleQueue[str]
"""Lines from the parent. An empty one comes last."""


def say(line: str) -> None:
    os.write(1, f"{line}\n".encode())


def orders(wake: Callable[[], None] = lambda: None) -> Orders:
    given, source = Orders(), take_over(0)

    def read() -> None:
        with os.fdopen(source, encoding="utf-8") as lines:
            for line in chain(lines, [""]):
                given.put(line.strip())
                wake()

    threading.Thread(target=read, daemon=True).start()
    return given


def serve(work: Callable[[Display], None]) -> None:
    """The whole life of a process that `custody.start_child` started. Its last line may say what went wrong."""
    sys.stdout = sys.stderr  # Xlib prints its warnings.
    try:
        system().prepare()
        work(system().display())
    except Failed as failure:
        say(str(failure))
    except Exception as trouble:  # noqa: BLE001 - the process ends here
        if system().is_loss(trouble):
            say(GONE)
    finally:
        os._exit(0)
