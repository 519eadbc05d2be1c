"""Runs plans on a virtual desktop as the executor does: a rehearsal, then a real run that is held to it."""

import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import psutil

from desktop_agent.core.action import Action, Grant
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.files import Places
from desktop_agent.core.result import Result
from desktop_agent.core.screen import View, Window
from desktop_agent.core.skill import Context
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.desktop.waiting import until
from desktop_agent.safety.desktop import GuardedDesktop
from desktop_agent.safety.disk import Disk, RealDisk
from desktop_agent.safety.files import GuardedFiles
from desktop_agent.safety.gate import Gate
from desktop_agent.safety.overseer import Nobody, overseeing
from desktop_agent.safety.policy import Policy
from desktop_agent.safety.protected import Protected
from desktop_agent.safety.session import Sender, Session
from desktop_agent.safety.sketch import Sketch
from desktop_agent.safety.target import find_window
from desktop_agent.safety.vault import Vault
from desktop_agent.skills import built_in
from desktop_agent.store.attachments import Attachments, Retention
from desktop_agent.store.database import connect
from desktop_agent.store.secrets import Secrets

T = TypeVar("T")
Step = tuple[str, Mapping[str, object]]


def step(skill: str, **args: object) -> Step:
    return skill, args


def children(module: str) -> list[psutil.Process]:
    """Those of this process that run it. One of an earlier test's may be ending, or not yet reaped."""
    found = []
    for each in psutil.Process().children():
        with suppress(psutil.NoSuchProcess):
            found += [each] * (module in str(each.cmdline()))
    return found


def eventually(probe: Callable[[], T | None]) -> T:
    found = until(probe, 40, Deadline(), every=0.1)
    assert found, "what the test waited for never happened"
    return found


@dataclass
class Desk:
    env: dict[str, str]
    client: DesktopClient
    home: Path
    grants: list[Grant] = field(default_factory=list)
    started: list["subprocess.Popen[bytes]"] = field(default_factory=list)

    def rehearse(self, *steps: Step, window: str = "") -> list[list[Action]]:
        return self._play(steps, None, window)[1]

    def run(self, *steps: Step, window: str = "") -> list[Result]:
        approved = self.rehearse(*steps, window=window)
        results, taken = self._play(steps, approved, window)
        assert taken == approved
        return results

    def windows(self) -> list[Window]:
        return self.client.windows(Deadline())

    def look(self, words: str, ocr_only: bool = False) -> View:
        return self.client.look(find_window(words, self.windows()), ocr_only, Deadline())

    def start(self, *command: str, **env: str) -> Window:
        """Opens an app as the user would, behind the agent's back."""
        known = {each.id for each in self.windows()}
        quiet = subprocess.DEVNULL
        self.started.append(subprocess.Popen(command, env=self.env | env, stdout=quiet, stderr=quiet))
        window = eventually(lambda: next((each for each in self.windows() if each.id not in known), None))
        if not window.is_face:
            self.client.focus(window, Deadline())
        return window

    def shell(self, *command: str) -> str:
        return subprocess.run(command, env=self.env, check=True, capture_output=True, text=True).stdout

    def install(self, name: str, command: str, *lines: str) -> None:
        """Adds an entry to this user's app list."""
        entry = self.home / f".local/share/applications/{name.lower()}.desktop"
        entry.parent.mkdir(parents=True, exist_ok=True)
        entry.write_text("\n".join(["[Desktop Entry]", "Type=Application", f"Name={name}", f"Exec={command}", *lines]))

    def _play(
        self, steps: Sequence[Step], approved: list[list[Action]] | None, window: str
    ) -> tuple[list[Result], list[list[Action]]]:
        rehearsing = approved is None
        standard = {name: self.home / name for name in ("Desktop", "Documents", "Downloads", "Pictures")}
        standard |= {name: self.home / name for name in ("Music", "Videos")}
        places = Places(self.home, self.home, standard)
        policy = Policy(places, Protected(places, []), self.grants)
        disk: Disk = Sketch(RealDisk(), time.time()) if rehearsing else RealDisk()
        results, actions, whole = [], [], Deadline()
        with ExitStack() as stack:
            data = Path(stack.enter_context(TemporaryDirectory()))
            vault, overseer = Vault(Secrets(stack.enter_context(closing(connect(data))))), None
            if not rehearsing:
                kept = Attachments(data, Retention())
                overseer = stack.enter_context(overseeing(self.client, lambda _: None, Nobody(), kept, whole))
            request = " ".join(str(value) for _, args in steps for value in args.values())
            session = Session(self.client, vault, overseer, request, window)
            for number, (name, args) in enumerate(steps):
                skill = built_in()[name]
                gate = Gate(policy, skill, None if approved is None else frozenset(approved[number]))
                deadline = whole.within(skill.seconds)
                files = GuardedFiles(disk, gate, None, deadline, ["utf_8"])
                screen = GuardedDesktop(Sender(session, gate, deadline))
                results.append(
                    skill.call(Context(files, screen, deadline, datetime(2030, 1, 2, 3, 4), rehearsing), args)
                )
                actions.append(list(gate.actions))
        return results, actions
