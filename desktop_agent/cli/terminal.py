"""Reading what the person at the terminal types."""

import getpass
import os
import select
import sys
import time

_KEY_SECONDS = 0.02
_typed: list[str] = []
"""On Windows, the line so far."""


def is_attended() -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    if sys.platform == "win32":
        from desktop_agent.core import win32

        return win32.is_console(sys.stdin.fileno())
    return True


def is_in_front() -> bool:
    """A job in the background that touched its terminal would be frozen, with the mouse still in its hands."""
    if sys.platform == "win32":
        return is_attended()
    try:
        return is_attended() and os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    except OSError:  # It is not the terminal that controls this process.
        return True


def line(seconds: float | None = None) -> str | None:
    """In lower case. None if there is none in time."""
    if sys.platform == "win32":  # There, `select` takes only sockets, and nothing of ours could interrupt a read.
        import msvcrt

        began = time.monotonic()
        while True:
            while msvcrt.kbhit():
                if (whole := _take(msvcrt.getwch())) is not None:
                    return whole
            if seconds is not None and time.monotonic() - began >= seconds:
                return None
            time.sleep(_KEY_SECONDS)
    if seconds is None or select.select([sys.stdin], [], [], seconds)[0]:
        return sys.stdin.readline().strip().casefold()
    return None


def secret(prompt: str, longest: int) -> str:
    """Typed unseen, or piped in. A little more than `longest` is read, so that one too long is refused and not cut."""
    given = getpass.getpass(prompt) if is_attended() else sys.stdin.read(longest + 10)
    return given.removeprefix("\ufeff").rstrip("\r\n")


def _take(key: str) -> str | None:
    """Gives the line once it is whole. An arrow or a function key comes as a mark and then a letter."""
    echo, whole = "", None
    if _typed[-1:] in (["\0"], ["\xe0"]):
        _typed.pop()
    elif key == "\x03":
        raise KeyboardInterrupt
    elif key == "\r":
        echo, whole = "\n", "".join(_typed).strip().casefold()
        _typed.clear()
    elif key == "\b" and _typed:
        echo = "\b \b"
        _typed.pop()
    elif key in "\0\xe0" or key.isprintable():
        echo = key.strip("\0\xe0")
        _typed.append(key)
    print(echo, end="", file=sys.stderr, flush=True)
    return whole


def drop_typed_ahead() -> None:
    """What was typed before a question appeared is no answer to it."""
    if not is_in_front():
        return
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
        _typed.clear()
    else:
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)
