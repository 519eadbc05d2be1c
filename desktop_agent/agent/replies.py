"""What the user is told. Every sentence about the work is filled in from results, never written by a model."""

from collections import Counter
from collections.abc import Iterable, Sequence

from desktop_agent.agent import cues
from desktop_agent.agent.rehearsal import Rehearsal
from desktop_agent.agent.stage import Performed
from desktop_agent.agent.syntax import write_value
from desktop_agent.core.action import Action, Grant
from desktop_agent.core.acts import Aim
from desktop_agent.core.files import Places
from desktop_agent.core.phrases import counted, listed, visible
from desktop_agent.core.plan import Plan, Ref, Scalar, Step
from desktop_agent.core.run import Run
from desktop_agent.safety.undo import Reversal
from desktop_agent.skills.saved.format import ACTS

MOST_PREVIEWED = 40
COMMANDS = (
    "Undo, Stop and Save as skill are buttons in the window, and jobs, skills, permissions and history have pages.\n"
    "In a terminal, use `desktop-agent undo`, `desktop-agent stop` or `desktop-agent jobs list`, and see "
    "`desktop-agent --help` for the rest."
)
CANNOT = (
    "I can't do that, or a part of it, so I did nothing. I can find, move, copy, rename, sort, zip and trash files, "
    "read, summarize and search documents, work out tables, merge and convert PDFs, and open and work apps. "
    f"`desktop-agent skills list` has the details.\n{COMMANDS}"
)
BY_COMMAND = f"That is no chore that I can plan, so I did nothing.\n{COMMANDS}"
REFUSALS = (CANNOT, BY_COMMAND)
"""They end a run as a question, but take no answer."""
UNCLEAR = 'What exactly should I do, and to which files? For example: "move the PDFs in Downloads to Documents".'
AT_A_LOSS = (CANNOT, UNCLEAR)
"""The planner had no plan at all, not even a faulty one."""
_ACT_WORDS = {verb: step.replace("_", " ") for step, verb in ACTS.items()}
_LABELS = {
    "files": "", "folder": "in", "name": "", "match": "named like", "starts": "starting with", "ends": "ending with",
    "older": "older than", "newer": "newer than", "larger": "larger than", "smaller": "smaller than", "but": "except",
    "but_kind": "except", "but_newest": "except the newest", "by_text": "with", "subfolders": "with subfolders",
}  # fmt: skip


def signpost(request: str) -> str:
    """To follow a reply that did nothing, if the request may have been about the agent itself."""
    return f"\n{COMMANDS}" if cues.find("other.own", request.lower()) else ""


def described(step: Step, skipped: int = 0) -> str:
    """A step in plain words: `move: in "Downloads", kind "pdf", to "Tax"`."""

    def words(value: Scalar) -> str:
        if isinstance(value, Ref):
            source = f"step {value.step - skipped}" if value.step > skipped else "an earlier step"
            return f"what {source} {'was given' if value.part == 'input' else 'gave'}"
        return "" if value is True else write_value(value)

    if step.skill == "act":
        aim = Aim(str(step.args.get("name", "")), str(step.args.get("near", "")), role=str(step.args.get("role", "")))
        text = (words(value) for name, value in step.values() if name == "text")
        verb = _ACT_WORDS[str(step.args["verb"])] if aim.role or step.args["verb"] != "find" else "check the window"
        return visible(
            " ".join([verb, *[str(aim)] * bool(aim.role), *(f"with {each}" if aim.role else each for each in text)])
        )
    parts = [f"{_LABELS.get(name, name)} {words(value)}".strip() for name, value in step.values()]
    return visible(step.skill.replace("_", " ") + (f": {', '.join(parts)}" if parts else ""))


def preview(rehearsal: Rehearsal, places: Places, skipped: int = 0) -> str:
    """`skipped` is how many steps belong to earlier requests, and are not counted."""
    lines = []
    for index, performed in enumerate(rehearsal.steps, rehearsal.first):
        note = f" ({performed.result.note})" if performed.result.note else ""
        details = actions(performed.actions, places) or _why_idle(performed)
        heading = f"{index + 1 - skipped}. {described(rehearsal.plan.steps[index], skipped)}{visible(note)}"
        counts = Counter(each.verb for each in performed.actions if each.paths and each.verb != "Make folder")
        totals = [f"{verb} these {count:,} items:" for verb, count in counts.items() if count > 2]
        warning = listed(["This cannot be undone."], 1) * any(each.is_final for each in performed.actions)
        if rehearsal.plan.steps[index].skill == "act":  # Its one action says no more than its heading.
            details = [each for each in details if "can reach any" in each]
            heading += "".join(f", in {each.app}" for each in list(performed.actions)[:1])
        # Names that documents chose follow no rule, so the first few say nothing of the rest.
        most = len(details) if rehearsal.plan.steps[index].skill == "rename_by" else MOST_PREVIEWED
        lines.append(heading + listed(totals, len(totals)) + listed(details, most) + warning)
    return "\n".join(lines)


def _why_idle(performed: Performed) -> list[str]:
    """Its later lines are set further in, so that a name with a line break cannot pass for an action."""
    first, *rest = performed.result.reply.split("\n")
    return [first, *(f"  {line.strip()}" for line in rest if line)] if performed.result.status == "empty" else []


def actions(some: Iterable[Action], places: Places) -> list[str]:
    def line(action: Action) -> str:
        things = " → ".join(map(places.show, action.paths))
        detail = action.detail
        if things:
            return f"{action.verb} {things}{': ' * bool(detail)}{detail}"
        where = f" in {action.app}" * bool(detail and action.app and action.verb != "Operate")
        return f"{action.verb} {detail or action.app}{where}".strip()

    return [line(action) for action in some]


def grant(given: Grant, places: Places) -> str:
    where = (
        f"in {places.show(given.folder) if given.folder else given.app}" if given.folder or given.app else "anywhere"
    )
    return f"{given.skill} may {given.effect} {where}"


def undone(run: Run, reversals: Sequence[Reversal], places: Places) -> str:
    def lines(some: Sequence[Reversal]) -> str:
        told = actions((each.action.scope for each in some), places)
        return listed(
            [f"{line}. {each.obstacle}" if each.obstacle else line for line, each in zip(told, some, strict=True)],
            MOST_PREVIEWED,
        )

    left = [each for each in reversals if each.obstacle]
    reversed_ = [each for each in reversals if each.was_needed and not each.obstacle]
    parts = [f"Undid {counted(len(reversed_), 'change')}:{lines(reversed_)}"] * bool(reversed_)
    parts += [f"Left {counted(len(left), 'change')} as it is now:{lines(left)}"] * bool(left)
    parts = parts or ["It has no change to a file left to undo."]
    parts += [f"What was done in apps cannot be undone:{listed(run.handled, 10)}"] * bool(run.handled)
    parts += ["For an earlier run, name it: `desktop-agent undo RUN`."] * bool(left or not reversals)
    return "\n".join([f'Run {run.id}, "{visible(run.start.request.text)}"', *parts])


def broken_off(performed: Performed, places: Places) -> str:
    reply, completed = performed.result.reply, performed.completed
    if not completed:
        return reply
    return f"{reply} Before that, it made {counted(len(completed), 'change')}:{listed(actions(completed, places), 10)}"


def report(run: Run, trouble: str = "") -> str:
    """What was done and, if the run ended early, why, and what was not."""
    done = list(zip(run.done, run.results, strict=True))[len(run.start.carried) :]
    lines = [
        result.reply or f"Done: {described(step)}" * (step.skill == "act" and result.status == "ok")
        for step, result in done
    ]
    lines = list(filter(None, lines)) or ["There was nothing to do."] * (run.status == "running" and not trouble)
    if run.occasion and run.occasion.missed:
        lines.insert(0, run.occasion.missed)
    if trouble:
        lines.append(trouble)
    if trouble and run.remaining:
        lines.append("Not done:" + listed([described(step) for step in run.remaining], MOST_PREVIEWED))
    return "\n".join(lines)


def choice(question: str, readings: Sequence[Plan], skipped: int = 0) -> str:
    options = [f"{n}) " + "; then ".join(map(described, plan.steps[skipped:])) for n, plan in enumerate(readings, 1)]
    if not options:
        return question
    return question + listed(options, len(options))
