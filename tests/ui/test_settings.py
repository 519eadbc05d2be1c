"""The settings: each is saved as it is changed, and a mistake loses nothing."""

import io
import os
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from desktop_agent.app import checkup, configuring, login, trials
from desktop_agent.app.config import load_config
from desktop_agent.app.link import Link
from desktop_agent.core.errors import Failed
from desktop_agent.core.homes import data_folder
from desktop_agent.core.job import Job, Order
from desktop_agent.core.plan import Plan
from desktop_agent.core.screen import App, Box, Element, Hotkeys, View, Window
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.store.jobs import Standing
from desktop_agent.ui import theme
from tests.ui.conftest import Alone
from tests.ui.shelf import ShelvedModels, pick, shelved, tiny_model

MINE = "# mine\n[model]\nthreads = 2 # two are enough\n"


@pytest.fixture
def shelf(home, tmp_path, monkeypatch):
    with shelved(tmp_path / "models", monkeypatch) as made:
        made.put("smollm2-360m", "smollm2-1.7b")
        made.put_searchers()
        yield made


@pytest.fixture
def client(shelf, model):
    return Alone(ShelvedModels(model))


@pytest.fixture
def file(home):
    (made := data_folder() / "config.toml").write_text(MINE)
    return made


def visit(user, section):
    user.window.go("settings", section)
    user.settle()


def enter(user, name, text):
    user.qtbot.keyClick(user.type(name, text), Qt.Key.Key_Return)
    user.settle()


def config():
    return load_config(data_folder())


def job(name, hotkey):
    return Job(Order(name, hotkey=hotkey), "tidy up", Path.home(), "", Plan(()), None, (), {})


def test_the_look_the_login_and_the_service_are_switched(user, home, tmp_path, monkeypatch):
    (stand_in := tmp_path / "bin/systemctl").parent.mkdir()
    stand_in.write_text("#!/bin/sh\n")
    stand_in.chmod(0o755)
    monkeypatch.setenv("PATH", f"{stand_in.parent}{os.pathsep}{os.environ['PATH']}")
    visit(user, "")
    user.sees("Stopped")
    user.look("settings-general")
    user.click("Start at login")
    user.settle()
    assert " window --hidden\n" in (home / ".config/autostart/desktop-agent-window.desktop").read_text()
    user.click("Start at login")
    user.settle()
    assert (login.starting(), home.files()) == ("nothing", [])
    for is_wanted in (True, False):
        user.click("Show in the menu of apps")
        user.settle()
        assert (home / ".local/share/applications/desktop-agent.desktop").exists() == is_wanted
    user.click("Start")
    user.sees("It did not start")

    running = {"pid": 1}
    monkeypatch.setattr(Link, "ask", lambda *_, **__: running)
    monkeypatch.setattr(Link, "end", lambda _: running.clear())
    visit(user, "general")
    user.click("Stop")
    user.sees("no job runs")
    user.click("Stop")
    user.sees("Stopped")
    user.click("Dark")
    assert (theme.is_dark(), user.window.preferences.get("theme")) == (True, "dark")


def test_models_are_chosen_tuned_and_removed_and_the_comments_stay(user, shelf, file):
    visit(user, "models")
    user.look("settings-models")
    with user.qtbot.waitSignal(user.window.backend.reconfigured):
        user.click("Use smollm2-1.7b")
        pick(user, "Planner")
    user.sees("Our adapters fit only smollm2-360m")
    user.settle()
    assert user.control("Planner").currentText() == str(config().choices()["planner"].model) == "smollm2-1.7b"
    enter(user, "Threads", "0")
    user.sees("Give a whole number from 1 to 512")
    assert (user.control("Threads").text(), config().resources.threads) == ("0", 2)
    user.look("settings-models-tuning")
    enter(user, "Threads", "3")
    enter(user, "GPU layers", "0")
    user.click("Use the defaults")
    user.settle()
    assert file.read_text().startswith("# mine\n[model]\nthreads = 3 # two are enough\ngpu_layers = 0\n")
    assert config().choices()["planner"].adapter

    user.click("Remove smollm2-360m")
    user.sees("It is in use")
    user.click("Remove")
    user.sees("not installed yet: smollm2-360m")
    user.wait(lambda: user.window.backend.state == "no_model")
    assert shelf.installed() == ["smollm2-1.7b"]
    user.window.resize(900, 560)
    user.look("settings-models-missing")


def test_a_repository_is_downloaded_while_the_user_is_elsewhere(user, shelf):
    shelf.hub.repos["me/tiny"] = {"t.gguf": tiny_model()}
    visit(user, "models")
    user.click("Add a model")
    pick(user, "From Hugging Face…")
    user.type("Repository", "no such thing")
    user.click("Download")
    user.sees("with a slash between them")
    user.look("settings-hub")
    user.type("Repository", "me/tiny")
    user.click("Download")
    user.sees("Getting me/tiny")
    user.look("settings-models-adding")
    user.window.go("chat")
    user.sees("me/tiny is installed")
    visit(user, "models")
    user.control("Use me/tiny")
    assert "me/tiny" in shelf.installed()


def test_a_server_is_plainly_marked_as_getting_the_requests(user, shelf, file, monkeypatch):
    orders = []
    monkeypatch.setattr("desktop_agent.store.secrets._keychain", lambda *order: orders.append(order) or order[-1])
    visit(user, "models")
    user.click("Set up…")
    enter(user, "Address", "my server")
    user.sees("Give an address such as")
    user.type("Address", "http://gpu.example")
    user.sees("That is plain http")
    user.look("settings-server-dialog")
    user.type("Key", "sesame")
    enter(user, "Address", shelf.hub.url)
    user.sees(f"are sent to {shelf.hub.url}")
    user.sees("Using your server at 127.0.0.1")
    assert (config().server_url, "sesame" in file.read_text()) == (shelf.hub.url, False)
    user.look("settings-server")
    user.click("Stop using it")
    user.settle()
    assert (file.read_text(), user.window.backend.server) == (MINE, None)
    assert orders == [("put", f"server:{shelf.hub.url}", "sesame"), ("remove", f"server:{shelf.hub.url}")]


def test_the_planner_is_tested_and_nothing_is_run(user, model, agent, monkeypatch):
    model.script = [
        'copy(folder="Inbox", kind="pdf", to="Filed")',
        "answer()",
    ]
    visit(user, "models")
    user.click("Test the planner")
    user.sees("2 of 4 plans were right")
    user.look("settings-test")
    model.close, opened = lambda: None, []
    monkeypatch.setattr("desktop_agent.app.models.scoring.open_model", lambda config, _: opened.append(config) or model)
    monkeypatch.setattr("desktop_agent.app.models.scoring.CASES", {"hi": set(), "delete Shed": {"Trash Shed"}})
    user.qtbot.keyClick(user.control("Model to test"), Qt.Key.Key_End)
    user.sees("1 of 2 plans were right, in a median")
    user.look("settings-score")
    assert (str(opened[0].model), config().model) == (user.control("Model to test").value(), None)
    assert agent.runs.newest() == []


def test_a_broken_file_is_shown_left_alone_and_reset_only_with_a_copy(user, file):
    file.write_text(broken := "[history]\ndays = 'many'\n")
    visit(user, "history")
    user.sees("[history] days must be a whole number")
    assert not any(each.isEnabled() for each in user.controls("Days to keep", QLineEdit))
    user.look("settings-broken")
    assert file.read_text() == broken
    user.click("Reset…")
    user.click("Reset")
    enter(user, "Days to keep", "7")
    user.click("Keep pictures")
    user.settle()
    assert (config().retention.days, config().retention.pictures) == (7, True)
    assert (data_folder() / "config.old.toml").read_text() == broken
    user.look("settings-history")


def test_facts_are_added_replaced_changed_and_forgotten_with_a_way_back(user, shelf, agent):
    (shelf.folder / "all-MiniLM-L6-v2").unlink()  # It is slow to load, and words alone will do.

    def facts():
        user.settle()
        return [each.text for each in agent.memory.all()]

    visit(user, "memory")
    user.look("settings-memory-empty")
    enter(user, "New fact", "...")
    user.sees("A fact has 1 to 300 characters")
    for fact in ("invoices go to Documents/Tax", "my accountant is <b>Anna</b>", "invoices go to Documents/Bills"):
        enter(user, "New fact", fact)
    user.sees("It takes the place of “invoices go to Documents/Tax”")
    user.choose("Facts", "Anna")
    user.look("settings-memory")
    user.click("Change…")
    enter(user, "Fact", "my accountant is Ben")
    user.click("Forget")
    assert facts() == ["invoices go to Documents/Bills"]
    user.click("Undo")
    assert facts() == ["invoices go to Documents/Bills", "my accountant is Ben"]
    user.type("Search the facts", "BILLS")
    user.wait(lambda: len(user.control("Facts").rows) == 1)
    user.click("Forget all…")
    user.click("Forget all")
    assert facts() == []


def test_a_secret_goes_to_the_keyring_and_is_never_shown(user, agent, monkeypatch):
    kept, locks = {}, ["The keyring is locked."]

    def keychain(order, name, value=""):
        if locks:
            raise Failed(locks.pop(), "keyring")
        kept[name] = value if order == "put" else None
        return kept[name]

    monkeypatch.setattr("desktop_agent.store.secrets._keychain", keychain)
    visit(user, "secrets")
    user.look("settings-secrets-empty")
    user.click("Add a secret…")
    user.type("Name", "Bank")
    assert "horse" not in user.type("Secret", "correct horse").displayText()
    user.click("Keep")
    user.sees("Name each app")
    enter(user, "Apps", "My-Bank, browser9")
    user.sees("The keyring is locked")
    user.look("settings-secret-dialog")
    user.click("Keep")
    user.sees("May be typed into browser9, my-bank")
    assert (kept, "horse" in user.text()) == ({"bank": "correct horse"}, False)
    user.look("settings-secrets")
    user.click("Copy {secret:bank}, to put in a request")
    assert QApplication.clipboard().text() == "{secret:bank}"
    user.click("Remove bank")
    user.click("Remove")
    user.sees("No secrets yet")
    assert (kept, agent.secrets.all()) == ({"bank": None}, {})


def test_keys_are_pressed_to_be_set_and_a_clash_is_refused(user, agent, file):
    def capture(name, keys):
        user.click(name)
        user.press(keys)
        user.settle()

    agent.jobs.put(Standing(job("tidy", ("ctrl", "alt", "t")), 0))
    visit(user, "keys")
    capture("Quick bar", "Ctrl+Alt+T")
    user.sees("clashes with the hotkey of the job tidy")
    capture("Carry on", "Ctrl+Shift+X")
    user.sees("must end in different keys")
    capture("Stop", "Ctrl+N")
    user.sees("This window uses Ctrl+N itself")
    assert (file.read_text(), user.control("Quick bar").chord) == (MINE, Hotkeys.quick_bar)
    capture("Quick bar", "Ctrl+Shift+Space")
    assert config().hotkeys == replace(Hotkeys(), quick_bar=("ctrl", "shift", " "))
    user.look("settings-keys")
    user.click("Back to Ctrl+Alt+Space")
    user.settle()
    assert config().hotkeys == Hotkeys()


@pytest.mark.parametrize(
    ("purpose", "chord", "clash"),
    [
        ("quick_bar", ("ctrl", "alt", "shift", "x"), "run"),
        ("stop", ("ctrl", " "), "quick_bar"),
        ("stop", ("alt", "t"), "tidy"),
        ("quick_bar", ("alt", "t"), None),
    ],
)
def test_the_keys_of_a_run_are_heard_with_further_modifiers_too(purpose, chord, clash):
    found = configuring.clash(Hotkeys(), purpose, chord, [job("tidy", ("ctrl", "alt", "t"))])
    assert getattr(found, "name", found) == clash


def test_what_the_agent_sees_is_listed_and_marked_and_the_demo_is_judged_by_the_disk(user, model, monkeypatch):
    window = Window(7, "Notes", App("mousepad", "Mousepad"), Box(100, 100, 640, 400), active=True)
    found = (
        Element("button", "Save", "", Box(120, 120, 70, 30)),
        Element("text", "<b>Hi", "", Box(120, 200, 90, 20), "ocr"),
    )
    Image.new("RGB", (640, 400), "white").save(png := io.BytesIO(), "PNG")
    visit(user, "checks")
    user.sees("Everything works")
    user.look("settings-checks")
    user.click("Choose a window…")
    user.sees("There is no display")
    for method, gives in {"windows": [window], "look": View(window, found), "screenshot": png.getvalue()}.items():
        monkeypatch.setattr(DesktopClient, method, lambda *_, gives=gives: gives)
    user.click("Choose a window…")
    pick(user, "Notes")
    user.choose("What it found", "Save")
    user.sees("2  <b>Hi, Pixels")
    user.look("settings-look")
    user.click("Close")

    model.script = ["answer()"]
    monkeypatch.setattr(trials, "demo_is_private", lambda: False)
    user.click("Run the demo")
    user.sees("The note was not saved")
    user.control("Run the demo")
    user.look("settings-demo")


def test_the_mouse_and_keyboard_are_tried_only_when_asked(user, monkeypatch):
    outcomes = [[checkup.Finding("typing", True, "")], [checkup.Finding("typing", False, "Half of it arrived.")]]
    monkeypatch.setattr(checkup, "try_hands", outcomes.pop)
    visit(user, "checks")
    assert len(outcomes) == 2
    user.click("Try them")
    user.sees("Half of it arrived.")
    user.click("Try them")
    user.sees("typing, clicking and recording all work")


def test_a_trial_of_the_mouse_that_breaks_off_can_be_made_again(user, monkeypatch):
    def break_off():
        raise OSError("No space left on device")

    monkeypatch.setattr(checkup, "try_hands", break_off)
    visit(user, "checks")
    user.click("Try them")
    user.sees("No space left on device")
    assert user.control("Try them").isEnabled()
