"""The entry point. Loading the commands takes longer than a stop or the window may, so those go round them."""

import io
import sys
from contextlib import suppress
from typing import Literal

from desktop_agent.core.errors import AgentError

_WISHES: dict[tuple[str, ...], Literal["open", "quick"]] = {(): "open", ("window",): "open", ("quick",): "quick"}


def main() -> None:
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
    from desktop_agent.cli.commands import invoke

    sys.exit(invoke(arguments))
