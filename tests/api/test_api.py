"""The exported names, as a program uses them."""

import re
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import Mock

import pytest

import desktop_agent
from desktop_agent import AgentError, DesktopAgent
from desktop_agent.app.client import Client
from tests.safety.screens import Screens, element, window

PAGE = Path(__file__).parents[2] / "docs/python.md"
REQUEST, PLAN = "move the PDFs in Downloads to Documents", 'move(folder="Downloads", kind="pdf", to="Documents")'


def save(home, name, text):
    (folder := home.path.parent / "data/skills").mkdir(exist_ok=True)
    (folder / f"{name}.yaml").write_text(f"version: 1\n{text}")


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


@pytest.mark.parametrize("error", [LookupError(), OSError(), AgentError("of another agent's"), KeyboardInterrupt()])
def test_a_listener_that_raises_halts_the_run(api, agent, home, error):
    with DesktopAgent(on_event=Mock(side_effect=[error])) as other, pytest.raises(type(error)) as raised:
        other.run(REQUEST, yes=True)
    assert (raised.value, home.files()) == (error, ["Downloads/a.pdf", "Downloads/cat.jpg"])
    assert agent.runs.live() == []


def test_a_stop_at_the_preview_leaves_nothing_waiting_and_holds_for_no_later_run(api):
    with DesktopAgent(on_event=lambda event: stops and stops.pop()()) as agent:
        stops = [agent.stop]
        assert [agent.run(REQUEST).status for _ in range(2)] == ["stopped", "waiting"]


@pytest.fixture
def screens(home, monkeypatch):
    made = Screens(elements=[element("button", "Send")])
    made.shutdown = lambda: None
    monkeypatch.setattr("desktop_agent.app.wiring.DesktopClient", lambda *_: made)
    save(home, "chore", "steps:\n  - focus_window: {title: Sheet}\n  - type: {text: hello}\n  - press: {keys: enter}")
    made.open = [window(kind="dialog")]
    return made


@pytest.mark.parametrize(("answer", "status"), [(True, "done"), ("yes", "denied"), (False, "denied"), (None, "denied")])
def test_only_true_from_confirm_lets_a_grave_input_through(screens, answer, status):
    confirm = None if answer is None else Mock(return_value=answer)
    with DesktopAgent(confirm=confirm) as agent:
        assert agent.run_skill("chore", yes=True).status == status
    assert ("enter" in screens.sent) == (answer is True)
    assert not confirm or 'Press "Send"' in confirm.call_args.args[0]


def test_what_confirm_raises_reaches_the_caller(screens):
    with DesktopAgent(confirm=Mock(side_effect=EOFError)) as agent, pytest.raises(EOFError):
        agent.run_skill("chore", yes=True)
    assert "enter" not in screens.sent


def test_a_question_is_answered_by_a_request_that_follows(api, model, home):
    model.script = ['move(folder="Downloads", kind="pdf", to=?)']
    assert api.run("move the PDFs in Downloads").status == "question"
    model.script = [PLAN]
    assert api.run("to Documents", follows=True, yes=True).steps[0].files == (home / "Documents/a.pdf",)


def test_through_the_service_threads_each_hear_their_own_run_and_one_stop_ends_them_all(home, agent):
    save(home, "nap", "steps:\n  - wait: {time: 10 minutes}")
    hearers, waiting = {}, threading.Semaphore(0)

    def hear(event):
        hearers.setdefault(event.run_id, set()).add(threading.get_ident())
        if event.kind == "step":
            waiting.release()

    (client := Client()).start_service()
    try:
        with pytest.raises(FileNotFoundError):
            DesktopAgent(on_event=Mock(side_effect=FileNotFoundError)).run_skill("nap")
        with ThreadPoolExecutor() as pool, DesktopAgent(on_event=hear) as api:
            runs = [pool.submit(lambda: (api.run_skill("nap"), threading.get_ident())) for _ in range(2)]
            assert all(waiting.acquire(timeout=120) for _ in runs)
            api.stop()
    finally:
        assert client.link.end()
    assert {outcome.run_id: {thread} for outcome, thread in map(Future.result, runs)} == hearers
    assert [each.status for each in agent.runs.newest()] == ["stopped"] * 3


def test_a_private_run_is_approved_on_a_desktop_of_its_own_and_denied_on_none(api, monkeypatch):
    opened = Mock(side_effect=lambda *_: nullcontext())
    monkeypatch.setattr("desktop_agent.app.client.private_desktop", opened)
    assert api.deny(api.run(REQUEST, private=True)).status == "denied"
    assert api.approve(api.run(REQUEST, private=True)).status == "done"
    assert [each.args[0] for each in opened.call_args_list] == [True, False, True, True]


def test_a_saved_skill_runs_in_the_given_folder_with_no_model(api, home, model):
    save(home, "shelve", 'params:\n  shelf: {default: Other}\nsteps:\n  - make_folder: {path: "{shelf}"}')
    with pytest.raises(AgentError, match="no parameter shelv"):
        api.run_skill("shelve", {"shelv": "Tax"}, yes=True)
    assert api.run_skill("shelve", {"shelf": "Tax"}, folder="~/Documents", yes=True).status == "done"
    assert ((home / "Documents/Tax").is_dir(), model.prompts) == (True, [])


def test_what_cannot_become_a_run_raises(api):
    for folder in ("nowhere", "~nobody-at-all", "a\0", "x" * 5000):
        with pytest.raises(AgentError, match="no folder"):
            api.run(REQUEST, folder=folder)
    for request in (" ", "x" * 100_000):
        with pytest.raises(AgentError, match="Say what to do"):
            api.run(request)
    with pytest.raises(AgentError, match="nothing-of-the-kind"):
        api.run_skill("nothing-of-the-kind")
