import pytest

from benchmarks.plans.scoring import is_same, load
from benchmarks.requests.closeness import close_to_training
from desktop_agent.agent.syntax import parse


@pytest.mark.parametrize(
    ("plan", "right"),
    [
        ('query(name="Work/pay.csv", ask="sum of wages", ask="in May")', True),
        ('query(folder="Work", name="pay.csv", ask="the sum of wages")', False),
        ('query(folder="Work", name="pay.csv", ask="sum of wages in May", chart=true)', False),
        ('ask(folder="Work", name="pay.csv", question="sum of wages in May")', False),
    ],
)
def test_only_small_words_may_differ(plan, right):
    assert is_same(parse(plan), parse('query(folder="Work", name="pay.csv", ask="the sum of wages in May")')) == right


def test_the_reported_set_is_far_from_the_training_data():
    cases = load("reported")
    assert (len(cases) > 100, len(close_to_training(cases))) == (True, 0)
