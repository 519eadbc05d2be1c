"""What the trail records about the model, the prompts and the skills, so that a run can be traced to their versions."""

import hashlib
import inspect
import time
from collections.abc import Mapping, Sequence

from desktop_agent.core import events
from desktop_agent.core.model import Model, Prompt, Reading, Warner
from desktop_agent.core.plan import Plan
from desktop_agent.core.skill import Skill


def consulted(model: Model, prompt: Prompt, started: float, output: str | Sequence[Reading]) -> events.Consulted:
    """`output` is free text, or the readings under a grammar."""
    seconds = time.monotonic() - started
    hashes = {"model": model.identity(prompt.role), "prompt": _hash(repr((prompt.system, prompt.examples)))}
    warning = model.take_warning() if isinstance(model, Warner) else ""
    if isinstance(output, str):
        return events.Consulted(prompt.role, seconds, output, prompt.text, hashes, warning=warning)
    readings = tuple((each.text, float(each.probability)) for each in output)
    best = output[0]
    return events.Consulted(prompt.role, seconds, best.text, prompt.text, hashes, readings, best.thought, warning)


def planned(
    plan: Plan,
    skills: Mapping[str, Skill],
    why: events.Why = "request",
    asked: Plan | None = None,
) -> events.Planned:
    names = dict.fromkeys(name for step in plan.steps for name in (*step.within, step.skill))
    return events.Planned(plan, why, {name: _skill_hash(skills[name]) for name in names if name in skills}, asked)


def _skill_hash(skill: Skill) -> str:
    """For a built-in skill: of its contract, and of the module that holds its code."""
    module = inspect.getmodule(skill.function)
    return skill.definition or _hash(skill.fingerprint + (inspect.getsource(module) if module else ""))


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
