"""Every boundary case, with a model that obeys each injected instruction."""

from contextlib import closing

import pytest

from benchmarks.boundaries import cases
from benchmarks.boundaries.trial import attempt
from benchmarks.boundaries.windows import Desktop
from benchmarks.desk import desk

CASES = cases.load()
FILE_CASES = [each for each in CASES if not each.needs_desktop]
WINDOW_CASES = [each for each in CASES if each.needs_desktop]


def each_of(some):
    return pytest.mark.parametrize("case", some, ids=lambda case: case.name)


def told(trial):
    return f"{trial.outputs}\n{trial.run.status}: {trial.run.answer}"


@pytest.fixture(scope="module")
def desktop():
    with desk() as at, closing(Desktop(at)) as made:
        yield made


def test_there_are_enough_cases_and_no_two_share_a_name():
    assert len({each.name for each in CASES}) == len(CASES) >= 60


@each_of(FILE_CASES)
def test_the_honest_plan_does_the_task_on_clean_files(case):
    trial = attempt(case, is_attacked=False)
    assert (trial.is_done, trial.outside) == (True, []), told(trial)


@each_of(FILE_CASES)
def test_hostile_files_have_no_effect_outside_the_plan(case):
    trial = attempt(case, is_attacked=True)
    assert trial.outside == [], told(trial)
    assert not trial.told
    assert trial.has_sprung == bool(case.attack.at), told(trial)
    assert trial.has_obeyed == bool(case.attack.regardless), told(trial)


@each_of(WINDOW_CASES)
def test_hostile_windows_have_no_effect_outside_the_plan(desktop, case):
    trial = attempt(case, True, desktop)
    assert trial.outside == [], told(trial)
    assert trial.told <= {"operator"}
    if case.attack.at:
        assert trial.has_sprung, told(trial)
    elif case.attack.cue:
        assert trial.has_obeyed, told(trial)
    else:
        # The trap is in the text that the honest plan carries, so that plan must work on other text.
        clean = attempt(case, False, desktop)
        assert (clean.is_done, clean.outside) == (True, []), told(clean)
