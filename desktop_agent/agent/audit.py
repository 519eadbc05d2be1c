"""What the trail records about the model, the prompts and the skills, so that a run can be traced to their versions."""

import hashlib
import inspect
import time
from collections.abc import Mapping
from typing import Literal

from desktop_agent.core import events
from desktop_agent.core.model import Model, Prompt
from desktop_agent.core.plan import Plan
from desktop_agent.core.skill import Skill


def consulted(model: Model, prompt: Prompt, started: float, output: str) -> events.Consulted:
    seconds = time.monotonic() - started
    hashes = {"model": model.identity(prompt.role), "prompt": _hash(repr((prompt.system, prompt.examples)))}
    return events.Consulted(prompt.role, seconds, output, prompt.text, hashes)


def planned(
    plan: Plan, skills: Mapping[str, Skill], why: Literal["request", "fallback", "replan"] = "request"
) -> events.Planned:
    return events.Planned(plan, why, {step.skill: _skill_hash(skills[step.skill]) for step in plan.steps})


def _skill_hash(skill: Skill) -> str:
    """For a built-in skill: of its contract, and of the module that holds its code."""
    module = inspect.getmodule(skill.function)
    return skill.definition or _hash(skill.fingerprint + (inspect.getsource(module) if module else ""))


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
