"""The jobs as the page shows them, read and put into words off the thread that paints."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from PySide6.QtCore import QCoreApplication

from desktop_agent.app.agent import Agent
from desktop_agent.app.views import next_slot
from desktop_agent.automation import slots
from desktop_agent.core.errors import AgentError
from desktop_agent.core.job import ALWAYS, Job
from desktop_agent.core.run import Status
from desktop_agent.store.jobs import Standing
from desktop_agent.ui import phrases, sentences
from desktop_agent.ui.cards.terms import terms_of
from desktop_agent.ui.jobs import words
from desktop_agent.ui.kit.rows import Row
from desktop_agent.ui.skills.form import title

translate = QCoreApplication.translate
_SHOWN_RUNS = 10


@dataclass(frozen=True)
class Listing:
    name: str
    icon: str
    chore: str
    trigger: str
    is_active: bool
    is_finished: bool
    next: str
    last: str
    status: Status | None
    trouble: str


@dataclass(frozen=True)
class Particulars:
    job: Job
    listing: Listing
    steps: tuple[str, ...]
    grants: tuple[str, ...]
    rules: str
    times: tuple[str, ...]
    runs: tuple[Row, ...]


@dataclass(frozen=True)
class Waiting:
    run_id: str
    job: str
    cause: str


@dataclass(frozen=True)
class Survey:
    listings: tuple[Listing, ...]
    has_more: bool
    waiting: tuple[Waiting, ...]
    chosen: Particulars | None


def survey(most: int, chosen: str, agent: Agent) -> Survey:
    standings, standing = agent.jobs.all(), agent.jobs.find(chosen)
    return Survey(
        tuple(_listing(each, agent) for each in standings[:most]),
        len(standings) > most,
        tuple(Waiting(each.id, each.job, each.cause) for each in agent.runs.waiting() if each.job),
        _particulars(standing, agent) if standing else None,
    )


def _listing(standing: Standing, agent: Agent) -> Listing:
    job, slot, is_active = standing.job, next_slot(standing), standing.state == "active"
    coming, last, status = "", translate("Jobs", "Not run yet"), None
    if slot and is_active:
        ahead = translate("Jobs", "Next: {moment}").format(moment=words.moment(slot))
        coming = ahead if slot > datetime.now(UTC) else translate("Jobs", "Due now")
    with suppress(AgentError):  # The run may have been taken out of the history.
        if run_id := standing.last_run:
            status = "waiting" if agent.questions.open(run_id) else agent.runs.status(run_id)
            last = translate("Jobs", "Last: {moment}").format(moment=_began(run_id, agent))
    return Listing(
        job.name,
        words.icon(job.order),
        translate("Jobs", "Run {skill}").format(skill=job.call.skill) if job.call else job.words,
        words.trigger(job.order, agent.places(job.folder)),
        is_active,
        bool(job.order.schedule and not slot),
        coming,
        last,
        status,
        standing.reason,
    )


def _particulars(standing: Standing, agent: Agent) -> Particulars:
    job, places, schedule = standing.job, agent.places(standing.job.folder), standing.job.order.schedule
    times = slots.upcoming(schedule, datetime.now(UTC), slots.SHOWN_TIMES) if schedule else []
    runs = []
    for each in agent.runs.of_job(job.name, _SHOWN_RUNS):
        badge, tone = phrases.status(each.status)
        runs.append(Row(each.id, _began(each.id, agent), each.cause, tone=tone, badge=badge))
    asking = job.order.confirm or 0
    order = replace(job.order, confirm=asking * (asking == ALWAYS or standing.successes < asking))
    terms = terms_of(replace(job, order=order), places)
    window = translate("Jobs", "It works in the window “{title}”.").format(title=job.window) * bool(job.window)
    return Particulars(
        job,
        _listing(standing, agent),
        _steps(job, agent),
        tuple(dict.fromkeys(terms.grants)),
        "\n".join(filter(None, [*terms.rules, window])),
        tuple(map(words.moment, times)) * (standing.state == "active"),
        tuple(runs),
    )


def _steps(job: Job, agent: Agent) -> tuple[str, ...]:
    if not (call := job.call):
        return tuple(map(sentences.step, job.plan.steps))
    try:
        saved = agent.library.load(call.skill)
    except AgentError:
        return (translate("Jobs", "The skill {name} is gone or has a mistake. See Skills.").format(name=call.skill),)
    values = {name: each.default for name, each in saved.params.items() if each.default} | dict(call.values)
    return ("\n".join([saved.description, *(f"{title(name)}: {value}" for name, value in values.items())]),)


def _began(run_id: str, agent: Agent) -> str:
    return phrases.moment(agent.runs.start(run_id).now.timestamp())
