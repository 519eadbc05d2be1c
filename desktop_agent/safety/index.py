"""`ctx.index`: it reaches files only through the guarded handle."""

from dataclasses import dataclass

from desktop_agent.documents.search.finder import Finder
from desktop_agent.safety.files import GuardedFiles


@dataclass
class GuardedIndex:
    files: GuardedFiles
    finder: Finder | None
