"""What a run's timeline says of each event. It tells only what was recorded. All of it is made on a worker."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from desktop_agent.agent import syntax
from desktop_agent.agent.validation import verdict
from desktop_agent.core import events
from desktop_agent.core.files import Places
from desktop_agent.core.phrases import visible
from desktop_agent.core.plan import Plan
from desktop_agent.core.result import Result
from desktop_agent.ui import phrases, sentences
from desktop_agent.ui.history import words
from desktop_agent.ui.theme import Tone

translate = QCoreApplication.translate
_LONGEST = 6000
_MOST_STEPS = 100
_LONG_HASH = re.compile(r"(sha256:\w{8})\w+")


@dataclass(frozen=True)
class Section:
    title: str
    text: str
    is_raw: bool = False
    """Word for word as a model read or wrote it."""
    badge: str = ""


@dataclass(frozen=True)
class Entry:
    title: str
    detail: str
    icon: str
    tone: Tone = "muted"
    sections: tuple[Section, ...] = ()
    lines: tuple[str, ...] = ()
    """Files, or changes to them, of which there may be many thousands."""
    is_act: bool = False
    picture: Path | None = None
    at: float = 0.0


def section(title: str, text: str, is_raw: bool = False, badge: str = "") -> tuple[Section, ...]:
    """None for an empty text. Of a long one both ends stay, since a prompt has its question last."""
    if len(text) > _LONGEST:
        gap = translate("History", "… %n more character(s) are in the export …", "", len(text) - _LONGEST)
        text = f"{text[: _LONGEST // 2]}\n{gap}\n{text[-_LONGEST // 2 :]}"
    return (Section(title, text.strip("\n"), is_raw, badge),) * bool(text.strip())


def numbered(plan: Plan, skipped: int) -> str:
    steps = plan.steps[skipped:]
    lines = [f"{number}. {sentences.step(each, skipped)}" for number, each in enumerate(steps[:_MOST_STEPS], 1)]
    more = [translate("History", "… and %n more step(s)", "", len(steps) - _MOST_STEPS)] * (len(steps) > _MOST_STEPS)
    return "\n".join(lines + more)


def started(start: events.Started, places: Places) -> Entry:
    request, occasion = start.request, start.request.occasion
    values = (f"{name}: {value}" for name, value in (request.call.values.items() if request.call else ()))
    where = translate("History", "A private desktop") * request.private
    sections = (
        *section(translate("History", "Request"), request.text),
        *section(translate("History", "Why it ran"), occasion.missed or occasion.cause if occasion else ""),
        *section(translate("History", "Values"), "\n".join(values)),
        *section(translate("History", "Files that came with it"), "\n".join(map(places.show, request.files))),
        *section(
            translate("History", "Earlier requests that it follows"), "\n".join(each.words for each in start.turns)
        ),
        *section(translate("History", "Facts recalled from memory"), "\n".join(start.facts)),
        *section(translate("History", "Window"), phrases.joined(request.window, where)),
        *section(translate("History", "Current folder"), str(request.folder)),
    )
    if occasion:
        return Entry(translate("History", "A job began"), occasion.job.name, "jobs", "accent", sections)
    title = words.asker("", request.client) if request.client else translate("History", "You asked")
    return Entry(title, request.text, "chat", "accent", sections)


def consulted(call: events.Consulted, skipped: int) -> Entry:
    title, role = {
        "planner": (translate("History", "The model read the request"), translate("History", "Planner")),
        "operator": (translate("History", "The model proposed moves"), translate("History", "Operator")),
        "reader": (translate("History", "The model wrote"), translate("History", "Reader")),
        "clerk": (translate("History", "The model filled in details"), translate("History", "Clerk")),
        "checker": (translate("History", "The model checked"), translate("History", "Checker")),
    }.get(call.role, (translate("History", "The model wrote"), call.role))

    def likely(readings: Sequence[tuple[str, float]]) -> str:
        return "".join(translate("History", "{0}% likely").format(round(100 * share)) for _, share in readings)

    def told(output: str) -> str:
        return _in_words(output, skipped) if call.role == "planner" else ""

    sections = [
        *section(translate("History", "Warning"), call.warning),
        *section(translate("History", "The model's reasons"), call.thought),
        *section(translate("History", "How it read the request"), told(call.output)),
        *section(translate("History", "What it wrote"), call.output, True, likely(call.readings[:1])),
    ]
    for rival in call.readings[1:]:
        text = told(rival[0])
        sections += section(translate("History", "A rival reading"), text or rival[0], not text, likely([rival]))
    sections += section(translate("History", "What it was given"), call.input, True)
    sections += section(translate("History", "Model"), _LONG_HASH.sub(r"\1…", call.hashes.get("model", "")))
    return Entry(title, phrases.joined(role, words.brief(call.seconds)), "model", "accent", tuple(sections))


def _in_words(output: str, skipped: int) -> str:
    with suppress(ValueError, KeyError):  # It may have been cut short.
        plan = syntax.parse(output)
        verdicts = {
            "answer": translate("History", "It needs an answer in words, and no action."),
            "cannot": translate("History", "No skill can do it."),
            "unclear": translate("History", "It is too unclear to act on."),
        }
        return verdicts.get(verdict(plan)) or numbered(plan, skipped)
    return ""


def objected(objection: events.Objected, skipped: int) -> Entry:
    sections = (
        *section(translate("History", "The objection"), objection.text),
        *section(translate("History", "The reading that was checked"), numbered(objection.plan, skipped)),
    )
    return Entry(translate("History", "A check objected"), objection.text, "shield", "warn", sections)


def planned(event: events.Planned, skipped: int, failure: events.StepEnded | None) -> Entry:
    title = {
        "request": translate("History", "The plan"),
        "memory": translate("History", "A known plan"),
        "edit": translate("History", "The edited plan"),
        "fallback": translate("History", "Tried a fallback"),
        "replan": translate("History", "Planned anew"),
    }[event.why]
    why = translate("History", "These words already had a plan, so no model was asked.") * (event.why == "memory")
    if is_recovery := event.why in ("fallback", "replan"):
        failed = translate("History", "This step failed: {step}\n{reason}")
        why = failed.format(step=sentences.step(failure.step, skipped), reason=failure.result.reply) if failure else ""
    saved = dict.fromkeys(name for step in event.plan.steps for name in step.within[:1])
    sections = (
        *section(translate("History", "Why"), why),
        *section(translate("History", "From the saved skill"), ", ".join(saved)),
        *section(translate("History", "Steps"), numbered(event.plan, skipped)),
    )
    detail = translate("History", "%n step(s)", "", max(0, len(event.plan.steps) - skipped))
    return Entry(title, detail, "again" if is_recovery else "skills", "warn" if is_recovery else "accent", sections)


def answered(answer: events.Answered) -> Entry:
    if not answer.approved:
        title, told = translate("History", "Not approved"), translate("History", "What was previewed was not done.")
        return Entry(title, told, "close", "muted", section(translate("History", "What that meant"), told))
    title = translate("History", "You approved") if answer.by == "user" else translate("History", "Approved in advance")
    told = {
        "once": translate("History", "Only for what was previewed"),
        "run": translate("History", "For the rest of this run"),
        "always": translate("History", "Always allowed from now on"),
    }[answer.lasting]
    by = translate("History", "The request was made with --yes.") * (answer.by != "user")
    sections = (*section(translate("History", "How far it holds"), told), *section(translate("History", "Why"), by))
    return Entry(title, told, "check", "good", sections)


def step(event: events.StepStarted | events.StepEnded, skipped: int, seconds: float, places: Places) -> Entry:
    title = f"{event.number - skipped}. {sentences.step(event.step, skipped)}"
    if isinstance(event, events.StepStarted):
        return Entry(title, translate("History", "Started"), "play", "accent")
    result = event.result
    status, icon, tone = _ending(result)
    seeing = words.brief(event.seeing) if event.seeing else ""
    sections = (
        *section(translate("History", "Result"), result.reply or status),
        *section(translate("History", "How it was understood"), result.note),
        *section(translate("History", "Window"), event.window),
        *section(translate("History", "Time spent seeing"), seeing),
    )
    detail = phrases.joined(status, words.brief(seconds))
    return Entry(title, detail, icon, tone, sections, tuple(visible(places.show(each)) for each in result.files))


def _ending(result: Result) -> tuple[str, str, Tone]:
    endings: dict[str, tuple[str, str, Tone]] = {
        "ok": (translate("History", "Done"), "done", "good"),
        "empty": (translate("History", "Nothing to do"), "ring", "muted"),
        "failed": (translate("History", "Failed"), "failed", "bad"),
        "denied": (translate("History", "Not allowed"), "shield", "warn"),
        "timeout": (translate("History", "Took too long"), "clock", "bad"),
        "stopped": (translate("History", "Stopped"), "stop", "muted"),
    }
    return endings["stopped" if result.code == "stopped" else result.status]
