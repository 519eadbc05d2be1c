"""What the gate rules on: one concrete effect on the world, and the grants that cover such effects."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

Effect = Literal["read", "write", "trash", "see", "control", "launch", "clipboard", "notify"]
Decision = Literal["allow", "ask", "deny"]

HARMLESS: frozenset[Effect] = frozenset({"read", "see", "notify"})
"""Effects that change nothing."""
UNDOABLE: frozenset[Effect] = frozenset({"write", "trash"})


@dataclass(frozen=True)
class Action:
    effect: Effect
    verb: str
    """Starts the approval's sentence: "Move", "Type"."""
    source: Path | None = None
    """The file that is read, moved or trashed."""
    target: Path | None = None
    """The file that is made or changed."""
    app: str = ""
    """The app that is seen or controlled, in lower case."""
    detail: str = field(default="", compare=False)
    """The rest of the sentence, for the user alone: an approval holds whatever this says."""

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(path for path in (self.source, self.target) if path)


@dataclass(frozen=True)
class Grant:
    decision: Decision
    skill: str = "*"
    effect: Effect | None = None
    folder: Path | None = None
    app: str = ""
