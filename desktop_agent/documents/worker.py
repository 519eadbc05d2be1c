"""The child process: it reads documents from stdin, one after another, and answers each in a line of JSON."""

import json
import os
import sys
import threading
from dataclasses import asdict
from queue import SimpleQueue

from desktop_agent.core.errors import Failed
from desktop_agent.documents import limits, parsing

_Request = tuple[bytes, str, limits.Allowance]


def main() -> None:
    requests = SimpleQueue[_Request]()
    threading.Thread(target=_listen, args=[requests], daemon=True).start()
    _bound_memory()
    sys.setrecursionlimit(5000)  # Mail programs nest their markup hundreds deep.
    with os.fdopen(os.dup(1), "w") as answers:
        os.dup2(2, 1)  # What a library prints must not reach the answer.
        while True:
            try:
                answer = asdict(parsing.parsed(*requests.get()))
            except Failed as failure:
                answer = {"failure": [str(failure), failure.code]}
            print(json.dumps(answer), file=answers, flush=True)


def _listen(requests: SimpleQueue[_Request]) -> None:
    """Ends the process with its parent, even in the middle of a document."""
    try:
        # Not sys.stdin, whose lock this thread would hold while the interpreter shuts down after an error.
        with os.fdopen(os.dup(0), "rb") as stream:
            while line := stream.readline():
                name, encodings, is_hurried, size = json.loads(line)
                requests.put((stream.read(size), name, limits.Allowance(encodings, is_hurried=is_hurried)))
    finally:
        os._exit(1)


def _bound_memory() -> None:
    """A small file can make a parser ask for more than the machine has."""
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if not 0 <= soft <= limits.MOST_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (limits.MOST_MEMORY, hard))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A dump would land in the user's folder.


if __name__ == "__main__":
    main()
