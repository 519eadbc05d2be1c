"""What the operator is shown of a window: the few elements that matter to the goal, however large the page."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files
from string import ascii_uppercase

from desktop_agent.core.names import HAN
from desktop_agent.core.screen import CELL_NAME, Element
from desktop_agent.desktop.aiming import beside, kind
from desktop_agent.desktop.labels import document_lines, lines
from desktop_agent.desktop.names import CHECK_ROLES, VALUE_ROLES, plain

BUDGET = 440
"""Characters, which are about 130 tokens."""
_IDLE_BUDGET = 170
"""Elements with no sign of mattering are shown only until the scene is this long."""
_MATTERS = 2.0
_LONGEST = 36
_FEW_BUTTONS = 24
_LONGEST_ROW = 9
"""More than this on one line is a tool bar."""
_MOST_LINES = 300
_MOST_ALIKE = 3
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


def stems(text: str) -> list[str]:
    return [word[:5].rstrip("s") or word for word in _WORD.findall(plain(text)) if word not in _IDLE_WORDS]


@cache
def _kindred() -> list[tuple[list[frozenset[str]], list[str]]]:
    rows = (files(__package__) / "prompts" / "kindred.txt").read_text("utf-8").splitlines()[1:]
    pairs = (row.split(" -> ") for row in rows)
    return [([frozenset(stems(word)) for word in said.split(", ")], stems(shown)) for said, shown in pairs]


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
        return bool(self.known) and mark(element) not in self.known and element.role != "line"

    def is_telling(self, element: Element) -> bool:
        """Whether it may be what the goal calls a row by: a first name will do, or one word of a subject."""
        own = stems(element.name[:300]) if kind(element) in ("text", "link", "cell", "item") else []
        return 0 < len(own) <= 2 * len(self.wanted.intersection(own))

    @cached_property
    def wanted(self) -> frozenset[str]:
        return frozenset(stems(self.goal))

    @cached_property
    def _implied(self) -> frozenset[str]:
        return frozenset(stem for said, shown in _kindred() if any(map(self.wanted.issuperset, said)) for stem in shown)

    def _fit(self, name: str) -> float:
        """From 0, for no word in common with the goal, to 6, for a name that the goal holds as it is spelt."""
        if not (own := [each for each in stems(name[:300]) if each.isalnum()] or _WORD.findall(plain(name))):
            return 0
        spelt = re.compile(rf"(?<![A-Za-z0-9]){re.escape(name.strip(' :.…'))}(?![A-Za-z0-9])")
        if spelt.search(self.goal) and name.strip(" :.…"):
            return 6
        return sum(5 if stem in self.wanted else 4 * (stem in self._implied) for stem in own) / len(own)

    def _candidates(self) -> list[Element]:
        """Less the texts that only label a control, and the menu items that a button repeats."""
        on_show = [each for each in self.elements if not each.path]
        labels = {plain(each.name) for each in on_show if each.role in VALUE_ROLES | CHECK_ROLES}
        offered = {plain(each.name) for each in on_show if each.role == "button"}
        found = []
        for element in self.elements:
            name, parts = plain(element.name), document_lines(element)
            if element.path:
                found += [element] * (name not in offered)
                offered.add(name)
            elif kind(element) != "text" or not (parts or name.rstrip("* ") in labels):
                found.append(element)
            found += parts[:_MOST_LINES] if len(parts) > 1 or element.role != "field" else []
        return found

    def _scores(self) -> dict[Element, float]:
        wanted = self._candidates()
        fits = {each: max(map(self._fit, _names(each))) for each in wanted}
        twins = Counter(mark(each) for each in wanted)
        rare = [each for each in wanted if not each.path and twins[mark(each)] < 3]
        anchors = [each for each in rare if fits[each] >= 5]
        if not any(kind(each) in ("text", "link", "cell", "item") for each in anchors):
            # A row is often meant by a first name, or by one word of its subject.
            anchors += [each for each in rare if self.is_telling(each)][:4]
        near = self._near(anchors[:8], wanted)
        last_row = max((each.box.y for each in wanted if each.role == "cell" and each.value), default=0)
        is_editor = any(each.path for each in wanted) and any("multi-line" in each.state for each in self.elements)
        # A button that every row repeats counts once.
        has_tool_bars = is_editor or len({each.name or each for each in wanted if each.role == "button"}) > _FEW_BUTTONS
        scores, met = {}, Counter[Mark]()
        if has_tool_bars:
            near = {each for each in near if each.role != "button" or twins[mark(each)] > 1}
        fits |= dict.fromkeys(self._also_rans(fits, has_tool_bars), 0)
        for element, fit in fits.items():
            met[mark(element)] += element not in near
            is_surplus = met[mark(element)] > (1 if near else 2) and element not in near
            if element.role == "cell" and CELL_NAME.fullmatch(element.name):
                scores[element] = _cell_score(element, fit, anchors, last_row)
            elif element.path:
                # Long lists, such as of languages, lie deep in menus, and some entry is always like a word of the goal.
                is_chance = len(element.path) > 2 and plain(element.name) not in plain(self.goal)
                scores[element] = fit * 0.9 if fit > 1.5 and not is_chance else 0
            elif element.role in VALUE_ROLES | CHECK_ROLES or not is_surplus:
                scores[element] = fit + 2 * (element in near) + self._prior(element, has_tool_bars)
        return scores

    def _also_rans(self, fits: Mapping[Element, float], has_tool_bars: bool) -> Iterator[Element]:
        """A big app has a dozen commands with "Row" or "Save" in their names. The best few for each word will do."""
        met = Counter[frozenset[str]]()
        commands = (each for each in fits if each.path or (has_tool_bars and each.role == "button"))
        for element in sorted(commands, key=lambda each: -fits[each]):
            shared = (self.wanted | self._implied).intersection(stems(element.name))
            met[shared] += 1
            if met[shared] > _MOST_ALIKE:
                yield element

    def _prior(self, element: Element, has_tool_bars: bool) -> float:
        if element.role == "line":
            # Telling words are few in a line of prose.
            return 2.6 + 2 * any(len(stem) > 3 and stem in self.wanted for stem in stems(element.name[:300]))
        if has_tool_bars and not element.name and element.role in ("button", "check box", "list box"):
            return -2
        score = _PRIOR.get(element.role, 3 if element.role in VALUE_ROLES else 2 if element.role in CHECK_ROLES else 1)
        score -= 1.5 * (
            has_tool_bars and (element.role == "button" or not (element.name or "multi-line" in element.state))
        )
        score += 1.5 * self.is_new(element) + 2 * (kind(element)[:5] in self.wanted) + 4 * ("alert" in element.state)
        return score + 2 * ("in dialog" in element.state) - 0.5 * bool(element.state & {"off screen", "disabled"})

    def _near(self, anchors: Sequence[Element], elements: Sequence[Element]) -> set[Element]:
        """What shares a line with an anchor and, of the controls that every row has, those of the anchor's row."""
        namesakes = defaultdict(list)
        for each in (each for each in elements if each.role in ("image", "button", "link") and not each.path):
            namesakes[mark(each)].append(each)
        repeated = [each for each in namesakes.values() if len(each) > 1][:20]
        own = {each for anchor in anchors for group in repeated for each in beside(anchor, group, elements)}
        for anchor in anchors:
            level = {each for each in elements if each is not anchor and each.box.is_level_with(anchor.box)}
            own |= level if len(level) < _LONGEST_ROW and "multi-line" not in anchor.state else set()
        return own

    def _told(self, element: Element) -> str:
        word, name = kind(element), short(element.name)
        told = f'"{name}"' if word == "text" else name if word == "cell" and element.value else f"{word} {name}".strip()
        if element.state & {"checked", "selected"}:
            told += " = on"
        elif element.value and len(document_lines(element)[:2]) < 2 and element.role in VALUE_ROLES | {"cell"}:
            told += f" = {'***' if word == 'password' else short(element.value)}"
        notes = [*self.options(element), *(["off"] if "disabled" in element.state else [])]
        return "+" * self.is_new(element) + told + f" ({', '.join(notes)})" * bool(notes)


def _names(element: Element) -> tuple[str, ...]:
    return element.name, *element.options[:300], element.hint[:60], element.value * (element.role == "cell")


def _cell_score(cell: Element, fit: float, anchors: Sequence[Element], last_row: int) -> float:
    """A sheet is shown by its headings, its last row and the rows that the goal names."""
    if not cell.value:
        return 0
    in_named_row = any(each.role == "cell" and each.box.is_level_with(cell.box) for each in anchors)
    is_edge = cell.box.y == last_row or cell.name.lstrip(ascii_uppercase) == "1"
    return 2.4 + fit + 2 * in_named_row + 1.6 * is_edge
