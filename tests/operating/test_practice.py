"""Seeing and acting, tried on the practice pages: each family's known solution must really work."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from desktop_agent.agent.moves import aim_of
from training.operating import lessons
from training.operating.__main__ import FAMILIES, exercise, solve


@pytest.mark.parametrize("family", [each.__name__ for each in FAMILIES])
def test_a_known_solution_works_through_the_tree(at, browser, family):
    assert solve(*exercise(1, [family]), at, browser)


def test_the_same_seed_gives_the_same_examples_and_names_are_swapped_throughout():
    def drawn(seed):
        return list(islice(lessons.examples(lessons.load(), lambda *_: True, Random(seed), Counter()), 60))

    assert drawn(1) == drawn(1) != drawn(2)
    aims = [
        (prompt.casefold(), aim_of(line.removeprefix("check ")))
        for prompt, moves in drawn(1)
        for line in moves.splitlines()
        if line.startswith("check ")
    ]
    assert aims
    assert all(aim.name.casefold() in prompt and aim.near.casefold() in prompt for prompt, aim in aims)
