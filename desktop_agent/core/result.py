"""How a step ended, and what it leaves for later steps."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from desktop_agent.core.exhibits import Exhibit

StepStatus = Literal["ok", "empty", "failed", "denied", "timeout"]
Origin = Literal["code", "file", "screen", "clipboard", "tool"]


@dataclass(frozen=True)
class Result:
    status: StepStatus
    reply: str
    """One or more sentences for the user, written by code from what happened."""
    files: tuple[Path, ...] = ()
    """What the step made or found: `$n`."""
    inputs: tuple[Path, ...] = ()
    """What the step was given, wherever it lies now: `$n.input`."""
    folder: Path | None = None
    """What `$n` means where a place is wanted."""
    text: str = ""
    """What `$n` means where text is wanted."""
    origin: Origin = "code"
    """Where `text` came from. Only `code` is trusted."""
    note: str = ""
    """How the arguments were understood, such as the date that a selection went by. Shown in the preview."""
    code: str = ""
    """Why it failed, in one word for the planner; or `left`, if it left a click to the user."""
    shown: tuple[Exhibit, ...] = ()
    """The reply once more, as tables, quotes and the like. The window shows these in its place."""

    @property
    def succeeded(self) -> bool:
        return self.status in ("ok", "empty")

    @property
    def mark(self) -> str:
        """The same for two results only if they name the same files."""
        return hashlib.sha256(ascii((self.files, self.inputs)).encode()).hexdigest()[:16]
