"""Installs the last commit in each way, outside the checkout, and does the main job with each copy.

Usage: python -m benchmarks.installing --wheels FOLDER PYTHON... [--sample]
It needs git, pipx and uv on the PATH, the models, and the private desktop's packages.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import product
from pathlib import Path

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.homes import models_folder
from desktop_agent.core.installation import DISTRIBUTION, LLAMA
from desktop_agent.desktop.virtual import VirtualDesktop
from desktop_agent.desktop.waiting import until

ROOT = Path(__file__).resolve().parents[1]
INSTALLERS = ("pip", "pipx", "uv")
_BUNDLED = ("assets", "models", "skills")
_SURVEY = """
import json
from importlib.metadata import distributions
from PySide6.QtCore import QTranslator
from desktop_agent.core.homes import bundled
assert QTranslator().load("zh_CN", str(bundled("assets") / "translations"))
print(json.dumps([str(bundled("")), [each.name.lower() for each in distributions()]]))
"""


class Fault(Exception):
    pass


def call(*command: object, env: Mapping[str, str] | None = None, code: int = 0) -> str:
    words, folder = [str(each) for each in command], env and env["HOME"]
    done = subprocess.run(words, env=env, cwd=folder or None, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    require(done.returncode == code, f"{' '.join(words)} gave {done.returncode}: {(done.stdout + done.stderr)[-1500:]}")
    return done.stdout


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Fault(otherwise)


def build(work: Path) -> dict[str, str]:
    """The wheel is made from the sdist, which shows that the sdist is whole."""
    clone = work / "clone"
    # A repository of one commit is quick to clone. It must not be shallow: pip's clone of that forks without end.
    call("git", "-C", ROOT, "archive", "--prefix=clone/", "-o", work / "clone.tar", "HEAD")
    call("tar", "-xf", work / "clone.tar", "-C", work)
    git = ("git", "-C", clone, "-c", "user.name=Trial", "-c", "user.email=trial@example.org")
    for words in ("init -q", "config core.compression 0", "add -A", "commit -qm Trial"):
        call(*git, *words.split())
    call("uv", "build", "-q", "--python", sys.executable, "--out-dir", work / "dist", clone)
    with tarfile.open(next(work.glob("dist/*.tar.gz"))) as sdist:
        names = {each.partition("/")[2] for each in sdist.getnames()}
    strays = names - {"PKG-INFO", *call("git", "-C", clone, "ls-files").splitlines()}
    require(not strays and "LICENSE" in names, f"The sdist lacks its licence, or holds {strays}")
    return {"wheel": str(next(work.glob("dist/*.whl"))), "git": f"git+{clone.as_uri()}"}


def install(installer: str, source: str, python: str, wheels: Path, cell: Path) -> Path:
    """Gives the command. Nothing may compile llama.cpp, and no bytecode is made beforehand."""
    ready = ["--find-links", str(wheels), "--only-binary", LLAMA]
    folders = {"PIPX_HOME": cell / "pipx", "PIPX_BIN_DIR": cell / "bin", "PIPX_MAN_DIR": cell / "man"}
    folders |= {"UV_TOOL_DIR": cell / "uv", "UV_TOOL_BIN_DIR": cell / "bin", "PIPX_SHARED_LIBS": cell.parent / "shared"}
    env = os.environ | {name: str(folder) for name, folder in folders.items()}
    env |= {"PIP_COMPILE": "0", "PIPX_DEFAULT_BACKEND": "pip"}
    env.pop("PYTHONPATH", None)
    if installer == "pip":
        call(python, "-m", "venv", "--without-pip", cell / "pip", env=env)
        call(sys.executable, "-m", "pip", "--python", cell / "pip", "install", "-q", *ready, source, env=env)
        return cell / "pip/bin/desktop-agent"
    if installer == "pipx":
        env |= {"PIP_FIND_LINKS": str(wheels), "PIP_ONLY_BINARY": LLAMA}
        call("pipx", "install", "--python", python, source, env=env)
    else:
        ready[2] = "--no-build-package"
        call("uv", "tool", "install", "-q", "--python", python, *ready, source, env=env)
    return cell / "bin/desktop-agent"


def check_contents(agent: Path, env: Mapping[str, str], clone: Path) -> None:
    scripts = agent.resolve().parent
    folder, packages = json.loads(call(scripts / "python", "-I", "-c", _SURVEY, env=env))
    require(Path(folder).is_relative_to(scripts.parent), f"It reads its files from {folder}")
    for name in call("git", "-C", clone, "ls-files", *_BUNDLED).splitlines():
        require(Path(folder, name).is_file(), f"{name} is missing")
    # Two of either would overwrite each other's files, and OpenCV's other build brings a Qt that breaks ours.
    rivals = sorted(each for each in packages if "xlib" in each or "opencv" in each)
    require(rivals == ["opencv-python-headless", "python3-xlib"], f"It has {rivals}")


def check_chores(agent: Path, env: Mapping[str, str]) -> None:
    home = Path(env["HOME"])
    for name in ("Documents/old.txt", "Downloads/lease.pdf", "Downloads/cat.jpg"):
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_text(name)
        os.utime(home / name, (time.time() - 3600,) * 2)
    words = ("run", "move the PDFs in Downloads to Documents", "--yes", "--json")
    without = call(agent, *words, env={**env, "DESKTOP_AGENT_MODELS": str(home / "none")}, code=1)
    require("`desktop-agent models add" in without, f"With no models, it says {without}")
    require(json.loads(call(agent, *words, env=env))["model_calls"], "The planner was not asked")
    call(agent, "skills", "run", "tidy-downloads", "--yes", env=env)
    require((home / "Documents/lease.pdf").exists() and any(home.glob("Downloads/*/cat.jpg")), "A file was not moved")


@contextmanager
def opened(command: list[str], window_class: str, env: Mapping[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    def is_shown() -> bool:
        return f" {window_class}." in subprocess.run(["wmctrl", "-lx"], env=env, capture_output=True, text=True).stdout

    with subprocess.Popen(command, env=env, cwd=env["HOME"], stderr=subprocess.DEVNULL) as app:
        try:
            until(lambda: app.poll() is not None or is_shown(), 120, Deadline())
            require(is_shown(), f"No window of the class {window_class} opened")
            yield app
        finally:
            app.kill()


def check_windows(agent: Path, env: Mapping[str, str]) -> None:
    with opened(["mousepad", "Documents/old.txt"], "mousepad", env):  # Reading it takes Xlib and OpenCV.
        seen = call(agent, "look", "--window", "Mousepad", "--ocr-only", env=env)
        require("Search" in seen, f"In Mousepad it read only {seen}")
    with opened([str(agent)], "desktop-agent", env) as window:
        require(DISTRIBUTION in call(agent, "uninstall", env=env), "It does not say how to remove it")
        require(window.poll() is not None, "Uninstalling left the window open")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="+", metavar="PYTHON")
    parser.add_argument("--wheels", type=Path, required=True, help="Ready wheels, llama-cpp-python's among them")
    parser.add_argument("--sample", action="store_true", help="Only enough cells to have each choice once")
    options = parser.parse_args()
    choices = (INSTALLERS, ("wheel", "git"), options.pythons)
    sample = [tuple(each[number % len(each)] for each in choices) for number in range(max(map(len, choices)))]
    faults = 0
    with tempfile.TemporaryDirectory(prefix="installing-") as work:
        sources, cell = build(Path(work)), Path(work, "cell")
        for installer, source, python in sample if options.sample else product(*choices):
            began, verdict = time.monotonic(), "works"
            try:
                agent = install(installer, sources[source], python, options.wheels.resolve(), cell)
                with VirtualDesktop(cell / "home") as desktop:
                    env = {name: value for name, value in desktop.env.items() if not name.startswith("PYTHON")}
                    env |= {"DESKTOP_AGENT_HOME": str(cell / "data"), "DESKTOP_AGENT_MODELS": str(models_folder())}
                    check_contents(agent, env, Path(work, "clone"))
                    check_chores(agent, env)
                    check_windows(agent, env)
            except Fault as fault:
                faults, verdict = faults + 1, f"FAILS: {fault}"
            shutil.rmtree(cell, ignore_errors=True)
            name = call(python, "--version").strip()
            print(f"{installer:5} {source:6} {name:15} {time.monotonic() - began:4.0f} s  {verdict}", flush=True)
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
