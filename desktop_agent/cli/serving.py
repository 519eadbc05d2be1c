"""The serve command."""

import os
import signal
import sys
import threading
from typing import Annotated

import typer

from desktop_agent.app import login
from desktop_agent.app.link import Link
from desktop_agent.cli.output import emit, progress
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.homes import data_folder
from desktop_agent.core.processes import ending_signals

_PATIENCE = 30


def serve(
    at_login: Annotated[
        bool | None, typer.Option(help="Have it start at login and restart if it dies, or not.")
    ] = None,
    ending: Annotated[bool, typer.Option("--stop", help="End the service that is running.")] = False,
    is_login: Annotated[
        bool, typer.Option("--login", help="What a login runs: a running service takes this display.")
    ] = False,
) -> None:
    link = Link(data_folder(), os.environ)
    if at_login is not None:
        return _say(login.switch(at_login))
    if ending:
        return _say("The service has ended." if link.end() else "The service is not running.")
    from desktop_agent.app.service import Service

    service = Service(data_folder())
    for number in ending_signals():
        # The handler may run while this thread holds the event's lock.
        signal.signal(number, lambda *_: threading.Thread(target=service.stop).start())
    patience = Deadline().within(_PATIENCE)
    while not service.serve(lambda: progress("ready")):
        # The first may be starting, or ending.
        if found := link.ask("start", is_login=is_login):
            progress("ready")
            return _say(f"The service is running already, as process {found['pid']}.", pid=found["pid"])
        if not patience.remaining:
            raise Failed("Another service holds this home, and does not answer. End its process first.")
        patience.stop.wait(0.1)
    _say("The service has ended.")
    sys.stdout.flush()
    os._exit(0)  # Runs that are still going must be cut off, not fail for want of what an exit tidies away.


def _say(text: str, **more: object) -> None:
    emit({"status": "done", "answer": text, **more}, text)
