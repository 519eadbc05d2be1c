"""The clues of a question in Chinese. It has no spaces, so the documents' own pairs of characters tell its words."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from desktop_agent.core.names import HAN
from desktop_agent.documents.search.clue import Clue
from desktop_agent.documents.search.scope import Scope
from desktop_agent.documents.search.store import text_of
from desktop_agent.documents.search.vocabulary import ALIKE, CHINESE

_LISTED = re.compile("|".join(sorted((word for word in ALIKE if len(word) > 1), key=len, reverse=True)))
_PERSON = re.compile(f"(?:{CHINESE['surnames']})[{HAN}]{{1,2}}(?=[的和与跟在是])")
_TITLED = re.compile(f"((?:{CHINESE['surnames']})[{HAN}]{{0,2}}?|[{HAN}]{{2,6}}?)(?:{CHINESE['titles']})")
_RARE = 0.5
_LONGEST_NAME = 12


def clues(question: str, scope: Scope) -> list[Clue]:
    found: list[Clue] = []
    # Names first, since one may hold a character that is otherwise an empty word.
    for name in list(_known_names(question, scope)):
        found.append(name)
        question = _blanked(question, name)
    question = re.sub(f"(?<= )(?:{CHINESE['titles']})", lambda each: " " * len(each[0]), question)
    rest = re.sub(CHINESE["empty"], lambda each: " " * len(each[0]), question)
    for piece in list(re.finditer(f"[{HAN}]+", rest)):
        if word := _unknown_name(piece, question, found, scope):
            found.append(name := replace(_clue(word, piece.start(), scope), is_name=True))
            rest = _blanked(rest, name)
    rest = re.sub(f"(?<= )(?:{CHINESE['titles']})", lambda each: " " * len(each[0]), rest)
    return found + [_with_alike(each, scope) for each in _words(rest, scope)]


def share(clue: Clue, text: str) -> float:
    """How much of a word a text holds: all, another word for it, or some of its characters."""
    if any(word in text for word in ALIKE.get(clue.word, [clue.word]) if len(word) > 1 or word == clue.word):
        return 1.0
    held = sum(any(each in text for each in ALIKE.get(char, char)) for char in clue.word) / len(clue.word)
    return held * (0.4 if len(clue.word) > 1 and clue.word in ALIKE else 0.6)


def _clue(word: str, start: int, scope: Scope) -> Clue:
    return Clue.of(word, start, list(map("".join, pairwise(word))) or [word], scope)


def _blanked(text: str, clue: Clue) -> str:
    return text[: clue.start] + " " * len(clue.word) + text[clue.end :]


def _known_names(question: str, scope: Scope) -> Iterator[Clue]:
    """The longest pieces that few documents have, and those in their titles or first lines."""
    for run in re.finditer(f"[{HAN}]+", question):
        start = run.start()
        while start < run.end() - 1:
            name = None
            for end in range(start + 2, min(run.end(), start + _LONGEST_NAME) + 1):
                clue = _clue(question[start:end], start, scope)
                about = frozenset(text for text in clue.texts if clue.identifies(text, scope))
                if not about or clue.word[-1] == "的" or clue.word[0] in "的和与在":
                    break
                name = clue
            person = _PERSON.match(question, start)
            if name and person and person.end() > name.end and not re.match(CHINESE["empty"], question[name.end]):
                name = _clue(person[0], start, scope)  # 王建军 is not 王建国.
            # A short word at the top of a short document is as likely its matter.
            is_name = name and name.weight > _RARE and not _is_ordinary(name, question)
            if name and is_name:
                yield replace(name, is_name=True)
            start = name.end if name and is_name else start + 1


def _is_ordinary(clue: Clue, question: str) -> bool:
    left = re.sub(f"{_LISTED.pattern}|{CHINESE['empty']}|{CHINESE['titles']}", "", clue.word)
    if len(left) < 2:
        return True
    return not (clue.called or question.startswith("的", clue.end) or (clue.start <= 1 and len(clue.texts) < 4))


def _unknown_name(piece: re.Match[str], question: str, known: list[Clue], scope: Scope) -> str:
    """A person, a firm, or the first half of a name whose second half is another's."""
    if any(each.start == piece.end() for each in known) and not _LISTED.search(piece[0]) and len(piece[0]) > 1:
        return piece[0]
    if titled := _TITLED.match(piece[0]):
        return "" if _LISTED.search(titled[1]) else titled[1]
    person = _PERSON.match(question, piece.start())
    if person and person.end() == piece.end() and not _LISTED.search(person[0]):
        return person[0]
    return ""


def _words(text: str, scope: Scope) -> Iterator[Clue]:
    """Those that are listed, then the pairs that the documents have, then what is left over, in twos."""
    for found in list(_LISTED.finditer(text)):
        yield (clue := _clue(found[0], found.start(), scope))
        text = _blanked(text, clue)
    for start in range(len(text) - 1):
        if re.fullmatch(f"[{HAN}]{{2}}", pair := text[start : start + 2]) and scope.texts(pair):
            yield (clue := _clue(pair, start, scope))
            text = _blanked(text, clue)
    single = "".join(word for word in ALIKE if len(word) == 1)
    text = re.sub(CHINESE["weak"], " ", text)
    for found in re.finditer(f"[{single}](?![{HAN}])|(?<![{HAN}])[{single}]|[{HAN}]{{1,2}}", text):
        yield _clue(found[0], found.start(), scope)


def _with_alike(clue: Clue, scope: Scope) -> Clue:
    others = (_clue(word, 0, scope).passages for word in ALIKE.get(clue.word, ()) if len(word) > 1)
    passages = clue.passages.union(*others)
    texts = clue.texts | frozenset(map(text_of, passages))
    weight = scope.rarity(len(texts)) * (1 if len(clue.word) > 1 or clue.word in ALIKE else 0.4)
    near = frozenset[int]().union(*map(scope.passages, clue.word))
    return replace(clue, passages=passages, texts=texts, weight=weight, near=near)
