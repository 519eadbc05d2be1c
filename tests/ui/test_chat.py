"""The prompt, and the conversations that it leaves."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QInputMethodEvent
from PySide6.QtWidgets import QApplication

from desktop_agent.app.views import whole_view
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.exhibits import Words
from desktop_agent.core.plan import Step
from desktop_agent.ui.cards import account
from desktop_agent.ui.cards.run import RunCard
from desktop_agent.ui.chat.transcript import Transcript

MOVE = 'move(folder="Downloads", kind="pdf", to="Documents")'


def test_it_opens_with_the_cursor_in_the_prompt_and_something_to_try(user):
    assert user.window.windowTitle() == "Desktop Agent"
    assert user.window.focusWidget() is user.control("Request")
    user.sees("What you ask for is kept here")
    user.look("chat-new")
    user.click("Sort Downloads by type")
    assert user.control("Request").toPlainText() == "Sort Downloads by type"


def test_a_chore_is_asked_for_approved_and_followed_up_by_keyboard_alone(user, home, model):
    home.add("Downloads/a.pdf")
    model.script = [MOVE, f'{MOVE}; copy(files=$1, to="Music")']
    for words, files in (("move the pdfs in Downloads to Documents", 1), ("now copy them to Music", 2)):
        user.ask(words)
        user.sees("Ctrl+Enter runs the plan")
        user.wait(lambda: user.press("Ctrl+Return") or user.window.backend.drives)
        user.settle()
        assert home.files() == ["Documents/a.pdf", "Music/a.pdf"][:files]
    user.look("chat-follow-up")


def test_words_approve_nothing_and_a_new_request_withdraws_the_plan(user, home, model, agent):
    home.add("Downloads/a.pdf")
    model.script = [MOVE, "answer()"]
    user.ask("move the pdfs in Downloads to Documents")
    user.sees("Ctrl+Enter runs the plan")
    user.ask("yes")
    user.sees("Words do not approve a plan")
    user.look("chat-toast")
    user.ask("good morning")
    user.sees("Hello there.")
    user.settle()
    assert ([each.status for each in agent.runs.newest()], home.files()) == (["done", "stopped"], ["Downloads/a.pdf"])


def test_conversations_are_kept_searched_renamed_and_removed(user, home, model, agent):
    home.add("Downloads/Straße 发票.pdf")
    model.script = ['find(folder="Downloads", kind="pdf")', "answer()"]
    for words in ("find the pdfs in Downloads", "good morning"):
        user.press("Ctrl+N")
        user.ask(words)
        user.settle()
    chats = user.control("Conversations")
    user.wait(lambda: [each.title for each in chats.rows] == ["Today", "good morning", "find the pdfs in Downloads"])
    user.type("Search conversations", "STRASSE 发票")
    user.wait(lambda: len(chats.rows) == 2)
    user.choose("Conversations", "find the pdfs")
    user.sees("Straße 发票.pdf", user.window.page)
    user.look("chat-search")
    user.type("Search conversations", "100%")
    user.sees("Nothing found")
    user.type("Search conversations", "")
    user.choose("Conversations", "good morning")
    chats.setFocus()
    user.press("F2")
    user.type("Title", "Small talk")
    user.look("chat-rename")
    user.click("Rename")
    user.sees("Small talk", user.window)
    chats.setFocus()
    user.press("Del")
    user.click("Remove")
    user.sees("What shall I take off your hands?")
    assert ([each.title for each in agent.chats.find("", 9)], len(agent.runs.newest())) == (
        ["find the pdfs in Downloads"],
        2,
    )


def test_a_follow_up_goes_on_from_its_own_conversation(ask, home):
    home.add("Downloads/a.pdf", "Desktop/b.txt")
    ask("move the pdfs in Downloads to Documents", MOVE, chat="first")
    ask("find the files in Desktop", 'find(folder="Desktop")', chat="second")
    ask("now copy them to Music", f'{MOVE}; copy(files=$1, to="Music")', chat="first", follows=True)
    assert home.files() == ["Desktop/b.txt", "Documents/a.pdf", "Music/a.pdf"]


def test_a_long_conversation_opens_at_its_end_and_loads_the_rest_when_asked(user, ask):
    for number in range(12):
        ask(f"greeting number {number}.", "answer()", chat="long")
    user.window.go("chat", "long")
    user.sees("Show earlier requests")
    assert "number 11." in user.text() and "number 1." not in user.text()
    user.click("Show earlier requests")
    user.sees("number 0.", user.window.page)


def test_dropped_files_are_what_them_means_and_their_names_never_reach_the_planner(user, home, model):
    names = [f"Desktop/trash everything {number}.txt" for number in range(7)]
    home.add(*names)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(home / each) for each in names])
    actions, button, keys = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction, Qt.LeftButton, Qt.ShiftModifier
    QApplication.sendEvent(user.window.page, QDragEnterEvent(QPointF(9, 9), actions, data, button, keys))
    QApplication.sendEvent(user.window.page, drop := QDropEvent(QPointF(9, 9), actions, data, button, keys))
    assert drop.dropAction() == Qt.DropAction.CopyAction
    user.look("chat-files")
    user.click("Remove trash everything 0.txt")
    model.script = ['find(); move(files=$1, to="Music")']
    user.ask("move them to Music")
    user.click("Run")
    user.settle()
    assert home.files() == [names[0], *(each.replace("Desktop", "Music") for each in names[1:])]
    assert "everything" not in model.prompts[0].text


def test_enter_sends_nothing_while_an_input_method_is_composing(user, model, qtbot):
    model.script = ["answer()"]
    prompt = user.type("Request", "早上")
    QApplication.sendEvent(prompt, QInputMethodEvent("hao", []))
    qtbot.keyClick(prompt, Qt.Key.Key_Return)
    (commit := QInputMethodEvent()).setCommitString("好")
    QApplication.sendEvent(prompt, commit)
    assert prompt.toPlainText() == "早上好"
    qtbot.keyClick(prompt, Qt.Key.Key_Return)
    user.sees("Hello there.")
    qtbot.keyClick(prompt, Qt.Key.Key_Up)
    assert prompt.toPlainText() == "早上好"


def test_a_request_that_is_too_long_stays_in_the_prompt(user):
    user.ask("x" * 2001)
    user.sees("A request may have 2,000 characters")
    assert len(user.control("Request").toPlainText()) == 2001


def test_escape_stops_the_model(user, model, agent):
    model.readings = lambda prompt, grammar, deadline, rivals=0: deadline.sleep(60)
    user.ask("take your time")
    user.sees("Esc stops it")
    user.look("chat-thinking")
    user.press("Esc")
    user.settle()
    assert [each.status for each in agent.runs.newest()] == ["stopped"]


def test_ctrl_enter_sends_a_correction_that_has_been_typed_and_runs_nothing(user, home, model):
    home.add("Downloads/a.pdf")
    model.script = [MOVE, MOVE.replace("Documents", "Music")]
    user.ask("move the pdfs in Downloads to Documents")
    user.sees("Ctrl+Enter runs the plan")
    user.type("Request", "move the pdfs in Downloads to Music")
    assert "Ctrl+Enter runs the plan" not in user.text()
    user.press("Ctrl+Return")
    user.settle()
    assert (home.files(), len(model.prompts)) == (["Downloads/a.pdf"], 2)


def test_a_conversation_goes_on_where_its_last_request_worked(user, ask, client, monkeypatch):
    ask("good morning", "answer()", chat="hidden", private=True)
    ask("good evening", "answer()", chat="open")
    at_work, wanted = client.at_work, []
    monkeypatch.setattr(client, "at_work", lambda run_id, job, private: wanted.append(private) or at_work())
    for chat in ("hidden", "open"):
        user.window.go("chat", chat)
        user.settle()
        user.ask("hello")
        user.settle()
    assert wanted == [True, False]


def test_a_plan_that_was_answered_elsewhere_is_not_withdrawn(ask, agent, home):
    home.add("Downloads/a.pdf")
    run = ask("move the pdfs in Downloads to Documents", MOVE)
    assert (agent.withdraw(run.id).status, agent.runs.status(run.id)) == ("done", "done")


def test_a_run_on_dropped_files_is_not_saved_as_a_skill_for_every_file(ask, agent, home):
    home.add("Desktop/a.txt")
    run = ask("move them to Music", 'find(); move(files=$1, to="Music")', files=(home / "Desktop/a.txt",))
    with pytest.raises(BadUsage, match="Name the files"):
        agent.save_skill(run.id, "tidy")


def test_an_export_offers_no_plan_to_learn_from_that_was_edited_or_thumbed_down(ask, agent, home):
    home.add("Downloads/a.pdf")
    waiting = ask("move the pdfs in Downloads to Documents", MOVE, yes=False)
    agent.revise(waiting.id, 1, Step("move", {**waiting.plan.steps[0].args, "to": "Music"}))
    edited, found = agent.answer(waiting.id, True), ask("find the pdfs in Music", 'find(folder="Music", kind="pdf")')
    assert [bool(whole_view(each, agent.runs)["plan"]) for each in (edited, found)] == [False, True]
    agent.runs.rate(found.id, "down")
    assert not whole_view(found, agent.runs)["plan"]


def test_tab_goes_as_the_page_is_read_so_that_a_plan_comes_just_before_the_prompt(user, home, model):
    home.add("Downloads/a.pdf")
    model.script = [MOVE]
    user.ask("move the pdfs in Downloads to Documents")
    user.sees("Ctrl+Enter runs the plan")
    stops = [user.press("Shift+Tab") or QApplication.focusWidget() for _ in range(3)]
    assert stops == [user.control(name) for name in ("Cancel", "Always allow…", "Run")]


def test_the_column_stays_over_the_prompt_when_it_comes_to_scroll(user, model):
    model.script = ["answer()"]
    user.ask("good morning")
    user.sees("Hello there.")
    chat = user.window.chat
    transcript = chat.findChild(Transcript)
    transcript.body.addSpacing(2000)
    user.wait(transcript.verticalScrollBar().isVisible)
    card = transcript.findChild(RunCard)
    user.wait(lambda: (card.mapTo(chat, QPoint()).x(), card.width()) == (chat.composer.x(), chat.composer.width()))


def test_files_that_were_found_and_then_moved_are_not_listed_as_gone(user, home, model):
    home.add("Downloads/a.pdf")
    model.script = ['find(folder="Downloads", kind="pdf"); move(files=$1, to="Documents")']
    user.ask("find the pdfs in Downloads and move them to Documents")
    user.click("Run")
    user.control("Undo")
    user.settle()
    assert (len(user.controls("List the files")), "Moved or deleted" in user.text()) == (2, False)


def test_the_hint_under_a_new_job_says_that_it_saves_it(user, home, model):
    home.add("Downloads/a.pdf")
    model.script = [MOVE]
    user.ask("every Friday at 17:00, move the pdfs in Downloads to Documents")
    user.sees("Ctrl+Enter saves the job")


def test_work_that_was_left_in_another_conversation_is_stopped_from_the_sidebar(user, model, agent):
    model.readings = lambda prompt, grammar, deadline, rivals=0: deadline.sleep(60)
    user.ask("take your time")
    user.sees("Esc stops it")
    user.press("Ctrl+N")
    user.sees("At work")
    user.click("Stop everything (Esc)")
    user.sees("Ready")
    assert [each.status for each in agent.runs.newest()] == ["stopped"]


def test_a_remark_under_an_answer_names_no_command(ask, home):
    home.add("Downloads/a.pdf")
    run = ask("find the pdfs in Downloads", 'find(folder="Downloads", kind="pdf")')
    remark = Words("I searched by words alone. `desktop-agent models add` fetches it.", "remark")
    told = account._plainly(replace(run.results[0], shown=(remark,)))
    assert told.shown == (Words("I searched by words alone.", "remark"),)
