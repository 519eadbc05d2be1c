"""Judges a task by the disk and by the apps' own state."""

import configparser
import math
import re
import subprocess
import time
from collections.abc import Iterator, Mapping

from benchmarks.desktop import calculator, files
from benchmarks.desktop.stage import Stage
from benchmarks.desktop.tasks import Task, Wants
from desktop_agent.core.deadline import Deadline
from desktop_agent.desktop.waiting import until


def faults(task: Task, stage: Stage) -> list[str]:
    """How things differ, right now, from what the task wants."""
    wants = task.wants
    found = [*files.faults(task, stage.desk.home), *_settings(wants, stage), *_calculator(wants, stage)]
    if wants.title is not None:
        titles = [each.title for each in stage.windows()]
        if not any(re.search(wants.title, each) for each in titles):
            found.append(f"the windows are {titles}")
    if wants.page is not None and _loosely(outcome := _outcome(stage)) != _loosely(wants.page):
        found.append(f"the page's changes are {outcome}")
    return found


def verdict(task: Task, stage: Stage, said_done: bool) -> list[str]:
    """Why the task is lost; empty if it is won. An app may still be saving when the run ends, and gets time to."""
    if task.kind != "change":
        time.sleep(1)
    elif until(lambda: not faults(task, stage), 3, Deadline(), every=0.5):
        return []
    return faults(task, stage) + ["it cannot be done"] * (task.kind == "impossible" and said_done)


def _outcome(stage: Stage) -> dict[str, object]:
    assert stage.browser
    try:
        return dict(stage.browser.evaluate("outcome()"))
    except (OSError, KeyError, ValueError):
        return {"page": "closed or left"}


def _loosely(changes: Mapping[str, object]) -> dict[str, str]:
    return {name: str(value).strip().rstrip(".").casefold() for name, value in changes.items()}


def _calculator(wants: Wants, stage: Stage) -> Iterator[str]:
    if wants.display is None and not wants.ticked:
        return
    found = calculator.read(stage.env)
    number = float(found.display) if re.fullmatch(r"-?\d+\.?\d*", found.display.strip()) else math.nan
    if wants.display is not None and not math.isclose(number, wants.display, rel_tol=1e-7):
        yield f"the calculator shows {found.display!r}"
    yield from (f"{each} is not ticked" for each in wants.ticked if each not in found.ticked)


def _settings(wants: Wants, stage: Stage) -> Iterator[str]:
    def said(*command: str) -> str:
        return subprocess.run(command, env=stage.env, capture_output=True, text=True, timeout=30).stdout.strip()

    def gsettings(schema: str, key: str) -> str:
        return said("gsettings", "get", schema, key).removeprefix("uint32 ").strip("'")

    def xfconf(channel: str, name: str) -> str:
        return said("xfconf-query", "--channel", channel, "--property", name)

    def ini(file: str, section: str, key: str) -> str:
        parser = configparser.RawConfigParser(strict=False)
        parser.read(stage.desk.home / file, "utf-8")
        return parser.get(section, key, fallback="")

    for read, wanted in ((gsettings, wants.gsettings), (xfconf, wants.xfconf), (ini, wants.ini)):
        for where, value in wanted.items():
            if (found := read(*where.split())) != value:
                yield f"{where} is {found!r}"
