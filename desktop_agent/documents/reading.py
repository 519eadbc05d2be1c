"""The way in. Every parser runs in a child process, which can crash or be killed and takes its memory with it."""

import hashlib
import threading
from collections.abc import Sequence

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.files import Document
from desktop_agent.documents import children, formats, text

MOST_KEPT = 500
MOST_KEPT_CHARACTERS = 5_000_000
_WORKER = "desktop_agent.documents.worker"

_kept: dict[tuple[str, ...], Document] = {}
_keeping = threading.Lock()


def document(
    content: bytes, name: str, encodings: Sequence[str], deadline: Deadline, is_hurried: bool = False
) -> Document:
    """The latest are kept, since a plan may be rehearsed several times and a scan takes seconds a page.

    In a hurry, a long scan is left unread.
    """
    deadline.check()
    if formats.format_of(content, name) == "text":
        return text.read(content, name, encodings)
    key = (hashlib.sha256(content).hexdigest(), name, str(is_hurried), *encodings)
    result = _kept.get(key) or children.parsed(_WORKER, content, name, encodings, is_hurried, deadline)
    with _keeping:
        _kept.pop(key, None)
        _kept[key] = result
        while len(_kept) > MOST_KEPT or _characters_kept() > MOST_KEPT_CHARACTERS:
            del _kept[next(iter(_kept))]
    return result


def _characters_kept() -> int:
    return sum(len(part.text) for each in _kept.values() for part in each.parts)
