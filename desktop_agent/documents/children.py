"""The processes that parse. One lingers for a moment, since starting takes far longer than most files do."""

import atexit
import json
import sys
import tempfile
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from typing import Any

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Document, Part
from desktop_agent.core.processes import memory_of
from desktop_agent.documents import limits
from desktop_agent.llm import child

LINGER_SECONDS = 5
MOST_FILES = 250
"""For one process, so that what a parser leaks cannot pile up."""


class _Child:
    def __init__(self, module: str) -> None:
        self.module, self.files = module, 0
        with ExitStack() as stack:
            self._errors = stack.enter_context(tempfile.TemporaryFile())
            self._process = stack.enter_context(child.start(module, errors=self._errors))
            self._held = stack.pop_all()

    def answer(self, request: Sequence[bytes], deadline: Deadline) -> Any:
        """Raises ChildProcessError with the cause, if it dies. After any error it has been ended."""
        self.files += 1
        with ExitStack() as on_error:
            on_error.callback(self.end)
            with ThreadPoolExecutor(1) as pool:
                exchange = pool.submit(self._exchange, request)
                try:
                    while not wait([exchange], 0.05).done:
                        deadline.check()
                        if sys.platform != "linux" and memory_of(self._process.pid) > limits.MOST_MEMORY:
                            raise ChildProcessError("memory allocation beyond the limit")
                finally:
                    if not exchange.done():
                        self._process.kill()
            if not (line := exchange.result()).endswith(b"\n"):
                raise ChildProcessError(child.cause_of_death(self._process.wait(), self._errors))
            on_error.pop_all()
        return json.loads(line)

    def end(self) -> None:
        self._process.kill()
        with suppress(OSError):
            self._held.close()

    def _exchange(self, request: Sequence[bytes]) -> bytes:
        assert self._process.stdin and self._process.stdout
        line = b""
        with suppress(OSError):  # A child that died early is explained by its exit status.
            self._process.stdin.writelines(request)
            self._process.stdin.flush()
            line = self._process.stdout.readline()
        if not line.endswith(b"\n"):
            self._process.wait()
        return line


_idle: dict[_Child, threading.Timer] = {}
_guard = threading.Lock()


def parsed(
    module: str, content: bytes, name: str, encodings: Sequence[str], is_hurried: bool, deadline: Deadline
) -> Document:
    request = [json.dumps([name, list(encodings), is_hurried, len(content)]).encode() + b"\n", content]
    answer = answered(module, request, name, deadline)
    return Document(tuple(Part(**part) for part in answer["parts"]), tuple(answer["notes"]))


def answered(module: str, request: Sequence[bytes], name: str, deadline: Deadline) -> Any:
    """The line of JSON that a child gives for a request about the file `name`."""
    answer = None
    if parser := _taken(module):
        with suppress(ChildProcessError):  # An earlier file may be to blame, so a new process tries again.
            answer = parser.answer(request, deadline)
    if not (parser and answer):
        try:
            answer = (parser := _Child(module)).answer(request, deadline)
        except ChildProcessError as cause:
            if "memory allocation" in str(cause):  # Rust's last words.
                raise limits.out_of_memory(name) from None
            message = f"Reading {name} broke off ({cause}). It may be damaged or too large: save it again from its app."
            raise Failed(message, "unreadable") from None
    if "failure" in answer:
        parser.end()  # A parser that gave up may have left anything behind.
        raise Failed(*answer["failure"])
    _keep(parser)
    return answer


def _taken(module: str) -> _Child | None:
    with _guard:
        if parser := next((each for each in _idle if each.module == module), None):
            _idle.pop(parser).cancel()
        return parser


def _keep(parser: _Child) -> None:
    if parser.files >= MOST_FILES:
        parser.end()
        return
    with _guard:
        _idle[parser] = timer = threading.Timer(LINGER_SECONDS, dismiss, [parser])
        timer.daemon = True
        timer.start()


@atexit.register
def dismiss(only: _Child | None = None) -> None:
    """Ends the processes that are waiting for another file."""
    with _guard:
        for parser in [each for each in _idle if only in (None, each)]:
            _idle.pop(parser).cancel()
            parser.end()
