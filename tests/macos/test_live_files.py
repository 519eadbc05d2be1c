"""On a Mac alone, with its real Trash and file system."""

from desktop_agent.app import checkup


def test_doctor_finds_that_the_trash_and_the_socket_work(home):
    assert {"trash", "service socket"} <= {each.name for each in checkup._system() if each.works}


def test_what_was_trashed_comes_back(home, do, agent):
    home.add("Downloads/报告.txt")
    run = do('trash(name="Downloads/报告.txt")')
    assert home.files() == []
    agent.undo(run.id)
    assert home.files() == ["Downloads/报告.txt"]


def test_letter_case_alone_can_be_changed(home, do):
    home.add("Downloads/REPORT.txt")
    do('rename(folder="Downloads", case="lower")')
    assert home.files() == ["Downloads/report.txt"]
