"""Working within a text: selecting a line or some words of it, and adding a last line."""

from functools import partial

from desktop_agent.core.acts import Aim
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Element, Veto
from desktop_agent.desktop import aiming
from desktop_agent.desktop.labels import document_lines
from desktop_agent.desktop.reaching import reach, usable
from desktop_agent.desktop.surface import Watch

_FARTHEST = 4000
"""How many characters the caret is walked past, at most."""


def select(watch: Watch, aim: Aim, veto: Veto) -> None:
    surface = watch.surface
    if not (found := _place(watch, aim)):
        veto.pressing(element := reach(watch, aim), watch.view())  # A drag within a button presses it.
        box = element.box
        watch.after(partial(surface.drag, (box.x, box.centre[1]), (box.right, box.centre[1])))
        return
    holder, start, length = found
    passed = (holder.value or holder.name)[: start + length]
    # The caret takes an emoji, or a letter with its accents, in one step, so their steps cannot be counted.
    if len(passed) > _FARTHEST or any(each > "\uffff" or "\u0300" <= each < "\u0370" for each in passed):
        raise Failed(f"I cannot count my way to {aim} in that text.", "refused")
    box = usable(watch, holder).box

    def send() -> None:
        surface.click((box.x + min(30, box.width // 2), box.y + 8))
        surface.press(("ctrl", "home") if holder.role == "field" else ("home",))
        surface.press(("right",), start)
        surface.press(("shift", "right"), length)

    watch.after(send)


def append(watch: Watch, text: str) -> bool:
    documents = [each for each in watch.elements if {"editable", "multi-line"} <= each.state]
    last = next((each.value if each.role == "field" else each.name for each in reversed(documents)), "")

    def send() -> None:
        if documents and not any("focused" in each.state for each in documents):
            watch.surface.click(documents[-1].box.centre)
        watch.surface.press(("ctrl", "end"))
        watch.surface.type("\n" * (last[-1:] not in ("", "\n")) + text)

    return watch.after(send)


def _place(watch: Watch, aim: Aim) -> tuple[Element, int, int] | None:
    """The field or paragraph that holds the aim, where in its text that starts, and how long it is."""
    holders = [each for each in watch.elements if "editable" in each.state and each.source == "tree"]
    lines = [(each, line) for each in holders for line in document_lines(each)]
    whole = aiming.find(aim, [line for _, line in lines])
    if len(whole) == 1 and (aim.nth or aim.name.endswith("…") or whole[0].name == aim.name):
        holder = next(each for each, line in lines if line == whole[0])
        return holder, whole[0].group[-1], len(whole[0].name)
    texts = {each: (each.value or each.name * (each.role != "field")).lower() for each in holders}
    if (count := sum(text.count(aim.name.lower()) for text in texts.values())) > 1:
        raise Failed(f"{count} places fit {aim}.", "ambiguous")
    starts = ((each, text.find(aim.name.lower())) for each, text in texts.items())
    return next(((each, start, len(aim.name)) for each, start in starts if start >= 0), None)
