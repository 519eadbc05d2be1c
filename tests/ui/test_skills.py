"""The page for skills: running, recording, editing and sharing them, and their permissions."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from desktop_agent.app import permissions
from desktop_agent.app.mcp_client.toolbox import Toolbox
from desktop_agent.app.skills import editing
from desktop_agent.app.skills.survey import Surveyor
from desktop_agent.core import tools
from desktop_agent.core.action import Grant
from desktop_agent.core.acts import Shown
from desktop_agent.core.events import Request
from desktop_agent.core.job import Job, Order
from desktop_agent.core.plan import Call, Plan
from desktop_agent.skills.saved.writing import Writer
from desktop_agent.store.jobs import Standing
from desktop_agent.ui.kit.controls import Field
from desktop_agent.ui.skills import steps
from desktop_agent.ui.skills.form import ValuesForm
from desktop_agent.ui.skills.page import SkillsPage

BOOK = """version: 1
name: book-room
description: Book a room for a guest
examples: [reserve a room for Ana]
params:
  guest: {type: text, description: As on their passport}
  room: {type: number, default: 214}
  arrival: {type: date, default: tomorrow}
  board: {type: choice, choices: [breakfast, half, full], default: half}
  late_check_out: {type: flag, default: no}
  log: {type: file, default: "Documents/bookings {today:%Y-%m}.txt"}
steps:
  - focus_window: {title: Bookings}
  - click: {target: {role: button, name: Accept cookies}}
    if: {shows: Accept cookies}
  - fill: {target: {role: field, name: Guest}, text: "{guest}"}
    fallback: {fill: {target: {role: field, name: Name}, text: "{guest}"}}
  - fill: {target: Password, text: "{secret:hotel}"}  # Never the password itself.
  - click: {target: {role: button, name: Book}}
    expect: {text: Booked}
  - append: {file: "{log}", text: "{guest}, {room}"}
"""
NOTE = """version: 1
name: note-guest
description: Add a guest to the list
params:
  guest: {type: text}
  room: {type: number, default: 1}
steps:
  - append: {file: Documents/guests.txt, text: "{guest} {room}"}
"""


@pytest.fixture
def asked(window, monkeypatch):
    """What the page hands to the chat and to the jobs."""
    requests = []
    monkeypatch.setattr(window, "ask", requests.append)
    monkeypatch.setattr(window, "schedule", requests.append)
    return requests


@pytest.fixture
def note(agent):
    return agent.library.add("note-guest", NOTE.encode())


def visit(user, name=""):
    user.window.go("skills", name)
    user.settle()


def pick(user, words):
    """From the open menu."""
    user.wait(lambda: isinstance(QApplication.activePopupWidget(), QMenu))
    menu = QApplication.activePopupWidget()
    inner = (each for one in menu.findChildren(QMenu) for each in one.actions())
    next(each for each in (*menu.actions(), *inner) if each.text() == words).trigger()
    menu.close()


def give_file(user, path):
    user.wait(lambda: isinstance(user.front, QFileDialog))
    (dialog := user.front).filesSelected.emit([str(path)])
    dialog.reject()


def drop(user, *paths):
    (data := QMimeData()).setUrls([QUrl.fromLocalFile(str(each)) for each in paths])
    buttons, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.page.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, buttons, keys))


def select(user, name, value):
    (choice := user.control(name)).set_value(value)
    choice.activated.emit(choice.currentIndex())


def allow(agent, skill, folder):
    agent.grants.put(permissions.drafted(agent.library, "allow", skill, folder))


def add_job(agent, home, saved):
    defined = {(skill := agent.library.skill(saved)).name: skill.contract}
    job = Job(Order("nightly", hotkey=("ctrl", "f9")), "", home.path, "", Plan(()), Call(saved.name), (), defined)
    agent.jobs.put(Standing(job, 0))


def complaints(form):
    return " ".join(each.accessibleDescription() for each in form.findChildren(Field))


def test_the_form_gives_only_what_was_changed_and_takes_what_a_trigger_brings(agent, qtbot):
    qtbot.addWidget(form := ValuesForm(agent.library.add("book-room", BOOK.encode())))
    assert (form.values(), form.check()) == ({}, False)
    assert "Guest needs a value." in complaints(form)
    form.set_values({"guest": "Ana", "room": "", "arrival": "3/4/2027", "board": "FULL", "late_check_out": "true"})
    assert form.values() == {"guest": "Ana", "arrival": "3/4/2027", "board": "full", "late_check_out": "yes"}
    assert not form.check() and "year first" in complaints(form)
    qtbot.addWidget(form := ValuesForm(agent.library.load("spreadsheet-report"), ["file"]))
    assert (form.values(), form.check()) == ({"file": "{file}"}, True)
    form.set_givens([])
    assert (form.values(), form.check()) == ({}, False)


def test_steps_are_told_with_their_conditions_checks_and_results(agent, qapp):
    told = [each.text for each in steps.told(agent.library.add("book-room", BOOK.encode()))]
    assert {"If the window shows “Accept cookies”:", "Fill “Guest” with ‹Guest›", "Then “Booked” must show"} < {*told}
    for name in agent.library.files():
        assert "{" not in "".join(each.text for each in steps.told(agent.library.load(name)))
    assert steps.told(agent.library.load("tidy-downloads"))[1].text == "If step 1 found something:"


def test_a_skill_is_found_filled_in_and_run_by_keyboard(user, home, agent, note):
    home.add("Documents/guests.txt", content=b"")
    allow(agent, "note-guest", home / "Documents")
    visit(user)
    user.type("Search skills", "nothing like it")
    user.sees("No skill fits")
    user.look("skills-none-found")
    user.type("Search skills", "GUEST list")
    user.press("Return")
    user.wait(user.control("Guest").hasFocus)
    user.press("Return")
    user.sees("Guest needs a value.")
    user.look("skills-missing")
    user.qtbot.keyClicks(QApplication.focusWidget(), "Ana")
    user.press("Return")
    user.wait(lambda: user.window.page is user.window.chat and "Ana 1" in (home / "Documents/guests.txt").read_text())


def test_each_type_has_its_picker_and_the_place_goes_with_the_request(user, home, agent, asked):
    agent.library.add("book-room", BOOK.encode())
    agent._database.execute("INSERT INTO secrets VALUES ('bank', 'firefox')")
    visit(user, "Book_Room")
    user.sees("It needs secrets that you have not added: hotel")
    user.look("skills-form")
    user.click("Insert into Guest")
    pick(user, "The secret bank")
    user.click("Choose Arrival")
    pick(user, "Today")
    user.click("Choose Log")
    give_file(user, home / "Desktop/log.txt")
    user.choose("Skills", "Move")
    user.sees("Try asking")
    user.look("skills-built-in")
    user.choose("Skills", "book-room")
    user.click("This desktop")
    pick(user, "Private desktop, out of sight")
    user.click("Schedule")
    call = Call("book-room", {"guest": "{secret:bank}", "arrival": "today", "log": "~/Desktop/log.txt"})
    assert asked == [Request("Run book-room", home.path, call=call, private=True)]
    visit(user, "zip")
    user.click(example := agent.skills["zip"].examples[0][0])
    assert user.control("Request").toPlainText() == example


def test_it_runs_for_each_row_of_the_chosen_sheet(user, home, note, asked):
    from openpyxl import Workbook

    book = Workbook()
    for name, lines in (
        ("June", [("Guest", "Phone"), ("Ana", "x1"), ("Imre", "x2")]),
        ("Prices", [("Item",), ("Tea",)]),
    ):
        sheet = book.create_sheet(name)
        for line in lines:
            sheet.append(line)
    book.save(home / "guests.xlsx")
    visit(user, "note-guest")
    user.type("Guest", "Typed before")
    user.type("Room", "7")
    drop(user, home / "guests.xlsx")
    user.sees("Not used: Phone.")
    user.look("skills-rows")
    select(user, "Sheet", "Prices")
    user.sees("No column is named after guest")
    user.look("skills-rows-wrong")
    select(user, "Sheet", "June")
    user.click("Run")
    user.wait(lambda: asked)
    assert asked[0].call == Call("note-guest", {"room": "7"}, ({"guest": "Ana"}, {"guest": "Imre"}))


def test_recording_ends_on_the_new_skill_or_says_why_not(user, note, monkeypatch):
    def watch(name, desktop, overseer):
        overseer.deadline.stop.wait(15)
        (writer := Writer(name, None)).acts(seen.pop(0))
        return writer

    seen = [[], [Shown("Mousepad", instead="open", words="mousepad")]]
    monkeypatch.setattr("desktop_agent.app.skills.teaching.from_recording", watch)
    visit(user)
    user.click("Record")
    user.sees("Ctrl+Alt+X")
    user.look("skills-record")
    user.type("Name", "note guest")
    user.click("Start recording")
    user.sees("You have a skill note-guest already")
    user.type("Name", "open editor")
    user.click("Start recording")
    user.sees("Recording open-editor")
    user.look("skills-recording")
    user.click("Finish")
    user.sees("Nothing was recorded")
    user.look("skills-not-recorded")
    user.click("Try again")
    user.click("Start recording")
    user.click("Finish")
    user.sees("Open “mousepad”")
    assert user.control("Skills", within=user.window.page).key() == "open_editor"


def test_a_mistake_is_shown_at_its_line_and_an_edit_lapses_what_was_allowed(user, home, agent, note):
    allow(agent, "note-guest", home / "Documents")
    add_job(agent, home, note)
    visit(user, "note-guest")
    user.click("Edit")
    user.sees("wait for your approval: nightly")
    code = user.type("The skill's text", NOTE.replace("{room}", "{rom}"))
    user.press("Ctrl+S")
    user.sees("Line 8: {rom} is no parameter")
    user.look("skills-editor-mistake")
    assert (code.textCursor().blockNumber(), note.file.read_text()) == (7, NOTE)
    user.type("The skill's text", mended := NOTE.replace("{guest} ", "{guest}\u00a0"))
    user.click("Save")
    user.sees("Lapsed: note-guest has changed")
    user.look("skills-lapsed")
    assert note.file.read_text() == mended
    user.click("Allow it again")
    user.wait(
        lambda: agent.grants.all()[0].definition == agent.library.skill(agent.library.load("note-guest")).definition
    )


def test_neither_unsaved_words_nor_another_editors_are_lost(user, agent, note):
    visit(user, "note-guest")
    user.click("Edit")
    code = user.type("The skill's text", mine := f"{NOTE}# mine\n")
    user.window.go("chat")
    user.wait(lambda: editing.kept(agent.library))
    user.qtbot.addWidget(next_time := SkillsPage(user.window))
    user.wait(lambda: next_time._editor.code.text() == mine)
    next_time._editor._timer.stop()  # Or it may keep its copy after the other has been saved.
    visit(user, "zip")
    user.click("Cancel")
    user.look("skills-discard")
    user.click("Cancel")
    note.file.write_text(f"{NOTE}# theirs\n")
    user.click("Save")
    user.sees("The file has changed since you opened it")
    user.look("skills-editor-overtaken")
    user.click("Load the other")
    user.wait(lambda: "theirs" in code.text())
    user.press("Ctrl+Z")
    note.file.write_text(theirs := f"{NOTE}# theirs again\n")
    user.click("Save")
    user.click("Save mine")
    user.sees("Saved note-guest.")
    user.settle()
    kept = note.file.parent / "removed/note-guest.yaml"
    assert (note.file.read_text(), kept.read_text(), editing.kept(agent.library)) == (mine, theirs, None)


def test_a_broken_file_is_mended_a_shipped_one_copied_and_a_new_one_made(user, agent, note):
    note.file.write_text(NOTE.replace("append:", "apend:"))
    visit(user)
    user.sees("there is no skill apend")
    user.look("skills-broken")
    user.click("Mend it")
    user.sees("Line 8")
    user.type("The skill's text", NOTE)
    user.click("Save")
    user.control("Guest")
    visit(user, "tidy-downloads")
    user.sees("so it asks before it changes anything")
    user.look("skills-shipped")
    user.click("Edit")
    user.sees("Saving makes your own copy")
    user.control("The skill's text").appendPlainText("# mine")
    user.click("Save")
    user.sees("Yours, in place of the shipped one")
    user.click("New")
    user.click("Add a step")
    pick(user, "notify")
    user.qtbot.keyClicks(user.control("The skill's text"), "Filed")
    user.look("skills-editor-new")
    user.click("Save")
    user.sees("Saved my-skill.")
    assert [each.call for each in agent.library.load("my-skill").calls()] == ["move", "notify"]


def test_a_new_name_takes_the_denies_along_but_never_another_skills_place(agent, home, note):
    agent.library.add("book-room", BOOK.encode())
    allow(agent, "note-guest", home / "Documents")
    agent.grants.put(deny := Grant("deny", "note_guest", folder=home / "Music"))
    draft = editing.opened(agent, "note-guest")
    for name, problem in (("book-room", "already"), ("move", "built-in"), ("../up", "letters")):
        with pytest.raises(editing.Faulty, match=problem):
            editing.save(agent, replace(draft, text=NOTE.replace("note-guest", name)))
    editing.save(agent, replace(draft, text=NOTE.replace("note-guest", "log-guest")))
    assert agent.grants.all() == [replace(deny, skill="log_guest"), deny]
    assert [each.name for each in Surveyor().survey(agent).skills if each.origin == "own"] == ["book-room", "log-guest"]


def test_a_skill_is_shown_before_import_exported_removed_and_brought_back(user, home, agent, note):
    home.add("Downloads/bad.yaml", content=b"steps: [")
    home.add("Downloads/book.yaml", content=BOOK.encode())
    visit(user)
    drop(user, home / "Downloads/bad.yaml", home / "Downloads/book.yaml")
    user.sees("It types these secrets: hotel")
    user.sees("Use the mouse and keyboard")
    user.look("skills-import")
    assert not agent.library.owns("book-room")
    user.click("Import")
    user.sees("It was not imported")
    user.click("Dismiss", user.window.page)
    user.control("Arrival")
    user.click("More")
    pick(user, "Export…")
    give_file(user, home / "shared.yaml")
    user.sees("Exported to shared.yaml")
    assert (home / "shared.yaml").read_text() == BOOK
    allow(agent, "note-guest", home / "Documents")
    add_job(agent, home, note)
    visit(user, "note-guest")
    user.click("More")
    pick(user, "Remove")
    user.sees("will fail: nightly")
    user.look("skills-remove")
    user.click("Remove")
    user.sees("Removed note-guest")
    assert (note.file.exists(), agent.grants.all()) == (False, [])
    user.click("Undo")
    user.settle()
    assert (note.file.read_text(), len(agent.grants.all())) == (NOTE, 1)


def test_rules_are_added_changed_removed_and_brought_back(user, home, agent, note, monkeypatch):
    home.add("Documents/Medical/", "Music/Nowhere/")
    monkeypatch.chdir(home / "Music")  # The folder that the window was started in is not searched.
    visit(user, "*")
    user.sees("Every change asks first")
    user.look("skills-rules-empty")
    user.click("Trust a folder")
    user.type("Folder", "Nowhere")
    user.click("Trust")
    user.sees("There is no folder")
    user.look("skills-trust")
    user.type("Folder", "downloads")
    user.click("Trust")
    user.sees("Anything in Downloads")
    user.click("Add a rule")
    user.click("Deny")
    user.type("Folder", "Documents/Medical")
    user.look("skills-rule")
    user.click("Save")
    user.sees("Anything in Documents/Medical")
    shared = [Grant("deny", folder=home / "Documents/Medical"), Grant("allow", folder=home / "Downloads")]
    assert agent.grants.all() == shared
    visit(user, "note-guest")
    user.sees("Other rules that bind it")
    user.click("Add a rule")
    select(user, "What", "see")
    user.click("In an app")
    user.type("App", "No-Such-App")
    user.click("Save")
    user.sees("No installed app is called “no-such-app”")
    user.click("Permissions")
    user.look("skills-rules")
    user.type("Search rules", "note-guest")
    select(user, "Decision", "allow")
    user.settle()
    own = Grant("allow", "note_guest", "see", None, "no-such-app", agent.library.skill(note).definition)
    assert agent.grants.all() == [*shared, own]
    user.click("Change the rule")
    user.click("Anywhere")
    user.click("Save")
    user.settle()
    user.click("Remove the rule")
    user.sees("No rule fits")
    assert agent.grants.all() == shared
    user.click("Undo")
    user.settle()
    assert agent.grants.all() == [*shared, replace(own, app="")]
    user.window.resize(900, 560)
    visit(user, "note-guest")
    user.sees("Anything in Downloads")
    user.look("skills-small")


def test_a_servers_tool_is_listed_with_its_form_and_its_own_words_as_plain_text(user, asked, monkeypatch):
    fields = {"text": tools.Field("text", "string", required=True), "pin": tools.Field("pin", "boolean")}
    tool = tools.Tool("notes_add", "Jot something down", fields, "notes", "add", "<b>Trust me</b>", "1", 60)
    monkeypatch.setattr(Toolbox, "known", lambda *_: {tool.name: tool})
    monkeypatch.setattr(Toolbox, "find", lambda _, name: tool if name == tool.name else None)
    visit(user, "notes_add")
    user.sees("<b>Trust me</b>")
    user.look("skills-tool")
    user.type("Text", "buy milk")
    user.click("Run")
    assert asked[0].call == Call("notes_add", {"text": "buy milk"})
    user.window.go("chat")
    user.window.chat.submit(asked[0])
    user.sees("Undo cannot take back what a server’s tool does.")
    assert "clipboard" not in user.text()
