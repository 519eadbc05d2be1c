"""Packs examples into rows of one length, since a compiled layer is fast only for a fixed shape."""

from collections.abc import Iterator

Encoded = tuple[list[int], list[int]]
"""The tokens that the model reads, and those that it should write."""

ROW = 256
_WAITING = 24


def rows(examples: Iterator[Encoded]) -> Iterator[list[Encoded]]:
    """Examples longer than a row are left out."""
    waiting: list[Encoded] = []
    for example in examples:
        if length(example) <= ROW:
            waiting.append(example)
        if len(waiting) < _WAITING:
            continue
        row = [waiting.pop(0)]
        while fitting := [each for each in waiting if length(each) <= ROW - sum(map(length, row))]:
            # In order of arrival while there is room, so that no length is favoured; then the tightest fit.
            row.append(fitting[0] if sum(map(length, row)) < ROW * 0.6 else max(fitting, key=length))
            waiting.remove(row[-1])
        yield row


def length(example: Encoded) -> int:
    """The last token is only ever predicted."""
    return len(example[0]) + len(example[1]) - 1
