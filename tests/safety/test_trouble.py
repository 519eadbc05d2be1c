"""Files and windows that are not as a step needs them. Each gets a clear message, and nothing is lost."""

import errno
import os
import zipfile
from pathlib import Path

import pytest

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed
from desktop_agent.core.skill import Skill
from desktop_agent.safety.disk import RealDisk
from desktop_agent.safety.openable import require_web_address
from desktop_agent.safety.sketch import Sketch
from tests.safety.screens import BROWSER, FILES, window


@pytest.fixture
def archive(home):
    with zipfile.ZipFile(home / "Desktop/a.zip", "w") as packed:
        packed.writestr("empty/", "")
        packed.writestr("a.txt", "1")
    return home / "Desktop/a.zip"


def test_an_empty_folder_in_an_archive_is_made(do, home, archive):
    assert (do('unzip(name="a.zip")').status, (home / "Desktop/a/empty").is_dir()) == ("done", True)


def test_archives_past_a_limit_or_with_a_password_are_refused(do, archive, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("desktop_agent.safety.disk.MOST_MEMBERS", 1)
        assert "my limit" in do('unzip(name="a.zip")').answer
    with monkeypatch.context() as patch:
        patch.setattr("shutil.disk_usage", lambda _: type("Usage", (), {"free": 0}))
        assert "more than the disk has free" in do('unzip(name="a.zip")').answer
    content = bytearray(archive.read_bytes())
    content[content.rindex(b"PK\1\2") + 8] |= 1
    archive.write_bytes(content)
    assert "needs a password" in do('unzip(name="a.zip")').answer


def test_files_that_cannot_be_read_or_added_to_say_why(do, home, monkeypatch):
    home.add("Desktop/old.txt", content="Grüße aus Köln, schön wär's".encode("cp1252"))
    os.mkfifo(home / "Desktop/pipe.txt")
    assert "Save it as UTF-8" in do('append(file="old.txt", text="😀")').answer
    assert "not an ordinary file" in do('read(name="pipe.txt")').answer
    monkeypatch.setattr("desktop_agent.safety.files.MOST_TEXT", 5)
    assert "my limit" in do('read(name="old.txt")').answer


def test_a_name_that_is_not_utf_8_is_not_zipped(do, home):
    home.add(os.fsdecode(b"Desktop/\xff.txt"))
    assert "not UTF-8" in do('zip(folder="Desktop")').answer


def test_a_search_passes_over_a_folder_that_it_may_not_enter(do, home, monkeypatch):
    home.add("Desktop/Shut/a.txt", "Desktop/b.txt")
    entries = RealDisk.entries

    def shut(disk, folder):
        if folder.name == "Shut":
            raise PermissionError(errno.EACCES, "Permission denied")
        return entries(disk, folder)

    monkeypatch.setattr(RealDisk, "entries", shut)
    assert do('find(folder="Desktop", kind="txt", subfolders=true)').results[0].text == "b.txt"


def test_a_link_is_copied_as_a_link(do, home):
    home.add("Desktop/a.txt")
    (home / "Desktop/b.txt").symlink_to("a.txt")
    do('copy(name="Desktop/b.txt", to="Music")')
    assert (home / "Music/b.txt").readlink() == Path("a.txt")


def test_the_disk_never_overwrites_and_hides_no_error(home):
    home.add("Desktop/a.txt")
    with pytest.raises(FileExistsError):
        RealDisk().write(home / "Desktop/a.txt", b"new")
    with pytest.raises(FileNotFoundError):
        RealDisk().move(home / "none", home / "other", Deadline())
    with pytest.raises(Failed, match="no longer there"):
        Sketch(RealDisk(), 0).read(home / "none")
    assert (home.files(), (home / "Desktop/a.txt").read_text()) == (["Desktop/a.txt"], "Desktop/a.txt")


@pytest.mark.parametrize(("name", "why"), [("a.txt", "never overwrite"), ("a.txt/b.txt", "is a file")])
def test_no_skill_can_write_over_or_into_a_file(do, agent, home, name, why):
    home.add("a.txt")
    agent.skills["put"] = Skill(
        "put", "Writes", (), lambda ctx: ctx.files.write(home / name, b""), frozenset({"write"})
    )
    assert why in do("put()").answer


def test_a_broken_web_address_is_refused():
    with pytest.raises(Denied):
        require_web_address("http://[")


@pytest.mark.parametrize("plan", ['click(control=" ")', 'menu(item=">")'])
def test_a_blank_control_is_asked_about(do, screens, plan):
    assert do(plan).status == "question"


def test_a_file_that_appears_before_the_save_is_not_overwritten(do, screens, home, monkeypatch):
    monkeypatch.setattr(screens, "save_as", None)
    monkeypatch.setattr(
        "desktop_agent.safety.files.GuardedFiles.make_folder",
        lambda files, path: None if files.journal is None else home.add("New/a.txt"),
    )
    assert "never overwrite" in do('save(file="New/a.txt")').answer


def test_a_file_manager_is_not_made_to_open_a_program(do, screens, home):
    home.add("Desktop/run.sh")
    screens.open = [window(app=FILES)]
    assert do('open_in(file="run.sh")').status == "denied"


def test_a_window_is_found_again_by_a_slip_of_its_apps_name(do, screens):
    screens.open = []
    screens.launch = lambda app, *_: (screens.open.append(window(5, "Untitled", BROWSER)), screens.open[0])[1]
    assert (do('open(target="editor"); type(text="a", window="editro")').status, screens.sent) == ("done", ["a"])


def test_a_window_that_never_comes_or_that_two_apps_have_is_not_guessed(do, screens):
    assert "No open window" in do('press(keys="tab"); type(text="a", window="Nowhere")').answer
    screens.open.append(window(2, "Sheet", BROWSER, pid=8))
    assert "Several windows" in do('type(text="a", window="Sheet")').answer


def test_closing_another_window_leaves_the_current_one_current(do, screens):
    screens.open.append(window(2, "Other", BROWSER, pid=8, active=False))
    run = do('press(keys="tab"); close(window="Other"); type(text="a")')
    assert run.results[-1].reply == "Typed it in Editor."


def test_after_a_click_is_left_to_the_user_the_window_stays_as_it_is(ask, screens):
    run = ask("click Submit, no, let me submit, and close", 'click(control="Submit"); close()')
    assert ([each.status for each in run.results], screens.sent) == (["empty", "empty"], [])
