from dataclasses import replace
from datetime import UTC, datetime

import pytest

from desktop_agent.automation import when
from desktop_agent.core.events import Request
from desktop_agent.core.job import Order
from desktop_agent.core.plan import Call
from tests.safety.conftest import person, screens  # noqa: F401
from tests.saved.conftest import write  # noqa: F401


@pytest.fixture
def propose(agent, model, home):
    """Asks for a job called chore: from words and the model's plans for them, or from a `Call`."""

    def submit(words, *script, every="every day at 9", yes=True, name="chore", **order):
        model.script = list(script)
        schedule = None if {"hotkey", "watched"} & set(order) else when.parse(every, datetime.now(UTC), "UTC")
        request = Request("a skill", home.path, yes=yes, order=Order(name, schedule, **order))
        return agent.submit(replace(request, call=words) if isinstance(words, Call) else replace(request, text=words))

    return submit


@pytest.fixture
def add(propose, agent, model):
    def approved(*args, **options):
        run = propose(*args, **options)
        assert run.status == "done", run.answer
        model.script = []  # A job's run must not plan.
        return agent.jobs.load(options.get("name", "chore")).job

    return approved


@pytest.fixture
def fire(agent):
    return lambda: agent.run_job("chore")


@pytest.fixture
def carry(agent):
    """Works through a run that a trigger has begun, as the service would."""

    def through(run):
        agent.deadline().stop.clear()
        agent.carry(run)
        agent.settle(run.occasion.job.name)
        return run

    return through


@pytest.fixture
def told(agent):
    agent.notify = lambda text: notices.extend(filter(None, [text]))
    return (notices := [])
