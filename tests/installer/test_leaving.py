"""The menu entry, and what `uninstall` removes and leaves."""

import io
import json
import plistlib
import shlex
import subprocess
import sys
from types import SimpleNamespace

import pytest

from desktop_agent.app import login, menu
from desktop_agent.cli.commands import invoke
from desktop_agent.core import installation
from desktop_agent.core.homes import data_folder, models_folder

MODEL = "smollm2-135m@Q8_0.gguf"


@pytest.fixture(autouse=True)
def usual_places(home, monkeypatch):
    """Above all, never the real models."""
    monkeypatch.delenv("DESKTOP_AGENT_HOME")
    monkeypatch.delenv("DESKTOP_AGENT_MODELS")
    monkeypatch.setenv("PATH", str(home.path))  # Nor the real systemd.
    assert models_folder().is_relative_to(home.path)


def use():
    assert invoke(["runs", "list"]) == 0
    for file in (data_folder() / "undo/0123456789abcdef", data_folder() / "skills/mine.yaml", models_folder() / MODEL):
        file.parent.mkdir(exist_ok=True)
        file.write_text("x")
    return data_folder(), models_folder()


def answer(monkeypatch, text):
    monkeypatch.setattr(sys, "stdin", typed := io.StringIO(text))
    typed.isatty = lambda: True


def test_the_entry_is_valid_and_runs_the_command_whatever_the_folders_are_called(home, monkeypatch):
    monkeypatch.setenv("DESKTOP_AGENT_HOME", str(odd := home / 'my "data" $5 100% a\\b'))
    assert invoke(["menu"]) == 0
    entry, icon = menu.places()
    checked = subprocess.run(["/usr/bin/desktop-file-validate", entry], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout, icon.is_file()) == (0, "", True)
    stop = entry.read_text().rpartition("Exec=")[2].replace("\\\\", "\\").replace("%%", "%")
    assert (
        subprocess.check_output(
            ["/bin/sh", "-c", stop], env={"PATH": "/usr/bin"} | {"DESKTOP_AGENT_HOME": str(home / "wrong")}, text=True
        )
        == "Nothing is running.\n"
    )
    assert (odd / "agent.db").is_file()
    assert invoke(["menu", "--remove"]) == 0
    assert not menu.is_there()


def test_macos_gets_an_app(home, monkeypatch):
    home.add("Applications/Other.app/")
    # Only for this module: a library that was first imported meanwhile would take itself to be on macOS for good.
    monkeypatch.setattr(menu, "sys", SimpleNamespace(**vars(sys) | {"platform": "darwin"}))
    contents = menu.add() / "Contents"
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    assert shlex.split((contents / "MacOS" / about["CFBundleExecutable"]).read_text())[-1].endswith("/desktop-agent")
    assert (contents / f"Resources/{about['CFBundleIconFile']}.icns").read_bytes().startswith(b"icns")
    menu.remove()
    assert [each.name for each in (home / "Applications").iterdir()] == ["Other.app"]


def test_with_no_terminal_the_data_stays_and_nothing_starts_any_more(monkeypatch):
    data, models = use()
    menu.add()
    login.switch(True, with_window=True)
    monkeypatch.setattr(sys, "stdin", io.StringIO("y\ny\n"))
    assert invoke(["uninstall"]) == 0
    assert (menu.is_there(), login.starting()) == (False, "nothing")
    assert (data / "agent.db").exists() and (models / MODEL).exists()


@pytest.mark.parametrize(("typed", "left"), [("\n\n", [1, 1]), ("y\nn\n", [0, 1]), ("no\nYes\n", [1, 0]), ("", [1, 1])])
def test_it_asks_about_the_data_and_the_models_apart(monkeypatch, capsys, typed, left):
    folders = use()
    answer(monkeypatch, typed)
    assert invoke(["uninstall"]) == 0
    assert [each.exists() for each in folders] == left
    assert "undo's copies of what was overwritten are lost: 1 file" in capsys.readouterr().err


def test_models_within_the_data_stay_if_only_the_data_is_to_go(monkeypatch):
    monkeypatch.setenv("DESKTOP_AGENT_MODELS", str(data_folder() / "models"))
    data, models = use()
    answer(monkeypatch, "y\nn\n")
    assert invoke(["uninstall"]) == 0
    assert sorted(data.rglob("*")) == [models, models / MODEL]


def test_purge_removes_chosen_folders_that_hold_only_ours_and_the_secrets(home, monkeypatch, capsys):
    monkeypatch.setenv("DESKTOP_AGENT_HOME", str(home / "a"))
    monkeypatch.setenv("DESKTOP_AGENT_MODELS", str(home / "b"))
    keyring = {}
    monkeypatch.setattr(
        "desktop_agent.store.secrets._keychain",
        lambda order, name, value="": keyring.pop(name) if order == "remove" else keyring.setdefault(name, value),
    )
    use()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"hunter2\n")))
    assert (invoke(["secrets", "add", "bank", "--app", "mousepad"]), len(keyring)) == (0, 1)
    capsys.readouterr()
    assert invoke(["uninstall", "--purge", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["removed"] == [str(home / "a"), str(home / "b")]
    assert (home.files(), keyring) == ([], {})


@pytest.mark.parametrize("setting", ["DESKTOP_AGENT_HOME", "DESKTOP_AGENT_MODELS"])
@pytest.mark.parametrize("theirs", ["thesis.txt", "pictures/cat.jpg", "my-tuned.gguf", "Empty/"])
def test_a_folder_that_holds_anything_else_is_left_whole(home, monkeypatch, capsys, setting, theirs):
    monkeypatch.setenv(setting, str(home / "desktop-agent"))
    home.add(f"desktop-agent/{theirs}")
    use()
    before = sorted((home / "desktop-agent").rglob("*"))
    assert invoke(["uninstall", "--purge"]) == 0
    assert sorted((home / "desktop-agent").rglob("*")) == before
    assert theirs.partition("/")[0] in capsys.readouterr().err


@pytest.mark.parametrize("theirs", [[], ["config.toml"]])
def test_a_folder_that_was_never_used_is_not_ours_even_through_a_link(home, theirs):
    home.add(".local/share/", *(f"Documents/{each}" for each in theirs))
    (home / ".local/share/desktop-agent").symlink_to(home / "Documents")
    assert invoke(["uninstall", "--purge"]) == 0
    assert [each.name for each in (home / "Documents").iterdir()] == theirs


@pytest.mark.parametrize(
    ("sign", "advice"),
    [("pipx_metadata.json", "pipx uninstall"), ("uv-receipt.toml", "uv tool uninstall"), ("x", "pip")],
)
def test_advice_names_what_the_user_installed_with(home, monkeypatch, sign, advice):
    home.add(sign)
    monkeypatch.setattr(sys, "prefix", str(home.path))
    monkeypatch.setattr(installation, "__file__", str(home / "lib/desktop_agent/core/installation.py"))
    assert advice in installation.removing()
    assert "--force-reinstall --no-deps rapidocr==" in installation.mending("rapidocr")
    assert "installer/" not in installation.compiling("-DGGML_NATIVE=ON")
