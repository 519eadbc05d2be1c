"""What the user is told. Every sentence about the work is filled in from results, never written by a model."""

from collections.abc import Iterable, Sequence

from desktop_agent.agent.rehearsal import Rehearsal
from desktop_agent.agent.stage import Performed
from desktop_agent.agent.syntax import write_value
from desktop_agent.core.action import Action
from desktop_agent.core.files import Places
from desktop_agent.core.phrases import counted, listed, visible
from desktop_agent.core.plan import Plan, Ref, Scalar, Step
from desktop_agent.core.run import Run

MOST_PREVIEWED = 40
CANNOT = (
    "I can't do that, or a part of it, so I did nothing. I can find, move, copy, rename, sort, zip and trash files, "
    "read and write plain text, and open and work apps. `desktop-agent skills list` has the details."
)
UNCLEAR = 'What exactly should I do, and to which files? For example: "move the PDFs in Downloads to Documents".'
_LABELS = {
    "files": "", "folder": "in", "name": "", "match": "named like", "starts": "starting with", "ends": "ending with",
    "older": "older than", "newer": "newer than", "larger": "larger than", "smaller": "smaller than", "but": "except",
    "but_kind": "except", "but_newest": "except the newest", "by_text": "with", "subfolders": "with subfolders",
}  # fmt: skip


def described(step: Step, skipped: int = 0) -> str:
    """A step in plain words: `move: in "Downloads", kind "pdf", to "Tax"`."""

    def words(value: Scalar) -> str:
        if isinstance(value, Ref):
            source = f"step {value.step - skipped}" if value.step > skipped else "an earlier step"
            return f"what {source} {'was given' if value.part == 'input' else 'gave'}"
        return "" if value is True else write_value(value)

    parts = [f"{_LABELS.get(name, name)} {words(value)}".strip() for name, value in step.values()]
    return visible(step.skill.replace("_", " ") + (f": {', '.join(parts)}" if parts else ""))


def preview(rehearsal: Rehearsal, places: Places, skipped: int = 0) -> str:
    """`skipped` is how many steps belong to earlier requests, and are not counted."""
    lines = []
    for index, performed in enumerate(rehearsal.steps, rehearsal.first):
        note = f" ({performed.result.note})" if performed.result.note else ""
        details = actions(performed.actions, places) or [performed.result.reply] * (performed.result.status == "empty")
        heading = f"{index + 1 - skipped}. {described(rehearsal.plan.steps[index], skipped)}{note}"
        lines.append(heading + listed(details, MOST_PREVIEWED))
    return "\n".join(lines)


def actions(some: Iterable[Action], places: Places) -> list[str]:
    def line(action: Action) -> str:
        things = " → ".join(map(places.show, action.paths))
        detail = action.detail if len(action.detail) <= 300 else f"{action.detail[:300]}…"
        if things:
            return f"{action.verb} {things}{': ' * bool(detail)}{detail}"
        return f"{action.verb} {detail or action.app}".strip()

    return [line(action) for action in some]


def broken_off(performed: Performed, places: Places) -> str:
    reply, completed = performed.result.reply, performed.completed
    if not completed:
        return reply
    return f"{reply} Before that, it made {counted(len(completed), 'change')}:{listed(actions(completed, places), 10)}"


def report(run: Run, trouble: str = "") -> str:
    """What was done and, if the run ended early, why, and what was not."""
    lines = [result.reply for result in run.results[len(run.start.carried) :]]
    if trouble:
        lines.append(trouble)
    if trouble and run.remaining:
        lines.append("Not done:" + listed([described(step) for step in run.remaining], len(run.remaining)))
    return "\n".join(lines)


def choice(question: str, readings: Sequence[Plan], skipped: int = 0) -> str:
    options = [f"{n}) " + "; then ".join(map(described, plan.steps[skipped:])) for n, plan in enumerate(readings, 1)]
    if not options:
        return question
    return question + listed(options, len(options))
