"""The JSON shapes of the command contract. The listing commands load this, so it does not load the agent."""

import time
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from desktop_agent.agent import syntax
from desktop_agent.agent.syntax import write_value
from desktop_agent.automation import slots
from desktop_agent.core import events
from desktop_agent.core.errors import Question
from desktop_agent.core.plan import Missing, Plan, Ref, Scalar, Step
from desktop_agent.core.run import Run, Status
from desktop_agent.store.jobs import Standing
from desktop_agent.store.runs import Runs, Summary

if TYPE_CHECKING:
    from desktop_agent.app.agent import Agent
    from desktop_agent.core.screen import View
    from desktop_agent.core.skill import Skill
    from desktop_agent.skills.saved.format import Saved

Json = dict[str, object]


def args_view(step: Step) -> Json:
    def plain(value: Scalar) -> object:
        return write_value(value) if isinstance(value, Ref) else None if isinstance(value, Missing) else value

    return {
        name: [*map(plain, value)] if isinstance(value, tuple) else plain(value)
        for name, value in step.args.items()
        if step.skill != "act" or name not in ("picture", "neighbours", "place")
    }


def step_view(step: Step) -> Json:
    return {"skill": step.skill, "args": args_view(step)}


def status_view(status: Status) -> str:
    return "waiting" if status == "paused" else status


def run_view(run: Run) -> Json:
    """`steps` holds each step's last attempt. Steps that were never reached are left out, unless they were denied."""
    steps = {each.number: {**step_view(each.step), "status": each.result.status} for each in run.attempts}
    if run.status == "denied":
        steps |= {n: {**step_view(step), "status": "denied"} for n, step in enumerate(run.remaining, len(run.done) + 1)}
    fates = [run.fates[n].fate if n in run.fates else "pending" for n in range(1, len(run.rows) + 1)]
    rows = {"rows": [{"row": number, "status": fate} for number, fate in enumerate(fates, 1)]} if fates else {}
    return {
        "run_id": run.id,
        "status": status_view(run.status),
        "answer": run.answer,
        "steps": list(steps.values()),
        "model_calls": run.model_calls,
        "seconds": round(run.seconds, 3),
        **rows,
    }


def whole_view(run: Run, history: Runs) -> Json:
    trail = [
        {"at": datetime.fromtimestamp(at).astimezone().isoformat(), "event": kind, **body}
        for at, kind, body in history.trail(run.id)
    ]
    # Training takes `plan` for the right reading of `request`.
    is_unworded = run.has_saved_steps or run.is_edited or run.client or run.start.request.on_selection
    went_well = run.status == "done" and not run.undone and history.thumb(run.id) != "down"
    plan = syntax.write(Plan(run.done)) if went_well and not is_unworded else ""
    client = {"client": run.client} if run.client else {}
    return {**run_view(run), **client, "request": run.start.conversation, "plan": plan, "events": trail}


def summary_view(run: Summary) -> Json:
    cause = {"cause": run.cause} if run.job else {"client": run.client} if run.client else {}
    return {
        "run_id": run.id,
        "request": run.request,
        "status": status_view(run.status),
        "job": run.job or None,
        **cause,
    }


def plan_view(agent: "Agent", request: events.Request) -> Json:
    from desktop_agent.agent import replies, rows
    from desktop_agent.agent.planner import Chat, Unsure
    from desktop_agent.automation import telling

    started, heard, steps = time.monotonic(), list[events.Event](), []
    try:
        rehearsal, places = agent.plan(request, heard.append), agent.places(request.folder)
        status, answer = "done", replies.preview(rehearsal, places)
        answer = rows.noted(answer, request.call.notes if request.call else ())
        steps = [step_view(step) for step in rehearsal.plan.steps]
        if order := agent.understood(request).request.order:
            answer = f"{answer}\nThat would become a job. {telling.trigger(order, places)}"
        if obstacle := rehearsal.obstacle:
            status, answer = "denied" if obstacle.status == "denied" else "failed", f"{answer}\n{obstacle.reply}"
    except Chat as chat:
        status, answer = "done", str(chat)
    except Question as doubt:
        status, answer = "question", replies.choice(str(doubt), doubt.readings if isinstance(doubt, Unsure) else ())
    seconds = round(time.monotonic() - started, 3)
    calls = [each for each in heard if isinstance(each, events.Consulted)]
    answer = "\n".join([answer, *(each.warning for each in calls if each.warning)])
    return {"status": status, "answer": answer, "steps": steps, "model_calls": len(calls), "seconds": seconds}


def next_slot(standing: Standing) -> datetime | None:
    """It lies in the past while a slot waits for the service, or for the run before it."""
    schedule = standing.job.order.schedule
    return slots.after(schedule, datetime.fromtimestamp(standing.cursor, UTC)) if schedule else None


def job_view(standing: Standing) -> Json:
    order, slot = standing.job.order, next_slot(standing)
    return {
        "name": order.name,
        "state": "finished" if order.schedule and not slot else standing.state,
        "next_run": slot.isoformat() if slot and standing.state == "active" else None,
        "last_run_id": standing.last_run or None,
        "request": standing.job.words,
        "when": order.schedule.words if order.schedule else None,
        "hotkey": "+".join(order.hotkey) or None,
        "watch": order.watched,
        "reason": standing.reason,
    }


def look_view(view: "View") -> Json:
    elements = [
        {"role": each.role, "name": each.name, "value": each.value, "box": list(each.box), "source": each.source}
        for each in view.elements
    ]
    return {"window": view.window.title, "elements": elements, "seconds": round(view.seconds, 3)}


def skill_view(skill: "Skill") -> Json:
    params = [
        {"name": each.name, "type": each.type, "default": None, "required": each.required} for each in skill.params
    ]
    return {"name": skill.name, "description": skill.description, "params": params, "effects": sorted(skill.effects)}


def saved_view(saved: "Saved", skill: "Skill") -> Json:
    params = [
        {"name": name, "type": each.type, "default": each.default, "required": each.default is None}
        for name, each in saved.params.items()
    ]
    source: Json = {"server": saved.tool.server, "tool": saved.tool.own_name} if saved.tool else {"file": saved.file}
    return {**skill_view(skill), "name": saved.name, "params": params, **source}
