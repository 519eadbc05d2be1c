"""What a window's process tells about it."""

import contextlib
import re
from collections.abc import Sequence
from pathlib import Path

import psutil

_AGENTS = ("desktop-agent", "desktop_agent", "desktop-agent.py")
"""The command, the module, and the script by which Windows starts us at login."""


def program(pid: int) -> str:
    with contextlib.suppress(psutil.Error):
        return re.sub(r"(?i)\.exe$", "", psutil.Process(pid).name()) if pid else ""
    return ""


def is_agent(pid: int, is_terminal: bool) -> bool:
    """Whether it is a Desktop Agent, this one or another, or a terminal in which one runs."""
    with contextlib.suppress(psutil.Error):
        family = [psutil.Process(pid), *(psutil.Process(pid).children(recursive=True) if is_terminal else ())]
        return any(map(_runs_agent, family))
    return False


def _runs_agent(process: psutil.Process) -> bool:
    words: Sequence[str] = ()
    with contextlib.suppress(psutil.Error):
        words = process.cmdline()
    if words and Path(words[0]).name.lower().startswith("python"):
        words = [each for each in words[1:] if not each.startswith("-")]
    return any(Path(each).name.lower().removesuffix(".exe") in _AGENTS for each in words[:1])
