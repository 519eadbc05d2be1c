"""Counts the reported questions that are too like the clerk's training data to be a fair test. It shows none."""

import re
from collections.abc import Iterable
from pathlib import Path

from rapidfuzz import fuzz, process, utils

from benchmarks.documents import asking
from benchmarks.documents.sets import HERE
from benchmarks.documents.tables import Tables
from benchmarks.requests.closeness import CLOSE

TRAINING = HERE.parents[1] / "training" / "clerk"
_BETWEEN_FIELDS = re.compile(r'["|\t]|=>|->|: ')
_FEWEST_CHARACTERS = 10
"""A bare verb, such as "merge", is everybody's."""


def questions(name: str) -> list[str]:
    asks = [ask for case in Tables(name).cases for ask in case.asks or [case.request]]
    return [*asks, *(case.question for case in asking.load(name))]


def phrases(folder: Path) -> set[str]:
    """Each line, and each field of a line, so that it matters little how the data is laid out."""
    files = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    lines = [line for file in files for line in file.read_text("utf-8", "ignore").splitlines()]
    return {*lines, *(field for line in lines for field in _BETWEEN_FIELDS.split(line))}


def count_close(wanted: Iterable[str], known: Iterable[str]) -> int:
    choices = list(set(map(utils.default_process, known)))
    plain = (each for each in map(utils.default_process, wanted) if len(each) >= _FEWEST_CHARACTERS)
    return sum(bool(process.extractOne(each, choices, scorer=fuzz.ratio, score_cutoff=CLOSE)) for each in plain)


if __name__ == "__main__":
    reported, trained = questions("reported"), phrases(TRAINING)
    print(f"{count_close(reported, trained)} of {len(reported)} questions are close to one of {len(trained)} phrases")
