"""Each slot and each file fires a job once. benchmarks/jobs has the whole year, and real kills."""

import os
import time
import zipfile
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import platformdirs
import pytest
from send2trash import send2trash

from desktop_agent.automation import arrivals
from desktop_agent.automation.arrivals import Arrivals
from desktop_agent.core.errors import BadUsage, Failed
from desktop_agent.core.events import Changing, Handled, Request, StepEnded, StepStarted
from desktop_agent.core.plan import Call

TICK = "append tick to log.txt", 'append(file="log.txt", text="tick")'


@pytest.fixture
def at(agent, carry):
    """Looks for a due slot so long after the first 09:00, and runs it."""
    now = datetime.now(UTC)
    first = now.replace(hour=9, minute=0, second=0, microsecond=0) + timedelta(days=now.hour >= 9)

    def tend(**later):
        agent.settle("chore")
        run = agent.firing.on_schedule("chore", first + timedelta(**later))
        return run and carry(run)

    tend.first = first
    return tend


def ticks(home):
    return (home / "log.txt").read_text().count("tick") if (home / "log.txt").exists() else 0


def test_a_slot_runs_once_even_if_the_clock_is_set_back(add, at, home):
    add(*TICK)
    assert [bool(at(seconds=each)) for each in (-1, 0, 1, -30, 5, 86400)] == [False, True, False, False, False, True]
    assert ticks(home) == 2


def test_missed_slots_are_made_up_for_once_and_show_in_the_history(add, at, agent, home):
    add(*TICK)
    assert "Missed 4 times" in at(days=3, hours=2).answer
    assert (at(days=3, hours=3), ticks(home)) == (None, 1)
    assert "Missed 4 times" in agent.runs.newest()[0].cause


def test_a_job_that_skips_only_records_them(add, at, agent, home):
    add(*TICK, missed="skip")
    assert (at(hours=2), ticks(home)) == (None, 0)
    assert (at(days=3, seconds=2).status, ticks(home)) == ("done", 1)
    assert [(each.status, each.cause[:14]) for each in agent.runs.of_job("chore", 2)][1] == ("missed", "Missed 2 times")


def test_slots_wait_while_the_run_before_them_does(add, at, agent, home):
    add(*TICK, confirm=1)
    run = at()
    assert (run.status, at(days=1), at(days=2)) == ("waiting", None, None)
    agent.answer(run.id, True)
    assert ("Missed 2 times" in at(days=2, hours=1).answer, ticks(home)) == (True, 2)


def test_the_slots_of_a_pause_are_neither_run_nor_missed(add, at, agent):
    add(*TICK)
    agent.firing.switch("chore", False, at.first)
    assert at(days=1) is None
    agent.firing.switch("chore", True, at.first + timedelta(days=1, hours=1))
    assert (at(days=1, hours=2), "Missed" in at(days=2).answer) == (None, False)


class Killed(BaseException):
    pass


CHAIN = """
steps:
  - move: {folder: Downloads, to: Documents}
    id: moved
  - copy: {files: "{moved}", to: Music}
    id: copied
  - zip: {files: "{copied}", to: all.zip}
  - append: {file: log.txt, text: tick}
  - trash: {files: "{moved}"}
"""


@pytest.fixture
def killed(agent, monkeypatch):
    """Runs the job until so many events have been stored."""

    def after(moment, kind=object):
        run, count = agent.firing.on_call("chore"), iter(range(moment))

        def die(event):
            if isinstance(event, kind) and next(count, None) is None:
                raise Killed

        with pytest.raises(Killed):
            agent.carry(run, die)
        agent.runs.abandon(run.id)
        return run

    return after


@pytest.mark.parametrize("moment", range(22))
def test_after_a_kill_at_any_event_no_change_is_lost_or_made_twice(add, write, agent, home, killed, moment):
    write(CHAIN)
    home.add("log.txt", content=b"")
    add(Call("chore"))
    home.add("Downloads/a.txt", "Downloads/b.txt")
    assert agent.resume(killed(moment).id).status == "done"
    assert (home.files(), ticks(home)) == (["Music/a.txt", "Music/b.txt", "all.zip", "log.txt"], 1)
    assert zipfile.ZipFile(home / "all.zip").namelist() == ["a.txt", "b.txt"]
    assert not any(each.obstacle for each in agent.undo()[1])
    assert (home.files(), ticks(home)) == (["Downloads/a.txt", "Downloads/b.txt", "log.txt"], 0)


LOOP = """
steps:
  - move: {folder: Downloads, to: Documents}
    id: moved
  - append: {file: log.txt, text: "{item.name}"}
    for_each: "{moved}"
"""


@pytest.mark.parametrize("early", [[], ["a.txt"]])
@pytest.mark.parametrize("is_killed", [False, True])
@pytest.mark.parametrize("asked", [(Call("chore"),), ("chore",)])
def test_a_loop_covers_a_file_that_came_after_the_rehearsal(add, write, agent, home, early, is_killed, asked):
    def meddle(event):
        if isinstance(event, StepStarted) and event.step.skill == "move":
            home.add("Downloads/late.txt")
        if isinstance(event, StepEnded) and is_killed:
            raise Killed

    write(LOOP)
    home.add("log.txt", content=b"")
    add(*asked)
    home.add(*(f"Downloads/{each}" for each in early))
    with suppress(Killed):
        agent.carry(run := agent.firing.on_call("chore"), meddle)
    if is_killed:
        agent.runs.abandon(run.id)
        run = agent.resume(run.id)
    assert (run.status, (home / "log.txt").read_text().split()) == ("done", [*early, "late.txt"])


def test_a_kill_between_the_trash_note_and_the_move_leaves_no_stray_note(add, agent, home, killed):
    add("delete the files in Downloads", 'trash(folder="Downloads")')
    home.add("Downloads/a.txt")
    run = killed(0, Changing)
    send2trash(home / "Downloads/a.txt")
    trash = platformdirs.user_data_path() / "Trash"
    (trash / "files/a.txt").rename(home / "Downloads/a.txt")
    (trash / "info/a 1.txt.trashinfo").touch()
    assert agent.resume(run.id).status == "done"
    assert [each.name for each in (trash / "info").iterdir()] == ["a.txt.trashinfo"]


def test_a_half_made_change_that_the_user_has_built_on_is_put_to_them(add, agent, home, killed):
    add("copy the files in Downloads to Music", 'copy(folder="Downloads", to="Music")')
    home.add("Downloads/a.txt", "Downloads/b.txt")
    run = killed(1, Changing)
    (home / "Music/a.txt").write_text("edited")
    run = agent.resume(run.id)
    assert (run.status, "a.txt: It has changed" in run.answer) == ("waiting", True)
    assert (home / "Music/a.txt").read_text() == "edited"


@pytest.mark.parametrize(("answer", "typed"), [("skip", 1), ("again", 2), ("no", 1)])
def test_input_that_may_have_been_sent_is_put_to_the_user(add, agent, screens, killed, monkeypatch, answer, typed):
    monkeypatch.setattr("desktop_agent.safety.overseer.NOTICE", 0)
    add("type hi in editor", 'type(text="hi", window="editor")')
    run = agent.resume(killed(0, Handled).id)
    assert (run.status, "may have happened" in run.answer, screens.sent) == ("waiting", True, ["hi"])
    run = agent.skip(run.id) if answer == "skip" else agent.answer(run.id, answer == "again")
    assert (run.status, screens.sent) == ("denied" if answer == "no" else "done", ["hi"] * typed)


def test_a_run_that_keeps_killing_its_process_is_given_up(add, agent, killed):
    def die(_):
        raise Killed

    add(*TICK)
    run = killed(0)
    for _ in range(5):
        with pytest.raises(Killed):
            agent.resume(run.id, listen=die)
        agent.runs.abandon(run.id)
    assert "cut off 6 times" in agent.resume(run.id).answer


@pytest.fixture
def watch(add, agent, carry, home, monkeypatch):
    """Makes a job that watches Downloads. Gives a function that fires it for what has come, and names those files."""
    monkeypatch.setattr(arrivals, "QUIET_SECONDS", 0)

    def made(*args):
        home.add("Downloads/old.txt")
        folder = Arrivals(add(*args, watched=home / "Downloads"), agent.jobs)

        def fired():
            names = []
            while whole := folder.look():
                assert carry(agent.firing.on_file("chore", whole[0])).status == "done"
                names.append(whole[0].name)
            return names

        assert fired() == []
        fired.folder = folder
        return fired

    return made


COPY = "copy the files in Downloads to Music", 'copy(folder="Downloads", to="Music")'


def test_each_new_file_fires_once_and_only_it_is_taken(watch, home):
    fired = watch(*COPY)
    home.add("Downloads/a.txt", "Downloads/b.txt", "Downloads/.hidden", "Downloads/~$lock.docx", "Downloads/sub/c.txt")
    assert fired() == ["a.txt", "b.txt"]
    (home / "Downloads/a.txt").write_text("edited")
    assert fired() == []
    (home / "Downloads/a.txt").rename(home / "Downloads/renamed.txt")
    (home / "new").write_text("saved as editors do")
    (home / "new").replace(home / "Downloads/b.txt")
    assert (fired(), sorted(each.name for each in (home / "Music").iterdir())) == ([], ["a.txt", "b.txt"])


def test_by_hand_it_takes_one_new_file_and_never_the_old_ones(watch, fire, home):
    fired = watch(*COPY)
    assert "no new file" in fire().answer
    home.add("Downloads/a.txt")
    assert (fire().status, fired()) == ("done", [])
    assert home.files() == ["Downloads/a.txt", "Downloads/old.txt", "Music/a.txt"]


def test_a_file_is_left_until_it_has_been_written(watch, home, monkeypatch):
    fired = watch(*COPY)
    home.add("Downloads/a.pdf", "Downloads/a.pdf.part", "Downloads/b.zip.crdownload")
    with (home / "Downloads/open.txt").open("w"):
        assert fired() == []
    (home / "Downloads/a.pdf.part").replace(home / "Downloads/a.pdf")
    assert fired() == ["a.pdf", "open.txt"]
    monkeypatch.setattr(arrivals, "QUIET_SECONDS", 60)
    home.add("Downloads/slow.txt")
    assert (fired(), fired.folder.is_waiting) == ([], True)


@pytest.mark.parametrize(
    "job",
    [
        ("zip the files in Downloads", 'zip(folder="Downloads")'),
        ("put x in front of the names in Downloads", 'rename(folder="Downloads", prefix="x")'),
    ],
)
def test_its_own_output_does_not_fire_it(watch, home, job):
    fired = watch(*job)
    home.add("Downloads/a.txt")
    assert fired() == ["a.txt"]
    assert set(home.files()) in (
        {f"Downloads/{each}" for each in names} for names in (("old.txt", "xa.txt"), ("old.txt", "a.txt", "a.zip"))
    )


def test_a_file_is_handed_from_job_to_job_but_not_round_in_a_circle(add, agent, carry, home):
    for name, here, there in (("out", "Downloads", "Music"), ("back", "Music", "Downloads")):
        words, plan = f"copy the files in {here} to {there}", f'copy(folder="{here}", to="{there}")'
        add(words, plan, name=name, watched=home / here)
    home.add("Downloads/a.txt")
    carry(agent.firing.on_file("out", home / "Downloads/a.txt"))
    (home / "Downloads/a.txt").unlink()
    agent.jobs.note_files("out", {}, [home / "Downloads/a.txt"])
    (copy,) = carry(agent.firing.on_file("back", home / "Music/a.txt")).changes
    assert agent.firing.on_file("out", copy.target) is None
    agent.jobs.note_files("out", {}, [copy.target])
    time.sleep(0.05)  # File dates go by a coarse clock.
    copy.target.write_text("the user's own")
    assert agent.firing.on_file("out", copy.target)


def test_it_means_the_new_file_and_a_name_can_come_again_but_not_by_undo(watch, agent, home):
    first = 'find(folder="Downloads"); move(files=$1, to="Music")'
    fired = watch("move it to Music", first)
    for _ in range(2):
        (home / "Downloads/scan.pdf").write_text("new")
        assert fired() == ["scan.pdf"]
    agent.undo()
    assert (fired(), home.files()) == ([], ["Downloads/old.txt", "Downloads/scan.pdf", "Music/scan.pdf"])


def test_a_file_that_is_put_back_by_undoing_any_run_is_not_new(watch, agent, model, home):
    fired = watch(*COPY)
    model.script = ['move(name="old.txt", to="Desktop")']
    assert agent.submit(Request("move old.txt to Desktop", home.path, yes=True)).status == "done"
    assert fired() == []
    agent.undo()
    assert (fired(), home.files()) == ([], ["Downloads/old.txt"])


def test_a_file_that_is_moved_in_over_an_old_one_is_new(watch, home):
    fired = watch(*COPY)
    home.add("Desktop/old.txt")
    os.utime(home / "Desktop/old.txt", (0, time.time() - 60))
    (home / "Desktop/old.txt").replace(home / "Downloads/old.txt")
    assert fired() == ["old.txt"]


def test_the_files_of_a_drive_that_was_unmounted_are_not_new(watch, home, monkeypatch):
    monkeypatch.setattr(
        os.path, "ismount", lambda path: path in ("/", home / "Downloads") and any(Path(path).iterdir())
    )
    fired = watch(*COPY)
    (home / "Downloads/old.txt").rename(home / "old.txt")
    with pytest.raises(Failed, match="not mounted"):
        fired()
    (home / "old.txt").rename(home / "Downloads/old.txt")
    assert fired() == []


def test_a_saved_skill_is_handed_the_file_as_text(watch, write, home):
    write('params:\n  file: {type: file}\nsteps:\n  - append: {file: log.txt, text: "got {file.name}"}')
    fired = watch(Call("chore", {"file": "{file}"}))
    home.add("Downloads/{clipboard} *.txt")
    fired()
    assert (home / "log.txt").read_text() == "got {clipboard} *.txt\n"


def test_a_folder_that_is_away_for_a_while_fires_nothing_twice(watch, home):
    fired = watch(*COPY)
    (home / "Downloads").rename(home / "away")
    with pytest.raises(Failed, match="cannot watch"):
        fired()
    (home / "Downloads").mkdir()
    assert fired() == []
    (home / "Downloads").rmdir()
    home.add("away/a.txt")
    (home / "away").rename(home / "Downloads")
    assert fired() == ["a.txt"]


def test_a_bare_undo_does_not_guess_between_a_job_that_fired_and_the_users_own_run(add, at, fire, agent, model, home):
    home.add("log.txt", "Downloads/a.txt", content=b"")
    add(*TICK)
    model.script = ['move(name="a.txt", to="Desktop")']
    own = agent.submit(Request("move a.txt to Desktop", home.path, yes=True))
    fired = at()
    with pytest.raises(BadUsage, match=f"(?s)job chore.*undo {fired.id}.*undo {own.id}"):
        agent.undo()
    assert (home.files(), ticks(home)) == (["Desktop/a.txt", "log.txt"], 1)
    by_hand = fire()
    assert agent.undo()[0].id == by_hand.id
