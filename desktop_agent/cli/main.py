"""The entry point. Loading the commands takes longer than a stop may, so `stop` goes round them."""

import io
import sys
from contextlib import suppress

from desktop_agent.core.errors import AgentError


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:]
    if not arguments:
        from desktop_agent.ui.main import open_window

        sys.exit(open_window())
    if [each for each in arguments if each != "--json"] == ["stop"]:
        from desktop_agent.cli import output, stopping

        output.as_json.set("--json" in arguments)
        with suppress(AgentError, OSError):  # The usual way meets the same trouble, and reports it.
            return stopping.stop()
    from desktop_agent.cli.commands import invoke

    sys.exit(invoke(arguments))
