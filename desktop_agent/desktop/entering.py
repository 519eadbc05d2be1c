"""Giving a control a value, in the way that its role asks for, and reading that value back."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from rapidfuzz import fuzz

from desktop_agent.core.acts import Aim
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Element, View
from desktop_agent.desktop import aiming, dates, names
from desktop_agent.desktop.reaching import reach, usable
from desktop_agent.desktop.surface import Watch, again

_MOST_NUDGES = 60


def enter(watch: Watch, control: Element, value: str, is_saved: bool = False) -> None:
    if is_saved and _fill_quickly(watch, control, value):
        return
    if control.role == "list box":
        _choose(watch, control, value)
    elif control.role == "slider":
        _step(watch, control, value, ("right",), ("left",))
    elif control.role == "date":
        dates.type_parts(watch, control, value)
    elif control.role == "field" and "editable" not in control.state:
        dates.pick(watch, control, value)
    elif not _fill(watch, control, value):
        # Pixels do not tell a spinner from a field that holds a number.
        if control.role != "spinner" and (control.source != "ocr" or _number(control.value) is None):
            raise _refused(watch, control, value)
        _step(watch, again(control, watch.view()) or control, value, ("up",), ("down",))
    elif control.role == "spinner":
        # An app learns a typed number only when the focus leaves it. Enter could send the form.
        watch.send(partial(watch.surface.press, ("tab",)))
        watch.after(partial(watch.surface.press, ("shift", "tab")))
        if not _holds(control, value, watch.view()):
            raise _refused(watch, control, value)


def switch(watch: Watch, control: Element, on: bool) -> None:
    def is_right(view: View) -> bool:
        return (now := again(control, view)) is not None and _is_on(now) == on

    if control.path:
        if _is_on(control) != on:
            watch.after(partial(watch.surface.menu, (*control.path, control.name)))
    elif not on and control.role in names.TEXT_ROLES:
        raise Failed(f'I cannot tell whether "{control.name}" is on.', "refused")
    elif _is_on(control) != on:
        click = partial(watch.surface.click, control.box.centre, "ctrl" if control.role == "item" else "click")
        if control.role not in names.CHECK_ROLES | {"item"}:
            watch.after(click)  # A menu closes, and a bare label shows no state, so neither can be read back.
        elif not watch.shows(click, is_right):
            raise Failed(f'"{control.name}" did not turn {"on" if on else "off"}.', "refused")


def _is_on(element: Element) -> bool:
    return ("selected" if element.role == "item" else "checked") in element.state


def _fill_quickly(watch: Watch, field: Element, value: str) -> bool:
    """A plain one-line field that takes its text as it is. Any other is filled the careful way, over this try."""
    surface = watch.surface
    is_plain = field.role == "field" and field.state & {"editable", "password", "multi-line"} == {"editable"}
    if not (is_plain and field.source == "tree" and value.isprintable() and value):
        return False
    if (held := surface.value_of(field)) is None:
        return False

    def send() -> None:
        surface.click(aiming.spot(field))
        if held:
            surface.press(("ctrl", "a"))
        surface.type(value)

    return watch.fills(send, field, value)


def _fill(watch: Watch, field: Element, value: str) -> bool:
    surface = watch.surface
    if "\n" in value and "multi-line" not in field.state:
        raise Failed(f'"{field.name or field.role}" takes one line, and a line break would send it.', "invalid")
    if field.value == value and field.source == "tree":
        return True

    def send() -> None:
        surface.click(aiming.spot(field))
        if field.role == "cell":
            return surface.type(f"{value}\n") if value else surface.press(("delete",))
        surface.press(("ctrl", "a"))
        return surface.type(value) if value else surface.press(("backspace",))

    if watch.shows(send, partial(_holds, field, value)):
        return True
    # Completion may have added to the text, and left what it added selected.
    now = again(field, watch.view())
    completed = now is not None and field.role != "cell" and now.value.casefold().startswith(value.casefold())
    return completed and watch.shows(partial(surface.press, ("delete",)), partial(_holds, field, value))


def _holds(control: Element, value: str, view: View) -> bool:
    if not (now := again(control, view)):
        return False
    shown = (now.value if now.role in names.VALUE_ROLES | {"cell"} else now.name).strip()
    if "password" in now.state or (control.role == "cell" and value.startswith("=")):
        return bool(shown) == bool(value)
    if (number := _number(value)) is not None and number == _number(shown):
        return True
    if number is not None and shown == control.value:
        return False
    if now.source == "ocr":
        # Pixels show only the part that fits, and not every letter truly. Dots hide it all.
        is_faint = len(value) < 7 and not control.value
        hidden = bool(value) and not re.search(r"\w", shown) and now != control and (bool(shown) or is_faint)
        return hidden or shown == value or fuzz.partial_ratio(names.plain(shown), names.plain(value)) >= 70
    if control.role == "list box":
        return names.plain(shown) == names.plain(value)
    # A field may add marks of its own, as in a phone number.
    is_marked = value.isdigit() and _number(shown) is None and re.sub(r"[ ()/.-]", "", shown) == value
    return shown == value.strip() or is_marked


def _choose(watch: Watch, box: Element, value: str) -> None:
    surface = watch.surface
    offered = [Element("item", name, "", box.box._replace(y=n * box.box.height)) for n, name in enumerate(box.options)]
    if offered:
        if len(found := aiming.find(Aim(value), offered)) != 1:
            raise Failed(f'"{box.name or box.role}" offers no "{value}".', "no option")
        value = found[0].name
    if box.source == "tree" and _holds(box, value, watch.view()):
        return None
    before = {(each.name, each.box) for each in watch.elements}
    watch.after(partial(surface.click, box.box.centre))
    opened = [each for each in watch.elements if (each.name, each.box) not in before and not each.path]
    chosen = partial(_holds, box, value)
    # Most lists jump to what is typed. If none has opened, the Enter would go to the form.
    send = partial(surface.type, f"{value}\n") if opened else None
    with suppress(Failed):
        for option in aiming.find(Aim(value), [each for each in opened if each.role != "list box"])[:1]:
            send = partial(surface.click, usable(watch, option).box.centre)
    if not send or not watch.shows(send, chosen):
        raise _refused(watch, box, value)
    return watch.rest()


def _step(watch: Watch, control: Element, value: str, up: tuple[str], down: tuple[str]) -> None:
    """Moves a number by the arrow keys or, where they do nothing, by the control's own little arrows."""
    surface = watch.surface
    if (wanted := _number(value)) is None:
        raise Failed(f'"{control.name or control.role}" takes a number, and "{value}" is none.', "invalid")
    if _number(control.value) != wanted:
        watch.after(partial(surface.click, aiming.spot(control)))
    ways: list[Callable[[bool], None]] = [
        lambda more: surface.press(up if more else down),
        lambda more: surface.click(_arrow(watch, control, more).box.centre),
    ]
    step = 0.0
    for _ in range(_MOST_NUDGES):
        now = again(control, watch.view()) or control
        if not (gap := wanted - (start := _number(now.value) or 0)) and now.value:
            return
        if not ways or (abs(gap) < step * 0.99 and now.value):
            break

        def nudge(times: int = round(abs(gap) / step) if step else 1, more: bool = gap > 0) -> None:
            for _ in range(max(1, min(times, 200))):
                ways[0](more)

        if not watch.shows(nudge, partial(_differs, now), 0.6):
            ways.pop(0)
        watch.rest()
        step = step or abs((_number((again(control, watch.afresh()) or now).value) or 0) - start)
    raise _refused(watch, control, value)


def _differs(control: Element, view: View) -> bool:
    return (now := again(control, view)) is not None and now.value != control.value


def _arrow(watch: Watch, control: Element, more: bool) -> Element:
    box = control.box
    edge = box._replace(x=box.right - 2 * box.height, y=box.y - 6, width=4 * box.height, height=box.height + 12)
    small = [each for each in watch.elements if edge.holds(*each.box.centre) and each.box.width < 2 * box.height]
    if len(small) < 2:
        return reach(watch, Aim("+" if more else "-", control.name))
    return (min if more else max)(small, key=lambda each: each.box.centre[1])


def _number(text: str) -> float | None:
    found = re.fullmatch(r"(-?(?:0|[1-9]\d*)(?:\.\d+)?) ?%?", text.strip().replace("−", "-"))
    return float(found[1]) if found else None


def _refused(watch: Watch, control: Element, value: str) -> Failed:
    now = again(control, watch.view()) or control
    wanted = "the password" if "password" in now.state else f'"{value[:60]}"'
    return Failed(f'"{control.name or control.role}" did not take {wanted}: it shows "{now.value[:60]}".', "refused")
