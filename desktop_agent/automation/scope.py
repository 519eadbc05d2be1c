"""What a job must be allowed, for files and windows that do not exist yet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import Any, cast

from desktop_agent.agent.rehearsal import Rehearsal
from desktop_agent.agent.stage import World
from desktop_agent.core.action import UNDOABLE, Grant
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed, Question
from desktop_agent.core.screen import App, Box, Desktop, Window, require
from desktop_agent.core.skill import Outlook

FRONT = Window(-1, "the window in front", App("the app in front", "the app in front"), Box(0, 0, 0, 0), active=True)
_STAND_INS = (("a new file.txt", timedelta()), ("another one.csv", timedelta(days=400, hours=13, minutes=7)))
"""They differ in name, kind and date, so a folder that is called after any of those shows as changeable."""


class _Later:
    """The desktop when the job fires, with nobody knows which window in front."""

    def __init__(self, desktop: Desktop) -> None:
        self._desktop = desktop

    def windows(self, deadline: Deadline) -> list[Window]:
        require(self._desktop, "windows")  # A display may yet come, but Wayland stays as it is.
        with suppress(Failed):
            return [FRONT, *(replace(each, active=False) for each in self._desktop.windows(deadline))]
        return [FRONT]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._desktop, name)


def later(world: World) -> World:
    """As the job will find it, before it has been granted anything."""
    return replace(world, desktop=cast(Desktop, _Later(world.desktop)), policy=replace(world.policy, job=()))


def supposed(world: World, watched: Path | None) -> list[World]:
    return [
        replace(world, now=world.now + ahead, outlook=Outlook(watched and watched / name, stand_in=name))
        for name, ahead in _STAND_INS
    ]


def rehearsals(worlds: Iterable[World], rehearse: Callable[[World], Rehearsal]) -> list[Rehearsal]:
    """A stand-in may not suit a step, as one name does not suit many files. The job then asks when it gets there."""
    found = []
    for world in worlds:
        with suppress(Question):
            found.append(rehearsal := rehearse(world))
            if rehearsal.obstacle and rehearsal.obstacle.status == "denied":
                raise Denied(rehearsal.obstacle.reply)
    return found


def grants(world: World, real: Rehearsal, imagined: Sequence[Rehearsal]) -> tuple[Grant, ...]:
    """A place on which the imagined runs differ gives way to the folder that holds both."""
    needs = [set(_needs(world, each)) for each in imagined]
    found = set(_needs(world, real))
    for ours, theirs in zip(needs, needs[::-1], strict=True):
        found |= {_widened(each, theirs, world.policy.places.home) for each in ours}
    found = {replace(each, app="") if each.app == FRONT.app.key else each for each in found}

    def is_covered(grant: Grant) -> bool:
        return bool(grant.folder) and any(replace(grant, folder=each) in found for each in _above(grant))

    return tuple(sorted((each for each in found if not is_covered(each)), key=str))


def _needs(world: World, rehearsal: Rehearsal) -> Iterator[Grant]:
    """A skill that writes a file today may have to put it in the trash tomorrow, to write it again."""
    for step, performed in zip(rehearsal.plan.steps, rehearsal.steps, strict=False):
        skill = world.skills[step.skill]
        for grant in world.policy.grants_for((*world.within(step), skill)[0], performed.actions):
            effects = skill.effects & UNDOABLE if grant.effect in UNDOABLE else ()
            yield from (grant, *(replace(grant, effect=each) for each in effects))


def _widened(grant: Grant, others: set[Grant], home: Path) -> Grant:
    kin = [each.folder for each in others if each.folder and replace(each, folder=grant.folder) == grant]
    for folder in [grant.folder, *_above(grant)] if grant.folder else ():
        if folder not in home.parents and any(each.is_relative_to(folder) for each in kin):
            return replace(grant, folder=folder)
    return grant


def _above(grant: Grant) -> Sequence[Path]:
    return grant.folder.parents if grant.folder else ()
