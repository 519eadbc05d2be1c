"""The user's changes to a plan that waits.

An edited value is a step's literal like any other. It does not join the request's words, so it cannot call for a
control that sends, pays or deletes, nor change what is remembered.
"""

from collections.abc import Mapping

from desktop_agent.agent.conversation import renumbered
from desktop_agent.agent.validation import validate
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.plan import Plan, Ref, Step
from desktop_agent.core.run import Run
from desktop_agent.core.skill import Skill


def is_editable(run: Run) -> bool:
    """A job's plan is frozen, a saved skill is unfolded anew as it runs, and a half-made step must be finished."""
    request = run.start.request
    is_its_own = not (request.call or request.order or request.occasion or run.asked or run.has_saved_steps)
    is_open = run.status == "waiting" and not (run.unfinished or run.undone)
    return is_its_own and is_open and bool(run.preview and run.preview.steps)


def needed_by(plan: Plan, number: int) -> int:
    """The first step that builds on that one, or 0."""
    for later, step in enumerate(plan.steps, 1):
        refs = (step.when, step.for_each, *(value for _, value in step.values()))
        if any(isinstance(each, Ref) and each.step == number for each in refs):
            return later
    return 0


def revised(run: Run, number: int, step: Step | None, skills: Mapping[str, Skill]) -> Plan:
    """The plan with that step replaced or, with none, removed. Steps count from 1, with the carried ones."""
    if not is_editable(run) or not len(run.done) < number <= len(run.plan.steps):
        raise BadUsage("That step cannot be changed now.")
    before, after = run.plan.steps[: number - 1], run.plan.steps[number:]
    if step:
        plan = Plan((*before, step, *after))
    elif later := needed_by(run.plan, number):
        raise BadUsage(f"Step {later - len(run.start.carried)} builds on this one. Change or remove that first.")
    elif len(run.remaining) == 1:
        raise BadUsage("That is the only step. Cancel the plan instead.")
    else:
        plan = Plan((*before, *(renumbered(each, lambda old: old - (old > number)) for each in after)))
    try:
        validate(plan, skills)
    except ValueError as error:
        raise BadUsage(f"That does not fit the step: {error}.") from None
    return plan
