"""A practice page with its goal and known solution, and the parts that pages are built from."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from html import escape
from pathlib import Path
from random import Random

from training.operating.vocabulary import ORDINALS, WORDS, Clause, draw

MISTAKE = "!"
"""Starts a turn that is made on purpose and never learned, so that the way back from it can be."""
_TEMPLATE = Path(__file__).with_name("page.html").read_text("utf-8")


@dataclass
class Exercise:
    random: Random
    body: str = ""
    clauses: list[Clause] = field(default_factory=list)
    turns: list[list[str]] = field(default_factory=lambda: [[]])
    """The moves for each screen. In a move, `~words` stands for the label of the text that starts with them."""
    events: list[str] = field(default_factory=list)
    """What the page must have logged in the end."""
    conditions: list[str] = field(default_factory=list)
    """JavaScript that must then be true."""
    fresh: dict[str, str] = field(default_factory=dict)
    """Words that may be swapped for others, each with its pool."""
    is_reachable: bool = True
    noted: str = ""
    """The text that must be fetched, if the page is the source of a goal in another app."""

    @property
    def html(self) -> str:
        choose = self.random.choice
        style = f"--size: {choose([11, 12, 13, 14, 16])}px; --font: {choose(['sans-serif', 'sans-serif', 'serif'])};"
        style += f" --width: {choose([260, 340, 460])}px; --gap: {choose([3, 6, 10])}px"
        return _TEMPLATE.replace("STYLE", style).replace("BODY", self.body)

    @property
    def script(self) -> list[str]:
        *earlier, last = ("\n".join(turn) for turn in self.turns)
        return [*earlier, f"{last}\ndone".strip() if self.is_reachable else last]

    @property
    def verdict(self) -> str:
        return " && ".join([f"JSON.stringify(events) == JSON.stringify({json.dumps(self.events)})", *self.conditions])

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def one(self, *choices: str) -> str:
        return self.random.choice(choices)

    def words(self, pool: str, count: int) -> list[str]:
        """Different ones, none of which is on the page yet."""
        found: list[str] = []
        for _ in range(50 * count):
            word = draw(pool, self.random)
            if len(found) < count and word.casefold() not in " ".join([self.body, *self.fresh, *found]).casefold():
                found.append(word)
        self.fresh |= dict.fromkeys(found, pool)
        return found + [f"{pool} {n}" for n in range(count - len(found))]

    def word(self, *pools: str) -> str:
        return self.words(self.one(*pools), 1)[0]

    def prose(self, count: int) -> str:
        return " ".join(self.words(self.one("words", "jargon"), count))

    def ordinal(self, index: int) -> str:
        return self.one(*ORDINALS[index].split())

    def ask(self, clause: str, /, **slots: str) -> None:
        self.clauses.append(Clause(clause, slots))

    def do(self, move: str, *events: str) -> None:
        self.turns[-1].append(move)
        self.events += events

    def look(self) -> None:
        self.turns.append([])

    def give_up(self) -> None:
        self.turns.append(["stop"])
        self.is_reachable = False

    def finish(self, named: float = 0.7, ask: bool = True, names: Sequence[str] = ()) -> str:
        """Adds the buttons that end a form, and the click on the right one."""
        name = self.one(*names) if names else self.one("Submit", self.word("buttons"), self.word("buttons"))
        self.fresh.pop(name, None)
        others = self.random.sample(WORDS["cancels"], self.random.randint(0, 2))
        make = partial(link, real=False) if self.chance(0.15) else button
        self.body += line(*self.random.sample([make(each) for each in (name, *others)], len(others) + 1))
        if ask and self.chance(named):
            self.ask("submit", button=name if self.chance(0.7) else name.lower())
        elif ask:
            self.ask("submit_plain")
        self.do(f"click {name}", name)
        return name


def logs(event: str) -> str:
    return f"log({escape(json.dumps(event))})"


def line(*parts: str) -> str:
    return f'<div class="line">{" ".join(parts)}</div>'


def button(name: str, script: str = "") -> str:
    return f'<button onclick="{script or logs(name)}">{escape(name)}</button>'


def link(name: str, script: str = "", real: bool = True) -> str:
    start = '<a href="#"' if real else '<span class="pseudo"'
    return f'{start} onclick="{script or logs(name)}; return false">{escape(name)}</{"a" if real else "span"}>'


def icon(name: str, script: str, titled: bool = False) -> str:
    told = f'class="glyph" role="button" title="{name}"' if titled else f'class="glyph icon-{name}"'
    return f'<span {told} onclick="{script}"></span>'.replace('"glyph icon-', '"icon glyph icon-')


def dialog(id: str, *parts: str, hidden: bool = False) -> str:
    return f'<div role="dialog" id="{id}" {"hidden" * hidden}>{"".join(map(line, parts))}</div>'


def tabs(names: Sequence[str], panels: Sequence[str]) -> str:
    heads = (
        f'<div role="tab" aria-selected="{str(not n).lower()}" onclick="pick(this, \'p{n}\')">{name}</div>'
        for n, name in enumerate(names)
    )
    bodies = (f'<div class="panel" id="p{n}" {"hidden" * bool(n)}>{panel}</div>' for n, panel in enumerate(panels))
    return f'<div role="tablist">{" ".join(heads)}</div>{"".join(bodies)}'


def folded(names: Sequence[str], panels: Sequence[str]) -> str:
    return "".join(
        f"<details><summary>{name}</summary>{panel}</details>" for name, panel in zip(names, panels, strict=True)
    )
