"""The page for jobs: making one, the list, one job's particulars, and what waits for the user."""

import threading
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from desktop_agent.app.link import Link
from desktop_agent.automation import when
from desktop_agent.core.events import Request
from desktop_agent.core.job import ALWAYS, Order
from desktop_agent.core.plan import Call
from desktop_agent.ui.jobs import wishes, words
from desktop_agent.ui.kit.keys import KeyField

CHORE = "move the pdfs in Downloads to Documents"
MOVE = 'move(folder="Downloads", kind="pdf", to="Documents")'
CTRL, ALT, SHIFT = Qt.Modifier.CTRL, Qt.Modifier.ALT, Qt.Modifier.SHIFT


@pytest.fixture
def client(client):
    """Without the model that finds saved skills by their meaning, which each test would load anew."""
    client.models.embedder = None
    return client


@pytest.fixture
def service(monkeypatch):
    """Stands in for it, and keeps what it is asked."""
    asked = []
    monkeypatch.setattr(Link, "ask", lambda _, verb, **given: asked.append(verb) or {"fits": False})
    monkeypatch.setattr("desktop_agent.ui.jobs.service.is_served", lambda: Link.ask(None, "hello"))
    return asked


@pytest.fixture
def add(agent, model, home):
    def approved(name, every="every day at 9", call=None, **order):
        home.add("Downloads/invoice-march.pdf")
        model.script = [MOVE]
        schedule = None if {"hotkey", "watched"} & set(order) else when.parse(every, datetime.now(UTC))
        run = agent.submit(Request(CHORE, home.path, yes=True, call=call, order=Order(name, schedule, **order)))
        assert run.status == "done", run.answer
        model.script = []

    return approved


@pytest.fixture
def form(user):
    user.window.go("jobs")
    user.click("New job")


def statuses(agent):
    return [each.status for each in agent.runs.newest()]


def test_a_job_is_made_in_words_with_its_times_shown_as_they_are_typed(user, home, model, agent, service):
    home.add("Downloads/a.pdf")
    model.script = [MOVE]
    user.window.go("jobs")
    user.sees("Let a chore do itself")
    user.look("jobs-empty")
    user.click("New job")
    user.wait(user.control("What to do").hasFocus)
    user.look("jobs-form-new")
    user.press("Return")
    user.sees("Say what the job should do.")
    user.type("What to do", CHORE)
    user.type("When to run", "every weekdy")
    user.sees("I cannot schedule")
    user.look("jobs-form-unclear")
    user.type("When to run", "每个工作日早上9点")
    user.sees("Monday to Friday at")
    assert user.control("Name").text() == "move-pdfs-downloads"
    user.type("When to run", "every weekday at 9")
    user.press("Return")
    user.sees("New job: move-pdfs-downloads")
    user.look("jobs-review")
    assert agent.jobs.all() == []
    user.press("Ctrl+Return")
    user.sees("It has not run yet")
    user.look("jobs-detail-new")
    assert (agent.jobs.load("move-pdfs-downloads").job.words, home.files()) == (CHORE, ["Downloads/a.pdf"])


def test_a_late_reading_never_overwrites_what_was_typed_since(user, form, monkeypatch):
    gates, read = {"@daily": threading.Event(), "@hourly": threading.Event()}, wishes.hints
    begun = []

    def slowly(wish, agent):
        begun.append(wish.schedule)
        assert wish.schedule not in gates or gates[wish.schedule].wait(30)
        return read(wish, agent)

    monkeypatch.setattr(wishes, "hints", slowly)
    user.type("When to run", "@daily")
    user.wait(lambda: "@daily" in begun)
    user.type("When to run", "@hourly")
    gates["@daily"].set()
    user.wait(lambda: "@hourly" in begun)
    user.qtbot.wait(1)
    shown = user.text()
    gates["@hourly"].set()
    user.sees("Every hour")
    assert "Every day at" not in shown


def test_a_question_leads_back_to_the_form_and_closing_it_withdraws_the_draft(user, home, model, agent, form):
    home.add("Downloads/a.pdf")
    model.script = ['move(folder="Downloads", kind="pdf", to=?)']
    user.type("What to do", "every Friday at 17:00, move the pdfs in Downloads")
    user.sees("Friday at")
    user.click("Preview the job")
    user.sees("Where")
    user.look("jobs-form-question")
    user.type("What to do", f"every Friday at 17:00, {CHORE}")
    model.script = [MOVE]
    user.click("Preview the job")
    user.sees("New job: move-pdfs-downloads")
    user.click("Back to the form")
    user.wait(lambda: statuses(agent) == ["stopped", "question"])
    user.click("Preview the job")
    user.wait(lambda: statuses(agent)[0] in ("running", "waiting"))
    user.window.go("jobs", "another")
    user.wait(lambda: statuses(agent)[0] == "stopped")
    user.click("Reopen")
    assert (user.control("What to do").text(), agent.jobs.all()) == (f"every Friday at 17:00, {CHORE}", [])


def test_a_question_with_choices_is_answered_on_the_spot(user, home, model, agent, form):
    home.add("Work/Scans/a.pdf", "Private/Scans/b.pdf")
    model.script = ['move(folder="Scans", kind="pdf", to="Documents")']
    user.type("What to do", "move the pdfs in Scans to Documents")
    user.click("every hour")
    user.click("Preview the job")
    user.control("Work/Scans")
    user.look("jobs-review-choice")
    user.click("Work/Scans")
    user.sees("New job: move-pdfs-scans")
    user.press("Ctrl+Return")
    user.sees("Recent runs")
    assert home / "Work/Scans" in [each.folder for each in agent.jobs.load("move-pdfs-scans").job.grants]


def test_an_example_fills_in_a_skill_whose_values_and_options_are_kept(user, home, agent):
    home.add("Thesis/a.txt")
    user.window.go("jobs")
    user.click("Back up Documents")
    user.type("Folder", "Thesis")
    user.sees("Monday to Friday")
    user.look("jobs-form-skill")
    user.click("More options")
    user.type("Time zone", "Asia/Shanghi")
    user.sees("Did you mean Asia/Shanghai?")
    user.type("Time zone", "Asia/Shanghai")
    user.qtbot.keyClick(user.control("Ask me first"), Qt.Key.Key_End)
    user.qtbot.keyClick(user.control("If a time is missed"), Qt.Key.Key_Down)
    user.qtbot.keyClicks(user.type("Name", ""), "my thesis")
    user.look("jobs-form-options")
    user.press("Ctrl+Return")
    user.sees("New job: my-thesis")
    user.press("Ctrl+Return")
    user.sees("Folder: Thesis")
    job = agent.jobs.load("my-thesis").job
    assert job.call == Call("backup-folder", {"folder": "Thesis"})
    assert (job.order.schedule.zone, job.order.confirm, job.order.missed) == ("Asia/Shanghai", ALWAYS, "skip")


def test_a_hotkey_is_pressed_and_clashes_are_told(user, add, form):
    add("filing", hotkey=("ctrl", "alt", "j"))
    user.click("Hotkey")
    for keys, told in (
        ("Shift+A", "is used in typing"),
        ("Ctrl+Alt+X", "clashes with the stop key"),
        ("Ctrl+Alt+J", "clashes with the hotkey of the job filing"),
        ("Ctrl+N", "Hotkeys need X11"),
    ):
        user.click("Keys")
        user.press(keys)
        user.sees(told)
    user.look("jobs-form-hotkey")
    user.click("Keys")
    user.press("Esc")
    assert user.control("Keys").chord == ("ctrl", "n")
    user.click("New file")
    user.type("Folder to watch", "Nowhere")
    user.sees("There is no folder Nowhere")
    user.type("Folder to watch", "downloads")
    user.sees("For each new file in Downloads")
    user.look("jobs-form-watch")


@pytest.mark.parametrize(
    ("key", "held", "code", "chord"),
    [
        (Qt.Key.Key_Exclam, CTRL | SHIFT, 10, ("ctrl", "shift", "1")),
        (Qt.Key.Key_Space, CTRL | ALT, 65, ("ctrl", "alt", " ")),
        (Qt.Key.Key_Backtab, Qt.Modifier.META | SHIFT, 23, ("shift", "super", "tab")),
        (Qt.Key.Key_Comma, ALT, 59, ("alt", ",")),
        (Qt.Key.Key_VolumeUp, CTRL, 123, ()),
    ],
)
def test_keys_are_named_as_the_service_knows_them(qtbot, key, held, code, chord):
    qtbot.addWidget(field := KeyField("Keys"))
    field.click()
    QApplication.sendEvent(field, QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier(held.value), code, 0, 0))
    assert field.chord == chord


def test_the_list_tells_how_each_job_stands_and_pauses_it(user, home, add, agent, service):
    add("file-invoices", "every weekday at 9")
    add("backup", "0 18 L * *", Call("backup-folder"))
    add("scans", watched=home / "Downloads")
    add("tidy", call=Call("tidy-downloads"), hotkey=("ctrl", "alt", "t"))
    agent.run_job("file-invoices")
    agent.jobs.put(replace(agent.jobs.load("tidy"), reason="Another program has taken ctrl+alt+t."))
    user.window.go("jobs")
    for told in ("The last day of each month at", "When you press Ctrl+Alt+T", "Another program", "Last: Today"):
        user.sees(told)
    user.click("backup is on")
    user.sees("Paused")
    user.wait(lambda: "refresh" in service)
    user.sees("After a restart")
    user.look("jobs-list")
    user.window.resize(900, 560)
    user.click("Not now")
    user.look("jobs-list-small")
    user.control("New job").setFocus()
    user.press("Tab")
    user.press("Tab")
    user.press("Space")
    user.wait(lambda: agent.jobs.load("backup").state == "active")
    user.click("tidy")
    user.sees("What it may do")
    user.look("jobs-detail-small")
    user.press("Esc")
    assert user.window.focusWidget() is user.control("tidy")


def test_a_job_is_run_by_hand_and_removed(user, home, add, agent, service, monkeypatch):
    add("filing")
    user.window.go("jobs", "FILING")
    user.click("Run now")
    user.control("Dismiss")
    user.wait(lambda: user.control("Recent runs").rows[0].badge == "Done")
    assert home.files() == ["Documents/invoice-march.pdf"]
    user.look("jobs-detail-ran")
    user.click("Dismiss")
    user.look("jobs-detail")
    monkeypatch.setattr(user.window, "go", lambda *where: went.append(where))
    went = []
    user.choose("Recent runs", "Today")
    user.qtbot.keyClick(user.control("Recent runs"), Qt.Key.Key_Return)
    assert went == [("history", agent.runs.newest()[0].id)]
    service.clear()
    user.click("Remove")
    user.look("jobs-remove")
    user.click("Remove")
    user.sees("Let a chore do itself")
    user.wait(lambda: "refresh" in service)
    assert agent.jobs.all() == []


def test_a_change_keeps_the_plan_and_takes_effect_only_once_approved(user, add, agent, model):
    add("filing")
    before = agent.jobs.load("filing")
    user.window.go("jobs", "filing")
    user.click("Change")
    user.type("When to run", "every monday at 8")
    user.click("Preview the job")
    user.sees("every monday at 8")
    user.click("Cancel")
    user.control("Preview the job")
    user.look("jobs-form-change")
    assert agent.jobs.load("filing") == before
    user.press("Ctrl+Return")
    user.sees("every monday at 8")
    user.press("Ctrl+Return")
    user.sees("You said “every monday at 8”")
    assert agent.jobs.load("filing").job.plan == before.job.plan


def test_waiting_runs_are_answered_at_the_top(user, home, add, agent):
    add("filing", confirm=ALWAYS)
    add("asking", call=Call("backup-folder"))
    agent.run_job("filing")
    agent.questions.put(asking := agent.firing.on_call("asking").id, "Press “Send” in Mail?")
    user.window.go("jobs", "filing")
    user.sees("A run of it waits for you")
    user.click("Show it")
    for told in ("filing needs you", "Press “Send” in Mail?", "The background service is not running"):
        user.sees(told)
    user.look("jobs-waiting")
    user.click("Allow")
    user.wait(lambda: agent.questions.reply(asking))
    user.click("Run")
    user.click("Dismiss")
    assert home.files() == ["Documents/invoice-march.pdf"]
    user.click("Start it")
    user.sees("did not start")


def test_the_schedule_button_brings_a_whole_chore_and_no_conversation(user, home, agent, ask):
    home.add("Downloads/a.pdf")
    find = 'find(folder="Downloads", kind="pdf")'
    ask("find the pdfs in Downloads", find, chat="c")
    leaning = ask("copy them to Music", f'{find}; copy(files=$1, to="Music")', chat="c", follows=True).start.request
    user.window.go("chat", "c")
    user.wait(lambda: len(user.controls("Schedule")) == 2)
    latest = max(user.controls("Schedule"), key=lambda each: each.mapToGlobal(each.rect().center()).y())
    latest.click()
    user.sees("That built on what you had asked before")
    assert user.control("What to do").text() == "find the pdfs in Downloads. Then copy them to Music"
    user.look("jobs-form-follow-up")
    dropped = wishes.of_request(Request("zip them", home.path, files=(home / "Downloads/a.pdf",)), agent)
    assert ("which files" in dropped.caution, dropped.watch) == (True, "~/Downloads")
    request = wishes.request_for(replace(wishes.of_request(leaning, agent), schedule="@daily"), agent)
    assert (request.chat, request.follows, request.yes, request.files) == ("", False, False, ())


def test_a_chore_about_the_selection_becomes_a_hotkey_that_names_it(home, agent):
    said, bare = (
        wishes.of_request(Request(words, home.path, "Notes", on_selection=True), agent)
        for words in ("save this to notes.txt", "summarise")
    )
    assert said == wishes.Wish("save the selected text to notes.txt", trigger="hotkey", folder=home.path)
    assert (bare.trigger, "the selected text" in bare.caution) == ("hotkey", True)


def test_a_changed_job_keeps_what_still_applies(home, add, agent, model):
    def change(**fields):
        wish = replace(wishes.of_job(agent.jobs.load("scans").job), **fields)
        assert agent.submit(replace(wishes.request_for(wish, agent), yes=True)).status == "done"
        return agent.jobs.load("scans")

    add("scans", watched=home / "Downloads", confirm=ALWAYS)
    home.add("Downloads/first.pdf", "Downloads/second.pdf")
    agent.carry(waiting := agent.firing.on_file("scans", home / "Downloads/first.pdf"))
    agent.firing.switch("scans", False, datetime.now(UTC))
    assert (change(confirm=0).state, agent.runs.status(waiting.id)) == ("paused", "stopped")
    assert sorted(each.name for each in agent.jobs.files("scans")) == ["first.pdf", "invoice-march.pdf"]
    model.script = [MOVE]
    soon = change(trigger="schedule", schedule="in 20 minutes").job.order.schedule
    agent.jobs.put(replace(old := agent.jobs.load("scans"), job=_starting(old.job, soon.start - timedelta(minutes=9))))
    assert change(missed="skip").job.order.schedule.start == soon.start - timedelta(minutes=9)
    assert agent.jobs.files("scans") == {}


def _starting(job, start):
    return replace(job, order=replace(job.order, schedule=replace(job.order.schedule, start=start)))


@pytest.mark.parametrize(
    ("said", "read"),
    [
        ("*/15 9-16 * * 1-5", "Every 15 minutes · Monday to Friday, from 9:00 AM to 4:45 PM"),
        ("0 * * * 0", "Every hour · Sunday"),
        ("0 9 13 * 5", "The 13th day of each month and Friday at 9:00 AM"),
        ("0 9 * 3 0#2", "The 2nd Sunday of March at 9:00 AM"),
        ("every 30 minutes between 9 and 17 on weekdays", "Every 30 minutes · Monday to Friday, from 9:00 AM to 5:00"),
        ("the 1st and 22nd at 8", "The 1st and 22nd day of each month at 8:00 AM"),
        ("每周一和周四下午5点半", "Monday and Thursday at 5:30 PM"),
        ("tomorrow at 8", "Once: Tomorrow, 8:00 AM"),
    ],
)
def test_a_schedule_is_told_as_it_was_read(said, read):
    assert read in " ".join(words.reading(when.parse(said, datetime.now(UTC))).split())
