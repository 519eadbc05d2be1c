"""The entry point. Loading the commands takes longer than a stop or the window may, so those go round them."""

import gc
import io
import os
import sys
from contextlib import suppress
from typing import Literal

from desktop_agent.core.errors import AgentError

_WISHES: dict[tuple[str, ...], Literal["open", "quick"]] = {(): "open", ("window",): "open", ("quick",): "quick"}
_YOUNG_OBJECTS = 50_000
"""Between collections. At Python's own 700, a tenth of the time to load the agent goes on them."""


def _mend_streams() -> None:
    """On Windows a pipe would get the old code page, and a program that has no console gets no streams at all."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if (stream := getattr(sys, name)) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8-sig" if mode == "r" else "utf-8")


def main() -> None:
    if sys.platform == "win32":
        _mend_streams()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:]
    if wish := _WISHES.get(tuple(arguments)):
        from desktop_agent.ui import instance

        try:
            if arguments or instance.has_display():
                return instance.fulfil(wish)
        except (AgentError, OSError) as error:
            sys.exit(str(error))
    if [each for each in arguments if each != "--json"] == ["stop"]:
        from desktop_agent.cli import output, stopping

        output.as_json.set("--json" in arguments)
        with suppress(AgentError, OSError):  # The usual way meets the same trouble, and reports it.
            return stopping.stop()
    if not {"window", "quick", "serve", "mcp"}.intersection(arguments[:2]):  # These stay, and must not hoard garbage.
        gc.set_threshold(_YOUNG_OBJECTS)
    from desktop_agent.cli.commands import invoke

    code = invoke(arguments)
    gc.freeze()  # Or Python would search all that was loaded for garbage, only to exit.
    sys.exit(code)
