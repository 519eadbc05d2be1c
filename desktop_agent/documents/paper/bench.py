"""The way in. The work is done in a child process, which can crash or be killed and takes its memory with it."""

import hashlib
import json
from base64 import b64decode
from collections.abc import Sequence
from pathlib import PurePath
from typing import Any, NamedTuple

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.paper import OFFICE, Facts, Made
from desktop_agent.documents import children, formats, refusals
from desktop_agent.documents.paper import libreoffice

MOST_JOINED = 500_000_000
MOST_KEPT = 10_000
_WORKER = "desktop_agent.documents.paper.worker"

_kept: dict[tuple[str, bytes], Facts] = {}
"""A plan may be rehearsed several times before it is carried out."""


class Source(NamedTuple):
    name: str
    content: bytes


class Bench:
    """For one step."""

    def __init__(self, encodings: Sequence[str], deadline: Deadline) -> None:
        self._deadline = deadline
        self._printer = libreoffice.Printer(encodings, deadline)

    def facts(self, source: Source) -> Facts:
        self._deadline.check()
        name, content = source
        if not content:
            raise Failed(f"{name} is empty. Get a new copy.", "unreadable")
        if formats.format_of(content, name) not in ("pdf", "image"):
            if PurePath(name).suffix.lower() not in OFFICE:
                raise refusals.unsupported(name, refusals.remedy(name) or "Save it as PDF from its app first.")
            libreoffice.require_printable(name, content)
            return Facts("office")
        key = (name, hashlib.sha256(content).digest())
        facts = _kept.get(key) or Facts(**self._answer("facts", [source], ()))
        if len(_kept) >= MOST_KEPT:
            _kept.clear()
        _kept[key] = facts
        return facts

    def joined(self, sources: Sequence[Source]) -> Made:
        parts = [self._printed(each) if self.facts(each).sort == "office" else each for each in sources]
        if len(parts) == 1 and (facts := self.facts(parts[0])).sort == "pdf":
            return Made(parts[0].content, facts.pages)
        return self.made("join", parts)[0]

    def made(self, work: str, sources: Sequence[Source], *arguments: object) -> list[Made]:
        answer = self._answer(work, sources, arguments)["made"]
        return [Made(b64decode(content), pages, tuple(notes), is_whole) for content, pages, notes, is_whole in answer]

    def _printed(self, source: Source) -> Source:
        return Source(source.name, self._printer.printed(*source))

    def _answer(self, work: str, sources: Sequence[Source], arguments: Sequence[object]) -> Any:
        head = json.dumps([work, [(name, len(content)) for name, content in sources], arguments]).encode() + b"\n"
        name = sources[0].name if len(sources) == 1 else "one of the files"
        return children.answered(_WORKER, [head, *(each.content for each in sources)], name, self._deadline)
