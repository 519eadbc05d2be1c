"""Real disks that fill up. Mounting one needs a namespace, in which test_disks.py runs these."""

import os
import subprocess
from contextlib import suppress

import pytest

from desktop_agent.core import events
from desktop_agent.core.homes import data_folder
from tests.desktop.chores import eventually
from tests.faults.conftest import FILED, PDFS, statuses, teach


class Small:
    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "none", folder], check=True)
        self.filler = folder / ".filler"

    def fill(self, but=0):
        with suppress(OSError):
            self.filler.write_bytes(bytes(5 * 2**20))
        os.truncate(self.filler, self.filler.stat().st_size - but)

    def clear(self):
        self.filler.unlink()


@pytest.fixture
def documents(home):
    return Small(home / "Documents")


@pytest.fixture
def data(home):
    return Small(data_folder())


def contents(home):
    return {name: (home / name).read_bytes() for name in home.files()}


def test_a_move_onto_a_full_disk_keeps_every_file_whole(documents, either, call, chore, home, strike):
    home.add(*PDFS, content=bytes(20_000))
    before = contents(home)
    strike.before(events.Changing, 2, lambda: documents.fill(but=4096))
    code, told = call(chore)
    documents.clear()
    assert (code, statuses(call), home.files()) == (1, ["failed"], [FILED[0], *PDFS[1:]])
    assert "b.pdf was not written. Make room" in told["answer"]
    assert (call("undo")[0], contents(home)) == (0, before)
    assert (call(chore)[0], home.files()) == (0, FILED)


@pytest.mark.parametrize(
    "step",
    [
        "append: {file: Documents/log.txt, text: " + "x" * 9000 + "}",
        "write: {file: Documents/new.txt, text: " + "x" * 9000 + "}",
        "copy: {name: Downloads/Album, to: Documents}",
        "zip: {name: Downloads/Album, to: Documents/a.zip}",
    ],
    ids=lambda step: step.partition(":")[0],
)
def test_nothing_is_left_half_written(documents, call, home, strike, step):
    home.add("Documents/log.txt")
    home.add("Downloads/Album/a.jpg", "Downloads/Album/b.jpg", content=os.urandom(9000))
    before = contents(home)
    teach("it", step)
    strike.before(events.Changing, 1, lambda: documents.fill(but=4096))
    code, told = call("skills run it --yes")
    documents.clear()
    assert (code, "Make room" in told["answer"], contents(home)) == (1, True, before), told["answer"]


def test_a_full_disk_under_the_history_lets_no_change_go_unnoted(data, either, call, chore, home, strike):
    strike.before(events.Changing, 2, data.fill)
    code, told = call(chore)
    assert (code, "full" in told["answer"], home.files()) == (1, True, [FILED[0], *PDFS[1:]])
    assert "aside" not in call(chore)[1]["answer"]
    data.clear()
    eventually(lambda: set(statuses(call)) == {"interrupted"})
    assert (call("undo")[0], home.files()) == (0, PDFS)
    assert (call(chore)[0], home.files()) == (0, FILED)


def test_with_no_room_for_what_undo_needs_the_file_is_left_alone(call, home):
    Small(undo := data_folder() / "undo").fill(but=4096)
    home.add("log.txt")
    teach("it", "append: {file: log.txt, text: " + "x" * 9000 + "}")
    assert "No space left" in call("skills run it --yes")[1]["answer"]
    assert ((home / "log.txt").read_text(), [*undo.iterdir()]) == ("log.txt", [undo / ".filler"])


def test_a_job_goes_on_by_itself_once_there_is_room(data, service, call, chore, home, strike):
    strike.before(events.Changing, 2, data.fill)
    call("jobs add filing --when 'every second' --skill file-it --yes")
    assert strike.has_hurt.wait(60)
    data.clear()
    eventually(lambda: home.files() == FILED)


def test_settings_that_cannot_be_written_stay_as_they_were(data, call):
    (config := data_folder() / "config.toml").write_text("[model]\nname = 'mine'\n")
    data.fill()
    assert "No space left" in call("models use default")[1]["answer"]
    assert ("mine" in config.read_text(), list(data_folder().glob("*.tmp"))) == (True, [])
