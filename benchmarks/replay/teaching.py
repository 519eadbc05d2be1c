"""Teaches a chore once: by showing it to the recorder, or by saving a run of known moves."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from benchmarks.replay import judge
from benchmarks.replay.chores import Chore
from benchmarks.replay.person import Person
from benchmarks.replay.stage import Stage
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError
from desktop_agent.core.events import Request
from desktop_agent.core.model import Prompt, Reading, Role
from desktop_agent.core.run import Run

_RECORDING_SECONDS = 90


class NotTaught(Exception):
    """There is no skill that could be replayed with other values."""


@dataclass(frozen=True)
class Lesson:
    file: Path
    parameters: Mapping[str, str]
    """By the product's name for each, which of the chore's values it stands for."""


@dataclass
class _Reciter:
    """A model that says the lines of a script, and then that it is done."""

    lines: list[str]
    _line: str = ""

    def training(self, role: Role) -> None:
        return None

    def identity(self, role: Role) -> str:
        return "scripted"

    def readings(self, prompt: Prompt, grammar: str, deadline: Deadline, rivals: int = 0) -> list[Reading]:
        if not (rivals and prompt.role == "operator"):  # It asks for rivals in a second call on the same screen.
            self._line = self.lines.pop(0) if self.lines else "done"
        return [Reading(self._line)]

    def stream(self, prompt: Prompt, on_text: Callable[[str], None], deadline: Deadline) -> Reading:
        return Reading("")


def teach(chore: Chore, stage: Stage) -> Lesson:
    agent = stage.desk.agent
    with stage.set_for(chore, chore.taught) as title:
        if not judge.faults(chore, chore.taught, stage):
            raise RuntimeError(f"{chore.name} is done before it has begun.")
        if chore.shown:
            _record(chore, stage)
        run = recite(chore, stage, title) if chore.script else None
        if faults := judge.verdict(chore, chore.taught, stage):
            raise NotTaught(f"The lesson itself went wrong: {'; '.join(faults)}. {run.answer if run else ''}")
    try:
        if run:
            agent.save_skill(run.id, chore.name)
        skill = agent.library.load(chore.name)
    except AgentError as error:
        raise NotTaught(str(error)) from None
    given = {value: name for name, value in chore.taught.items() if name not in chore.follows}
    parameters = {name: given[str(each.default)] for name, each in skill.params.items() if str(each.default) in given}
    if lacking := [chore.taught[each] for each in chore.values if each not in (*parameters.values(), *chore.follows)]:
        raise NotTaught(f"No parameter has the default {lacking}.\n{skill.file.read_text('utf-8')}")
    return Lesson(skill.file, parameters)


def recite(chore: Chore, stage: Stage, title: str) -> Run:
    agent, values = stage.desk.agent, chore.taught
    request = Request(chore.request.format_map(values), stage.desk.home, "" if chore.is_planned else title, yes=True)
    model, agent.model = agent.model, _Reciter([each.format_map(values) for each in chore.script])
    try:
        return agent.submit(request)
    finally:
        agent.model = model


def _record(chore: Chore, stage: Stage) -> None:
    with stage.command("skills", "record", chore.name) as recorder:
        limit = threading.Timer(_RECORDING_SECONDS, recorder.kill)
        limit.start()
        try:
            assert recorder.stderr
            if any(line.strip() == "ready" for line in recorder.stderr):
                Person(stage, chore).show()
                _end_recording(chore, stage)
            said = recorder.communicate()
        finally:
            limit.cancel()
            recorder.kill()
    if recorder.returncode:
        raise NotTaught(f"The recorder ended with {recorder.returncode}: {' '.join(said).strip()[-1500:]}")


def _end_recording(chore: Chore, stage: Stage) -> None:
    """Each of the two ways gets its share of the chores."""
    if len(chore.name) % 3:
        stage.xdotool("key", "ctrl+alt+x")
    else:
        stage.command("stop").communicate()
