"""The process that holds one display. It answers `DesktopClient`, one call at a time."""

import contextlib
import functools
import os
import sys
import threading
import time
from multiprocessing.connection import Connection, wait
from typing import Any

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError
from desktop_agent.desktop.wayland.session import is_wayland


def _end_with_parent(stop: threading.Event) -> None:
    """Stdin closes when the client gives up on a call, or dies. A call that is not stuck tidies up first."""
    os.read(0, 1)
    stop.set()
    time.sleep(2)
    os._exit(0)


def _serve(pipe: Connection, stop: threading.Event) -> None:
    @functools.cache
    def desktop() -> Any:
        if is_wayland(os.environ):
            from desktop_agent.desktop.wayland.backend import WaylandDesktop

            return WaylandDesktop()
        from desktop_agent.desktop.x11.backend import X11Desktop

        return X11Desktop(lambda changes: pipe.send(("keyboard", changes)))

    # Stdin has something to say only when it closes.
    while 0 not in wait([pipe, 0]):
        if (call := pipe.recv()) is None:  # From `DesktopClient.warm`, which takes no answer.
            with contextlib.suppress(AgentError):
                desktop().warm()
            continue
        method, args, seconds, turn = call
        try:
            desktop().begin_turn(turn)
            pipe.send(("value", getattr(desktop(), method)(*args, Deadline(stop).within(seconds))))
        except AgentError as error:
            pipe.send(("error", error))


def main() -> None:
    pipe, stop = Connection(int(sys.argv[1])), threading.Event()
    threading.Thread(target=_end_with_parent, args=(stop,), daemon=True).start()
    try:
        _serve(pipe, stop)
    except Exception as error:  # noqa: BLE001 - the worker ends here, and the client says why
        said = f"Working the desktop failed ({type(error).__name__}: {error}). Try `desktop-agent doctor`."
        with contextlib.suppress(ImportError):  # That may be the very trouble.
            from desktop_agent.desktop.x11.connection import GONE, is_loss

            said = GONE if is_loss(error) else said
        pipe.send(("crash", said))
    finally:
        # Native threads, onnxruntime's among them, can hold up an ordinary exit.
        os._exit(0)


if __name__ == "__main__":
    main()
