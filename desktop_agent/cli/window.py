"""The commands that open the window and the quick bar."""

from typing import Annotated

import typer

from desktop_agent.cli.output import emit
from desktop_agent.ui import instance


def window(
    hidden: Annotated[bool, typer.Option("--hidden", help="Start only the tray icon and the quick bar.")] = False,
) -> None:
    instance.fulfil("hidden" if hidden else "open")
    emit({"status": "done"}, "")


def quick() -> None:
    instance.fulfil("quick")
    emit({"status": "done"}, "")
