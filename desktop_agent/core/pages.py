"""Turns the user's words for pages into pages, counted from 0."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.numerals import with_digits
from desktop_agent.core.phrases import counted, visible

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_UNITS = "one|two|three|four|five|six|seven|eight|nine|ten"
_RESPELT = (
    (r"(?<=\d)(?:st|nd|rd|th)\b|[ -]numbered", ""),
    (r"倒数第(\d+)", r" back\1 "),
    (r"\b(?:second[ -](?:to[ -])?last|next[ -]to[ -]last|penultimate|last but 1)\b", "back2"),
    (r"^除了?(.+?)(?:以?外.*)?$", r"except \1"),
    (r"^在?第?(.+?)页?[之以]?后面?(?:[拆分切]开?)?$(?<!最后)", r"after \1"),
    (r"^在?第?(.+?)页?[之以]前$", r"before \1"),
    (r"最后|末尾|结尾|[末尾]页|后(?=\d)|\b(?:final|end|back)\b", " last "),
    (r"前面?(?=\d)|开?头(?=\d)|首页|封面|\b(?:front cover|cover|front|start|beginning)\b", " first "),
    (r"奇数|单数", " odd "),
    (r"偶数|双数|\bevery second\b", " even "),
    (r"每(.*?)(?:1[个份]\w*)?$", r"every \1"),
    (r"全部|所有|\b(?:everything|whole)\b", " all "),
    (r"对半|2半|\b(?:in half|halves|in 2)\b", "halve"),
    (r"开始|起|往后|\b(?:onwards?|on)\b", " - last"),
    (r"\bbetween\D*(\d+) and", r"\1 -"),
    (r"[到至~–—]|\.\.+|\b(?:up to|to|through|thru|till|until)\b", "-"),
    (r"以及|[和与及、;&+]|\b(?:and|plus)\b", ","),
    (r"(?<![a-z])(?:pages?|pgs?|pp?|sheets?|the|from|only|just|numbers?)(?![a-z])\.?|[第页张从的#]", " "),
    (r"\beach\b", "every"),
)


@dataclass(frozen=True)
class Piece:
    label: str
    """For the new file's name. It does not depend on the count of pages, which a rehearsal may not know."""
    pages: tuple[int, ...]


def pieces(words: str, count: int, name: str) -> list[Piece]:
    """One for each file of a split. Raises Question for words that it cannot read, and Failed for a missing page."""
    text = _plain(words)
    if found := re.fullmatch(r"|all|every(?: (\d+))?", text):
        step = _at_least_one(int((found.lastindex and found[1]) or 1), words)
        runs = [tuple(range(start, min(start + step, count))) for start in range(0, count, step)]
        return [Piece(_span(run[0] + 1, run[-1] + 1, len(str(count))), run) for run in runs]
    if text == "halve":
        return _cut([(count + 1) // 2], count, name)
    if found := re.fullmatch("(after|before|at) (.+)", text):
        return _cut([page + (found[1] == "after") for page in _listed(found[2], words, count, name).pages], count, name)
    return [_chosen(text, words, count, name)]


def selected(words: str, count: int, name: str) -> tuple[int, ...]:
    """The pages that are meant where nothing is cut."""
    text = _plain(words)
    if text in ("", "all", "every"):
        return tuple(range(count))
    if text.startswith(("after ", "before ")) and len(halves := pieces(words, count, name)) == 2:
        return halves[text.startswith("after ")].pages
    return _chosen(text, words, count, name).pages


def _plain(words: str) -> str:
    # Or "1,100" and "two-four" would each be read as one number.
    text = re.sub(rf"\b({_UNITS})-(?={_UNITS})", r"\1 to ", words.lower().replace("，", ",").replace(",", ", "))
    text = with_digits(text).strip(" .")
    for pattern, meaning in _RESPELT:
        text = re.sub(pattern, meaning, text)
    for number, word in enumerate(_ORDINALS.split()[1:], 2):
        text = re.sub(rf"\b{word}\b", str(number), text)
    return " ".join(text.split())


def _chosen(text: str, words: str, count: int, name: str) -> Piece:
    found = re.fullmatch(r"(.*?)\b(?:except(?: for)?|but(?: not)?|without|minus)\b(.+)", text)
    if not found:
        piece = _listed(text, words, count, name)
    else:
        kept = _listed("all" if found[1].strip() in ("", "every") else found[1], words, count, name)
        left = _listed(found[2], words, count, name)
        piece = Piece(f"without {left.label}", tuple(page for page in kept.pages if page not in left.pages))
    if not piece.pages:
        raise Failed(f'{name} has {counted(count, "page")}, so "{visible(words)}" leaves none.', "no such page")
    return piece


def _listed(text: str, words: str, count: int, name: str) -> Piece:
    terms = [re.sub(" ?- ?", "-", each.strip()) for each in re.split(r",|(?<=\d) (?=\d)", text) if each.strip()]
    pages = [page for term in terms for page in _term(term, words, count, name)]
    label = ", ".join(terms).replace("back", "last-")[:60]
    if label.startswith(("first", "last", "odd", "even")) and "-" not in label:
        label += " page" if label in ("first", "last", "last 1") else " pages"
    else:
        label = f"page {label}" if label.isdigit() else f"pages {label}"
    return Piece(label.replace("last 1 ", "last "), tuple(dict.fromkeys(pages)))


def _term(term: str, words: str, count: int, name: str) -> range:
    def page(text: str) -> int:
        if found := re.fullmatch(r"last(?: 1)?|back(\d+)", text):
            number = count + 1 - int(found[1] or 1)
        elif text == "first" or text.isdecimal():
            number = 1 if text == "first" else _at_least_one(int(text[:9]), words)
        else:
            raise _unclear(words)
        if not 1 <= number <= count:
            which = f"page {number}" if number > 0 else "such page"
            raise Failed(f"{name} has {counted(count, 'page')}, so there is no {which}.", "no such page")
        return number - 1

    if re.fullmatch("all|(?:all )?(?:odd|even)", term):
        return range(count) if term == "all" else range(term.endswith("even"), count, 2)
    if found := re.fullmatch(r"(first|last) (\d+|half)", term):
        is_first = found[1] == "first"
        many = (count + is_first) // 2 if found[2] == "half" else _at_least_one(int(found[2]), words)
        return range(count)[:many] if is_first else range(max(0, count - many), count)
    start, dash, end = term.partition("-")
    first, last = page(start or "first"), page((end or "last") if dash else start)
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def _cut(places: Sequence[int], count: int, name: str) -> list[Piece]:
    """Each place is the first page of a new piece."""
    if not all(0 < place < count for place in places):
        raise Failed(f"{name} has {counted(count, 'page')}, so a cut there leaves it in one piece.", "no such page")
    edges = [0, *sorted(set(places)), count]
    return [Piece(f"part {number}", tuple(range(*edges[number - 1 : number + 1]))) for number in range(1, len(edges))]


def _span(first: int, last: int, digits: int) -> str:
    """With leading zeros, so that any app lists the files in order."""
    return f"page {first:0{digits}}" if first == last else f"pages {first:0{digits}}-{last:0{digits}}"


def _at_least_one(number: int, words: str) -> int:
    if number < 1:
        raise _unclear(words)
    return number


def _unclear(words: str) -> Question:
    examples = '"2-4", "1, 3 and 7", "last", "odd" or "after page 5"'
    return Question(f'I could not tell which pages "{visible(words)}" means. Try {examples}.', "pages", "invalid")
