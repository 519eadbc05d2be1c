import os
import stat
import zipfile
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from desktop_agent.app.wiring import places
from desktop_agent.core import names
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed
from desktop_agent.safety.disk import RealDisk
from desktop_agent.safety.openable import require_document
from desktop_agent.safety.protected import Protected, is_link, real


def reason(home, path, changing=True):
    return Protected(places(home.path), []).reason(path, changing)


@pytest.fixture
def mark(monkeypatch):
    """Gives what has a name the attributes that only another system's `lstat` tells."""
    marks, usual = {}, Path.lstat

    def lstat(path):
        info = usual(path)
        fields = {each: getattr(info, each) for each in dir(info) if each.startswith("st_")}
        return SimpleNamespace(**fields, **marks.get(path.name, {}))

    monkeypatch.setattr(Path, "lstat", lstat)
    return lambda name, **attributes: marks.update({name: attributes})


@pytest.fixture
def caseless(monkeypatch):
    usual = os.stat

    def found(path, **options):
        if isinstance(path, Path) and path.parent.name == "Downloads":
            path = next((each for each in path.parent.iterdir() if each.name.lower() == path.name.lower()), path)
        return usual(path, **options)

    monkeypatch.setattr(os, "stat", found)


def test_windows_places_are_protected_wherever_they_have_been_moved(windows, home, tmp_path, monkeypatch):
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "moved"))
    monkeypatch.setenv("SYSTEMROOT", str(tmp_path / "Windows"))
    for path, word in {
        home / "appdata/roaming/Microsoft/Protect/key": "keys",
        tmp_path / "moved/Google/Chrome/User Data": "keys",
        home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Startup/a.txt": "what runs",
        home / "Documents/PowerShell/profile.ps1": "what runs",
        tmp_path / "WINDOWS/a.txt": "system",
        tmp_path / "$RECYCLE.BIN/a.txt": "trash",
    }.items():
        assert word in reason(home, path)
    assert not reason(home, home / "Documents/a.txt")


@pytest.mark.parametrize(
    "path", [r"C:\a\.ssh.\id", r"C:\a\b.kdbx::$DATA", r"C:\a\nul.txt", r"\\?\C:\a\b", r"\\localhost\C$\a"]
)
def test_a_second_name_for_a_place_on_windows_is_refused(windows, home, path):
    assert "another place" in reason(home, PureWindowsPath(path), changing=False)
    assert not reason(home, PureWindowsPath(r"\\server\ana$\console.txt"))


def test_a_short_name_is_resolved_unless_it_is_a_link(windows, home, monkeypatch):
    (home / "LINK~1").symlink_to(".ssh")
    monkeypatch.setattr(os.path, "realpath", lambda path: str(path).replace("SSH~1", ".ssh"))
    assert (real(home / "SSH~1"), real(home / "LINK~1")) == (home / ".ssh", home / "LINK~1")


def test_a_macs_places_are_protected_by_either_name(macos, home):
    assert "keys" in reason(home, Path(f"/System/Volumes/Data{home / 'Library/Keychains/a'}"), changing=False)
    assert "system" in reason(home, Path("/Applications/Mail.app"))
    assert "library" in reason(home, home / "Pictures/Photos.photoslibrary/originals/a.jpg")
    assert not reason(home, home / "Documents/letter.pages")


def test_a_search_does_not_enter_a_macs_packages(macos, home, do):
    home.add("Pictures/Photos.photoslibrary/a.jpg", "Pictures/Trip/b.jpg")
    answer = do('find(folder="Pictures", kind="jpg", subfolders=true)').answer
    assert ("a.jpg" in answer, "b.jpg" in answer) == (False, True)


@pytest.mark.parametrize("hidden", [{"st_file_attributes": stat.FILE_ATTRIBUTE_HIDDEN}, {"st_flags": stat.UF_HIDDEN}])
def test_what_is_marked_hidden_is_passed_over(home, do, mark, hidden):
    home.add("Desktop/desktop.ini", "Desktop/a.txt")
    mark("desktop.ini", **hidden)
    do('move(folder="Desktop", to="Documents")')
    assert home.files() == ["Desktop/desktop.ini", "Documents/a.txt"]


def test_a_junction_is_a_link_and_is_never_copied_through(windows, home, mark):
    home.add("Desktop/Box/keys/id")
    mark("keys", st_reparse_tag=0xA0000003)
    assert RealDisk().entry(home / "Desktop/Box/keys").is_link and not is_link(home / "Desktop/Box")
    with pytest.raises(Failed, match="keys is a junction"):
        RealDisk().copy(home / "Desktop/Box", home / "Music/Box", Deadline())
    assert (home.files(), [*(home / "Music").iterdir()]) == (["Desktop/Box/keys/id"], [])


def test_a_file_that_is_open_on_windows_is_not_replaced(windows, home):
    home.add("a.csv", content=b"old")
    windows.open = {"a.csv"}
    with pytest.raises(Failed, match="open elsewhere"):
        RealDisk().replace(home / "a.csv", b"old", b"new")
    windows.open, windows.rights = set(), []
    RealDisk().replace(home / "a.csv", b"old", b"new")
    assert ((home / "a.csv").read_bytes(), windows.rights, home.files()) == (b"new", ["a.csv"], ["a.csv"])


def test_a_draft_with_read_only_files_is_cleared_on_windows(windows, home):
    home.add(".desktop-agent-.part/inner/a.txt")
    (home / ".desktop-agent-.part/inner").chmod(0o500)
    RealDisk().drop_draft(home / "b")
    assert home.files() == []


def test_names_that_windows_reserves_are_never_made(windows, home, do):
    home.add("Downloads/a.txt")
    with zipfile.ZipFile(home / "Desktop/pack.zip", "w") as archive:
        archive.writestr("top/D:/evil.txt", "")
    assert "cannot be the name" in do('rename(name="Downloads/a.txt", to="aux.txt")').answer
    assert "Windows forbids" in do('unzip(name="Desktop/pack.zip")').answer
    assert home.files() == ["Desktop/pack.zip", "Downloads/a.txt"]


@pytest.mark.parametrize(
    ("words", "root"),
    [(r"D:\Work\a.txt", "D:/"), ("d:", "d:/"), (r"\\nas\scans\May", "//nas/scans/"), ("a: b", ""), (r"Work\a", "")],
)
def test_drives_and_shares_start_a_path_on_windows(windows, words, root):
    assert names.root(names.written(words)) == names.root(names.written(names.Exact(words))) == root


def test_letter_case_alone_can_be_changed_and_changed_back_on_a_disk_that_ignores_it(
    caseless, home, do, agent, monkeypatch
):
    monkeypatch.setattr(os.path, "lexists", lambda path: Path(path).exists())
    home.add("Downloads/REPORT.txt")
    run = do('rename(folder="Downloads", case="lower")')
    assert home.files() == ["Downloads/report.txt"]
    agent.undo(run.id)
    assert home.files() == ["Downloads/REPORT.txt"]


@pytest.mark.parametrize(("system", "name"), [("windows", "a.js"), ("windows", "a.hta"), ("macos", "a.terminal")])
def test_what_would_run_on_that_system_is_not_opened(request, tmp_path, system, name):
    require_document(tmp_path / name)
    request.getfixturevalue(system)
    with pytest.raises(Denied):
        require_document(tmp_path / name)


def test_a_copy_on_windows_is_still_marked_as_downloaded(windows, tmp_path):
    (source := tmp_path / "a.docx").write_text("text")
    (tmp_path / "a.docx:Zone.Identifier").write_text("ZoneId=3")
    marks = []
    disk = RealDisk(on_complete=lambda _, draft: marks.append(Path(f"{draft}:Zone.Identifier").read_text()))
    disk.copy(source, tmp_path / "b.docx", Deadline())
    assert marks == ["ZoneId=3"]


def test_a_mac_keeps_the_attributes_of_what_is_copied_or_changed(pretend, monkeypatch, tmp_path):
    asked = []
    pretend("darwin", "safety.disk")
    monkeypatch.setattr("ctypes.CDLL", lambda _: SimpleNamespace(copyfile=lambda *given: asked.append(given)))
    (source := tmp_path / "a.csv").write_text("old")
    RealDisk().copy(source, tmp_path / "b.csv", Deadline())
    RealDisk().replace(source, b"old", b"new")
    assert [(each[0], each[3]) for each in asked] == [(bytes(source), 4)] * 2
