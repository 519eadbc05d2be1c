"""Ends a virtual desktop's processes, and removes its folder, once stdin closes.

It is a process of its own so that this also happens when the desktop's owner is killed. Apps detach from whoever
started them, so they are known by a variable that only that desktop's environment holds.
"""

import contextlib
import os
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path

import psutil

MARK = "DESKTOP_AGENT_PRIVATE_FOLDER"


def _members(folder: str, owner: int) -> set[psutil.Process]:
    found: set[psutil.Process] = set()
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error):
            if process.pid != owner and process.environ().get(MARK) == folder:
                found |= {process, *process.children(recursive=True)}
    return found


def _office_locks(members: set[psutil.Process]) -> set[Path]:
    """LibreOffice leaves one beside each open document when it is ended, and would then call the document in use."""
    files: set[Path] = set()
    for process in members:
        with contextlib.suppress(psutil.Error):
            if process.name() == "soffice.bin":
                files |= {Path(each.path) for each in process.open_files()}
    return {file.with_name(f".~lock.{file.name}#") for file in files}


def _alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def main(folder: str) -> None:
    owner = os.getppid()
    sys.stdin.buffer.read()
    members = _members(folder, owner)
    locks = _office_locks(members)
    # The X server goes last: a client that finds it gone tries to reach it by TCP.
    for spared in ("Xvfb", ""):
        for end in (psutil.Process.terminate, psutil.Process.kill):
            members |= _members(folder, owner)
            _end(members, end, spared)
    for lock in locks:
        with contextlib.suppress(OSError):
            # It names the profile of whoever holds it, and that may be the user.
            if Path(folder).name.encode() in lock.read_bytes():
                lock.unlink()
    shutil.rmtree(folder, ignore_errors=True)


def _end(members: set[psutil.Process], end: Callable[[psutil.Process], None], spared: str) -> None:
    told = []
    for process in members:
        with contextlib.suppress(psutil.Error):
            if process.name() != spared:
                end(process)
                told.append(process)
    ends = time.monotonic() + 3
    while any(map(_alive, told)) and time.monotonic() < ends:
        time.sleep(0.02)


if __name__ == "__main__":
    main(sys.argv[1])
