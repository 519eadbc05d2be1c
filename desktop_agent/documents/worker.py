"""The child process that reads documents, one after another."""

from dataclasses import asdict
from typing import Any, BinaryIO

from desktop_agent.documents import limits, parsing
from desktop_agent.documents.serving import serve


def _request(head: Any, stream: BinaryIO) -> tuple[bytes, str, limits.Allowance]:
    name, encodings, is_hurried, size = head
    return stream.read(size), name, limits.Allowance(encodings, is_hurried=is_hurried)


if __name__ == "__main__":
    serve(_request, lambda request: asdict(parsing.parsed(*request)))
