"""What a plan's chords are on a Mac, where it is more than Command for Ctrl. Here "super" is the Control key."""

from collections.abc import Collection

from desktop_agent.core.errors import Denied
from desktop_agent.core.screen import Chord
from desktop_agent.desktop.keys import MODIFIERS

_ANYWHERE: dict[Chord, Chord] = {
    ("ctrl", "y"): ("ctrl", "shift", "z"),
    ("alt", "f4"): ("ctrl", "w"),
    # With Command, these would hide the app, switch apps, open Spotlight and put a file in the Trash.
    ("ctrl", "h"): ("ctrl", "alt", "f"),
    ("ctrl", "tab"): ("super", "tab"),
    ("ctrl", "shift", "tab"): ("shift", "super", "tab"),
    ("ctrl", " "): ("super", " "),
    ("ctrl", "backspace"): ("alt", "backspace"),
}
_IN_TEXT: dict[Chord, Chord] = {
    # Home and End only scroll.
    ("home",): ("ctrl", "left"),
    ("end",): ("ctrl", "right"),
    ("ctrl", "home"): ("ctrl", "up"),
    ("ctrl", "end"): ("ctrl", "down"),
    ("ctrl", "left"): ("alt", "left"),
    ("ctrl", "right"): ("alt", "right"),
}
_THE_SYSTEMS: dict[Chord, str] = {
    ("ctrl", "shift", "q"): "logs you out",
    ("ctrl", "super", "q"): "locks the screen",
    ("ctrl", "alt", "escape"): "forces an app to quit",
    ("ctrl", "shift", "backspace"): "empties the Trash",
    ("ctrl", "alt", "backspace"): "deletes files for good",
}


def spelled(chord: Chord, is_in_text: bool) -> Chord:
    for keys, effect in _THE_SYSTEMS.items():
        if keys[-1] == chord[-1] and set(keys) <= set(chord):
            raise Denied(f"On a Mac, {'+'.join(chord)} {effect}, so I did not press it.")
    return _ANYWHERE.get(chord) or (_moved(chord, _IN_TEXT) if is_in_text else chord)


def meant(chord: Chord) -> Chord:
    """What a plan would say for the keys that the user pressed, where `spelled` would change them."""
    if chord[-1] in ("tab", " ") or chord == ("ctrl", "h"):
        # With Command these are the desktop's, and a recording leaves out what it is told was pressed with "super".
        return (*(each for each in MODIFIERS if each in as_labelled(chord[:-1])), chord[-1])
    return _moved(chord, {mac: plan for plan, mac in _IN_TEXT.items()})


def as_labelled(held: Collection[str]) -> frozenset[str]:
    return frozenset({"ctrl": "super", "super": "ctrl"}.get(each, each) for each in held)


def _moved(chord: Chord, table: dict[Chord, Chord]) -> Chord:
    """Shift makes any move select."""
    if not (found := table.get(tuple(each for each in chord if each != "shift"))):
        return chord
    return (*(each for each in MODIFIERS if each in found or (each == "shift" and each in chord)), found[-1])
