"""Groups a recording's inputs into what a person would call one act: a click, a drag, a run of typing, a shortcut."""

import math
from dataclasses import dataclass, field
from typing import Literal

from desktop_agent.core.screen import Chord
from desktop_agent.desktop.footage import Footage, Frame
from desktop_agent.desktop.protocols import Input, Point

_DOUBLE, _STILL = 0.3, 8
_EDITS = ("backspace", "delete", "left", "right", "home", "end")
_WHEEL = (4, 5, 6, 7)


@dataclass
class Gesture:
    kind: Literal["click", "double", "right", "drag", "typing", "keys"]
    frame: Frame
    """Just before it."""
    began: float
    ended: float
    point: Point
    end: Point = (0, 0)
    chords: list[Chord] = field(default_factory=list)
    was_scrolled_to: bool = False

    @property
    def typed(self) -> str | None:
        """None where the keys alone do not tell, because the caret was moved or a key is unknown."""
        text = ""
        for chord in self.chords:
            if chord == ("backspace",) and text:
                text = text[:-1]
            elif len(chord) == 1 and len(chord[0]) == 1:
                text += chord[0]
            else:
                return None
        return text


def gestures(footage: Footage) -> list[Gesture]:
    found: list[Gesture] = []
    has_scrolled = False
    for heard in footage.inputs:
        last = found[-1] if found else None
        if heard.button in _WHEEL:
            has_scrolled = True
        elif heard.is_release:
            if last and last.kind == "click" and not last.end[0]:
                last.ended, last.end = heard.at, heard.point
                last.kind = "drag" if math.dist(last.point, heard.point) > 3 * _STILL else "click"
        elif last and _is_second_click(last, heard):
            last.kind, last.ended = "double", heard.at
        elif (frame := footage.target_of(heard)) and heard.button in (1, 3):
            kind: Literal["click", "right"] = "click" if heard.button == 1 else "right"
            found.append(Gesture(kind, frame, heard.at, heard.at, heard.point, was_scrolled_to=has_scrolled))
            has_scrolled = False
        elif frame and heard.chord and not _is_the_desktops(heard.chord):
            is_text = len(heard.chord) == 1 and len(heard.chord[0]) < 2
            is_same = last and last.kind == "typing" and last.frame.tree.window.id == frame.tree.window.id
            if last and is_same and (is_text or (heard.chord[-1] in _EDITS and "alt" not in heard.chord)):
                last.chords.append(heard.chord)
                last.ended = heard.at
            else:
                found.append(
                    Gesture(
                        "typing" if is_text else "keys", frame, heard.at, heard.at, heard.point, chords=[heard.chord]
                    )
                )
    return found


def _is_second_click(last: Gesture, heard: Input) -> bool:
    is_quick = heard.at - last.ended < _DOUBLE and math.dist(last.point, heard.point) < _STILL
    return heard.button == 1 and last.kind in ("click", "double") and is_quick


def _is_the_desktops(chord: Chord) -> bool:
    """Switching windows becomes a step by itself, once something is done in the other one."""
    return "super" in chord or {"alt", "tab"} <= set(chord)
