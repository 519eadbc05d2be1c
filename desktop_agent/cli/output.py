"""What a command prints: one JSON value under --json, and plain text otherwise."""

import json
import sys
from collections.abc import Sequence
from contextvars import ContextVar

from desktop_agent.core.phrases import visible, width

EXIT_CODES = {"done": 0, "failed": 1, "usage": 2, "denied": 3, "question": 4, "stopped": 130}
as_json = ContextVar("as_json", default=False)


def emit(value: object, text: str) -> None:
    if as_json.get():
        print(json.dumps(value, default=str))
    elif text:
        print(harmless(text))


def progress(text: str, end: str = "\n") -> None:
    print(harmless(text), end=end, file=sys.stderr, flush=True)


def harmless(text: str) -> str:
    """A file's name or content must not be able to steer the terminal."""
    return visible(text, keep="\n\t")


def table(rows: Sequence[Sequence[str]], empty: str) -> str:
    """A column that is empty throughout takes no room."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]

    def line(row: Sequence[str]) -> str:
        return "  ".join(cell + " " * (most - width(cell)) for cell, most in zip(row, widths, strict=True) if most)

    return "\n".join(line(row).rstrip() for row in rows) or empty
