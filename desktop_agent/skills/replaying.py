"""The building blocks that a saved skill's steps in a window come down to."""

from dataclasses import dataclass

from desktop_agent.core.acts import Act, Aim, Check, Verb
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Text, skill


@dataclass(frozen=True)
class Target:
    role: str = ""
    name: str = ""
    near: str = ""
    nth: int = 0
    of: int = 0
    neighbours: tuple[str, ...] = ()
    picture: str = ""
    search: bool = False


@dataclass(frozen=True)
class Onto:
    onto_role: str = ""
    onto_name: str = ""
    onto_near: str = ""


@dataclass(frozen=True)
class Expected:
    expect_text: str = ""
    expect_gone: str = ""
    expect_window: str = ""
    expect_changes: bool = False


@skill("Make one saved act in a window", effects={"control"}, gives="text", examples={}, seconds=300, is_planned=False)
def act(
    ctx: Context, verb: Verb, target: Target, onto: Onto, expected: Expected, text: Text = "", place: str = ""
) -> Result:
    """`place` is where the target's name is written, should it need a repair."""
    aim = Aim(**vars(target)) if target.role else None
    end = Aim(onto.onto_name, onto.onto_near, role=onto.onto_role) if onto.onto_role else None
    saved = Act(verb, aim, text, end, check=Check(*vars(expected).values()))
    if not ctx.replay:
        ctx.desktop.perform(saved)
        return Result("ok", "", text="(what the window shows)", origin="screen")
    shown = ctx.replay(ctx.desktop, saved, place, ctx.deadline)
    return Result("ok", "", text=shown, origin="screen")


@skill("Tell whether the window shows a text", effects={"see"}, examples={}, repeatable=True, is_planned=False)
def shows(ctx: Context, text: str) -> Result:
    view = ctx.desktop.look()
    is_shown = not view or any(text.casefold() in f"{each.name}\n{each.value}".casefold() for each in view.elements)
    return Result("ok" if is_shown else "empty", "")
