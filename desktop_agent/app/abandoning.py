"""A run that an error has cut off must not look as if it were still going, in a process that lives on."""

from collections.abc import Iterator
from contextlib import contextmanager

from desktop_agent.core.errors import Failed
from desktop_agent.core.run import Run
from desktop_agent.store.database import explained
from desktop_agent.store.runs import Runs


@contextmanager
def abandoned_on_error(run: Run, runs: Runs) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        runs.abandon(run.id)
        if not (trouble := explained(error)):
            raise
        ways = f"`desktop-agent runs resume {run.id}` goes on"
        ways += f", and `desktop-agent undo {run.id}` takes back what it changed" * bool(run.journal)
        raise Failed(f"This run was cut off. {trouble} After that, {ways}.", trouble.code) from error
