"""The process that holds one display. It answers `DesktopClient`, one call at a time, on stdin and stdout."""

import contextlib
import functools
import os
import pickle
import queue
import threading
import time
from typing import IO, Any

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError
from desktop_agent.core.processes import take_over
from desktop_agent.desktop.child import GONE
from desktop_agent.desktop.system import system
from desktop_agent.desktop.wayland.session import is_wayland


def _listen(source: IO[bytes], calls: queue.SimpleQueue[Any], stop: threading.Event) -> None:
    """Stdin closes when the client gives up on a call, or dies. A call that is not stuck tidies up first."""
    try:
        while True:
            calls.put(pickle.load(source))
    finally:
        stop.set()
        calls.put(None)
        time.sleep(2)
        os._exit(0)


def _say(answers: IO[bytes], kind: str, value: object) -> None:
    answers.write(pickle.dumps((kind, value)))
    answers.flush()


def _desktop(answers: IO[bytes]) -> Any:
    if is_wayland(os.environ):
        from desktop_agent.desktop.wayland.backend import WaylandDesktop

        return WaylandDesktop()
    from desktop_agent.desktop.backend import Backend

    return Backend(functools.partial(_say, answers, "keyboard"))


def _serve(source: IO[bytes], answers: IO[bytes]) -> None:
    system().prepare()
    calls, stop = queue.SimpleQueue[Any](), threading.Event()
    threading.Thread(target=_listen, args=(source, calls, stop), daemon=True).start()
    desktop = functools.cache(lambda: _desktop(answers))
    while (call := calls.get()) is not None and not stop.is_set():
        if not call:  # From `DesktopClient.warm`, which takes no answer.
            with contextlib.suppress(AgentError):
                desktop().warm()
            continue
        method, args, seconds, turn = call
        try:
            desktop().begin_turn(turn)
            _say(answers, "value", getattr(desktop(), method)(*args, Deadline(stop).within(seconds)))
        except AgentError as error:
            _say(answers, "error", error)


def main() -> None:
    source, answers = os.fdopen(take_over(0), "rb"), os.fdopen(take_over(1), "wb")
    try:
        _serve(source, answers)
    except Exception as error:  # noqa: BLE001 - the worker ends here, and the client says why
        said = f"Working the desktop failed ({type(error).__name__}: {error}). Try `desktop-agent doctor`."
        with contextlib.suppress(ImportError):  # That may be the very trouble.
            said = GONE if system().is_loss(error) else said
        _say(answers, "crash", said)
    finally:
        # Native threads, onnxruntime's among them, can hold up an ordinary exit.
        os._exit(0)


if __name__ == "__main__":
    main()
