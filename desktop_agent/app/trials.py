"""Ways to see the agent work that harm nothing: a look at a window, and the demo."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.app.agent import Agent
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.events import Request
from desktop_agent.core.run import Run, Status
from desktop_agent.core.screen import View, require
from desktop_agent.desktop.annotate import draw
from desktop_agent.desktop.system import system
from desktop_agent.safety.bounds import require_visible
from desktop_agent.safety.gate import Gate
from desktop_agent.safety.target import Targets
from desktop_agent.safety.vault import Vault

_NOTE = "Hello from Desktop Agent"


@dataclass(frozen=True)
class Demo:
    folder: Path
    words: str

    @property
    def request(self) -> Request:
        return Request(self.words, self.folder, yes=True, private=demo_is_private())

    def outcome(self, run: Run) -> tuple[Status, str | None]:
        """Whether it truly worked, and what the note on the disk holds."""
        saved = note.read_text("utf-8").strip() if (note := self.folder / "note.txt").is_file() else None
        return "failed" if run.status == "done" and saved != _NOTE else run.status, saved


def demo_is_private() -> bool:
    return sys.platform == "linux" and bool(system().lacking(os.environ))


@contextmanager
def demonstration() -> Iterator[Demo]:
    with tempfile.TemporaryDirectory(prefix="desktop-agent-demo-", ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        if shutil.which("mousepad"):
            yield Demo(folder, f'open mousepad, type "{_NOTE}", save it as note.txt and close it')
        else:
            # By way of a file: a new document may be rich text, and a bare editor may bring back the user's last.
            (folder / "note.txt").touch()
            yield Demo(folder, f'open note.txt, type "{_NOTE}", save it and close it')


def look(agent: Agent, window: str, ocr_only: bool, image: Path | None) -> View:
    """What the agent sees in a window, under the permissions of a run. A marked picture is saved as `image`."""
    require(agent.desktop, "screen")
    deadline = Deadline().within(120)
    targets = Targets(agent.desktop, False, window)
    front = targets.front(target := targets.resolve("", deadline), deadline)[0]
    require_visible(Gate(agent.policy(Path.cwd()), agent.skills["read_screen"]), target)
    (vault := Vault(agent.secrets)).expect(target.app)
    view = vault.veiled(agent.desktop.look(front, ocr_only, deadline))
    if image:
        draw(agent.desktop.screenshot(front, deadline), view, image)
    return view
