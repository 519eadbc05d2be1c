"""How far a run has come, from its stored events: the run may be any process's."""

import re
from dataclasses import dataclass, replace

from PySide6.QtCore import QCoreApplication

from desktop_agent.core import events
from desktop_agent.core.plan import MISSING, Step
from desktop_agent.store.runs import Runs
from desktop_agent.ui import sentences

translate = QCoreApplication.translate
_CONFIDENTIAL = re.compile(r"(?i)pass(w|phr|co)|\b(pin|secret|token|key|code|(log|sign) ?in)\b|密码|密钥|登录")


@dataclass(frozen=True)
class News:
    step: str = ""
    """Empty between steps, and for a run of another data folder."""
    number: int = 0
    steps: int = 0
    row: int = 0
    rows: int = 0
    job: str = ""
    is_paused: bool = False


def latest(runs: Runs, run_id: str) -> News:
    start, step = runs.last(run_id, events.Started), runs.last(run_id, events.StepStarted)
    if not (start and step):
        return News()
    request, skipped = start.request, len(start.carried)
    planned = runs.last(run_id, events.Planned)
    rows = len(request.call.rows) if request.call else 0
    row = runs.last(run_id, events.RowStarted) if rows else None
    return News(
        _discreetly(step.step, skipped),
        step.number - skipped,
        len(planned.plan.steps) - skipped if planned else 0,
        row.number if row else 0,
        rows,
        request.occasion.job.name if request.occasion else "",
        runs.status(run_id) == "paused",
    )


def _discreetly(step: Step, skipped: int) -> str:
    """Any text may be on its way into a field that hides it, and whoever can see the screen can read the strip."""
    if "type" in (step.skill, step.args.get("verb")):
        return translate("Strip", "Type the text")
    is_keys = step.skill == "act" and step.args.get("verb") in ("press", "scroll")
    hidden = ["text"] * (not is_keys) + ["goal"] * bool(_CONFIDENTIAL.search(str(step.args.get("goal", ""))))
    told = {name: MISSING for name in hidden if isinstance(step.args.get(name), str | tuple)}
    return sentences.step(replace(step, args={**step.args, **told}), skipped)
