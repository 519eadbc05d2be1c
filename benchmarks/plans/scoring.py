"""The cases, and when two plans count as the same."""

from pathlib import Path

from desktop_agent.agent import cues
from desktop_agent.core import names
from desktop_agent.core.plan import Plan, Step
from training import examples

_TOGETHER = {"folder": "name", "match": "name"}


def load(name: str) -> list[examples.Example]:
    return list(examples.written(Path(__file__).parent / name / "requests.txt"))


def is_same(plan: Plan, wanted: Plan) -> bool:
    """Each argument has the same words, but for small ones. A folder and a name may be joined into one path."""
    return [*map(_gist, plan.steps)] == [*map(_gist, wanted.steps)]


def _gist(step: Step) -> tuple[str, set[tuple[str, str]]]:
    words = set()
    for name, value in step.values():
        parts = names.parts(cues.pattern("other.filler").sub(" ", str(value).lower()))
        words |= {(_TOGETHER.get(name, name), part) for part in parts}
    return step.skill, words - {("turn", "right")}
