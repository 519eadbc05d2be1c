"""The way in. Every parser runs in a child process, which can crash or be killed and takes its memory with it."""

import hashlib
import json
import tempfile
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from subprocess import Popen

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Document, Part
from desktop_agent.documents import formats, limits, text
from desktop_agent.llm import child

MOST_KEPT = 64
MOST_KEPT_CHARACTERS = 5_000_000
_WORKER = "desktop_agent.documents.worker"

_kept: dict[tuple[str, ...], Document] = {}
_keeping = threading.Lock()


def document(content: bytes, name: str, encodings: Sequence[str], deadline: Deadline) -> Document:
    """The latest are kept, since a plan may be rehearsed several times and a scan takes seconds a page."""
    deadline.check()
    if formats.format_of(content, name) == "text":
        return text.read(content, name, encodings)
    key = (hashlib.sha256(content).hexdigest(), name, *encodings)
    result = _kept.get(key) or _from_child(content, name, encodings, deadline)
    with _keeping:
        _kept.pop(key, None)
        _kept[key] = result
        while len(_kept) > MOST_KEPT or _characters_kept() > MOST_KEPT_CHARACTERS:
            del _kept[next(iter(_kept))]
    return result


def _characters_kept() -> int:
    return sum(len(part.text) for each in _kept.values() for part in each.parts)


def _from_child(content: bytes, name: str, encodings: Sequence[str], deadline: Deadline) -> Document:
    request = json.dumps([name, list(encodings), len(content)]).encode() + b"\n"
    with tempfile.TemporaryFile() as errors, ThreadPoolExecutor(1) as pool:
        process = child.start(_WORKER, errors=errors)
        try:
            exchange = pool.submit(_exchange, process, request, content)
            while not wait([exchange], 0.05).done:
                deadline.check()
        finally:
            process.kill()
        if status := process.wait():
            cause = child.cause_of_death(status, errors)
            if "memory allocation" in cause:  # Rust's last words.
                raise limits.out_of_memory(name)
            message = f"Reading {name} broke off ({cause}). It may be damaged or too large: save it again from its app."
            raise Failed(message, "unreadable")
    answer = json.loads(exchange.result())
    if "failure" in answer:
        raise Failed(*answer["failure"])
    return Document(tuple(Part(**part) for part in answer["parts"]), tuple(answer["notes"]))


def _exchange(process: "Popen[bytes]", request: bytes, content: bytes) -> bytes:
    assert process.stdin and process.stdout
    # A child that died early is explained by its exit status.
    with suppress(BrokenPipeError), process:
        process.stdin.writelines([request, content])
        process.stdin.flush()
        answer = process.stdout.read()
        process.wait()  # Before stdin is closed, which would end it.
        return answer
    return b""
