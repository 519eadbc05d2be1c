"""How a child process is started and ended on each system."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from typing import Any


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
