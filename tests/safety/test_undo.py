import errno
import os
import shutil
import signal
import sys
import time
import zipfile
from pathlib import Path
from random import Random

import platformdirs
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from send2trash import send2trash

from desktop_agent.app.agent import Agent
from desktop_agent.core import events
from desktop_agent.core.errors import BadUsage, Failed
from desktop_agent.store.attachments import Attachments, Retention
from tests.conftest import NOW

STEPS = [
    'move(folder="Downloads", kind="txt", to="Documents/New/Deep")',
    'move(name="Desktop/Box", kind="folders", to="Music")',
    'copy(name="Desktop/Box", kind="folders", to="Pictures")',
    'copy(folder="Downloads", to="Desktop")',
    'trash(folder="Downloads", kind="log")',
    'trash(folder="Desktop", kind="everything")',
    'write(file="Desktop/list.txt", text="fresh")',
    'append(file="Desktop/list.txt", text="milk")',
    'zip(folder="Downloads", to="Videos/all.zip")',
    'unzip(name="Videos/pack.zip")',
    'make_folder(path="Documents/New")',
    'sort(folder="Downloads", by="type")',
    'rename(name="Downloads/c.log", to="d.log")',
]


def tree(home):
    def content(path):
        if path.is_symlink():
            return path.readlink()
        return None if path.is_dir() else (path.read_bytes(), path.stat().st_mtime_ns, path.stat().st_mode)

    found = (path for path in home.path.rglob("*") if path.relative_to(home.path).parts[0] != ".local")
    return {str(path.relative_to(home.path)): content(path) for path in found}


def obstacles(agent, run_id=None):
    return [each.obstacle for each in agent.undo(run_id)[1] if each.obstacle]


def furnish(home):
    for each in home.path.iterdir():
        shutil.rmtree(each)
        each.mkdir()
    home.add("Downloads/a.txt", "Downloads/b é.txt", "Downloads/c.log", "Desktop/Box/in/d.md", "Desktop/list.txt")
    (home / "Desktop/Box/link").symlink_to("in/d.md")
    with zipfile.ZipFile(home / "Videos/pack.zip", "w") as pack:
        pack.writestr("one.txt", "1")
        pack.writestr("sub/two.txt", "2")


def between_drives(monkeypatch):
    rename = Path.rename

    def refuse(source, target):
        if source.parent != Path(target).parent:
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", refuse)


def killed(agent, work, after):
    """Does the work in a child that gets SIGKILL at that many lines of the code which changes files."""
    if not (child := os.fork()):
        count = iter(range(after))
        watched = ("safety/disk.py", "safety/journal.py", "safety/undo.py", "plat_other.py", "shutil.py")

        def trace(frame, *_):
            if frame.f_code.co_filename.endswith(watched) and frame.f_code.co_name not in (
                "entry",
                "entries",
                "<listcomp>",
            ):
                if next(count, None) is None:
                    os.kill(os.getpid(), signal.SIGKILL)
                return trace
            return None

        try:
            Agent.__post_init__(agent)
            sys.settrace(trace)
            work()
        finally:
            os._exit(0)
    return os.waitpid(child, 0)[1] != 0


@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.sampled_from(STEPS), min_size=1, max_size=5),
    st.integers(0, 10**6),
    st.booleans(),
)
@pytest.mark.filterwarnings("ignore::hypothesis.errors.HypothesisWarning")
def test_any_steps_killed_anywhere_are_undone_even_if_the_undo_is_killed_too(do, agent, home, steps, seed, is_far):
    random = Random(seed)
    furnish(home)
    before, known = tree(home), len(agent.runs.newest())
    with pytest.MonkeyPatch.context() as patch:
        if is_far:
            between_drives(patch)
        agent.close()
        killed(agent, lambda: do("; ".join(steps)), random.randrange(1, 120 * len(steps) * (1 + is_far)))
        Agent.__post_init__(agent)
        (run,) = agent.runs.newest()[: len(agent.runs.newest()) - known]
        agent.close()
        killed(agent, lambda: agent.undo(run.id), random.randrange(1, 400))
        Agent.__post_init__(agent)
        assert obstacles(agent, run.id) == []
    assert tree(home) == before


@pytest.mark.parametrize("is_far", [False, True])
@pytest.mark.parametrize("step", STEPS)
def test_each_step_is_undone_byte_for_byte(do, agent, home, step, is_far, monkeypatch):
    furnish(home)
    if is_far:
        between_drives(monkeypatch)
    before, run = tree(home), do(step)
    assert run.status == "done", run.answer
    assert tree(home) != before
    assert (obstacles(agent), tree(home)) == ([], before)
    assert agent.undo(run.id)[1] == []


def edit(name):
    return lambda home: (home / name).write_text("the user's own work")


def swap(home):
    (home / "Documents/a.txt").rename(home / "Music/a.txt")
    edit("Documents/a.txt")(home)


def relink(home):
    (home / "Documents").rename(home / "Elsewhere")
    (home / "Documents").symlink_to(home / "Elsewhere")


def link_in_its_place(home):
    (home / "Desktop/list.txt").unlink()
    (home / "Desktop/list.txt").symlink_to(home / "Downloads/a.txt")


@pytest.mark.parametrize(
    ("plan", "since", "why"),
    [
        ('copy(name="a.txt", to="Documents")', edit("Documents/a.txt"), "changed since"),
        ('copy(name="Box", kind="folders", to="Music")', edit("Music/Box/in/more.txt"), "changed since"),
        ('write(file="Desktop/list.txt", text="x")', edit("Desktop/list.txt"), "changed since"),
        ('append(file="list.txt", text="x")', edit("Desktop/list.txt"), "changed since"),
        ('append(file="list.txt", text="x")', link_in_its_place, "changed since"),
        ('move(name="a.txt", to="Documents")', edit("Downloads/a.txt"), "its old name"),
        ('move(name="a.txt", to="Documents")', lambda home: (home / "Documents/a.txt").unlink(), "no longer where"),
        (
            'append(file="list.txt", text="xy")',
            lambda home: os.truncate(home / "Desktop/list.txt", 18),
            "changed since",
        ),
        ('move(name="a.txt", to="Documents")', swap, "Another file"),
        ('move(name="a.txt", to="Documents")', relink, "become a link"),
        ('move(name="a.txt", to="Music"); move(files=$1, to="Videos")', edit("Music/a.txt"), "its old name"),
        ('trash(name="a.txt")', edit("Downloads/a.txt"), "its old name"),
        ('trash(name="a.txt")', lambda home: shutil.rmtree(home / ".local"), "no longer in the trash"),
        ('make_folder(path="Documents/New")', edit("Documents/New/mine.txt"), "other things"),
        ('make_folder(path="Music/N")', lambda home: ((home / "Music/N").rmdir(), edit("Music/N")(home)), "Not a dir"),
    ],
)
def test_what_the_user_did_since_is_left_alone(do, agent, home, plan, since, why):
    furnish(home)
    assert do(plan).status == "done"
    since(home)
    theirs = tree(home)
    assert why in obstacles(agent)[0]
    assert tree(home) == theirs


def test_what_the_user_has_reversed_needs_nothing(do, agent, home):
    furnish(home)
    before, old = tree(home), (home / "Desktop/list.txt").read_bytes()
    do(
        'move(name="a.txt", to="Music/New"); copy(name="c.log", to="Music"); '
        'trash(name="c.log"); append(file="list.txt", text="x")'
    )
    (home / "Music/New/a.txt").rename(home / "Downloads/a.txt")
    (home / "Music/New").rmdir()
    (home / "Music/c.log").unlink()
    (home / ".local/share/Trash/files/c.log").rename(home / "Downloads/c.log")
    (home / "Desktop/list.txt").write_bytes(old)
    assert [(each.was_needed, each.obstacle) for each in agent.undo()[1]] == [(False, "")] * 5
    assert tree(home).keys() == before.keys()


def test_a_move_between_drives_that_left_both_copies_loses_only_the_new_one(do, agent, home, monkeypatch):
    home.add("Downloads/a.txt")
    between_drives(monkeypatch)
    do('move(name="a.txt", to="Music")')
    shutil.copy(home / "Music/a.txt", home / "Downloads")
    assert (obstacles(agent), home.files()) == ([], ["Downloads/a.txt"])


def test_a_copy_that_has_become_the_only_one_can_still_be_had_from_the_trash(do, agent, home):
    home.add("Downloads/a.txt")
    do('copy(name="a.txt", to="Music")')
    (home / "Downloads/a.txt").unlink()
    agent.undo()
    assert (home / ".local/share/Trash/files/a.txt").read_text() == "Downloads/a.txt"


def test_an_undo_that_was_killed_as_it_trashed_a_copy_leaves_no_stray_note(do, agent, home):
    home.add("Downloads/a.txt")
    do('copy(name="a.txt", to="Music")')
    send2trash(home / "Music/a.txt")
    trash = platformdirs.user_data_path() / "Trash"
    (trash / "files/a.txt").rename(home / "Music/a.txt")
    assert obstacles(agent) == []
    assert [each.stem for each in trash.glob("info/*")] == [each.name for each in trash.glob("files/*")] == ["a.txt"]


def test_a_note_in_the_trash_that_cannot_be_read_holds_up_no_undo(do, agent, home):
    home.add("Downloads/a.txt")
    do('copy(name="a.txt", to="Music"); trash(files=$1.input)')
    (platformdirs.user_data_path() / "Trash/info/other.trashinfo").mkdir()
    assert (obstacles(agent), home.files()) == ([], ["Downloads/a.txt"])


def test_undo_walks_back_over_runs_that_changed_something(do, agent, home):
    home.add("Downloads/a.txt")
    first, second = do('move(name="a.txt", to="Music")'), do('move(name="a.txt", to="Videos")')
    do('find(name="a.txt")')
    assert [agent.undo()[0].id, agent.undo()[0].id, home.files()] == [second.id, first.id, ["Downloads/a.txt"]]
    with pytest.raises(Failed, match="anything left"):
        agent.undo()
    with pytest.raises(BadUsage, match="undone"):
        agent.resume(first.id)


def test_a_run_that_is_still_going_is_not_undone(agent, home):
    run = agent.runs.begin(events.Started(events.Request("x", home.path), NOW, "x"))
    with pytest.raises(BadUsage, match="still going"):
        agent.undo(run.id)


def test_a_save_in_an_app_is_undone_and_the_saved_version_goes_to_the_trash(do, agent, home, screens):
    home.add("Documents/a.txt")
    before = tree(home)
    run = do(
        'open(target="Documents/a.txt"); type(text="x"); save(); save(); save(file="Music/b"); save(file="Music/c.txt")'
    )
    assert (home.files(), run.status) == (["Documents/a.txt", "Music/b.odt", "Music/c.txt"], "done"), run.answer
    assert (obstacles(agent), tree(home)) == ([], before)
    assert (home / ".local/share/Trash/files/a.txt").read_text() == "saved"


def test_a_saved_file_that_was_deleted_since_comes_back_as_it_was(do, agent, home, screens):
    home.add("Documents/a.txt")
    do('open(target="Documents/a.txt"); save()')
    (home / "Documents/a.txt").unlink()
    assert (obstacles(agent), (home / "Documents/a.txt").read_text()) == ([], "Documents/a.txt")


def test_what_cannot_be_undone_is_marked_before_the_approval(do, home, screens):
    home.add("Downloads/a.txt")
    moving, typing = do('move(name="a.txt", to="Music"); type(text="x")', yes=False).answer.split("\n2. ")
    assert ("cannot be undone" in moving, "cannot be undone" in typing) == (False, True)


def test_old_undo_data_is_pruned_by_age_and_size(do, agent, home, tmp_path):
    home.add("Desktop/list.txt")
    run = do('append(file="list.txt", text="x")')
    (kept,) = (tmp_path / "data/undo").iterdir()
    os.utime(kept, (0, time.time() - 31 * 86400))
    do('find(name="list.txt")')
    assert "no longer kept" in obstacles(agent, run.id)[0]
    store = Attachments(tmp_path / "data", Retention(megabytes=1))
    for age, path in enumerate(paths := [store.new("undo") for _ in range(3)]):
        path.write_bytes(bytes(400_000))
        os.utime(path, (0, time.time() - age))
    store.prune()
    assert [path.exists() for path in paths] == [True, True, False]


def test_what_was_trashed_through_a_linked_folder_comes_back(do, agent, home):
    home.add("Music/a.txt")
    (home / "Projects").symlink_to(home / "Music")
    do('trash(name="Projects/a.txt")')
    assert (obstacles(agent), (home / "Music/a.txt").exists()) == ([], True)


def test_after_a_kill_in_the_middle_of_an_append_only_our_own_text_is_cut_off(do, agent, home, monkeypatch):
    monkeypatch.setattr("desktop_agent.safety.journal.Journal.made", lambda *_: None)
    home.add("a.txt", content=b"old\n")
    do('append(file="a.txt", text="milk")')
    (home / "a.txt").write_text("old\nmine")
    assert "changed since" in obstacles(agent)[0]
    (home / "a.txt").write_text("old\nmi")
    assert (obstacles(agent), (home / "a.txt").read_text()) == ([], "old\n")


def test_a_file_goes_back_into_a_folder_that_has_been_removed_since(do, agent, home):
    home.add("Downloads/Inbox/a.txt")
    do('move(folder="Downloads/Inbox", to="Documents")')
    (home / "Downloads/Inbox").rmdir()
    agent.undo()
    assert home.files() == ["Downloads/Inbox/a.txt"]
