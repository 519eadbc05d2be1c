"""Recorded solutions, and the endless stream of examples that they give when worded and named afresh."""

import gzip
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from pydantic import TypeAdapter

from desktop_agent.agent import moves, prompting
from desktop_agent.agent.scene import Mark, Scene, mark
from desktop_agent.core.acts import Errand
from desktop_agent.core.screen import Box, Element
from training.operating import carrying
from training.operating.vocabulary import PHRASES, WORDS, Clause, draw, worded

_APPS = ("values", "commands", "folder", "document", "lines", "switches", "editor", "preferences", "fetching")
_CARRIED = 0.25
_FAIR_SHARE = 60
"""A family with fewer lessons than this is met more than once in a pass."""
LESSONS = Path(__file__).with_name("lessons.jsonl.gz")


@dataclass(frozen=True)
class Lesson:
    """One screen as the real perception code read it, and the moves that then really worked."""

    family: str
    clauses: tuple[Clause, ...]
    fresh: Mapping[str, str]
    elements: tuple[Element, ...]
    known: tuple[Mark, ...]
    made: tuple[str, ...]
    setback: str
    moves: str


_FORMAT = TypeAdapter(Lesson)


def load(path: Path = LESSONS) -> list[Lesson]:
    return [_FORMAT.validate_json(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def append(lessons: Sequence[Lesson], path: Path) -> None:
    with gzip.open(path, "ab") as file:
        file.writelines(_FORMAT.dump_json(each, exclude_defaults=True) + b"\n" for each in lessons)


def examples(
    lessons: Sequence[Lesson], accepts: Callable[[str, str], bool], random: Random, tally: Counter[str]
) -> Iterator[tuple[str, str]]:
    """Prompts with their moves. `accepts` tells whether a grammar allows a text."""
    uses = [each for each in lessons if _carried_value(each)]
    sizes = Counter(each.family for each in lessons)
    pool = [each for each in lessons for _ in range(max(1, min(4, round(_FAIR_SHARE / sizes[each.family]))))]
    while True:
        for original in random.sample(pool, len(pool)):
            lesson, errand = _with_errand(_renamed(original, random), uses, random)
            lesson = _with_menus(lesson, errand.goal, random)
            scene = Scene(errand.goal, lesson.elements, frozenset(lesson.known))
            written = _as_worded(lesson.moves, scene)
            is_kept = accepts(moves.grammar(scene, bool(lesson.made), errand), written)
            tally["kept" if is_kept else "dropped"] += 1
            if is_kept:
                yield prompting.operator_text(scene, errand, lesson.made, lesson.setback), written


def _as_worded(text: str, scene: Scene) -> str:
    """A control that is not on show can only be named as the goal spells it."""

    def spelt(move: re.Match[str]) -> str:
        said = re.search(re.escape(move[2]), scene.goal, re.IGNORECASE)
        return move[1] + (said[0] if said and move[2] not in scene.text else move[2])

    return re.sub(r"(?m)^((?:set|check|uncheck|click) )(.+?)(?= :=|$)", spelt, text)


def _carried_value(lesson: Lesson) -> str:
    """A value of the goal that could as well have been fetched from another app."""
    values = [each.slots["value"] for each in lesson.clauses if each.key in carrying.USES]
    return values[0] if values and len(lesson.clauses) < 4 and lesson.family != "mistaken" else ""


def _with_errand(lesson: Lesson, uses: Sequence[Lesson], random: Random) -> tuple[Lesson, Errand]:
    if lesson.family == carrying.fetching.__name__:
        use = random.choice(uses)
        return lesson, Errand(
            carrying.across(lesson.clauses[0].slots["what"], use.clauses, _carried_value(use), random), True
        )
    if not (value := _carried_value(lesson)) or random.random() > _CARRIED:
        return lesson, Errand(worded(lesson.clauses, random))

    def carried(text: str) -> str:
        return re.sub(rf"(?m)(:=|^type|^append) {re.escape(value)}$", rf"\1 {moves.NOTED}", text)

    goal = carrying.across(carrying.anything(random), lesson.clauses, value, random)
    return replace(lesson, moves=carried(lesson.moves), made=tuple(map(carried, lesson.made))), Errand(
        goal, noted=value
    )


def _with_menus(lesson: Lesson, goal: str, random: Random) -> Lesson:
    """A page that stands for an app is lent an app's commands, some of which share a word with the goal by chance."""
    if lesson.family not in _APPS or any("in dialog" in each.state for each in lesson.elements):
        return lesson
    names = [*WORDS["commands"], *(key.removeprefix("command ") for key in PHRASES if key.startswith("command "))]
    nouns, said = [word for name in names for word in name.split()[1:]], re.findall("[a-z]{3,}", goal)
    pairs = [(word.title(), random.choice(nouns)) for word in random.sample(said, min(len(said), random.randint(0, 4)))]
    names = random.sample(names, 70) + [" ".join(random.sample(pair, 2)) for pair in pairs]
    lent = [Element("menu item", name, "", Box(0, 0, 0, 0), path=("Menu",)) for name in names]
    if random.random() < 0.6:
        tools = random.sample(lent, 28)
        lent += [Element("button", each.name.rstrip("."), "", Box(30 * n, -40, 28, 28)) for n, each in enumerate(tools)]
    taken = {each.name.rstrip(".") for each in lesson.elements}
    lent = [each for each in lent if each.name.rstrip(".") not in taken and each.name not in lesson.moves]
    return replace(lesson, elements=(*lesson.elements, *lent), known=lesson.known and (*lesson.known, *map(mark, lent)))


def _renamed(lesson: Lesson, random: Random) -> Lesson:
    # A word that was misread would no longer be like the word that it was misread from.
    if not lesson.fresh or any(each.source == "ocr" for each in lesson.elements):
        return lesson
    used, swaps = {each.casefold() for each in lesson.fresh}, dict[str, str]()
    for old, pool in lesson.fresh.items():
        if pool not in ("buttons", "others") and (new := draw(pool, random)).casefold() not in used:
            used.add(new.casefold())
            swaps |= {old.upper(): new.upper(), old.capitalize(): new.capitalize(), old.lower(): new.lower(), old: new}
    whole = re.compile(
        r"(?<![\w\[])(?:{})(?![\w\]])".format("|".join(map(re.escape, sorted(swaps, key=len, reverse=True))) or "(?!)")
    )

    def swap(text: str) -> str:
        return whole.sub(lambda found: swaps[found[0]], text)

    return replace(
        lesson,
        clauses=tuple(
            Clause(each.key, {name: swap(value) for name, value in each.slots.items()}) for each in lesson.clauses
        ),
        elements=tuple(
            replace(each, name=swap(each.name), value=swap(each.value), options=tuple(map(swap, each.options)))
            for each in lesson.elements
        ),
        known=tuple((role, swap(name), path) for role, name, path in lesson.known),
        made=tuple(map(swap, lesson.made)),
        setback=swap(lesson.setback),
        moves=swap(lesson.moves),
    )
