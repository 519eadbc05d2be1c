"""Turns a recording's gestures into acts on named controls. Bare coordinates are never kept."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from rapidfuzz.distance import Postfix, Prefix

from desktop_agent.core.acts import Act, Aim, Check, Shown, Verb
from desktop_agent.core.screen import Chord, Element, View
from desktop_agent.desktop import aiming, outcomes, pinning
from desktop_agent.desktop.footage import Footage, Frame
from desktop_agent.desktop.gestures import Gesture, gestures
from desktop_agent.desktop.labels import in_order
from desktop_agent.desktop.names import CHECK_ROLES, TEXT_ROLES, VALUE_ROLES, plain
from desktop_agent.desktop.protocols import Point
from desktop_agent.desktop.surface import again

_TABS = (("tab",), ("shift", "tab"))
_BREAKS: dict[Chord, Chord] = {("enter",): ("\n",), ("tab",): ("\t",)}
_MENDING = (("ctrl", "a"), ("backspace",), ("delete",), ("home",), ("end",), ("left",), ("right",))


def transcribe(footage: Footage) -> list[Shown]:
    return _Transcript(footage, gestures(footage)).written()


@dataclass
class _Transcript:
    footage: Footage
    waiting: list[Gesture]
    _acts: list[Shown] = field(default_factory=list)
    _field: Element | None = None
    """The one that was last clicked or filled, while it still has the focus as far as is known."""
    _tabs: list[Gesture] = field(default_factory=list)
    """Pressed since the last act. They are kept only if no field is filled next."""
    _opened: set[int] = field(default_factory=set)
    _last_owner: int = 0
    _seen: set[str] = field(default_factory=set)

    def written(self) -> list[Shown]:
        while self.waiting:
            gesture = self.waiting.pop(0)
            if gesture.frame.tree.window.kind == "file dialog":
                self._choose_file(gesture)
            elif gesture.kind == "typing":
                self._type(gesture)
            elif gesture.kind == "keys":
                self._press(gesture)
            else:
                self._tabs = []
                self._click(gesture)
        return self._acts

    def _click(self, gesture: Gesture) -> None:
        view, self._field = gesture.frame.view, None
        if not (element := _at(gesture.point, view)):
            return  # On nothing, so it only gave the window the focus.
        after = self._after(gesture)
        if gesture.kind == "right" or (gesture.kind == "double" and element.role == "button"):
            for _ in range(1 + (gesture.kind == "double")):
                self._act(gesture, "right" if gesture.kind == "right" else "click", element)
        elif element.role in ("list box", "slider") or (element.role in ("date", "spinner") and not self._types_next()):
            self._choose(gesture, element)
        elif _takes_text(element) and (gesture.kind != "drag" or self._types_next()):
            self._field = element
            if not self._types_next() and "focused" not in element.state:
                self._act(gesture, "click", element, is_checked=False)
        elif switch := _switched(element, view, after):
            self._act(
                gesture,
                "uncheck" if "checked" in switch.state and switch.role == "check box" else "check",
                switch,
                is_checked=False,
            )
        elif gesture.kind == "drag":
            if onto := _at(gesture.end, view):
                self._act(
                    gesture, "drag" if onto != element else "click", element, onto=onto if onto != element else None
                )
        else:
            self._act(gesture, "double" if gesture.kind == "double" else "click", element)

    def _choose(self, gesture: Gesture, control: Element) -> None:
        """However a list or a slider was worked, it is the value that is kept."""
        last = gesture
        while control.role != "slider" and self.waiting and self._belongs(self.waiting[0], control, last):
            last = self.waiting.pop(0)
        frames = [self.footage.before(self._next_at(), gesture.frame.tree.window.id)]
        values = (now.value for each in frames if each and (now := again(control, each.view)))
        self._act(gesture, "set", control, next(values, control.value), is_checked=False)

    def _belongs(self, gesture: Gesture, control: Element, last: Gesture) -> bool:
        """Whether it goes to the list that is open."""
        if last.chords[-1:] in ([("enter",)], [("escape",)]):
            return False
        if gesture.chords:
            return gesture.chords[0] not in _TABS and (gesture.kind == "typing" or len(gesture.chords[0]) == 1)
        was_first = control.box.holds(*last.point) and not last.chords
        element = _at(gesture.point, gesture.frame.view)
        return was_first and (
            element is None
            or element.role not in VALUE_ROLES | CHECK_ROLES | {"button"}
            or element == again(control, gesture.frame.view)
            or gesture.frame.area != last.frame.area
        )

    def _press(self, gesture: Gesture) -> None:
        (chord,) = gesture.chords
        if chord in _TABS and not _is_document(self._focus(gesture), gesture.frame.view):
            self._tabs.append(gesture)
            return
        focus = self._focus(gesture)
        is_mending = chord in _MENDING and focus and not _is_document(focus, gesture.frame.view)
        if is_mending and self._types_next():
            return
        if chord in _BREAKS and focus and "multi-line" in focus.state:
            self.waiting.insert(0, replace(gesture, kind="typing", chords=[_BREAKS[chord]]))
            return
        self._flush_tabs()
        self._act(gesture, "press", None, "+".join(chord).replace(" ", "space"))
        self._field = None

    def _type(self, gesture: Gesture) -> None:
        view = gesture.frame.view
        control = self._typed_into(gesture)
        while control and "multi-line" in control.state and self.waiting and _goes_on(self.waiting[0], view):
            more = self.waiting.pop(0)
            gesture.chords += [_BREAKS.get(each, each) for each in more.chords]
            gesture.ended = more.ended
        typed, later = gesture.typed, self._later_values(gesture, control)
        if (control and "password" in control.state) or any("password" in each.state for each in later[:1]):
            self._act(gesture, "set", control, is_checked=False, is_secret=True)
        elif control and not _is_document(control, view):
            shown = [each.value for each in later if each.source == "tree"]
            # The field knows best, unless it has not caught up or has been sent off already.
            value = next((each for each in shown if typed is None or typed in each or control.role != "field"), typed)
            is_hidden = control.source == "ocr" and len(typed or "") > 3 and not self._shows(gesture, typed or "")
            self._act(gesture, "set", control, value or "", is_checked=False, is_secret=is_hidden)
            if control.role == "cell" and self.waiting and self.waiting[0].chords in ([("enter",)], [("tab",)]):
                self._tabs, self._field = [], None
                self.waiting.pop(0)
                return
        else:
            if typed is None and control and later:
                typed = _inserted(control.value, later[0].value)
            self._flush_tabs()
            is_hidden = (
                not control
                and len(typed or "") > 3
                and not any(each.source == "tree" for each in view.elements)
                and not self._shows(gesture, typed or "")
            )
            if control and "focused" not in control.state and control.source == "tree" and self._field:
                self._act(gesture, "click", control, is_checked=False)
            self._act(gesture, "type", None, typed or "", is_secret=is_hidden)
        self._tabs, self._field = [], control

    def _typed_into(self, gesture: Gesture) -> Element | None:
        """The tree may lag behind a quick hand, so a value that changed is better evidence than the focus."""
        view, typed = gesture.frame.view, gesture.typed
        fields = [each for each in view.elements if _takes_text(each)]
        for frame in self.footage.after(gesture.ended, view.window.id)[:3] if typed else ():
            changed = [
                each
                for each in fields
                if each.source == "tree"
                and (now := again(each, frame.tree))
                and typed
                and typed in now.value
                and now.value != each.value
            ]
            if len(changed) == 1:
                return changed[0]
        if self._field and not self._tabs:
            return again(self._field, view) or self._field
        during = [each.tree for each in self.footage.after(gesture.began, view.window.id) if each.at < self._next_at()]
        for seen in [*reversed(during), *([] if self._tabs else [view])]:
            if focused := next((each for each in seen.elements if "focused" in each.state and _takes_text(each)), None):
                return again(focused, view) or focused
        order = in_order(fields)
        if (start := self._field and again(self._field, view)) in order:
            assert start
            index = order.index(start) + sum(1 if each.chords == [("tab",)] else -1 for each in self._tabs)
            return order[index] if 0 <= index < len(order) else None
        return None

    def _later_values(self, gesture: Gesture, control: Element | None) -> list[Element]:
        """The field when the next act began, and in the frames after that."""
        window, at = gesture.frame.tree.window.id, self._next_at()
        first = self.footage.before(at, window)
        views = [
            *([first.view] if first and first.at > gesture.ended else []),
            *(each.tree for each in self.footage.after(at, window)[:2]),
        ]
        return [now for each in views if control and (now := again(control, each))]

    def _shows(self, gesture: Gesture, text: str) -> bool:
        """What is typed into a window with no tree and never shows there is taken for a password."""
        window = gesture.frame.tree.window.id
        frames = [self.footage.before(self._next_at(), window), *self.footage.after(self._next_at(), window)[:1]]
        parts = (text, text[:6], text[-6:])
        return any(outcomes.shows(f"*{part}*", each.view) for each in frames if each for part in parts)

    def _choose_file(self, gesture: Gesture) -> None:
        """A file dialog is not clicked through again: the name that was chosen is given to it whole."""
        dialog, name, last = gesture.frame.tree.window, "", gesture
        self.waiting.insert(0, gesture)
        while self.waiting and self.waiting[0].frame.tree.window.id == dialog.id:
            last = self.waiting.pop(0)
            clicked = None if last.chords else _at(last.point, last.frame.view)
            name = (
                last.typed or name
                if last.kind == "typing"
                else clicked.name
                if clicked and "." in clicked.name
                else name
            )
        if last.chords == [("escape",)] or (clicked and plain(clicked.name) in ("cancel", "取消")) or not name:
            self._acts = self._acts[:-1]
            return
        if self._acts and (opener := self._acts[-1]).act:  # The dialog's title is no surer a sign than the step itself.
            self._acts[-1] = replace(opener, act=replace(opener.act, check=Check(window=dialog.title)))
        self._add(gesture.frame, Shown("", None, "open_in" if "open" in dialog.title.lower() else "save", name))

    def _act(
        self,
        gesture: Gesture,
        verb: Verb,
        element: Element | None,
        value: str = "",
        onto: Element | None = None,
        is_checked: bool = True,
        is_secret: bool = False,
    ) -> None:
        frame = gesture.frame
        aim, end = (_aim(each, gesture) if each else None for each in (element, onto))
        act = Act(verb, aim, "" if is_secret else value, end)
        self._seen.update(each.name for each in frame.view.elements)
        if is_checked:
            act = replace(act, check=outcomes.for_act(act, frame.view, self._after(gesture), self._seen))
        last = self._acts[-1].act if self._acts else None
        if verb == "set" and last and last.verb == "set" and last.aim and act.aim and str(last.aim) == str(act.aim):
            self._acts.pop()  # The user has mended what they had entered.
        self._add(frame, Shown("", act, "secret" if is_secret else ""))

    def _add(self, frame: Frame, shown: Shown) -> None:
        owner, words = frame.owner, pinning.window_words(frame.owner)
        if owner.pid not in self.footage.running | self._opened and owner.app.id:
            self._opened.add(owner.pid)
            self._acts.append(Shown(words, None, "open", owner.app.name))
        if self._acts and self._last_owner == owner.id:  # A page that goes on to another is still the same window.
            words = self._acts[-1].window
        self._last_owner = owner.id
        self._acts.append(replace(shown, window=words))

    def _flush_tabs(self) -> None:
        tabs, self._tabs = self._tabs, []
        for each in tabs:
            self._act(each, "press", None, "+".join(each.chords[0]), is_checked=False)

    def _after(self, gesture: Gesture) -> View | None:
        """The window, or its dialog, when the next act began. None if it had closed."""
        at, owner = self._next_at(), gesture.frame.owner
        front = self.footage.before(at, self.footage.active(at))
        if front and front.owner.id == owner.id:
            return front.view
        return (
            (self.footage.before(at, owner.id) or gesture.frame).view if owner.id in self.footage.open_at(at) else None
        )

    def _focus(self, gesture: Gesture) -> Element | None:
        focused = (each for each in gesture.frame.view.elements if "focused" in each.state and _takes_text(each))
        return next(focused, None) if self._tabs or not self._field else self._field

    def _next_at(self) -> float:
        return self.waiting[0].began if self.waiting else math.inf

    def _types_next(self) -> bool:
        coming = (
            each for each in self.waiting if each.kind == "typing" or each.chords[:1] not in [[one] for one in _MENDING]
        )
        return (first := next(coming, None)) is not None and first.kind == "typing"


def _aim(element: Element, gesture: Gesture) -> Aim:
    picture = gesture.frame.crop(element.box) if pinning.is_pictured(element) else ""
    search = gesture.was_scrolled_to and element.source == "ocr"
    return replace(pinning.pin(element, gesture.frame.view), picture=picture, search=search)


def _at(point: Point, view: View) -> Element | None:
    """A menu lies over all else, and a control counts before the text that is written on it."""
    there = [each for each in view.elements if each.box.holds(*point) and not each.pane and "covered" not in each.state]
    return min(
        there,
        key=lambda each: (
            each.role != "menu item",
            each.role in TEXT_ROLES | {"image"} and _is_inside(each, there),
            each.box.width * each.box.height,
        ),
        default=None,
    )


def _is_inside(element: Element, others: Sequence[Element]) -> bool:
    return any(each.role in ("button", "link", "tab", "list box") for each in others if each is not element)


def _takes_text(element: Element) -> bool:
    return "editable" in element.state or element.role in ("field", "spinner", "date") or aiming.kind(element) == "cell"


def _is_document(control: Element | None, view: View) -> bool:
    """An editor's text is typed into, where a form's field is filled as a whole."""
    return bool(
        control and "multi-line" in control.state and (view.window.app.kind != "browser" or control.role != "field")
    )


def _goes_on(gesture: Gesture, view: View) -> bool:
    is_break = gesture.chords == [("enter",)] or (gesture.chords == [("tab",)] and view.window.app.kind != "browser")
    return gesture.frame.tree.window.id == view.window.id and (gesture.kind == "typing" or is_break)


def _switched(clicked: Element, before: View, after: View | None) -> Element | None:
    """The check box that was clicked, or whose label was."""
    if clicked.role in CHECK_ROLES:
        return clicked
    boxes = (each for each in before.elements if each.role in CHECK_ROLES and each.box.is_level_with(clicked.box))
    named = (each for each in boxes if plain(each.name) == plain(clicked.name))
    return next(named, None) if after and clicked.role in TEXT_ROLES else None


def _inserted(old: str, new: str) -> str:
    start = Prefix.similarity(old, new)
    return new[start : len(new) - Postfix.similarity(old[start:], new[start:])]
