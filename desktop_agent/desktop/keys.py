"""Key chords as people write them."""

import difflib
import re

from desktop_agent.core.errors import Question
from desktop_agent.core.screen import Chord

MODIFIERS = ("ctrl", "alt", "shift", "super")
_SPARE = ("printscreen", "pause", *(f"f{number}" for number in range(1, 25)))
"""The keys that have no part in typing."""
NAMED = (
    *MODIFIERS, "enter", "tab", "escape", "backspace", "delete", "insert", "home", "end", "pageup", "pagedown", "up",
    "down", "left", "right", "menu", *_SPARE,
)  # fmt: skip
_ALIASES = {
    "control": "ctrl", "ctl": "ctrl", "strg": "ctrl", "cmd": "ctrl", "command": "ctrl", "option": "alt", "opt": "alt",
    "win": "super", "windows": "super", "meta": "super", "return": "enter", "esc": "escape", "del": "delete",
    "ins": "insert", "pgup": "pageup", "pgdn": "pagedown", "pgdown": "pagedown", "prtsc": "printscreen",
    "print": "printscreen", "space": " ", "spacebar": " ", "plus": "+", "minus": "-", "dash": "-", "equal": "=",
    "equals": "=", "comma": ",", "period": ".", "dot": ".", "slash": "/", "backslash": "\\", "回车": "enter",
    "空格": " ",
}  # fmt: skip
_TWO_WORDS = re.compile(r"\b(page|pg|print|back|space)[ _-](up|down|dn|screen|space|bar)\b")
_ARROW = re.compile(r"[ _-]?arrow[ _-]?(?=up|down|left|right)|(?<=[a-z])[ _-]?arrow\b| key\b")


def parse(keys: str) -> tuple[Chord, ...]:
    """One chord, or several in a row: "Ctrl+S", "control shift t", "ctrl+a, delete"."""
    text = _ARROW.sub(" ", _TWO_WORDS.sub(r"\1\2", keys.lower().removeprefix("the ")))
    chords: list[Chord] = []
    held: set[str] = set()
    joined = True
    for word in re.findall(r"\w+|\S", text):
        # A sign joins two keys, unless it stands where a key should: "ctrl++".
        if word in ("+", "-", ",", "then") and not joined:
            joined = word != "," or bool(held)
            continue
        joined = False
        if (key := _key(word, keys)) in MODIFIERS:
            held.add(key)
        else:
            chords.append((*(each for each in MODIFIERS if each in held), key))
            held.clear()
    if len(held) == 1 and not joined:
        chords.append((held.pop(),))
    if held or not chords:
        raise Question(f'"{keys}" lacks a key. Say it like ctrl+s.', "keys", "invalid")
    return tuple(chords)


def hotkey(text: str) -> Chord:
    """One chord that is not used in typing."""
    chord, *more = parse(text)
    *held, key = chord
    if more:
        reason = "is more than one chord"
    elif key in MODIFIERS:
        reason = "is only a modifier"
    elif set(held) <= {"shift"} and key not in _SPARE:
        reason = "is used in typing"
    elif key == "+":
        reason = "ends in the sign that joins keys"
    else:
        return chord
    advice = 'A hotkey must be one chord that is not used in typing, such as "ctrl+alt+j" or "f8".'
    raise Question(f'"{text}" {reason}. {advice}', "keys", "invalid")


def _key(word: str, keys: str) -> str:
    key = _ALIASES.get(word, word)
    if len(key) == 1 or key in NAMED:
        return key
    near = difflib.get_close_matches(word, [*NAMED, *_ALIASES], n=2, cutoff=0.7)
    raise Question(
        f'I know no key called "{word}".', "keys", "not found", [keys.lower().replace(word, n) for n in near]
    )
