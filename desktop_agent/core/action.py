"""What the gate rules on: one concrete effect on the world, and the grants that cover such effects."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from desktop_agent.core.errors import BadUsage

Effect = Literal["read", "write", "trash", "see", "control", "launch", "clipboard", "notify", "call"]
Decision = Literal["allow", "ask", "deny"]
Lasting = Literal["once", "run", "always"]
"""An approval holds for the previewed arguments, or for their skill, effect and scope: in this run, or for good."""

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
    detail: str = ""
    """The rest of the sentence: the text, the keys or the control."""

    @property
    def scope(self) -> "Action":
        """What can be approved while the text is not yet known."""
        return replace(self, detail="")

    @property
    def is_final(self) -> bool:
        """Whether it changes something that undo cannot put back."""
        return self.effect not in HARMLESS | UNDOABLE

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
    definition: str = ""
    """That of the skill when this was granted. If it has changed since, only a deny or an ask still holds."""
    client: str = ""
    """The MCP client that it is for. Without one, it is the user's own."""


def client_name(given: str) -> str:
    if not re.fullmatch(r"\w[\w.-]{0,39}", given):
        raise BadUsage("A client's name has 1 to 40 letters, digits, dots, dashes and underscores, such as editor.")
    return given.casefold()
