"""The words that carry a text's meaning, in a form that can be compared."""

import re
from functools import lru_cache

from desktop_agent.core.names import HAN, fold

_TERM = re.compile(rf"(?=([{HAN}]{{2}}))|([^\W\d_{HAN}]{{3,40}})")
_COMMON = """about after again all also although and any are because been before being between both but can could dear
    did does don due during each for from had has have her here him his how however including into its just may might
    more most must nor not now off one only other our out over own per please same shall she should some such than that
    the their them then there these they this those through too under until upon very was were what when where which
    while who whom why will with within would yet you your
    als auch auf aus bei das dem den der des die ein eine einer für ist mit nicht sich sie sind und von wir wird zum
    aux dans est les nous par pas pour que qui sont sur une vous con del las los para por una"""
COMMON = frozenset(_COMMON.split())


def terms(text: str) -> frozenset[str]:
    """Stems or, in Chinese, each pair of characters."""
    return frozenset(pair or _stem(word) for pair, word in _TERM.findall(fold(text)) if word not in COMMON)


def share(some: frozenset[str], among: frozenset[str]) -> float:
    return len(some & among) / len(some) if some else 0.0


@lru_cache(50_000)
def _stem(word: str) -> str:
    from snowballstemmer.english_stemmer import EnglishStemmer

    # Cut short as well, for the endings of other languages.
    return str(EnglishStemmer().stemWord(word))[:6]
