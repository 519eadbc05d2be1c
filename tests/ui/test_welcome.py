"""From nothing to a first finished chore."""

import pytest
from PySide6.QtWidgets import QApplication, QRadioButton

from desktop_agent.app.checkup import Finding
from desktop_agent.app.config import load_config
from desktop_agent.app.models import stock
from desktop_agent.app.samples import make_samples
from desktop_agent.core.homes import data_folder
from tests.ui.conftest import Alone
from tests.ui.shelf import GB, ShelvedModels, shelved, tiny_model

TRAINED = "HuggingFaceTB/SmolLM2-360M-Instruct-GGUF"


@pytest.fixture
def shelf(home, tmp_path, monkeypatch):
    with shelved(tmp_path / "models", monkeypatch) as made:
        yield made


@pytest.fixture
def client(shelf, model):
    return Alone(ShelvedModels(model))


def radio(user, name):
    return user.control(name, QRadioButton)


def test_a_model_is_picked_downloaded_with_a_break_and_does_a_first_chore(user, shelf, home, model):
    user.sees("Download 1.56 GB")
    assert radio(user, "Standard").isChecked()
    user.sees("our adapters are trained for it alone")
    user.look("welcome-model")
    shelf.put_searchers()
    shelf.hub.repos[TRAINED] = {"smollm2-360m-instruct-q8_0.gguf": tiny_model()}
    shelf.hub.flowing.clear()
    user.window.page.refresh()
    radio(user, "Light").click()
    user.click("Download 386 MB")
    user.sees(" of 2.19 MB")
    user.wait(lambda: sum(shelf.library.unfinished().values()))
    user.look("welcome-downloading")
    user.click("Cancel")
    user.sees("What has arrived of smollm2-360m is kept")
    user.control("Resume")
    user.look("welcome-cancelled")
    assert not (data_folder() / "config.toml").exists()

    shelf.findings = [Finding("planner model", False, "Not installed.", needs_download=True)]
    user.click("2  Checks")
    user.click("Download")
    user.sees("The models are checked once they have arrived")
    user.look("welcome-checks-downloading")
    user.click("3  First chore")
    user.sees("as soon as the first model has arrived")
    user.look("welcome-chore-waiting")
    shelf.hub.flowing.set()
    user.control("Sort Practice by type")
    user.settle()
    assert (shelf.installed(), shelf.hub.ranges[0], shelf.hub.ranges[1] > 0) == (["smollm2-360m"], 0, True)
    config = load_config(data_folder())
    assert ([*map(str, config.needed_models())], bool(config.choices()["planner"].adapter)) == (["smollm2-360m"], True)
    user.look("welcome-chore")

    assert home.files() == []
    model.script = ['sort(folder="Practice", by="type")']
    user.click("Sort Practice by type")
    user.sees("Ctrl+Enter runs the plan")
    user.wait(lambda: user.press("Ctrl+Return") or user.window.backend.drives)
    user.settle()
    assert [each.count("/") for each in home.files()] == [2] * 8
    assert user.window.preferences.get("welcomed")


def test_a_small_machine_is_recommended_the_light_model_and_told_what_will_not_fit(user, shelf):
    user.sees("Download 1.56 GB")
    shelf.machine = stock.Machine(3 * GB, 5 * GB, 2)
    assert [(str(each.reader), each.fit) for each in stock.setups(shelf.machine)] == [
        ("smollm2-360m", "fits"),
        ("smollm2-1.7b", "memory"),
        ("minicpm5-2b", "memory"),
        ("qwen3.5-4b", "memory"),
        ("qwen3.5-9b", "disk"),
    ]
    user.window.resize(900, 560)
    user.window.page.refresh()
    user.click("Larger models")
    user.sees("Too little disk space")
    assert radio(user, "Light").isChecked()
    user.look("welcome-larger")
    user.click("Skip for now")
    assert (user.window.page, user.window.preferences.get("welcomed")) == (user.window.chat, "yes")


def test_a_download_that_fails_says_what_to_try_and_a_local_file_needs_no_hub(user, shelf, home):
    user.click("Download 1.56 GB")
    user.sees("Check the connection")
    assert "desktop-agent" not in user.text()
    user.look("welcome-failed")
    home.add("Downloads/SmolLM2-360M-Instruct-Q8_0.gguf", content=tiny_model())
    user.click("Use a file that I have…")
    user.type("File or folder", "Downloads/nothing.gguf")
    user.click("Add")
    user.sees("There is no such file")
    user.type("File or folder", "~/Downloads/SmolLM2-360M-Instruct-Q8_0.gguf")
    user.look("welcome-file")
    user.click("Add")
    user.sees("What works here")
    user.wait(lambda: user.window.backend.state == "ready")
    assert [*map(str, load_config(data_folder()).needed_models())] == shelf.installed() == ["smollm2-360m"]


def test_each_finding_comes_with_a_fix_and_can_be_checked_again(user, shelf):
    shelf.findings += [
        Finding("planner model", False, "Not installed. `desktop-agent models add` fetches it.", needs_download=True),
        Finding("display", True, "X11, 1920 by 1080 pixels"),
        Finding("clipboard", False, "I need xclip for the clipboard: sudo apt install xclip"),
        Finding("stop key", False, "Another program holds ctrl+alt+x."),
    ]
    user.click("2  Checks")
    user.sees("to look at")
    user.control("Download")
    user.control("Open the settings")
    user.look("welcome-checks")
    user.click("Copy sudo apt install xclip")
    assert QApplication.clipboard().text() == "sudo apt install xclip"
    shelf.findings = [each for each in shelf.findings if each.works]
    user.click("Check again")
    user.sees("Everything works")
    user.click("Show what works")
    user.sees("1920 by 1080")
    user.look("welcome-checks-good")


def test_the_samples_never_go_into_a_folder_of_the_users(home):
    home.add("practice/mine.txt")
    assert make_samples(home.path) == home / "Practice2"
    assert [each for each in home.files() if not each.startswith("Practice2/")] == ["practice/mine.txt"]
