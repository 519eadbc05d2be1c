"""A run's events, told in order for a person to read."""

from collections.abc import Iterator, Sequence

from desktop_agent.agent import replies, syntax
from desktop_agent.core import events
from desktop_agent.core.files import Places
from desktop_agent.core.phrases import listed, visible

_MOST_CHANGES = 200


def replay(stream: Sequence[tuple[float, events.Event]], places: Places) -> Iterator[str]:
    began = step_began = stream[0][0]
    changes, hashes = 0, set[str]()
    for at, event in stream:
        step_began = at if isinstance(event, events.StepStarted) else step_began
        changes += isinstance(event, events.Changing | events.Undone)
        if changes > _MOST_CHANGES and isinstance(event, events.Changing | events.Undone):
            yield from ["… `runs export` lists the further changes"] * (changes == _MOST_CHANGES + 1)
        elif told := _told(event, places, at - step_began):
            heading, *details = told
            known = event.hashes.items() if isinstance(event, events.Consulted | events.Planned) else ()
            fresh = [line for name, value in known if (line := f"# {name}: {value}") not in hashes]
            hashes.update(fresh)
            body = listed([*fresh, *details], len(fresh) + len(details)).replace("\n", "\n" + " " * 9)
            yield f"{at - began:7.2f}s {visible(heading)}{body}"


def _told(event: events.Event, places: Places, seconds: float) -> list[str]:
    """A heading, and lines to go under it."""
    match event:
        case events.Started(request) if request.occasion:
            return [f"The job {request.occasion.job.name}. {request.occasion.cause}", *request.text.split("\n")]
        case events.Started(request):
            return [f"Request, in {request.folder}", *request.text.split("\n")]
        case events.Consulted(role, took, output, input):
            given, written = (
                (f"> {each}" for each in input.split("\n") if input),
                (f"< {each}" for each in output.split("\n")),
            )
            rivals = (f"or, at {share:.0%}: {text}" for text, share in event.readings[1:])
            thought = (f"thinks: {each}" for each in event.thought.split("\n") if each)
            return [
                f"The {role} model, {took:.2f} s",
                *filter(None, [event.warning]),
                *given,
                *thought,
                *written,
                *rivals,
            ]
        case events.Objected(plan, text):
            return [f"Objection to {syntax.write(plan)}", text]
        case events.Planned(plan, why):
            saved = dict.fromkeys(name for step in plan.steps for name in step.within[:1])
            return [f"Plan ({why}): {', '.join(saved) or syntax.write(plan)}"]
        case events.RowStarted(number):
            return [f"Row {number}"]
        case events.RowEnded(number, fate, reason):
            return [f"Row {number} ended {fate}", *filter(None, [reason])]
        case events.Repair(_, old, new):
            return [f'Offered a repair: "{old}" to "{new}"']
        case events.Previewed(text):
            return ["Preview", *text.split("\n")]
        case events.Edited(plan):
            return [f"Edited by the user: {syntax.write(plan)}"]
        case events.EditRefused(reason):
            return ["The edit was refused", *reason.split("\n")]
        case events.Answered(approved, lasting, by):
            return [f"Approved by {by} ({lasting})" if approved else "Not approved"]
        case events.Asked(text, approved):
            return [f"Asked, and {'approved' if approved else 'not approved'}", text]
        case events.Paused(text):
            return [f"Paused: {text}"]
        case events.CarriedOn():
            return ["Pause ended"]
        case events.StepStarted(number, step):
            return [f"Step {number}: {replies.described(step)}"]
        case events.Changing(action):
            return replies.actions([action.scope], places)
        case events.Handled(text, picture):
            return [text, *([f"picture: {picture}{'' if picture.exists() else ' (pruned)'}"] if picture else [])]
        case events.StepEnded(number, _, result):
            return [f"Step {number} ended {result.status}, {seconds:.2f} s", *result.reply.split("\n")]
        case events.Ended(status):
            return [f"Ended {status}"]
        case events.Resumed():
            return ["Resumed"]
        case events.Undone(change, to_retry):
            return [f"Change {change + 1} {'taken back, for the step to start afresh' if to_retry else 'undone'}"]
    return []
