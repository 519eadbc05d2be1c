"""Opening, saving and closing documents in a real editor."""

import pytest

from desktop_agent.core.errors import Denied, Failed, Question
from tests.desktop.chores import Desk, eventually, step

MOUSEPAD = step("open", target="mousepad")


def test_a_note_is_typed_and_saved_in_a_new_folder(desk: Desk) -> None:
    save = step("save", file="Documents/Notes/Grüße 笔记.txt")
    *_, saved, _ = desk.run(MOUSEPAD, step("type", text="Buy milk\n\tand tea"), save, step("close"))
    assert saved.files == (desk.home / "Documents/Notes/Grüße 笔记.txt",)
    assert saved.files[0].read_text() == "Buy milk\n\tand tea"
    assert desk.windows() == []


def test_a_rehearsal_does_nothing_but_later_steps_find_the_saved_file(desk: Desk) -> None:
    name = "Documents/n.txt"
    actions = desk.rehearse(MOUSEPAD, step("type", text="hi"), step("save", file=name), step("open", target=name))
    effects = [[each.effect for each in taken] for taken in actions]
    assert effects == [["launch"], ["control"], ["control", "write"], ["launch"]]
    assert desk.windows() == []
    assert not (desk.home / name).exists()


def test_a_file_is_edited_in_its_default_app(desk: Desk) -> None:
    (file := desk.home / "Documents/list.txt").write_text("one\n")
    edit = step("press", keys="ctrl+end"), step("type", text="two")
    *_, saved, read = desk.run(step("open", target="list.txt"), *edit, step("save"), step("read_screen"))
    assert file.read_text() == "one\ntwo"
    assert saved.files == (file,)
    assert "one\ntwo" in read.text


def test_a_file_is_loaded_through_the_dialog_and_saved_under_another_name(desk: Desk) -> None:
    (file := desk.home / "Documents/a.txt").write_text("alpha")
    shout = step("menu", item=("Select All",)), step("menu", item=("Edit > Convert", "to uppercase"))
    desk.run(MOUSEPAD, step("open_in", file="a.txt"), *shout, step("save", file="Documents/b.txt"))
    assert file.read_text() == "alpha"
    assert file.with_name("b.txt").read_text() == "ALPHA"


def test_an_app_is_closed_and_opened_again(desk: Desk) -> None:
    desk.run(MOUSEPAD, step("close"), MOUSEPAD, step("type", text="again"), step("save", file="Documents/n.txt"))
    assert (desk.home / "Documents/n.txt").read_text() == "again"


def test_a_document_that_the_user_has_open_is_left_alone(desk: Desk) -> None:
    (file := desk.home / "Documents/mine.txt").write_text("mine")
    desk.start("mousepad", str(file))
    desk.run(MOUSEPAD, step("type", text="new"), step("save", file="Documents/n.txt"))
    assert (file.read_text(), file.with_name("n.txt").read_text()) == ("mine", "new")


def test_save_never_overwrites(desk: Desk) -> None:
    (file := desk.home / "Documents/n.txt").write_text("precious")
    with pytest.raises(Question, match=r"never overwrite.*n \(2\)\.txt"):
        desk.run(MOUSEPAD, step("save", file="Documents/n.txt"))
    assert file.read_text() == "precious"


def test_save_does_not_claim_the_file_of_another_tab(desk: Desk) -> None:
    (file := desk.home / "Documents/n.txt").write_text("precious")
    plan = step("open", target="n.txt"), step("press", keys="ctrl+n"), step("type", text="x")
    with pytest.raises(Question, match="never overwrite"):
        desk.run(*plan, step("save", file="Documents/n.txt"))
    assert file.read_text() == "precious"


def test_save_leaves_a_protected_file_that_the_user_opened(desk: Desk) -> None:
    (file := desk.home / ".bashrc").write_text("")
    desk.start("mousepad", str(file))
    eventually(lambda: ".bashrc" in desk.windows()[0].title)
    with pytest.raises(Denied, match="what runs on this computer"):
        desk.run(step("type", text="x"), step("save"))


def test_an_unnamed_document_needs_a_name_and_no_dialog_is_left_open(desk: Desk) -> None:
    with pytest.raises(Failed, match="no name yet"):
        desk.run(MOUSEPAD, step("type", text="x"), step("save"))
    assert [each.kind for each in desk.windows()] == ["window"]


def test_a_question_about_unsaved_work_is_left_to_the_user(desk: Desk) -> None:
    with pytest.raises(Failed, match="save the changes"):
        desk.run(MOUSEPAD, step("type", text="x"), step("close"))
    with pytest.raises(Failed, match="typed nothing"):
        desk.run(step("type", text="a space would answer it"))
    desk.run(step("click", control="Don't Save"))
    eventually(lambda: not desk.windows())


def test_a_path_cannot_be_typed_into_a_file_dialog(desk: Desk) -> None:
    with pytest.raises(Denied, match="unchecked"):
        desk.run(MOUSEPAD, step("press", keys="ctrl+s"), step("type", text="unseen.txt\n"))
    desk.run(step("save", file="Documents/seen.txt"))
    assert (desk.home / "Documents/seen.txt").exists()
