"""Whether a request goes to a saved skill or to the built-in ones. Only a sure match goes before the planner."""

from collections.abc import Sequence
from contextlib import suppress

from desktop_agent.agent import cues, guards, replies, router
from desktop_agent.agent.planner import Chat, Planner, Rehearse, Unsure
from desktop_agent.agent.proposing import OPERATE, Proposal
from desktop_agent.agent.rehearsal import Rehearsal
from desktop_agent.agent.validation import is_complete
from desktop_agent.core import events
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.plan import Plan, Step

_SETTLED = 0.9
"""A built-in plan that is this likely stands, however alike a saved skill sounds."""
_OVER_A_PLAN, _OVER_A_BLANK = 0.5, 0.25
"""How likely a saved skill must be to take the place of a built-in plan, or of one with a blank."""
_BARE_QUESTION = ("ask", "question")
_MAY_BE_SAVED = "This saved skill may be what you mean:"


def chosen(planner: Planner, request: str, done: Sequence[Step], rehearse: Rehearse) -> Rehearsal:
    """`done` are the steps of earlier requests in the conversation. Raises Chat or Question."""
    words = request.removeprefix(events.lead_in(planner.turns))
    # In a conversation, "summarize it" means the last turn's file, and no saved skill for selected text.
    if planner.turns and is_sure_of_saved(planner, words) and not cues.find("talk.pointer", words.lower()):
        return planner.vetted(request, Plan((*done, *_call(planner, words).steps)), rehearse)
    if done or not planner.world.alike:
        return planner.built_in_only.plan(request, done, rehearse)
    if is_sure_of_saved(planner, request):
        return planner.vetted(request, _call(planner, request), rehearse)
    return (_with_faint_match if router.is_faint(planner.world.alike) else _with_match)(planner, request, rehearse)


def is_sure_of_saved(planner: Planner, request: str) -> bool:
    likeness = next(iter(planner.world.alike.values()), 0.0)
    return likeness >= router.SURE and not cues.find("other.sequence", request.lower())


def _with_match(planner: Planner, request: str, rehearse: Rehearse) -> Rehearsal:
    world = planner.world
    names_tool = router.names_tool(world.alike, world.skills)
    try:
        rehearsal = planner.built_in_only.plan(request, (), rehearse)
    except Chat:
        if names_tool and (found := _saved(planner, request, rehearse)):
            return found
        raise
    except Question as doubt:
        # A saved skill may fill a blank, as a backup knows where its copies go. It cannot say which files are meant.
        blank = None if doubt.field in ("name", "files", "folder") else doubt.incomplete
        if blank and (found := _saved_instead(planner, request, blank, rehearse, _OVER_A_BLANK)):
            return found
        if str(doubt) not in replies.AT_A_LOSS:
            raise
        if found := _saved(planner, request, rehearse):
            return found
        raise Unsure(_MAY_BE_SAVED, [_call(planner, request)]) from None
    is_operated = not world.window and rehearsal.plan.steps[-1].skill == OPERATE
    # The planner takes a question that it has no skill for, such as one about the weather, to the user's documents.
    is_asked = names_tool and [(each.skill, *each.args) for each in rehearsal.plan.steps] == [_BARE_QUESTION]
    if is_operated or is_asked:
        return _saved(planner, request, rehearse) or rehearsal
    if rehearsal.probability < _SETTLED and router.is_near(world.alike):
        return _saved_instead(planner, request, rehearsal.plan, rehearse, _OVER_A_PLAN) or rehearsal
    return rehearsal


def _with_faint_match(planner: Planner, request: str, rehearse: Rehearse) -> Rehearsal:
    """Such a skill is never run unasked. It is offered where the planner would otherwise give up."""
    try:
        return planner.built_in_only.plan(request, (), rehearse)
    except Question as doubt:
        if str(doubt) in replies.AT_A_LOSS and (readings := _saved_readings(planner, request, _OVER_A_PLAN)):
            raise Unsure(_MAY_BE_SAVED, [readings[0].plan]) from None
        raise


def _saved(planner: Planner, request: str, rehearse: Rehearse) -> Rehearsal | None:
    with suppress(Question, Chat):
        if (rehearsal := planner.read(request, (), rehearse)).asked:
            return rehearsal
    return None


def _saved_instead(planner: Planner, request: str, plan: Plan, rehearse: Rehearse, least: float) -> Rehearsal | None:
    """Against a built-in plan, a saved skill gets a single hearing, and must have no fault."""
    if readings := _saved_readings(planner, request, least):
        best, *rivals = readings
        with suppress(Question):
            if guards.may_replace(planner.wording(request, best.plan), plan):
                rehearsal = planner.vetted(request, best.plan, rehearse)
                planner.require_sure(request, rehearsal, best, rivals, rehearse)
                return rehearsal
    return None


def _saved_readings(planner: Planner, request: str, least: float) -> Sequence[Proposal]:
    """Empty, unless the best is that likely and calls saved skills alone."""
    with suppress(Failed):
        best, *rivals = planner.proposer.readings(request, ())
        is_saved = all(step.skill in planner.world.alike for step in best.plan.steps)
        if is_saved and best.probability >= least and is_complete(best.plan):
            return best, *rivals
    return ()


def _call(planner: Planner, request: str) -> Plan:
    """Of the likeliest saved skill."""
    name = next(iter(planner.world.alike))
    return planner.proposer.call(request, name) if planner.world.skills[name].params else Plan((Step(name),))
