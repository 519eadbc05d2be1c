"""Performs one step, in a rehearsal or for real. The same skill code runs in both."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from desktop_agent.agent.arguments import NothingGiven, arguments, made_by
from desktop_agent.agent.memory import GuardedMemory, Recollection
from desktop_agent.agent.validation import require_complete
from desktop_agent.core.action import Action, Decision
from desktop_agent.core.acts import UNEXPECTED
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed, LeftToUser, Question, Stopped, TimedOut
from desktop_agent.core.exhibits import Listing, Words, kept, words
from desktop_agent.core.files import Entry
from desktop_agent.core.model import Filler
from desktop_agent.core.plan import Plan, Ref, Step
from desktop_agent.core.result import Result
from desktop_agent.core.screen import Desktop
from desktop_agent.core.skill import Consult, Context, Operate, Outlook, Replay, Skill
from desktop_agent.documents.querying.shelf import Shelf
from desktop_agent.documents.search.finder import Finder
from desktop_agent.safety.desktop import GuardedDesktop
from desktop_agent.safety.disk import Disk, RealDisk
from desktop_agent.safety.files import GuardedFiles
from desktop_agent.safety.gate import Gate
from desktop_agent.safety.index import GuardedIndex
from desktop_agent.safety.overseer import Overseer
from desktop_agent.safety.paper import GuardedPaper
from desktop_agent.safety.policy import Policy
from desktop_agent.safety.session import Sender, Session
from desktop_agent.safety.sketch import Sketch
from desktop_agent.safety.tables import GuardedTables
from desktop_agent.safety.tools import GuardedTools
from desktop_agent.safety.vault import Vault
from desktop_agent.skills.saved.library import Library


@dataclass(frozen=True)
class World:
    """All that one run can reach, and the rules under which it may."""

    skills: Mapping[str, Skill]
    policy: Policy
    desktop: Desktop
    encodings: Sequence[str]
    now: datetime
    vault: Vault
    library: Library
    request: str
    """The user's own words, which alone can call for a grave step or name a secret."""
    window: str = ""
    alike: Mapping[str, float] = field(default_factory=dict)
    """The saved skills that the request may mean, the likeliest first."""
    outlook: Outlook = field(default_factory=Outlook)
    model: Filler = field(kw_only=True)
    tell: Callable[[str], None] = field(kw_only=True)
    memory: Recollection = field(kw_only=True)
    finder: Finder | None = None
    shelf: Shelf = field(default_factory=Shelf)
    facts: tuple[str, ...] = ()
    """What memory recalled for the request. A plan may take values from them, and nothing else."""

    def within(self, step: Step) -> list[Skill]:
        """The saved skills that a step comes from, as they are defined now."""
        return [self.skills.get(name) or self.library.skill(self.library.load(name)) for name in step.within]


@dataclass(frozen=True)
class Live:
    """What a real run has, and a rehearsal lacks."""

    run_id: str
    overseer: Overseer
    operate: Operate
    consult: Consult
    replay: Replay


@dataclass(frozen=True)
class Performed:
    result: Result
    actions: Mapping[Action, Decision] = field(default_factory=dict)
    completed: Sequence[Action] = ()
    """The changes to files that were carried through."""


class Stage:
    def __init__(self, world: World, deadline: Deadline, live: Live | None = None) -> None:
        self.world = world
        self._deadline = deadline
        self._rehearsing = live is None
        self._journal = live.overseer.journal if live else None
        self._disk: Disk = (
            RealDisk(live.run_id, live.overseer.journal.made) if live else Sketch(RealDisk(), world.now.timestamp())
        )
        self._session = Session(
            world.desktop, world.vault, live.overseer if live else None, world.request, world.window
        )
        self._has_left_a_click = False
        self._live = live
        self._imagine = None
        if world.outlook.stand_in and isinstance(self._disk, Sketch):
            self._imagine = partial(_imagined, self._disk, world)
            if world.outlook.arrival:
                self._imagine(world.outlook.arrival.parent)

    @property
    def window(self) -> str:
        """The title of the window that the steps so far have worked in."""
        return self._session.targets.title

    @property
    def seeing(self) -> float:
        """The seconds that the steps so far have spent reading windows."""
        return self._session.seeing

    def perform(self, step: Step, results: Sequence[Result], approved: Iterable[Action] = ()) -> Performed:
        """Only a rehearsal raises Question: once things have begun to change, a doubt is a failure."""
        world, skill = self.world, self.world.skills[step.skill]
        texts = {param.name for param in skill.params if param.type == "text"}
        takes_text = any(isinstance(value, Ref) and name in texts for name, value in step.values())
        gate = Gate(
            world.policy, skill, None if self._rehearsing else frozenset(approved), takes_text, world.within(step)
        )
        deadline = self._deadline.within(skill.seconds)
        files = GuardedFiles(self._disk, gate, self._journal, deadline, world.encodings)
        given = " | ".join(value for _, value in step.values() if isinstance(value, str))
        try:
            if gate.is_for_client:
                given = ""  # Nobody has seen them.
                _check_use(gate, step)
            result = self._call(step, skill, self._context(files, given, results), results)
        except LeftToUser as left:
            result = Result("empty", str(left), code="left")
        except NothingGiven as nothing:
            result = Result("empty", str(nothing))
        except Denied as error:
            result = Result("denied", str(error), code="denied")
        except TimedOut:
            result = Result("timeout", f"It took longer than its limit of {skill.seconds:g} seconds.", code="timeout")
        except Failed as error:
            result = Result("failed", str(error), code=error.code)
        except Question as doubt:
            if self._rehearsing:
                raise
            result = Result("failed", str(doubt), code=doubt.reason)
        except Stopped as stop:
            if self._rehearsing:
                raise
            result = Result("failed", str(stop), code="stopped")
        if self._rehearsing and not result.succeeded and skill.effects & {"see", "control", "launch"}:
            gate.stray()  # The reason may tell which apps are installed, or open.
        self._has_left_a_click |= result.code == "left"
        blot = world.vault.blotted
        result = replace(result, reply=blot(result.reply), text=blot(result.text), shown=kept(result.shown, blot))
        return Performed(result, gate.actions, files.done)

    def looking(self) -> Context:
        """What `find` would be handed, for code that must look at the user's files between steps."""
        gate = Gate(self.world.policy, self.world.skills["find"])
        return self._context(GuardedFiles(self._disk, gate, None, self._deadline, self.world.encodings), "", ())

    def _context(self, files: GuardedFiles, given: str, results: Sequence[Result]) -> Context:
        world = self.world
        context = Context(
            files,
            GuardedDesktop(Sender(self._session, files.gate, files.deadline, given)),
            files.deadline,
            world.now,
            self._rehearsing,
            made_by(results),
            outlook=world.outlook,
            imagine=self._imagine,
            model=world.model,
            tables=GuardedTables(files, world.shelf),
            paper=GuardedPaper(files),
            index=GuardedIndex(files, world.finder),
            memory=GuardedMemory(world.memory, world.request, self._rehearsing),
            tools=GuardedTools(world.library.toolbox, files.gate, files.deadline, self._session.overseer),
            tell=world.tell,
        )
        if live := self._live:
            return replace(context, operate=live.operate, consult=live.consult, replay=live.replay)
        return context

    def _call(self, step: Step, skill: Skill, context: Context, results: Sequence[Result]) -> Result:
        context.deadline.check()
        require_complete(Plan((step,)), {step.skill: skill})
        if step.when and results[step.when.step - 1].status != "ok":
            return Result(
                "empty", f"Skipped {skill.name}, since step {step.when.step} found nothing." * (not step.within)
            )
        if self._has_left_a_click and "control" in skill.effects:
            return Result("empty", f"Skipped {skill.name}, so that the window stays as it is for you.")
        rounds = [skill.call(context, arguments(step, skill, each)) for each in _rounds(step, results)]
        result = rounds[0] if len(rounds) == 1 else _together(rounds)
        if step.expect and not self._rehearsing:
            said = "\n".join(map(_said, rounds)) or result.reply
            if step.expect not in f"{result.text}\n{said}":
                raise Failed(f'I expected "{step.expect}", and did not get it. {result.reply}', UNEXPECTED)
        return result


def _said(result: Result) -> str:
    """In an empty step's reply, quotes and later sentences tell what it sought or came near, not what it found."""
    if result.status != "empty":
        return result.reply
    return re.split(r"\n|(?<=\.) ", re.sub(r'"[^"\n]*"', '""', result.reply))[0]


def _check_use(gate: Gate, step: Step) -> None:
    """A skill with no effect, such as `recall` or `draft`, would never meet the gate. A saved step may pause freely."""
    if not gate.skill.effects and not (step.within and step.skill == "wait"):
        gate.check(Action("see", "Use", detail=f"the skill {step.skill}"))


def _imagined(sketch: Sketch, world: World, folder: Path) -> Entry:
    """A file that can pass for a text, a table or an archive."""
    name, content = world.outlook.stand_in, b"item,amount\nsome,1\n"
    entry = Entry(folder / name, size=len(content), modified=(world.now - timedelta(days=1)).timestamp())
    sketch.imagine(entry, content, {name: len(content)})
    return entry


def _rounds(step: Step, results: Sequence[Result]) -> list[Sequence[Result]]:
    """The earlier results as each round of `for_each` sees them: with one file in place of many."""
    if not step.for_each:
        return [results]
    index = step.for_each.step - 1
    paths = results[index].inputs if step.for_each.part == "input" else results[index].files
    ones = [replace(results[index], files=(path,), inputs=(path,), text=path.name) for path in paths]
    return [[*results[:index], one, *results[index + 1 :]] for one in ones]


def _together(rounds: Sequence[Result]) -> Result:
    shown = tuple(piece for each in rounds for piece in each.shown or words([each.reply]))
    return Result(
        "ok" if any(each.status == "ok" for each in rounds) else "empty",
        "\n".join(each.reply for each in rounds) or "There were no files to go through.",
        files=tuple(path for each in rounds for path in each.files),
        inputs=tuple(path for each in rounds for path in each.inputs),
        text="\n".join(each.text for each in rounds if each.text),
        origin=next((each.origin for each in rounds if each.origin != "code"), "code"),
        # One list of all the files says more than a list for each.
        shown=() if all(isinstance(each, Words | Listing) for each in shown) else shown,
    )
