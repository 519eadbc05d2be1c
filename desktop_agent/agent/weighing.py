"""Code's opinion of what the operator proposes, before anything is touched."""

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

_EACH_WORD = 2.5
"""How much likelier a reading is taken to be for each word of the goal that it finds on the screen."""
_UNSEEN, _AMBIGUOUS = 0.4, 0.1


def merit(batch: Sequence[Move], scene: Scene) -> float:
    """A factor for the model's own probability."""
    factor, used = 1.0, set[str]()
    for number, move in enumerate(batch):
        with suppress(Failed):
            act = narrowed(move.act(scene.elements), scene)
            found = aiming.find(act.aim, scene.elements, act.verb) if act.aim else []
            if act.aim and len(found) == 1:
                used.update(stems(f"{found[0].name} {act.aim.near}"))
                used.update(stems(act.value) if act.value in found[0].options else ())
            elif act.aim and not number:
                factor *= _AMBIGUOUS if found else _UNSEEN
    return factor * _EACH_WORD ** len(used & scene.wanted)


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
