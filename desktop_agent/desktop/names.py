"""Telling which control, app or window some words mean."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from desktop_agent.core.screen import Element

MENU_ROLES = frozenset({"menu", "menu item"})
TEXT_ROLES = frozenset({"text", "heading", "header"})
CHECK_ROLES = frozenset({"check box", "radio button"})
VALUE_ROLES = frozenset({"field", "list box", "slider", "spinner", "date"})
_ROLE_WORDS = {
    "button": {"button"}, "key": {"button"}, "按钮": {"button"}, "link": {"link"}, "tab": {"tab"},
    "check box": {"check box"}, "checkbox": {"check box"}, "field": {"field"}, "menu": MENU_ROLES,
    "box": {"check box", "field", "list box"}, "option": {"radio button", "item", "menu item", "check box"},
}  # fmt: skip
_CONTROLS = MENU_ROLES.union(*_ROLE_WORDS.values(), {"cell"}, VALUE_ROLES)
_SIGNS = {
    "plus": "+", "minus": "-", "−": "-", "times": "*", "×": "*", "÷": "/", "equals": "=", "equal": "=", "okay": "ok",
    **{word: str(digit) for digit, word in enumerate(
        ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
    )},
}  # fmt: skip


def plain(text: str) -> str:
    """Without case, invisible marks, a mnemonic such as "(S)" or a trailing ellipsis or colon."""
    text = "".join(each for each in unicodedata.normalize("NFKC", text) if unicodedata.category(each) != "Cf")
    text = " ".join(text.casefold().replace("’", "'").split())
    return re.sub(r"(\(_?[a-z]\))? ?(\.\.\.|:)?$", "", text) or text


def is_typo(words: str, name: str) -> bool:
    """One slip in one long word. Short words and numbers must be right: "Row 1" is never "Row 2"."""
    ours, theirs = words.split(), name.split()
    if ours != theirs and "".join(ours) == "".join(theirs):
        return True
    slips = [(a, b) for a, b in zip(ours, theirs, strict=False) if a != b]
    if len(ours) != len(theirs) or len(slips) != 1:
        return False
    a, b = slips[0]
    return max(len(a), len(b)) >= 5 and re.findall(r"\d+", a) == re.findall(r"\d+", b) and OSA.distance(a, b) == 1


def negates(label: str) -> bool:
    return not {"don't", "not", "never", "without", "no"}.isdisjoint(plain(label).split())


def nearest(words: str, names: Iterable[str], cutoff: int = 60) -> list[str]:
    found = process.extract(words, sorted(set(names)), scorer=fuzz.ratio, processor=plain, limit=3, score_cutoff=cutoff)
    return [name for name, _, _ in found]


def controls(words: str, elements: Sequence[Element], typos: bool = False) -> list[Element]:
    """The elements that the words name equally well. A piece of a name is no match: "Save" is not "Don't Save"."""
    wanted = plain(words)
    readings = [(wanted, elements)]
    for word, roles in _ROLE_WORDS.items():
        if wanted.endswith(word) and (rest := wanted.removesuffix(word).removeprefix("the ").strip()):
            readings.append((rest, [each for each in elements if each.role in roles or each.source == "ocr"]))
    for name, among in readings:
        found = [each for each in among if _sign(plain(each.name)) == _sign(name)]
        found = found or [each for each in among if plain(each.hint) == name]
        found = found or [each for each in among if typos and is_typo(name, plain(each.name))]
        if found:
            return _distinct(found)
    return []


def _sign(name: str) -> str:
    return _SIGNS.get(name, name)


def _distinct(found: list[Element]) -> list[Element]:
    """A control wins over mere text, and over a greyed-out twin; one inside another is the same thing twice."""
    found = [each for each in found if each.role in _CONTROLS] or found
    found = [each for each in found if "disabled" not in each.state] or found
    kept: list[Element] = []
    for each in sorted(found, key=lambda element: element.box.width * element.box.height):
        if not any(each.box.holds(*inner.box.centre) for inner in kept):
            kept.append(each)
    return kept
