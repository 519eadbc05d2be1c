"""What becomes of the step in which a run broke off."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from desktop_agent.agent import replies
from desktop_agent.core import events
from desktop_agent.core.action import HARMLESS, UNDOABLE
from desktop_agent.core.acts import UNEXPECTED
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.plan import Ref
from desktop_agent.core.run import Run
from desktop_agent.core.skill import Skill
from desktop_agent.safety.undo import Undo

_TAKES_ITS_SOURCE = ("Move", "Trash", "Make folder")
MOST_FALSE_STARTS = 5


def way_on(run: Run, skill: Skill) -> Literal["again", "take back", "unknown"]:
    """Changes to files are in the journal, so they can be taken back and made afresh. What an app did cannot."""
    # A notification that is shown twice is less of a nuisance than a job that waits to ask about it.
    if skill.repeatable or (run.occasion and skill.effects <= HARMLESS):
        return "again"
    if not skill.effects <= {"read", *UNDOABLE}:
        last = run.attempts[-1].result if run.attempts and run.status == "failed" else None
        return "again" if last and last.status == "failed" and last.code != UNEXPECTED else "unknown"
    # What was moved is no longer there to be moved twice. But the step may pick the next newest in its place, a later
    # one must be given all the files, and a kill can leave a move between drives half made.
    step, *later = run.remaining
    picks = {"newest", "oldest", "largest", "smallest"} & set(step.args)
    refs = (ref for each in later for ref in (each.when, each.for_each, *(value for _, value in each.values())))
    is_needed = any(isinstance(ref, Ref) and ref.step == len(run.done) + 1 for ref in refs)
    is_plain = not (picks or is_needed or run.status == "interrupted")
    return "again" if all(is_plain and each.verb in _TAKES_ITS_SOURCE for each in run.unfinished or ()) else "take back"


def take_back(run: Run, emit: Callable[[events.Event], None]) -> str:
    """Gives what stood in the way, if anything did. A new folder may stay."""

    def record(event: events.Event) -> None:
        assert isinstance(event, events.Undone)
        emit(replace(event, to_retry=True))

    reversals = list(Undo(run, record, Deadline()).reversals(len(run.unfinished or ())))
    stuck = (each for each in reversals if each.obstacle and each.action.verb != "Make folder")
    return next((f"{each.action.paths[-1].name}: {each.obstacle}" for each in stuck), "")


def in_doubt(run: Run, doubt: str) -> list[events.Event]:
    """What must come before a resumed run goes on. Nobody asked for a job's run to be resumed, so it asks."""
    step = replies.described(run.remaining[0]) if run.remaining else ""
    if not run.occasion:
        return [events.Ended("failed", replies.report(run, doubt))] if doubt else []
    if run.false_starts > MOST_FALSE_STARTS:
        return [events.Ended("failed", replies.report(run, f"It was cut off {run.false_starts} times at one step."))]
    if doubt:
        choices = "Approve to do it again, approve with --skip if it has happened, or deny to end the run."
        return [events.Previewed(f"It was cut off at this step: {step}. {doubt}\n{choices}", ())]
    if run.occasion.is_called and run.occasion.job.uses_screen and (step or not run.done):
        return [events.Previewed("It was cut off, and the window that you called it from may have changed.", ())]
    return []
