"""`ctx.index`: it reaches files only through the guarded handle."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.core.action import Action
from desktop_agent.core.errors import Failed
from desktop_agent.core.index import Findings
from desktop_agent.documents.search.finder import Finder
from desktop_agent.documents.search.sources import Sources
from desktop_agent.safety.files import GuardedFiles
from desktop_agent.safety.protected import resolved


@dataclass
class GuardedIndex:
    files: GuardedFiles
    finder: Finder | None

    def admit(self, paths: Sequence[Path]) -> list[Path]:
        """What is in the index is shown without being read again, so each file passes the gate at each question."""
        admitted = [path for path in paths if self._may_read(path)]
        for path in admitted or paths:
            self.files.gate.check(Action("read", "Read", resolved(path)))
        return admitted

    def search(self, paths: Sequence[Path], question: str, is_hurried: bool, tell: Callable[[str], None]) -> Findings:
        if not self.finder:
            raise Failed("This agent was started without an index of documents.", "no index")
        files = self.files
        sources = Sources(
            {path: files.places.show(path) for path in self.admit(paths)},
            self._may_read,
            files.digest,
            files.document,
            files.encodings,
            is_hurried,
        )
        return self.finder.find(sources, question, tell, files.deadline)

    def _may_read(self, path: Path) -> bool:
        self.files.deadline.check()
        return self.files.gate.may_read(path)
