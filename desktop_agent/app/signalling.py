"""Lets `stop` and `runs resume`, in another process, reach a run."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from desktop_agent.core.errors import Failed
from desktop_agent.store import signals
from desktop_agent.store.database import connect


@contextmanager
def signalled(
    data: Path, run_id: str, stop: Callable[[], None], carry_on: Callable[[], None] = lambda: None
) -> Iterator[None]:
    ended, rung = threading.Event(), signals.last_rung(data)

    def goes_on() -> bool:
        if signals.last_rung(data) != rung:
            stop()
        return not ended.wait(0.02)

    def watch() -> None:
        while goes_on():
            with suppress(Failed, OSError, sqlite3.Error), closing(connect(data)) as database:
                while goes_on():
                    for is_asked, switch in zip(signals.take(database, run_id), (stop, carry_on), strict=True):
                        if is_asked:
                            switch()

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        ended.set()
        watcher.join()
