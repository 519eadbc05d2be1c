"""What the operator is shown of a window: the few elements that matter to the goal, however large the page."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_uppercase

from desktop_agent.core.names import HAN
from desktop_agent.core.screen import Element
from desktop_agent.desktop.aiming import beside, kind
from desktop_agent.desktop.labels import lines
from desktop_agent.desktop.names import CELL_NAME, CHECK_ROLES, VALUE_ROLES, plain

BUDGET = 440
"""Characters, which are about 130 tokens."""
_IDLE_BUDGET = 170
"""Elements with no sign of mattering are shown only until the scene is this long."""
_MATTERS = 2.0
_LONGEST = 36
_WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+|[^\w\s\"'.,:;!?()]")
_IDLE_WORDS = frozenset(re.findall(r"\w+", "a an the and or of to in on at for with from by it is then that this"))
_PRIOR = {"button": 2.2, "tab": 1.8, "image": 1.4, "link": 1.2, "item": 1.2, "menu item": 1.5, "menu": 0.6}

Mark = tuple[str, str, str]
"""What an element is known by from one look to the next."""


def mark(element: Element) -> Mark:
    return element.role, element.name, "/".join(element.path)


def short(text: str) -> str:
    """On one line, and free of the signs that part an act, so that a window's text cannot pose as anything else."""
    text = re.sub(r" (:=|@|->|\|) ", " ", " ".join(text.replace('"', "'").split()))
    return text if len(text) <= _LONGEST else text[: _LONGEST + 1].rsplit(" ", 1)[0][:_LONGEST] + "…"


def label(element: Element) -> str:
    """What the operator calls it."""
    return short(element.name) or kind(element)


def _stems(text: str) -> list[str]:
    return [word[:5].rstrip("s") or word for word in _WORD.findall(plain(text)) if word not in _IDLE_WORDS]


@dataclass(frozen=True)
class Scene:
    goal: str
    elements: Sequence[Element]
    known: Collection[Mark] = field(default_factory=frozenset)
    """What the last look showed. Anything else is marked as new."""

    @cached_property
    def shown(self) -> list[list[Element]]:
        """Line by line, with the items of closed menus last."""
        scores, chosen, length = self._scores(), [], 0
        for element in sorted(scores, key=lambda each: -scores[each]):
            cost = len(self._told(element)) + 2
            if scores[element] > 0 and length + cost <= (BUDGET if scores[element] >= _MATTERS else _IDLE_BUDGET):
                chosen.append(element)
                length += cost
        return [*lines(each for each in chosen if not each.path), *([each] for each in chosen if each.path)]

    @property
    def text(self) -> str:
        return "\n".join(" | ".join(map(self._told, line)) for line in self.shown)

    def options(self, element: Element) -> list[str]:
        """Those of a list's options that the goal seems to mean."""
        offered = element.options if element.role == "list box" else ()
        ranked = sorted((each for each in offered if self._fit(each) > 1.5), key=lambda each: -self._fit(each))
        return [short(each) for each in ranked[:2] or offered[: 4 * (len(offered) <= 4)]]

    def is_new(self, element: Element) -> bool:
        return bool(self.known) and mark(element) not in self.known

    @cached_property
    def _wanted(self) -> frozenset[str]:
        return frozenset(_stems(self.goal))

    def _fit(self, name: str) -> float:
        """From 0, for no word in common with the goal, to 6, for a name that the goal holds as it is spelt."""
        if not (stems := [each for each in _stems(name[:300]) if each.isalnum()] or _WORD.findall(plain(name))):
            return 0
        spelt = re.compile(rf"(?<![A-Za-z0-9]){re.escape(name.strip(' :.…'))}(?![A-Za-z0-9])")
        if spelt.search(self.goal) and name.strip(" :.…"):
            return 6
        return 5 * sum(stem in self._wanted for stem in stems) / len(stems)

    def _scores(self) -> dict[Element, float]:
        controls = [each for each in self.elements if each.role in VALUE_ROLES | CHECK_ROLES and not each.path]
        labels = {plain(each.name) for each in controls}
        wanted = [each for each in self.elements if kind(each) != "text" or plain(each.name).rstrip("* ") not in labels]
        fits = {
            each: max(
                map(self._fit, (each.name, *each.options[:300], each.hint[:60], each.value * (each.role == "cell")))
            )
            for each in wanted
        }
        twins = Counter(mark(each) for each in wanted)
        anchors = [each for each, fit in fits.items() if fit >= 5 and not each.path and twins[mark(each)] < 3]
        near = self._near(anchors[:8], wanted)
        last_row = max((each.box.y for each in wanted if each.role == "cell" and each.value), default=0)
        scores, met = {}, Counter[Mark]()
        for element, fit in fits.items():
            if element.role == "cell" and CELL_NAME.fullmatch(element.name):
                scores[element] = _cell_score(element, fit, anchors, last_row)
                continue
            if element.path:
                scores[element] = fit * 0.9 if fit > 1.5 else 0
                continue
            is_near = element in near
            score: float = 3 if element.role in VALUE_ROLES else 2 if element.role in CHECK_ROLES else 1
            score = _PRIOR.get(element.role, score) + fit + 2 * is_near + 1.5 * self.is_new(element)
            score += 2 * (kind(element)[:5] in self._wanted) + 4 * ("alert" in element.state)
            score += 2 * ("in dialog" in element.state) - 0.5 * bool(element.state & {"off screen", "disabled"})
            met[mark(element)] += not is_near
            is_surplus = (
                met[mark(element)] > (1 if near else 2)
                and not is_near
                and element.role not in VALUE_ROLES | CHECK_ROLES
            )
            scores[element] = 0 if is_surplus else score
        return scores

    def _near(self, anchors: Sequence[Element], elements: Sequence[Element]) -> set[Element]:
        """What shares a line with an anchor and, of the controls that every row has, those of the anchor's row."""
        namesakes = defaultdict(list)
        for each in (each for each in elements if each.role in ("image", "button", "link") and not each.path):
            namesakes[mark(each)].append(each)
        repeated = [each for each in namesakes.values() if len(each) > 1][:20]
        own = {each for anchor in anchors for group in repeated for each in beside(anchor, group, elements)}
        return own | {
            one for one in elements for each in anchors if one is not each and one.box.is_level_with(each.box)
        }

    def _told(self, element: Element) -> str:
        word, name = kind(element), short(element.name)
        told = f'"{name}"' if word == "text" else name if word == "cell" and element.value else f"{word} {name}".strip()
        if element.state & {"checked", "selected"}:
            told += " = on"
        elif element.value and element.role in VALUE_ROLES | {"cell"}:
            told += f" = {'***' if word == 'password' else short(element.value)}"
        notes = [*self.options(element), *(["off"] if "disabled" in element.state else [])]
        return "+" * self.is_new(element) + told + f" ({', '.join(notes)})" * bool(notes)


def _cell_score(cell: Element, fit: float, anchors: Sequence[Element], last_row: int) -> float:
    """A sheet is shown by its headings, its last row and the rows that the goal names."""
    if not cell.value:
        return 0
    in_named_row = any(each.role == "cell" and each.box.is_level_with(cell.box) for each in anchors)
    is_edge = cell.box.y == last_row or cell.name.lstrip(ascii_uppercase) == "1"
    return 1.5 + fit + 2 * in_named_row + 2.5 * is_edge
