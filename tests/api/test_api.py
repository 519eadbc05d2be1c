"""The exported names, as a program uses them."""

import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import desktop_agent
from desktop_agent import AgentError, DesktopAgent

PAGE = Path(__file__).parents[2] / "docs/python.md"
REQUEST, PLAN = "move the PDFs in Downloads to Documents", 'move(folder="Downloads", kind="pdf", to="Documents")'


@pytest.fixture
def heard():
    return []


@pytest.fixture
def api(home, model, heard, monkeypatch):
    monkeypatch.setattr("desktop_agent.app.wiring.Models.of", lambda *_: model)
    model.script = [PLAN]
    home.add("Downloads/a.pdf", "Downloads/cat.jpg")
    with DesktopAgent(on_event=heard.append) as agent:
        yield agent


def test_the_manuals_example_does_its_chore_with_the_real_planner(home):
    home.add("Downloads/lease.pdf", "Downloads/cat.jpg")
    (example,) = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    done = subprocess.run([sys.executable, "-c", example], capture_output=True, text=True)
    assert done.stdout.splitlines()[-1:] == ["done ['lease.pdf']"], done.stdout + done.stderr
    assert home.files() == ["Documents/lease.pdf", "Downloads/cat.jpg"]


def test_the_exports_are_the_documented_ones():
    assert all(f"`{getattr(desktop_agent, name).__name__}" in PAGE.read_text("utf-8") for name in desktop_agent.__all__)
    assert not hasattr(desktop_agent, "Executor")


def test_a_change_waits_for_its_approval(api, home, heard):
    waiting = api.run(REQUEST)
    (change,) = (each for each in waiting.approval.changes if each.effect != "read")
    assert (change.source, change.target) == (home / "Downloads/a.pdf", home / "Documents/a.pdf")
    assert (waiting.status, home.files()) == ("waiting", ["Downloads/a.pdf", "Downloads/cat.jpg"])
    done = api.approve(waiting)
    assert (done.status, done.approval, home.files()) == ("done", None, ["Documents/a.pdf", "Downloads/cat.jpg"])
    assert [(step.skill, step.args["to"], step.status) for step in done.steps] == [("move", "Documents", "ok")]
    assert [event.kind for event in heard if event.kind != "progress"] == ["plan", "step", "result", "end"]
    assert {event.run_id for event in heard} == {done.run_id}


def test_a_denial_changes_nothing_and_is_final(api, home):
    waiting = api.run(REQUEST)
    denied = api.deny(waiting)
    for outcome in (waiting, denied):
        with pytest.raises(AgentError, match="not waiting"):
            api.approve(outcome)
    assert (denied.status, home.files()) == ("denied", ["Downloads/a.pdf", "Downloads/cat.jpg"])


def test_an_approval_holds_only_for_the_preview_that_it_answers(api, home):
    first = api.run(REQUEST)
    home.add("Downloads/late.pdf")
    second = api.approve(first)
    assert second.status == "waiting"
    with pytest.raises(AgentError, match="has changed"):
        api.approve(first)
    assert len(api.approve(second).steps[0].files) == 2


def test_always_spares_the_next_run_its_question(api, home):
    api.approve(api.run(REQUEST), always=True)
    home.add("Downloads/b.pdf")
    assert api.run(REQUEST).status == "done"


def test_a_stop_from_another_thread_ends_the_run(api, home, model):
    def readings(prompt, grammar, deadline, rivals=0):
        threading.Thread(target=api.stop).start()
        deadline.sleep(60)

    model.readings = readings
    assert (api.run(REQUEST, yes=True).status, home.files()) == ("stopped", ["Downloads/a.pdf", "Downloads/cat.jpg"])


def test_a_listener_that_raises_halts_the_run(api, home):
    def listener(event):
        raise LookupError(event.kind)

    with DesktopAgent(on_event=listener) as agent, pytest.raises(LookupError):
        agent.run(REQUEST, yes=True)
    assert home.files() == ["Downloads/a.pdf", "Downloads/cat.jpg"]


def test_a_saved_skill_runs_in_the_given_folder_with_no_model(api, home, model, tmp_path):
    (tmp_path / "data/skills").mkdir(exist_ok=True)
    (tmp_path / "data/skills/shelve.yaml").write_text(
        "version: 1\nname: shelve\ndescription: Make a shelf\nparams:\n  shelf: {type: text}\n"
        'steps:\n  - make_folder: {path: "{shelf}"}\n'
    )
    assert api.run_skill("shelve", {"shelf": "Tax"}, folder="~/Documents", yes=True).status == "done"
    assert ((home / "Documents/Tax").is_dir(), model.prompts) == (True, [])


def test_what_cannot_become_a_run_raises(api):
    with pytest.raises(AgentError, match="no folder"):
        api.run(REQUEST, folder="nowhere")
    with pytest.raises(AgentError, match="nothing-of-the-kind"):
        api.run_skill("nothing-of-the-kind")
