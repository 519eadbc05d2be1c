"""Guesses what a model will write next from what it has been seen to copy.

On a CPU a pass over eight tokens costs about four single ones, so only a long run that is likely to come true pays.
"""

from collections import defaultdict
from collections.abc import Sequence

_SHORTEST, _LONGEST = 5, 23


class Guesser:
    def __init__(self, source: Sequence[int], sure_after: int) -> None:
        """The output is taken to follow `source` once it has for `sure_after` tokens."""
        self._source, self._sure_after = source, sure_after
        self._ends = defaultdict(list)
        for end, token in enumerate(source, 1):
            self._ends[token].append(end)

    def guess(self, written: Sequence[int]) -> Sequence[int]:
        ends = self._ends.get(written[-1], ()) if written else ()
        length, end = max(((self._matched(written, end), end) for end in ends), default=(0, 0))
        # The longer it has been copying, the longer it is likely to go on.
        ahead = self._source[end : end + (7 if length < 12 else _LONGEST)]
        return ahead if length >= self._sure_after and len(ahead) >= _SHORTEST else ()

    def _matched(self, written: Sequence[int], end: int) -> int:
        most = min(len(written), end, _LONGEST)
        return next((count for count in range(most) if written[-1 - count] != self._source[end - 1 - count]), most)
