"""What each child process does: it takes requests from stdin, and answers each in a line of JSON."""

import json
import os
import sys
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, BinaryIO, TypeVar

from desktop_agent.core.errors import Failed
from desktop_agent.core.processes import take_stdin
from desktop_agent.documents import limits

T = TypeVar("T")


def serve(read: Callable[[Any, BinaryIO], T], answer: Callable[[T], dict[str, Any]]) -> None:
    """A request is a line of JSON, and then the bytes that `read` takes from the stream."""
    requests = SimpleQueue[T]()
    threading.Thread(target=_listen, args=[take_stdin(), read, requests], daemon=True).start()
    _bound_memory()
    # Mail programs nest their markup hundreds deep, and a chain of bookmarks is copied link by link.
    sys.setrecursionlimit(5000)
    with os.fdopen(os.dup(1), "w", encoding="utf-8") as answers:
        os.dup2(2, 1)  # What a library prints must not reach the answer.
        while True:
            try:
                told = answer(requests.get())
            except Failed as failure:
                told = {"failure": [str(failure), failure.code]}
            print(json.dumps(told), file=answers, flush=True)


def _listen(stream: BinaryIO, read: Callable[[Any, BinaryIO], T], requests: SimpleQueue[T]) -> None:
    """Ends the process with its parent, even in the middle of a file."""
    try:
        while line := stream.readline():
            requests.put(read(json.loads(line), stream))
    finally:
        os._exit(1)


def _bound_memory() -> None:
    """A small file can make a parser ask for more than the machine has. Elsewhere, the parent keeps watch."""
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if not 0 <= soft <= limits.MOST_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (limits.MOST_MEMORY, hard))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A dump would land in the user's folder.
