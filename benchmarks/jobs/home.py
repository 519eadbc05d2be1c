"""A throwaway home folder with the real service in it, worked through the command line."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import psutil

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.homes import models_folder
from desktop_agent.desktop.virtual import VirtualDesktop
from desktop_agent.desktop.waiting import until
from desktop_agent.store.database import connect
from desktop_agent.store.runs import Runs

T = TypeVar("T")
_PRODUCT = (sys.executable, "-m", "desktop_agent")


def awaited(what: str, probe: Callable[[], T | None], seconds: float = 120, every: float = 0.03) -> T:
    if not (found := until(probe, seconds, Deadline(), every)):
        raise TimeoutError(f"I waited {seconds} seconds for {what}.")
    return found


class Home:
    def __init__(self, folder: Path, env: dict[str, str]) -> None:
        self.path, self.data, self._log = folder / "home", folder / "data", folder / "service.log"
        self.documents = self.path / "Documents"
        self.documents.mkdir(parents=True)
        shutil.copytree(Path(__file__).with_name("skills"), self.data / "skills")
        self.env = env | {
            "HOME": str(self.path),
            "DESKTOP_AGENT_HOME": str(self.data),
            "DESKTOP_AGENT_MODELS": str(models_folder()),
            "PYTHONPATH": str(Path(__file__).parents[2]),
        }
        self.database = connect(self.data)
        self.runs = Runs(self.database)
        self._service: subprocess.Popen[bytes] | None = None

    def folder(self, name: str) -> Path:
        (path := self.documents / name).mkdir(parents=True, exist_ok=True)
        return path

    def command(self, *words: str) -> None:
        ended = subprocess.run(
            [*_PRODUCT, *words], env=self.env, cwd=self.path, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        if ended.returncode:
            raise RuntimeError(f"`{' '.join(words)}` failed: {ended.stdout}{ended.stderr}")

    def add(self, job: str, *words: str) -> None:
        self.command("jobs", "add", job, *words, "--yes")

    def start(self) -> None:
        """Does not wait, since an interrupted run is taken up before the service says that it is ready."""
        with self._log.open("ab") as log:
            self._service = subprocess.Popen(
                [*_PRODUCT, "serve"], env=self.env, cwd=self.path, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

    def serve(self) -> psutil.Process:
        self.start()
        awaited("the service", lambda: "ready" in self._log.read_text())
        assert self._service
        return psutil.Process(self._service.pid)

    def kill(self) -> None:
        if self._service:
            self._service.kill()
            self._service.wait()

    def close(self) -> None:
        self.kill()
        self.database.close()

    def count(self, condition: str) -> int:
        """Of the runs of jobs."""
        return int(self.database.execute(f"SELECT count(*) FROM runs WHERE job != '' AND {condition}").fetchone()[0])

    def troubles(self) -> list[str]:
        bad = [each for each in self.runs.newest() if each.status in ("failed", "denied", "stopped", "question")]
        found = [f"A run of {each.job} ended {each.status}: {self.runs.load(each.id).answer}" for each in bad]
        _, crashed, rest = self._log.read_text().partition("Traceback")
        return found + [f"The service wrote: {crashed}{rest[:2000]}"] * bool(crashed)


@contextmanager
def home(has_desktop: bool) -> Iterator[Home]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))).resolve()
        if has_desktop:
            env = stack.enter_context(VirtualDesktop(folder / "home")).env
        else:
            env = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        yield stack.enter_context(closing(Home(folder, env)))
