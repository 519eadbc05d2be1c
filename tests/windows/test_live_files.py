"""On Windows alone, with its real Recycle Bin, registry and file system."""

import subprocess
from _winapi import CreateJunction

import pytest
from win32com.client import Dispatch

from desktop_agent.app import checkup
from desktop_agent.core import win32
from desktop_agent.core.errors import Failed
from desktop_agent.core.homes import make_private
from desktop_agent.safety.disk import RealDisk

RECYCLE_BIN = 10


def test_doctor_finds_that_the_system_works(home):
    assert [each for each in checkup._system() if not each.works] == []


def test_explorer_lists_what_was_recycled_and_undo_brings_it_back(home, do, agent):
    home.add("Downloads/报告.txt")
    run = do(r'trash(name="Downloads\\报告.txt")')
    assert any(each.Name.startswith("报告") for each in Dispatch("Shell.Application").NameSpace(RECYCLE_BIN).Items())
    agent.undo(run.id)
    assert (home / "Downloads/报告.txt").exists()


def test_a_junction_does_not_open_a_protected_place(home, do):
    home.add(".ssh/id.txt")
    CreateJunction(str(home / ".ssh"), str(home / "Desktop/keys"))
    assert do('copy(name="Desktop/keys/id.txt", to="Music")').status != "done"
    assert [*(home / "Music").iterdir()] == []


def test_a_file_is_replaced_only_once_it_is_closed(home):
    home.add("a.csv", content=b"old")
    with (home / "a.csv").open("rb"), pytest.raises(Failed, match="open elsewhere"):
        assert not win32.is_open(home / "a.csv", for_writing=True)
        RealDisk().replace(home / "a.csv", b"old", b"new")
    RealDisk().replace(home / "a.csv", b"old", b"new")
    assert (home / "a.csv").read_bytes() == b"new"


def test_a_private_folder_names_only_the_user_and_the_system(tmp_path):
    make_private(tmp_path)
    assert subprocess.run(["icacls", tmp_path], capture_output=True, check=True).stdout.count(b":(") == 2
