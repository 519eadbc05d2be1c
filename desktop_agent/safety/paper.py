"""`ctx.paper`: it reaches files only through the guarded handle."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from desktop_agent.core.paper import SKETCH, Facts, Limit, Made, sort_by_name
from desktop_agent.core.phrases import in_bytes, visible
from desktop_agent.documents import limits
from desktop_agent.documents.paper.bench import MOST_JOINED, Bench, Source
from desktop_agent.safety.files import GuardedFiles
from desktop_agent.safety.protected import resolved


@dataclass
class GuardedPaper:
    files: GuardedFiles

    def facts(self, path: Path) -> Facts:
        if not self.is_sketch(path):
            return self._bench.facts(self._source(path))
        pages = self.files.read_bytes(path, 64).removeprefix(SKETCH).partition(b"\n")[0]
        sort = sort_by_name(path) or "pdf"
        return Facts(sort, int(pages) if pages.isdigit() else int(sort == "picture"), is_sketch=True)

    def is_sketch(self, path: Path) -> bool:
        head = self.files.read_bytes(path, len(SKETCH))
        return not self.files.journal and (head == SKETCH or not (head or path.exists()))

    def joined(self, paths: Sequence[Path]) -> Made:
        if sum(map(self._size, paths)) > MOST_JOINED:
            raise limits.too_large("All that", f"comes to over {in_bytes(MOST_JOINED)}", "Shrink the parts first.")
        return self._bench.joined([self._source(path) for path in paths])

    def parted(self, path: Path, groups: Sequence[Sequence[int]]) -> list[Made]:
        return self._bench.made("part", [self._source(path)], [list(each) for each in groups])

    def turned(self, path: Path, degrees: int, pages: Sequence[int], suffix: str) -> Made:
        return self._bench.made("turn", [self._source(path)], degrees, list(pages), suffix)[0]

    def shrunk(self, path: Path, limit: Limit, suffix: str) -> Made:
        return self._bench.made("shrink", [self._source(path)], [limit.size, limit.width, limit.height], suffix)[0]

    def pictures(self, path: Path, pages: Sequence[int], suffix: str) -> list[Made]:
        return self._bench.made("picture", [self._source(path)], list(pages), suffix)

    @cached_property
    def _bench(self) -> Bench:
        return Bench(self.files.encodings, self.files.deadline)

    def _size(self, path: Path) -> int:
        entry = self.files.entry(resolved(path))
        return entry.size if entry else 0

    def _source(self, path: Path) -> Source:
        name = visible(path.name)
        if self._size(path) > limits.MOST_BYTES:
            raise limits.too_large(name, f"is over {in_bytes(limits.MOST_BYTES)}", "Make it smaller in its own app.")
        return Source(name, self.files.read_bytes(path, limits.MOST_BYTES))
