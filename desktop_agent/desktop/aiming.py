"""Telling which element a description means."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from operator import eq

from desktop_agent.core.acts import Aim, Verb
from desktop_agent.core.screen import CELL_NAME, Element
from desktop_agent.desktop import names
from desktop_agent.desktop.labels import in_order
from desktop_agent.desktop.names import CHECK_ROLES, TEXT_ROLES, VALUE_ROLES, plain

_WORDS = {"check box": "check", "radio button": "radio", "list box": "list", "image": "icon", "menu item": "menu"}
_BROADER = {"field": ("field", "password", "textarea", "spinner", "date"), "spinner": ("field",), "date": ("field",)}
_ONWARD = frozenset({">", "›", "»", "→", "next", "next page", "下一页"})
_SLIPPERY = VALUE_ROLES | {"button", "menu item", "menu", "tab"}
_DESTROYS = re.compile("delete|remove|clear|erase|reset|discard|empty|删除|清空")
_ALIKE = str.maketrans("i1|!0", "llllo", ".,'\"")
_TAKES: dict[Verb, frozenset[str]] = {
    "set": VALUE_ROLES | {"cell"},
    "check": CHECK_ROLES | {"item", "menu item", "button"},
    "uncheck": CHECK_ROLES | {"item", "menu item", "button"},
}


def kind(element: Element) -> str:
    """One word for its role, as the operator reads and writes it."""
    if "password" in element.state:
        return "password"
    if element.role == "field" and "multi-line" in element.state:
        return "textarea"
    if element.role == "cell" and not CELL_NAME.fullmatch(element.name):
        return "item"  # A side bar or a list of files is no spreadsheet.
    return "text" if element.role in TEXT_ROLES else _WORDS.get(element.role, element.role)


def spot(element: Element) -> tuple[int, int]:
    """Where to click it. The middle of a narrow spinner is one of its own buttons, which would change the number."""
    x, y = element.box.centre
    return (element.box.x + element.box.width // 5 if element.role == "spinner" else x), y


def takes(verb: Verb, element: Element) -> bool:
    return verb not in _TAKES or (element.role in _TAKES[verb] and (verb, kind(element)) != ("set", "item"))


def find(aim: Aim, elements: Sequence[Element], verb: Verb = "click") -> list[Element]:
    """All that fit equally well. More than one is an ambiguity, which the caller must not settle by chance."""
    fitting = [each for each in elements if takes(verb, each)]
    found = _named(aim.name, fitting)
    if aim.nth or not found:
        found = _of_kind(aim.name, fitting) or found
    found = found or _loosely_named(aim.name, fitting)
    if not found and plain(aim.name) in ("x", "close"):
        found = [each for each in fitting if each.name in ("×", "X", "x") and each.role != "text"]
    if not found and verb in ("check", "uncheck"):
        # Pixels may show a label, and no box that can be told for one.
        found = [each for each in _named(aim.name, elements) if each.source == "ocr"]
    if not found and verb in _TAKES:
        # A setting is often asked for by a word of its name. "Don't show" is never meant by "show".
        whole = re.compile(rf"(?<!\w){re.escape(plain(aim.name))}(?!\w)")
        settings = (each for each in fitting if each.role in VALUE_ROLES | CHECK_ROLES and not names.negates(each.name))
        found = [each for each in settings if whole.search(plain(each.name))]
    if aim.near:
        anchors = _named(aim.near, elements) or _loosely_named(aim.near, elements, texts=True)
        found = list(dict.fromkeys(each for anchor in anchors for each in beside(anchor, found, elements)))
    if aim.nth:
        return in_order(found)[aim.nth - 1 : aim.nth]
    for lesser in (lambda each: each.path, lambda each: "covered" in each.state):
        found = [each for each in found if not lesser(each)] or found
    return found


def next_page(elements: Sequence[Element]) -> Element | None:
    """A "Next" or an arrow button may send a form, unless page numbers stand beside it."""

    def turns(element: Element) -> bool:
        name = plain(element.name)
        if name not in _ONWARD or element.path or element.state & {"disabled", "covered"}:
            return False
        is_plain = name in ("next page", "下一页") or (element.role == "link" and name != "next")
        return is_plain or any(each.name.isdigit() and each.box.is_level_with(element.box) for each in elements)

    return next(filter(turns, elements), None)


def _named(words: str, elements: Sequence[Element]) -> list[Element]:
    if words.endswith("…"):
        start = plain(words[:-1])
        if found := [each for each in elements if plain(each.name or each.value).startswith(start)]:
            return found
    found = names.controls(words, elements)
    # Letter case counts only where it is all that tells two apart.
    return [each for each in found if each.name == words] or found


def _of_kind(word: str, elements: Sequence[Element]) -> list[Element]:
    on_show = [each for each in elements if not each.path]
    if word == "link" and (onward := next_page(on_show)):
        on_show = [each for each in on_show if not (each.box.is_level_with(onward.box) and len(each.name) < 4)]
    exact = [each for each in on_show if kind(each) == word]
    return exact or [each for each in on_show if kind(each) in _BROADER.get(word, ())]


def _loosely_named(words: str, elements: Sequence[Element], texts: bool = False) -> list[Element]:
    """By a slip of one letter, or by whole words that a longer name starts with or, in an icon's or a text's, holds."""
    # Files and people often differ by a single letter, so only a control's name or a misreading may be a slip.
    slippery = [each for each in elements if each.source == "ocr" or (each.role in _SLIPPERY and not texts)]
    if found := names.controls(words, slippery, typos=not re.search(r"\w\.\w", words)):
        return found
    if found := [each for each in elements if each.source == "ocr" and shape(each.name) == shape(words)]:
        return found
    whole = re.compile(rf"(?<!\w){re.escape(plain(words))}(?!\w)")
    within = [each for each in elements if texts or each.role == "image"]
    starting = [each for each in elements if each.role not in TEXT_ROLES and whole.match(plain(each.name))]
    if _DESTROYS.fullmatch(plain(words)):  # "Delete" is not "Delete account".
        starting = [each for each in starting if plain(each.name).partition(" (")[0] == plain(words)]
    return starting or [each for each in within if whole.search(plain(f"{each.name} {each.hint}"))]


def shape(text: str) -> str:
    """The same for texts that recognition takes for one another."""
    return plain(text).translate(_ALIKE).replace("rn", "m").replace(" ", "") or text


def beside(anchor: Element, found: Sequence[Element], elements: Sequence[Element]) -> list[Element]:
    """Those in the anchor's own row or group. A row that lacks the control must not borrow its neighbour's."""
    others = [each for each in found if each is not anchor] or list(found)
    if level := [each for each in others if each.box.is_level_with(anchor.box)]:
        return level if anchor.source == "ocr" else _closest_kin(anchor, level)
    peers = [each for each in elements if each.role == anchor.role and abs(each.box.x - anchor.box.x) < 3]
    free = [each for each in others if not any(each.box.is_level_with(peer.box) for peer in peers)]
    if anchor.source == "tree" and len(kin := _closest_kin(anchor, others)) == 1:
        is_own = all(_kinship(peer, kin[0]) <= _kinship(anchor, kin[0]) for peer in peers)
        if is_own and (kin[0] in free or len(others) > 1):
            return kin
    # Browsers leave plain rows out of the tree, so only the layout tells where one ends.
    tops = sorted({each.box.y for each in others})
    pitch = min((b - a for a, b in pairwise(tops) if b - a > 4), default=6 * anchor.box.height)
    below = [each for each in others if 0 < each.box.y - anchor.box.y < max(pitch, 2 * anchor.box.height) * 1.3]
    return [each for each in in_order(below)[:1] if each in free]


def _closest_kin(anchor: Element, others: Sequence[Element]) -> list[Element]:
    closest = max((_kinship(anchor, each) for each in others), default=0)
    return [each for each in others if _kinship(anchor, each) == closest]


def _kinship(one: Element, other: Element) -> int:
    return sum(1 for _ in takewhile(bool, map(eq, one.group, other.group)))
