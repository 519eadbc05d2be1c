"""Checks a plan against the skill declarations. A server may ignore the grammar, so nothing relies on that alone."""

from collections.abc import Mapping

from desktop_agent.agent.syntax import VERDICTS
from desktop_agent.core.errors import Question
from desktop_agent.core.plan import MAX_STEPS, Missing, Plan, Ref, Scalar
from desktop_agent.core.skill import Param, Skill

_ASKS = {
    "files": "Which files do you mean?",
    "name": "Which file do you mean?",
    "match": "Which files do you mean?",
    "kind": "Which kind of file do you mean?",
    "folder": "Which folder do you mean?",
    "older": 'How old is old? Say, for example, "older than 30 days".',
    "newer": 'How recent? Say, for example, "from the last 3 days".',
    "larger": 'How large is large? Say, for example, "over 100 MB".',
    "smaller": 'How small is small? Say, for example, "under 10 kB".',
    "but": "Which files should be left alone?",
}


def verdict(plan: Plan) -> str:
    """The plan's one word, if it calls no skill."""
    return plan.steps[0].skill if len(plan.steps) == 1 and plan.steps[0].skill in VERDICTS else ""


def validate(plan: Plan, skills: Mapping[str, Skill]) -> None:
    """Raises ValueError for a plan that no request could justify."""
    if len(plan.steps) > MAX_STEPS:
        raise ValueError(f"more than {MAX_STEPS} steps")
    for number, step in enumerate(() if verdict(plan) else plan.steps, 1):
        if not (skill := skills.get(step.skill)):
            raise ValueError(f"unknown skill {step.skill}; there are {', '.join(skills)}")
        if lacking := [param.name for param in skill.params if param.required and param.name not in step.args]:
            raise ValueError(f"{step.skill} lacks {lacking[0]}")
        for name, value in step.values():
            param = skill.param(name)
            if not param or (isinstance(step.args[name], tuple) and not param.repeats):
                raise ValueError(f"{step.skill} takes no such {name}")
            if not fits(param, value, [skills[earlier.skill] for earlier in plan.steps[: number - 1]]):
                raise ValueError(f"{name} of {step.skill} cannot be {value}")


def is_complete(plan: Plan) -> bool:
    return not verdict(plan) and not any(
        isinstance(value, Missing) for step in plan.steps for _, value in step.values()
    )


def require_complete(plan: Plan, skills: Mapping[str, Skill]) -> None:
    """Raises the question for whatever the planner marked as missing."""
    for step in plan.steps:
        for name in (name for name, value in step.values() if isinstance(value, Missing)):
            plain = f"Which {name.replace('_', ' ')} should I use to {step.skill.replace('_', ' ')}?"
            doubt = Question(skills[step.skill].asks.get(name) or _ASKS.get(name, plain), name, "missing")
            doubt.incomplete = plan
            raise doubt


def fits(param: Param, value: Scalar, earlier: list[Skill]) -> bool:
    if isinstance(value, Missing):
        return True
    if isinstance(value, Ref):
        if not 1 <= value.step <= len(earlier):
            return False
        return param.type == "text" or (
            param.type in ("place", "file", "earlier") and earlier[value.step - 1].gives == "files"
        )
    if param.type == "flag":
        return value is True
    if param.type == "number":
        return type(value) is int and value > 0
    return (
        isinstance(value, str)
        and value != ""
        and param.type != "earlier"
        and (not param.choices or value in param.choices)
    )
