"""Making a saved skill: from a run that worked, or from watching the user."""

from collections.abc import Sequence
from dataclasses import replace

from desktop_agent.agent.conversation import has_stand_in
from desktop_agent.core import events
from desktop_agent.core.acts import Shown
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.run import Run
from desktop_agent.core.screen import Desktop, require
from desktop_agent.safety.overseer import Overseer
from desktop_agent.safety.vault import Vault
from desktop_agent.skills.saved.library import Library
from desktop_agent.skills.saved.writing import Writer

LONGEST_RECORDING = 1800


def from_run(name: str, run: Run, stream: Sequence[events.Event], vault: Vault, library: Library) -> Writer:
    if run.status != "done" or not run.done:
        why = "it did nothing" if run.status == "done" else f"its status is {run.status}"
        raise BadUsage(f"Only a run that worked can be saved, and of {run.id} {why}.")
    if run.rows or any(step.within not in ((), (step.skill,)) for step in run.done):
        raise BadUsage(f"The run {run.id} was made by a saved skill. `skills export` gives a copy of that one to edit.")
    if has_stand_in(run.start):
        raise BadUsage(f"The run {run.id} was handed its files, which a skill cannot be. Name the files, and ask anew.")
    operated: dict[int, list[Shown]] = {}
    for event in stream:
        if isinstance(event, events.StepStarted):
            acts = operated[event.number] = []
        elif isinstance(event, events.Operated):
            acts += event.acts
    writer = Writer(name, run.start.conversation)
    for number, step in enumerate(run.done, 1):
        if step.skill == "type" and isinstance(text := step.args["text"], str):
            step = replace(step, args={**step.args, "text": vault.marked(text, run.start.conversation)})
        if step.skill != "operate":
            writer.step(step, library.step_skill(step, {}), run.start.request.window)
        elif acts := operated.get(number, []):
            writer.acts(acts)
        else:
            raise BadUsage(f"The operator's acts in step {number} are not on record. Run it again, and save that run.")
    return writer


def from_recording(name: str, desktop: Desktop, overseer: Overseer) -> Writer:
    """Until the run is stopped. Other runs are kept from the display, so that all input is the user's."""
    require(desktop, "screen")
    with overseer.custody.asking():
        overseer.custody.make_way(Deadline())
        desktop.record("begin", Deadline().within(60))
        try:
            overseer.emit(events.Said("ready"))
            limit = overseer.deadline.within(LONGEST_RECORDING)
            while limit.remaining and not limit.stop.is_set():
                desktop.record("go on", Deadline().within(60))
        finally:
            acts = desktop.record("end", Deadline().within(600))
    (writer := Writer(name, None)).acts(acts)
    return writer
