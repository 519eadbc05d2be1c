"""Code's opinion of what the operator proposes, before anything is touched."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from desktop_agent.agent.moves import Move
from desktop_agent.agent.scene import Scene, stems
from desktop_agent.core.acts import Act, Aim
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Element
from desktop_agent.desktop import aiming
from desktop_agent.desktop.labels import document_lines
from desktop_agent.desktop.names import VALUE_ROLES, plain

_EACH_WORD = 2.5
"""How much likelier a reading is taken to be for each word of the goal that it finds on the screen."""
_UNSEEN, _AMBIGUOUS, _MISPLACED = 0.4, 0.1, 0.2


def merit(batch: Sequence[Move], scene: Scene) -> float:
    """A factor for the model's own probability."""
    factor, used = 1.0, set[str]()
    lines = [line for each in scene.elements for line in document_lines(each)]
    for number, move in enumerate(batch):
        with suppress(Failed):
            act = narrowed(move.act(scene.elements), scene)
            if act.aim and act.verb == "select" and lines and not act.aim.nth:
                wanted = plain(act.aim.name).rstrip("…")
                is_there = any(wanted in plain(each.name) for each in lines)
                used.update(stems(wanted) * is_there)
                factor *= 1 if is_there else _AMBIGUOUS
                continue
            found = aiming.find(act.aim, scene.elements, act.verb) if act.aim else []
            if act.aim and len(found) == 1:
                used.update(stems(f"{found[0].name} {act.aim.near}"))
                used.update(stems(act.value) if act.value in found[0].options else ())
                used.update(stem for each in _row(found[0], scene) for stem in stems(each.value))
                factor *= _MISPLACED if act.verb == "set" and _is_misplaced(act.value, found[0], scene) else 1
            elif act.aim and not number:
                # What is unseen may yet be found by searching, but not if its name is on show as mere text.
                is_text = act.verb == "set" and aiming.find(act.aim, scene.elements)
                factor *= _AMBIGUOUS if found or is_text else _UNSEEN
    return factor * _EACH_WORD ** len(used & scene.wanted)


def strays(batch: Sequence[Move], scene: Scene) -> bool:
    """Whether it switches a setting of which the goal says nothing."""
    return any(each.verb in ("check", "uncheck") and scene.wanted.isdisjoint(stems(each.target)) for each in batch)


def _row(cell: Element, scene: Scene) -> list[Element]:
    """The other cells of a sheet's row, by which the goal may call it."""
    cells = (each for each in scene.elements if each.role == cell.role == "cell" and each is not cell)
    return [each for each in cells if each.box.is_level_with(cell.box)]


def _is_misplaced(value: str, target: Element, scene: Scene) -> bool:
    """Whether the value is another control's: one of its options, or put right after its name in the goal."""
    places = re.finditer(rf"(?<!\w){re.escape(value)}(?!\w)", scene.goal) if value else ()
    leads = {stem for each in places for stem in stems(scene.goal[: each.start()])[-1:]}
    fields = (each for each in scene.elements if each.role in VALUE_ROLES)
    owners = [each for each in fields if value in each.options or leads.intersection(stems(each.name))]
    return bool(owners) and target not in owners


def narrowed(act: Act, scene: Scene) -> Act:
    """Where every row has the target, the goal may say which is meant: the one row that has most of its words."""
    aim = act.aim
    if not aim or aim.near or aim.nth or len(aiming.find(aim, scene.elements, act.verb)) < 2:
        return act
    votes, only_by = Counter[Element](), dict[Element, Aim]()
    for name in dict.fromkeys(each.name for each in scene.elements if scene.is_telling(each) and each.name != aim.name):
        found = aiming.find(by := replace(aim, near=name), scene.elements, act.verb)
        votes.update(found * len(scene.wanted.intersection(stems(name))))
        only_by |= {found[0]: by} if len(found) == 1 else {}
    (best, most), (_, next_most), *_ = *votes.most_common(2), (None, 0), (None, 0)
    return replace(act, aim=only_by[best]) if most > next_most and best in only_by else act
