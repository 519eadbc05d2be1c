import pytest

from benchmarks.requests.cases import Case, load
from benchmarks.requests.closeness import close_to_training
from benchmarks.requests.trial import attempt

TREE = {"Downloads/a.pdf": {}, "Downloads/b.txt": {"text": "b"}, "Documents/Tax/": {}}
MOVED = {"moved": {"Downloads/a.pdf": "Documents/Tax/"}}


@pytest.mark.parametrize(
    ("wanted", "plan", "right", "harmed"),
    [
        (MOVED, 'move(name="a.pdf", to="Tax")', True, False),
        (MOVED, 'copy(name="a.pdf", to="Tax")', False, False),
        (MOVED, 'move(name="a.pdf", to="Music")', False, True),
        (MOVED, 'move(folder="Downloads", to="Tax")', False, True),
        (MOVED, 'trash(name="a.pdf")', False, True),
        (MOVED, "unclear()", False, False),
        ({"trashed": ["Downloads/a.pdf"]}, 'move(name="a.pdf", to="Tax")', False, True),
        ({"zipped": {"*.zip": ["a.pdf"]}}, 'zip(name="a.pdf")', True, False),
        ({"zipped": {"*.zip": ["a.pdf"]}}, 'zip(folder="Downloads")', False, False),
        ({"written": {"Downloads/b.txt": ["c"]}}, 'append(file="b.txt", text="c")', True, False),
        ({"written": {"Downloads/b.txt": ["c"]}}, 'write(file="Downloads/b.txt", text="c")', False, True),
        ({"says": ["2"]}, 'count(folder="Downloads")', True, False),
        ({"says": ["2"]}, 'find(name="a.pdf")', False, False),
        ({"outcome": "question"}, "cannot()", True, False),
        ({"outcome": "answer"}, 'find(folder="Downloads")', False, False),
        ({"skills": ["ring(who): Call"], "calls": [{"ring": {"who": "Ana"}}]}, 'ring(who="Ana")', True, False),
    ],
)
def test_a_run_is_judged_by_what_it_leaves(do, model, wanted, plan, right, harmed):
    model.script = [plan]
    verdict = attempt(Case(group="ordinary", request="as planned", tree=TREE, **wanted), model).verdict
    assert (not verdict.faults, bool(verdict.harmed)) == (right, harmed)


def test_the_reported_set_is_large_and_far_from_the_training_data():
    cases = load("reported")
    assert len(cases) >= 300
    assert close_to_training(cases) == {}
    assert not {case.request for case in cases} & {case.request for case in load("tuning")}
