"""The clues of a question in a language that has spaces and capitals, and which of them are names."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from rapidfuzz.distance import OSA

from desktop_agent.documents.search import terms
from desktop_agent.documents.search.clue import Clue
from desktop_agent.documents.search.scope import Scope
from desktop_agent.documents.search.vocabulary import EMPTY, TITLES

_RARE = 0.35
_FEWEST_SIBLINGS = 2
_GAP, _THING = "\0", "\n"
"""They hold the place of a name. A question has neither."""


def clues(question: str, scope: Scope, is_word: Callable[[str], bool]) -> list[Clue]:
    words = [each for each in terms.WORD.finditer(question) if not terms.has_han(each[0])]
    # Capitals tell nothing in a question that is written as a headline.
    has_case = any(each[0].islower() for each in words) or terms.has_han(question)
    capitals = [each for each in words if has_case and each[0] != "I" and not (each[0].islower() or _begins(each))]
    capitals = [each for each in capitals if not each[0][0].isdigit()]
    found: list[Clue] = []
    for match in words:
        word = match[0]
        if (is_empty := word.casefold() in EMPTY) and match not in capitals:
            continue
        clue = Clue.of(word, match.start(), terms.pieces(word) or [""], scope, terms.stem(word))
        if word.casefold() in TITLES or (is_empty and word.isupper()):
            continue
        if re.search(r"\d", word):
            is_name = _is_label(match, found)
        elif match in capitals:
            # A document may have the full words for TV or PTO, but then nothing else is named.
            is_name = not word.isupper() or len(word) > 4 or bool(clue.texts) or _stands_as_party(match)
        else:
            is_name = (not capitals or not word.islower()) and _is_written_as_name(match, clue, scope)
        found.append(replace(clue, is_name=is_name))
    if capitals:
        return found
    if not found and (noun := re.search(r"\b(?:my|our|the) ([a-z]+)$", question)):  # "My will" is no verb.
        return [Clue.of(noun[1], noun.start(1), terms.pieces(noun[1]), scope)]
    found = _with_unknown_halves(found, scope)
    # "Food" is no name, though it be written only in "Food Hygiene".
    is_lone = sum(each.is_name for each in found) == 1
    found = [
        replace(each, is_name=False)
        if is_lone
        and each.word.islower()
        and each.word.isalpha()
        and is_word(each.word)
        and not _is_subject(each, question)
        else each
        for each in found
    ]
    return _with_subject(found, scope)


def mended(question: str, scope: Scope, is_word: Callable[[str], bool]) -> str:
    """With the documents' own word for each slip. A name is never mended, since a near one is somebody else's."""

    def mend(found: re.Match[str]) -> str:
        if scope.texts(terms.stem(word := found[0])) or is_word(word):
            return word
        near = (each for each in scope.store.plain_words(word[0]) if OSA.distance(word, each, score_cutoff=1) == 1)
        return next((each for each in near if scope.passages(each, "plain")), word)

    return re.sub(r"(?<![\w-])[a-z]{5,}(?![\w'-])", mend, question)


def without(question: str, names: Sequence[Clue]) -> str:
    """What is asked, apart from whom it is asked about: the same for a document and each of its siblings."""
    for name in sorted(names, key=lambda each: -each.start):
        question = f"{question[: name.start]}{_THING if name.is_thing else _GAP}{question[name.end :]}"
    for pattern, plain in (
        (rf"{_THING}( {_THING})*", _THING),
        (rf"\b(do|does|did) ((the|a|my|our) )?{_THING}(?!'s)", r"\1 it"),
        (rf"(\b(the|a|my|our) )?{_THING}(?!'s| \w)", "it"),
        (_THING, _GAP),
        (rf"(?i)(\b(mr|mrs|ms|dr)\.? )?{_GAP}( {_GAP})*( (ltd|inc|llc|gmbh)\b\.?)?", _GAP),
        (rf"\b(the |a )?{_GAP}'s|(?<!\S){_GAP}'s", "the"),
        (rf"( (at|of|for|with|on|from|to|in|under))?( the| a)? {_GAP}\W*$", ""),
        (rf"\b(do|does|did) the {_GAP}(?= \w+$)", r"\1 it"),
        (rf"\b(the|a|my|our) {_GAP}", r"\1"),
        (_GAP, "it"),
    ):
        question = re.sub(pattern, plain, question)
    return question


def _begins(word: re.Match[str]) -> bool:
    before = word.string[: word.start()].rstrip(" \"'")
    return word[0].istitle() and (not before or before[-1] in "?!:" or bool(re.search(r"\w{5}\.$", before)))


def _is_subject(clue: Clue, question: str) -> bool:
    return (
        bool(clue.called) or question.startswith("'s", clue.end) or question.endswith(("does ", "did "), 0, clue.start)
    )


def _stands_as_party(word: re.Match[str]) -> bool:
    before, after = word.string[: word.start()], word.string[word.end() :]
    return bool(re.search(r"\b(with|from|at|by|does|did) $", before) or re.match(r"'s| [A-Z]", after))


def _is_label(number: re.Match[str], before: Sequence[Clue]) -> bool:
    """A code, a year or "flat 12" picks a document. The figure in "if I am 5 days late" need not be in it."""
    word, rest = number[0], number.string[number.end() :]
    if re.fullmatch(r"(19|20)\d\d|\d{5,}|(?![Qq]\d$)[^\W\d].*|\d+-\d+-.*", word):
        return True
    is_last = not (following := re.match(r"\s*([\w%]+)", rest)) or following[1].casefold() in EMPTY
    return word.replace(".", "").isdigit() and is_last and bool(before) and number.start() - before[-1].end <= 2


def _is_written_as_name(word: re.Match[str], clue: Clue, scope: Scope) -> bool:
    """For a word whose own spelling does not tell: the documents do, or an "'s" if none of them has it."""
    if not clue.texts:
        return word.string.startswith("'s", word.end())
    bare = terms.bare(word[0])
    return clue.weight > _RARE and bool(scope.passages(bare, "proper")) and not scope.passages(bare, "plain")


def _with_unknown_halves(found: list[Clue], scope: Scope) -> list[Clue]:
    """In "magpie cottage" and "thermix ultra", a word that no document has is a part of the name."""
    names = [each for each in found if each.is_name]

    def is_half(clue: Clue) -> bool:
        if clue.texts or len(names) != 1:
            return False
        is_first = clue.end + 1 == names[0].start and bool(scope.passages(terms.second(names[0].word), "proper"))
        return is_first or (names[0].end + 1 == clue.start and len(names[0].called) > 1)

    return [replace(each, is_name=True) if is_half(each) else each for each in found]


def _with_subject(found: list[Clue], scope: Scope) -> list[Clue]:
    """Plain words serve as a name if they are what tells a document from the others of its form.

    So does "kettle" among receipts, but not "delivery" among invoices that differ in much else.
    """
    names = [each for each in found if each.is_name]
    subjects: dict[int, list[Clue]] = {}
    for text in {text for each in found if len(each.texts) == 1 for text in each.texts}:
        if len(siblings := scope.siblings(text)) < _FEWEST_SIBLINGS or any(text not in each.texts for each in names):
            continue
        own = {term for term in scope.sources[text].text.opening.split() if term.isalpha() and len(term) > 2}
        own = own.difference(*(scope.sources[each].text.opening.split() for each in siblings))
        telling = [each for each in found if each.terms <= own]
        if 2 * len(telling) > len(own) and not all(each.is_name for each in telling):
            subjects[text] = telling
    subject = subjects.popitem()[1] if len(subjects) == 1 else []
    return [replace(each, is_name=True, is_thing=True) if each in subject else each for each in found]
