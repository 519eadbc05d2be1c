"""How long the quick commands take, and a run that needs no model. Usage: python -m benchmarks.speed.commands"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from unittest import mock

from desktop_agent.app.agent import Agent
from desktop_agent.app.link import Link
from desktop_agent.app.wiring import open_agent
from desktop_agent.core.events import Request
from desktop_agent.core.homes import models_folder
from desktop_agent.core.model import Model, Reading
from desktop_agent.core.plan import Call
from desktop_agent.desktop.virtual import VirtualDesktop, lacking

_AGENT = [sys.executable, "-P", "-m", "desktop_agent"]
_COMMANDS = (
    "--help", "jobs list", "stop", "runs list", "approvals list", "permissions list", "memory list", "run --help",
)  # fmt: skip
_SCHEDULES = ("every day at 9", "every Monday at 8", "0 7 1 * *", "every 6 hours", "every weekday at 17:30")
_CHORE = "move the pdfs in Downloads to Documents"
_PLAN = 'move(folder="Downloads", kind="pdf", to="Documents")'
_SKILL = "version: 1\nsteps:\n  - move: {folder: Downloads, kind: pdf, to: Documents}\n"
_FILES, _PROCESSES, _RUNS = 5, 7, 11


def main() -> None:
    with _home() as home:
        with open_agent() as agent:
            agent.library.add("file-pdfs", _SKILL.encode())
            for number, when in enumerate(_SCHEDULES):
                _command("jobs", "add", f"job{number}", "--skill", "file-pdfs", "--when", when, "--yes")
            # The words are planned once, by a stand-in, so that the service has seen them.
            agent.model = mock.Mock(Model, training=lambda _: None, identity=lambda _: "none")
            agent.model.readings.return_value = [Reading(_PLAN)]
            _refill(home)
            agent.submit(Request(_CHORE, home, yes=True))
        print(f"{'Seconds':<56} median  worst")
        for line in _COMMANDS:
            _report(f"desktop-agent {line}", [_timed(partial(_command, *line.split())) for _ in range(_PROCESSES)])
        with _service():
            _runs(home, "no display", {})
            if lack := lacking(os.environ):
                print(lack)
            else:
                with VirtualDesktop(home) as desktop:
                    _runs(home, "a display", desktop.env)


def _runs(home: Path, where: str, env: Mapping[str, str]) -> None:
    """Timed by the caller, so with its own share: storing the request, the socket, and reading the run back."""
    requests = {
        "Seen before, to the end": Request(_CHORE, home, yes=True),
        "Seen before, to the preview": Request(_CHORE, home),
        "Saved skill, to the end": Request("skills run file-pdfs", home, yes=True, call=Call("file-pdfs")),
        "Saved skill by name, to the preview": Request("file pdfs", home),
    }
    with open_agent() as agent:
        agent.service = Link(agent.data, env)
        for name, request in requests.items():
            _report(f"{name}, with {where}", [_run(agent, request) for _ in range(_RUNS)])


def _run(agent: Agent, request: Request) -> float:
    _refill(request.folder)
    started = time.perf_counter()
    run = agent.submit(request)
    seconds = time.perf_counter() - started
    if (run.status, run.model_calls) != ("done" if request.yes else "waiting", 0):
        sys.exit(f"{request.text}: {run.status}, after {run.model_calls} model calls. {run.answer}")
    return seconds


def _refill(home: Path) -> None:
    for each in (home / "Documents").iterdir():
        each.unlink()
    for number in range(_FILES):
        (home / "Downloads" / f"{number}.pdf").write_text("%PDF")


@contextmanager
def _home() -> Iterator[Path]:
    """As in an installation, Python may keep the code that it has compiled."""
    dropped = ("XDG_", "DISPLAY", "WAYLAND_DISPLAY", "DBUS_", "PYTHONDONTWRITEBYTECODE")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    with tempfile.TemporaryDirectory() as folder:
        for name in ("Downloads", "Documents"):
            (home := Path(folder, "home")).joinpath(name).mkdir(parents=True)
        own = {"HOME": str(home), "DESKTOP_AGENT_HOME": f"{folder}/data", "DESKTOP_AGENT_MODELS": str(models_folder())}
        with mock.patch.dict(os.environ, kept | own, clear=True):
            yield home


@contextmanager
def _service() -> Iterator[None]:
    with subprocess.Popen([*_AGENT, "serve"], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as service:
        try:
            assert service.stderr
            if "ready\n" not in service.stderr:
                sys.exit("The service did not start.")
            yield
        finally:
            service.terminate()


def _command(*arguments: str) -> None:
    subprocess.run([*_AGENT, *arguments], capture_output=True, check=True)


def _timed(work: Callable[[], None]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _report(name: str, seconds: list[float]) -> None:
    print(f"{name:<56} {statistics.median(seconds):6.3f} {max(seconds):6.3f}", flush=True)


if __name__ == "__main__":
    main()
