"""Lets `stop` and `runs resume`, in another process, reach a run."""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from desktop_agent.store import signals
from desktop_agent.store.database import connect


@contextmanager
def signalled(
    data: Path, run_id: str, stop: Callable[[], None], carry_on: Callable[[], None] = lambda: None
) -> Iterator[None]:
    ended = threading.Event()

    def watch() -> None:
        with closing(connect(data)) as database:
            while not ended.wait(0.02):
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
