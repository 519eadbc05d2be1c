"""How a request carries on from the run before it. The planner reads the last turns only, however many there were."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from desktop_agent.agent import cues, replies
from desktop_agent.core import names
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.events import LONGEST_REQUEST, Request, Started, Turn, lead_in
from desktop_agent.core.plan import Plan, Ref, Scalar, Step, Value
from desktop_agent.core.result import Result
from desktop_agent.core.run import Run
from desktop_agent.skills import with_blocks

MOST_TURNS = 2
MOST_CARRIED = 4
"""Steps, besides the one that stands for all older turns."""
MOST_EARLIER = 240
"""Characters of the earlier turns."""
_OLDER = Turn("find those files", 1)
_ORDINALS = ("first|former|1st|第一个?|前者", "second|2nd|第二个?", "third|3rd|第三个?", "fourth|4th|第四个?")

Done = tuple[Step, Result]


@dataclass(frozen=True)
class _Past:
    turns: tuple[Turn, ...] = ()
    done: tuple[Done, ...] = ()

    def before(self, request: Request, now: datetime, words: str) -> Started:
        return Started(request, now, lead_in(self.turns) + words, self.done, self.turns)


def opening(request: Request, last: Run | None, now: datetime) -> tuple[Started, Plan | None]:
    """The run's first event and, if the request picks one of the readings that were offered, that plan."""
    text = request.text.strip()
    if not text or len(text) > LONGEST_REQUEST:
        raise BadUsage(f"Say what to do, in 1 to {LONGEST_REQUEST:,} characters.")
    if request.files:
        return _older([(Step("find"), _dropped(request.files))]).before(request, now, text), None
    # The planner has not learned the step that reads a selection, and makes nothing of a request that follows one.
    if request.order or not last or (last.start.request.on_selection and last.status != "question"):
        return Started(request, now, text), None
    # A run of an older release has no turns, and all its words count as one.
    past, said = _Past(last.start.turns, last.start.carried if last.start.turns else ()), last.start.words
    said, is_alike = said.rstrip(".!?。？"), last.start.request.folder == request.folder
    goes_on = replace(request, order=last.start.request.order)  # The question may have been about a new job.
    if last.start.request.on_selection:
        goes_on = replace(goes_on, on_selection=True, window=last.start.request.window)
    can_join = not last.start.request.call and len(said) + len(text) < LONGEST_REQUEST
    can_join = can_join and len(past.done) == len(last.start.carried)
    if can_join and is_alike and last.status == "question" and (chosen := _chosen(text, last)):
        return past.before(goes_on, now, said), chosen
    is_correction = can_join and _is_correction(text)
    is_plain = is_alike and len(last.plan.steps) > len(past.done) and not last.has_saved_steps
    wants_other = is_correction and is_plain and _is("talk.other", text)
    corrected = Plan(last.plan.steps[len(past.done) :]) if wants_other else None
    has_acted = last.status == "done" and (last.draft or any(map(_acts, last.done[len(past.done) :])))
    has_acted = has_acted or len(last.changes) > len(last.undone)
    if can_join and (_answers(text, last) or (is_correction and not has_acted)):
        joined = goes_on if last.status != "done" else request
        return replace(past.before(joined, now, f"{said}, {text}"), corrected=corrected), None
    start = _slid(_with(past, said, last)).before(request, now, text)
    if corrected and not last.remaining:
        start = replace(start, corrected=_again(corrected, last.results, start))
    return replace(start, carried=tuple((step, replace(result, shown=())) for step, result in start.carried)), None


def is_amending(start: Started) -> bool:
    """Whether it corrects a request that has already been carried out."""
    return bool(start.carried) and _is_correction(start.words)


def has_stand_in(start: Started) -> bool:
    """Whether a bare `find` stands for dropped files, or those of older turns. Done anew, it would find every file."""
    return _OLDER in start.turns


def is_assent(text: str) -> bool:
    return _is("talk.yes", text)


def _dropped(files: tuple[Path, ...]) -> Result:
    """As though an earlier turn had found them, so that their names never reach the planner."""
    return Result("ok", "", files, files, files[0].parent, "\n".join(each.name for each in files), "file")


def _is(cue: str, text: str) -> bool:
    return bool(re.fullmatch(rf"(?:(?:{cues.pattern(cue).pattern})\W*)+", text.lower()))


def _is_correction(text: str) -> bool:
    """A bare "no" only declines."""
    found = cues.pattern("talk.correction").match(text.lower()) or cues.find("talk.instead", text.lower())
    return bool(found or _is("talk.other", text)) and not _is("talk.no", text)


def _answers(text: str, last: Run) -> bool:
    """Not if the user has let the question be, and asks for something else."""
    if last.status != "question" or last.answer in replies.REFUSALS or _is("talk.no", text):
        return False
    is_order = cues.pattern("talk.order").match(text.lower()) and (len(text.split()) > 2 or not text.isascii())
    return not is_order or bool(cues.find("talk.pointer", text.lower()) and not last.start.carried)


def _chosen(text: str, last: Run) -> Plan | None:
    options = last.options or [("", each) for each in last.readings]
    words = cues.pattern("talk.padding").sub(" ", text.lower()).strip(" ,.)!。")
    if _is("talk.yes", text):
        found = list(options)
    elif _is("talk.no", text) or not words:
        found = []
    elif re.fullmatch("last|latter|后者|最后一?个?", words):
        found = list(options[-1:])
    else:
        numbered = enumerate(zip(options, (*_ORDINALS, "fifth"), strict=False), 1)
        found = [each for number, (each, word) in numbered if re.fullmatch(f"{number}|{word}", words)]
        found = found or [each for each in options if names.same(words, each[0])]
        found = found or [each for each in options if names.holds(each[0], words)]
    return found[0][1] if len(found) == 1 else None


def _acts(step: Step) -> bool:
    """Whether it may have done more than look or calculate. Changes to files are told by the journal."""
    skill = with_blocks().get(step.skill)
    return not skill or not skill.effects <= {"read", "see", "write", "trash"} or step.skill in ("remember", "forget")


def _with(past: _Past, said: str, last: Run) -> _Past:
    """The past, and the last run as its newest turn. One that did nothing leaves "them" meaning what it did."""
    done = tuple(zip(last.done, last.results, strict=True))
    if last.status != "done" or len(done) <= len(past.done) or last.rows:
        return past
    if last.has_saved_steps or last.start.request.call or last.is_edited:
        return _older(done)
    return _Past((*past.turns, Turn(said, len(done) - len(past.done))), done)


def _slid(past: _Past) -> _Past:
    """Keeps the newest turns that fit. One step stands for the files of the older ones."""
    kept = list(past.turns[-MOST_TURNS:])
    while sum(each.steps for each in kept) > MOST_CARRIED or sum(len(each.words) for each in kept) > MOST_EARLIER:
        kept.pop(0)
    if not (dropped := len(past.done) - sum(each.steps for each in kept)):
        return past
    recent = past.done[dropped:]
    refers = any(isinstance(value, Ref) and value.step <= dropped for step, _ in recent for _, value in step.values())
    if not refers and any(result.files for _, result in recent):
        older = _Past()
    else:
        older = _older(past.done[:dropped], anyway=refers)
    fewer = dropped - len(older.done)
    moved = ((renumbered(step, lambda number: max(1, number - fewer)), result) for step, result in recent)
    return _Past((*older.turns, *kept), (*older.done, *moved))


def _older(done: Sequence[Done], anyway: bool = False) -> _Past:
    result = next((result for _, result in reversed(done) if result.files), done[-1][1] if anyway else None)
    return _Past((_OLDER,), ((Step("find"), result),)) if result else _Past()


def _again(plan: Plan, results: Sequence[Result], start: Started) -> Plan | None:
    """Steps that have run, numbered to come after the carried ones. None unless they and what they took are carried."""
    kept, built_on = [result for _, result in start.carried], len(results) - len(plan.steps)
    numbers = {old: new for old, was in enumerate(results, 1) for new, each in enumerate(kept, 1) if each is was}
    taken = {value.step for step in plan.steps for _, value in step.values() if isinstance(value, Ref)}
    own = range(built_on + 1, len(results) + 1)
    if not numbers.keys() >= taken.union(own):
        return None
    numbers |= {number: number - built_on + len(kept) for number in own}
    return Plan(tuple(renumbered(each, numbers.__getitem__) for each in plan.steps))


def renumbered(step: Step, number: Callable[[int], int]) -> Step:
    def one(value: Scalar) -> Scalar:
        return replace(value, step=number(value.step)) if isinstance(value, Ref) else value

    def every(value: Value) -> Value:
        return tuple(map(one, value)) if isinstance(value, tuple) else one(value)

    return replace(step, args={name: every(value) for name, value in step.args.items()})
