"""All that a card shows of a run, read and put into words off the thread that paints."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Literal, TypeVar

from PySide6.QtCore import QCoreApplication

from desktop_agent.agent import replies, resuming
from desktop_agent.app import revising
from desktop_agent.app.agent import Agent
from desktop_agent.core import events
from desktop_agent.core.action import UNDOABLE, Action
from desktop_agent.core.errors import AgentError
from desktop_agent.core.exhibits import Listing, Words
from desktop_agent.core.files import Places
from desktop_agent.core.phrases import visible
from desktop_agent.core.plan import Step
from desktop_agent.core.result import Result
from desktop_agent.core.run import Run, Status, Thumb
from desktop_agent.core.skill import Skill
from desktop_agent.skills import with_blocks
from desktop_agent.store.runs import GOING
from desktop_agent.ui import phrases, sentences
from desktop_agent.ui.cards import advice
from desktop_agent.ui.cards.terms import Terms, terms_of
from desktop_agent.ui.theme import Tone

translate = QCoreApplication.translate
T = TypeVar("T")
State = Literal["ahead", "busy", "done", "idle", "failed", "stopped", "undone"]
Mark = tuple[Status, int, str]
"""Changes whenever a card would."""
_FEW = 4
_HALF_MADE = re.compile(r" Before that, it made [\d,]+ changes?:(?:\n  .*)+\Z")


@dataclass(frozen=True)
class Lines:
    """A list that is put into words only as far as it is looked at."""

    count: int = 0
    first: Sequence[str] = ()
    every: Callable[[], list[str]] = list


@dataclass(frozen=True)
class Entry:
    """One step."""

    number: int
    """In the whole plan, which begins with the steps of earlier turns."""
    step: Step
    sentence: str
    state: State = "ahead"
    note: str = ""
    actions: Sequence[Action] = ()
    badges: Sequence[tuple[str, Tone]] = ()
    touched: Lines = Lines()
    result: Result | None = None


@dataclass(frozen=True)
class Account:
    run: Run
    places: Places
    mark: Mark
    entries: Sequence[Entry]
    """Without those of earlier turns. While it waits, only those that are still to do."""
    outline: Lines
    """The same as one list, for a plan with too many steps to show each by itself."""
    badges: Sequence[tuple[str, Tone]]
    skills: Mapping[str, Skill] = field(default_factory=dict)
    """Empty unless the plan can be edited."""
    grants: Sequence[str] = ()
    terms: Terms | None = None
    trashed: int = 0
    calls_tool: bool = False
    is_final: bool = False
    remark: str = ""
    """What the answer says besides the steps' results."""
    commands: Sequence[str] = ()
    """Those that the remark named, for the terminal."""
    options: Sequence[str] = ()
    repair: events.Repair | None = None
    reversed: Lines = Lines()
    standing: int = 0
    """How many of its changes to files have not been undone."""
    can_resume: bool = False
    thumb: Thumb = ""

    @property
    def skipped(self) -> int:
        return len(self.run.start.carried)

    @property
    def question(self) -> str:
        """One within a step, of a run at which nobody sits."""
        return self.mark[2]

    @property
    def may_change(self) -> bool:
        return self.run.status in GOING or bool(self.standing) or self.can_resume


def lines(items: Sequence[T], told: Callable[[T], str], few: int = _FEW) -> Lines:
    first = items if len(items) <= few + 1 else items[:few]
    return Lines(len(items), [*map(told, first)], lambda: [*map(told, items)])


def mark(agent: Agent, run_id: str) -> Mark:
    return agent.runs.status(run_id), agent.runs.length(run_id), agent.questions.open(run_id)


def read(agent: Agent, run: Run) -> Account:
    marked = run.status, run.length, agent.questions.open(run.id)
    places, skipped = agent.places(run.start.request.folder), len(run.start.carried)
    preview = run.preview if run.status == "waiting" else None
    entries = _foreseen(preview, places, skipped) if preview else _performed(run, places)
    actions = [*chain.from_iterable(each.actions for each in entries)]
    outline = lines([*chain.from_iterable((each, *each.actions) for each in entries)], partial(_outlined, run, places))
    account = Account(run, places, marked, entries, outline, _badges(actions))
    if preview:
        return replace(
            account,
            skills=agent.skills if revising.is_editable(run) else {},
            grants=[sentences.grant(each, places) for each in preview.grants],
            terms=terms_of(run.draft, places) if run.draft else None,
            trashed=sum(each.effect == "trash" for each in actions),
            calls_tool=any(each.effect == "call" for each in actions),
            is_final=any(each.is_final and each.effect != "call" for each in actions),
        )
    return account if run.status in GOING else _ended(agent, account)


def _foreseen(preview: events.Previewed, places: Places, skipped: int) -> list[Entry]:
    entries = []
    for index, each in enumerate(preview.steps, len(preview.actions) - len(preview.steps)):
        actions = preview.actions[index]
        # Names that documents chose follow no rule, so the first few say nothing of the rest.
        few = replies.MOST_PREVIEWED if each.step.skill == "rename_by" else _FEW
        entries.append(
            Entry(
                index + 1,
                each.step,
                sentences.step(each.step, skipped),
                note=each.idle if each.note in each.idle else f"{each.note[:1].upper()}{each.note[1:]}. {each.idle}",
                actions=actions,
                badges=_badges(actions, least=2),
                touched=lines(actions, lambda action: sentences.action(action, places), few),
            )
        )
    return entries


def _performed(run: Run, places: Places) -> list[Entry]:
    skipped, entries = len(run.start.carried), list[Entry]()
    is_undone = bool(run.undone) and len(run.undone) >= len(run.changes)
    changes = () if is_undone else (each.action for each in run.journal if isinstance(each, events.Changing))
    gone = {each.source for each in changes if each.source and each.verb != "Copy"}
    has_failed = bool(run.attempts) and not (run.attempts[-1].result.succeeded or run.was_declined)
    for number, step in enumerate(() if run.rows or run.draft else run.plan.steps[skipped:], skipped + 1):
        entry = Entry(number, step, sentences.step(step, skipped))
        if number <= len(run.results):
            result, skill = run.results[number - 1], with_blocks().get(step.skill)
            told = _folded(_plainly(result), gone)
            entry = replace(entry, state="done" if result.status == "ok" else "idle", result=told)
            if run.undone and skill and skill.effects & UNDOABLE:  # Its result names files that are no longer there.
                entry = replace(entry, state="undone" if is_undone else entry.state, result=None)
        elif number == len(run.results) + 1 and (has_failed or run.unfinished):
            begun = [] if run.undone else [each.scope for each in run.unfinished or ()]
            touched = lines(begun, lambda action: sentences.action(action, places))
            entry = replace(entry, state="failed" if run.status == "failed" else "stopped", touched=touched)
        entries.append(entry)
    return entries


def _plainly(result: Result) -> Result:
    """A command that is quoted from a file stays."""
    shown = tuple(
        replace(each, text=advice.parted(each.text)[0]) if isinstance(each, Words) and each.role == "remark" else each
        for each in result.shown
    )
    return replace(result, shown=shown, reply=result.reply if "`" in result.text else advice.parted(result.reply)[0])


def _folded(result: Result, gone: set[Path]) -> Result:
    """A list of files that the run went on to move would only say of each that it is no longer there."""
    if gone.isdisjoint(result.files):
        return result
    shown = (replace(each, is_folded=True) if isinstance(each, Listing) else each for each in result.shown)
    return replace(result, shown=tuple(shown))


def _outlined(run: Run, places: Places, item: Entry | Action) -> str:
    if isinstance(item, Action):
        return f"      {sentences.action(item, places)}"
    sign = {"done": "✓ ", "idle": "– ", "failed": "✗ "}.get(item.state, "")
    more = visible((item.result.reply if item.result else item.note).replace("\n", " "))
    return f"{sign}{item.number - len(run.start.carried)}. {item.sentence}{' — ' * bool(more)}{more}"


def _badges(actions: Sequence[Action], least: int = 1) -> list[tuple[str, Tone]]:
    on_files = [each for each in actions if each.paths]
    counts, samples = Counter(each.verb for each in on_files), {each.verb: each for each in on_files}
    badges: list[tuple[str, Tone]] = []
    for verb, count in (each for each in counts.items() if each[1] >= least):
        words = translate("Account", "{verb}: {count}")
        tone: Tone = "warn" if samples[verb].effect == "trash" else "accent"
        badges.append((words.format(verb=sentences.verb(samples[verb]), count=phrases.figure(count)), tone))
    apps = dict.fromkeys(each.app for each in actions if each.app)
    badges += [(translate("Account", "In {app}").format(app=app[:40]), "muted") for app in apps]
    return badges + [(translate("Account", "Cannot be undone"), "bad")] * any(each.is_final for each in actions)


def _ended(agent: Agent, account: Account) -> Account:
    run, skipped = account.run, account.skipped
    # What a model wrote is shown as it is.
    is_chat = run.status == "done" and not (account.entries or run.rows or run.draft)
    remark, commands = (run.answer, []) if is_chat else advice.parted(_remark(run))
    readings = [
        "\n".join(sentences.step(step, skipped) for step in each.steps[len(run.done) :]) for each in run.readings
    ]
    changes = [each.action for each in run.journal if isinstance(each, events.Changing)]
    reversed_ = [changes[number].scope for number in sorted(run.undone)]
    return replace(
        account,
        remark=remark,
        commands=commands,
        options=[visible(name) for name, _ in run.options] or readings,
        repair=_repair(agent, run) if run.has_saved_steps and run.status != "done" else None,
        reversed=lines(reversed_, lambda action: sentences.action(action, account.places)),
        standing=len(run.changes) - len(run.undone),
        can_resume=_can_resume(run),
        thumb=agent.runs.thumb(run.id),
    )


def _remark(run: Run) -> str:
    """The answer, less what the card tells in its own way: the results, the steps left and the choices."""
    if run.was_declined:
        return ""
    if run.rows:
        return run.answer
    done, _, not_done = replies.report(run, "\0").rpartition("\0")
    text = run.answer.removesuffix(not_done).removesuffix(replies.choice("", run.readings, len(run.done)))
    text = _HALF_MADE.sub("", text) if run.unfinished and not run.draft else text
    missed = run.occasion.missed if run.occasion and text.startswith(done.rstrip("\n")) else ""
    return "\n".join(filter(None, [missed, text.removeprefix(done.rstrip("\n")).strip()]))


def _repair(agent: Agent, run: Run) -> events.Repair | None:
    offers = [event for _, event in agent.runs.stream(run.id) if isinstance(event, events.Repair)]
    try:
        return offers[-1] if offers and agent.library.repaired(offers[-1]) else None
    except AgentError:  # It has been made, or the skill has changed.
        return None


def _can_resume(run: Run) -> bool:
    if run.undone or run.client or run.status not in ("failed", "denied", "stopped", "interrupted"):
        return False
    if run.rows:
        return len(run.fates) < len(run.rows)
    if run.unfinished is None or run.occasion:
        return True
    skill = with_blocks().get(run.remaining[0].skill)
    return bool(skill and resuming.way_on(run, skill) != "unknown")
