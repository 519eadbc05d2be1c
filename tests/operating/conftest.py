"""A private desktop for each module, and a way to operate a page with a model that says what it is told to."""

import pytest

from benchmarks.browser import chromium
from benchmarks.desk import desk
from desktop_agent.core.events import Request
from tests.conftest import ScriptedModel


@pytest.fixture(scope="module")
def at():
    with desk() as made:
        yield made


@pytest.fixture(scope="module")
def browser(at):
    with chromium(at.env) as opened:
        yield opened


@pytest.fixture
def operate(at, browser, monkeypatch):
    def run(body, goal, *script, yes=True):
        page = f"<meta charset=utf-8><title>Sheet</title><script>let sent = 0</script>{body}"
        (file := at.home / "page.html").write_text(page, "utf-8")
        browser.load(file)
        at.await_window("Sheet")
        monkeypatch.setattr(at.agent, "model", ScriptedModel(list(script)))
        return at.agent.submit(Request(goal, at.home, "Sheet", yes))

    return run
