"""The jobs benchmark, at its smallest."""

from benchmarks.jobs import kills, year


def test_every_slot_around_a_change_of_the_clocks_is_accounted_for_once():
    outcome = year.simulate("Europe/Berlin", days=6, seed=0)
    assert outcome.violations == []
    assert outcome.figures["on time"]
    assert outcome.figures["missed"]


def test_three_kills_lose_and_double_nothing():
    assert kills.measure(3, seed=0) == []
