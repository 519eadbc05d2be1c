"""Puts earlier results in the place of a step's references."""

from collections.abc import Sequence
from pathlib import Path

from desktop_agent.core.errors import AgentError, Question
from desktop_agent.core.names import Exact
from desktop_agent.core.plan import Ref, Step
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Param, Skill


class NothingGiven(AgentError):
    """The step that this one builds on found nothing."""


def arguments(step: Step, skill: Skill, results: Sequence[Result]) -> dict[str, object]:
    """What the skill's function is called with."""
    given: dict[str, list[object]] = {}
    params = {param.name: param for param in skill.params}
    for name, value in step.values():
        meant = _meaning(value, params[name], results[value.step - 1]) if isinstance(value, Ref) else [value]
        if not meant:
            raise NothingGiven(f"Nothing was left to {skill.name.replace('_', ' ')}.")
        given.setdefault(name, []).extend(meant)
    many = {name for name, param in params.items() if param.repeats or param.type == "earlier"}
    return {name: tuple(values) if name in many else values[0] for name, values in given.items()}


def made_by(results: Sequence[Result]) -> frozenset[Path]:
    return frozenset().union(*(set(result.files) - set(result.inputs) for result in results))


def _meaning(ref: Ref, param: Param, result: Result) -> Sequence[object]:
    paths = result.inputs if ref.part == "input" else result.files
    if param.type == "earlier":
        return paths
    if param.type == "text":
        text = result.text or "\n".join(path.name for path in paths)
        return [text] if text else []
    if param.type == "place" and param.name != "name":
        folder = paths[0].parent if ref.part == "input" and paths else result.folder
        return [Exact(folder)] if folder else []
    if len(paths) > 1 and not param.repeats:
        shown = [path.name for path in paths[:4]]
        raise Question(f"Step {ref.step} gives {len(paths)} files, and I need one.", param.name, "ambiguous", shown)
    return [Exact(path) for path in paths]
