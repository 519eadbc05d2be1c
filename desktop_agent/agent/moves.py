"""The text in which the operator writes a screenful of acts, and the grammar that holds it to that screen.

set Name := Odile
click Delete @ Order 114
done
"""

import ast
import operator
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import cast, get_args

from desktop_agent.agent.scene import Scene, label, short
from desktop_agent.core.acts import Act, Aim, Errand, Verb
from desktop_agent.core.errors import Failed
from desktop_agent.core.gbnf import literal, spans, written
from desktop_agent.core.screen import Element
from desktop_agent.desktop import aiming
from desktop_agent.desktop.labels import document_lines

MOST_MOVES = 16
DONE, STOP = "done", "stop"
BREAK = "↵"
"""Stands for a line break in the goal, since a move takes one line."""
NOTED = "<noted>"
"""Stands for the text that was fetched from another app."""
_WORKED = ("copy", "calc", "upper", "lower")
_AIM = re.compile(r"(.+?)(?: @ (.+?))?(?: \[(-?\d+)\])?")
_SUMS: dict[type, Callable[[Decimal, Decimal], Decimal]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
}  # fmt: skip
_PHRASES = {
    "click": "click {aim}", "double": "double-click {aim}", "right": "right-click {aim}", "hover": "point at {aim}",
    "check": "turn on {aim}", "uncheck": "turn off {aim}", "set": 'set {aim} to "{value}"', "press": "press {value}",
    "drag": "drag {aim} to {onto}", "scroll": "scroll {aim} {value}", "type": 'type "{value}"',
    "find": "find {aim}", "select": "select {aim}", "append": 'add the line "{value}"',
}  # fmt: skip


@dataclass(frozen=True)
class Move:
    """Besides the verbs of an act there are `wait`, `note`, and those of `_WORKED`, whose values code works out."""

    verb: str
    target: str = ""
    value: str = ""

    @classmethod
    def parse(cls, line: str) -> "Move":
        verb, _, rest = line.partition(" ")
        if verb not in (*get_args(Verb), "wait", "note", *_WORKED):
            raise ValueError(f"not a move: {line[:60]}")
        if verb in ("press", "type", "append", "wait", "note"):
            return cls(verb, "", rest)
        target, _, value = rest.partition(" :=")
        return cls(verb, target, value.removeprefix(" "))

    def __str__(self) -> str:
        sign = ":=" if self.verb in ("set", "drag", "scroll", *_WORKED) else ""
        return " ".join(filter(None, (self.verb, self.target, sign, self.value)))

    def act(self, elements: Sequence[Element], noted: str = "") -> Act:
        aim = aim_of(self.target) if self.target else None
        if self.verb == "copy":
            return Act("set", aim, _copied(aim_of(self.value), elements))
        if self.verb == "calc":
            return Act("set", aim, calculated(self.value))
        if self.verb == "drag":
            return Act("drag", aim, onto=aim_of(self.value))
        value = _whole(self.value, elements).replace(BREAK, "\n").replace(NOTED, noted or NOTED)
        if self.verb in ("upper", "lower"):
            return Act("set", aim, value.upper() if self.verb == "upper" else value.lower())
        return Act(cast(Verb, self.verb), aim, value)


def parse(text: str) -> tuple[list[Move], str]:
    """The moves, and `DONE`, `STOP` or nothing, which asks for another look. Raises ValueError."""
    *lines, last = text.strip("\n").split("\n")
    ending = last if last in (DONE, STOP) else ""
    return [Move.parse(line) for line in (lines if ending else [*lines, last])], ending


def aim_of(target: str) -> Aim:
    if not (found := _AIM.fullmatch(target.strip())):
        raise Failed("The model named no target.", "invalid")
    return Aim(found[1], found[2] or "", int(found[3] or 0))


def phrase(act: Act, is_secret: bool = False) -> str:
    return _PHRASES[act.verb].format(aim=act.aim, onto=act.onto, value="•••" if is_secret else short(act.value))


def calculated(sum_: str) -> str:
    def value(node: ast.expr) -> Decimal:
        match node:
            case ast.Constant(int() | float() as number):
                return Decimal(str(number))
            case ast.UnaryOp(ast.USub(), operand):
                return -value(operand)
            case ast.BinOp(left, sign, right) if type(sign) in _SUMS:
                return _SUMS[type(sign)](value(left), value(right))
        raise ValueError

    try:
        result = value(ast.parse(sum_.translate(str.maketrans("x×÷−", "**/-")).strip(" ="), mode="eval").body)
        return f"{round(result, 10).normalize():f}"
    except (ValueError, SyntaxError, ArithmeticError):
        raise Failed(f'I cannot work out "{sum_}".', "invalid") from None


def _whole(value: str, elements: Sequence[Element]) -> str:
    """The text that the scene has cut short to this."""
    texts = (text for each in elements if value.endswith("…") for text in (each.name, each.value, *each.options))
    return next((text for text in texts if short(text) == value), value)


def _copied(source: Aim, elements: Sequence[Element]) -> str:
    """All that an element says or, with a number, that word of it. Pixels give a text line by line."""
    found = aiming.find(Aim(source.name, source.near), elements)
    found = [each for each in found if each.value] or found
    if len(found) != 1 or "password" in found[0].state or (found[0].role == "field" and not found[0].value):
        raise Failed(f"I see no one text to copy at {source}.", "not found")
    text, box = found[0].value or found[0].name, found[0].box
    for each in elements[elements.index(found[0]) + 1 :] if found[0].source == "ocr" and not found[0].value else ():
        if each.role == "text" and abs(each.box.x - box.x) < 6 and -4 < each.box.y - box.bottom < 0.6 * box.height:
            text, box = f"{text} {each.name}", each.box
    if not source.nth:
        return text
    words = [word for each in text.split() if (word := each.strip(".,;:!?\"'()"))]
    if abs(source.nth) > len(words):
        raise Failed(f"That text has only {len(words)} words.", "invalid")
    return words[source.nth - (source.nth > 0)]


def noted(words: str, elements: Sequence[Element]) -> str:
    """All the text of the element that the words name, or else the words themselves, if the window shows them."""
    if words in ("textarea", "field") or words.endswith("…"):
        lines = [line for each in elements for line in document_lines(each)]
        return _copied(Aim(words), lines if aiming.find(Aim(words), lines) else elements).strip()
    if not any(
        words in " ".join(f"{each.name} {each.value}".split()) for each in elements if "password" not in each.state
    ):
        raise Failed(f'I see no "{words}" to take.', "not found")
    return words


def grammar(scene: Scene, may_end: bool, errand: Errand) -> str:
    """A target is on the screen or in the goal, and so is a value, unless it is a sum. `may_end` allows a bare done."""
    shown = [each for line in scene.shown for each in line]

    def either(texts: Iterable[str]) -> str:
        return " | ".join([*map(literal, dict.fromkeys(filter(None, texts))), "piece"])

    def names(verb: Verb) -> str:
        fitting = [each for each in shown if aiming.takes(verb, each)]
        return f"({either([*map(label, fitting), *map(aiming.kind, fitting)])}) which"

    said = (text for each in shown for text in (short(each.name), short(each.value), *scene.options(each)))
    rules = spans("piece", scene.goal.replace("\n", BREAK)) | {
        "root": f'move ("\\n" move){{0,{MOST_MOVES - 1}}} "\\n{DONE}"? | "{STOP}"' + f' | "{DONE}"' * may_end,
        "move": '("click " | "double " | "right " | "hover " | "find " | "select ") thing'
        ' | ("check " | "uncheck ") switch'
        ' | "set " entry " :=" (" " value)? | "copy " entry " := " source | "calc " entry " := " sum'
        ' | ("upper " | "lower ") entry " := " value'
        ' | "drag " thing " := " thing | "scroll " thing " := " ("up" | "down" | "top" | "bottom")'
        ' | "press " [a-z0-9+=,./ -]{1,24} | ("type " | "append ") value | "wait " [0-9] [0-9.]{0,3}'
        + ' | "note " ("textarea" | "field" | seen)'
        * errand.is_fetching,
        "thing": names("click"),
        "switch": names("check"),
        "entry": names("set") + " | [A-Z] [1-9] [0-9]{0,2}" * any(each.role == "cell" for each in scene.elements),
        "which": '(" @ " name)? (" [" [1-9] [0-9]? "]")?',
        "source": 'name (" [" "-"? [1-9] [0-9]{0,2} "]")?',
        "name": either([*map(label, shown), *map(aiming.kind, shown)]),
        "value": f'{either(said)} | "="? [0-9A-Z(] [0-9A-Z+*/=().:,-]{{1,40}}'
        + f" | {literal(NOTED)} ([*/+-] [0-9.=]+)?" * bool(errand.noted),
        "sum": "[0-9+*/().x×÷ -]{3,60}",
    }
    if errand.is_fetching:
        rules |= spans("seen", " ".join(short(each.value or each.name) for each in shown) or "?")
    return written(rules)
