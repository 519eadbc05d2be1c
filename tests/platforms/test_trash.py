import os
import struct
import sys
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest

from desktop_agent.safety import trash

TRASH = 'trash(name="Downloads/报告.txt")'


@pytest.fixture
def recycle_bin(windows, home, tmp_path, monkeypatch):
    home.add("Downloads/报告.txt", content=b"12345")
    monkeypatch.setattr(trash, "_mount_point", lambda _: tmp_path)
    (folder := tmp_path / "$Recycle.Bin/S-1-5-21-7").mkdir(parents=True)
    return folder


@pytest.fixture
def mac_trash(macos, home, monkeypatch):
    home.add("Downloads/报告.txt", ".Trash/")
    state = SimpleNamespace(name="报告 10.15.txt")

    def put(path, *_):
        if not state.name:
            return False, None, SimpleNamespace(localizedDescription=lambda: "The volume has no Trash.")
        there = Path(path).rename(home / ".Trash" / state.name)
        return True, SimpleNamespace(path=lambda: str(there)), None

    files = SimpleNamespace(defaultManager=lambda: SimpleNamespace(trashItemAtURL_resultingItemURL_error_=put))
    cocoa = SimpleNamespace(NSFileManager=files, NSURL=SimpleNamespace(fileURLWithPath_=str))
    monkeypatch.setitem(sys.modules, "Foundation", cocoa)
    return state


def undo(agent, run):
    return [each.obstacle for each in agent.undo(run.id)[1]]


@pytest.mark.skipif(sys.platform != "linux", reason="the freedesktop trash")
def test_namesakes_go_to_the_trash_with_no_search_for_a_free_name_and_come_back(do, agent, home, monkeypatch):
    names = [f"Downloads/{folder}/报告 5%.txt" for folder in "abc"]
    home.add(*names)
    handed, send = [], import_module("send2trash").send2trash
    monkeypatch.setattr("send2trash.send2trash", lambda path: (handed.append(path), send(path)))
    run = do('trash(folder="Downloads", kind="txt", subfolders=true)')
    assert (home.files(), len(handed)) == ([], 1)
    assert undo(agent, run) == [""] * 3
    assert [(home / name).read_text() for name in names] == names
    assert not [*(home / ".local/share/Trash").glob("*/*")]


@pytest.mark.skipif(sys.platform != "linux", reason="the freedesktop trash")
def test_a_namesake_on_another_drive_goes_to_that_drives_trash(home, monkeypatch):
    folder = f"Stick/.Trash-{os.getuid()}"
    home.add("Stick/Old/a.txt", f"{folder}/files/a.txt", f"{folder}/info/")
    monkeypatch.setattr("platformdirs.user_data_path", lambda: Path("/dev"))  # Always a drive of its own.
    monkeypatch.setattr(trash, "_mount_point", lambda _: home / "Stick")
    trash.Freedesktop().put(home / "Stick/Old/a.txt")
    (found,) = trash.Freedesktop().once_at(home / "Stick/Old/a.txt")
    assert (found.path.read_text(), found.note.read_text().split("\n")[1]) == ("Stick/Old/a.txt", "Path=Old/a.txt")


def test_a_recycled_file_has_the_note_that_explorer_reads_and_undo_takes_both_out(recycle_bin, do, agent, home):
    run = do(TRASH)
    note, file = sorted(recycle_bin.iterdir())
    assert (note.name[:2], file.name, file.read_bytes()) == ("$I", f"$R{note.name[2:]}", b"12345")
    version, size, _, length = struct.unpack("<QQQI", note.read_bytes()[:28])
    origin = note.read_bytes()[28:].decode("utf_16_le")
    assert (version, size, length, origin) == (2, 5, len(origin), f"{home / 'Downloads/报告.txt'}\0")
    assert undo(agent, run) == [""]
    assert (home.files(), [*recycle_bin.iterdir()]) == (["Downloads/报告.txt"], [])


def test_windows_is_handed_only_a_file_of_our_own_on_a_drive_with_no_bin(recycle_bin, do, home, monkeypatch):
    recycle_bin.rmdir()
    monkeypatch.setattr("send2trash.send2trash", lambda name: Path(name).unlink())
    assert "has no Recycle Bin" in do(TRASH).answer
    assert home.files() == ["Downloads/报告.txt"]
    monkeypatch.setattr("send2trash.send2trash", lambda _: recycle_bin.mkdir())
    assert (do(TRASH).status, home.files()) == ("done", [])


@pytest.mark.parametrize("room", [0, 8])
def test_what_the_bin_would_not_keep_stays(recycle_bin, windows, home, room):
    home.add("Downloads/more.txt", content=b"12345")
    windows.room = room
    with pytest.raises(OSError, match="switched off, or too small"):
        trash.system_trash().put(home / "Downloads")
    assert len(home.files()) == 2


def test_a_file_that_cannot_be_moved_leaves_no_note(recycle_bin, tmp_path):
    with pytest.raises(OSError, match="Invalid argument"):
        trash.system_trash().put(recycle_bin.parent)
    assert [*recycle_bin.iterdir()] == []


def test_undo_finds_a_file_that_the_macs_trash_has_renamed(mac_trash, do, agent, home, tmp_path):
    home.add(".Trash/报告.txt", days=9)
    assert undo(agent, do(TRASH)) == [""]
    assert (home.files(), [*(tmp_path / "data/trashed").iterdir()]) == ([".Trash/报告.txt", "Downloads/报告.txt"], [])


def test_undo_on_a_mac_can_do_without_its_note(mac_trash, do, agent, home, tmp_path):
    mac_trash.name = "报告.txt"
    run = do(TRASH)
    next((tmp_path / "data/trashed").iterdir()).unlink()
    assert (undo(agent, run), home.files()) == ([""], ["Downloads/报告.txt"])


def test_the_notes_of_an_emptied_trash_go(mac_trash, do, home, tmp_path):
    (notes := tmp_path / "data/trashed").mkdir()
    for name, there in {"emptied": home / ".Trash/gone.txt", "blank": "", "kept": home / ".Trash"}.items():
        (notes / name).write_text(str(there))
    do(TRASH)
    assert [each.name for each in notes.iterdir() if not each.suffix] == ["kept"]


def test_a_macs_drive_with_no_trash_keeps_the_file(mac_trash, do, home):
    mac_trash.name = ""
    assert "(The volume has no Trash), and I never delete for good" in do(TRASH).answer
    assert home.files() == ["Downloads/报告.txt"]
