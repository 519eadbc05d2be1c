"""The child process: it reads one document from stdin and answers in JSON."""

import json
import os
import sys
from dataclasses import asdict

from desktop_agent.core.errors import Failed
from desktop_agent.documents import limits, parsing
from desktop_agent.llm.child import exit_with_parent


def main() -> None:
    name, encodings, size = json.loads(sys.stdin.buffer.readline())
    content = sys.stdin.buffer.read(size)
    exit_with_parent()
    _bound_memory()
    sys.setrecursionlimit(5000)  # Mail programs nest their markup hundreds deep.
    with os.fdopen(os.dup(1), "w") as answer:
        os.dup2(2, 1)  # What a library prints must not reach the answer.
        try:
            json.dump(asdict(parsing.parsed(content, name, limits.Allowance(encodings))), answer)
        except Failed as failure:
            json.dump({"failure": [str(failure), failure.code]}, answer)
    os._exit(0)  # Unloading the libraries would only take time.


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
