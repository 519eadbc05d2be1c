"""The stop command, apart from the rest so that it loads at once."""

from contextlib import closing

from desktop_agent.cli.output import emit
from desktop_agent.core.homes import data_folder
from desktop_agent.core.phrases import counted
from desktop_agent.store import signals
from desktop_agent.store.database import connect


def stop() -> None:
    with closing(connect(data_folder())) as database:
        asked = signals.ask_to_stop(database)
    text = f"Stopping {counted(len(asked), 'run')}." if asked else "Nothing is running."
    emit({"status": "done", "stopped": asked}, text)
