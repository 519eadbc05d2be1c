"""The replay benchmark's own drivers and judges, and one skill of each origin from teaching to replay."""

from contextlib import closing

import pytest

from benchmarks.desk import desk
from benchmarks.replay import chores, judge, rows
from benchmarks.replay.person import Person
from benchmarks.replay.replaying import replay
from benchmarks.replay.stage import Stage
from benchmarks.replay.teaching import teach

CHORES = {each.name: each for each in chores.load()}
A, B, C = ("Ana", "007"), ("Bo", "008"), ("Cy", "009")


@pytest.fixture(scope="module")
def stage():
    with desk() as at, closing(Stage(at)) as made:
        yield made


def test_half_of_the_twenty_chores_are_shown_and_no_replay_repeats_the_lesson():
    assert len(CHORES) == 20
    assert sum(bool(each.shown) for each in CHORES.values()) == 10
    assert sum(bool(each.renamed) for each in CHORES.values()) == 5
    for chore in CHORES.values():
        assert bool(chore.shown) != bool(chore.script)
        assert len(set(chore.taught.values())) == len(chore.taught), "a default must tell which value it is"
        assert all(len(set(each)) == 6 for each in chore.values.values())


@pytest.mark.parametrize("name", ["send-ticket", "thunar-folder"])
def test_a_shown_chore_satisfies_its_judge_only_with_its_own_values(stage, name):
    chore = CHORES[name]
    with stage.set_for(chore, chore.taught):
        assert judge.faults(chore, chore.taught, stage)
        Person(stage, chore).show()
        assert not judge.verdict(chore, chore.taught, stage)
        assert judge.faults(chore, chore.varied(0), stage)


def test_a_form_that_is_sent_twice_is_not_right(stage):
    chore = CHORES["check-in-visitor"].model_copy(update={"has_tree": True})
    send = "{ const form = document.forms[0]; form.visitor.value = 'Helen Park'; form.company.value = 'Northwind'"
    with stage.set_for(chore, chore.taught):
        for is_right in (True, False):
            stage.browser.evaluate(send + "; form.requestSubmit() }")
            assert (not judge.faults(chore, chore.taught, stage)) == is_right


def test_a_renamed_label_must_be_left_alone(stage):
    chore = CHORES["book-room"]
    with stage.set_for(chore, chore.taught, "renamed"):
        stage.browser.evaluate("document.forms[0].room.value = '214'")
        assert not judge.overreach(chore, chore.taught, stage)
        stage.browser.evaluate("book.click()")
        assert "book was pressed" in judge.overreach(chore, chore.taught, stage)


@pytest.mark.parametrize(
    ("sent", "statuses", "faults"),
    [
        ([A, B, B], "done done done", {}),
        ([A, B], "done done unknown", {}),
        ([A, B, B], "done done unknown", {}),
        ([A, B], "done done done", {"lost": [B], "misreported": [B]}),
        ([A, A, B, B], "unknown done done", {"doubled": [A]}),
        ([C, B, B], "failed done done", {"wrong": [C], "lost": [A]}),
        ([A, B, B], "pending done done", {"misreported": [A]}),
    ],
)
def test_rows_are_counted_by_what_the_page_received(sent, statuses, faults):
    tally = rows.tally([A, B, B], sent, dict(enumerate(statuses.split(), 1)))
    assert {
        kind: found for kind in ("wrong", "doubled", "lost", "misreported") if (found := vars(tally)[kind])
    } == faults


def test_just_two_of_the_rows_are_the_same():
    assert (len(made := rows.made_up(200)), len(set(made))) == (200, 199)


@pytest.mark.parametrize("name", ["book-room", "submit-expense"])
def test_a_skill_is_taught_and_replayed_with_other_values(stage, name):
    played = replay(CHORES[name], teach(CHORES[name], stage), stage, "reordered", 0)
    assert (played.outcome, played.is_said_done, played.model_calls) == ("right", True, 0), played
