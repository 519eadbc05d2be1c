"""How a child process is started and ended on each system."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any, BinaryIO


def detached() -> dict[str, Any]:
    """Options for `Popen` and `run`. The child opens no console, and neither Ctrl+C nor a closed terminal reaches it.

    So the parent alone decides what to stop.
    """
    if sys.platform == "win32":
        # Not DETACHED_PROCESS: with no console at all, each console program that the child starts would open its own.
        return {"creationflags": subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP}
    return {"start_new_session": True}


def end_tree(pid: int) -> None:
    """Kills a child that was started `detached` and has not been waited for, and all that it has started."""
    if sys.platform == "win32":
        import psutil

        with suppress(psutil.Error):
            for process in [root := psutil.Process(pid), *root.children(recursive=True)]:
                with suppress(psutil.Error):
                    process.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS says the second of a group that has only zombies.
            os.killpg(pid, signal.SIGKILL)


def memory_of(pid: int) -> int:
    """In bytes; 0 once it has ended. With its children, since on Windows a virtual environment's Python is one."""
    import psutil

    with suppress(psutil.Error):
        process = psutil.Process(pid)
        family = [process, *(process.children(recursive=True) if sys.platform == "win32" else ())]
        return sum(int(each.memory_info().rss) for each in family)
    return 0


def take_over(standard: int) -> int:
    """Moves stdin or stdout to a descriptor that no library prints to, and no app inherits.

    On Windows, a library such as NumPy would also hang as it loads while another thread waits on stdin.
    """
    own, nothing = os.dup(standard), os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, standard)
    os.close(nothing)
    if sys.platform == "win32" and standard == 0:
        from desktop_agent.core import win32

        win32.adopt_stdin()
    return own


def take_stdin() -> BinaryIO:
    """For a child in which a thread waits for its parent. Call it before that thread starts."""
    return os.fdopen(take_over(0), "rb")


def ending_signals() -> list[signal.Signals]:
    """Those on which a resident process should tidy up and end. It leaves alone what `nohup` has had it ignore."""
    others = (getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name))
    return [signal.SIGINT, *(each for each in others if signal.getsignal(each) != signal.SIG_IGN)]


def interrupt() -> None:
    """As Ctrl+C would, from any thread. On Windows, `os.kill` would end the process outright."""
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGINT)
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)


def give_way() -> None:
    """Lets the user's own work go first."""
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(5)
