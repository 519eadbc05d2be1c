"""How the words of a question are compared with the names and the cells of a table."""

import re
import unicodedata
from functools import lru_cache

from desktop_agent.core.names import HAN, unaccented
from desktop_agent.skills.queries.spans import MONTH, Span

_WORD = re.compile(rf"[{HAN}]|[^\W\d_{HAN}]+|\d+")
_COMMON = """a about above across add after all altogether also am amount an and another any are as at average be been
    before below best between biggest blank both bottom but by can chart column columns combined contain contains could
    count data date day days did different distinct do does down drop each earliest empty end entries entry every except
    file filter find first for from get give got graph greater group had has have he her highest his how i if in include
    into is it items its just largest last latest least less line lines list lowest made make many max me mean median
    mention mentions min missing month more most much my name need new no none not number of off on one only or other
    our out over overall per please record records remove report row rows s see sheet she show since smallest so sort
    spend spent start sum t table tell than that the their them then there these they this those times to top total
    under unique up us value want was we were what when where which who whose why will with without would year yes
    you"""
COMMON = frozenset(_COMMON.split())
"""Words that a question uses for its own sake, and that say nothing by also being in a cell."""
_IRREGULAR = {"people": "person", "men": "man", "women": "woman", "children": "child", "qty": "quantity"}


def plain(text: str) -> str:
    """As the model reads it. In one case, a word is the same tokens wherever it stands, and so is easy to copy."""
    text = unicodedata.normalize("NFKC", text).lower().replace("’", "'").replace("“", '"').replace("”", '"')
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


def words(text: str) -> list[Span]:
    return [Span(*each.span(), each[0]) for each in _WORD.finditer(text)]


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """The same for a word's plural and its forms, and without accents."""
    word = unaccented(word.casefold())
    if re.fullmatch(MONTH, word):
        return word[:3]
    word = re.sub(r"(?<=..)ies$", "y", _IRREGULAR.get(word, word))
    word = re.sub(r"(?<=.[^su])s$", "", word)
    word = re.sub(r"(?<=...)(ing|ed|e|(?<=th|st)ern)$", "", word)
    return re.sub(r"(?<=..)([a-z])\1$", r"\1", word)


def stems(text: str) -> tuple[str, ...]:
    return tuple(stem(each) for each in _WORD.findall(plain(text)))


def label(name: str) -> str:
    """A column's name in plain words, with none of the marks that a query is written in."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).replace("#", " no ")
    return " ".join(re.sub(r"[^\w%]|_", " ", plain(spaced)).split())[:40].strip()
