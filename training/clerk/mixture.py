"""One adapter learns both of the clerk's tasks."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from training.checking import Checker
from training.clerk import fields, queries

_FIELDS_SHARE = 0.4
"""Of the tokens, which are what a run's time goes on."""


def examples(checker: Checker, random: Random, tally: Counter[str]) -> Iterator[tuple[str, str]]:
    streams = [queries.examples(checker.accepts, random, tally), fields.examples(random)]
    tokens = [0, 0]
    while True:
        turn = int(tokens[1] < _FIELDS_SHARE * sum(tokens))
        example = next(streams[turn])
        tokens[turn] += sum(map(len, checker.encoded(*example)))
        yield example
