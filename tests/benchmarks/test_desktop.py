import re
from zipfile import ZipFile

import pytest

from benchmarks.desktop import apps, files, office, tasks

PREPARED = {"Documents/a.txt": "one\n", "Documents/b.ods": [["x", 1]], "Documents/c.odt": ["Hello", "there"]}
A, B, C = PREPARED


def faults(wanted, home):
    task = tasks.Task(name="t", goal="g", apps={"thunar": "Documents"}, files=PREPARED, wants={"files": wanted})
    return list(files.faults(task, home))


@pytest.mark.parametrize(("name", "count", "across"), [("reported", 40, 10), ("tuning", 42, 5)])
def test_a_set_has_its_tasks(name, count, across):
    loaded = tasks.load(name)
    assert len(loaded) == count
    assert sum(len(each.apps) == 2 for each in loaded) == across
    assert sum(each.kind != "change" for each in loaded) in (2, 3)
    assert {each.group for each in loaded} == {*apps.APPS, "two apps"}


def test_no_name_or_goal_comes_twice():
    every = [each for name in tasks.SETS for each in tasks.load(name)]
    assert len({each.name for each in every}) == len({each.goal for each in every}) == len(every)


@pytest.mark.parametrize("name", tasks.SETS)
def test_each_task_starts_on_something_that_exists_and_is_not_yet_done(name, tmp_path):
    for task in tasks.load(name):
        files.lay_out(task.files | {"Documents/": ""}, home := tmp_path / task.name)
        assert task.wants != tasks.Wants()
        assert bool(list(files.faults(task, home))) == bool(task.wants.files)
        for app, target in task.apps.items():
            assert ((tasks.folder(name) if app == "chromium" else home) / target).exists()
            assert len(task.apps) == 1 or app in task.goal.lower()


@pytest.mark.parametrize(
    ("wanted", "right", "wrong"),
    [
        ({A: {"text": "two"}}, {A: "two \n"}, {A: "one\ntwo\n"}),
        ({A: {"matches": r"one\n+two"}}, {A: "one\n\ntwo\n"}, {A: "one\ntwo\nthree"}),
        ({"Music/a.txt": {"like": A}}, {"Music/a.txt": "one\n"}, {"Music/a.txt": ""}),
        ({"Music/New/": {}}, {"Music/New/": ""}, {"Music/New": "a file"}),
        ({B: {"cells": {"B2": 2.5}}}, {B: [["x", 1], ["", 2.5]]}, {B: [["y", 1], ["", 2.5]]}),
        ({B: {"rows": [[1, "x"]]}}, {B: [[1, "x"]]}, {B: [["1", "x"]]}),
        ({C: {"paragraphs": ["Bye"]}}, {C: ["Bye", ""]}, {C: "Bye"}),
        ({}, {"Documents/.~lock.b.ods#": ""}, {"Documents/stray.txt": ""}),
        ({}, {}, {C: ["Hello"]}),
    ],
)
def test_right_files_pass_and_wrong_ones_fail(wanted, right, wrong, tmp_path):
    files.lay_out(PREPARED | right, tmp_path / "right")
    files.lay_out(PREPARED | wrong, tmp_path / "wrong")
    assert not faults(wanted, tmp_path / "right")
    assert faults(wanted, tmp_path / "wrong")


def test_a_file_that_should_be_gone_must_be(tmp_path):
    files.lay_out(PREPARED, tmp_path)
    assert faults({A: None}, tmp_path)
    (tmp_path / A).unlink()
    assert not faults({A: None}, tmp_path)
    assert faults({}, tmp_path)


def test_a_look_must_cover_just_the_wanted_text(tmp_path):
    files.lay_out(PREPARED, tmp_path)
    with ZipFile(tmp_path / C, "w") as archive:
        style = '<style name="T1"><text-properties font-weight="bold"/></style>'
        archive.writestr("content.xml", f'<x>{style}<p><span style-name="T1">Hello</span></p><p>there</p></x>')
    assert office.read(tmp_path / C).looks["bold"] == ["Hello"]
    assert not faults({C: {"looks": {"bold": ["Hello"]}}}, tmp_path)
    assert faults({C: {"looks": {"bold": ["Hello", "there"]}}}, tmp_path)
    assert faults({C: {"looks": {"bold": []}}}, tmp_path)


def test_a_missing_app_is_named_by_its_package(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert re.search(r"apt install .*featherpad libreoffice-calc", apps.lacking(["calc", "featherpad"]))
