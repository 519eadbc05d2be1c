"""An app opens on the private desktop, even while a copy with the same home folder runs on the user's."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.screen import App
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.desktop.protocols import Listing
from desktop_agent.desktop.sweeper import MARK
from desktop_agent.desktop.virtual import VirtualDesktop
from desktop_agent.desktop.x11.apps import command


def line(key, copies=()):
    none = frozenset()
    return command(Listing(App(key, key), (key, "%U"), none, none, none, none, True), Path("/a.odt"), copies)


def test_a_single_instance_app_opens_there_even_from_a_wayland_session(desk, monkeypatch):
    (file := desk.home / "Documents/private.txt").touch()
    apps = {"mousepad": file, "featherpad": file, "thunar": file.parent}
    before = {desk.start(name).id for name in apps}
    for name, value in {"WAYLAND_DISPLAY": "none", "XDG_SESSION_TYPE": "wayland", "GDK_BACKEND": "wayland"}.items():
        monkeypatch.setenv(name, value)
    with VirtualDesktop(desk.home) as private:
        client = DesktopClient(private.env)
        for name, target in apps.items():
            assert client.launch(client.find_app(name, Deadline()), target, Deadline()).app.key == name
        client.shutdown()
    assert {each.id for each in desk.windows() if "private" not in each.title} == before


@pytest.mark.parametrize(
    ("key", "option"),
    [
        ("chromium", "--user-data-dir={}/chromium"),
        ("code", "--user-data-dir={}/code"),
        ("thunderbird", "{}/thunderbird"),
        ("libreoffice", "-env:UserInstallation=file://{}/libreoffice"),
    ],
)
def test_an_app_that_finds_its_twin_by_the_profile_gets_its_own(monkeypatch, tmp_path, key, option):
    monkeypatch.delenv(MARK, raising=False)
    assert str(tmp_path) not in str(line(key))
    monkeypatch.setenv(MARK, str(tmp_path))
    assert option.format(tmp_path) in line(key)


def test_libreoffice_starts_without_questions_or_joins_the_copy_that_is_there(monkeypatch, tmp_path):
    monkeypatch.setenv(MARK, str(tmp_path))
    line("libreoffice")
    assert "ShowTipOfTheDay" in (tmp_path / "libreoffice/user/registrymodifications.xcu").read_text()
    assert line("libreoffice", [os.getpid()]) == ["libreoffice", "/a.odt"]


def test_only_the_private_desktops_own_document_locks_go_with_it(tmp_path):
    (office := tmp_path / "soffice.bin").symlink_to(shutil.which("cat"))
    with VirtualDesktop(tmp_path) as private, (tmp_path / "a").open("w") as ours, (tmp_path / "b").open("w") as theirs:
        (tmp_path / ".~lock.a#").write_text(f"file://{private.env[MARK]}/libreoffice;")
        (tmp_path / ".~lock.b#").write_text("file:///home/me/.config/libreoffice/4;")
        process = subprocess.Popen([office], env=private.env, stdin=subprocess.PIPE, stdout=ours, stderr=theirs)
    process.communicate()
    assert [each.name for each in tmp_path.glob(".~lock*")] == [".~lock.b#"]
