"""What the form holds, and how that becomes an order for a job. None of this is for the thread that paints."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from desktop_agent.agent import cues
from desktop_agent.agent.conversation import has_stand_in
from desktop_agent.app import jobs
from desktop_agent.app.agent import Agent
from desktop_agent.app.permissions import typed_folder
from desktop_agent.automation import orders, slots, when
from desktop_agent.core.errors import AgentError, BadUsage, Question
from desktop_agent.core.events import Request
from desktop_agent.core.job import Job, Missed, Order
from desktop_agent.core.plan import Ref
from desktop_agent.core.run import Run
from desktop_agent.core.schedule import Schedule
from desktop_agent.core.screen import Chord
from desktop_agent.skills.saved.format import Saved
from desktop_agent.ui.jobs import words
from desktop_agent.ui.kit.text import from_home

translate = QCoreApplication.translate
_SEARCHED_TURNS = 200


@dataclass(frozen=True)
class Wish:
    words: str = ""
    skill: str = ""
    """Takes the place of `words`."""
    values: Mapping[str, str] = field(default_factory=dict)
    trigger: str = "schedule"
    """Which of the next three counts."""
    schedule: str = ""
    hotkey: Chord = ()
    watch: str = ""
    name: str = ""
    """Empty for the one that is suggested."""
    confirm: int | None = None
    missed: Missed = "run"
    zone: str = ""
    window: str = ""
    private: bool = False
    folder: Path = field(default_factory=Path.home)
    replaced: Order | None = None
    caution: str = ""
    """What could not be taken over from the run that it came from."""


@dataclass(frozen=True)
class Hints:
    name: str
    reading: str = ""
    times: tuple[str, ...] = ()
    trouble: str = ""
    schedule: str = ""
    """The words that were read, which may have been said with the chore."""


def of_job(job: Job) -> Wish:
    order, call, schedule = job.order, job.call, job.order.schedule
    return Wish(
        "" if call else job.words,
        call.skill if call else "",
        call.values if call else {},
        "schedule" if schedule else "watch" if order.watched else "hotkey",
        schedule.words if schedule else "",
        order.hotkey,
        from_home(order.watched) if order.watched else "",
        order.name,
        order.confirm,
        order.missed,
        schedule.zone if schedule else "",
        job.window,
        order.private,
        job.folder,
        order,
    )


def of_request(request: Request, agent: Agent) -> Wish:
    """A job has no conversation and no dropped files, so its words must be the whole chore."""
    wish = Wish(request.text.strip(), window=request.window, private=request.private, folder=request.folder)
    if request.on_selection:
        wish = replace(wish, trigger="hotkey", window="")  # No other trigger brings a selection.
    if (call := request.call) and _read_a_selection(request, agent):
        values = {name: "{window}" if value == request.window else value for name, value in call.values.items()}
        return replace(wish, words="", skill=call.skill, values=values, trigger="hotkey", window="")
    if call:
        caution = translate("Jobs", "A job runs its skill once each time, so the spreadsheet’s rows are left out.")
        return replace(wish, words="", skill=call.skill, values=call.values, caution=caution * bool(call.rows))
    if request.on_selection:
        return _on_selection(wish)
    if request.files:
        return replace(wish, watch=from_home(request.files[0].parent), caution=_unnamed())
    if request.follows:
        return _followed(wish, run) if (run := _run_of(request, agent)) else replace(wish, caution=_unnamed())
    return _untangled(wish)


def skills(agent: Agent) -> list[Saved]:
    """Those that load. The Skills page tells what is wrong with the others."""
    found = [*agent.library.tools().values()]
    for file in agent.library.files().values():
        with suppress(AgentError):
            found.append(agent.library.read(file))
    return sorted(found, key=lambda each: each.name.casefold())


def hints(wish: Wish, agent: Agent) -> Hints:
    wish = _untangled(wish)
    name = orders.free_name(wish.skill or wish.words, agent.jobs) if wish.skill or wish.words.strip() else ""
    try:
        if wish.trigger == "schedule" and wish.schedule.strip():
            times = slots.upcoming(schedule := _schedule(wish), datetime.now(UTC), slots.SHOWN_TIMES)
            shown = () if schedule.is_once else tuple(map(words.moment, times))
            return Hints(name, words.reading(schedule), shown, schedule=schedule.words)
        if wish.trigger == "watch" and wish.watch.strip():
            order = Order(name, watched=_watched(wish))
            return Hints(name, words.trigger(order, agent.places(wish.folder)))
    except Question as error:
        return Hints(name, trouble=str(error))
    return Hints(name)


def try_hotkey(wish: Wish, agent: Agent) -> bool:
    """False on a desktop that has no hotkeys. Raises Question for a clash."""
    if wish.hotkey == agent.hotkeys.quick_bar and not (wish.replaced and wish.replaced.hotkey == wish.hotkey):
        raise Question("Those keys open the quick bar, so a job's hotkey clashes with it. Choose others.", "hotkey")
    try:
        orders.require_free_keys(wish.hotkey, wish.replaced.name if wish.replaced else "", agent.jobs, agent.hotkeys)
        # The service holds the keys of the job that is being changed.
        return bool(wish.replaced and wish.replaced.hotkey == wish.hotkey) or jobs.try_hotkey(wish.hotkey)
    except BadUsage as clash:
        raise Question(str(clash), "hotkey") from None


def request_for(wish: Wish, agent: Agent) -> Request:
    """Raises Question, with the field that is at fault."""
    wish = _untangled(wish)
    if not (wish.skill or wish.words.strip()):
        raise Question(translate("Jobs", "Say what the job should do."), "words")
    if wish.trigger == "hotkey" and not wish.hotkey:
        raise Question(translate("Jobs", "Set the keys that start the job."), "hotkey")
    order = Order(
        "-".join(wish.name.split()) or orders.free_name(wish.skill or wish.words, agent.jobs),
        _schedule(wish) if wish.trigger == "schedule" else None,
        wish.hotkey * (wish.trigger == "hotkey"),
        _watched(wish) if wish.trigger == "watch" else None,
        wish.confirm,
        wish.missed,
        wish.private,
        agent.display,
        replaces=bool(wish.replaced),
    )
    if order.hotkey:
        try_hotkey(wish, agent)
    try:
        orders.require_free(order, agent.jobs)
    except BadUsage as error:
        raise Question(str(error), "name") from None
    request = Request(wish.words.strip(), wish.folder, wish.window.strip(), order=order, private=wish.private)
    return jobs.calling(request, order, agent.library.load(wish.skill), wish.values) if wish.skill else request


def _schedule(wish: Wish) -> Schedule:
    text, zone, now = wish.schedule.strip(), wish.zone.strip(), datetime.now(UTC)
    if not text:
        raise Question(translate("Jobs", "Say when it should run, such as “every weekday at 9”."), "when")
    # Read anew, "in 20 minutes" and "every 2 weeks" would count from now.
    old = wish.replaced and wish.replaced.schedule
    if old and (old.words, old.zone) == (text, zone) and slots.after(old, now):
        return old
    try:
        return when.parse(text, now, zone or None)
    except BadUsage as error:
        raise Question(str(error), "zone") from None


def _watched(wish: Wish) -> Path:
    if not (text := wish.watch.strip()):
        raise Question(translate("Jobs", "Choose the folder to watch."), "watch")
    with suppress(BadUsage):
        return typed_folder(text)
    raise Question(translate("Jobs", "There is no folder {name}. Choose one that exists.").format(name=text), "watch")


def _untangled(wish: Wish) -> Wish:
    """The time may have been said along with the chore."""
    if wish.trigger == "schedule" and not wish.schedule.strip() and (found := when.split(wish.words)):
        return replace(wish, schedule=found[0], words=found[1])
    return wish


def _read_a_selection(request: Request, agent: Agent) -> bool:
    """In the window that the quick bar was called from, which means nothing to a later run."""
    run = _run_of(request, agent) if request.window else None
    return bool(run and any(step.skill == "read_selection" for step in run.done))


def _on_selection(wish: Wish) -> Wish:
    """A job reads the selection only if its words name it."""
    if cues.find("job.selection", wish.words.lower()):
        return wish
    name = "选中的文字" if re.search("[一-鿿]", wish.words) else "the selected text"
    named, count = re.subn(cues.pattern("called.this").pattern, name, wish.words, count=1, flags=re.IGNORECASE)
    caution = translate("Jobs", "Say “the selected text” in the words, so that the job knows what to work on.")
    return replace(wish, words=named, caution=caution * (not count))


def _run_of(request: Request, agent: Agent) -> Run | None:
    for each in agent.runs.latest(request.chat, _SEARCHED_TURNS):
        if each.status == "done" and agent.runs.start(each.id).words == request.text.strip():
            return agent.runs.load(each.id)
    return None


def _followed(wish: Wish, run: Run) -> Wish:
    start = run.start
    values = (value for step in run.plan.steps[len(start.carried) :] for _, value in step.values())
    refers = any(isinstance(value, Ref) and value.step <= len(start.carried) for value in values)
    if not (start.carried and (refers or cues.find("talk.likewise", start.words.lower()))):
        return wish
    if has_stand_in(start):
        return replace(wish, caution=_unnamed())
    caution = translate("Jobs", "That built on what you had asked before, so the job starts there. Check the words.")
    return replace(wish, words=start.conversation, caution=caution)


def _unnamed() -> str:
    return translate(
        "Jobs", "A job will not know which files you meant. Name them or their folder, or let it take each new file."
    )
