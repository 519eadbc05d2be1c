"""A run's card: the plan, its edits, the work and what is left of it."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QListView, QMenu

from desktop_agent.agent import replies
from desktop_agent.core import events
from desktop_agent.core.errors import BadUsage, Failed
from desktop_agent.core.events import Request
from desktop_agent.core.homes import data_folder
from desktop_agent.core.model import Reading
from desktop_agent.core.plan import Call, Plan, Ref, Step
from desktop_agent.safety.disk import RealDisk
from desktop_agent.ui.cards import advice
from desktop_agent.ui.cards.editing import Argument
from desktop_agent.ui.cards.run import RunCard
from desktop_agent.ui.history import entries

WORDS = "move the pdfs in Downloads to Documents"
MOVE = 'move(folder="Downloads", kind="pdf", to="Documents")'
CHORE = "copy the pdfs in Downloads to Music, zip the logs in Desktop older than 30 days and trash the originals"
THREE = (
    'copy(folder="Downloads", kind="pdf", to="Music"); zip(folder="Desktop", kind="log", older="30 days"); '
    "trash(files=$2.input)"
)


@pytest.fixture(autouse=True)
def _short_arming(monkeypatch):
    monkeypatch.setattr("desktop_agent.ui.cards.working.ARMING_MS", 0)


@pytest.fixture
def went(user, monkeypatch):
    """The pages that the card leads to, which are others' to test."""
    places = []
    monkeypatch.setattr(user.window, "go", lambda *place: places.append(place))
    return places


@pytest.fixture
def propose(user, model):
    def ask(words=WORDS, plan=MOVE):
        model.script = [plan]
        user.ask(words)
        user.wait(lambda: user.controls("Run") or user.controls("Save the job"))
        return card_of(user)

    return ask


def card_of(user):
    return user.window.chat.findChildren(RunCard)[-1]


def stored(user, run):
    user.window.chat.reveal(run.start.request.chat)
    user.settle()
    return card_of(user)


def test_a_plan_tells_what_it_touches_and_is_run_undone_and_remembered_as_undone(user, home, propose, agent):
    home.add(*(f"Downloads/Invoice 2026-{number:02}.pdf" for number in range(1, 13)))
    home.add("Desktop/server.log", "Desktop/<b>old.log", days=90)
    before, card = home.files(), propose(CHORE, THREE)
    assert user.window.focusWidget() is user.control("Request")
    for words in ("Copy: 12", "Trash: 2", "<b>old.log", "efore ", "will go to the trash"):
        assert words in user.text(card)
    assert "2026-12.pdf" not in user.text(card)
    user.look("cards-plan")
    user.click("Show all 12")
    assert user.control("What step 1 touches", QListView).model().rowCount() == 12
    user.look("cards-plan-whole")
    user.click("Run")
    user.control("Undo")
    assert "Desktop/server.log" not in home.files()
    user.look("cards-done")
    (home / "Music/Invoice 2026-03.pdf").write_text("changed since")
    user.click("Undo")
    user.sees("It has changed since.")
    assert home.files() == [*before, "Music/Invoice 2026-03.pdf"]
    user.look("cards-undone")
    user.press("Ctrl+N")
    stored(user, card_run := agent.runs.load(agent.runs.newest()[0].id))
    user.sees("Not undone: 1")
    assert card_run.undone and user.control("Undo the rest") and not user.controls("Schedule")


def test_an_edit_is_previewed_again_and_a_bad_one_loses_nothing(user, home, propose, agent):
    home.add("Downloads/a.pdf", "Downloads/b.pdf", "Pictures/Scans/")
    card = propose()
    user.click("Edit step 1")
    fields = {each.param.name: each.name for each in user.front.findChildren(Argument)}
    user.type(fields["folder"], "Nowhere at all")
    user.click("Preview")
    user.sees('I found no folder "Nowhere at all"')
    assert user.control(fields["folder"]).text() == "Nowhere at all"
    user.look("cards-edit-refused")
    assert (card.run.status, card.run.previews, card.run.is_edited) == ("waiting", 1, False)
    user.type(fields["folder"], "")
    user.click("Preview")
    user.sees("or remove it")
    user.type(fields["folder"], "Downloads")
    user.click(f"Choose: {fields['to']}")
    (picker := user.window.findChild(QFileDialog)).filesSelected.emit([str(home / "Pictures/Scans")])
    picker.reject()
    user.click("Add an option")
    menu = user.front.findChild(QMenu)
    (option := next(each for each in menu.actions() if "xcept" in each.text())).trigger()
    user.type(option.text(), "b.pdf")
    menu.close()
    user.look("cards-edit")
    user.click("Preview")
    user.sees("as you edited it", card)
    assert user.front is user.window and not any((home / "Pictures/Scans").iterdir())
    user.click("Run")
    user.control("Undo")
    assert home.files()[-2:] == ["Downloads/b.pdf", "Pictures/Scans/a.pdf"] and not user.controls("Schedule")
    told = [getattr(each, "why", type(each).__name__) for _, each in agent.runs.stream(card.run.id)]
    assert told[2:10] == ["request", "Previewed", "Edited", "EditRefused", "Edited", "edit", "Previewed", "Answered"]


def test_a_step_is_removed_unless_a_later_one_needs_it_and_the_last_one_cancels(user, home, propose):
    home.add("Downloads/a.pdf", "Desktop/server.log", days=90)
    card = propose(CHORE, THREE)
    user.click("Edit step 3")
    user.look("cards-edit-reference")
    user.click("Preview")
    user.click("Remove step 2")
    user.sees("Step 3 builds on this one")
    user.click("Remove step 1")
    user.wait(lambda: len(card.run.plan.steps) == 2)
    assert card.run.plan.steps[1].args == {"files": Ref(1, "input")}
    user.click("Remove step 2")
    user.wait(lambda: len(card.run.plan.steps) == 1 and card.is_waiting)
    user.click("Remove step 1")
    user.sees("Cancelled. Nothing was changed.")
    user.look("cards-cancelled")
    user.click("Review again")
    user.click("Run")
    user.control("Undo")
    assert len(home.files()) == 3


def test_an_edit_waits_even_where_all_is_allowed_and_passes_the_same_gate(ask, home, agent):
    home.add("Downloads/a.pdf", ".ssh/key.pdf")
    run = ask(WORDS, MOVE, yes=False)
    (step,) = run.plan.steps
    with pytest.raises(Failed):
        agent.revise(run.id, 1, replace(step, args={**step.args, "folder": "~/.ssh"}))
    with pytest.raises(BadUsage, match="lacks to"):
        agent.revise(run.id, 1, Step("move", {"folder": "Downloads"}))
    for grant in run.preview.grants:
        agent.grants.put(grant)
    assert agent.revise(run.id, 1, Step("move", {"folder": "Downloads", "to": "Documents"})).status == "waiting"
    with pytest.raises(BadUsage, match="changed since it was shown"):
        agent.answer(run.id, True, shown=run.previews)
    with pytest.raises(BadUsage, match="taken up elsewhere"):
        agent.runs.record(run, events.Answered(True))
    assert agent.answer(run.id, True, shown=2).status == "done"
    assert agent.runs.remembered(run.start) is None


def test_no_click_or_key_for_one_preview_approves_the_next(user, home, propose, agent, monkeypatch):
    home.add("Downloads/a.pdf")
    card = propose()
    monkeypatch.setattr("desktop_agent.ui.cards.working.ARMING_MS", 600_000)
    home.add("Downloads/b.pdf")
    assert agent.answer(card.run.id, True).status == "waiting"
    card.approve()
    user.sees("Downloads/b.pdf", card)
    card.approve()
    user.settle()
    assert not card.is_waiting and not user.controls("Run")[0].isEnabled()
    assert home.files() == ["Downloads/a.pdf", "Downloads/b.pdf"]
    user.look("cards-changed")
    agent.answer(card.run.id, True)
    assert user.control("Undo")


def test_always_allow_says_what_it_allows_and_the_like_then_runs_unasked(user, home, propose, agent, went):
    home.add("Downloads/a.pdf")
    card = propose()
    user.click("Always allow…")
    user.sees("in Downloads")
    assert user.control("Only for this run") and not agent.grants.all()
    user.look("cards-allow")
    user.click("Always allow")
    user.click("Good result")
    user.click("Copy")
    user.click("Details")
    user.click("Save as skill")
    user.type("Name", "move")
    user.click("Save")
    user.sees("built-in")
    user.look("cards-save")
    user.type("Name", "file my pdfs")
    user.click("Save")
    user.sees("Saved the skill file-my-pdfs.", user.window)
    assert (agent.runs.thumb(card.run.id), went) == ("up", [("history", card.run.id)])
    assert QApplication.clipboard().text() == card.run.answer and agent.grants.all() == [*card.run.preview.grants]
    user.window.schedule = went.append
    user.click("Schedule")
    assert went[-1].text == WORDS


def test_steps_tick_off_and_a_stopped_run_is_resumed(user, home, propose, monkeypatch):
    home.add(*(f"Downloads/{number}.pdf" for number in range(30)))
    card, go_on, move = propose(), threading.Event(), RealDisk.move

    def slowly(self, source, *more, **named):
        assert source.name != "17.pdf" or go_on.wait(30)
        return move(self, source, *more, **named)

    monkeypatch.setattr(RealDisk, "move", slowly)
    user.click("Run")
    user.sees("18 of 30 changes")
    user.look("cards-working")
    user.click("Stop", card)
    go_on.set()
    user.sees("It had begun 18 change")
    user.look("cards-stopped")
    user.click("Resume")
    user.click("Run")
    user.control("Schedule")
    assert all(each.startswith("Documents") for each in home.files())


def test_a_question_is_answered_by_a_button_which_then_retires(user, home, model):
    home.add("Desktop/Tax/a.pdf", "Pictures/Tax/b.pdf")
    model.script = ['move(folder="Tax", kind="pdf", to="Documents")']
    user.ask("move the pdfs in Tax to Documents")
    option = user.control("Pictures/Tax")
    user.look("cards-question")
    user.click("Pictures/Tax")
    user.click("Run")
    user.control("Undo")
    assert not option.isEnabled() and home.files() == ["Desktop/Tax/a.pdf", "Documents/b.pdf"]


def test_rival_readings_are_offered_as_sentences(user, home, model):
    home.add("Downloads/a.pdf")
    model.script = [[Reading(MOVE, 0.5), Reading(MOVE.replace("move", "copy"), 0.45)]]
    user.ask("the pdfs in Downloads to Documents")
    user.sees("Copy the")
    assert "kind" not in user.text(card_of(user))
    user.look("cards-readings")


def test_a_run_that_goes_on_elsewhere_is_asked_carried_on_and_stopped_from_here(user, home, agent):
    run = agent.runs.begin(agent.understood(Request("send the report", home.path, chat="far")))
    card = stored(user, run)
    agent.questions.put(run.id, 'Click "Send" in Mail? It sends something.')
    user.sees("It sends something.")
    user.look("cards-asking")
    user.click("Don't allow")
    user.wait(lambda: agent.questions.reply(run.id) is False)
    agent.questions.put(run.id, "")
    agent.runs.record(run, events.Paused("You moved the mouse. Press ctrl+alt+g when I should carry on."))
    user.click("Carry on")
    user.look("cards-paused")
    user.click("Stop", card)
    user.settle()
    assert agent._database.execute("SELECT stopping, carrying_on FROM runs").fetchone() == (1, 1)
    agent.runs.abandon(run.id)
    user.sees("It was cut off")


def test_a_question_within_a_step_is_put_to_whoever_drives_it(user, ask):
    def work(agent, listen):
        listen(events.Said("So far"))
        answers.append(agent.attendant.approves("Delete it?", agent.deadline()))
        return run

    answers, run = [], ask("good morning", "answer()", chat="near")
    stored(user, run).follow(user.window.backend.drive(work))
    user.sees("So far")
    user.click("Allow")
    user.sees("Hello there.")
    user.look("cards-answer")
    assert answers == [True] and not user.controls("Save as skill")


def test_a_job_shows_its_terms_and_its_cut_off_step_can_be_passed_over(user, home, propose, agent):
    home.add("Downloads/a.pdf")
    card = propose(f"every Friday at 17:00, {WORDS}")
    for words in ("Downloads/a.pdf", "Fri ", "in Documents", "without asking"):
        assert words in user.text(card)
    assert not user.controls("Edit step 1")
    user.look("cards-job")
    user.click("Save the job")
    user.control("Open job")
    run = agent.firing.on_call(card.run.draft.name)
    doubt = events.Previewed("It was cut off at this step.\nApprove with --skip if it has happened.", ())
    for event in (events.Planned(card.run.plan), events.StepStarted(1, card.run.plan.steps[0]), doubt):
        agent.runs.record(run, event)
    card.load(run.id)
    user.control("It has happened")
    assert "--skip" not in user.text(card)
    user.look("cards-cut-off")
    user.click("It has happened")
    user.sees("You said that this had been done")


def test_a_batch_and_a_long_skill_are_previewed_whole(user, home, agent):
    steps = "".join(f'  - write: {{file: "Documents/{{client}}-{number}.txt"}}\n' for number in range(13))
    agent.library.add(
        "client", f"version: 1\nname: client\ndescription: Folders\nparams:\n  client: {{}}\nsteps:\n{steps}".encode()
    )
    call = Call("client", rows=({"client": "Ada"}, {"client": "Bo"}), notes=("Line 4 is a total, and was left out.",))
    user.window.ask(Request("client", home.path, call=call))
    outline = user.control("Steps", QListView).model().stringList()
    assert "Ada-12" in outline[-1] and not user.controls("Edit step 1")
    user.sees("Then the same for 1 more")
    user.sees("Line 4 is a total")
    user.look("cards-rows")
    user.click("Run")
    user.sees("2 of 2 rows done.")
    user.look("cards-rows-done")


def test_a_failure_says_what_to_try_in_the_windows_terms(user, model, went, client, monkeypatch):
    def missing(*_, **__):
        raise Failed("The model is not installed. `desktop-agent models add it` fetches it.", "no_model")

    def gone():
        raise Failed("The service did not start.")

    with monkeypatch.context() as patch:
        patch.setattr(client, "start_service", gone)
        user.ask("good morning")
        user.sees("The service did not start.")
    model.readings = missing
    user.click("Try again")
    user.click("Get a model")
    assert went == [("welcome",)] and "desktop-agent" not in user.text(card_of(user))
    user.look("cards-no-model")
    del model.readings
    model.script = ["answer()"]
    user.click("Try again")
    user.sees("Hello there.")


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("It ended. Try again, or run `desktop-agent doctor`.", "It ended. Try again."),
        (
            "It is a terminal, which I leave alone: `desktop-agent permissions ask`.",
            "It is a terminal, which I leave alone.",
        ),
        ("It ended. `desktop-agent runs list` shows how far, and `runs resume` goes on.", "It ended."),
        ("No a.txt here. See `desktop-agent permissions list`.\nNot done", "No a.txt here.\nNot done"),
        (
            "It is Wayland's. Add --private.",
            "It is Wayland's. Or choose “Private desktop” under the prompt, and ask again.",
        ),
        (
            "There is no display. Add --private to use a desktop of my own.",
            "There is no display. Or choose “Private desktop” under the prompt, and ask again.",
        ),
        ("It is there. Remove it, or choose another --name.", "It is there. Remove it."),
        ("Make room, or set DESKTOP_AGENT_MODELS to a folder on another drive.", "Make room."),
        ("Moved notes --private.txt to Desktop.", "Moved notes --private.txt to Desktop."),
        (replies.COMMANDS, replies.COMMANDS.splitlines()[0]),
        ("Run `ls` first.\n\nThen rest.", "Run `ls` first.\n\nThen rest."),
    ],
)
def test_advice_for_the_terminal_is_left_out(text, left):
    assert advice.parted(text)[0] == left


@pytest.mark.parametrize("content", [b"[model", b"# caf\xe9"])
def test_a_settings_file_that_cannot_be_used_leads_to_the_settings(user, went, content):
    (data_folder() / "config.toml").write_bytes(content)
    user.ask("hello")
    user.click("Open settings")
    assert went == [("settings", "")]


def test_a_correction_offers_to_undo_what_still_stands(user, home, ask):
    home.add("Downloads/a.pdf")
    copy = MOVE.replace("move", "copy")
    ask(WORDS.replace("move", "copy"), copy, chat="fix")
    again = f"{copy}; {copy.replace('Documents', 'Music')}"
    card = stored(user, ask("no, to Music", again, chat="fix", follows=True))
    user.click("Undo that")
    user.sees("The earlier request is undone.")
    assert home.files() == ["Downloads/a.pdf", "Music/a.pdf"] and "desktop-agent" not in user.text(card)


def test_earlier_turns_are_not_shown_and_dropped_files_cannot_be_saved_as_a_skill(user, home, ask):
    home.add("Desktop/a.txt")
    run = ask("move them to Music", 'find(); move(files=$1, to="Music")', chat="drop", files=(home / "Desktop/a.txt",))
    stored(user, run)
    user.control("Undo")
    assert not any(map(user.controls, ("Step 2", "Save as skill")))


def test_an_offered_repair_is_made_with_a_button(user, home, agent):
    text = "version: 1\nname: book\ndescription: Books\nsteps:\n  - click: {target: {role: button, name: Book}}\n"
    agent.library.add("book", text.encode())
    run = agent.runs.begin(agent.understood(Request("book", home.path, call=Call("book"), chat="mend")))
    step = Step("act", {"verb": "click", "role": "button", "name": "Book"}, within=("book",))
    repair = events.Repair(f"book:5:{text.splitlines()[4].index('Book')}", "Book", "Reserve")
    for event in (events.Planned(Plan((step,))), repair, events.Ended("failed", "I found no such button.")):
        agent.runs.record(run, event)
    stored(user, run)
    user.control("Repair the skill")
    user.look("cards-repair")
    user.click("Repair the skill")
    user.wait(lambda: not user.controls("Repair the skill"))
    assert "Reserve" in agent.library.load("book").text


def test_a_warning_about_the_model_is_on_the_card_and_its_reasons_in_history(user, home, agent):
    run = agent.runs.begin(agent.understood(Request(WORDS, home.path, chat="slow")))
    call = events.Consulted("planner", 1, "cannot()", thought="Try the other one.", warning="The GPU failed.")
    for event in (call, events.Ended("failed", "It did not work.")):
        agent.runs.record(run, event)
    shown = user.text(stored(user, run))
    assert ("The GPU failed." in shown, call.thought in shown) == (True, False)
    assert call.thought in repr(entries.consulted(call, 0))
