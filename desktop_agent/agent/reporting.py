"""The events with which a run turns to the user: a preview, or its end."""

from desktop_agent.agent import conversation, replies, rows
from desktop_agent.agent.planner import Unsure
from desktop_agent.agent.rehearsal import Rehearsal
from desktop_agent.agent.stage import World
from desktop_agent.core import events
from desktop_agent.core.errors import AgentError, Denied, Failed, Question, Stopped
from desktop_agent.core.phrases import counted
from desktop_agent.core.run import Run
from desktop_agent.store.runs import Runs

_WITHHELD = "It cannot be done. If you approve, nothing is changed, and {} may be told why:\n{}"
_ENDINGS: dict[type[AgentError], events.Ending] = {Denied: "denied", Stopped: "stopped", Question: "question"}


def preview(run: Run, rehearsal: Rehearsal, world: World, hold: str = "") -> events.Previewed:
    text = replies.preview(rehearsal, world.policy.places, len(run.start.carried))
    if run.occasion:
        text = f"{hold or 'It needs more than it was given.'}\n{text}"
    if (more := len(run.rows) - len(run.fates) - 1) > 0:
        text = f"Row {run.row}, as a dry run:\n{text}\nThen the same for {counted(more, 'more row')}."
    text = rows.noted(text, run.row_notes)
    return events.Previewed(text, rehearsal.actions, rehearsal.grants(world), rehearsal.foreseen, hold)


def withheld(run: Run, error: AgentError) -> events.Previewed:
    """Asks the user whether a client may hear of its call's failure."""
    return events.Previewed(_WITHHELD.format(run.client, replies.report(run, str(error))), ())


def success(run: Run, runs: Runs) -> events.Ended:
    is_fruitless = all(each.status == "empty" for each in run.results[len(run.start.carried) :])
    return events.Ended("done", replies.report(run) + _what_stands(run, runs) + _signpost(run) * is_fruitless)


def ending(run: Run, error: AgentError) -> events.Ended:
    if isinstance(error, Unsure):
        question = replies.choice(str(error), error.readings, len(run.done))
        return events.Ended("question", f"{_signpost(run)}\n{question}".lstrip(), error.readings)
    status = _ENDINGS.get(type(error), "failed")
    # A question promises that nothing was changed, and a job has nobody to put one to.
    status = "failed" if status == "question" and (run.attempts or run.occasion) else status
    options = error.options if isinstance(error, Question) and status == "question" else ()
    signpost = _signpost(run) * (status == "question" and str(error) not in replies.REFUSALS)
    answer = (rows.report if run.rows else replies.report)(run, f"{error}{signpost}")
    return events.Ended(status, answer, options=options, code=error.code if isinstance(error, Failed) else "")


def _signpost(run: Run) -> str:
    return "" if run.occasion or run.start.request.call else replies.signpost(run.start.request.text)


def _what_stands(run: Run, runs: Runs) -> str:
    """A correction does not take back what the request before it did, unless it moves the same files on."""
    start, own = run.start, run.done[len(run.start.carried) :]
    moves_on = all(step.skill == "move" and "files" in step.args for step in own)
    before = runs.latest(start.request.chat, 2)[1:] if conversation.is_amending(start) else []
    if moves_on or not before:
        return ""
    advice = f"\nWhat I did before still stands. `desktop-agent undo {before[0].id}` reverses it."
    return advice * bool(runs.load(before[0].id).changes)
