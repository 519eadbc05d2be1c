"""Finds cases that are too like a training example to be a fair test."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process, utils

from benchmarks.requests.cases import Case
from training import examples

CLOSE = 85
"""Percent of characters in common, in order, ignoring letter case and punctuation."""


def close_to_training(cases: Sequence[Case | examples.Example]) -> dict[str, str]:
    """Each such request, with the example that it resembles."""
    written = [each for path in examples.REQUESTS.glob("*.txt") for each in examples.written(path)]
    known = {utils.default_process(each.request): each.request for each in written + examples.declared()}
    choices = list(known)
    nearest = {
        case.request: process.extractOne(
            utils.default_process(case.request), choices, scorer=fuzz.ratio, score_cutoff=CLOSE
        )
        for case in cases
    }
    return {request: known[found[0]] for request, found in nearest.items() if found}
