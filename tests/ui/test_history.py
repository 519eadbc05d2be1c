"""The History page: finding a run, stepping through it, and the health report."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from desktop_agent.core import events
from desktop_agent.core.action import Action
from desktop_agent.core.errors import Failed
from desktop_agent.core.model import Reading
from desktop_agent.core.plan import Plan, Step
from desktop_agent.core.result import Result
from desktop_agent.store.attachments import Attachments, Retention
from desktop_agent.ui.history import listing, walk
from desktop_agent.ui.history.bars import Bars
from desktop_agent.ui.kit.rows import Rows
from tests.health.making import Past
from tests.safety.screens import Screens
from tests.ui.shelf import pick

MOVE = 'move(folder="Downloads", kind="pdf", to="Documents")'


@pytest.fixture
def past(agent, home):
    return Past(agent, home.path)


def titles(user, name="Runs"):
    return [each.title for each in user.control(name, Rows).rows]


def visit(user, item=""):
    user.window.go("history", item)
    user.settle()


def test_with_no_runs_both_tabs_say_what_to_do(user):
    visit(user)
    user.sees("Nothing has run yet")
    user.look("history-empty")
    visit(user, "health")
    user.sees("Nothing ran in this period")
    user.look("history-health-empty")
    visit(user, "unknown")
    user.sees("That run is not in the history")
    user.look("history-unknown")
    user.click("Show all runs")
    user.click("Ask for something")
    assert user.window.page is user.window.chat


def test_runs_are_listed_by_day_searched_and_filtered(user, past):
    past.run("sort Downloads by type", days=1, answer="Moved Straße.pdf.")
    past.run("zip the logs in Server", "failed", job="nightly logs")
    past.run("<b>trash</b> 100% of the old photos", "denied")
    visit(user)
    today = ["Today", "<b>trash</b> 100% of the old photos", "zip the logs in Server"]
    everything = [*today, "Yesterday", "sort Downloads by type"]
    assert titles(user) == everything
    user.look("history-list")
    user.press("Ctrl+F")
    user.qtbot.keyClicks(user.window.focusWidget(), "STRASSE")
    user.wait(lambda: titles(user) == ["Yesterday", "sort Downloads by type"])
    user.qtbot.keyClick(user.control("Who asked"), Qt.Key.Key_End)
    user.sees("No run matches")
    user.look("history-no-match")
    user.click("Show all runs")
    user.wait(lambda: titles(user) == everything)
    user.qtbot.keyClicks(user.control("Outcome"), "F")
    user.wait(lambda: titles(user) == ["Today", "zip the logs in Server"])


def test_a_run_far_down_is_revealed_and_the_pages_lead_back(user, past, monkeypatch):
    monkeypatch.setattr(listing, "PAGE", 5)
    runs = [past.run(f"chore {number}") for number in range(20)]
    visit(user, runs[2].id)
    user.sees("chore 2")
    user.press("Alt+Left")
    user.wait(lambda: user.control("Runs", Rows).key() == runs[2].id)
    user.look("history-paged")
    for button, first in (("Newer", "chore 10"), ("Newest", "chore 19"), ("Older", "chore 14")):
        user.click(button)
        user.settle()
        assert titles(user)[1] == first


def test_a_run_is_stepped_through_with_the_models_reasons_and_follows_its_undo(user, ask, agent, home):
    home.add("Downloads/invoice 12.pdf", "Downloads/lease.pdf")
    hasty = Reading('move(folder="Downloads", to="Documents")', probability=0.55)
    run = ask("move the pdfs in Downloads to Documents", [hasty, Reading(MOVE, probability=0.4)], yes=False, chat="c")
    agent.answer(run.id, True)
    visit(user)
    user.choose("Runs", "move the pdfs")
    user.control("Runs", Rows).setFocus()
    user.press("Return")
    user.sees("Outcome and actions")
    user.settle()
    user.look("history-outcome")
    user.press("Home")
    user.sees("Current folder")
    user.look("history-request")
    for state, words in (
        ("model", "40% likely"),
        ("objection", "The reading that was checked"),
        ("plan", "Steps"),
        ("preview", "Move Downloads/lease.pdf → Documents/lease.pdf"),
        ("approval", "How far it holds"),
        ("step", "Files that it made or found"),
    ):
        user.press("Right")
        user.sees(words)
        user.look(f"history-{state}")
    user.click("Next")
    assert user.control("Files").model().rowCount() == 2
    user.look("history-changes")
    agent.undo(run.id)
    user.wait(lambda: "undone" in titles(user, "Timeline")[-2])
    user.click("Open its conversation")
    user.wait(lambda: user.window.chat.chat == "c")


def test_a_waiting_run_is_answered_from_its_outcome(user, ask, home):
    home.add("Downloads/a.pdf")
    visit(user, ask("move the pdfs in Downloads to Documents", MOVE, yes=False).id)
    user.window.resize(900, 560)
    user.control("Run")
    user.look("history-waiting-small")
    user.click("Run")
    user.wait(lambda: "You approved" in titles(user, "Timeline"))
    user.settle()
    assert home.files() == ["Documents/a.pdf"]


def test_acts_show_their_pictures_or_say_why_there_is_none(user, do, agent):
    agent.desktop = Screens(events=[lambda: None, lambda: None, lambda: Failed("It froze.", "frozen")])
    agent.attachments = Attachments(agent.data, Retention(pictures=True))
    run = do('type(text="a"); type(text="b"); type(text="c")')
    acts = [event for _, event in agent.runs.stream(run.id) if isinstance(event, events.Handled)]
    acts[1].picture.unlink()
    visit(user, run.id)
    user.choose("Timeline", 'Type "a"')
    user.control("Enlarge the picture")
    user.look("history-picture")
    user.click("Enlarge the picture")
    user.control("Close")
    user.look("history-enlarged")
    user.click("Close")
    user.choose("Timeline", 'Type "b"')
    user.sees("This picture is gone")
    user.choose("Timeline", 'Type "c"')
    user.sees("Pictures are turned off")
    user.look("history-no-picture")
    user.click("Picture settings")
    user.wait(lambda: type(user.window.page).__name__ == "SettingsPage")


def test_a_fallback_says_what_failed_and_a_pause_how_long_it_took(user, past):
    step = Step("click", {"control": "Send"})
    run = past.record(
        past.begin("send it"),
        (0, events.StepStarted(1, step)),
        (1, events.Paused("You have the mouse.")),
        (30, events.CarriedOn()),
        (1, events.StepEnded(1, step, Result("failed", "There is no such button.", code="not found"))),
        (0, events.Planned(Plan((Step("operate", {"goal": "send it"}),)), "fallback")),
        (1, events.Consulted("operator", 1, "click Post", "button Post")),
        (0, events.Ended("stopped", "Stopped.")),
    )
    visit(user, run.id)
    assert titles(user, "Timeline")[2:5] == ["Paused for 30 s", "Tried a fallback", "The model proposed moves"]
    user.choose("Timeline", "Tried a fallback")
    assert user.control("Why").text().endswith("There is no such button.")


def test_a_long_run_grows_in_place_as_it_goes_on(user, past, agent, home, monkeypatch):
    monkeypatch.setattr(walk, "SPAN", 6)

    def change(numbers):
        for number in numbers:
            agent.runs.record(run, events.Changing(Action("trash", "Trash", home / f"{number}.log"), 0))

    run = past.run("trash the logs", "running")
    for number in range(20):
        agent.runs.record(run, events.Handled(f"Click {number}"))
    change(range(30))
    visit(user, run.id)
    assert len(titles(user, "Timeline")) < 12
    user.click("Previous")
    (files := user.control("Files")).setCurrentIndex(files.model().index(3))
    change(range(30, 50))
    user.wait(lambda: files.model().index(49).data() == "Trash 49.log")
    assert files.currentIndex().row() == 3
    user.look("history-running")
    for _ in range(12):
        user.click("Previous")
    assert user.control("What happened").text() == "Click 8"


def test_the_runs_are_exported_to_a_file_of_the_users_choice(user, past, home):
    def exported(button, form, name):
        user.click(button)
        pick(user, form)
        user.wait(lambda: isinstance(user.front, QFileDialog))
        user.front.findChild(object, "fileNameEdit").setText(str(home / name))
        user.front.accept()
        user.sees(name)
        return (home / name).read_text()

    runs = [past.run(words) for words in ("one", "two")]
    for item, button, wanted in (("", "Export all", runs[::-1]), (runs[0].id, "Export", runs[:1])):
        visit(user, item)
        whole = json.loads(exported(button, "Everything, as JSON…", f"{button}.json"))
        assert [each["run_id"] for each in whole] == [each.id for each in wanted]
    assert len(json.loads(exported("Export", "Redacted traces (OTLP)…", "a.jsonl"))["resourceSpans"]) == 1
    assert 'runs_total{status="done"} 1' in exported("Export", "Redacted metrics (Prometheus)…", "a.prom")
    assert not exported("Export", "Redacted examples for fine-tuning…", "b.jsonl")
    user.sees("only runs that went as first planned")


def test_the_health_report_leads_from_a_failure_to_an_example(user, past, agent):
    for number, skill in enumerate(["move"] * 14 + ["zip", "find", "summarize", "sort", "operate", "rename"] * 3):
        times = {"model": 0.4 + number / 20, "seeing": 1.5 * (skill == "operate"), "acting": 0.2 + number % 5 / 4}
        job = "file invoices" * (number % 3 == 0)
        agent.runs.rate(past.run("a chore", skill=skill, days=number * number % 7, job=job, **times).id, "up")
    past.run("zip them", "failed", skill="zip", answer="The disk is full.", days=2, job="nightly logs")
    past.run("zip the rest", "failed", skill="zip", answer="The disk is full.", job="nightly logs")
    past.run("fill the form", "failed", skill="operate", answer='Firefox says: "Enter a date".')
    past.run("trash it", "denied")
    visit(user, "health")
    user.sees("32 done, 3 failed")
    user.look("history-health")
    user.click("Show all 7")
    told = user.controls("Success by skill", Bars)[0].accessibleDescription().splitlines()
    assert (len(told), told[1][:11]) == (7, "zip: 60% of")
    user.window.resize(900, 560)
    user.look("history-health-small")
    user.choose("Top failures", "The disk is full.")
    user.control("Top failures").setFocus()
    user.look("history-health-below")
    user.press("Return")
    user.sees("zip the rest")
    user.click("Back to all runs")
    user.sees("Top failures")
